//! The mutations that free a register, from the paper's Figure 3: a value is given up, and is made again where it is
//! next needed. It is computed again if its operands stay live anyway, and is otherwise spilled and reloaded.

use super::remarks;
use crate::graph::{Endpoint, Nature, OpId, Precedence, ProgramGraph, RunId, RunRegisters};
use crate::tuning::LEAST_REGENERATION_DISTANCE;
use mdl_code::pressure::Pool;
use mdl_ir::{Access, Frame, Inst, Kind, Object, Operand, Value};
use mdl_select::{GlueField, Request};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

/// Each spill gets a slot of its own, which keeps the frame's alignment.
const SLOT_BYTES: u32 = 8;

/// How to get a value back.
pub(crate) struct Regeneration {
    value: Value,
    /// It has the old value as its result, and each use gives it a new one.
    inst: Inst,
    /// The store that a reload needs. The caller puts it in its run's order.
    pub spill: Option<OpId>,
}

impl Regeneration {
    /// Computes the value again if `is_kept` holds for all that it reads. Otherwise spills it in the run `home`. `None`
    /// if a spill or a reload would take more than one operation.
    pub fn plan(
        graph: &mut ProgramGraph,
        value: Value,
        is_kept: impl Fn(Value) -> bool,
        home: RunId,
    ) -> Option<Regeneration> {
        if let Some(op) = graph.definition(value)
            && op.nature == Nature::Pure
            && op.inst.results.len() == 1
            && op.inst.uses().all(is_kept)
            && !graph.has_tied_input(&op.inst)
        {
            return Some(Regeneration { value, inst: op.inst.clone(), spill: None });
        }
        let frame = graph.selected.function.frame.expect("the calling convention has been applied");
        let bank = graph.selected.banks[value];
        let offset = frame.near as i32;
        // The allocator spills what is wider.
        let bytes = Some(graph.selected.function.values[value].width().bytes()).filter(|&bytes| bytes <= SLOT_BYTES)?;
        let access = Access::to(Object::Spill(frame.near), bytes);
        let store = slot_access(graph, Request::Store { bank, base: frame.base, offset }, value, access)?;
        let reload = slot_access(graph, Request::Load { bank, base: frame.base, offset }, value, access)?;
        graph.selected.function.frame = Some(Frame { near: frame.near + SLOT_BYTES, ..frame });
        Some(Regeneration { value, inst: reload, spill: Some(graph.add_op(store, None, home)) })
    }

    /// Makes `users`, which are in one run and in its order, read a new instance of the value. Returns its operation.
    pub fn serve(&self, graph: &mut ProgramGraph, users: &[OpId]) -> OpId {
        let first = users[0];
        remarks::on_regeneration(graph, first, self.spill.is_some());
        let renamed = graph.rename(self.value);
        let inst =
            Inst { results: [renamed][..].into(), location: graph.ops[first].inst.location, ..self.inst.clone() };
        let op = graph.add_op(inst, None, graph.home(first));
        graph.insert_before(op, first);
        for &user in users {
            graph.redirect(Endpoint::Op(user), self.value, renamed);
        }
        op
    }
}

/// `None` unless one operation does it.
fn slot_access(graph: &mut ProgramGraph, request: Request, value: Value, access: Access) -> Option<Inst> {
    let sequence = graph.glue.sequence(request)?;
    let [only] = &sequence[..] else { return None };
    let args = only.inputs.iter().map(|&input| match input {
        GlueField::Source | GlueField::Result(_) => Operand::Value(value),
        GlueField::Register(register) => Operand::Register(register),
        GlueField::Word(word) => Operand::Const(word.into()),
        GlueField::Address(address) => Operand::Address(address),
    });
    let args: SmallVec<[Operand; 3]> = args.collect();
    let cluster = graph.selected.cluster(value);
    let (form, _) = graph.context.selector.sibling_for(only.form, &args, &|_| cluster, cluster)?;
    let location = graph.definition(value).map_or(graph.selected.function.location, |op| op.inst.location);
    let results = only.result.iter().map(|_| value).collect();
    Some(Inst { kind: Kind::Form(form), args, results, access: Some(Box::new(access)), location })
}

/// The paper's `Decrease-register-pressure`. Frees a register of `pool` for the operation `blocked`, and returns whether
/// it could. `waiting` has the run's operations that are not placed, in ranked order, and gains the new ones.
pub(crate) fn decrease_register_pressure(
    graph: &mut ProgramGraph,
    registers: &mut RunRegisters,
    waiting: &mut Vec<OpId>,
    pool: Pool,
    blocked: OpId,
) -> bool {
    let run = registers.run;
    let Some((value, next_use)) = choose_register_value(graph, registers, waiting, pool, blocked) else { return false };
    let operands = graph.definition(value).into_iter().flat_map(|op| op.inst.uses());
    let kept: SmallVec<[Value; 3]> = operands.filter(|&operand| registers.outlives_run(graph, operand)).collect();
    let is_waiting_user = |&op: &OpId| graph.ops[op].placement.is_none() && graph.reads(op, value);
    let users: Vec<OpId> = graph.runs[run].ops.iter().copied().filter(is_waiting_user).collect();
    let Some(regeneration) = Regeneration::plan(graph, value, |operand| kept.contains(&operand), run) else {
        return false;
    };

    if let Some(store) = regeneration.spill {
        graph.insert_before(store, users[0]);
    }
    let op = regeneration.serve(graph, &users);
    graph.ops[op].nature = Nature::Pinned;
    waiting.insert(next_use, op);
    if let Some(store) = regeneration.spill {
        let cycles = graph.access_order(&graph.ops[store].inst, &graph.ops[op].inst).expect("they access one slot");
        graph.ops[op].after.push(Precedence { earlier: store, cycles });
        waiting.insert(0, store);
    }
    for released in graph.sweep(vec![value], Some(run)) {
        registers.recount(graph, released);
    }
    true
}

/// The paper's `Choose-register-value`: the live value whose next use is furthest, with that use's position in
/// `waiting`. It must be well after the blocked operation, or the register would be needed again at once.
fn choose_register_value(
    graph: &ProgramGraph,
    registers: &RunRegisters,
    waiting: &[OpId],
    pool: Pool,
    blocked: OpId,
) -> Option<(Value, usize)> {
    let least =
        waiting.iter().position(|&op| op == blocked).expect("the operation waits") + LEAST_REGENERATION_DISTANCE;
    let end = graph.runs[registers.run].end;
    let can_give_up = |value: Value| {
        // What was regenerated once is pinned and stays, so that this ends.
        let is_fresh = graph.definition(value).is_none_or(|op| op.nature != Nature::Pinned);
        is_fresh && !registers.outlives_run(graph, value) && end.is_none_or(|end| !graph.reads(end, value))
    };
    let mut seen = FxHashSet::default();
    let mut furthest = None;
    for (position, &op) in waiting.iter().enumerate() {
        for value in graph.ops[op].inst.uses().filter(|&value| graph.pools.of[value] == pool) {
            let is_next_use = registers.is_held_to_end(value) && seen.insert(value);
            if is_next_use && position >= least && can_give_up(value) {
                furthest = Some((value, position));
            }
        }
    }
    furthest
}
