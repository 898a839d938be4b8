//! Assigns operations and values to clusters, and copies values between them.
//!
//! A clustered machine has parts of its integer file that only some units reach. An operation then has one form for
//! each cluster, and these *siblings* compute the same. Covering uses only the first of them. This pass runs afterwards,
//! and is greedy: each operation in turn takes the sibling that needs the fewest copies and the least busy units. A
//! value has no cluster until an operation needs it in one. Deeper loops choose first, and the rest adapts to them.
//!
//! ```text
//! v2 = add.a v0, v0      cluster a is idle, and v0 now lives there
//! v3 = add.b v1, v1      cluster b is less busy
//! v5 = mov.a v3          a copy, since the next reads from both
//! v4 = add.a v2, v5
//! ```
//!
//! The result is a wish for the allocator, which is recorded in [`Selected::clusters`].

use crate::Selector;
use crate::cover::copy_arguments;
use crate::tuning::{CLUSTER_COPY_COST, EDGE_MOVE_COST};
use index_vec::{IndexVec, index_vec};
use mdl_code::Selected;
use mdl_core::plan::Catalog;
use mdl_core::{ClassId, Description, Form, FormId, RegisterClass, UnitId};
use mdl_ir::{Block, Function, Inst, Kind, Location, Operand, Type, Value, narrate};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// A set of clusters, with a bit for each.
#[derive(Clone, Copy)]
struct ClusterMask(u32);

impl ClusterMask {
    const ANY: ClusterMask = ClusterMask(u32::MAX);

    /// The clusters in which a class has registers. Another file than the integers' is within reach of all.
    fn of_class(class: &RegisterClass, machine: &Description) -> ClusterMask {
        if class.file != machine.integer_file() {
            return ClusterMask::ANY;
        }
        let mut bits = 0;
        for (index, &registers) in machine.clusters.iter().enumerate() {
            if !(registers & class.registers).is_empty() {
                bits |= 1 << index;
            }
        }
        ClusterMask(bits)
    }

    fn meets(self, other: ClusterMask) -> bool {
        self.0 & other.0 != 0
    }

    fn restrict_to(&mut self, other: ClusterMask) {
        self.0 &= other.0;
    }

    fn only_member(self) -> Option<u8> {
        if self.0.is_power_of_two() { Some(self.0.ilog2() as u8) } else { None }
    }
}

/// A result that must be copied to where a deeper loop has put its value.
struct DisplacedResult {
    made: Value,
    wanted: Value,
}

struct ClusterAssigner<'a> {
    selector: Selector<'a>,
    selected: &'a mut Selected,
    class_clusters: IndexVec<ClassId, ClusterMask>,
    /// The clusters in which each value may still be.
    value_clusters: IndexVec<Value, ClusterMask>,
    /// A parameter to which each value is passed.
    passed_to: FxHashMap<Value, Value>,
    /// The copies of each value in the block at hand.
    copies: FxHashMap<Value, Vec<Value>>,
    /// How many operations of the block at hand each unit has been given.
    unit_loads: IndexVec<UnitId, u32>,
    /// The block at hand, so far.
    insts: Vec<Inst>,
}

pub(super) fn assign(selected: &mut Selected, selector: Selector) {
    let machine = selector.machine;
    if machine.clusters.is_empty() {
        return;
    }
    let mut order = selected.flow.order.clone();
    order.sort_by_key(|&block| Reverse(selected.flow.loops_around(block).count()));
    let mut assigner = ClusterAssigner {
        selector,
        class_clusters: machine.classes.iter().map(|class| ClusterMask::of_class(class, machine)).collect(),
        value_clusters: index_vec![ClusterMask::ANY; selected.function.values.len()],
        passed_to: find_parameters_passed_to(&selected.function),
        copies: FxHashMap::default(),
        unit_loads: index_vec![0; machine.units.len()],
        insts: Vec::new(),
        selected,
    };
    for block in order {
        assigner.assign_block(block);
    }
    selected.clusters = assigner.value_clusters.iter().map(|clusters| clusters.only_member()).collect();
}

fn find_parameters_passed_to(function: &Function) -> FxHashMap<Value, Value> {
    let mut passed_to = FxHashMap::default();
    for edge in function.blocks.iter().flat_map(|block| &block.edges) {
        for (arg, &param) in edge.args.iter().zip(&function.blocks[edge.to].params) {
            if let Some(value) = arg.value() {
                passed_to.insert(value, param);
            }
        }
    }
    passed_to
}

impl<'a> ClusterAssigner<'a> {
    fn assign_block(&mut self, block: Block) {
        self.copies.clear();
        self.unit_loads.raw.fill(0);
        let insts = std::mem::take(&mut self.selected.function.blocks[block].insts);
        let old_count = insts.len();
        for inst in insts {
            self.assign_inst(inst);
        }
        let copy_count = self.insts.len() - old_count;
        if copy_count > 0 {
            narrate!(Clusters, "block {} needs {copy_count} copies for its {old_count} operations", block.index());
        }
        self.selected.function.blocks[block].insts = std::mem::take(&mut self.insts);
    }

    fn assign_inst(&mut self, mut inst: Inst) {
        // The allocator makes a constant wherever it is wanted.
        let is_constant =
            inst.results.first().is_some_and(|&result| self.selector.is_constant(&inst, self.selected.banks[result]));
        let id = match inst.kind {
            Kind::Form(first) if !is_constant => self.cheapest_sibling(first, &inst),
            _ => {
                self.insts.push(inst);
                return;
            }
        };
        inst.kind = Kind::Form(id);
        let form = self.form(id);
        let location = inst.location;

        for (arg, &operand) in inst.args.iter_mut().zip(&form.inputs) {
            let Some(value) = arg.value() else { continue };
            let wanted = self.clusters_of_operand(form, operand);
            let held = match self.available(value, wanted) {
                Some(held) => held,
                None => self.copy_to_clusters(value, wanted, location),
            };
            self.value_clusters[held].restrict_to(wanted);
            *arg = held.into();
        }
        let mut displaced = Vec::new();
        for (result, &operand) in inst.results.iter_mut().zip(&form.outputs) {
            let wanted = self.clusters_of_operand(form, operand);
            // No copy can follow a jump.
            if !self.value_clusters[*result].meets(wanted) && form.jump().is_none() {
                let made = self.new_value(wanted);
                displaced.push(DisplacedResult { made, wanted: *result });
                *result = made;
            }
            self.value_clusters[*result].restrict_to(wanted);
        }
        self.push(id, inst);
        for result in displaced {
            self.push_copy(result.made, result.wanted, location);
        }
    }

    /// The sibling of `first` that suits `inst` best, or `first` if none can take its arguments.
    fn cheapest_sibling(&self, first: FormId, inst: &Inst) -> FormId {
        let siblings = self.selector.abilities.catalog.siblings(first);
        let cheapest = siblings.filter_map(|id| Some((self.cost(self.form(id), inst)?, id))).min();
        cheapest.map_or(first, |(_, id)| id)
    }

    /// `None` if the form cannot take the instruction's fixed registers, or any allocated one.
    fn cost(&self, form: &Form, inst: &Inst) -> Option<u32> {
        let machine = self.selector.machine;
        let allocatable = self.selector.abilities.catalog.banks[Catalog::INTEGERS].allocatable;
        let mut cost = 0;
        for (&arg, &operand) in inst.args.iter().zip(&form.inputs) {
            let Some(class_id) = form.class_of(operand) else { continue };
            let class = &machine.classes[class_id];
            match arg {
                Operand::Register(register) if !class.registers.contains(register) => return None,
                Operand::Value(value) => {
                    if class.file == machine.integer_file() && (class.registers & allocatable).is_empty() {
                        return None;
                    }
                    if self.available(value, self.class_clusters[class_id]).is_none() {
                        cost += CLUSTER_COPY_COST;
                    }
                }
                _ => {}
            }
        }
        for (&result, &operand) in inst.results.iter().zip(&form.outputs) {
            let written = self.clusters_of_operand(form, operand);
            if !self.value_clusters[result].meets(written) {
                cost += CLUSTER_COPY_COST;
            }
            if let Some(&param) = self.passed_to.get(&result)
                && !self.value_clusters[param].meets(written)
            {
                cost += EDGE_MOVE_COST;
            }
        }
        for reservation in &form.reservations {
            cost += 1 + self.load_per_instance(self.least_busy(&reservation.units));
        }
        Some(cost)
    }

    fn form(&self, id: FormId) -> &'a Form {
        &self.selector.machine.forms[id]
    }

    fn clusters_of_operand(&self, form: &Form, operand: u8) -> ClusterMask {
        form.class_of(operand).map_or(ClusterMask::ANY, |class| self.class_clusters[class])
    }

    /// The value, or a copy of it, that can be in one of the `wanted` clusters.
    fn available(&self, value: Value, wanted: ClusterMask) -> Option<Value> {
        if self.value_clusters[value].meets(wanted) {
            return Some(value);
        }
        self.copies.get(&value)?.iter().copied().find(|&copy| self.value_clusters[copy].meets(wanted))
    }

    fn load_per_instance(&self, unit: UnitId) -> u32 {
        self.unit_loads[unit] / u32::from(self.selector.machine.units[unit].count)
    }

    fn least_busy(&self, units: &[UnitId]) -> UnitId {
        units.iter().copied().min_by_key(|&unit| self.load_per_instance(unit)).expect("a reservation names a unit")
    }

    /// Adds `inst`, which has the form `id`, to the block and to its units' loads.
    fn push(&mut self, id: FormId, inst: Inst) {
        for reservation in &self.form(id).reservations {
            let unit = self.least_busy(&reservation.units);
            self.unit_loads[unit] += 1;
        }
        self.insts.push(inst);
    }

    fn new_value(&mut self, clusters: ClusterMask) -> Value {
        self.value_clusters.push(clusters);
        self.selected.banks.push(Catalog::INTEGERS);
        self.selected.function.values.push(Type::I32)
    }

    /// Makes a copy of `value` in the `wanted` clusters, which the rest of the block may use too.
    fn copy_to_clusters(&mut self, value: Value, wanted: ClusterMask, location: Location) -> Value {
        let copy = self.new_value(wanted);
        self.push_copy(value, copy, location);
        self.copies.entry(value).or_default().push(copy);
        copy
    }

    fn push_copy(&mut self, from: Value, to: Value, location: Location) {
        let catalog = &self.selector.abilities.catalog;
        // A description may lack a copy between its clusters. That is bad input, which must not panic here.
        let Some(copy) = catalog.banks[Catalog::INTEGERS].copy else { return };
        let pattern = &catalog.patterns[copy];
        let args = copy_arguments(pattern, from.into());
        let can_copy = |&id: &FormId| {
            let form = self.form(id);
            let suits =
                |value: Value, operand| self.value_clusters[value].meets(self.clusters_of_operand(form, operand));
            let mut inputs = args.iter().zip(&form.inputs);
            inputs.all(|(arg, &operand)| arg.value().is_none_or(|value| suits(value, operand)))
                && suits(to, form.outputs[0])
        };
        let id = catalog.siblings(pattern.form).find(can_copy).unwrap_or(pattern.form);
        self.push(id, Inst::new(Kind::Form(id), &args, &[to], location));
    }
}
