//! A block's decision variables, and the constraints that only say what they mean.
//!
//! | Unison | Here |
//! | --- | --- |
//! | `active(o)`, `instr(o)` and `cycle(o)` | [`OperationVariables`] |
//! | The temporary that an operand is connected to | A [`TempPick`] for each alternative |
//! | `reg(t)` | [`BlockVariables::places`], which `allocation` fills |
//! | `start(t)` and `end(t)` | [`BlockVariables::live`], which `packing` fills |
//!
//! Each variable is guessed from the best solution, so the search starts there.

use super::places::PlaceVariable;
use super::{EdgeTreatment, ModelledBlock};
use crate::constraints::formula::{FALSE, Formula, Lit, OrderInt, TRUE};
use crate::constraints::problem::{
    BlockOperation, BlockOperationId, LinearBlock, Presence, TempId, UseSite, ValueId, ValueRead,
};
use crate::tuning::cp::{ITEMS_OF_ISSUE, ITEMS_OF_STEP};
use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;

/// One of the temporaries that a use can pick.
#[derive(Clone, Copy)]
pub(super) struct TempPick {
    pub temp: TempId,
    pub is_picked: Lit,
}

/// One of the uses that can pick a temporary.
#[derive(Clone, Copy)]
pub(super) struct TempReader {
    /// `None` for an exit.
    pub site: Option<UseSite>,
    pub is_picked: Lit,
}

#[derive(Clone)]
pub(super) struct OperationVariables {
    pub active: Lit,
    /// For each instruction, whether it is active as that one.
    pub instructions: Vec<Lit>,
    /// It is the lowest while the operation is inactive.
    pub cycle: OrderInt,
    /// For each of its cycles, whether it is active and issues then.
    pub issues: Vec<Lit>,
    /// For each use.
    pub picks: Vec<Vec<TempPick>>,
}

pub(super) struct BlockVariables {
    pub length: OrderInt,
    pub operations: IndexVec<BlockOperationId, OperationVariables>,
    /// The picks of each exit.
    pub exits: Vec<Vec<TempPick>>,
    /// `None` for a temporary that cannot be live.
    pub places: IndexVec<TempId, Option<PlaceVariable>>,
    pub readers: IndexVec<TempId, Vec<TempReader>>,
    /// Whether a temporary is live after each cycle of its span. These are made when first needed.
    pub live: IndexVec<TempId, Vec<Lit>>,
    /// The pairs of temporaries whose packing constraint has been added.
    pub separated: FxHashSet<[TempId; 2]>,
}

/// Roughly the fewest steps that writing a block's model takes.
pub(super) fn least_steps(part: &ModelledBlock) -> u64 {
    let issues: u64 = windows(part).into_iter().map(|window| window.count() as u64).sum();
    issues * ITEMS_OF_ISSUE / ITEMS_OF_STEP
}

/// The cycles in which each operation can issue. It cannot be active if there are none.
fn windows(part: &ModelledBlock) -> IndexVec<BlockOperationId, RangeInclusive<i32>> {
    let block = part.block;
    let horizon = part.horizon as i32;
    // If the block is to be shorter than its best, everything may have to move up by that much.
    let shrinkage = (block.best.length as i32 - horizon).max(0);
    let mut windows = IndexVec::new();
    for (id, operation) in block.operations.iter_enumerated() {
        let mut first = part.presolved.heads[id] as i32;
        let mut last = horizon - part.presolved.tails[id] as i32;
        if let Some(radius) = part.radius
            && let Some(guide) = operation.guide
        {
            first = first.max(guide as i32 - radius as i32 - shrinkage);
            last = last.min((guide + radius) as i32);
        }
        windows.push(first..=last);
    }
    narrow_copies(&mut windows, part);
    windows
}

/// A copy is of no use before its value is defined, or after the value's last reader. A search within a radius has no
/// new copies at all.
fn narrow_copies(windows: &mut IndexVec<BlockOperationId, RangeInclusive<i32>>, part: &ModelledBlock) {
    const NEVER: i32 = -1;
    let block = part.block;
    let mut last_read: IndexVec<ValueId, i32> = index_vec![NEVER; block.values.len()];
    for (id, operation) in block.present().filter(|(_, operation)| !operation.is_copy) {
        for used in &operation.uses {
            last_read[used.value] = last_read[used.value].max(*windows[id].end());
        }
    }
    for exit in &block.exits {
        last_read[exit.used.value] = part.horizon as i32;
    }
    for (id, copy) in block.operations.iter_enumerated().filter(|(_, operation)| operation.is_copy) {
        let value = copy.uses[0].value;
        let originals = block.values[value].iter().filter(|&&temp| !block.is_copied(temp));
        let definitions = originals.map(|&temp| block.definer(temp).map_or(0, |definer| *windows[definer].start()));
        let first = definitions.min().expect("each value has an original").max(*windows[id].start());
        let is_left_out = part.radius.is_some() && copy.guide.is_none();
        let last = if is_left_out { NEVER } else { last_read[value].min(*windows[id].end()) };
        windows[id] = first..=last;
    }
}

impl OperationVariables {
    fn new(operation: &BlockOperation, window: RangeInclusive<i32>, formula: &mut Formula) -> OperationVariables {
        let is_required = operation.presence == Presence::Required;
        if operation.presence == Presence::Absent || window.is_empty() || operation.instructions.is_empty() {
            if is_required {
                formula.contradict();
            }
            return OperationVariables::impossible();
        }
        // A piece of a mutation has the cycle of what it would replace as its guide, but is not a part of the best
        // solution.
        let is_active_in_best = operation.guide.is_some() && !operation.is_mutation_piece();
        let active = if is_required { TRUE } else { formula.guessed(is_active_in_best) };
        let cycle = formula.int(window.clone(), operation.guide.map_or(0, |cycle| cycle as i32));
        formula.clause([active, !cycle.at_least(cycle.low + 1)]);
        let issues = window.map(|now| formula.all(&[active, cycle.at_least(now), !cycle.at_least(now + 1)])).collect();
        let instructions = formula.choice(operation.instructions.len(), active, None);
        OperationVariables { active, instructions, cycle, issues, picks: Vec::new() }
    }

    fn impossible() -> OperationVariables {
        OperationVariables {
            active: FALSE,
            instructions: Vec::new(),
            cycle: OrderInt::default(),
            issues: Vec::new(),
            picks: Vec::new(),
        }
    }

    pub fn is_possible(&self) -> bool {
        self.active != FALSE
    }

    pub fn issues_at(&self, cycle: i32) -> Lit {
        if self.is_possible() && self.cycle.range().contains(&cycle) {
            self.issues[(cycle - self.cycle.low) as usize]
        } else {
            FALSE
        }
    }

    /// Whether it is active as one of the instructions whose numbers pass the test.
    pub fn is_any(&self, passes: impl Fn(usize) -> bool, formula: &mut Formula) -> Lit {
        let passing = (0..self.instructions.len()).filter(|&instruction| passes(instruction));
        let unchosen: Vec<Lit> = passing.map(|instruction| !self.instructions[instruction]).collect();
        if unchosen.len() == self.instructions.len() { self.active } else { !formula.all(&unchosen) }
    }
}

impl BlockVariables {
    pub fn new(part: &ModelledBlock, edges: EdgeTreatment, formula: &mut Formula) -> BlockVariables {
        let block = part.block;
        let least_length = part.presolved.least_length;
        if least_length > part.horizon {
            formula.contradict();
        }
        let length = formula.int(least_length.min(part.horizon) as i32..=part.horizon as i32, block.best.length as i32);
        let operations = block.operations.iter().zip(windows(part));
        let mut variables = BlockVariables {
            length,
            operations: operations
                .map(|(operation, window)| OperationVariables::new(operation, window, formula))
                .collect(),
            exits: Vec::new(),
            places: index_vec![None; block.temps.len()],
            readers: index_vec![Vec::new(); block.temps.len()],
            live: index_vec![Vec::new(); block.temps.len()],
            separated: FxHashSet::default(),
        };
        for (reader, operation) in block.operations.iter_enumerated() {
            for (read, &used) in operation.uses.iter().enumerate() {
                let reads_use = |instruction: usize| operation.instructions[instruction].reads[read].is_some();
                let is_read = variables.operations[reader].is_any(reads_use, formula);
                let picks = variables.add_picks(block, used, Some(UseSite { reader, read }), is_read, formula);
                variables.operations[reader].picks.push(picks);
            }
        }
        for exit in &block.exits {
            let is_read = if exit.is_dead && edges == EdgeTreatment::Relaxed { FALSE } else { TRUE };
            let picks = variables.add_picks(block, exit.used, None, is_read, formula);
            variables.exits.push(picks);
        }
        variables.limit_activeness(part, formula);
        variables
    }

    /// If `is_read` holds, the use picks exactly one temporary, whose definer is active.
    fn add_picks(
        &mut self,
        block: &LinearBlock,
        used: ValueRead,
        site: Option<UseSite>,
        is_read: Lit,
        formula: &mut Formula,
    ) -> Vec<TempPick> {
        if is_read == FALSE {
            return Vec::new();
        }
        let is_defined = |temp| block.definer(temp).map_or(TRUE, |definer| self.operations[definer].active);
        let candidates = block.candidates(used.value, site.map(|site| site.reader));
        let temps: Vec<TempId> = candidates.filter(|&temp| is_defined(temp) != FALSE).collect();
        let lits = formula.choice(temps.len(), is_read, temps.iter().position(|&temp| temp == used.guide));
        let mut picks = Vec::new();
        for (temp, is_picked) in temps.into_iter().zip(lits) {
            formula.clause([!is_picked, is_defined(temp)]);
            self.readers[temp].push(TempReader { site, is_picked });
            picks.push(TempPick { temp, is_picked });
        }
        picks
    }

    /// An optional operation is active only for a reader, and one mutation at most gives a value.
    fn limit_activeness(&self, part: &ModelledBlock, formula: &mut Formula) {
        let block = part.block;
        for (id, operation) in block.operations.iter_enumerated() {
            if operation.presence == Presence::Optional {
                let picks = operation.defs.iter().flat_map(|&temp| &self.readers[temp]).map(|reader| reader.is_picked);
                formula.clause(picks.chain([!self.operations[id].active]));
            }
        }
        for temps in block.values.iter().filter(|temps| temps.len() > 1) {
            let mut mutations = Vec::new();
            let mut copies = Vec::new();
            for definer in temps.iter().filter_map(|&temp| block.definer(temp)) {
                let kind = if block.operations[definer].is_copy { &mut copies } else { &mut mutations };
                kind.push(self.operations[definer].active);
            }
            formula.at_most_one(&mutations);
            // A value's copies are alike, unless a radius ties each to its cycle. This breaks that symmetry.
            if part.radius.is_none() {
                formula.each_implies_previous(&copies);
            }
        }
    }
}
