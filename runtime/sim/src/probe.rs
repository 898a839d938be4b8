//! The micro-op that logs what the operation after it is about to do. It reads the same slots as that does.

use crate::fault::Place;
use crate::observe::{Stored, Written};
use crate::{Cpu, MicroOp, Outputs, Rest, Slots, Stopped};
use mdl_core::{Action, Expr, Fill, MAX_OPERANDS};
use mdl_ir::schedule::Field;

#[derive(Clone, Copy)]
pub(crate) enum Commit {
    Write(Written),
    Store(Stored),
    Jump(u32),
}

pub(crate) type Logged = (Place, Commit);

pub(crate) fn probe(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let (machine, place) = (cpu.cache.machine, cpu.cache.site(cpu.position_of(op)).1.place);
    let position = place.operation.expect("a probe has the site of its operation");
    let operation = &cpu.cache.image.code[place.bundle as usize].1[usize::from(position)];
    let form = &machine.forms[operation.form];
    let mut operands = [0; MAX_OPERANDS];
    for (operand, value) in operands.iter_mut().enumerate().take(form.operands.len()) {
        *value = match form.class_of(operand as u8) {
            Some(_) => machine.read_operand(form, operand as u8, op.read64(slots, operand)),
            None => op.word(operand),
        };
    }
    for effect in &form.effects {
        let mut evaluate = |expression: &Expr| evaluate(expression, &operands, op, cpu);
        if effect.guard.as_ref().is_some_and(|guard| evaluate(guard) == 0) {
            continue;
        }
        let commit = match &effect.action {
            Action::Write { operand, value } => match operation.fields[usize::from(*operand)] {
                Field::Register(register) if machine.registers[register].constant.is_none() => {
                    let class = form.class_of(*operand).expect("only registers are written");
                    let mut unspecified = 0;
                    if machine.is_unspecified(effect, &mut evaluate) {
                        unspecified |= machine.classes[class].width.mask();
                    }
                    if machine.files[machine.classes[class].file].fill == Fill::Unspecified {
                        unspecified |= machine.upper_bits(class);
                    }
                    Commit::Write(Written { register, value: evaluate(value) | machine.filling(class), unspecified })
                }
                _ => continue,
            },
            Action::Store { opcode, address, value } => {
                let bytes = opcode.access_bytes().expect("a store has a size") as u8;
                let value = evaluate(value) & u64::MAX >> (64 - 8 * bytes);
                Commit::Store(Stored { address: evaluate(address) as u32, bytes, value })
            }
            Action::Jump { target } => Commit::Jump(evaluate(target) as u32),
        };
        cpu.log.push((place, commit));
    }
    rest.dispatch(slots, cpu)
}

/// A load from a bad address gives 0. Unless it is dismissible the operation then faults, and is not reported.
fn evaluate(expression: &Expr, operands: &[u64; MAX_OPERANDS], op: &MicroOp, cpu: &mut Cpu) -> u64 {
    match expression {
        Expr::Operand(operand) => operands[usize::from(*operand)],
        Expr::Const(bits) => *bits,
        Expr::Next => op.next_address(),
        Expr::Apply(opcode, parts) => {
            let mut inputs = [0; 3];
            for (input, part) in inputs.iter_mut().zip(parts) {
                *input = evaluate(part, operands, op, cpu);
            }
            if let Some(bytes) = opcode.access_bytes() {
                let offset = (inputs[0] as u32).wrapping_sub(cpu.cache.machine.memory.base);
                let loaded = match bytes {
                    1 => cpu.try_load::<1>(offset),
                    2 => cpu.try_load::<2>(offset),
                    4 => cpu.try_load::<4>(offset),
                    _ => cpu.try_load::<8>(offset),
                };
                inputs[0] = loaded.unwrap_or(0);
            }
            cpu.cache.machine.nans.apply(*opcode, inputs)
        }
        Expr::Relocate(..) => unreachable!("only rules relocate"),
    }
}
