//! Lets the constraint solver look for a kernel that is shorter than the heuristic's, down to the model's bound.

use super::fold::Kernel;
use super::model::{Model, Reason};
use super::search::Freedom;
use super::{Folding, MAX_STAGES};
use crate::cp::modulo::{Distance, Loop, Pipeliner};
use crate::global::graph::Graph;
use crate::global::{Overlap, Trail};
use index_vec::IndexVec;

impl Graph<'_> {
    /// Without a folding to beat, the interval must stay below `limit`.
    pub(super) fn fold_exactly(
        &mut self,
        model: &Model,
        mut best: Option<Folding>,
        limit: i32,
        freedom: Freedom,
        trail: &mut Trail,
    ) -> Option<Folding> {
        let Some(pipeliner) = trail.pipeliner.as_mut().filter(|_| self.method.overlap == Overlap::Modulo) else {
            return best;
        };
        let least = model.bound().max(if freedom.unrolls { 1 } else { model.latency_bound });
        for interval in (least..best.as_ref().map_or(limit, |folding| folding.interval)).rev() {
            // The stricter discipline needs no copies, and fewer registers.
            let mut disciplines = [Reason::Lifetime, Reason::Control].into_iter();
            let found =
                disciplines.find_map(|discipline| self.solve_interval(model, interval, discipline, freedom, pipeliner));
            let Some(folding) = found else { break };
            (best, pipeliner.has_improved) = (Some(folding), true);
        }
        best
    }

    fn solve_interval(
        &mut self,
        model: &Model,
        interval: i32,
        discipline: Reason,
        freedom: Freedom,
        pipeliner: &mut Pipeliner,
    ) -> Option<Folding> {
        if pipeliner.is_spent() {
            return None;
        }
        let (body, earliest) = (&model.body, model.earliest(interval, discipline)?);
        // The branch ends a pass, and all that it waits for has one more pass to spread into.
        let delay = i32::from(self.context.timing.forms[body.forms[body.branch]].jump);
        let branch = ((earliest[body.branch] + delay + interval - 1) / interval + 1) * interval - delay;
        if interval < delay {
            return None;
        }
        let stages = (earliest.iter().max()? / interval + 2).min(MAX_STAGES).min(freedom.tests.saturating_add(1));
        let last = branch + delay - 1 + (stages - 1) * interval;
        let windows = earliest
            .iter_enumerated()
            .map(|(node, &least)| if node == body.branch { branch..=branch } else { least..=last });
        let edges = model.edges.iter().filter(|edge| edge.reason <= discipline && edge.from != edge.to);
        let distances = edges.map(|edge| Distance {
            from: edge.from.index(),
            to: edge.to.index(),
            least: edge.latency - edge.distance * interval,
            early: edge.hot.map(|hot| (edge.delay(interval), hot)),
        });
        let problem =
            Loop { forms: &body.forms.raw, windows: windows.collect(), distances: distances.collect(), interval };
        let times: IndexVec<_, i32> = pipeliner.times(&problem, self.context)?.into();
        let mut kernel = Kernel::new(interval, self.context);
        body.forms.iter().zip(&times).for_each(|(&form, &time)| kernel.reserve(form, time));
        self.complete_folding(model, times, kernel, freedom).ok().filter(|folding| folding.excess(self).is_none())
    }
}
