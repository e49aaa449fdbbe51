//! The few operations that the kernel needs on 32 bytes. Each must be inlined to be worth anything.

/// 32 lanes of a byte each. Sums and differences wrap.
pub trait Vector: Copy {
    fn splat(byte: u8) -> Self;
    fn load(bytes: &[u8; 32]) -> Self;
    fn from_halves(low: &[u8; 16], high: &[u8; 16]) -> Self;
    fn store(self, bytes: &mut [u8; 32]);
    fn store_low(self, bytes: &mut [u8; 16]);
    fn store_high(self, bytes: &mut [u8; 16]);
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
}

/// The same for 16 lanes, which is all that most instruction sets have.
pub trait Half: Copy {
    fn from_bytes(bytes: [u8; 16]) -> Self;
    fn to_bytes(self) -> [u8; 16];
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
}

#[derive(Clone, Copy)]
pub struct Halves<H> {
    low: H,
    high: H,
}

impl<H: Half> Vector for Halves<H> {
    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self::from_halves(&[byte; 16], &[byte; 16])
    }

    #[inline(always)]
    fn load(bytes: &[u8; 32]) -> Self {
        let halves = bytes.as_chunks().0;
        Self::from_halves(&halves[0], &halves[1])
    }

    #[inline(always)]
    fn from_halves(low: &[u8; 16], high: &[u8; 16]) -> Self {
        Self { low: H::from_bytes(*low), high: H::from_bytes(*high) }
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8; 32]) {
        let halves = bytes.as_chunks_mut().0;
        self.store_low(&mut halves[0]);
        self.store_high(&mut halves[1]);
    }

    #[inline(always)]
    fn store_low(self, bytes: &mut [u8; 16]) {
        *bytes = self.low.to_bytes();
    }

    #[inline(always)]
    fn store_high(self, bytes: &mut [u8; 16]) {
        *bytes = self.high.to_bytes();
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { low: self.low.add(other.low), high: self.high.add(other.high) }
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { low: self.low.sub(other.low), high: self.high.sub(other.high) }
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.min(other.high) }
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }
}
