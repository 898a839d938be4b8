//! The pass `vectorise`: computes several values at once with the machine's packed operations.
//!
//! It knows no operation by name. After VeGen (Chen and others, ASPLOS 2021), it starts from the values that belong in one
//! register, such as those of neighbouring stores. It looks for an operation whose lanes
//! [mean the same](crate::meaning), and goes on with the values that that operation needs. A loop is first written out for
//! a *group* of iterations, so loops and straight code share that search. `docs/internals/vectors.md` has an example.
//!
//! | Step | Modules |
//! | --- | --- |
//! | What a loop does | [`conditions`], [`shape`], [`reductions`], [`overlap`], [`priming`], [`assumptions`] |
//! | A group of its iterations as terms | [`group`] |
//! | The search | [`packs`], [`findings`], [`estimates`], [`identities`], [`sums`], [`memory`], [`cost`] |
//! | Choosing the group, and the versions of the loop | [`plan`] |
//! | Writing those, and the tests before them | [`versions`], [`short_trips`] |
//! | Code outside such loops | [`straight`], [`seed`], [`fields`] |

mod assumptions;
mod conditions;
mod cost;
mod estimates;
mod fields;
mod findings;
mod group;
mod identities;
mod memory;
mod overlap;
mod packs;
mod plan;
mod priming;
mod reductions;
mod seed;
mod shape;
mod short_trips;
mod straight;
mod sums;
mod versions;

use crate::definitions::ValueDefinitions;
use crate::{Restructuring, Target, loops, ssa};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::{Flow, reverse_post_order};
use mdl_ir::{Block, Function, Location, narrate};
use plan::LoopPlan;
use shape::{Analyses, LoopShape};

/// Why a loop is not vectorised. It ends the sentence "the loop stays scalar, since ...".
type Obstacle = &'static str;

pub(crate) fn is_wanted(target: &Target) -> bool {
    target.tuning.vectorises && target.repertoire().vector_bytes > 0
}

pub(crate) fn vectorise(function: &mut Function, target: &Target, how: &mut Restructuring) -> bool {
    if !is_wanted(target) {
        return false;
    }
    let changed_loops = vectorise_loops(function, target, how);
    straight::vectorise(function, target) || changed_loops
}

/// The function stays just as it is unless some loop is vectorised.
fn vectorise_loops(function: &mut Function, target: &Target, how: &mut Restructuring) -> bool {
    if !function.blocks.iter_enumerated().any(|(id, block)| block.edges.iter().any(|edge| edge.to <= id)) {
        return false;
    }
    let mut draft = conditions::flattened(function, target).unwrap_or_else(|| function.clone());
    let flow = loops::with_preheaders(&mut draft);
    let mut plans = Vec::new();
    for (header, plan) in plan_loops(&draft, &flow, target, |_| true) {
        let remark = match &plan {
            Ok(plan) => plan.summary(target),
            Err(obstacle) => format!("the loop stays scalar, since {obstacle}"),
        };
        let location = draft.blocks[header].terminator().location;
        narrate!(Vectorise, "at line {}, {remark}", location.line);
        if let Some(remarks) = &mut how.remarks {
            remarks.push((location, remark));
        }
        plans.extend(plan);
    }
    if plans.is_empty() {
        return false;
    }
    let hoisted: Vec<_> = plans.iter().map(|plan| short_trips::hoisted_test(&mut draft, &flow, plan)).collect();
    for (plan, &is_long) in plans.iter().zip(&hoisted) {
        versions::write(&mut draft, plan, is_long, target);
    }
    draft.reorder(&reverse_post_order(&draft));
    ssa::repair(&mut draft);
    hoisted.into_iter().flatten().for_each(|test| short_trips::copy_nest(&mut draft, test));
    *function = draft;
    true
}

/// The header and the plan of each innermost loop that `is_chosen` by its header.
fn plan_loops(
    function: &Function,
    flow: &Flow,
    target: &Target,
    is_chosen: impl Fn(Block) -> bool,
) -> Vec<(Block, Result<LoopPlan, Obstacle>)> {
    let analyses = Analyses {
        function,
        flow,
        definitions: &ValueDefinitions::of(function),
        known: &KnownBits::of(function, &flow.order),
        uses: &function.use_counts(),
        target,
    };
    let innermost = flow.loops.iter_enumerated().filter(|(_, own)| own.is_innermost && is_chosen(own.header));
    let wanted = innermost.filter(|(_, own)| !is_fallback_of_nest(function, flow, own.header));
    wanted
        .map(|(id, own)| (own.header, LoopShape::of(analyses, id).and_then(|shape| LoopPlan::choose(shape, analyses))))
        .collect()
}

/// What some innermost loops are expected to take in a call.
pub(crate) struct VectorEstimate {
    pub cycles: f64,
    pub has_vector_loop: bool,
}

/// For the loops that end at these `places` of the source, once they are vectorised. The function must have preheaders.
pub(crate) fn estimate(function: &Function, flow: &Flow, places: &[Location], target: &Target) -> VectorEstimate {
    let frequencies = flow.frequencies(function);
    let is_chosen = |header: Block| places.contains(&function.blocks[header].terminator().location);
    let plans = plan_loops(function, flow, target, is_chosen);
    let cycles = |(header, plan): &(Block, Result<LoopPlan, Obstacle>)| match plan {
        Ok(plan) => f64::from(frequencies[*header]) * plan.cycles(),
        Err(_) => f64::from(frequencies[*header]) * cost::cycles_of_block(&function.blocks[*header], target),
    };
    VectorEstimate {
        cycles: plans.iter().map(cycles).sum(),
        has_vector_loop: plans.iter().any(|(_, plan)| plan.is_ok()),
    }
}

/// A nest that has been versioned keeps its source for when its arrays overlap, and vectors are no use there.
fn is_fallback_of_nest(function: &Function, flow: &Flow, header: Block) -> bool {
    let place = |block: Block| function.blocks[block].terminator().location;
    let has_marks = |block: Block| {
        function.blocks[block].insts.iter().any(|inst| inst.access.as_ref().is_some_and(|it| it.independence.is_some()))
    };
    let mut others = flow.loops.iter().map(|other| other.header);
    !has_marks(header)
        && place(header).line != 0
        && others.any(|other| place(other) == place(header) && has_marks(other))
}
