//! The ways in which games are written. Each has a sign by which it is known, and a small reader.

mod codingame;
pub(crate) mod cutegames;
mod game_per_line;
mod gamesolver;
mod letters;
pub(crate) mod links;
mod passage;
mod plain;
pub(crate) mod sheet;
mod spaced;
mod squares;
mod uttt_ai;
mod uttt_org;

use std::fmt;
use std::str::FromStr;

use ninefold_rules::{Position, Variant};

pub(crate) use passage::Passage;

use crate::replay::{Fault, Replay};

/// A notation, by the name that `--dialect` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Dialect {
    /// Ninefold's own notation, which uttt.org and cutegames write too.
    Record,
    /// A link of Ninefold, uttt.org, uttt.ai or connect4.gamesolver.org.
    Link,
    /// Row and column of the 9×9 grid, from 0.
    Codingame,
    /// Board and cell, with a space between them.
    BoardAndCell,
    /// `d1`, in a game with gravity.
    Squares,
    /// `d`, in a game with gravity.
    Letters,
    /// Columns, a game on each line and perhaps a score after it.
    GamePerLine,
    /// A table with a move in each row.
    Sheet,
}

impl Dialect {
    pub const ALL: [Self; 8] = [
        Self::Record,
        Self::Link,
        Self::Codingame,
        Self::BoardAndCell,
        Self::Squares,
        Self::Letters,
        Self::GamePerLine,
        Self::Sheet,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Record => "record",
            Self::Link => "link",
            Self::Codingame => "codingame",
            Self::BoardAndCell => "board-and-cell",
            Self::Squares => "squares",
            Self::Letters => "letters",
            Self::GamePerLine => "game-per-line",
            Self::Sheet => "sheet",
        }
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Dialect {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|dialect| dialect.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| format!("the dialects are {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// How surely the shape of a text points to a dialect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sign {
    /// It is read so only when that is asked for.
    OnRequest,
    /// It is offered as a choice.
    Possible,
    /// It is taken, unless another reading is legal too.
    Likely,
    /// No other reading is tried.
    Definite,
}

struct Reader {
    dialect: Dialect,
    /// Also gives the game that is meant where the text names none.
    sign: fn(&Passage) -> Option<(Sign, Variant)>,
    read: fn(&Passage, Position) -> Result<Vec<Replay>, Fault>,
}

const READERS: [Reader; 7] = [
    links::READER,
    sheet::READER,
    game_per_line::READER,
    codingame::READER,
    spaced::READER,
    squares::READER,
    letters::READER,
];

pub(crate) enum Settled {
    Games(Vec<Replay>),
    /// The player must choose among these readings.
    Open(Vec<(Dialect, Vec<Replay>)>),
}

/// Reads a passage by its signs. `wanted` decides among the dialects that it could be in.
pub(crate) fn read(passage: &Passage, wanted: Option<Dialect>) -> Result<Settled, Fault> {
    let mut signed = Vec::new();
    for reader in &READERS {
        if let Some((sign, variant)) = (reader.sign)(passage) {
            signed.push((reader, sign, passage.start.unwrap_or(Position::start(variant))));
        }
    }
    let asked_for = signed.iter().find(|(reader, ..)| Some(reader.dialect) == wanted);
    let definite = || signed.iter().find(|(_, sign, _)| *sign == Sign::Definite);
    if let Some(&(reader, _, start)) = asked_for.or_else(definite) {
        return (reader.read)(passage, start).map(Settled::Games);
    }
    signed.retain(|(_, sign, _)| *sign != Sign::OnRequest && wanted != Some(Dialect::Record));

    let (mut readings, mut is_sure, mut furthest) = (Vec::new(), true, None);
    match plain::readings(passage) {
        Ok((sign, games)) => {
            is_sure = sign == Sign::Likely;
            readings.extend(games.into_iter().map(|game| (Dialect::Record, vec![game])));
        }
        Err(fault) => furthest = Some(fault),
    }
    for (reader, sign, start) in signed {
        match (reader.read)(passage, start) {
            Ok(games) if readings.iter().any(|(_, other)| agree(&games, other)) => {}
            Ok(games) => {
                is_sure &= sign == Sign::Likely;
                readings.push((reader.dialect, games));
            }
            Err(fault) => {
                furthest = furthest.filter(|other| !fault.outranks(other)).or(Some(fault))
            }
        }
    }
    match (readings.len(), furthest) {
        (0, Some(fault)) => Err(fault),
        (1, _) if is_sure => Ok(Settled::Games(readings.remove(0).1)),
        _ => Ok(Settled::Open(readings)),
    }
}

fn agree(some: &[Replay], others: &[Replay]) -> bool {
    some.iter().map(|game| &game.record).eq(others.iter().map(|game| &game.record))
}
