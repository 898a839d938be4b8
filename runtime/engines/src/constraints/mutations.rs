//! Makes selection a part of the model. Each mutation of a value is one more optional definer of it, and the
//! operations that only fed the old one become optional too.

use super::lift::Storage;
use super::problem::{Block, Instruction, Op, OpId, Presence, Problem, Source, ValueId};
use index_vec::IndexVec;
use mdl_code::Selected;
use mdl_code::dependences::Memory;
use mdl_core::{Action, Expr, Register};
use mdl_ir::schedule::{Field, InstRef, Label, Operation, Origin};
use mdl_ir::witness::Rewriting;
use mdl_ir::witness::{Derivation, Fact, Motion, Witness};
use mdl_ir::{Function, Inst, Kind, Operand, Type, Value};
use mdl_select::{Generator, Mutation, Mutations, Piece};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// How many of a value's shortest mutations the solver chooses among, and the most operations in one.
const MAX_MEMBERS: usize = 3;
const MAX_PIECES: usize = 3;

struct Offer {
    label: Label,
    /// The operation for the last piece. Those for the others are just before it.
    root: OpId,
    at: InstRef,
    set: Rc<Mutations>,
    member: usize,
}

pub(super) struct Mutator<'a> {
    selected: &'a Selected,
    storage: &'a Storage<'a>,
    generator: Generator<'a>,
    uses: IndexVec<Value, u32>,
    definitions: FxHashMap<Value, &'a Inst>,
    offers: Vec<Offer>,
}

fn inst_at(function: &Function, at: InstRef) -> &Inst {
    &function.blocks[at.block].insts[at.index as usize]
}

fn origin(op: &Op) -> Option<InstRef> {
    if let (Origin::Inst(at), false) = (op.instructions.first()?.operation.origin, op.is_copy) {
        Some(at)
    } else {
        None
    }
}

impl<'a> Mutator<'a> {
    pub fn new(selected: &'a Selected, storage: &'a Storage<'a>, may_reassociate: bool) -> Self {
        let machine = storage.context.selector.machine;
        // A copy's source and result may share a register, which then stands for both.
        let computes = |inst: &&Inst| {
            let Kind::Form(form) = inst.kind else { return false };
            let [effect] = &machine.forms[form].effects[..] else { return false };
            let is_copy =
                matches!(effect.action, Action::Write { value: Expr::Operand(_), .. }) && inst.uses().next().is_some();
            let reads_state = inst
                .args
                .iter()
                .any(|arg| matches!(arg, Operand::Register(at) if machine.registers[*at].constant.is_none()));
            let has_label = storage.context.model.timing.forms[form].label_reach.is_some();
            inst.results.len() == 1
                && inst.access.is_none()
                && effect.guard.is_none()
                && !is_copy
                && !reads_state
                && !has_label
        };
        let insts = selected.function.blocks.iter().flat_map(|block| &block.insts).filter(computes);
        Mutator {
            selected,
            storage,
            generator: Generator::new(storage.context.selector, may_reassociate),
            uses: selected.function.use_counts(),
            definitions: insts.map(|inst| (inst.results[0], inst)).collect(),
            offers: Vec::new(),
        }
    }

    /// The block with the mutations of its values, if any has some.
    pub fn offer(&mut self, label: Label, block: &Block) -> Option<Block> {
        let (function, machine) = (&self.selected.function, self.storage.context.selector.machine);
        let ops = block.present().filter_map(|(id, op)| Some((id, op, origin(op)?, inst_at(function, origin(op)?))));
        let ops: Vec<_> = ops.filter(|found| matches!(found.3.kind, Kind::Form(_))).collect();
        let (mut values, mut local_uses) = (FxHashMap::default(), FxHashMap::<Value, u32>::default());
        for &(_, op, _, inst) in &ops {
            let first = &op.instructions[0];
            for (arg, &operand) in inst.args.iter().zip(&machine.forms[first.form()].inputs) {
                let read = first.reads.iter().position(|port| port.is_some_and(|port| port.operand == operand));
                if let Some((value, read)) = arg.value().zip(read) {
                    values.entry(value).or_insert(op.uses[read].value);
                    *local_uses.entry(value).or_default() += 1;
                }
            }
        }
        // The function can do without an operation that the block does without, if all its readers are in sight.
        let may_vary = |&&(_, op, _, inst): &&(OpId, &Op, InstRef, &Inst)| {
            let (&[def], &[result]) = (&op.defs[..], &inst.results[..]) else { return false };
            let leaves = block.exits.iter().any(|exit| !exit.is_dead && exit.used.value == block.temps[def].value);
            self.definitions.contains_key(&result) && (leaves || local_uses.get(&result) == Some(&self.uses[result]))
        };
        let varying: Vec<_> = ops.iter().filter(may_vary).collect();
        let definers: FxHashMap<Value, OpId> = varying.iter().map(|found| (found.3.results[0], found.0)).collect();
        let mut extended = block.clone();
        for &&(id, op, at, inst) in varying.iter().filter(|found| found.3.uses().next().is_some()) {
            let is_visible = |inst: &&Inst| definers.contains_key(&inst.results[0]) || inst.uses().next().is_none();
            let definition = |value: Value| self.definitions.get(&value).copied().filter(is_visible);
            let Some(set) = self.generator.mutations(inst, &self.selected.banks, &definition).map(Rc::new) else {
                continue;
            };
            let suitable = set.members.iter().enumerate().filter(|(_, member)| self.suits(member, &set, inst, &values));
            for (member, _) in suitable.take(MAX_MEMBERS).collect::<Vec<_>>() {
                let root = self.add(&mut extended, op, &set, &set.members[member], &values);
                self.offers.push(Offer { label, root, at, set: Rc::clone(&set), member });
                let replaced = set.opened.iter().filter_map(|value| definers.get(value)).chain([&id]);
                replaced.for_each(|&old| extended.ops[old].presence = Presence::Optional);
            }
        }
        (extended.ops.len() > block.ops.len()).then_some(extended)
    }

    /// The model does not count fixed stalls, so a mutation may not add one.
    fn suits(&self, member: &Mutation, set: &Mutations, old: &Inst, values: &FxHashMap<Value, ValueId>) -> bool {
        let machine = self.storage.context.selector.machine;
        let real = |arg: &Operand| {
            arg.value().and_then(|value| set.values.get(value.index())).map_or(*arg, |&value| value.into())
        };
        let is_at_hand = |arg: &Operand| match *arg {
            Operand::Value(value) => set.values.get(value.index()).is_none_or(|value| values.contains_key(value)),
            Operand::Register(register) => machine.registers[register].constant.is_some(),
            _ => true,
        };
        let is_plain = |piece: &Piece| {
            let form = &machine.forms[piece.form];
            form.stall == 0 && form.outputs.len() == 1 && form.pairs.is_empty() && piece.args.iter().all(is_at_hand)
        };
        let is_old = matches!(&member.pieces[..], [piece] if old.kind == Kind::Form(piece.form) && piece.args.iter().all(|arg| old.args.contains(&real(arg))));
        member.pieces.len() <= MAX_PIECES && !is_old && member.pieces.iter().all(is_plain)
    }

    /// Gives the operation of the last piece.
    fn add(
        &self,
        block: &mut Block,
        old: &Op,
        set: &Mutations,
        member: &Mutation,
        values: &FxHashMap<Value, ValueId>,
    ) -> OpId {
        let (storage, replaced, mut helpers) = (self.storage, block.temps[old.defs[0]], Vec::new());
        for (piece, behind) in member.pieces.iter().zip((1..=member.pieces.len() as u32).rev()) {
            let form = &storage.context.selector.machine.forms[piece.form];
            let mut fields: smallvec::SmallVec<_> =
                smallvec::smallvec![Field::Register(Register::new(0)); form.operands.len()];
            let mut reads = Vec::new();
            for (&arg, &operand) in piece.args.iter().zip(&form.inputs) {
                match arg {
                    Operand::Value(value) => reads.push((
                        operand,
                        match value.index().checked_sub(set.values.len()) {
                            Some(helper) => helpers[helper],
                            None => block.values[values[&set.values[value.index()]]][0],
                        },
                    )),
                    Operand::Register(register) => fields[operand as usize] = Field::Register(register),
                    Operand::Address(address) => fields[operand as usize] = Field::Address(address),
                    Operand::Const(word) => fields[operand as usize] = Field::Word(word as u32),
                }
            }
            let instructions = storage.alternatives(piece.form).map(|id| Instruction {
                operation: Operation { form: id, fields: fields.clone(), ..old.instructions[0].operation },
                reads: reads.iter().map(|read| Some(storage.port(id, read.0, false, None))).collect(),
                writes: smallvec::smallvec![storage.port(id, form.outputs[0], true, None)],
            });
            let source = Source::Op(block.ops.next_idx(), 0);
            let def = block.add_temp((behind == 1).then_some(replaced.value), source, replaced.guide);
            helpers.push(def);
            block.ops.push(Op {
                instructions: instructions.filter(|found| storage.is_possible(found)).collect(),
                uses: reads.iter().map(|read| block.use_of(read.1)).collect(),
                defs: smallvec::smallvec![def],
                presence: Presence::Optional,
                is_copy: false,
                memory: Memory::None,
                rank: old.rank - behind,
                guide: old.guide,
            });
        }
        block.ops.last_idx()
    }

    /// Rewrites the function with the mutations that were chosen, and has the code name the new instructions.
    pub fn finish(self, problem: &mut Problem) -> Option<Rewriting> {
        let source = &self.selected.function;
        let (mut function, mut steps) = (source.clone(), Vec::new());
        let mut replacements: FxHashMap<(mdl_ir::Block, u32), Vec<Inst>> = FxHashMap::default();
        let dropped = problem.blocks.iter().flat_map(|block| &block.ops).filter(|op| op.presence == Presence::Absent);
        let originals = dropped.filter(|op| op.rank.is_multiple_of(super::lift::RANKS_OF_STEP)).filter_map(origin);
        // A constant stays in the function, where a copy may still compute it.
        for at in originals.filter(|&at| inst_at(source, at).uses().next().is_some()) {
            replacements.insert((at.block, at.index), Vec::new());
        }
        let is_chosen = |offer: &&Offer| {
            problem.blocks[offer.label].ops.get(offer.root).is_some_and(|op| op.presence == Presence::Required)
        };
        for offer in self.offers.iter().filter(is_chosen) {
            replacements.insert((offer.at.block, offer.at.index), self.derive(offer, &mut function, &mut steps));
        }
        if replacements.is_empty() {
            return None;
        }
        let mut origins: IndexVec<mdl_ir::Block, Vec<Option<InstRef>>> = IndexVec::new();
        // For each instruction of the source, the position after the last that stands for it.
        let mut ends: IndexVec<mdl_ir::Block, Vec<u32>> = IndexVec::new();
        for (block, data) in function.blocks.iter_mut_enumerated() {
            let (mut own_origins, mut own_ends) = (Vec::new(), Vec::new());
            for (index, inst) in (0..).zip(std::mem::take(&mut data.insts)) {
                let new = replacements.remove(&(block, index));
                let origin = new.is_none().then_some(InstRef { block, index });
                data.insts.extend(new.unwrap_or_else(|| vec![inst]));
                own_origins.resize(data.insts.len(), origin);
                own_ends.push(data.insts.len() as u32);
            }
            origins.push(own_origins);
            ends.push(own_ends);
        }
        for best in problem.blocks.iter_mut().map(|block| &mut block.best) {
            for (number, operation) in best.bundles.iter_mut().flatten().enumerate() {
                if let Origin::Inst(at) | Origin::Recomputed(at) = &mut operation.origin {
                    at.index = ends[at.block][at.index as usize] - 1 - best.pieces_after.get(number).unwrap_or(&0);
                }
            }
        }
        let motion = Motion { blocks: function.blocks.indices().map(Some).collect(), origins, steps };
        Some(Rewriting { result: function, witness: Witness::Motion(motion) })
    }

    /// The instructions of a mutation, with the steps that justify them.
    fn derive(&self, offer: &Offer, function: &mut Function, steps: &mut Vec<Derivation>) -> Vec<Inst> {
        let (set, old, first_new) = (&offer.set, inst_at(&self.selected.function, offer.at), function.values.len());
        let (member, banks) = (&set.members[offer.member], &self.storage.context.selector.abilities.catalog.banks);
        function.values.extend(member.banks.iter().map(|&bank| Type::new(banks[bank].width, false)));
        let real = |value: Value| match value.index().checked_sub(set.values.len()) {
            Some(helper) => Value::new(first_new + helper),
            None => set.values[value.index()],
        };
        let instantiate = |piece: &Piece| Inst {
            kind: Kind::Form(piece.form),
            args: piece.args.iter().map(|&arg| arg.value().map_or(arg, |value| real(value).into())).collect(),
            results: piece.result.map(real).into_iter().collect(),
            access: None,
            location: old.location,
        };
        let insts: Vec<Inst> = member.pieces.iter().map(instantiate).collect();
        let (helpers, new) = (&insts[..insts.len() - 1], insts[insts.len() - 1].clone());
        steps.extend(helpers.iter().cloned().map(Derivation::Define));
        let opened = set.opened.iter().map(|value| self.definitions[value]).chain(helpers).cloned().collect();
        let old = Fact { inst: old.clone(), origin: None };
        steps.push(Derivation::Mutate { old, new, opened, rewrites: set.rewrites(member) });
        insts
    }
}
