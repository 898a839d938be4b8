//! Renaming: a copy stays where an operation was, so that the operation can pass the readers of the value it replaces.

use super::graph::{Graph, Nature, Node, OpId, RunId};
use mdl_ir::{Inst, Kind, Location, Value};
use mdl_select::copy_arguments;

impl Graph<'_> {
    pub fn copy(&self, from: Value, to: Value, location: Location) -> Option<Inst> {
        let catalog = &self.context.selector.abilities.catalog;
        let pattern = &catalog.patterns[catalog.banks[self.selected.banks[from]].copy?];
        let args = copy_arguments(pattern, from.into());
        let cluster = |value: Value| self.selected.cluster(value);
        let (form, _) = self.context.selector.sibling_for(pattern.form, &args, &cluster, self.selected.cluster(to))?;
        Some(Inst::new(Kind::Form(form), &args, &[to], location))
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
