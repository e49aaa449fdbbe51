//! The crate's release profile, in the forms that outrank a user's settings.

use std::fs;

use crate::Result;

/// The lines of `[profile.release]` in the crate's Cargo.toml, each a key and a value in TOML.
pub struct Profile(Vec<(String, String)>);

impl Profile {
    pub fn read() -> Result<Self> {
        Self::parse(&fs::read_to_string("../Cargo.toml")?)
    }

    /// This program has no crates, so it reads only as much TOML as a profile needs, and refuses the rest.
    fn parse(manifest: &str) -> Result<Self> {
        let lines = manifest.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
        let section = lines.skip_while(|&line| line != "[profile.release]").skip(1);
        let mut settings = Vec::new();
        for line in
            section.take_while(|line| !line.starts_with('[')).filter(|line| !line.is_empty())
        {
            let (key, value) = line.split_once('=').unwrap_or_default();
            let (key, value) = (key.trim(), value.trim());
            let text = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            if !is_word(key) || !is_word(text.unwrap_or(value)) {
                return Err(
                    format!("cannot read `{line}` in Cargo.toml's [profile.release]").into()
                );
            }
            settings.push((key.into(), value.into()));
        }
        if settings.is_empty() {
            return Err("Cargo.toml has no [profile.release]".into());
        }
        Ok(Self(settings))
    }

    /// For `--config`, which outranks the environment and every file.
    pub fn settings(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(key, value)| format!("profile.release.{key}={value}"))
    }

    /// A profile that names a package outranks even that, and only rustc's own flags outrank it.
    pub fn rustflags(&self) -> impl Iterator<Item = String> {
        let unquoted = self.0.iter().map(|(key, value)| (key, value.trim_matches('"')));
        unquoted.filter_map(|(key, value)| match key.as_str() {
            "debug" => Some(format!("-Cdebuginfo={value}")),
            "opt-level" | "codegen-units" | "debug-assertions" | "overflow-checks" => {
                Some(format!("-C{key}={value}"))
            }
            _ => None,
        })
    }
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_spacing_hide_no_setting() {
        let manifest = "[profile.release] # Ours\r\nlto = \"fat\" # a = b\n# c = d\n\n  opt-level=\"s\"\n[lib]\ne = 1";
        let profile = Profile::parse(manifest).unwrap();
        assert!(
            profile
                .settings()
                .eq([r#"profile.release.lto="fat""#, r#"profile.release.opt-level="s""#])
        );
        assert!(profile.rustflags().eq(["-Copt-level=s"]));
    }

    #[test]
    fn what_cannot_be_read_stops_the_build() {
        for line in ["lto", "lto = \"a#b\"", "flags = [", "package.a.debug = 1", "lto = 'fat'"] {
            let error = Profile::parse(&format!("[profile.release]\ndebug = 0\n{line}")).err();
            assert!(error.unwrap().to_string().starts_with("cannot read"), "{line}");
        }
        assert!(Profile::parse("[profile.dev]\ndebug = 0").is_err());
    }
}
