//! What real disks do that a local, undisturbed one does not.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(20);
const PAUSES: u32 = 50;

/// Windows's "access denied", "sharing violation" and "lock violation".
const HELD_ELSEWHERE: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };

/// How a network drive says that it cannot sync, where Rust has no [`ErrorKind`] for that.
const CANNOT_SYNC: &[i32] = if cfg!(windows) {
    // "Invalid function" and "not supported".
    &[1, 50]
} else if cfg!(target_vendor = "apple") {
    // ENOTTY and ENOTSUP.
    &[25, 45]
} else {
    &[]
};

/// Tries for up to a second while another program holds the file. On Windows, virus scanners and
/// indexers open each new file, and until they let go it cannot be replaced.
pub fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(attempt, HELD_ELSEWHERE, || thread::sleep(PAUSE))
}

/// Makes what was written last. A drive that cannot sync has still taken the write.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })
}

fn retry<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    passing: &[i32],
    mut pause: impl FnMut(),
) -> io::Result<T> {
    for _ in 0..PAUSES {
        match attempt() {
            Err(error) if is_among(&error, passing) => pause(),
            result => return result,
        }
    }
    attempt()
}

fn cannot_sync(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
        || is_among(error, CANNOT_SYNC)
}

fn is_among(error: &io::Error, codes: &[i32]) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether an attempt that fails so many times gets through, and after how many pauses.
    fn outcome(code: i32, failures: usize) -> (bool, u32) {
        let mut errors = (0..failures).map(|_| io::Error::from_raw_os_error(code));
        let mut pauses = 0;
        let result = retry(|| errors.next().map_or(Ok(()), Err), &[32], || pauses += 1);
        (result.is_ok(), pauses)
    }

    #[test]
    fn only_a_held_file_is_waited_for_and_not_for_ever() {
        assert_eq!(outcome(32, 0), (true, 0));
        assert_eq!(outcome(32, 3), (true, 3));
        assert_eq!(outcome(32, usize::MAX), (false, PAUSES));
        assert_eq!(outcome(2, 1), (false, 0));
    }

    #[test]
    fn a_full_drive_is_a_failure_even_if_only_the_sync_tells() {
        assert!(!cannot_sync(&ErrorKind::StorageFull.into()));
        assert!(!cannot_sync(&ErrorKind::QuotaExceeded.into()));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_that_cannot_be_synced_counts_as_written() {
        let device = File::create("/dev/null").unwrap();
        assert!(device.sync_all().is_err());
        assert!(sync(&device).is_ok());
    }
}
