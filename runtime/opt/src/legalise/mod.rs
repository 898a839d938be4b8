//! Passes that replace what a machine cannot do with what it can.

pub(crate) mod convention;
pub(crate) mod division;
pub(crate) mod floats;
pub(crate) mod frame;
pub(crate) mod intrinsics;
pub(crate) mod memory;
pub(crate) mod routines;
pub(crate) mod switches;
pub(crate) mod unaligned;
pub(crate) mod wide;
