use crate::environment::{Environment, Stopwatch};
use crate::game::GameId;
use crate::players::{PlayerData, Players};
use crate::preferences::Preferences;
use crate::profile::Profile;
use crate::saves::{Saves, Storage};

/// What every area stands on: the saves, the settings, the players, time and chance.
pub(crate) struct Device {
    pub saves: Saves,
    pub preferences: Preferences,
    pub profile: Profile,
    pub players: Players,
    pub random: fastrand::Rng,
    pub stopwatch: Stopwatch,
    clock: fn() -> u64,
}

impl Device {
    pub fn open(storage: Box<dyn Storage>, environment: Environment, stopwatch: Stopwatch) -> Self {
        let mut saves = Saves::new(storage);
        let profile: Profile = saves.load(Profile::DOCUMENT).unwrap_or_default();
        Self {
            preferences: saves.load(Preferences::DOCUMENT).unwrap_or_default(),
            players: Players::load(&mut saves, profile.format_1.clone()),
            random: fastrand::Rng::with_seed(environment.seed),
            clock: environment.clock,
            stopwatch,
            profile,
            saves,
        }
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        (self.clock)()
    }

    pub fn new_game_id(&mut self) -> GameId {
        self.random.u64(..).into()
    }

    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.saves.store(Preferences::DOCUMENT, &preferences);
        self.preferences = preferences;
    }

    /// Changes the data of the player whose turn it is with the device, and saves it.
    pub fn update_player<T>(&mut self, change: impl FnOnce(&mut PlayerData) -> T) -> T {
        self.players.update(&mut self.saves, self.players.active(), change)
    }

    /// Nothing has been played, solved or set here yet.
    pub fn is_unused(&self) -> bool {
        let settings = Preferences { offer_tutorial: true, ..self.preferences.clone() };
        self.profile.current.is_none()
            && settings == Preferences::default()
            && self.players.is_new()
    }
}
