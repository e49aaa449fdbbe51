//! Real C programs, compiled against the header and linked to the release archive.

#![cfg(unix)]

mod common;

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use common::run;

static ARCHIVE: LazyLock<PathBuf> = LazyLock::new(|| {
    common::cargo("rustc --release --lib --crate-type staticlib --features c-library")
});

fn cc(args: &str) -> Command {
    let mut cc = Command::new("cc");
    cc.args("-Wall -Wextra -Werror -pedantic -O2 -Iinclude".split(' ')).args(args.split(' '));
    cc
}

fn build_and_run(name: &str, flags: &str) {
    let program = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    run(cc(&format!("{flags} tests/c/{name}.c")).arg(&*ARCHIVE).args(["-o", &program]));
    print!("{}", run(&mut Command::new(program)));
}

#[test]
fn every_call_works_from_c() {
    build_and_run("every_call", "-std=c99");
}

#[test]
fn the_judges_signature_works_from_c() {
    build_and_run("judge", "-std=c99");
}

#[test]
fn threads_and_a_signal_handler_share_max_moves() {
    // Lazy binding would put the dynamic linker's own frames on the measured stack.
    build_and_run(
        "interrupted",
        if cfg!(target_os = "linux") {
            "-std=c11 -pthread -Wl,-z,now"
        } else {
            "-std=c11 -pthread"
        },
    );
}

#[test]
fn the_header_compiles_alone() {
    for dialect in ["-std=c99", "-std=c11", "-std=c99 -ffreestanding"] {
        run(&mut cc(&format!("{dialect} -fsyntax-only -x c include/knight_pawns.h")));
    }
}

#[test]
fn the_interface_is_pinned() {
    for enums in ["-fshort-enums", "-fno-short-enums"] {
        run(&mut cc(&format!("-std=c11 {enums} -fsyntax-only tests/c/abi.c")));
    }
}
