//! Decides what limits a loop.
//!
//! The tests go from the surest cause to the vaguest. Time in callees or in stalls is measured, so it comes first. Next
//! come spills, which make a unit look busy when the true lack is registers. Then the tightest bound is the limit, if it
//! comes near the interval. For example, with an interval of 4 cycles, a resource bound of 3.5 and a recurrence bound
//! of 2, the limit is the unit. If no bound comes near, the rest of the tests guess why the schedule is longer.

use crate::data::Limit;
use crate::evidence::LoopEvidence;
use crate::tuning::{EXPLAINING_SHARE, MANY_CALLS, MANY_JUMPS, MANY_SPILLS, MANY_STALLS, NOTABLE_SHARE};

pub struct LoopVerdict {
    /// The limit of the loop's own rows.
    pub own_limit: Limit,
    /// What else costs enough to mention.
    pub lesser_limits: Vec<Limit>,
    /// Its inner loops take longer than all the rest of it.
    pub is_mostly_inner_loops: bool,
}

impl LoopVerdict {
    pub fn of(evidence: &LoopEvidence) -> LoopVerdict {
        let own_limit = own_limit(evidence);
        let mut lesser_limits = notable_limits(evidence);
        lesser_limits.retain(|&limit| limit != own_limit);
        let is_mostly_inner_loops = evidence.inner_cycles > evidence.cycles.total() + evidence.callee_cycles();
        LoopVerdict { own_limit, lesser_limits, is_mostly_inner_loops }
    }

    pub fn limit(&self) -> Limit {
        if self.is_mostly_inner_loops { Limit::InnerLoops } else { self.own_limit }
    }
}

/// Whether so many cycles of the whole run are worth a sentence.
pub fn is_notable(evidence: &LoopEvidence, cycles: u64) -> bool {
    evidence.per_iteration(cycles) >= NOTABLE_SHARE * evidence.interval()
}

fn own_limit(evidence: &LoopEvidence) -> Limit {
    let interval = evidence.interval();
    if evidence.callee_cycles() > evidence.cycles.total() {
        return Limit::Calls;
    }
    let memory = evidence.cycles.memory();
    if evidence.per_iteration(memory.max(evidence.stall_cycles())) >= MANY_STALLS * interval {
        return if memory > evidence.stall_cycles() { Limit::Memory } else { Limit::Stalls };
    }
    let (tightest, bound) = tightest_bound(evidence);
    let spills_fill_unit = tightest == Limit::Unit
        && evidence.demands.first().is_some_and(|busiest| are_many_spills(busiest.by_spills, busiest.reservations));
    if are_many_spills(evidence.spills, evidence.operations) || spills_fill_unit {
        return Limit::Registers;
    }
    // An initiation interval is a whole number, so one that is the bound rounded up cannot be bettered.
    if bound >= EXPLAINING_SHARE * interval || bound.ceil() >= interval {
        tightest
    } else if evidence.kernel.is_some_and(|kernel| kernel.lacks_registers) {
        Limit::Registers
    } else if evidence.per_iteration(evidence.calls) >= MANY_CALLS {
        Limit::Calls
    } else if evidence.per_iteration(evidence.jumps) > MANY_JUMPS {
        Limit::Branches
    } else if !evidence.is_pipelined() && evidence.chain.is_some_and(|chain| chain > bound) {
        Limit::Latency
    } else {
        Limit::Schedule
    }
}

/// The greatest of the three bounds, and its kind. Of equal ones the later wins, since more units would not lift it.
fn tightest_bound(evidence: &LoopEvidence) -> (Limit, f64) {
    // No unit works during these stalls, so they add to the busiest unit's time.
    let frozen = evidence.per_iteration(evidence.cycles.blocking + evidence.cycles.taken);
    // Memory freezes all of the machine, so it adds to every bound.
    let waiting = evidence.per_iteration(evidence.cycles.memory());
    let bounds = [
        (Limit::Unit, evidence.resource_bound() + frozen),
        (Limit::Recurrence, evidence.recurrence_bound()),
        (Limit::Branches, evidence.branch_bound()),
    ];
    let tightest = bounds.into_iter().max_by(|(_, one), (_, other)| one.total_cmp(other));
    tightest.map(|(limit, bound)| (limit, bound + waiting)).expect("there are three")
}

fn are_many_spills(spills: u64, all: u64) -> bool {
    spills > 0 && spills as f64 >= MANY_SPILLS * all as f64
}

fn notable_limits(evidence: &LoopEvidence) -> Vec<Limit> {
    let is_near = |bound: f64| bound >= EXPLAINING_SHARE * evidence.interval();
    let lost_to_jumps = evidence.cycles.taken + evidence.cycles.delay;
    let candidates = [
        (Limit::Unit, is_near(evidence.resource_bound())),
        (Limit::Recurrence, is_near(evidence.recurrence_bound())),
        (Limit::Branches, is_near(evidence.branch_bound()) || is_notable(evidence, lost_to_jumps)),
        (Limit::Registers, evidence.spills > 0),
        (Limit::Calls, is_notable(evidence, evidence.callee_cycles())),
        (Limit::Stalls, is_notable(evidence, evidence.stall_cycles())),
        (Limit::Memory, is_notable(evidence, evidence.cycles.memory())),
    ];
    candidates.into_iter().filter(|&(_, matters)| matters).map(|(limit, _)| limit).collect()
}
