use ninefold_rules::{Outcome, Player, Variant};

const FIRST_PLAYER_WINS: [&str; 6] = [
    "3x3+wild",
    "3x3+gravity+misere",
    "3x3+gravity+wild",
    "5x5+gravity+misere",
    "four-in-a-row",
    "ultimate+open",
];

const SECOND_PLAYER_WINS: [&str; 3] =
    ["3x3+gravity+misere+wild", "4x4+gravity+misere", "4x4+gravity+wild"];

const DRAWS: [&str; 13] = [
    "3x3",
    "3x3+misere",
    "3x3+misere+wild",
    "3x3+gravity",
    "4x4",
    "4x4+misere",
    "4x4+wild",
    "4x4+misere+wild",
    "4x4+gravity",
    "4x4+gravity+misere+wild",
    "5x5+gravity",
    "5x5+gravity+wild",
    "5x5+gravity+misere+wild",
];

/// How a game ends when both sides play perfectly, where that is known.
pub fn known_value(variant: Variant) -> Option<Outcome> {
    let name = variant.to_string();
    [
        (&FIRST_PLAYER_WINS[..], Outcome::Win(Player::First)),
        (&SECOND_PLAYER_WINS, Outcome::Win(Player::Second)),
        (&DRAWS, Outcome::Draw),
    ]
    .into_iter()
    .find_map(|(names, outcome)| names.contains(&name.as_str()).then_some(outcome))
}
