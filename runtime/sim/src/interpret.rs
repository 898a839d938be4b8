//! Handlers that walk the effects of a description loaded at run time.

use crate::{Cpu, Handlers, MicroOp, Ops, Stop};
use mdl_core::eval::apply;
use mdl_core::{Action, Description, Effect, Expr, Form, MAX_OPERANDS, Opcode};

pub struct Interpreted<'a> {
    forms: Vec<Recipe<'a>>,
}

/// A form, with what its handler would otherwise look up each time.
struct Recipe<'a> {
    form: &'a Form,
    /// For each operand, the bits of a register that it reads, or 0 if it is a word.
    masks: [u64; MAX_OPERANDS],
    notes_access: bool,
    /// The operand and the value, if the only effect is a plain write.
    only_write: Option<(usize, &'a Expr)>,
}

impl<'a> Interpreted<'a> {
    pub fn new(machine: &'a Description) -> Interpreted<'a> {
        let slow_stores = machine.forms.iter().filter_map(Form::store).any(|store| store.latency > 1);
        let recipe = |form: &'a Form| {
            let class = |operand: usize| form.operands.get(operand).and_then(|_| form.class_of(operand as u8));
            let only_write = match &form.effects[..] {
                [Effect { guard: None, action: Action::Write { operand, value }, .. }] => {
                    Some((usize::from(*operand), value))
                }
                _ => None,
            };
            Recipe {
                form,
                masks: std::array::from_fn(|operand| {
                    class(operand).map_or(0, |class| machine.classes[class].width.mask())
                }),
                notes_access: slow_stores && (form.loads() || form.store().is_some()),
                only_write,
            }
        };
        Interpreted { forms: machine.forms.iter().map(recipe).collect() }
    }
}

impl Handlers for Interpreted<'_> {
    fn execute(&self, mut ops: Ops, cpu: &mut Cpu) -> Result<(), Stop> {
        ops.0.try_for_each(|op| self.execute_one(op, cpu))
    }
}

impl Interpreted<'_> {
    #[inline(always)]
    fn execute_one(&self, op: &MicroOp, cpu: &mut Cpu) -> Result<(), Stop> {
        let Some(recipe) = self.forms.get(op.code() as usize) else { return cpu.builtin(op) };
        let mut walk = Walk { recipe, op, cpu, failure: None };
        match recipe.only_write {
            Some((operand, value)) => {
                let value = walk.value(value);
                walk.cpu.write(op, operand, value);
            }
            None => walk.all_effects(),
        }
        walk.failure.map_or(Ok(()), Err)
    }
}

struct Walk<'a, 'cpu> {
    recipe: &'a Recipe<'a>,
    op: &'a MicroOp,
    cpu: &'a mut Cpu<'cpu>,
    /// The walk goes on after a failed access, as the run ends with it anyway.
    failure: Option<Stop>,
}

impl Walk<'_, '_> {
    fn all_effects(&mut self) {
        let form = self.recipe.form;
        self.note_access(0, 0);
        let mut results = [0; MAX_OPERANDS];
        let mut store = None;
        for effect in &form.effects {
            let happens = effect.guard.as_ref().is_none_or(|guard| self.value(guard) != 0);
            match &effect.action {
                Action::Write { operand, value } => {
                    let operand = usize::from(*operand);
                    results[operand] = if happens { self.value(value) } else { self.cpu.read64(self.op, operand) };
                }
                Action::Store { opcode, address, value } if happens => {
                    store = Some((*opcode, self.value(address), self.value(value)));
                }
                Action::Jump { target } if happens => {
                    let target = self.value(target);
                    self.cpu.jump(target);
                }
                Action::Store { .. } | Action::Jump { .. } => {}
            }
        }
        if let Some((opcode, address, value)) = store.filter(|_| self.failure.is_none()) {
            self.store(opcode, address, value);
        }
        if self.failure.is_none() {
            form.outputs.iter().for_each(|&operand| self.cpu.write(self.op, operand.into(), results[operand as usize]));
        }
    }

    /// Leaves are handled in the caller, which saves most of the calls.
    #[inline(always)]
    fn value(&mut self, expression: &Expr) -> u64 {
        if let Expr::Operand(operand) = expression {
            let operand = usize::from(*operand);
            return match self.recipe.masks[operand] {
                0 => self.op.word(operand),
                mask => self.cpu.read64(self.op, operand) & mask,
            };
        }
        self.compound(expression)
    }

    fn compound(&mut self, expression: &Expr) -> u64 {
        let (opcode, inputs) = match expression {
            Expr::Apply(opcode, inputs) => (*opcode, inputs),
            Expr::Const(bits) => return *bits,
            Expr::Next => return self.op.next_address(),
            Expr::Operand(_) | Expr::Relocate(..) => unreachable!("operands are leaves, and only rules relocate"),
        };
        let mut first = self.value(&inputs[0]);
        let second = inputs.get(1).map_or(0, |input| self.value(input));
        let third = inputs.get(2).map_or(0, |input| self.value(input));
        if opcode.op.is_load() {
            first = self.load(opcode, first);
        }
        apply(opcode, first, second, third)
    }

    fn load(&mut self, opcode: Opcode, address: u64) -> u64 {
        let bytes = opcode.access_bytes().unwrap_or(0);
        self.note_access(address, bytes);
        let loaded = match bytes {
            1 => self.cpu.load::<1>(self.op, address),
            2 => self.cpu.load::<2>(self.op, address),
            4 => self.cpu.load::<4>(self.op, address),
            _ => self.cpu.load::<8>(self.op, address),
        };
        loaded.unwrap_or_else(|stop| {
            if !self.recipe.form.dismissible {
                self.failure.get_or_insert(stop);
            }
            0
        })
    }

    fn store(&mut self, opcode: Opcode, address: u64, value: u64) {
        let bytes = opcode.access_bytes().unwrap_or(0);
        self.note_access(address, bytes);
        let stored = match bytes {
            1 => self.cpu.store::<1>(self.op, address, value),
            2 => self.cpu.store::<2>(self.op, address, value),
            4 => self.cpu.store::<4>(self.op, address, value),
            _ => self.cpu.store::<8>(self.op, address, value),
        };
        self.failure = stored.err();
    }

    fn note_access(&mut self, address: u64, bytes: u32) {
        if self.recipe.notes_access {
            self.cpu.note_access(address, bytes.into());
        }
    }
}
