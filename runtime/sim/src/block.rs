//! Translated code: a straight run of bundles, specialised to what was in flight at its start.

use crate::MicroOp;
use crate::fault::{Place, Problem};
use crate::observe::Timed;
use crate::slots::Slot;
use crate::timing::InFlight;

/// Where a micro-op came from, for faults.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub(crate) place: Place,
    /// Since the start of the block.
    pub(crate) cycle: u32,
    pub(crate) stack_pointer: Slot,
    /// An operation of the same bundle, which runs earlier, has already written to that slot.
    pub(crate) has_moved_stack: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Departure {
    /// Among the block's micro-ops.
    pub(crate) position: usize,
    /// The block's problem if it has one, else the jump, else the block's last bundle.
    pub(crate) site: Site,
    pub(crate) taken_stall: u8,
}

pub(crate) struct Translation {
    /// With a place for each exit.
    pub(crate) ops: Vec<MicroOp>,
    /// One for each jump, in the order in which they are tried, or else just one. The last also falls through.
    pub(crate) exits: Vec<Departure>,
    /// The machine's operations, without the micro-ops that translation added.
    pub(crate) operations: u32,
    pub(crate) cycles: u32,
    /// What is in flight after it, or `None` if it ends in a problem.
    pub(crate) in_flight: Option<InFlight>,
    pub(crate) notes: Notes,
}

/// The part of a block that handlers never read.
pub(crate) struct Notes {
    /// One for each micro-op.
    pub(crate) sites: Box<[Site]>,
    /// One for each bundle, if the run is observed.
    pub(crate) timed: Box<[Timed]>,
    pub(crate) first_bundle: u32,
    pub(crate) next_bundle: u32,
    /// What stops the run once the micro-ops have been carried out.
    pub(crate) problem: Option<Problem>,
}
