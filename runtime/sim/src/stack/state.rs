//! What is known of the registers and the frame at one point of a function.

use mdl_core::{Description, HotSpotId, Register};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Known {
    Number(u64),
    /// What this register held on entry, plus an offset.
    Entry(Register, i32),
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct FrameState {
    /// As of each one's newest write.
    pub registers: BTreeMap<Register, Known>,
    /// Where each entry value lies, from the stack pointer on entry.
    pub saved: BTreeMap<Register, i32>,
    /// What reads still get while an `exact` write is in flight, and for how many more bundles.
    pub old: Vec<(Register, Option<Known>, u8)>,
    /// The results on their way to each instance of a hot-spot, and in how many bundles they can be read there.
    pub latches: Vec<((HotSpotId, u8), Known, u8)>,
    /// The first preserved register that was given an address in the frame.
    pub frame_pointer: Option<Register>,
}

impl FrameState {
    pub fn saved(&self) -> impl Iterator<Item = (Register, i32)> {
        self.saved.iter().map(|(&register, &offset)| (register, offset))
    }

    /// The registers that hold the entry value of `original`, each with what has been added to it.
    pub fn holders(&self, original: Register) -> impl Iterator<Item = (Register, i32)> {
        self.registers.iter().filter_map(move |(&holder, &value)| match value {
            Known::Entry(register, offset) if register == original => Some((holder, offset)),
            _ => None,
        })
    }

    /// With its distance from the stack pointer on entry.
    pub fn frame_pointer(&self, machine: &Description) -> Option<(Register, i32)> {
        let holder = self.frame_pointer?;
        Some((holder, in_frame(self.registers.get(&holder).copied(), machine)?))
    }

    pub fn stack_offset(&self, machine: &Description) -> Option<i32> {
        in_frame(self.registers.get(&machine.abi.stack_pointer).copied(), machine)
    }

    /// Keeps what `other` agrees with.
    pub fn join(&mut self, other: &FrameState) {
        self.registers.retain(|register, value| other.registers.get(register) == Some(value));
        self.saved.retain(|register, offset| other.saved.get(register) == Some(offset));
        self.latches.retain(|latch| other.latches.contains(latch));
    }
}

pub(super) fn in_frame(value: Option<Known>, machine: &Description) -> Option<i32> {
    match value? {
        Known::Entry(register, offset) if register == machine.abi.stack_pointer => Some(offset),
        _ => None,
    }
}
