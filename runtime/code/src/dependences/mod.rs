//! The dependence graph: which operations must follow which, and by how many cycles.
//!
//! A node is a [`Task`]. An edge says that `to`, in the iteration `distance` later, issues at least `latency` cycles
//! after `from`. In straight code every distance is 0. With a load of 3 cycles and a multiplication of 2, this loop
//!
//! ```text
//! 0:  x = load p
//! 1:  s = s * x
//! ```
//!
//! has the edges 0 → 1 with latency 3, and 1 → 1 with latency 2 and distance 1. The second is a recurrence, and no
//! schedule can start iterations less than 2 cycles apart.
//!
//! [`DependenceBuilder`] finds the edges through values, registers and memory. A method that needs more, such as those
//! that keep an operation below a branch, adds them to the same graph.

mod build;
mod memory;
mod paths;
mod recurrences;

pub use build::{DependenceBuilder, Holder, Reading, Sequence, Task, Touch};
pub use mdl_core::plan::Shortcut;
pub use memory::{Memory, access_latency, memory_latency};
pub use recurrences::Recurrence;

use petgraph::Direction;
use petgraph::graph::{DiGraph, NodeIndex};

mdl_core::index!(
    /// A task's position in its sequence.
    pub TaskId: u32
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DependenceKind {
    /// This operand of `to` reads a result of `from`.
    Flow { operand: u8 },
    /// `to` overwrites a register that `from` reads.
    Anti,
    /// Both write one register.
    Output,
    /// They are accesses that may overlap, or must keep their order for another reason.
    Memory,
    /// One is a jump, which decides whether the other runs or needs its result.
    Control,
    /// The result of `to` is meant to take the register of a value that `from` reads. Any other order is correct too, but
    /// costs a copy.
    Replacement,
}

#[derive(Clone, Copy, Debug)]
pub struct Dependence {
    pub from: TaskId,
    pub to: TaskId,
    pub kind: DependenceKind,
    pub latency: i32,
    /// In iterations.
    pub distance: i32,
    pub shortcut: Option<Shortcut>,
}

impl Dependence {
    /// Within one iteration, and with no shortcut.
    #[inline]
    pub fn new(from: TaskId, to: TaskId, kind: DependenceKind, latency: i32) -> Dependence {
        Dependence { from, to, kind, latency, distance: 0, shortcut: None }
    }

    /// The fewest cycles between the two, which may hold only through the shortcut.
    #[inline]
    pub fn soonest(&self) -> i32 {
        match self.shortcut {
            None => self.latency,
            Some(Shortcut::HotSpot { distance, .. }) => self.latency.min(distance.into()),
            Some(Shortcut::Forward | Shortcut::Exclusive) => 0,
        }
    }

    /// The least difference of the two tasks' times within an iteration, if iterations start `interval` cycles apart.
    #[inline]
    pub fn delay(&self, interval: i32) -> i32 {
        self.soonest() - self.distance * interval
    }
}

#[derive(Clone, Default)]
pub struct DependenceGraph(DiGraph<(), Dependence>);

impl DependenceGraph {
    /// A graph of so many tasks, without edges.
    pub fn new(tasks: usize) -> DependenceGraph {
        let mut graph = DependenceGraph::default();
        graph.reset(tasks);
        graph
    }

    fn reset(&mut self, tasks: usize) {
        self.0.clear();
        for _ in 0..tasks {
            self.add_task();
        }
    }

    pub fn add_task(&mut self) -> TaskId {
        TaskId::new(self.0.add_node(()).index())
    }

    pub fn task_count(&self) -> usize {
        self.0.node_count()
    }

    pub fn tasks(&self) -> impl DoubleEndedIterator<Item = TaskId> + ExactSizeIterator + Clone + use<> {
        (0..self.task_count()).map(TaskId::new)
    }

    pub fn add(&mut self, dependence: Dependence) {
        debug_assert!(dependence.distance >= 0, "nothing depends on a later iteration");
        self.0.add_edge(vertex(dependence.from), vertex(dependence.to), dependence);
    }

    /// In the order in which they were added.
    #[inline]
    pub fn edges(&self) -> impl DoubleEndedIterator<Item = &Dependence> + Clone {
        self.0.raw_edges().iter().map(|edge| &edge.weight)
    }

    #[inline]
    pub fn leaving(&self, task: TaskId) -> impl Iterator<Item = &Dependence> + Clone {
        self.0.edges_directed(vertex(task), Direction::Outgoing).map(|edge| edge.weight())
    }

    #[inline]
    pub fn entering(&self, task: TaskId) -> impl Iterator<Item = &Dependence> + Clone {
        self.0.edges_directed(vertex(task), Direction::Incoming).map(|edge| edge.weight())
    }

    /// A graph of the same tasks, with the edges that `is_kept` accepts.
    pub fn filtered(&self, is_kept: impl Fn(&Dependence) -> bool) -> DependenceGraph {
        DependenceGraph(self.0.filter_map(|_, ()| Some(()), |_, edge| is_kept(edge).then_some(*edge)))
    }

    /// Takes away the shortcut of each edge that `is_kept` refuses.
    pub fn retain_shortcuts(&mut self, is_kept: impl Fn(&Dependence) -> bool) {
        for edge in self.0.edge_weights_mut() {
            if edge.shortcut.is_some() && !is_kept(edge) {
                edge.shortcut = None;
            }
        }
    }

    /// Puts the edges in the order of their targets, so that one sweep follows any path within an iteration.
    pub fn sort_by_target(&mut self) {
        let mut edges: Vec<Dependence> = self.edges().copied().collect();
        edges.sort_by_key(|edge| edge.to);
        self.0.clear_edges();
        for edge in edges {
            self.add(edge);
        }
    }
}

#[inline]
fn vertex(task: TaskId) -> NodeIndex {
    NodeIndex::new(task.index())
}
