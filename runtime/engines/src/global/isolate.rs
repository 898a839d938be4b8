//! Moves an operation past a join: each predecessor gets a copy, and the result becomes a parameter.

use super::graph::{Graph, Nature, Node, OpId, Place};
use super::ladder::Rung;
use super::profile::END;
use mdl_ir::witness::{Derivation, EdgeCopy};
use mdl_ir::{Block, Inst, Value};

const MAX_PREDECESSORS: usize = 4;
/// A predecessor through which less than this share of control comes may grow to take its copy.
const COLD_SHARE: f32 = 0.2;

/// The copy for one edge into a join.
pub(super) struct EdgePlan {
    edge: (Block, u32),
    pub inst: Inst,
    /// In a predecessor that is scheduled: its place, and whether it takes the form that cannot fault.
    place: Option<(Place, bool)>,
}

impl Graph<'_> {
    pub fn reads_isolated(&self, op: OpId) -> bool {
        self.ops[op].inst.uses().any(|value| self.isolated.contains(&value))
    }

    pub fn can_isolate(&self, op: OpId) -> bool {
        let (inst, machine) = (&self.ops[op].inst, self.context.selector.machine);
        let &[result] = &inst.results[..] else { return false };
        inst.uses().next().is_some()
            && self.ops[op].nature != Nature::Copy
            && self.has_operation_users(result)
            && self.tied_inputs(inst).next().is_none()
            && self.ops[op].form.is_some_and(|form| machine.forms[form].pairs.is_empty())
            && inst.access.as_ref().is_none_or(|access| !access.volatile)
            && self.context.selector.abilities.catalog.banks[self.selected.banks[result]].copy.is_some()
            && inst.uses().all(|value| self.run_of(value) != self.ops[op].run)
    }

    /// Whether a few different blocks of its own loop lead to it, all forwards.
    pub fn is_plain_join(&self, block: Block) -> bool {
        let (flow, sources) = (&self.selected.flow, &self.selected.flow.predecessors[block]);
        let is_plain = |(index, &(from, _)): (usize, &(Block, u32))| {
            self.positions[from] < self.positions[block]
                && flow.loop_of[from] == flow.loop_of[block]
                && !self.runs[self.runs_of[from][1]].is_kernel
                && sources[..index].iter().all(|other| other.0 != from)
        };
        (1..=MAX_PREDECESSORS).contains(&sources.len())
            && sources.iter().enumerate().all(is_plain)
            && !self.is_on_edge(block)
    }

    /// Moves an operation of a join into the free cycles of all its predecessors, which are scheduled.
    pub fn isolate(&mut self, op: OpId, block: Block) {
        if self.can_isolate(op) && self.is_plain_join(block) {
            let plan = |&edge| self.place_plan(op, self.plan_edge(op, &self.ops[op].inst, edge, block)?, block);
            if let Some(plans) = self.selected.flow.predecessors[block].iter().map(plan).collect() {
                self.isolate_at(op, block, plans);
            }
        }
    }

    /// `inst`, which stands for `op`, with what the edge passes in place of the block's parameters.
    pub fn plan_edge(&self, op: OpId, inst: &Inst, edge: (Block, u32), block: Block) -> Option<EdgePlan> {
        let (selected, run, mut inst) = (&self.selected, self.runs_of[edge.0][1], inst.clone());
        for arg in &mut inst.args {
            if let Some(index) = selected.function.blocks[block].params.iter().position(|&param| *arg == param.into()) {
                let passed = selected.function.blocks[edge.0].edges[edge.1 as usize].args[index].value()?;
                let is_apart = selected.cluster(passed) != selected.cluster(arg.value()?);
                *arg = (!is_apart && self.definer[passed] != Node::Op(self.runs[run].end?)).then_some(passed.into())?;
            }
        }
        (!self.meets_rival(&self.ops[op].inst, run)).then_some(EdgePlan { edge, inst, place: None })
    }

    pub fn place_plan(&self, op: OpId, plan: EdgePlan, block: Block) -> Option<EdgePlan> {
        let (from, frequencies) = (plan.edge.0, &self.selected.frequencies);
        let (run, is_equivalent) = (self.runs_of[from][1], self.selected.function.blocks[from].edges.len() == 1);
        let rung =
            Rung { run, passed: 0, is_equivalent, passes_cycle: false, chance: if is_equivalent { 1.0 } else { 0.5 } };
        let may_grow = is_equivalent && frequencies[from] < COLD_SHARE * frequencies[block];
        let place = self.place_in(op, &plan.inst, &rung, self.runs[run].length + 2 * u32::from(may_grow))?;
        Some(EdgePlan { place: Some(place), ..plan })
    }

    /// Returns the copies.
    pub fn isolate_at(&mut self, op: OpId, block: Block, mut plans: Vec<EdgePlan>) -> Vec<OpId> {
        let result = self.ops[op].inst.results[0];
        plans.iter_mut().for_each(|plan| plan.inst.results[0] = self.new_value_like(result));
        let copies = plans.iter().map(|plan| EdgeCopy { edge: self.source_edge(plan.edge), inst: plan.inst.clone() });
        self.steps.push(Derivation::Isolate { fact: self.fact(op), block, copies: copies.collect() });
        self.detach(op);
        self.remove(op);
        self.add_param(block, result);
        self.isolated.insert(result);
        plans.into_iter().map(|plan| self.add_copy(op, plan)).collect()
    }

    pub fn add_param(&mut self, block: Block, param: Value) {
        self.selected.function.blocks[block].params.push(param);
        self.definer[param] = Node::Block(block);
    }

    pub fn add_argument(&mut self, (from, edge): (Block, u32), value: Value) {
        self.selected.function.blocks[from].edges[edge as usize].args.push(value.into());
        self.users[value].push(Node::Block(from));
        self.runs[self.runs_of[from][1]].live_out.push(value);
    }

    fn add_copy(&mut self, original: OpId, EdgePlan { edge, inst, place }: EdgePlan) -> OpId {
        let (result, run) = (inst.results[0], self.runs_of[edge.0][1]);
        let op = self.add_op(inst, self.ops[original].origin, run);
        self.runs[run].ops.push(op);
        self.add_argument(edge, result);
        self.ops[op].height = self.ops[original].height;
        let Some((place, is_dismissed)) = place else {
            self.order_after_accesses(op, run);
            return op;
        };
        if is_dismissed {
            self.dismiss(op);
        }
        self.put(op, place);
        let run = &mut self.runs[run];
        run.profile.add(self.pools.of[result], place.cycle..END, 1);
        run.length = run.length.max(place.cycle + u32::from(self.context.timing.forms[place.form].busy));
        op
    }
}
