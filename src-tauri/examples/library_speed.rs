//! What 10,000 finished games cost at start-up, for each move, and when the library is opened.

use std::path::Path;
use std::time::{Duration, Instant};

use ninefold_lib::storage::StoreStorage;
use ninefold_play::game::{GameAction, Seat, Setup, Starter};
use ninefold_play::library::{Filter, LibraryQuery, LibraryReply};
use ninefold_play::{Action, App, Environment, Host, Query, Reply};
use ninefold_record::Record;
use ninefold_rules::{Game, Variant};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use tauri::AppHandle;
use tauri::test::{MockRuntime, mock_builder, mock_context, noop_assets};

const GAMES: usize = 10_000;
const ROUNDS: usize = 400;

struct Profile<'a> {
    tauri: &'a AppHandle<MockRuntime>,
    folder: &'a Path,
}

impl Profile<'_> {
    fn storage(&self) -> Box<StoreStorage<MockRuntime>> {
        Box::new(StoreStorage::new(self.tauri.clone(), self.folder.to_owned()))
    }

    fn open(&self) -> App {
        App::open(self.storage(), Environment::of_this_device())
    }

    /// The time to the first view, and from a move to its view.
    fn start_and_move(&self) -> [Duration; 2] {
        let ((mut app, game), start_up) = timed(|| {
            let mut app = self.open();
            let game = app.view().game;
            (app, game)
        });
        let text = game.board.cells.into_iter().find(|cell| cell.lands.is_some()).unwrap().text;
        let (view, moving) = timed(|| {
            app.act(Action::Game(GameAction::Play { text, revision: game.revision })).unwrap();
            app.view()
        });
        assert!(!view.unsaved);
        if view.game.moves.len() > 1 {
            app.act(Action::Game(GameAction::Undo)).unwrap();
        }
        [start_up, moving]
    }
}

fn main() {
    let builder = mock_builder().plugin(tauri_plugin_store::Builder::new().build());
    let tauri = builder.build(mock_context(noop_assets())).unwrap();
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let profiles =
        folders.each_ref().map(|folder| Profile { tauri: tauri.handle(), folder: folder.path() });
    let large = &profiles[1];

    let records = random_games();
    let host = Host::start(large.storage(), Environment::of_this_device());
    report("importing the games", timed(|| host.import(records.into_bytes())).1);
    drop(host);
    for profile in &profiles {
        let (variant, starter) = (Variant::ULTIMATE, Starter::You);
        let setup = Setup { variant, you: Seat::PERSON, opponent: Seat::PERSON, starter };
        profile.open().act(Action::Game(GameAction::New { setup })).unwrap();
    }

    for label in ["first opening, without a cache", "first opening after a start"] {
        let mut app = large.open();
        let steps = open_library(&mut app, 0);
        report(label, steps.iter().sum());
        report("  its longest step", steps.into_iter().max().unwrap());
        report("  a further page", open_library(&mut app, GAMES / 2).iter().sum());
    }

    // In turns, so that the machine's ups and downs reach both alike.
    let rounds: Vec<_> =
        (0..ROUNDS).map(|_| profiles.each_ref().map(Profile::start_and_move)).collect();
    for (measure, label) in ["start-up", "saving a move"].into_iter().enumerate() {
        let [none, many] = [0, 1].map(|profile| {
            let mut times: Vec<_> = rounds.iter().map(|round| round[profile][measure]).collect();
            times.sort_unstable();
            times[ROUNDS / 2]
        });
        let ratio = many.div_duration_f64(none);
        println!(
            "{label:32}{many:>9.2?} with {GAMES} games, {none:.2?} with none: {ratio:.2} times"
        );
    }
}

fn random_games() -> String {
    let mut random = SmallRng::seed_from_u64(1);
    let mut game = || {
        let mut record = Record::new(Variant::ULTIMATE);
        while let Some(chosen) = record.position().legal_moves().choose(&mut random) {
            record.play(chosen).unwrap();
        }
        record
    };
    ninefold_record::write_all(&(0..GAMES).map(|_| game()).collect::<Vec<_>>())
}

/// The time of each query until a page is there.
fn open_library(app: &mut App, offset: usize) -> Vec<Duration> {
    let query = Query::Library(LibraryQuery::List { filter: Filter::default(), offset, count: 12 });
    let mut steps = Vec::new();
    loop {
        let (reply, time) = timed(|| app.query(query.clone()).unwrap());
        steps.push(time);
        if let Reply::Library(LibraryReply::List(listing)) = reply {
            assert_eq!(listing.total, GAMES);
            return steps;
        }
    }
}

fn timed<T>(task: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (task(), start.elapsed())
}

fn report(label: &str, time: Duration) {
    println!("{label:32}{time:>9.2?}");
}
