//! Installs what a task lacks, or names it.

use std::fs;

use crate::Result;
use crate::shell::{Run, command, is_on_path, npm, root};

enum Sign {
    Program(&'static str),
    Library(&'static str),
}

/// Something that Linux must provide, and the Debian package that it comes in.
struct Need(Sign, &'static str);

/// What one kind of work needs.
pub struct Kit {
    system: &'static [Need],
    npm_folder: &'static str,
}

pub const BUILD: Kit = Kit {
    system: &[
        Need(Sign::Program("cc"), "build-essential"),
        Need(Sign::Program("pkg-config"), "pkg-config"),
        Need(Sign::Library("webkit2gtk-4.1"), "libwebkit2gtk-4.1-dev"),
        Need(Sign::Library("dbus-1"), "libdbus-1-dev"),
    ],
    npm_folder: "ui",
};

pub const WINDOW_TESTS: Kit = Kit {
    system: &[
        Need(Sign::Program("WebKitWebDriver"), "webkit2gtk-driver"),
        Need(Sign::Program("Xvfb"), "xvfb"),
        Need(Sign::Program("xauth"), "xauth"),
        Need(Sign::Program("xdotool"), "xdotool"),
        Need(Sign::Program("dbus-daemon"), "dbus"),
        Need(Sign::Program("orca"), "orca"),
    ],
    npm_folder: "tests",
};

pub const PHONE_TESTS: Kit =
    Kit { system: &[Need(Sign::Program("chromedriver"), "chromium-driver")], npm_folder: "tests" };

pub const TEST_LINTS: Kit = Kit { system: &[], npm_folder: "tests" };

/// The interface and Tauri's command line, with no desktop libraries.
pub const MOBILE: Kit = Kit { system: &[], npm_folder: "ui" };

/// The oldest Node.js that Vite runs on.
const OLDEST_NODE: (u32, u32) = (20, 19);

pub fn prepare(kits: &[Kit]) -> Result {
    check_node()?;
    if cfg!(target_os = "linux") {
        let needs = kits.iter().flat_map(|kit| kit.system);
        install_system(&needs.filter(|need| !need.0.is_there()).collect::<Vec<_>>())?;
    }
    kits.iter().try_for_each(|kit| install_npm(kit.npm_folder))
}

impl Sign {
    fn is_there(&self) -> bool {
        match self {
            Self::Program(name) => is_on_path(name),
            Self::Library(name) => command("pkg-config", &["--exists", name]).answer().is_some(),
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::Program(name) => format!("the program {name}"),
            Self::Library(name) => format!("the development files of {name}"),
        }
    }
}

fn check_node() -> Result {
    let found = command("node", &["--version"]).answer();
    if found.as_deref().and_then(node_version).is_some_and(|version| version >= OLDEST_NODE) {
        return Ok(());
    }
    let (major, minor) = OLDEST_NODE;
    let found = found.unwrap_or("none".into());
    Err(format!("Ninefold needs Node.js {major}.{minor} or later, and found {found}").into())
}

fn node_version(text: &str) -> Option<(u32, u32)> {
    let mut numbers = text.strip_prefix('v')?.split('.').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}

fn install_system(missing: &[&Need]) -> Result {
    if missing.is_empty() {
        return Ok(());
    }
    let is_root = command("id", &["-u"]).answer().is_some_and(|user| user == "0");
    if !is_on_path("apt-get") || !(is_root || is_on_path("sudo")) {
        let lines = missing.iter().map(|Need(sign, package)| {
            format!("\n  {} (Debian calls the package {package})", sign.describe())
        });
        return Err(format!("install these, then try again:{}", lines.collect::<String>()).into());
    }
    let packages: Vec<&str> = missing.iter().map(|need| need.1).collect();
    eprintln!("Installing the system packages that are missing: {}", packages.join(", "));
    let apt = |arguments: &[&str]| {
        let mut apt = command(if is_root { "env" } else { "sudo" }, &[]);
        apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]);
        apt.args(["-o", "DPkg::Lock::Timeout=300", "-o", "Acquire::Retries=3"]).args(arguments);
        apt
    };
    // One unreachable third-party source fails the update, and need not stop the install.
    if let Err(error) = apt(&["update"]).run() {
        eprintln!("warning: {error}");
    }
    apt(&["install", "-y"]).args(packages).run()
}

fn install_npm(folder: &str) -> Result {
    let changed = |file| fs::metadata(root().join(folder).join(file)).and_then(|it| it.modified());
    match (changed("node_modules/.package-lock.json"), changed("package-lock.json")) {
        (Ok(installed), Ok(locked)) if installed >= locked => Ok(()),
        _ => npm(folder, &["ci", "--include=dev", "--no-audit", "--no-fund"]).run(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn node_versions_compare_as_numbers() {
        assert!(node_version("v20.9.0").unwrap() < OLDEST_NODE);
        assert!(node_version("v100.0.0").unwrap() > OLDEST_NODE);
        assert_eq!(node_version("v20"), None);
        assert_eq!(node_version("not found"), None);
    }
}
