//! A load that runs early gives a stale value on the paths where it has passed a fence or a store in conflict.
//! Nothing may rely on that value there, nor on what was computed from it.

use super::instructions::Accesses;
use super::order::Overtaken;
use super::paths;
use super::sections::{Moment, Section, Sections};
use super::spills::Reloads;
use crate::rewriting::change::{Change, Role};
use crate::rewriting::ssa::{Point, Ssa};
use crate::violation::{Checked, reject, require};
use index_vec::{IndexVec, index_vec};
use mdl_ir::witness::Motion;
use mdl_ir::{Inst, Value};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub change: Change<'a>,
    pub ssa: &'a Ssa,
    pub motion: &'a Motion,
    pub sections: &'a Sections<'a>,
    pub accesses: &'a Accesses,
}

#[derive(Clone, Copy)]
struct Use {
    at: Point,
    /// The new parameter that an edge passes the value to.
    passed_to: Option<Value>,
}

type Uses = IndexVec<Value, SmallVec<[Use; 1]>>;

pub fn check(context: Context, reloads: &Reloads, overtaken: &Overtaken) -> Checked {
    let Context { change, sections, accesses, .. } = context;
    let mut early: BTreeMap<Moment, Vec<Point>> = BTreeMap::new();
    for (section, placed) in accesses.iter_enumerated() {
        for access in placed.iter().filter(|access| sections.moments[access.origin].section > section) {
            let copy = Point { block: sections.all[section].block, index: access.index };
            early.entry(access.origin).or_default().push(copy);
        }
    }
    if early.is_empty() {
        return Ok(());
    }
    let uses = uses(context, reloads);
    let (derived, seen) = Default::default();
    let mut search = Search { context, reloads, load: Moment::new(0), derived, demands: Vec::new(), seen };
    for (load, copies) in early {
        search.load = load;
        search
            .run(&uses, &copies, overtaken.get(&load).copied())
            .map_err(|fault| change.locate(copies[0].block, copies[0].index, fault))?;
    }
    Ok(())
}

/// A reload is taken to read the spilled value, and a spill to read nothing.
fn inputs<'a>(inst: &'a Inst, reloads: &Reloads) -> impl Iterator<Item = Value> + use<'a> {
    inst.uses().chain(inst.results.first().and_then(|result| reloads.get(result)).copied())
}

fn uses(context: Context, reloads: &Reloads) -> Uses {
    let Context { change, ssa, motion, .. } = context;
    let mut uses: Uses = index_vec![SmallVec::new(); change.result.values.len()];
    for &block in &ssa.flow.order {
        let data = &change.result.blocks[block];
        for (index, inst) in data.insts.iter().enumerate() {
            if motion.origins[block][index].is_some() || !change.stores(inst) {
                inputs(inst, reloads)
                    .for_each(|value| uses[value].push(Use { at: Point { block, index }, passed_to: None }));
            }
        }
        for edge in &data.edges {
            let kept = motion.blocks[edge.to].map_or(0, |old| change.source.blocks[old].params.len());
            for (position, (arg, &param)) in edge.args.iter().zip(&change.result.blocks[edge.to].params).enumerate() {
                if let Some(value) = arg.value() {
                    let at = Point { block, index: data.insts.len() - 1 };
                    uses[value].push(Use { at, passed_to: (position >= kept).then_some(param) });
                }
            }
        }
    }
    uses
}

struct Search<'a> {
    context: Context<'a>,
    reloads: &'a Reloads,
    load: Moment,
    /// The results of the early copies, and what is computed from them before the source's load is due.
    derived: FxHashSet<Value>,
    /// Values that must be fresh in a section, just before the instruction with this position in the block.
    demands: Vec<(Value, Section, usize)>,
    seen: FxHashSet<(Value, Section, usize)>,
}

impl Search<'_> {
    fn run(&mut self, uses: &Uses, copies: &[Point], overtaken: Option<Moment>) -> Checked {
        self.derived.clear();
        self.seen.clear();
        self.find_demands(uses, copies)?;
        if let Some(store) = overtaken.filter(|_| !self.demands.is_empty()) {
            return self.stale_after(store);
        }
        while let Some((value, section, end)) = self.demands.pop() {
            self.trace_back(value, section, end)?;
        }
        Ok(())
    }

    fn demand(&mut self, value: Value, section: Section, end: usize) {
        if self.derived.contains(&value) && self.seen.insert((value, section, end)) {
            self.demands.push((value, section, end));
        }
    }

    fn find_demands(&mut self, uses: &Uses, copies: &[Point]) -> Checked {
        let Context { change, ssa, sections, motion, .. } = self.context;
        let inst_at = |at: Point| &change.result.blocks[at.block].insts[at.index];
        let home = sections.moments[self.load].section;
        let due = sections.start(home);
        let mut pending: Vec<Value> = copies.iter().flat_map(|&copy| &inst_at(copy).results).copied().collect();
        while let Some(value) = pending.pop() {
            if !self.derived.insert(value) {
                continue;
            }
            for &Use { at, passed_to } in &uses[value] {
                let inst = inst_at(at);
                let is_reload = change.role(inst) == Role::Access && motion.origins[at.block][at.index].is_none();
                if ssa.dominates(due, at) {
                    self.demand(value, home, due.index);
                } else if let Some(param) = passed_to {
                    pending.push(param);
                } else if is_reload || change.may_speculate(inst) {
                    pending.extend(&inst.results);
                } else {
                    // An access that has moved up with the load relies on the value for all paths down to the load.
                    let section = sections.at(at);
                    let between =
                        paths::down_to(sections, section, home).ok().filter(|_| change.role(inst) == Role::Access);
                    let (block, index) = (at.block.index(), at.index);
                    let Some(between) = between else {
                        reject!(
                            Order,
                            "instruction {index} of block {block} relies on its value before the source has it"
                        )
                    };
                    self.require_no_store(section, at.index..usize::MAX)?;
                    between.into_iter().try_for_each(|section| self.require_no_store(section, 0..usize::MAX))?;
                    self.demand(value, section, at.index);
                }
            }
        }
        Ok(())
    }

    fn trace_back(&mut self, value: Value, section: Section, end: usize) -> Checked {
        let Context { change, ssa, sections, .. } = self.context;
        let data = &sections.all[section];
        let block = &change.result.blocks[data.block];
        let defined = ssa.definitions[value].filter(|at| at.block == data.block).map(|at| at.index);
        if let Some(after) = defined.filter(|&after| after > data.insts.start) {
            self.require_no_store(section, after..end)?;
            inputs(&block.insts[after - 1], self.reloads).for_each(|input| self.demand(input, section, after - 1));
            return Ok(());
        }
        self.require_no_store(section, 0..end)?;
        let position = defined.and_then(|_| block.params.iter().position(|&param| param == value));
        for link in &data.entries {
            let fence = link.fence.map_or("", |fence| fence.name());
            require!(link.fence.is_none(), Order, "its value is used, but is stale after {fence}");
            let from = &sections.all[link.from];
            let passed = match position.zip(link.edge) {
                Some((position, edge)) => change.result.blocks[from.block].edges[edge].args[position].value(),
                None => Some(value),
            };
            passed.into_iter().for_each(|passed| self.demand(passed, link.from, from.insts.end));
        }
        Ok(())
    }

    /// Looks among these positions of a section for an access in conflict that the source runs before the load.
    fn require_no_store(&self, section: Section, positions: Range<usize>) -> Checked {
        let Context { change, sections, accesses, .. } = self.context;
        let inst = |moment: Moment| sections.moments[moment].inst;
        let placed = &accesses[section];
        let within = placed[placed.partition_point(|access| access.index < positions.start)..].iter();
        within
            .take_while(|access| access.index < positions.end)
            .find(|access| access.origin < self.load && change.conflict(inst(access.origin), inst(self.load), 0))
            .map_or(Ok(()), |access| self.stale_after(access.origin))
    }

    fn stale_after(&self, store: Moment) -> Checked {
        let Context { change, sections, .. } = self.context;
        reject!(Order, "its value is used, but is stale after {}", change.describe(sections.moments[store].at))
    }
}
