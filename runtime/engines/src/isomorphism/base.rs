//! The base graph: a machine's registers, units and connections.

use index_vec::IndexVec;
use mdl_core::{ClassId, Description, Form, Register, RegisterSet, UnitId};
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Resource {
    Register(Register),
    /// One instance of a unit.
    Unit(UnitId, u8),
    /// The wires between the registers of a class and the units that name it.
    Connection(ClassId),
}

/// A vertex of the unrolled graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Site {
    pub cycle: u32,
    pub vertex: NodeIndex,
}

/// All cycles are alike, so only one is stored. An edge's weight is the number of cycles that it spans once the
/// graph is unrolled.
pub struct BaseGraph {
    pub(super) graph: DiGraph<Resource, u8>,
    instances: IndexVec<UnitId, Vec<NodeIndex>>,
    /// The registers next to each connection.
    connected: IndexVec<ClassId, RegisterSet>,
}

impl BaseGraph {
    pub fn derive(machine: &Description) -> BaseGraph {
        let mut graph = DiGraph::new();
        for register in machine.registers.indices() {
            let vertex = graph.add_node(Resource::Register(register));
            graph.add_edge(vertex, vertex, 1);
        }
        let instances: IndexVec<UnitId, Vec<NodeIndex>> = (machine.units.iter_enumerated())
            .map(|(id, unit)| (0..unit.count).map(|instance| graph.add_node(Resource::Unit(id, instance))).collect())
            .collect();
        let connections: IndexVec<ClassId, NodeIndex> =
            machine.classes.indices().map(|class| graph.add_node(Resource::Connection(class))).collect();

        let (mut reads, mut writes) = (BTreeSet::new(), BTreeSet::new());
        for form in &machine.forms {
            for unit in issuing_units(form) {
                reads.extend(form.inputs.iter().filter_map(|&input| Some((form.class_of(input)?, unit))));
                let written = |&output: &u8| Some((unit, form.class_of(output)?, form.write_of(output)?.latency));
                writes.extend(form.outputs.iter().filter_map(written));
            }
        }
        for (class, unit) in reads {
            instances[unit].iter().for_each(|&instance| _ = graph.add_edge(connections[class], instance, 0));
        }
        for (unit, class, latency) in writes {
            instances[unit].iter().for_each(|&instance| _ = graph.add_edge(instance, connections[class], latency));
        }
        for (class, &connection) in machine.classes.iter().zip(&connections) {
            for register in class.registers.iter().map(BaseGraph::vertex_of) {
                graph.add_edge(register, connection, 0);
                graph.add_edge(connection, register, 0);
            }
        }
        let register = |vertex| if let Resource::Register(register) = graph[vertex] { Some(register) } else { None };
        let connected = connections.iter().map(|&vertex| graph.neighbors(vertex).filter_map(register).collect());
        BaseGraph { connected: connected.collect(), graph, instances }
    }

    pub(super) fn vertex_of(register: Register) -> NodeIndex {
        NodeIndex::new(register.index())
    }

    pub(super) fn instances(&self, unit: UnitId) -> &[NodeIndex] {
        &self.instances[unit]
    }

    /// The registers that an operand of a form has a connection to.
    pub(super) fn reached_by(&self, form: &Form, operand: u8) -> RegisterSet {
        form.class_of(operand).map_or(RegisterSet::default(), |class| self.connected[class])
    }
}

fn issuing_units(form: &Form) -> impl Iterator<Item = UnitId> {
    form.reservations.iter().filter(|held| held.cycle == 0).flat_map(|held| held.units.iter().copied())
}
