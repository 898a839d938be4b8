//! Branch and bound on one model.

use crate::constraints::formula::Answer;
use crate::constraints::model::{Edges, Model, Part, Setting, Solution};
use crate::constraints::problem::{Block, CongruenceId, Place};
use crate::constraints::write::adopt;
use crate::progress::Objective;
use mdl_ir::schedule::{Label, bundle_bytes};

/// The steps that may go into removing needless copies from a faster solution.
const TRIMMING_STEPS: u64 = 100;

/// New code for some blocks.
pub(super) struct Improvement {
    pub blocks: Vec<(Label, Block)>,
    pub congruences: Vec<(CongruenceId, Place)>,
}

#[derive(Default)]
pub(super) struct Outcome {
    pub improvement: Option<Improvement>,
    /// No solution of the model costs less.
    pub bound: Option<u64>,
    pub steps: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// Code that is no worse than the best, and then better code.
    Equal,
    Better,
    /// The least cost. The model's solutions cannot be used.
    Bound,
}

impl Setting<'_> {
    pub(in crate::constraints) fn cost(&self, block: &Block) -> u64 {
        let bytes = |bundle: &Vec<_>| u64::from(bundle_bytes(bundle, self.context.selector.machine));
        match self.objective {
            Objective::Cycles => block.weight * u64::from(block.best.length),
            Objective::Size => block.best.bundles.iter().map(bytes).sum(),
        }
    }

    /// The weighted cycles and the bytes, as the model counts them.
    fn measure(&self, blocks: &[(Label, &Block)], solution: &Solution) -> [u64; 2] {
        let (machine, mut sums) = (self.context.selector.machine, [0; 2]);
        for ((_, block), found) in blocks.iter().zip(&solution.blocks) {
            let (mut is_empty, mut bytes) = (vec![true; found.length as usize], 0);
            for (op, issue) in block.ops.iter().zip(&found.ops).filter_map(|(op, issue)| Some((op, issue.as_ref()?))) {
                bytes += u64::from(machine.forms[op.instructions[issue.instruction].form()].bytes);
                is_empty[issue.cycle as usize] = false;
            }
            let empty = is_empty.into_iter().filter(|&is_empty| is_empty).count() as u64;
            let nops = if self.context.model.timing.has_interlocks { 0 } else { empty };
            sums[0] += block.weight * u64::from(found.length);
            sums[1] += match (self.objective, machine.fixed_bundle_bytes()) {
                (Objective::Cycles, _) => bytes,
                (Objective::Size, None) => bytes + nops * u64::from(machine.assembly.nop_bytes),
                (Objective::Size, Some(width)) => (u64::from(found.length) - empty + nops) * u64::from(width),
            };
        }
        sums
    }

    /// `None` if it costs more than `most`.
    fn improvement(&self, blocks: &[(Label, &Block)], solution: Solution, most: u64) -> Option<Improvement> {
        let adopted = blocks
            .iter()
            .zip(&solution.blocks)
            .map(|(&(label, block), found)| Some((label, adopt(block, found, &self.problem.slots, self.context)?)));
        let blocks: Vec<(Label, Block)> = adopted.collect::<Option<_>>()?;
        let cost: u64 = blocks.iter().map(|(_, block)| self.cost(block)).sum();
        (cost <= most).then_some(Improvement { blocks, congruences: solution.congruences })
    }

    pub(super) fn descend(self, parts: Vec<Part>, edges: Edges, aim: Aim, allowance: u64) -> Outcome {
        let blocks: Vec<(Label, &Block)> = parts.iter().map(|part| (part.label, part.block)).collect();
        let Some(mut model) = Model::new(self, parts, edges, allowance) else { return Outcome::default() };
        let start: u64 = blocks.iter().map(|(_, block)| self.cost(block)).sum();
        let is_for_size = self.objective == Objective::Size;
        let (mut outcome, mut best, mut bytes) = (Outcome::default(), start, None);
        let mut keep = |solution: Solution, most: u64| {
            let measure = self.measure(&blocks, &solution);
            if aim != Aim::Bound {
                outcome.improvement = self.improvement(&blocks, solution, most).or(outcome.improvement.take());
            }
            measure
        };
        if aim == Aim::Equal {
            let operations = blocks.iter().flat_map(|(_, block)| block.best.bundles.iter().flatten());
            let size = operations.map(|found| u64::from(self.context.selector.machine.forms[found.form].bytes)).sum();
            let (cycles, size) = if is_for_size { (None, start) } else { (Some(start), size) };
            if let Answer::Found(solution) = model.solve(cycles, Some(size), allowance) {
                keep(solution, start);
            }
        }
        let bound = loop {
            let Some(most) = best.checked_sub(1) else { break Some(0) };
            match model.solve((!is_for_size).then_some(most), is_for_size.then_some(most), allowance) {
                Answer::Found(solution) => {
                    let measure = keep(solution, start - 1);
                    (best, bytes) = (measure[usize::from(is_for_size)], Some(measure[1]));
                }
                Answer::Impossible => break Some(best),
                Answer::Unknown => break None,
            }
        };
        let allowance = allowance.min(model.steps() * 5 / 4 + TRIMMING_STEPS);
        while let Some(most) =
            bytes.and_then(|bytes| bytes.checked_sub(1)).filter(|_| !is_for_size && aim != Aim::Bound)
            && let Answer::Found(solution) = model.solve(Some(best), Some(most), allowance)
        {
            bytes = Some(keep(solution, best)[1]);
        }
        Outcome { bound, steps: model.steps(), ..outcome }
    }
}
