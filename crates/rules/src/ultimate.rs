use std::cmp::Ordering;

use crate::three_by_three::{FULL, has_line, lines_in, members};
use crate::{Game, HouseRules, IllegalMove, Move, MoveSet, Outcome, Player};

const ALL_CELLS: u128 = (1 << 81) - 1;

/// What has become of a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardState {
    Undecided,
    Won(Player),
    /// Full, without a line.
    Drawn,
}

/// A position of Ultimate Tic-Tac-Toe. Boards and cells count from 0, in reading order, and sets
/// of either are [`three_by_three`](crate::three_by_three) bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    /// The empty cells of the boards that are not closed, a bit per [`Move`].
    available: u128,
    cells: [[u16; 9]; 2],
    won: [u16; 2],
    drawn: u16,
    target: Option<u8>,
    to_move: Player,
    outcome: Option<Outcome>,
    rules: HouseRules,
}

impl Ultimate {
    pub const fn new(rules: HouseRules) -> Self {
        Self {
            available: ALL_CELLS,
            cells: [[0; 9]; 2],
            won: [0; 2],
            drawn: 0,
            target: None,
            to_move: Player::First,
            outcome: None,
            rules,
        }
    }

    /// Derives the rest from marks and owners that agree. A closed `target` is a free move.
    pub(crate) fn assemble(
        rules: HouseRules,
        cells: [[u16; 9]; 2],
        won: [u16; 2],
        to_move: Player,
        target: Option<u8>,
    ) -> Self {
        let mut position = Self { available: 0, cells, won, to_move, ..Self::new(rules) };
        for board in 0..9 {
            let empty = position.empty_cells(board);
            let is_won = (won[0] | won[1]) >> board & 1 == 1;
            if empty == 0 && !is_won {
                position.drawn |= 1 << board;
            }
            if rules.open || !is_won {
                position.available |= u128::from(empty) << (9 * board);
            }
        }
        position.target = target.filter(|&board| position.is_open(board));
        position.judge(to_move.opponent());
        position
    }

    #[inline]
    pub const fn rules(&self) -> HouseRules {
        self.rules
    }

    /// The board to play in: `None` for a free move, and once the game is over.
    #[inline]
    pub const fn target(&self) -> Option<u8> {
        self.target
    }

    /// The cells that `player` holds in `board`.
    #[inline]
    pub const fn cells(&self, player: Player, board: u8) -> u16 {
        self.cells[player.index()][board as usize]
    }

    #[inline]
    pub const fn empty_cells(&self, board: u8) -> u16 {
        FULL & !(self.cells(Player::First, board) | self.cells(Player::Second, board))
    }

    /// Every move that a free move would allow.
    #[inline]
    pub const fn available(&self) -> MoveSet {
        MoveSet(self.available)
    }

    #[inline]
    pub const fn won_boards(&self, player: Player) -> u16 {
        self.won[player.index()]
    }

    #[inline]
    pub const fn drawn_boards(&self) -> u16 {
        self.drawn
    }

    /// The boards that count towards a big line for `player`.
    #[inline]
    pub const fn counted_boards(&self, player: Player) -> u16 {
        self.won[player.index()] | if self.rules.shared { self.drawn } else { 0 }
    }

    /// The boards that are won or full.
    #[inline]
    pub const fn decided_boards(&self) -> u16 {
        self.won[0] | self.won[1] | self.drawn
    }

    /// Whether a player sent to `board` has to play there.
    #[inline]
    pub const fn is_open(&self, board: u8) -> bool {
        self.available & Self::board_moves(board) != 0
    }

    pub fn owner_of_cell(&self, board: u8, cell: u8) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.cells(player, board) >> cell & 1 == 1)
    }

    pub fn board_state(&self, board: u8) -> BoardState {
        match Player::BOTH.into_iter().find(|&player| self.won_boards(player) >> board & 1 == 1) {
            Some(owner) => BoardState::Won(owner),
            None if self.drawn >> board & 1 == 1 => BoardState::Drawn,
            None => BoardState::Undecided,
        }
    }

    /// The lines of boards that won the game: none for a win on the count of boards.
    pub fn winning_lines(&self) -> impl Iterator<Item = u16> + use<> {
        let winner = self.outcome.and_then(Outcome::winner);
        lines_in(winner.map_or(0, |winner| self.counted_boards(winner)))
    }

    /// Whether some big line is still open to `player`, were the opponent to allow it.
    pub fn can_make_line(&self, player: Player) -> bool {
        let within_reach = members(FULL & !self.decided_boards())
            .filter(|&board| self.rules.shared || has_line(!self.cells(player.opponent(), board)))
            .fold(self.counted_boards(player), |boards, board| boards | 1 << board);
        has_line(within_reach)
    }

    /// Whether the game goes on although it can only end in a draw.
    pub fn is_dead_draw(&self) -> bool {
        self.outcome.is_none()
            && !self.rules.most
            && !Player::BOTH.into_iter().any(|player| self.can_make_line(player))
    }

    #[inline]
    const fn board_moves(board: u8) -> u128 {
        (FULL as u128) << (9 * board)
    }

    /// Ends the game if the boards decide it. The mover's line comes first, since under `+shared`
    /// one move can complete a line for each player.
    fn judge(&mut self, mover: Player) {
        let with_line = [mover, mover.opponent()]
            .into_iter()
            .find(|&player| has_line(self.counted_boards(player)));
        self.outcome = match with_line {
            Some(winner) => Some(Outcome::Win(winner)),
            None if self.decided_boards() == FULL => Some(self.outcome_without_line()),
            None => return,
        };
        self.target = None;
    }

    fn outcome_without_line(&self) -> Outcome {
        match self.won[0].count_ones().cmp(&self.won[1].count_ones()) {
            Ordering::Greater if self.rules.most => Outcome::Win(Player::First),
            Ordering::Less if self.rules.most => Outcome::Win(Player::Second),
            _ => Outcome::Draw,
        }
    }
}

impl Game for Ultimate {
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
        MoveSet(match (self.outcome, self.target) {
            (Some(_), _) => 0,
            (None, Some(board)) => self.available & Self::board_moves(board),
            (None, None) => self.available,
        })
    }

    #[inline(always)]
    fn play_unchecked(&mut self, legal: Move) {
        let (mover, board, cell) = (self.to_move, legal.board(), legal.cell());
        self.cells[mover.index()][usize::from(board)] |= 1 << cell;
        self.available &= !(1 << legal.index());
        self.to_move = mover.opponent();

        let decided_before = self.decided_boards();
        if decided_before >> board & 1 == 0 {
            if has_line(self.cells(mover, board)) {
                self.won[mover.index()] |= 1 << board;
                if !self.rules.open {
                    self.available &= !Self::board_moves(board);
                }
            } else if self.empty_cells(board) == 0 {
                self.drawn |= 1 << board;
            }
        }
        self.target = self.is_open(cell).then_some(cell);
        if self.decided_boards() != decided_before {
            self.judge(mover);
        }
    }

    fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        let board = candidate.board();
        if self.legal_moves().contains(candidate) {
            Ok(())
        } else if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if board >= 9 {
            Err(IllegalMove::OffBoard)
        } else if let Some(required) = self.target.filter(|&required| required != board) {
            Err(IllegalMove::WrongBoard { mark: self.to_move.mark(), required: required + 1 })
        } else if self.owner_of_cell(board, candidate.cell()).is_some() {
            Err(IllegalMove::Taken)
        } else {
            Err(IllegalMove::BoardClosed { board: board + 1 })
        }
    }
}
