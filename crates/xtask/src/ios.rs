//! The iOS app.

use crate::Result;
use crate::mobile::{build_command, generate, require};
use crate::shell::{Run, command, is_on_path, setting};

/// Any one of these tells Tauri how to sign.
const SIGNING: [&str; 3] = ["IOS_CERTIFICATE", "APPLE_API_KEY", "APPLE_DEVELOPMENT_TEAM"];

pub fn build(arguments: &[&str]) -> Result {
    require(&[
        (cfg!(target_os = "macos"), "macOS: an iOS app can be built nowhere else"),
        (command("xcodebuild", &["-version"]).answer().is_some(), "Xcode, from the App Store"),
        (is_on_path("xcodegen"), "XcodeGen: brew install xcodegen"),
        (is_on_path("pod"), "CocoaPods: brew install cocoapods"),
    ])?;
    generate("ios", "apple", "Assets.xcassets/AppIcon.appiconset/AppIcon-512@2x.png")?;
    if arguments == ["init"] {
        return Ok(());
    }
    let mut build = build_command("ios", &["aarch64-apple-ios"])?;
    if SIGNING.into_iter().all(|name| setting(name).is_none()) {
        eprintln!("None of {} is set, so the app will be unsigned.", SIGNING.join(", "));
        build.arg("--no-sign");
    }
    build.args(arguments).run()
}
