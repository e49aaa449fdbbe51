//! The crate's release profile, in the forms that outrank a user's settings.

use std::fs;

use crate::Result;

/// The lines of `[profile.release]` in the crate's Cargo.toml, each a key and a value in TOML.
pub struct Profile(Vec<(String, String)>);

impl Profile {
    pub fn read() -> Result<Self> {
        let manifest = fs::read_to_string("../Cargo.toml")?;
        let section = manifest.lines().skip_while(|&line| line != "[profile.release]").skip(1);
        let settings = section.map_while(|line| line.split_once(" = "));
        Ok(Self(settings.map(|(key, value)| (key.into(), value.into())).collect()))
    }

    /// For `--config`, which outranks the environment and every file.
    pub fn settings(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(key, value)| format!("profile.release.{key}={value}"))
    }

    /// A profile that names a package outranks even that, and only rustc's own flags outrank it.
    pub fn rustflags(&self) -> impl Iterator<Item = String> {
        self.0.iter().filter_map(|(key, value)| match key.as_str() {
            "debug" => Some(format!("-Cdebuginfo={value}")),
            "opt-level" | "codegen-units" | "debug-assertions" | "overflow-checks" => {
                Some(format!("-C{key}={value}"))
            }
            _ => None,
        })
    }
}
