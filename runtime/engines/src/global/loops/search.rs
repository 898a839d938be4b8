//! Looks for the shortest kernel, upwards from the model's bound.

use super::body::NodeId;
use super::fold::{Folder, Kernel};
use super::model::{Model, Reason};
use super::report::Obstacle;
use super::{Folding, MAX_STAGES};
use crate::global::Overlap;
use crate::global::graph::Graph;
use crate::pools::Pool;
use index_vec::IndexVec;

/// A loop's prologue and epilogues may have this many instructions for each of its own, and this many more.
const GROWTH: usize = 5;
const FREE_GROWTH: usize = 96;
const MAX_PASSES: i32 = 4;

/// The work that one loop's searches may take. A fold costs the square of the loop's size, and more if it backtracks.
pub(super) struct Effort(usize);

impl Effort {
    const FULL: usize = 4_000_000;
    const BACKTRACKING: usize = 10;

    pub fn new() -> Effort {
        Effort(Effort::FULL)
    }

    /// Whether the next fold may backtrack, which only the first half of the effort pays for. `None` if it is spent.
    fn spend(&mut self, size: usize, wants_to_backtrack: bool) -> Option<bool> {
        let backtracks = wants_to_backtrack && self.0 > Effort::FULL / 2;
        self.0 = self.0.checked_sub(size.max(32).pow(2) * if backtracks { Effort::BACKTRACKING } else { 1 })?;
        Some(backtracks)
    }
}

#[derive(Default)]
pub(super) struct Found {
    pub folding: Option<Folding>,
    pub obstacle: Obstacle,
    /// A pool that was too small for a shorter kernel.
    pub short_of: Option<Pool>,
}

/// What a loop's way of counting allows.
#[derive(Clone, Copy)]
pub(super) struct Freedom {
    /// How many iterations may be tested before the kernel.
    pub tests: i32,
    /// The kernel may be written out several times, each with its own test.
    pub unrolls: bool,
}

impl Graph<'_> {
    pub(super) fn search(
        &mut self,
        model: &Model,
        intervals: std::ops::Range<i32>,
        freedom: Freedom,
        effort: &mut Effort,
    ) -> Found {
        let is_modulo = self.method.overlap == Overlap::Modulo;
        let freedom = Freedom { unrolls: freedom.unrolls && is_modulo, ..freedom };
        let least = model.bound().max(intervals.start).max(if freedom.unrolls { 0 } else { model.latency_bound });
        let (mut found, mut interval) = (Found::default(), least);
        while interval < intervals.end {
            let mut step = 1 + if is_modulo { (interval - least) / 4 } else { interval / 24 };
            for discipline in [Reason::Lifetime, Reason::Replacement, Reason::Control] {
                if model.earliest(interval, discipline).is_none() {
                    continue;
                }
                let Some(backtracks) = effort.spend(model.body.insts.len(), is_modulo && interval <= least + 1) else {
                    return Found { obstacle: found.obstacle.max(Obstacle::Placement), ..found };
                };
                let folding = match self.fold(model, interval, discipline, backtracks, freedom) {
                    Ok(folding) => folding,
                    Err(obstacle) => {
                        found.obstacle = found.obstacle.max(obstacle);
                        continue;
                    }
                };
                let Some((pool, excess)) = folding.excess(self) else {
                    return Found { folding: Some(folding), ..found };
                };
                (found.short_of, found.obstacle) = (Some(pool), Obstacle::Registers);
                step = step.max(interval * excess / (2 * (excess + self.pools.usable(pool))));
                break;
            }
            interval += step;
        }
        found
    }

    fn fold(
        &mut self,
        model: &Model,
        interval: i32,
        discipline: Reason,
        backtracks: bool,
        freedom: Freedom,
    ) -> Result<Folding, Obstacle> {
        let (times, kernel) =
            Folder::fold(model, interval, discipline, backtracks, self.context).ok_or(Obstacle::Placement)?;
        self.complete_folding(model, times, kernel, freedom)
    }

    /// Gives long-lived values their copies or passes, and refuses a loop that grows too much.
    pub(super) fn complete_folding(
        &mut self,
        model: &Model,
        mut times: IndexVec<NodeId, i32>,
        mut kernel: Kernel,
        freedom: Freedom,
    ) -> Result<Folding, Obstacle> {
        let interval = kernel.interval;
        let start = times.iter().min().map_or(0, |first| first / interval * interval);
        times.iter_mut().for_each(|time| *time -= start);
        let plain = Folding { body: model.body.clone(), interval, times, passes: 1 };
        let mut folding = plain.clone();
        if folding.add_copies(&mut kernel, self).is_none() {
            // Modulo variable expansion.
            folding = Folding {
                passes: freedom.unrolls.then(|| plain.longest_life(self)).ok_or(Obstacle::Placement)?,
                ..plain
            };
        }
        let is_small =
            folding.growth() <= GROWTH * model.body.insts.len() + FREE_GROWTH && folding.passes <= MAX_PASSES;
        (folding.stages() <= MAX_STAGES && folding.tests() <= freedom.tests && is_small)
            .then_some(folding)
            .ok_or(Obstacle::Size)
    }
}
