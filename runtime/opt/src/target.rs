//! What the passes may ask about the machine and the module.

use mdl_core::plan::{Catalog, Root};
use mdl_core::{Description, Expr, FormId, Op, Opcode, OperandKind};
use mdl_ir::{Module, Operand, Type};
use mdl_select::Abilities;

pub struct Target<'a> {
    pub(crate) machine: &'a Description,
    pub(crate) abilities: &'a Abilities,
    pub(crate) module: &'a Module,
    /// The largest offset that a word load takes in its shortest form.
    pub(crate) reach: i32,
    /// How many additions can be under way at once.
    pub(crate) parallelism: usize,
}

impl<'a> Target<'a> {
    /// `module` must declare each of [`crate::ROUTINES`].
    pub fn new(machine: &'a Description, abilities: &'a Abilities, module: &'a Module) -> Self {
        let cheapest = |op: Op| {
            let patterns = abilities.catalog.patterns.iter().filter(|pattern| {
                pattern.root == Root::Value(Catalog::INTEGERS)
                    && matches!(&pattern.expr, Expr::Apply(opcode, _) if *opcode == op.w32())
            });
            patterns.min_by_key(|pattern| pattern.cost).map(|pattern| pattern.form)
        };
        Target {
            machine,
            abilities,
            module,
            reach: cheapest(Op::Load).map_or(0, |form| reach(machine, form)),
            parallelism: cheapest(Op::Add).map_or(1, |form| parallelism(machine, form)),
        }
    }

    pub(crate) fn supports(&self, opcode: Opcode) -> bool {
        self.abilities.supports(opcode)
    }

    /// Whether values of this type are held as two words.
    pub(crate) fn splits(&self, ty: Type) -> bool {
        self.abilities.home(ty).is_none()
    }

    pub(crate) fn integer_registers(&self) -> usize {
        self.abilities.catalog.banks[Catalog::INTEGERS].allocatable.len()
    }

    pub(crate) fn routine(&self, name: &str) -> Operand {
        Operand::symbol(self.module.find(name).expect("the module declares every support routine"))
    }
}

fn reach(machine: &Description, load: FormId) -> i32 {
    let reaches = machine.forms[load].operands.iter().filter_map(|operand| match operand.kind {
        OperandKind::Immediate(range) => Some((1i64 << (range.bits + range.shift - u8::from(range.signed))) - 1),
        _ => None,
    });
    reaches.max().map_or(0, |reach| reach.min(1 << 20) as i32)
}

fn parallelism(machine: &Description, add: FormId) -> usize {
    let form = &machine.forms[add];
    let share = |units: &[mdl_core::UnitId]| {
        let capacity: usize = units.iter().map(|&unit| usize::from(machine.units[unit].count)).sum();
        capacity / form.reservations.iter().filter(|other| other.units == units).count()
    };
    let width = form.reservations.iter().map(|held| share(&held.units)).min().unwrap_or(1);
    width.max(1) * usize::from(form.effects[0].latency)
}
