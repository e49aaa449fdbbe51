//! For the Python package alone, and in no header: `kp_max_moves` in a table of the caller's. A solver
//! would do, but takes two calls, and each wait for the GIL costs about as much as a whole game.

use knight_pawns::__private::OwnTable;
use knight_pawns::ffi::kp_max_moves;

/// The zeroed bytes that make a table, at any address.
#[unsafe(no_mangle)]
pub extern "C" fn kp_python_table_size() -> usize {
    align_of::<OwnTable>() + size_of::<OwnTable>()
}

/// # Safety
///
/// `xy` must hold `count` pairs, and at least one. `table` must be `kp_python_table_size()` bytes that
/// were zero at first, and that only this function has used since, in one call at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_python_max_moves(
    kx: i32,
    ky: i32,
    xy: *const [i32; 2],
    count: usize,
    table: *mut u8,
) -> i32 {
    let padding = table.addr().wrapping_neg() % align_of::<OwnTable>();
    // SAFETY: the caller's promises. Zeros are a valid table, and the padding is within its size.
    unsafe {
        let table = &mut *table.add(padding).cast::<OwnTable>();
        match table.max_moves((kx, ky).into(), core::slice::from_raw_parts(xy, count)) {
            Ok(value) => value.into(),
            Err(_) => kp_max_moves(kx, ky, xy.cast(), count), // For its error code.
        }
    }
}
