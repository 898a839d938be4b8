//! Fits the operations that allocation adds to the classes of their operands.
//!
//! A spill or a frame address is wanted in whichever register the allocator chose, but its form may take only some:
//! those of one cluster, the pointer registers, an accumulator. Often a *sibling* of the form, which does the same in
//! another cluster, takes them. Where none does, a *stand-in* of the right class takes the register's place, with a
//! copy before or after. If the whole class is in use, the stand-in's own value waits in a *shelter*, which is any free
//! integer register. To store `r5` through `acc`:
//!
//! ```text
//! mov r7, acc     the shelter
//! mov acc, r5     the stand-in
//! stw acc, 8(sp)
//! mov acc, r7
//! ```

use super::glue::GlueJob;
use super::spare::Spare;
use super::writer::RunWriter;
use crate::registers::{PlaceMove, ValuePlace};
use crate::tuning::MAX_STAND_IN_NESTING;
use mdl_code::Failure;
use mdl_code::dependences::Memory;
use mdl_code::registers::effects;
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{ClassId, Description, FormId, Register, RegisterSet};
use mdl_ir::Access;
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_select::fields_as_copy;

/// An operand whose register is not in its class.
#[derive(Clone, Copy)]
struct Misfit {
    operand: u8,
    class: ClassId,
    register: Register,
}

#[derive(Clone, Copy)]
struct StandIn {
    misfit: Misfit,
    register: Register,
    bank: BankId,
}

#[derive(Clone, Copy)]
struct Shelter {
    /// It is needed as a stand-in.
    displaced: Register,
    bank: BankId,
    /// It keeps the displaced register's value meanwhile.
    register: Register,
}

/// How one form can do an operation's work.
struct Detour {
    form: FormId,
    stand_ins: Vec<StandIn>,
    shelters: Vec<Shelter>,
    /// What is left for the copies to borrow.
    spare: Spare,
}

impl Detour {
    fn copies(&self) -> usize {
        self.stand_ins.len() + 2 * self.shelters.len()
    }

    /// The register that has this one's value once the shelters are filled.
    fn holder_of(&self, register: Register) -> Register {
        let shelter = self.shelters.iter().find(|shelter| shelter.displaced == register);
        shelter.map_or(register, |shelter| shelter.register)
    }
}

impl RunWriter<'_, '_> {
    /// Gives the operation the form of whichever cluster its registers are in. Returns false if no sibling takes them.
    pub(super) fn fit_to_clusters(&self, operation: &mut Operation) -> bool {
        let fits = |&form: &FormId| misfits(form, &operation.fields, self.machine).next().is_none();
        if fits(&operation.form) {
            return true;
        }
        let Some(sibling) = self.catalog.siblings(operation.form).find(fits) else { return false };
        operation.form = sibling;
        true
    }

    /// Adds a copy within one bank. The `usual` one joins all the registers that values can have, but the link or the
    /// stack pointer may need a move of its own.
    pub(super) fn push_copy(
        &mut self,
        mut usual: Operation,
        source: Register,
        dest: Register,
        memory: Memory<Access>,
        spare: Spare,
    ) -> Result<(), Failure> {
        if self.fit_to_clusters(&mut usual) {
            self.push(usual, memory);
            return Ok(());
        }
        let machine = self.machine;
        // Such a move must take the special register itself. The other end can pass through a stand-in.
        let integers = self.catalog.banks[Catalog::INTEGERS].allocatable;
        let takes_special = |copy: &Operation| {
            misfits(copy.form, &copy.fields, machine).all(|misfit| integers.contains(misfit.register))
        };
        let copies = machine.forms.iter_enumerated().filter_map(|(id, form)| {
            Some(Operation { form: id, fields: fields_as_copy(form, source, dest, machine)?, ..usual })
        });
        match copies.filter(takes_special).min_by_key(|copy| misfits(copy.form, &copy.fields, machine).count()) {
            // A sibling might want a stand-in for the special register, whose copy would be this one again.
            Some(copy) => {
                let detour = self.detour(copy.form, &copy, spare_for_detour(&copy, spare)?)?;
                self.push_by_detour(copy, memory, &detour)
            }
            None if [source, dest].contains(&machine.abi.link) => Err(Failure::Lacks(
                "way to save and restore the link register, by a move or by the usual load and store",
            )),
            None => Err(Failure::Lacks("move to and from the stack pointer")),
        }
    }

    /// Adds an operation on any registers. Where no form takes them all, some pass through stand-ins.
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
        let detour = self.best_detour(&operation, spare)?;
        self.push_by_detour(operation, memory, &detour)
    }

    fn push_by_detour(
        &mut self,
        mut operation: Operation,
        memory: Memory<Access>,
        detour: &Detour,
    ) -> Result<(), Failure> {
        let spare = detour.spare;
        let form = &self.machine.forms[detour.form];
        operation.form = detour.form;
        let results = effects::written(&operation, self.machine);

        for shelter in &detour.shelters {
            self.copy_across(shelter.displaced, shelter.register, shelter.bank, spare)?;
        }
        for &StandIn { misfit, register, bank } in &detour.stand_ins {
            operation.fields[usize::from(misfit.operand)] = Field::Register(register);
            if form.inputs.contains(&misfit.operand) {
                self.copy_across(detour.holder_of(misfit.register), register, bank, spare)?;
            }
        }
        self.push(operation, memory);
        for &StandIn { misfit, register, bank } in &detour.stand_ins {
            if form.outputs.contains(&misfit.operand) {
                self.copy_across(register, misfit.register, bank, spare)?;
            }
        }
        for shelter in detour.shelters.iter().filter(|shelter| !results.contains(shelter.displaced)) {
            self.copy_across(shelter.register, shelter.displaced, shelter.bank, spare)?;
        }
        Ok(())
    }

    /// The one with the fewest copies, among those through each sibling of the form.
    fn best_detour(&self, operation: &Operation, spare: Spare) -> Result<Detour, Failure> {
        let spare = spare_for_detour(operation, spare)?;
        let detours = self.catalog.siblings(operation.form).map(|form| self.detour(form, operation, spare));
        let copies = |detour: &Result<Detour, Failure>| detour.as_ref().map_or(usize::MAX, Detour::copies);
        detours.min_by_key(copies).expect("a form is its own sibling")
    }

    /// Finds a stand-in for each of the operation's registers that this form does not take.
    fn detour(&self, id: FormId, operation: &Operation, spare: Spare) -> Result<Detour, Failure> {
        let machine = self.machine;
        let form = &machine.forms[id];
        let is_read = |misfit: &Misfit| form.inputs.contains(&misfit.operand);
        let mut unfit: Vec<Misfit> = misfits(id, &operation.fields, machine).collect();
        // Inputs choose first, since a result can then share a stand-in. The narrowest class has the least choice.
        unfit.sort_by_key(|misfit| (!is_read(misfit), machine.classes[misfit.class].registers.len()));

        // No two inputs may share a register, and no two results.
        let is_fit = |&&operand: &&u8| unfit.iter().all(|misfit| misfit.operand != operand);
        let mut read = effects::registers(operation, form.inputs.iter().filter(is_fit));
        let mut written = effects::registers(operation, form.outputs.iter().filter(is_fit));
        // What these hold is no longer needed: at first the results' own registers, unless they are read too.
        let mut cleared = effects::registers(operation, &form.outputs) - effects::registers(operation, &form.inputs);
        let mut detour = Detour { form: id, stand_ins: Vec::new(), shelters: Vec::new(), spare };
        for &misfit in &unfit {
            let bank = self.catalog.bank_of[misfit.class].expect("every register operand of a pattern has a bank");
            let is_written = form.outputs.contains(&misfit.operand);
            let mut usable = machine.classes[misfit.class].registers & self.catalog.banks[bank].allocatable;
            if is_read(&misfit) {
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
            if is_read(&misfit) {
                read.insert(register);
            }
            if is_written {
                written.insert(register);
            }
            detour.stand_ins.push(StandIn { misfit, register, bank });
        }
        Ok(detour)
    }

    /// Borrows one of the registers, or else gives one a shelter.
    fn clear_one_of(&self, usable: RegisterSet, bank: BankId, detour: &mut Detour) -> Result<Register, Failure> {
        if let Some(free) = self.lender.borrow_among(usable, &mut detour.spare) {
            return Ok(free);
        }
        let fits_shelter = self.machine.files[self.catalog.banks[bank].file].bits <= 32;
        let displaced = match self.lender.writable(usable).first() {
            Some(register) if fits_shelter => register,
            _ => return Err(Failure::NoScratch(usable)),
        };
        let register = self.lender.borrow(Catalog::INTEGERS, &mut detour.spare)?;
        detour.spare.reserve(displaced);
        detour.shelters.push(Shelter { displaced, bank, register });
        Ok(displaced)
    }

    /// Adds a copy, each end of which is a register of the bank, or an integer register that holds a word of it.
    pub(super) fn copy_across(
        &mut self,
        source: Register,
        dest: Register,
        bank: BankId,
        spare: Spare,
    ) -> Result<(), Failure> {
        let machine = self.machine;
        let bank_of = |register: Register| {
            if machine.registers[register].file == machine.integer_file() { Catalog::INTEGERS } else { bank }
        };
        let from = bank_of(source);
        let to = bank_of(dest);
        if from == to && from != Catalog::INTEGERS {
            // The bank may have no copy of its own, which a move knows how to get round.
            let within = PlaceMove { from: ValuePlace::Register(source), to: ValuePlace::Register(dest), bank };
            return self.single_move(within, self.frame.base, spare, Origin::Glue);
        }
        let memory = if dest == machine.abi.stack_pointer { Memory::MovesFrame } else { Memory::None };
        self.write_glue(GlueJob { memory, ..GlueJob::copy(from, source, to, dest) }, spare)
    }
}

/// What the stand-ins of an operation, and their copies, may borrow.
fn spare_for_detour(operation: &Operation, mut spare: Spare) -> Result<Spare, Failure> {
    spare.nesting += 1;
    if spare.nesting > MAX_STAND_IN_NESTING {
        return Err(Failure::Lacks("copy that reaches each class of registers"));
    }
    for field in &operation.fields {
        if let Field::Register(register) = *field {
            spare.reserve(register);
        }
    }
    Ok(spare)
}

fn misfits(form: FormId, fields: &[Field], machine: &Description) -> impl Iterator<Item = Misfit> {
    let form = &machine.forms[form];
    (0..).zip(fields).filter_map(move |(operand, &field)| {
        let Field::Register(register) = field else { return None };
        let class = form.class_of(operand)?;
        let fits = machine.classes[class].registers.contains(register);
        if fits { None } else { Some(Misfit { operand, class, register }) }
    })
}
