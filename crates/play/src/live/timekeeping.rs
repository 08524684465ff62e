//! Runs the game's clock on the stopwatch.

use std::time::Duration;

use super::LiveGame;
use crate::device::Device;
use crate::game::{ClockView, Ending, Session};

/// A running clock is saved this often, in milliseconds, so that a kill loses under a second.
const SAVING_INTERVAL: u64 = 900;

/// The clocks wait for the first move.
pub(super) fn has_started(game: &Session) -> bool {
    game.saved.clock.is_some() && game.moves().len() > 0 && game.result().is_none()
}

pub(super) fn time_for_move(game: &Session) -> Option<Duration> {
    Some(game.saved.clock?.time_for_move(game.to_move()?))
}

impl LiveGame {
    pub fn time_for_move(&self) -> Option<Duration> {
        self.time_for_move
    }

    /// Takes the time since the last count from the side to move.
    pub fn count_time(&mut self, device: &mut Device) {
        let (Some(since), Some(side)) = (self.counted_until, self.session.to_move()) else {
            return;
        };
        let now = device.stopwatch.milliseconds();
        self.counted_until = Some(now);
        self.commit(device, |game| {
            let clock = game.saved.clock.as_mut();
            if clock.is_some_and(|clock| clock.spend(side, now.saturating_sub(since)) == 0) {
                game.saved.ending = Some(Ending::OutOfTime { by: side });
            }
        });
    }

    /// Starts or stops the clock. A game that nobody can see is paused, and stays so until asked.
    pub fn run_clock(&mut self, device: &mut Device, is_in_view: bool) {
        let has_started = has_started(&self.session);
        if has_started && !is_in_view {
            self.commit(device, |game| game.saved.paused = true);
        }
        let runs = has_started && !self.session.is_paused() && !self.is_held_by_coach();
        let since = || self.counted_until.unwrap_or_else(|| device.stopwatch.milliseconds());
        self.counted_until = runs.then(since);
    }

    pub fn next_tick(&self, device: &Device) -> Option<Duration> {
        let left = self.session.saved.clock?.left[self.session.to_move()?.index()];
        let due = left.min(SAVING_INTERVAL).saturating_sub(self.uncounted(device)?);
        Some(Duration::from_millis(due))
    }

    pub(super) fn clock_view(&self, device: &Device) -> Option<ClockView> {
        let mut clock = self.session.saved.clock?;
        let running = self.session.to_move().zip(self.uncounted(device));
        if let Some((side, uncounted)) = running {
            clock.spend(side, uncounted);
        }
        let running = running.map(|(side, _)| side);
        Some(ClockView { controls: clock.controls, left: clock.left, running })
    }

    fn uncounted(&self, device: &Device) -> Option<u64> {
        Some(device.stopwatch.milliseconds().saturating_sub(self.counted_until?))
    }
}
