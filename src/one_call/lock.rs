//! A flag that lends a static to one caller at a time, and never waits.

use core::cell::UnsafeCell;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut};
use core::sync::atomic::{AtomicBool, Ordering};

/// A free lock is all zero, so one that holds zeros lies in `.bss` and costs no flash.
pub struct Lock<T> {
    value: UnsafeCell<T>,
    taken: AtomicBool,
}

// SAFETY: `value` is reached only through a `Guard`, of which there is one at a time.
unsafe impl<T: Send> Sync for Lock<T> {}

impl<T> Lock<T> {
    pub const fn new(value: T) -> Self {
        Self { value: UnsafeCell::new(value), taken: AtomicBool::new(false) }
    }

    /// `None`, at once, if another caller has it.
    pub fn try_lock(&self) -> Option<Guard<'_, T>> {
        // A load leaves the flag's cache line with its holder, and a failed swap would not.
        if self.taken.load(Ordering::Relaxed) {
            return None;
        }
        self.taken.compare_exchange(false, true, Ordering::Acquire, Ordering::Relaxed).ok()?;
        Some(Guard(self, PhantomData))
    }
}

/// Only the caller that set `taken` has one. Acquire and release order its accesses after the last one's.
/// It may be shared between threads only if a `&mut T` may.
pub struct Guard<'l, T>(&'l Lock<T>, PhantomData<&'l mut T>);

impl<T> Deref for Guard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: this is the only guard, and the reference ends before it does.
        unsafe { &*self.0.value.get() }
    }
}

impl<T> DerefMut for Guard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: as for `deref`.
        unsafe { &mut *self.0.value.get() }
    }
}

impl<T> Drop for Guard<'_, T> {
    fn drop(&mut self) {
        self.0.taken.store(false, Ordering::Release);
    }
}
