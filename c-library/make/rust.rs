//! Finds Rust's tools, and its library for the target.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Result, is_on, option, run};

/// LLVM's back ends for AVR and Xtensa are experimental, and assembly/ mends their output by its text. So
/// only these versions may build for them. docs/contributing.md says how to try another.
const TRIED_LLVM: [&str; 1] = ["22.1.2"];

pub struct Rust {
    pub cargo: PathBuf,
    pub rustc: PathBuf,
    pub target: String,
    /// Whether `core` is built from its source, as for a target that Rust does not ship.
    pub builds_core: bool,
}

impl Rust {
    pub fn find() -> Result<Self> {
        let (cargo, rustc) = (tool("cargo"), tool("rustc"));
        let print = |what| run(Command::new(&rustc).args(["--print", what]));
        let host = print("host-tuple")?;
        // A distribution may put its own name in the host's, as in x86_64-alpine-linux-musl.
        let target =
            option("target").filter(|target| without_vendor(target) != without_vendor(&host));
        // Cargo runs rustc in many folders, and in each rustup could pick another toolchain.
        let real = Path::new(&print("sysroot")?)
            .join("bin/rustc")
            .with_extension(env::consts::EXE_EXTENSION);
        let rustc = if real.is_file() { real } else { rustc };

        let builds_core = option("build-core").as_deref() == Some("1");
        let rust = Self { cargo, rustc, target: target.unwrap_or(host), builds_core };
        if builds_core {
            check_llvm(&run(Command::new(&rust.rustc).arg("-vV"))?)?;
        } else {
            rust.install_target()?;
        }
        Ok(rust)
    }

    fn has_target(&self) -> Result<bool> {
        let folder = run(Command::new(&self.rustc).args([
            "--print=target-libdir",
            "--target",
            &self.target,
        ]))?;
        Ok(Path::new(&folder).is_dir())
    }

    fn install_target(&self) -> Result<()> {
        if !self.has_target()? && is_on("rustup") {
            let beside =
                self.cargo.with_file_name("rustup").with_extension(env::consts::EXE_EXTENSION);
            let rustup = if beside.is_file() { beside } else { "rustup".into() };
            if let Err(error) = run(Command::new(rustup).args(["target", "add", &self.target])) {
                eprintln!("knight-pawns: {error}");
            }
        }
        if !self.has_target()? {
            let (rustc, target) = (self.rustc.display(), &self.target);
            return Err(format!("{rustc} lacks a target: run `rustup target add {target}`").into());
        }
        Ok(())
    }
}

/// Takes what `rustc -vV` prints.
fn check_llvm(versions: &str) -> Result<()> {
    let version = versions.lines().find_map(|line| line.strip_prefix("LLVM version: "));
    let version = version.ok_or("rustc names no version of LLVM")?;
    if !TRIED_LLVM.contains(&version) {
        let tried = TRIED_LLVM.join(", ");
        let cause = format!("LLVM {version} has not been tried for AVR and Xtensa, only {tried}");
        return Err(format!("{cause}: see docs/contributing.md").into());
    }
    Ok(())
}

fn tool(name: &str) -> PathBuf {
    option(name).or_else(|| env::var(name.to_uppercase()).ok()).unwrap_or(name.into()).into()
}

fn without_vendor(target: &str) -> Vec<&str> {
    target.split('-').enumerate().filter(|&(index, _)| index != 1).map(|(_, part)| part).collect()
}
