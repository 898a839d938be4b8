//! When an operation's operands arrive, in cycles from the start of the run that it is to be placed in.
//!
//! A result of the same run arrives after its latency, or sooner through a hot-spot. One from an earlier run may still
//! be in flight: each run knows its start on the shortest path from the entry, and the difference tells how late it is.

use super::{Endpoint, GraphOp, OpId, ProgramGraph, RunId, form_of};
use crate::tuning::MAX_EDGES_FOR_LATENESS;
use mdl_code::table::{Arrival, Arrivals, Placement};
use mdl_core::plan::OperandRef;
use mdl_ir::{Block, Inst, Value};

/// The values that an instruction reads, each with its operand. Nothing if it is not a form.
pub(crate) fn operands(graph: &ProgramGraph, inst: &Inst) -> impl Iterator<Item = (Value, OperandRef)> {
    form_of(inst).into_iter().flat_map(|form| {
        let inputs = inst.args.iter().zip(&graph.model().form(form).inputs);
        inputs.filter_map(move |(arg, &operand)| Some((arg.value()?, OperandRef::new(form, operand))))
    })
}

/// Those of all of an instruction's operands. `None` until their definitions are placed.
pub(crate) fn of_operands(graph: &ProgramGraph, inst: &Inst, run: RunId) -> Option<Arrivals> {
    let mut arrivals = Arrivals::new();
    let Some(form) = form_of(inst) else { return Some(arrivals) };
    for (arg, &operand) in inst.args.iter().zip(&graph.model().form(form).inputs) {
        if let Some(value) = arg.value() {
            arrivals.push(of_value(graph, value, run, OperandRef::new(form, operand))?);
        }
    }
    Some(arrivals)
}

/// When an operation's other dependences in its run are met. `None` until all that it follows is placed.
pub(crate) fn of_precedences(graph: &ProgramGraph, op: OpId, run: RunId) -> Option<Arrival> {
    let mut cycle = 0;
    for precedence in &graph.ops[op].after {
        let earlier = &graph.ops[precedence.earlier];
        if earlier.run == Some(run) {
            cycle = cycle.max(earlier.placement?.cycle + u32::from(precedence.cycles));
        }
    }
    Some(Arrival::at(cycle))
}

/// Of result number `output` of an operation in the same run.
pub(crate) fn of_result(graph: &ProgramGraph, producer: Placement, output: usize, read: OperandRef) -> Arrival {
    let model = graph.model();
    model.hardware.arrival(producer.cycle, model.output(producer.form, output), read, graph.method.mutates)
}

/// The value's definition must dominate the run. `None` until it is placed.
pub(crate) fn of_value(graph: &ProgramGraph, value: Value, run: RunId, read: OperandRef) -> Option<Arrival> {
    let since_start_of = |other: RunId| i64::from(graph.runs[other].start) - i64::from(graph.runs[run].start);
    let producer = match graph.definer[value] {
        Endpoint::Op(op) => &graph.ops[op],
        Endpoint::Block(block) => {
            let lateness = lateness_of_param(graph, value, block);
            return Some(Arrival::at(since_start_of(graph.first_run(block)) + i64::from(lateness)));
        }
    };
    let home = producer.run?;
    let is_form = form_of(&producer.inst).is_some();
    if home != run && !(is_form && graph.runs[home].is_scheduled) {
        return Some(Arrival::at(0));
    }
    if !is_form {
        return Some(Arrival::at(done_at(graph, producer)?));
    }
    let output = producer.inst.results.iter().position(|&result| result == value).expect("it defines the value");
    let arrival = of_result(graph, producer.placement?, output, read);
    // A hot-spot is read only within a run.
    Some(if home == run { arrival } else { Arrival::at(since_start_of(home) + arrival.safe) })
}

fn done_at(graph: &ProgramGraph, op: &GraphOp) -> Option<u32> {
    op.placement.map(|placement| placement.cycle + u32::from(graph.timing(placement.form).done))
}

/// For how many cycles a parameter is still in flight when its block starts, on the worst edge. Back edges are not
/// scheduled yet, so nothing is known for a loop's header.
fn lateness_of_param(graph: &ProgramGraph, param: Value, block: Block) -> u32 {
    let flow = &graph.selected.flow;
    let is_header = flow.loop_of[block].is_some_and(|id| flow.loops[id].header == block);
    if is_header || graph.predecessors(block).len() > MAX_EDGES_FOR_LATENESS {
        return 0;
    }
    let position = graph.block(block).params.iter().position(|&other| other == param).expect("it is a parameter");
    let mut lateness = 0;
    for &(from, edge) in graph.predecessors(block) {
        let last = graph.last_run(from);
        if let Some(passed) = graph.block(from).edges[edge as usize].args[position].value()
            && let Some(producer) = graph.definition(passed)
            && producer.run == Some(last)
            && let Some(lands) = done_at(graph, producer)
        {
            lateness = lateness.max(lands.saturating_sub(graph.runs[last].length));
        }
    }
    lateness
}
