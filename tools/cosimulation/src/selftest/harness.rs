//! The code around a scene, which sets registers and memory, compares them, and returns.
//!
//! It has one operation in each bundle, and waits out every latency with time to spare. Its operations are the glue that
//! the compiler would use for constants, copies, spills and branches, so it works on any machine that can compile C.

use super::WhyUntested;
use super::code::{TestCode, operation};
use super::meaning::{self, MemoryWindow};
use super::scene::HeldValue;
use super::stand_ins::joined_registers;
use super::values::ValueSource;
use crate::tuning::{ALLOCATIONS, SLACK};
use mdl_core::memory::Device;
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{ClassId, Description, FormId, Op, OperandKind, Register, RegisterSet, Width};
use mdl_ir::schedule::{Field, Label, Operation};
use mdl_select::{Glue, GlueField, GlueOperation, Request, Selector};

pub(super) struct Harness<'a, 'g> {
    pub machine: &'a Description,
    pub catalog: &'a Catalog,
    pub glue: &'g mut Glue<'a>,
    pub values: ValueSource,
    /// Pointer registers, and a link in a file of its own.
    joined: RegisterSet,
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
            joined: joined_registers(selector.machine),
            code: TestCode::default(),
            busy: RegisterSet::default(),
            home: selector.machine.abi.link,
            earlier_checks,
        }
    }

    /// Adds an operation, and waits it out.
    pub fn push(&mut self, operation: Operation) {
        let duration = meaning::duration(&self.machine.forms[operation.form]);
        self.pad_for([operation.form].into_iter());
        self.code.bundles.push(vec![operation]);
        self.code.idle(duration - 1 + SLACK);
    }

    /// A free integer register, which is then busy.
    pub fn borrow(&mut self) -> Result<Register, WhyUntested> {
        let free = self.catalog.banks[Catalog::INTEGERS].allocatable - self.joined - self.busy;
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
        let is_joined = self.joined.contains(source) || self.joined.contains(result);
        if is_joined
            && from == to
            && let Some(operation) = self.plain_move(source, result)
        {
            self.push(operation);
            return Ok(());
        }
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

    pub fn store_to_device(&mut self, source: Register, device: &Device) -> Result<(), WhyUntested> {
        let op = match device.bytes {
            1 => Op::Store8,
            2 => Op::Store16,
            _ => Op::Store,
        };
        self.with_word(device.address, |this, base| {
            let sequence = this.glue.store(op, base).ok_or_else(|| format!("no store suits `{}`", device.name))?;
            this.sequence(&sequence, GlueEnds { source: Some(source), ..GlueEnds::default() })
        })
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

    /// Where a value of the bank passes through memory, unless it can be copied directly.
    fn detour(&mut self, [from, to]: [BankId; 2], bank: BankId) -> Option<Detour> {
        let width = self.catalog.banks[bank].width;
        // Just above the bytes that scenes access.
        let start = MemoryWindow::addresses(self.machine).end;
        let is_direct = width == Width::W32 && self.glue.sequence(Request::Copy { from, to }).is_some();
        let mut words: Vec<u32> = (0..width.bytes()).step_by(4).map(|offset| start + offset).collect();
        self.machine.layout.byte_order.arrange(&mut words);
        (!is_direct).then_some(Detour { start, words })
    }

    /// Puts a value in a register of any file.
    pub fn set(&mut self, HeldValue { register, class, value }: HeldValue) -> Result<(), WhyUntested> {
        let bank = self.bank(class)?;
        if bank == Catalog::INTEGERS {
            return self.set_word(register, value.word(0));
        }
        let banks = [Catalog::INTEGERS, bank];
        let Some(Detour { start, words }) = self.detour(banks, bank) else {
            return self.with_word(value.word(0), |this, source| this.copy(banks, source, register));
        };
        for (number, &address) in words.iter().enumerate() {
            self.store_word(address, value.word(number))?;
        }
        self.load(bank, register, start)
    }

    /// Integer registers that hold the words of a register, the low one first. If it is not one of them, it is freed.
    pub fn fetch(&mut self, register: Register, class: ClassId) -> Result<Vec<Register>, WhyUntested> {
        let bank = self.bank(class)?;
        if bank == Catalog::INTEGERS {
            return Ok(vec![register]);
        }
        let banks = [bank, Catalog::INTEGERS];
        let words = if let Some(Detour { start, words }) = self.detour(banks, bank) {
            self.store(bank, register, start)?;
            words.into_iter().map(|address| self.load_word(address)).collect::<Result<_, _>>()?
        } else {
            let word = self.borrow()?;
            self.copy(banks, register, word)?;
            vec![word]
        };
        self.busy.remove(register);
        Ok(words)
    }

    /// Compares a vector, whose words could be more than the integer registers, one word at a time.
    pub fn expect_vector(&mut self, HeldValue { register, class, value }: HeldValue) -> Result<(), WhyUntested> {
        let bank = self.bank(class)?;
        let Detour { start, words } = self.detour([bank, Catalog::INTEGERS], bank).expect("a vector is no word");
        self.store(bank, register, start)?;
        for (number, address) in words.into_iter().enumerate() {
            let loaded = self.load_word(address)?;
            let word = value.word(number);
            self.expect(
                loaded,
                word,
                &format!("word {number} of {} is {word:#x}", self.machine.registers[register].name),
            )?;
            self.busy.remove(loaded);
        }
        Ok(())
    }

    /// Returns the check's number from `main` unless the register holds `word`.
    pub fn expect(&mut self, register: Register, word: u32, claim: &str) -> Result<(), WhyUntested> {
        let expected = self.borrow()?;
        self.set_word(expected, word)?;
        self.expect_equal(register, expected, claim)
    }

    /// Frees `expected`. The failure is handled in line, since a branch may not reach far.
    pub fn expect_equal(&mut self, register: Register, expected: Register, claim: &str) -> Result<(), WhyUntested> {
        self.code.checks += 1;
        let number = self.earlier_checks + self.code.checks;
        let passed = self.code.label();
        self.code.notes.push(format!("  check {number}: {claim}"));
        let sequence =
            self.glue.branch_if_equal([register, expected]).ok_or("the machine cannot compare and branch")?;
        self.sequence(&sequence, GlueEnds { label: Some(passed), ..GlueEnds::default() })?;
        self.busy.remove(expected);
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

    /// Finds scratch registers for a sequence of glue, and adds it.
    pub fn sequence(&mut self, sequence: &[GlueOperation], ends: GlueEnds) -> Result<(), WhyUntested> {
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
                        let mut suitable = free & made & catalog.accepted(machine, glue.form, operand);
                        if suitable.is_empty() && !self.joined.is_empty() {
                            suitable = free & made;
                        }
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
            match self.admitting(glue.form, &fields) {
                Some(operation) => operations.push(operation),
                None if self.joined.is_empty() => return None,
                None => operations.extend(self.with_stand_ins(glue.form, fields, busy)?.into_iter().rev()),
            }
        }
        operations.reverse();
        Some(operations)
    }

    /// The operation in a cluster that takes these fields.
    pub fn admitting(&self, form: FormId, fields: &[Field]) -> Option<Operation> {
        let sibling = self.catalog.siblings(form).find(|&sibling| self.admits(sibling, fields))?;
        Some(operation(sibling, fields.iter().copied()))
    }

    pub fn admits(&self, form: FormId, fields: &[Field]) -> bool {
        self.machine.forms[form].operands.iter().zip(fields).all(|(operand, &field)| match (operand.kind, field) {
            (OperandKind::Register(class), Field::Register(register)) => {
                self.machine.classes[class].registers.contains(register)
            }
            (OperandKind::Immediate(range), Field::Word(word)) => range.contains(word),
            (OperandKind::Immediate(_), Field::Address(_)) => true,
            (OperandKind::Label(_), Field::Label(_) | Field::Address(_)) => true,
            _ => false,
        })
    }
}

/// Where pointers have registers of their own, even a plain load takes only some registers.
pub(super) fn glue_for(selector: Selector) -> Glue {
    if joined_registers(selector.machine).is_empty() {
        Glue::new(selector)
    } else {
        Glue::with_narrow_classes(selector)
    }
}

struct Detour {
    start: u32,
    /// The address of each word, the low one first.
    words: Vec<u32>,
}

/// What a sequence of glue reads, writes and jumps to.
#[derive(Clone, Copy, Default)]
pub(super) struct GlueEnds {
    pub source: Option<Register>,
    pub result: Option<Register>,
    pub label: Option<Label>,
}
