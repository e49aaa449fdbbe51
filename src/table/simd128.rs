//! The WebAssembly back end.

use core::arch::wasm32::*;

use super::backend::{Backend, entry};
use super::lanes::lanes;

/// This module is compiled only with `-C target-feature=+simd128`.
pub fn backends() -> [Option<Backend>; 1] {
    [Some(Backend { name: "simd128", low: 3, min_pawns: 5, entry: entry::<Simd128, 3> })]
}

lanes!(Simd128(v128): i16x8_splat, i16x8_sub, i16x8_max, |v, bit| match bit {
    0 => i16x8_shuffle::<1, 0, 3, 2, 5, 4, 7, 6>(v, v),
    1 => i32x4_shuffle::<1, 0, 3, 2>(v, v),
    _ => i64x2_shuffle::<1, 0>(v, v),
});
