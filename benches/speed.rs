//! Speed as a multiple of reference.c's at `-O2`, both timed in this run.
//!
//! `cargo bench -- table memory large` names the sections to run, by default all; `fifteen` is the
//! last row of `table`. Each prints Markdown. A game's time is its fastest of several passes over all the games, and a figure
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

type Solve<'a> = Box<dyn FnMut(&Input) -> u16 + 'a>;

/// Each solver's mean seconds a game. They take turns, so that a busy spell slows them all.
fn race(inputs: &[Input], solvers: &mut [Solve]) -> Vec<f64> {
    let mut fastest = vec![vec![Duration::MAX; inputs.len()]; solvers.len()];
    let (started, mut rounds) = (Instant::now(), 0);
    while rounds < 2
        || started.elapsed() < Duration::from_millis(200) * inputs[0].pawns.len() as u32
    {
        for (solve, fastest) in solvers.iter_mut().zip(&mut fastest) {
            let turn = Instant::now();
            while turn.elapsed() < Duration::from_millis(10) {
                for (input, fastest) in inputs.iter().zip(&mut *fastest) {
                    let start = Instant::now();
                    let value = solve(black_box(input));
                    *fastest = start.elapsed().min(*fastest);
                    assert_eq!(value, input.value);
                }
            }
        }
        rounds += 1;
    }
    fastest
        .iter()
        .map(|games| games.iter().sum::<Duration>().as_secs_f64() / games.len() as f64)
        .collect()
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

fn by_reference(solve: ReferenceSolve, count: usize) -> Solve<'static> {
    let (mut table, mut scores) = (vec![1; count << count], vec![0; count]);
    Box::new(move |Input { game, pawns, .. }| {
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

fn by_kp_max_moves(Input { game, pawns, .. }: &Input) -> u16 {
    // SAFETY: `pawns` holds that many pairs.
    unsafe {
        kp_max_moves(game.knight().x, game.knight().y, pawns.as_ptr().cast(), pawns.len()) as u16
    }
}

/// A whole `kp_max_moves` call, and the same with no back end wider than each one.
fn table(reference: ReferenceSolve, fewest: usize) {
    let names: String =
        Backend::available().map(|backend| format!(" {} |", backend.name)).collect();
    println!("\n| Pawns | Reference, µs | Ours, µs | `kp_max_moves` |{names}");
    println!("|{}", "--:|".repeat(4 + Backend::available().count()));
    for count in fewest..=TABLE_MAX_PAWNS {
        let file = if count == TABLE_MAX_PAWNS { "fifteen.txt" } else { "standard.txt" };
        let mut solvers = vec![by_reference(reference, count), Box::new(by_kp_max_moves)];
        solvers.extend(Backend::available().map(|backend| -> Solve {
            Box::new(move |input| {
                max_moves_on(Some(backend), input.game.knight(), &input.pawns).unwrap()
            })
        }));
        let times = race(&inputs(file, count), &mut solvers);
        let ratios: String =
            times[1..].iter().map(|ours| format!(" {:.1}x |", times[0] / ours)).collect();
        println!("| {count} | {:.0} | {:.2} |{ratios}", times[0] * 1e6, times[1] * 1e6);
    }
}

/// `Solver::new` and `value`, in workspaces of these sizes.
fn workspaces(reference: ReferenceSolve, file: &str, count: usize, sizes_kib: &[usize]) {
    let mut solvers = vec![by_reference(reference, count)];
    solvers.extend(sizes_kib.iter().map(|kib| -> Solve {
        let mut workspace = Box::new_uninit_slice(kib << 10);
        Box::new(move |input| Solver::new(&input.game, &mut workspace).unwrap().value())
    }));
    let times = race(&inputs(file, count), &mut solvers);
    for (kib, ours) in sizes_kib.iter().zip(&times[1..]) {
        println!("| {count} | {kib} | {:.3} | {:.2}x |", ours * 1e3, times[0] / ours);
    }
}

fn main() {
    let sections: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wanted = |name: &str| sections.is_empty() || sections.iter().any(|section| section == name);
    let reference = load_reference();
    if wanted("table") {
        table(reference, 1);
    } else if wanted("fifteen") {
        table(reference, TABLE_MAX_PAWNS);
    }
    if wanted("memory") || wanted("large") {
        println!("\n| Pawns | Workspace, KiB | Ours, ms | Speed |\n|--:|--:|--:|--:|");
    }
    if wanted("memory") {
        workspaces(reference, "fifteen.txt", 15, &[4, 8, 16, 32, 128, 512, 1060]);
    }
    if wanted("large") {
        workspaces(reference, "large.txt", 18, &[4, 8, 32, 128, 512, 2048]);
        workspaces(reference, "large.txt", 20, &[4, 8, 32, 128, 512, 2048]);
        workspaces(reference, "large.txt", 24, &[32, 128, 512, 2048, 8192, 32768]);
    }
}
