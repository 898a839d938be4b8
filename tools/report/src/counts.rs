//! Adds up what the simulator saw each bundle do, and follows calls.

use crate::code::{Code, Row, Transfer};
use crate::data::Cycles;
use mdl_core::Register;
use mdl_sim::Issue;

#[derive(Clone, Default)]
pub struct Count {
    pub issues: u64,
    /// Cycles of stall, as in [`Cycles`].
    pub interlock: u64,
    pub blocking: u64,
    pub taken: u64,
    /// What its last interlock waited for.
    pub awaited: Option<Register>,
    /// How often it started a function.
    pub entries: u64,
    /// The bundles of the image that control went on to within the function, and how often.
    pub onward: Vec<(usize, u64)>,
    /// The functions that were called after it, and their cycles. Those leave out the time for which its own function
    /// ran again, so recursion counts nothing twice.
    pub callees: Vec<(usize, u64)>,
}

impl Count {
    pub fn cycles(&self) -> u64 {
        self.issues + self.interlock + self.blocking + self.taken
    }

    pub fn callee_cycles(&self) -> u64 {
        self.callees.iter().map(|(_, cycles)| cycles).sum()
    }
}

/// A function, and what its bundles did.
#[derive(Clone, Copy)]
pub struct Counted<'a> {
    pub code: &'a Code<'a>,
    /// Those of the whole image.
    pub counts: &'a [Count],
}

impl<'a> Counted<'a> {
    pub fn at(self, row: Row) -> &'a Count {
        &self.counts[self.code.start + row.index()]
    }

    /// How often control went from one row to another.
    pub fn along(self, from: Row, to: Row) -> u64 {
        let edge = self.at(from).onward.iter().find(|(next, _)| *next == self.code.start + to.index());
        edge.map_or(0, |&(_, times)| times)
    }

    /// The sum of a figure over every issue of some rows.
    pub fn executed(self, rows: &[Row], figure: impl Fn(Row) -> usize) -> u64 {
        rows.iter().map(|&row| self.at(row).issues * figure(row) as u64).sum()
    }

    pub fn cycles(self, rows: &[Row]) -> Cycles {
        let of_row = |&row: &Row| {
            let &Count { issues, interlock, blocking, taken, .. } = self.at(row);
            let stalls = Cycles { interlock, blocking, taken, ..Cycles::default() };
            match self.code.width(row) {
                0 if self.code.nodes[row].is_delay_slot => Cycles { delay: issues, ..stalls },
                0 => Cycles { empty: issues, ..stalls },
                _ => Cycles { work: issues, ..stalls },
            }
        };
        rows.iter().map(of_row).sum()
    }
}

/// A call that has not returned.
#[derive(Clone, Copy)]
struct Call {
    site: usize,
    callee: usize,
    /// The cycle up to which its time has been charged.
    since: u64,
}

pub struct Counter<'a> {
    codes: &'a [Code<'a>],
    /// The function of each bundle of the image, and how control leaves it there.
    owners: Vec<(usize, Option<Transfer<'a>>)>,
    counts: Vec<Count>,
    previous: Option<usize>,
    now: u64,
    /// For each function, the call that its newest activation waits for.
    waiting: Vec<Option<Call>>,
    /// Each call's site, and what an older activation of its callee waits for.
    stack: Vec<(usize, Option<Call>)>,
}

impl<'a> Counter<'a> {
    pub fn new(codes: &'a [Code<'a>], bundles: usize) -> Counter<'a> {
        let mut owners = vec![(0, None); bundles];
        for (function, code) in codes.iter().enumerate() {
            owners[code.start..].iter_mut().zip(&code.nodes).for_each(|(own, node)| *own = (function, node.transfer));
        }
        let (counts, waiting) = (vec![Count::default(); bundles], vec![None; codes.len()]);
        Counter { codes, owners, counts, previous: None, now: 0, waiting, stack: Vec::new() }
    }

    pub fn count(&mut self, issue: &Issue) {
        match self.previous.replace(issue.bundle) {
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
        self.now += issue.cycles();
    }

    /// A program may exit inside any number of calls.
    pub fn finish(mut self) -> Vec<Count> {
        (0..self.codes.len()).for_each(|function| _ = self.stop_waiting(function));
        self.counts
    }

    fn follow(&mut self, from: usize, to: usize) {
        let ((left, transfer), (entered, _)) = (self.owners[from], self.owners[to]);
        let is_entry = self.codes[entered].start == to;
        match (transfer, self.stack.last()) {
            (Some(Transfer::Call(_)), _) if is_entry => {
                self.waiting[left] = Some(Call { site: from, callee: entered, since: self.now });
                let suspended = self.stop_waiting(entered);
                self.stack.push((from, suspended));
                self.counts[to].entries += 1;
            }
            (Some(Transfer::Leave(_)), Some(&(site, suspended))) if site + 1 == to => {
                self.stack.pop();
                self.waiting[left] = suspended.map(|call| Call { since: self.now, ..call });
                self.stop_waiting(entered);
                add(&mut self.counts[site].onward, to, 1);
            }
            // A tail call's cycles go on counting for the call that led to it.
            (Some(Transfer::Leave(_)), _) if is_entry => self.counts[to].entries += 1,
            // The host calls the functions that run after `main`.
            _ if left != entered => self.counts[to].entries += 1,
            _ => add(&mut self.counts[from].onward, to, 1),
        }
    }

    fn stop_waiting(&mut self, function: usize) -> Option<Call> {
        let call = self.waiting[function].take()?;
        add(&mut self.counts[call.site].callees, call.callee, self.now - call.since);
        Some(call)
    }
}

fn add(totals: &mut Vec<(usize, u64)>, key: usize, amount: u64) {
    match totals.iter_mut().find(|(known, _)| *known == key) {
        Some((_, total)) => *total += amount,
        None => totals.push((key, amount)),
    }
}
