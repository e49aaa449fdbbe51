//! The AArch64 back end.

use core::arch::aarch64::*;

use super::backend::{Backend, entry};
use super::lanes::lanes;

/// This module is compiled only for targets that always have NEON.
pub fn backends() -> [Option<Backend>; 1] {
    let neon = Backend { name: "NEON", low: 3, min_pawns: 5, entry: entry::<Neon, 3> };
    // Big-endian targets order a vector's lanes differently.
    [cfg!(target_endian = "little").then_some(neon)]
}

lanes!(Neon(int16x8_t): vdupq_n_s16, vsubq_s16, vmaxq_s16, |v, bit| match bit {
    0 => vrev32q_s16(v),
    1 => vreinterpretq_s16_s32(vrev64q_s32(vreinterpretq_s32_s16(v))),
    _ => vextq_s16::<4>(v, v),
});
