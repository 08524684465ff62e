//! Ultimate under any house rules. A node forgets the marks that can no longer help to win a
//! board, and the contents of closed boards.

use ninefold_rules::three_by_three::{FULL, LINES, completing, has_line, members};
use ninefold_rules::{Game, HouseRules, Move, MoveSet, Position};

use super::board_summary::{NEVER, SUMMARIES, Summaries};
use super::{Bits, Space, ultimate_order};
use crate::score::{Bounds, Score, WIN, at_best, loss_in, win_in};
use crate::table::Key;

/// The `target` of a free move.
pub const ANYWHERE: u8 = 9;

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

/// For each set of boards, the moves in them.
static MOVES_IN: [u128; 512] = {
    let mut table = [0; 512];
    let mut boards = 1_usize;
    while boards < 512 {
        table[boards] =
            table[boards & (boards - 1)] | (FULL as u128) << (9 * boards.trailing_zeros());
        boards += 1;
    }
    table
};

pub struct Endgame {
    rules: HouseRules,
    summaries: &'static Summaries,
}

#[derive(Clone, Copy, Default)]
pub struct Side {
    /// The cells that can still help to win a board, a bit per [`Move`].
    useful: u128,
    /// A byte per big line: the sum of `needed` over its boards.
    line_needs: u64,
    needed: [u8; 9],
    pub strength: [u8; 9],
    pub won: u16,
    /// The undecided boards that one move would win.
    within_a_move: u16,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// The mover, then the opponent.
    pub sides: [Side; 2],
    available: u128,
    drawn: u16,
    /// The boards that give a free move.
    pub closed: u16,
    pub target: u8,
    pub remaining: u8,
}

#[inline]
fn cells_in(moves: u128, board: u8) -> u16 {
    (moves >> (9 * board)) as u16 & FULL
}

#[inline]
fn spread(cells: u16, board: u8) -> u128 {
    moves_sending_to(cells) & moves_in(1 << board)
}

#[inline]
fn moves_in(boards: u16) -> u128 {
    MOVES_IN[usize::from(boards & FULL)]
}

#[inline]
pub fn moves_sending_to(boards: u16) -> u128 {
    u128::from(boards) * (((1 << 81) - 1) / FULL as u128)
}

impl Side {
    /// The boards in which one move would complete a line of won boards.
    #[inline]
    pub fn winning_boards(&self) -> u16 {
        completing(self.won) & self.within_a_move
    }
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
            side.useful &= !moves_in(1 << board);
            side.useful |= spread(if is_won { 0 } else { summary.useful }, board);
            side.won |= if summary.needed == 0 { bit } else { 0 };
            side.within_a_move &= !bit;
            side.within_a_move |= if summary.needed == 1 && !is_won { bit } else { 0 };
        }
        if is_won && !self.rules.open {
            node.remaining -= cells_in(node.available, board).count_ones() as u8;
            node.available &= !moves_in(1 << board);
        } else if !is_won && empty == 0 {
            node.drawn |= bit;
        }
    }

    #[inline]
    fn counted(&self, node: &Node, side: usize) -> u16 {
        node.sides[side].won | if self.rules.shared { node.drawn } else { 0 }
    }

    /// The legal moves, less those that plainly send the opponent to win the game.
    #[inline]
    fn safe_moves(&self, node: &Node) -> u128 {
        let legal = node.available & moves_in(node.allowed_boards());
        let threatened = node.sides[1].winning_boards();
        // Under `+shared` such a move might win first, by filling a board.
        if threatened == 0 || self.rules.shared {
            return legal;
        }
        legal & (moves_in(threatened) | !moves_sending_to(threatened | node.closed))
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
}

impl Space<2> for Endgame {
    type Node = Node;

    const HISTORY_WEIGHT: i32 = 1000;

    fn node(&self, position: &Position) -> Node {
        let Position::Ultimate(game) = position else {
            unreachable!("a prover keeps to its variant")
        };
        let mut node = Node {
            sides: [Side::default(); 2],
            available: game.available().0,
            drawn: 0,
            closed: members(FULL).map(|board| u16::from(!game.is_open(board)) << board).sum(),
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
        } else if self.safe_moves(node) == 0 {
            Bounds::exactly(loss_in(2))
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
        MoveSet(self.safe_moves(node))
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
        next.closed |= u16::from(next.available & moves_in(1 << board) == 0) << board;
        next.target = if next.closed >> cell & 1 == 1 { ANYWHERE } else { cell };
        next
    }

    /// Two bits a cell: useful to the mover, useful to the opponent, both for empty, or neither.
    /// The filled cells of a won board all count as useful to its owner, which no other board's do.
    #[inline(always)]
    fn key(&self, node: &Node) -> Key<2> {
        let plane = |side: &Side| side.useful | node.available | moves_in(side.won);
        let (own, other) = (plane(&node.sides[0]), plane(&node.sides[1]));
        let high = (own >> 64 | other >> 64 << 17) as u64;
        Key::new(high << 4 | u64::from(node.target), [own as u64, other as u64])
    }

    #[inline(always)]
    fn promise(&self, node: &Node, _: Move, threshold: Score) -> i32 {
        ultimate_order::promise(node, self.safe_moves(node), threshold > 0)
    }
}
