//! A flag that lends a static to one caller at a time, and never waits.

use core::cell::UnsafeCell;
use core::sync::atomic::{AtomicBool, Ordering};

/// A free lock is all zero, so one that holds zeros lies in `.bss` and costs no flash.
#[repr(C, align(64))] // The value starts a cache line.
pub struct Lock<T> {
    value: UnsafeCell<T>,
    taken: AtomicBool,
}

// SAFETY: `value` is reached only through `try_with`, by one caller at a time.
unsafe impl<T: Send> Sync for Lock<T> {}

impl<T> Lock<T> {
    pub const fn new(value: T) -> Self {
        Self { value: UnsafeCell::new(value), taken: AtomicBool::new(false) }
    }

    /// Lends the value to `job`. Returns `None`, at once, if another caller has it.
    pub fn try_with<R>(&self, job: impl FnOnce(&mut T) -> R) -> Option<R> {
        self.taken.compare_exchange(false, true, Ordering::Acquire, Ordering::Relaxed).ok()?;
        // SAFETY: only the caller that set `taken` gets here, and the reference ends before it is
        // cleared. Acquire and release order our accesses after the last holder's.
        let result = job(unsafe { &mut *self.value.get() });
        self.taken.store(false, Ordering::Release);
        Some(result)
    }

    /// Whether `try_with` would have succeeded a moment ago.
    pub fn is_free(&self) -> bool {
        !self.taken.load(Ordering::Relaxed)
    }
}
