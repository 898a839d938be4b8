//! The base graph: a machine's registers, units and connections.
//!
//! Each register class has a vertex for its wires, so that the graph does not need an edge from every register to every
//! unit. A multiplier of 2 cycles on the class `gpr` looks like this, where a number says how many cycles an edge
//! spans:
//!
//! ```text
//! r0 <--0--> +-----+ --0--> +--------+
//!            | gpr |        | mul[0] |       Each register also has an edge of 1 to itself,
//! r1 <--0--> +-----+ <--2-- +--------+       since it keeps its value for the next cycle.
//! ```
//!
//! All cycles are alike, so only one is stored. A vertex of the unrolled graph is a vertex of this one and a cycle.

use index_vec::IndexVec;
use mdl_core::{ClassId, Description, Form, Register, RegisterSet, UnitId};
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BaseVertex {
    Register(Register),
    /// One instance of a unit.
    Unit(UnitId, u8),
    /// The wires between the registers of a class and the units that name it.
    Connection(ClassId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct UnrolledVertex {
    pub cycle: u32,
    pub vertex: NodeIndex,
}

/// One cycle of a machine, as the `iso` engine sees it.
pub struct BaseGraph {
    /// The registers come first, under their own numbers. An edge's weight is the number of cycles that it spans.
    pub(super) graph: DiGraph<BaseVertex, u8>,
    instances: IndexVec<UnitId, Vec<NodeIndex>>,
    /// The registers next to each connection.
    connected: IndexVec<ClassId, RegisterSet>,
}

impl BaseGraph {
    pub fn derive(machine: &Description) -> BaseGraph {
        let mut base = BaseGraph { graph: DiGraph::new(), instances: IndexVec::new(), connected: IndexVec::new() };
        for register in machine.registers.indices() {
            let vertex = base.graph.add_node(BaseVertex::Register(register));
            base.graph.add_edge(vertex, vertex, 1);
        }
        for (id, unit) in machine.units.iter_enumerated() {
            let instances = (0..unit.count).map(|instance| base.graph.add_node(BaseVertex::Unit(id, instance)));
            base.instances.push(instances.collect());
        }
        let connections: IndexVec<ClassId, NodeIndex> =
            machine.classes.indices().map(|class| base.graph.add_node(BaseVertex::Connection(class))).collect();

        base.connect_units(&connections, machine);
        for (class, &connection) in machine.classes.iter().zip(&connections) {
            for register in class.registers.iter().map(BaseGraph::vertex_of) {
                base.graph.add_edge(register, connection, 0);
                base.graph.add_edge(connection, register, 0);
            }
            base.connected.push(class.registers);
        }
        base
    }

    /// A unit reads and writes the classes that the forms which issue on it name.
    fn connect_units(&mut self, connections: &IndexVec<ClassId, NodeIndex>, machine: &Description) {
        let mut reads = BTreeSet::new();
        let mut writes = BTreeSet::new();
        for form in &machine.forms {
            for unit in issuing_units(form) {
                for class in form.inputs.iter().filter_map(|&input| form.class_of(input)) {
                    reads.insert((class, unit));
                }
                for &output in &form.outputs {
                    if let Some(class) = form.class_of(output)
                        && let Some(write) = form.write_of(output)
                    {
                        writes.insert((unit, class, write.latency));
                    }
                }
            }
        }
        for (class, unit) in reads {
            for &instance in &self.instances[unit] {
                self.graph.add_edge(connections[class], instance, 0);
            }
        }
        for (unit, class, latency) in writes {
            for &instance in &self.instances[unit] {
                self.graph.add_edge(instance, connections[class], latency);
            }
        }
    }

    pub(super) fn vertex_of(register: Register) -> NodeIndex {
        NodeIndex::new(register.index())
    }

    pub(super) fn instances(&self, unit: UnitId) -> &[NodeIndex] {
        &self.instances[unit]
    }

    /// The registers that a field of a form has a connection to.
    pub(super) fn reached_by(&self, form: &Form, field: u8) -> RegisterSet {
        form.class_of(field).map_or(RegisterSet::default(), |class| self.connected[class])
    }
}

fn issuing_units(form: &Form) -> impl Iterator<Item = UnitId> {
    form.reservations.iter().filter(|held| held.cycle == 0).flat_map(|held| held.units.iter().copied())
}
