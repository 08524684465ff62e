//! Documents that can be made again. One that is lost or altered is dropped without a word.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Fault, Generation, Saves, encode};

/// FNV-1a. Unlike the standard hasher it is the same on every device and in every version.
pub fn digest(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}

#[derive(Serialize, Deserialize)]
struct Sealed {
    seal: String,
    text: String,
}

/// Holds the app's version too, since another one may mean something else by the same text.
fn seal(text: &str) -> String {
    format!("{} {:x}", env!("CARGO_PKG_VERSION"), digest(text.as_bytes()))
}

impl Saves {
    pub fn load_cache<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        match self.read::<Sealed>(name, Generation::Current) {
            Ok(Some((sealed, _))) if sealed.seal == seal(&sealed.text) => {
                return serde_json::from_str(&sealed.text).ok();
            }
            Err(Fault::Newer) => drop(self.untouchable.insert(name.to_owned())),
            _ => {}
        }
        None
    }

    /// Tries once: failing loses nothing.
    pub fn store_cache(&mut self, name: &str, value: &impl Serialize) {
        if let (Ok(text), false) = (serde_json::to_string(value), self.is_untouchable(name)) {
            self.storage.write(&[(name, &encode(&Sealed { seal: seal(&text), text }))]);
        }
    }
}
