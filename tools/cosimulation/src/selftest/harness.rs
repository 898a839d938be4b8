//! The code around a scene, which sets registers and memory, compares them, and returns.
//!
//! It has one operation in each bundle, and waits out every latency with time to spare. Its operations are the glue that
//! the compiler would use for constants, copies, spills and branches, so it works on any machine that can compile C.

use super::WhyUntested;
use super::code::{TestCode, operation};
use super::meaning::{self, MemoryWindow};
use super::scene::HeldValue;
use super::values::ValueSource;
use crate::tuning::{ALLOCATIONS, SLACK};
use mdl_core::plan::{BankId, Catalog, Transfer};
use mdl_core::{ClassId, Description, FormId, OperandKind, Register, RegisterSet, Width};
use mdl_ir::schedule::{Field, Label, Operation};
use mdl_select::{Glue, GlueField, GlueOperation, Request, Selector};

pub(super) struct Harness<'a, 'g> {
    pub machine: &'a Description,
    pub catalog: &'a Catalog,
    glue: &'g mut Glue<'a>,
    values: ValueSource,
    pub code: TestCode,
    /// The registers that hold something.
    pub busy: RegisterSet,
    /// Where the return address of `main` is.
    pub home: Register,
    /// How many checks the program has before this code, whose numbers follow on.
    earlier_checks: usize,
}

impl<'a, 'g> Harness<'a, 'g> {
    pub fn new(selector: Selector<'a>, glue: &'g mut Glue<'a>, values: ValueSource, earlier_checks: usize) -> Self {
        Harness {
            machine: selector.machine,
            catalog: &selector.abilities.catalog,
            glue,
            values,
            code: TestCode::default(),
            busy: RegisterSet::default(),
            home: selector.machine.abi.link,
            earlier_checks,
        }
    }

    /// Adds an operation, and waits it out.
    pub fn push(&mut self, operation: Operation) {
        let duration = meaning::duration(&self.machine.forms[operation.form]);
        self.code.bundles.push(vec![operation]);
        self.code.idle(duration - 1 + SLACK);
    }

    /// A free integer register, which is then busy.
    pub fn borrow(&mut self) -> Result<Register, WhyUntested> {
        let free = self.catalog.banks[Catalog::INTEGERS].allocatable - self.busy;
        let register = self.values.choose(free.iter()).ok_or("the machine has too few registers")?;
        self.busy.insert(register);
        Ok(register)
    }

    /// Does `work` with a register that holds `word`.
    pub fn with_word<T>(
        &mut self,
        word: u32,
        work: impl FnOnce(&mut Self, Register) -> Result<T, WhyUntested>,
    ) -> Result<T, WhyUntested> {
        let register = self.borrow()?;
        self.set_word(register, word)?;
        let done = work(self, register);
        self.busy.remove(register);
        done
    }

    pub fn set_word(&mut self, register: Register, word: u32) -> Result<(), WhyUntested> {
        let sequence = self.glue.constant(word).ok_or("the machine cannot build every constant")?;
        self.sequence(&sequence, GlueEnds { result: Some(register), ..GlueEnds::default() })
    }

    pub fn request(
        &mut self,
        request: Request,
        source: Option<Register>,
        result: Option<Register>,
    ) -> Result<(), WhyUntested> {
        let sequence =
            self.glue.sequence(request).ok_or("nothing moves values to and from one of its register files")?;
        self.sequence(&sequence, GlueEnds { source, result, label: None })
    }

    pub fn copy(&mut self, [from, to]: [BankId; 2], source: Register, result: Register) -> Result<(), WhyUntested> {
        self.request(Request::Copy { from, to }, Some(source), Some(result))
    }

    fn store(&mut self, bank: BankId, source: Register, address: u32) -> Result<(), WhyUntested> {
        self.with_word(address, |this, base| this.request(Request::Store { bank, base, offset: 0 }, Some(source), None))
    }

    fn load(&mut self, bank: BankId, result: Register, address: u32) -> Result<(), WhyUntested> {
        self.with_word(address, |this, base| this.request(Request::Load { bank, base, offset: 0 }, None, Some(result)))
    }

    pub fn store_word(&mut self, address: u32, word: u32) -> Result<(), WhyUntested> {
        self.with_word(word, |this, source| this.store(Catalog::INTEGERS, source, address))
    }

    /// A register that holds the word at `address`.
    pub fn load_word(&mut self, address: u32) -> Result<Register, WhyUntested> {
        let result = self.borrow()?;
        self.load(Catalog::INTEGERS, result, address)?;
        Ok(result)
    }

    pub fn bank(&self, class: ClassId) -> Result<BankId, WhyUntested> {
        let file = &self.machine.files[self.machine.classes[class].file];
        self.catalog.bank_of[class].ok_or_else(|| format!("the registers of `{}` cannot hold C's values", file.name))
    }

    /// The addresses of the words through which a value of the bank passes, unless it can be copied directly.
    fn detour(&mut self, [from, to]: [BankId; 2], bank: BankId) -> Option<Vec<u32>> {
        let width = self.catalog.banks[bank].width;
        // Just above the bytes that scenes access.
        let start = self.machine.memory.home(mdl_core::memory::Content::Stack).base + MemoryWindow::BYTES;
        let is_direct = width == Width::W32 && self.glue.sequence(Request::Copy { from, to }).is_some();
        (!is_direct).then(|| (start..start + width.bytes()).step_by(4).collect())
    }

    /// Puts a value in a register of any file.
    pub fn set(&mut self, HeldValue { register, class, value }: HeldValue) -> Result<(), WhyUntested> {
        let bank = self.bank(class)?;
        if bank == Catalog::INTEGERS {
            return self.set_word(register, value as u32);
        }
        let banks = [Catalog::INTEGERS, bank];
        let Some(addresses) = self.detour(banks, bank) else {
            return self.with_word(value as u32, |this, source| this.copy(banks, source, register));
        };
        for (&address, word) in addresses.iter().zip([value, value >> 32]) {
            self.store_word(address, word as u32)?;
        }
        self.load(bank, register, addresses[0])
    }

    /// Integer registers that hold the words of a register, the low one first. If it is not one of them, it is freed.
    pub fn fetch(&mut self, register: Register, class: ClassId) -> Result<Vec<Register>, WhyUntested> {
        let bank = self.bank(class)?;
        if bank == Catalog::INTEGERS {
            return Ok(vec![register]);
        }
        let banks = [bank, Catalog::INTEGERS];
        let words = if let Some(addresses) = self.detour(banks, bank) {
            self.store(bank, register, addresses[0])?;
            addresses.into_iter().map(|address| self.load_word(address)).collect::<Result<_, _>>()?
        } else {
            let word = self.borrow()?;
            self.copy(banks, register, word)?;
            vec![word]
        };
        self.busy.remove(register);
        Ok(words)
    }

    /// Returns the check's number from `main` unless the register holds `word`. The failure is handled in line, since
    /// a branch may not reach far.
    pub fn expect(&mut self, register: Register, word: u32, claim: &str) -> Result<(), WhyUntested> {
        self.code.checks += 1;
        let number = self.earlier_checks + self.code.checks;
        let passed = self.code.label();
        self.code.notes.push(format!("  check {number}: {claim}"));
        self.with_word(word, |this, expected| {
            let sequence =
                this.glue.branch_if_equal([register, expected]).ok_or("the machine cannot compare and branch")?;
            this.sequence(&sequence, GlueEnds { label: Some(passed), ..GlueEnds::default() })
        })?;
        self.exit(number as u32)?;
        self.code.place(passed);
        Ok(())
    }

    /// Returns from `main`.
    pub fn exit(&mut self, result: u32) -> Result<(), WhyUntested> {
        let abi = &self.machine.abi;
        if self.home != abi.link {
            self.copy([Catalog::INTEGERS; 2], self.home, abi.link)?;
        }
        let busy = std::mem::replace(&mut self.busy, [abi.results[0]].into_iter().collect());
        self.set_word(abi.results[0], result)?;
        self.busy = busy;
        self.ret()
    }

    pub fn ret(&mut self) -> Result<(), WhyUntested> {
        let ret = self.catalog.ret.ok_or("the machine has no plain return")?;
        self.transfer(ret, Field::Register(self.machine.abi.link))
    }

    pub fn jump(&mut self, label: Label) -> Result<(), WhyUntested> {
        self.transfer(self.catalog.jump.ok_or("the machine has no plain jump to a label")?, Field::Label(label))
    }

    pub fn call(&mut self, label: Label) -> Result<(), WhyUntested> {
        self.transfer(self.catalog.call.ok_or("the machine has no plain call of a label")?, Field::Label(label))
    }

    fn transfer(&mut self, Transfer { form, link, .. }: Transfer, target: Field) -> Result<(), WhyUntested> {
        let field = |operand| match link {
            Some((linking, register)) if linking == operand => Field::Register(register),
            _ => target,
        };
        let fields = (0..self.machine.forms[form].operands.len() as u8).map(field).collect();
        let operation = self.admitting(form, fields).ok_or("no jump takes the link register")?;
        self.push(operation);
        Ok(())
    }

    /// Finds scratch registers for a sequence of glue, and adds it.
    fn sequence(&mut self, sequence: &[GlueOperation], ends: GlueEnds) -> Result<(), WhyUntested> {
        let operations = (0..ALLOCATIONS).find_map(|_| self.allocate(sequence, ends));
        let operations = operations.ok_or("no registers suit the operations that set and compare its operands")?;
        for operation in operations {
            self.push(operation);
        }
        Ok(())
    }

    /// From the last operation back, each picks at random the registers of those that feed it.
    fn allocate(&mut self, sequence: &[GlueOperation], ends: GlueEnds) -> Option<Vec<Operation>> {
        let Harness { machine, catalog, mut busy, .. } = *self;
        let mut results = vec![None; sequence.len()];
        *results.last_mut()? = ends.result;
        let mut operations = Vec::new();
        for (index, glue) in sequence.iter().enumerate().rev() {
            let form = &machine.forms[glue.form];
            let result = results[index];
            let mut fields = vec![result.map_or(Field::Word(0), Field::Register); form.operands.len()];
            for (&input, &operand) in glue.inputs.iter().zip(&form.inputs) {
                let is_tied = form.outputs.contains(&operand);
                let field = match input {
                    GlueField::Word(word) if form.jump().is_none() => Field::Word(word),
                    GlueField::Word(word) => match form.operands[usize::from(operand)].kind {
                        OperandKind::Label(_) => Field::Label(ends.label?),
                        _ => Field::Word(word),
                    },
                    GlueField::Address(address) => Field::Address(address),
                    GlueField::Source => Field::Register(ends.source?),
                    GlueField::Register(register) => Field::Register(register),
                    GlueField::Result(feeder) => {
                        let maker = &sequence[feeder];
                        let made = catalog.accepted(machine, maker.form, *machine.forms[maker.form].outputs.first()?);
                        let free = catalog.banks[maker.result?].allocatable - busy;
                        let suitable = free & made & catalog.accepted(machine, glue.form, operand);
                        let register = if is_tied { result? } else { self.values.choose(suitable.iter())? };
                        busy.insert(register);
                        Field::Register(*results[feeder].insert(register))
                    }
                };
                if is_tied && field != fields[usize::from(operand)] {
                    return None;
                }
                fields[usize::from(operand)] = field;
            }
            operations.push(self.admitting(glue.form, fields)?);
        }
        operations.reverse();
        Some(operations)
    }

    /// The operation in a cluster that takes these fields.
    fn admitting(&self, form: FormId, fields: Vec<Field>) -> Option<Operation> {
        let admits = |&sibling: &FormId| {
            self.machine.forms[sibling].operands.iter().zip(&fields).all(|(operand, field)| {
                match (operand.kind, *field) {
                    (OperandKind::Register(class), Field::Register(register)) => {
                        self.machine.classes[class].registers.contains(register)
                    }
                    (OperandKind::Immediate(range), Field::Word(word)) => range.contains(word),
                    (kind, field) => matches!((kind, field), (OperandKind::Label(_), Field::Label(_))),
                }
            })
        };
        self.catalog.siblings(form).find(admits).map(|form| operation(form, fields.iter().copied()))
    }
}

/// What a sequence of glue reads, writes and jumps to.
#[derive(Clone, Copy, Default)]
struct GlueEnds {
    source: Option<Register>,
    result: Option<Register>,
    label: Option<Label>,
}
