//! One iteration of a loop before selection, as a dependence graph with the load on the machine's units.
//!
//! The unroller builds it from a block, and the nest oracle from a tree. Each primitive stands for its cheapest form.

use crate::Target;
use index_vec::IndexVec;
use mdl_code::bounds::Load;
use mdl_code::dependences::{Dependence, DependenceGraph, DependenceKind, TaskId};
use mdl_core::{FormId, Op};

pub(crate) struct IterationGraph<'a> {
    target: &'a Target<'a>,
    pub dependences: DependenceGraph,
    latencies: IndexVec<TaskId, i32>,
    load: Load<'a>,
    /// How many of the tasks are operations. The others only hand on a value.
    pub operations: usize,
}

impl<'a> IterationGraph<'a> {
    pub fn new(target: &'a Target<'a>) -> Self {
        let load = Load::of(&target.unit_groups, []);
        IterationGraph {
            target,
            dependences: DependenceGraph::default(),
            latencies: IndexVec::new(),
            load,
            operations: 0,
        }
    }

    /// Adds an operation that reads the results of `inputs`. It takes nothing if it only names or joins registers.
    pub fn add(&mut self, op: Op, inputs: impl IntoIterator<Item = TaskId>) -> TaskId {
        if matches!(op, Op::Low | Op::High | Op::Pair | Op::Copy) {
            return self.add_free(inputs);
        }
        let usage = self.target.usage(op);
        self.add_using(usage.form, usage.latency, inputs)
    }

    /// Adds an operation of the machine itself.
    pub fn add_form(&mut self, form: FormId, inputs: impl IntoIterator<Item = TaskId>) -> TaskId {
        let latency = self.target.machine.forms[form].effects.first().map_or(1, |effect| effect.latency);
        self.add_using(Some(form), latency.into(), inputs)
    }

    fn add_using(&mut self, form: Option<FormId>, latency: u32, inputs: impl IntoIterator<Item = TaskId>) -> TaskId {
        let task = self.add_free(inputs);
        self.latencies[task] = latency as i32;
        self.operations += 1;
        if let Some(form) = form {
            self.load.add(form, 1);
        }
        task
    }

    /// Adds a task that takes no unit and no time.
    pub fn add_free(&mut self, inputs: impl IntoIterator<Item = TaskId>) -> TaskId {
        let task = self.dependences.add_task();
        self.latencies.push(0);
        for (operand, input) in (0..).zip(inputs) {
            self.wait(task, input, DependenceKind::Flow { operand }, 0);
        }
        task
    }

    /// Makes `task` wait for the end of `earlier` in the iteration `distance` before.
    pub fn wait(&mut self, task: TaskId, earlier: TaskId, kind: DependenceKind, distance: i32) {
        debug_assert!(distance > 0 || earlier < task, "within an iteration, the tasks are in order");
        self.dependences.add(Dependence { distance, ..Dependence::new(earlier, task, kind, self.latencies[earlier]) });
    }

    pub fn latency(&self, task: TaskId) -> i32 {
        self.latencies[task]
    }

    pub fn total_latency(&self) -> f64 {
        self.latencies.iter().sum::<i32>().into()
    }

    /// For how many cycles the busiest units are busy. The forms are one cluster's, and all clusters share the work.
    pub fn busy_cycles(&self) -> f64 {
        let Some(group) = self.load.busiest() else { return 0.0 };
        let instances = self.target.unit_groups.members[group].instances as usize * self.target.clusters();
        self.load.reservations(group) as f64 / instances as f64
    }

    /// The cycle in which each task ends, in one iteration by itself with unlimited units.
    pub fn ends(&self) -> IndexVec<TaskId, i32> {
        let mut ends = self.dependences.depths();
        for (end, latency) in ends.iter_mut().zip(&self.latencies) {
            *end += latency;
        }
        ends
    }

    /// The cycles of the longest path through one iteration.
    pub fn length(&self) -> f64 {
        self.ends().into_iter().max().unwrap_or(0).into()
    }

    /// The cycles by which the worst recurrence holds back each iteration, if each operation on it can be `shortcut`
    /// cycles quicker than its latency.
    pub fn recurrence(&self, shortcut: i32) -> f64 {
        let worst = if shortcut == 0 {
            self.dependences.worst_recurrence(|_| true)
        } else {
            let mut shortened = DependenceGraph::new(self.dependences.task_count());
            for edge in self.dependences.edges() {
                let latency = if edge.latency == 0 { 0 } else { (edge.latency - shortcut).max(1) };
                shortened.add(Dependence { latency, ..*edge });
            }
            shortened.worst_recurrence(|_| true)
        };
        worst.map_or(0.0, |cycle| cycle.cycles as f64 / cycle.iterations as f64)
    }
}
