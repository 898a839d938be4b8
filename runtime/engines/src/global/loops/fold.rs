//! Folds an iteration onto a kernel of a given length. An operation whose cycle lies past the kernel's end is shifted
//! round the back edge, in one step and as often as it takes.

use super::MAX_STAGES;
use super::body::NodeId;
use super::model::{Edge, Model, Reason};
use crate::Context;
use index_vec::{IndexVec, index_vec};
use mdl_core::FormId;
use mdl_core::plan::Row;

/// How often an operation that found no cycle is given the first choice in a new start.
const MAX_RESTARTS: usize = 3;

/// A cycle for each instruction, from the start of its iteration.
pub(super) type Times = IndexVec<NodeId, i32>;

/// The resources of one pass through a kernel. No operation holds them past its end.
#[derive(Clone)]
pub(super) struct Kernel<'a> {
    context: Context<'a>,
    pub interval: i32,
    rows: Vec<Row>,
}

impl<'a> Kernel<'a> {
    pub fn new(interval: i32, context: Context<'a>) -> Self {
        Kernel { context, interval, rows: vec![Row::default(); interval as usize + context.timing.longest_busy] }
    }

    pub fn fits(&self, form: FormId, time: i32) -> bool {
        let row = time.rem_euclid(self.interval);
        row + i32::from(self.context.timing.forms[form].busy) <= self.interval
            && self.context.scheduler.fits(form, &self.rows[row as usize..])
    }

    pub fn reserve(&mut self, form: FormId, time: i32) {
        self.context.scheduler.reserve(form, &mut self.rows[time.rem_euclid(self.interval) as usize..]);
    }
}

/// The cycles that the operations placed so far leave for each of the others.
#[derive(Clone)]
pub(super) struct Windows {
    pub earliest: Times,
    pub latest: Times,
}

pub(super) struct Folder<'m, 'a> {
    pub model: &'m Model,
    context: Context<'a>,
    pub interval: i32,
    pub leaving: IndexVec<NodeId, Vec<Edge>>,
    pub entering: IndexVec<NodeId, Vec<Edge>>,
}

impl<'m, 'a> Folder<'m, 'a> {
    /// Gives each instruction's cycle in its iteration, and the kernel that they fill.
    pub fn fold(
        model: &'m Model,
        interval: i32,
        discipline: Reason,
        backtracks: bool,
        context: Context<'a>,
    ) -> Option<(Times, Kernel<'a>)> {
        let (earliest, empty) = (model.earliest(interval, discipline)?, index_vec![Vec::new(); model.recurs.len()]);
        let mut folder = Folder { model, context, interval, leaving: empty.clone(), entering: empty };
        for &edge in model.edges.iter().filter(|edge| edge.reason <= discipline && edge.from != edge.to) {
            folder.leaving[edge.from].push(edge);
            folder.entering[edge.to].push(edge);
        }
        // The branch ends a pass. What it waits for has one more pass to spread into.
        let (branch, delay) =
            (model.body.branch, i32::from(context.timing.forms[model.body.forms[model.body.branch]].jump));
        let origin = (earliest[branch] + delay + interval - 1) / interval * interval;
        let mut windows =
            Windows { earliest, latest: index_vec![origin + MAX_STAGES * interval; folder.leaving.len()] };
        folder.narrow(&mut windows, branch, origin + interval - delay);
        let wanted = folder.wanted_times(&windows, origin, discipline);
        let mut urgent = vec![branch];
        for _ in 0..=MAX_RESTARTS {
            match folder.place_all(windows.clone(), &wanted, &urgent) {
                Ok(folded) => return Some(folded),
                Err(failed) if urgent.contains(&failed) => break,
                Err(failed) => urgent.push(failed),
            }
        }
        backtracks.then(|| folder.place_iteratively(&windows, &wanted)).flatten()
    }

    pub fn empty_kernel(&self) -> Kernel<'a> {
        Kernel::new(self.interval, self.context)
    }

    /// Spreads the source's order evenly over one interval, and has each value made just before it is needed. Both keep
    /// few values live.
    fn wanted_times(&self, windows: &Windows, origin: i32, discipline: Reason) -> Times {
        let (model, count) = (self.model, self.leaving.len() as i32);
        let pace = |node: NodeId| {
            if model.feeds_branch[node] { 0 } else { origin + node.index() as i32 * self.interval / count }
        };
        let mut times: Times = windows
            .earliest
            .iter_enumerated()
            .map(|(node, &least)| least.max(pace(node).min(windows.latest[node])))
            .collect();
        model.relax(&mut times, self.interval, discipline);
        for node in times.indices().rev() {
            let edges = self.leaving[node].iter().filter(|edge| edge.reason == Reason::Data);
            if edges.clone().any(|edge| edge.distance == 0) && !model.body.insts[node].results.is_empty() {
                let needed = edges.map(|edge| times[edge.to] - edge.delay(self.interval)).min();
                times[node] = needed.unwrap_or(0).max(times[node]);
            }
        }
        times
    }

    fn narrow(&self, windows: &mut Windows, node: NodeId, time: i32) {
        (windows.earliest[node], windows.latest[node]) = (time, time);
        let mut pending = std::collections::VecDeque::from([node]);
        while let Some(from) = pending.pop_front() {
            for edge in &self.leaving[from] {
                let least = (windows.earliest[from] + edge.delay(self.interval)).min(windows.latest[edge.to] + 1);
                if least > windows.earliest[edge.to] {
                    windows.earliest[edge.to] = least;
                    pending.push_back(edge.to);
                }
            }
        }
        pending.push_back(node);
        while let Some(to) = pending.pop_front() {
            for edge in &self.entering[to] {
                let most = (windows.latest[to] - edge.delay(self.interval)).max(windows.earliest[edge.from] - 1);
                if most < windows.latest[edge.from] {
                    windows.latest[edge.from] = most;
                    pending.push_back(edge.from);
                }
            }
        }
    }

    pub fn holds(&self, edge: &Edge, from: i32, to: i32) -> bool {
        let gap = to + edge.distance * self.interval - from;
        gap >= edge.latency || edge.hot == Some(gap) && from.rem_euclid(self.interval) + gap < self.interval
    }

    /// Fails with the operation that found no cycle.
    fn place_all(
        &self,
        mut windows: Windows,
        wanted: &Times,
        urgent: &[NodeId],
    ) -> Result<(Times, Kernel<'a>), NodeId> {
        let mut kernel = self.empty_kernel();
        let mut times: IndexVec<NodeId, Option<i32>> = index_vec![None; wanted.len()];
        let mut waiting: Vec<NodeId> = wanted.indices().filter(|node| !urgent.contains(node)).collect();
        for placed in 0..wanted.len() {
            let node = urgent.get(placed).copied().unwrap_or_else(|| {
                let rank = |&index: &usize| {
                    let node = waiting[index];
                    ((windows.latest[node] - windows.earliest[node]).min(self.interval / 2), wanted[node], node)
                };
                waiting.swap_remove((0..waiting.len()).min_by_key(rank).unwrap_or(0))
            });
            let (form, first, last) = (self.model.body.forms[node], windows.earliest[node], windows.latest[node]);
            let start = wanted[node].min(last).max(first);
            // Nothing is at hand yet for a neighbour that is not placed, so its window stands in for it.
            let suits = |&time: &i32| {
                let before = |edge: &Edge| {
                    (0..=2).any(|step| {
                        let from = windows.earliest[edge.from] + step;
                        from <= windows.latest[edge.from] && self.holds(edge, from, time)
                    })
                };
                let after = |edge: &Edge| {
                    (0..=2).any(|step| {
                        let to = windows.latest[edge.to] - step;
                        to >= windows.earliest[edge.to] && self.holds(edge, time, to)
                    })
                };
                kernel.fits(form, time)
                    && self.entering[node].iter().all(before)
                    && self.leaving[node].iter().all(after)
            };
            let (later, sooner) = (
                start..=last.min(start + self.interval + 1),
                first.max(start - self.interval - 1)..start.min(last + 1),
            );
            let time = later.chain(sooner.rev()).find(suits).ok_or(node)?;
            kernel.reserve(form, time);
            times[node] = Some(time);
            self.narrow(&mut windows, node, time);
        }
        Ok((times.into_iter().flatten().collect(), kernel))
    }
}
