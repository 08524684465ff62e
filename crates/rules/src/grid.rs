use crate::{Game, GridRules, IllegalMove, Mark, Move, MoveSet, Outcome, Player};

/// A square of a grid game, counted from 0 from the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

impl Square {
    /// Bits from one column to the next, on every board. The bits above the top row stay clear, so
    /// that no line wraps into the next column.
    pub const STRIDE: u8 = 7;
    /// The shifts along a column, a row and the two diagonals.
    pub const DIRECTIONS: [u8; 4] = [1, Self::STRIDE, Self::STRIDE - 1, Self::STRIDE + 1];

    #[inline]
    pub const fn from_bit(bit: u8) -> Self {
        Self { column: bit / Self::STRIDE, row: bit % Self::STRIDE }
    }

    #[inline]
    pub const fn bit(self) -> u8 {
        self.column * Self::STRIDE + self.row
    }

    /// The squares of a bitboard, column by column.
    pub fn all_in(bits: u64) -> impl Iterator<Item = Self> {
        MoveSet(bits.into()).map(Move::square)
    }
}

/// A position of a grid game or of Four in a Row. Bitboards follow [`Square::bit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) marks: [u64; 2],
    squares: u64,
    to_move: Player,
    outcome: Option<Outcome>,
    rules: GridRules,
}

impl Grid {
    /// The lowest square of every column.
    pub const BOTTOM_ROW: u64 = ((1 << (7 * Square::STRIDE)) - 1) / ((1 << Square::STRIDE) - 1);

    pub const fn new(rules: GridRules) -> Self {
        let columns = Self::BOTTOM_ROW & ((1 << (rules.width() * Square::STRIDE)) - 1);
        let squares = columns * ((1 << rules.height()) - 1);
        Self { marks: [0; 2], squares, to_move: Player::First, outcome: None, rules }
    }

    /// Derives the outcome from marks that hold no line, or only lines of the last move.
    pub(crate) fn assemble(rules: GridRules, marks: [u64; 2], to_move: Player) -> Self {
        let mut grid = Self { marks, to_move, ..Self::new(rules) };
        let last = if grid.has_line(marks[0]) { Mark::X } else { Mark::O };
        grid.judge(to_move.opponent(), last);
        grid
    }

    #[inline]
    pub const fn rules(&self) -> GridRules {
        self.rules
    }

    /// Every square of the board.
    #[inline]
    pub const fn squares(&self) -> u64 {
        self.squares
    }

    #[inline]
    pub const fn marks(&self, mark: Mark) -> u64 {
        self.marks[mark.index()]
    }

    #[inline]
    pub const fn occupied(&self) -> u64 {
        self.marks[0] | self.marks[1]
    }

    /// The squares that a mark can end up on next, were the game not over.
    #[inline]
    pub const fn reachable(&self) -> u64 {
        let occupied = self.occupied();
        self.squares & if self.rules.gravity { occupied + Self::BOTTOM_ROW } else { !occupied }
    }

    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.marks(mark) >> square.bit() & 1 == 1)
    }

    /// The mark that a move would place now.
    #[inline]
    pub const fn mark_of(&self, candidate: Move) -> Mark {
        if self.rules.wild { candidate.chosen_mark() } else { self.to_move.mark() }
    }

    /// The lowest empty square of a column, if it has one.
    pub fn landing_square(&self, column: u8) -> Option<Square> {
        Square::all_in(self.squares & !self.occupied()).find(|square| square.column == column)
    }

    /// Whether `squares` holds a line of this game's length.
    #[inline]
    pub fn has_line(&self, squares: u64) -> bool {
        Square::DIRECTIONS.iter().fold(0, |all, &step| all | self.line_starts(squares, step)) != 0
    }

    /// The empty squares, reachable or not, on which `mark` would complete a line.
    #[inline]
    pub fn completing(&self, mark: Mark) -> u64 {
        let own = self.marks(mark);
        let gaps = Square::DIRECTIONS.iter().fold(0, |gaps, &step| {
            let (ahead, behind) = (own >> step, own << step);
            let (two_ahead, two_behind) = (ahead & ahead >> step, behind & behind << step);
            gaps | if self.rules.line_length() == 3 {
                two_ahead | two_behind | ahead & behind
            } else {
                two_ahead & (own >> (3 * step) | behind) | two_behind & (own << (3 * step) | ahead)
            }
        });
        gaps & self.squares & !self.occupied()
    }

    /// The first and last square of every completed line, at its full length.
    pub fn completed_lines(&self) -> Vec<[Square; 2]> {
        let mut lines = Vec::new();
        for own in self.marks {
            for step in Square::DIRECTIONS {
                for first in Square::all_in(self.line_starts(own, step) & !(own << step)) {
                    let run = (first.bit()..64).step_by(step.into());
                    let last = run.take_while(|bit| own >> bit & 1 == 1).last();
                    lines.extend(last.map(|bit| [first, Square::from_bit(bit)]));
                }
            }
        }
        lines
    }

    /// Whether the game goes on although every line holds both marks.
    pub fn is_dead_draw(&self) -> bool {
        self.outcome.is_none()
            && !self.marks.iter().any(|blocking| self.has_line(self.squares & !blocking))
    }

    /// Ends the game if `mover` has just made a line of `mark`, or filled the board.
    #[inline(always)]
    fn judge(&mut self, mover: Player, mark: Mark) {
        if self.has_line(self.marks(mark)) {
            let winner = if self.rules.misere { mover.opponent() } else { mover };
            self.outcome = Some(Outcome::Win(winner));
        } else if self.occupied() == self.squares {
            self.outcome = Some(Outcome::Draw);
        }
    }

    #[inline]
    fn line_starts(&self, squares: u64, step: u8) -> u64 {
        let pairs = squares & squares >> step;
        pairs & pairs >> (step * (self.rules.line_length() - 2))
    }
}

impl Game for Grid {
    #[inline]
    fn to_move(&self) -> Player {
        self.to_move
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    #[inline]
    fn legal_moves(&self) -> MoveSet {
        let squares = if self.outcome.is_some() { 0 } else { u128::from(self.reachable()) };
        MoveSet(if self.rules.wild { squares | squares << Move::WILD_O } else { squares })
    }

    #[inline]
    fn play_unchecked(&mut self, legal: Move) {
        let (mover, mark) = (self.to_move, self.mark_of(legal));
        self.marks[mark.index()] |= 1 << (legal.index() % usize::from(Move::WILD_O));
        self.to_move = mover.opponent();
        self.judge(mover, mark);
    }

    fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        let square = candidate.square();
        let chooses_mark = candidate.chosen_mark() == Mark::O;
        if self.legal_moves().contains(candidate) {
            Ok(())
        } else if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if self.squares >> square.bit() & 1 == 0 || chooses_mark && !self.rules.wild {
            Err(IllegalMove::OffBoard)
        } else if self.rules.gravity && self.landing_square(square.column).is_none() {
            Err(IllegalMove::ColumnFull { column: square.column + 1 })
        } else if self.mark_at(square).is_some() {
            Err(IllegalMove::Taken)
        } else {
            Err(IllegalMove::Unsupported)
        }
    }
}
