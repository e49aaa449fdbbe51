//! The x86-64 back ends, chosen at run time.

use core::arch::x86_64::*;

use super::backend::{Backend, entry};
use super::kernel::Job;
use super::lanes::lanes;

// These ask the CPU once: `cpuid` takes microseconds in a virtual machine.
cpufeatures::new!(has_avx2, "avx2", "bmi1", "bmi2", "popcnt");
cpufeatures::new!(has_avx512, "avx512f", "avx512bw");

/// The back ends that this CPU has, widest first.
pub fn backends() -> [Option<Backend>; 3] {
    let avx512 = Backend { name: "AVX-512", low: 5, min_pawns: 10, entry: avx512 };
    let avx2 = Backend { name: "AVX2", low: 4, min_pawns: 8, entry: avx2 };
    let sse2 = Backend { name: "SSE2", low: 3, min_pawns: 5, entry: entry::<Sse2, 3> };
    let has_avx2 = has_avx2::get();
    [(has_avx2 && has_avx512::get()).then_some(avx512), has_avx2.then_some(avx2), Some(sse2)]
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn avx2(table: &mut [u16], pawns: usize, job: Job) {
    entry::<Avx2, 4>(table, pawns, job);
}

#[target_feature(enable = "avx512f,avx512bw,bmi1,bmi2,popcnt")]
fn avx512(table: &mut [u16], pawns: usize, job: Job) {
    entry::<Avx512, 5>(table, pawns, job);
}

/// Of four elements, exchanges 0 with 1 and 2 with 3.
const NEIGHBOURS: i32 = 0b10_11_00_01;
/// Of four elements, exchanges 0 with 2 and 1 with 3.
const HALVES: i32 = 0b01_00_11_10;

lanes!(Sse2(__m128i): _mm_set1_epi16, _mm_sub_epi16, _mm_max_epi16, |v, bit| match bit {
    0 => _mm_shufflehi_epi16::<NEIGHBOURS>(_mm_shufflelo_epi16::<NEIGHBOURS>(v)),
    1 => _mm_shuffle_epi32::<NEIGHBOURS>(v),
    _ => _mm_shuffle_epi32::<HALVES>(v),
});

lanes!(Avx2(__m256i): _mm256_set1_epi16, _mm256_sub_epi16, _mm256_max_epi16, |v, bit| match bit {
    0 => _mm256_shufflehi_epi16::<NEIGHBOURS>(_mm256_shufflelo_epi16::<NEIGHBOURS>(v)),
    1 => _mm256_shuffle_epi32::<NEIGHBOURS>(v),
    2 => _mm256_shuffle_epi32::<HALVES>(v),
    _ => _mm256_permute4x64_epi64::<HALVES>(v),
});

lanes!(Avx512(__m512i): _mm512_set1_epi16, _mm512_sub_epi16, _mm512_max_epi16, |v, bit| match bit {
    0 => _mm512_rol_epi32::<16>(v),
    1 => _mm512_shuffle_epi32::<NEIGHBOURS>(v),
    2 => _mm512_shuffle_epi32::<HALVES>(v),
    3 => _mm512_shuffle_i64x2::<NEIGHBOURS>(v, v),
    _ => _mm512_shuffle_i64x2::<HALVES>(v, v),
});
