//! Speed as a multiple of reference.c's at `-O2`, both timed in this run. Each section prints Markdown.
//!
//! `cargo bench -- table search hard early` names the sections to run, by default all. `fifteen` is
//! the last row of `table`, and `against=COMMIT` races that commit's table at every size.

#[path = "../../tests/common/cases.rs"]
mod cases;
mod entries;
mod race;
mod rivals;

use std::mem::MaybeUninit;

use entries::OneCall;
use knight_pawns::__private::Backend;
use knight_pawns::Player::{Alice, Bob};
use knight_pawns::ffi::kp_max_moves;
use knight_pawns::{Solver, Workspace, workspace_size};
use race::{Input, Solve, inputs, race};
use rivals::reference;

type InWorkspace = fn([i32; 2], &[[i32; 2]], &mut [MaybeUninit<u8>]) -> u16;

fn puzzles(count: usize) -> Vec<Input> {
    inputs(if count == 15 { "fifteen.txt" } else { "standard.txt" }, count, Alice)
}

fn knight(input: &Input) -> [i32; 2] {
    [input.game.knight().x, input.game.knight().y]
}

fn by_kp_max_moves(input: &Input) -> u16 {
    let ([x, y], pawns) = (knight(input), &input.pawns);
    // SAFETY: `pawns` holds that many pairs.
    unsafe { kp_max_moves(x, y, pawns.as_ptr().cast(), pawns.len()) as u16 }
}

/// The one call on each back end, and then a solver in its full workspace. A commit that lacks a back end
/// takes the next narrower.
fn ways(count: usize, one_call: fn(&[&str]) -> OneCall, in_workspace: InWorkspace) -> Vec<Solve> {
    let names = Vec::from_iter(Backend::available().map(|backend| backend.name));
    let from = |widest: usize| -> Solve {
        let call = one_call(&names[widest..]);
        Box::new(move |input| call(knight(input), &input.pawns))
    };
    let mut ways = Vec::from_iter((0..names.len()).map(from));
    let mut workspace = Box::new_uninit_slice(workspace_size(count).unwrap());
    ways.push(Box::new(move |input| in_workspace(knight(input), &input.pawns, &mut workspace)));
    ways
}

fn heading(columns: &str) {
    println!("\n| {columns} |\n|{}", "--:|".repeat(columns.split('|').count()));
}

fn way_names() -> String {
    Backend::available().map(|backend| format!("{} | ", backend.name)).collect::<String>()
        + "A solver"
}

fn table(counts: &[usize]) {
    heading(&format!("Pawns | Reference, µs | Ours, µs | `kp_max_moves` | {}", way_names()));
    for &count in counts {
        let mut solvers = vec![reference(count), Box::new(by_kp_max_moves)];
        solvers.extend(ways(count, entries::one_call, entries::in_workspace));
        let times = race(&puzzles(count), &mut solvers);
        let ratios = times[1..].iter().map(|ours| format!(" {:.1}x |", times[0].mean / ours.mean));
        let (theirs, ours) = (times[0].mean * 1e6, times[1].mean * 1e6);
        println!("| {count} | {theirs:.0} | {ours:.2} |{}", String::from_iter(ratios));
    }
}

fn against(revision: &str) {
    let library = rivals::commit(revision);
    // SAFETY: the same compiler built the same functions, and both sides use the system's allocator.
    let (one_call, in_workspace): (fn(&[&str]) -> OneCall, InWorkspace) = unsafe {
        (rivals::function(&library, "one_call"), rivals::function(&library, "in_workspace"))
    };
    heading(&format!("Pawns | The best of each | {}", way_names()));
    for count in 1..=15 {
        let mut solvers = Vec::new();
        for (one_call, in_workspace) in
            [(one_call, in_workspace), (entries::one_call, entries::in_workspace)]
        {
            let best = one_call(&[]);
            solvers.push(Box::new(move |input: &Input| best(knight(input), &input.pawns)) as Solve);
            solvers.extend(ways(count, one_call, in_workspace));
        }
        let times = race(&puzzles(count), &mut solvers);
        let (earlier, ours) = times.split_at(times.len() / 2);
        let ratios = earlier.iter().zip(ours).map(|(a, b)| format!(" {:.2}x |", a.mean / b.mean));
        println!("| {count} |{}", String::from_iter(ratios));
    }
}

/// `Solver::new` and `value`, and the same followed by `scores`, for each workspace size in KiB.
fn search(inputs: &[Input], sizes: &[usize]) {
    let (count, player) = (inputs[0].pawns.len(), inputs[0].game.to_move());
    let mut solvers = vec![reference(count)];
    for (kib, with_scores) in sizes.iter().flat_map(|kib| [(kib, false), (kib, true)]) {
        let mut workspace = Box::new_uninit_slice(kib << 10);
        solvers.push(Box::new(move |input| {
            let mut solver = Solver::new(&input.game, &mut workspace).unwrap();
            assert!(!with_scores || solver.scores().flatten().eq(input.scores.iter().copied()));
            solver.value()
        }));
    }
    let times = race(inputs, &mut solvers);
    for (kib, both) in sizes.iter().zip(times[1..].chunks(2)) {
        let ratio = |seconds| format!("{:.2}x", times[0].mean / seconds);
        let ratios = [both[0].mean, both[0].worst, both[1].mean, both[1].worst].map(ratio);
        println!(
            "| {count} | {player} | {kib} | {:.0} | {} |",
            times[0].mean * 1e3,
            ratios.join(" | ")
        );
    }
}

/// How good `best_pawn` is after a budget, in 8 KiB. This counts moves, not time.
fn early() {
    heading("Budget | Solved | `best_pawn` is best | Mean loss, moves | Worst loss");
    let cases = Vec::from_iter(
        cases::read("either-side.txt").into_iter().filter(|case| case.scores.len() <= 15),
    );
    for budget in [0, 300, 3000, 10_000, 30_000] {
        let (mut solved, mut losses) = (0, Vec::new());
        for case in &cases {
            let progress =
                Solver::new(&case.game, &mut Workspace::<8192>::new()).unwrap().step(budget);
            solved += usize::from(progress.solved);
            losses.push(case.scores[progress.best_pawn.unwrap()].abs_diff(case.value));
        }
        let best = losses.iter().filter(|&&loss| loss == 0).count();
        let [solved, best] = [solved, best].map(|games| 100 * games / cases.len());
        let mean = f64::from(losses.iter().sum::<u16>()) / cases.len() as f64;
        println!(
            "| {budget} | {solved}% | {best}% | {mean:.1} | {} |",
            losses.iter().max().unwrap()
        );
    }
}

fn main() {
    const SEARCH: &str = "Pawns | First | KiB | Reference, ms | `value` | worst | `scores` | worst";
    let mut sections = Vec::from_iter(std::env::args().skip(1).filter(|arg| !arg.starts_with('-')));
    if sections.is_empty() {
        sections = ["table", "search", "hard", "early"].map(String::from).into();
    }
    for section in &sections {
        match section.as_str() {
            "table" => table(&[1, 4, 8, 12, 15]),
            "fifteen" => table(&[15]),
            "search" => {
                heading(SEARCH);
                for (count, sizes) in [(15, &[4, 8, 64][..]), (20, &[32, 2048]), (24, &[512, 8192])]
                {
                    for player in [Alice, Bob] {
                        search(&inputs("either-side.txt", count, player), sizes);
                    }
                }
            }
            "hard" => {
                heading(SEARCH);
                search(&inputs("hard.txt", 15, Alice), &[4, 8]);
                search(&inputs("hard.txt", 20, Bob), &[2048]);
                search(&inputs("hard.txt", 24, Bob), &[8192]);
            }
            "early" => early(),
            other => against(other.strip_prefix("against=").expect("a section's name")),
        }
    }
}
