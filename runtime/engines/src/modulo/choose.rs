//! Decides for one loop between its plain schedule and the kernels that mutations of it allow.
//!
//! The plain schedule, in which no iterations overlap, gives the interval to beat. The loop is folded as it is first.
//! Then each [`Edit`] that could lower its bound is tried on top of the best so far, and is kept if the kernel gets
//! shorter. The graph is taken back to the unedited loop before each try.

use super::body::LoopBody;
use super::countdown::freedom;
use super::exact::{self, KernelSolver};
use super::folding::Folding;
use super::improve::{self, Edit, Eviction, LoopRuns};
use super::model::{Accesses, LoopModel, data_dependences};
use super::report::LoopReport;
use super::search::{Effort, Freedom, SearchResult, search};
use crate::graph::{OpId, ProgramGraph, RunId, Snapshot, copies};
use crate::method::Overlap;
use crate::percolation::compact;
use crate::tuning::{ALLOWANCE_EIGHTHS, BALANCING_QUARTERS, LEAST_SHIFTING_GAIN, UNUSED_ALLOWANCE};
use index_vec::IndexVec;
use mdl_code::dependences::TaskId;
use mdl_code::pressure::Pool;
use mdl_ir::narrate;

pub(super) struct LoopChoice {
    /// `None` if the plain schedule is best.
    pub folding: Option<Folding>,
    pub report: LoopReport,
}

/// Leaves the loop edited as its folding needs. `None` if it is not of a kind that can be folded.
pub(super) fn choose(
    graph: &mut ProgramGraph,
    runs: LoopRuns,
    solver: Option<&mut (dyn KernelSolver + '_)>,
) -> Option<LoopChoice> {
    if !graph.is_whole_loop(runs.body) {
        return None;
    }
    copies::untie(graph, runs.body);
    improve::copy_carried_values(graph, runs.body);
    let plain = LoopModel::of(LoopBody::of(graph, runs.body)?, graph);
    let freedom = freedom(graph, &plain.body, runs.preheader)?;
    let start = Snapshot::take(graph, &[runs.body, runs.preheader]);
    let unfolded = unfolded_interval(graph, runs.body);
    start.restore(graph);
    narrate!(
        Modulo,
        "block {}: an iteration takes {unfolded} cycles by itself; its units need {}, and its recurrences {}",
        plain.body.block.index(),
        plain.resource_bound,
        plain.recurrence_bound,
    );

    let is_modulo = graph.method.overlap == Overlap::Modulo;
    let limit = if is_modulo { unfolded } else { unfolded - unfolded / LEAST_SHIFTING_GAIN };
    let best = SearchResult::default();
    let mut chooser = EditChooser {
        graph,
        runs,
        start,
        plain: &plain,
        freedom,
        edit: Edit::default(),
        to_beat: limit,
        best,
        effort: Effort::new(),
    };
    chooser.try_edits();
    let obstacle = chooser.best.obstacle;
    let (edited, mut folding) = chooser.finish(limit);

    let model = edited.as_ref().unwrap_or(&plain);
    if is_modulo && let Some(solver) = solver {
        folding = exact::improve(graph, model, folding, limit, freedom, solver);
    }
    let report = LoopReport::new(model, folding.as_ref(), unfolded, obstacle, graph.model());
    Some(LoopChoice { folding, report })
}

/// The cycles for an iteration if none overlap, with the wait for carried values and for spills.
fn unfolded_interval(graph: &mut ProgramGraph, run: RunId) -> i32 {
    let compaction = compact(graph, run);
    let mut interval = compaction.length as i32;
    // A mutation can leave a parameter without a new value.
    if let Some(body) = LoopBody::of(graph, run) {
        let cycle_of = |op: OpId| graph.ops[op].placement.expect("the run is compacted").cycle as i32;
        let cycles: IndexVec<TaskId, i32> = graph.all_ops(run).map(cycle_of).collect();
        for edge in data_dependences(&body, graph, Accesses::Ignored).edges().filter(|edge| edge.distance == 1) {
            interval = interval.max(cycles[edge.from] + edge.latency - cycles[edge.to]);
        }
    }
    interval + compaction.spill_cycles() as i32
}

struct EditChooser<'g, 'a> {
    graph: &'g mut ProgramGraph<'a>,
    runs: LoopRuns,
    /// The unedited loop, and its model.
    start: Snapshot,
    plain: &'g LoopModel,
    freedom: Freedom,
    /// The best edit so far, its interval, and its search.
    edit: Edit,
    to_beat: i32,
    best: SearchResult,
    effort: Effort,
}

impl EditChooser<'_, '_> {
    fn try_edits(&mut self) {
        let plain = self.plain;
        self.fold(Edit::default(), plain);
        let is_held_by_recurrence = plain.recurrence_bound > plain.resource_bound;
        if is_held_by_recurrence {
            self.attempt(Edit { dismisses: true, ..self.edit });
        }
        if !self.graph.method.mutates {
            return;
        }
        // The mutations get effort of their own, so that a hard plain loop does not use up theirs.
        self.effort = Effort::new();
        if is_held_by_recurrence {
            self.shorten_recurrences();
        }
        let is_near_resource_bound = self.to_beat <= plain.resource_bound * BALANCING_QUARTERS / 4 + 1;
        if is_near_resource_bound && self.to_beat > plain.recurrence_bound {
            self.attempt(Edit { balances: true, ..self.edit });
        }
        if let Some(pool) = self.best.short_of {
            self.evict_invariants(pool);
        }
    }

    /// Each operation that is added may shorten the recurrences, but raises the units' bound. So this tries several sizes.
    fn shorten_recurrences(&mut self) {
        let plain_size = self.plain.body.insts.len();
        let mut last_size = 0;
        for eighths in ALLOWANCE_EIGHTHS {
            let allowance = plain_size * eighths / 8;
            let edit = Edit { allowance: Some(allowance as u32), ..self.edit };
            let Some(model) = self.apply(edit) else { return };
            let size = model.body.insts.len();
            if size != last_size && self.start.is_rewritten(self.graph) {
                self.fold(edit, &model);
            }
            last_size = size;
            let has_enough = size + UNUSED_ALLOWANCE <= plain_size + allowance;
            let is_held_by_units = model.resource_bound >= model.recurrence_bound.min(self.to_beat);
            if has_enough || is_held_by_units {
                return;
            }
        }
    }

    /// Tries one, and then half as many again each time, up to all.
    fn evict_invariants(&mut self, pool: Pool) {
        let most = improve::evictable(self.graph, self.runs.body, pool).len();
        let mut count = 0;
        while count < most {
            count = most.min(count + count.div_ceil(2)).max(1);
            self.attempt(Edit { eviction: Some(Eviction { pool, count }), ..self.edit });
        }
    }

    /// Gives the model of the edited loop, unless that can no longer be folded.
    fn apply(&mut self, edit: Edit) -> Option<LoopModel> {
        self.start.restore(self.graph);
        edit.apply(self.graph, self.runs, self.plain);
        Some(LoopModel::of(LoopBody::of(self.graph, self.runs.body)?, self.graph))
    }

    fn attempt(&mut self, edit: Edit) {
        if let Some(model) = self.apply(edit)
            && self.start.is_rewritten(self.graph)
        {
            self.fold(edit, &model);
        }
    }

    /// Keeps the edit if its loop has a shorter kernel.
    fn fold(&mut self, edit: Edit, model: &LoopModel) {
        let result = search(self.graph, model, 0..self.to_beat, self.freedom, &mut self.effort);
        match &result.folding {
            Some(folding) => {
                narrate!(
                    Modulo,
                    "block {}: the interval is {} with {edit:?}",
                    model.body.block.index(),
                    folding.interval
                );
                self.edit = edit;
                self.to_beat = folding.interval;
                self.best = result;
            }
            None => {
                self.best.short_of = self.best.short_of.or(result.short_of);
                self.best.obstacle = self.best.obstacle.max(result.obstacle);
            }
        }
    }

    /// Leaves the graph as the best folding needs it. Gives that, with the loop's model if it is edited.
    fn finish(mut self, limit: i32) -> (Option<LoopModel>, Option<Folding>) {
        if self.edit == Edit::default() {
            self.start.restore(self.graph);
            return (None, self.best.folding);
        }
        // The folding that was found names values of an attempt that has been taken back, so it is found again.
        if let Some(model) = self.apply(self.edit)
            && let Some(folding) =
                search(self.graph, &model, self.to_beat..limit, self.freedom, &mut Effort::new()).folding
        {
            return (Some(model), Some(folding));
        }
        self.start.restore(self.graph);
        (None, None)
    }
}
