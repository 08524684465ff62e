use ninefold_engine::survey::Survey;
use ninefold_rules::{Game, Move, Player};

use crate::{Judgement, Lesson, Verdict, Worth};

/// A judged game. A `ply` is an index into its moves, and so the number of moves before that one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Review {
    /// The first player's prospects at the start and after each move.
    pub chances: Vec<Worth>,
    /// One for each move.
    pub verdicts: Vec<Verdict>,
    /// One for each inaccuracy or worse, in the order of the game.
    pub lessons: Vec<ReviewedLesson>,
    /// Percentages by `Player::index`; `None` for a player who never had a choice.
    pub accuracy: [Option<u8>; 2],
    /// The ply of the lesson that mattered most.
    pub turning_point: Option<u8>,
    pub missed_wins: Vec<MissedWin>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct ReviewedLesson {
    pub ply: u8,
    pub lesson: Lesson,
}

/// A move that let a proven win go, in a position that could make a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct MissedWin {
    pub ply: u8,
    pub player: Player,
    /// The N of the "win in N" that was there.
    pub moves: Option<u8>,
}

impl Review {
    pub fn lesson_at(&self, ply: usize) -> Option<&Lesson> {
        self.lessons.iter().find(|entry| usize::from(entry.ply) == ply).map(|entry| &entry.lesson)
    }

    /// `surveys` are of the position before each move, and of the last.
    pub(crate) fn new(mut surveys: Vec<Survey>, moves: &[Move]) -> Self {
        // Backwards, so that what is proven late in the game reaches the moves that led there.
        let mut judgements: Vec<_> = (0..moves.len())
            .rev()
            .map(|ply| {
                let after = surveys[ply + 1].outlook();
                Judgement::new(&mut surveys[ply], moves[ply], after)
            })
            .collect();
        judgements.reverse();

        let mover = |ply: usize| surveys[ply].position.to_move();
        let for_first = |survey: &Survey| match survey.position.to_move() {
            Player::First => Worth::from(survey.outlook()),
            Player::Second => Worth::from(survey.outlook()).opposite(),
        };
        let chances: Vec<_> = surveys.iter().map(for_first).collect();
        let accuracy = Player::BOTH.map(|player| {
            let choices = (0..moves.len())
                .filter(|&ply| mover(ply) == player && surveys[ply].moves.len() > 1);
            accuracy(&choices.map(|ply| judgements[ply].cost).collect::<Vec<_>>())
        });

        let lessons = || {
            let plies = judgements.iter().enumerate();
            plies.filter_map(|(ply, judgement)| Some((ply, judgement.lesson.as_ref()?)))
        };
        let trailing = match chances[moves.len()].score() {
            ..0.4 => Some(Player::First),
            0.6.. => Some(Player::Second),
            _ => None,
        };
        // The costliest move of the side that came off worse, and of equals the last.
        let weight =
            |&ply: &usize| (Some(mover(ply)) == trailing, (judgements[ply].cost * 100.0) as u8);
        let missed_win = |(ply, lesson): (usize, &Lesson)| match lesson.better.worth {
            Worth::Win { moves } => Some(MissedWin { ply: ply as u8, player: mover(ply), moves }),
            _ => None,
        };
        Self {
            verdicts: judgements.iter().map(|judgement| judgement.verdict).collect(),
            lessons: lessons()
                .map(|(ply, lesson)| ReviewedLesson { ply: ply as u8, lesson: lesson.clone() })
                .collect(),
            turning_point: lessons().map(|(ply, _)| ply).max_by_key(weight).map(|ply| ply as u8),
            missed_wins: lessons().filter_map(missed_win).collect(),
            chances,
            accuracy,
        }
    }
}

/// A move scores 100 if it costs nothing, 66 if it costs a tenth of a point, and 6 for a half.
fn accuracy(costs: &[f32]) -> Option<u8> {
    let total: f32 = costs.iter().map(|cost| (1.0 - cost).powi(4)).sum();
    (!costs.is_empty()).then(|| (100.0 * total / costs.len() as f32).round() as u8)
}
