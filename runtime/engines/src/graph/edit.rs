//! The edits of the program graph. Each keeps the def-use chains and the tables right.

use super::{EdgeRef, Endpoint, GraphOp, Nature, OpId, ProgramGraph, RunId, build, form_of};
use crate::remarks::{Remark, Topic};
use mdl_code::pressure::{Pools, PressureProfile};
use mdl_code::table::Placement;
use mdl_core::plan::BankId;
use mdl_ir::schedule::InstRef;
use mdl_ir::witness::Derivation;
use mdl_ir::{Block, Function, Inst, Location, Operand, Type, Value};
use smallvec::SmallVec;

impl ProgramGraph<'_> {
    /// The caller puts it in the run's order.
    pub fn add_op(&mut self, inst: Inst, origin: Option<InstRef>, run: RunId) -> OpId {
        let form = build::timed_form(self, &inst, self.runs[run].block);
        let nature = build::nature(self, &inst);
        let origin = if matches!(nature, Nature::Pure | Nature::Copy) { None } else { origin };
        let op =
            GraphOp { inst, form, nature, origin, run: Some(run), placement: None, after: SmallVec::new(), height: 0 };
        let id = self.ops.push(op);
        self.attach(id);
        id
    }

    /// Enters an operation in the def-use chains.
    pub(super) fn attach(&mut self, op: OpId) {
        let inst = &self.ops[op].inst;
        for value in inst.uses() {
            self.users[value].push(Endpoint::Op(op));
        }
        for &result in &inst.results {
            self.definer[result] = Endpoint::Op(op);
        }
    }

    pub(super) fn detach(&mut self, op: OpId) {
        for value in self.ops[op].inst.uses() {
            forget(&mut self.users[value], Endpoint::Op(op));
        }
    }

    /// Gives an operation that is not placed another instruction.
    pub fn replace(&mut self, op: OpId, new: Inst) {
        self.detach(op);
        self.ops[op].form = form_of(&new);
        self.ops[op].inst = new;
        self.attach(op);
    }

    /// Puts `op` in its run's order just before `later`, or last if that is the run's end.
    pub fn insert_before(&mut self, op: OpId, later: OpId) {
        let run = self.home(op);
        let ops = &mut self.runs[run].ops;
        let position = ops.iter().position(|&other| other == later).unwrap_or(ops.len());
        ops.insert(position, op);
    }

    /// Gives an operation a cycle in its run, and reserves its units.
    pub fn place(&mut self, op: OpId, placement: Placement) {
        let run = self.home(op);
        self.runs[run].table.reserve(placement.form, placement.cycle, self.context.model);
        self.ops[op].placement = Some(placement);
    }

    /// Takes back all of a run's cycles.
    pub fn clear_placements(&mut self, run: RunId) {
        let run = &mut self.runs[run];
        for &op in run.ops.iter().chain(&run.end) {
            self.ops[op].placement = None;
        }
        run.table.clear();
        run.pressure = PressureProfile::default();
    }

    /// Takes an operation out of its run, and frees its units. It still reads its operands, so it can join another.
    pub fn take_out(&mut self, op: OpId) {
        let run = self.home(op);
        self.ops[op].run = None;
        self.runs[run].ops.retain(|&other| other != op);
        if self.ops[op].placement.take().is_some() {
            self.runs[run].table = self.table_of(self.all_ops(run));
        }
    }

    pub fn delete(&mut self, op: OpId) {
        self.detach(op);
        self.take_out(op);
    }

    /// Deletes the pure operations that only led to these values, if nothing reads them now. With `within`, only those
    /// of that run. Returns the values, and all others that lost a user.
    pub fn sweep(&mut self, mut values: Vec<Value>, within: Option<RunId>) -> Vec<Value> {
        let mut next = 0;
        while let Some(&value) = values.get(next) {
            next += 1;
            let Endpoint::Op(id) = self.definer[value] else { continue };
            let op = &self.ops[id];
            let is_pure = matches!(op.nature, Nature::Pure | Nature::Copy);
            let is_in_scope = op.run.is_some() && (within.is_none() || within == op.run);
            if is_pure && is_in_scope && op.inst.results.iter().all(|&result| self.users[result].is_empty()) {
                values.extend(op.inst.uses());
                self.delete(id);
            }
        }
        values
    }

    /// The caller defines it.
    pub fn new_value(&mut self, bank: BankId, cluster: Option<u8>) -> Value {
        let width = self.model().catalog.banks[bank].width;
        let value = self.selected.add_value(Type::new(width, false), bank, cluster);
        self.definer.push(Endpoint::Block(Function::ENTRY));
        self.users.push(SmallVec::new());
        self.pools.of.push(Pools::choose(value, &self.selected, self.context.model));
        value
    }

    pub fn new_value_like(&mut self, old: Value) -> Value {
        self.new_value(self.selected.banks[old], self.selected.cluster(old))
    }

    /// A new value, which the checker is told is equal to `old`.
    pub fn rename(&mut self, old: Value) -> Value {
        let new = self.new_value_like(old);
        self.steps.push(Derivation::Rename { new, old });
        new
    }

    /// Makes a user read `new` wherever it read `old`.
    pub fn redirect(&mut self, user: Endpoint, old: Value, new: Value) {
        let args: SmallVec<[&mut Operand; 4]> = match user {
            Endpoint::Op(op) => self.ops[op].inst.args.iter_mut().collect(),
            Endpoint::Block(block) => self.selected.function.blocks[block].operands_mut().collect(),
        };
        for arg in args.into_iter().filter(|arg| **arg == old.into()) {
            *arg = new.into();
            forget(&mut self.users[old], user);
            self.users[new].push(user);
        }
    }

    /// The caller then gives each edge into the block its argument.
    pub fn add_param(&mut self, block: Block, param: Value) {
        self.selected.function.blocks[block].params.push(param);
        self.definer[param] = Endpoint::Block(block);
    }

    pub fn add_argument(&mut self, (from, edge): EdgeRef, value: Value) {
        self.selected.function.blocks[from].edges[edge as usize].args.push(value.into());
        self.users[value].push(Endpoint::Block(from));
        let last = self.last_run(from);
        self.runs[last].live_out.push(value);
    }

    /// Changes one argument of an edge.
    pub fn pass_instead(&mut self, (from, edge): EdgeRef, position: usize, new: Value) {
        let arg = &mut self.selected.function.blocks[from].edges[edge as usize].args[position];
        if let Some(old) = std::mem::replace(arg, new.into()).value() {
            forget(&mut self.users[old], Endpoint::Block(from));
        }
        self.users[new].push(Endpoint::Block(from));
    }

    /// `text` runs only if remarks are wanted.
    pub fn remark(&mut self, location: Location, topic: Topic, text: impl FnOnce(&Self) -> String) {
        if self.method.wants_remarks {
            self.remarks.push(Remark { location, topic, text: text(self) });
        }
    }
}

/// Removes one of a user's entries.
fn forget(users: &mut SmallVec<[Endpoint; 2]>, user: Endpoint) {
    let position = users.iter().rposition(|&other| other == user).expect("each use has an entry");
    users.swap_remove(position);
}
