//! The few operations that the kernel needs of a vector.

/// The most lanes in any back end.
pub const MAX_LANES: usize = 32;

/// The vectors in a row: one for each pawn, and a spare.
pub const ROW: usize = 16;
pub type Row<V> = [V; ROW];

/// A vector of `i16` lanes, one for each set of the low pawns.
///
/// # Safety
///
/// It is nothing but those lanes, so that `u16` cells can be seen as it, and it as them.
pub unsafe trait Lanes: Copy {
    fn splat(value: i16) -> Self;
    /// The first lanes of `values`.
    fn load(values: &[i16; MAX_LANES]) -> Self;
    fn sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Exchanges each lane `l` with lane `l ^ (1 << bit)`.
    fn swap(self, bit: usize) -> Self;

    /// Sets `out[i]` to the largest `costs[i] - after` among the captures, for each `i` given. With no
    /// captures, that is `floor`.
    #[inline(always)]
    fn best_of(
        captures: &[(&Row<Self>, Self)],
        floor: Self,
        each: impl Iterator<Item = usize>,
        out: &mut Row<Self>,
    ) {
        for i in each {
            let mut best = floor;
            for (k, &(costs, after)) in captures.iter().enumerate() {
                let gain = costs[i % ROW].sub(after);
                best = if k == 0 { gain } else { best.max(gain) };
            }
            out[i % ROW] = best;
        }
    }
}

/// Gives each set of the `LOW` low pawns the lane of its complement.
#[inline(always)]
pub fn reversed<V: Lanes, const LOW: usize>(mut vector: V) -> V {
    for bit in 0..LOW {
        vector = vector.swap(bit);
    }
    vector
}

/// Makes a private `Lanes` type from an instruction set's intrinsics.
///
/// The type must reach the kernel only through a `Backend`, which is made only for a CPU that has
/// those instructions. That is the one condition on every intrinsic given here.
#[allow(unused_macros, reason = "a microcontroller has only the scalar back end")]
macro_rules! lanes {
    ($name:ident($vector:ty): $splat:path, $sub:path, $max:path, |$v:ident, $bit:ident| $swap:expr) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        struct $name($vector);

        #[allow(unused_unsafe, reason = "some targets' intrinsics are safe")]
        // SAFETY: it is a transparent wrapper of a vector of integers.
        unsafe impl $crate::table::lanes::Lanes for $name {
            #[inline(always)]
            fn splat(value: i16) -> Self {
                // SAFETY: see the macro's condition.
                Self(unsafe { $splat(value) })
            }

            #[inline(always)]
            fn load(values: &[i16; $crate::table::lanes::MAX_LANES]) -> Self {
                const { assert!(size_of::<Self>() <= 2 * $crate::table::lanes::MAX_LANES) };
                // SAFETY: the vector is no larger than `values`, and any bits are a valid one.
                unsafe { core::mem::transmute_copy(values) }
            }

            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                // SAFETY: see the macro's condition.
                Self(unsafe { $sub(self.0, other.0) })
            }

            #[inline(always)]
            fn max(self, other: Self) -> Self {
                // SAFETY: see the macro's condition.
                Self(unsafe { $max(self.0, other.0) })
            }

            #[inline(always)]
            fn swap(self, $bit: usize) -> Self {
                let $v = self.0;
                // SAFETY: see the macro's condition.
                Self(unsafe { $swap })
            }
        }
    };
}

#[allow(unused_imports, reason = "as for the macro")]
pub(super) use lanes;
