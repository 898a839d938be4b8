//! Passes that replace what a machine cannot do with what it can.
//!
//! They fall in three groups, by when they run:
//!
//! - Early, so that the optimiser can improve what they write: [`intrinsics`], [`assembly`], [`held`], [`switches`],
//!   [`memory`], [`division`], [`unaligned`] and [`wide`].
//! - After the loop passes, which know nothing of registers and frames: [`routines`], [`convention`], [`frame`]
//!   and [`word_accesses`].
//! - After the last simplification, which would undo them: [`barriers`], [`floats`], and the replacement of missing loads.

pub(crate) mod assembly;
pub(crate) mod barriers;
pub(crate) mod convention;
pub(crate) mod division;
pub(crate) mod floats;
mod frame;
pub(crate) mod held;
pub(crate) mod intrinsics;
pub(crate) mod memory;
pub(crate) mod routines;
mod switch_tables;
pub(crate) mod switches;
pub(crate) mod unaligned;
mod whole_values;
pub(crate) mod wide;
pub(crate) mod word_accesses;
mod word_pairs;

use crate::Target;
use mdl_ir::{Error, Function};

/// The pass `legalise`: applies the calling convention, and then gives the locals their places in the frame.
pub(crate) fn apply_abi(function: &mut Function, target: &Target) -> Result<bool, Error> {
    convention::apply(function, target)?;
    frame::lay_out(function, target)?;
    Ok(true)
}
