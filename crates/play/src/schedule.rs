//! Decides what runs in the background. The state says which task it wants, and the running job is
//! replaced whenever that changes, so no action has to remember to cancel anything.

use rand::Rng;

use crate::{Answer, App, Job, Task};

/// What the app asks of whoever runs it.
#[derive(Debug)]
pub enum Effect {
    /// Stop the running job.
    Cancel,
    Start(Box<Job>),
    /// Free the search's memory.
    Release,
}

#[derive(Default)]
pub(crate) struct Schedule {
    running: Option<Task>,
    ticket: u64,
    holds_memory: bool,
}

impl App {
    /// What has to start or stop since the last call.
    pub fn effects(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        let wanted = self.wanted_task();
        if wanted != self.schedule.running {
            if self.schedule.running.is_some() {
                effects.push(Effect::Cancel);
            }
            self.schedule.running.clone_from(&wanted);
            self.schedule.ticket += 1;
        } else if wanted.is_some() {
            return effects;
        }
        let searches = wanted.as_ref().is_some_and(|task| *task != Task::WaitToSave);
        let will_search = searches || self.visible && self.session.result().is_none();
        if self.schedule.holds_memory && !will_search {
            effects.push(Effect::Release);
        }
        self.schedule.holds_memory = searches || self.schedule.holds_memory && will_search;
        effects.extend(wanted.map(|task| {
            let (ticket, seed) = (self.schedule.ticket, self.random.next_u64());
            Effect::Start(Box::new(Job { ticket, seed, task }))
        }));
        effects
    }

    pub(crate) fn accepts(&mut self, ticket: u64, answer: &Answer) -> bool {
        let is_current = ticket == self.schedule.ticket
            && self.schedule.running.is_some()
            && self.schedule.running == self.wanted_task();
        if is_current && answer.ends_job() {
            self.schedule.running = None;
        }
        is_current
    }

    fn wanted_task(&self) -> Option<Task> {
        if !self.visible {
            return None;
        }
        // The game waits while another board is on the screen.
        let search = match &self.study {
            Some(study) => study.task(),
            None if self.puzzles.is_open() => self.puzzles.task(),
            None if self.advice.is_some() => self.coaching_task(),
            None => self.game_task(),
        };
        search.or_else(|| self.saves.has_unsaved().then_some(Task::WaitToSave))
    }
}
