//! What games are made of. Each function here reads one thing at one node, and changes nothing.

pub mod assignment;
pub mod block_list;
pub mod counted;
pub mod json;
pub mod label;
pub mod list;
pub mod names;
pub mod number;
pub mod pair;
