//! The constraint model of some blocks: scheduling, bundling and register allocation together.
//!
//! Each operation has a cycle, an instruction and an activeness, each use picks a temporary, and each temporary has
//! a place. Blocks are joined by the places of their congruences.

mod allocation;
mod bundling;
mod packing;
mod scheduling;
mod solution;
mod variables;

pub(super) use solution::{BlockSolution, Solution};

use super::formula::{Answer, Formula, Int, Limit, Lit};
use super::presolve::Presolved;
use super::problem::{Block, CongruenceId, OpId, Problem, TempId};
use super::{Objective, Progress};
use crate::context::Context;
use allocation::{PlaceVariable, Placing};
use index_vec::IndexVec;
use mdl_ir::schedule::Label;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

/// How the blocks of a model meet the rest of the function.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edges {
    /// As in the best solution, so that the result can replace a part of it.
    Kept,
    /// With any places and nothing in flight, so that the optimum is a lower bound.
    Relaxed,
}

pub(super) struct Part<'p> {
    pub label: Label,
    pub block: &'p Block,
    pub presolved: &'p Presolved,
    /// The greatest length.
    pub horizon: u32,
    /// How far an operation may be from its cycle in the best solution.
    pub radius: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Setting<'p> {
    pub problem: &'p Problem,
    pub context: Context<'p>,
    pub objective: Objective,
    pub progress: &'p Progress,
}

/// An operation and one of its uses, or `None` for an exit.
type Reader = Option<(OpId, usize)>;
type Picks = Vec<(TempId, Lit)>;

#[derive(Clone)]
struct OpVariables {
    active: Lit,
    instructions: Vec<Lit>,
    cycle: Int,
    /// For each of its cycles, whether it is active and issues then.
    issues: Vec<Lit>,
    picks: Vec<Picks>,
}

struct BlockVariables {
    length: Int,
    ops: IndexVec<OpId, OpVariables>,
    exits: Vec<Picks>,
    /// `None` for a temporary that cannot be live.
    places: IndexVec<TempId, Option<PlaceVariable>>,
    /// Each temporary's readers, and whether they pick it.
    readers: IndexVec<TempId, Vec<(Reader, Lit)>>,
    /// Whether it is live after each cycle of its span, made when first needed.
    live: IndexVec<TempId, Vec<Lit>>,
    /// The pairs of temporaries whose packing constraint has been added.
    separated: FxHashSet<[TempId; 2]>,
}

/// Writes the constraints of one block.
struct Writer<'m, 'p> {
    formula: &'m mut Formula,
    placing: &'m mut Placing,
    part: &'m Part<'p>,
    variables: &'m mut BlockVariables,
    context: Context<'p>,
    edges: Edges,
}

pub(super) struct Model<'p> {
    setting: Setting<'p>,
    parts: Vec<Part<'p>>,
    edges: Edges,
    formula: Formula,
    placing: Placing,
    variables: Vec<BlockVariables>,
    congruences: BTreeMap<CongruenceId, PlaceVariable>,
    /// The weighted lengths above their lowest values, and the sum of those values.
    cycles: (Limit, u64),
    bytes: Limit,
}

impl<'p> Model<'p> {
    /// `None` if writing it alone takes more than `allowance` steps.
    pub fn new(setting: Setting<'p>, parts: Vec<Part<'p>>, edges: Edges, allowance: u64) -> Option<Model<'p>> {
        if parts.iter().map(Part::least_steps).sum::<u64>() >= allowance {
            return None;
        }
        let (context, mut formula, mut placing) = (setting.context, Formula::new(setting.progress), Placing::default());
        let congruences = allocation::congruences(setting.problem, &parts, edges, &mut placing, &mut formula);
        let (mut all, mut cycles, mut bytes, mut least) = (Vec::new(), Vec::new(), Vec::new(), 0);
        for part in &parts {
            let mut variables = BlockVariables::new(part, edges, &mut formula);
            let (formula, placing) = (&mut formula, &mut placing);
            let mut writer = Writer { formula, placing, part, variables: &mut variables, context, edges };
            writer.schedule();
            writer.bundle();
            writer.allocate(&congruences);
            writer.limit_pressure(&setting.problem.files);
            bytes.extend(writer.bytes(setting.objective));
            cycles.extend(variables.length.excess(part.block.weight as i64));
            least += part.block.weight * variables.length.low as u64;
            all.push(variables);
        }
        let (cycles, bytes) = ((formula.limit(cycles), least), formula.limit(bytes));
        Some(Model { setting, parts, edges, formula, placing, variables: all, congruences, cycles, bytes })
    }

    pub fn steps(&self) -> u64 {
        self.formula.steps()
    }

    /// Looks for a solution within these weighted cycles and bytes.
    pub fn solve(&mut self, cycles: Option<u64>, bytes: Option<u64>, allowance: u64) -> Answer<Solution> {
        let mut assumptions = self.cycles.0.at_most(cycles.map_or(i64::MAX, |most| most as i64 - self.cycles.1 as i64));
        assumptions.extend(self.bytes.at_most(bytes.map_or(i64::MAX, |most| most as i64)));
        loop {
            let assignment = match self.formula.solve(&assumptions, allowance) {
                Answer::Found(assignment) => assignment,
                Answer::Impossible => return Answer::Impossible,
                Answer::Unknown => return Answer::Unknown,
            };
            let (solution, mut is_packed) = (self.solution(&assignment), true);
            for ((part, variables), found) in self.parts.iter().zip(&mut self.variables).zip(&solution.blocks) {
                let (formula, placing, context) = (&mut self.formula, &mut self.placing, self.setting.context);
                is_packed &= Writer { formula, placing, part, variables, context, edges: self.edges }.pack(found);
            }
            if is_packed {
                return Answer::Found(solution);
            }
        }
    }
}
