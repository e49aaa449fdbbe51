//! How a knight gets from one square to another: one flood, and the distances and routes that it gives.

pub mod distances;
pub mod flood;
pub mod route;
