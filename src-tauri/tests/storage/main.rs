//! Nothing is lost: the app on real files, written by the real store plugin.

mod damage;
mod folder;
#[cfg(target_os = "linux")]
mod full_disk;
#[cfg(windows)]
mod held;
mod kills;
mod versions;
