//! Draws the base graph, each block's graph and their match for Graphviz, like the paper's figures 1 and 2.
//!
//! Operations and units are boxes, operands and registers are ellipses, and connections are diamonds. A function is one
//! `digraph`, with a cluster for the base graph and one for each run. The names of a run's nodes start with its `id`.

use super::base::{BaseGraph, BaseVertex, UnrolledVertex};
use super::graph::BlockGraph;
use super::lift::OperandId;
use super::search::RunMatch;
use super::target::MatchTarget;
use crate::tuning::MAX_DRAWN_OPERATIONS;
use mdl_code::dependences::TaskId;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(super) struct Drawing {
    /// A cluster for each run.
    runs: Vec<String>,
    /// The vertices of the base graph that some drawn match uses.
    used: BTreeSet<NodeIndex>,
}

impl Drawing {
    pub fn add(&mut self, title: &str, matched: Option<&RunMatch>, target: MatchTarget) {
        let id = format!("b{}", self.runs.len());
        let note = |text: &str| vec![node(&id, "plaintext", text)];
        let lines = match matched {
            None => note("no match"),
            Some(matched) if matched.isomorphism.order.len() > MAX_DRAWN_OPERATIONS => note("too large to draw"),
            Some(matched) => {
                let graph_lines = block_graph(&id, &matched.graph, target);
                let mut unrolled =
                    UnrolledDrawing { id: &id, matched, target, taken: BTreeMap::new(), lines: Vec::new() };
                unrolled.draw_match();
                self.used.extend(unrolled.vertices());
                vec![
                    cluster(&format!("{id}_graph"), "block graph", &graph_lines),
                    cluster(&format!("{id}_match"), "match in the unrolled base graph", &unrolled.lines),
                ]
            }
        };
        self.runs.push(cluster(&id, title, &lines));
    }

    /// Of the base graph it draws each unit, the registers that the matches use, and the connections of those.
    pub fn finish(self, function: &str, target: MatchTarget) -> String {
        let graph = &target.base.graph;
        let is_used_register = |vertex| self.used.contains(&vertex) && matches!(graph[vertex], BaseVertex::Register(_));
        let is_drawn = |vertex: &NodeIndex| match graph[*vertex] {
            BaseVertex::Unit(..) => true,
            BaseVertex::Register(_) => is_used_register(*vertex),
            BaseVertex::Connection(_) => graph.neighbors(*vertex).any(is_used_register),
        };
        let drawn: BTreeSet<NodeIndex> = graph.node_indices().filter(is_drawn).collect();
        let mut lines = Vec::new();
        for &vertex in &drawn {
            let (name, shape) = name_and_shape(vertex, target);
            lines.push(node(&format!("m{}", vertex.index()), shape, &name));
            for edge in graph.edges(vertex).filter(|edge| drawn.contains(&edge.target()) && edge.target() != vertex) {
                let label = if *edge.weight() > 0 { format!(" [label={}]", edge.weight()) } else { String::new() };
                lines.push(format!("m{} -> m{}{label};", vertex.index(), edge.target().index()));
            }
        }
        let base = cluster("base", &format!("base graph of {}", target.machine().name), &lines);
        let name = quoted(function);
        format!("digraph {name} {{\nlabel={name};\nlabelloc=t;\n{base}\n{}\n}}\n", self.runs.join("\n"))
    }
}

/// The registers and units that a match uses, unrolled, with the vertices that it takes filled in.
struct UnrolledDrawing<'a> {
    id: &'a str,
    matched: &'a RunMatch,
    target: MatchTarget<'a>,
    /// The label of the operation or operand that has each vertex.
    taken: BTreeMap<UnrolledVertex, String>,
    lines: Vec<String>,
}

impl UnrolledDrawing<'_> {
    fn name(&self, unrolled: UnrolledVertex) -> String {
        format!("{}_{}_{}", self.id, unrolled.vertex.index(), unrolled.cycle)
    }

    fn vertices(&self) -> BTreeSet<NodeIndex> {
        self.taken.keys().map(|unrolled| unrolled.vertex).collect()
    }

    fn draw_match(&mut self) {
        let RunMatch { graph, isomorphism, .. } = self.matched;
        for &(operation, unit) in &isomorphism.units {
            self.taken.insert(unit, operation_label(operation, graph, self.target));
        }
        for (operand, cycles) in self.draw_transfers() {
            let vertex = BaseGraph::vertex_of(isomorphism.register_of(operand));
            let mut first = *cycles.first().expect("the operand is touched");
            let mut last = *cycles.last().expect("the operand is touched");
            if graph.run.operands[operand].is_live_in {
                first = 0;
            }
            if graph.run.operands[operand].is_live_out {
                last = last.max(isomorphism.length);
            }
            for cycle in first..=last {
                self.taken.insert(UnrolledVertex { cycle, vertex }, format!("v{}", operand.index()));
            }
        }
        self.draw_grid();
    }

    /// Draws an edge for each read and write. Returns the cycles in which each operand is read or lands.
    fn draw_transfers(&mut self) -> BTreeMap<OperandId, BTreeSet<u32>> {
        let RunMatch { graph, isomorphism, .. } = self.matched;
        let mut touched: BTreeMap<OperandId, BTreeSet<u32>> = BTreeMap::new();
        for (id, operation) in graph.run.operations.iter_enumerated() {
            let form = self.target.form(operation);
            let timing = self.target.timing(operation);
            let issued = isomorphism.cycles[id];
            let unit = isomorphism.units.iter().rfind(|(holder, unit)| *holder == id && unit.cycle == issued);
            let unit_name = unit.map(|&(_, unit)| self.name(unit));
            let mut touch = |operand: OperandId, delay: u8| {
                let cycle = issued + u32::from(delay);
                touched.entry(operand).or_default().insert(cycle);
                UnrolledVertex { cycle, vertex: BaseGraph::vertex_of(isomorphism.register_of(operand)) }
            };
            for (field, operand) in operation.named(&form.inputs) {
                let register = touch(operand, timing.read[usize::from(field)]);
                if let Some(unit_name) = &unit_name {
                    self.lines.push(format!("{} -> {unit_name};", self.name(register)));
                }
            }
            for (field, operand) in operation.named(&form.outputs) {
                let register = touch(operand, timing.write[usize::from(field)]);
                if let Some(unit_name) = &unit_name {
                    self.lines.push(format!("{unit_name} -> {};", self.name(register)));
                }
            }
        }
        touched
    }

    /// A column for each register or unit, and a row for each cycle.
    fn draw_grid(&mut self) {
        let vertices = self.vertices();
        let last_cycle = self.taken.keys().map(|unrolled| unrolled.cycle).max().unwrap_or(0);
        for cycle in 0..=last_cycle {
            for &vertex in &vertices {
                let unrolled = UnrolledVertex { cycle, vertex };
                let name = self.name(unrolled);
                let (resource, shape) = name_and_shape(vertex, self.target);
                let mut label = format!("{resource} @{cycle}");
                let mut style = "color=gray, fontcolor=gray";
                if let Some(holder) = self.taken.get(&unrolled) {
                    label += &format!("\n{holder}");
                    style = "style=filled, fillcolor=lightblue";
                }
                self.lines.push(format!("{name} [shape={shape}, label={}, {style}];", quoted(&label)));
                if cycle < last_cycle {
                    // A unit holds nothing, so its edge only keeps it in its column.
                    let holds_value = self.target.base.graph.contains_edge(vertex, vertex);
                    let edge_style = if holds_value { "dotted" } else { "invis" };
                    let below = self.name(UnrolledVertex { cycle: cycle + 1, vertex });
                    self.lines.push(format!("{name} -> {below} [style={edge_style}, weight=10];"));
                }
            }
        }
    }
}

/// Data flows along solid edges through operands. Other dependences are dashed, and show their latencies.
fn block_graph(id: &str, graph: &BlockGraph, target: MatchTarget) -> Vec<String> {
    let run = &graph.run;
    let operation_name = |operation: TaskId| format!("{id}_{}", operation.index());
    let operand_name = |operand: OperandId| format!("{id}_{}", run.operations.len() + operand.index());
    let inputs = |task: TaskId| run.operations[task].named(&target.form(&run.operations[task]).inputs);
    let outputs = |task: TaskId| run.operations[task].named(&target.form(&run.operations[task]).outputs);

    let mut lines = Vec::new();
    let mut touched = BTreeSet::new();
    for (task, operation) in run.operations.iter_enumerated() {
        lines.push(node(&operation_name(task), "box", &operation_label(task, graph, target)));
        touched.extend(operation.touches().map(|(_, operand)| operand));
    }
    for operand in touched {
        let mut label = format!("v{}", operand.index());
        if let Some(register) = run.operands[operand].fixed {
            label += &format!(" = {}", target.machine().registers[register].name);
        }
        lines.push(node(&operand_name(operand), "ellipse", &label));
    }
    for edge in graph.dependences.edges() {
        let passes_data = outputs(edge.from).any(|(_, written)| inputs(edge.to).any(|(_, read)| read == written));
        if !passes_data {
            let ends = format!("{} -> {}", operation_name(edge.from), operation_name(edge.to));
            lines.push(format!("{ends} [style=dashed, label={}];", edge.latency));
        }
    }
    for task in run.operations.indices() {
        for (_, read) in inputs(task) {
            lines.push(format!("{} -> {};", operand_name(read), operation_name(task)));
        }
        for (_, written) in outputs(task) {
            lines.push(format!("{} -> {};", operation_name(task), operand_name(written)));
        }
    }
    lines
}

fn operation_label(operation: TaskId, graph: &BlockGraph, target: MatchTarget) -> String {
    format!("{}: {}", operation.index(), target.form(&graph.run.operations[operation]).name)
}

fn name_and_shape(vertex: NodeIndex, target: MatchTarget) -> (String, &'static str) {
    let machine = target.machine();
    match target.base.graph[vertex] {
        BaseVertex::Register(register) => (machine.registers[register].name.clone(), "ellipse"),
        BaseVertex::Unit(unit, instance) => (format!("{}[{instance}]", machine.units[unit].name), "box"),
        BaseVertex::Connection(class) => (machine.classes[class].name.clone(), "diamond"),
    }
}

fn node(name: &str, shape: &str, label: &str) -> String {
    format!("{name} [shape={shape}, label={}];", quoted(label))
}

fn cluster(id: &str, label: &str, lines: &[String]) -> String {
    format!("subgraph cluster_{id} {{\nlabel={};\n{}\n}}", quoted(label), lines.join("\n"))
}

/// Names are the user's, so nothing in them may act as syntax, an escape or an entity.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            '&' => quoted.push_str("&amp;"),
            '\n' => quoted.push_str("\\n"),
            control if control.is_control() => quoted.push(char::REPLACEMENT_CHARACTER),
            plain => quoted.push(plain),
        }
    }
    quoted.push('"');
    quoted
}
