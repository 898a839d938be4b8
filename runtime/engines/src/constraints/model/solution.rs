//! Reads the solver's assignment of literals back as cycles, instructions, picks and places.

use super::variables::{BlockVariables, OperationVariables, TempPick};
use super::{ConstraintModel, ModelledBlock};
use crate::constraints::formula::Assignment;
use crate::constraints::problem::{BlockOperationId, CongruenceId, TempId, TempPlace};
use index_vec::IndexVec;

/// An active operation.
pub(in crate::constraints) struct SolvedOperation {
    pub cycle: u32,
    /// Its position among the operation's instructions.
    pub instruction: usize,
    /// For each use. `None` if the instruction does without it.
    pub picks: Vec<Option<TempId>>,
}

pub(in crate::constraints) struct BlockSolution {
    pub length: u32,
    /// `None` for an inactive operation.
    pub operations: IndexVec<BlockOperationId, Option<SolvedOperation>>,
    /// `None` for the temporaries of an inactive operation, and for a dead entry under relaxed edges.
    pub places: IndexVec<TempId, Option<TempPlace>>,
    /// `None` for a dead exit under relaxed edges.
    pub exits: Vec<Option<TempId>>,
}

pub(in crate::constraints) struct ModelSolution {
    /// One for each part of the model.
    pub blocks: Vec<BlockSolution>,
    pub congruences: Vec<(CongruenceId, TempPlace)>,
}

impl ConstraintModel<'_> {
    pub(super) fn solution(&self, assignment: &Assignment) -> ModelSolution {
        let parts = self.parts.iter().zip(&self.variables);
        let place_of = |variable| self.places.value(variable, assignment).expect("each congruence has a place");
        ModelSolution {
            blocks: parts.map(|(part, variables)| self.block_solution(part, variables, assignment)).collect(),
            congruences: self.congruences.iter().map(|(&id, &variable)| (id, place_of(variable))).collect(),
        }
    }

    fn block_solution(
        &self,
        part: &ModelledBlock,
        variables: &BlockVariables,
        assignment: &Assignment,
    ) -> BlockSolution {
        let operations: IndexVec<BlockOperationId, Option<SolvedOperation>> =
            variables.operations.iter().map(|operation| solved_operation(operation, assignment)).collect();
        let mut places = IndexVec::new();
        for (temp, &variable) in variables.places.iter_enumerated() {
            let is_defined = part.block.definer(temp).is_none_or(|definer| operations[definer].is_some());
            places.push(match variable {
                Some(variable) if is_defined => self.places.value(variable, assignment),
                _ => None,
            });
        }
        BlockSolution {
            length: assignment.value(&variables.length) as u32,
            operations,
            places,
            exits: variables.exits.iter().map(|picks| picked(picks, assignment)).collect(),
        }
    }
}

fn solved_operation(variables: &OperationVariables, assignment: &Assignment) -> Option<SolvedOperation> {
    let instruction = variables.instructions.iter().position(|&is_chosen| assignment.holds(is_chosen))?;
    Some(SolvedOperation {
        cycle: assignment.value(&variables.cycle) as u32,
        instruction,
        picks: variables.picks.iter().map(|picks| picked(picks, assignment)).collect(),
    })
}

fn picked(picks: &[TempPick], assignment: &Assignment) -> Option<TempId> {
    picks.iter().find(|pick| assignment.holds(pick.is_picked)).map(|pick| pick.temp)
}
