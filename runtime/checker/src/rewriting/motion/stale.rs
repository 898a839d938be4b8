//! Verifies that nothing relies on the value of a hoisted load where that value is stale.
//!
//! A trace scheduler may hoist a load along its trace, although a side path between the two places stores to the same
//! address. That is right if the side path loads again, and the first value is used only on the paths without the
//! store. All copies of a load have the same meaning, so the facts cannot tell the stale value from the fresh one.
//!
//! # Method
//!
//! Each hoisted load is checked alone, in two phases.
//!
//! 1. Forwards along the uses, find the values that are *derived* from the hoisted copies before the source's load is
//!    due. Where such a value is used in earnest, it is *demanded* to be fresh.
//! 2. Backwards along the links, trace each demand to the copy that it comes from. On the way, the parameters of each
//!    join say which value each path supplies. No path may pass a fence, or a store in conflict that the source runs
//!    before the load.
//!
//! # Example
//!
//! ```text
//! b0:  v10 = lwd v1               hoisted from b2
//!      bnez v0 -> b1, b2(v10)
//! b1:  sw v0, v2                  may alias v1
//!      v12 = lwd v1               the compensation copy
//!      jump b2(v12)
//! b2(v3):  return v3
//! ```
//!
//! The demand for `v3` leads to `v10` in b0 and to `v12` in b1, and neither way passes the store. With `jump b2(v10)`
//! it would: "its value is used, but is stale after `sw`".

use super::instructions::AccessesBySection;
use super::order::OvertakenStores;
use super::paths;
use super::sections::{Moment, SectionGraph, SectionId};
use super::spills::Reloads;
use crate::rewriting::functions::{FunctionPair, Mobility};
use crate::rewriting::ssa::{ProgramPoint, SsaInfo};
use crate::violation::{Checked, reject};
use crate::{Rule, Violation};
use index_vec::{IndexVec, index_vec};
use mdl_ir::witness::Motion;
use mdl_ir::{Inst, Value};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use std::collections::BTreeMap;
use std::ops::Range;

/// What the passes before this one have established.
#[derive(Clone, Copy)]
pub struct StaleLoadCheck<'a> {
    pub pair: FunctionPair<'a>,
    pub ssa: &'a SsaInfo,
    pub motion: &'a Motion,
    pub graph: &'a SectionGraph<'a>,
    pub accesses: &'a AccessesBySection,
    pub reloads: &'a Reloads,
}

#[derive(Clone, Copy)]
struct ValueUse {
    /// The instruction that reads the value, or the terminator of the edge that passes it.
    at: ProgramPoint,
    /// The parameter that an edge passes the value to, if the result has added that one.
    new_parameter: Option<Value>,
}

type UsesByValue = IndexVec<Value, SmallVec<[ValueUse; 1]>>;

/// A value must be fresh in a section, just before the instruction at position `before` of its block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct FreshnessDemand {
    value: Value,
    section: SectionId,
    before: usize,
}

impl<'a> StaleLoadCheck<'a> {
    pub fn check(self, overtaken: &OvertakenStores) -> Checked {
        let hoisted = self.find_hoisted_copies();
        let Some(&first_load) = hoisted.keys().next() else { return Ok(()) };
        let uses = self.find_uses();
        // One search serves all loads, so that it keeps its allocations.
        let mut search = StaleSearch {
            check: self,
            uses: &uses,
            load: first_load,
            derived: FxHashSet::default(),
            demanded: FxHashSet::default(),
            untraced: Vec::new(),
        };
        for (load, copies) in hoisted {
            let first_copy = copies[0];
            search
                .check_load(load, &copies, overtaken.get(&load).copied())
                .map_err(|fault| self.pair.locate(first_copy.block, first_copy.index, fault))?;
        }
        Ok(())
    }

    /// The copies of each access that stand above its own section.
    fn find_hoisted_copies(self) -> BTreeMap<Moment, Vec<ProgramPoint>> {
        let mut hoisted: BTreeMap<Moment, Vec<ProgramPoint>> = BTreeMap::new();
        for (section, accesses) in self.accesses.iter_enumerated() {
            for access in accesses {
                if section < self.graph.moments[access.origin].home {
                    let copy = ProgramPoint { block: self.graph.sections[section].block, index: access.index };
                    hoisted.entry(access.origin).or_default().push(copy);
                }
            }
        }
        hoisted
    }

    fn find_uses(self) -> UsesByValue {
        let StaleLoadCheck { pair, ssa, motion, .. } = self;
        let mut uses: UsesByValue = index_vec![SmallVec::new(); pair.result.values.len()];
        for &block in &ssa.flow.order {
            let data = &pair.result.blocks[block];
            for (index, inst) in data.insts.iter().enumerate() {
                // Spilling a stale value does no harm. Its reloads count as its uses.
                let is_spill = motion.origins[block][index].is_none() && pair.stores(inst);
                if is_spill {
                    continue;
                }
                for value in self.inputs(inst) {
                    uses[value].push(ValueUse { at: ProgramPoint { block, index }, new_parameter: None });
                }
            }
            let terminator = ProgramPoint { block, index: data.insts.len() - 1 };
            for edge in &data.edges {
                let old_param_count = motion.blocks[edge.to].map_or(0, |old| pair.source.blocks[old].params.len());
                let params = &pair.result.blocks[edge.to].params;
                for (position, (arg, &param)) in edge.args.iter().zip(params).enumerate() {
                    let Some(value) = arg.value() else { continue };
                    let new_parameter = if position >= old_param_count { Some(param) } else { None };
                    uses[value].push(ValueUse { at: terminator, new_parameter });
                }
            }
        }
        uses
    }

    /// The values from which `inst` gets its results. For a reload, the spilled value is among them.
    fn inputs(self, inst: &'a Inst) -> impl Iterator<Item = Value> {
        let spilled = inst.results.first().and_then(|result| self.reloads.get(result));
        inst.uses().chain(spilled.copied())
    }

    /// Whether the instruction at `at` only computes from its inputs, so that a stale input does no harm by itself.
    fn only_passes_on(self, at: ProgramPoint) -> bool {
        let inst = self.pair.result_inst(at);
        let is_reload =
            self.pair.mobility(inst) == Mobility::Access && self.motion.origins[at.block][at.index].is_none();
        is_reload || self.pair.may_speculate(inst)
    }
}

/// The search for a stale use of one load.
struct StaleSearch<'a> {
    check: StaleLoadCheck<'a>,
    uses: &'a UsesByValue,
    load: Moment,
    /// The results of the hoisted copies, and what is computed from them before the source's load is due.
    derived: FxHashSet<Value>,
    /// All demands so far, and those of them that are still to be traced.
    demanded: FxHashSet<FreshnessDemand>,
    untraced: Vec<FreshnessDemand>,
}

impl StaleSearch<'_> {
    /// `overtaken` is a store that should precede the load, and that has not run even when the load is due.
    fn check_load(&mut self, load: Moment, copies: &[ProgramPoint], overtaken: Option<Moment>) -> Checked {
        debug_assert!(self.untraced.is_empty(), "all demands of the previous load have been traced");
        self.load = load;
        self.derived.clear();
        self.demanded.clear();
        self.find_demands(copies)?;
        if let Some(store) = overtaken
            && !self.untraced.is_empty()
        {
            return Err(self.stale_after(store));
        }
        while let Some(demand) = self.untraced.pop() {
            self.trace_back(demand)?;
        }
        Ok(())
    }

    /// Only a value that is derived from the load can be stale.
    fn demand(&mut self, value: Value, section: SectionId, before: usize) {
        let demand = FreshnessDemand { value, section, before };
        if self.derived.contains(&value) && self.demanded.insert(demand) {
            self.untraced.push(demand);
        }
    }

    /// The first phase, which follows the results of the hoisted `copies` forwards.
    fn find_demands(&mut self, copies: &[ProgramPoint]) -> Checked {
        let StaleLoadCheck { pair, ssa, graph, .. } = self.check;
        let home = graph.moments[self.load].home;
        let due = graph.start_of(home);
        let mut worklist: Vec<Value> = Vec::new();
        for &copy in copies {
            worklist.extend(&pair.result_inst(copy).results);
        }
        while let Some(value) = worklist.pop() {
            if !self.derived.insert(value) {
                continue;
            }
            for &ValueUse { at, new_parameter } in &self.uses[value] {
                if ssa.dominates(due, at) {
                    // The source has loaded by now, so it is enough that the value was fresh when the load was due.
                    self.demand(value, home, due.index);
                } else if let Some(parameter) = new_parameter {
                    worklist.push(parameter);
                } else if self.check.only_passes_on(at) {
                    worklist.extend(&pair.result_inst(at).results);
                } else {
                    self.check_early_use(value, at, home)?;
                }
            }
        }
        Ok(())
    }

    /// Checks a use of `value` with an effect, before the load is due. It must be an access that has moved up with the
    /// load. That relies on the value for all paths down to the load's `home`, so none of those may have a store.
    fn check_early_use(&mut self, value: Value, at: ProgramPoint, home: SectionId) -> Checked {
        let StaleLoadCheck { pair, graph, .. } = self.check;
        let section = graph.section_at(at);
        let is_access = pair.mobility(pair.result_inst(at)) == Mobility::Access;
        let sections_between = match paths::sections_down_to(graph, section, home) {
            Ok(sections) if is_access => sections,
            _ => reject!(
                Order,
                "instruction {} of block {} relies on its value before the source has it",
                at.index,
                at.block.index()
            ),
        };
        self.require_no_store(section, at.index..graph.sections[section].insts.end)?;
        for between in sections_between {
            self.require_no_store(between, graph.sections[between].insts.clone())?;
        }
        self.demand(value, section, at.index);
        Ok(())
    }

    /// One step of the second phase, which follows a demand back to its value's definition or its section's start.
    fn trace_back(&mut self, FreshnessDemand { value, section, before }: FreshnessDemand) -> Checked {
        let StaleLoadCheck { pair, ssa, graph, .. } = self.check;
        let data = &graph.sections[section];
        let block = &pair.result.blocks[data.block];
        let definition_in_block = ssa.definitions[value].filter(|definition| definition.block == data.block);

        if let Some(definition) = definition_in_block
            && let Some(index) = definition.previous_inst()
            && index >= data.insts.start
        {
            // An instruction of this section defines it, and that one's inputs must have been fresh in turn.
            self.require_no_store(section, index + 1..before)?;
            for input in self.check.inputs(&block.insts[index]) {
                self.demand(input, section, index);
            }
            return Ok(());
        }

        self.require_no_store(section, data.insts.start..before)?;
        let parameter_position = match definition_in_block {
            Some(_) => block.params.iter().position(|&param| param == value),
            None => None,
        };
        for link in &data.entries {
            if let Some(fence) = link.fence {
                reject!(Order, "its value is used, but is stale after {}", fence.name());
            }
            let from = &graph.sections[link.from];
            let incoming = match (parameter_position, link.edge_number) {
                (Some(position), Some(number)) => pair.result.blocks[from.block].edges[number].args[position].value(),
                _ => Some(value),
            };
            if let Some(incoming) = incoming {
                self.demand(incoming, link.from, from.insts.end);
            }
        }
        Ok(())
    }

    /// Requires that none of these instructions of a section is in conflict with the load and precedes it in the
    /// source.
    fn require_no_store(&self, section: SectionId, positions: Range<usize>) -> Checked {
        let StaleLoadCheck { pair, graph, accesses, .. } = self.check;
        let load = graph.moments[self.load].inst;
        let accesses = &accesses[section];
        let first = accesses.partition_point(|access| access.index < positions.start);
        for access in accesses[first..].iter().take_while(|access| access.index < positions.end) {
            if access.origin < self.load && pair.conflict(graph.moments[access.origin].inst, load) {
                return Err(self.stale_after(access.origin));
            }
        }
        Ok(())
    }

    #[cold]
    fn stale_after(&self, store: Moment) -> Violation {
        let store = self.check.pair.describe(self.check.graph.moments[store].at);
        Violation::new(Rule::Order, format!("its value is used, but is stale after {store}"))
    }
}
