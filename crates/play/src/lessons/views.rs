use ninefold_rules::MoveError;
use serde::Serialize;
use ts_rs::TS;

use super::{LessonId, Miss, Scene, Step, StepId};

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonView {
    pub id: LessonId,
    pub steps: Vec<StepView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct StepView {
    pub id: StepId,
    pub scene: Scene,
    /// One move that meets the goal.
    pub hint: Option<String>,
}

/// What came of a legal move.
#[derive(Clone, Debug, Serialize, TS)]
pub struct TryView {
    /// `None` when the goal is met.
    pub miss: Option<Miss>,
    /// The position after the move, and after each further move that shows why it works or fails.
    pub scenes: Vec<Scene>,
}

impl LessonView {
    pub(super) fn new(id: LessonId) -> Self {
        let describe = |step: &Step| StepView {
            id: step.id,
            scene: step.opening_scene(),
            hint: step.solutions().next().map(|solution| id.variant().move_text(solution)),
        };
        Self { id, steps: id.steps().map(describe).collect() }
    }
}

impl TryView {
    pub(super) fn new(step: StepId, text: &str) -> Result<Self, MoveError> {
        let step = step.step();
        let mut moment = step.start();
        let tried = moment.position.parse_move(text)?;
        let judgement = step.goal.judge(&moment.position, tried);
        let scenes = [tried].into_iter().chain(judgement.sequel).map(|legal| {
            moment = moment.after(legal);
            step.later_scene(moment)
        });
        Ok(Self { miss: judgement.miss, scenes: scenes.collect() })
    }
}
