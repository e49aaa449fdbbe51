//! Speed as a multiple of reference.c's at `-O2`, both timed in this run.
//!
//! `cargo bench` runs every section; `cargo bench -- table memory` runs those two. Each prints a
//! Markdown table. A game's time is its fastest of several passes over all the games, and a figure
//! is the mean over the games. Every answer is checked.

#[path = "../tests/common/cases.rs"]
#[allow(dead_code, reason = "the scores are for the tests")]
mod cases;

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use cases::Case;
use knight_pawns::__private::{Backend, max_moves_on};
use knight_pawns::ffi::kp_max_moves;
use knight_pawns::{Game, Solver, TABLE_MAX_PAWNS};

type ReferenceSolve =
    unsafe extern "C" fn(i32, i32, i32, i32, i32, i32, *const i32, *mut u16, *mut i32) -> i32;

/// A game in the form that each solver takes, so that no conversion is timed.
struct Input {
    game: Game,
    pawns: Vec<[i32; 2]>,
    value: u16,
}

fn inputs(file: &str, count: usize) -> Vec<Input> {
    let input = |Case { game, value, .. }| Input {
        pawns: game.pawns().map(|p| [p.x, p.y]).collect(),
        game,
        value,
    };
    cases::read(file).into_iter().map(input).filter(|input| input.pawns.len() == count).collect()
}

/// The mean seconds a game.
fn time(inputs: &[Input], mut solve: impl FnMut(&Input) -> u16) -> f64 {
    let mut fastest = vec![Duration::MAX; inputs.len()];
    let (started, mut passes) = (Instant::now(), 0);
    while passes < 2 || started.elapsed() < Duration::from_millis(400) {
        for (input, fastest) in inputs.iter().zip(&mut fastest) {
            let start = Instant::now();
            let value = solve(black_box(input));
            *fastest = start.elapsed().min(*fastest);
            assert_eq!(value, input.value);
        }
        passes += 1;
    }
    fastest.iter().sum::<Duration>().as_secs_f64() / inputs.len() as f64
}

fn load_reference() -> ReferenceSolve {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/reference.c");
    let library = concat!(env!("CARGO_TARGET_TMPDIR"), "/reference.so");
    let built =
        Command::new("cc").args(["-O2", "-shared", "-fPIC", source, "-o", library]).status();
    assert!(built.expect("a C compiler").success());
    // SAFETY: the library has no initialiser, has this function, and is never unloaded.
    unsafe {
        *Box::leak(Box::new(libloading::Library::new(library).unwrap()))
            .get(b"reference_solve")
            .unwrap()
    }
}

fn time_reference(solve: ReferenceSolve, inputs: &[Input]) -> f64 {
    let count = inputs[0].pawns.len();
    let (mut table, mut scores) = (vec![1; count << count], vec![0; count]);
    time(inputs, |Input { game, pawns, .. }| {
        let (knight, xy) = (game.knight(), pawns.as_ptr().cast());
        // SAFETY: the arrays have the sizes that reference.c asks for.
        unsafe {
            solve(
                50,
                50,
                0,
                knight.x,
                knight.y,
                count as i32,
                xy,
                table.as_mut_ptr(),
                scores.as_mut_ptr(),
            ) as u16
        }
    })
}

/// A whole `kp_max_moves` call, and the same with no back end wider than each one.
fn table(reference: ReferenceSolve) {
    let names: String =
        Backend::available().map(|backend| format!(" {} |", backend.name)).collect();
    println!("\n| Pawns | Reference, µs | `kp_max_moves`, µs | `kp_max_moves` |{names}");
    println!("|{}", "--:|".repeat(4 + Backend::available().count()));
    for count in 1..=TABLE_MAX_PAWNS {
        let inputs =
            inputs(if count == TABLE_MAX_PAWNS { "fifteen.txt" } else { "standard.txt" }, count);
        let base = time_reference(reference, &inputs);
        let ours = time(&inputs, |Input { game, pawns, .. }| {
            // SAFETY: `pawns` holds `count` pairs.
            unsafe {
                kp_max_moves(game.knight().x, game.knight().y, pawns.as_ptr().cast(), count) as u16
            }
        });
        print!("| {count} | {:.1} | {:.2} | {:.0}x |", base * 1e6, ours * 1e6, base / ours);
        for backend in Backend::available() {
            let ours = time(&inputs, |input| {
                max_moves_on(Some(backend), input.game.knight(), &input.pawns).unwrap()
            });
            print!(" {:.1}x |", base / ours);
        }
        println!();
    }
}

/// `Solver::new` and `value`, in workspaces of these sizes.
fn workspaces(reference: ReferenceSolve, inputs: &[Input], sizes_kib: &[usize]) {
    let base = time_reference(reference, inputs);
    for kib in sizes_kib {
        let mut workspace = Box::new_uninit_slice(kib << 10);
        let ours = time(inputs, |input| Solver::new(&input.game, &mut workspace).unwrap().value());
        let count = inputs[0].pawns.len();
        println!(
            "| {count} | {kib} | {:.1} | {:.3} | {:.2}x |",
            base * 1e3,
            ours * 1e3,
            base / ours
        );
    }
}

fn main() {
    let sections: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wanted = |name: &str| sections.is_empty() || sections.iter().any(|section| section == name);
    let reference = load_reference();
    if wanted("table") {
        table(reference);
    }
    if wanted("memory") || wanted("large") {
        println!(
            "\n| Pawns | Workspace, KiB | Reference, ms | Solver, ms | Speed |\n|--:|--:|--:|--:|--:|"
        );
    }
    if wanted("memory") {
        workspaces(reference, &inputs("fifteen.txt", 15), &[4, 8, 16, 32, 128, 512, 1028]);
    }
    if wanted("large") {
        workspaces(reference, &inputs("large.txt", 18), &[4, 8, 32, 128, 512, 4096]);
        workspaces(reference, &inputs("large.txt", 20), &[8, 32, 128, 512, 8192]);
        workspaces(reference, &inputs("large.txt", 24), &[128, 512, 4096, 32768]);
    }
}
