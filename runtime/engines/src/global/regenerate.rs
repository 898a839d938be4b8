//! The mutations that free a register: a value is computed again, or reloaded, where it is next needed.

use super::compact::Compactor;
use super::graph::{Graph, Nature, Node, OpId, RunId};
use super::profile::END;
use crate::pools::Pool;
use mdl_ir::{Access, Inst, Kind, Location, Object, Operand, Value};
use mdl_select::{GlueField, Request};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

/// How to get a value back.
pub(super) struct Recipe {
    /// Its result is a placeholder.
    inst: Inst,
    /// The store that a reload needs.
    pub spill: Option<OpId>,
}

impl Graph<'_> {
    /// Recomputes the value if `is_kept` holds for all that it reads. Otherwise spills it in the run `home`, where
    /// the caller puts the store in order.
    pub fn recipe(&mut self, value: Value, is_kept: &dyn Fn(Value) -> bool, home: RunId) -> Option<Recipe> {
        if let Some(inst) = self.recomputation(value, is_kept) {
            return Some(Recipe { inst: inst.clone(), spill: None });
        }
        let (frame, bank) = (self.selected.function.frame?, self.selected.banks[value]);
        let (base, offset) = (frame.base, frame.near as i32);
        let access = Access::to(Object::Spill(frame.near), self.selected.function.values[value].width().bytes());
        let store = self.glue_inst(Request::Store { bank, base, offset }, value, access)?;
        let inst = self.glue_inst(Request::Load { bank, base, offset }, value, access)?;
        self.selected.function.frame = Some(mdl_ir::Frame { near: frame.near + 8, ..frame });
        Some(Recipe { inst, spill: Some(self.add_op(store, None, home)) })
    }

    pub fn recomputation(&self, value: Value, is_kept: &dyn Fn(Value) -> bool) -> Option<&Inst> {
        let op = self.definition(value).filter(|op| op.nature == Nature::Pure && op.inst.results.len() == 1)?;
        (op.inst.uses().all(is_kept) && self.tied_inputs(&op.inst).next().is_none()).then_some(&op.inst)
    }

    /// `None` unless one operation does it.
    fn glue_inst(&mut self, request: Request, value: Value, access: Access) -> Option<Inst> {
        let sequence = self.glue.sequence(request)?;
        let [only] = &sequence[..] else { return None };
        let args = only.inputs.iter().map(|&input| match input {
            GlueField::Source | GlueField::Result(_) => Operand::Value(value),
            GlueField::Register(register) => Operand::Register(register),
            GlueField::Word(word) => Operand::Const(word.into()),
        });
        let (args, cluster): (SmallVec<[Operand; 3]>, _) = (args.collect(), self.selected.cluster(value));
        let (form, _) = self.context.selector.sibling_for(only.form, &args, &|_| cluster, cluster)?;
        let location = self.definition(value).map_or(self.selected.function.location, |op| op.inst.location);
        let results = only.result.map(|_| value).into_iter().collect();
        Some(Inst { kind: Kind::Form(form), args, results, access: Some(Box::new(access)), location })
    }

    /// Makes `users`, which are in one run and in its order, read a new instance of the value.
    pub fn regenerate(&mut self, value: Value, recipe: &Recipe, users: &[OpId]) -> OpId {
        let (renamed, first) = (self.rename(value), &self.ops[users[0]]);
        let (location, run): (Location, _) = (first.inst.location, first.run.expect("a user is not deleted"));
        let op = self.add_op(Inst { results: [renamed][..].into(), location, ..recipe.inst.clone() }, None, run);
        self.insert_before(op, users[0]);
        users.iter().for_each(|&user| self.redirect(Node::Op(user), value, renamed));
        op
    }
}

impl Compactor<'_, '_> {
    /// Frees a register for `blocked` by regenerating the value whose next use is furthest, if that is after it.
    pub fn decrease_register_pressure(&mut self, pool: Pool, blocked: OpId) -> bool {
        let Some((value, position)) = self.choose_register_value(pool, blocked) else { return false };
        let graph = &*self.graph;
        let kept: SmallVec<[Value; 3]> = graph
            .definition(value)
            .iter()
            .flat_map(|op| op.inst.uses())
            .filter(|&input| self.outlives(input))
            .collect();
        let is_waiting = |op: &OpId| graph.ops[*op].place.is_none() && graph.ops[*op].inst.args.contains(&value.into());
        let users: Vec<OpId> = graph.runs[self.run].ops.iter().copied().filter(is_waiting).collect();
        let Some(recipe) = self.graph.recipe(value, &|input| kept.contains(&input), self.run) else { return false };
        self.graph.remark_on_regeneration(users[0], recipe.spill.is_some());
        if let Some(store) = recipe.spill {
            self.graph.insert_before(store, users[0]);
            self.waiting.insert(0, store);
        }
        let op = self.graph.regenerate(value, &recipe, &users);
        let wait = |store: OpId| {
            (store, self.graph.access_order(&self.graph.ops[store].inst, &self.graph.ops[op].inst).unwrap_or(1))
        };
        self.graph.ops[op].after = recipe.spill.map(wait).into_iter().collect();
        self.graph.ops[op].nature = Nature::Pinned;
        self.waiting.insert(position + usize::from(recipe.spill.is_some()), op);
        self.graph.sweep(vec![value], Some(self.run)).into_iter().for_each(|value| self.recount(value));
        true
    }

    /// The value, and the position in rank of its next user.
    fn choose_register_value(&self, pool: Pool, blocked: OpId) -> Option<(Value, usize)> {
        let (graph, mut seen, mut furthest) = (&*self.graph, FxHashSet::default(), None);
        let end = graph.runs[self.run].end.map(|end| &graph.ops[end].inst);
        let least = self.waiting.iter().position(|&op| op == blocked)? + MIN_DISTANCE;
        for (position, &op) in self.waiting.iter().enumerate() {
            for value in graph.ops[op].inst.uses().filter(|&value| graph.pools.of[value] == pool) {
                let is_held = self.spans.get(&value).is_some_and(|span| span.end == END);
                if is_held && seen.insert(value) {
                    // What was regenerated once stays, so that this ends.
                    let is_fresh = graph.definition(value).is_none_or(|op| op.nature != Nature::Pinned);
                    let ends_here = !self.outlives(value) && end.is_none_or(|end| !end.args.contains(&value.into()));
                    furthest = (position >= least && is_fresh && ends_here).then_some((value, position)).or(furthest);
                }
            }
        }
        furthest
    }
}

/// How many places in rank a value's next use must be from the blocked operation.
const MIN_DISTANCE: usize = 4;
