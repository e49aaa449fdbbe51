//! With no static table, there is never a lease.

use crate::bug::Bug;
use crate::engine::table::Backend;
use crate::game::Game;

pub enum Lease {}

impl Lease {
    pub fn take() -> Option<Self> {
        None
    }

    pub fn solve(self, _: Option<Backend>, _: &Game) -> Result<u16, Bug> {
        match self {}
    }
}
