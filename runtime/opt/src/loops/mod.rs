//! Loop optimisations.

mod counted;
pub(crate) mod counters;
mod exact;
pub(crate) mod factor;
pub(crate) mod hardware;
pub(crate) mod strength;
pub(crate) mod trips;
pub(crate) mod unroll;

use mdl_ir::flow::Flow;
use mdl_ir::{Edge, Function, Operand};

/// Gives every loop a preheader, and returns the flow that results.
pub(crate) fn with_preheaders(function: &mut Function) -> Flow {
    let flow = Flow::of(function);
    let lacking: Vec<_> = flow.loops.indices().filter(|&id| flow.preheader(function, id).is_none()).collect();
    for &id in &lacking {
        let header = flow.loops[id].header;
        let entries: Vec<_> =
            flow.predecessors[header].iter().filter(|(from, _)| !flow.loop_contains(id, *from)).collect();
        if let [&(from, index)] = entries[..] {
            function.split_edge(from, index as usize);
            continue;
        }
        let types: Vec<_> = function.blocks[header].params.iter().map(|&param| function.values[param]).collect();
        let params: Vec<_> = types.into_iter().map(|ty| function.values.push(ty)).collect();
        let args: Vec<Operand> = params.iter().map(|&param| param.into()).collect();
        let preheader = function.add_jump_block(Edge::new(header, &args), function.blocks[header].insts[0].location);
        function.blocks[preheader].params = params;
        entries.into_iter().for_each(|&(from, index)| function.blocks[from].edges[index as usize].to = preheader);
    }
    if lacking.is_empty() { flow } else { Flow::of(function) }
}
