//! All that is known of one loop, and the bounds that follow from it.
//!
//! A loop's *interval* is its measured cycles for each iteration, which for a pipelined loop is close to its initiation
//! interval. Three bounds lie below it, each in cycles for an iteration: the resource bound from its busiest unit, the
//! recurrence bound from its worst cycle of dependences, and the branch bound from its jumps.

use crate::bounds::UnitDemand;
use crate::data::{Cycles, Misses};
use crate::recurrence::PathRecurrence;
use mdl_engines::Kernel;

/// Counts are of the loop's own rows, which are those in no inner loop, over the whole run.
pub struct LoopEvidence<'a> {
    pub iterations: u64,
    pub cycles: Cycles,
    pub misses: Misses,
    /// Of its inner loops, with their calls.
    pub inner_cycles: u64,
    pub operations: u64,
    pub spills: u64,
    /// Without calls.
    pub jumps: u64,
    pub jump_cycles: u64,
    pub calls: u64,
    /// The costliest comes first.
    pub callees: Vec<CalleeCost<'a>>,
    /// The operation whose `stall` costs most.
    pub blocker: Option<&'a str>,
    /// The heaviest comes first.
    pub demands: Vec<UnitDemand<'a>>,
    pub fullest_bank: Option<BankUse<'a>>,
    pub recurrence: Option<MeasuredRecurrence<'a>>,
    /// The longest chain of dependences in an iteration, or `None` for a loop around others.
    pub chain: Option<f64>,
    /// What the pipeliner made of the loop, and what it said.
    pub kernel: Option<Kernel>,
    pub remark: Option<&'a str>,
}

pub struct CalleeCost<'a> {
    pub name: &'a str,
    pub cycles: u64,
}

#[derive(Clone, Copy)]
pub struct BankUse<'a> {
    pub name: &'a str,
    /// The most that are live at once.
    pub live: usize,
    pub registers: usize,
}

/// The worst recurrence on a loop's busiest path.
pub struct MeasuredRecurrence<'a> {
    pub path: PathRecurrence<'a>,
    /// For each iteration that runs it.
    pub cycles: f64,
    /// The share of iterations that do.
    pub share: f64,
}

impl LoopEvidence<'_> {
    /// The average of a count over the iterations.
    pub fn per_iteration(&self, total: u64) -> f64 {
        debug_assert!(self.iterations > 0, "a loop that never ran is not analysed");
        total as f64 / self.iterations as f64
    }

    pub fn interval(&self) -> f64 {
        self.per_iteration(self.cycles.total())
    }

    /// Those of a `stall`, and of latencies that vary.
    pub fn stall_cycles(&self) -> u64 {
        self.cycles.blocking + self.cycles.varying
    }

    pub fn callee_cycles(&self) -> u64 {
        self.callees.iter().map(|callee| callee.cycles).sum()
    }

    pub fn resource_bound(&self) -> f64 {
        self.demands.first().map_or(0.0, UnitDemand::cycles) / self.iterations as f64
    }

    pub fn branch_bound(&self) -> f64 {
        self.per_iteration(self.jump_cycles)
    }

    pub fn recurrence_bound(&self) -> f64 {
        let in_code = self.recurrence.as_ref().map_or(0.0, |recurrence| recurrence.cycles * recurrence.share);
        self.pipeliners_recurrence().map_or(in_code, |planned| in_code.max(planned))
    }

    /// The pipeliner's own recurrence bound, where it tells more than the final code does.
    ///
    /// The pipeliner also knows the order of accesses, and what may not pass the loop's test. But its bound is a whole
    /// number, so it adds something only if it exceeds the others rounded up.
    pub fn pipeliners_recurrence(&self) -> Option<f64> {
        let planned = f64::from(self.kernel?.recurrence_bound);
        let in_code = self.recurrence.as_ref().map_or(0.0, |recurrence| recurrence.cycles);
        let known = in_code.max(self.branch_bound()).ceil();
        (known < planned && planned <= self.interval()).then_some(planned)
    }

    /// Whether iterations overlap.
    pub fn is_pipelined(&self) -> bool {
        self.kernel.is_some_and(|kernel| kernel.stages > 1)
    }
}
