//! `Isolate`: moves an operation above a join, as one copy in each predecessor. Its result becomes a parameter.
//!
//! ```text
//! B:  jump D(x)                      B:  t1 = x + 1;  jump D(x, t1)
//! C:  jump D(y)              =>      C:  t2 = y + 1;  jump D(y, t2)
//! D(p):  t = p + 1                   D(p, t):
//! ```
//!
//! Each copy reads what its edge passes in place of the join's parameters. This is also a trace scheduler's compensation
//! code at a join.

use super::hoist::{Vacancy, meets_rival, vacancy};
use super::ladder::Rung;
use crate::graph::rank::order_new_access;
use crate::graph::{EdgeRef, Endpoint, Nature, OpId, ProgramGraph};
use crate::mutation;
use crate::tuning::{BRANCH_CHANCE, COLD_GROWTH_CYCLES, COLD_PREDECESSOR_SHARE, MAX_JOIN_EDGES};
use mdl_code::pressure::END;
use mdl_ir::witness::{Derivation, EdgeCopy};
use mdl_ir::{Block, Inst, Value};

/// The copy for one edge into a join.
pub(crate) struct EdgePlan {
    edge: EdgeRef,
    pub inst: Inst,
    /// Its cycle, if the predecessor is already scheduled.
    vacancy: Option<Vacancy>,
}

/// Copies are worth their size only within `slack` cycles of the run's longest path, or to follow an operand that has
/// already gone this way.
pub(crate) fn is_worth_copies(graph: &ProgramGraph, op: OpId, slack: u32) -> bool {
    graph.ops[op].height + slack >= graph.runs[graph.home(op)].height
        || graph.ops[op].inst.uses().any(|value| graph.isolated.contains(&value))
}

/// Whether the operation is of a kind that can be isolated, and has its operands at its block's start.
pub(crate) fn can_isolate(graph: &ProgramGraph, op: OpId) -> bool {
    let data = &graph.ops[op];
    let inst = &data.inst;
    let &[result] = &inst.results[..] else { return false };
    let is_constant = inst.uses().next().is_none();
    !is_constant
        && data.nature != Nature::Copy
        && graph.is_read_by_form(result)
        && !graph.has_tied_input(inst)
        && data.form.is_some_and(|form| graph.model().form(form).pairs.is_empty())
        && inst.access.as_ref().is_none_or(|access| !access.volatile)
        && graph.can_copy(result)
        && inst.uses().all(|value| graph.defining_run(value) != data.run)
}

/// Whether a few different blocks of its own loop lead to the block, all by forward edges.
pub(crate) fn is_plain_join(graph: &ProgramGraph, block: Block) -> bool {
    let edges = graph.predecessors(block);
    let loop_of = &graph.selected.flow.loop_of;
    let is_plain = |(position, &(from, _)): (usize, &EdgeRef)| {
        graph.positions[from] < graph.positions[block]
            && loop_of[from] == loop_of[block]
            && !graph.runs[graph.last_run(from)].is_kernel
            && edges[..position].iter().all(|&(other, _)| other != from)
    };
    (1..=MAX_JOIN_EDGES).contains(&edges.len()) && edges.iter().enumerate().all(is_plain) && !graph.is_on_edge(block)
}

/// Moves an operation of `join` into free cycles of all its predecessors, which are scheduled, if each has one.
pub(super) fn isolate(graph: &mut ProgramGraph, op: OpId, join: Block) {
    if !can_isolate(graph, op) || !is_plain_join(graph, join) {
        return;
    }
    let plan = |&edge: &EdgeRef| EdgePlan::new(graph, op, &graph.ops[op].inst, edge, join)?.placed(graph, op, join);
    if let Some(plans) = graph.predecessors(join).iter().map(plan).collect() {
        isolate_at(graph, op, join, plans);
    }
}

impl EdgePlan {
    /// The copy of `inst`, which stands for `op`, for one edge. `None` if the edge passes something that it cannot read.
    pub fn new(graph: &ProgramGraph, op: OpId, inst: &Inst, edge: EdgeRef, join: Block) -> Option<EdgePlan> {
        let (from, number) = edge;
        let run = graph.last_run(from);
        let jump = graph.runs[run].end.expect("a block's last run has an end");
        let mut inst = inst.clone();
        for arg in &mut inst.args {
            let Some(param) = arg.value() else { continue };
            let Some(position) = graph.block(join).params.iter().position(|&other| other == param) else { continue };
            let passed = graph.block(from).edges[number as usize].args[position].value()?;
            if graph.selected.cluster(passed) != graph.selected.cluster(param)
                || graph.definer[passed] == Endpoint::Op(jump)
            {
                return None;
            }
            *arg = passed.into();
        }
        (!meets_rival(graph, &graph.ops[op].inst, run)).then_some(EdgePlan { edge, inst, vacancy: None })
    }

    /// The same plan with a cycle in the predecessor, which is scheduled. Only a cold one may get longer for it.
    pub fn placed(self, graph: &ProgramGraph, op: OpId, join: Block) -> Option<EdgePlan> {
        let (from, _) = self.edge;
        let run = graph.last_run(from);
        let is_equivalent = graph.block(from).edges.len() == 1;
        let chance = if is_equivalent { 1.0 } else { BRANCH_CHANCE };
        let rung = Rung { run, passed: 0, is_equivalent, passes_loop: false, chance };
        let is_cold = graph.selected.frequencies[from] < COLD_PREDECESSOR_SHARE * graph.selected.frequencies[join];
        let growth = if is_equivalent && is_cold { COLD_GROWTH_CYCLES } else { 0 };
        let vacancy = vacancy(graph, op, &self.inst, &rung, graph.runs[run].length + growth)?;
        Some(EdgePlan { vacancy: Some(vacancy), ..self })
    }
}

/// Carries out a plan for each edge into the join, and returns the copies.
pub(crate) fn isolate_at(graph: &mut ProgramGraph, op: OpId, join: Block, mut plans: Vec<EdgePlan>) -> Vec<OpId> {
    debug_assert_eq!(plans.len(), graph.predecessors(join).len());
    let result = graph.ops[op].inst.results[0];
    for plan in &mut plans {
        plan.inst.results[0] = graph.new_value_like(result);
    }
    let copies = plans.iter().map(|plan| EdgeCopy { edge: graph.source_edge(plan.edge), inst: plan.inst.clone() });
    graph.steps.push(Derivation::Isolate { fact: graph.fact(op), block: join, copies: copies.collect() });
    graph.delete(op);
    graph.add_param(join, result);
    graph.isolated.insert(result);
    plans.into_iter().map(|plan| add_copy(graph, op, plan)).collect()
}

fn add_copy(graph: &mut ProgramGraph, original: OpId, EdgePlan { edge, inst, vacancy }: EdgePlan) -> OpId {
    let result: Value = inst.results[0];
    let run = graph.last_run(edge.0);
    let op = graph.add_op(inst, graph.ops[original].origin, run);
    graph.runs[run].ops.push(op);
    graph.add_argument(edge, result);
    graph.ops[op].height = graph.ops[original].height;
    let Some(Vacancy { placement, is_dismissed }) = vacancy else {
        order_new_access(graph, op, run);
        return op;
    };
    if is_dismissed {
        mutation::dismiss(graph, op);
    }
    graph.place(op, placement);
    let busy_until = placement.cycle + u32::from(graph.timing(placement.form).busy);
    let run = &mut graph.runs[run];
    run.pressure.add(graph.pools.of[result], placement.cycle..END, 1);
    run.length = run.length.max(busy_until);
    op
}
