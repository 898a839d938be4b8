//! Adds up what the simulator saw each bundle do, and follows calls.
//!
//! The simulator reports only which bundle issued and what it stalled for. Calls and returns are inferred from where
//! control goes after a row that hands over to another function. In bare code, a jump is a call if it goes to a function
//! while the link holds the address after it, and a return if it goes there through a register.
//!
//! A call is charged the cycles until it returns, less any time for which its own function ran again meanwhile. So if
//! `f` calls `g`, which calls `f`, the outer call's clock stops while the inner `f` runs, and recursion counts nothing
//! twice.

use crate::code::{FinalCode, RowId, compiled_rows};
use crate::data::{Cycles, Misses};
use crate::extents::{self, Extent};
use index_vec::{IndexSlice, IndexVec, index_vec};
use mdl_code::registers::effects::{self, Handover};
use mdl_core::{Description, Register, RegisterSet};
use mdl_ir::image::Image;
use mdl_sim::{Interlock, Issue, MemoryStalls};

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
    pub varying: u64,
    pub memory: MemoryStalls,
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
        self.issues + self.interlock + self.blocking + self.taken + self.varying + self.memory.cycles()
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
            cycles.varying += count.varying;
            cycles.fetch += count.memory.fetch;
            cycles.data += count.memory.data;
            cycles.banks += count.memory.banks;
        }
        cycles
    }

    pub fn misses(self, rows: &[RowId]) -> Misses {
        Misses {
            instructions: rows.iter().map(|&row| self.at(row).memory.instruction_misses).sum(),
            data: rows.iter().map(|&row| self.at(row).memory.data_misses).sum(),
        }
    }
}

/// Where a bundle of the image belongs.
#[derive(Clone, Copy)]
struct BundleHome {
    function: FunctionIndex,
    is_entry: bool,
    passage: Passage,
}

/// How control may go on after a bundle.
#[derive(Clone, Copy, PartialEq)]
enum Passage {
    Plain,
    Call,
    /// A return or a tail call.
    Leave,
    /// A jump of bare code.
    ToLabel,
    ThroughRegister,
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
pub struct IssueCounter<'a> {
    machine: &'a Description,
    image: &'a Image,
    link: u64,
    /// The registers whose last writes had latencies that vary, or `None` if no operation has such.
    varying: Option<RegisterSet>,
    homes: Vec<BundleHome>,
    counts: Vec<BundleCount>,
    previous_bundle: Option<usize>,
    cycle: u64,
    /// For each function, the call that its newest activation waits for.
    waiting: IndexVec<FunctionIndex, Option<PendingCall>>,
    stack: Vec<Activation>,
}

impl<'a> IssueCounter<'a> {
    pub fn new(extents: &IndexSlice<FunctionIndex, [Extent]>, image: &'a Image, machine: &'a Description) -> Self {
        let bundles = image.code.len();
        let padding = BundleHome { function: FunctionIndex::new(0), is_entry: false, passage: Passage::Plain };
        let mut homes = vec![padding; bundles];
        for (function, extent) in extents.iter_enumerated() {
            for (position, passage) in extent.bundles.clone().zip(passages(extent, image, machine)) {
                homes[position] = BundleHome { function, is_entry: position == extent.bundles.start, passage };
            }
        }
        IssueCounter {
            machine,
            image,
            link: 0,
            varying: machine.forms.iter().any(|form| form.varying_latency.is_some()).then(RegisterSet::default),
            homes,
            counts: vec![BundleCount::default(); bundles],
            previous_bundle: None,
            cycle: 0,
            waiting: index_vec![None; extents.len()],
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
        count.memory += issue.memory;
        self.count_wait(issue.bundle, issue.interlock);
        self.note_writes(issue);
        self.count_wait(issue.bundle, issue.drain);
        self.cycle += issue.cycles();
    }

    fn count_wait(&mut self, bundle: usize, wait: Option<Interlock>) {
        let Some(Interlock { cycles, register }) = wait else { return };
        let count = &mut self.counts[bundle];
        let varies = self.varying.is_some_and(|varying| varying.contains(register));
        *if varies { &mut count.varying } else { &mut count.interlock } += u64::from(cycles);
        count.awaited = Some(register);
    }

    fn note_writes(&mut self, issue: &Issue) {
        let machine = self.machine;
        if let Some(written) = issue.writes.iter().find(|written| written.register == machine.abi.link) {
            self.link = written.value;
        }
        let Some(varying) = &mut self.varying else { return };
        let operations = self.image.code[issue.bundle].1.iter();
        let varied = operations.filter(|operation| machine.forms[operation.form].varying_latency.is_some());
        let outputs = varied.fold(RegisterSet::default(), |all, operation| all | effects::written(operation, machine));
        let written: RegisterSet = issue.writes.iter().map(|written| written.register).collect();
        *varying = (*varying - written) | (outputs & written);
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
        match (self.passage_taken(from, to), self.stack.last()) {
            (Passage::Call, _) if entered.is_entry => {
                self.waiting[left.function] =
                    Some(PendingCall { site: from, callee: entered.function, since: self.cycle });
                let suspended = self.stop_waiting(entered.function);
                self.stack.push(Activation { site: from, suspended });
                self.counts[to].entries += 1;
            }
            // A return. To the caller, control has gone from the call to the bundle after it.
            (Passage::Leave, Some(&Activation { site, suspended })) if site + 1 == to => {
                self.stack.pop();
                self.waiting[left.function] = suspended.map(|call| PendingCall { since: self.cycle, ..call });
                self.stop_waiting(entered.function);
                add(&mut self.counts[site].onward, to, 1);
            }
            // A tail call, whose cycles go on counting for the call that led to it.
            (Passage::Leave, _) if entered.is_entry => self.counts[to].entries += 1,
            // The host calls the functions that run after `main`.
            _ if left.function != entered.function => self.counts[to].entries += 1,
            _ => add(&mut self.counts[from].onward, to, 1),
        }
    }

    /// What a jump of bare code has turned out to be.
    fn passage_taken(&self, from: usize, to: usize) -> Passage {
        let links_back = || self.link == u64::from(self.image.end_of(from, self.machine));
        match self.homes[from].passage {
            Passage::ToLabel | Passage::ThroughRegister if self.homes[to].is_entry && links_back() => Passage::Call,
            Passage::ThroughRegister if self.stack.last().is_some_and(|call| call.site + 1 == to) => Passage::Leave,
            passage => passage,
        }
    }

    /// Charges the call that a function waits for, if there is one, and gives it back.
    fn stop_waiting(&mut self, function: FunctionIndex) -> Option<PendingCall> {
        let call = self.waiting[function].take()?;
        add(&mut self.counts[call.site].callees, call.callee, self.cycle - call.since);
        Some(call)
    }
}

/// One for each of its bundles.
fn passages(extent: &Extent, image: &Image, machine: &Description) -> Vec<Passage> {
    if let Some(compiled) = extent.compiled {
        let passage = |handover| match handover {
            Some(Handover::Call { .. }) => Passage::Call,
            Some(Handover::Leave(_)) => Passage::Leave,
            None => Passage::Plain,
        };
        return compiled_rows(compiled, machine).iter().map(|row| passage(row.handover)).collect();
    }
    let mut passages = vec![Passage::Plain; extent.bundles.len()];
    for jump in extents::jumps(image, extent.bundles.clone(), machine) {
        if let Some(passage) = passages.get_mut(jump.exit - extent.bundles.start) {
            *passage = if jump.target.is_some() { Passage::ToLabel } else { Passage::ThroughRegister };
        }
    }
    passages
}

/// A bundle has few successors and callees, so a list serves better than a map.
fn add<Key: PartialEq>(totals: &mut Vec<(Key, u64)>, key: Key, amount: u64) {
    match totals.iter_mut().find(|(known, _)| *known == key) {
        Some((_, total)) => *total += amount,
        None => totals.push((key, amount)),
    }
}
