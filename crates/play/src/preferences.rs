use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ActionError, App};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    pub theme: Theme,
    pub palette: Palette,
    pub language: Language,
    pub motion: Motion,
    pub confirm_moves: ConfirmMoves,
    pub sound: bool,
    pub haptics: bool,
    pub previews: bool,
    pub coordinates: bool,
    pub coach_mode: bool,
    /// Expert's time for a move.
    pub think_milliseconds: u32,
    /// Off once the offer has been taken or turned down.
    pub offer_tutorial: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    System,
    Light,
    Dark,
    HighContrast,
}

/// A warm colour for X and a cool one for O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Palette {
    Ember,
    Honey,
    Berry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Language {
    System,
    En,
    Es,
    Fr,
    De,
    Pt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Motion {
    System,
    Full,
    Reduced,
}

/// When a first tap only previews a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ConfirmMoves {
    Never,
    /// By touch on the Ultimate board, whose cells are small.
    Touch,
    Always,
}

impl Preferences {
    pub const DOCUMENT: &str = "preferences";
    pub const THINK_MILLISECONDS: RangeInclusive<u32> = 100..=30_000;
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            palette: Palette::Ember,
            language: Language::System,
            motion: Motion::System,
            confirm_moves: ConfirmMoves::Touch,
            sound: true,
            haptics: true,
            previews: true,
            coordinates: false,
            coach_mode: false,
            think_milliseconds: 1000,
            offer_tutorial: true,
        }
    }
}

impl App {
    pub(crate) fn set_preferences(&mut self, preferences: Preferences) -> Result<(), ActionError> {
        let allowed = Preferences::THINK_MILLISECONDS;
        if !allowed.contains(&preferences.think_milliseconds) {
            let (least, most) = allowed.into_inner();
            let cause = format!("the thinking time must be from {least} to {most} ms");
            return Err(ActionError::bad_request(cause));
        }
        self.saves.store(Preferences::DOCUMENT, &preferences);
        self.preferences = preferences;
        Ok(())
    }
}
