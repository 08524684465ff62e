//! A saved game as a record, and back.

use ninefold_engine::Strength;
use ninefold_record::{Record, Tag};
use ninefold_rules::{Outcome, Player};

use super::calendar;
use crate::game::{Clock, Ending, GameId, SavedGame, Seat, Session, Stop};

/// Lets a record find the game that it was written from, as a link does.
const ID_TAG: &str = "NinefoldId";
/// How PGN says that a game was lost on time.
const TIME_FORFEIT: (&str, &str) = ("Termination", "time forfeit");

impl Session {
    pub(crate) fn record(&self, zone_minutes: i32) -> Record {
        let saved = &self.saved;
        let mut record = self.bare_record();
        record.names = saved.seats.each_ref().map(|seat| match seat.level() {
            Some(level) => Some(computer_name(level.strength)),
            None => seat.name().map(str::to_owned),
        });
        let played_on = || calendar::date_text(saved.started, zone_minutes, '.');
        record.date = Some(saved.date.clone().unwrap_or_else(played_on));
        let tags = saved.tags.iter().filter_map(|(name, value)| Tag::new(name, value));
        let is_on_time = matches!(saved.ending, Some(Ending::OutOfTime { .. }));
        let forfeit = Tag::new(TIME_FORFEIT.0, TIME_FORFEIT.1).filter(|_| is_on_time);
        let tags = tags.chain(saved.clock.iter().flat_map(time_control_tags)).chain(forfeit);
        record.tags = tags.chain(Tag::new(ID_TAG, &self.shared_id().to_string())).collect();
        record
    }

    pub(crate) fn imported(record: &Record, id: GameId, now: u64) -> Self {
        let played = record.calendar_date().and_then(|date| calendar::midday(date, now));
        let is_lost = matches!(record.declared(), Some(Outcome::Win(_)));
        let is_forfeit = |tag: &Tag| {
            is_lost
                && tag.name() == TIME_FORFEIT.0
                && tag.value.eq_ignore_ascii_case(TIME_FORFEIT.1)
        };
        let is_on_time = record.tags.iter().any(is_forfeit);
        let is_kept = |tag: &&Tag| !tag.name().eq_ignore_ascii_case(ID_TAG) && !is_forfeit(tag);
        let tags = record.tags.iter().filter(is_kept);
        let saved = SavedGame {
            start: record.start_text(),
            moves: record.move_texts(),
            ending: record.declared().map(|outcome| match outcome {
                Outcome::Win(winner) if is_on_time => Ending::OutOfTime { by: winner.opponent() },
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

/// In seconds, as PGN has it. Different times for the two sides take a tag each.
fn time_control_tags(clock: &Clock) -> Vec<Tag> {
    let [first, second] = clock.controls.map(|it| format!("{}+{}", it.seconds, it.increment));
    if first == second {
        return Tag::new("TimeControl", &first).into_iter().collect();
    }
    Tag::new("XTimeControl", &first).into_iter().chain(Tag::new("OTimeControl", &second)).collect()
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
            _ => Seat::named(names[player.index()]),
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
