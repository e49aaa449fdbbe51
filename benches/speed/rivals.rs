//! What we are timed against: reference.c, and an earlier commit. Each is built and loaded here.

use std::fs;
use std::path::Path;
use std::process::Command;

use knight_pawns::Player;
use libloading::{Library, library_filename};

use crate::race::{Input, Solve};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn run(program: &str, args: &[&str]) {
    let status = Command::new(program).args(args).current_dir(SCRATCH).status();
    assert!(status.expect(program).success(), "{program} {args:?}");
}

/// # Safety
///
/// `F` must be the function's type.
pub unsafe fn function<F: Copy>(library: &Path, name: &str) -> F {
    // SAFETY: neither library has an initialiser, and it is never unloaded.
    unsafe { *Box::leak(Box::new(Library::new(library).unwrap())).get(name.as_bytes()).unwrap() }
}

pub fn reference(count: usize) -> Solve {
    type F =
        unsafe extern "C" fn(i32, i32, i32, i32, i32, i32, *const i32, *mut u16, *mut i32) -> i32;
    run(
        "cc",
        &["-O2", "-shared", "-fPIC", &format!("{ROOT}/benches/reference.c"), "-o", "reference.so"],
    );
    // SAFETY: that is its type in reference.c.
    let solve: F = unsafe { function(&Path::new(SCRATCH).join("reference.so"), "reference_solve") };
    let (mut table, mut scores) = (vec![1; count << count], vec![0; count]);
    Box::new(move |Input { game, pawns, .. }| {
        let ((x, y), bob) = (game.knight().into(), i32::from(game.to_move() == Player::Bob));
        let (xy, table, scores) = (pawns.as_ptr().cast(), table.as_mut_ptr(), scores.as_mut_ptr());
        // SAFETY: the arrays have the sizes that reference.c asks for.
        unsafe { solve(50, 50, bob, x, y, count as i32, xy, table, scores) as u16 }
    })
}

/// Builds entries.rs against a commit, with this compiler and profile, and returns the library.
pub fn commit(revision: &str) -> std::path::PathBuf {
    let folder = Path::new(SCRATCH).join("earlier");
    fs::remove_dir_all(&folder).ok(); // It may not be there.
    run("git", &["clone", "-q", ROOT, "earlier/knight-pawns"]);
    run("git", &["-C", "earlier/knight-pawns", "checkout", "-q", revision]);
    fs::write(folder.join("lib.rs"), include_str!("entries.rs")).unwrap();
    let manifest = r#"
        package = { name = "earlier", edition = "2024" }
        lib = { path = "lib.rs", crate-type = ["cdylib"] }
        dependencies.knight-pawns.path = "knight-pawns"
        profile.release = { lto = "fat", codegen-units = 1 }
        workspace.exclude = ["knight-pawns"]"#;
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    run(
        env!("CARGO"),
        &[
            "build",
            "-q",
            "--release",
            "--manifest-path=earlier/Cargo.toml",
            "--target-dir=earlier/target",
        ],
    );
    folder.join("target/release").join(library_filename("earlier"))
}
