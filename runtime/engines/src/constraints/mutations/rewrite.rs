//! Rewrites the function with the mutations that the solver chose.
//!
//! The checker compares the final code with a function, operation by operation. So the function must lose the
//! instructions that the solver dropped and gain the pieces that it took, with a witness from which the checker derives
//! them again.

use super::{Mutator, Offer, inst_at, leaf, origin, reads_values};
use crate::constraints::problem::{FunctionProblem, Presence};
use index_vec::IndexVec;
use mdl_ir::schedule::{InstRef, Origin};
use mdl_ir::witness::{Derivation, Fact, Motion, Rewriting, Witness};
use mdl_ir::{Block, Function, Inst, Kind, Type, Value};
use mdl_select::Piece;
use rustc_hash::FxHashMap;

/// The instructions that take the place of one in a block, by its index there.
type InstReplacements = FxHashMap<(Block, u32), Vec<Inst>>;

/// How the instructions of the old function and the new one correspond.
#[derive(Default)]
struct Renumbering {
    /// For each new instruction, the old one that it still is.
    origins: IndexVec<Block, Vec<Option<InstRef>>>,
    /// For each old instruction, the index after the last new one that stands for it.
    ends: IndexVec<Block, Vec<u32>>,
}

/// `None` if no mutation was chosen.
pub(super) fn rewrite(mutator: &Mutator, problem: &mut FunctionProblem) -> Option<Rewriting> {
    let source = &mutator.selected.function;
    let mut function = source.clone();
    let mut steps = Vec::new();
    let mut replacements = InstReplacements::default();

    let operations = problem.blocks.iter().flat_map(|block| &block.operations);
    let dropped =
        operations.filter(|operation| operation.presence == Presence::Absent && !operation.is_mutation_piece());
    // A constant stays in the function, where a copy may still compute it.
    for at in dropped.filter_map(origin).filter(|&at| reads_values(inst_at(source, at))) {
        replacements.insert((at.block, at.index), Vec::new());
    }
    for offer in &mutator.offers {
        // A block whose mutations did not pay was not adopted, and has no such operation.
        let root = problem.blocks[offer.label].operations.get(offer.root);
        if root.is_some_and(|root| root.presence == Presence::Required) {
            replacements.insert((offer.at.block, offer.at.index), derive(offer, mutator, &mut function, &mut steps));
        }
    }
    if replacements.is_empty() {
        return None;
    }

    let renumbering = replace(&mut function, replacements);
    rename_origins(problem, &renumbering);
    let motion = Motion { blocks: function.blocks.indices().map(Some).collect(), origins: renumbering.origins, steps };
    Some(Rewriting { result: function, witness: Witness::Motion(motion) })
}

/// The instructions of a mutation. Adds their new values to the function, and the steps that justify them to `steps`.
fn derive(offer: &Offer, mutator: &Mutator, function: &mut Function, steps: &mut Vec<Derivation>) -> Vec<Inst> {
    let set = &offer.set;
    let member = &set.members[offer.member];
    let old = inst_at(&mutator.selected.function, offer.at);

    let first_new = function.values.len();
    let banks = &mutator.storage.model().catalog.banks;
    function.values.extend(member.banks.iter().map(|&bank| Type::new(banks[bank].width, false)));
    let in_function =
        |value: Value| leaf(set, value).unwrap_or_else(|| Value::new(first_new + value.index() - set.values.len()));
    let instantiate = |piece: &Piece| Inst {
        kind: Kind::Form(piece.form),
        args: piece.args.iter().map(|&arg| arg.value().map_or(arg, |value| in_function(value).into())).collect(),
        results: piece.result.map(in_function).into_iter().collect(),
        access: None,
        location: old.location,
    };
    let insts: Vec<Inst> = member.pieces.iter().map(instantiate).collect();

    let (root, helpers) = insts.split_last().expect("a mutation has a piece");
    steps.extend(helpers.iter().cloned().map(Derivation::Define));
    let opened = set.opened.iter().map(|value| mutator.definitions[value]).chain(helpers).cloned().collect();
    let old = Fact { inst: old.clone(), origin: None };
    steps.push(Derivation::Mutate { old, new: root.clone(), opened, rewrites: set.rewrites(member) });
    insts
}

fn replace(function: &mut Function, mut replacements: InstReplacements) -> Renumbering {
    let mut renumbering = Renumbering::default();
    for (block, data) in function.blocks.iter_mut_enumerated() {
        let mut origins = Vec::new();
        let mut ends = Vec::new();
        for (index, inst) in (0..).zip(std::mem::take(&mut data.insts)) {
            if let Some(new) = replacements.remove(&(block, index)) {
                data.insts.extend(new);
                origins.resize(data.insts.len(), None);
            } else {
                data.insts.push(inst);
                origins.push(Some(InstRef { block, index }));
            }
            ends.push(data.insts.len() as u32);
        }
        renumbering.origins.push(origins);
        renumbering.ends.push(ends);
    }
    renumbering
}

/// Until now, each piece of a mutation has named the instruction that the mutation replaced.
fn rename_origins(problem: &mut FunctionProblem, renumbering: &Renumbering) {
    for best in problem.blocks.iter_mut().map(|block| &mut block.best) {
        for (number, operation) in best.bundles.iter_mut().flatten().enumerate() {
            if let Origin::Inst(at) | Origin::Recomputed(at) = &mut operation.origin {
                let pieces_after = if best.is_solved { best.pieces_after[number] } else { 0 };
                at.index = renumbering.ends[at.block][at.index as usize] - 1 - pieces_after;
            }
        }
    }
}
