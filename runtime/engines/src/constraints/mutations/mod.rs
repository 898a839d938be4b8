//! Makes a little of instruction selection a part of the model.
//!
//! Each mutation of a value becomes one more optional definer of it. The old operation becomes optional too, and so do
//! those that the mutation looked through. With the mutation `(a * b) + c => mac a, b, c`:
//!
//! ```text
//! t1 = mul a, b         required              t1 = mul a, b           optional
//! t2 = add t1, c        required      =>      t2 = add t1, c          optional
//!                                             t3 = mac a, b, c        optional, and an alternative to t2
//! ```
//!
//! An optional operation is active only if something picks its result, so the solver ends with one of the two ways.
//! This module makes the offers, and `rewrite` then brings the function into line with those that were taken.

mod rewrite;

use super::lift::Storage;
use super::problem::{
    BlockOperation, BlockOperationId, FunctionProblem, InstructionOption, LinearBlock, Presence, TempId, ValueId,
};
use crate::tuning::cp::{MAX_MUTATION_PIECES, MAX_OFFERED_MUTATIONS};
use index_vec::IndexVec;
use mdl_code::dependences::Memory;
use mdl_code::{MachineModel, Selected};
use mdl_core::{Action, Expr, Register};
use mdl_ir::schedule::{Field, InstRef, Label, Operation, Origin};
use mdl_ir::witness::Rewriting;
use mdl_ir::{Function, Inst, Kind, Operand, Value};
use mdl_select::{Generator, Mutation, Mutations, Piece};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use std::rc::Rc;

/// A mutation that a block's model may choose.
struct Offer {
    label: Label,
    /// The operation for the last piece. Those for the others are just before it.
    root: BlockOperationId,
    /// The instruction that it would replace.
    at: InstRef,
    set: Rc<Mutations>,
    member: usize,
}

pub(super) struct Mutator<'a> {
    selected: &'a Selected,
    storage: &'a Storage<'a>,
    generator: Generator<'a>,
    /// How often the whole function uses each value.
    uses: IndexVec<Value, u32>,
    /// The instructions that a mutation may replace or look through, by their results.
    definitions: FxHashMap<Value, &'a Inst>,
    offers: Vec<Offer>,
}

/// An operation of a block, and the instruction of the function that it carries out.
#[derive(Clone, Copy)]
struct TracedOperation<'a> {
    id: BlockOperationId,
    at: InstRef,
    inst: &'a Inst,
}

/// The values of the function that a block reads.
#[derive(Default)]
struct LocalValues {
    /// The block's name for each.
    ids: FxHashMap<Value, ValueId>,
    uses: FxHashMap<Value, u32>,
}

fn inst_at(function: &Function, at: InstRef) -> &Inst {
    &function.blocks[at.block].insts[at.index as usize]
}

/// The function's instruction that an operation carries out. A copy has none.
fn origin(operation: &BlockOperation) -> Option<InstRef> {
    match operation.instructions.first()?.operation.origin {
        Origin::Inst(at) if !operation.is_copy => Some(at),
        _ => None,
    }
}

fn reads_values(inst: &Inst) -> bool {
    inst.uses().next().is_some()
}

/// Whether its one result depends only on its arguments. A move does not count, since its source and its result may
/// share a register, which then stands for both.
fn is_pure_computation(inst: &Inst, model: MachineModel) -> bool {
    let Kind::Form(form) = inst.kind else { return false };
    let [effect] = &model.form(form).effects[..] else { return false };
    let is_move = matches!(effect.action, Action::Write { value: Expr::Operand(_), .. }) && reads_values(inst);
    let reads_state = inst.args.iter().any(|arg| is_variable_register(arg, model));
    let has_label = model.timing_of(form).label_reach.is_some();
    inst.results.len() == 1 && inst.access.is_none() && effect.guard.is_none() && !is_move && !reads_state && !has_label
}

fn is_variable_register(arg: &Operand, model: MachineModel) -> bool {
    matches!(*arg, Operand::Register(register) if model.description.registers[register].constant.is_none())
}

/// The function's value for one that a mutation names. `None` for the result of one of the mutation's own pieces.
fn leaf(set: &Mutations, value: Value) -> Option<Value> {
    set.values.get(value.index()).copied()
}

impl<'a> Mutator<'a> {
    pub fn new(selected: &'a Selected, storage: &'a Storage<'a>, may_reassociate: bool) -> Self {
        let insts = selected.function.blocks.iter().flat_map(|block| &block.insts);
        let computations = insts.filter(|inst| is_pure_computation(inst, storage.model()));
        Mutator {
            selected,
            storage,
            generator: Generator::new(storage.context.selector, may_reassociate),
            uses: selected.function.use_counts(),
            definitions: computations.map(|inst| (inst.results[0], inst)).collect(),
            offers: Vec::new(),
        }
    }

    /// The block with the mutations of its values added. `None` if there are none.
    pub fn offer(&mut self, label: Label, block: &LinearBlock) -> Option<LinearBlock> {
        let mut traced = self.trace(block);
        let locals = self.local_values(block, &traced);
        traced.retain(|operation| self.may_vary(operation, block, &locals));
        let definers: FxHashMap<Value, BlockOperationId> =
            traced.iter().map(|operation| (operation.inst.results[0], operation.id)).collect();

        let mut extended = block.clone();
        for &TracedOperation { id, at, inst } in traced.iter().filter(|operation| reads_values(operation.inst)) {
            // A mutation may look through the operations that can vary, and through constants wherever they are.
            let is_visible = |inst: &&Inst| definers.contains_key(&inst.results[0]) || !reads_values(inst);
            let definition = |value: Value| self.definitions.get(&value).copied().filter(is_visible);
            let Some(set) = self.generator.mutations(inst, &self.selected.banks, &definition) else { continue };
            let set = Rc::new(set);

            let suitable =
                (0..set.members.len()).filter(|&member| self.suits(&set.members[member], &set, inst, &locals));
            let offered: Vec<usize> = suitable.take(MAX_OFFERED_MUTATIONS).collect();
            for member in offered {
                let root = self.add_mutation(&mut extended, &block.operations[id], &set, &set.members[member], &locals);
                self.offers.push(Offer { label, root, at, set: Rc::clone(&set), member });
                extended.operations[id].presence = Presence::Optional;
                for &opened in set.opened.iter().filter_map(|value| definers.get(value)) {
                    extended.operations[opened].presence = Presence::Optional;
                }
            }
        }
        (extended.operations.len() > block.operations.len()).then_some(extended)
    }

    /// Rewrites the function with the mutations that were chosen, and has the code name the new instructions.
    pub fn finish(self, problem: &mut FunctionProblem) -> Option<Rewriting> {
        rewrite::rewrite(&self, problem)
    }

    /// The operations that carry out a selected instruction.
    fn trace(&self, block: &LinearBlock) -> Vec<TracedOperation<'a>> {
        let mut traced = Vec::new();
        for (id, operation) in block.present() {
            let Some(at) = origin(operation) else { continue };
            let inst = inst_at(&self.selected.function, at);
            if matches!(inst.kind, Kind::Form(_)) {
                traced.push(TracedOperation { id, at, inst });
            }
        }
        traced
    }

    fn local_values(&self, block: &LinearBlock, traced: &[TracedOperation]) -> LocalValues {
        let mut locals = LocalValues::default();
        for &TracedOperation { id, inst, .. } in traced {
            let operation = &block.operations[id];
            let instruction = &operation.instructions[0];
            for (arg, &operand) in inst.args.iter().zip(&self.storage.model().form(instruction.form()).inputs) {
                if let Some(value) = arg.value()
                    && let Some(read) = instruction.read_by(operand)
                {
                    locals.ids.entry(value).or_insert(operation.uses[read].value);
                    *locals.uses.entry(value).or_default() += 1;
                }
            }
        }
        locals
    }

    /// If the block does without an operation, the function must be able to as well. So the model has to see all that
    /// needs the result: either every use is in the block, or the value leaves it by an exit.
    fn may_vary(&self, traced: &TracedOperation, block: &LinearBlock, locals: &LocalValues) -> bool {
        let [temp] = block.operations[traced.id].defs[..] else { return false };
        let [result] = traced.inst.results[..] else { return false };
        let leaves_block = block.exits.iter().any(|exit| !exit.is_dead && exit.used.value == block.temps[temp].value);
        let is_local = locals.uses.get(&result) == Some(&self.uses[result]);
        self.definitions.contains_key(&result) && (leaves_block || is_local)
    }

    /// Whether a mutation is new, is short, and reads only what the block has. The model does not count fixed stalls,
    /// so a mutation may not add one.
    fn suits(&self, member: &Mutation, set: &Mutations, old: &Inst, locals: &LocalValues) -> bool {
        let model = self.storage.model();
        let leaf_of = |arg: &Operand| leaf(set, arg.value()?);
        let is_at_hand = |arg: &Operand| {
            !is_variable_register(arg, model) && leaf_of(arg).is_none_or(|value| locals.ids.contains_key(&value))
        };
        let is_plain = |piece: &Piece| {
            let form = model.form(piece.form);
            form.stall == 0 && form.outputs.len() == 1 && form.pairs.is_empty() && piece.args.iter().all(is_at_hand)
        };
        let is_old_arg = |arg: &Operand| old.args.contains(&leaf_of(arg).map_or(*arg, Operand::from));
        let is_old = match &member.pieces[..] {
            [piece] => old.kind == Kind::Form(piece.form) && piece.args.iter().all(is_old_arg),
            _ => false,
        };
        member.pieces.len() <= MAX_MUTATION_PIECES && !is_old && member.pieces.iter().all(is_plain)
    }

    /// Adds an optional operation for each piece, and returns that of the last.
    fn add_mutation(
        &self,
        block: &mut LinearBlock,
        old: &BlockOperation,
        set: &Mutations,
        member: &Mutation,
        locals: &LocalValues,
    ) -> BlockOperationId {
        let replaced = block.temps[old.defs[0]];
        let mut piece_results: Vec<TempId> = Vec::new();
        for (index, piece) in member.pieces.iter().enumerate() {
            let temp_of = |value: Value| match leaf(set, value) {
                Some(leaf) => block.values[locals.ids[&leaf]][0],
                None => piece_results[value.index() - set.values.len()],
            };
            let uses =
                piece.args.iter().filter_map(|arg| arg.value()).map(|value| block.use_of(temp_of(value))).collect();

            let pieces_left = (member.pieces.len() - index) as u32;
            let source = block.next_source(0);
            let result = if pieces_left == 1 {
                block.add_alternative(replaced.value, source, replaced.guide)
            } else {
                block.add_value(source, replaced.guide)
            };
            piece_results.push(result);
            block.operations.push(BlockOperation {
                instructions: self.instructions_for(piece, &old.instructions[0].operation),
                uses,
                defs: smallvec![result],
                presence: Presence::Optional,
                is_copy: false,
                memory: Memory::None,
                rank: old.rank - pieces_left,
                guide: old.guide,
            });
        }
        block.operations.last_idx()
    }

    /// They have the origin and the location of the `old` operation.
    fn instructions_for(&self, piece: &Piece, old: &Operation) -> Vec<InstructionOption> {
        let storage = self.storage;
        let described = storage.model().form(piece.form);
        // The ports' fields are filled once there is a solution.
        let mut fields: SmallVec<_> = smallvec![Field::Register(Register::new(0)); described.operands.len()];
        let mut read_operands = Vec::new();
        for (&arg, &operand) in piece.args.iter().zip(&described.inputs) {
            match arg {
                Operand::Value(_) => read_operands.push(operand),
                Operand::Register(register) => fields[usize::from(operand)] = Field::Register(register),
                Operand::Address(address) => fields[usize::from(operand)] = Field::Address(address),
                Operand::Const(word) => fields[usize::from(operand)] = Field::Word(word as u32),
            }
        }
        let instructions = storage.alternatives(piece.form).map(|form| InstructionOption {
            operation: Operation { form, fields: fields.clone(), ..*old },
            reads: read_operands
                .iter()
                .map(|&operand| Some(storage.read_port(form, operand, storage.usable)))
                .collect(),
            writes: smallvec![storage.write_port(form, described.outputs[0], storage.usable)],
        });
        instructions.filter(|instruction| storage.is_possible(instruction)).collect()
    }
}
