use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use ninefold_record::{Link, LinkError, ReadError, Record, SIZE_LIMIT};
use ninefold_rules::Variant;

#[derive(clap::Args)]
pub struct Arguments {
    /// Game records, an Ultimate position or a share link; "-" is standard input
    file: PathBuf,
    /// The game that is meant where the text does not say, such as 4x4+gravity
    #[arg(long)]
    variant: Option<Variant>,
}

impl Arguments {
    pub fn records(&self) -> anyhow::Result<Vec<Record>> {
        let read = || {
            let bytes = load(&self.file)?;
            let error = match ninefold_record::read_bytes(&bytes, self.variant) {
                Ok(records) => return Ok(records),
                Err(error @ ReadError::TooLarge { .. }) => bail!(error),
                Err(error) => error,
            };
            match (Link::find(&ninefold_record::decode(&bytes)), error) {
                (Err(LinkError::NoLink), error @ ReadError::WhichGame { .. }) => {
                    bail!("{error}; choose one with --variant")
                }
                (Err(LinkError::NoLink), error) => bail!(error),
                (link, _) => Ok(vec![link?.record]),
            }
        };
        read().with_context(|| self.file.display().to_string())
    }
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let text = ninefold_record::write_all(&arguments.records()?);
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn load(path: &Path) -> anyhow::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        ninefold_record::check_size(file.metadata()?.len())?;
        Box::new(file)
    };
    // A pipe has no length to ask for.
    let mut bytes = Vec::new();
    source.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
