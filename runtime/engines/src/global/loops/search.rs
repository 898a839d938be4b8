//! Looks for the shortest kernel, upwards from the model's bound.

use super::fold::Folder;
use super::model::{Model, Reason};
use super::{Folding, MAX_STAGES};
use crate::global::graph::Graph;
use crate::pools::Pool;

/// A loop's prologue and epilogues may have this many instructions for each of its own, and this many more.
const GROWTH: usize = 5;
const FREE_GROWTH: usize = 96;

#[derive(Default)]
pub(super) struct Found {
    pub folding: Option<Folding>,
    /// A pool that was too small for a shorter kernel.
    pub short_of: Option<Pool>,
}

impl Graph<'_> {
    /// Tries intervals below `limit`. At most `tests` iterations may be tested before the kernel.
    pub(super) fn search(&mut self, model: &Model, limit: i32, tests: i32) -> Found {
        self.search_from(model, model.bound(), limit, tests)
    }

    pub(super) fn search_from(&mut self, model: &Model, mut interval: i32, limit: i32, tests: i32) -> Found {
        let mut found = Found::default();
        while interval < limit {
            let mut step = 1 + interval / 24;
            for discipline in [Reason::Lifetime, Reason::Replacement, Reason::Control] {
                let Some(folding) = self.fold(model, interval, discipline).filter(|folding| folding.tests() <= tests)
                else {
                    continue;
                };
                let Some((pool, excess)) = folding.excess(self) else {
                    return Found { folding: Some(folding), ..found };
                };
                found.short_of = Some(pool);
                step = step.max(interval * excess / (2 * (excess + self.pools.usable(pool))));
                break;
            }
            interval += step;
        }
        found
    }

    fn fold(&mut self, model: &Model, interval: i32, discipline: Reason) -> Option<Folding> {
        let (mut times, mut kernel) = Folder::fold(model, interval, discipline, self.context)?;
        let start = times.iter().min()? / interval * interval;
        times.iter_mut().for_each(|time| *time -= start);
        let mut folding = Folding { body: model.body.clone(), interval, times };
        folding.add_copies(&mut kernel, self)?;
        let is_small = folding.growth() <= GROWTH * model.body.insts.len() + FREE_GROWTH;
        (folding.stages() <= MAX_STAGES && is_small).then_some(folding)
    }
}
