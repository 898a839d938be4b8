//! Reads the solver's assignment in the terms of the problem.

use super::{Model, Picks};
use crate::constraints::formula::Assignment;
use crate::constraints::problem::{CongruenceId, OpId, Place, TempId};
use index_vec::IndexVec;

pub(in crate::constraints) struct Issue {
    pub cycle: u32,
    pub instruction: usize,
    pub picks: Vec<Option<TempId>>,
}

pub(in crate::constraints) struct BlockSolution {
    pub length: u32,
    /// `None` for an inactive operation, and for its temporaries.
    pub ops: IndexVec<OpId, Option<Issue>>,
    pub places: IndexVec<TempId, Option<Place>>,
    pub exits: Vec<Option<TempId>>,
}

pub(in crate::constraints) struct Solution {
    /// One for each part of the model.
    pub blocks: Vec<BlockSolution>,
    pub congruences: Vec<(CongruenceId, Place)>,
}

impl Model<'_> {
    pub(super) fn solution(&self, assignment: &Assignment) -> Solution {
        let picked = |picks: &Picks| picks.iter().find(|pick| assignment.holds(pick.1)).map(|pick| pick.0);
        let blocks = self.parts.iter().zip(&self.variables).map(|(part, variables)| {
            let issues = variables.ops.iter().map(|op| {
                let instruction = op.instructions.iter().position(|&chosen| assignment.holds(chosen))?;
                Some(Issue {
                    cycle: assignment.value(&op.cycle) as u32,
                    instruction,
                    picks: op.picks.iter().map(picked).collect(),
                })
            });
            let ops: IndexVec<OpId, Option<Issue>> = issues.collect();
            let places = variables.places.iter_enumerated().map(|(temp, &variable)| {
                let is_made = part.block.definer(temp).is_none_or(|op| ops[op].is_some());
                self.placing.value(variable.filter(|_| is_made)?, assignment)
            });
            let (length, exits) =
                (assignment.value(&variables.length) as u32, variables.exits.iter().map(picked).collect());
            BlockSolution { length, places: places.collect(), ops, exits }
        });
        let places = self
            .congruences
            .iter()
            .filter_map(|(&id, &variable)| Some((id, self.placing.value(variable, assignment)?)));
        Solution { blocks: blocks.collect(), congruences: places.collect() }
    }
}
