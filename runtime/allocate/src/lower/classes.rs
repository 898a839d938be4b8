//! Fits the operations that allocation adds to the classes of their operands.
//!
//! A spill or a frame address is wanted in whichever register the allocator chose, but its form may take only some:
//! those of one cluster, the pointer registers, an accumulator. Where no form reaches an operand's register, a
//! *stand-in* of the right class takes its place, with a copy before or after. If the whole class is in use, the
//! stand-in's own value waits in a *shelter*, which is any free integer register. To store `r5` through `acc`:
//!
//! ```text
//! mov r7, acc     the shelter
//! mov acc, r5     the stand-in
//! stw acc, 8(sp)
//! mov acc, r7
//! ```

use super::Writer;
use super::spare::Spare;
use crate::registers::{Move, Place};
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_code::registers::effects::registers;
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Action, Description, Effect, Expr, FormId, Op, OperandKind, Register, RegisterSet};
use mdl_ir::Access;
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_select::Request;
use smallvec::{SmallVec, smallvec};

/// Copies for stand-ins may need stand-ins themselves. Deeper than this they go round in a circle.
const MAX_NESTING: u8 = 6;

/// An operand whose register the form does not take.
#[derive(Clone, Copy)]
struct Misfit {
    operand: u8,
    register: Register,
}

#[derive(Clone, Copy)]
struct StandIn {
    misfit: Misfit,
    register: Register,
    bank: BankId,
}

/// A register that is needed as a stand-in, and the one that keeps its value meanwhile.
#[derive(Clone, Copy)]
struct Shelter {
    displaced: Register,
    bank: BankId,
    register: Register,
}

/// How one form can do an operation's work.
struct Detour {
    form: FormId,
    stand_ins: Vec<StandIn>,
    shelters: Vec<Shelter>,
    /// What is left for the copies.
    spare: Spare,
}

fn misfits(form: FormId, fields: &[Field], machine: &Description) -> impl Iterator<Item = Misfit> {
    (0..).zip(fields).filter_map(move |(operand, &field)| {
        let class = machine.forms[form].class_of(operand)?;
        let Field::Register(register) = field else { return None };
        (!machine.classes[class].registers.contains(register)).then_some(Misfit { operand, register })
    })
}

/// The fields with which a form does nothing but copy `source` to `dest`, whatever its classes.
fn fields_as_copy(id: FormId, [source, dest]: [Register; 2], machine: &Description) -> Option<SmallVec<[Field; 4]>> {
    let form = &machine.forms[id];
    let [Effect { guard: None, action: Action::Write { operand: written, value }, .. }] = &form.effects[..] else {
        return None;
    };
    let mut fields = smallvec![Field::Word(0); form.operands.len()];
    let read = match value {
        Expr::Operand(read) => read,
        Expr::Apply(opcode, terms) if matches!(opcode.op, Op::Add | Op::Or) => {
            let [Expr::Operand(read), Expr::Operand(zero)] = &terms[..] else { return None };
            if let OperandKind::Register(class) = form.operands[usize::from(*zero)].kind {
                let is_zero = |&register: &Register| machine.registers[register].constant == Some(0);
                fields[usize::from(*zero)] = Field::Register(machine.classes[class].registers.iter().find(is_zero)?);
            }
            read
        }
        _ => return None,
    };
    let holds_word = |operand: &u8| {
        form.class_of(*operand).is_some_and(|class| machine.files[machine.classes[class].file].bits == 32)
    };
    let is_plain = !form.inputs.contains(written) && form.operands.iter().all(|operand| operand.forwarded.is_none());
    if !is_plain || form.marker.is_some() || form.is_barrier() || !holds_word(read) || !holds_word(written) {
        return None;
    }
    fields[usize::from(*read)] = Field::Register(source);
    fields[usize::from(*written)] = Field::Register(dest);
    Some(fields)
}

impl Writer<'_, '_> {
    /// Moves, constants and transfers take the form of whichever cluster their registers are in. False if none does.
    pub(super) fn fit_to_clusters(&self, operation: &mut Operation) -> bool {
        let fits = |&form: &FormId| misfits(form, &operation.fields, self.selector.machine).next().is_none();
        if fits(&operation.form) {
            return true;
        }
        self.selector.abilities.catalog.siblings(operation.form).find(fits).map(|form| operation.form = form).is_some()
    }

    /// The usual copy joins all that an allocator hands out. The link or the stack pointer may need a move of its own.
    pub(super) fn push_copy(
        &mut self,
        mut usual: Operation,
        ends: [Register; 2],
        memory: Memory<Access>,
        spare: Spare,
    ) -> Result<(), Failure> {
        if self.fit_to_clusters(&mut usual) {
            self.push(usual, memory);
            return Ok(());
        }
        let machine = self.selector.machine;
        let allocatable = self.allocatable(Catalog::INTEGERS);
        let moves = machine.forms.indices().filter_map(|form| {
            let fields = fields_as_copy(form, ends, machine)?;
            let unreached: Vec<Misfit> = misfits(form, &fields, machine).collect();
            let reaches_fixed = unreached.iter().all(|misfit| allocatable.contains(misfit.register));
            reaches_fixed.then_some((unreached.len(), form, fields))
        });
        let lacking = if ends.contains(&machine.abi.link) {
            "way to save and restore the link register, by a move or by the usual load and store"
        } else {
            "move to and from the stack pointer"
        };
        let (_, form, fields) = moves.min_by_key(|&(unreached, ..)| unreached).ok_or(Failure::Lacks(lacking))?;
        self.push_anywhere(Operation { form, fields, ..usual }, memory, spare)
    }

    /// Where no form reaches all the registers, some pass through stand-ins.
    pub(super) fn push_anywhere(
        &mut self,
        mut operation: Operation,
        memory: Memory<Access>,
        spare: Spare,
    ) -> Result<(), Failure> {
        if self.fit_to_clusters(&mut operation) {
            self.push(operation, memory);
            return Ok(());
        }
        let Detour { form: id, stand_ins, shelters, spare } = self.best_detour(&operation, spare)?;
        let form = &self.selector.machine.forms[id];
        let results = registers(&operation, &form.outputs);
        for shelter in &shelters {
            self.copy_across(shelter.displaced, shelter.register, shelter.bank, spare)?;
        }
        for stand_in in &stand_ins {
            let Misfit { operand, register: own } = stand_in.misfit;
            operation.fields[usize::from(operand)] = Field::Register(stand_in.register);
            if form.inputs.contains(&operand) {
                let shelter = shelters.iter().find(|shelter| shelter.displaced == own);
                let holder = shelter.map_or(own, |shelter| shelter.register);
                self.copy_across(holder, stand_in.register, stand_in.bank, spare)?;
            }
        }
        self.push(Operation { form: id, ..operation }, memory);
        for stand_in in stand_ins.iter().filter(|stand_in| form.outputs.contains(&stand_in.misfit.operand)) {
            self.copy_across(stand_in.register, stand_in.misfit.register, stand_in.bank, spare)?;
        }
        for shelter in shelters.iter().filter(|shelter| !results.contains(shelter.displaced)) {
            self.copy_across(shelter.register, shelter.displaced, shelter.bank, spare)?;
        }
        Ok(())
    }

    /// The one with the fewest copies, among the forms of each cluster.
    fn best_detour(&self, operation: &Operation, mut spare: Spare) -> Result<Detour, Failure> {
        spare.nesting += 1;
        if spare.nesting > MAX_NESTING {
            return Err(Failure::Lacks("copy that reaches each class of registers"));
        }
        for field in &operation.fields {
            if let Field::Register(register) = *field {
                spare.reserve(register);
            }
        }
        let siblings = self.selector.abilities.catalog.siblings(operation.form);
        let detours = siblings.map(|form| self.detour(Operation { form, ..operation.clone() }, spare));
        let copies = |detour: &Result<Detour, Failure>| {
            detour.as_ref().map_or(usize::MAX, |detour| detour.stand_ins.len() + 2 * detour.shelters.len())
        };
        detours.min_by_key(copies).expect("a form is its own sibling")
    }

    fn detour(&self, operation: Operation, spare: Spare) -> Result<Detour, Failure> {
        let machine = self.selector.machine;
        let catalog = &self.selector.abilities.catalog;
        let form = &machine.forms[operation.form];
        let mut unfit: Vec<Misfit> = misfits(operation.form, &operation.fields, machine).collect();
        let class_of = |misfit: &Misfit| form.class_of(misfit.operand).expect("a misfit is a register");
        let is_read = |misfit: &Misfit| form.inputs.contains(&misfit.operand);
        // Inputs choose first, since a result can then share a stand-in. The narrowest class has the least choice.
        unfit.sort_by_key(|misfit| (!is_read(misfit), machine.classes[class_of(misfit)].registers.len()));

        let is_fit = |operand: &&u8| unfit.iter().all(|misfit| misfit.operand != **operand);
        let mut read = registers(&operation, form.inputs.iter().filter(is_fit));
        let mut written = registers(&operation, form.outputs.iter().filter(is_fit));
        // What these hold is no longer needed: at first the results' own registers, unless they are read too.
        let mut cleared = registers(&operation, &form.outputs) - registers(&operation, &form.inputs);
        let mut detour = Detour { form: operation.form, stand_ins: Vec::new(), shelters: Vec::new(), spare };
        for misfit in &unfit {
            let class = class_of(misfit);
            let bank = catalog.bank_of[class].expect("every register operand of a pattern has a bank");
            let is_written = form.outputs.contains(&misfit.operand);
            let mut usable = machine.classes[class].registers & self.allocatable(bank);
            if is_read(misfit) {
                usable = usable - read;
            }
            if is_written {
                usable = usable - written;
            }
            let register = match (usable & cleared).first() {
                Some(register) => register,
                None => self.clear_one_of(usable, bank, &mut detour)?,
            };
            cleared.insert(register);
            if is_read(misfit) {
                read.insert(register);
            }
            if is_written {
                written.insert(register);
            }
            detour.stand_ins.push(StandIn { misfit: *misfit, register, bank });
        }
        Ok(detour)
    }

    /// Borrows one of the registers, or else gives one a shelter.
    fn clear_one_of(&self, usable: RegisterSet, bank: BankId, detour: &mut Detour) -> Result<Register, Failure> {
        if let Some(free) = self.borrow_among(usable, &mut detour.spare) {
            return Ok(free);
        }
        let file = self.selector.abilities.catalog.banks[bank].file;
        let fits_shelter = self.selector.machine.files[file].bits <= 32;
        let Some(displaced) = self.writable(usable).first().filter(|_| fits_shelter) else {
            return Err(Failure::NoScratch(usable));
        };
        let register = self.borrow(Catalog::INTEGERS, &mut detour.spare)?;
        detour.spare.reserve(displaced);
        detour.shelters.push(Shelter { displaced, bank, register });
        Ok(displaced)
    }

    /// Each end is a register of the bank, or an integer register that holds a word of it.
    pub(super) fn copy_across(
        &mut self,
        source: Register,
        dest: Register,
        bank: BankId,
        spare: Spare,
    ) -> Result<(), Failure> {
        let machine = self.selector.machine;
        let [from, to] = [source, dest].map(|register| {
            if machine.registers[register].file == machine.integer_file() { Catalog::INTEGERS } else { bank }
        });
        if from == to && from != Catalog::INTEGERS {
            let within = Move { from: Place::Register(source), to: Place::Register(dest), bank };
            return self.single_move(within, self.frame.base, spare, Origin::Glue);
        }
        let memory = if dest == machine.abi.stack_pointer { Memory::MovesFrame } else { Memory::None };
        self.request(Request::Copy { from, to }, [Some(source), Some(dest)], spare, Origin::Glue, memory)
    }
}
