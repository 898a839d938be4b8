//! The distances in cycles at which one instruction can read what another writes.
//!
//! That is not always "the latency or more". A load of 3 cycles whose result is in a hot-spot after 1 can be read at
//! the distances 1, 3, 4 and so on, but not at 2. A form that forwards its operand can read at the distance 0 only.
//!
//! The latencies and shortcuts are the shared layer's. A dependence graph cannot hold them here, since it is the solver
//! that chooses both instructions, and which temporary is read.

use super::problem::{InstructionOption, LinearBlock, Port, TempId, TempSource, UseSite};
use mdl_code::MachineModel;
use mdl_core::HotSpotId;
use mdl_core::plan::{OperandRef, Shortcut};

/// With neither distance, the reader cannot take that result at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gap {
    /// This distance exactly: forwarded, through a hot-spot, or under an opposite guard.
    pub early: Option<u8>,
    /// This distance or more.
    pub safe: Option<u8>,
}

impl Gap {
    pub fn at_least(distance: u8) -> Gap {
        Gap { early: None, safe: Some(distance) }
    }

    pub fn least(self) -> Option<u8> {
        self.early.or(self.safe)
    }
}

/// The gap if the writer and the reader have the instructions of these numbers.
#[derive(Clone, Copy)]
pub(super) struct InstructionGap {
    pub writing: usize,
    pub reading: usize,
    pub gap: Gap,
}

/// A port, with the instruction that it belongs to.
#[derive(Clone, Copy)]
pub(super) struct PortOf<'a> {
    pub instruction: &'a InstructionOption,
    pub port: Port,
}

impl PortOf<'_> {
    fn operand(self) -> OperandRef {
        OperandRef::new(self.instruction.form(), self.port.operand)
    }

    fn is_in_memory(self, model: MachineModel) -> bool {
        model.form(self.instruction.form()).class_of(self.port.operand).is_none()
    }

    /// If it reads a result of its own bundle, the hot-spot through which it does.
    pub fn forwarded_from(self, model: MachineModel) -> Option<HotSpotId> {
        model.form(self.instruction.form()).operands[usize::from(self.port.operand)].forwarded
    }
}

/// The hot-spot that the reader can name in place of the register, and the distance at which it holds the result.
pub(super) fn named_hot_spot(writer: PortOf, reader: PortOf, model: MachineModel) -> Option<(HotSpotId, u8)> {
    let Shortcut::HotSpot { spot, distance } = model.hardware.shortcut(writer.operand(), reader.operand())? else {
        return None;
    };
    let guard = model.timing_of(reader.instruction.form()).guard;
    let is_guard = guard.is_some_and(|(operand, _)| operand == reader.port.operand);
    let can_name = !is_guard && reader.port.repeats == 0;
    (can_name && distance < latency(writer, reader, model)).then_some((spot, distance))
}

fn latency(writer: PortOf, reader: PortOf, model: MachineModel) -> u8 {
    model.latency(writer.operand(), reader.operand()) as u8
}

fn gap(writer: PortOf, reader: PortOf, is_exclusive: bool, model: MachineModel) -> Gap {
    if (writer.port.allowed & reader.port.allowed).is_empty() {
        return Gap { early: None, safe: None };
    }
    if writer.is_in_memory(model) {
        return Gap::at_least(writer.port.delay);
    }
    if let Some(spot) = reader.forwarded_from(model) {
        let form = writer.instruction.form();
        let is_first_result = model.form(form).outputs.first() == Some(&writer.port.operand);
        let feeds_spot = is_first_result && model.timing_of(form).feeds.contains(&spot);
        return Gap { early: feeds_spot.then_some(0), safe: None };
    }
    let early =
        if is_exclusive { Some(0) } else { named_hot_spot(writer, reader, model).map(|(_, distance)| distance) };
    Gap { early, safe: Some(latency(writer, reader, model)) }
}

/// The gap for each instruction that can write the temporary, and each that can read it in this use. An entry has none.
pub(super) fn gaps(block: &LinearBlock, temp: TempId, site: UseSite, model: MachineModel) -> Vec<InstructionGap> {
    let TempSource::Written { writer, def } = block.temps[temp].source else { return Vec::new() };
    let is_exclusive = block.used_at(site).is_exclusive;
    let mut gaps = Vec::new();
    for (writing, instruction) in block.operations[writer].instructions.iter().enumerate() {
        let write = PortOf { instruction, port: instruction.writes[def] };
        for (reading, instruction) in block.operations[site.reader].instructions.iter().enumerate() {
            let Some(port) = instruction.reads[site.read] else { continue };
            gaps.push(InstructionGap {
                writing,
                reading,
                gap: gap(write, PortOf { instruction, port }, is_exclusive, model),
            });
        }
    }
    gaps
}

/// The shortest distance that any of the gaps allows.
pub(super) fn least_of(gaps: &[InstructionGap]) -> Option<u8> {
    gaps.iter().filter_map(|case| case.gap.least()).min()
}

/// The fewest cycles from the definition of a value to this use, directly or through copies. It is 0 for an entry.
pub(super) fn least_gap(block: &LinearBlock, original: TempId, site: UseSite, model: MachineModel) -> u32 {
    let least = |temp, site| least_of(&gaps(block, temp, site, model));
    let value = block.temps[original].value;
    let copies = || block.candidates(value, Some(site.reader)).filter(|&temp| temp != original);
    let into_copies = copies().filter_map(|temp| block.definer(temp)).filter_map(|copy| {
        // A rematerialisation does not wait for the original.
        let needs_source = block.operations[copy].instructions.iter().all(|instruction| instruction.reads[0].is_some());
        if needs_source { least(original, UseSite { reader: copy, read: 0 }) } else { Some(0) }
    });
    let out_of_copies = copies().filter_map(|temp| least(temp, site));
    let through_copies = into_copies.min().zip(out_of_copies.min()).map(|(into, out_of)| into + out_of);
    let direct = least(original, site);
    [direct, through_copies].into_iter().flatten().min().unwrap_or(0).into()
}
