//! Null-window, fail-soft alpha-beta. It answers one question, "is the score at least this?", and
//! looks at the bounds of every child, its own and the table's, before it searches any.

use ninefold_rules::{Game, Move, Outcome, Position, Symmetry};

use crate::budget::{Meter, OutOfBudget};
use crate::history::History;
use crate::score::{self, Bounds, Score, WIN};
use crate::spaces::Space;
use crate::table::{Key, Table};

/// A bound on the score: a lower one, with the move that secures it, if it reaches the threshold.
pub struct Answer {
    pub score: Score,
    pub securing: Option<Move>,
}

/// A [`Search`] of whichever space.
pub trait Prover: Send {
    /// Whether the score of a game in progress reaches `threshold`.
    fn test(
        &mut self,
        position: &Position,
        threshold: Score,
        meter: &mut Meter,
    ) -> Result<Answer, OutOfBudget>;

    fn begin_question(&mut self);

    fn table_bytes(&self) -> usize;
}

/// The score of a finished game.
pub fn final_score(position: &Position) -> Option<Score> {
    position.outcome().map(|outcome| match outcome {
        Outcome::Draw => 0,
        Outcome::Win(winner) if winner == position.to_move() => WIN,
        Outcome::Win(_) => -WIN,
    })
}

#[derive(Clone, Copy)]
struct Child<Node, const WORDS: usize> {
    node: Node,
    key: Key<WORDS>,
    known: Bounds,
    promise: i32,
    played: Move,
}

/// The promise of a child that needs no more search.
const SETTLED: i32 = i32::MIN;

pub struct Search<S: Space<WORDS>, const WORDS: usize> {
    space: S,
    table: Table<WORDS>,
    /// The children of every node on the current path.
    children: Vec<Child<S::Node, WORDS>>,
    /// The move of the latest cut-off: once a search returns, the root's.
    cutting: Move,
    history: History,
}

impl<S: Space<WORDS>, const WORDS: usize> Search<S, WORDS> {
    pub fn boxed(space: S, table_bytes: usize) -> Box<dyn Prover> {
        let table = Table::new(table_bytes);
        Box::new(Self {
            space,
            table,
            children: Vec::new(),
            cutting: Move::default(),
            history: History::new(),
        })
    }

    /// Searches the child at `index`, whose bounds leave the question open.
    fn expand(
        &mut self,
        index: usize,
        threshold: Score,
        meter: &mut Meter,
    ) -> Result<Score, OutOfBudget> {
        let spent_before = meter.spent;
        meter.spend()?;
        let Child { node, key, .. } = self.children[index];
        let first = self.children.len();
        let mut best = -WIN;
        for played in self.space.moves(&node) {
            let child = self.space.after(&node, played);
            best =
                best.max(Self::consider(&self.space, &mut self.children, child, played, threshold));
            if best >= threshold {
                break;
            }
        }
        if best < threshold {
            best = self.search_children(first, best, threshold, meter)?;
        }
        self.children.truncate(first);
        self.table.put(&key, Bounds::from_search(best, threshold), meter.spent - spent_before);
        if self.table.wants_to_grow() {
            self.table.grow(&meter.budget);
        }
        Ok(best)
    }

    /// Returns the move's score if the child's own bounds settle it, and otherwise queues it.
    #[inline(always)]
    fn consider(
        space: &S,
        children: &mut Vec<Child<S::Node, WORDS>>,
        node: S::Node,
        played: Move,
        threshold: Score,
    ) -> Score {
        let refuting = score::refuting(threshold);
        settle(space.bounds(&node, refuting), refuting).unwrap_or_else(|| {
            let known = Bounds::UNKNOWN;
            children.push(Child { node, key: Key::NONE, known, promise: SETTLED, played });
            -WIN
        })
    }

    /// Tries the children from `first` on until one reaches the threshold.
    #[inline(always)]
    fn search_children(
        &mut self,
        first: usize,
        mut best: Score,
        threshold: Score,
        meter: &mut Meter,
    ) -> Result<Score, OutOfBudget> {
        let refuting = score::refuting(threshold);
        let children = &mut self.children[first..];
        for child in children.iter_mut() {
            child.key = self.space.key(&child.node);
        }
        // In a loop of their own the lookups overlap, and so do their waits for memory.
        for child in children.iter_mut() {
            child.known = self.table.get(&child.key);
        }
        let has_choice = children.len() > 1;
        for child in children {
            match settle(child.known, refuting) {
                Some(score) if score >= threshold => {
                    self.cutting = child.played;
                    return Ok(score);
                }
                Some(score) => best = best.max(score),
                None if has_choice => {
                    child.promise = self.space.promise(&child.node, child.played, threshold)
                        + self.history.of(threshold, child.played) * S::HISTORY_WEIGHT
                            / History::FULL;
                }
                None => child.promise = 0,
            }
        }
        while let Some(index) = self.take_most_promising(first) {
            // A sibling's search may have met this child, or its mirror image.
            let score = match settle(self.table.get(&self.children[index].key), refuting) {
                Some(score) => score,
                None => score::before_move(self.expand(index, refuting, meter)?),
            };
            let played = self.children[index].played;
            if has_choice {
                self.history.record(threshold, played, score >= threshold);
            }
            if score >= threshold {
                self.cutting = played;
                return Ok(score);
            }
            best = best.max(score);
        }
        Ok(best)
    }

    #[inline(always)]
    fn take_most_promising(&mut self, first: usize) -> Option<usize> {
        let (mut chosen, mut most) = (0, SETTLED);
        for (offset, child) in self.children[first..].iter().enumerate() {
            if child.promise > most {
                (chosen, most) = (first + offset, child.promise);
            }
        }
        (most != SETTLED).then(|| {
            self.children[chosen].promise = SETTLED;
            chosen
        })
    }
}

/// The parent's score for a move, if the child's bounds lie on one side of `refuting`.
#[inline(always)]
fn settle(child: Bounds, refuting: Score) -> Option<Score> {
    if child.upper < refuting {
        Some(score::before_move(child.upper))
    } else if child.lower >= refuting {
        Some(score::before_move(child.lower))
    } else {
        None
    }
}

/// The legal moves, less those that only mirror an earlier one on a symmetric board.
fn distinct_moves(position: &Position) -> impl Iterator<Item = Move> {
    let variant = position.variant();
    let mut fixing = Symmetry::of(variant)[1..].to_vec();
    fixing.retain(|symmetry| symmetry.map_position(position) == *position);
    position.legal_moves().filter(move |&legal| {
        fixing.iter().all(|symmetry| symmetry.map_move(variant, legal) >= legal)
    })
}

impl<S: Space<WORDS>, const WORDS: usize> Prover for Search<S, WORDS> {
    fn test(
        &mut self,
        position: &Position,
        threshold: Score,
        meter: &mut Meter,
    ) -> Result<Answer, OutOfBudget> {
        self.children.clear();
        self.history.begin(position.to_move(), threshold);
        let mut best = -WIN;
        for played in distinct_moves(position) {
            let next = position.after(played);
            let score = final_score(&next).map(score::before_move).unwrap_or_else(|| {
                let node = self.space.node(&next);
                Self::consider(&self.space, &mut self.children, node, played, threshold)
            });
            if score > best {
                (best, self.cutting) = (score, played);
            }
        }
        if best < threshold {
            best = self.search_children(0, best, threshold, meter)?;
        }
        Ok(Answer { score: best, securing: (best >= threshold).then_some(self.cutting) })
    }

    fn begin_question(&mut self) {
        self.table.begin_question();
    }

    fn table_bytes(&self) -> usize {
        self.table.bytes()
    }
}
