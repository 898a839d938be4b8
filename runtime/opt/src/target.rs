//! What the passes may ask about the machine and the module.
//!
//! The passes run before instruction selection, so they cannot know which machine operation a primitive will become.
//! They assume the cheapest form that has the primitive at its root, and [`Target`] works out that form's units and
//! latency once for each module.

use crate::meaning::repertoire::Repertoire;
use crate::short_addresses::{SymbolRegions, regions_of_symbols};
use crate::tuning::MAX_OFFSET_REACH;
use crate::{Entry, Intrinsic, Regions, Unrolling};
use mdl_code::bounds::{LoopResources, UnitGroups};
use mdl_core::plan::{Catalog, Pattern, Root, Source};
use mdl_core::{Action, ByteOrder, Description, Effect, Expr, FormId, Op, Opcode, OperandKind, Relocation, UnitId};
use mdl_ir::{Module, Operand, SymbolId, Type};
use mdl_select::{Abilities, Aim};
use rustc_hash::FxHashMap;
use std::sync::{Arc, OnceLock};

/// What the passes may spend code on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub aim: Aim,
    pub unrolling: Unrolling,
    pub regions: Regions,
    pub counts_in_hardware: bool,
    pub converts_ifs: bool,
    pub steps_pointers: bool,
    pub vectorises: bool,
    /// A vector loop may add or multiply floats in another order.
    pub may_reassociate: bool,
    /// A table of jumps may grow to save the test of its range.
    pub fills_tables: bool,
    pub makes_tail_calls: bool,
    /// Early exits get returns of their own, so that they can do without the frame.
    pub shrink_wraps: bool,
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
            vectorises: true,
            may_reassociate: false,
            fills_tables: true,
            makes_tail_calls: true,
            shrink_wraps: true,
            longest_label_jump: None,
            calls_through_registers: false,
        }
    }
}

/// What the cheapest form of a primitive takes of the machine.
#[derive(Clone, Copy)]
pub(crate) struct Usage {
    /// `None` on a machine that cannot even add.
    pub form: Option<FormId>,
    /// The first of its scarcest units.
    pub unit: Option<UnitId>,
    /// How many of the form fit in a bundle.
    pub width: usize,
    pub latency: u32,
}

/// What a machine's operations mean. It is derived when it is first needed, and serves every module.
#[derive(Clone, Default)]
pub struct SharedRepertoire(Arc<OnceLock<Repertoire>>);

/// The machine that a module is compiled for.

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
    /// Some store takes more than a cycle to land.
    pub(crate) has_slow_stores: bool,
    usages: FxHashMap<Op, Usage>,
    pub(crate) unit_groups: Arc<UnitGroups>,
    pub tuning: Tuning,
    /// The operation that each symbol of the module names, if it is declared as an intrinsic.
    pub(crate) intrinsics: FxHashMap<SymbolId, (Intrinsic, Entry)>,
    /// Empty unless mdlc will place the symbols, and some region has short addresses.
    pub(crate) symbol_regions: Arc<SymbolRegions>,
    repertoire: SharedRepertoire,
}

impl<'a> Target<'a> {
    /// `module` must declare each of [`crate::ROUTINES`].
    pub fn new(machine: &'a Description, abilities: &'a Abilities, module: &'a Module) -> Self {
        let catalog = &abilities.catalog;
        let addition = cheapest_integer_form(catalog, Op::Add);
        let load = cheapest_integer_form(catalog, Op::Load);
        let jump = catalog.jump.map(|jump| jump.form);

        let latency = |form: FormId| usize::from(machine.forms[form].effects[0].latency);
        let additions_in_bundle = addition.map_or(1, |form| forms_in_bundle(machine, form));
        let taken_stall = jump.map_or(0, |form| usize::from(machine.forms[form].taken_stall));
        let jump_cycles = jump.map_or(1, latency) + taken_stall;
        Target {
            machine,
            abilities,
            module,
            reach: offset_reach(machine, catalog),
            parallelism: additions_in_bundle * addition.map_or(1, latency),
            // The comparison takes a cycle before the jump.
            branch_cost: additions_in_bundle * (1 + jump_cycles),
            load_latency: load.map_or(1, latency),
            taken_stall,
            pairs_jumps: jump.is_some_and(|form| forms_in_bundle(machine, form) > cluster_count(machine)),
            has_slow_stores: machine.forms.iter().flat_map(|form| &form.effects).any(is_slow_store),
            usages: usages(machine, catalog),
            unit_groups: Arc::new(UnitGroups::derive(machine)),
            tuning: Tuning::default(),
            intrinsics: crate::legalise::intrinsics::declared(machine, abilities, module),
            symbol_regions: Arc::default(),
            repertoire: SharedRepertoire::default(),
        }
    }

    /// For a program that mdlc links itself, whose symbols will lie in the description's regions.
    pub fn with_known_regions(mut self) -> Self {
        if self.machine.relocations.iter().any(Relocation::is_short_address) {
            self.symbol_regions = Arc::new(regions_of_symbols(self.module, &self.machine.memory));
        }
        self
    }

    /// `repertoire` must have served no other machine.
    pub fn sharing(self, repertoire: &SharedRepertoire) -> Self {
        Target { repertoire: repertoire.clone(), ..self }
    }

    pub(crate) fn repertoire(&self) -> &Repertoire {
        self.repertoire.0.get_or_init(|| Repertoire::derive(self.machine, self.abilities))
    }

    /// The forms that the optimiser can put in for what a program computes, though no pattern matches that.
    pub fn forms_found_by_meaning(&self) -> impl Iterator<Item = FormId> {
        self.repertoire().forms()
    }

    /// The module's symbols that name operations of the machine.
    pub fn intrinsic_symbols(&self) -> impl Iterator<Item = SymbolId> {
        self.intrinsics.keys().copied()
    }

    /// A primitive that has no form of its own counts as an addition.
    pub(crate) fn usage(&self, op: Op) -> Usage {
        let known = self.usages.get(&op).or(self.usages.get(&Op::Add));
        known.copied().unwrap_or(Usage { form: None, unit: None, width: 1, latency: 1 })
    }

    pub(crate) fn has_form(&self, op: Op) -> bool {
        self.usages.contains_key(&op)
    }

    pub(crate) fn supports(&self, opcode: Opcode) -> bool {
        self.abilities.supports(opcode)
    }

    pub(crate) fn byte_order(&self) -> ByteOrder {
        self.machine.layout.byte_order
    }

    /// Whether values of this type are held as two words.
    pub(crate) fn splits(&self, ty: Type) -> bool {
        self.abilities.home(ty).is_none()
    }

    pub(crate) fn integer_registers(&self) -> usize {
        self.abilities.catalog.banks[Catalog::INTEGERS].allocatable.len()
    }

    pub(crate) fn clusters(&self) -> usize {
        cluster_count(self.machine)
    }

    pub(crate) fn registers_in_cluster(&self) -> usize {
        self.integer_registers() / self.clusters()
    }

    pub(crate) fn loop_resources(&self) -> LoopResources {
        let width = self.usage(Op::Add).width;
        LoopResources {
            width,
            under_way: self.parallelism,
            registers: self.integer_registers(),
            branch_cycles: self.branch_cost as f64 / width as f64,
            counts_in_hardware: !self.abilities.catalog.loops.is_empty(),
            has_post_increment: self.abilities.can_step(Op::Load),
        }
    }

    /// The address of one of [`crate::ROUTINES`].
    pub(crate) fn routine(&self, name: &str) -> Operand {
        Operand::symbol(self.module.find(name).expect("the module declares every support routine"))
    }
}

fn is_slow_store(effect: &Effect) -> bool {
    matches!(effect.action, Action::Store { .. }) && effect.latency > 1
}

/// A machine without clusters counts as one.
fn cluster_count(machine: &Description) -> usize {
    machine.clusters.len().max(1)
}

fn cheapest_integer_form(catalog: &Catalog, op: Op) -> Option<FormId> {
    let computes_it = |pattern: &&Pattern| {
        pattern.root == Root::Value(Catalog::INTEGERS)
            && matches!(&pattern.expr, Expr::Apply(opcode, _) if *opcode == op.w32())
    };
    let cheapest = catalog.patterns.iter().filter(computes_it).min_by_key(|pattern| pattern.cost)?;
    Some(cheapest.form)
}

/// The largest offset of the cheapest word load that takes one, or 0 if none does.
fn offset_reach(machine: &Description, catalog: &Catalog) -> i32 {
    let cost_and_offset = |pattern: &Pattern| Some((pattern.cost, largest_offset(machine, pattern)?));
    match catalog.patterns.iter().filter_map(cost_and_offset).min() {
        Some((_, offset)) => offset.clamp(0, MAX_OFFSET_REACH) as i32,
        None => 0,
    }
}

/// If the pattern loads a word from any register plus an immediate, the last byte offset that it covers.
fn largest_offset(machine: &Description, pattern: &Pattern) -> Option<i64> {
    if pattern.sources.contains(&Source::Fixed) {
        return None;
    }
    let Expr::Apply(Opcode { op: Op::Load, .. }, address) = &pattern.expr else { return None };
    let Expr::Apply(Opcode { op: Op::Add, .. }, terms) = &address[0] else { return None };
    let [Expr::Operand(a), Expr::Operand(b)] = terms[..] else { return None };
    [a, b].into_iter().find_map(|term| match machine.forms[pattern.form].operands[term as usize].kind {
        OperandKind::Immediate(range) => Some(range.greatest() + (1 << range.shift) - 1),
        _ => None,
    })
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
        form: Some(form),
        unit: scarcest(machine, form).map(|(_, unit)| unit),
        width: forms_in_bundle(machine, form),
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
pub(crate) fn forms_in_bundle(machine: &Description, form: FormId) -> usize {
    let in_cluster = scarcest(machine, form).map_or(1, |(share, _)| share.max(1));
    in_cluster * cluster_count(machine)
}
