//! A loop's dependences, within and between iterations, and the least interval that they and its units allow.
//!
//! The shared builder finds the edges through values and memory. Two kinds are added here. Control edges keep what
//! could fault or store behind the test that admits its iteration. Lifetime edges keep each value from living longer
//! than one interval, so that one register serves it. A search may drop those, at the price of copies.

use super::body::LoopBody;
use crate::graph::ProgramGraph;
use crate::tuning::MAX_STAGES;
use index_vec::{IndexVec, index_vec};
use mdl_code::MachineModel;
use mdl_code::bounds::Load;
use mdl_code::dependences::{
    Dependence, DependenceBuilder, DependenceGraph, DependenceKind, Holder, Memory, Reading, Sequence, Task, TaskId,
    Touch,
};
use rustc_hash::FxHashMap;

/// A cycle for each instruction, from the start of its own iteration.
pub(super) type Times = IndexVec<TaskId, i32>;

/// Which live ranges must end within one interval. Each that does not needs a copy, or a kernel written out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Discipline {
    AllValues,
    /// Only those of pointers, counters and tied inputs.
    Pointers,
    None,
}

impl Discipline {
    pub fn keeps(self, edge: &Dependence) -> bool {
        match edge.kind {
            DependenceKind::Anti => self == Discipline::AllValues,
            DependenceKind::Replacement => self != Discipline::None,
            _ => true,
        }
    }
}

pub(super) struct LoopModel {
    pub body: LoopBody,
    /// In the order of their targets.
    pub dependences: DependenceGraph,
    /// Whether each instruction is on a recurrence with another.
    pub recurs: IndexVec<TaskId, bool>,
    /// Whether the loop's test waits for each instruction within one iteration.
    pub feeds_branch: IndexVec<TaskId, bool>,
    pub resource_bound: i32,
    pub recurrence_bound: i32,
    /// Below this interval, a result is in flight for more than one pass, and no copy can take it over in time.
    pub latency_bound: i32,
}

impl LoopModel {
    pub fn of(body: LoopBody, graph: &ProgramGraph) -> LoopModel {
        let machine = graph.model();
        let latencies = body.forms.iter().map(|&form| i32::from(machine.timing_of(form).done));
        let mut model = LoopModel {
            dependences: data_dependences(&body, graph, Accesses::Ordered),
            recurs: IndexVec::new(),
            feeds_branch: index_vec![false; body.insts.len()],
            resource_bound: Load::of(machine.groups(), body.forms.iter().copied()).bound() as i32,
            recurrence_bound: 0,
            latency_bound: latencies.max().expect("a loop has its branch"),
            body,
        };
        model.find_critical_tasks();
        model.add_control(machine);
        model.add_lifetimes(graph);
        model.dependences.sort_by_target();
        let worst = model.dependences.worst_recurrence(|edge| Discipline::None.keeps(edge));
        model.recurrence_bound = worst.expect("each test waits for the one before").interval();
        model
    }

    /// No kernel is shorter.
    pub fn bound(&self) -> i32 {
        self.resource_bound.max(self.recurrence_bound)
    }

    /// `None` if the interval is too short for the discipline.
    pub fn earliest(&self, interval: i32, discipline: Discipline) -> Option<Times> {
        self.dependences.earliest(interval, |edge| discipline.keeps(edge))
    }

    /// Finds the instructions on recurrences and those that feed the test. A hot-spot ties two operations to one exact
    /// distance, which is worth it only for these.
    fn find_critical_tasks(&mut self) {
        let component = self.dependences.components();
        let mut sizes = vec![0; component.len()];
        for &number in &component {
            sizes[number] += 1;
        }
        self.recurs = component.iter().map(|&number| sizes[number] > 1).collect();

        self.feeds_branch[self.body.branch] = true;
        for edge in self.dependences.edges().rev().filter(|edge| edge.distance == 0) {
            self.feeds_branch[edge.from] |= self.feeds_branch[edge.to];
        }
        self.dependences
            .retain_shortcuts(|edge| component[edge.from] == component[edge.to] || self.feeds_branch[edge.to]);
    }

    fn add_control(&mut self, machine: MachineModel) {
        let body = &self.body;
        for (task, inst) in body.insts.iter_enumerated() {
            let cannot_fault = machine.form(body.forms[task]).dismissible;
            let is_harmless =
                inst.access.as_ref().is_none_or(|access| !access.volatile && (access.cannot_fault || cannot_fault));
            if task == body.branch || !is_harmless {
                let edge = Dependence::new(body.branch, task, DependenceKind::Control, body.branch_latency(machine));
                self.dependences.add(Dependence { distance: 1, ..edge });
            }
        }
    }

    /// Each reader of a value goes before the instruction that makes the value's next instance.
    fn add_lifetimes(&mut self, graph: &ProgramGraph) {
        let machine = graph.model();
        let body = &self.body;
        let steps_itself = |task: TaskId| body.reads(task, machine).any(|(source, _)| source.task == task);
        for (reader, &form) in body.forms.iter_enumerated() {
            // A value from further back needs a copy in any case.
            for (source, operand) in body.reads(reader, machine).filter(|(source, _)| source.distance < 2) {
                if source.task == reader {
                    continue;
                }
                let is_pointer = steps_itself(source.task) && !self.feeds_branch[source.task];
                let kind = if is_pointer { DependenceKind::Replacement } else { DependenceKind::Anti };
                let read_cycle = machine.timing_of(form).read[usize::from(operand)];
                let edge = Dependence::new(reader, source.task, kind, read_cycle.into());
                self.dependences.add(Dependence { distance: 1 - source.distance, ..edge });
            }
            for overwritten in graph.tied_inputs(&body.insts[reader]) {
                let earlier = body.insts.iter_enumerated().take(reader.index());
                for (other, _) in earlier.filter(|(_, inst)| inst.args.contains(&overwritten.into())) {
                    self.dependences.add(Dependence::new(other, reader, DependenceKind::Replacement, 0));
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Accesses {
    Ordered,
    Ignored,
}

/// The edges through values, and perhaps through memory, in the order of their targets.
pub(super) fn data_dependences(body: &LoopBody, graph: &ProgramGraph, accesses: Accesses) -> DependenceGraph {
    let model = graph.model();
    let tasks = body.insts.iter_enumerated().map(|(id, inst)| {
        let memory = match inst.access.as_deref() {
            Some(access) if accesses == Accesses::Ordered => Memory::Access(access),
            _ => Memory::None,
        };
        let reads = body.reads(id, model).map(|(source, operand)| {
            // Nothing depends on a result from so long ago.
            let distance = u16::try_from(source.distance).unwrap_or(u16::MAX);
            Touch { distance, ..Touch::new(operand, source.value) }
        });
        Task { reads: reads.collect(), ..Task::on_values(body.forms[id], inst, memory, model) }
    });
    let mut tasks: IndexVec<TaskId, Task> = tasks.collect();
    // The builder keeps a history for each holder, which must not cost a small loop the size of its function.
    let mut holders: FxHashMap<Holder, Holder> = FxHashMap::default();
    for touch in tasks.iter_mut().flat_map(|task| task.reads.iter_mut().chain(&mut task.writes)) {
        let next = Holder::new(holders.len());
        touch.holder = *holders.entry(touch.holder).or_insert(next);
    }
    let mut builder = DependenceBuilder::default();
    builder.build(&Sequence {
        tasks: &tasks,
        reading: Reading::Loop { max_overlap: MAX_STAGES },
        holders: holders.len(),
        uses_hot_spots: graph.method.mutates,
        tags: graph.context.tags,
        model,
    });
    builder.graph
}
