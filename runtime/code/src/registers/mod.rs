//! Machine code on real registers.
//!
//! The allocator writes [`RegisterCode`]: straight runs of operations, to be read one after another. The bundler turns
//! each run into a segment of a [`Schedule`], whose bundles are read in parallel. Both hold the same [`Operation`]s, so
//! [`effects`], [`liveness`] and [`in_flight`] serve both.

pub mod effects;
pub mod in_flight;
pub mod liveness;
mod reach;

pub use reach::out_of_reach;

use crate::dependences::Memory;
use index_vec::{IndexVec, index_vec};
use mdl_core::Description;
use mdl_ir::schedule::{Bundle, Field, Label, Operation, Schedule, Segment};
use mdl_ir::{Access, Block, Object, Table, TableId};

/// An operation of a run.
#[derive(Clone)]
pub struct RunStep {
    pub operation: Operation,
    pub memory: Memory<Access>,
    /// Its cycle in its block, if the engine chose one before allocation.
    pub planned: Option<u32>,
}

/// How control leaves a run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RunExit {
    /// It has no jump, and goes on with its successor.
    #[default]
    Through,
    /// A conditional jump goes to its first successor. The second must be laid out after it.
    Branch,
    /// Its successor is where the callee returns, and must be laid out after it.
    Call,
    Return,
    /// It jumps in any case, or is never left.
    Away,
}

/// Straight code. Only its last operation may jump.
#[derive(Clone, Default)]
pub struct Run {
    pub steps: Vec<RunStep>,
    /// The basic block that it is a part of, or `None` if it lies on an edge.
    pub source: Option<Block>,
    pub successors: Vec<Label>,
    pub exit: RunExit,
    /// How many loops it is in.
    pub depth: u32,
    /// It is the kernel of a pipelined loop.
    pub is_kernel: bool,
    /// It is empty, and control goes straight to its successor without passing its address.
    pub is_alias: bool,
}

/// An allocated function, with its frame and its moves written out.
#[derive(Clone)]
pub struct RegisterCode {
    /// Block `n` starts with run `n`.
    pub runs: IndexVec<Label, Run>,
    /// The runs in the order of their addresses.
    pub layout: Vec<Label>,
    pub tables: IndexVec<TableId, Table<Label>>,
    pub frame_bytes: u32,
}

impl RunStep {
    /// The offset of each spill slot that it loads or stores. An access to a pair of registers has two.
    pub fn spill_slots(&self, machine: &Description) -> impl Iterator<Item = u32> + use<> {
        const WORD_BYTES: u32 = 4;
        let first = match self.memory {
            Memory::Access(Access { object: Object::Spill(offset), .. }) => Some(offset),
            _ => None,
        };
        let is_pair = !machine.forms[self.operation.form].pairs.is_empty();
        first.into_iter().chain(first.filter(|_| is_pair).map(|low| low.wrapping_add(WORD_BYTES)))
    }
}

impl Run {
    /// Whether another function runs next, which may read or save any register at once.
    pub fn leaves_function(&self) -> bool {
        matches!(self.exit, RunExit::Call | RunExit::Return)
    }
}

/// How a run stands to its function's prologue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameState {
    /// It runs before the prologue, so it has no spill slots.
    Absent,
    /// The prologue is in it.
    Made,
    /// It runs after the prologue, or the function needs none.
    Ready,
}

impl RegisterCode {
    /// Whether some code runs before the prologue.
    pub fn is_shrink_wrapped(&self) -> bool {
        self.frame_states()[self.layout[0]] == FrameState::Absent
    }

    pub fn frame_states(&self) -> IndexVec<Label, FrameState> {
        let mut states = IndexVec::from_vec(vec![FrameState::Ready; self.runs.len()]);
        let mut pending = if self.frame_bytes == 0 { Vec::new() } else { vec![self.layout[0]] };
        while let Some(label) = pending.pop() {
            let run = &self.runs[label];
            if run.steps.iter().any(|step| step.memory == Memory::MovesFrame) {
                states[label] = FrameState::Made;
            } else if states[label] == FrameState::Ready {
                states[label] = FrameState::Absent;
                pending.extend(&run.successors);
            }
        }
        states
    }

    /// The first run that has an address of its own, from `label` on.
    pub fn resolve(&self, mut label: Label) -> Label {
        while self.runs[label].is_alias {
            label = self.runs[label].successors[0];
        }
        label
    }

    /// The schedule in which each run has these bundles. Its segments are numbered in the order of the layout.
    pub fn lay_out(&self, bundles: impl IntoIterator<Item = Vec<Bundle>>) -> Schedule {
        let segment =
            |(run, bundles): (&Run, _)| Segment { bundles, source: run.source, successors: run.successors.clone() };
        let segments: IndexVec<Label, Segment> = self.runs.iter().zip(bundles).map(segment).collect();
        debug_assert_eq!(segments.len(), self.runs.len(), "each run has its bundles");
        reorder(
            Schedule { segments, tables: self.tables.clone(), frame_bytes: self.frame_bytes, dead_ends: Vec::new() },
            &self.layout,
        )
    }
}

/// Puts the segments in the order of `layout`, which names each once, and numbers them that way.
pub fn reorder(mut schedule: Schedule, layout: &[Label]) -> Schedule {
    debug_assert_eq!(layout.len(), schedule.segments.len());
    let mut new_name = index_vec![Label::new(0); layout.len()];
    for (position, &label) in layout.iter().enumerate() {
        new_name[label] = Label::new(position);
    }
    schedule.segments = layout.iter().map(|&label| std::mem::take(&mut schedule.segments[label])).collect();
    for segment in &mut schedule.segments {
        let named = segment.bundles.iter_mut().flatten().flat_map(labels_mut);
        for label in named.chain(&mut segment.successors) {
            *label = new_name[*label];
        }
    }
    for table in &mut schedule.tables {
        let Table::Blocks(labels) = table else { continue };
        for label in labels {
            *label = new_name[*label];
        }
    }
    schedule
}

/// The labels among an operation's fields.
pub fn labels_mut(operation: &mut Operation) -> impl Iterator<Item = &mut Label> {
    operation.fields.iter_mut().filter_map(|field| match field {
        Field::Label(label) => Some(label),
        _ => None,
    })
}
