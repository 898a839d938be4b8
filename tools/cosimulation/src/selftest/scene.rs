//! A few operations at exact distances, with the state before them and what they must leave.

use super::code::operation;
use super::meaning::{self, Operands, Outcome, SOME_TARGET, Window};
use super::suite::Repertoire;
use super::values::{Domain, Values};
use mdl_core::{ClassId, Description, Form, FormId, MAX_OPERANDS, OperandKind, Register, RegisterSet, Width};
use mdl_ir::schedule::{Field, Label, Operation};

/// A register with a value, as one class sees it.
#[derive(Clone, Copy)]
pub(super) struct Held {
    pub register: Register,
    pub class: ClassId,
    pub value: u64,
}

/// An operand that reads the result of an earlier step.
#[derive(Clone, Copy)]
pub(super) struct Pin {
    pub operand: u8,
    pub field: Field,
    pub value: u64,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Address {
    #[default]
    Anywhere,
    /// That of the access before.
    Again,
    /// One outside memory.
    Bad,
}

/// An operand of 32 bits whose whole register, which is wider, is set or compared.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Whole {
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
    pub pin: Option<Pin>,
    /// An output, and the registers from which it must take one.
    pub output: Option<(u8, RegisterSet)>,
    pub address: Address,
    /// Its result may replace an input, and its registers may be constant.
    pub is_varied: bool,
    /// A jump passes it by.
    pub is_skipped: bool,
    pub whole: Whole,
}

#[derive(Clone)]
pub(super) struct Step {
    pub at: usize,
    pub operation: Operation,
    /// The value of each operand before it.
    pub operands: Operands,
    pub memory: Window,
    pub outcome: Outcome,
}

impl Step {
    pub fn register(&self, operand: u8) -> Option<Register> {
        if let Field::Register(register) = self.operation.fields[usize::from(operand)] { Some(register) } else { None }
    }

    /// The value of an output before it and after it, unless that is unspecified.
    pub fn change(&self, operand: u8) -> Option<[u64; 2]> {
        let at = usize::from(operand);
        (!self.outcome.is_unspecified[at]).then_some([self.operands[at], self.outcome.operands[at]])
    }
}

pub(super) struct Scene<'a> {
    repertoire: &'a Repertoire<'a>,
    machine: &'a Description,
    pub values: Values,
    pub steps: Vec<Step>,
    pub used: RegisterSet,
    pub before: Vec<Held>,
    pub after: Vec<Held>,
    /// What must still hold on arrival at the target of a call.
    pub at_target: Vec<Held>,
    /// The target of a call reads the return address at once.
    pub is_hasty: bool,
    /// Before and after.
    pub memory: [Window; 2],
    /// The addresses of the words that are accessed.
    pub words: Vec<u32>,
    last_address: u32,
}

impl<'a> Scene<'a> {
    pub fn new(repertoire: &'a Repertoire<'a>, mut values: Values) -> Scene<'a> {
        let machine = repertoire.selector.machine;
        let memory =
            Window { base: machine.memory.base, bytes: values.random.u128(..).to_le_bytes(), nans: machine.nans };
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
            memory: [memory; 2],
            words: Vec::new(),
            last_address: memory.base,
        }
    }

    /// Adds an operation with registers and values of its own, after any that it needs to feed it. `None` if this
    /// draw does not work out, and the scene is then spoilt.
    pub fn add(&mut self, id: FormId, cue: Cue) -> Option<Step> {
        let form = &self.machine.forms[id];
        let mut pins = Vec::from_iter(cue.pin);
        for &operand in &form.inputs {
            if let Some(spot) = form.operands[usize::from(operand)].forwarded {
                let unit = self.machine.hot_spots[spot].unit;
                pins.push(self.feed(form, operand, cue.at, |producer| producer.issues_on(unit))?);
            }
        }
        let fields = self.choose_fields(form, &pins, cue)?;
        let fixed = |operand: u8| match (pins.iter().find(|pin| pin.operand == operand), fields[usize::from(operand)]) {
            (Some(pin), _) => Some(pin.value),
            _ if cue.whole == Whole::Unboxed(operand) => Some(self.machine.nans.of(Width::W32)),
            _ if meaning::target_operand(form) == Some(operand) => Some(SOME_TARGET),
            _ if meaning::target(form).is_some_and(|target| meaning::mentions(target, operand)) => Some(0),
            (None, Field::Register(register)) => self.machine.registers[register].constant,
            _ => None,
        };
        let fixed: Vec<Option<u64>> = (0..fields.len() as u8).map(fixed).collect();
        let mut operands = self.choose_values(form, &fixed, pins.last());
        self.aim(form, &mut operands, &fixed, cue.address)?;
        let memory = self.memory[1];
        if meaning::target(form).is_some_and(|target| memory.evaluate(target, &operands) != SOME_TARGET) {
            return None;
        }
        let outcome = meaning::outcome(self.machine, form, &operands, &memory);
        if outcome.stores_unspecified {
            return None;
        }
        let fields = fields.iter().zip(operands).map(|(&field, value)| match field {
            Field::Word(_) => Field::Word(value as u32),
            _ => field,
        });
        let mut step = Step { at: cue.at, operation: operation(id, fields), operands, memory, outcome };
        self.record(form, &mut step, &fixed, cue.is_skipped);
        self.widen(form, &step, cue.whole)?;
        self.steps.push(step.clone());
        Some(step)
    }

    /// Sets or compares all of a register, of which the step uses the low word.
    fn widen(&mut self, form: &Form, step: &Step, whole: Whole) -> Option<()> {
        let (Whole::Filled(operand) | Whole::Unboxed(operand)) = whole else { return Some(()) };
        let register = step.register(operand)?;
        let narrow = form.class_of(operand)?;
        let class = whole_class(self.machine, narrow);
        let filling = self.machine.filling(narrow);
        let unlike_filling = !filling & self.machine.upper_bits(narrow);
        if whole == Whole::Unboxed(operand) {
            let value = unlike_filling | u64::from(self.values.random.f32().to_bits());
            self.before.push(Held { register, class, value });
            return Some(());
        }
        // An input must stay as the operation expects it.
        if !form.inputs.contains(&operand) {
            let before = self.before.iter_mut().find(|held| held.register == register)?;
            *before = Held { register, class, value: before.value | unlike_filling };
        }
        let after = self.after.iter_mut().find(|held| held.register == register)?;
        *after = Held { register, class, value: after.value | filling };
        Some(())
    }

    /// Adds a plain operation that `suits`, whose first result `operand` can read.
    fn feed(&mut self, reader: &Form, operand: u8, at: usize, suits: impl Fn(&Form) -> bool) -> Option<Pin> {
        let (machine, class) = (self.machine, reader.class_of(operand)?);
        let feeds = |id: &FormId| {
            let form = &machine.forms[*id];
            suits(form) && connects(machine, form.class_of(form.outputs[0]), Some(class))
        };
        let producer = self.values.choose(self.repertoire.plain.iter().copied().filter(feeds))?;
        let output = machine.forms[producer].outputs[0];
        let cue = Cue { at, output: Some((output, machine.classes[class].registers)), ..Cue::default() };
        let step = self.add(producer, cue)?;
        Some(Pin { operand, field: Field::Register(step.register(output)?), value: step.change(output)?[1] })
    }

    /// Immediates are left as zero.
    fn choose_fields(&mut self, form: &Form, pins: &[Pin], cue: Cue) -> Option<Vec<Field>> {
        let machine = self.machine;
        let mut fields = vec![None; form.operands.len()];
        pins.iter().for_each(|pin| fields[usize::from(pin.operand)] = Some(pin.field));
        let allowed = |operand: u8| {
            let all = form.class_of(operand).map(|class| machine.classes[class].registers).unwrap_or_default();
            cue.output.filter(|&(output, _)| output == operand).map_or(all, |(_, wanted)| all & wanted)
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
        let mut read = RegisterSet::default();
        for operand in open {
            fields[usize::from(operand)] = Some(match form.operands[usize::from(operand)].kind {
                OperandKind::Immediate(_) => Field::Word(0),
                OperandKind::Label(_) => Field::Label(Label::new(0)),
                OperandKind::Register(_) => {
                    let (is_input, is_output) = (form.inputs.contains(&operand), form.outputs.contains(&operand));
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

    fn domain(&self, form: &Form, operand: u8) -> Domain {
        form.class_of(operand).map_or(Domain::WORD, |class| {
            let class = &self.machine.classes[class];
            let bits = class.width.bits().min(self.machine.files[class.file].bits.into());
            Domain { bits, is_float: meaning::is_float(form, operand) }
        })
    }

    fn choose_values(&mut self, form: &Form, fixed: &[Option<u64>], pin: Option<&Pin>) -> Operands {
        let mut operands = [0; MAX_OPERANDS];
        self.values.last = pin.map(|pin| pin.value);
        for &operand in &form.inputs {
            let index = usize::from(operand);
            operands[index] = fixed[index].unwrap_or_else(|| match form.operands[index].kind {
                OperandKind::Immediate(range) => self.values.immediate(range),
                _ => self.values.next(self.domain(form, operand)),
            });
        }
        operands
    }

    /// Changes one operand so that the form's access, if it has one, goes where it should.
    fn aim(&mut self, form: &Form, operands: &mut Operands, fixed: &[Option<u64>], place: Address) -> Option<()> {
        let Some((address, bytes)) = meaning::access(form) else { return Some(()) };
        let memory = self.memory[1];
        let alignment = if self.machine.memory.unaligned && self.values.random.bool() { 1 } else { bytes };
        let wanted = match place {
            Address::Anywhere => memory.base + self.values.random.u32(..=Window::BYTES - bytes) / alignment * alignment,
            Address::Again => self.last_address / bytes * bytes,
            Address::Bad => memory.base - Window::BYTES,
        };
        let missing = wanted.wrapping_sub(memory.evaluate(address, operands) as u32);
        let free = form.inputs.iter().filter(|&&operand| fixed[usize::from(operand)].is_none());
        let changes = free.flat_map(|&operand| (0..4).map(move |scale| (operand, missing >> scale)));
        let changed = changes.filter_map(|(operand, addend)| {
            let (index, mut changed) = (usize::from(operand), *operands);
            changed[index] = changed[index].wrapping_add(addend.into()) & self.domain(form, operand).mask();
            let kind = form.operands[index].kind;
            (!matches!(kind, OperandKind::Immediate(range) if !range.contains(changed[index] as u32)))
                .then_some(changed)
        });
        let reaches = |changed: &Operands| memory.evaluate(address, changed) == u64::from(wanted);
        *operands = [*operands].into_iter().chain(changed).find(reaches)?;
        if place != Address::Bad {
            self.last_address = wanted;
            self.words.extend((wanted & !3..wanted + bytes).step_by(4));
            self.words.sort_unstable();
            self.words.dedup();
        }
        Some(())
    }

    /// Notes what the step needs and leaves. An output starts as the opposite of its result, so that a lost write shows.
    fn record(&mut self, form: &Form, step: &mut Step, fixed: &[Option<u64>], is_skipped: bool) {
        let outputs_last = form.inputs.iter().chain(form.outputs.iter().filter(|it| !form.inputs.contains(it)));
        for &operand in outputs_last.filter(|&&operand| meaning::link(form) != Some(operand)) {
            let (index, is_input) = (usize::from(operand), form.inputs.contains(&operand));
            let (Some(register), Some(class)) = (step.register(operand), form.class_of(operand)) else { continue };
            let (result, constant) = (step.outcome.operands[index], self.machine.registers[register].constant);
            if !is_input {
                step.operands[index] = !result & self.domain(form, operand).mask();
            }
            if fixed[index].is_none() && self.before.iter().all(|held| held.register != register) {
                self.before.push(Held { register, class, value: step.operands[index] });
            }
            if form.outputs.contains(&operand) {
                let value = constant.unwrap_or(if is_skipped { step.operands[index] } else { result });
                self.after.retain(|held| held.register != register);
                if is_skipped || !step.outcome.is_unspecified[index] {
                    self.after.push(Held { register, class, value });
                }
            }
        }
        self.memory[1] = step.outcome.memory;
    }
}

/// The class of all the registers of the file of `class`, at their full width. Those classes come first.
pub(super) fn whole_class(machine: &Description, class: ClassId) -> ClassId {
    ClassId::new(machine.classes[class].file.index())
}

/// Whether some register of class `written` can be read, at the same width, as one of class `read`.
pub(super) fn connects(machine: &Description, written: Option<ClassId>, read: Option<ClassId>) -> bool {
    written.zip(read).is_some_and(|(written, read)| {
        let (written, read) = (&machine.classes[written], &machine.classes[read]);
        written.width == read.width && !(written.registers & read.registers).is_empty()
    })
}
