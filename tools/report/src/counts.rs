//! Adds up what the simulator saw each bundle do, and follows calls.
//!
//! The simulator reports only which bundle issued and what it stalled for. Calls and returns are inferred from where
//! control goes after a row that hands over to another function.
//!
//! A call is charged the cycles until it returns, less any time for which its own function ran again meanwhile. So if
//! `f` calls `g`, which calls `f`, the outer call's clock stops while the inner `f` runs, and recursion counts nothing
//! twice.

use crate::code::{FinalCode, RowId};
use crate::data::Cycles;
use index_vec::{IndexSlice, IndexVec, index_vec};
use mdl_code::registers::effects::Handover;
use mdl_core::Register;
use mdl_sim::Issue;

mdl_core::index!(
    /// A function's position in the report.
    pub FunctionIndex: u32
);

/// What one bundle did over the whole run. Other bundles are named by their positions in the image.
#[derive(Clone, Default)]
pub struct BundleCount {
    pub issues: u64,
    /// Cycles of stall, as in [`Cycles`].
    pub interlock: u64,
    pub blocking: u64,
    pub taken: u64,
    /// What its last interlock waited for.
    pub awaited: Option<Register>,
    /// How often it started a function.
    pub entries: u64,
    /// The bundles that control went on to within the function, and how often.
    pub onward: Vec<(usize, u64)>,
    /// The functions that were called after it, and the cycles that those calls are charged.
    pub callees: Vec<(FunctionIndex, u64)>,
}

impl BundleCount {
    pub fn cycles(&self) -> u64 {
        self.issues + self.interlock + self.blocking + self.taken
    }

    pub fn callee_cycles(&self) -> u64 {
        self.callees.iter().map(|(_, cycles)| cycles).sum()
    }
}

/// A function, and what its bundles did.
#[derive(Clone, Copy)]
pub struct CountedCode<'a> {
    pub code: &'a FinalCode<'a>,
    /// Those of the whole image.
    pub counts: &'a [BundleCount],
}

impl<'a> CountedCode<'a> {
    pub fn at(self, row: RowId) -> &'a BundleCount {
        &self.counts[self.code.start + row.index()]
    }

    /// How often control went from one row to another.
    pub fn along(self, from: RowId, to: RowId) -> u64 {
        let edge = self.at(from).onward.iter().find(|(next, _)| *next == self.code.start + to.index());
        edge.map_or(0, |&(_, times)| times)
    }

    /// The sum of a figure over every issue of some rows.
    pub fn executed(self, rows: &[RowId], figure: impl Fn(RowId) -> usize) -> u64 {
        rows.iter().map(|&row| self.at(row).issues * figure(row) as u64).sum()
    }

    /// The cycles of some rows, by their cause.
    pub fn cycles(self, rows: &[RowId]) -> Cycles {
        let mut cycles = Cycles::default();
        for &row in rows {
            let count = self.at(row);
            if self.code.width(row) > 0 {
                cycles.work += count.issues;
            } else if self.code.rows[row].is_delay_slot {
                cycles.delay += count.issues;
            } else {
                cycles.empty += count.issues;
            }
            cycles.interlock += count.interlock;
            cycles.blocking += count.blocking;
            cycles.taken += count.taken;
        }
        cycles
    }
}

/// Where a bundle of the image belongs.
#[derive(Clone, Copy)]
struct BundleHome {
    function: FunctionIndex,
    is_entry: bool,
    handover: Option<Handover>,
}

/// A call that has not returned.
#[derive(Clone, Copy)]
struct PendingCall {
    /// The bundle after which the callee started.
    site: usize,
    callee: FunctionIndex,
    /// The cycle up to which its time has been charged.
    since: u64,
}

/// An entry of the stack of calls.
#[derive(Clone, Copy)]
struct Activation {
    /// The bundle after which it was called.
    site: usize,
    /// The call that an older activation of the same function waits for. Its clock stands still until this one returns.
    suspended: Option<PendingCall>,
}

/// Watches a simulation.
pub struct IssueCounter {
    homes: Vec<BundleHome>,
    counts: Vec<BundleCount>,
    previous_bundle: Option<usize>,
    cycle: u64,
    /// For each function, the call that its newest activation waits for.
    waiting: IndexVec<FunctionIndex, Option<PendingCall>>,
    stack: Vec<Activation>,
}

impl IssueCounter {
    /// `bundles` is their number in the image. Those that only pad between functions never issue.
    pub fn new(codes: &IndexSlice<FunctionIndex, [FinalCode]>, bundles: usize) -> IssueCounter {
        let padding = BundleHome { function: FunctionIndex::new(0), is_entry: false, handover: None };
        let mut homes = vec![padding; bundles];
        for (function, code) in codes.iter_enumerated() {
            for (position, row) in code.rows.iter().enumerate() {
                homes[code.start + position] = BundleHome { function, is_entry: position == 0, handover: row.handover };
            }
        }
        IssueCounter {
            homes,
            counts: vec![BundleCount::default(); bundles],
            previous_bundle: None,
            cycle: 0,
            waiting: index_vec![None; codes.len()],
            stack: Vec::new(),
        }
    }

    pub fn count(&mut self, issue: &Issue) {
        match self.previous_bundle.replace(issue.bundle) {
            Some(previous) => self.follow(previous, issue.bundle),
            None => self.counts[issue.bundle].entries += 1,
        }
        let count = &mut self.counts[issue.bundle];
        count.issues += 1;
        count.blocking += u64::from(issue.fixed_stall);
        count.taken += u64::from(issue.taken_stall);
        for wait in [issue.interlock, issue.drain].into_iter().flatten() {
            count.interlock += u64::from(wait.cycles);
            count.awaited = Some(wait.register);
        }
        self.cycle += issue.cycles();
    }

    /// A program may exit inside any number of calls, which are charged up to then.
    pub fn finish(mut self) -> Vec<BundleCount> {
        for function in self.waiting.indices() {
            self.stop_waiting(function);
        }
        self.counts
    }

    /// Notes that control passed from one bundle to another.
    fn follow(&mut self, from: usize, to: usize) {
        let left = self.homes[from];
        let entered = self.homes[to];
        match (left.handover, self.stack.last()) {
            (Some(Handover::Call { .. }), _) if entered.is_entry => {
                self.waiting[left.function] =
                    Some(PendingCall { site: from, callee: entered.function, since: self.cycle });
                let suspended = self.stop_waiting(entered.function);
                self.stack.push(Activation { site: from, suspended });
                self.counts[to].entries += 1;
            }
            // A return. To the caller, control has gone from the call to the bundle after it.
            (Some(Handover::Leave(_)), Some(&Activation { site, suspended })) if site + 1 == to => {
                self.stack.pop();
                self.waiting[left.function] = suspended.map(|call| PendingCall { since: self.cycle, ..call });
                self.stop_waiting(entered.function);
                add(&mut self.counts[site].onward, to, 1);
            }
            // A tail call, whose cycles go on counting for the call that led to it.
            (Some(Handover::Leave(_)), _) if entered.is_entry => self.counts[to].entries += 1,
            // The host calls the functions that run after `main`.
            _ if left.function != entered.function => self.counts[to].entries += 1,
            _ => add(&mut self.counts[from].onward, to, 1),
        }
    }

    /// Charges the call that a function waits for, if there is one, and gives it back.
    fn stop_waiting(&mut self, function: FunctionIndex) -> Option<PendingCall> {
        let call = self.waiting[function].take()?;
        add(&mut self.counts[call.site].callees, call.callee, self.cycle - call.since);
        Some(call)
    }
}

/// A bundle has few successors and callees, so a list serves better than a map.
fn add<Key: PartialEq>(totals: &mut Vec<(Key, u64)>, key: Key, amount: u64) {
    match totals.iter_mut().find(|(known, _)| *known == key) {
        Some((_, total)) => *total += amount,
        None => totals.push((key, amount)),
    }
}
