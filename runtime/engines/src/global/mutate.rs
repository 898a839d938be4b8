//! `Mutate`: replaces a blocked operation by a member of its value's mutation set that can be realised sooner.
//!
//! The path template is the run's cycles up to the one where the operation is blocked, each with what it has free.

use super::compact::Compactor;
use super::graph::{Graph, Nature, Node, Op, OpId, Place, RunId};
use super::profile::END;
use super::table::Arrivals;
use mdl_ir::witness::Derivation;
use mdl_ir::{Inst, Kind, Operand, Value};
use mdl_select::{Mutation, Mutations};
use smallvec::SmallVec;
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Resources,
    Dependence,
    Recurrence,
}

/// A mutation over the function's values. Its new results have the numbers that they would get next.
pub(super) struct Instance<'m> {
    set: &'m Mutations,
    member: &'m Mutation,
    pub insts: SmallVec<[Inst; 2]>,
    clusters: SmallVec<[Option<u8>; 4]>,
    /// The operations that it leaves unread.
    pub freed: SmallVec<[OpId; 3]>,
}

impl Instance<'_> {
    pub fn added_operations(&self) -> i32 {
        self.insts.len() as i32 - 1 - self.freed.len() as i32
    }
}

impl Graph<'_> {
    /// A mutation may look into constants, and into the pure operations of these runs.
    pub fn mutations(&mut self, op: OpId, visible: &[RunId]) -> Option<Mutations> {
        let definition = |value: Value| {
            let Node::Op(feeder) = self.definer[value] else { return None };
            let feeder = Some(&self.ops[feeder]).filter(|feeder| feeder.nature == Nature::Pure)?;
            (visible.contains(&feeder.run?) || feeder.inst.uses().next().is_none()).then_some(&feeder.inst)
        };
        // The engine's own spills and reloads have no origin, and the checker knows them by their plain form.
        let is_open = |own: &&Op| own.nature == Nature::Pure || own.nature == Nature::Access && own.origin.is_some();
        let own = Some(&self.ops[op]).filter(is_open)?;
        self.generator.mutations(&own.inst, &self.selected.banks, &definition)
    }

    /// `None` if the values' clusters rule it out, or it would overwrite a value that is still needed.
    pub fn instantiate<'m>(&self, op: OpId, set: &'m Mutations, member: &'m Mutation) -> Option<Instance<'m>> {
        let (old, first_new) = (&self.ops[op].inst, self.selected.function.values.len());
        let real = |value: Value| match value.index().checked_sub(set.values.len()) {
            Some(helper) => Value::new(first_new + helper),
            None => set.values[value.index()],
        };
        let mut instance =
            Instance { set, member, insts: SmallVec::new(), clusters: SmallVec::new(), freed: SmallVec::new() };
        for piece in &member.pieces {
            let args: SmallVec<[Operand; 3]> =
                piece.args.iter().map(|&arg| arg.value().map_or(arg, |value| real(value).into())).collect();
            let cluster = |value: Value| match value.index().checked_sub(first_new) {
                Some(helper) => instance.clusters[helper],
                None => self.selected.cluster(value),
            };
            let wanted = old.results.first().and_then(|&result| self.selected.cluster(result));
            let (form, cluster) = self.context.selector.sibling_for(piece.form, &args, &cluster, wanted)?;
            instance.clusters.push(cluster);
            let results = piece.result.map(real).into_iter().collect();
            instance.insts.push(Inst { kind: Kind::Form(form), args, results, access: None, location: old.location });
        }
        instance.insts.last_mut()?.access.clone_from(&old.access);
        let is_released = |value: Value, freed: &[OpId]| {
            self.users[value].iter().all(|user| matches!(user, Node::Op(user) if *user == op || freed.contains(user)))
        };
        for &value in &set.opened {
            let is_read = instance.insts.iter().any(|inst| inst.args.contains(&value.into()));
            if let (Node::Op(feeder), false, true) = (self.definer[value], is_read, is_released(value, &instance.freed))
            {
                instance.freed.push(feeder);
            }
        }
        let is_spare = |value: Value| {
            let reads = instance.insts.iter().filter(|inst| inst.args.contains(&value.into())).count();
            let is_local = || self.block_of(value) == self.ops[op].run.map(|run| self.runs[run].block);
            reads == 1 && (value.index() >= first_new || is_local() && is_released(value, &instance.freed))
        };
        let overwrites_nothing = instance.insts.iter().flat_map(|inst| self.tied_inputs(inst)).all(is_spare);
        overwrites_nothing.then_some(instance)
    }

    /// Rewrites `op`, which is not placed. Returns an operation for each instruction, and the values that it read.
    pub fn realize_mutation(
        &mut self,
        op: OpId,
        instance: Instance,
        cause: Cause,
    ) -> (SmallVec<[OpId; 4]>, Vec<Value>) {
        let Instance { set, member, mut insts, clusters, .. } = instance;
        let (old, rewrites) = (self.fact(op), set.rewrites(member));
        self.remark_on_mutation(&old.inst, &insts, &rewrites, cause);
        let (new, run) = (insts.pop().expect("a mutation has a root"), self.ops[op].run.expect("it is not deleted"));
        let mut opened: Vec<Inst> =
            set.opened.iter().filter_map(|&value| Some(self.definition(value)?.inst.clone())).collect();
        let mut ops = SmallVec::new();
        for ((helper, &bank), cluster) in insts.into_iter().zip(&member.banks).zip(clusters) {
            self.new_value(bank, cluster);
            self.steps.push(Derivation::Define(helper.clone()));
            opened.push(helper.clone());
            ops.push(self.add_op(helper, None, run));
            self.insert_before(ops[ops.len() - 1], op);
        }
        ops.push(op);
        let released = old.inst.uses().collect();
        self.replace(op, new.clone());
        self.steps.push(Derivation::Mutate { old, new, opened, rewrites });
        (ops, released)
    }

    pub fn replace(&mut self, op: OpId, new: Inst) {
        self.detach(op);
        if let Kind::Form(form) = new.kind {
            self.ops[op].form = Some(form);
        }
        self.ops[op].inst = new;
        self.attach(op);
    }
}

impl Compactor<'_, '_> {
    /// Whether a mutation took the place of `op`, which could otherwise issue at `blocked`.
    pub fn mutate(&mut self, op: OpId, blocked: Place, lacks_resources: bool) -> bool {
        let Some(set) = self.graph.mutations(op, &[self.run]) else { return false };
        let allowance = self.tactic.allowance.unwrap_or(0) as i32;
        let ready = |graph: &Graph, place: Place| place.cycle + graph.quickest(place.form);
        let (mut to_beat, mut best) = ((ready(self.graph, blocked), 0), None);
        for instance in set.members.iter().filter_map(|member| self.graph.instantiate(op, &set, member)) {
            let added = instance.added_operations();
            if added > allowance && self.outcome.lacked_allowance {
                continue;
            }
            let Some(places) = self.realizable_mutation(op, &instance, to_beat.0) else { continue };
            let merit = (ready(self.graph, places[places.len() - 1]), added);
            if merit < to_beat && added > allowance {
                self.outcome.lacked_allowance = true;
            } else if merit < to_beat {
                (to_beat, best) = (merit, Some((instance, places)));
            }
        }
        let Some((instance, places)) = best else { return false };
        self.tactic.allowance = Some((allowance - to_beat.1.max(0)) as u32);
        self.outcome.mutations += 1;
        let cause = match lacks_resources {
            _ if self.tactic.late.is_some() => Cause::Recurrence,
            true => Cause::Resources,
            false => Cause::Dependence,
        };
        let (ops, released) = self.graph.realize_mutation(op, instance, cause);
        let released = self.graph.sweep(released, Some(self.run));
        ops.into_iter().zip(places).for_each(|(op, place)| self.settle(op, place));
        released.into_iter().for_each(|value| self.recount(value));
        self.waiting.retain(|&other| self.graph.ops[other].run.is_some());
        true
    }

    /// A place for each of its instructions, all before the cycle `end`, that resources and registers allow.
    fn realizable_mutation(&self, op: OpId, instance: &Instance, end: u32) -> Option<SmallVec<[Place; 4]>> {
        let (graph, first_new) = (&*self.graph, self.graph.selected.function.values.len());
        let (mut table, mut places) = (Cow::Borrowed(&graph.runs[self.run].table), SmallVec::<[Place; 4]>::new());
        if instance.insts.len() > 1 && instance.freed.iter().any(|&freed| graph.ops[freed].run == Some(self.run)) {
            table = Cow::Owned(graph.table_of(graph.all_ops(self.run).filter(|op| !instance.freed.contains(op))));
        }
        let mut registers = instance.insts.len() as i32 - 1;
        for inst in &instance.insts {
            let (Kind::Form(form), is_root) = (&inst.kind, places.len() + 1 == instance.insts.len()) else {
                return None;
            };
            let (mut arrivals, mut end) = (Arrivals::new(), end);
            for (arg, &operand) in inst.args.iter().zip(&graph.context.selector.machine.forms[*form].inputs) {
                let Some(value) = arg.value() else { continue };
                if let Some(helper) = value.index().checked_sub(first_new) {
                    arrivals.push(graph.arrival_from(places[helper], 0, (*form, operand)));
                    continue;
                }
                arrivals.push(graph.arrival(value, self.run, (*form, operand))?);
                arrivals.extend(self.lateness(value));
                end = end.min(self.replacement(value).map_or(END, |cycle| cycle + 1));
                registers += i32::from(self.spans.get(&value).is_none_or(|span| span.end != END));
            }
            arrivals.extend(is_root.then(|| self.release(op)).flatten());
            places.push(table.first_place(*form, &arrivals, 0..end, graph.context)?);
            if !is_root {
                table.to_mut().reserve(places[places.len() - 1], graph.context);
            }
        }
        let inst = &graph.ops[op].inst;
        let has_room = |value: Value| {
            let pool = graph.pools.of[value];
            graph.runs[self.run].profile.peak(pool, places.iter().map(|place| place.cycle).min().unwrap_or(0))
                + registers
                < self.limits[pool]
        };
        inst.results.iter().copied().chain(inst.uses()).all(has_room).then_some(places)
    }

    /// The cycle of the operation that takes this value's register, if one is placed.
    fn replacement(&self, value: Value) -> Option<u32> {
        let (graph, blocks) = (&*self.graph, &self.graph.selected.function.blocks);
        let passed =
            blocks[graph.runs[self.run].block].edges.iter().filter(|edge| graph.definer[value] == Node::Block(edge.to));
        let next = passed.filter_map(|edge| {
            graph.definition(edge.args[blocks[edge.to].params.iter().position(|&param| param == value)?].value()?)
        });
        let users = graph.users[value]
            .iter()
            .take(4)
            .filter_map(|&user| if let Node::Op(op) = user { Some(&graph.ops[op]) } else { None });
        let tied = users.filter(|user| graph.tied_inputs(&user.inst).any(|input| input == value));
        next.chain(tied).filter(|op| op.run == Some(self.run)).filter_map(|op| Some(op.place?.cycle)).min()
    }
}
