//! The one table of games. To add a grid game, give [`GridSize`] a name for it and [`GAMES`] a row,
//! both at the end.

use crate::{GridRules, Outcome, Player, Variant};

/// The grid games, in the order of their rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GridSize {
    Three,
    Four,
    Five,
    SevenBySix,
}

/// A game, which its options turn into several variants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameRow {
    /// What records, saves and UGI call it. It never changes.
    pub name: &'static str,
    /// The game with no option chosen.
    pub base: Variant,
    /// Whether players may choose Ultimate's three house rules, or a grid's three modifiers.
    pub has_options: bool,
    /// What a link calls `base`. A game with options also takes the next seven codes. Links that
    /// were sent hold these numbers, so they never change.
    pub link_code: u8,
    /// In cells. A grid can be up to 7 wide and 6 high.
    pub width: u8,
    pub height: u8,
    /// How many marks make a line: 3 or 4.
    pub line_length: u8,
    pub tuning: Tuning,
    /// The results of perfect play that are known, by the suffixes of the variant's name.
    pub known: &'static [(&'static str, Outcome)],
}

/// How search and ratings suit themselves to a game. No rule and no proof depends on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// Roughly the Elo points from one place on the strength dial to the next. The smaller the
    /// game, the less that more thought can gain.
    pub points_per_step: f64,
    /// Whether the solver settles the empty board in a fraction of a second.
    pub is_small: bool,
    /// With more cells than this left to fill, the solver can only prove a short tactic.
    pub solver_reach: u8,
    /// The time that the solver takes for a position, where 2 is usual: with neither, one and both
    /// of Misère and Wild. Under gravity the first holds for all.
    pub solver_cost: [u8; 3],
}

const FIRST: Outcome = Outcome::Win(Player::First);
const SECOND: Outcome = Outcome::Win(Player::Second);
const DRAW: Outcome = Outcome::Draw;

pub const GAMES: &[GameRow] = &[
    GameRow {
        name: "ultimate",
        base: Variant::ULTIMATE,
        has_options: true,
        link_code: 0,
        width: 9,
        height: 9,
        line_length: 3,
        tuning: Tuning {
            points_per_step: 22.0,
            is_small: false,
            solver_reach: 45,
            solver_cost: [2, 2, 2],
        },
        known: &[("+open", FIRST)],
    },
    GameRow {
        name: "3x3",
        base: Variant::Grid(GridRules::plain(GridSize::Three)),
        has_options: true,
        link_code: 8,
        width: 3,
        height: 3,
        line_length: 3,
        tuning: Tuning {
            points_per_step: 12.0,
            is_small: true,
            solver_reach: 9,
            solver_cost: [2, 2, 2],
        },
        known: &[
            ("", DRAW),
            ("+misere", DRAW),
            ("+wild", FIRST),
            ("+misere+wild", DRAW),
            ("+gravity", DRAW),
            ("+gravity+misere", FIRST),
            ("+gravity+wild", FIRST),
            ("+gravity+misere+wild", SECOND),
        ],
    },
    GameRow {
        name: "4x4",
        base: Variant::Grid(GridRules::plain(GridSize::Four)),
        has_options: true,
        link_code: 16,
        width: 4,
        height: 4,
        line_length: 4,
        tuning: Tuning {
            points_per_step: 12.0,
            is_small: true,
            solver_reach: 16,
            solver_cost: [2, 2, 2],
        },
        known: &[
            ("", DRAW),
            ("+misere", DRAW),
            ("+wild", DRAW),
            ("+misere+wild", DRAW),
            ("+gravity", DRAW),
            ("+gravity+misere", SECOND),
            ("+gravity+wild", SECOND),
            ("+gravity+misere+wild", DRAW),
        ],
    },
    GameRow {
        name: "5x5",
        base: Variant::Grid(GridRules::plain(GridSize::Five)),
        has_options: true,
        link_code: 24,
        width: 5,
        height: 5,
        line_length: 4,
        tuning: Tuning {
            points_per_step: 12.0,
            is_small: false,
            solver_reach: 25,
            solver_cost: [2, 20, 32],
        },
        known: &[
            ("", DRAW),
            ("+misere", DRAW),
            ("+wild", DRAW),
            ("+misere+wild", DRAW),
            ("+gravity", DRAW),
            ("+gravity+misere", FIRST),
            ("+gravity+wild", DRAW),
            ("+gravity+misere+wild", DRAW),
        ],
    },
    GameRow {
        name: "four-in-a-row",
        base: Variant::FOUR_IN_A_ROW,
        has_options: false,
        link_code: 32,
        width: 7,
        height: 6,
        line_length: 4,
        tuning: Tuning {
            points_per_step: 18.0,
            is_small: false,
            solver_reach: 36,
            solver_cost: [1, 1, 1],
        },
        known: &[("", FIRST)],
    },
];

// A row that the bitboards or the links cannot hold does not compile.
const _: () = {
    let (mut index, mut free_code) = (0, 0);
    while index < GAMES.len() {
        let row = &GAMES[index];
        assert!(row.base.row_index() == index, "the rows must be in the order of GridSize");
        assert!(row.link_code >= free_code, "an earlier row has this link code");
        free_code = row.link_code + row.variant_count();
        assert!(free_code <= 1 << Variant::LINK_CODE_BITS, "links have no room for this code");
        assert!(index == 0 || row.width <= 7 && row.height <= 6, "a grid is at most 7 by 6");
        assert!(matches!(row.line_length, 3 | 4), "a line is three or four marks");
        index += 1;
    }
};
