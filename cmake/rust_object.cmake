# Builds `rust_object`: the whole crate as one object file, which defines only the kp_ symbols.
#
# Cargo's own archive also holds Rust's versions of memcpy, fmod and the soft-float routines, which
# would silently displace the program's. It is built for release whatever the build type, as only
# that profile leaves no reference to Rust's runtime.

set(rust_object "${PROJECT_BINARY_DIR}/knight_pawns${CMAKE_C_OUTPUT_EXTENSION}")

set(cargo_flags --release --locked --lib --crate-type staticlib --features c-library)
if(KNIGHT_PAWNS_RUST_TARGET)
  list(APPEND cargo_flags --target ${KNIGHT_PAWNS_RUST_TARGET})
endif()
if(NOT KNIGHT_PAWNS_STATIC_TABLE)
  list(APPEND cargo_flags --no-default-features)
endif()

# Cargo does not track this file, so each configuration has its own, and `clean` leaves it.
string(MD5 configuration "${cargo_flags}")
set(emitted "${PROJECT_BINARY_DIR}/cargo/${configuration}.o")

# Cargo builds a copy that is a workspace of its own. It would refuse the original inside a project
# that has a Cargo workspace, and this way it cannot write to the source tree.
set(crate "${PROJECT_BINARY_DIR}/crate")
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" src/*.rs benches/*.rs .cargo/*)
set(sources "${crate}/Cargo.toml")
foreach(file ${files} build.rs Cargo.lock)
  configure_file(${file} "${crate}/${file}" COPYONLY NO_SOURCE_PERMISSIONS)
  list(APPEND sources "${crate}/${file}")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)
file(READ Cargo.toml manifest)
file(CONFIGURE OUTPUT "${crate}/Cargo.toml" CONTENT "@manifest@\n[workspace]\n" @ONLY)

add_custom_command(OUTPUT "${rust_object}"
  # Make's job server is not passed on, and cargo would warn of it.
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS --unset=MFLAGS
    "${KNIGHT_PAWNS_CARGO}" rustc --quiet ${cargo_flags} --target-dir "${PROJECT_BINARY_DIR}/cargo"
    -- "--emit=obj=${emitted}"
  COMMAND "${CMAKE_COMMAND}" -E copy "${emitted}" "${rust_object}"
  DEPENDS ${sources}
  WORKING_DIRECTORY "${crate}"
  COMMENT "Building knight_pawns with cargo"
  VERBATIM)
add_custom_target(knight_pawns_object DEPENDS "${rust_object}")
set_source_files_properties("${rust_object}" PROPERTIES EXTERNAL_OBJECT ON)
