//! What the passes may ask about the machine and the module.

use crate::{Intrinsic, Regions};
use mdl_core::plan::{Catalog, Root, Source};
use mdl_core::{Description, Expr, FormId, Op, Opcode, OperandKind};
use mdl_ir::{Module, Operand, SymbolId, Type};
use mdl_select::Abilities;
use rustc_hash::FxHashMap;

pub struct Target<'a> {
    pub(crate) machine: &'a Description,
    pub(crate) abilities: &'a Abilities,
    pub(crate) module: &'a Module,
    /// The largest offset that a word load takes in its shortest form.
    pub(crate) reach: i32,
    /// How many additions can be under way at once.
    pub(crate) parallelism: usize,
    /// How many additions could issue in the time that a conditional branch takes.
    pub(crate) branch_cost: usize,
    pub(crate) load_latency: usize,
    pub regions: Regions,
    /// The operation that each symbol of the module names, if it is declared as an intrinsic.
    pub(crate) intrinsics: FxHashMap<SymbolId, Intrinsic>,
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
        let latency = |form: FormId| usize::from(machine.forms[form].effects[0].latency);
        let width = cheapest(Op::Add).map_or(1, |form| width(machine, form));
        let branch = abilities
            .catalog
            .jump
            .map_or(1, |jump| latency(jump.form) + usize::from(machine.forms[jump.form].taken_stall));
        Target {
            machine,
            abilities,
            module,
            reach: reach(machine, &abilities.catalog),
            parallelism: width * cheapest(Op::Add).map_or(1, latency),
            branch_cost: width * (1 + branch),
            load_latency: cheapest(Op::Load).map_or(1, latency),
            regions: Regions::AsWritten,
            intrinsics: crate::legalise::intrinsics::declared(machine, abilities, module),
        }
    }

    /// The module's symbols that name operations of the machine.
    pub fn intrinsic_symbols(&self) -> impl Iterator<Item = SymbolId> {
        self.intrinsics.keys().copied()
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

fn reach(machine: &Description, catalog: &Catalog) -> i32 {
    let offsets =
        catalog.patterns.iter().filter(|pattern| !pattern.sources.contains(&Source::Fixed)).filter_map(|pattern| {
            let Expr::Apply(Opcode { op: Op::Load, .. }, address) = &pattern.expr else { return None };
            let Expr::Apply(Opcode { op: Op::Add, .. }, terms) = &address[0] else { return None };
            let ([Expr::Operand(a), Expr::Operand(b)], form) = (&terms[..], &machine.forms[pattern.form]) else {
                return None;
            };
            [a, b].into_iter().find_map(|&term| match form.operands[term as usize].kind {
                OperandKind::Immediate(range) => {
                    Some((pattern.cost, (1i64 << (range.bits + range.shift - u8::from(range.signed))) - 1))
                }
                _ => None,
            })
        });
    offsets.min().map_or(0, |(_, reach)| reach.min(1 << 20) as i32)
}

/// How many of the form fit in a bundle.
fn width(machine: &Description, add: FormId) -> usize {
    let form = &machine.forms[add];
    let share = |units: &[mdl_core::UnitId]| {
        let capacity: usize = units.iter().map(|&unit| usize::from(machine.units[unit].count)).sum();
        capacity / form.reservations.iter().filter(|other| other.units == units).count()
    };
    form.reservations.iter().map(|held| share(&held.units)).min().unwrap_or(1).max(1) * machine.clusters.len().max(1)
}
