use std::time::{SystemTime, UNIX_EPOCH};

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::coaching::Advice;
use crate::game::{Session, Setup};
use crate::lessons::Lessons;
use crate::library::Library;
use crate::preferences::Preferences;
use crate::profile::Profile;
use crate::puzzles::Puzzles;
use crate::saves::Saves;
use crate::schedule::Schedule;
use crate::study::Study;
use crate::{Action, ActionError, Answer, Storage};

/// What the app takes from the world, so that a test can fix it.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    /// Milliseconds since 1970.
    pub clock: fn() -> u64,
    pub seed: u64,
    /// How many threads a search may use.
    pub threads: usize,
    /// How many bytes a search may use.
    pub memory: usize,
}

impl Surroundings {
    /// The real clock, a random seed, and as much of the machine as a game should take.
    pub fn of_this_device() -> Self {
        // A phone's small cores add heat rather than strength, and large apps are killed first.
        let on_phone = cfg!(any(target_os = "android", target_os = "ios"));
        let (most_threads, megabytes) = if on_phone { (2, 48) } else { (4, 128) };
        Self {
            clock: || {
                SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |age| age.as_millis() as u64)
            },
            seed: rand::random(),
            threads: std::thread::available_parallelism().map_or(1, usize::from).min(most_threads),
            memory: megabytes * 1_000_000,
        }
    }
}

pub struct App {
    pub(crate) surroundings: Surroundings,
    pub(crate) random: SmallRng,
    pub(crate) saves: Saves,
    pub(crate) preferences: Preferences,
    pub(crate) profile: Profile,
    /// The game on the board.
    pub(crate) session: Session,
    /// Grows whenever that game changes.
    pub(crate) revision: u64,
    /// Holds a game between two computers.
    pub(crate) paused: bool,
    pub(crate) advice: Option<Advice>,
    pub(crate) study: Option<Study>,
    pub(crate) puzzles: Puzzles,
    pub(crate) library: Library,
    pub(crate) lessons: Lessons,
    pub(crate) visible: bool,
    pub(crate) schedule: Schedule,
    pub(crate) sequence: u64,
}

impl App {
    /// Opens on the game that was left, or on a new one.
    pub fn open(storage: Box<dyn Storage>, surroundings: Surroundings) -> Self {
        let mut saves = Saves::new(storage);
        let mut random = SmallRng::seed_from_u64(surroundings.seed);
        let preferences = saves.load(Preferences::DOCUMENT).unwrap_or_default();
        let mut profile: Profile = saves.load(Profile::DOCUMENT).unwrap_or_default();
        let left = profile.current.and_then(|id| Session::load(&mut saves, id));
        let session = left.unwrap_or_else(|| {
            let setup = Setup::default();
            let id = random.next_u64().into();
            profile.current = None;
            Session::new(id, setup.variant, setup.seats(true), (surroundings.clock)())
        });
        Self {
            paused: session.has_undone_moves(),
            advice: None,
            study: None,
            puzzles: Puzzles::load(&mut saves),
            library: Library::default(),
            lessons: Lessons::load(&mut saves),
            revision: 0,
            visible: true,
            schedule: Schedule::default(),
            sequence: 0,
            surroundings,
            random,
            saves,
            preferences,
            profile,
            session,
        }
    }

    /// Carries out an action and saves what it changed.
    pub fn act(&mut self, action: Action) -> Result<(), ActionError> {
        match action {
            Action::Game(action) => self.act_on_game(action)?,
            Action::Coach(action) => self.act_on_coach(action)?,
            Action::Study(action) => self.act_on_study(action)?,
            Action::Puzzles(action) => self.act_on_puzzles(action)?,
            Action::Library(action) => self.act_on_library(action)?,
            Action::Lessons(action) => self.act_on_lessons(action)?,
            Action::Preferences(preferences) => self.set_preferences(preferences)?,
            Action::Visible(visible) => self.visible = visible,
            Action::DismissNotice(index) => ActionError::unless(self.saves.dismiss(index))?,
        }
        self.saves.flush();
        Ok(())
    }

    /// Takes a job's answer, unless the job is no longer wanted. Says whether it was taken.
    pub fn answer(&mut self, ticket: u64, answer: Answer) -> bool {
        if !self.accepts(ticket, &answer) {
            return false;
        }
        match answer {
            Answer::Move(chosen) => self.play_move(chosen),
            Answer::Hint(hint) => self.take_hint(hint),
            Answer::Judgement(judgement) => self.take_judgement(judgement),
            Answer::Evaluation { evaluation, is_last } => {
                if let Some(study) = &mut self.study {
                    study.take_evaluation(evaluation, is_last);
                }
            }
            Answer::ReviewProgress(progress) => {
                if let Some(study) = &mut self.study {
                    study.take_progress(progress);
                }
            }
            Answer::Review(review, puzzles) => {
                self.take_review(review);
                self.add_own_puzzles(puzzles);
            }
            Answer::Tried(attempt, reply) => self.take_puzzle_reply(*attempt, reply),
            Answer::Waited => {}
        }
        self.saves.flush();
        true
    }

    /// Reads the player's progress again, after an import has stored some.
    pub(crate) fn reload_progress(&mut self) {
        self.lessons = Lessons::load(&mut self.saves);
        self.puzzles = Puzzles::load(&mut self.saves);
    }

    /// An interface that has just loaded shows the board, whatever the last one had open.
    pub(crate) fn return_to_board(&mut self) {
        self.visible = true;
        self.study = None;
        self.puzzles.close();
    }

    pub(crate) fn now(&self) -> u64 {
        (self.surroundings.clock)()
    }
}
