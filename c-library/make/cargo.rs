//! Runs cargo, so that the user's settings choose where crates come from, but never the code.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::profile::Profile;
use crate::{Result, Rust, is_on, options, run, target};

/// The shared library, or the WebAssembly module.
pub fn shared(rust: &Rust) -> Result<Vec<u8>> {
    // A `no_std` crate has to ask for the C library.
    let (file, flags): (_, &[_]) = match &rust.target {
        target if target.starts_with("wasm") => ("knight_pawns.wasm", &["-Cstrip=symbols"]),
        target if target.ends_with("-msvc") => {
            ("knight_pawns.dll", &["-Clink-arg=/DEFAULTLIB:msvcrt"])
        }
        target if target.contains("-windows-") => ("knight_pawns.dll", &[]),
        target if target.contains("-apple-") => ("libknight_pawns.dylib", &["-Clink-arg=-lSystem"]),
        _ => ("libknight_pawns.so", &["-Clink-arg=-lc"]),
    };
    Ok(fs::read(build(rust, "cdylib", flags)?.join("release").join(file))?)
}

/// The whole crate as one object (`o`) or one assembly file (`s`). Cargo's archive would also hold
/// Rust's `memcpy`, `fmod` and soft-float routines, which silently displace a program's own.
pub fn emitted(rust: &Rust, extension: &str) -> Result<Vec<u8>> {
    let folder =
        build(rust, "staticlib", &[if extension == "s" { "--emit=asm" } else { "--emit=obj" }])?;
    let name =
        if rust.target.ends_with("-msvc") { "knight_pawns.lib" } else { "libknight_pawns.a" };
    let archive = fs::read(folder.join("release").join(name))?;

    // Cargo keeps the files of earlier builds, each under its own hash, and names only the archive.
    // Ours was written together with the copy of that archive.
    let mut paths = vec![folder];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(&path)?.flatten().map(|entry| entry.path()));
        } else if path.extension().is_some_and(|found| found == extension) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let twin = path.with_file_name(name.replace("knight_pawns", &stem));
            if fs::read(twin).is_ok_and(|bytes| bytes == archive) {
                return Ok(fs::read(path)?);
            }
        }
    }
    Err(format!("cargo wrote no .{extension} file").into())
}

/// Returns the folder of the target's files.
fn build(rust: &Rust, crate_type: &str, flags: &[&str]) -> Result<PathBuf> {
    let folder = env::current_exe()?.with_file_name("cargo");
    let mut cargo = Command::new(&rust.cargo);
    cargo.args(["rustc", "--quiet", "--release", "--locked"]);
    cargo.arg("--target").arg(target::for_cargo(&rust.target));
    if rust.builds_core {
        cargo.args(["-Zbuild-std=core", "-Zjson-target-spec"]).env("RUSTC_BOOTSTRAP", "1");
    }
    cargo.args(["--crate-type", crate_type, "--target-dir"]).arg(&folder);
    if is_on("static-table") {
        cargo.arg("--features=static-table");
    }
    for file in settings_above(options("near")) {
        cargo.arg("--config").arg(file);
    }
    let profile = Profile::read()?;
    for setting in profile.settings() {
        cargo.arg("--config").arg(setting);
    }
    cargo.arg("--").args(flags);
    // This one variable replaces RUSTFLAGS and the flags in every file.
    let target_flags = target::rustflags(&rust.target).iter().map(|&flag| flag.into());
    let protection = target::protection(&rust.target).filter(|_| rust.builds_core);
    let rustflags = profile.rustflags().chain(target_flags).chain(protection.map(String::from));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", Vec::from_iter(rustflags).join("\x1f"));
    cargo
        .env("RUSTC", &rust.rustc)
        .env("CARGO_BUILD_BUILD_DIR", &folder)
        .env("CARGO_INCREMENTAL", "0");
    // Make does not pass its job server on, and cargo would warn of it.
    cargo.env_remove("MAKEFLAGS").env_remove("MFLAGS").env_remove("MACOSX_DEPLOYMENT_TARGET");
    run(&mut cargo)?;
    Ok(folder.join(&rust.target))
}

/// The files that cargo would read if it ran in each of `folders`, with the weakest first. Cargo
/// refuses a file that is named twice.
fn settings_above(folders: impl Iterator<Item = String>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for folder in folders {
        for parent in Path::new(&folder).ancestors().collect::<Vec<_>>().into_iter().rev() {
            for file in [".cargo/config", ".cargo/config.toml"].map(|name| parent.join(name)) {
                if file.is_file() && !files.contains(&file) {
                    files.push(file);
                }
            }
        }
    }
    files
}
