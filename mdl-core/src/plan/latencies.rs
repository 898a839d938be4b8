//! What depends on two forms at once: the bypass between them, and the ways in which one can read the other early.

use super::Catalog;
use super::timing::{NO_BYPASS, Timing};
use crate::{Bypass, Description, FormId, HotSpot, HotSpotId};
use index_vec::IndexVec;

/// One operand of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperandRef {
    pub form: FormId,
    pub operand: u8,
}

impl OperandRef {
    pub fn new(form: FormId, operand: u8) -> OperandRef {
        OperandRef { form, operand }
    }
}

/// A way for an operation to issue sooner than a dependence's latency. It holds at one exact distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// The reader names this hot-spot in place of the register, `distance` cycles after the writer.
    HotSpot { spot: HotSpotId, distance: u8 },
    /// The reader shares the writer's bundle, in a form that forwards the operand.
    Forward,
    /// The two share a bundle, since they have opposite guards and only one of them acts.
    Exclusive,
}

#[derive(Clone, Debug)]
pub struct Latencies {
    pub timing: Timing,
    pub bypasses: Vec<Bypass>,
    hot_spots: IndexVec<HotSpotId, HotSpot>,
    first_outputs: IndexVec<FormId, Option<u8>>,
    /// For each form, the operands that one of its variants forwards, each with the hot-spot that it reads.
    forwardable: IndexVec<FormId, Vec<(u8, HotSpotId)>>,
}

impl Latencies {
    pub(super) fn derive(machine: &Description, catalog: &Catalog) -> Latencies {
        let forwardable = machine.forms.indices().map(|form| {
            let variants = catalog.forwarding(form).iter().map(|&(_, variant)| &machine.forms[variant]);
            let operands = variants.flat_map(|variant| (0..).zip(&variant.operands));
            operands.filter_map(|(index, operand)| Some((index, operand.forwarded?))).collect()
        });
        Latencies {
            timing: Timing::derive(machine),
            bypasses: machine.bypasses.clone(),
            hot_spots: machine.hot_spots.clone(),
            first_outputs: machine.forms.iter().map(|form| form.outputs.first().copied()).collect(),
            forwardable: forwardable.collect(),
        }
    }

    /// The latency of the shortest bypass between two forms, or [`NO_BYPASS`].
    pub fn bypass(&self, producer: FormId, consumer: FormId) -> u8 {
        let joins = |bypass: &&Bypass| bypass.producers.contains(producer) && bypass.consumers.contains(consumer);
        self.bypasses.iter().filter(joins).map(|bypass| bypass.latency).min().unwrap_or(NO_BYPASS)
    }

    /// The hot-spots that hold what this operand is given.
    pub fn fed_by(&self, write: OperandRef) -> &[HotSpotId] {
        if self.first_outputs[write.form] == Some(write.operand) { &self.timing.forms[write.form].feeds } else { &[] }
    }

    /// The quickest way for an operand to read a result that is in these hot-spots.
    pub fn shortcut(&self, feeds: &[HotSpotId], read: OperandRef) -> Option<Shortcut> {
        if feeds.is_empty() {
            return None;
        }
        let mut forwardable = self.forwardable[read.form].iter();
        if forwardable.any(|(operand, spot)| *operand == read.operand && feeds.contains(spot)) {
            return Some(Shortcut::Forward);
        }
        if self.timing.forms[read.form].replaceable >> read.operand & 1 == 0 {
            return None;
        }
        let latches = feeds.iter().map(|&spot| (spot, &self.hot_spots[spot]));
        let readable = latches.filter(|(_, latch)| latch.distance > 0 && latch.consumers.contains(read.form));
        let (spot, nearest) = readable.min_by_key(|(_, latch)| latch.distance)?;
        Some(Shortcut::HotSpot { spot, distance: nearest.distance })
    }
}
