//! Carries out one bundle on what is known, by the semantics of its operations.

use super::state::{FrameState, Known, in_frame};
use crate::bundle;
use crate::fault::Place;
use mdl_core::{Action, ByteOrder, Description, Expr, Form, Op, OperandKind, Readiness, Register, Width, eval};
use mdl_ir::image::Image;
use mdl_ir::schedule::{Field, Operation};

/// With the bundles for which reads still get the old value.
type KnownWrite = (Register, Option<Known>, u8);

/// The guard of an operation, which others of its bundle may share.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Condition {
    tested: Field,
    is_forwarded: bool,
    sense: bool,
}

impl Condition {
    fn of(operation: &Operation, form: &Form) -> Option<Condition> {
        let (operand, sense) = form.guard()?;
        let is_forwarded = form.operands[usize::from(operand)].forwarded.is_some();
        Some(Condition { tested: operation.fields[usize::from(operand)], is_forwarded, sense })
    }

    pub fn opposite(self) -> Condition {
        Condition { sense: !self.sense, ..self }
    }
}

pub(super) struct SeenJump {
    pub place: Place,
    pub target: Option<Known>,
    pub is_conditional: bool,
    /// `None` also if it makes a test of its own.
    pub condition: Option<Condition>,
    /// The position of its last delay slot, or its own.
    pub last: usize,
    pub writes_link: bool,
}

/// A bad image may have operations that fit no form.
fn form_of<'m>(operation: &Operation, machine: &'m Description) -> Option<&'m Form> {
    machine.forms.get(operation.form).filter(|form| form.operands.len() == operation.fields.len())
}

/// The label of a jump that writes the link itself.
pub(super) fn target_of_call(operation: &Operation, machine: &Description) -> Option<u32> {
    let form = form_of(operation, machine).filter(|form| form.jump().is_some())?;
    let mut written = bundle::registers(operation, &form.outputs);
    written.find(|&(_, register)| register == machine.abi.link)?;
    form.operands.iter().zip(&operation.fields).find_map(|(operand, field)| match (operand.kind, *field) {
        (OperandKind::Label(_), Field::Word(target)) => Some(target),
        _ => None,
    })
}

/// Turns `state` into that after the bundle at `position`, in which the `assumed` conditions hold. Gives its jumps.
pub(super) fn issue(
    machine: &Description,
    image: &Image,
    position: usize,
    assumed: &[Condition],
    state: &mut FrameState,
) -> Vec<SeenJump> {
    let bundle = &image.code[position].1;
    let forms: Option<Vec<&Form>> = bundle.iter().map(|operation| form_of(operation, machine)).collect();
    let mut jumps = Vec::new();
    let mut writes: Vec<KnownWrite> = Vec::new();
    let mut stores = Vec::new();
    let mut latches = Vec::new();
    for (index, (operation, form)) in bundle.iter().zip(forms.unwrap_or_default()).enumerate() {
        let condition = Condition::of(operation, form);
        if condition.is_some_and(|own| assumed.contains(&own.opposite())) {
            continue;
        }
        let last = (position + form.jump().map_or(1, |jump| jump.latency.into())).min(image.code.len()) - 1;
        let values = Evaluator { machine, image, state, operation, form, writes: &writes, position, last };
        let mut own = Vec::new();
        for effect in &form.effects {
            let is_certain = condition.is_some_and(|own| assumed.contains(&own))
                || effect.guard.as_ref().is_none_or(|guard| values.of(guard) == Some(Known::Number(1)));
            match &effect.action {
                Action::Write { operand, value } => {
                    let Field::Register(register) = operation.fields[usize::from(*operand)] else { continue };
                    let value =
                        values.of(value).filter(|value| is_certain || state.registers.get(&register) == Some(value));
                    if let Some(value) = value.filter(|_| form.outputs.first() == Some(operand)) {
                        latches.extend(machine.hot_spots.iter_enumerated().filter_map(|(id, spot)| {
                            Some(((id, bundle::instance(bundle, index, id, machine)?), value, spot.distance))
                        }));
                    }
                    let delay = if effect.readiness == Readiness::Exact { effect.latency } else { 1 };
                    own.push((register, value, delay));
                }
                Action::Store { opcode, address, value } if is_certain => {
                    stores.extend(values.words_stored(opcode.access_bytes(), address, value));
                }
                Action::Store { .. } => {}
                Action::Jump { target } => jumps.push(SeenJump {
                    place: Place { bundle: position as u32, operation: Some(index as u16) },
                    target: values.of(target),
                    is_conditional: effect.guard.is_some(),
                    condition,
                    last,
                    writes_link: target_of_call(operation, machine).is_some(),
                }),
            }
        }
        writes.append(&mut own);
    }
    for (register, offset) in stores {
        state.saved.entry(register).or_insert(offset);
    }
    writes.into_iter().for_each(|write| commit(write, state, machine));
    state.latches.append(&mut latches);
    next_bundle(state);
    jumps
}

fn commit((register, value, delay): KnownWrite, state: &mut FrameState, machine: &Description) {
    let old = match value {
        Some(value) => state.registers.insert(register, value),
        None => state.registers.remove(&register),
    };
    state.old.push((register, old, delay));
    let is_preserved = machine.abi.preserved.contains(register) && register != machine.abi.stack_pointer;
    if is_preserved && in_frame(value, machine).is_some() {
        state.frame_pointer.get_or_insert(register);
    }
}

fn next_bundle(state: &mut FrameState) {
    state.old.iter_mut().for_each(|(_, _, remaining)| *remaining -= 1);
    state.old.retain(|&(_, _, remaining)| remaining > 0);
    state.latches.retain(|&(_, _, remaining)| remaining > 0);
    state.latches.iter_mut().for_each(|(_, _, remaining)| *remaining -= 1);
}

/// Computes the expressions of one operation, as far as the state allows.
struct Evaluator<'e> {
    machine: &'e Description,
    image: &'e Image,
    state: &'e FrameState,
    operation: &'e Operation,
    form: &'e Form,
    /// Those of the earlier operations of its bundle.
    writes: &'e [KnownWrite],
    position: usize,
    /// The position of its last delay slot, or its own.
    last: usize,
}

impl Evaluator<'_> {
    fn of(&self, expression: &Expr) -> Option<Known> {
        let Evaluator { machine, image, .. } = *self;
        match expression {
            Expr::Operand(operand) => self.operand(usize::from(*operand)),
            Expr::Const(bits) => Some(Known::Number(*bits)),
            Expr::Pc => Some(Known::Number(image.code[self.position].0.into())),
            Expr::Next => Some(Known::Number(image.end_of(self.last, machine).into())),
            Expr::Relocate(..) => None,
            Expr::Apply(opcode, _) if opcode.width.is_vector() => None,
            Expr::Apply(opcode, inputs) => match (opcode.op, &inputs[..]) {
                (Op::Load, [address]) if opcode.width == Width::W32 => self.word_at(address, 0),
                (Op::Low | Op::High, [Expr::Apply(load, address)]) if load.op == Op::Load => {
                    self.word_at(&address[0], self.half_offsets()[usize::from(opcode.op == Op::High)])
                }
                _ if opcode.op.is_pure() => {
                    let inputs: Vec<Known> = inputs.iter().map(|input| self.of(input)).collect::<Option<_>>()?;
                    apply(*opcode, &inputs)
                }
                _ => None,
            },
        }
    }

    fn operand(&self, operand: usize) -> Option<Known> {
        let register = match self.operation.fields[operand] {
            Field::Word(word) => return Some(Known::Number(word.into())),
            Field::Register(register) => register,
            Field::HotSpot(spot, instance) => {
                let mut ready = self.state.latches.iter().filter(|&&(_, _, remaining)| remaining == 0);
                return ready.find(|&&(latch, ..)| latch == (spot, instance)).map(|&(_, value, _)| value);
            }
            Field::Address(_) | Field::Label(_) => return None,
        };
        if let Some(constant) = self.machine.registers.get(register)?.constant {
            return Some(Known::Number(constant));
        }
        let info = &self.form.operands[operand];
        let overriding = match info.forwarded {
            Some(_) => self.writes.iter().find(|(written, ..)| *written == register),
            None => self
                .state
                .old
                .iter()
                .find(|&&(written, _, remaining)| written == register && remaining > info.read_cycle),
        };
        overriding.map_or_else(|| self.state.registers.get(&register).copied(), |&(_, value, _)| value)
    }

    /// Where the low and the high word of 64 bits lie.
    fn half_offsets(&self) -> [i32; 2] {
        if self.machine.layout.byte_order == ByteOrder::Little { [0, 4] } else { [4, 0] }
    }

    fn word_at(&self, address: &Expr, distance: i32) -> Option<Known> {
        let offset = in_frame(self.of(address), self.machine)?.wrapping_add(distance);
        self.state.saved().find(|&(_, slot)| slot == offset).map(|(register, _)| Known::Entry(register, 0))
    }

    /// The registers whose entry values a store saves, and where.
    fn words_stored(&self, bytes: Option<u32>, address: &Expr, value: &Expr) -> Vec<(Register, i32)> {
        let machine = self.machine;
        let Some(offset) = in_frame(self.of(address), machine) else { return Vec::new() };
        let words = match (bytes, value) {
            (Some(4), _) => vec![(value, 0)],
            (Some(8), Expr::Apply(opcode, halves)) if opcode.op == Op::Pair => {
                halves.iter().zip(self.half_offsets()).collect()
            }
            _ => Vec::new(),
        };
        let saved = |(word, distance): (&Expr, i32)| match self.of(word)? {
            Known::Entry(register, 0) if register != machine.abi.stack_pointer => {
                Some((register, offset.wrapping_add(distance)))
            }
            _ => None,
        };
        words.into_iter().filter_map(saved).collect()
    }
}

/// Machines copy a register in many ways, such as by an `or` with zero.
fn apply(opcode: mdl_core::Opcode, inputs: &[Known]) -> Option<Known> {
    use Known::{Entry, Number};
    match (opcode.op, inputs) {
        (Op::Add, &[Entry(register, offset), Number(added)] | &[Number(added), Entry(register, offset)]) => {
            Some(Entry(register, offset.wrapping_add(added as i32)))
        }
        (Op::Sub, &[Entry(register, offset), Number(taken)]) => {
            Some(Entry(register, offset.wrapping_sub(taken as i32)))
        }
        (Op::Copy, &[same])
        | (Op::Or | Op::Xor | Op::Shl | Op::ShrU | Op::ShrS, &[same @ Entry(..), Number(0)])
        | (Op::Or | Op::Xor, &[Number(0), same])
        | (Op::And, &[same @ Entry(..), Number(0xffff_ffff)])
        | (Op::Mul, &[same @ Entry(..), Number(1)]) => Some(same),
        (Op::Or | Op::And, &[first, second]) if first == second => Some(first),
        _ => {
            let mut numbers = [0; 3];
            for (number, input) in numbers.iter_mut().zip(inputs) {
                let Number(known) = *input else { return None };
                *number = known;
            }
            Some(Number(eval::apply_to(opcode, numbers)))
        }
    }
}
