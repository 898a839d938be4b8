//! Where a function's parts stand in its file, for faults that only a later stage finds.
//!
//! By then the code has been bundled, and segments have other numbers than runs. So an operation is found again by what
//! it is: its origin and its fields.

use crate::registers::RegisterCode;
use index_vec::IndexVec;
use mdl_ir::schedule::{Field, Label, Operation, Origin};
use mdl_ir::text::FunctionReader;
use mdl_ir::{Block, FlawSite};
use rustc_hash::FxHashMap;

pub struct CodeLines {
    on_values: FxHashMap<FlawSite, usize>,
    /// Empty unless the function is allocated.
    pub(super) runs: IndexVec<Label, RunLines>,
}

#[derive(Clone, Default)]
pub(super) struct RunLines {
    pub header: usize,
    pub steps: Vec<usize>,
}

impl CodeLines {
    pub fn of(reader: &FunctionReader) -> CodeLines {
        CodeLines { on_values: reader.lines(), runs: IndexVec::new() }
    }

    pub fn of_function(&self) -> usize {
        self.on_values[&FlawSite::Function]
    }

    /// For a schedule of the file's function on values: the instruction that `operation` carries out, or else its block.
    pub fn of_instruction(&self, block: Option<Block>, operation: Option<&Operation>) -> Option<usize> {
        let site = match operation.map(|operation| operation.origin) {
            Some(Origin::Inst(at) | Origin::Recomputed(at)) => FlawSite::Inst(at.block, at.index as usize),
            _ => FlawSite::Block(block?),
        };
        self.on_values.get(&site).copied()
    }

    /// For a schedule of the file's `code`: the step that became `operation`, or else the first run of its block.
    pub fn of_step(&self, code: &RegisterCode, block: Option<Block>, operation: Option<&Operation>) -> Option<usize> {
        let runs = || code.runs.iter().zip(&self.runs).filter(|(run, _)| run.source == block);
        let mut steps = runs().flat_map(|(run, lines)| run.steps.iter().zip(&lines.steps));
        let step = operation.and_then(|bundled| steps.find(|(step, _)| may_become(&step.operation, bundled)));
        match step {
            Some((_, &line)) => Some(line),
            None => runs().next().map(|(_, lines)| lines.header),
        }
    }
}

/// Bundling may choose another form, read a hot-spot in place of a register, and renumber labels.
fn may_become(written: &Operation, bundled: &Operation) -> bool {
    let agree = |(written, bundled): (&Field, &Field)| {
        written == bundled || matches!(bundled, Field::HotSpot(..) | Field::Label(_))
    };
    written.origin == bundled.origin
        && written.fields.len() == bundled.fields.len()
        && written.fields.iter().zip(&bundled.fields).all(agree)
}
