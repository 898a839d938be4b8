//! The finished frame, with its prologue and epilogue.

use super::Writer;
use super::glue::INTEGER_COPY;
use super::spare::Spare;
use crate::registers::{Allocation, Move, Place};
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_code::registers::effects::passed;
use mdl_code::{Keeping, Selected};
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Description, Op, Register, RegisterSet, Width};
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_ir::{Access, Kind, Object, Param};
use mdl_select::{GlueField, Request, Selector};

pub(super) struct Layout {
    pub bytes: u32,
    /// The register from which slots are addressed.
    pub base: Register,
    /// Each saved register and its slot.
    saves: Vec<Move>,
    /// The same for two that make a pair, whose slots make one of 8 bytes.
    paired_saves: Vec<[Move; 2]>,
}

/// The bank in which all of a register can be saved.
pub(crate) fn saving_bank(selector: Selector, register: Register) -> Option<BankId> {
    let file = selector.machine.registers[register].file;
    let width = if selector.machine.files[file].bits > 32 { Width::W64 } else { Width::W32 };
    selector.abilities.catalog.bank(file, width).filter(|&bank| selector.abilities.is_usable(bank))
}

/// With [`Keeping::AllRegisters`], the saved registers, and no spill, lie in this many bytes at the frame's top.
pub fn context_bytes(machine: &Description) -> u32 {
    const LINK_AND_PADDING: u32 = 32;
    let bytes_of = |register: Register| if machine.files[machine.registers[register].file].bits > 32 { 8 } else { 4 };
    (machine.abi.preserved.iter().map(bytes_of).sum::<u32>() + LINK_AND_PADDING)
        .next_multiple_of(machine.abi.stack_alignment)
}

impl Layout {
    pub fn of(selected: &Selected, allocation: &Allocation, selector: Selector) -> Layout {
        let Selected { function, keeping, .. } = selected;
        let (frame, abi) = (function.frame.expect("the calling convention has been applied"), &selector.machine.abi);
        let calls =
            function.blocks.iter().flat_map(|block| &block.insts).any(|inst| matches!(inst.kind, Kind::Call(_)));
        let (mut end, mut least) = (allocation.spills_end, 0);
        if *keeping == Keeping::AllRegisters {
            end = end.next_multiple_of(abi.stack_alignment);
            least = end + context_bytes(selector.machine);
        }
        let pairs = selector.machine.pairs.iter().map(|pair| pair.halves).filter(|_| selector.abilities.has_pairs());
        let mut single: RegisterSet = calls.then_some(abi.link).into_iter().chain(allocation.saved.iter()).collect();
        let mut paired_saves = Vec::new();
        for halves in pairs.filter(|_| abi.stack_alignment >= 8) {
            if halves.iter().all(|&half| single.contains(half)) {
                (single, end) = (single - halves.into_iter().collect(), end.next_multiple_of(8) + 8);
                let save = |half: usize| Move {
                    from: Place::Register(halves[half]),
                    to: Place::Slot(end - 8 + 4 * half as u32),
                    bank: Catalog::INTEGERS,
                };
                paired_saves.push([save(0), save(1)]);
            }
        }
        let link_first = single.iter().filter(|&it| it == abi.link).chain(single.iter().filter(|&it| it != abi.link));
        let saves = link_first.filter_map(|register| {
            let bank = saving_bank(selector, register)?;
            let bytes = selector.abilities.catalog.banks[bank].width.bytes();
            end = end.next_multiple_of(bytes) + bytes;
            Some(Move { from: Place::Register(register), to: Place::Slot(end - bytes), bank })
        });
        let saves = saves.collect();
        Layout {
            bytes: (end.max(least) + frame.far).next_multiple_of(abi.stack_alignment),
            base: frame.base,
            saves,
            paired_saves,
        }
    }
}

impl Writer<'_, '_> {
    pub(super) fn prologue(&mut self) -> Result<(), Failure> {
        let spare = self.spare_beside(&self.selected.function.signature.params);
        let (stack_pointer, base) = (self.selector.machine.abi.stack_pointer, self.frame.base);
        self.move_frame(-(self.frame.bytes as i32), spare)?;
        self.transfer_saved(Op::Store, spare)?;
        self.copy_pointer(stack_pointer, base, spare)
    }

    /// `handed_on` is the results, or what a tail call passes.
    pub(super) fn epilogue(&mut self, handed_on: &[Param]) -> Result<(), Failure> {
        let spare = self.spare_beside(handed_on);
        let stack_pointer = self.selector.machine.abi.stack_pointer;
        self.copy_pointer(self.frame.base, stack_pointer, spare)?;
        self.transfer_saved(Op::Load, spare)?;
        self.move_frame(self.frame.bytes as i32, spare)
    }

    fn transfer_saved(&mut self, op: Op, spare: Spare) -> Result<(), Failure> {
        let mut singles = self.frame.saves.clone();
        for pair in self.frame.paired_saves.clone() {
            if self.transfer_pair(op, pair).is_none() {
                singles.extend(pair);
            }
        }
        singles.into_iter().try_for_each(|save| {
            let save = if op.is_load() { Move { from: save.to, to: save.from, ..save } } else { save };
            self.single_move(save, self.selector.machine.abi.stack_pointer, spare, Origin::Glue)
        })
    }

    /// `None` unless one operation can save the pair and one restore it, since both must see its slot as one.
    fn transfer_pair(&mut self, op: Op, [low, high]: [Move; 2]) -> Option<()> {
        let (machine, Place::Slot(offset)) = (self.selector.machine, low.to) else { return None };
        let (Place::Register(low), Place::Register(high)) = (low.from, high.from) else { return None };
        let [load, store] = [Op::Load, Op::Store].map(|op| {
            let found = self.glue.pair_access(op, machine.abi.stack_pointer, offset as i32)?;
            let form = &machine.forms[found.form];
            let mut fields = smallvec::smallvec![Field::Word(0); form.operands.len()];
            for (input, &operand) in found.inputs.iter().zip(&form.inputs) {
                fields[operand as usize] = match *input {
                    GlueField::Register(register) => Field::Register(register),
                    GlueField::Word(word) => Field::Word(word),
                    GlueField::Source | GlueField::Result(_) => continue,
                };
            }
            for (operand, register) in form.pairs[0].into_iter().zip([low, high]) {
                form.class_of(operand).filter(|&class| machine.classes[class].registers.contains(register))?;
                fields[operand as usize] = Field::Register(register);
            }
            Some(Operation { form: found.form, fields, origin: Origin::Glue, location: self.location })
        });
        let (load, store) = load.zip(store)?;
        self.push(if op.is_load() { load } else { store }, Memory::Access(Access::to(Object::Spill(offset), 8)));
        Some(())
    }

    fn spare_beside(&self, params: &[Param]) -> Spare {
        Spare::outside_body(self.selector.machine.abi.preserved | passed(params))
    }

    fn copy_pointer(&mut self, from: Register, to: Register, spare: Spare) -> Result<(), Failure> {
        if from == to {
            return Ok(());
        }
        self.request(INTEGER_COPY, [Some(from), Some(to)], spare, Origin::Glue, Memory::Barrier)
    }

    fn move_frame(&mut self, offset: i32, spare: Spare) -> Result<(), Failure> {
        let base = self.selector.machine.abi.stack_pointer;
        if offset == 0 {
            return Ok(());
        }
        self.request(Request::Offset { base, offset }, [None, Some(base)], spare, Origin::Glue, Memory::MovesFrame)
    }

    pub(super) fn entry_address(&mut self, offset: i32, into: Option<Register>, spare: Spare) -> Result<(), Failure> {
        let request = Request::Offset { base: self.frame.base, offset: offset.wrapping_add(self.frame.bytes as i32) };
        self.request(request, [None, into], spare, Origin::Glue, Memory::None)
    }
}
