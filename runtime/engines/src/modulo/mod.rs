//! Software pipelining of loops that are one basic block.
//!
//! A new iteration starts every *initiation interval* cycles, before the earlier ones are done. Each operation gets a
//! time within its own iteration. It then issues in row `time mod interval` of the *kernel*, and its *stage*,
//! `time / interval`, says how many passes after its iteration's start that is. With one memory unit, loads of 3 cycles
//! and products of 2:
//!
//! ```text
//! time 0:  x = load p++            row 0:  x = load p++  (iteration i)
//! time 3:  y = x * k               row 1:  y = x * k     (iteration i - 1)     store q++, y  (iteration i - 2)
//! time 5:  store q++, y
//! ```
//!
//! One iteration takes 6 cycles, but the loop takes 2 for each, which is what the memory unit needs.
//!
//! Novack and Nicolau pipeline by shifting operations round the back edge (section 5 of their paper), which is
//! [`Overlap::Shifting`]. [`Overlap::Modulo`] is iterative modulo scheduling, in which an operation may also displace
//! others. Both search upwards from the same bound. The loop has already been unrolled, before selection.
//!
//! | Step | Module |
//! | --- | --- |
//! | Read the loop, and which iteration each operand comes from | [`body`] |
//! | Find its dependences and the bound on its interval | [`model`] |
//! | Try intervals | [`search`], with [`fold`], [`iterative`] and [`exact`] for the times |
//! | Give long-lived values more registers | [`folding`] |
//! | Mutate the loop if that shortens its kernel | [`choose`] and [`improve`] |
//! | Write the prologue, the kernel and the epilogues | [`expand`], with [`countdown`] for a hardware loop |
//!
//! Afterwards the function is still in SSA form, and computes the same for every trip count.

mod body;
mod choose;
mod countdown;
mod exact;
mod expand;
mod fold;
mod folding;
mod improve;
mod iterative;
mod model;
mod report;
mod search;

#[cfg(feature = "cp")]
pub(crate) use exact::KernelProblem;
pub(crate) use exact::KernelSolver;
pub(crate) use report::{LoopReport, remarks};

use crate::context::Context;
use crate::graph::{ProgramGraph, finish};
use crate::method::{Method, Overlap};
use crate::remarks::{Remark, Topic};
use crate::tuning::LEAST_TRIPS;
use expand::Expansion;
use folding::Folding;
use improve::LoopRuns;
use index_vec::index_vec;
use mdl_code::values::Cycles;
use mdl_code::{Failure, Selected};
use mdl_ir::flow::LoopId;
use mdl_ir::witness::{Rewriting, Witness};
use mdl_ir::{Block, Kind, narrate};

/// A function whose loops have been pipelined.
pub(crate) struct Pipelined {
    pub selected: Selected,
    /// The row of each instruction of each kernel, and nothing for other blocks.
    pub kernels: Cycles,
    /// One for the loops' mutations, and one for their expansion, if there were any.
    pub rewritings: Vec<Rewriting>,
    pub remarks: Vec<Remark>,
    pub loops: Vec<LoopReport>,
}

/// A loop of one block without a call.
#[derive(Clone, Copy)]
struct CandidateLoop {
    body: Block,
    preheader: Block,
}

pub(crate) fn pipeline(
    source: &Selected,
    method: Method,
    solver: Option<&mut dyn KernelSolver>,
    context: Context,
) -> Result<Pipelined, Failure> {
    let mut result = Pipelined {
        selected: source.clone(),
        kernels: index_vec![Vec::new(); source.function.blocks.len()],
        rewritings: Vec::new(),
        remarks: Vec::new(),
        loops: Vec::new(),
    };
    if method.overlap == Overlap::None {
        return Ok(result);
    }
    let candidates = candidates(source, method, &mut result.remarks);
    if candidates.is_empty() {
        return Ok(result);
    }

    let mut graph = ProgramGraph::new(result.selected, &[], method, context);
    let foldings = fold_all(&mut graph, source, &candidates, solver, &mut result.loops);
    let mutated = finish(graph);
    result.selected = mutated.selected;
    result.remarks.extend(mutated.remarks);
    if !mutated.motion.steps.is_empty() {
        let witness = Witness::Motion(mutated.motion);
        result.rewritings.push(Rewriting { result: result.selected.function.clone(), witness });
    }
    if foldings.is_empty() {
        return Ok(result);
    }

    let mut expansion = Expansion::new(result.selected);
    for (folding, preheader) in &foldings {
        expansion.expand(folding, *preheader, context)?;
    }
    let (selected, kernels, witness) = expansion.finish();
    result.rewritings.push(Rewriting { result: selected.function.clone(), witness: Witness::Pipelining(witness) });
    Ok(Pipelined { selected, kernels, ..result })
}

/// Gives each folding that beats its loop's plain schedule, with the loop's preheader.
fn fold_all(
    graph: &mut ProgramGraph,
    source: &Selected,
    candidates: &[CandidateLoop],
    mut solver: Option<&mut dyn KernelSolver>,
    reports: &mut Vec<LoopReport>,
) -> Vec<(Folding, Block)> {
    let mut foldings = Vec::new();
    for &CandidateLoop { body, preheader } in candidates {
        let runs = LoopRuns { body: graph.first_run(body), preheader: graph.last_run(preheader) };
        let Some(choice) = choose::choose(graph, runs, solver.as_deref_mut()) else {
            let cause = "it is too long, has no exit, moves the stack or only permutes some values";
            let location = source.function.blocks[body].terminator().location;
            graph.remark(location, Topic::Refusal, |_| format!("the loop is not pipelined, since {cause}"));
            narrate!(Modulo, "block {}: not pipelined, since {cause}", body.index());
            continue;
        };
        if let Some(folding) = choice.folding {
            foldings.push((folding, preheader));
        }
        if graph.method.wants_remarks {
            reports.push(choice.report);
        }
    }
    foldings
}

/// The innermost loops that are worth a try. The others get a remark.
fn candidates(selected: &Selected, method: Method, remarks: &mut Vec<Remark>) -> Vec<CandidateLoop> {
    let mut candidates = Vec::new();
    for (id, innermost) in selected.flow.loops.iter_enumerated().filter(|(_, natural)| natural.is_innermost) {
        let preheader = selected.flow.preheader(&selected.function, id);
        if let Some(cause) = refusal(selected, id, preheader) {
            narrate!(Modulo, "block {}: not pipelined, since {cause}", innermost.header.index());
            if method.wants_remarks {
                let last = *innermost.blocks.last().expect("a loop has a block");
                let location = selected.function.blocks[last].terminator().location;
                let text = format!("the loop is not pipelined, since {cause}");
                remarks.push(Remark { location, topic: Topic::Refusal, text });
            }
        } else if let Some(preheader) = preheader {
            candidates.push(CandidateLoop { body: innermost.header, preheader });
        }
    }
    candidates
}

fn refusal(selected: &Selected, id: LoopId, preheader: Option<Block>) -> Option<&'static str> {
    let innermost = &selected.flow.loops[id];
    let mut insts = innermost.blocks.iter().flat_map(|&block| &selected.function.blocks[block].insts);
    let is_brief =
        |preheader: Block| selected.frequencies[innermost.header] < LEAST_TRIPS * selected.frequencies[preheader];
    if insts.any(|inst| matches!(inst.kind, Kind::Call(_))) {
        Some("it has a call")
    } else if innermost.blocks.len() > 1 {
        Some("it has branches that if-conversion left")
    } else if preheader.is_some_and(is_brief) {
        Some("it is expected to run only once or twice")
    } else {
        None
    }
}
