//! What a form does with given values, from its effects alone.
//!
//! This evaluates the description's semantics directly, and does not use the simulator. The simulator then has to agree
//! before a case is kept.

use super::WhyUntested;
use super::values::RegisterValue;
use mdl_core::memory::{Content, Space};
use mdl_core::pieces::{NO_PIECES, OperandPiece, PieceValues};
use mdl_core::{Action, ByteOrder, Description, Effect, Expr, Form, MAX_OPERANDS, MemoryMap, Nans, Op, OperandKind};
use std::ops::Range;

pub(super) type OperandValues = PieceValues;

/// Stands for the address of a jump's target, which is not known until the program is linked.
pub(super) const SOME_TARGET: u64 = 0x8765_4320;

/// The bytes that operations under test may access.
#[derive(Clone, PartialEq)]
pub(super) struct MemoryWindow {
    pub base: u32,
    pub bytes: Vec<u8>,
    pub byte_order: ByteOrder,
    pub nans: Nans,
}

impl MemoryWindow {
    /// The bytes of the machine's widest register, and at least 8. The window holds two such, and the harness uses one
    /// more above it.
    fn unit(machine: &Description) -> u32 {
        machine.files.iter().map(|file| file.width().bytes()).fold(8, u32::max)
    }

    /// A self-test has no data and no frames, so it can use the stack's region. If code may start that, the linker still
    /// leaves the stack's 32 bytes or more at its end.
    pub fn addresses(machine: &Description) -> Range<u32> {
        let unit = MemoryWindow::unit(machine);
        let region = machine.memory.home(Content::Stack);
        let base = match region.space {
            Space::Data => region.base.next_multiple_of(unit),
            Space::Shared | Space::Code => region.end().saturating_sub((3 * unit).into()) as u32 / unit * unit,
        };
        base..base + 2 * unit
    }

    pub fn size(&self) -> u32 {
        self.bytes.len() as u32
    }

    /// An address at which no access can succeed.
    pub fn bad_address(&self, memory: &MemoryMap) -> Option<u32> {
        if memory.is_hosted() {
            return Some(self.base - self.size());
        }
        let (start, size) = memory.unused_addresses();
        (size >= self.size()).then_some(start)
    }

    /// The positions of the bytes of an access, if they are all inside.
    pub fn span(&self, address: u64, bytes: u32) -> Option<Range<usize>> {
        let start = (address as u32).wrapping_sub(self.base);
        (start <= self.size() - bytes).then(|| start as usize..(start + bytes) as usize)
    }

    pub fn read(&self, span: Range<usize>) -> u64 {
        self.byte_order.read(&self.bytes[span])
    }

    /// A load from outside gives 0, as a dismissible one does. So does an address of code, which is not known yet.
    pub fn evaluate(&self, expression: &Expr, operands: &OperandValues) -> u64 {
        match expression {
            Expr::Operand(operand) => operands[usize::from(*operand)],
            Expr::Const(bits) => *bits,
            Expr::Next | Expr::Pc | Expr::Relocate(..) => 0,
            Expr::Apply(opcode, _) if opcode.width.is_vector() => {
                self.evaluate(&expression.lowest_piece(self.byte_order), operands)
            }
            Expr::Apply(opcode, parts) => {
                let mut inputs = [0; 3];
                for (input, part) in inputs.iter_mut().zip(parts) {
                    *input = self.evaluate(part, operands);
                }
                if let Some(bytes) = opcode.access_bytes() {
                    inputs[0] = self.span(inputs[0], bytes).map_or(0, |span| self.read(span));
                }
                self.nans.apply(*opcode, inputs)
            }
        }
    }
}

/// What an operation leaves.
#[derive(Clone)]
pub(super) struct FormOutcome {
    /// Each output's value afterwards, at its operand's position.
    pub operands: OperandValues,
    /// The outputs whose values hardware may choose.
    pub is_unspecified: [bool; MAX_OPERANDS],
    pub memory: MemoryWindow,
    pub stores_unspecified: bool,
    pub is_taken: bool,
}

/// Whether the effect takes place.
pub(super) fn holds(effect: &Effect, operands: &OperandValues, memory: &MemoryWindow) -> bool {
    effect.guard.as_ref().is_none_or(|guard| memory.evaluate(guard, operands) != 0)
}

impl FormOutcome {
    /// Whether a program can tell it from `other` on any hardware that keeps to the description.
    pub fn differs_visibly(&self, other: &FormOutcome) -> bool {
        let differs_at = |at: usize| {
            let [own, others] = [self, other].map(|outcome| RegisterValue::of(&outcome.operands, at as u8));
            own != others && !self.is_unspecified[at] && !other.is_unspecified[at]
        };
        (0..MAX_OPERANDS).any(differs_at) || self.memory != other.memory || self.is_taken != other.is_taken
    }
}

pub(super) fn outcome(
    machine: &Description,
    form: &Form,
    operands: &OperandValues,
    memory: &MemoryWindow,
) -> FormOutcome {
    let mut outcome = FormOutcome {
        operands: NO_PIECES,
        is_unspecified: [false; MAX_OPERANDS],
        memory: memory.clone(),
        stores_unspecified: false,
        is_taken: false,
    };
    // An output keeps its value if its guard is false.
    for &output in &form.outputs {
        RegisterValue::of(operands, output).give_to(&mut outcome.operands, output);
    }
    for effect in form.effects_in_pieces().iter().filter(|effect| holds(effect, operands, memory)) {
        let mut evaluate = |expression: &Expr| memory.evaluate(expression, operands);
        let is_unspecified = machine.is_unspecified(effect, &mut evaluate);
        match &effect.action {
            Action::Write { operand, value } => {
                outcome.operands[usize::from(*operand)] = evaluate(value);
                outcome.is_unspecified[usize::from(OperandPiece::numbered(*operand).operand)] = is_unspecified;
            }
            Action::Store { opcode, address, value } => {
                outcome.stores_unspecified = is_unspecified;
                if let Some(span) = opcode.access_bytes().and_then(|bytes| memory.span(evaluate(address), bytes)) {
                    memory.byte_order.write(&mut outcome.memory.bytes[span], evaluate(value));
                }
            }
            Action::Jump { .. } => outcome.is_taken = true,
        }
    }
    outcome
}

pub(super) fn mentions(expression: &Expr, operand: u8) -> bool {
    expression.any(|part| *part == Expr::Operand(operand))
}

pub(super) fn is_float(form: &Form, operand: u8) -> bool {
    let takes_it = |part: &Expr| match part {
        Expr::Apply(opcode, inputs) => opcode.op.takes_float() && inputs.contains(&Expr::Operand(operand)),
        _ => false,
    };
    form.effects.iter().flat_map(Effect::expressions).any(|expression| expression.any(takes_it))
}

pub(super) fn target(form: &Form) -> Option<&Expr> {
    form.effects.iter().find_map(|effect| match &effect.action {
        Action::Jump { target } => Some(target),
        _ => None,
    })
}

/// The label or the register that says where the form jumps.
pub(super) fn target_operand(form: &Form) -> Option<u8> {
    let is_address = |operand: u8| !matches!(form.operands[usize::from(operand)].kind, OperandKind::Immediate(_));
    let target = target(form)?;
    form.inputs.iter().copied().find(|&operand| is_address(operand) && mentions(target, operand))
}

/// The operand that gets the return address.
pub(super) fn link(form: &Form) -> Option<u8> {
    form.effects.iter().find_map(|effect| match effect.action {
        Action::Write { operand, value: Expr::Next } => Some(operand),
        _ => None,
    })
}

/// How many bundles after its issue nothing of the form is left in flight.
pub(super) fn duration(form: &Form) -> usize {
    let latencies = form.effects.iter().map(|effect| effect.latency);
    latencies.chain(form.reservations.iter().map(|held| held.cycle + 1)).max().unwrap_or(1).into()
}

/// Whether all that the form does is to write the pc plus something that does not depend on it.
fn only_adds_to_pc(form: &Form) -> bool {
    matches!(&form.effects[..], [Effect { guard: None, action: Action::Write { value, .. }, unspecified: None, .. }]
        if is_offset_from_pc(value) && !form.loads())
}

fn is_offset_from_pc(value: &Expr) -> bool {
    let Expr::Apply(opcode, terms) = value else { return *value == Expr::Pc };
    let is_in = |side: usize| is_offset_from_pc(&terms[side]) && !terms[1 - side].any(|part| *part == Expr::Pc);
    *opcode == Op::Add.w32() && (is_in(0) || is_in(1)) || *opcode == Op::Sub.w32() && is_in(0)
}

/// Says why no scene can hold the form. Addresses of code can be followed, but not compared, apart from `pc + x`.
pub(super) fn check_testable(form: &Form, machine: &Description) -> Result<(), WhyUntested> {
    let target = target_operand(form);
    let link = link(form);
    let is_label = |operand: u8| matches!(form.operands[usize::from(operand)].kind, OperandKind::Label(_));
    let is_code_address = |part: &Expr| match *part {
        Expr::Operand(operand) => is_label(operand) || Some(operand) == target,
        _ => *part == Expr::Next,
    };
    let computes_with_code_address = |effect: &Effect| match effect.action {
        Action::Jump { .. } => effect.guard.as_ref().is_some_and(|guard| guard.any(is_code_address)),
        Action::Write { operand, .. } if Some(operand) == link => {
            effect.guard != form.jump().and_then(|jump| jump.guard.clone())
        }
        _ => effect.expressions().any(|expression| expression.any(is_code_address)),
    };
    let is_forwarded = |operand: u8| form.operands[usize::from(operand)].forwarded.is_some();
    let is_constant = |operand: u8| {
        let registers = form.class_of(operand).map(|class| machine.classes[class].registers);
        registers
            .is_some_and(|registers| registers.iter().all(|register| machine.registers[register].constant.is_some()))
    };
    if form.effects.is_empty() {
        Err("the description does not say what it does".into())
    } else if form.reads_pc() && !only_adds_to_pc(form) {
        Err("it does more with the pc than add it to a result".into())
    } else if form.effects.iter().any(computes_with_code_address) {
        Err("it computes with an address of code".into())
    } else if form.jump().is_some()
        && (form.loads() || target.is_none_or(|operand| is_forwarded(operand) || is_constant(operand)))
    {
        Err("its target is not a label or a register that can be set beforehand".into())
    } else {
        Ok(())
    }
}
