use ninefold_play::game::{Ending, SavedGame, Seat, Stop};
use ninefold_play::library::{LibraryQuery, LibraryReply, Rival, Scope, Statistics, Tally};
use ninefold_rules::Player;

use crate::device::{DRAWN, Device, O_WINS, X_WINS, against, saved};

pub fn statistics(device: &Device, scope: Scope) -> Statistics {
    match device.ask(&LibraryQuery::Statistics { scope }) {
        LibraryReply::Statistics(statistics) => statistics,
        other => panic!("{other:?}"),
    }
}

fn tally([wins, draws, losses, streak, best_streak]: [u32; 5]) -> Tally {
    Tally { wins, draws, losses, streak, best_streak }
}

fn season() -> Device {
    let [person, hard] = against(75);
    let resigned = Some(Ending::Resigned { by: Player::First });
    Device::with_games([
        saved(1, against(0), X_WINS),
        saved(2, against(0), X_WINS),
        SavedGame { assisted: true, ..saved(3, against(0), O_WINS) },
        saved(4, [hard, person], O_WINS),
        saved(5, against(70), DRAWN),
        SavedGame {
            variant: "4x4".parse().unwrap(),
            ending: resigned,
            ..saved(6, against(0), "a1")
        },
        saved(7, against(0), X_WINS),
        saved(8, against(0), "b2 a1"),
        saved(9, [Seat::PERSON, Seat::PERSON], X_WINS),
        SavedGame { imported: true, ..saved(10, against(100), X_WINS) },
    ])
}

#[test]
fn results_are_counted_by_level_game_and_period() {
    let counted = statistics(&season(), Scope { periods: vec![2, 5, 100], ..Scope::default() });
    assert_eq!(counted.total, tally([4, 1, 1, 1, 3]));
    let (easy, hard) = (Rival::Level(Stop::Easy), Rival::Level(Stop::Hard));
    assert_eq!(counted.rivals, [(easy, tally([3, 0, 1, 1, 2])), (hard, tally([1, 1, 0, 0, 1]))]);
    let games: Vec<_> = counted.variants.iter().map(|(_, tally)| *tally).collect();
    assert_eq!(games, [tally([4, 1, 0, 1, 3]), tally([0, 0, 1, 0, 0])]);
    assert_eq!(counted.periods, [[2, 0, 0, 2, 2], [1, 1, 1, 1, 1], [0; 5]].map(tally));
    assert_eq!(counted.uncounted, 2);
}

#[test]
fn one_game_or_the_games_with_help_can_be_counted_alone() {
    let device = season();
    let one = statistics(&device, Scope { variant: "4x4".parse().ok(), ..Scope::default() });
    assert_eq!(one.total, tally([0, 0, 1, 0, 0]));
    let apart = statistics(&device, Scope { apart: true, ..Scope::default() });
    assert_eq!(apart.rivals, [(Rival::Level(Stop::Easy), tally([0, 0, 1, 0, 0]))]);
}
