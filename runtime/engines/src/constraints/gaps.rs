//! The distances in cycles at which one instruction can read what another writes.

use super::problem::{Block, Instruction, OpId, Port, Source, TempId};
use crate::context::Context;
use mdl_core::HotSpotId;
use mdl_core::plan::{OperandRef, Shortcut};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gap {
    /// This distance exactly: forwarded, through a hot-spot, or under an opposite guard.
    pub early: Option<u8>,
    /// This distance or more.
    pub safe: Option<u8>,
}

impl Gap {
    pub fn least(self) -> Option<u8> {
        self.early.or(self.safe)
    }
}

type End<'a> = (&'a Instruction, Port);

fn is_in_memory((instruction, port): End, context: Context) -> bool {
    context.selector.machine.forms[instruction.form()].class_of(port.operand).is_none()
}

/// The hot-spot that the reader can name in place of the register, and its distance.
pub(super) fn named_hot_spot(writer: End, reader: End, context: Context) -> Option<(HotSpotId, u8)> {
    let is_guard = context.model.timing.forms[reader.0.form()].guard.is_some_and(|guard| guard.0 == reader.1.operand);
    match context.model.hardware.shortcut(operand_of(writer), operand_of(reader))? {
        Shortcut::HotSpot { spot, distance } if !is_guard && reader.1.repeats == 0 => {
            (distance < latency(writer, reader, context)).then_some((spot, distance))
        }
        _ => None,
    }
}

fn latency(writer: End, reader: End, context: Context) -> u8 {
    context.model.latency(operand_of(writer), operand_of(reader)) as u8
}

fn operand_of((instruction, port): End) -> OperandRef {
    OperandRef::new(instruction.form(), port.operand)
}

pub(super) fn is_forwarded((instruction, port): End, context: Context) -> bool {
    context.selector.machine.forms[instruction.form()].operands[port.operand as usize].forwarded.is_some()
}

pub(super) fn gap(writer: End, reader: End, is_exclusive: bool, context: Context) -> Gap {
    let forms = &context.selector.machine.forms;
    if (writer.1.allowed & reader.1.allowed).is_empty() {
        return Gap { early: None, safe: None };
    }
    if is_in_memory(writer, context) {
        return Gap { early: None, safe: Some(writer.1.delay) };
    }
    if let Some(spot) = forms[reader.0.form()].operands[reader.1.operand as usize].forwarded {
        let feeds = context.model.timing.forms[writer.0.form()].feeds.contains(&spot)
            && forms[writer.0.form()].outputs.first() == Some(&writer.1.operand);
        return Gap { early: feeds.then_some(0), safe: None };
    }
    let early = if is_exclusive { Some(0) } else { named_hot_spot(writer, reader, context).map(|found| found.1) };
    Gap { early, safe: Some(latency(writer, reader, context)) }
}

impl Block {
    /// For each instruction that can write the temporary and each that can read it in this use, their gap.
    pub fn gaps(&self, temp: TempId, (reader, read): (OpId, usize), context: Context) -> Vec<(usize, usize, Gap)> {
        let Source::Op(writer, written) = self.temps[temp].source else { return Vec::new() };
        let (reader, mut gaps) = (&self.ops[reader], Vec::new());
        for (first, from) in self.ops[writer].instructions.iter().enumerate() {
            for (second, to) in reader.instructions.iter().enumerate() {
                let between =
                    |port| gap((from, from.writes[written]), (to, port), reader.uses[read].is_exclusive, context);
                gaps.extend(to.reads[read].map(|port| (first, second, between(port))));
            }
        }
        gaps
    }

    /// The fewest cycles from the definition of a value to this use, directly or through copies.
    pub fn least_gap(&self, original: TempId, used: (OpId, usize), context: Context) -> u32 {
        let least = |temp, used| self.gaps(temp, used, context).iter().filter_map(|found| found.2.least()).min();
        let value = self.temps[original].value;
        let copies = || self.candidates(value, Some(used.0)).filter(|&temp| temp != original);
        let into_copy = copies().filter_map(|temp| self.definer(temp)).filter_map(|copy| {
            let needs_source = self.ops[copy].instructions.iter().all(|instruction| instruction.reads[0].is_some());
            if needs_source { least(original, (copy, 0)) } else { Some(0) }
        });
        let through = into_copy.min().zip(copies().filter_map(|temp| least(temp, used)).min());
        through.map(|(first, last)| first + last).into_iter().chain(least(original, used)).min().unwrap_or(0).into()
    }
}
