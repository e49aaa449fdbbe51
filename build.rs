//! Writes the vector kernel's schedule and, with the `header` feature, include/knight_pawns.h.

#[path = "src/engine/table/rings/plan.rs"]
mod plan;
#[path = "src/engine/table/rings/shape.rs"]
mod shape;

use std::{env, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(vectors)");
    if has_vectors() {
        println!("cargo::rustc-cfg=vectors");
        let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
        fs::write(Path::new(&out).join("schedules.rs"), plan::schedules())
            .expect("OUT_DIR is writable");
    }

    // Without compare-and-swap, no flag can guard the static table against a second core or an RTOS.
    println!("cargo::rustc-check-cfg=cfg(static_table)");
    if cfg!(feature = "static-table") && target_has("HAS_ATOMIC", "8") {
        println!("cargo::rustc-cfg=static_table");
    }

    #[cfg(feature = "header")]
    write_header();
}

/// Whether the kernel has a back end that every CPU of the target can run. Such a CPU also has registers
/// and code space to spare, so the same setting lets the search and the BFS be inlined freely.
fn has_vectors() -> bool {
    [("x86", "sse2"), ("x86_64", "sse2"), ("aarch64", "neon"), ("wasm32", "simd128")]
        .iter()
        .any(|(arch, feature)| target_has("ARCH", arch) && target_has("FEATURE", feature))
}

fn target_has(key: &str, value: &str) -> bool {
    let values = env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    values.split(',').any(|found| found == value)
}

#[cfg(feature = "header")]
fn write_header() {
    const HEADER: &str = "include/knight_pawns.h";
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed={HEADER}");

    let mut config = cbindgen::Config::from_file("src/ffi/cbindgen.toml").expect("cbindgen.toml");
    config.after_includes = config.after_includes.map(|text| {
        text.replace("{major}", env!("CARGO_PKG_VERSION_MAJOR"))
            .replace("{minor}", env!("CARGO_PKG_VERSION_MINOR"))
            .replace("{patch}", env!("CARGO_PKG_VERSION_PATCH"))
    });
    // Given a source file, cbindgen does not run `cargo metadata`, which would write a lock file.
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/ffi/mod.rs")
        .generate()
        .expect("cbindgen reads src/ffi")
        .write_to_file(HEADER);
}
