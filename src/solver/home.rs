//! A solver's hold on its workspace, which lets it start again or give the workspace back.

#![allow(unsafe_code)]

use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};
use core::ptr::NonNull;

use super::state::State;
use crate::bug::{Bug, OrBug};
use crate::engine::table::Backend;
use crate::game::Game;
use crate::workspace::Arena;

/// A workspace that is borrowed for `'w`, and the state at its start, which borrows the rest.
///
/// It acts as a `&'w mut State`, but holds pointers: a reference would have to stay valid until
/// `into_workspace` had returned. **No reference into the workspace may outlive a borrow of its `Home`**,
/// so every answer of a solver is a copy.
pub struct Home<'w> {
    state: NonNull<State<'w>>,
    /// `state`, and every reference in it, was made from this pointer.
    workspace: NonNull<[MaybeUninit<u8>]>,
    borrow: PhantomData<&'w mut State<'w>>,
}

// SAFETY: its pointers stand for exclusive borrows of plain bytes and of a `State`, which is `Send`.
unsafe impl<'w> Send for Home<'w> where State<'w>: Send {}
// SAFETY: a `&Home` gives only a `&State`, which is `Sync`.
unsafe impl<'w> Sync for Home<'w> where State<'w>: Sync {}

impl<'w> Home<'w> {
    /// The workspace has at least `WORKSPACE_MIN` bytes.
    pub fn new(
        workspace: &'w mut [MaybeUninit<u8>],
        widest: Option<Backend>,
        game: &Game,
    ) -> Result<Self, Bug> {
        let mut workspace = NonNull::from(workspace);
        // SAFETY: it was an exclusive borrow for `'w` a moment ago.
        let mut arena = Arena(unsafe { workspace.as_mut() });
        let slot = arena.slot()?;
        let state = State::carve(arena, widest, game, |state| slot.write(state))?;
        Ok(Self { state: state.into(), workspace, borrow: PhantomData })
    }

    /// After a bug, the state is one with a fault.
    pub fn restart(&mut self, game: &Game) -> Result<(), Bug> {
        **self = State::with_fault(game);
        let taken = self.state.addr().get() + size_of::<State>() - self.workspace.addr().get();
        let len = self.workspace.len().checked_sub(taken).or_bug()?;
        // SAFETY: the state lies in the workspace, so these are the workspace's bytes after it. Only the
        // old state referred to them, and the one that replaced it borrows nothing.
        let rest = unsafe {
            NonNull::slice_from_raw_parts(self.workspace.cast().add(taken), len).as_mut()
        };
        State::carve(Arena(rest), None, game, |state| **self = state)
    }

    pub fn into_workspace(mut self) -> &'w mut [MaybeUninit<u8>] {
        // SAFETY: the workspace is ours for `'w`, and all that refers to it ends with `self`.
        unsafe { self.workspace.as_mut() }
    }
}

/// A C program keeps only the state's address, since it has its own pointer to the workspace.
#[cfg(feature = "c-interface")]
impl<'w> Home<'w> {
    pub fn into_handle(self) -> NonNull<State<'w>> {
        self.state
    }

    /// # Safety
    ///
    /// `state` must come from `into_handle`, with its workspace intact for `'w`. While the result is
    /// borrowed mutably, nothing else may use the state, and while it is shared, nothing may change it.
    pub unsafe fn from_handle(state: NonNull<State<'w>>) -> Self {
        Self {
            state,
            workspace: NonNull::slice_from_raw_parts(state.cast(), 0),
            borrow: PhantomData,
        }
    }
}

impl<'w> Deref for Home<'w> {
    type Target = State<'w>;

    #[inline(always)]
    fn deref(&self) -> &State<'w> {
        // SAFETY: the state is valid for `'w`, and this borrow keeps it from changing.
        unsafe { self.state.as_ref() }
    }
}

impl<'w> DerefMut for Home<'w> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut State<'w> {
        // SAFETY: the state is valid for `'w`, and this borrow is the only way to it.
        unsafe { self.state.as_mut() }
    }
}
