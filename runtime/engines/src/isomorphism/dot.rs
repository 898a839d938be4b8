//! Draws the base graph, each block's graph and their match, as statements for Graphviz.

use super::Target;
use super::base::{BaseGraph, Resource, Site};
use super::graph::{Edge, Vertex};
use super::search::Solution;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;
use std::collections::{BTreeMap, BTreeSet};

/// A larger block would keep Graphviz busy for minutes.
const MAX_OPERATIONS: usize = 40;

#[derive(Default)]
pub(super) struct Drawing {
    blocks: Vec<String>,
    /// The vertices of the base graph that some drawn match uses.
    used: BTreeSet<NodeIndex>,
}

/// Names are the user's, so nothing in them may act as syntax, an escape or an entity.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|next| match next {
        '"' | '\\' => format!("\\{next}"),
        '&' => "&amp;".to_owned(),
        '\n' => "\\n".to_owned(),
        _ if next.is_control() => char::REPLACEMENT_CHARACTER.to_string(),
        _ => next.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn cluster(id: &str, label: &str, lines: &[String]) -> String {
    format!("subgraph cluster_{id} {{\nlabel={};\n{}\n}}", quoted(label), lines.join("\n"))
}

fn describe(vertex: NodeIndex, target: Target) -> (String, &'static str) {
    let machine = target.machine();
    match target.base.graph[vertex] {
        Resource::Register(register) => (machine.registers[register].name.clone(), "ellipse"),
        Resource::Unit(unit, instance) => (format!("{}[{instance}]", machine.units[unit].name), "box"),
        Resource::Connection(class) => (machine.classes[class].name.clone(), "diamond"),
    }
}

impl Drawing {
    pub fn add(&mut self, title: &str, solution: Option<&Solution>, target: Target) {
        let id = format!("b{}", self.blocks.len());
        let note = |text: &str| vec![format!("{id} [shape=plaintext, label={}];", quoted(text))];
        let lines = match solution {
            None => note("no match"),
            Some(solution) if solution.found.order.len() > MAX_OPERATIONS => note("too large to draw"),
            Some(solution) => vec![
                cluster(&format!("{id}_graph"), "block graph", &block_graph(&id, solution, target)),
                cluster(
                    &format!("{id}_match"),
                    "match in the unrolled base graph",
                    &self.matched(&id, solution, target),
                ),
            ],
        };
        self.blocks.push(cluster(&id, title, &lines));
    }

    /// Unrolls the registers and units that the match uses, and fills the vertices that it takes.
    fn matched(&mut self, id: &str, solution: &Solution, target: Target) -> Vec<String> {
        let (block, found) = (&solution.graph.block, &solution.found);
        let name = |site: Site| format!("{id}_{}_{}", site.vertex.index(), site.cycle);
        let mut taken: BTreeMap<Site, String> = BTreeMap::new();
        let (mut lines, mut paths) = (Vec::new(), BTreeMap::new());
        for &(operation, site) in &found.units {
            taken.insert(site, format!("{}: {}", operation.index(), target.form(&block.operations[operation]).name));
        }
        for (index, operation) in block.operations.iter_enumerated() {
            let (form, timing) = (target.form(operation), target.timing(operation));
            let unit = found.units.iter().rev().find(|own| own.0 == index && own.1.cycle == found.cycles[index]);
            let reads = operation.named(&form.inputs).map(|(field, own)| (own, timing.read[field as usize], true));
            let writes = operation.named(&form.outputs).map(|(field, own)| (own, timing.write[field as usize], false));
            for (operand, delay, is_read) in reads.chain(writes) {
                let Some(vertex) = found.registers[operand].map(BaseGraph::vertex_of) else { continue };
                let cycle = found.cycles[index] + u32::from(delay);
                let start = if block.operands[operand].is_live_in { 0 } else { cycle };
                let end = if block.operands[operand].is_live_out { cycle.max(found.length) } else { cycle };
                let (_, first, last) = paths.entry(operand).or_insert((vertex, start, end));
                (*first, *last) = (start.min(*first), end.max(*last));
                if let Some(ends) = unit.map(|unit| [name(Site { cycle, vertex }), name(unit.1)]) {
                    lines.push(format!("{} -> {};", ends[usize::from(!is_read)], ends[usize::from(is_read)]));
                }
            }
        }
        for (operand, (vertex, first, last)) in paths {
            taken.extend((first..=last).map(|cycle| (Site { cycle, vertex }, format!("v{}", operand.index()))));
        }
        let vertices: BTreeSet<NodeIndex> = taken.keys().map(|site| site.vertex).collect();
        let last = taken.keys().map(|site| site.cycle).max().unwrap_or(0);
        for site in (0..=last).flat_map(|cycle| vertices.iter().map(move |&vertex| Site { cycle, vertex })) {
            let (resource, shape) = describe(site.vertex, target);
            let (label, style) = match taken.get(&site) {
                Some(own) => (format!("{resource} @{}\n{own}", site.cycle), "style=filled, fillcolor=lightblue"),
                None => (format!("{resource} @{}", site.cycle), "color=gray, fontcolor=gray"),
            };
            lines.push(format!("{} [shape={shape}, label={}, {style}];", name(site), quoted(&label)));
            if site.cycle < last {
                // A unit holds nothing, so its edge only keeps it in its column.
                let holds = target.base.graph.contains_edge(site.vertex, site.vertex);
                let (next, style) = (Site { cycle: site.cycle + 1, ..site }, if holds { "dotted" } else { "invis" });
                lines.push(format!("{} -> {} [style={style}, weight=10];", name(site), name(next)));
            }
        }
        self.used.extend(vertices);
        lines
    }

    /// Of the base graph it draws each unit, the registers that the matches use, and the connections of those.
    pub fn finish(self, function: &str, target: Target) -> String {
        let graph = &target.base.graph;
        let is_used_register = |vertex| self.used.contains(&vertex) && matches!(graph[vertex], Resource::Register(_));
        let is_drawn = |vertex: &NodeIndex| match graph[*vertex] {
            Resource::Unit(..) => true,
            Resource::Register(_) => is_used_register(*vertex),
            Resource::Connection(_) => graph.neighbors(*vertex).any(is_used_register),
        };
        let drawn: BTreeSet<NodeIndex> = graph.node_indices().filter(is_drawn).collect();
        let mut lines = Vec::new();
        for &vertex in &drawn {
            let (name, shape) = describe(vertex, target);
            lines.push(format!("m{} [shape={shape}, label={}];", vertex.index(), quoted(&name)));
            for edge in graph.edges(vertex).filter(|edge| drawn.contains(&edge.target()) && edge.target() != vertex) {
                let label = if *edge.weight() > 0 { format!(" [label={}]", edge.weight()) } else { String::new() };
                lines.push(format!("m{} -> m{}{label};", vertex.index(), edge.target().index()));
            }
        }
        let base = cluster("base", &format!("base graph of {}", target.machine().name), &lines);
        let name = quoted(function);
        format!("digraph {name} {{\nlabel={name};\nlabelloc=t;\n{base}\n{}\n}}\n", self.blocks.join("\n"))
    }
}

fn block_graph(id: &str, solution: &Solution, target: Target) -> Vec<String> {
    let (block, graph) = (&solution.graph.block, &solution.graph.graph);
    let mut lines = Vec::new();
    for vertex in graph.node_indices() {
        let (label, shape) = match graph[vertex] {
            Vertex::Operation(own) => (format!("{}: {}", own.index(), target.form(&block.operations[own]).name), "box"),
            Vertex::Operand(_) if graph.neighbors_undirected(vertex).next().is_none() => continue,
            Vertex::Operand(own) => {
                let fixed = block.operands[own].fixed.map(|own| format!(" = {}", target.machine().registers[own].name));
                (format!("v{}{}", own.index(), fixed.unwrap_or_default()), "ellipse")
            }
        };
        lines.push(format!("{id}_{} [shape={shape}, label={}];", vertex.index(), quoted(&label)));
    }
    for edge in graph.edge_references() {
        let (from, to) = (edge.source(), edge.target());
        let passes_data = || {
            graph.neighbors(from).any(|next| next.index() >= block.operations.len() && graph.contains_edge(next, to))
        };
        let style = match edge.weight() {
            Edge::Data => String::new(),
            Edge::Dependence(_) if passes_data() => continue,
            Edge::Dependence(distance) => format!(" [style=dashed, label={}]", distance.latency),
        };
        lines.push(format!("{id}_{} -> {id}_{}{style};", from.index(), to.index()));
    }
    lines
}
