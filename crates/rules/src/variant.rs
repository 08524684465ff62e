use std::fmt;
use std::str::FromStr;

use crate::VariantError;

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
pub enum GridSize {
    Three,
    Four,
    Five,
    SevenBySix,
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
        match self.size {
            GridSize::Three => 3,
            GridSize::Four => 4,
            GridSize::Five => 5,
            GridSize::SevenBySix => 7,
        }
    }

    #[inline]
    pub const fn height(self) -> u8 {
        match self.size {
            GridSize::SevenBySix => 6,
            _ => self.width(),
        }
    }

    /// How many marks make a line.
    #[inline]
    pub const fn line_length(self) -> u8 {
        match self.size {
            GridSize::Three => 3,
            _ => 4,
        }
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

    /// The five games, without options.
    pub const BASES: [Self; 5] = [
        Self::ULTIMATE,
        Self::Grid(GridRules::plain(GridSize::Three)),
        Self::Grid(GridRules::plain(GridSize::Four)),
        Self::Grid(GridRules::plain(GridSize::Five)),
        Self::FOUR_IN_A_ROW,
    ];

    /// All 33 variants.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::BASES.into_iter().flat_map(|base| {
            (0..1 << base.options().len()).map(move |chosen: u8| {
                let mut variant = base;
                for (index, (_, on)) in variant.switches().into_iter().enumerate() {
                    *on = chosen >> index & 1 == 1;
                }
                variant
            })
        })
    }

    /// The name without suffixes.
    pub const fn base_name(self) -> &'static str {
        match self {
            Self::Ultimate(_) => "ultimate",
            Self::Grid(rules) => match rules.size {
                GridSize::Three => "3x3",
                GridSize::Four => "4x4",
                GridSize::Five => "5x5",
                GridSize::SevenBySix => "four-in-a-row",
            },
        }
    }

    /// Every suffix that this game offers, in the order of its name, and whether it is on.
    pub fn options(mut self) -> Vec<(&'static str, bool)> {
        self.switches().into_iter().map(|(name, on)| (name, *on)).collect()
    }

    pub const fn is_wild(self) -> bool {
        matches!(self, Self::Grid(GridRules { wild: true, .. }))
    }

    fn switches(&mut self) -> Vec<(&'static str, &mut bool)> {
        match self {
            Self::Ultimate(HouseRules { open, shared, most }) => {
                vec![("open", open), ("shared", shared), ("most", most)]
            }
            Self::Grid(GridRules { size: GridSize::SevenBySix, .. }) => Vec::new(),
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
