//! 16 lanes as a loop, which says what the other back ends must do.

use crate::engine::table::rings::vector::Half;

#[derive(Clone, Copy)]
pub struct Lanes([u8; 16]);

impl Lanes {
    fn with(self, other: Self, operation: impl Fn(u8, u8) -> u8) -> Self {
        Self(core::array::from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }
}

impl Half for Lanes {
    fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }

    fn to_bytes(self) -> [u8; 16] {
        self.0
    }

    #[inline]
    fn add(self, other: Self) -> Self {
        self.with(other, u8::wrapping_add)
    }

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.with(other, u8::wrapping_sub)
    }

    #[inline]
    fn min(self, other: Self) -> Self {
        self.with(other, u8::min)
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        self.with(other, u8::max)
    }
}
