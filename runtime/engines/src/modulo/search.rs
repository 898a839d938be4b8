//! Looks for a loop's shortest kernel, by trying intervals upwards from its bound.
//!
//! At each interval the disciplines are tried from the strictest, which needs no copies, to the loosest. The steps
//! between intervals grow, so that a hopeless loop is given up soon.

use super::fold::{Folder, KernelTimes};
use super::folding::Folding;
use super::iterative::place_with_eviction;
use super::model::{Discipline, LoopModel, Times};
use crate::graph::ProgramGraph;
use crate::method::Overlap;
use crate::tuning::{
    BACKTRACKING_COST, BACKTRACKING_INTERVALS, FOLDING_EFFORT, FREE_LOOP_GROWTH, LEAST_FOLDED_SIZE, LOOP_GROWTH,
    MAX_KERNEL_PASSES, MAX_STAGES, MODULO_STEP_DIVISOR, SHIFTING_STEP_DIVISOR,
};
use mdl_code::pressure::Pool;
use mdl_ir::narrate;
use std::ops::Range;

/// Why no shorter kernel was found. Of several, a remark names the greatest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Obstacle {
    #[default]
    None,
    /// Some instruction found no time.
    Placement,
    /// The prologue and the epilogues would be too large.
    Size,
    Registers,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug)]
enum SearchEnd {
    KernelFound,
    NoIntervalLeft,
    EffortSpent,
}

#[derive(Default)]
pub(super) struct SearchResult {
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

/// The work that is left for one loop's searches. A fold costs the square of the loop's size.
pub(super) struct Effort(usize);

impl Effort {
    pub fn new() -> Effort {
        Effort(FOLDING_EFFORT)
    }

    /// Only the first half pays for backtracking, so that the rest can still find some kernel.
    fn allows_backtracking(&self) -> bool {
        self.0 > FOLDING_EFFORT / 2
    }

    /// Returns whether there was enough for one fold.
    fn spend(&mut self, size: usize, backtracks: bool) -> bool {
        let cost = size.max(LEAST_FOLDED_SIZE).pow(2) * if backtracks { BACKTRACKING_COST } else { 1 };
        let is_enough = cost <= self.0;
        if is_enough {
            self.0 -= cost;
        }
        is_enough
    }
}

pub(super) fn search(
    graph: &mut ProgramGraph,
    model: &LoopModel,
    intervals: Range<i32>,
    freedom: Freedom,
    effort: &mut Effort,
) -> SearchResult {
    let is_modulo = graph.method.overlap == Overlap::Modulo;
    let freedom = Freedom { unrolls: freedom.unrolls && is_modulo, ..freedom };
    let least = least_interval(model, freedom).max(intervals.start);
    let mut search =
        IntervalSearch { graph, model, freedom, effort, is_modulo, least, result: SearchResult::default() };
    let mut interval = least;
    let end = loop {
        if interval >= intervals.end {
            break SearchEnd::NoIntervalLeft;
        }
        match search.try_interval(interval) {
            Ok(step) => interval += step,
            Err(end) => break end,
        }
    };
    narrate!(
        Modulo,
        "block {}: of the intervals {least}..{}, the search ended at {interval} with {end:?}; the obstacle was {:?}",
        model.body.block.index(),
        intervals.end,
        search.result.obstacle,
    );
    search.result
}

/// Without a kernel that is written out again, each result must land within one pass.
pub(super) fn least_interval(model: &LoopModel, freedom: Freedom) -> i32 {
    if freedom.unrolls { model.bound() } else { model.bound().max(model.latency_bound) }
}

struct IntervalSearch<'s, 'a> {
    graph: &'s mut ProgramGraph<'a>,
    model: &'s LoopModel,
    freedom: Freedom,
    effort: &'s mut Effort,
    is_modulo: bool,
    least: i32,
    result: SearchResult,
}

impl IntervalSearch<'_, '_> {
    /// Gives the step to the next interval, or the reason to stop.
    fn try_interval(&mut self, interval: i32) -> Result<i32, SearchEnd> {
        let step = 1 + if self.is_modulo {
            (interval - self.least) / MODULO_STEP_DIVISOR
        } else {
            interval / SHIFTING_STEP_DIVISOR
        };
        for discipline in [Discipline::AllValues, Discipline::Pointers, Discipline::None] {
            let Some(earliest) = self.model.earliest(interval, discipline) else { continue };
            let is_near_bound = interval < self.least + BACKTRACKING_INTERVALS;
            let backtracks = self.is_modulo && is_near_bound && self.effort.allows_backtracking();
            if !self.effort.spend(self.model.body.insts.len(), backtracks) {
                self.note(Obstacle::Placement);
                return Err(SearchEnd::EffortSpent);
            }
            let folding = match self.fold(earliest, interval, discipline, backtracks) {
                Ok(folding) => folding,
                Err(obstacle) => {
                    self.note(obstacle);
                    continue;
                }
            };
            let Some(shortage) = folding.shortage(self.graph) else {
                self.result.folding = Some(folding);
                return Err(SearchEnd::KernelFound);
            };
            // A looser discipline would need even more registers. Pressure falls about as the interval grows, and this
            // goes half of the way that it would take.
            self.note(Obstacle::Registers);
            self.result.short_of = Some(shortage.pool);
            let needed = shortage.registers + self.graph.pools.usable(shortage.pool);
            return Ok(step.max(interval * shortage.registers / (2 * needed)));
        }
        Ok(step)
    }

    fn note(&mut self, obstacle: Obstacle) {
        self.result.obstacle = self.result.obstacle.max(obstacle);
    }

    fn fold(
        &mut self,
        earliest: Times,
        interval: i32,
        discipline: Discipline,
        backtracks: bool,
    ) -> Result<Folding, Obstacle> {
        let folder = Folder::new(self.model, earliest, interval, discipline, self.graph.model());
        let mut kernel = folder.place_each_once();
        if kernel.is_none() && backtracks {
            kernel = place_with_eviction(&folder);
        }
        complete(self.graph, self.model, kernel.ok_or(Obstacle::Placement)?, interval, self.freedom)
    }
}

/// Gives long-lived values their copies or passes, and refuses a loop that grows too much.
pub(super) fn complete(
    graph: &mut ProgramGraph,
    model: &LoopModel,
    KernelTimes { mut times, mut table }: KernelTimes,
    interval: i32,
    freedom: Freedom,
) -> Result<Folding, Obstacle> {
    let first_pass = times.iter().min().expect("a loop has its branch") / interval;
    for time in &mut times {
        *time -= first_pass * interval;
    }
    let plain = Folding { body: model.body.clone(), interval, times, passes: 1 };
    let mut folding = plain.clone();
    if folding.add_copies(&mut table, graph).is_none() {
        if !freedom.unrolls {
            return Err(Obstacle::Placement);
        }
        folding = Folding { passes: plain.longest_life(graph.model()), ..plain };
    }
    let is_small = folding.growth() <= LOOP_GROWTH * model.body.insts.len() + FREE_LOOP_GROWTH
        && folding.passes <= MAX_KERNEL_PASSES
        && folding.stages() <= MAX_STAGES
        && folding.tests() <= freedom.tests;
    if is_small { Ok(folding) } else { Err(Obstacle::Size) }
}
