//! The peak memory and the CPU time of an import, from its preview to its end, on the real store.
//! Each input gets a process of its own. The figures come from `/proc`, so it is for Linux.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use ninefold_lib::storage::StoreStorage;
use ninefold_play::game::{SavedGame, Seat};
use ninefold_play::library::Arrival;
use ninefold_play::saves::FORMAT;
use ninefold_play::{Environment, Host};
use ninefold_record::{GAME_LIMIT, Part, Record, SIZE_LIMIT};
use ninefold_rules::{Game, Variant};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use serde_json::json;
use tauri::test::{mock_builder, mock_context, noop_assets};

const FULL: usize = SIZE_LIMIT as usize - 100;
/// So many games of this length just fit into one file.
const MOVES: usize = 48;

type Input = (&'static str, fn() -> Vec<u8>);

const INPUTS: [Input; 11] = [
    ("1,000 records", || records(1_000)),
    ("10,000 records", || records(10_000)),
    ("50,000 records", || records(GAME_LIMIT)),
    ("a library of 50,000", library),
    ("20 MB of one-move games", || filled("1. 5-5 *\n")),
    ("20 MB of columns", || filled("1 ")),
    ("20 MB of short tags", || numbered(&"[a\"\"]".repeat(Part::Tags.limit() / 7))),
    ("20 MB of variations", || numbered(&variations())),
    ("a name of 20 MB", || format!("[X \"{}\"]", "n".repeat(FULL)).into()),
    ("20 MB of Windows-1252", || [&b"5-5\n"[..], &b"\x80\x80\x80\n".repeat(FULL / 4)].concat()),
    ("20 MB of JSON zeros", || {
        format!(
            "{{\"ninefoldLibrary\":1,\"belongings\":{{}},\"games\":[{}0]}}",
            "0,".repeat(FULL / 2)
        )
        .into()
    }),
];

fn main() {
    if let Some(file) = env::args().nth(1).filter(|it| Path::new(it).is_file()) {
        return import(Path::new(&file));
    }
    let wanted = env::args().nth(1).unwrap_or_default();
    for (name, input) in INPUTS.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("input");
        fs::write(&file, input()).unwrap();
        let child = Command::new(env::current_exe().unwrap()).arg(&file).output().unwrap();
        assert!(child.status.success(), "{}", String::from_utf8_lossy(&child.stderr));
        print!("{name:26}{}", String::from_utf8_lossy(&child.stdout));
    }
}

fn import(file: &Path) {
    let builder = mock_builder().plugin(tauri_plugin_store::Builder::new().build());
    let tauri = builder.build(mock_context(noop_assets())).unwrap();
    let storage = StoreStorage::new(tauri.handle().clone(), file.with_file_name("saves"));
    let host = Host::start(Box::new(storage), Environment::of_this_device());
    let bytes = fs::read(file).unwrap();
    let megabytes = bytes.len() as f64 / 1e6;
    host.offer_import(bytes);
    let to_preview = cpu_seconds();
    let _ = host.confirm_import();
    let outcome = match host.subscribe(|_| {}).library.arrival.unwrap().1 {
        Arrival::Refused { reason } => reason.to_string(),
        Arrival::Games { added, .. } => format!("{added} added"),
        other => format!("{other:?}"),
    };
    println!(
        "{megabytes:5.1} MB in, peak {:4.0} MB, CPU {to_preview:6.2} s to the preview, {:6.2} s in all: {outcome}",
        peak_megabytes(),
        cpu_seconds(),
    );
}

fn cpu_seconds() -> f64 {
    let facts = fs::read_to_string("/proc/self/stat").unwrap();
    let user_and_system = facts.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

fn peak_megabytes() -> f64 {
    let facts = fs::read_to_string("/proc/self/status").unwrap();
    let kibibytes = facts.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}

fn random_games(count: usize, moves: usize) -> impl Iterator<Item = Record> {
    let mut random = SmallRng::seed_from_u64(1);
    (0..count).map(move |_| {
        let mut record = Record::new(Variant::ULTIMATE);
        while record.moves().len() < moves
            && let Some(chosen) = record.position().legal_moves().choose(&mut random)
        {
            record.play(chosen).unwrap();
        }
        record
    })
}

fn records(count: usize) -> Vec<u8> {
    random_games(count, MOVES).map(|game| format!("{game}\n")).collect::<String>().into()
}

fn library() -> Vec<u8> {
    let games = random_games(GAME_LIMIT, MOVES * 2 / 3).zip(1_u64..).map(|(game, id)| SavedGame {
        moves: game.move_texts(),
        ..SavedGame::new(id.into(), game.variant(), [Seat::PERSON; 2], id)
    });
    let games = serde_json::to_string(&games.collect::<Vec<_>>()).unwrap();
    let device = json!({ "preferences": {} });
    format!("{{\"ninefoldLibrary\":{FORMAT},\"belongings\":{device},\"games\":{games}}}").into()
}

fn filled(piece: &str) -> Vec<u8> {
    piece.repeat(FULL / piece.len()).into()
}

/// As many different games with this text as fit.
fn numbered(text: &str) -> Vec<u8> {
    let game = |number| format!("[Date \"{number:05}\"]{text} *\n\n");
    (0..FULL / game(0).len()).map(game).collect::<String>().into()
}

/// A long game with a note on every alternative to its moves.
fn variations() -> String {
    let game = random_games(1, 81).next().unwrap();
    let (mut position, mut text) = (game.start(), String::from("\n"));
    for &played in game.moves() {
        for other in position.legal_moves() {
            text += &format!("{{[%line {}]a}}", game.variant().move_text(other));
        }
        text += &game.variant().move_text(played);
        position.play_unchecked(played);
    }
    text
}
