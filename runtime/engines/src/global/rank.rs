//! The order of a run's operations that is not through values, and the heights by which they are ranked.

use super::graph::{Graph, Node, OpId, RunId};
use crate::list::dependences::access_latency;
use mdl_core::FormId;
use mdl_ir::{Inst, Kind, Value};
use smallvec::SmallVec;

impl Graph<'_> {
    /// The cycles by which an access must follow an earlier one, if it must.
    pub fn access_order(&self, earlier: &Inst, later: &Inst) -> Option<u8> {
        let (&Kind::Form(first), &Kind::Form(second)) = (&earlier.kind, &later.kind) else { return None };
        access_latency(self.context, (first, earlier.access.as_deref()?), (second, later.access.as_deref()?))
    }

    pub fn order_accesses(&mut self, run: RunId) {
        let mut accesses: Vec<OpId> = Vec::new();
        for index in 0..self.runs[run].ops.len() {
            let op = self.runs[run].ops[index];
            self.ops[op].after.clear();
            if self.ops[op].inst.access.is_some() {
                let order =
                    |&other: &OpId| Some((other, self.access_order(&self.ops[other].inst, &self.ops[op].inst)?));
                self.ops[op].after = accesses.iter().filter_map(order).collect();
                accesses.push(op);
            }
        }
    }

    /// The values whose registers an operation's results are meant to take: the parameters that they are passed to,
    /// and its tied inputs. Reading one of them later would cost a copy.
    pub fn replaced_by(&self, op: OpId) -> SmallVec<[Value; 2]> {
        let inst = &self.ops[op].inst;
        let receivers = inst.results.iter().flat_map(|&result| self.receivers(result));
        receivers
            .map(|(block, index)| self.selected.function.blocks[block].params[index])
            .chain(self.tied_inputs(inst))
            .collect()
    }

    pub fn tied_inputs<'i>(&self, inst: &'i Inst) -> impl Iterator<Item = Value> {
        let form =
            if let Kind::Form(form) = inst.kind { Some(&self.context.selector.machine.forms[form]) } else { None };
        form.into_iter().flat_map(|form| {
            let tied = inst.args.iter().zip(&form.inputs).filter(|(_, input)| form.outputs.contains(input));
            tied.filter_map(|(arg, _)| arg.value())
        })
    }

    /// Keeps the readers of a value ahead of the operation that replaces it.
    pub fn order_replacements(&mut self, run: RunId) {
        for index in 0..self.runs[run].ops.len() {
            let op = self.runs[run].ops[index];
            for replaced in self.replaced_by(op) {
                let earlier = self.runs[run].ops[..index].iter().copied();
                let readers: SmallVec<[OpId; 4]> = match &self.users[replaced][..] {
                    [only] if *only == Node::Op(op) => continue,
                    _ => earlier.filter(|&other| self.ops[other].inst.args.contains(&replaced.into())).collect(),
                };
                self.ops[op].after.extend(readers.into_iter().map(|reader| (reader, 0)));
            }
        }
    }

    /// How soon anything can read its results.
    pub fn quickest(&self, form: FormId) -> u32 {
        let (timing, spots) = (&self.context.timing.forms[form], &self.context.selector.machine.hot_spots);
        let hot = timing.feeds.iter().filter(|_| self.method.mutates).map(|&spot| spots[spot].distance.max(1));
        hot.fold(timing.done, u8::min).into()
    }

    /// Returns the greatest.
    pub fn find_heights(&mut self, run: RunId) -> u32 {
        let ops: Vec<OpId> = self.all_ops(run).collect();
        for &op in &ops {
            self.ops[op].height = self.ops[op].form.map_or(0, |form| self.context.timing.forms[form].done.into());
        }
        for &op in ops.iter().rev() {
            let height = self.ops[op].height;
            let producers = self.ops[op].inst.uses().filter_map(|value| match self.definer[value] {
                Node::Op(producer) => Some((producer, self.quickest(self.ops[producer].form?))),
                Node::Block(_) => None,
            });
            let earlier = self.ops[op].after.iter().map(|&(other, cycles)| (other, cycles.into()));
            for (other, cycles) in producers.chain(earlier).collect::<SmallVec<[_; 8]>>() {
                if self.ops[other].run == Some(run) {
                    self.ops[other].height = self.ops[other].height.max(height + cycles);
                }
            }
        }
        ops.iter().map(|&op| self.ops[op].height).max().unwrap_or(0)
    }

    /// Each operation comes after all that it depends on.
    pub fn by_height(&self, run: RunId) -> Vec<OpId> {
        let mut ranked = self.runs[run].ops.clone();
        ranked.sort_by_key(|&op| std::cmp::Reverse(self.ops[op].height));
        ranked
    }
}
