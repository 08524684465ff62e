use fastrand::Rng;
use ninefold_net::{
    Boards, Change, Estimate, Evaluator, HIDDEN_SCALE, INPUTS, Inputs, Kernel, Network,
    OUTPUT_LIMIT, OUTPUT_SCALE, ROWS, WIDTH, exp2,
};
use ninefold_rules::{Game, HouseRules, Move, Outcome, Player, Symmetry, Ultimate, Variant};

/// Every position of some random games, with a random move from it.
fn turns(rules: HouseRules, games: usize) -> Vec<(Ultimate, Move)> {
    let (mut random, mut turns) = (Rng::with_seed(1), Vec::new());
    for _ in 0..games {
        let mut position = Ultimate::new(rules);
        while let Some(played) = random.choice(position.legal_moves()) {
            turns.push((position, played));
            position.play_unchecked(played);
        }
    }
    turns
}

/// The net's definition, from scratch and in wide numbers.
fn plain_logits(network: &Network, position: &Ultimate, last: Move) -> [f64; 2] {
    let mut active = Change::default();
    let boards = Boards::of(position, position.to_move());
    let bucket = Inputs::list_under(position.rules(), &boards, last.cell().into(), &mut active);
    let weight = |row: usize, unit: usize| f64::from(network.rows[row].0[unit]);
    [2 * bucket, 2 * bucket + 1].map(|output| {
        let terms = (0..WIDTH).map(|unit| {
            let sum: f64 = active.added().iter().map(|&input| weight(input.into(), unit)).sum();
            (sum / f64::from(HIDDEN_SCALE)).clamp(0.0, 1.0).powi(2) * weight(INPUTS + output, unit)
        });
        (terms.sum::<f64>() + weight(ROWS - 1, output)) / f64::from(OUTPUT_SCALE)
    })
}

#[test]
fn incremental_evaluation_matches_the_definition() {
    let network = Network::embedded();
    let mut evaluator = Evaluator::new(network, Kernel::fastest());
    for rules in [HouseRules::STANDARD, HouseRules { open: true, ..HouseRules::STANDARD }] {
        let mut turns = turns(rules, 6);
        Rng::with_seed(2).shuffle(&mut turns[100..]);
        for (position, played) in turns {
            evaluator.set_parent(&position);
            let expected = plain_logits(network, &position.after(played), played);
            for (actual, expected) in evaluator.after(played).logits.into_iter().zip(expected) {
                assert!((f64::from(actual) - expected).abs() < 1e-4, "{position}");
            }
        }
    }
}

#[test]
fn every_kernel_gives_the_same_numbers() {
    let mut extreme = Network::zero();
    let mut random = Rng::with_seed(3);
    extreme
        .rows
        .iter_mut()
        .for_each(|row| row.0.fill_with(|| random.i16(-OUTPUT_LIMIT..=OUTPUT_LIMIT)));
    let names: Vec<_> = Kernel::available().map(Kernel::name).collect();
    assert_eq!(names.contains(&"neon"), cfg!(target_arch = "aarch64"));
    // CI names the kernels that a run is there to test, so that none is skipped unseen.
    for required in std::env::var("NINEFOLD_KERNELS").unwrap_or_default().split_whitespace() {
        assert!(names.contains(&required), "this CPU has only {names:?}");
    }
    for network in [Network::embedded(), &extreme] {
        let mut evaluators: Vec<_> =
            Kernel::available().map(|kernel| Evaluator::new(network, kernel)).collect();
        for (position, played) in turns(HouseRules::STANDARD, 10) {
            let mut replies = evaluators.iter_mut().map(|evaluator| {
                evaluator.set_parent(&position);
                evaluator.after(played)
            });
            let portable = replies.next();
            assert!(replies.all(|reply| Some(reply) == portable), "{position}");
        }
    }
}

#[test]
fn a_reply_tells_the_truth_about_the_rules() {
    let mut evaluator = Evaluator::new(Network::embedded(), Kernel::fastest());
    for (position, played) in turns(HouseRules::STANDARD, 300) {
        evaluator.set_parent(&position);
        let (reply, next) = (evaluator.after(played), position.after(played));
        assert_eq!(reply.closed_board, !next.is_open(played.board()), "{position}");
        if next.outcome().is_none() {
            let win = Some(Outcome::Win(next.to_move()));
            let can_win = next.legal_moves().any(|answer| next.after(answer).outcome() == win);
            assert_eq!((reply.can_win, reply.is_dead), (can_win, next.is_dead_draw()), "{next}");
        }
    }
}

#[test]
fn the_embedded_net_has_learned_the_game() {
    let mut evaluator = Evaluator::new(Network::embedded(), Kernel::fastest());
    let mut advantage = |position: &Ultimate, played| {
        evaluator.set_parent(position);
        -Estimate::from_logits(evaluator.after(played).logits).advantage()
    };
    // With no search at all, it beats random play.
    let mut random = Rng::with_seed(4);
    let wins = Player::BOTH.into_iter().cycle().take(100).filter(|&side| {
        let mut position = Ultimate::new(HouseRules::STANDARD);
        while let Some(any) = random.choice(position.legal_moves()) {
            let rated = position.legal_moves().map(|legal| match position.after(legal).outcome() {
                Some(Outcome::Win(_)) => (1.0, legal),
                _ => (advantage(&position, legal), legal),
            });
            let best = rated.max_by(|left, right| left.0.total_cmp(&right.0)).unwrap().1;
            position.play_unchecked(if position.to_move() == side { best } else { any });
        }
        position.outcome() == Some(Outcome::Win(side))
    });
    assert!(wins.count() >= 90);
    // Nothing but training makes it agree with itself on a mirror image.
    let (turns, mirror) = (turns(HouseRules::STANDARD, 10), Symmetry::ALL[5]);
    let gaps = turns.iter().map(|(position, played)| {
        let image = mirror.map_move(Variant::ULTIMATE, *played);
        (advantage(position, *played) - advantage(&mirror.map_ultimate(position), image)).abs()
    });
    assert!(gaps.sum::<f32>() / (turns.len() as f32) < 0.08);
}

#[test]
fn a_net_survives_its_file_and_fits_the_budget() {
    let bytes = Network::embedded().to_bytes();
    assert!(bytes.len() <= 2_000_000);
    assert!(Network::from_bytes(bytes.as_slice().try_into().unwrap()) == *Network::embedded());
}

#[test]
fn the_quick_power_of_two_is_close() {
    for power in (-2000..2000).map(|step| step as f32 / 97.0) {
        assert!((exp2(power) / power.exp2() - 1.0).abs() < 2e-4, "{power}");
    }
}
