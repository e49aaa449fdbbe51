//! The caller's memory, and how it is carved up.

use core::mem::{self, MaybeUninit};
use core::ops::{Deref, DerefMut};
use core::{fmt, slice};

use crate::bug::{Bug, OrBug};

/// `N` bytes for a [`Solver`](crate::Solver), on the stack or in a static, where it costs no flash.
///
/// Any other `&mut [MaybeUninit<u8>]` serves as well, such as a `Box::new_uninit_slice(n)`.
///
/// ```
/// use knight_pawns::{Game, Solver, Workspace};
///
/// let mut workspace = Workspace::<8192>::new();
/// assert_eq!(format!("{workspace:?}"), "Workspace<8192>");
/// let mut solver = Solver::new(&Game::new((1, 1), [(0, 0)])?, &mut workspace)?;
/// assert_eq!(solver.value(), 4);
/// # Ok::<(), knight_pawns::Error>(())
/// ```
pub struct Workspace<const N: usize>([MaybeUninit<u8>; N]);

impl<const N: usize> Workspace<N> {
    /// A workspace whose bytes are not yet written.
    #[must_use]
    pub const fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; N])
    }
}

impl<const N: usize> Default for Workspace<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize> fmt::Debug for Workspace<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Workspace<{N}>")
    }
}

impl<const N: usize> Deref for Workspace<N> {
    type Target = [MaybeUninit<u8>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<const N: usize> DerefMut for Workspace<N> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// The part of a workspace that has not been handed out yet.
///
/// Carving is sound for a workspace of any alignment and contents because:
/// - `reserve` splits each part off the one exclusive borrow, so parts are in bounds, never
///   overlap, and cannot outlive the workspace;
/// - it skips to `T`'s alignment first, and types the part as `MaybeUninit`, which any bytes are;
/// - a part is seen as `T` only after every element has been written;
/// - the caller gets the bytes back as `MaybeUninit`, so our padding and pointers do no harm.
///
/// Callers ask only for what fits. Nothing placed here is ever dropped, so none of it owns a resource.
pub(crate) struct Arena<'w>(pub &'w mut [MaybeUninit<u8>]);

impl<'w> Arena<'w> {
    /// Lends out the same bytes for a while.
    pub fn scratch(&mut self) -> Arena<'_> {
        Arena(self.0)
    }

    /// A place for one `T`, to be written later.
    pub fn slot<T>(&mut self) -> Result<&'w mut MaybeUninit<T>, Bug> {
        self.reserve(1)?.first_mut().or_bug()
    }

    /// `count` copies of `value`.
    pub fn slice<T: Copy>(&mut self, count: usize, value: T) -> Result<&'w mut [T], Bug> {
        let part = self.reserve(count)?;
        part.fill(MaybeUninit::new(value));
        // SAFETY: every element was just written, and `MaybeUninit<T>` has the layout of `T`.
        Ok(unsafe { slice::from_raw_parts_mut(part.as_mut_ptr().cast(), count) })
    }

    /// `N` copies of `value`, built in place: the whole array is never on the stack.
    pub fn array<T: Copy, const N: usize>(&mut self, value: T) -> Result<&'w mut [T; N], Bug> {
        self.slice(N, value)?.first_chunk_mut().or_bug()
    }

    fn reserve<T>(&mut self, count: usize) -> Result<&'w mut [MaybeUninit<T>], Bug> {
        let padding = self.0.as_ptr().addr().wrapping_neg() % align_of::<T>();
        let size = count.checked_mul(size_of::<T>()).or_bug()?;
        let aligned = mem::take(&mut self.0).get_mut(padding..).or_bug()?;
        let (part, rest) = aligned.split_at_mut_checked(size).or_bug()?;
        self.0 = rest;
        // SAFETY: `part` is aligned for `T`, `count` of them long, and ours alone for `'w`.
        Ok(unsafe { slice::from_raw_parts_mut(part.as_mut_ptr().cast(), count) })
    }
}
