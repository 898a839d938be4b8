//! Lets an exact solver look for a kernel that is shorter than the heuristic's.
//!
//! It goes down one interval at a time, to the model's bound, and stops at the first that the solver cannot fill. The
//! solver knows nothing of registers, so its times are completed and checked like any others.

use super::fold::KernelTimes;
use super::folding::Folding;
use super::model::{Discipline, LoopModel, Times};
use super::search::{Freedom, complete, least_interval};
use crate::context::Context;
use crate::graph::ProgramGraph;
use crate::tuning::MAX_STAGES;
use index_vec::{IndexSlice, IndexVec};
use mdl_code::dependences::{Dependence, TaskId};
use mdl_code::table::ReservationTable;
use mdl_core::FormId;
use mdl_ir::narrate;
use std::ops::RangeInclusive;

/// The constraint engine implements this.
pub(crate) trait KernelSolver {
    /// Whether it has used up its budget, or been told to stop.
    fn is_spent(&self) -> bool;
    /// A time for each instruction, if it finds any.
    fn times(&mut self, problem: &KernelProblem, context: Context) -> Option<IndexVec<TaskId, i32>>;
    /// Its last times have become a loop's kernel.
    fn note_improvement(&mut self);
}

#[cfg_attr(not(feature = "cp"), expect(dead_code))]
pub(crate) struct KernelProblem<'a> {
    pub interval: i32,
    pub forms: &'a IndexSlice<TaskId, [FormId]>,
    /// The times that each instruction may have.
    pub windows: IndexVec<TaskId, RangeInclusive<i32>>,
    /// Each is between two different instructions. One with a shortcut also holds at exactly that distance, if that does
    /// not reach past the kernel's end.
    pub dependences: Vec<Dependence>,
}

/// `best` is the heuristic's folding. Without one, the interval must stay below `limit`.
pub(super) fn improve(
    graph: &mut ProgramGraph,
    model: &LoopModel,
    mut best: Option<Folding>,
    limit: i32,
    freedom: Freedom,
    solver: &mut dyn KernelSolver,
) -> Option<Folding> {
    let to_beat = best.as_ref().map_or(limit, |folding| folding.interval);
    for interval in (least_interval(model, freedom)..to_beat).rev() {
        // The stricter discipline needs no copies, and fewer registers.
        let mut disciplines = [Discipline::AllValues, Discipline::None].into_iter();
        let Some(folding) =
            disciplines.find_map(|discipline| solve(graph, model, interval, discipline, freedom, solver))
        else {
            let why = if solver.is_spent() { "its budget is spent" } else { "it finds no kernel that fits" };
            narrate!(
                Modulo,
                "block {}: the solver stops at the interval {interval}, since {why}",
                model.body.block.index()
            );
            break;
        };
        solver.note_improvement();
        best = Some(folding);
    }
    best
}

fn solve(
    graph: &mut ProgramGraph,
    model: &LoopModel,
    interval: i32,
    discipline: Discipline,
    freedom: Freedom,
    solver: &mut dyn KernelSolver,
) -> Option<Folding> {
    let machine = graph.model();
    let body = &model.body;
    if solver.is_spent() || interval < body.branch_latency(machine) {
        return None;
    }
    let earliest = model.earliest(interval, discipline)?;
    let edges = model.dependences.edges().filter(|edge| discipline.keeps(edge) && edge.from != edge.to);
    let problem = KernelProblem {
        interval,
        forms: &body.forms,
        windows: windows(&earliest, body.branch, body.branch_latency(machine), interval, freedom),
        dependences: edges.copied().collect(),
    };
    let times = solver.times(&problem, graph.context)?;
    let mut table = ReservationTable::modulo(interval as u32, machine);
    for (&form, &time) in body.forms.iter().zip(&times) {
        table.reserve(form, time, machine);
    }
    let folding = complete(graph, model, KernelTimes { times, table }, interval, freedom).ok()?;
    folding.shortage(graph).is_none().then_some(folding)
}

fn windows(
    earliest: &Times,
    branch: TaskId,
    branch_latency: i32,
    interval: i32,
    freedom: Freedom,
) -> IndexVec<TaskId, RangeInclusive<i32>> {
    // The branch ends a pass, and all that it waits for has one more pass to spread into.
    let passes_to_branch = (earliest[branch] + branch_latency + interval - 1) / interval + 1;
    let branch_time = passes_to_branch * interval - branch_latency;
    let longest_path = earliest.iter().max().expect("a loop has its branch");
    let stages = (longest_path / interval + 2).min(MAX_STAGES).min(freedom.tests.saturating_add(1));
    let last = (passes_to_branch + stages - 1) * interval - 1;
    let window = |(task, &first): (TaskId, &i32)| if task == branch { branch_time..=branch_time } else { first..=last };
    earliest.iter_enumerated().map(window).collect()
}
