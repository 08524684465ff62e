//! A local socket beside the lock, on which the lock's holder hears of later launches.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use crate::storage::FolderLock;

const SOCKET: &str = "launches.socket";
const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_MESSAGE: u64 = 4096;

/// Ends the process once the lock's holder has taken `message`. Returns if there is no holder, or
/// if it never answers.
pub fn offer(lock: &FolderLock, message: &str) {
    let deadline = Instant::now() + PATIENCE;
    // The holder may be starting, or just quitting.
    while lock.hold().is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
        && Instant::now() < deadline
    {
        if send(lock.folder(), message).is_ok() {
            std::process::exit(0);
        }
        thread::sleep(Duration::from_millis(50));
    }
}

/// Never returns. Waits for the folder if it cannot be written in yet.
pub fn serve(lock: &FolderLock, on_message: impl Fn(String)) {
    let listener = loop {
        match listen(lock) {
            Ok(listener) => break listener,
            Err(_) => thread::sleep(PATIENCE / 2),
        }
    };
    for launch in listener.incoming() {
        match launch.and_then(|launch| receive(&launch)) {
            Ok(message) => on_message(message),
            Err(_) => thread::sleep(Duration::from_millis(50)),
        }
    }
}

fn listen(lock: &FolderLock) -> io::Result<UnixListener> {
    lock.hold()?;
    // Whoever made an earlier one is gone, or the lock would not be held here.
    let _ = fs::remove_file(lock.folder().join(SOCKET));
    at_socket(lock.folder(), UnixListener::bind)
}

fn send(folder: &Path, message: &str) -> io::Result<()> {
    let mut holder = at_socket(folder, UnixStream::connect)?;
    holder.set_read_timeout(Some(PATIENCE))?;
    holder.write_all(message.as_bytes())?;
    holder.shutdown(Shutdown::Write)?;
    holder.read_exact(&mut [0])
}

fn receive(mut launch: &UnixStream) -> io::Result<String> {
    launch.set_read_timeout(Some(PATIENCE))?;
    let mut message = Vec::new();
    launch.take(LONGEST_MESSAGE).read_to_end(&mut message)?;
    // The message counts even if its sender has stopped waiting.
    let _ = launch.write_all(&[1]);
    Ok(String::from_utf8_lossy(&message).into_owned())
}

/// A socket's path may have about a hundred bytes. Linux offers a short way into any open folder.
fn at_socket<T>(folder: &Path, open: fn(PathBuf) -> io::Result<T>) -> io::Result<T> {
    match open(folder.join(SOCKET)) {
        Err(error) if error.kind() == ErrorKind::InvalidInput => {
            let folder = File::open(folder)?;
            open(format!("/proc/self/fd/{}/{SOCKET}", folder.as_raw_fd()).into())
        }
        result => result,
    }
}
