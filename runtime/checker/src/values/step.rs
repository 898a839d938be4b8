//! Carries a state through the operations of one segment.

use super::evaluate::{Inputs, evaluate, evaluate_choice, is_two_words, word_of};
use super::frame::FrameShape;
use super::state::State;
use super::things::{Held, Thing, ThingId, Things};
use crate::guards::is_guarded_output;
use crate::subject::{Site, Subject};
use crate::violation::{Checked, reject, require};
use crate::{Rule, Violation};
use mdl_core::{Action, Effect, Expr, Form, HotSpotId, Op, Register, RegisterSet, Width};
use mdl_ir::schedule::{Field, Label, Operation};
use mdl_ir::{Block, Inst, Kind, Object, Operand};
use smallvec::smallvec;

/// A store to the spill area.
struct Spill {
    offset: i32,
    bytes: i32,
    held: Held,
    issued: usize,
    lands: usize,
}

pub struct Stepper<'a> {
    pub subject: Subject<'a>,
    pub things: Things<'a>,
    pub frame: FrameShape<'a>,
    pub state: State,
    /// The registers that keep their value across a call.
    pub survivors: RegisterSet,
    /// The writes of the current bundle, by slot, which wait until all of it has read.
    writes: Vec<(usize, Register, Held)>,
    /// Those of the current bundle, and earlier ones that have not landed.
    spills: Vec<Spill>,
    /// If the machine has hot-spots, the first result of each operation so far, by bundle and slot.
    latches: Vec<((usize, usize), Held)>,
    /// The segment's call or return, which acts after the delay slots.
    exit: Option<(Site, &'a Inst)>,
}

impl<'a> Stepper<'a> {
    pub fn new(subject: Subject<'a>, blocks: &'a [Block]) -> Checked<Self> {
        let abi = &subject.machine.abi;
        let mut survivors = abi.preserved | abi.reserved;
        survivors.insert(abi.stack_pointer);
        Ok(Stepper {
            subject,
            things: Things::new(subject, blocks),
            frame: FrameShape::new(subject)?,
            state: State::default(),
            survivors,
            writes: Vec::new(),
            spills: Vec::new(),
            latches: Vec::new(),
            exit: None,
        })
    }

    pub fn run(&mut self, label: Label, start: &State) -> Checked {
        let subject = self.subject;
        self.state.set_to(start);
        self.spills.clear();
        self.latches.clear();
        for bundle in 0..subject.schedule.segments[label].bundles.len() {
            subject.check_bundle(label, bundle, |site, operation| self.issue(site, operation))?;
            self.commit(bundle);
        }
        let Some((site, inst)) = self.exit.take() else { return Ok(()) };
        let outcome = match &inst.kind {
            Kind::Call(signature) => self.enter_callee(inst, signature),
            _ => self.leave_function(inst),
        };
        outcome.map_err(|fault| subject.locate(site, fault))
    }

    fn commit(&mut self, bundle: usize) {
        for spill in self.spills.iter().filter(|spill| spill.issued == bundle) {
            self.state.store(&self.things, spill.offset, spill.bytes, &spill.held);
        }
        self.spills.retain(|spill| spill.lands > bundle + 1);
        for (_, register, held) in self.writes.drain(..) {
            if register == self.subject.machine.abi.stack_pointer {
                self.state.free_slots_below(floor(&self.things, &held).unwrap_or(0));
                let earlier = self.latches.iter_mut().filter(|latch| latch.0.0 < bundle);
                earlier.for_each(|latch| self.things.forget_top(&mut latch.1));
            }
            self.state.set_register(register, &held);
        }
    }

    fn issue(&mut self, site: Site, operation: &'a Operation) -> Checked {
        match self.subject.witness(operation) {
            Some(inst @ Inst { kind: Kind::Form(_), .. }) => self.carry_out(site, operation, inst),
            witness => self.interpret(site, operation, witness),
        }
    }

    /// An operation that has its instruction's form gives that one's results if it reads that one's arguments.
    fn carry_out(&mut self, site: Site, operation: &Operation, inst: &Inst) -> Checked {
        let form = self.subject.form(operation);
        // What a control register holds follows from the order of the operations that touch it.
        for (&input, &arg) in form.inputs.iter().zip(&inst.args).filter(|&(&input, _)| !form.is_control(input)) {
            if let Operand::Value(_) | Operand::Register(_) = arg {
                let held = self.read(site, operation, input)?;
                self.require_argument(&held, arg, form, input)?;
            }
        }
        if let Some(Effect { guard: Some(_), action: Action::Jump { target }, .. }) = form.jump() {
            self.require_first_successor(site, operation, target)?;
        }
        let may_be_local = |object| !matches!(object, Object::Global(_) | Object::ReadOnly);
        let touches_memory = form.loads() || form.store().is_some();
        if touches_memory
            && self.frame.has_objects()
            && inst.access.as_ref().is_some_and(|access| may_be_local(access.object))
        {
            self.require_frame()?;
        }
        for (&output, &result) in form.outputs.iter().zip(&inst.results) {
            let mut held: Held = smallvec![self.things.of_value(result)];
            // After a copy, its source and its result may share a register.
            if let Some(source) = copied_operand(form, output).filter(|&source| !form.is_control(source)) {
                let width = self.width(form, source).min(self.width(form, output));
                let source = self.read(site, operation, source)?;
                held.extend(self.things.copied(&source, width));
                self.things.forget_top(&mut held);
                held.sort_unstable();
                held.dedup();
            }
            self.write(site, operation, output, held);
        }
        Ok(())
    }

    /// A conditional jump, as at the end of a hardware loop, may find its target in a register.
    fn require_first_successor(&mut self, site: Site, operation: &Operation, target: &Expr) -> Checked {
        let inputs = self.read_all(site, operation)?;
        let held = evaluate(&mut self.things, &inputs, target, Width::W32);
        let wanted = self.things.of_label(self.subject.schedule.segments[site.segment].successors[0]);
        self.require_held(Rule::Control, "its target", &held, wanted)
    }

    fn require_argument(&mut self, held: &[ThingId], arg: Operand, form: &Form, input: u8) -> Checked {
        let offset = match (self.things.of_operand(arg, self.width(form, input)), arg) {
            (Some(wanted), _) if held.contains(&wanted) => return Ok(()),
            (Some(wanted), _) => {
                let place = format!("`{}`", form.operands[input as usize].name);
                return Err(self.mismatch(Rule::Value, &place, held, wanted));
            }
            (None, Operand::Register(base)) if base == self.frame.known.base => self.things.stack_offset(held),
            (None, _) => self.things.top_offset(held),
        };
        self.frame.require_body(offset).map(drop)
    }

    /// Requires the stack pointer to be between the prologue's move and the epilogue's.
    pub fn require_frame(&mut self) -> Checked<i32> {
        let pointer = self.state.register(self.subject.machine.abi.stack_pointer);
        self.frame.require_body(self.things.top_offset(&pointer))
    }

    /// Follows the semantics of an operation that the engine chose.
    fn interpret(&mut self, site: Site, operation: &Operation, witness: Option<&'a Inst>) -> Checked {
        let form = self.subject.form(operation);
        let mut inputs = self.read_all(site, operation)?;
        if witness.is_some_and(|inst| matches!(inst.kind, Kind::Call(_))) {
            inputs.next.push(self.things.id(Thing::Next));
        }
        if let Some(Expr::Apply(opcode, address)) = load_of(form) {
            let bytes = opcode.access_bytes().unwrap_or(1) as i32;
            let offset = self.spill_offset(site, &inputs, &address[0], bytes)?;
            let is_early = self.overlapping(offset, bytes).any(|spill| spill.issued < site.bundle);
            require!(!is_early, Timing, "it is too early for the store to its slot");
            inputs.loaded =
                [self.state.slot(offset), if bytes == 8 { self.state.slot(offset + 4) } else { Held::new() }];
        }
        for effect in &form.effects {
            match &effect.action {
                Action::Write { operand, value } => {
                    let width = self.width(form, *operand);
                    let held = match &effect.guard {
                        None => evaluate(&mut self.things, &inputs, value, width),
                        Some(guard) => {
                            let arms = [value, &Expr::Operand(*operand)];
                            evaluate_choice(&mut self.things, &inputs, guard, arms, width)
                        }
                    };
                    let held = self.track_stack(operation.fields[*operand as usize], held, witness)?;
                    self.write(site, operation, *operand, held);
                }
                Action::Store { opcode, address, value } => {
                    let bytes = opcode.access_bytes().unwrap_or(1) as i32;
                    let offset = self.spill_offset(site, &inputs, address, bytes)?;
                    let (issued, lands) = (site.bundle, site.bundle + usize::from(effect.latency));
                    let is_later = self.overlapping(offset, bytes).all(|old| old.issued < issued && old.lands < lands);
                    require!(is_later, Timing, "it does not land after another store to its slot");
                    let is_followed = opcode.op == Op::Store && effect.guard.is_none();
                    let spill = |stepper: &mut Self, offset, bytes, mut held| {
                        stepper.things.forget_top(&mut held);
                        // It would outlive its call there.
                        let next = stepper.things.id(Thing::Next);
                        held.retain(|thing| *thing != next);
                        stepper.spills.push(Spill { offset, bytes, held, issued, lands });
                    };
                    if is_followed && bytes == 8 && is_two_words(value) {
                        for word in 0..2 {
                            let held = word_of(&mut self.things, &inputs, value, word);
                            spill(self, offset + 4 * word as i32, 4, held);
                        }
                    } else {
                        let held = is_followed.then(|| evaluate(&mut self.things, &inputs, value, opcode.width));
                        spill(self, offset, bytes, held.unwrap_or_default());
                    }
                }
                Action::Jump { target } => {
                    let Some(inst) = witness else { continue };
                    let held = evaluate(&mut self.things, &inputs, target, Width::W32);
                    self.require_destination(&held, inst)?;
                    self.exit = Some((site, inst));
                }
            }
        }
        Ok(())
    }

    /// Adjusts what an interpreted write gives, where it saves, restores or sets up the stack pointer.
    fn track_stack(&mut self, field: Field, mut held: Held, witness: Option<&Inst>) -> Checked<Held> {
        let sets_pointer = field == Field::Register(self.subject.machine.abi.stack_pointer);
        let top = self.things.top_offset(&held);
        self.things.forget_top(&mut held);
        match witness.map(|inst| (&inst.kind, &inst.args[..], &inst.results[..])) {
            Some((Kind::StackSave, _, &[result])) => {
                self.frame.require_body(top)?;
                held.push(self.things.of_value(result));
            }
            Some((Kind::StackRestore, &[Operand::Value(value)], _)) => {
                require!(sets_pointer, Frame, "it does not write the stack pointer");
                self.require_held(Rule::Value, "its source", &held, self.things.of_value(value))?;
                let body = self.require_frame()?;
                held.push(self.things.id(Thing::Top(body)));
                self.state.has_moved_stack = true;
            }
            _ if sets_pointer && !self.state.has_moved_stack => {
                let offset = self.things.stack_offset(&held);
                held.extend(offset.map(|offset| self.things.id(Thing::Top(offset))));
            }
            _ => {}
        }
        Ok(held)
    }

    fn spill_offset(&mut self, site: Site, inputs: &Inputs, address: &Expr, bytes: i32) -> Checked<i32> {
        let address = evaluate(&mut self.things, inputs, address, Width::W32);
        let floor = floor(&self.things, &self.state.register(self.subject.machine.abi.stack_pointer));
        self.frame.check_spill(site, self.things.stack_offset(&address), bytes, floor)
    }

    fn overlapping(&self, offset: i32, bytes: i32) -> impl Iterator<Item = &Spill> {
        self.spills.iter().filter(move |spill| spill.offset < offset + bytes && offset < spill.offset + spill.bytes)
    }

    fn width(&self, form: &Form, operand: u8) -> Width {
        form.class_of(operand).map_or(Width::W32, |class| self.subject.machine.classes[class].width)
    }

    fn read_all(&mut self, site: Site, operation: &Operation) -> Checked<Inputs> {
        let mut inputs = Inputs::default();
        for &input in &self.subject.form(operation).inputs {
            inputs.operands[input as usize] = self.read(site, operation, input)?;
        }
        Ok(inputs)
    }

    /// A forwarded operand sees an earlier write in its bundle. So does a guarded write, which keeps the result of
    /// its opposite: timing has allowed no other earlier write.
    fn read_register(&self, site: Site, form: &Form, operand: u8, register: Register) -> Held {
        let earlier = self.writes.iter().rfind(|write| write.1 == register && write.0 < site.slot);
        let sees = |_: &_| form.operands[operand as usize].forwarded.is_some() || is_guarded_output(form, operand);
        earlier.filter(sees).map_or_else(|| self.state.register(register), |write| write.2.clone())
    }

    fn read(&mut self, site: Site, operation: &Operation, operand: u8) -> Checked<Held> {
        let constant = match operation.fields[operand as usize] {
            Field::Register(register) if self.subject.machine.registers[register].constant.is_none() => {
                return Ok(self.read_register(site, self.subject.form(operation), operand, register));
            }
            Field::HotSpot(id, instance) => return self.read_latch(site, operation, operand, id, instance),
            Field::Label(label) => return Ok(smallvec![self.things.of_label(label)]),
            Field::Register(register) => Operand::Register(register),
            Field::Word(word) => Operand::Const(word.into()),
            Field::Address(address) => Operand::Address(address),
        };
        let width = self.width(self.subject.form(operation), operand);
        Ok(self.things.of_operand(constant, width).into_iter().collect())
    }

    fn read_latch(&self, site: Site, operation: &Operation, operand: u8, id: HotSpotId, instance: u8) -> Checked<Held> {
        let subject = self.subject;
        let spot = &subject.machine.hot_spots[id];
        let found = site.bundle.checked_sub(spot.distance.into()).and_then(|bundle| {
            let forms = subject.schedule.segments[site.segment].bundles[bundle].iter().map(|other| subject.form(other));
            let (slot, form) = forms.enumerate().filter(|(_, form)| form.issues_on(spot.unit)).nth(instance.into())?;
            let latch = self.latches.binary_search_by_key(&(bundle, slot), |latch| latch.0).ok()?;
            Some((form, &self.latches[latch].1))
        });
        let name = || format!("{}{instance}.{}", subject.machine.units[spot.unit].name, spot.name);
        let Some((producer, held)) = found else { reject!(Timing, "no result is in `{}` at this time", name()) };
        let is_certain = producer.write_of(producer.outputs[0]).is_some_and(|effect| effect.guard.is_none());
        require!(is_certain, Timing, "the producer of `{}` has a guard, which may be false", name());
        let file = |form: &Form, operand| form.class_of(operand).map(|class| subject.machine.classes[class].file);
        let is_same_file = file(producer, producer.outputs[0]) == file(subject.form(operation), operand);
        require!(is_same_file, Operand, "`{}` holds a result for another register file", name());
        Ok(held.clone())
    }

    fn write(&mut self, site: Site, operation: &Operation, output: u8, held: Held) {
        if !self.subject.machine.hot_spots.is_empty() && self.subject.form(operation).outputs[0] == output {
            self.latches.push(((site.bundle, site.slot), held.clone()));
        }
        if let Some(register) = self.subject.variable_register(operation, output) {
            self.writes.push((site.slot, register, held));
        }
    }

    pub fn require_held(&self, rule: Rule, place: &str, held: &[ThingId], wanted: ThingId) -> Checked {
        if held.contains(&wanted) { Ok(()) } else { Err(self.mismatch(rule, place, held, wanted)) }
    }

    #[cold]
    fn mismatch(&self, rule: Rule, place: &str, held: &[ThingId], wanted: ThingId) -> Violation {
        let (held, wanted) = (self.things.describe(held), self.things.describe(&[wanted]));
        Violation::new(rule, format!("{place} should hold {wanted}, but holds {held}"))
    }
}

/// An offset at or above a stack pointer that holds `held`.
fn floor(things: &Things, held: &[ThingId]) -> Option<i32> {
    things.stack_offset(held).or_else(|| things.top_offset(held))
}

fn copied_operand(form: &Form, output: u8) -> Option<u8> {
    match form.write_of(output)? {
        Effect { guard: None, action: Action::Write { value: Expr::Operand(source), .. }, .. } => Some(*source),
        _ => None,
    }
}

fn load_of(form: &Form) -> Option<&Expr> {
    let mut load = None;
    for expression in form.effects.iter().flat_map(|effect| effect.expressions()) {
        expression.visit(&mut |part| {
            if matches!(part, Expr::Apply(opcode, _) if opcode.op.is_load()) {
                load = Some(part);
            }
        });
    }
    load
}
