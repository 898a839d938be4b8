//! Iterative modulo scheduling: an operation that finds no cycle takes one from others, which then try again.

use super::body::NodeId;
use super::fold::{Folder, Kernel, Times, Windows};
use index_vec::{IndexVec, index_vec};

/// How many times each operation may be placed, on average.
const BUDGET_RATIO: usize = 8;

struct Partial<'f, 'm, 'a> {
    folder: &'f Folder<'m, 'a>,
    times: IndexVec<NodeId, Option<i32>>,
    kernel: Kernel<'a>,
}

impl<'a> Folder<'_, 'a> {
    /// The branch's window is one cycle, and it is never displaced.
    pub(super) fn place_iteratively(&self, windows: &Windows, wanted: &Times) -> Option<(Times, Kernel<'a>)> {
        let (branch, count) = (self.model.body.branch, wanted.len());
        let mut partial = Partial { folder: self, times: index_vec![None; count], kernel: self.empty_kernel() };
        partial.put(branch, windows.earliest[branch]);
        let mut last_tried: IndexVec<NodeId, Option<i32>> = index_vec![None; count];
        let mut order: Vec<NodeId> = wanted.indices().collect();
        order.sort_by_key(|&node| (windows.latest[node].min(wanted[node]), node));
        for _ in 0..BUDGET_RATIO * count {
            let Some(&node) = order.iter().find(|&&node| partial.times[node].is_none()) else {
                return Some((partial.times.into_iter().flatten().collect(), partial.kernel));
            };
            let placed = self.entering[node]
                .iter()
                .filter_map(|edge| Some(partial.times[edge.from]? + edge.delay(self.interval)));
            let (first, last) = (placed.fold(windows.earliest[node], i32::max), windows.latest[node]);
            let placed =
                self.leaving[node].iter().filter_map(|edge| Some(partial.times[edge.to]? - edge.delay(self.interval)));
            let (deadline, form) = (placed.fold(last, i32::min), self.model.body.forms[node]);
            let start = wanted[node].min(deadline).max(first).min(last);
            let is_free =
                |&time: &i32| partial.kernel.fits(form, time) && partial.violated(node, time).next().is_none();
            let (later, sooner) =
                (start..=deadline.min(start + self.interval), first.max(start - self.interval)..start);
            let time = later.chain(sooner.rev()).find(is_free).or_else(|| {
                // Moving on from the last try keeps two operations from displacing each other for ever.
                let forced =
                    last_tried[node].filter(|&tried| tried >= start && tried < last).map_or(start, |tried| tried + 1);
                let mut times =
                    (forced..=last).take(self.interval as usize).chain((windows.earliest[node]..forced).rev());
                times.find(|&time| partial.make_room(node, time))
            })?;
            last_tried[node] = Some(time);
            partial.put(node, time);
        }
        None
    }
}

impl Partial<'_, '_, '_> {
    fn put(&mut self, node: NodeId, time: i32) {
        self.kernel.reserve(self.folder.model.body.forms[node], time);
        self.times[node] = Some(time);
    }

    /// The placed neighbours that could not stay with `node` at this time.
    fn violated(&self, node: NodeId, time: i32) -> impl Iterator<Item = NodeId> {
        let (folder, times) = (self.folder, &self.times);
        let before = folder.entering[node]
            .iter()
            .filter(move |edge| times[edge.from].is_some_and(|from| !folder.holds(edge, from, time)));
        let after = folder.leaving[node]
            .iter()
            .filter(move |edge| times[edge.to].is_some_and(|to| !folder.holds(edge, time, to)));
        before.map(|edge| edge.from).chain(after.map(|edge| edge.to))
    }

    /// Displaces what is in the way, unless that is the branch.
    fn make_room(&mut self, node: NodeId, time: i32) -> bool {
        let (body, mut kernel) = (&self.folder.model.body, self.folder.empty_kernel());
        let violated: Vec<NodeId> = self.violated(node, time).collect();
        self.times[body.branch].into_iter().for_each(|time| kernel.reserve(body.forms[body.branch], time));
        if violated.contains(&body.branch) || !kernel.fits(body.forms[node], time) {
            return false;
        }
        violated.into_iter().for_each(|other| self.times[other] = None);
        let mut probe = kernel.clone();
        probe.reserve(body.forms[node], time);
        // Those on recurrences have the least freedom, so they keep their places first.
        let mut others: Vec<NodeId> = self.times.indices().filter(|&other| other != body.branch).collect();
        others.sort_by_key(|&other| !self.folder.model.recurs[other]);
        for other in others {
            self.times[other].take_if(|time| !probe.fits(body.forms[other], *time));
            for kernel in [&mut probe, &mut kernel] {
                self.times[other].into_iter().for_each(|time| kernel.reserve(body.forms[other], time));
            }
        }
        self.kernel = kernel;
        true
    }
}
