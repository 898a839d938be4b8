//! The code that has been written so far. The other modules of `lower` add their methods to [`RunWriter`].

use super::frame::FrameLayout;
use super::spare::Lender;
use crate::registers::Allocation;
use crate::registers::frameless::to_be_saved;
use mdl_code::Selected;
use mdl_code::dependences::Memory;
use mdl_code::registers::{RegisterCode, Run, RunExit, RunStep, labels_mut};
use mdl_code::tuning::MAX_RUN_OPERATIONS;
use mdl_code::values::{Scheduled, Timetable};
use mdl_core::plan::Catalog;
use mdl_core::{Description, RegisterSet};
use mdl_ir::schedule::{Label, Operation, Origin};
use mdl_ir::{Access, Block, Location, Object, Table, Value};
use mdl_select::{Glue, Selector};
use rustc_hash::FxHashMap;

/// A hardware loop's set-up names the loop's start, which is known only once the back edge has been written.
#[derive(Default)]
pub(super) struct LoopStart {
    /// The run of the set-up, and its index among that run's steps.
    pub setup: Option<(Label, usize)>,
    /// Where the back edge goes.
    pub target: Option<Label>,
}

pub(super) struct RunWriter<'a, 'g> {
    pub selected: &'a Selected,
    pub timetable: Option<&'a Timetable>,
    pub selector: Selector<'a>,
    pub machine: &'a Description,
    pub catalog: &'a Catalog,
    pub allocation: &'a Allocation,
    pub frame: &'a FrameLayout,
    pub lender: Lender<'a>,
    pub glue: &'a mut Glue<'g>,
    pub code: RegisterCode,
    /// The run that is being written.
    pub current: Label,
    /// Whether the prologue has run by then.
    pub has_frame: bool,
    /// A spill slot has been used where there is no frame, so the code is of no use.
    pub lacks_frame: bool,
    /// The source location that new operations get.
    pub location: Location,
    /// Runs on the taken edges of branches, which are laid out after everything else.
    pub outliers: Vec<Label>,
    /// For each block that did the moves of one of its edges before its branch, the index of that edge.
    pub advanced_edges: FxHashMap<Block, usize>,
    /// By the values that a set-up gives and its loop's end reads.
    pub loop_starts: FxHashMap<Value, LoopStart>,
}

pub(super) fn first_run(block: Block) -> Label {
    Label::new(block.index())
}

pub(super) fn loop_depth(selected: &Selected, block: Block) -> u32 {
    selected.flow.loop_of[block].map_or(0, |id| selected.flow.loops[id].depth)
}

impl<'a, 'g> RunWriter<'a, 'g> {
    /// Each block has an empty first run, which is not laid out yet.
    pub fn new(
        scheduled: &'a Scheduled,
        allocation: &'a Allocation,
        frame: &'a FrameLayout,
        glue: &'a mut Glue<'g>,
        selector: Selector<'a>,
    ) -> Self {
        let selected = &*scheduled.selected;
        let function = &selected.function;
        let timetable = scheduled.timetable.as_ref();
        let tables = function.tables.iter().map(|table| match table {
            Table::Blocks(blocks) => Table::Blocks(blocks.iter().copied().map(first_run).collect()),
            Table::Constant(bits) => Table::Constant(*bits),
        });
        let runs = function.blocks.iter_enumerated().map(|(id, block)| Run {
            steps: Vec::with_capacity(block.insts.len().min(MAX_RUN_OPERATIONS)),
            source: Some(id),
            depth: loop_depth(selected, id),
            is_kernel: timetable.is_some_and(|timetable| timetable.is_kernel[id]),
            ..Run::default()
        });
        let layout = Vec::with_capacity(function.blocks.len());
        RunWriter {
            selected,
            timetable,
            selector,
            machine: selector.machine,
            catalog: &selector.abilities.catalog,
            allocation,
            frame,
            lender: Lender::new(allocation, frame.base, selector),
            glue,
            code: RegisterCode { runs: runs.collect(), layout, tables: tables.collect(), frame_bytes: frame.bytes },
            current: Label::new(0),
            has_frame: false,
            lacks_frame: false,
            location: function.location,
            outliers: Vec::new(),
            advanced_edges: FxHashMap::default(),
            loop_starts: FxHashMap::default(),
        }
    }

    pub fn set_has_frame(&mut self, has_frame: bool) {
        self.has_frame = has_frame;
        self.lender.not_yet_saved = if has_frame { RegisterSet::default() } else { to_be_saved(&self.machine.abi) };
    }

    /// Adds an operation whose registers are in their classes.
    pub fn push(&mut self, operation: Operation, memory: Memory<Access>) {
        self.lacks_frame |=
            !self.has_frame && matches!(memory, Memory::Access(Access { object: Object::Spill(_), .. }));
        let run = &self.code.runs[self.current];
        // A run on an edge stays whole, since its successor and its place in the layout are set already.
        if run.steps.len() >= MAX_RUN_OPERATIONS && run.source.is_some() {
            self.continue_in_new_run(RunExit::Through);
        }
        let planned = match (self.timetable, operation.origin) {
            (Some(timetable), Origin::Inst(at)) => Some(timetable.cycles[at.block][at.index as usize]),
            _ => None,
        };
        self.code.runs[self.current].steps.push(RunStep { operation, memory, planned });
    }

    /// Ends the current run, and goes on with the same block in a new one.
    pub fn continue_in_new_run(&mut self, exit: RunExit) {
        let Run { source, depth, .. } = self.code.runs[self.current];
        let next = self.code.runs.push(Run { source, depth, ..Run::default() });
        self.end_run(exit, vec![next]);
        self.code.layout.push(next);
        self.current = next;
    }

    pub fn end_run(&mut self, exit: RunExit, successors: Vec<Label>) {
        let run = &mut self.code.runs[self.current];
        run.exit = exit;
        run.successors = successors;
    }

    pub fn finish(mut self) -> RegisterCode {
        for start in self.loop_starts.into_values() {
            let LoopStart { setup: Some((run, step)), target: Some(target) } = start else { continue };
            for label in labels_mut(&mut self.code.runs[run].steps[step].operation) {
                *label = target;
            }
        }
        self.code.layout.extend(self.outliers);
        self.code
    }
}
