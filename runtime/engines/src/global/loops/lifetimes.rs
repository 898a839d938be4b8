//! The registers of a kernel. A value that must outlive its own next definition is handed on to a copy.

use super::Folding;
use super::body::{Body, Carried, NodeId};
use super::fold::Kernel;
use crate::global::graph::Graph;
use crate::pools::Pool;
use index_vec::{IndexVec, index_vec};
use mdl_core::FormId;
use mdl_ir::{Kind, Value};
use rustc_hash::FxHashMap;

/// An argument of an instruction, or a value that is read after the loop.
#[derive(Clone, Copy)]
enum Reader {
    Argument(NodeId, usize),
    Exit(usize),
}

/// For each result, its readers and their times, counted in the result's own iteration.
type Reads = FxHashMap<Value, Vec<(i32, Reader)>>;

impl Folding {
    fn reads(&self, graph: &Graph) -> Reads {
        let (body, mut reads) = (&self.body, Reads::default());
        let exit = self.times[body.branch] + i32::from(graph.context.timing.forms[body.forms[body.branch]].jump);
        let arguments = body.insts.iter_enumerated().flat_map(|(node, inst)| {
            let values = inst.args.iter().enumerate().filter_map(|(index, arg)| Some((index, arg.value()?)));
            values.map(move |(index, value)| (value, self.times[node], Reader::Argument(node, index)))
        });
        let exits = body.escaping.iter().enumerate().map(|(index, &(_, held))| (held, exit, Reader::Exit(index)));
        for (value, time, reader) in arguments.chain(exits) {
            if let Some(source) = body.source(value) {
                let time = time + source.distance * self.interval;
                reads.entry(body.insts[source.node].results[source.output]).or_default().push((time, reader));
            }
        }
        reads
    }

    /// In passes, rounded up.
    pub fn longest_life(&self, graph: &Graph) -> i32 {
        let reads = self.reads(graph).into_iter();
        let lives = reads.flat_map(|(value, reads)| {
            reads.into_iter().map(move |read| read.0 - self.times[self.body.producers[&value].0])
        });
        (lives.max().unwrap_or(1) + self.interval - 1) / self.interval
    }

    /// Fails if the kernel has no room for a copy that it needs.
    pub fn add_copies(&mut self, kernel: &mut Kernel, graph: &mut Graph) -> Option<()> {
        let mut reads = self.reads(graph);
        let mut pending: Vec<Value> = self.body.insts.iter().flat_map(|inst| inst.results.clone()).collect();
        while let Some(value) = pending.pop() {
            let (node, _) = self.body.producers[&value];
            let (made, mut late) = (self.times[node], reads.remove(&value).unwrap_or_default());
            late.retain(|&(time, _)| time > made + self.interval);
            let Some(first_late) = late.iter().map(|read: &(i32, Reader)| read.0).min() else { continue };
            let held = graph.new_value_like(value);
            let copy = graph.copy(value, held, self.body.insts[node].location)?;
            let Kind::Form(form) = copy.kind else { return None };
            let done = |form: FormId| i32::from(graph.context.timing.forms[form].done);
            let times = made + done(self.body.forms[node])..=(made + self.interval).min(first_late - done(form));
            let time = times.rev().find(|&time| kernel.fits(form, time))?;
            kernel.reserve(form, time);
            self.times.push(time);
            self.body.forms.push(form);
            self.body.producers.insert(held, (self.body.insts.push(copy), 0));
            let mut replaced = FxHashMap::from_iter([(value, held)]);
            late.iter().for_each(|&(_, reader)| self.body.redirect(reader, &mut replaced, graph));
            reads.insert(held, late);
            pending.push(held);
        }
        Some(())
    }

    /// The pool that is most over its limit, and by how many registers.
    pub fn excess(&self, graph: &Graph) -> Option<(Pool, i32)> {
        let (reads, pools) = (self.reads(graph), &graph.pools);
        let mut live: IndexVec<Pool, Vec<i32>> = index_vec![vec![0; self.interval as usize]; pools.registers.len()];
        self.body
            .invariants()
            .into_iter()
            .for_each(|value| live[pools.of[value]].iter_mut().for_each(|count| *count += 1));
        for (&value, &(node, _)) in &self.body.producers {
            let last = reads.get(&value).into_iter().flatten().map(|read| read.0).fold(self.times[node] + 1, i32::max);
            (self.times[node]..last).for_each(|time| live[pools.of[value]][(time % self.interval) as usize] += 1);
        }
        let over =
            live.iter_enumerated().map(|(pool, live)| (pool, live.iter().max().unwrap_or(&0) - pools.usable(pool)));
        over.filter(|&(_, excess)| excess > 0).max_by_key(|&(_, excess)| excess)
    }
}

impl Body {
    fn redirect(&mut self, reader: Reader, replaced: &mut FxHashMap<Value, Value>, graph: &mut Graph) {
        match reader {
            Reader::Argument(node, index) => {
                if let Some(old) = self.insts[node].args[index].value() {
                    self.insts[node].args[index] = self.twin(old, replaced, graph).into();
                }
            }
            Reader::Exit(index) => self.escaping[index].1 = self.twin(self.escaping[index].1, replaced, graph),
        }
    }

    /// The replacement of a value, or a parameter like it that is carried from the replacement.
    fn twin(&mut self, value: Value, replaced: &mut FxHashMap<Value, Value>, graph: &mut Graph) -> Value {
        if let Some(&known) = replaced.get(&value) {
            return known;
        }
        let Carried { entry, next } = self.carried[&value];
        let (next, twin) = (self.twin(next, replaced, graph), graph.new_value_like(value));
        self.carried.insert(twin, Carried { entry, next });
        replaced.insert(value, twin);
        twin
    }
}
