//! Null-window, fail-soft alpha-beta. It answers one question, "is the score at least this?", and
//! looks at the bounds of every child, its own and the table's, before it searches any.

use ninefold_rules::{Game, Move, Outcome, Position, Symmetry};

use crate::book::Book;
use crate::budget::{Meter, OutOfBudget};
use crate::history::History;
use crate::intuition::{self, Example, Intuition, Learner, Weights};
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

    /// Takes all the room that the table may have, for a long series of questions.
    fn grow_fully(&mut self);

    /// What the table holds of a game in progress, and roughly how many nodes that took.
    fn recall(&self, position: &Position) -> (Bounds, u64);

    /// Adds a result from elsewhere to the table.
    fn remember(&mut self, position: &Position, bounds: Bounds);

    /// Orders moves by an intuition with these weights, or by rules of thumb.
    fn follow(&mut self, weights: Option<Weights>);

    /// Looks the root's moves up in `book`, and follows its intuition.
    fn consult(&mut self, book: Option<&'static Book>);

    /// Who is told of what the search meets.
    fn learner(&mut self) -> &mut Option<Learner>;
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
/// A table for endings that fits the processor's cache.
const ENDING_BYTES: usize = 256 << 10;
const KILLER_DEPTHS: usize = 32;

pub struct Search<S: Space<WORDS>, const WORDS: usize> {
    space: S,
    table: Table<WORDS>,
    /// Beside a huge table, a small one for the last moves, which are quicker to search again than
    /// to fetch from memory.
    endings: Option<Table<WORDS>>,
    /// The children of every node on the current path.
    children: Vec<Child<S::Node, WORDS>>,
    /// The move of the latest cut-off: once a search returns, the root's.
    cutting: Move,
    /// At each depth, the latest two moves that settled a node by their own bounds.
    killers: [[Move; 2]; KILLER_DEPTHS],
    history: History,
    book: Option<&'static Book>,
    intuition: Option<Intuition>,
    learner: Option<Learner>,
}

impl<S: Space<WORDS>, const WORDS: usize> Search<S, WORDS> {
    pub fn boxed(space: S, table_bytes: usize) -> Box<dyn Prover> {
        let table = Table::new(table_bytes);
        Box::new(Self {
            space,
            table,
            endings: None,
            children: Vec::new(),
            cutting: Move::default(),
            killers: Default::default(),
            history: History::new(),
            book: None,
            intuition: None,
            learner: None,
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
        let remaining = self.space.remaining(&node);
        let killers = &mut self.killers[remaining as usize % KILLER_DEPTHS];
        if let Some(score) = Self::try_killers(&self.space, killers, &node, threshold) {
            return Ok(score);
        }
        let first = self.children.len();
        let mut best = -WIN;
        for played in self.space.moves(&node) {
            let child = self.space.after(&node, played);
            best =
                best.max(Self::consider(&self.space, &mut self.children, child, played, threshold));
            if best >= threshold {
                *killers = [played, killers[0]];
                break;
            }
        }
        if best < threshold {
            best = self.search_children(first, best, threshold, meter)?;
        }
        self.children.truncate(first);
        let nodes = meter.spent - spent_before;
        let endings = self.endings.as_mut().filter(|_| remaining <= S::ENDING_SQUARES);
        endings.unwrap_or(&mut self.table).put(&key, Bounds::from_search(best, threshold), nodes);
        if let Some(learner) = &mut self.learner
            && intuition::applies(remaining, threshold)
        {
            learner.offer(remaining, || Example {
                inputs: self.space.inputs(&node),
                role: intuition::role(remaining, threshold) as u8,
                proof: (best < threshold).then_some(nodes as u32),
            });
        }
        if self.table.wants_to_grow() {
            self.table.grow(&meter.budget);
        }
        Ok(best)
    }

    /// The score of a move like one of `killers`, if its own bounds reach the threshold.
    #[inline(always)]
    fn try_killers(
        space: &S,
        killers: &mut [Move; 2],
        node: &S::Node,
        threshold: Score,
    ) -> Option<Score> {
        let refuting = score::refuting(threshold);
        for place in 0..killers.len() {
            for played in space.moves_like(node, killers[place]) {
                let bounds = space.bounds(&space.after(node, played), refuting);
                if bounds.upper < refuting {
                    killers.swap(0, place);
                    return Some(score::before_move(bounds.upper));
                }
            }
        }
        None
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
        let remaining = children.first().map_or(0, |child| self.space.remaining(&child.node));
        let is_ending = remaining <= S::ENDING_SQUARES;
        for child in children.iter_mut() {
            child.key = self.space.key(&child.node);
        }
        // In a loop of their own the lookups overlap, and so do their waits for memory.
        let table = table_for(is_ending, &self.table, &self.endings);
        for child in children.iter_mut() {
            child.known = table.get(&child.key);
        }
        let has_choice = children.len() > 1;
        for child in children.iter_mut() {
            match settle(child.known, refuting) {
                Some(score) if score >= threshold => {
                    self.cutting = child.played;
                    return Ok(score);
                }
                Some(score) => best = best.max(score),
                None => child.promise = 0,
            }
        }
        for child in children.iter_mut().filter(|child| has_choice && child.promise != SETTLED) {
            let lately =
                self.history.of(threshold, child.played) * S::HISTORY_WEIGHT / History::FULL;
            child.promise = self.space.promise(&child.node, child.played, threshold) + lately;
            if let Some(intuition) = &mut self.intuition
                && intuition::applies(remaining, refuting)
            {
                let role = intuition::role(remaining, refuting);
                child.promise += intuition.promise(&self.space.inputs(&child.node), role) + lately;
            }
        }
        while let Some(index) = self.take_most_promising(first) {
            // A sibling's search may have met this child, or its mirror image.
            let table = table_for(is_ending, &self.table, &self.endings);
            let score = match settle(table.get(&self.children[index].key), refuting) {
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

#[inline(always)]
fn table_for<'a, T>(is_ending: bool, table: &'a T, endings: &'a Option<T>) -> &'a T {
    endings.as_ref().filter(|_| is_ending).unwrap_or(table)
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
            let stored = || settle(Book::bounds(self.book, &next), score::refuting(threshold));
            let known = final_score(&next).map(score::before_move);
            let score = known.or_else(|| self.book.and_then(|_| stored())).unwrap_or_else(|| {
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
        self.endings.iter_mut().for_each(Table::begin_question);
    }

    fn table_bytes(&self) -> usize {
        self.table.bytes()
    }

    fn follow(&mut self, weights: Option<Weights>) {
        self.intuition = weights.map(Intuition::new);
    }

    fn consult(&mut self, book: Option<&'static Book>) {
        if self.book.map(std::ptr::from_ref) != book.map(std::ptr::from_ref) {
            self.book = book;
            self.follow(book.and_then(Book::weights));
        }
    }

    fn learner(&mut self) -> &mut Option<Learner> {
        &mut self.learner
    }

    fn grow_fully(&mut self) {
        self.table.grow_fully();
        self.endings.insert(Table::new(ENDING_BYTES)).grow_fully();
    }

    fn recall(&self, position: &Position) -> (Bounds, u64) {
        let key = self.space.key(&self.space.node(position));
        (self.table.get(&key), self.table.nodes_spent_on(&key))
    }

    fn remember(&mut self, position: &Position, bounds: Bounds) {
        self.table.put(&self.space.key(&self.space.node(position)), bounds, 1);
    }
}
