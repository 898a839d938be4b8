//! Checked machine descriptions, their semantics, and the plans derived from them.
//!
//! This crate is what `machine!` and the runtime both need. It is internal: users go through `mdl-runtime`.

pub mod claim;
mod data_layout;
pub mod description;
pub mod encoding;
pub mod eval;
pub mod label;
mod masked_shifts;
pub mod memory;
mod nans;
mod op;
pub mod partial;
pub mod pieces;
pub mod plan;
mod range;
#[cfg(feature = "read")]
pub mod read;
mod registers;
mod semantics;

pub use data_layout::{ByteOrder, DataLayout};
pub use description::*;
pub use memory::MemoryMap;
pub use nans::Nans;
pub use op::{Op, Opcode, Width};
pub use range::Range;
pub use registers::{MAX_REGISTERS, Register, RegisterSet};
pub use semantics::{Action, Effect, Expr, Readiness};

/// Defines a typed index for use with `IndexVec`. The calling crate must depend on `index_vec` and `serde`.
#[macro_export]
macro_rules! index {
    ($(#[$doc:meta])* $visibility:vis $name:ident: $raw:ident) => {
        index_vec::define_index_type! { $(#[$doc])* $visibility struct $name = $raw; }
    };
}
