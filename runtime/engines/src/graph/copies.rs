//! Copies between registers, written out before scheduling so that they get cycles like any operation.

use super::{Endpoint, OpId, ProgramGraph, RunId};
use mdl_ir::{Inst, Kind, Location, Value};
use mdl_select::copy_arguments;

/// `None` if no single operation copies between the clusters of the two values.
pub(crate) fn instruction(graph: &ProgramGraph, from: Value, to: Value, location: Location) -> Option<Inst> {
    let catalog = graph.model().catalog;
    let pattern = &catalog.patterns[catalog.banks[graph.selected.banks[from]].copy?];
    let args = copy_arguments(pattern, from.into());
    let cluster_of = |value: Value| graph.selected.cluster(value);
    let (form, _) = graph.context.selector.sibling_for(pattern.form, &args, &cluster_of, cluster_of(to))?;
    Some(Inst::new(Kind::Form(form), &args, &[to], location))
}

/// Adds an operation to `run` that copies a value within its cluster, and gives it and its result. The caller puts it
/// in the run's order.
pub(crate) fn add(graph: &mut ProgramGraph, value: Value, run: RunId, location: Location) -> Option<(OpId, Value)> {
    let mut copy = instruction(graph, value, value, location)?;
    let renamed = graph.rename(value);
    copy.results[0] = renamed;
    Some((graph.add_op(copy, None, run), renamed))
}

/// Whether the instruction is a copy within one cluster, which can only be there to keep two live ranges apart.
pub(super) fn is_separating(graph: &ProgramGraph, inst: &Inst) -> bool {
    let (&Kind::Form(form), &[result], Some(source)) = (&inst.kind, &inst.results[..], inst.uses().next()) else {
        return false;
    };
    let catalog = graph.model().catalog;
    let Some(copy) = catalog.banks[graph.selected.banks[result]].copy else { return false };
    let pattern = &catalog.patterns[copy];
    let crosses_clusters =
        graph.selected.cluster(source).zip(graph.selected.cluster(result)).is_some_and(|(from, to)| from != to);
    catalog.siblings(pattern.form).any(|sibling| sibling == form)
        && inst.args == copy_arguments(pattern, source.into())
        && !crosses_clusters
}

/// Where an operation overwrites a tied input that is still needed, makes it work on a copy. The allocator would do
/// the same, but only after the run's cycles are settled.
pub(crate) fn untie(graph: &mut ProgramGraph, run: RunId) {
    if !graph.runs[run].ops.iter().any(|&op| graph.has_tied_input(&graph.ops[op].inst)) {
        return;
    }
    let ops: Vec<OpId> = graph.all_ops(run).collect();
    for (position, &op) in ops.iter().enumerate().take(graph.runs[run].ops.len()) {
        for old in graph.tied_inputs(&graph.ops[op].inst).collect::<Vec<_>>() {
            let is_read_later =
                || graph.users[old].len() > 1 && ops[position + 1..].iter().any(|&later| graph.reads(later, old));
            let is_needed_later = graph.runs[run].live_out.contains(&old) || is_read_later();
            let is_read_once = graph.ops[op].inst.uses().filter(|&value| value == old).count() == 1;
            if is_needed_later
                && is_read_once
                && let Some((copy, renamed)) = add(graph, old, run, graph.ops[op].inst.location)
            {
                graph.insert_before(copy, op);
                graph.redirect(Endpoint::Op(op), old, renamed);
            }
        }
    }
}
