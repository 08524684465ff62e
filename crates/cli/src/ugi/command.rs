use anyhow::{Context, Result, anyhow, bail, ensure};
use ninefold_engine::ladder::Rung;
use ninefold_engine::{Engine, Method, Strength};
use ninefold_rules::Variant;

use super::go::Go;

#[derive(Debug)]
pub enum Command {
    Ugi,
    IsReady,
    Set(Setting),
    NewGame,
    /// From the empty board where there is no `fen`.
    Position {
        fen: Option<String>,
        moves: Vec<String>,
    },
    Go(Go),
    Query(Query),
    Perft(u32),
    Solve,
    Stop,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Variant(Variant),
    Strength(Strength),
    Rung(Rung),
    Threads(usize),
    Seed(u64),
    Method(Option<Method>),
}

#[derive(Clone, Copy, Debug)]
pub enum Query {
    Result,
    GameOver,
    FirstPlayersTurn,
}

impl Command {
    /// `None` for a blank line.
    pub fn parse(line: &str) -> Result<Option<Self>> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let Some((&name, rest)) = words.split_first() else { return Ok(None) };
        let alone = |command| {
            ensure!(rest.is_empty(), "{name} takes no arguments");
            Ok(command)
        };
        Ok(Some(match (name, rest) {
            ("ugi", _) => alone(Self::Ugi)?,
            ("isready", _) => alone(Self::IsReady)?,
            ("uginewgame", _) => alone(Self::NewGame)?,
            ("solve", _) => alone(Self::Solve)?,
            ("stop", _) => alone(Self::Stop)?,
            ("quit", _) => alone(Self::Quit)?,
            ("setoption", _) => Self::Set(Setting::parse(rest)?),
            ("position", _) => Self::position(rest)?,
            ("go", _) => Self::Go(Go::parse(rest)?),
            ("query", ["result"]) => Self::Query(Query::Result),
            ("query", ["gameover"]) => Self::Query(Query::GameOver),
            ("query", ["p1turn"]) => Self::Query(Query::FirstPlayersTurn),
            ("query", _) => bail!("the queries are result, gameover and p1turn"),
            ("perft", [depth]) => Self::Perft(whole_number("the depth", depth)?),
            ("perft", _) => bail!("perft takes one depth"),
            _ => bail!("unknown command \"{name}\""),
        }))
    }

    /// Whether it runs beside the reading of commands, so that it can be stopped.
    pub const fn takes_time(&self) -> bool {
        matches!(self, Self::Go(_) | Self::Solve | Self::Perft(_))
    }

    pub const fn is_endless(&self) -> bool {
        matches!(self, Self::Go(go) if go.is_infinite)
    }

    fn position(words: &[&str]) -> Result<Self> {
        let (start, moves) = match words.iter().position(|&word| word == "moves") {
            Some(place) => (&words[..place], &words[place + 1..]),
            None => (words, &[][..]),
        };
        let fen = match start {
            ["startpos"] => None,
            ["fen", fields @ ..] => Some(fields.join(" ")),
            _ => bail!("position takes \"startpos\" or \"fen POSITION\", and then \"moves …\""),
        };
        Ok(Self::Position { fen, moves: moves.iter().map(|&text| text.into()).collect() })
    }
}

impl Setting {
    /// The `option` lines of the handshake.
    pub fn declarations() -> [String; 7] {
        let levels = Strength::LEVELS.map(|(name, _)| format!("var {name}")).join(" ");
        [
            "Variant type string default ultimate".into(),
            format!("Level type combo default hard {levels}"),
            format!("Strength type spin default {} min 0 max 100", Strength::HARD.get()),
            format!("Threads type spin default 1 min 1 max {}", Engine::MOST_THREADS),
            "Seed type string default <empty>".into(),
            "Method type combo default auto var auto var net var playouts".into(),
            format!("Rung type spin default {} min 1 max {}", Rung::HARD, Rung::COUNT),
        ]
        .map(|option| format!("option name {option}"))
    }

    fn parse(words: &[&str]) -> Result<Self> {
        let ["name", name, "value", value @ ..] = words else {
            bail!("setoption takes \"name NAME value VALUE\"");
        };
        let value = value.join(" ").to_lowercase();
        Ok(match name.to_lowercase().as_str() {
            "variant" => Self::Variant(value.parse()?),
            "level" => Self::Strength(Strength::named(&value).with_context(|| {
                format!("unknown level \"{value}\": the levels are easy, medium, hard and expert")
            })?),
            "strength" => Self::Strength(
                (value.parse().ok().and_then(Strength::new))
                    .with_context(|| format!("Strength must be from 0 to 100, not \"{value}\""))?,
            ),
            "rung" => Self::Rung(
                (value.parse().ok().and_then(Rung::new))
                    .with_context(|| format!("Rung must be from 1 to 12, not \"{value}\""))?,
            ),
            "threads" => {
                let (threads, most) = (whole_number("Threads", &value)?, Engine::MOST_THREADS);
                ensure!((1..=most).contains(&threads), "Threads must be from 1 to {most}");
                Self::Threads(threads)
            }
            "seed" if value == "<empty>" => Self::Seed(rand::random()),
            "seed" => Self::Seed(whole_number("Seed", &value)?),
            "method" => Self::Method(match value.as_str() {
                "auto" => None,
                "net" => Some(Method::Net),
                "playouts" => Some(Method::Playouts),
                _ => bail!("unknown method \"{value}\": the methods are auto, net and playouts"),
            }),
            _ => bail!("unknown option \"{name}\""),
        })
    }
}

pub fn whole_number<T: std::str::FromStr>(what: &str, text: &str) -> Result<T> {
    text.parse().map_err(|_| {
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            anyhow!("{what} is too large: {text}")
        } else {
            anyhow!("{what} must be a whole number, not \"{text}\"")
        }
    })
}
