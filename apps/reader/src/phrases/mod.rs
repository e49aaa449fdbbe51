//! What games are made of. A phrase only reads the tree: it claims nothing, and refuses nothing.

pub mod around;
pub mod assignment;
pub mod block_list;
pub mod counted;
pub mod knight;
pub mod list;
pub mod names;
pub mod number;
pub mod parts;
pub mod variables;
