use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ninefold_engine::ladder::Rung;
use ninefold_engine::{Limits, Opponent};
use ninefold_rules::{Game, Position};

use super::command::whole_number;

/// Kept back from a clock for the reply to reach the referee.
const CLOCK_MARGIN: Duration = Duration::from_millis(20);
/// The most own moves to plan a clock for.
const CLOCK_HORIZON: u32 = 20;
/// A tree search has no one depth. `go depth 0` is this many nodes, and each ply doubles them.
const NODES_AT_NO_DEPTH: u64 = 64;
/// Referees send a large depth to mean "think well", and still expect a move.
const DEEPEST: u32 = 14;

/// The arguments of `go`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Go {
    pub is_infinite: bool,
    nodes: Option<u64>,
    move_time: Option<Duration>,
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_go: Option<u32>,
}

impl Go {
    pub fn parse(words: &[&str]) -> Result<Self> {
        let mut go = Self::default();
        let mut words = words.iter().copied();
        while let Some(field) = words.next() {
            let mut value = || words.next().with_context(|| format!("{field} needs a number"));
            let time = |text| whole_number(field, text).map(Duration::from_millis);
            // A referee with a grace period can report a clock below zero.
            let clock = |text| {
                whole_number(field, text).map(|left: i64| Duration::from_millis(left.max(0) as u64))
            };
            match field {
                "infinite" => go.is_infinite = true,
                "nodes" => go.nodes = least(go.nodes, Some(whole_number(field, value()?)?)),
                "depth" => {
                    let depth = DEEPEST.min(whole_number(field, value()?)?);
                    go.nodes = least(go.nodes, Some(NODES_AT_NO_DEPTH << depth));
                }
                "movetime" => go.move_time = Some(time(value()?)?),
                "p1time" => go.clocks[0] = Some(clock(value()?)?),
                "p2time" => go.clocks[1] = Some(clock(value()?)?),
                "p1inc" => go.increments[0] = time(value()?)?,
                "p2inc" => go.increments[1] = time(value()?)?,
                "movestogo" => go.moves_to_go = Some(whole_number(field, value()?)?),
                _ => bail!("go has no field \"{field}\""),
            }
        }
        let has_limit = go.nodes.is_some() || go.move_time.is_some() || go.clocks != [None; 2];
        ensure!(!(go.is_infinite && has_limit), "go infinite takes no limit");
        Ok(go)
    }

    /// Any limit replaces the opponent's own budget.
    pub fn limits(&self, position: &Position, opponent: &Opponent) -> Limits {
        let time = least(self.move_time, self.share_of_clock(position));
        let given = Limits { nodes: self.nodes, time, threads: opponent.threads };
        if self.is_infinite || given.nodes.is_some() || time.is_some() {
            given
        } else {
            opponent.limits(position.variant())
        }
    }

    /// A rung is defined by its work, so a limit can only cut that short. Expert has no such work.
    pub fn rung_limits(&self, position: &Position, rung: Rung, opponent: &Opponent) -> Limits {
        if rung == Rung::EXPERT {
            return self.limits(position, opponent);
        }
        let own = rung.limits(position.variant(), opponent);
        let time = least(self.move_time, self.share_of_clock(position));
        Limits { nodes: least(own.nodes, self.nodes), time: least(own.time, time), ..own }
    }

    fn share_of_clock(&self, position: &Position) -> Option<Duration> {
        let side = position.to_move().index();
        let left = self.clocks[side]?.saturating_sub(CLOCK_MARGIN);
        let own_moves = (u32::from(position.most_plies_left()) / 2).min(CLOCK_HORIZON);
        let moves = self.moves_to_go.unwrap_or(own_moves).max(1);
        Some((left / moves).saturating_add(self.increments[side] / 4 * 3).min(left / 2))
    }
}

fn least<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
}
