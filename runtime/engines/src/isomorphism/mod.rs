//! Scheduling and allocation by subgraph isomorphism, after Silva, Silva and Santos.
//!
//! The method is local. Values that cross an edge or a call keep the global allocator's registers, and each straight
//! run between those is matched with the machine's base graph. A run without a match keeps `list`'s bundles.

mod base;
mod block;
mod boundary;
mod dot;
mod graph;
mod live;
mod matcher;
mod order;
mod registers;
mod search;
mod slots;
mod spill;
mod units;

pub use base::BaseGraph;

use crate::bundle::BundledRuns;
use crate::context::Context;
use crate::remarks::{Remark, Topic};
use block::{Block, Operation};
use boundary::Boundary;
use index_vec::{IndexVec, index_vec};
use mdl_code::Selected;
use mdl_code::registers::RegisterCode;
use mdl_code::tuning::MAX_RUN_OPERATIONS;
use mdl_core::plan::FormTiming;
use mdl_core::{Description, Form, Register, RegisterSet};
use mdl_ir::schedule::{Bundle, Field, Label, Schedule};
use search::Solution;
use std::collections::BTreeSet;

/// Steps for each run.
const DEFAULT_BUDGET: u64 = 20_000;

#[derive(Clone, Copy)]
pub struct Matching<'a> {
    pub base: &'a BaseGraph,
    pub budget: Option<u64>,
    pub wants_remarks: bool,
    /// The function's name, if it is to be drawn.
    pub drawn_as: Option<&'a str>,
}

/// The machine, as one function may use it.
#[derive(Clone, Copy)]
struct Target<'a> {
    context: Context<'a>,
    base: &'a BaseGraph,
    allocatable: &'a RegisterSet,
    frame_base: Register,
}

impl<'a> Target<'a> {
    fn machine(self) -> &'a Description {
        self.context.selector.machine
    }

    fn form(self, operation: &Operation) -> &'a Form {
        &self.machine().forms[operation.step.operation.form]
    }

    fn timing(self, operation: &Operation) -> &'a FormTiming {
        &self.context.model.timing.forms[operation.step.operation.form]
    }
}

pub struct Matched {
    pub schedule: Schedule,
    pub remarks: Vec<Remark>,
    /// How many blocks keep the bundles that they came with.
    pub borrowed_blocks: usize,
    /// For Graphviz, if it was asked for.
    pub drawing: Option<String>,
}

/// `bundled` is the list schedule of `code`, which carries out `selected`.
pub fn rematch(
    selected: &Selected,
    code: &RegisterCode,
    bundled: BundledRuns,
    matching: Matching,
    context: Context,
) -> Matched {
    let machine = context.selector.machine;
    let function = &selected.function;
    let mut schedule = code.lay_out(bundled.into_iter().map(|run| run.bundles));

    let frame_base = function.frame.map_or(machine.abi.stack_pointer, |frame| frame.base);
    let banks = context.selector.abilities.catalog.banks.iter();
    let mut allocatable = banks.fold(RegisterSet::default(), |all, bank| all | bank.allocatable);
    allocatable.remove(frame_base);
    let target = Target { context, base: matching.base, allocatable: &allocatable, frame_base };
    let (live_out, boundaries) = (live::live_out(code, function, machine), boundary::boundaries(&schedule, context));
    // The schedule numbers the runs in the order of the layout.
    let mut segment_of = index_vec![Label::new(0); code.runs.len()];
    code.layout.iter().enumerate().for_each(|(place, &label)| segment_of[label] = Label::new(place));

    let (mut unmatched, mut remarks, mut drawing) = (BTreeSet::new(), Vec::new(), dot::Drawing::default());
    for &label in code.layout.iter().filter(|&&label| !code.runs[label].steps.is_empty()) {
        let (run, live, boundary) = (&code.runs[label], &live_out[label], &boundaries[segment_of[label]]);
        let budget = matching.budget.unwrap_or(DEFAULT_BUDGET);
        // The matcher recurses for each operation, and only the moves on an edge can be so many.
        let block = (run.steps.len() <= 2 * MAX_RUN_OPERATIONS).then(|| Block::lift(run, live.registers, target));
        let solution = block.and_then(|block| search::solve(block, live, boundary, budget, target));
        match &solution {
            Some(found) => schedule.segments[segment_of[label]].bundles = bundles(found, boundary, &segment_of, target),
            None => unmatched.extend(run.source),
        }
        let text = || report(run.source, solution.as_ref(), boundary);
        if matching.wants_remarks {
            remarks.push(Remark { location: run.steps[0].operation.location, topic: Topic::Other, text: text() });
        }
        if matching.drawn_as.is_some() {
            drawing.add(&text(), solution.as_ref(), target);
        }
    }
    let drawing = matching.drawn_as.map(|name| drawing.finish(name, target));
    Matched { schedule, remarks, borrowed_blocks: unmatched.len(), drawing }
}

fn report(source: Option<mdl_ir::Block>, solution: Option<&Solution>, boundary: &Boundary) -> String {
    let name = source.map_or("an edge".to_owned(), |block| format!("block {}", block.index()));
    let Some(Solution { found, least_length, spill_vertices, parts, .. }) = solution else {
        return format!("{name} has no match, and keeps list's length {}", boundary.length);
    };
    let mut text = format!("{name} matched at length {} (list: {})", found.length, boundary.length);
    if found.length > *least_length {
        text += &format!(", unrolled from {least_length}");
    }
    if *spill_vertices > 0 {
        text += &format!(", with {spill_vertices} spill vertices");
    }
    if *parts > 1 {
        text += &format!(", split into {parts} parts");
    }
    text
}

/// Writes each operation in its matched cycle, on its matched registers.
fn bundles(
    solution: &Solution,
    boundary: &Boundary,
    segment_of: &IndexVec<Label, Label>,
    target: Target,
) -> Vec<Bundle> {
    let (block, found) = (&solution.graph.block, &solution.found);
    let mut bundles = vec![Bundle::new(); found.length as usize];
    for &id in &found.order {
        let mut operation = block.operations[id].step.operation.clone();
        for (field, operand) in operation.fields.iter_mut().zip(block.operations[id].operands) {
            match (*field, operand.and_then(|operand| found.registers[operand])) {
                (_, Some(register)) => *field = Field::Register(register),
                (Field::Label(label), None) => *field = Field::Label(segment_of[label]),
                _ => {}
            }
        }
        bundles[found.cycles[id] as usize].push(operation);
    }
    let arriving = boundary.arriving.all_exposed().map(|(_, lands)| 0..lands);
    crate::bundle::drop_waits(&mut bundles, arriving, target.context.model.timing);
    bundles
}
