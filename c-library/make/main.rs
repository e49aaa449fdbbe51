//! The one build of the C library, which CMake, pip, npm and the release all run.
//!
//! It needs only `std`, so that plain `rustc` builds it, out of reach of cargo's settings. Run it in
//! c-library/. Cargo's files go beside the program.
//!
//! ```text
//! rustc --edition=2024 make/main.rs -o DIR/make
//! DIR/make object|assembly|shared --out=FILE [OPTION...]
//! DIR/make check [OPTION...]    Only sees that Rust can build for the target
//!
//! --target=TARGET     Rust's name for it; by default, the host
//! --static-table=0    Leaves the table out
//! --rustup=0          Never runs `rustup target add`
//! --build-core=1      For avr-none, xtensa-call0 and xtensa-windowed, and for control-flow protection on
//!                     Linux. It needs rust-src, and unlocks unstable flags, so only the release uses it
//! --cargo=PATH        By default $CARGO, or else `cargo`; likewise --rustc
//! --near=DIR          Takes registries from cargo's settings for DIR too; may be repeated
//! ```

mod assembly;
mod cargo;
mod profile;
mod rust;
mod target;

use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use rust::Rust;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Every value of `--name=`.
fn options(name: &str) -> impl Iterator<Item = String> {
    let prefix = format!("--{name}=");
    env::args().filter_map(move |arg| arg.strip_prefix(&prefix).map(String::from))
}

fn option(name: &str) -> Option<String> {
    options(name).last()
}

fn is_on(name: &str) -> bool {
    option(name).as_deref() != Some("0")
}

/// Runs a command, and returns what it prints.
fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("cannot run {program}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{program} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

fn make() -> Result<()> {
    let rust = Rust::find()?;
    let product = match env::args().nth(1).as_deref() {
        Some("check") => return Ok(()),
        Some("shared") => cargo::shared(&rust)?,
        Some("object") => cargo::emitted(&rust, "o")?,
        Some("assembly") => {
            let text = String::from_utf8(cargo::emitted(&rust, "s")?)?;
            assembly::portable(&text, &rust.target)?.into()
        }
        _ => return Err("expected object, assembly, shared or check".into()),
    };
    Ok(fs::write(option("out").ok_or("expected --out=FILE")?, product)?)
}

fn main() -> ExitCode {
    if let Err(error) = make() {
        eprintln!("knight-pawns: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
