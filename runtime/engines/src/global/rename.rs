//! Renaming: a copy stays where an operation was, so that the operation can pass the readers of the value it replaces.

use super::graph::{Graph, Nature, Node, OpId, RunId};
use crate::Context;
use mdl_ir::{Inst, Kind, Location, Value};
use mdl_select::{Selected, copy_arguments};

impl Graph<'_> {
    pub fn copy(&self, from: Value, to: Value, location: Location) -> Option<Inst> {
        let catalog = &self.context.selector.abilities.catalog;
        let pattern = &catalog.patterns[catalog.banks[self.selected.banks[from]].copy?];
        let args = copy_arguments(pattern, from.into());
        let cluster = |value: Value| self.selected.cluster(value);
        let (form, _) = self.context.selector.sibling_for(pattern.form, &args, &cluster, self.selected.cluster(to))?;
        Some(Inst::new(Kind::Form(form), &args, &[to], location))
    }

    /// A copy within a cluster is there to keep two values apart, so nothing looks through it or merges it.
    pub fn is_separating_copy(inst: &Inst, selected: &Selected, context: Context) -> bool {
        let (Kind::Form(form), &[result], Some(source)) = (&inst.kind, &inst.results[..], inst.uses().next()) else {
            return false;
        };
        let catalog = &context.selector.abilities.catalog;
        catalog.banks[selected.banks[result]].copy.map(|copy| &catalog.patterns[copy]).is_some_and(|pattern| {
            catalog.siblings(pattern.form).any(|sibling| sibling == *form)
                && inst.args == copy_arguments(pattern, source.into())
                && selected.cluster(source).zip(selected.cluster(result)).is_none_or(|(from, to)| from == to)
        })
    }

    /// Writes out the copies that tied inputs need where they stay live, so that those are scheduled too.
    pub fn untie(&mut self, run: RunId) {
        let ops: Vec<OpId> = self.all_ops(run).collect();
        for (index, &op) in
            ops.iter().enumerate().filter(|&(_, &op)| Some(op) != self.runs[run].end).collect::<Vec<_>>()
        {
            for old in self.tied_inputs(&self.ops[op].inst).collect::<Vec<_>>() {
                let is_read_later =
                    || ops[index + 1..].iter().any(|&later| self.ops[later].inst.args.contains(&old.into()));
                let (location, is_shared) = (self.ops[op].inst.location, self.users[old].len() > 1);
                let is_once = self.ops[op].inst.uses().filter(|&value| value == old).count() == 1;
                if is_once
                    && (self.runs[run].live_out.contains(&old) || is_shared && is_read_later())
                    && self.copy(old, old, location).is_some()
                {
                    let renamed = self.rename(old);
                    let Some(copy) = self.copy(old, renamed, location) else { continue };
                    let copy = self.add_op(copy, None, run);
                    self.insert_before(copy, op);
                    self.redirect(Node::Op(op), old, renamed);
                }
            }
        }
    }

    pub fn has_operation_users(&self, value: Value) -> bool {
        self.users[value]
            .iter()
            .any(|user| matches!(user, &Node::Op(op) if matches!(self.ops[op].inst.kind, Kind::Form(_))))
    }

    /// Makes the edges that pass the result of `op` pass a copy, which is last in its run.
    pub fn leave_copy(&mut self, op: OpId) -> Option<OpId> {
        let (&[value], run) = (&self.ops[op].inst.results[..], self.ops[op].run?) else { return None };
        let (location, own) = (self.ops[op].inst.location, Node::Block(self.runs[run].block));
        self.copy(value, value, location).filter(|_| self.users[value].contains(&own))?;
        let renamed = self.rename(value);
        let copy = self.add_op(self.copy(value, renamed, location)?, None, run);
        self.ops[copy].nature = Nature::Pinned;
        self.runs[run].ops.push(copy);
        self.redirect(own, value, renamed);
        Some(copy)
    }

    /// Its result is read in its run, and it waits there for another reader of the parameter that it replaces.
    fn is_held_back(&self, op: OpId) -> bool {
        let (run, function) = (self.ops[op].run, &self.selected.function);
        let is_local = |user: &Node| matches!(user, &Node::Op(other) if other != op && self.ops[other].run == run);
        let &[value] = &self.ops[op].inst.results[..] else { return false };
        self.users[value].iter().any(is_local)
            && self
                .receivers(value)
                .any(|(block, index)| self.users[function.blocks[block].params[index]].iter().any(is_local))
    }

    pub fn renaming_may_help(&self, run: RunId) -> bool {
        self.runs[run].ops.iter().any(|&op| self.is_held_back(op))
    }

    pub fn rename_carried(&mut self, run: RunId) {
        for op in self.runs[run].ops.clone() {
            if self.is_held_back(op) {
                self.leave_copy(op);
            }
        }
    }
}
