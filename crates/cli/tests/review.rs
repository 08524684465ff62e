use std::process::{Command, Output};

fn review(record: &str) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record).unwrap();
    Command::new(env!("CARGO_BIN_EXE_ninefold-cli"))
        .arg("review")
        .arg(file.path())
        .output()
        .unwrap()
}

#[test]
fn prints_a_line_for_each_move() {
    let output = review("[Variant \"3x3\"] b2 a1 c3 a3 b1 a2");
    assert!(output.status.success());
    let printed = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<_> = printed.lines().collect();
    assert_eq!((lines.len(), lines[0]), (6, "1\tb2\tbest\tproven draw"));
    assert_eq!(
        lines[4],
        "5\tb1\tblunder\tproven loss in 1\tdoes not block a2; a2 blocks their line"
    );
    assert!(String::from_utf8(output.stderr).unwrap().contains("turning point: ply 5"));
}

#[test]
fn refuses_a_faulty_record() {
    let output = review("5-5 1-1");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("O had to play in board 5"));
}
