//! Lets the constraint solver look for a kernel that is shorter than the heuristic's, down to the model's bound.

use super::body::Body;
use super::fold::Kernel;
use super::model::{Model, Reason};
use super::{Folding, MAX_STAGES};
use crate::cp::modulo::{Distance, Loop, Pipeliner};
use crate::global::graph::{Graph, RunId};
use index_vec::IndexVec;

impl Graph<'_> {
    /// The loop is as `best` needs it, or unedited if that is `None`.
    pub(super) fn fold_exactly(&mut self, runs: [RunId; 2], mut best: Option<Folding>, pipeliner: &mut Pipeliner) -> Option<Folding> {
        let Some(body) = Body::of(self, runs[0]).filter(|_| !pipeliner.is_spent()) else { return best };
        let model = Model::of(body, self);
        let Some(tests) = self.most_tests(&model.body, runs[1]) else { return best };
        let limit = best.as_ref().map_or_else(|| self.folding_limit(runs), |folding| folding.interval);
        let start = self.snapshot(&runs);
        for interval in (model.bound()..limit).rev() {
            // The stricter discipline needs no copies, and fewer registers.
            let mut disciplines = [Reason::Lifetime, Reason::Control].into_iter();
            let found = disciplines.find_map(|discipline| self.solve_interval(&model, interval, discipline, tests, pipeliner));
            let Some(folding) = found else { break };
            (best, pipeliner.has_improved) = (Some(folding), true);
        }
        if best.is_none() {
            self.restore(&start);
        }
        best
    }

    fn solve_interval(&mut self, model: &Model, interval: i32, discipline: Reason, tests: i32, pipeliner: &mut Pipeliner) -> Option<Folding> {
        let (body, earliest) = (&model.body, model.earliest(interval, discipline)?);
        // The branch ends a pass, and all that it waits for has one more pass to spread into.
        let delay = i32::from(self.context.timing.forms[body.forms[body.branch]].jump);
        let branch = ((earliest[body.branch] + delay + interval - 1) / interval + 1) * interval - delay;
        let stages = (earliest.iter().max()? / interval + 2).min(MAX_STAGES).min(tests.saturating_add(1));
        let last = branch + delay - 1 + (stages - 1) * interval;
        let windows = earliest.iter_enumerated().map(|(node, &least)| if node == body.branch { branch..=branch } else { least..=last });
        let edges = model.edges.iter().filter(|edge| edge.reason <= discipline && edge.from != edge.to);
        let distances = edges.map(|edge| Distance {
            from: edge.from.index(),
            to: edge.to.index(),
            least: edge.latency - edge.distance * interval,
            early: edge.hot.map(|hot| (edge.delay(interval), hot)),
        });
        let problem = Loop { forms: &body.forms.raw, windows: windows.collect(), distances: distances.collect(), interval };
        let times: IndexVec<_, i32> = pipeliner.times(&problem, self.context)?.into();
        let mut kernel = Kernel::new(interval, self.context);
        body.forms.iter().zip(&times).for_each(|(&form, &time)| kernel.reserve(form, time));
        let folding = self.complete_folding(model, times, kernel)?;
        (folding.tests() <= tests && folding.excess(self).is_none()).then_some(folding)
    }
}
