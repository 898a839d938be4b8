//! `Move-val` between blocks: an operation rises into a free cycle of a dominator, or is unified with its equal there.
//!
//! The runs above are already scheduled, and none of them gets longer. A move to a block that is not control-equivalent
//! is speculative, so the operation must be harmless there and likely enough to be needed. Any move must find a register
//! all the way down.

use super::ladder::{Ladder, Rung};
use super::{isolate, rename};
use crate::graph::rank::{Replacements, by_height, rank};
use crate::graph::{Endpoint, Nature, OpId, ProgramGraph, RunId, arrivals, form_of};
use crate::mutation::{self, Cause, Instance};
use crate::tuning::{
    ISOLATION_SLACK, LEAST_CHANCE, LIKELY, MAX_EDGES_FOR_RIVALS, MAX_OVERHANG, MAX_USERS_FOR_UNIFYING,
    RARE_PASSING_SHARE, REGISTERS_FOR_EACH_UNSPECULATED,
};
use mdl_code::pressure::END;
use mdl_code::table::{Arrival, Placement};
use mdl_core::FormId;
use mdl_ir::witness::Derivation;
use mdl_ir::{Edge, Inst, Value, narrate};

/// A cycle in another run.
#[derive(Clone, Copy)]
pub(crate) struct Vacancy {
    pub placement: Placement,
    /// The operation is a load that must take its form which cannot fault.
    pub is_dismissed: bool,
}

/// Where on a ladder an instruction can go.
pub(crate) struct Landing {
    rung: Rung,
    vacancy: Vacancy,
}

/// Moves what it can out of the first run of a block whose predecessors are scheduled.
pub(crate) fn hoist(graph: &mut ProgramGraph, run: RunId) {
    let block = graph.runs[run].block;
    let ladder = Ladder::of(graph, block, None);
    rank(graph, run, Replacements::Ignored);
    let operations = graph.runs[run].ops.len();
    for op in by_height(graph, run) {
        if !may_leave(graph, op, run) || move_val(graph, op, &ladder) {
            continue;
        }
        if isolate::is_worth_copies(graph, op, ISOLATION_SLACK) {
            isolate::isolate(graph, op, block);
        }
    }
    let left = graph.runs[run].ops.len();
    narrate!(
        Percolation,
        "block {}: {left} of {operations} operations stay, with {} rungs above",
        block.index(),
        ladder.rungs.len()
    );
}

/// Whether the operation is still in `run`, and nothing but its operands holds it there.
pub(crate) fn may_leave(graph: &ProgramGraph, op: OpId, run: RunId) -> bool {
    let data = &graph.ops[op];
    data.run == Some(run)
        && data.nature != Nature::Pinned
        && data.after.iter().all(|precedence| graph.ops[precedence.earlier].run != Some(run))
        && graph.tied_inputs(&data.inst).all(|overwritten| graph.users[overwritten].len() == 1)
}

/// Returns whether the operation has left its run.
pub(crate) fn move_val(graph: &mut ProgramGraph, op: OpId, ladder: &Ladder) -> bool {
    if ladder.rungs.is_empty() {
        return false;
    }
    if unify(graph, op, ladder) {
        return true;
    }
    match landing(graph, op, &graph.ops[op].inst, ladder) {
        Some(landing) => lift(graph, op, landing, ladder),
        None => graph.method.mutates && lift_mutation(graph, op, ladder),
    }
}

/// Tries the mutations that are one operation, since those cost nothing more on the paths that do not need them.
fn lift_mutation(graph: &mut ProgramGraph, op: OpId, ladder: &Ladder) -> bool {
    let visible = [graph.home(op), ladder.rungs[0].run];
    let has_no_cycle = ladder.rungs.len() == 1 && graph.runs[ladder.rungs[0].run].length == 0;
    if has_no_cycle || graph.ops[op].inst.results.is_empty() {
        return false;
    }
    let is_recent = |value: Value| graph.defining_run(value).is_some_and(|run| visible.contains(&run));
    let cause = if graph.ops[op].inst.uses().any(is_recent) { Cause::Dependence } else { Cause::Resources };
    let Some(set) = mutation::set_of(graph, op, &visible) else { return false };

    let quickest = |inst: &Inst| graph.quickest(form_of(inst).expect("only a form has mutations"));
    let is_no_worse = |new: &Inst| !graph.has_tied_input(new) && quickest(new) <= quickest(&graph.ops[op].inst);
    let single = set.members.iter().take_while(|member| member.pieces.len() == 1);
    let instances = single.filter_map(|member| Instance::of(graph, op, &set, member));
    let movable = instances
        .filter(|instance| is_no_worse(&instance.insts[0]))
        .find_map(|instance| Some((landing(graph, op, &instance.insts[0], ladder)?, instance)));
    let Some((landing, instance)) = movable else { return false };

    // The mutation stays even if the move is then refused. It is no worse than the operation that it replaces.
    let realized = mutation::realize(graph, op, instance, cause);
    let has_left = lift(graph, op, landing, ladder);
    graph.sweep(realized.released, None);
    has_left
}

/// The paper's `Unify`: if a run of the ladder already computes the same, the operation is dropped.
fn unify(graph: &mut ProgramGraph, op: OpId, ladder: &Ladder) -> bool {
    // Two values that go to parameters each need a register of their own.
    let is_passed_on = |op: OpId| graph.ops[op].inst.results.iter().any(|&result| graph.is_passed_on(result));
    if graph.ops[op].nature != Nature::Pure || is_passed_on(op) {
        return false;
    }
    let Some(twin) = twin_above(graph, op, ladder).filter(|&twin| !is_passed_on(twin)) else { return false };
    let kept = graph.ops[twin].inst.clone();
    let dropped = graph.ops[op].inst.clone();
    for (&new, &old) in kept.results.iter().zip(&dropped.results) {
        for user in graph.users[old].clone() {
            graph.redirect(user, old, new);
        }
    }
    graph.steps.push(Derivation::Unify([kept, dropped]));
    graph.delete(op);
    true
}

fn twin_above(graph: &ProgramGraph, op: OpId, ladder: &Ladder) -> Option<OpId> {
    let inst = &graph.ops[op].inst;
    let cluster = |inst: &Inst| inst.results.first().map(|&result| graph.selected.cluster(result));
    let is_twin = |&other: &OpId| {
        let other = &graph.ops[other];
        other.placement.is_some()
            && other.nature == Nature::Pure
            && other.inst.kind == inst.kind
            && other.inst.args == inst.args
            && cluster(&other.inst) == cluster(inst)
    };
    // A twin reads the same values, so it is among the users of each. A constant is looked for in the nearest run only.
    let Some(least_used) = inst.uses().min_by_key(|&value| graph.users[value].len()) else {
        return graph.runs[ladder.rungs[0].run].ops.iter().copied().find(is_twin);
    };
    let users = graph.users[least_used].iter().take(MAX_USERS_FOR_UNIFYING).filter_map(|user| user.op());
    users.filter(|&user| ladder.rungs.iter().any(|rung| graph.ops[user].run == Some(rung.run))).find(is_twin)
}

/// The highest place on the ladder for `inst`, which is the instruction of `op` or stands for it.
pub(crate) fn landing(graph: &ProgramGraph, op: OpId, inst: &Inst, ladder: &Ladder) -> Option<Landing> {
    if !gains_by_rising(graph, inst) {
        return None;
    }
    let mut highest = None;
    let mut already_passed = 0;
    for &rung in &ladder.rungs {
        let block = graph.runs[rung.run].block;
        let can_reach = rung.chance >= LEAST_CHANCE
            && inst.uses().all(|value| graph.is_available_in(value, block))
            && ladder.between[already_passed..rung.passed].iter().all(|&run| can_pass(graph, op, inst, run));
        // A copy would have to stay behind, and if no operation reads the result, that copy is all that there was.
        let is_pointless =
            || meets_rival(graph, inst, rung.run) && !inst.results.iter().any(|&result| graph.is_read_by_form(result));
        if !can_reach || is_pointless() {
            break;
        }
        already_passed = rung.passed;
        if let Some(vacancy) = vacancy(graph, op, inst, &rung, graph.runs[rung.run].length) {
            highest = Some(Landing { rung, vacancy });
        }
    }
    highest
}

/// A result that only a call or a return reads would need a move to its fixed register, in the operation's place.
fn gains_by_rising(graph: &ProgramGraph, inst: &Inst) -> bool {
    let is_useful = |&result: &Value| graph.is_read_by_form(result) || graph.is_passed_on(result);
    inst.results.is_empty() || inst.access.is_some() || inst.results.iter().any(is_useful)
}

/// Whether a value that is meant to share a result's register is live after `run`. Those are the parameter that the
/// result is passed to, and what other edges pass to that.
pub(super) fn meets_rival(graph: &ProgramGraph, inst: &Inst, run: RunId) -> bool {
    let is_live_rival = |value: Value| !inst.results.contains(&value) && graph.runs[run].live_out.contains(&value);
    inst.results.iter().flat_map(|&result| graph.receivers(result)).any(|(block, position)| {
        let edges = graph.predecessors(block).iter().take(MAX_EDGES_FOR_RIVALS);
        let passed = edges.filter_map(|&(from, edge)| graph.block(from).edges[edge as usize].args[position].value());
        passed.chain([graph.block(block).params[position]]).any(is_live_rival)
    })
}

/// Whether only rare edges, such as a loop's exits, pass its results on. The allocator's moves cost little there.
fn is_rarely_passed_on(graph: &ProgramGraph, op: OpId) -> bool {
    let selected = &graph.selected;
    let results = &graph.ops[op].inst.results;
    let mut passed = 0.0;
    for user in results.iter().flat_map(|&result| &graph.users[result]) {
        let &Endpoint::Block(sender) = user else { continue };
        let edges = &graph.block(sender).edges;
        let weight = |edge: &Edge| edge.weight.unwrap_or(1).max(1) as f32;
        let passing = edges.iter().filter(|edge| results.iter().any(|&result| edge.args.contains(&result.into())));
        passed +=
            selected.frequencies[sender] * passing.map(weight).sum::<f32>() / edges.iter().map(weight).sum::<f32>();
    }
    passed <= RARE_PASSING_SHARE * selected.frequencies[graph.runs[graph.home(op)].block]
}

/// Its result needs a register throughout the run, and an access must not conflict with those there.
fn can_pass(graph: &ProgramGraph, op: OpId, inst: &Inst, run: RunId) -> bool {
    let conflicts = |&other: &OpId| graph.access_order(&graph.ops[other].inst, inst).is_some();
    !graph.runs[run].is_kernel
        && first_cycle_with_registers(graph, op, inst, run) == Some(0)
        && !(inst.access.is_some() && graph.runs[run].ops.iter().any(conflicts))
}

/// Whether the value dies with `op`. One from outside the loop is needed again by the next iteration.
fn is_last_use(graph: &ProgramGraph, op: OpId, value: Value) -> bool {
    let loop_at = |endpoint: Endpoint| graph.block_at(endpoint).map(|block| graph.selected.flow.loop_of[block]);
    graph.users[value].iter().all(|&user| user == Endpoint::Op(op))
        && loop_at(graph.definer[value]) == loop_at(Endpoint::Op(op))
}

/// The first cycle from which the results have registers to the end of `run`.
fn first_cycle_with_registers(graph: &ProgramGraph, op: OpId, inst: &Inst, run: RunId) -> Option<u32> {
    let is_in_loop = graph.selected.flow.loop_of[graph.runs[run].block].is_some();
    let mut first = 0;
    for pool in inst.results.iter().map(|&result| graph.pools.of[result]) {
        let frees_one = |value: Value| graph.pools.of[value] == pool && is_last_use(graph, op, value);
        if inst.results.len() == 1 && inst.uses().any(frees_one) {
            continue;
        }
        // Outside loops, no preserved register is saved just to let an operation rise.
        let registers = if is_in_loop { graph.pools.usable(pool) } else { graph.pools.temporaries[pool] };
        let limit = registers - (registers / REGISTERS_FOR_EACH_UNSPECULATED).max(1);
        first = first.max(graph.runs[run].pressure.first_below(pool, limit, END)?);
    }
    Some(first)
}

/// The form in which an instruction is harmless on a rung, if there is one.
fn harmless_form(graph: &ProgramGraph, op: OpId, inst: &Inst, rung: &Rung) -> Option<FormId> {
    let form = form_of(inst)?;
    let Some(access) = inst.access.as_deref().filter(|_| !rung.is_equivalent) else { return Some(form) };
    let timing = graph.timing(form);
    if access.volatile || timing.store.is_some() || rung.passes_loop {
        None
    } else if access.cannot_fault {
        Some(form)
    } else {
        // A reload has no origin, and the checker knows it only in its plain form.
        graph.ops[op].origin.and(timing.dismissible)
    }
}

/// A cycle for `inst` in the rung's run, if that is `length` cycles long.
pub(super) fn vacancy(graph: &ProgramGraph, op: OpId, inst: &Inst, rung: &Rung, length: u32) -> Option<Vacancy> {
    let run = &graph.runs[rung.run];
    let form = harmless_form(graph, op, inst, rung)?;
    let plain = form_of(inst)?;
    let timing = graph.timing(plain);
    let mut end = (length + 1).saturating_sub(timing.busy.into());
    if rung.chance < LIKELY {
        end = end.min((run.length + MAX_OVERHANG + 1).saturating_sub(timing.done.into()));
    }
    if end == 0 {
        return None;
    }
    let mut arrivals = arrivals::of_operands(graph, inst, rung.run)?;
    if inst.access.is_some() {
        for other in run.ops.iter().map(|&other| &graph.ops[other]) {
            if let Some(cycles) = graph.access_order(&other.inst, inst) {
                arrivals.push(Arrival::at(other.placement?.cycle + u32::from(cycles)));
            }
        }
    }
    let first = first_cycle_with_registers(graph, op, inst, rung.run)?;
    let placement = run.table.first_placement(form, &arrivals, first..end, graph.model())?;
    Some(Vacancy { placement, is_dismissed: form != plain })
}

/// Moves the operation to its landing. Returns `false`, and leaves it, if it needs a copy that the machine lacks.
pub(crate) fn lift(graph: &mut ProgramGraph, op: OpId, Landing { rung, vacancy }: Landing, ladder: &Ladder) -> bool {
    let needs_copy = meets_rival(graph, &graph.ops[op].inst, rung.run) && !is_rarely_passed_on(graph, op);
    if needs_copy && !rename::leave_copy(graph, op) {
        return false;
    }
    if vacancy.is_dismissed {
        mutation::dismiss(graph, op);
    }
    let dying: Vec<Value> = graph.ops[op].inst.uses().filter(|&value| is_last_use(graph, op, value)).collect();
    graph.take_out(op);
    graph.ops[op].run = Some(rung.run);
    graph.runs[rung.run].ops.push(op);
    graph.place(op, vacancy.placement);

    for &run in &ladder.between[..rung.passed] {
        exchange_live_values(graph, op, &dying, run, 0);
    }
    exchange_live_values(graph, op, &dying, rung.run, vacancy.placement.cycle);
    true
}

/// From `cycle` of a run on, the operation's results are live, and the operands that die with it are not.
fn exchange_live_values(graph: &mut ProgramGraph, op: OpId, dying: &[Value], run: RunId, cycle: u32) {
    let run = &mut graph.runs[run];
    let results = &graph.ops[op].inst.results;
    for &result in results {
        run.pressure.add(graph.pools.of[result], cycle..END, 1);
    }
    for &value in dying {
        run.pressure.add(graph.pools.of[value], cycle..END, -1);
    }
    run.live_out.retain(|value| !dying.contains(value));
    run.live_out.extend(results);
}
