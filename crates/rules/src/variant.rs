use std::fmt;
use std::str::FromStr;

use crate::{GAMES, GameRow, GridSize, Outcome, VariantError};

/// Ultimate's optional rules, all off in the standard game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules {
    /// A won board stays playable until it is full.
    pub open: bool,
    /// A full board without a line counts for both players.
    pub shared: bool,
    /// Where the game would be drawn, whoever has won more boards wins.
    pub most: bool,
}

impl HouseRules {
    pub const STANDARD: Self = Self { open: false, shared: false, most: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GridRules {
    pub size: GridSize,
    /// A move names a column, and the mark drops.
    pub gravity: bool,
    /// Whoever completes a line loses.
    pub misere: bool,
    /// The mover places either mark.
    pub wild: bool,
}

impl GridRules {
    pub const FOUR_IN_A_ROW: Self = Self { gravity: true, ..Self::plain(GridSize::SevenBySix) };

    pub const fn plain(size: GridSize) -> Self {
        Self { size, gravity: false, misere: false, wild: false }
    }

    #[inline]
    pub const fn width(self) -> u8 {
        Variant::Grid(self).game().width
    }

    #[inline]
    pub const fn height(self) -> u8 {
        Variant::Grid(self).game().height
    }

    /// How many marks make a line.
    #[inline]
    pub const fn line_length(self) -> u8 {
        Variant::Grid(self).game().line_length
    }
}

impl GameRow {
    pub(crate) const fn variant_count(&self) -> u8 {
        if self.has_options { 8 } else { 1 }
    }

    /// The game with each choice of options, in the order of their link codes.
    pub fn variants(&self) -> impl Iterator<Item = Variant> + use<> {
        let base = self.base;
        (0..self.variant_count()).map(move |chosen| {
            let mut variant = base;
            for (index, (_, on)) in variant.switches().into_iter().enumerate() {
                *on = chosen >> index & 1 == 1;
            }
            variant
        })
    }
}

/// A game with its options. Its text form is a name such as `4x4+gravity+wild`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(into = "String", try_from = "String"), ts(type = "string"))]
pub enum Variant {
    Ultimate(HouseRules),
    Grid(GridRules),
}

impl Variant {
    pub const ULTIMATE: Self = Self::Ultimate(HouseRules::STANDARD);
    pub const FOUR_IN_A_ROW: Self = Self::Grid(GridRules::FOUR_IN_A_ROW);

    /// The width of a [`link_code`](Self::link_code).
    pub const LINK_CODE_BITS: u32 = 6;

    /// The games, without options.
    pub const BASES: [Self; GAMES.len()] = {
        let (mut bases, mut index) = ([Self::ULTIMATE; GAMES.len()], 0);
        while index < bases.len() {
            bases[index] = GAMES[index].base;
            index += 1;
        }
        bases
    };

    /// Every variant of every game.
    pub fn all() -> impl Iterator<Item = Self> {
        GAMES.iter().flat_map(GameRow::variants)
    }

    /// This variant's row in the table of games.
    #[inline]
    pub const fn game(self) -> &'static GameRow {
        &GAMES[self.row_index()]
    }

    #[inline]
    pub(crate) const fn row_index(self) -> usize {
        match self {
            Self::Ultimate(_) => 0,
            Self::Grid(rules) => 1 + rules.size as usize,
        }
    }

    /// The name without suffixes.
    pub const fn base_name(self) -> &'static str {
        self.game().name
    }

    /// The number that stands for this variant in a link, now and in every later version.
    pub fn link_code(self) -> u8 {
        let chosen = self.options().into_iter().zip(0..).map(|((_, on), bit)| u8::from(on) << bit);
        self.game().link_code + chosen.sum::<u8>()
    }

    pub fn from_link_code(code: u8) -> Option<Self> {
        Self::all().find(|variant| variant.link_code() == code)
    }

    /// How the game ends when both sides play perfectly, where that is known.
    pub fn known_value(self) -> Option<Outcome> {
        let name = self.to_string();
        let suffixes = &name[self.base_name().len()..];
        self.game().known.iter().find(|(known, _)| *known == suffixes).map(|&(_, outcome)| outcome)
    }

    /// The time that the solver takes for a position, where 2 is usual.
    pub const fn solver_cost(self) -> u64 {
        let slowing = match self {
            Self::Grid(GridRules { gravity: false, misere, wild, .. }) => {
                misere as usize + wild as usize
            }
            _ => 0,
        };
        self.game().tuning.solver_cost[slowing] as u64
    }

    /// Every suffix that this game offers, in the order of its name, and whether it is on.
    pub fn options(mut self) -> Vec<(&'static str, bool)> {
        self.switches().into_iter().map(|(name, on)| (name, *on)).collect()
    }

    pub const fn is_wild(self) -> bool {
        matches!(self, Self::Grid(GridRules { wild: true, .. }))
    }

    fn switches(&mut self) -> Vec<(&'static str, &mut bool)> {
        if !self.game().has_options {
            return Vec::new();
        }
        match self {
            Self::Ultimate(HouseRules { open, shared, most }) => {
                vec![("open", open), ("shared", shared), ("most", most)]
            }
            Self::Grid(GridRules { gravity, misere, wild, .. }) => {
                vec![("gravity", gravity), ("misere", misere), ("wild", wild)]
            }
        }
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::ULTIMATE
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.base_name())?;
        self.options()
            .into_iter()
            .filter(|&(_, on)| on)
            .try_for_each(|(name, _)| write!(formatter, "+{name}"))
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    /// Takes the suffixes in any order and letter case.
    fn from_str(text: &str) -> Result<Self, VariantError> {
        let plain = text.to_lowercase().replace('è', "e").replace('\u{300}', "").replace('×', "x");
        let mut parts = plain.split('+').map(str::trim);
        let game = parts.next().unwrap_or_default();
        let mut variant = Self::BASES
            .into_iter()
            .find(|base| base.base_name() == game)
            .ok_or_else(|| VariantError::UnknownGame(game.to_owned()))?;
        for option in parts {
            let switch = variant.switches().into_iter().find(|&(name, _)| name == option);
            let (_, on) = switch.ok_or_else(|| VariantError::UnknownOption {
                game: game.to_owned(),
                option: option.to_owned(),
            })?;
            *on = true;
        }
        Ok(variant)
    }
}

impl From<Variant> for String {
    fn from(variant: Variant) -> Self {
        variant.to_string()
    }
}

impl TryFrom<String> for Variant {
    type Error = VariantError;

    fn try_from(text: String) -> Result<Self, VariantError> {
        text.parse()
    }
}
