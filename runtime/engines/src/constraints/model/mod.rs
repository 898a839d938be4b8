//! The constraint model of some blocks: scheduling, bundling and register allocation together.
//!
//! Each operation has a cycle, an instruction and an activeness. Each use picks a temporary, and each temporary has a
//! place. Blocks are joined only by the places of their congruences.
//!
//! `variables` makes those of one block, and a [`ConstraintPoster`] then adds the constraints of `scheduling`,
//! `bundling`, `allocation` and `packing`. The cost is limited by assumptions, so one model serves a whole descent to
//! ever lower costs, and keeps what the solver has learnt.

mod allocation;
mod bundling;
mod packing;
mod places;
mod scheduling;
mod solution;
mod variables;

pub(super) use solution::{BlockSolution, ModelSolution, SolvedOperation};

use super::formula::{BoundedSum, Formula, Lit, SolverAnswer};
use super::presolve::Presolved;
use super::problem::{BlockOperationId, FunctionProblem, InstructionOption, LinearBlock, TempId, TempSource};
use crate::progress::{Objective, Progress};
use mdl_code::MachineModel;
use mdl_ir::schedule::Label;
use places::{CongruenceVariables, PlaceVariables};
use variables::BlockVariables;

/// How the blocks of a model meet the rest of the function.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum EdgeTreatment {
    /// As in the best solution, so that the result can replace a part of it.
    Kept,
    /// With any places and nothing in flight, so that the optimum is a lower bound.
    Relaxed,
}

/// A block of a model, and how freely it is searched.
pub(super) struct ModelledBlock<'p> {
    pub label: Label,
    pub block: &'p LinearBlock,
    pub presolved: &'p Presolved,
    /// The greatest length.
    pub horizon: u32,
    /// How far an operation may be from its cycle in the best solution.
    pub radius: Option<u32>,
}

/// What all models of one function have in common.
#[derive(Clone, Copy)]
pub(super) struct ModelSetting<'p> {
    pub problem: &'p FunctionProblem,
    pub machine: MachineModel<'p>,
    pub objective: Objective,
    pub progress: &'p Progress,
}

/// The most that a solution may cost.
#[derive(Clone, Copy, Default)]
pub(super) struct CostLimits {
    /// Weighted.
    pub cycles: Option<u64>,
    pub bytes: Option<u64>,
}

pub(super) struct ConstraintModel<'p> {
    setting: ModelSetting<'p>,
    parts: Vec<ModelledBlock<'p>>,
    edges: EdgeTreatment,
    formula: Formula,
    places: PlaceVariables,
    /// For each part.
    variables: Vec<BlockVariables>,
    congruences: CongruenceVariables,
    /// The weighted cycles if each block has its lowest length, and the sum of those beyond that.
    least_cycles: u64,
    excess_cycles: BoundedSum,
    bytes: BoundedSum,
}

impl<'p> ConstraintModel<'p> {
    /// `None` if writing it alone would take all of `allowance`.
    pub fn new(
        setting: ModelSetting<'p>,
        parts: Vec<ModelledBlock<'p>>,
        edges: EdgeTreatment,
        allowance: u64,
    ) -> Option<Self> {
        if parts.iter().map(variables::least_steps).sum::<u64>() >= allowance {
            return None;
        }
        let mut formula = Formula::new(setting.progress);
        let mut places = PlaceVariables::default();
        let congruences = places.add_congruences(setting.problem, &parts, edges, &mut formula);

        let mut all_variables = Vec::new();
        let mut least_cycles = 0;
        let mut cycle_terms = Vec::new();
        let mut byte_terms = Vec::new();
        for part in &parts {
            let mut variables = BlockVariables::new(part, edges, &mut formula);
            let mut poster = ConstraintPoster {
                formula: &mut formula,
                places: &mut places,
                part,
                variables: &mut variables,
                machine: setting.machine,
                edges,
            };
            poster.post_scheduling();
            poster.post_bundling();
            poster.post_allocation(&congruences);
            poster.post_pressure(&setting.problem.files);
            byte_terms.extend(poster.bytes(setting.objective));
            cycle_terms.extend(variables.length.excess(part.block.weight as i64));
            least_cycles += part.block.weight * variables.length.low as u64;
            all_variables.push(variables);
        }
        let excess_cycles = formula.bounded_sum(cycle_terms);
        let bytes = formula.bounded_sum(byte_terms);
        Some(ConstraintModel {
            setting,
            parts,
            edges,
            formula,
            places,
            variables: all_variables,
            congruences,
            least_cycles,
            excess_cycles,
            bytes,
        })
    }

    pub fn parts(&self) -> &[ModelledBlock<'p>] {
        &self.parts
    }

    pub fn steps(&self) -> u64 {
        self.formula.steps()
    }

    /// Looks for a solution within the limits, until the model's steps reach `allowance`. The packing constraints are
    /// added only as solutions break them, so this may take several rounds.
    pub fn solve(&mut self, limits: CostLimits, allowance: u64) -> SolverAnswer<ModelSolution> {
        let most_excess = limits.cycles.map_or(i64::MAX, |most| most as i64 - self.least_cycles as i64);
        let mut assumptions = self.excess_cycles.at_most(most_excess);
        assumptions.extend(self.bytes.at_most(limits.bytes.map_or(i64::MAX, |most| most as i64)));
        loop {
            let solution = match self.formula.solve(&assumptions, allowance) {
                SolverAnswer::Found(assignment) => self.solution(&assignment),
                SolverAnswer::Impossible => return SolverAnswer::Impossible,
                SolverAnswer::Unknown => return SolverAnswer::Unknown,
            };
            let mut has_collided = false;
            for ((part, variables), solved) in self.parts.iter().zip(&mut self.variables).zip(&solution.blocks) {
                let mut poster = ConstraintPoster {
                    formula: &mut self.formula,
                    places: &mut self.places,
                    part,
                    variables,
                    machine: self.setting.machine,
                    edges: self.edges,
                };
                has_collided |= poster.separate_collisions(solved);
            }
            if !has_collided {
                return SolverAnswer::Found(solution);
            }
        }
    }
}

/// Adds the constraints of one block to the formula.
struct ConstraintPoster<'m, 'p> {
    formula: &'m mut Formula,
    places: &'m mut PlaceVariables,
    part: &'m ModelledBlock<'p>,
    variables: &'m mut BlockVariables,
    machine: MachineModel<'p>,
    edges: EdgeTreatment,
}

/// When an entry's write is over, in cycles from the block's start.
#[derive(Clone, Copy, Default)]
struct EntryTiming {
    readable: i32,
    /// 0 unless the write is exposed.
    landed: i32,
}

impl ConstraintPoster<'_, '_> {
    /// Each value that a property has among an operation's instructions, with a literal that says whether the operation
    /// is active as one of those. Instructions mostly agree, so a constraint for each case is cheaper than one for each
    /// of them.
    fn cases<K: PartialEq + Copy>(
        &mut self,
        id: BlockOperationId,
        property: impl Fn(&InstructionOption) -> K,
    ) -> Vec<(K, Lit)> {
        let variables = &self.variables.operations[id];
        if !variables.is_possible() {
            return Vec::new();
        }
        let keys: Vec<K> = self.part.block.operations[id].instructions.iter().map(property).collect();
        let mut cases: Vec<(K, Lit)> = Vec::new();
        for &key in &keys {
            if cases.iter().all(|&(known, _)| known != key) {
                cases.push((key, variables.is_any(|instruction| keys[instruction] == key, self.formula)));
            }
        }
        cases
    }

    /// The operations that can be active.
    fn possible(&self) -> Vec<BlockOperationId> {
        self.variables.operations.indices().filter(|&id| self.variables.operations[id].is_possible()).collect()
    }

    fn entry_timing(&self, temp: TempId) -> EntryTiming {
        let TempSource::Entry(entry) = self.part.block.temps[temp].source else {
            unreachable!("the temporary is an entry")
        };
        match self.edges {
            EdgeTreatment::Kept => EntryTiming { readable: entry.readable as i32, landed: entry.exposed as i32 },
            EdgeTreatment::Relaxed => EntryTiming::default(),
        }
    }
}
