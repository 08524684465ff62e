//! A saved game as a record, and back.

use ninefold_engine::Strength;
use ninefold_record::{Record, Tag};
use ninefold_rules::{Outcome, Player};

use super::{calendar, name_of, person_named};
use crate::game::{Ending, GameId, SavedGame, Seat, Session, Stop};

/// Lets a record find the game that it was written from, as a link does.
const ID_TAG: &str = "NinefoldId";

impl Session {
    /// The id that this game has on other devices.
    pub(super) fn shared_id(&self) -> GameId {
        self.saved.shared_id.unwrap_or(self.saved.id)
    }

    /// The start, the moves and the result alone.
    pub(super) fn bare_record(&self) -> Record {
        let mut record = Record::starting_at(*self.position_after(0))
            .expect("a session starts on the empty board or from a written position");
        for played in self.moves() {
            record.play(played).expect("a session's moves are legal");
        }
        if let Some(outcome) = self.result() {
            record.declare(outcome).expect("a session's result agrees with its moves");
        }
        record
    }

    pub(super) fn record(&self, zone_minutes: i32) -> Record {
        let saved = &self.saved;
        let mut record = self.bare_record();
        record.names = saved.seats.each_ref().map(|seat| match seat.level() {
            Some(level) => Some(computer_name(level.strength)),
            None => name_of(seat).map(str::to_owned),
        });
        let played_on = || calendar::date_text(saved.started, zone_minutes, '.');
        record.date = Some(saved.date.clone().unwrap_or_else(played_on));
        let tags = saved.tags.iter().filter_map(|(name, value)| Tag::new(name, value));
        record.tags = tags.chain(Tag::new(ID_TAG, &self.shared_id().to_string())).collect();
        record
    }

    pub(super) fn imported(record: &Record, id: GameId, now: u64) -> Self {
        let played = record.calendar_date().and_then(|date| calendar::midday(date, now));
        let tags = record.tags.iter().filter(|tag| !tag.name().eq_ignore_ascii_case(ID_TAG));
        let saved = SavedGame {
            start: record.start_text(),
            moves: record.move_texts(),
            ending: record.declared().map(|outcome| match outcome {
                Outcome::Win(winner) => Ending::Resigned { by: winner.opponent() },
                Outcome::Draw => Ending::AgreedDraw,
            }),
            imported: true,
            // Its result says nothing of this player's strength.
            rated: true,
            date: record.date.clone(),
            tags: tags.map(|tag| (tag.name().to_owned(), tag.value.clone())).collect(),
            ..SavedGame::new(id, record.variant(), seats_of(record), played.unwrap_or(now))
        };
        Self::try_from(saved).expect("a record's moves are legal")
    }
}

pub(super) fn stated_id(record: &Record) -> Option<GameId> {
    let tag = record.tags.iter().find(|tag| tag.name().eq_ignore_ascii_case(ID_TAG))?;
    GameId::try_from(tag.value.trim().to_owned()).ok()
}

/// Two computers stay mere names, or they would play on as soon as the game is opened.
fn seats_of(record: &Record) -> [Seat; 2] {
    let names = record.names.each_ref().map(|name| name.as_deref().unwrap_or_default());
    let strengths = names.map(strength_named);
    Player::BOTH.map(|player| {
        match (strengths[player.index()], strengths[player.opponent().index()]) {
            (Some(strength), None) => Seat::computer(strength),
            _ => person_named(names[player.index()]),
        }
    })
}

fn computer_name(strength: Strength) -> String {
    let stop = Stop::reached_by(strength);
    match strength.get() - stop.strength().get() {
        0 => format!("Computer ({stop:?})"),
        beyond => format!("Computer ({stop:?} +{beyond})"),
    }
}

fn strength_named(name: &str) -> Option<Strength> {
    let name = name.to_lowercase();
    let level = name.strip_prefix("computer (")?.strip_suffix(')')?;
    let (stop, beyond) = level.split_once(" +").unwrap_or((level, "0"));
    Strength::new(Strength::named(stop)?.get().checked_add(beyond.parse().ok()?)?)
}
