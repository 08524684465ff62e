use ninefold_play::game::{SavedGame, Stars};
use ninefold_play::library::{FileExport, Scope};
use ninefold_play::{Query, Reply};

use crate::device::{DRAWN, Device, O_WINS, X_WINS, against, saved};
use crate::statistics::statistics;

/// The stars of each rung in 3×3, as a count.
fn stars(device: &Device) -> Vec<(u8, usize)> {
    let Ok(Reply::Catalogue(catalogue)) = device.host.query(Query::Catalogue) else { panic!() };
    let offer = catalogue.offers.iter().find(|it| it.variant.name.to_string() == "3x3").unwrap();
    let count = |Stars(stars)| stars.into_iter().filter(|&earned| earned).count();
    offer.ladder.rungs.iter().map(|step| (step.rung, count(step.stars))).collect()
}

fn earlier_games() -> Device {
    let [person, easy] = against(0);
    Device::with_games([
        saved(1, [easy, person], O_WINS),
        SavedGame { assisted: true, ..saved(2, against(35), X_WINS) },
        saved(3, against(70), DRAWN),
        saved(4, against(13), O_WINS),
        SavedGame { imported: true, ..saved(5, against(13), X_WINS) },
    ])
}

#[test]
fn earlier_games_earn_their_stars() {
    let device = earlier_games();
    assert_eq!(stars(&device), [(1, 3), (3, 0), (4, 1), (12, 2)]);
    assert_eq!(stars(&device.restart()), [(1, 3), (3, 0), (4, 1), (12, 2)]);
}

#[test]
fn an_import_brings_stars_and_takes_none_away() {
    for has_been_counted in [false, true] {
        let (there, here) = (earlier_games(), Device::with_games([saved(9, against(13), X_WINS)]));
        if has_been_counted {
            stars(&there);
        }
        stars(&here);
        for _ in 0..2 {
            here.import(there.export(FileExport::Library));
            assert_eq!(stars(&here), [(1, 3), (3, 2), (4, 1), (12, 2)]);
        }
    }
}

#[test]
fn statistics_count_the_games_against_each_rung() {
    let rungs = statistics(&earlier_games(), Scope::default()).rungs;
    let results: Vec<_> = rungs.iter().map(|(rung, it)| (*rung, it.wins, it.losses)).collect();
    assert_eq!(results, [(1, 1, 0), (3, 0, 1)]);
}
