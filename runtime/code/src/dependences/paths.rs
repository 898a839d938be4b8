//! Longest paths through a dependence graph, which say how urgent a task is and how early it can issue.

use super::{Dependence, DependenceGraph, TaskId};
use crate::tuning::MAX_SWEEPS;
use index_vec::{IndexSlice, IndexVec, index_vec};

impl DependenceGraph {
    /// Raises each task's height until it covers the tasks that depend on it within an iteration. `heights` starts with
    /// what each task needs by itself, and `length` gives an edge's cycles. Every edge must lead to a later task.
    #[inline]
    pub fn raise_heights(&self, heights: &mut IndexSlice<TaskId, [u32]>, length: impl Fn(&Dependence) -> u32) {
        for task in self.tasks().rev() {
            for edge in self.leaving(task).filter(|edge| edge.distance == 0) {
                debug_assert!(edge.to > task, "the tasks are in a topological order");
                heights[task] = heights[task].max(heights[edge.to] + length(edge));
            }
        }
    }

    /// The mirror of [`DependenceGraph::raise_heights`]: raises each task's depth until it covers the tasks that it
    /// depends on within an iteration. `depths` starts with the first cycle that each task has by itself.
    pub fn raise_depths(&self, depths: &mut IndexSlice<TaskId, [u32]>, length: impl Fn(&Dependence) -> u32) {
        for task in self.tasks() {
            for edge in self.entering(task).filter(|edge| edge.distance == 0) {
                debug_assert!(edge.from < task, "the tasks are in a topological order");
                depths[task] = depths[task].max(depths[edge.from] + length(edge));
            }
        }
    }

    /// The first cycle of each task in one iteration by itself, with unlimited units. Every edge within the iteration
    /// must lead to a later task.
    pub fn depths(&self) -> IndexVec<TaskId, i32> {
        let mut depths = index_vec![0; self.task_count()];
        for task in self.tasks() {
            for edge in self.entering(task).filter(|edge| edge.distance == 0) {
                depths[task] = i32::max(depths[task], depths[edge.from] + edge.soonest());
            }
        }
        depths
    }

    /// Raises `times` until the edges that `is_kept` accepts all hold at this initiation interval. Returns whether they
    /// settled, which they never do if the interval is too short for a recurrence.
    pub fn settle(
        &self,
        times: &mut IndexSlice<TaskId, [i32]>,
        interval: i32,
        is_kept: impl Fn(&Dependence) -> bool,
    ) -> bool {
        for _ in 0..MAX_SWEEPS {
            let mut is_settled = true;
            for edge in self.edges().filter(|edge| is_kept(edge)) {
                let least = times[edge.from] + edge.delay(interval);
                if times[edge.to] < least {
                    times[edge.to] = least;
                    is_settled = false;
                }
            }
            if is_settled {
                return true;
            }
        }
        false
    }

    /// The first time of each task within its iteration, or `None` if the interval is too short.
    pub fn earliest(&self, interval: i32, is_kept: impl Fn(&Dependence) -> bool) -> Option<IndexVec<TaskId, i32>> {
        let mut times = index_vec![0; self.task_count()];
        self.settle(&mut times, interval, is_kept).then_some(times)
    }
}
