//! The dependences of one path round a loop, read back from its final code.
//!
//! A scheduler's graph says what order operations must keep. This one says which write each read really gets, in code
//! that is already scheduled and perhaps pipelined. So it has only flow dependences, which no renaming could remove. For
//! a read it goes back along the path, and round the loop as often as need be, to the newest write that has landed:
//!
//! ```text
//! row 0:  r3 = load r1         an exposed latency of 3
//! row 1:  r4 = r4 + r3 ; loop
//! ```
//!
//! The load of the same pass is one bundle old and still in flight, so the addition gets that of the pass before: the
//! edge has a distance of 1. The graph, its worst recurrence and its longest path are those of `mdl-code`.

use crate::code::{FinalCode, RegisterWrite, RowId};
use index_vec::IndexVec;
use mdl_code::dependences::{Dependence, DependenceGraph, DependenceKind, TaskId};
use mdl_code::registers::effects;
use mdl_core::plan::OperandRef;
use mdl_core::{Form, HotSpotId, MAX_LATENCY, Register};
use mdl_ir::schedule::{Field, Operation};
use mdl_ir::{Access, Object, TagTree};
use std::collections::BTreeMap;

/// An operation on the path.
#[derive(Clone, Copy)]
pub struct PathOperation<'a> {
    pub row: RowId,
    /// In its bundle.
    pub position: usize,
    pub form: &'a Form,
    operation: &'a Operation,
    /// Bundles since the loop's header.
    time: i32,
}

/// The cycle of dependences that takes the most cycles for each pass round the loop.
pub struct PathRecurrence<'a> {
    pub operations: Vec<PathOperation<'a>>,
    pub cycles_per_pass: f64,
    pub is_through_memory: bool,
}

/// Something on the path that gives a register a new value.
#[derive(Clone, Copy)]
struct RegisterChange {
    time: i32,
    /// `None` for a call, whose callee may overwrite the register.
    by: Option<(TaskId, RegisterWrite)>,
}

/// Those of each register, in the order in which they take effect.
type Changes = BTreeMap<Register, Vec<RegisterChange>>;

pub struct PathDependences<'a> {
    code: &'a FinalCode<'a>,
    /// In bundles.
    length: i32,
    operations: IndexVec<TaskId, PathOperation<'a>>,
    graph: DependenceGraph,
}

impl<'a> PathDependences<'a> {
    /// `path` starts at the loop's header, and its last row leads back there.
    pub fn of(code: &'a FinalCode<'a>, path: &[RowId], tags: &TagTree, is_pipelined: bool) -> Self {
        let mut operations = IndexVec::new();
        for (time, &row) in (0..).zip(path) {
            for (position, operation) in code.bundle(row).iter().enumerate() {
                operations.push(PathOperation { row, position, form: code.form(operation), operation, time });
            }
        }
        let graph = DependenceGraph::new(operations.len());
        let mut dependences = PathDependences { code, length: path.len() as i32, operations, graph };
        let changes = dependences.changes(path);
        for reader in dependences.operations.indices() {
            dependences.add_operands(reader, &changes);
        }
        dependences.add_memory(tags, is_pipelined);
        dependences.graph.sort_by_target();
        dependences
    }

    /// The cycles that one pass would take by itself, with unlimited units.
    pub fn longest_chain(&self) -> i32 {
        let end = |(operation, start): (&PathOperation, i32)| {
            start + operation.form.jump().map_or(1, |jump| i32::from(jump.latency))
        };
        self.operations.iter().zip(self.graph.depths()).map(end).max().unwrap_or(0)
    }

    pub fn worst_recurrence(&self) -> Option<PathRecurrence<'a>> {
        let worst = self.graph.worst_recurrence(|_| true)?;
        Some(PathRecurrence {
            operations: worst.edges.iter().map(|edge| self.operations[edge.from]).collect(),
            cycles_per_pass: worst.cycles as f64 / worst.iterations as f64,
            is_through_memory: worst.edges.iter().any(|edge| edge.kind == DependenceKind::Memory),
        })
    }

    fn changes(&self, path: &[RowId]) -> Changes {
        let mut changes = Changes::new();
        for (task, writer) in self.operations.iter_enumerated() {
            for write in self.code.writes(writer.operation) {
                let change = RegisterChange { time: writer.time, by: Some((task, write)) };
                changes.entry(write.register).or_default().push(change);
            }
        }
        let calls = (0..).zip(path).filter(|&(_, &row)| self.code.calls_after(row));
        for (&register, of_register) in &mut changes {
            if !self.code.machine().abi.preserved.contains(register) {
                of_register.extend(calls.clone().map(|(time, _)| RegisterChange { time, by: None }));
            }
            // A callee runs after its row. Of two writes under opposite guards, the one that keeps the old value is second.
            of_register.sort_by_key(|change| {
                (change.time, change.by.is_none(), change.by.is_some_and(|(_, write)| write.is_partial))
            });
        }
        changes
    }

    fn add_operands(&mut self, reader: TaskId, changes: &Changes) {
        let operation = self.operations[reader].operation;
        for operand in self.code.reads(operation) {
            if let Field::HotSpot(spot, instance) = operation.fields[usize::from(operand)] {
                self.add_hot_spot(reader, operand, spot, instance);
            } else if let Some(register) = effects::register_in(operation, operand)
                && let Some(of_register) = changes.get(&register)
            {
                self.add_register(reader, operand, of_register);
            }
        }
    }

    /// Adds an edge from the write that the operand gets, and from those before it while a guard may let them through.
    fn add_register(&mut self, to: TaskId, operand: u8, changes: &[RegisterChange]) {
        let reader = self.operations[to];
        let read = OperandRef::new(reader.operation.form, operand);
        let may_be_forwarded = reader.form.operands[usize::from(operand)].forwarded.is_some();
        // Any write from further back has landed, and so hides those before it.
        let max_distance = 1 + i32::from(MAX_LATENCY) / self.length;
        for distance in 0..=max_distance {
            for change in changes.iter().rev() {
                let age = reader.time - change.time + distance * self.length;
                let is_forwarded = may_be_forwarded && age == 0 && change.by.is_some_and(|(from, _)| from < to);
                if age <= 0 && !is_forwarded {
                    continue;
                }
                let Some((from, write)) = change.by else { return };
                let writer = self.operations[from];
                let gap = self.code.model.hardware.gap(OperandRef::new(writer.operation.form, write.operand), read);
                let is_in_flight = write.keeps_old_until_landed && age < gap && !is_forwarded;
                if is_in_flight {
                    continue;
                }
                // A latency that varies may be as short as 1, and the report gives its waits as a cause of their own.
                let gap = if writer.form.varying_latency.is_some() { 1 } else { gap };
                let latency = if is_forwarded { 0 } else { gap.max(1 + i32::from(writer.form.stall)) };
                self.add(Dependence::new(from, to, DependenceKind::Flow { operand }, latency), distance);
                if !write.is_partial {
                    return;
                }
            }
        }
    }

    /// A hot-spot holds the result of whatever issued on one instance of its unit, a fixed number of bundles ago.
    fn add_hot_spot(&mut self, to: TaskId, operand: u8, spot: HotSpotId, instance: u8) {
        let spot = &self.code.machine().hot_spots[spot];
        let issued = self.operations[to].time - i32::from(spot.distance);
        let is_on_unit = |&task: &TaskId| {
            let writer = &self.operations[task];
            writer.time == issued.rem_euclid(self.length) && writer.form.issues_on(spot.unit)
        };
        // There is none if the writer lies off this path.
        let Some(from) = self.operations.indices().filter(is_on_unit).nth(instance.into()) else { return };
        let distance = -issued.div_euclid(self.length);
        self.add(Dependence::new(from, to, DependenceKind::Flow { operand }, spot.distance.into()), distance);
    }

    /// Adds an edge from each store to the loads that may read it, in this pass or the next.
    fn add_memory(&mut self, tags: &TagTree, is_pipelined: bool) {
        let mut accesses: Vec<(TaskId, &Access)> = Vec::new();
        for (task, step) in self.operations.iter_enumerated() {
            let Some(access) = self.code.instruction(step.operation).and_then(|inst| inst.access.as_deref()) else {
                continue;
            };
            // A kernel's accesses belong to several iterations, which the final code does not tell apart. Its spills
            // can still be compared, since their slots do not move.
            if !is_pipelined || matches!(access.object, Object::Spill(_)) {
                accesses.push((task, access));
            }
        }
        let loads: Vec<_> = accesses.iter().filter(|&&(task, _)| self.operations[task].form.loads()).collect();
        for &(from, stored) in &accesses {
            let store = self.operations[from];
            let Some(latency) = self.code.model.hardware.store(store.operation.form) else { continue };
            for &&(to, loaded) in &loads {
                let load = self.operations[to];
                let is_in_next_pass = load.time <= store.time;
                let distance = if is_in_next_pass { 1 } else { 0 };
                let loaded = if is_in_next_pass { loaded.in_iteration(0, 1) } else { *loaded };
                // If the load comes before the store has landed, the scheduler knew that the two do not meet.
                let has_landed = load.time - store.time + distance * self.length >= i32::from(latency);
                if has_landed && stored.may_alias(&loaded, tags) {
                    self.add(Dependence::new(from, to, DependenceKind::Memory, latency.into()), distance);
                }
            }
        }
    }

    fn add(&mut self, dependence: Dependence, distance: i32) {
        self.graph.add(Dependence { distance, ..dependence });
    }
}
