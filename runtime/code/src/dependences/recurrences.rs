//! Recurrences: cycles of dependences, which bound how soon one iteration of a loop can follow another.
//!
//! A cycle whose latencies add up to `c` and whose distances add up to `d` needs an initiation interval of `c / d`. The
//! worst one is found by improving on a known ratio. With each edge weighed as `latency * d - distance * c`, a cycle is
//! worse than `c / d` exactly if its weight is positive, and Bellman-Ford finds such a cycle.

use super::{Dependence, DependenceGraph, TaskId};
use index_vec::{IndexVec, index_vec};

/// A cycle of dependences, which needs `cycles` for every `iterations`.
#[derive(Clone, Debug)]
pub struct Recurrence {
    /// Each starts where the one before it ends, and the first at the cycle's lowest task.
    pub edges: Vec<Dependence>,
    pub cycles: i64,
    pub iterations: i64,
}

impl Recurrence {
    fn of(mut edges: Vec<Dependence>) -> Recurrence {
        let lowest = (0..edges.len()).min_by_key(|&position| edges[position].from).expect("a cycle has an edge");
        edges.rotate_left(lowest);
        let cycles = edges.iter().map(|edge| i64::from(edge.soonest())).sum();
        let iterations = edges.iter().map(|edge| i64::from(edge.distance)).sum();
        Recurrence { edges, cycles, iterations }
    }

    /// The least whole initiation interval that it allows.
    pub fn interval(&self) -> i32 {
        debug_assert!(self.iterations > 0, "no operation waits for itself within one iteration");
        (self.cycles as u64).div_ceil(self.iterations as u64) as i32
    }
}

impl DependenceGraph {
    /// The cycle that needs the most cycles for each iteration, among the edges that `is_kept` accepts. It is found
    /// soonest after [`DependenceGraph::sort_by_target`].
    pub fn worst_recurrence(&self, is_kept: impl Fn(&Dependence) -> bool) -> Option<Recurrence> {
        let mut worst = self.recurrence_worse_than(0, 1, &is_kept)?;
        while let Some(worse) = self.recurrence_worse_than(worst.cycles, worst.iterations, &is_kept) {
            worst = worse;
        }
        Some(worst)
    }

    /// With a cycle of positive weight the longest paths never settle, and their last edges come to form such a cycle.
    fn recurrence_worse_than(
        &self,
        cycles: i64,
        iterations: i64,
        is_kept: &impl Fn(&Dependence) -> bool,
    ) -> Option<Recurrence> {
        let mut longest: IndexVec<TaskId, i64> = index_vec![0; self.task_count()];
        let mut last_edges = index_vec![None; self.task_count()];
        loop {
            let mut has_changed = false;
            for edge in self.edges().filter(|edge| is_kept(edge)) {
                let weight = i64::from(edge.soonest()) * iterations - i64::from(edge.distance) * cycles;
                if longest[edge.from] + weight > longest[edge.to] {
                    longest[edge.to] = longest[edge.from] + weight;
                    last_edges[edge.to] = Some(edge);
                    has_changed = true;
                }
            }
            if !has_changed {
                return None;
            }
            if let Some(cycle) = find_cycle(&last_edges) {
                return Some(Recurrence::of(cycle));
            }
        }
    }

    /// For each task, a number that it shares with just those that are on a cycle with it.
    pub fn components(&self) -> IndexVec<TaskId, usize> {
        let mut component = index_vec![0; self.task_count()];
        for (number, members) in petgraph::algo::kosaraju_scc(&self.0).into_iter().enumerate() {
            for member in members {
                component[TaskId::new(member.index())] = number;
            }
        }
        component
    }
}

/// Each task has at most one edge into it, so a walk backwards either ends, joins an earlier walk, or meets itself.
fn find_cycle(edge_into: &IndexVec<TaskId, Option<&Dependence>>) -> Option<Vec<Dependence>> {
    let mut first_walk: IndexVec<TaskId, Option<TaskId>> = index_vec![None; edge_into.len()];
    for start in edge_into.indices() {
        let mut task = start;
        while first_walk[task].is_none() {
            let Some(edge) = edge_into[task] else { break };
            first_walk[task] = Some(start);
            task = edge.from;
        }
        if first_walk[task] == Some(start) {
            return Some(cycle_through(task, edge_into));
        }
    }
    None
}

fn cycle_through(end: TaskId, edge_into: &IndexVec<TaskId, Option<&Dependence>>) -> Vec<Dependence> {
    let mut cycle = Vec::new();
    let mut task = end;
    while cycle.is_empty() || task != end {
        let edge = *edge_into[task].expect("each task of a cycle has an edge into it");
        cycle.push(edge);
        task = edge.from;
    }
    cycle.reverse();
    cycle
}
