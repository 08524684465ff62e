//! Words are skipped only where no move can be lost with them.

use ninefold_rules::{Game, Position};

use super::Walk;
use crate::MoveProblem;
use crate::replay::Fault;
use crate::text::{Kind, Role, Token};

/// Beyond this many, the text is refused without weighing more.
const MOST_DOUBTS: usize = 16;

/// Something in the prose that may have been meant as a move.
pub struct Doubt {
    pub fault: Fault,
    /// Where it would lead, until the next move shows whether the game could go on from there.
    leads_to: Option<Position>,
}

impl Walk<'_> {
    /// Drops the doubts after which the next move could not have been played.
    pub(super) fn settle_doubts(&mut self, notation: &str) {
        let mut doubts = std::mem::take(&mut self.doubts);
        doubts.retain_mut(|doubt| {
            doubt.leads_to.take().is_none_or(|supposed| self.parse(&supposed, notation).is_ok())
        });
        self.doubts = doubts;
    }

    /// Notes a doubt if skipping `line` might skip a move. `around` adds a token on either side.
    pub(super) fn weigh_prose(&mut self, line: &[Token], around: &[Token], moves_follow: bool) {
        if self.is_over() {
            return;
        }
        if let Some(last) = self.doubts.get_mut(MOST_DOUBTS) {
            last.leads_to = None;
            return;
        }
        let has_begun = self.played() > 0;
        let is_between = has_begun && moves_follow;
        let touches_moves = around.windows(2).any(|pair| {
            (pair[0].role == Role::Moves) != (pair[1].role == Role::Moves)
                && pair[0].span.breaks_before(pair[1].span, self.text) <= 1
        });
        let is_near = is_between || touches_moves;
        let is_alone = matches!(line, [only] if only.role == Role::Prose);

        // `hi` is a word, but `ee`, `ea` and `aa`, each on a line, are moves in some notation.
        if is_alone && line[0].is_coordinate(self.text) {
            self.coordinates.insert(line[0].folded(self.text));
            if self.coordinates.len() > 2 {
                return self.doubt(&line[0], None);
            }
        }
        // Such as columns that count from 0.
        let is_foreign = |token: &&Token| {
            token.is_other_number(self.text)
                && (is_between
                    || self.columns && token.digits(self.text).iter().all(|&digit| digit <= b'7'))
                && if token.is_year(self.text) { is_alone && is_near } else { is_alone || is_near }
        };
        if let Some(token) = line.iter().find(is_foreign) {
            return self.doubt(token, None);
        }

        let is_digits =
            |index: usize| line.get(index).is_some_and(|token| token.kind == Kind::Digits);
        let is_run = |token: &Token| self.columns && token.digits(self.text).len() >= 3;
        let suspects: Vec<_> = (0..line.len())
            .filter(|&index| match line[index].kind {
                Kind::Move(_) => true,
                Kind::Digits if is_digits(index + 1) || is_near && is_run(&line[index]) => true,
                Kind::Digits | Kind::Number(_) | Kind::Letter(_) => {
                    has_begun && (is_near || index == 0)
                }
                _ => has_begun && is_near && line[index].letter(self.text).is_some(),
            })
            .collect();
        let played_from = |position: Position, index: usize| {
            let moves = self.notation(&line[index], is_run(&line[index]));
            Some(position.after(self.parse(&position, moves.first()?).ok()?))
        };
        // A game may go on from one remark to the next.
        let goes_on: Vec<_> = (self.doubts.iter())
            .map(|doubt| {
                doubt.leads_to.is_some_and(|from| {
                    suspects.iter().any(|&index| played_from(from, index).is_some())
                })
            })
            .collect();
        let found = suspects.iter().find_map(|&index| {
            let is_series = line.get(index + 1).is_some_and(|next| next.kind.is_move_like());
            let is_single = !is_series && !is_run(&line[index]) && suspects.len() == 1;
            let leads_to = played_from(self.replay.position(), index);
            (leads_to.is_some() || is_series && matches!(line[index].kind, Kind::Move(_)))
                .then_some((index, leads_to.filter(|_| is_single)))
        });
        for (doubt, _) in self.doubts.iter_mut().zip(goes_on).filter(|(_, goes_on)| *goes_on) {
            doubt.leads_to = None;
        }
        if let Some((index, leads_to)) = found {
            self.doubt(&line[index], leads_to);
        }
    }

    fn doubt(&mut self, token: &Token, leads_to: Option<Position>) {
        let fault = self.replay.fault(token.span, MoveProblem::MoveOrText);
        self.doubts.push(Doubt { fault, leads_to });
    }
}
