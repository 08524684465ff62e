use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail, ensure};
use ninefold_engine::{Engine, Opponent, Strength};
use ninefold_rules::{Move, Position};

#[derive(clap::Args)]
pub struct Solved {
    /// Tab-separated lines: variant, moves played, value, every move that keeps the value
    file: PathBuf,
    #[arg(long, default_value = "hard", value_parser = super::strength)]
    level: Strength,
}

impl Solved {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let name = self.file.display();
        let text = fs::read_to_string(&self.file).with_context(|| format!("cannot read {name}"))?;
        let lines =
            (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let (mut kept, mut total) = (0, 0);
        for (number, line) in lines {
            let (position, keeping) =
                parse(line).with_context(|| format!("{name}, line {number}"))?;
            let cancel = AtomicBool::new(false);
            let played =
                Engine::new().choose(&position, &Opponent::at(self.level), number, &cancel);
            kept += u32::from(played.is_some_and(|played| keeping.contains(&played)));
            total += 1;
        }
        ensure!(total > 0, "{name} holds no position");
        let percent = 100.0 * f64::from(kept) / f64::from(total);
        Ok(writeln!(output, "kept the value of {kept} of {total} positions ({percent:.1}%)")?)
    }
}

fn parse(line: &str) -> Result<(Position, Vec<Move>)> {
    let [variant, moves, _, keeping] = line.split('\t').collect::<Vec<_>>()[..] else {
        bail!("a line has four fields, with tabs between");
    };
    let mut position = Position::start(variant.parse()?);
    for text in moves.split_whitespace() {
        position.play_text(text)?;
    }
    let keeping = keeping.split_whitespace().map(|text| position.parse_move(text));
    Ok((position, keeping.collect::<Result<_, _>>()?))
}
