//! Assigns operations and values to clusters, and copies values between them.
//!
//! Each operation in turn takes the form that needs the fewest copies and the least busy units. A value has no
//! cluster until an operation needs it in one.

use super::Selected;
use crate::Selector;
use crate::cover::copy_arguments;
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{ClassId, Form, FormId, UnitId};
use mdl_ir::{Inst, Kind, Operand, Type, Value};
use rustc_hash::FxHashMap;

/// In the units of a unit's load, which is one for each operation that the block has given it.
const COPY_COST: u32 = 5;
const EDGE_MOVE_COST: u32 = 6;

/// A bit for each cluster.
type Clusters = u32;

struct Assigner<'a> {
    selector: Selector<'a>,
    selected: &'a mut Selected,
    /// The clusters in which each class has registers; all, for another file.
    reach: IndexVec<ClassId, Clusters>,
    /// The clusters in which each value may still be.
    homes: IndexVec<Value, Clusters>,
    /// The parameter to which a value is passed.
    passed_to: FxHashMap<Value, Value>,
    /// For the block at hand.
    copies: FxHashMap<Value, Vec<Value>>,
    load: IndexVec<UnitId, u32>,
    insts: Vec<Inst>,
}

pub(super) fn assign(selected: &mut Selected, selector: Selector) {
    let machine = selector.machine;
    if machine.clusters.is_empty() {
        return;
    }
    let reach = machine.classes.iter().map(|class| match class.file == machine.integer_file() {
        true => machine
            .clusters
            .iter()
            .enumerate()
            .map(|(index, &own)| Clusters::from(!(own & class.registers).is_empty()) << index)
            .sum(),
        false => Clusters::MAX,
    });
    let function = &selected.function;
    let edges = function.blocks.iter().flat_map(|block| &block.edges);
    let passed = edges.flat_map(|edge| edge.args.iter().zip(&function.blocks[edge.to].params));
    let mut assigner = Assigner {
        selector,
        reach: reach.collect(),
        homes: index_vec![Clusters::MAX; function.values.len()],
        passed_to: passed.filter_map(|(arg, &param)| Some((arg.value()?, param))).collect(),
        copies: FxHashMap::default(),
        load: index_vec![0; machine.units.len()],
        insts: Vec::new(),
        selected,
    };
    // Hot blocks choose first, and the others adapt to them.
    let mut order = assigner.selected.flow.order.clone();
    order.sort_by_key(|&block| std::cmp::Reverse(assigner.selected.flow.loops_around(block).count()));
    for block in order {
        assigner.copies.clear();
        assigner.load.iter_mut().for_each(|load| *load = 0);
        for inst in std::mem::take(&mut assigner.selected.function.blocks[block].insts) {
            assigner.place(inst);
        }
        assigner.selected.function.blocks[block].insts = std::mem::take(&mut assigner.insts);
    }
    let settled = assigner.homes.iter().map(|home| home.is_power_of_two().then(|| home.ilog2() as u8));
    assigner.selected.clusters = settled.collect();
}

impl<'a> Assigner<'a> {
    fn form(&self, id: FormId) -> &'a Form {
        &self.selector.machine.forms[id]
    }

    fn wanted(&self, form: &Form, operand: u8) -> Clusters {
        form.class_of(operand).map_or(Clusters::MAX, |class| self.reach[class])
    }

    /// The value, or a copy of it, that can be in one of these clusters.
    fn available(&self, value: Value, wanted: Clusters) -> Option<Value> {
        [value]
            .iter()
            .chain(self.copies.get(&value).into_iter().flatten())
            .copied()
            .find(|&each| self.homes[each] & wanted != 0)
    }

    fn least_busy(&self, units: &[UnitId]) -> UnitId {
        units
            .iter()
            .copied()
            .min_by_key(|&unit| self.load[unit] / u32::from(self.selector.machine.units[unit].count))
            .unwrap_or(units[0])
    }

    /// `None` if the form cannot take the instruction's fixed registers, or any allocated one.
    fn cost(&self, id: FormId, inst: &Inst) -> Option<u32> {
        let (machine, form) = (self.selector.machine, self.form(id));
        let allocatable = self.selector.abilities.catalog.banks[Catalog::INTEGERS].allocatable;
        let mut cost = 0;
        for (&arg, &operand) in inst.args.iter().zip(&form.inputs) {
            let Some(class) = form.class_of(operand).map(|class| &machine.classes[class]) else { continue };
            match arg {
                Operand::Register(register) if !class.registers.contains(register) => return None,
                Operand::Value(_)
                    if class.file == machine.integer_file() && (class.registers & allocatable).is_empty() =>
                {
                    return None;
                }
                Operand::Value(value) if self.available(value, self.wanted(form, operand)).is_none() => {
                    cost += COPY_COST
                }
                _ => {}
            }
        }
        for (&result, &operand) in inst.results.iter().zip(&form.outputs) {
            let is_apart = |value: Value| self.homes[value] & self.wanted(form, operand) == 0;
            cost += COPY_COST * u32::from(is_apart(result))
                + EDGE_MOVE_COST * u32::from(self.passed_to.get(&result).is_some_and(|&param| is_apart(param)));
        }
        let load = |unit: UnitId| 1 + self.load[unit] / u32::from(machine.units[unit].count);
        Some(cost + form.reservations.iter().map(|held| load(self.least_busy(&held.units))).sum::<u32>())
    }

    fn place(&mut self, mut inst: Inst) {
        // The allocator makes a constant wherever it is wanted.
        let is_constant =
            inst.results.first().is_some_and(|&result| self.selector.is_constant(&inst, self.selected.banks[result]));
        let (Kind::Form(first), false) = (&inst.kind, is_constant) else { return self.insts.push(inst) };
        let costed =
            self.selector.abilities.catalog.siblings(*first).filter_map(|id| Some((self.cost(id, &inst)?, id)));
        let id = costed.min().map_or(*first, |(_, id)| id);
        let form = self.form(id);
        for (index, &operand) in form.inputs.iter().enumerate() {
            let (Some(value), wanted) = (inst.args[index].value(), self.wanted(form, operand)) else { continue };
            let held = self.available(value, wanted).unwrap_or_else(|| self.copy(value, wanted, &inst));
            self.homes[held] &= wanted;
            inst.args[index] = held.into();
        }
        let mut later = Vec::new();
        for (result, &operand) in inst.results.iter_mut().zip(&form.outputs) {
            let wanted = self.wanted(form, operand);
            if self.homes[*result] & wanted == 0 && form.jump().is_none() {
                // A hotter block has placed it elsewhere already.
                let made = self.new_value(wanted);
                later.push((made, std::mem::replace(result, made)));
            }
            self.homes[*result] &= wanted;
        }
        inst.kind = Kind::Form(id);
        let location = inst.location;
        self.push(inst);
        later.into_iter().for_each(|(from, to)| self.copy_into(from, to, location));
    }

    fn push(&mut self, inst: Inst) {
        if let Kind::Form(id) = inst.kind {
            for held in &self.form(id).reservations {
                let unit = self.least_busy(&held.units);
                self.load[unit] += 1;
            }
        }
        self.insts.push(inst);
    }

    fn new_value(&mut self, clusters: Clusters) -> Value {
        self.homes.push(clusters);
        self.selected.banks.push(Catalog::INTEGERS);
        self.selected.function.values.push(Type::I32)
    }

    fn copy(&mut self, value: Value, wanted: Clusters, user: &Inst) -> Value {
        let copy = self.new_value(wanted);
        self.copy_into(value, copy, user.location);
        self.copies.entry(value).or_default().push(copy);
        copy
    }

    fn copy_into(&mut self, from: Value, to: Value, location: mdl_ir::Location) {
        let catalog = &self.selector.abilities.catalog;
        let Some(pattern) = catalog.banks[Catalog::INTEGERS].copy.map(|copy| &catalog.patterns[copy]) else { return };
        let mut inst = Inst::new(Kind::Form(pattern.form), &copy_arguments(pattern, from.into()), &[to], location);
        let suits = |&id: &FormId| {
            let form = self.form(id);
            let inputs = inst.args.iter().zip(&form.inputs).filter_map(|(arg, &operand)| Some((arg.value()?, operand)));
            inputs
                .chain([(to, form.outputs[0])])
                .all(|(value, operand)| self.homes[value] & self.wanted(form, operand) != 0)
        };
        inst.kind = Kind::Form(catalog.siblings(pattern.form).find(suits).unwrap_or(pattern.form));
        self.push(inst);
    }
}

impl Selector<'_> {
    /// Whether a form makes its one result from no value, and can make it in any register of the bank.
    pub fn is_constant(self, inst: &Inst, bank: BankId) -> bool {
        let (&Kind::Form(form), [_], None, None) = (&inst.kind, &inst.results[..], inst.uses().next(), &inst.access)
        else {
            return false;
        };
        let catalog = &self.abilities.catalog;
        let fixed =
            inst.args.iter().map(|arg| if let Operand::Register(register) = *arg { Some(register) } else { None });
        (catalog.banks[bank].allocatable - catalog.results_from(self.machine, form, fixed)).is_empty()
    }

    /// The sibling of a form that reads these arguments where they are, and that writes to the cluster `wanted`, with
    /// the cluster that it writes to. `cluster` gives a value's, if it has one.
    pub fn sibling_for(
        self,
        form: FormId,
        args: &[Operand],
        cluster: &dyn Fn(Value) -> Option<u8>,
        wanted: Option<u8>,
    ) -> Option<(FormId, Option<u8>)> {
        let (machine, catalog) = (self.machine, &self.abilities.catalog);
        if machine.clusters.is_empty() {
            return Some((form, None));
        }
        let integers = catalog.banks[Catalog::INTEGERS].allocatable;
        let reaches = |class: ClassId, cluster: Option<u8>| {
            let (class, own) =
                (&machine.classes[class], cluster.map_or(integers, |index| machine.clusters[usize::from(index)]));
            class.file != machine.integer_file() || !(class.registers & own & integers).is_empty()
        };
        catalog.siblings(form).find_map(|id| {
            let sibling = &machine.forms[id];
            let reads = args.iter().zip(&sibling.inputs).all(|(&arg, &input)| match (arg, sibling.class_of(input)) {
                (Operand::Register(register), Some(class)) => machine.classes[class].registers.contains(register),
                (Operand::Value(value), Some(class)) => reaches(class, cluster(value)),
                _ => true,
            });
            let Some(class) = sibling.outputs.first().and_then(|&output| sibling.class_of(output)) else {
                return reads.then_some((id, None));
            };
            let mut homes = (0..machine.clusters.len() as u8).filter(|&index| reaches(class, Some(index)));
            let only = homes.next().filter(|_| homes.next().is_none());
            (reads && reaches(class, wanted)).then_some((id, only.or(wanted)))
        })
    }
}
