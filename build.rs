//! With the `header` feature, regenerates include/knight_pawns.h from src/ffi.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    write_header();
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
