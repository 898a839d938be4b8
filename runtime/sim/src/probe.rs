//! The micro-op that logs what the operation after it is about to do. It reads the same slots as that does.

use crate::caches::MemoryStalls;
use crate::fault::Place;
use crate::observe::{Interlock, Loaded, Stored, Written};
use crate::{Cpu, MicroOp, Outputs, Rest, Slots, Stopped};
use mdl_core::pieces::{NO_PIECES, OperandPiece, PieceValues};
use mdl_core::{Action, Effect, Expr, Fill, Form};
use mdl_ir::schedule::{Field, Operation};

#[derive(Clone, Copy)]
pub(crate) enum Commit {
    Write(Written),
    Load(Loaded),
    Store(Stored),
    Jump(u32),
    /// What the clock has added.
    Stalls(MemoryStalls, Option<Interlock>),
}

pub(crate) type Logged = (Place, Commit);

/// An operation that is about to run, with what it will read.
pub(crate) struct OperandValues<'a> {
    op: &'a MicroOp,
    place: Place,
    operation: &'a Operation,
    pub form: &'a Form,
    pub operands: PieceValues,
}

impl<'a> OperandValues<'a> {
    /// `op` has the site and the sources of the operation.
    pub fn before<'c: 'a>(op: &'a MicroOp, slots: &Slots, cpu: &mut Cpu<'c, '_, '_>) -> Self {
        let cache = cpu.cache;
        let place = cache.site(cpu.position_of(op)).1.place;
        let position = place.operation.expect("a probe has the site of its operation");
        let operation = &cache.image.code[place.bundle as usize].1[usize::from(position)];
        let form = &cache.machine.forms[operation.form];
        let mut operands = NO_PIECES;
        for (operand, value) in operands.iter_mut().enumerate().take(form.operands.len()) {
            *value = match form.class_of(operand as u8) {
                Some(_) => cache.machine.read_operand(form, operand as u8, op.read64(slots, operand)),
                None => op.word(operand),
            };
        }
        for &input in form.inputs.iter().filter(|_| form.has_vector()) {
            for own in OperandPiece::each(input, cache.machine.operand_width(form, input)).skip(1) {
                operands[own.number()] = cpu.upper_pieces().get(slots, op.source(input.into()), own.piece);
            }
        }
        OperandValues { op, place, operation, form, operands }
    }

    pub fn position(&self) -> u16 {
        self.place.operation.expect("a probe has the site of its operation")
    }

    pub fn evaluate(&self, expression: &Expr, cpu: &mut Cpu) -> u64 {
        match expression {
            Expr::Operand(operand) => self.operands[usize::from(*operand)],
            Expr::Const(bits) => *bits,
            Expr::Next | Expr::Pc => self.op.code_address(),
            // A guard or an address of a whole effect may read a lane.
            Expr::Apply(opcode, _) if opcode.width.is_vector() => {
                self.evaluate(&expression.lowest_piece(cpu.cache.machine.layout.byte_order), cpu)
            }
            Expr::Apply(opcode, parts) => {
                let mut inputs = [0; 3];
                for (input, part) in inputs.iter_mut().zip(parts) {
                    *input = self.evaluate(part, cpu);
                }
                if let Some(bytes) = opcode.access_bytes() {
                    inputs[0] = self.load(inputs[0] as u32, bytes, cpu);
                }
                cpu.cache.machine.nans.apply(*opcode, inputs)
            }
            Expr::Relocate(..) => unreachable!("only rules relocate"),
        }
    }

    /// A bad address gives 0. Unless the load is dismissible the operation then faults, and is not reported.
    fn load(&self, address: u32, bytes: u32, cpu: &mut Cpu) -> u64 {
        cpu.load_slowly(self.op, address, bytes).unwrap_or(0)
    }

    /// The address and the size of the effect's load, if it has one.
    pub fn load_of(&self, effect: &Effect, cpu: &mut Cpu) -> Option<(u32, u32)> {
        let mut found = None;
        for expression in effect.expressions() {
            expression.visit(&mut |part| {
                if let Expr::Apply(opcode, inputs) = part {
                    found = found.or(opcode.access_bytes().map(|bytes| (&inputs[0], bytes)));
                }
            });
        }
        found.map(|(address, bytes)| (self.evaluate(address, cpu) as u32, bytes))
    }

    /// The same for its store, or else its load.
    pub fn access_of(&self, effect: &Effect, cpu: &mut Cpu) -> Option<(u32, u32)> {
        match &effect.action {
            Action::Store { opcode, address, .. } => Some((self.evaluate(address, cpu) as u32, opcode.access_bytes()?)),
            _ => self.load_of(effect, cpu),
        }
    }

    /// `None` for a write that a constant register ignores.
    fn commit(&self, effect: &Effect, cpu: &mut Cpu) -> Option<Commit> {
        let machine = cpu.cache.machine;
        let mut evaluate = |expression: &Expr| self.evaluate(expression, cpu);
        Some(match &effect.action {
            Action::Write { operand, value } => {
                let OperandPiece { operand, piece } = OperandPiece::numbered(*operand);
                let Field::Register(register) = self.operation.fields[usize::from(operand)] else { return None };
                if machine.registers[register].constant.is_some() {
                    return None;
                }
                let class = self.form.class_of(operand).expect("only registers are written");
                let mut unspecified = 0;
                if machine.is_unspecified(effect, &mut evaluate) {
                    unspecified |= machine.classes[class].width.mask();
                }
                if machine.files[machine.classes[class].file].fill == Fill::Unspecified {
                    unspecified |= machine.upper_bits(class);
                }
                Commit::Write(Written {
                    register,
                    piece: piece as u8,
                    value: evaluate(value) | machine.filling(class),
                    unspecified,
                })
            }
            Action::Store { opcode, address, value } => {
                let bytes = opcode.access_bytes().expect("a store has a size") as u8;
                let value = evaluate(value) & u64::MAX >> (64 - 8 * bytes);
                Commit::Store(Stored { address: evaluate(address) as u32, bytes, value })
            }
            Action::Jump { target } => Commit::Jump(evaluate(target) as u32),
        })
    }
}

pub(crate) fn probe(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let values = OperandValues::before(op, slots, cpu);
    let mut has_loaded = !values.form.loads();
    for effect in values.form.effects_in_pieces() {
        if effect.guard.as_ref().is_some_and(|guard| values.evaluate(guard, cpu) == 0) {
            continue;
        }
        if !has_loaded && let Some((address, bytes)) = values.load_of(effect, cpu) {
            has_loaded = !values.form.has_vector();
            let loaded = Loaded { address, bytes: bytes as u8, value: values.load(address, bytes, cpu) };
            cpu.log.push((values.place, Commit::Load(loaded)));
        }
        let commit = values.commit(effect, cpu);
        cpu.log.extend(commit.map(|commit| (values.place, commit)));
    }
    rest.dispatch(slots, cpu)
}
