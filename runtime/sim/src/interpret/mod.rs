//! Handlers for a description that is loaded at run time. Each operation is compiled, once its operands are known,
//! into micro-ops that each do one primitive.

mod primitives;
mod recipe;

use crate::slots::Slot;
use crate::{Handlers, MicroOp};
use mdl_core::eval::apply_to;
use mdl_core::{Action, Description, Effect, Expr, Form, FormId, Op, Opcode, Width};
use primitives::{INPUTS, Input};
use recipe::Recipe;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub struct Interpreted<'a> {
    machine: &'a Description,
    has_slow_stores: bool,
}

impl<'a> Interpreted<'a> {
    pub fn new(machine: &'a Description) -> Interpreted<'a> {
        let has_slow_stores = machine.forms.iter().filter_map(Form::store).any(|store| store.latency > 1);
        Interpreted { machine, has_slow_stores }
    }
}

impl Handlers for Interpreted<'_> {
    fn lower(&self, form: FormId, op: MicroOp, leaves: bool, code: &mut Vec<MicroOp>) {
        let (machine, form) = (self.machine, &self.machine.forms[form]);
        let notes_access = self.has_slow_stores && (form.loads() || form.store().is_some());
        let mut lowering =
            Lowering { machine, form, op, notes_access, recipe: Recipe::default(), known: FxHashMap::default() };
        lowering.effects(leaves);
        lowering.recipe.finish(code);
    }
}

const ZERO: Input = constant(0);
/// The guard of an effect that has none.
const ALWAYS: Input = constant(1);

const fn constant(addend: u32) -> Input {
    Input { slot: Slot::ZERO, addend }
}

struct Lowering<'a> {
    machine: &'a Description,
    form: &'a Form,
    op: MicroOp,
    notes_access: bool,
    recipe: Recipe,
    /// Effects repeat their guard, and the halves of a pair their whole expression.
    known: FxHashMap<(Opcode, [Input; INPUTS]), Input>,
}

impl Lowering<'_> {
    /// Accesses come first, since they may fail, and the jump last, since it may leave.
    fn effects(&mut self, leaves: bool) {
        self.note_access([ZERO, ZERO, ALWAYS]);
        let mut effects: SmallVec<[&Effect; 4]> = self.form.effects.iter().collect();
        effects.sort_by_key(|effect| !effect.expressions().any(|part| part.any(is_load)));
        let (mut store, mut jump) = (None, None);
        for effect in effects {
            let guard = effect.guard.as_ref().map_or(ALWAYS, |guard| self.value(guard, ALWAYS));
            match &effect.action {
                Action::Write { operand, value } => self.write(*operand, value, guard),
                Action::Store { opcode, address, value } => {
                    store = Some((*opcode, [self.value(address, guard), self.value(value, guard), guard]));
                }
                Action::Jump { target } => jump = Some([self.value(target, guard), ZERO, guard]),
            }
        }
        if let Some((opcode, inputs)) = store {
            self.note_access([inputs[0], constant(opcode.access_bytes().unwrap_or(0)), inputs[2]]);
            self.recipe.access(primitives::storing(opcode), inputs);
        }
        if let Some(inputs) = jump {
            self.recipe.jump(if leaves { primitives::jump::<true> } else { primitives::jump::<false> }, inputs);
        }
    }

    fn write(&mut self, operand: u8, expression: &Expr, guard: Input) {
        let class = &self.machine.classes[self.form.class_of(operand).expect("only registers are written")];
        let mut value = (self.value(expression, guard), class.width);
        if guard != ALWAYS {
            // A false guard keeps all of a register that is wider than the value.
            if class.width == Width::W32 && self.machine.files[class.file].bits > 32 {
                value = (self.compute(Op::Zext.w64(), [value.0, ZERO, ZERO]), Width::W64);
            }
            let old = Input { slot: self.op.source(operand.into()), addend: 0 };
            value.0 = self.compute(Op::Select.at(value.1), [guard, value.0, old]);
        }
        self.recipe.write(self.op.destination(operand.into()), value.0, value.1);
    }

    /// Its loads happen only under `guard`.
    fn value(&mut self, expression: &Expr, guard: Input) -> Input {
        match expression {
            Expr::Operand(operand) => match self.form.class_of(*operand) {
                Some(_) => Input { slot: self.op.source((*operand).into()), addend: 0 },
                None => constant(self.op.operands[usize::from(*operand)]),
            },
            Expr::Const(bits) => self.number(*bits),
            Expr::Next => constant(self.op.next),
            Expr::Apply(opcode, parts) => {
                let mut inputs = [ZERO; INPUTS];
                for (input, part) in inputs.iter_mut().zip(parts) {
                    *input = self.value(part, guard);
                }
                if opcode.op.is_load() { self.load(*opcode, inputs[0], guard) } else { self.compute(*opcode, inputs) }
            }
            Expr::Relocate(..) => unreachable!("only rules relocate"),
        }
    }

    fn number(&mut self, bits: u64) -> Input {
        match [bits as u32, (bits >> 32) as u32] {
            [low, 0] => constant(low),
            [low, high] => self.primitive(Op::Pair.w64(), [constant(low), constant(high), ZERO]),
        }
    }

    fn compute(&mut self, opcode: Opcode, inputs: [Input; INPUTS]) -> Input {
        let [first, second, _] = inputs;
        let plus = |input: Input, word: u32| Input { addend: input.addend.wrapping_add(word), ..input };
        match (opcode.op, opcode.width, inputs.map(|input| input.slot == Slot::ZERO)) {
            (_, _, [true, true, true]) => self.number(apply_to(opcode, inputs.map(|input| input.addend.into()))),
            (Op::Add, Width::W32, [_, true, _]) => plus(first, second.addend),
            (Op::Add, Width::W32, [true, _, _]) => plus(second, first.addend),
            (Op::Sub, Width::W32, [_, true, _]) => plus(first, second.addend.wrapping_neg()),
            _ => self.primitive(opcode, inputs),
        }
    }

    fn primitive(&mut self, opcode: Opcode, inputs: [Input; INPUTS]) -> Input {
        *self.known.entry((opcode, inputs)).or_insert_with(|| self.recipe.compute(opcode, inputs))
    }

    fn load(&mut self, opcode: Opcode, address: Input, guard: Input) -> Input {
        let inputs = [address, ZERO, guard];
        if let Some(&loaded) = self.known.get(&(opcode, inputs)) {
            return loaded;
        }
        self.note_access([address, constant(opcode.access_bytes().unwrap_or(0)), guard]);
        let handler = primitives::loading(opcode, guard != ALWAYS, self.form.dismissible);
        let loaded = self.recipe.load(handler, inputs, opcode.result_width());
        self.known.insert((opcode, inputs), loaded);
        loaded
    }

    fn note_access(&mut self, inputs: [Input; INPUTS]) {
        if self.notes_access {
            self.recipe.access(primitives::note, inputs);
        }
    }
}

fn is_load(expression: &Expr) -> bool {
    matches!(expression, Expr::Apply(opcode, _) if opcode.op.is_load())
}
