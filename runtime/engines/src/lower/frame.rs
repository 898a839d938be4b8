//! The finished frame, with its prologue and epilogue.

use super::glue::Spare;
use super::{Ordering, Writer};
use crate::Failure;
use crate::allocate::{Allocation, Move, Place};
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Register, Width};
use mdl_ir::schedule::Origin;
use mdl_ir::{Function, Kind, Param};
use mdl_select::{Request, Selector};

pub(super) struct Layout {
    pub bytes: u32,
    /// The register from which slots are addressed.
    pub base: Register,
    /// Each saved register and its slot.
    saves: Vec<Move>,
}

/// The bank in which all of a register can be saved.
pub(crate) fn saving_bank(selector: Selector, register: Register) -> Option<BankId> {
    let file = selector.machine.registers[register].file;
    let width = if selector.machine.files[file].bits > 32 { Width::W64 } else { Width::W32 };
    selector.abilities.catalog.bank(file, width).filter(|&bank| selector.abilities.is_usable(bank))
}

impl Layout {
    pub fn of(function: &Function, allocation: &Allocation, selector: Selector) -> Layout {
        let (frame, abi) = (function.frame.expect("the calling convention has been applied"), &selector.machine.abi);
        let calls =
            function.blocks.iter().flat_map(|block| &block.insts).any(|inst| matches!(inst.kind, Kind::Call(_)));
        let mut end = allocation.spills_end;
        let saves = calls.then_some(abi.link).into_iter().chain(allocation.saved.iter()).filter_map(|register| {
            let bank = saving_bank(selector, register)?;
            let bytes = selector.abilities.catalog.banks[bank].width.bytes();
            end = end.next_multiple_of(bytes) + bytes;
            Some(Move { from: Place::Register(register), to: Place::Slot(end - bytes), bank })
        });
        let saves = saves.collect();
        Layout { bytes: (end + frame.far).next_multiple_of(abi.stack_alignment), base: frame.base, saves }
    }
}

impl Writer<'_, '_> {
    pub(super) fn prologue(&mut self) -> Result<(), Failure> {
        let spare = self.spare_beside(&self.selected.function.signature.params);
        let (stack_pointer, base) = (self.selector.machine.abi.stack_pointer, self.frame.base);
        self.move_frame(-(self.frame.bytes as i32), spare)?;
        for save in self.frame.saves.clone() {
            self.single_move(save, stack_pointer, spare, Origin::Glue)?;
        }
        self.copy_pointer(stack_pointer, base, spare)
    }

    pub(super) fn epilogue(&mut self) -> Result<(), Failure> {
        let spare = self.spare_beside(&self.selected.function.signature.results);
        let stack_pointer = self.selector.machine.abi.stack_pointer;
        self.copy_pointer(self.frame.base, stack_pointer, spare)?;
        for save in self.frame.saves.clone() {
            self.single_move(Move { from: save.to, to: save.from, ..save }, stack_pointer, spare, Origin::Glue)?;
        }
        self.move_frame(self.frame.bytes as i32, spare)
    }

    fn spare_beside(&self, passed: &[Param]) -> Spare {
        Spare::outside_body(
            self.selector.machine.abi.preserved | passed.iter().filter_map(|param| param.register).collect(),
        )
    }

    fn copy_pointer(&mut self, from: Register, to: Register, spare: Spare) -> Result<(), Failure> {
        if from == to {
            return Ok(());
        }
        let copy = Request::Copy { from: Catalog::INTEGERS, to: Catalog::INTEGERS };
        self.request(copy, [Some(from), Some(to)], spare, Origin::Glue, Ordering::Barrier)
    }

    fn move_frame(&mut self, offset: i32, spare: Spare) -> Result<(), Failure> {
        let base = self.selector.machine.abi.stack_pointer;
        if offset == 0 {
            return Ok(());
        }
        self.request(Request::Offset { base, offset }, [None, Some(base)], spare, Origin::Glue, Ordering::MovesFrame)
    }

    pub(super) fn entry_address(&mut self, offset: i32, into: Option<Register>, spare: Spare) -> Result<(), Failure> {
        let request = Request::Offset { base: self.frame.base, offset: offset.wrapping_add(self.frame.bytes as i32) };
        self.request(request, [None, into], spare, Origin::Glue, Ordering::Free)
    }
}
