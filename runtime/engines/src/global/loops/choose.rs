//! Decides for one loop between its plain schedule and the kernels that its edits allow.

use super::Folding;
use super::body::Body;
use super::improve::Edit;
use super::model::Model;
use super::report::LoopReport;
use super::search::{Effort, Found, Freedom};
use crate::global::graph::{Graph, RunId};
use crate::global::trial::Snapshot;
use crate::global::{Overlap, Trail};

struct Chooser<'g, 'a> {
    graph: &'g mut Graph<'a>,
    /// The loop and its preheader.
    runs: [RunId; 2],
    start: Snapshot,
    plain: Model,
    freedom: Freedom,
    /// The best so far, and the interval to beat.
    edit: Edit,
    limit: i32,
    found: Found,
    effort: Effort,
}

impl Graph<'_> {
    /// Leaves the loop edited as its folding needs. `None` if it is not of a kind that can be folded.
    #[cfg_attr(not(feature = "cp"), expect(unused_variables))]
    pub(super) fn choose_folding(
        &mut self,
        runs: [RunId; 2],
        trail: &mut Trail,
    ) -> Option<(Option<Folding>, LoopReport)> {
        self.untie(runs[0]);
        self.untie_carried(runs[0]);
        let plain = Model::of(Body::of(self, runs[0])?, self);
        let (start, freedom) = (self.snapshot(&runs), self.freedom(&plain.body, runs[1])?);
        let unfolded = self.unfolded_interval(runs[0]);
        self.restore(&start);
        // Shifting stops where a slightly shorter kernel is not worth a prologue.
        let limit = unfolded - if self.method.overlap == Overlap::Modulo { 0 } else { unfolded / 16 };
        let mut chooser = Chooser {
            graph: self,
            runs,
            start,
            plain,
            freedom,
            edit: Edit::default(),
            limit,
            found: Found::default(),
            effort: Effort::new(),
        };
        chooser.try_edits();
        let (mut folding, mut edited) = (chooser.found.folding.take(), None);
        if let Some(interval) =
            folding.as_ref().map(|folding| folding.interval).filter(|_| chooser.edit != Edit::default())
        {
            edited = chooser.apply(chooser.edit);
            folding = edited
                .as_ref()
                .and_then(|model| chooser.graph.search(model, interval..limit, freedom, &mut Effort::new()).folding);
        }
        let Chooser { graph, start, plain, found, .. } = chooser;
        if edited.is_none() || folding.is_none() {
            graph.restore(&start);
        }
        let model = edited.as_ref().filter(|_| folding.is_some()).unwrap_or(&plain);
        #[cfg(feature = "cp")]
        let folding = graph.fold_exactly(model, folding, limit, freedom, trail);
        let report = LoopReport::new(model, folding.as_ref(), unfolded, found.obstacle, graph);
        Some((folding, report))
    }

    /// The cycles for an iteration if none overlap, with the wait for carried values and for spills.
    fn unfolded_interval(&mut self, run: RunId) -> i32 {
        let outcome = self.compact(run);
        let cycles: Vec<i32> =
            self.all_ops(run).map(|op| self.ops[op].place.map_or(0, |place| place.cycle as i32)).collect();
        let edges = Body::of(self, run).map(|body| Model::value_edges(body, self)).unwrap_or_default();
        let carried = edges.iter().filter(|edge| edge.distance == 1);
        let waits = carried.map(|edge| cycles[edge.from.index()] + edge.latency - cycles[edge.to.index()]);
        waits.fold(outcome.length as i32, i32::max) + (outcome.cost() - outcome.length) as i32
    }
}

impl Chooser<'_, '_> {
    fn apply(&mut self, edit: Edit) -> Option<Model> {
        self.graph.restore(&self.start);
        self.graph.edit(self.runs, &self.plain, edit);
        Some(Model::of(Body::of(self.graph, self.runs[0])?, self.graph))
    }

    fn keep_if_better(&mut self, edit: Edit, found: Found) -> bool {
        let Some(interval) = found.folding.as_ref().map(|folding| folding.interval) else {
            self.found.short_of = self.found.short_of.or(found.short_of);
            self.found.obstacle = self.found.obstacle.max(found.obstacle);
            return false;
        };
        (self.edit, self.limit, self.found) = (edit, interval, found);
        true
    }

    fn attempt(&mut self, edit: Edit) -> bool {
        let Some(model) = self.apply(edit).filter(|_| self.graph.steps.len() > self.start.steps()) else {
            return false;
        };
        let found = self.graph.search(&model, 0..self.limit, self.freedom, &mut self.effort);
        self.keep_if_better(edit, found)
    }

    fn try_edits(&mut self) {
        let found = self.graph.search(&self.plain, 0..self.limit, self.freedom, &mut self.effort);
        self.keep_if_better(Edit::default(), found);
        let is_recurrent = self.plain.recurrence_bound > self.plain.resource_bound;
        if is_recurrent {
            self.attempt(Edit { dismisses: true, ..self.edit });
        }
        if !self.graph.method.mutates {
            return;
        }
        // The edits share a second allowance, so that a hard plain loop does not use up theirs.
        self.effort = Effort::new();
        if is_recurrent {
            self.shorten_recurrences();
        }
        if self.limit > self.plain.recurrence_bound && self.limit <= self.plain.resource_bound * 5 / 4 + 1 {
            self.attempt(Edit { balances: true, ..self.edit });
        }
        if let Some(pool) = self.found.short_of {
            let most = self.graph.evictable(self.runs[0], pool).len();
            let counts = std::iter::successors(Some(1), |&count: &usize| {
                (count < most).then(|| most.min(count + count.div_ceil(2)))
            });
            for count in counts.take_while(|&count| count <= most) {
                self.attempt(Edit { evictions: Some((pool, count)), ..self.edit });
            }
        }
    }

    /// Each operation that is added shortens the recurrences and lengthens the resources' bound, so try several.
    fn shorten_recurrences(&mut self) {
        let (size, mut last_size) = (self.plain.body.insts.len() as u32, 0);
        for allowance in [0, size / 8, size / 4, size / 2, size, 2 * size] {
            let edit = Edit { allowance: Some(allowance), ..self.edit };
            let Some(model) = self.apply(edit) else { return };
            let size = model.body.insts.len();
            if size != std::mem::replace(&mut last_size, size) && self.graph.steps.len() > self.start.steps() {
                let found = self.graph.search(&model, 0..self.limit, self.freedom, &mut self.effort);
                self.keep_if_better(edit, found);
            }
            let is_spent = size + 3 <= self.plain.body.insts.len() + allowance as usize;
            if is_spent || model.resource_bound >= model.recurrence_bound.min(self.limit) {
                return;
            }
        }
    }
}
