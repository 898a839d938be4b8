//! Mutations for a loop whose kernel is held back by a recurrence, by one kind of unit or by its registers.

use super::model::Model;
use crate::global::compact::{Compactor, Tactic};
use crate::global::graph::{Graph, Node, OpId, RunId};
use crate::global::mutate::{Cause, Instance};
use crate::load::Load;
use crate::pools::Pool;
use mdl_ir::{Kind, Value};

/// Users of a regenerated value that are this close in the source's order share one instance of it.
const SHARING_DISTANCE: usize = 2;

/// What is done to a loop before it is folded.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Edit {
    /// Loads that the test waits for take the forms that cannot fault.
    pub dismisses: bool,
    /// How many operations may be added to shorten recurrences.
    pub allowance: Option<u32>,
    pub balances: bool,
    /// How many invariants give up their registers.
    pub evictions: Option<(Pool, usize)>,
}

impl Graph<'_> {
    /// `model` is that of the loop as it is now.
    pub(super) fn edit(&mut self, [run, preheader]: [RunId; 2], model: &Model, edit: Edit) {
        if edit.dismisses {
            let feeding = self.runs[run].ops.iter().zip(&model.feeds_branch).filter(|(_, feeds)| **feeds);
            let may_fault =
                |op: &OpId| self.ops[*op].inst.access.as_ref().is_some_and(|it| !it.volatile && !it.cannot_fault);
            feeding
                .map(|(&op, _)| op)
                .filter(may_fault)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|op| self.dismiss(op));
        }
        if edit.allowance.is_some() {
            // Once the values that recur come last, `Mutate` takes all that it can off their paths.
            let recurs = |param: &Value| model.body.source(*param).is_some_and(|source| model.recurs[source.node]);
            let params =
                self.selected.function.blocks[model.body.block].params.iter().copied().filter(recurs).collect();
            let late = Some((params, 4 * (model.recurrence_bound + model.resource_bound + model.latency_bound) as u32));
            Compactor::compact(
                self,
                run,
                Tactic { allowance: edit.allowance, late, keeps_order: true, ..Tactic::default() },
            );
            self.clear_places(run);
        }
        if edit.balances {
            self.balance(run);
        }
        if let Some((pool, count)) = edit.evictions {
            for value in self.evictable(run, pool).into_iter().take(count) {
                self.evict(value, run, preheader);
            }
        }
    }

    fn balance(&mut self, run: RunId) {
        let mut load = Load::of(&self.context.timing.groups, self.all_ops(run).filter_map(|op| self.ops[op].form));
        for op in self.runs[run].ops.clone() {
            let is_on_busiest =
                self.ops[op].form.is_some_and(|form| self.ops[op].run.is_some() && load.is_on_busiest(form));
            let Some(set) = is_on_busiest.then(|| self.mutations(op, &[run])).flatten() else { continue };
            let after = |instance: &Instance| {
                let mut load = load.clone();
                instance
                    .insts
                    .iter()
                    .filter_map(|inst| if let Kind::Form(form) = inst.kind { Some(form) } else { None })
                    .for_each(|form| load.add(form));
                instance
                    .freed
                    .iter()
                    .filter(|&&freed| self.ops[freed].run == Some(run))
                    .chain([&op])
                    .filter_map(|&gone| self.ops[gone].form)
                    .for_each(|form| load.remove(form));
                load
            };
            let instances = set.members.iter().filter_map(|member| self.instantiate(op, &set, member));
            let best = instances
                .map(|instance| (after(&instance), instance))
                .min_by(|a, b| a.0.cycles().total_cmp(&b.0.cycles()));
            if let Some((lighter, instance)) = best.filter(|(lighter, _)| lighter.cycles() < load.cycles()) {
                let (_, released) = self.realize_mutation(op, instance, Cause::Resources);
                self.sweep(released, Some(run));
                load = lighter;
            }
        }
    }

    /// The invariants of a pool that only the loop's plain operations read, the least read first.
    pub(super) fn evictable(&self, run: RunId, pool: Pool) -> Vec<Value> {
        let (block, end) = (self.runs[run].block, self.runs[run].end);
        let read = self.runs[run].ops.iter().flat_map(|&op| self.ops[op].inst.uses());
        let mut reads: Vec<Value> =
            read.filter(|&value| self.pools.of[value] == pool && self.block_of(value) != Some(block)).collect();
        reads.retain(|&value| {
            !self.users[value].iter().any(|&user| user == Node::Block(block) || Some(user) == end.map(Node::Op))
        });
        reads.sort_unstable();
        let mut counted: Vec<(usize, Value)> =
            reads.chunk_by(|a, b| a == b).map(|same| (same.len(), same[0])).collect();
        counted.sort_unstable();
        counted.into_iter().map(|(_, value)| value).collect()
    }

    fn evict(&mut self, value: Value, run: RunId, preheader: RunId) {
        let Some(recipe) = self.recipe(value, &|_| false, preheader) else { return };
        self.runs[preheader].ops.extend(recipe.spill);
        let users = self.runs[run]
            .ops
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, op)| self.ops[op].inst.args.contains(&value.into()));
        for near in users.collect::<Vec<_>>().chunk_by(|a, b| b.0 - a.0 <= SHARING_DISTANCE) {
            let users: Vec<OpId> = near.iter().map(|&(_, op)| op).collect();
            self.remark_on_regeneration(users[0], recipe.spill.is_some());
            self.regenerate(value, &recipe, &users);
        }
    }
}
