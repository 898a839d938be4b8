//! What the passes may ask about the machine and the module.

use crate::{Intrinsic, Regions, Unrolling};
use mdl_core::plan::{Catalog, Root, Source};
use mdl_core::{Description, Expr, FormId, Op, Opcode, OperandKind, UnitId};
use mdl_ir::{Module, Operand, SymbolId, Type};
use mdl_select::{Abilities, Aim};
use rustc_hash::FxHashMap;

/// What the passes may spend code on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub aim: Aim,
    pub unrolling: Unrolling,
    pub regions: Regions,
    pub counts_in_hardware: bool,
    pub converts_ifs: bool,
    pub steps_pointers: bool,
    /// If this is set, a jump across more instructions goes through a register.
    pub longest_label_jump: Option<usize>,
    pub calls_through_registers: bool,
}

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            aim: Aim::Speed,
            unrolling: Unrolling::ToFill,
            regions: Regions::AsWritten,
            counts_in_hardware: true,
            converts_ifs: true,
            steps_pointers: true,
            longest_label_jump: None,
            calls_through_registers: false,
        }
    }
}

/// What the cheapest form of a primitive takes.
#[derive(Clone, Copy)]
pub(crate) struct Usage {
    /// Names its scarcest units.
    pub units: u32,
    /// How many fit in a bundle.
    pub width: usize,
    pub latency: u32,
}

#[derive(Clone)]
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
    /// The cycles that a taken jump loses.
    pub(crate) taken_stall: usize,
    /// Two jumps may share a bundle.
    pub(crate) pairs_jumps: bool,
    usages: FxHashMap<Op, Usage>,
    pub tuning: Tuning,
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
            taken_stall: abilities.catalog.jump.map_or(0, |jump| machine.forms[jump.form].taken_stall.into()),
            pairs_jumps: abilities
                .catalog
                .jump
                .is_some_and(|jump| self::width(machine, jump.form) > machine.clusters.len().max(1)),
            usages: usages(machine, &abilities.catalog),
            tuning: Tuning::default(),
            intrinsics: crate::legalise::intrinsics::declared(machine, abilities, module),
        }
    }

    /// The module's symbols that name operations of the machine.
    pub fn intrinsic_symbols(&self) -> impl Iterator<Item = SymbolId> {
        self.intrinsics.keys().copied()
    }

    /// A primitive that has no form of its own counts as an addition.
    pub(crate) fn usage(&self, op: Op) -> Usage {
        let known = self.usages.get(&op).or(self.usages.get(&Op::Add));
        known.copied().unwrap_or(Usage { units: 0, width: 1, latency: 1 })
    }

    pub(crate) fn has_form(&self, op: Op) -> bool {
        self.usages.contains_key(&op)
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
                OperandKind::Immediate(range) => Some((pattern.cost, range.greatest() + (1 << range.shift) - 1)),
                _ => None,
            })
        });
    offsets.min().map_or(0, |(_, reach)| reach.clamp(0, 1 << 20) as i32)
}

fn usages(machine: &Description, catalog: &Catalog) -> FxHashMap<Op, Usage> {
    let mut cheapest: FxHashMap<Op, (u32, FormId)> = FxHashMap::default();
    for pattern in &catalog.patterns {
        if let Expr::Apply(opcode, _) = &pattern.expr {
            let best = cheapest.entry(opcode.op).or_insert((pattern.cost, pattern.form));
            *best = (*best).min((pattern.cost, pattern.form));
        }
    }
    let usage = |form: FormId| Usage {
        units: scarcest(machine, form).map_or(0, |(_, unit)| unit.index() as u32),
        width: width(machine, form),
        latency: machine.forms[form].effects[0].latency.into(),
    };
    cheapest.into_iter().map(|(op, (_, form))| (op, usage(form))).collect()
}

/// How many of the form its scarcest reservation admits, and the first unit of that.
fn scarcest(machine: &Description, form: FormId) -> Option<(usize, UnitId)> {
    let reservations = &machine.forms[form].reservations;
    let share = |units: &[UnitId]| {
        let capacity: usize = units.iter().map(|&unit| usize::from(machine.units[unit].count)).sum();
        capacity / reservations.iter().filter(|other| other.units == units).count()
    };
    reservations.iter().filter_map(|held| Some((share(&held.units), *held.units.first()?))).min()
}

/// How many of the form fit in a bundle.
fn width(machine: &Description, form: FormId) -> usize {
    scarcest(machine, form).map_or(1, |(share, _)| share.max(1)) * machine.clusters.len().max(1)
}
