use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use ninefold_net::Network;

/// Writes a file so that an interruption leaves the old one or the new one.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(&partial, bytes))
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn read_network(path: &Path) -> Result<Network> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let bytes = bytes.as_slice().try_into().ok().with_context(|| {
        format!(
            "{} is not a net of this shape, which takes {} bytes",
            path.display(),
            Network::BYTES
        )
    })?;
    Ok(Network::from_bytes(bytes))
}
