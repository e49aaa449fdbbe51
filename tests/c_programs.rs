//! Real C programs, compiled against the header and linked to the release archive.

#![cfg(unix)]

mod common;

use std::path::{Path, PathBuf};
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

fn build_and_run(source: &str, flags: &str) {
    let program =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(Path::new(source).file_stem().unwrap());
    run(cc(flags).arg(source).arg(&*ARCHIVE).arg("-o").arg(&program));
    print!("{}", run(&mut Command::new(program)));
}

#[test]
fn every_call_works_from_c() {
    build_and_run("tests/c/every_call.c", "-std=c99");
}

#[test]
fn the_judges_signature_works_from_c() {
    build_and_run("tests/c/judge.c", "-std=c99");
}

#[test]
fn hints_do_not_change_the_game_loops_opponents() {
    build_and_run("tests/c/opponents.c", "-std=c99");
}

#[test]
fn threads_and_a_signal_handler_share_max_moves() {
    // Lazy binding would put the dynamic linker's own frames on the measured stack.
    build_and_run(
        "tests/c/interrupted.c",
        if cfg!(target_os = "linux") {
            "-std=c11 -pthread -Wl,-z,now"
        } else {
            "-std=c11 -pthread"
        },
    );
}

#[test]
fn the_readmes_solver_works() {
    let readme = include_str!("../README.md").split("```c\n").nth(1).unwrap();
    let source = concat!(env!("CARGO_TARGET_TMPDIR"), "/readme.c");
    let main = "int main(void) { return best_first_pawn() != 1; }\n";
    std::fs::write(source, readme.split("```").next().unwrap().to_owned() + main).unwrap();
    build_and_run(source, "-std=c99");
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
