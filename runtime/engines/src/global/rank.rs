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
        (0..self.runs[run].ops.len()).for_each(|index| self.order_after_accesses(self.runs[run].ops[index], run));
    }

    pub fn order_after_accesses(&mut self, op: OpId, run: RunId) {
        let earlier = self.runs[run].ops.iter().take_while(|&&other| other != op && self.ops[op].inst.access.is_some());
        let order = |&other: &OpId| Some((other, self.access_order(&self.ops[other].inst, &self.ops[op].inst)?));
        self.ops[op].after = earlier.filter_map(order).collect();
    }

    pub fn rerank(&mut self, run: RunId) {
        self.order_accesses(run);
        self.find_heights(run);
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

    pub fn tied_inputs(&self, inst: &Inst) -> impl Iterator<Item = Value> {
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

    /// Its height from its own latency, and from what waits for it in later blocks as far as those are likely to run.
    fn base_height(&self, op: OpId, run: RunId) -> u32 {
        let (data, frequencies) = (&self.runs[run], &self.selected.frequencies);
        let own = self.ops[op].form.map_or(0, |form| self.context.timing.forms[form].done.into());
        let Some(onward) = data.onward_height else { return own };
        let results = || self.ops[op].inst.results.iter().copied();
        let received = results().flat_map(|result| self.receivers(result).take(2));
        let params = received.map(|(block, index)| self.selected.function.blocks[block].params[index]);
        let later = results().chain(params).flat_map(|value| self.users[value].iter().take(8)).filter_map(|&user| {
            let user = if let Node::Op(user) = user { &self.ops[user] } else { return None };
            let block =
                Some(self.runs[user.run?].block).filter(|&block| self.positions[block] > self.positions[data.block])?;
            let is_near = self.selected.flow.loop_of[block] == self.selected.flow.loop_of[data.block];
            is_near.then(|| (user.height as f32 * (frequencies[block] / frequencies[data.block]).min(1.0)) as u32)
        });
        own + if data.end == Some(op) { onward } else { later.max().unwrap_or(0) }
    }

    pub fn find_heights(&mut self, run: RunId) {
        let ops: Vec<OpId> = self.all_ops(run).collect();
        ops.iter().for_each(|&op| self.ops[op].height = self.base_height(op, run));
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
        self.runs[run].height = ops.iter().map(|&op| self.ops[op].height).max().unwrap_or(0);
    }

    /// Each operation comes after all that it depends on.
    pub fn by_height(&self, run: RunId) -> Vec<OpId> {
        let mut ranked = self.runs[run].ops.clone();
        ranked.sort_by_key(|&op| std::cmp::Reverse(self.ops[op].height));
        ranked
    }
}
