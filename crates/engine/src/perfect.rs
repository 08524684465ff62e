//! Choosing among the moves of a position whose result is known.

use fastrand::Rng;
use ninefold_rules::{Game, Move, Position};
use ninefold_solver::{Budget, Solver, Verdict};

/// The most positions to spend on telling equally good moves apart, so that a known result is
/// played without a long wait.
const POSITIONS_FOR_STYLE: u64 = 1_500_000;
/// How many times likelier a move is played when every sensible reply to it is wrong, as a power
/// of two, than when none is.
const TRAP_DOUBLINGS: f32 = 12.0;
/// The same for the tree's value of a move, which stands for the traps that lie further on.
const PROMISE_DOUBLINGS: f32 = 24.0;

/// The quickest win, the longest defence or a move that holds the draw; among several, most often
/// one that leaves much room to go wrong. `promise` values a move from -1 to 1.
/// `None` if the budget ends before there is one.
pub(crate) fn choose(
    solver: &mut Solver,
    position: &Position,
    verdict: Verdict,
    budget: Budget,
    promise: impl Fn(Move) -> f32,
    random: &mut Rng,
) -> Option<Move> {
    let before = solver.nodes();
    let best = solver.solve(position, budget).ok()?;
    let left = budget.nodes.map_or(u64::MAX, |nodes| nodes.saturating_sub(solver.nodes() - before));
    let half = left.min(POSITIONS_FOR_STYLE) / 2;
    let within = |nodes| Budget { nodes: Some(nodes), ..budget };
    let values = match verdict {
        Verdict::Draw => solver.move_verdicts(position, within(half)),
        _ => solver.move_values(position, within(half)),
    };
    let equals: Vec<Move> = (values.iter())
        .filter(|known| known.value == Some(best.value) || Some(known.played) == best.best)
        .map(|known| known.played)
        .collect();
    if verdict == Verdict::Win || equals.len() < 2 {
        return random.choice(equals);
    }
    let each = within(half / equals.len() as u64);
    let weights: Vec<f32> = (equals.iter())
        .map(|&equal| {
            let room = room_to_err(solver, &position.after(equal), verdict.opposite(), each);
            ninefold_net::exp2(TRAP_DOUBLINGS * room + PROMISE_DOUBLINGS * promise(equal))
        })
        .collect();
    let mut ticket = random.f32() * weights.iter().sum::<f32>();
    let drawn = equals.iter().zip(weights).find(|(_, weight)| {
        ticket -= weight;
        ticket < 0.0
    });
    drawn.map(|(&equal, _)| equal).or(best.best)
}

/// The share of the sensible moves that are proven to throw away `verdict`. People see a loss on
/// the next move, so a plain threat does not count as a trap.
fn room_to_err(solver: &mut Solver, position: &Position, verdict: Verdict, budget: Budget) -> f32 {
    let mover = position.to_move();
    let is_lost =
        |next: Position| next.outcome().and_then(|end| end.winner()) == Some(mover.opponent());
    let (mut sensible, mut wrong) = (0_u8, 0_u8);
    for known in solver.move_verdicts(position, budget) {
        let next = position.after(known.played);
        if !is_lost(next) && !next.legal_moves().any(|reply| is_lost(next.after(reply))) {
            sensible += 1;
            wrong += u8::from(known.at_most < verdict);
        }
    }
    f32::from(wrong) / f32::from(sensible.max(1))
}
