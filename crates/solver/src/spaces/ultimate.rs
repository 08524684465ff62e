//! Ultimate under any house rules. A node forgets the marks that can no longer help to win a
//! board, and the contents of closed boards.

use ninefold_rules::three_by_three::{FULL, LINES, completing, has_line, members};
use ninefold_rules::{Game, HouseRules, Move, MoveSet, Position};

use super::board_summary::{NEVER, SUMMARIES, Summaries};
use super::{Bits, Space, knob};
use crate::score::{Bounds, Score, WIN, at_best, win_in};
use crate::table::Key;

/// The `target` of a free move.
const ANYWHERE: u8 = 9;

/// For each board, a 1 in the byte of every big line through it.
const LINES_THROUGH: [u64; 9] = {
    let mut table = [0; 9];
    let mut index = 0;
    while index < 9 * LINES.len() {
        table[index / 8] |= (LINES[index % 8] as u64 >> (index / 8) & 1) << (8 * (index % 8));
        index += 1;
    }
    table
};

pub struct Endgame {
    rules: HouseRules,
    summaries: &'static Summaries,
}

#[derive(Clone, Copy, Default)]
struct Side {
    /// The cells that can still help to win a board, a bit per [`Move`].
    useful: u128,
    /// A byte per big line: the sum of `needed` over its boards.
    line_needs: u64,
    needed: [u8; 9],
    strength: [u8; 9],
    won: u16,
    /// The undecided boards that one move would win.
    within_a_move: u16,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// The mover, then the opponent.
    sides: [Side; 2],
    available: u128,
    drawn: u16,
    target: u8,
    remaining: u8,
}

#[inline]
fn cells_in(moves: u128, board: u8) -> u16 {
    (moves >> (9 * board)) as u16 & FULL
}

#[inline]
fn spread(cells: u16, board: u8) -> u128 {
    u128::from(cells) << (9 * board)
}

impl Node {
    #[inline]
    fn undecided(&self) -> u16 {
        FULL & !(self.sides[0].won | self.sides[1].won | self.drawn)
    }

    #[inline]
    fn allowed_boards(&self) -> u16 {
        if self.target == ANYWHERE { FULL } else { 1 << self.target }
    }
}

impl Endgame {
    pub fn new(rules: HouseRules) -> Self {
        Self { rules, summaries: &SUMMARIES }
    }

    /// Brings a node up to date with an undecided board's cells.
    #[inline(always)]
    fn set_board(&self, node: &mut Node, board: u8, cells: [u16; 2], empty: u16) {
        let (index, bit) = (usize::from(board), 1 << board);
        let summaries = cells.map(|own| self.summaries.of(own, empty));
        let is_won = summaries[0].needed == 0 || summaries[1].needed == 0;
        for (side, summary) in node.sides.iter_mut().zip(summaries) {
            let is_lost = is_won && summary.needed != 0;
            let mut needed = if is_lost { NEVER } else { summary.needed };
            if self.rules.shared && !is_won {
                needed = needed.min(empty.count_ones() as u8);
            }
            let change = u64::from(needed).wrapping_sub(side.needed[index].into());
            side.line_needs =
                side.line_needs.wrapping_add(change.wrapping_mul(LINES_THROUGH[index]));
            side.needed[index] = needed;
            side.strength[index] = match needed {
                0 => u8::MAX,
                NEVER => 0,
                _ => summary.strength,
            };
            side.useful &= !spread(FULL, board);
            side.useful |= spread(if is_won { 0 } else { summary.useful }, board);
            side.won |= if summary.needed == 0 { bit } else { 0 };
            side.within_a_move &= !bit;
            side.within_a_move |= if summary.needed == 1 && !is_won { bit } else { 0 };
        }
        if is_won && !self.rules.open {
            node.remaining -= cells_in(node.available, board).count_ones() as u8;
            node.available &= !spread(FULL, board);
        } else if !is_won && empty == 0 {
            node.drawn |= bit;
        }
    }

    #[inline]
    fn counted(&self, node: &Node, side: usize) -> u16 {
        node.sides[side].won | if self.rules.shared { node.drawn } else { 0 }
    }

    /// No win for `side` comes sooner than this.
    #[inline]
    fn fewest_plies(&self, node: &Node, side: usize) -> u32 {
        let (own, other) = (&node.sides[side], &node.sides[1 - side]);
        let needed = u32::from(own.line_needs.to_le_bytes().into_iter().fold(u8::MAX, u8::min));
        // Under `+shared` the opponent's moves, too, can bring a board nearer to counting.
        let by_line = match self.rules.shared {
            true if needed >= NEVER.into() => u32::MAX,
            true => needed,
            false => 2 * needed - 1 + side as u32,
        };
        if !self.rules.most {
            return by_line;
        }
        let (mut plies, mut boards) = (0, own.won.count_ones());
        for board in Bits(node.undecided().into()) {
            let [ours, theirs] = [own, other].map(|side| side.needed[usize::from(board)]);
            boards += u32::from(ours != NEVER);
            plies += match ours.min(theirs) {
                NEVER => cells_in(node.available, board).count_ones(),
                needed => needed.into(),
            };
        }
        if boards > other.won.count_ones() { by_line.min(plies) } else { by_line }
    }

    /// A rough chance of a big line, scaled to 2^24 a line.
    #[inline]
    fn prospects(side: &Side) -> i32 {
        let [a, b, c, d, e, f, g, h, i] = side.strength.map(i32::from);
        a * (b * c + d * g) + i * (c * f + g * h) + e * (a * i + c * g + b * h + d * f)
    }
}

impl Space<2> for Endgame {
    type Node = Node;

    fn node(&self, position: &Position) -> Node {
        let Position::Ultimate(game) = position else {
            unreachable!("a prover keeps to its variant")
        };
        let mut node = Node {
            sides: [Side::default(); 2],
            available: game.available().0,
            drawn: 0,
            target: game.target().unwrap_or(ANYWHERE),
            remaining: game.available().len() as u8,
        };
        let players = [game.to_move(), game.to_move().opponent()];
        let won = game.won_boards(players[0]) | game.won_boards(players[1]);
        for board in members(won) {
            let cells = players.map(|player| FULL * (game.won_boards(player) >> board & 1));
            self.set_board(&mut node, board, cells, 0);
        }
        for board in members(FULL & !won) {
            let cells = players.map(|player| game.cells(player, board));
            self.set_board(&mut node, board, cells, game.empty_cells(board));
        }
        node
    }

    #[inline(always)]
    fn bounds(&self, node: &Node, _: Score) -> Bounds {
        let [own, other] = &node.sides;
        let counted = self.counted(node, 0);
        if has_line(self.counted(node, 1)) {
            Bounds::exactly(-WIN)
        } else if has_line(counted) {
            Bounds::exactly(WIN)
        } else if node.undecided() == 0 {
            let lead = own.won.count_ones().cmp(&other.won.count_ones()) as Score;
            Bounds::exactly(if self.rules.most { lead * WIN } else { 0 })
        } else if completing(counted) & own.within_a_move & node.allowed_boards() != 0 {
            Bounds::exactly(win_in(1))
        } else {
            let remaining = node.remaining.into();
            let soonest = if self.rules.shared || self.rules.most { 1 } else { 3 };
            Bounds {
                lower: -at_best(self.fewest_plies(node, 1), remaining),
                upper: at_best(self.fewest_plies(node, 0).max(soonest), remaining),
            }
        }
    }

    #[inline(always)]
    fn moves(&self, node: &Node) -> impl Iterator<Item = Move> + use<> {
        let allowed = if node.target == ANYWHERE { !0 } else { spread(FULL, node.target) };
        MoveSet(node.available & allowed)
    }

    #[inline(always)]
    fn after(&self, node: &Node, played: Move) -> Node {
        let (board, cell) = (played.board(), played.cell());
        let mut next = Node {
            sides: [node.sides[1], node.sides[0]],
            available: node.available & !(1 << played.index()),
            remaining: node.remaining - 1,
            ..*node
        };
        if node.undecided() >> board & 1 == 1 {
            let [waiting, moved] = next.sides.map(|side| cells_in(side.useful, board));
            let empty = cells_in(next.available, board);
            self.set_board(&mut next, board, [waiting, moved | 1 << cell], empty);
        }
        next.target = if cells_in(next.available, cell) == 0 { ANYWHERE } else { cell };
        next
    }

    /// Two bits a cell: useful to the mover, useful to the opponent, both for empty, or neither.
    /// The filled cells of a won board all count as useful to its owner, which no other board's do.
    #[inline(always)]
    fn key(&self, node: &Node) -> Key<2> {
        let [own, other] = node.sides.map(|side| {
            let won = Bits(side.won.into()).fold(0, |cells, board| cells | spread(FULL, board));
            side.useful | node.available | won
        });
        let high = (own >> 64 | other >> 64 << 17) as u64;
        Key::new(high << 4 | u64::from(node.target), [own as u64, other as u64])
    }

    #[inline(always)]
    fn promise(&self, node: &Node, _: Move, threshold: Score) -> i32 {
        let [opponent, mover] = &node.sides;
        let [theirs, ours] = [opponent, mover].map(|side| Self::prospects(side) >> 14);
        let replies = match node.target {
            ANYWHERE => knob(30, 8) + i32::from(node.remaining) * knob(31, 4) / 8,
            board => cells_in(node.available, board).count_ones() as i32,
        };
        let gives_board = opponent.within_a_move & node.allowed_boards() != 0;
        let (attack, defence) =
            if threshold > 0 { (knob(32, 8), knob(33, 6)) } else { (knob(34, 4), knob(35, 8)) };
        attack * ours
            - defence * theirs
            - knob(36, 100) * replies
            - knob(37, 500) * i32::from(gives_board)
    }
}
