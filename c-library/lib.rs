//! The `kp_` functions, and nothing else.

#![no_std]

extern crate knight_pawns;
