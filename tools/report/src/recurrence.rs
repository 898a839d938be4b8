//! The dependences of one path round a loop, read back from its final registers.

use crate::code::{Code, Row, Transfer, Write, register};
use index_vec::{IndexVec, index_vec};
use mdl_core::{HotSpotId, Register};
use mdl_ir::schedule::{Field, Operation};
use mdl_ir::{Object, TagTree};
use std::collections::BTreeMap;

mdl_core::index!(Node: u32);

/// An operation on the path.
struct Step<'a> {
    /// Bundles since the header.
    time: i64,
    row: Row,
    position: usize,
    operation: &'a Operation,
}

/// `to`, in the iteration `distance` later, issues at least `latency` cycles after `from`.
#[derive(Clone, Copy)]
struct Dependence {
    from: Node,
    to: Node,
    latency: i64,
    distance: i64,
    is_through_memory: bool,
}

/// The cycle of dependences with the most cycles for each iteration.
pub struct Recurrence {
    /// The row of each operation, and its position there.
    pub operations: Vec<(Row, usize)>,
    pub cycles: i64,
    pub iterations: i64,
    pub is_through_memory: bool,
}

/// A write by an operation, or with `None` by a callee.
type Definition = (i64, Option<(Node, Write)>);

pub struct Dependences<'a> {
    code: &'a Code<'a>,
    /// In bundles.
    length: i64,
    steps: IndexVec<Node, Step<'a>>,
    edges: Vec<Dependence>,
}

impl<'a> Dependences<'a> {
    /// A pipelined loop's accesses belong to several iterations, so of them only its spills are compared.
    pub fn of(code: &'a Code<'a>, path: &[Row], tags: &TagTree, is_pipelined: bool) -> Dependences<'a> {
        let steps = (0..).zip(path).flat_map(|(time, &row)| {
            code.bundle(row).iter().enumerate().map(move |(position, operation)| Step {
                time,
                row,
                position,
                operation,
            })
        });
        let mut graph = Dependences { code, length: path.len() as i64, steps: steps.collect(), edges: Vec::new() };
        let definitions = graph.definitions(path);
        let values = graph.steps.indices().flat_map(|reader| graph.values_read_by(reader, &definitions));
        graph.edges = values.chain(graph.through_memory(tags, is_pipelined)).collect();
        graph.edges.sort_by_key(|edge| edge.to);
        graph
    }

    /// Those of each register, in the order of the path.
    fn definitions(&self, path: &[Row]) -> BTreeMap<Register, Vec<Definition>> {
        let mut definitions = BTreeMap::<Register, Vec<Definition>>::new();
        for (node, step) in self.steps.iter_enumerated() {
            for write in self.code.writes(step.operation) {
                definitions.entry(write.register).or_default().push((step.time, Some((node, write))));
            }
        }
        let calls =
            (0..).zip(path).filter(|(_, row)| matches!(self.code.nodes[**row].transfer, Some(Transfer::Call(_))));
        for (register, own) in &mut definitions {
            if !self.code.machine.abi.preserved.contains(*register) {
                own.extend(calls.clone().map(|(time, _)| (time, None)));
            }
            // Of two opposite guards in a bundle, the one that keeps the old value comes second.
            own.sort_by_key(|(time, write)| (*time, write.map_or(2, |(_, write)| u8::from(write.is_partial))));
        }
        definitions
    }

    fn values_read_by(&self, to: Node, definitions: &BTreeMap<Register, Vec<Definition>>) -> Vec<Dependence> {
        let (reader, mut found) = (&self.steps[to], Vec::new());
        for operand in self.code.reads(reader.operation) {
            if let Field::HotSpot(spot, instance) = reader.operation.fields[usize::from(operand)] {
                found.extend(self.through_hot_spot(to, spot, instance));
            }
            let Some(own) = register(reader.operation, operand).and_then(|it| definitions.get(&it)) else { continue };
            let read = &self.code.form(reader.operation).operands[usize::from(operand)];
            let laps = 0..=1 + i64::from(mdl_core::MAX_LATENCY) / self.length;
            for (distance, &(time, write)) in laps.flat_map(|lap| own.iter().rev().map(move |it| (lap, it))) {
                let age = reader.time - time + distance * self.length;
                let is_forwarded = read.forwarded.is_some() && age == 0 && write.is_some_and(|(from, _)| from < to);
                if age <= 0 && !is_forwarded {
                    continue;
                }
                let Some((from, write)) = write else { break };
                let lands = i64::from(self.latency(from, write, to)) - i64::from(read.read_cycle);
                if write.keeps_old_until_landed && age < lands && !is_forwarded {
                    continue;
                }
                let stall = i64::from(self.code.form(self.steps[from].operation).stall);
                let latency = if is_forwarded { 0 } else { lands.max(1 + stall) };
                found.push(Dependence { from, to, latency, distance, is_through_memory: false });
                if !write.is_partial {
                    break;
                }
            }
        }
        found
    }

    fn latency(&self, from: Node, write: Write, to: Node) -> u8 {
        let [producer, consumer] = [from, to].map(|node| self.steps[node].operation.form);
        let bypasses = self.code.machine.bypasses.iter();
        let between =
            bypasses.filter(|bypass| bypass.producers.contains(producer) && bypass.consumers.contains(consumer));
        between.map(|bypass| bypass.latency).fold(write.latency, u8::min)
    }

    fn through_hot_spot(&self, to: Node, spot: HotSpotId, instance: u8) -> Option<Dependence> {
        let spot = &self.code.machine.hot_spots[spot];
        let time = self.steps[to].time - i64::from(spot.distance);
        let mut on_unit = self.steps.iter_enumerated().filter(|(_, step)| {
            step.time == time.rem_euclid(self.length) && self.code.form(step.operation).issues_on(spot.unit)
        });
        let (from, distance) = (on_unit.nth(instance.into())?.0, -time.div_euclid(self.length));
        Some(Dependence { from, to, latency: spot.distance.into(), distance, is_through_memory: false })
    }

    /// From each store to the loads that may read it.
    fn through_memory(&self, tags: &TagTree, is_pipelined: bool) -> Vec<Dependence> {
        let accesses = self.steps.iter_enumerated().filter_map(|(node, step)| {
            let access = self.code.inst(step.operation)?.access.as_deref()?;
            let is_compared = !is_pipelined || matches!(access.object, Object::Spill(_));
            is_compared.then(|| (node, step.time, self.code.form(step.operation), access))
        });
        let loads: Vec<_> = accesses.clone().filter(|(_, _, form, _)| form.loads()).collect();
        let mut found = Vec::new();
        for (from, stored, form, store) in accesses {
            let Some(latency) = form.store().map(|effect| i64::from(effect.latency)) else { continue };
            for &(to, loaded, _, load) in &loads {
                let is_next = loaded <= stored;
                let meets = store.may_alias(&if is_next { load.in_iteration(0, 1) } else { *load }, tags);
                let distance = i64::from(is_next);
                if meets && loaded - stored + distance * self.length >= latency {
                    found.push(Dependence { from, to, latency, distance, is_through_memory: true });
                }
            }
        }
        found
    }

    /// The cycles that one iteration would take by itself, with unlimited units.
    pub fn longest_chain(&self) -> i64 {
        let mut earliest = index_vec![0; self.steps.len()];
        for edge in self.edges.iter().filter(|edge| edge.distance == 0) {
            earliest[edge.to] = i64::max(earliest[edge.to], earliest[edge.from] + edge.latency);
        }
        let end = |(step, start): (&Step, &i64)| {
            start + self.code.form(step.operation).jump().map_or(1, |jump| i64::from(jump.latency))
        };
        self.steps.iter().zip(&earliest).map(end).max().unwrap_or(0)
    }

    pub fn worst_recurrence(&self) -> Option<Recurrence> {
        let sums =
            |cycle: &[Dependence]| cycle.iter().fold((0, 0), |sum, it| (sum.0 + it.latency, sum.1 + it.distance));
        let cycles = std::iter::successors(self.slower_cycle((0, 1)), |cycle| self.slower_cycle(sums(cycle)));
        let mut worst = cycles.last()?;
        let first = (0..worst.len()).min_by_key(|&at| worst[at].from)?;
        worst.rotate_left(first);
        let (cycles, iterations) = sums(&worst);
        let operations = worst.iter().map(|edge| (self.steps[edge.from].row, self.steps[edge.from].position)).collect();
        Some(Recurrence {
            operations,
            cycles,
            iterations,
            is_through_memory: worst.iter().any(|it| it.is_through_memory),
        })
    }

    /// A cycle that needs more than `cycles` for every `iterations`. With one, Bellman-Ford's longest paths never
    /// settle, and their last edges come to form such a cycle.
    fn slower_cycle(&self, (cycles, iterations): (i64, i64)) -> Option<Vec<Dependence>> {
        let (mut longest, mut last) = (index_vec![0; self.steps.len()], index_vec![None; self.steps.len()]);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &edge in &self.edges {
                let length = longest[edge.from] + edge.latency * iterations - edge.distance * cycles;
                if length > longest[edge.to] {
                    (longest[edge.to], last[edge.to], has_changed) = (length, Some(edge), true);
                }
            }
            if let Some(cycle) = find_cycle(&last) {
                return Some(cycle);
            }
        }
        None
    }
}

/// Each node has at most one edge into it.
fn find_cycle(into: &IndexVec<Node, Option<Dependence>>) -> Option<Vec<Dependence>> {
    let back_from = |node: Node| std::iter::successors(into[node], |edge| into[edge.from]);
    let mut first_visitor: IndexVec<Node, Option<Node>> = index_vec![None; into.len()];
    into.indices().find_map(|start| {
        let met = back_from(start).map(|edge| edge.to).find(|&node| {
            let is_visited = first_visitor[node].is_some();
            first_visitor[node].get_or_insert(start);
            is_visited
        })?;
        (first_visitor[met] == Some(start)).then(|| {
            let length = 1 + back_from(met).take_while(|edge| edge.from != met).count();
            let mut cycle: Vec<Dependence> = back_from(met).take(length).collect();
            cycle.reverse();
            cycle
        })
    })
}
