//! `Mutate`, from the paper's Figure 1: replaces a blocked operation by a better member of its mutation set.
//!
//! Each member is placed tentatively in the cycles that are still free. The one whose result comes soonest wins, and of
//! equally early ones, that with the fewest operations. The graph changes only if a member beats the operation itself.

use super::instance::{Instance, Realized, realize, set_of};
use super::remarks::Cause;
use crate::graph::{Endpoint, OpId, ProgramGraph, RunId, RunRegisters, arrivals, form_of};
use crate::tuning::MAX_USERS_FOR_REPLACEMENT;
use mdl_code::table::{Arrival, Arrivals, Placement};
use mdl_ir::Value;
use smallvec::SmallVec;
use std::borrow::Cow;

/// Where a mutation may go. The paper lists a path of instructions, each with the units and registers that it has free.
/// Here the path is the cycles of one run, whose table and pressure profile say what is free.
#[derive(Clone, Copy)]
pub(crate) struct PathTemplate<'p> {
    pub registers: &'p RunRegisters,
    pub late: Option<&'p LateValues>,
    /// Where the operation could issue as it is.
    pub blocked: Placement,
}

/// Parameters that are taken to arrive only at some late cycle. `Mutate` then takes all that it can off their paths,
/// which shortens a loop's recurrences.
#[derive(Clone)]
pub(crate) struct LateValues {
    pub values: Vec<Value>,
    pub cycle: u32,
}

impl LateValues {
    pub fn arrival(&self, value: Value) -> Option<Arrival> {
        self.values.contains(&value).then(|| Arrival::at(self.cycle))
    }
}

/// How many operations mutations may still add to a run.
pub(crate) struct Allowance {
    pub left: u32,
    /// A mutation would have helped, but was too long.
    pub was_short: bool,
}

/// Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The first cycle in which the result can be read.
    ready: u32,
    added_operations: i32,
}

type Placements = SmallVec<[Placement; 4]>;

/// Returns the operations that now stand for `op`, and a placement for each, which the caller gives them. What only the
/// old operation read is deleted, and is among the released values.
pub(crate) fn mutate(
    graph: &mut ProgramGraph,
    op: OpId,
    template: PathTemplate,
    allowance: &mut Allowance,
    cause: Cause,
) -> Option<(Realized, Placements)> {
    let run = template.run();
    let set = set_of(graph, op, &[run])?;
    let ready = |placement: Placement| placement.cycle + graph.quickest(placement.form);
    let mut to_beat = Merit { ready: ready(template.blocked), added_operations: 0 };
    let mut best = None;
    for instance in set.members.iter().filter_map(|member| Instance::of(graph, op, &set, member)) {
        let added_operations = instance.added_operations();
        let is_too_long = added_operations > allowance.left as i32;
        if is_too_long && allowance.was_short {
            continue;
        }
        let Some(placements) = realizable(graph, op, &instance, template, to_beat.ready) else { continue };
        let merit = Merit { ready: ready(placements[placements.len() - 1]), added_operations };
        if merit >= to_beat {
            continue;
        }
        if is_too_long {
            allowance.was_short = true;
        } else {
            to_beat = merit;
            best = Some((instance, placements));
        }
    }
    let (instance, placements) = best?;
    allowance.left -= to_beat.added_operations.max(0) as u32;
    let mut realized = realize(graph, op, instance, cause);
    realized.released = graph.sweep(realized.released, Some(run));
    Some((realized, placements))
}

impl PathTemplate<'_> {
    fn run(self) -> RunId {
        self.registers.run
    }
}

/// The paper's `Realizable-mutation`: a placement for each instruction, all before the cycle `end`, that units and
/// registers allow.
fn realizable(
    graph: &ProgramGraph,
    op: OpId,
    instance: &Instance,
    template: PathTemplate,
    end: u32,
) -> Option<Placements> {
    let run = template.run();
    let helpers = instance.insts.len() - 1;
    let mut table = Cow::Borrowed(&graph.runs[run].table);
    if helpers > 0 && instance.freed.iter().any(|&freed| graph.ops[freed].run == Some(run)) {
        table = Cow::Owned(graph.table_of(graph.all_ops(run).filter(|other| !instance.freed.contains(other))));
    }
    // Each helper's result takes a register, and so may each operand. The count is cautious, as some would be live anyway.
    let mut registers_needed = helpers as i32;
    let mut placements = Placements::new();
    for (position, inst) in instance.insts.iter().enumerate() {
        let mut arrivals = Arrivals::new();
        let mut end = end;
        for (value, read) in arrivals::operands(graph, inst) {
            if let Some(helper) = instance.helper_for(value) {
                arrivals.push(arrivals::of_result(graph, placements[helper], 0, read));
                continue;
            }
            arrivals.push(arrivals::of_value(graph, value, run, read)?);
            arrivals.extend(template.late.and_then(|late| late.arrival(value)));
            if let Some(cycle) = replacement_cycle(graph, value, run) {
                end = end.min(cycle + 1);
            }
            if !template.registers.is_held_to_end(value) {
                registers_needed += 1;
            }
        }
        let is_root = position == helpers;
        if is_root {
            arrivals.push(arrivals::of_precedences(graph, op, run).expect("the operation was ready to be placed"));
        }
        let form = form_of(inst).expect("a mutation is made of forms");
        let placement = table.first_placement(form, &arrivals, 0..end, graph.model())?;
        if !is_root {
            table.to_mut().reserve(placement.form, placement.cycle, graph.model());
        }
        placements.push(placement);
    }

    let first_cycle = placements.iter().map(|placement| placement.cycle).min().expect("a mutation has a root");
    let has_room = |value: Value| {
        let pool = graph.pools.of[value];
        graph.runs[run].pressure.peak(pool, first_cycle) + registers_needed < template.registers.limits[pool]
    };
    let old = &graph.ops[op].inst;
    old.results.iter().copied().chain(old.uses()).all(has_room).then_some(placements)
}

/// The cycle of the operation that takes this value's register, if one is placed in the run. That is one which makes a
/// parameter's next value, or which has the value as a tied input.
fn replacement_cycle(graph: &ProgramGraph, value: Value, run: RunId) -> Option<u32> {
    let edges = graph.block(graph.runs[run].block).edges.iter();
    let next_values = edges.filter(|edge| graph.definer[value] == Endpoint::Block(edge.to)).filter_map(|edge| {
        let position = graph.block(edge.to).params.iter().position(|&param| param == value)?;
        graph.definition(edge.args[position].value()?)
    });
    let users =
        graph.users[value].iter().take(MAX_USERS_FOR_REPLACEMENT).filter_map(|user| Some(&graph.ops[user.op()?]));
    let tied_users = users.filter(|user| graph.tied_inputs(&user.inst).any(|input| input == value));
    let local = next_values.chain(tied_users).filter(|op| op.run == Some(run));
    local.filter_map(|op| op.placement).map(|placement| placement.cycle).min()
}
