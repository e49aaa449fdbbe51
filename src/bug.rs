//! The one way to say "this cannot happen".

/// An impossible case has happened. Only a release build lives to see one, and gives up the work.
#[derive(Clone, Copy, Debug)]
pub struct Bug(());

/// Marks an impossible case. A debug build panics at the caller's line; a release build has no panic.
#[track_caller]
#[inline(always)]
pub fn bug() -> Bug {
    debug_assert!(false, "knight-pawns broke an invariant");
    Bug(())
}

/// For a look-up or a push that cannot fail.
pub trait OrBug<T> {
    #[track_caller]
    fn or_bug(self) -> Result<T, Bug>;
}

impl<T> OrBug<T> for Option<T> {
    #[inline(always)]
    fn or_bug(self) -> Result<T, Bug> {
        // A closure would hide the caller's line.
        let Some(value) = self else { return Err(bug()) };
        Ok(value)
    }
}

impl<T, E> OrBug<T> for Result<T, E> {
    #[inline(always)]
    fn or_bug(self) -> Result<T, Bug> {
        self.ok().or_bug()
    }
}
