use ninefold_play::game::{GameAction, GameId, SavedGame, Seat, Setup, Starter};
use ninefold_play::library::{
    Arrival, Entry, FileExport, Filter, LibraryAction, LibraryQuery, LibraryReply, Listing,
    TextExport,
};
use ninefold_play::saves::{Document, MemoryStorage};
use ninefold_play::{Action, ActionError, Environment, Host, Query, Reply, Storage, View};
use serde_json::{Value, json};

/// 2026-12-25, 23:30 UTC.
pub const NOW: u64 = 1_798_241_400_000;
pub const X_WINS: &str = "a1 b1 a2 b2 a3";
pub const O_WINS: &str = "a1 b1 a2 b2 c3 b3";
pub const DRAWN: &str = "b2 a1 a3 c1 b1 b3 a2 c2 c3";

pub struct Device {
    pub storage: MemoryStorage,
    pub host: Host,
}

impl Device {
    pub fn new(seed: u64) -> Self {
        Self::on(MemoryStorage::default(), seed)
    }

    pub fn with_games(games: impl IntoIterator<Item = SavedGame>) -> Self {
        let mut storage = MemoryStorage::default();
        for game in games {
            put(&mut storage, &game.id.document(), json!({ "format": 1, "data": game }));
        }
        Self::on(storage, 1)
    }

    /// The app is hidden, so no computer moves.
    pub fn on(storage: MemoryStorage, seed: u64) -> Self {
        let environment = Environment { clock: || NOW, seed, threads: 1, memory: 1_000_000 };
        let host = Host::start(Box::new(storage.clone()), environment);
        host.act(Action::Visible(false)).unwrap();
        Self { storage, host }
    }

    pub fn restart(self) -> Self {
        let seed = self.view().sequence + 1000;
        Self::on(self.storage, seed)
    }

    pub fn view(&self) -> View {
        self.host.subscribe(|_| {})
    }

    pub fn id(&self) -> GameId {
        self.view().game.id
    }

    pub fn moves(&self) -> String {
        self.view().game.moves.join(" ")
    }

    pub fn game(&self, action: GameAction) {
        self.host.act(Action::Game(action)).unwrap();
    }

    pub fn attempt(&self, area: &str, action: Value) -> Result<View, ActionError> {
        self.host.act(ActionError::decode(json!({ "area": area, "action": action }))?)
    }

    pub fn try_move(&self, text: &str) -> Result<View, ActionError> {
        let revision = self.view().game.revision;
        self.attempt("game", json!({ "type": "play", "move": text, "revision": revision }))
    }

    /// Starts a game with a friend elsewhere.
    pub fn invite(&self, variant: &str, friend: Option<&str>, starter: &str) -> GameId {
        let opponent = json!({ "type": "person", "name": friend });
        let setup = json!({ "variant": variant, "you": Seat::PERSON, "opponent": opponent, "starter": starter });
        let arrangement = json!({ "company": { "type": "friend" } });
        let start = json!({ "type": "start", "setup": setup, "arrangement": arrangement });
        self.attempt("game", start).unwrap().game.id
    }

    /// The message that Send makes, with numbers in it as the interface's has.
    pub fn send(&self) -> String {
        let friend = self.attempt("friend", json!({ "type": "send" })).unwrap().friend.unwrap();
        format!("Ninefold · 3×3\n1️⃣2️⃣3️⃣\nAnswer like 5-3 or b2.\n{}", friend.link)
    }

    pub fn library(&self, action: LibraryAction) {
        self.host.act(Action::Library(action)).unwrap();
    }

    /// Starts a game between two people.
    pub fn start(&self, variant: &str, moves: &str) -> GameId {
        let (variant, starter) = (variant.parse().unwrap(), Starter::You);
        let setup = Setup { variant, you: Seat::PERSON, opponent: Seat::PERSON, starter };
        self.game(GameAction::New { setup });
        self.play(moves);
        self.id()
    }

    pub fn play(&self, moves: &str) {
        for text in moves.split_whitespace() {
            self.game(GameAction::Play { text: text.into(), revision: self.view().game.revision });
        }
    }

    pub fn rename(&self, id: GameId, names: [&str; 2]) {
        self.library(LibraryAction::Rename { id, names: names.map(String::from) });
    }

    pub fn ask_once(&self, query: &LibraryQuery) -> LibraryReply {
        match self.host.query(Query::Library(query.clone())).unwrap() {
            Reply::Library(reply) => reply,
            other => panic!("{other:?}"),
        }
    }

    pub fn ask(&self, query: &LibraryQuery) -> LibraryReply {
        std::iter::repeat_with(|| self.ask_once(query))
            .find(|reply| !matches!(reply, LibraryReply::Reading(_)))
            .unwrap()
    }

    pub fn page(&self, filter: Filter, offset: usize, count: usize) -> Listing {
        match self.ask(&LibraryQuery::List { filter, offset, count }) {
            LibraryReply::List(listing) => listing,
            other => panic!("{other:?}"),
        }
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.page(Filter::default(), 0, 100).entries
    }

    pub fn copy(&self, text: TextExport) -> String {
        self.host.export_text(self.id(), text, 0).unwrap()
    }

    pub fn link(&self) -> String {
        self.copy(TextExport::Link)
    }

    pub fn export(&self, file: FileExport) -> Vec<u8> {
        let [file] = self.host.export_files(&file, 0).unwrap().try_into().unwrap();
        file.bytes
    }

    pub fn import(&self, text: impl Into<Vec<u8>>) -> Arrival {
        self.host.import(text.into());
        self.view().library.arrival.unwrap().1
    }
}

pub fn put(storage: &mut MemoryStorage, name: &str, document: Value) {
    let document: Document = serde_json::from_value(document).unwrap();
    storage.write(&[(name, &document)]).remove(0).unwrap();
}

/// A 3×3 game whose id is also the moment at which it was played.
pub fn saved(id: u64, seats: [Seat; 2], moves: &str) -> SavedGame {
    let moves = moves.split_whitespace().map(String::from).collect();
    SavedGame { moves, ..SavedGame::new(id.into(), "3x3".parse().unwrap(), seats, id) }
}

pub fn against(strength: u8) -> [Seat; 2] {
    [Seat::PERSON, Seat::computer(strength.try_into().unwrap())]
}
