//! Accesses with no origin keep values in the new part of the frame, and bring them back.

use super::facts::Facts;
use crate::rewriting::change::Change;
use crate::rewriting::meaning::{Aspect, Reader};
use crate::rewriting::ssa::{Point, Ssa};
use crate::rewriting::terms::TermId;
use crate::violation::{Checked, reject, require};
use mdl_core::{Op, Width};
use mdl_ir::{Access, Inst, Object, Operand, Value};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// For the result of each reload, the value that was stored.
pub type Reloads = FxHashMap<Value, Value>;

struct Spill {
    at: Point,
    value: Value,
    width: Width,
}

struct Area<'a, 'b> {
    change: Change<'a>,
    facts: &'a Facts<'b>,
    /// By offset.
    spills: BTreeMap<u32, Spill>,
}

pub fn check(change: Change, ssa: &Ssa, facts: &Facts, code: &[Point]) -> Checked<Reloads> {
    let inst_at = |at: Point| &change.result.blocks[at.block].insts[at.index];
    let (mut area, mut reloads) = (Area { change, facts, spills: BTreeMap::new() }, Reloads::default());
    let (stores, loads): (Vec<Point>, Vec<Point>) = code.iter().partition(|&&at| change.stores(inst_at(at)));
    for at in stores {
        area.spill(inst_at(at), at).map_err(|fault| change.locate(at.block, at.index, fault))?;
    }
    for at in loads {
        let (result, stored) =
            area.reload(ssa, inst_at(at), at).map_err(|fault| change.locate(at.block, at.index, fault))?;
        reloads.insert(result, stored);
    }
    Ok(reloads)
}

impl Area<'_, '_> {
    fn spill(&mut self, inst: &Inst, at: Point) -> Checked {
        let (change, facts) = (self.change, self.facts);
        let leaf = |value| facts.leaf(value);
        let mut reader = Reader::new(change, &leaf);
        let (offset, slot) = self.slot(&mut reader, inst)?;
        let meaning = reader.inst(inst);
        reader.terms.settle();
        let ([(Aspect::StoreGuard, guard), (Aspect::StoreAddress(bytes), address), (Aspect::Stored, stored)], []) =
            (&meaning.aspects[..], &meaning.results[..])
        else {
            reject!(Frame, "a spill must only store")
        };
        require_place(&reader, [*guard, *address, slot], offset)?;
        let width = |value: Value| change.result.values[value].width();
        let Some(value) = reader.argument_equal_to(inst, *stored).filter(|&value| width(value).bytes() == *bytes)
        else {
            reject!(Frame, "a spill must store the whole of a value")
        };
        let near = |function: &mdl_ir::Function| function.frame.map_or(0, |frame| frame.near);
        let is_inside =
            offset >= near(change.source) && offset.checked_add(*bytes).is_some_and(|end| end <= near(change.result));
        require!(is_inside, Frame, "its slot at {offset} is outside the new part of the frame");
        require!(change.machine.memory.unaligned || offset % bytes == 0, Frame, "its slot at {offset} is not aligned");
        let below = self.spills.range(..offset + bytes).next_back();
        let is_free = below.is_none_or(|(start, other)| start + other.width.bytes() <= offset);
        require!(is_free, Frame, "another spill also writes its slot at {offset}");
        self.spills.insert(offset, Spill { at, value, width: width(value) });
        Ok(())
    }

    /// Gives its result, and the value that was stored.
    fn reload(&self, ssa: &Ssa, inst: &Inst, at: Point) -> Checked<(Value, Value)> {
        let leaf = |value| self.facts.leaf(value);
        let mut reader = Reader::new(self.change, &leaf);
        let (offset, slot) = self.slot(&mut reader, inst)?;
        let Some(spill) = self.spills.get(&offset).filter(|spill| ssa.dominates(spill.at, at)) else {
            reject!(Frame, "its slot at {offset} is not written on every path to it")
        };
        let meaning = reader.inst(inst);
        let (content, stored) = (reader.terms.apply(Op::Load.at(spill.width), &[slot]), reader.value(spill.value));
        reader.terms.equate(content, stored);
        reader.terms.settle();
        let (&[(Aspect::LoadGuard, guard), (Aspect::LoadAddress(_), address)], &[loaded], &[result]) =
            (&meaning.aspects[..], &meaning.results[..], &inst.results[..])
        else {
            reject!(Frame, "a reload must only load one value")
        };
        require_place(&reader, [guard, address, slot], offset)?;
        require!(reader.terms.are_equal(loaded, stored), Frame, "it does not load the whole of its slot at {offset}");
        let is_same = self.facts.are_equal(result.into(), spill.value.into());
        require!(is_same, Value, "its slot at {offset} holds v{}, not v{}", spill.value.index(), result.index());
        Ok((result, spill.value))
    }

    /// The offset and the address of the slot that the access names.
    fn slot(&self, reader: &mut Reader, inst: &Inst) -> Checked<(u32, TermId)> {
        let (Some(&access @ Access { object: Object::Spill(offset), .. }), Some(frame)) =
            (inst.access.as_deref(), self.change.result.frame)
        else {
            reject!(Structure, "an access needs an origin, unless it is to a spill slot of the frame")
        };
        // Later checks trust these facts.
        let plain = Access {
            cannot_fault: access.cannot_fault,
            stride: access.stride.filter(|&stride| stride == 0),
            ..Access::to(access.object, access.align)
        };
        require!(access == plain, Frame, "its access claims more than its slot");
        require!(offset % access.align.max(1) == 0, Frame, "its slot at {offset} is not aligned to {}", access.align);
        let inputs = [reader.operand(Operand::Register(frame.base), Width::W32), reader.terms.word(offset)];
        Ok((offset, reader.terms.apply(Op::Add.w32(), &inputs)))
    }
}

fn require_place(reader: &Reader, [guard, address, slot]: [TermId; 3], offset: u32) -> Checked {
    require!(reader.terms.number(guard) == Some(1), Frame, "spill code may not be guarded");
    require!(reader.terms.are_equal(address, slot), Frame, "its address is not that of its slot at {offset}");
    Ok(())
}
