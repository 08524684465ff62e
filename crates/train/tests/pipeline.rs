use std::fs;
use std::path::Path;
use std::process::Command;

/// Standard output on success, and standard error on failure.
fn train(folder: &Path, line: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold-train"));
    command.current_dir(folder).args(["--net", "best.net", "--seed", "1"]).args(line.split(' '));
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn one_generation_from_nothing_beats_the_untrained_net() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    train(folder.path(), "reset").unwrap();
    let untrained = read("best.net");
    let sizes = "--positions 30000 --search 8 --samples 400000 --rate 0.01 --nodes 20 --pairs 100";
    let report = train(folder.path(), &format!("run {sizes}")).unwrap();
    assert!(report.contains("the new net wins"), "{report}");
    assert!(read("best.net") != untrained && read("best.net") == read("training/candidate.net"));

    // A candidate that loses is not promoted.
    let champion = read("best.net");
    fs::write(folder.path().join("training/candidate.net"), untrained).unwrap();
    assert!(train(folder.path(), "gate --nodes 20 --pairs 100").unwrap().contains("does not win"));
    assert!(read("best.net") == champion);
}

#[test]
fn missing_and_damaged_files_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let error = |line| train(folder.path(), line).unwrap_err();
    assert!(error("self-play").contains("cannot read best.net"));
    train(folder.path(), "reset").unwrap();
    assert!(error("reset").contains("best.net exists"));
    train(folder.path(), "self-play --positions 5 --search 2").unwrap();
    assert!(error("fit").contains("too few positions"));
    fs::write(folder.path().join("training/shards/9.shard"), "cut short").unwrap();
    assert!(error("fit").contains("9.shard is damaged"));
    fs::write(folder.path().join("best.net"), "cut short").unwrap();
    assert!(error("self-play").contains("not a net of this shape"));
}
