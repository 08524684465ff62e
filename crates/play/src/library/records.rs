//! A saved game as a record, and back.

use jiff::tz::TimeZone;
use ninefold_engine::Strength;
use ninefold_record::{ID_TAG, Part, Record, Tag};
use ninefold_rules::{Outcome, Player};

use super::{calendar, notes};
use crate::game::{
    Clock, Edits, Ending, GameId, LONGEST_NAME, SavedGame, Seat, Session, Stop, clean_name,
};

/// Tells a game that was renamed or taken back from its earlier export.
const EDITS_TAG: &str = "NinefoldEdits";
/// In characters: the variant, the position, two names and the result.
const ROOM_FOR_KNOWN_TAGS: usize = 700;
/// How PGN says that a game was lost on time.
const TIME_FORFEIT: (&str, &str) = ("Termination", "time forfeit");

impl Session {
    pub(crate) fn record(&self, zone: &TimeZone) -> Record {
        let saved = &self.saved;
        let mut record = self.bare_record();
        record.names = saved.seats.each_ref().map(|seat| match seat.level() {
            Some(level) => Some(computer_name(level.strength)),
            None => seat.name().and_then(|name| clean_name(name, LONGEST_NAME)),
        });
        let played_on = || calendar::date_text(saved.started, zone, '.');
        record.date = Some(saved.date.as_deref().map_or_else(played_on, within_limit));
        let is_on_time = matches!(saved.ending, Some(Ending::OutOfTime { .. }));
        let forfeit = Tag::new(TIME_FORFEIT.0, TIME_FORFEIT.1).filter(|_| is_on_time);
        let edits = (saved.edits != Edits::default()).then(|| saved.edits.to_string());
        let edits = edits
            .filter(|text| text.len() <= Part::Tag.limit())
            .and_then(|text| Tag::new(EDITS_TAG, &text));
        let own = saved.clock.iter().flat_map(time_control_tags).chain(forfeit).chain(edits);
        let own: Vec<_> = own.chain(Tag::new(ID_TAG, &self.shared_id().to_string())).collect();
        // A game can hold more than may be imported, and what is exported must come back in.
        let mut room = Part::Tags.limit()
            - ROOM_FOR_KNOWN_TAGS
            - record.date.iter().map(String::len).sum::<usize>().min(Part::Tag.limit());
        room -= own.iter().map(written_length).sum::<usize>();
        let kept =
            saved.tags.iter().filter_map(|(name, value)| Tag::new(name, &within_limit(value)));
        let fits =
            |tag: &Tag| room.checked_sub(written_length(tag)).map(|left| room = left).is_some();
        record.tags = kept.filter(fits).chain(own).collect();
        record.notes = notes::for_record(self);
        record
    }

    pub(crate) fn imported(record: &Record, id: GameId, now: u64) -> Self {
        let played = record.calendar_date().and_then(|date| calendar::midday(date, now));
        // A game of today belongs at the top of the list.
        let played = played.filter(|midday| midday + calendar::DAY / 2 <= now);
        let edits = record.tags.iter().find(|tag| tag.name() == EDITS_TAG);
        let is_lost = matches!(record.declared(), Some(Outcome::Win(_)));
        let is_forfeit = |tag: &Tag| {
            is_lost
                && tag.name() == TIME_FORFEIT.0
                && tag.value.eq_ignore_ascii_case(TIME_FORFEIT.1)
        };
        let is_on_time = record.tags.iter().any(is_forfeit);
        let is_own = |tag: &Tag| tag.name().eq_ignore_ascii_case(ID_TAG) || tag.name() == EDITS_TAG;
        let is_kept = |tag: &&Tag| !is_own(tag) && !is_forfeit(tag);
        let tags = record.tags.iter().filter(is_kept);
        let mut saved = SavedGame {
            start: record.start_text(),
            moves: record.move_texts(),
            ending: record.declared().map(|outcome| match outcome {
                Outcome::Win(winner) if is_on_time => Ending::OutOfTime { by: winner.opponent() },
                Outcome::Win(winner) => Ending::Resigned { by: winner.opponent() },
                Outcome::Draw => Ending::AgreedDraw,
            }),
            edits: edits.and_then(|tag| Edits::from_text(&tag.value)).unwrap_or_default(),
            imported: true,
            // Its result says nothing of this player's strength.
            rated: true,
            date: record.date.clone(),
            tags: tags.map(|tag| (tag.name().to_owned(), tag.value.clone())).collect(),
            ..SavedGame::new(id, record.variant(), seats_of(record), played.unwrap_or(now))
        };
        notes::take_from_record(&mut saved, record);
        Self::try_from(saved).expect("a record's moves are legal")
    }

    /// Midday in UTC of the day that its record states, until the game is played on here.
    pub(super) fn stated_day(&self) -> Option<u64> {
        let saved = &self.saved;
        let mut record = Record::new(saved.variant);
        record.date = saved.date.clone().filter(|_| saved.updated == saved.started);
        calendar::midday(record.calendar_date()?, saved.started)
    }
}

fn within_limit(value: &str) -> String {
    value.chars().take(Part::Tag.limit()).collect()
}

fn written_length(tag: &Tag) -> usize {
    tag.name().chars().count() + tag.value.chars().count() + "[ \"\"]".len()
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
