//! Moves an operation past a join: each predecessor gets a copy, and the result becomes a parameter.

use super::graph::{Graph, Node, OpId, Place, RunId};
use super::ladder::Rung;
use super::profile::END;
use mdl_ir::witness::{Derivation, EdgeCopy};
use mdl_ir::{Block, Inst, Operand, Value};

const MAX_PREDECESSORS: usize = 4;
/// A predecessor through which less than this share of control comes may grow to take its copy.
const COLD_SHARE: f32 = 0.2;

struct Copy {
    edge: (Block, u32),
    run: RunId,
    inst: Inst,
    place: Place,
    is_dismissed: bool,
}

impl Graph<'_> {
    pub fn is_isolated(&self, value: Value) -> bool {
        self.isolated.contains(&value)
    }

    pub fn isolate(&mut self, op: OpId) -> bool {
        let (Some(run), &[result]) = (self.ops[op].run, &self.ops[op].inst.results[..]) else { return false };
        let (block, inst) = (self.runs[run].block, &self.ops[op].inst);
        let sources = &self.selected.flow.predecessors[block];
        let is_worthwhile = !sources.is_empty()
            && sources.len() <= MAX_PREDECESSORS
            && inst.uses().next().is_some()
            && self.has_operation_users(result)
            && self.tied_inputs(inst).next().is_none()
            && self.ops[op].form.is_some_and(|form| self.context.selector.machine.forms[form].pairs.is_empty())
            && inst.access.as_ref().is_none_or(|access| !access.volatile)
            && self.context.selector.abilities.catalog.banks[self.selected.banks[result]].copy.is_some()
            && inst.uses().all(|value| self.run_of(value) != Some(run));
        if !is_worthwhile {
            return false;
        }
        let Some(mut copies) = sources.iter().map(|&edge| self.copy_on(op, edge, block)).collect::<Option<Vec<Copy>>>()
        else {
            return false;
        };
        if (1..copies.len()).any(|index| copies[..index].iter().any(|other| other.run == copies[index].run)) {
            return false;
        }
        copies.iter_mut().for_each(|copy| copy.inst.results[0] = self.new_value_like(result));
        let listed = copies.iter().map(|copy| EdgeCopy { edge: copy.edge, inst: copy.inst.clone() }).collect();
        self.steps.push(Derivation::Isolate { fact: self.fact(op), block, copies: listed });
        self.detach(op);
        self.remove(op);
        self.selected.function.blocks[block].params.push(result);
        self.definer[result] = Node::Block(block);
        self.isolated.insert(result);
        copies.into_iter().for_each(|copy| self.add_copy(op, copy));
        true
    }

    fn copy_on(&self, op: OpId, edge: (Block, u32), block: Block) -> Option<Copy> {
        let (selected, from) = (&self.selected, edge.0);
        let (run, source) = (self.runs_of[from][1], &selected.function.blocks[from]);
        let is_ready =
            self.runs[run].is_scheduled && !self.runs[run].is_kernel && self.positions[from] < self.positions[block];
        if !is_ready
            || selected.flow.loop_of[from] != selected.flow.loop_of[block]
            || self.meets_rival(&self.ops[op].inst, run)
        {
            return None;
        }
        let mut inst = self.ops[op].inst.clone();
        for arg in &mut inst.args {
            if let Some(index) = selected.function.blocks[block].params.iter().position(|&param| *arg == param.into()) {
                let passed: Operand = source.edges[edge.1 as usize].args[index];
                let is_apart = selected.cluster(passed.value()?) != selected.cluster(arg.value()?);
                *arg =
                    (!is_apart && self.definer[passed.value()?] != Node::Op(self.runs[run].end?)).then_some(passed)?;
            }
        }
        let is_equivalent = source.edges.len() == 1;
        let rung =
            Rung { run, passed: 0, is_equivalent, passes_cycle: false, chance: if is_equivalent { 1.0 } else { 0.5 } };
        let may_grow = is_equivalent && selected.frequencies[from] < COLD_SHARE * selected.frequencies[block];
        let (place, is_dismissed) = self.place_in(op, &inst, &rung, self.runs[run].length + 2 * u32::from(may_grow))?;
        Some(Copy { edge, run, inst, place, is_dismissed })
    }

    fn add_copy(&mut self, original: OpId, Copy { edge, run, inst, place, is_dismissed }: Copy) {
        let result = inst.results[0];
        let op = self.add_op(inst, self.ops[original].origin, run);
        if is_dismissed {
            self.dismiss(op);
        }
        self.put(op, place);
        self.selected.function.blocks[edge.0].edges[edge.1 as usize].args.push(result.into());
        self.users[result].push(Node::Block(edge.0));
        let run = &mut self.runs[run];
        run.ops.push(op);
        run.live_out.push(result);
        run.profile.add(self.pools.of[result], place.cycle..END, 1);
        run.length = run.length.max(place.cycle + u32::from(self.context.timing.forms[place.form].busy));
    }
}
