//! The games on offer, as the new-game screen presents them.

use ninefold_engine::{Strength, known_value};
use ninefold_rules::{GridRules, GridSize, Outcome, Player, Position, Variant};
use serde::Serialize;
use ts_rs::TS;

use crate::board_view::BoardView;
use crate::game::{Setup, Stop};
use crate::profile::Profile;

/// A kind of game, as people choose between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Family {
    Ultimate,
    Gravity,
    Classic,
    FourInARow,
}

impl From<Variant> for Family {
    fn from(variant: Variant) -> Self {
        match variant {
            Variant::Ultimate(_) => Self::Ultimate,
            Variant::Grid(GridRules { size: GridSize::SevenBySix, .. }) => Self::FourInARow,
            Variant::Grid(GridRules { gravity: true, .. }) => Self::Gravity,
            Variant::Grid(_) => Self::Classic,
        }
    }
}

/// A variant taken apart, so that the screen can name and explain it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct VariantView {
    pub name: Variant,
    pub family: Family,
    /// The side of the board, in the families that have several.
    pub size: Option<u8>,
    pub line_length: u8,
    pub gravity: bool,
    /// The suffixes that are on, but for gravity.
    #[ts(type = r#"Array<"open" | "shared" | "most" | "misere" | "wild">"#)]
    pub options: Vec<&'static str>,
}

impl From<Variant> for VariantView {
    fn from(variant: Variant) -> Self {
        let grid = match variant {
            Variant::Ultimate(_) => None,
            Variant::Grid(rules) => Some(rules),
        };
        let options = variant.options().into_iter().filter(|&(name, on)| on && name != "gravity");
        Self {
            name: variant,
            family: variant.into(),
            size: grid.filter(|rules| rules.width() == rules.height()).map(GridRules::width),
            line_length: grid.map_or(3, GridRules::line_length),
            gravity: grid.is_some_and(|rules| rules.gravity),
            options: options.map(|(name, _)| name).collect(),
        }
    }
}

/// The result of a game between perfect players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum KnownValue {
    FirstWins,
    SecondWins,
    Draw,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub variant: VariantView,
    pub known_value: Option<KnownValue>,
    /// The player's rating, once there is one.
    pub rating: Option<i32>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    pub offers: Vec<Offer>,
    /// A game in progress from each family.
    pub pictures: Vec<BoardView>,
    /// The named places on the strength dial.
    pub stops: Vec<(Stop, u8)>,
    /// The last choices.
    pub setup: Setup,
}

const PICTURES: [(&str, &str); 4] = [
    ("ultimate", "5-1 1-5 5-9 9-5 5-5 1-3 3-7 7-3 3-1 1-7 7-9 9-2 2-6 6-4 4-8 8-3"),
    ("4x4+gravity", "2 3 3 2 1 4 3"),
    ("3x3", "b2 a3 a1 c3 b3"),
    ("four-in-a-row", "4 4 3 5 5 2 4 3 6 4 3"),
];

impl Catalogue {
    pub(crate) fn new(profile: &Profile) -> Self {
        let offer = |variant: Variant| Offer {
            variant: variant.into(),
            known_value: known_value(variant).map(|outcome| match outcome {
                Outcome::Win(Player::First) => KnownValue::FirstWins,
                Outcome::Win(Player::Second) => KnownValue::SecondWins,
                Outcome::Draw => KnownValue::Draw,
            }),
            rating: profile.ratings.get(&variant.to_string()).map(|rating| rating.points()),
        };
        Self {
            offers: Variant::all().map(offer).collect(),
            pictures: PICTURES.into_iter().filter_map(picture).collect(),
            stops: Stop::ALL.map(|stop| (stop, Strength::get(stop.strength()))).to_vec(),
            setup: profile.setup.clone(),
        }
    }
}

fn picture((variant, moves): (&str, &str)) -> Option<BoardView> {
    let mut position = Position::start(variant.parse().ok()?);
    for text in moves.split(' ') {
        position.play_text(text).ok()?;
    }
    Some(BoardView::new(&position, None))
}
