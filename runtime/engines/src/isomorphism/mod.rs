//! Scheduling and register allocation by subgraph isomorphism, after section 2 of Silva, Silva and Santos, "An
//! Integrated Technique for Instruction Scheduling and Register Allocation Based on Subgraph Isomorphism".
//!
//! The machine is a *base graph* of registers, units and their connections, *unrolled* once for each cycle. Straight
//! code is a graph of operation vertices and operand vertices. A subgraph of the first that is isomorphic to the second
//! gives each operation a cycle and a unit, and each operand a register, all at once.
//!
//! Take a machine with two adders and three registers, and `d = (a + b) + (a - b)` with `a` in r1, `b` in r2, and `d`
//! wanted in r1:
//!
//! ```text
//!   the block's graph          its match in the base graph, unrolled for 2 cycles
//!
//!     a       b                             r1    r2    r3       alu[0]       alu[1]
//!     | \   / |                cycle 0      a     b              t = a + b    u = a - b
//!     |   X   |                cycle 1      t     u              d = t + u
//!    add     sub               afterwards   d
//!     |       |
//!     t       u                A bundle reads before it writes, so `t` and `u` can take the registers of `a` and `b`.
//!      \     /                 An allocator that saw the operations one after another would have needed r3 for `t`.
//!        add
//!         |
//!         d
//! ```
//!
//! | The paper | Here |
//! | --- | --- |
//! | The base graph G2, figure 1 | [`BaseGraph`] |
//! | The DAG G1, figure 2(a) | `lift` makes its vertices, and `graph` its edges |
//! | Algorithm 1 | `search` |
//! | Step 1: the unrolling, from the DAG's height and width | `BlockGraph::least_unrolling` |
//! | Step 2: the unrolled base graph | `units` and `registers` |
//! | The topological ordering, 2.1 | `order` |
//! | Step 3: matching, by the VF algorithm | `matcher` |
//! | Step 4.2: spill vertices | `spill`, with the slots that `slots` frees |
//! | Step 4.3: splitting the DAG | `search` and `order` |
//! | Step 5: emitting the code | `bundles` |
//! | Figure 2, for any function | `dot` |
//!
//! The method is local, so it starts from code that has been allocated and list-scheduled. Values that cross an edge or
//! a call keep the allocator's registers (`live`), and each straight run between those is matched by itself. A match
//! keeps to the timing that the run's neighbours expect (`boundary`), and is never longer than the list schedule. A run
//! without a match keeps that schedule's bundles.

mod base;
mod boundary;
mod dot;
mod graph;
mod lift;
mod live;
mod matcher;
mod order;
mod registers;
mod search;
mod slots;
mod spill;
mod target;
mod units;

pub use base::BaseGraph;

use crate::bundle::{BundledRuns, drop_waits};
use crate::context::Context;
use crate::remarks::{Remark, Topic};
use crate::tuning::MATCH_BUDGET;
use boundary::Boundary;
use dot::Drawing;
use index_vec::{IndexVec, index_vec};
use mdl_code::Selected;
use mdl_code::registers::{RegisterCode, Run, labels_mut};
use mdl_ir::narrate;
use mdl_ir::schedule::{Bundle, Field, Label, Schedule};
use search::RunMatch;
use std::collections::BTreeSet;
use target::MatchTarget;

/// What a caller asks of [`rematch`].
#[derive(Clone, Copy)]
pub struct Matching<'a> {
    pub base: &'a BaseGraph,
    /// The steps for each run.
    pub budget: Option<u64>,
    pub wants_remarks: bool,
    /// The function's name, if it is to be drawn.
    pub drawn_as: Option<&'a str>,
}

pub struct Matched {
    pub schedule: Schedule,
    pub remarks: Vec<Remark>,
    /// How many blocks keep the bundles that they came with.
    pub borrowed_blocks: usize,
    /// For Graphviz, if it was asked for.
    pub drawing: Option<String>,
}

/// Matches each run of `code`, which carries out `selected`. `bundled` is its list schedule.
pub fn rematch(
    selected: &Selected,
    code: &RegisterCode,
    bundled: BundledRuns,
    matching: Matching,
    context: Context,
) -> Matched {
    let function = &selected.function;
    let allocatable = target::allocatable(function, context.model);
    let target = MatchTarget::new(function, matching.base, &allocatable, context);
    let budget = matching.budget.unwrap_or(MATCH_BUDGET);

    let mut schedule = code.lay_out(bundled.into_iter().map(|run| run.bundles));
    // The schedule numbers the runs in the order of the layout.
    let mut segment_of = index_vec![Label::new(0); code.runs.len()];
    for (position, &label) in code.layout.iter().enumerate() {
        segment_of[label] = Label::new(position);
    }
    let live_out = live::live_out(code, function, target.machine());
    let boundaries = boundary::boundaries(&schedule, context.model);

    let mut borrowed = BTreeSet::new();
    let mut remarks = Vec::new();
    let mut drawing = Drawing::default();
    for &label in &code.layout {
        let run = &code.runs[label];
        let Some(first_step) = run.steps.first() else { continue };
        let segment = segment_of[label];
        let boundary = &boundaries[segment];

        let matched = search::match_run(run, &live_out[label], boundary, budget, target);
        match &matched {
            Some(matched) => schedule.segments[segment].bundles = bundles(matched, boundary, &segment_of, target),
            None => borrowed.extend(run.source),
        }

        let summary = || summarise(run, matched.as_ref(), boundary);
        narrate!(Isomorphism, "run {}: {}", label.index(), summary());
        if matching.wants_remarks {
            remarks.push(Remark { location: first_step.operation.location, topic: Topic::Other, text: summary() });
        }
        if matching.drawn_as.is_some() {
            drawing.add(&summary(), matched.as_ref(), target);
        }
    }
    let drawing = matching.drawn_as.map(|name| drawing.finish(name, target));
    Matched { schedule, remarks, borrowed_blocks: borrowed.len(), drawing }
}

/// One line on how the search for a run went.
fn summarise(run: &Run, matched: Option<&RunMatch>, boundary: &Boundary) -> String {
    let name = match run.source {
        Some(block) => format!("block {}", block.index()),
        None => "an edge".to_owned(),
    };
    let Some(matched) = matched else {
        return format!("{name} has no match, and keeps list's length {}", boundary.length);
    };
    let length = matched.isomorphism.length;
    let mut text = format!("{name} matched at length {length} (list: {})", boundary.length);
    if length > matched.least_length {
        text += &format!(", unrolled from {}", matched.least_length);
    }
    if matched.spill_vertices > 0 {
        text += &format!(", with {} spill vertices", matched.spill_vertices);
    }
    if matched.parts > 1 {
        text += &format!(", split into {} parts", matched.parts);
    }
    text
}

/// Writes each operation in its matched cycle, on its matched registers.
fn bundles(
    matched: &RunMatch,
    boundary: &Boundary,
    segment_of: &IndexVec<Label, Label>,
    target: MatchTarget,
) -> Vec<Bundle> {
    let isomorphism = &matched.isomorphism;
    let mut bundles = vec![Bundle::new(); isomorphism.length as usize];
    for &id in &isomorphism.order {
        let vertex = &matched.graph.run.operations[id];
        let mut operation = vertex.step.operation.clone();
        for (field, operand) in vertex.touches() {
            operation.fields[usize::from(field)] = Field::Register(isomorphism.register_of(operand));
        }
        for label in labels_mut(&mut operation) {
            *label = segment_of[*label];
        }
        bundles[isomorphism.cycles[id] as usize].push(operation);
    }
    let arriving = boundary.arriving.all_exposed().map(|write| 0..write.lands);
    drop_waits(&mut bundles, arriving, target.model().timing);
    bundles
}
