//! A few operations at exact distances, with the state before them and what they must leave.
//!
//! A scene is drawn at random, one operation at a time: first its registers, then the values of its inputs, and then one
//! input is adjusted so that its access falls in a small window of memory. A draw that does not work out gives `None`,
//! and the caller starts a new scene. That is simpler than solving for values that satisfy a guard or an address.

use super::code::operation;
use super::meaning::{self, FormOutcome, MemoryWindow, OperandValues, SOME_TARGET};
use super::suite::Repertoire;
use super::values::{OperandDomain, RegisterValue, ValueSource};
use mdl_core::{ClassId, Description, Form, FormId, OperandKind, Register, RegisterSet, Width};
use mdl_ir::schedule::{Field, Label, Operation};

/// A register with a value, as one class sees it.
#[derive(Clone, Copy)]
pub(super) struct HeldValue {
    pub register: Register,
    pub class: ClassId,
    pub value: RegisterValue,
}

/// An operand that reads the result of an earlier step.
#[derive(Clone, Copy)]
pub(super) struct PinnedOperand {
    pub operand: u8,
    pub field: Field,
    pub value: RegisterValue,
}

/// Where a load or a store is to go.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum AccessAim {
    #[default]
    Anywhere,
    /// That of the access before.
    Again,
    /// One outside memory.
    Bad,
}

/// An operand of 32 bits whose whole register, which is wider, is set or compared.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum WholeRegister {
    #[default]
    None,
    /// An output, whose write must fill the rest.
    Filled(u8),
    /// A boxed input, whose register holds no box.
    Unboxed(u8),
}

/// What is asked of a new step.
#[derive(Clone, Copy, Default)]
pub(super) struct Cue {
    /// The bundle in which it issues.
    pub at: usize,
    pub pin: Option<PinnedOperand>,
    /// An output, and the registers from which it must take one.
    pub output: Option<(u8, RegisterSet)>,
    pub address: AccessAim,
    /// Its result may replace an input, and its registers may be constant.
    pub is_varied: bool,
    /// A jump passes it by.
    pub is_skipped: bool,
    pub whole: WholeRegister,
}

#[derive(Clone, Copy)]
pub(super) struct OutputChange {
    pub old: RegisterValue,
    pub new: RegisterValue,
}

/// An operation of a scene.
#[derive(Clone)]
pub(super) struct SceneStep {
    /// The bundle in which it issues.
    pub at: usize,
    pub operation: Operation,
    /// The value of each operand before it.
    pub operands: OperandValues,
    pub memory: MemoryWindow,
    pub outcome: FormOutcome,
}

impl SceneStep {
    pub fn register(&self, operand: u8) -> Option<Register> {
        if let Field::Register(register) = self.operation.fields[usize::from(operand)] { Some(register) } else { None }
    }

    /// The value of an output before it and after it, unless that is unspecified.
    pub fn change(&self, operand: u8) -> Option<OutputChange> {
        let [old, new] = [&self.operands, &self.outcome.operands].map(|values| RegisterValue::of(values, operand));
        (!self.outcome.is_unspecified[usize::from(operand)]).then_some(OutputChange { old, new })
    }
}

pub(super) struct Scene<'a> {
    repertoire: &'a Repertoire<'a>,
    machine: &'a Description,
    pub values: ValueSource,
    pub steps: Vec<SceneStep>,
    pub used: RegisterSet,
    /// The registers that the harness sets, and those that it compares.
    pub before: Vec<HeldValue>,
    pub after: Vec<HeldValue>,
    /// What must still hold on arrival at the target of a call.
    pub at_target: Vec<HeldValue>,
    /// The target of a call reads the return address at once.
    pub is_hasty: bool,
    pub memory_before: MemoryWindow,
    pub memory_after: MemoryWindow,
    /// The addresses of the words that are accessed.
    pub words: Vec<u32>,
    last_address: u32,
}

impl<'a> Scene<'a> {
    pub fn new(repertoire: &'a Repertoire<'a>, mut values: ValueSource) -> Scene<'a> {
        let machine = repertoire.selector.machine;
        let addresses = MemoryWindow::addresses(machine);
        let memory = MemoryWindow {
            base: addresses.start,
            byte_order: machine.layout.byte_order,
            bytes: addresses.map(|_| values.random.u8(..)).collect(),
            nans: machine.nans,
        };
        Scene {
            repertoire,
            machine,
            values,
            steps: Vec::new(),
            used: RegisterSet::default(),
            before: Vec::new(),
            after: Vec::new(),
            at_target: Vec::new(),
            is_hasty: false,
            last_address: memory.base,
            memory_before: memory.clone(),
            memory_after: memory,
            words: Vec::new(),
        }
    }

    /// Adds an operation with registers and values of its own, after any that it needs to feed it. `None` if this
    /// draw does not work out, and the scene is then spoilt.
    pub fn add(&mut self, id: FormId, cue: Cue) -> Option<SceneStep> {
        let form = &self.machine.forms[id];
        let mut pins = Vec::from_iter(cue.pin);
        for &operand in &form.inputs {
            if let Some(spot) = form.operands[usize::from(operand)].forwarded {
                let unit = self.machine.hot_spots[spot].unit;
                pins.push(self.feed(form, operand, cue.at, |producer| producer.issues_on(unit))?);
            }
        }
        let fields = self.choose_fields(form, &pins, cue)?;
        let fixed = |operand: u8| self.fixed_value(form, operand, fields[usize::from(operand)], &pins, cue);
        let fixed: Vec<Option<RegisterValue>> = (0..fields.len() as u8).map(fixed).collect();
        let mut operands = self.choose_values(form, &fixed, pins.last());
        self.aim(form, &mut operands, &fixed, cue.address)?;
        let memory = self.memory_after.clone();
        if meaning::target(form).is_some_and(|target| memory.evaluate(target, &operands) != SOME_TARGET) {
            return None;
        }
        let outcome = meaning::outcome(self.machine, form, &operands, &memory);
        // Compiled code never gives a shift an amount for which it is unspecified, so hardware need not survive one.
        let is_out_of_range = outcome.is_unspecified.contains(&true) && self.machine.masked_amount(form).is_some();
        if outcome.stores_unspecified || is_out_of_range {
            return None;
        }
        let fields = fields.iter().zip(operands).map(|(&field, value)| match field {
            Field::Word(_) => Field::Word(value as u32),
            _ => field,
        });
        let mut step = SceneStep { at: cue.at, operation: operation(id, fields), operands, memory, outcome };
        self.record(form, &mut step, &fixed, cue.is_skipped);
        self.widen(form, &step, cue.whole)?;
        self.steps.push(step.clone());
        Some(step)
    }

    /// The value that an operand must have, unless it is free to be drawn.
    fn fixed_value(
        &self,
        form: &Form,
        operand: u8,
        field: Field,
        pins: &[PinnedOperand],
        cue: Cue,
    ) -> Option<RegisterValue> {
        if let Some(pin) = pins.iter().find(|pin| pin.operand == operand) {
            Some(pin.value)
        } else if cue.whole == WholeRegister::Unboxed(operand) {
            // A single that is not boxed reads as a NaN.
            Some(self.machine.nans.of(Width::W32).into())
        } else if meaning::target_operand(form) == Some(operand) {
            Some(SOME_TARGET.into())
        } else if meaning::target(form).is_some_and(|target| meaning::mentions(target, operand)) {
            // It is an offset from the target.
            Some(0.into())
        } else if let Field::Register(register) = field {
            self.machine.registers[register].constant.map(RegisterValue::from)
        } else {
            None
        }
    }

    /// Sets or compares all of a register, of which the step uses the low word.
    fn widen(&mut self, form: &Form, step: &SceneStep, whole: WholeRegister) -> Option<()> {
        let (WholeRegister::Filled(operand) | WholeRegister::Unboxed(operand)) = whole else { return Some(()) };
        let register = step.register(operand)?;
        let narrow = form.class_of(operand)?;
        let class = whole_class(self.machine, narrow);
        let filling = self.machine.filling(narrow);
        let unlike_filling = !filling & self.machine.upper_bits(narrow);
        if whole == WholeRegister::Unboxed(operand) {
            let value = unlike_filling | u64::from(self.values.random.f32().to_bits());
            self.before.push(HeldValue { register, class, value: value.into() });
            return Some(());
        }
        // An input must stay as the operation expects it.
        if !form.inputs.contains(&operand) {
            let before = self.before.iter_mut().find(|held| held.register == register)?;
            *before = HeldValue { register, class, value: (before.value.low() | unlike_filling).into() };
        }
        let after = self.after.iter_mut().find(|held| held.register == register)?;
        *after = HeldValue { register, class, value: (after.value.low() | filling).into() };
        Some(())
    }

    /// Adds a plain operation that `suits`, whose first result `operand` can read.
    fn feed(&mut self, reader: &Form, operand: u8, at: usize, suits: impl Fn(&Form) -> bool) -> Option<PinnedOperand> {
        let machine = self.machine;
        let class = reader.class_of(operand)?;
        let feeds = |id: &FormId| {
            let form = &machine.forms[*id];
            suits(form) && connects(machine, form.class_of(form.outputs[0]), Some(class))
        };
        let producer = self.values.choose(self.repertoire.plain.iter().copied().filter(feeds))?;
        let output = machine.forms[producer].outputs[0];
        let cue = Cue { at, output: Some((output, machine.classes[class].registers)), ..Cue::default() };
        let step = self.add(producer, cue)?;
        Some(PinnedOperand { operand, field: Field::Register(step.register(output)?), value: step.change(output)?.new })
    }

    /// Immediates are left as zero.
    fn choose_fields(&mut self, form: &Form, pins: &[PinnedOperand], cue: Cue) -> Option<Vec<Field>> {
        let machine = self.machine;
        let mut fields = vec![None; form.operands.len()];
        for pin in pins {
            fields[usize::from(pin.operand)] = Some(pin.field);
        }
        let allowed = |operand: u8| {
            let all = form.class_of(operand).map(|class| machine.classes[class].registers).unwrap_or_default();
            match cue.output {
                Some((output, wanted)) if output == operand => all & wanted,
                _ => all,
            }
        };
        for halves in &form.pairs {
            let free = halves.map(|half| allowed(half) - self.used - self.repertoire.special);
            let pairs = machine.pairs.iter().filter(|pair| (0..2).all(|half| free[half].contains(pair.halves[half])));
            for (&half, register) in halves.iter().zip(self.values.choose(pairs)?.halves) {
                self.used.insert(register);
                fields[usize::from(half)] = Some(Field::Register(register));
            }
        }
        // Those with the least choice go first.
        let mut open: Vec<u8> =
            (0..fields.len() as u8).filter(|&operand| fields[usize::from(operand)].is_none()).collect();
        open.sort_by_key(|&operand| (allowed(operand).len(), !form.inputs.contains(&operand)));
        // The inputs that an output may still replace.
        let mut read = RegisterSet::default();
        for operand in open {
            fields[usize::from(operand)] = Some(match form.operands[usize::from(operand)].kind {
                OperandKind::Immediate(_) => Field::Word(0),
                OperandKind::Label(_) => Field::Label(Label::new(0)),
                OperandKind::Register(_) => {
                    let is_input = form.inputs.contains(&operand);
                    let is_output = form.outputs.contains(&operand);
                    let is_varied = cue.is_varied && form.jump().is_none() && self.values.random.u8(..4) == 0;
                    let free = allowed(operand) - self.used;
                    let mut ordinary = free - self.repertoire.special;
                    if is_varied {
                        ordinary = ordinary | free & self.repertoire.constants;
                    }
                    let reused = if is_varied && !is_input { read & allowed(operand) } else { RegisterSet::default() };
                    let choice = [reused, ordinary, free].into_iter().find(|choice| !choice.is_empty())?;
                    let register = self.values.choose(choice.iter())?;
                    self.used.insert(register);
                    if is_output {
                        read.remove(register)
                    } else {
                        read.insert(register)
                    }
                    Field::Register(register)
                }
            });
        }
        fields.into_iter().collect()
    }

    fn domain(&self, form: &Form, operand: u8) -> OperandDomain {
        form.class_of(operand).map_or(OperandDomain::WORD, |class| {
            let class = &self.machine.classes[class];
            let bits = class.width.bits().min(self.machine.files[class.file].bits.into());
            OperandDomain { bits, is_float: meaning::is_float(form, operand) }
        })
    }

    fn choose_values(
        &mut self,
        form: &Form,
        fixed: &[Option<RegisterValue>],
        pin: Option<&PinnedOperand>,
    ) -> OperandValues {
        let mut operands = mdl_core::pieces::NO_PIECES;
        self.values.last = pin.map(|pin| pin.value.low());
        for &operand in &form.inputs {
            let index = usize::from(operand);
            let value = fixed[index].unwrap_or_else(|| match form.operands[index].kind {
                OperandKind::Immediate(range) => self.values.immediate(range).into(),
                _ => self.values.register(self.domain(form, operand)),
            });
            value.give_to(&mut operands, operand);
        }
        operands
    }

    /// Changes one operand so that the form's access, if it has one, goes where it should.
    fn aim(
        &mut self,
        form: &Form,
        operands: &mut OperandValues,
        fixed: &[Option<RegisterValue>],
        place: AccessAim,
    ) -> Option<()> {
        let Some((opcode, address)) = form.access() else { return Some(()) };
        let bytes = opcode.access_bytes().expect("an access has a size");
        let memory = self.memory_after.clone();
        let alignment = if self.machine.memory.unaligned && self.values.random.bool() { 1 } else { bytes };
        let wanted = match place {
            AccessAim::Anywhere => {
                memory.base + self.values.random.u32(..=memory.size() - bytes) / alignment * alignment
            }
            AccessAim::Again => self.last_address / bytes * bytes,
            AccessAim::Bad => memory.bad_address(&self.machine.memory)?,
        };
        let missing = wanted.wrapping_sub(memory.evaluate(address, operands) as u32);
        let free = form.inputs.iter().filter(|&&operand| fixed[usize::from(operand)].is_none());
        // The address may scale an operand by 2, 4 or 8.
        let changes = free.flat_map(|&operand| (0..4).map(move |scale| (operand, missing >> scale)));
        let changed = changes.filter_map(|(operand, addend)| {
            let index = usize::from(operand);
            let mut changed = *operands;
            changed[index] = changed[index].wrapping_add(addend.into()) & self.domain(form, operand).mask();
            match form.operands[index].kind {
                OperandKind::Immediate(range) if !range.contains(changed[index] as u32) => None,
                _ => Some(changed),
            }
        });
        let reaches = |changed: &OperandValues| memory.evaluate(address, changed) == u64::from(wanted);
        *operands = [*operands].into_iter().chain(changed).find(reaches)?;
        if place != AccessAim::Bad {
            self.last_address = wanted;
            self.words.extend((wanted & !3..wanted + bytes).step_by(4));
            self.words.sort_unstable();
            self.words.dedup();
        }
        Some(())
    }

    /// Notes what the step needs and leaves. An output starts as the opposite of its result, so that a lost write shows.
    fn record(&mut self, form: &Form, step: &mut SceneStep, fixed: &[Option<RegisterValue>], is_skipped: bool) {
        let outputs_last = form.inputs.iter().chain(form.outputs.iter().filter(|output| !form.inputs.contains(output)));
        for &operand in outputs_last.filter(|&&operand| meaning::link(form) != Some(operand)) {
            let index = usize::from(operand);
            let is_input = form.inputs.contains(&operand);
            let (Some(register), Some(class)) = (step.register(operand), form.class_of(operand)) else { continue };
            let result = RegisterValue::of(&step.outcome.operands, operand);
            let constant = self.machine.registers[register].constant.map(RegisterValue::from);
            if !is_input {
                result.opposite(self.domain(form, operand)).give_to(&mut step.operands, operand);
            }
            let old = RegisterValue::of(&step.operands, operand);
            if fixed[index].is_none() && self.before.iter().all(|held| held.register != register) {
                self.before.push(HeldValue { register, class, value: old });
            }
            if form.outputs.contains(&operand) {
                let value = constant.unwrap_or(if is_skipped { old } else { result });
                self.after.retain(|held| held.register != register);
                if is_skipped || !step.outcome.is_unspecified[index] {
                    self.after.push(HeldValue { register, class, value });
                }
            }
        }
        self.memory_after = step.outcome.memory.clone();
    }
}

/// The class of all the registers of the file of `class`, at their full width. Those classes come first.
pub(super) fn whole_class(machine: &Description, class: ClassId) -> ClassId {
    ClassId::new(machine.classes[class].file.index())
}

/// Whether some register of class `written` can be read, at the same width, as one of class `read`.
pub(super) fn connects(machine: &Description, written: Option<ClassId>, read: Option<ClassId>) -> bool {
    let (Some(written), Some(read)) = (written, read) else { return false };
    let written = &machine.classes[written];
    let read = &machine.classes[read];
    written.width == read.width && !(written.registers & read.registers).is_empty()
}
