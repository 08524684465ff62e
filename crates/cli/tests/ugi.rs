//! The UGI contract, as an outside script sees it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

const WON: &str = "setoption name Variant value 3x3\nposition startpos moves a1 b1 a2 b2 a3";

struct Ugi {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Ugi {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold-cli"));
        let mut process =
            command.arg("ugi").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { process, lines }
    }

    fn send(&mut self, script: impl AsRef<[u8]>) -> &mut Self {
        let input = self.process.stdin.as_mut().unwrap();
        input.write_all(&[script.as_ref(), b"\n"].concat()).unwrap();
        self
    }

    fn line(&mut self) -> String {
        self.lines.next().unwrap().unwrap()
    }

    /// The rest of the output, up to a clean exit.
    fn rest(&mut self) -> Vec<String> {
        let lines = self.lines.by_ref().map(Result::unwrap).collect();
        assert!(self.process.wait().unwrap().success());
        lines
    }
}

/// The output for a script that is piped in whole.
fn piped(script: impl AsRef<[u8]>) -> Vec<String> {
    let mut ugi = Ugi::start();
    ugi.send(script).process.stdin.take();
    ugi.rest()
}

fn words<'a>(lines: &'a [String], after: &str) -> Vec<&'a str> {
    let find = |line: &'a String| line.split(' ').skip_while(|&word| word != after).nth(1);
    lines.iter().filter_map(find).collect()
}

#[test]
fn the_handshake_names_the_options() {
    let lines = piped("\u{feff}ugi\r\n\n  isready  ");
    assert!(lines[0].starts_with("id name Ninefold"));
    let options = ["Ninefold", "Variant", "Level", "Strength", "Threads", "Seed", "Method", "Rung"];
    assert_eq!(words(&lines, "name"), options);
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn queries_and_perft_follow_the_position() {
    let ask = "query result\nquery gameover\nquery p1turn\nperft 2";
    assert_eq!(piped(ask), ["response none", "response false", "response true", "nodes 720"]);
    assert_eq!(
        piped(format!("{WON}\n{ask}")),
        ["response p1win", "response true", "response false", "nodes 0"]
    );
    assert_eq!(piped("perft 0\nperft 5\nperft 4000000000"), ["nodes 1", "nodes 473256", "nodes 0"]);
    let boards = ["........."; 8].join("/");
    let lines = piped(format!(
        "position fen x......../{boards} o 1 moves 1-5\nperft 1\nuginewgame\nperft 1"
    ));
    assert_eq!(lines, ["nodes 9", "nodes 81"]);
}

#[test]
fn a_grid_position_can_be_written_too() {
    let script = "setoption name Variant value 3x3\nposition fen xx./oo./... x\nperft 1\nsolve";
    assert_eq!(piped(script), ["nodes 5", "solved win plies 1 bestmove c3"]);
}

#[test]
fn a_wrong_command_names_its_cause_and_changes_nothing() {
    let setup = b"setoption name Seed value 5\nsetoption name Level value medium\nposition startpos moves 5-5\n";
    let probe = b"\nperft 3\ngo";
    let untouched = piped([&setup[..], probe].concat());
    let cases: [(&[u8], &str); 22] = [
        (b"dance", "unknown command \"dance\""),
        (b"\xff\xfe go", "UTF-8"),
        (b"bell\x07", "unknown command \"bell\u{fffd}\""),
        (b"position startpos moves 1-1 2-2", "move 2, \"2-2\": O had to play in board 1"),
        (b"position startpos 1-1", "position takes"),
        (b"position fen x/o x -", "9 boards"),
        (b"setoption name Variant value chess", "unknown game"),
        (b"setoption name Level value godlike", "unknown level"),
        (b"setoption name Strength value 101", "from 0 to 100"),
        (b"setoption name Threads value 0", "from 1 to"),
        (b"setoption name Seed value -1", "whole number"),
        (b"setoption name Colour value red", "unknown option"),
        (b"setoption name Level", "name NAME value VALUE"),
        (b"go nodes", "needs a number"),
        (b"go nodes 99999999999999999999999", "too large"),
        (b"go movetime soon", "whole number"),
        (b"go mate 3", "no field \"mate\""),
        (b"go depth deep", "whole number"),
        (b"setoption name Rung value 13", "from 1 to 12"),
        (b"go infinite nodes 5", "no limit"),
        (b"query weather", "the queries are"),
        (b"perft -1", "whole number"),
    ];
    for (wrong, cause) in cases {
        let lines = piped([setup, wrong, probe].concat());
        assert!(
            lines[0].starts_with("info string error: ") && lines[0].contains(cause),
            "{lines:?}"
        );
        assert_eq!([&lines[1], &lines[3]], [&untouched[0], &untouched[2]]);
        assert_eq!(words(&lines[1..], "nodes"), words(&untouched, "nodes"));
    }
}

#[test]
fn a_finished_game_is_not_searched() {
    let lines = piped(format!("{WON}\ngo\ngo infinite\nsolve"));
    assert_eq!(lines, ["info string error: the game is over"; 3]);
}

#[test]
fn piped_searches_run_in_order_and_in_full() {
    let lines =
        piped("go nodes 30000\nposition startpos moves 1-2\ngo nodes 7\nquery p1turn\nquit\nugi");
    assert_eq!(words(&lines, "nodes"), ["30000", "7"]);
    assert!(lines[3].starts_with("bestmove 2-"));
    assert_eq!(lines[4..], ["response false"]);
}

#[test]
fn every_kind_of_limit_ends_in_a_move() {
    let limits = [
        "nodes 0",
        "movetime 0",
        "movetime 5",
        "p1time 200 p2time 9 p1inc 1 p2inc 1",
        "p1time -5 movestogo 0",
    ];
    for level in ["easy", "medium", "hard", "expert"] {
        let script = limits.map(|limit| format!("go {limit}")).join("\n");
        let lines = piped(format!(
            "setoption name Level value {level}\nsetoption name Threads value 2\n{script}"
        ));
        assert_eq!(
            [words(&lines, "bestmove").len(), words(&lines, "nps").len()],
            [5, 5],
            "{lines:?}"
        );
    }
}

#[test]
fn each_ply_of_depth_doubles_the_work() {
    let lines = piped("go depth 1\nuginewgame\ngo depth 4\nuginewgame\ngo depth 999 nodes 50");
    assert_eq!(words(&lines, "nodes"), ["128", "1024", "50"]);
    assert_eq!(words(&lines, "bestmove").len(), 3);
}

#[test]
fn a_rung_keeps_its_own_work_until_a_level_is_set() {
    let lines = piped(
        "setoption name Rung value 6\ngo nodes 5000\nuginewgame\ngo nodes 40\n\
         setoption name Level value medium\nuginewgame\ngo nodes 5000",
    );
    assert_eq!(words(&lines, "nodes"), ["600", "40", "5000"]);
}

#[test]
fn every_rung_answers_with_a_move() {
    let script = (1..=12).map(|rung| format!("setoption name Rung value {rung}\ngo depth 1\n"));
    assert_eq!(words(&piped(script.collect::<String>()), "bestmove").len(), 12);
}

#[test]
fn a_seed_repeats_the_moves() {
    let moves = |seed: u32, level| {
        let script =
            format!("setoption name Level value {level}\nsetoption name Seed value {seed}\n");
        words(
            &piped(script + &"uginewgame\nposition startpos moves 5-5\ngo nodes 200\n".repeat(12)),
            "bestmove",
        )
        .join(" ")
    };
    for level in ["easy", "hard", "expert"] {
        assert_eq!(moves(1, level), moves(1, level));
        assert_ne!(moves(1, level), moves(2, level));
    }
}

#[test]
fn an_infinite_search_answers_isready_and_waits_for_stop() {
    // The second position is proven at once, and its move must still wait.
    for setup in ["setoption name Level value expert", "setoption name Variant value 3x3"] {
        let mut ugi = Ugi::start();
        ugi.send(setup).send("go infinite");
        for _ in 0..50 {
            assert_eq!(ugi.send("isready").line(), "readyok");
        }
        assert!(ugi.send("stop\nisready").line().starts_with("info nodes "));
        assert!(ugi.line().starts_with("bestmove "));
        assert_eq!(ugi.send("stop\nquit").rest(), ["readyok"]);
    }
}

#[test]
fn quit_and_the_end_of_input_stop_a_search() {
    assert_eq!(words(&piped("go infinite"), "bestmove").len(), 1);
    for search in ["go infinite", "go movetime 9000000"] {
        assert_eq!(words(&Ugi::start().send(search).send("quit").rest(), "bestmove").len(), 1);
    }
}

#[test]
fn solve_gives_the_verdict_and_its_distance() {
    let solve = |variant, moves| {
        piped(format!(
            "setoption name Variant value {variant}\nposition startpos moves {moves}\nsolve"
        ))
    };
    assert_eq!(solve("3x3", "a1 b1 a2 b2"), ["solved win plies 1 bestmove a3"]);
    assert_eq!(solve("3x3", "a1"), ["solved draw plies 0 bestmove b2"]);
    assert!(solve("four-in-a-row", "4 4 5 5 3")[0].starts_with("solved loss plies 2 bestmove "));
}

#[test]
fn solve_and_perft_can_be_stopped() {
    let mut ugi = Ugi::start();
    assert_eq!(ugi.send("solve\nisready").line(), "readyok");
    assert!(ugi.send("stop").line().starts_with("info string error: the search stopped"));
    assert_eq!(ugi.send("perft 30\nstop").line(), "info string error: perft was stopped");
    assert_eq!(ugi.send("perft 1\nquit").rest(), ["nodes 81"]);
}
