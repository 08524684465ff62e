use std::time::Duration;

use crate::action::Action;
use crate::device::Device;
use crate::environment::{Environment, Stopwatch};
use crate::error::{ActionError, LibraryError};
use crate::front::{Activity, Front};
use crate::game::{GameId, Session};
use crate::job::{Answer, Task, Timing};
use crate::ladder::{self, Ladder, LadderResult};
use crate::library::Library;
use crate::live::LiveGame;
use crate::query::{Query, Reply};
use crate::saves::Storage;
use crate::schedule::{Effect, Schedule};
use crate::view::View;
use crate::{catalogue, coaching, friend, lessons, puzzles, study};

/// Routes each action, query and answer to the area that it is for.
pub struct App {
    pub(crate) device: Device,
    pub(crate) live: LiveGame,
    pub(crate) front: Front,
    pub(crate) library: Library,
    schedule: Schedule,
    sequence: u64,
}

impl App {
    /// Opens on the game that was left, or on a new one.
    pub fn open(storage: Box<dyn Storage>, environment: Environment) -> Self {
        Self::open_with(storage, environment, Stopwatch::default())
    }

    /// Like [`open`](Self::open), with the game clocks on a given stopwatch.
    pub fn open_with(
        storage: Box<dyn Storage>,
        environment: Environment,
        stopwatch: Stopwatch,
    ) -> Self {
        let mut device = Device::open(storage, environment, stopwatch);
        Self {
            live: LiveGame::open(&mut device),
            device,
            front: Front::default(),
            library: Library::default(),
            schedule: Schedule::default(),
            sequence: 0,
        }
    }

    /// Carries out an action and saves what it changed.
    pub fn act(&mut self, action: Action) -> Result<(), ActionError> {
        self.step(|app| app.route_action(action))
    }

    /// Takes a job's answer, unless the job is no longer wanted. Says whether it was taken.
    pub fn answer(&mut self, ticket: u64, answer: Answer) -> bool {
        self.step(|app| {
            let is_taken = app.schedule.accept(ticket, &answer, app.wanted_task());
            if is_taken {
                app.route_answer(answer);
            }
            is_taken
        })
    }

    pub fn query(&mut self, query: Query) -> Result<Reply, ActionError> {
        let Self { device, live, front, library, .. } = self;
        if matches!(query, Query::Catalogue | Query::Ladder) {
            ladder::count_earlier_games(device);
            device.saves.flush();
        }
        Ok(match query {
            Query::Ladder => {
                let variant = live.session().saved().variant;
                Reply::Ladder(Ladder::new(&device.players.data().stars, variant))
            }
            Query::Catalogue => Reply::Catalogue(catalogue::Catalogue::new(device.players.data())),
            Query::Puzzles { today } => Reply::Puzzles(puzzles::overview(device, today).into()),
            Query::ShowMe => Reply::ShowMe(front.show_me(live)),
            Query::Habit => Reply::Habit(coaching::habit(device)),
            Query::Library(query) => Reply::Library(library.query(query, live, device)?),
            Query::Study(query) => Reply::Study(study::query(query, &mut device.saves)),
            Query::Lessons(query) => Reply::Lessons(lessons::query(query)?),
        })
    }

    pub fn view(&mut self) -> View {
        self.sequence += 1;
        let Self { device, live, front, .. } = &*self;
        View {
            sequence: self.sequence,
            game: live.view(device),
            friend: friend::view(live, device),
            ladder: LadderResult::of(live.session(), device),
            players: device.players.view(),
            front: front.view(live),
            coach: front.coaching.view(live),
            study: front.study().map(study::Study::view),
            puzzle: front.puzzle().map(|puzzle| puzzle.view(&device.players.data().puzzles)),
            library: self.library.view(live, device),
            lessons: lessons::view(device),
            preferences: device.preferences.clone(),
            notices: device.saves.notices().to_vec(),
            unsaved: device.saves.has_unsaved(),
            search_failed: self.schedule.has_failed(self.wanted_task()),
        }
    }

    /// What has to start or stop since the last call.
    pub fn effects(&mut self) -> Vec<Effect> {
        let expects_search = self.front.is_visible() && self.live.session().result().is_none();
        self.schedule.follow(self.wanted_task(), expects_search, &mut self.device.random)
    }

    /// How soon [`tick`](Self::tick) is due, while a game clock runs.
    pub fn next_tick(&self) -> Option<Duration> {
        self.live.next_tick(&self.device)
    }

    /// Saves the running clock's count, and ends the game if its time is up.
    pub fn tick(&mut self) {
        self.step(|_| ());
    }

    /// Frames every change: the clock is counted up to it, follows from it, and all is saved.
    pub(crate) fn step<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        self.live.count_time(&mut self.device);
        let result = change(self);
        let is_held = self.schedule.has_failed(self.wanted_task());
        self.live.run_clock(&mut self.device, self.front.shows_game() && !is_held);
        self.device.saves.flush();
        result
    }

    /// A saved game, or the puzzle or position in front, by the id that the view gave it.
    pub(crate) fn game(&mut self, id: GameId) -> Result<Session, LibraryError> {
        self.front.unsaved_game(id).map_or_else(|| self.live.find(&mut self.device, id), Ok)
    }

    pub(crate) fn timing(&self, task: &Task) -> Timing {
        Timing::of(task, self.device.preferences.pace, self.live.time_for_move())
    }

    fn route_action(&mut self, action: Action) -> Result<(), ActionError> {
        let Self { device, live, front, library, .. } = self;
        match action {
            Action::Game(action) => live.act(device, action)?,
            Action::Friend(action) => friend::act(action, library, live, device)?,
            Action::Players(action) => live.change_players(device, action)?,
            Action::Coach(action) => front.coaching.act(action, live, device)?,
            Action::Review(action) => front.with_study(|it| study::review::act(action, it))?,
            Action::Study(action) => front.with_study(|it| study::act(action, it, live, device))?,
            Action::Puzzles(action) => front.with_puzzle(|it| puzzles::act(action, it, device))?,
            Action::Library(action) => library.act(action, live, device)?,
            Action::Lessons(action) => lessons::act(action, live, device)?,
            Action::Preferences(preferences) => device.set_preferences(preferences.checked()?),
            Action::Show(activity) => front.show(activity),
            Action::Visible(is_visible) => front.set_visible(is_visible),
            Action::RetrySearch(()) => self.schedule.retry(),
            Action::DismissNotice(index) => ActionError::unless(device.saves.dismiss(index))?,
        }
        Ok(())
    }

    fn route_answer(&mut self, answer: Answer) {
        let Self { device, live, front, .. } = self;
        match (answer, front.activity()) {
            (Answer::Waited | Answer::Failed, _) => {}
            (Answer::Move(chosen), _) => live.play(device, chosen),
            (answer, Activity::Playing) => front.coaching.take(answer, live, device),
            (answer, Activity::Studying) => {
                front.with_study(|it| study::take(answer, it, live, device));
            }
            (answer, Activity::Puzzle) => front.with_puzzle(|it| puzzles::take(answer, it, device)),
            (_, Activity::Lesson | Activity::Elsewhere) => {}
        }
    }

    fn wanted_task(&self) -> Option<Task> {
        if !self.front.is_visible() {
            return None;
        }
        let waits = || self.device.saves.has_unsaved().then_some(Task::WaitToSave);
        self.front.task(&self.live, &self.device).or_else(waits)
    }
}
