//! The members of a mutation set as instructions of the function, and the edit that puts one in an operation's place.

use super::remarks::{self, Cause};
use crate::graph::{Nature, OpId, ProgramGraph, RunId};
use mdl_ir::witness::Derivation;
use mdl_ir::{Inst, Kind, Operand, Value};
use mdl_select::{Mutation, Mutations};
use smallvec::SmallVec;

/// The other ways to compute what `op` does. They may look into constants, and into the pure operations of `visible`.
pub(crate) fn set_of(graph: &mut ProgramGraph, op: OpId, visible: &[RunId]) -> Option<Mutations> {
    let ProgramGraph { ops, definer, generator, selected, .. } = graph;
    // The engine's own spills and reloads have no origin, and the checker knows them only in their plain form.
    let can_mutate = match ops[op].nature {
        Nature::Pure => true,
        Nature::Access => ops[op].origin.is_some(),
        Nature::Copy | Nature::Pinned => false,
    };
    if !can_mutate {
        return None;
    }
    let definition = |value: Value| {
        let feeder = &ops[definer[value].op()?];
        let is_constant = feeder.inst.uses().next().is_none();
        let is_open = feeder.nature == Nature::Pure && (visible.contains(&feeder.run?) || is_constant);
        is_open.then_some(&feeder.inst)
    };
    generator.mutations(&ops[op].inst, &selected.banks, &definition)
}

/// A member of a mutation set over the function's values. The graph does not know of it yet.
pub(crate) struct Instance<'m> {
    set: &'m Mutations,
    member: &'m Mutation,
    /// The helpers, and then the root, which gives the old results.
    pub insts: SmallVec<[Inst; 2]>,
    /// The cluster of each instruction's result.
    clusters: SmallVec<[Option<u8>; 4]>,
    /// The helpers' results have the numbers that the function's next values will get, from this one on.
    first_new: usize,
    /// The operations that nothing would read any more.
    pub freed: SmallVec<[OpId; 3]>,
}

impl<'m> Instance<'m> {
    /// `None` if the clusters of the values rule the member out, or it would overwrite a value that is still needed.
    pub fn of(graph: &ProgramGraph, op: OpId, set: &'m Mutations, member: &'m Mutation) -> Option<Instance<'m>> {
        let first_new = graph.selected.function.values.len();
        let mut instance = Instance {
            set,
            member,
            insts: SmallVec::new(),
            clusters: SmallVec::new(),
            first_new,
            freed: SmallVec::new(),
        };
        instance.write_instructions(graph, &graph.ops[op].inst)?;
        instance.find_freed(graph, op);
        let mut overwritten = instance.insts.iter().flat_map(|inst| graph.tied_inputs(inst));
        let is_harmless = overwritten.all(|value| instance.may_overwrite(graph, op, value));
        drop(overwritten);
        is_harmless.then_some(instance)
    }

    /// How many more operations the function would have. It may be negative.
    pub fn added_operations(&self) -> i32 {
        self.insts.len() as i32 - 1 - self.freed.len() as i32
    }

    /// The position of the helper that gives this value, unless the function has it already.
    pub fn helper_for(&self, value: Value) -> Option<usize> {
        value.index().checked_sub(self.first_new)
    }

    fn write_instructions(&mut self, graph: &ProgramGraph, old: &Inst) -> Option<()> {
        let wanted_cluster = old.results.first().and_then(|&result| graph.selected.cluster(result));
        for piece in &self.member.pieces {
            let translate = |&arg: &Operand| arg.value().map_or(arg, |value| self.translate(value).into());
            let args: SmallVec<[Operand; 3]> = piece.args.iter().map(translate).collect();
            let cluster_of = |value: Value| match self.helper_for(value) {
                Some(helper) => self.clusters[helper],
                None => graph.selected.cluster(value),
            };
            let (form, cluster) = graph.context.selector.sibling_for(piece.form, &args, &cluster_of, wanted_cluster)?;
            let results = piece.result.iter().map(|&result| self.translate(result)).collect();
            self.clusters.push(cluster);
            self.insts.push(Inst { kind: Kind::Form(form), args, results, access: None, location: old.location });
        }
        self.insts.last_mut().expect("a mutation has a root").access.clone_from(&old.access);
        Some(())
    }

    /// A set numbers its values from 0, with the helpers' results after them.
    fn translate(&self, value: Value) -> Value {
        match value.index().checked_sub(self.set.values.len()) {
            Some(helper) => Value::new(self.first_new + helper),
            None => self.set.values[value.index()],
        }
    }

    fn find_freed(&mut self, graph: &ProgramGraph, op: OpId) {
        for &value in &self.set.opened {
            if self.readers_of(value) == 0
                && self.takes_all_users(graph, op, value)
                && let Some(feeder) = graph.definer[value].op()
            {
                self.freed.push(feeder);
            }
        }
    }

    fn readers_of(&self, value: Value) -> usize {
        self.insts.iter().filter(|inst| inst.args.contains(&value.into())).count()
    }

    /// Whether each present user of the value is `op`, or goes with it.
    fn takes_all_users(&self, graph: &ProgramGraph, op: OpId, value: Value) -> bool {
        graph.users[value].iter().all(|user| user.op().is_some_and(|user| user == op || self.freed.contains(&user)))
    }

    /// A value from another block may be needed by a later iteration, though it has no other user.
    fn may_overwrite(&self, graph: &ProgramGraph, op: OpId, value: Value) -> bool {
        let is_local = || graph.defining_block(value) == Some(graph.runs[graph.home(op)].block);
        self.readers_of(value) == 1
            && (self.helper_for(value).is_some() || is_local() && self.takes_all_users(graph, op, value))
    }
}

pub(crate) struct Realized {
    /// One for each of the instance's instructions. The last is the operation that was mutated.
    pub ops: SmallVec<[OpId; 4]>,
    /// The values that the operation read before, which may be dead now.
    pub released: Vec<Value>,
}

/// The paper's `Realize-mutation`. `op` becomes the instance's root, and the helpers go just before it. None of them is
/// placed.
pub(crate) fn realize(graph: &mut ProgramGraph, op: OpId, instance: Instance, cause: Cause) -> Realized {
    let Instance { set, member, mut insts, clusters, first_new, .. } = instance;
    debug_assert_eq!(first_new, graph.selected.function.values.len(), "no value was added since the instance was made");
    let old = graph.fact(op);
    let rewrites = set.rewrites(member);
    remarks::on_mutation(graph, &old.inst, &insts, &rewrites, cause);

    let root = insts.pop().expect("a mutation has a root");
    let definition = |&value: &Value| graph.definition(value).expect("an opened value is a result").inst.clone();
    let mut opened: Vec<Inst> = set.opened.iter().map(definition).collect();
    let mut ops = SmallVec::new();
    for ((helper, &bank), cluster) in insts.into_iter().zip(&member.banks).zip(clusters) {
        graph.new_value(bank, cluster);
        graph.steps.push(Derivation::Define(helper.clone()));
        opened.push(helper.clone());
        let helper = graph.add_op(helper, None, graph.home(op));
        graph.insert_before(helper, op);
        ops.push(helper);
    }
    ops.push(op);
    let released = old.inst.uses().collect();
    graph.replace(op, root.clone());
    graph.steps.push(Derivation::Mutate { old, new: root, opened, rewrites });
    Realized { ops, released }
}

/// Turns a load of the source into its form that cannot fault, if the machine has one.
pub(crate) fn dismiss(graph: &mut ProgramGraph, op: OpId) {
    let old = graph.fact(op);
    let dismissible = graph.ops[op].form.and_then(|form| graph.timing(form).dismissible);
    if let (Some(form), Some(_)) = (dismissible, old.origin) {
        let new = Inst { kind: Kind::Form(form), ..old.inst.clone() };
        graph.replace(op, new.clone());
        graph.steps.push(Derivation::Mutate { old, new, opened: Vec::new(), rewrites: Vec::new() });
    }
}
