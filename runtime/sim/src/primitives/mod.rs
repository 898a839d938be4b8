//! Compiles an operation, once its operands are known, into micro-ops that each do one primitive. These need no
//! generated code.

mod actions;
mod recipe;
mod tables;

pub(crate) use recipe::Primitives;
pub(crate) use tables::Common;

use crate::MicroOp;
use crate::slots::Slot;
use actions::{INPUTS, Input};
use mdl_core::eval::apply_to;
use mdl_core::{Action, ByteOrder, ClassId, Description, Effect, Expr, Form, Nans, Op, Opcode, Width};
use recipe::Recipe;
use smallvec::SmallVec;
use tables::Kind;

/// How an operation stands in its block.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    /// It must call [`crate::note_access`].
    pub(crate) notes_access: bool,
    /// Its jump takes the block's exit.
    pub(crate) leaves: bool,
    /// That of the window, from which accesses count.
    pub(crate) base: u32,
}

/// The micro-ops that carry out `form` on the operands of `op`. They read all its inputs before they write.
pub(crate) fn compile(machine: &Description, form: &Form, op: MicroOp, setting: Setting) -> Primitives {
    let mut compiler = Compiler { machine, form, op, setting, recipe: Recipe::default() };
    compiler.effects();
    compiler.recipe.finish()
}

const ZERO: Input = constant(0);
/// The guard of an effect that has none.
const ALWAYS: Input = constant(1);

const fn constant(addend: u32) -> Input {
    Input { slot: Slot::ZERO, addend }
}

struct Compiler<'a> {
    machine: &'a Description,
    form: &'a Form,
    op: MicroOp,
    setting: Setting,
    recipe: Recipe,
}

impl Compiler<'_> {
    /// Accesses come first, since they may fail, and the jump last, since it may leave.
    fn effects(&mut self) {
        self.note_access([ZERO, ZERO, ALWAYS]);
        let mut effects: SmallVec<[&Effect; 4]> = self.form.effects.iter().collect();
        effects.sort_by_key(|effect| !effect.expressions().any(|part| part.any(is_load)));
        let mut store = None;
        for effect in effects {
            match &effect.action {
                Action::Write { operand, value } => {
                    let guard = self.guard(effect);
                    self.write(*operand, value, guard);
                }
                Action::Store { opcode, address, value } => {
                    let guard = self.guard(effect);
                    store = Some((*opcode, [self.value(address, guard), self.value(value, guard), guard]));
                }
                Action::Jump { target } => self.jump(effect, target),
            }
        }
        if let Some((opcode, [address, value, guard])) = store {
            let inputs = [self.offset(address), self.in_byte_order(value, opcode), guard];
            self.note_access([address, constant(opcode.access_bytes().unwrap_or(0)), guard]);
            self.recipe.access(if guard == ALWAYS { Kind::Store(opcode) } else { Kind::GuardedStore(opcode) }, inputs);
        }
    }

    fn guard(&mut self, effect: &Effect) -> Input {
        effect.guard.as_ref().map_or(ALWAYS, |guard| self.value(guard, ALWAYS))
    }

    /// A branch makes its guard's comparison itself, unless the guard's value is needed too.
    fn jump(&mut self, effect: &Effect, target: &Expr) {
        let is_lone = self.form.effects.len() == 1 && !target.any(is_load);
        let (comparison, [first, second, _], guard) = match &effect.guard {
            Some(Expr::Apply(opcode, parts))
                if is_lone && opcode.width == Width::W32 && opcode.op.is_comparison() && !opcode.op.takes_float() =>
            {
                let (opcode, inputs) = without_sign(*opcode, self.values(parts, ALWAYS));
                (opcode.op, inputs, ALWAYS)
            }
            _ => {
                let guard = self.guard(effect);
                (Op::Copy, [guard, ZERO, ZERO], guard)
            }
        };
        let target = self.value(target, guard);
        self.recipe.jump(Kind::Branch { comparison, leaves: self.setting.leaves }, [first, second, target]);
    }

    fn write(&mut self, operand: u8, expression: &Expr, guard: Input) {
        let class = self.form.class_of(operand).expect("only registers are written");
        let mut value = (self.value(expression, guard), self.machine.classes[class].width);
        let filling = self.machine.filling(class);
        // A false guard keeps all of a register that is wider than the value.
        if filling != 0 || guard != ALWAYS && self.machine.upper_bits(class) != 0 {
            value = (self.compute(Op::Pair.w64(), [value.0, high_word(filling), ZERO]), Width::W64);
        }
        if guard != ALWAYS {
            let old = Input { slot: self.op.source(operand.into()), addend: 0 };
            value.0 = self.compute(Op::Select.at(value.1), [guard, value.0, old]);
        }
        self.recipe.write(self.op.destination(operand.into()), value.0, value.1);
    }

    /// Its loads happen only under `guard`.
    fn value(&mut self, expression: &Expr, guard: Input) -> Input {
        match expression {
            Expr::Operand(operand) => match self.form.class_of(*operand) {
                Some(class) => self.read(*operand, class),
                None => constant(self.op.operands[usize::from(*operand)]),
            },
            Expr::Const(bits) => self.number(*bits),
            Expr::Next | Expr::Pc => constant(self.op.next),
            Expr::Apply(opcode, parts) => {
                let inputs = self.values(parts, guard);
                if opcode.op.is_load() {
                    return self.load(*opcode, inputs[0], guard);
                }
                let result = self.compute(*opcode, inputs);
                match self.machine.nans.replacement(*opcode) {
                    Some(own) => self.replace_nan(result, own, opcode.result_width()),
                    None => result,
                }
            }
            Expr::Relocate(..) => unreachable!("only rules relocate"),
        }
    }

    fn read(&mut self, operand: u8, class: ClassId) -> Input {
        let register = Input { slot: self.op.source(operand.into()), addend: 0 };
        if !self.form.operands[usize::from(operand)].is_boxed {
            return register;
        }
        let upper = self.compute(Op::High.w64(), [register, ZERO, ZERO]);
        let is_boxed = self.compute(Op::Eq.w32(), [upper, high_word(self.machine.upper_bits(class)), ZERO]);
        self.compute(Op::Select.w32(), [is_boxed, register, constant(self.machine.nans.single)])
    }

    /// The primitives give only the canonical NaN.
    fn replace_nan(&mut self, result: Input, own: u64, width: Width) -> Input {
        let canonical = self.number(Nans::CANONICAL.of(width));
        let is_nan = self.compute(Op::Eq.at(width), [result, canonical, ZERO]);
        let own = self.number(own);
        self.compute(Op::Select.at(width), [is_nan, own, result])
    }

    fn values(&mut self, expressions: &[Expr], guard: Input) -> [Input; INPUTS] {
        std::array::from_fn(|index| expressions.get(index).map_or(ZERO, |expression| self.value(expression, guard)))
    }

    fn number(&mut self, bits: u64) -> Input {
        match [bits as u32, (bits >> 32) as u32] {
            [low, 0] => constant(low),
            [low, high] => self.recipe.compute(Op::Pair.w64(), [constant(low), constant(high), ZERO]),
        }
    }

    fn compute(&mut self, opcode: Opcode, inputs: [Input; INPUTS]) -> Input {
        let [first, second, _] = inputs;
        match (opcode.op, opcode.width, inputs.map(|input| input.slot == Slot::ZERO)) {
            (_, _, [true, true, true]) => self.number(apply_to(opcode, inputs.map(|input| input.addend.into()))),
            (Op::Add, Width::W32, [_, true, _]) => plus(first, second.addend),
            (Op::Add, Width::W32, [true, _, _]) => plus(second, first.addend),
            (Op::Sub, Width::W32, [_, true, _]) => plus(first, second.addend.wrapping_neg()),
            (_, _, [true, false, _]) if opcode.op.is_commutative() => {
                self.recipe.compute(opcode, [second, first, ZERO])
            }
            _ => {
                let (opcode, inputs) = without_sign(opcode, inputs);
                self.recipe.compute(opcode, inputs)
            }
        }
    }

    fn load(&mut self, opcode: Opcode, address: Input, guard: Input) -> Input {
        let kind = match (self.form.dismissible, guard) {
            (true, _) => Kind::DismissibleLoad(opcode),
            (false, ALWAYS) => Kind::Load(opcode),
            (false, _) => Kind::GuardedLoad(opcode),
        };
        let inputs = [self.offset(address), ZERO, guard];
        let loaded = self.recipe.known(kind, inputs).unwrap_or_else(|| {
            self.note_access([address, constant(opcode.access_bytes().unwrap_or(0)), guard]);
            self.recipe.load(kind, inputs, opcode.result_width())
        });
        self.in_byte_order(loaded, opcode)
    }

    /// The primitives take the first byte of an access as the lowest.
    fn in_byte_order(&mut self, value: Input, access: Opcode) -> Input {
        let bytes = access.access_bytes().expect("it is a load or a store");
        if self.machine.layout.byte_order == ByteOrder::Little || bytes == 1 {
            return value;
        }
        let swapped = self.compute(if bytes == 8 { Op::Bswap.w64() } else { Op::Bswap.w32() }, [value, ZERO, ZERO]);
        match (bytes, access.op) {
            (2, Op::Load16S) => self.compute(Op::ShrS.w32(), [swapped, constant(16), ZERO]),
            (2, _) => self.compute(Op::ShrU.w32(), [swapped, constant(16), ZERO]),
            _ => swapped,
        }
    }

    fn offset(&self, address: Input) -> Input {
        plus(address, self.setting.base.wrapping_neg())
    }

    fn note_access(&mut self, inputs: [Input; INPUTS]) {
        if self.setting.notes_access {
            self.recipe.access(Kind::Note, inputs);
        }
    }
}

fn high_word(bits: u64) -> Input {
    constant((bits >> 32) as u32)
}

fn plus(input: Input, word: u32) -> Input {
    Input { addend: input.addend.wrapping_add(word), ..input }
}

/// A signed comparison of words is an unsigned one with their top bits flipped, which leaves fewer kinds to pair.
fn without_sign(opcode: Opcode, inputs @ [first, second, third]: [Input; INPUTS]) -> (Opcode, [Input; INPUTS]) {
    let flipped = [plus(first, 1 << 31), plus(second, 1 << 31), third];
    match (opcode.op, opcode.width) {
        (Op::LtS, Width::W32) => (Op::LtU.w32(), flipped),
        (Op::LeS, Width::W32) => (Op::LeU.w32(), flipped),
        _ => (opcode, inputs),
    }
}

fn is_load(expression: &Expr) -> bool {
    matches!(expression, Expr::Apply(opcode, _) if opcode.op.is_load())
}
