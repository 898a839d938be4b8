//! A loop's dependences, within and between iterations, and the least interval that they and its resources allow.

use super::MAX_STAGES;
use super::body::{Body, NodeId, Source};
use crate::global::graph::Graph;
use crate::list::dependences::{Shortcut, access_latency, hot_spot};
use crate::load::Load;
use index_vec::{IndexVec, index_vec};
use mdl_ir::Inst;
use petgraph::graph::{DiGraph, NodeIndex};

/// After this many sweeps without settling, an interval counts as too short.
const MAX_SWEEPS: usize = 12;

/// A discipline keeps the kinds up to its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    Data,
    /// It may not run for an iteration that the loop's test has not admitted.
    Control,
    /// It replaces a pointer, a counter or a tied input that the other reads. Otherwise that would need a copy.
    Replacement,
    /// The same for any other value.
    Lifetime,
}

/// `to`, in the iteration `distance` later, issues at least `latency` after `from`.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub latency: i32,
    pub distance: i32,
    /// Or exactly this much after it, in the same pass through the kernel.
    pub hot: Option<i32>,
    pub reason: Reason,
}

impl Edge {
    pub fn delay(&self, interval: i32) -> i32 {
        self.hot.unwrap_or(self.latency) - self.distance * interval
    }
}

pub(super) struct Model {
    pub body: Body,
    pub edges: Vec<Edge>,
    /// Whether it is on a cycle of data with another instruction.
    pub recurs: IndexVec<NodeId, bool>,
    /// Whether the loop's test waits for it in each iteration.
    pub feeds_branch: IndexVec<NodeId, bool>,
    pub resource_bound: i32,
    pub recurrence_bound: i32,
    /// Below this, a result is in flight for more than one pass, and no copy can take it over in time.
    pub latency_bound: i32,
}

impl Model {
    fn with_values(body: Body, graph: &Graph) -> Model {
        let timing = graph.context.timing;
        let latencies = body.forms.iter().map(|&form| i32::from(timing.forms[form].done));
        let mut model = Model {
            edges: Vec::new(),
            recurs: index_vec![false; body.insts.len()],
            feeds_branch: index_vec![false; body.insts.len()],
            resource_bound: Load::of(&timing.groups, body.forms.iter().copied()).bound() as i32,
            recurrence_bound: 0,
            latency_bound: latencies.max().unwrap_or(1),
            body,
        };
        model.add_values(graph);
        model
    }

    /// Only the dependences through values.
    pub fn value_edges(body: Body, graph: &Graph) -> Vec<Edge> {
        Model::with_values(body, graph).edges
    }

    pub fn of(body: Body, graph: &Graph) -> Model {
        let (mut model, timing) = (Model::with_values(body, graph), graph.context.timing);
        model.add_accesses(graph);
        model.find_recurrences();
        model.add_control(graph);
        model.add_lifetimes(graph);
        model.edges.sort_by_key(|edge| edge.to);
        let longest: i32 = model.body.forms.iter().map(|&form| i32::from(timing.forms[form].done)).sum();
        let intervals: Vec<i32> = (1..=longest).collect();
        model.recurrence_bound =
            1 + intervals.partition_point(|&interval| model.earliest(interval, Reason::Control).is_none()) as i32;
        model
    }

    pub fn bound(&self) -> i32 {
        self.resource_bound.max(self.recurrence_bound)
    }

    /// Each value that an instruction reads from the loop, and the operand that reads it.
    pub fn reads<'m>(body: &'m Body, node: NodeId, graph: &'m Graph) -> impl Iterator<Item = (Source, u8)> {
        let inputs = body.insts[node].args.iter().zip(&graph.context.selector.machine.forms[body.forms[node]].inputs);
        inputs.filter_map(|(arg, &operand)| Some((body.source(arg.value()?)?, operand)))
    }

    fn add_values(&mut self, graph: &Graph) {
        let (body, context) = (&self.body, graph.context);
        for (to, &form) in body.forms.iter_enumerated() {
            for (Source { node: from, output, distance }, operand) in Model::reads(body, to, graph) {
                let written = (body.forms[from], context.selector.machine.forms[body.forms[from]].outputs[output]);
                let latency = context.latency(written, (form, operand)) as i32;
                let hot = match hot_spot(context, written, (form, operand)).filter(|_| graph.method.mutates) {
                    Some(Shortcut::HotSpot { distance, .. }) => Some(i32::from(distance)).filter(|&hot| hot < latency),
                    _ => None,
                };
                self.edges.push(Edge { from, to, latency, distance, hot, reason: Reason::Data });
            }
        }
    }

    fn add_accesses(&mut self, graph: &Graph) {
        let accesses =
            self.body.insts.iter_enumerated().filter_map(|(node, inst)| Some((node, inst.access.as_deref()?)));
        let accesses: Vec<_> = accesses.map(|(node, access)| (node, self.body.forms[node], access)).collect();
        for &(from, first, earlier) in &accesses {
            for &(to, second, later) in &accesses {
                // Iterations that are further apart never overlap.
                let nearest = (i32::from(to <= from)..MAX_STAGES).find_map(|distance| {
                    let shifted = if distance == 0 { *later } else { later.in_iteration(0, distance) };
                    Some((distance, access_latency(graph.context, (first, earlier), (second, &shifted))?.into()))
                });
                let edge = |(distance, latency)| Edge { from, to, latency, distance, hot: None, reason: Reason::Data };
                self.edges.extend(nearest.map(edge));
            }
        }
    }

    /// A hot-spot ties two operations to one distance, which is worth it only on a recurrence.
    fn find_recurrences(&mut self) {
        let mut graph = DiGraph::<(), ()>::from_edges(self.edges.iter().map(|edge| (edge.from.raw(), edge.to.raw())));
        (graph.node_count()..self.recurs.len()).for_each(|_| _ = graph.add_node(()));
        let mut component: IndexVec<NodeId, usize> = index_vec![0; self.recurs.len()];
        for (number, members) in petgraph::algo::kosaraju_scc(&graph).into_iter().enumerate() {
            for node in members.iter().map(|&node: &NodeIndex| NodeId::new(node.index())) {
                (component[node], self.recurs[node]) = (number, members.len() > 1);
            }
        }
        self.feeds_branch[self.body.branch] = true;
        self.edges.sort_by_key(|edge| edge.to);
        for edge in self.edges.iter_mut().rev() {
            self.feeds_branch[edge.from] |= self.feeds_branch[edge.to] && edge.distance == 0;
            edge.hot = edge.hot.filter(|_| component[edge.from] == component[edge.to] || self.feeds_branch[edge.to]);
        }
    }

    fn add_control(&mut self, graph: &Graph) {
        let (body, from) = (&self.body, self.body.branch);
        let latency = graph.context.timing.forms[body.forms[from]].jump.into();
        let is_harmless = |(node, inst): &(NodeId, &Inst)| {
            let form = &graph.context.selector.machine.forms[body.forms[*node]];
            *node != from
                && inst
                    .access
                    .as_ref()
                    .is_none_or(|access| !access.volatile && (access.cannot_fault || form.dismissible))
        };
        let bound = body.insts.iter_enumerated().filter(|inst| !is_harmless(inst));
        self.edges.extend(bound.map(|(to, _)| Edge {
            from,
            to,
            latency,
            distance: 1,
            hot: None,
            reason: Reason::Control,
        }));
    }

    fn add_lifetimes(&mut self, graph: &Graph) {
        let body = &self.body;
        let mut add = |from: NodeId, to: NodeId, latency: u8, distance: i32, reason: Reason| {
            self.edges.extend((from != to).then_some(Edge {
                from,
                to,
                latency: latency.into(),
                distance,
                hot: None,
                reason,
            }));
        };
        let steps_itself = |node: NodeId| Model::reads(body, node, graph).any(|(source, _)| source.node == node);
        for (reader, &form) in body.forms.iter_enumerated() {
            for (source, operand) in Model::reads(body, reader, graph).filter(|(source, _)| source.distance < 2) {
                let is_pointer = steps_itself(source.node) && !self.feeds_branch[source.node];
                let reason = if is_pointer { Reason::Replacement } else { Reason::Lifetime };
                add(
                    reader,
                    source.node,
                    graph.context.timing.forms[form].read[operand as usize],
                    1 - source.distance,
                    reason,
                );
            }
            for old in graph.tied_inputs(&body.insts[reader]) {
                let earlier = body
                    .insts
                    .iter_enumerated()
                    .take(reader.index())
                    .filter(|(_, inst)| inst.args.contains(&old.into()));
                earlier.for_each(|(other, _)| add(other, reader, 0, 0, Reason::Replacement));
            }
        }
    }

    /// Raises times until the edges hold, and says whether they settled.
    pub fn relax(&self, times: &mut IndexVec<NodeId, i32>, interval: i32, discipline: Reason) -> bool {
        (0..MAX_SWEEPS).any(|_| {
            let mut is_settled = true;
            for edge in self.edges.iter().filter(|edge| edge.reason <= discipline) {
                let least = times[edge.from] + edge.delay(interval);
                is_settled &= least <= times[edge.to];
                times[edge.to] = times[edge.to].max(least);
            }
            is_settled
        })
    }

    pub fn earliest(&self, interval: i32, discipline: Reason) -> Option<IndexVec<NodeId, i32>> {
        let mut times = index_vec![0; self.recurs.len()];
        self.relax(&mut times, interval, discipline).then_some(times)
    }
}
