//! A function's final code, read back as a flow graph whose nodes are bundles.
//!
//! The page shows a bundle as a *row* of a grid, and that is its name here too. Basic blocks would be too coarse. A
//! packed superblock has exits in its middle, and a jump takes effect only after its delay slots:
//!
//! ```text
//! row 4:  add ; branch L9      successors: 5
//! row 5:  load                 successors: 6 and 9, since this is the branch's delay slot
//! ```
//!
//! Bare code has no schedule to name each jump's targets. There the labels do, and the run shows where jumps through
//! registers went.
//!
//! The loops of the report are the natural loops of this graph, so they are the ones that the machine really runs.

use crate::counts::BundleCount;
use crate::data::Role;
use crate::extents::{self, Extent};
use crate::input::{CompiledFunction, CompiledProgram};
use index_vec::{IndexVec, index_vec};
use mdl_code::MachineModel;
use mdl_code::registers::effects::{self, Handover};
use mdl_core::{Description, Effect, Form, Readiness, Register, RegisterSet};
use mdl_engines::Remark;
use mdl_ir::flow::Flow;
use mdl_ir::image::Image;
use mdl_ir::schedule::{Bundle, Field, Label, Operation, Origin};
use mdl_ir::{Block, BlockData, Edge, Function, Inst, Kind};
use std::ops::Range;

/// A bundle's position in its function. It is a [`Block`] so that the IR's analysis of loops can read the graph.
pub type RowId = Block;

/// Where control goes after a row.
#[derive(Clone, Default)]
pub struct RowFlow {
    /// Within the function. A call goes on to where it returns.
    pub successors: Vec<RowId>,
    /// Another function runs next. This row is the call or return itself, or its last delay slot.
    pub handover: Option<Handover>,
    pub is_delay_slot: bool,
    /// The basic block that the row is a part of.
    pub source: Option<Block>,
}

pub struct FinalCode<'a> {
    pub model: MachineModel<'a>,
    pub name: String,
    /// `None` for bare code.
    pub compiled: Option<&'a CompiledFunction<'a>>,
    /// The position of its first bundle in the image.
    pub start: usize,
    pub rows: IndexVec<RowId, RowFlow>,
    pub flow: Flow,
    /// Each with its address.
    bundles: &'a [(u32, Bundle)],
}

/// An operation's write of a register.
#[derive(Clone, Copy)]
pub struct RegisterWrite {
    pub operand: u8,
    pub register: Register,
    /// Until it lands, the register may still be read for its old value.
    pub keeps_old_until_landed: bool,
    /// It is guarded, and the register's old value matters if the guard is false.
    pub is_partial: bool,
}

impl<'a> FinalCode<'a> {
    /// `counts` are those of the whole image.
    pub fn of(program: &'a CompiledProgram<'a>, extent: Extent<'a>, counts: &[BundleCount]) -> FinalCode<'a> {
        let &CompiledProgram { model, image, .. } = program;
        let Extent { name, bundles, compiled } = extent;
        let rows = match compiled {
            Some(compiled) => compiled_rows(compiled, model.description),
            None => bare_rows(image, bundles.clone(), counts, model.description),
        };
        FinalCode {
            model,
            name,
            compiled,
            start: bundles.start,
            flow: flow(&rows),
            rows,
            bundles: &image.code[bundles],
        }
    }

    pub fn remarks(&self) -> &'a [Remark] {
        self.compiled.map_or(&[], |compiled| compiled.remarks)
    }

    pub fn machine(&self) -> &'a Description {
        self.model.description
    }

    pub fn bundle(&self, row: RowId) -> &'a [Operation] {
        &self.bundles[row.index()].1
    }

    pub fn row_at(&self, address: u32) -> Option<RowId> {
        // The rows of a counted nop share its address.
        let position = self.bundles.partition_point(|(start, _)| *start < address);
        self.bundles.get(position).is_some_and(|(start, _)| *start == address).then(|| RowId::new(position))
    }

    pub fn form(&self, operation: &Operation) -> &'a Form {
        self.model.form(operation.form)
    }

    /// How many operations a row has, without markers.
    pub fn width(&self, row: RowId) -> usize {
        self.bundle(row).iter().filter(|operation| self.form(operation).marker.is_none()).count()
    }

    /// How many of a row's operations are spills or reloads.
    pub fn spills(&self, row: RowId) -> usize {
        self.bundle(row).iter().filter(|operation| self.role(operation) == Role::Spill).count()
    }

    pub fn instruction(&self, operation: &Operation) -> Option<&'a Inst> {
        effects::instruction(operation, self.compiled?.function)
    }

    pub fn is_call(&self, operation: &Operation) -> bool {
        match self.compiled {
            Some(compiled) => effects::is_call(operation, compiled.function),
            None => extents::links(self.form(operation)),
        }
    }

    /// Whether a callee runs after this row.
    pub fn calls_after(&self, row: RowId) -> bool {
        matches!(self.rows[row].handover, Some(Handover::Call { .. }))
    }

    pub fn role(&self, operation: &Operation) -> Role {
        let form = self.form(operation);
        if form.jump().is_some() {
            Role::Jump
        } else if self.compiled.is_some_and(|compiled| operation.is_spill(compiled.function)) {
            Role::Spill
        } else if self.compiled.is_some() && matches!(operation.origin, Origin::Glue | Origin::Recomputed(_)) {
            Role::Glue
        } else if form.loads() || form.store().is_some() {
            Role::Memory
        } else {
            Role::Compute
        }
    }

    /// The operands whose values an operation computes with.
    ///
    /// To a scheduler a guarded write also reads its register, which keeps the two writes in order. The report follows
    /// values, so it lets the old value pass through such a write instead, and only where the program needs it.
    pub fn reads(&self, operation: &Operation) -> impl Iterator<Item = u8> + use<'a> {
        let only_kept = self.model.timing_of(operation.form).only_kept;
        self.form(operation).inputs.iter().copied().filter(move |&operand| only_kept >> operand & 1 == 0)
    }

    pub fn writes(&self, operation: &'a Operation) -> impl Iterator<Item = RegisterWrite> {
        let form = self.form(operation);
        effects::variables(operation, &form.outputs, self.machine()).map(move |(operand, register)| {
            let effect = form.write_of(operand).expect("an output is written");
            RegisterWrite {
                operand,
                register,
                keeps_old_until_landed: effect.readiness == Readiness::Exact,
                is_partial: effect.guard.is_some() && self.needs_old_value(operation, operand),
            }
        })
    }

    /// The instruction has no value for that operand if nothing reads the result after a false guard.
    fn needs_old_value(&self, operation: &Operation, operand: u8) -> bool {
        if self.compiled.is_none() {
            return true;
        }
        let Some(Inst { kind: Kind::Form(form), args, .. }) = self.instruction(operation) else { return false };
        let mut inputs = self.model.form(*form).inputs.iter().zip(args);
        inputs.any(|(&input, arg)| input == operand && arg.value().is_some())
    }
}

/// The row after which a jump in `row` takes effect: its last delay slot, or `row` itself if it has none.
pub fn exit_row(row: RowId, jump: &Effect) -> RowId {
    row + usize::from(jump.latency - 1)
}

pub fn compiled_rows(compiled: &CompiledFunction, machine: &Description) -> IndexVec<RowId, RowFlow> {
    let &CompiledFunction { schedule, function, unpacked, .. } = compiled;

    // At first each row falls through to the next.
    let mut rows = IndexVec::<RowId, RowFlow>::new();
    let mut starts = IndexVec::<Label, RowId>::new();
    for segment in &schedule.segments {
        starts.push(rows.next_idx());
        for _ in &segment.bundles {
            rows.push(RowFlow { successors: vec![rows.next_idx() + 1], source: segment.source, ..RowFlow::default() });
        }
    }
    let row_of = |label: Label| {
        let label = unpacked.resolve(label);
        (!schedule.segments[label].bundles.is_empty()).then_some(starts[label])
    };

    // A segment's last row has the segment's successors. Packing moves all of a superblock's bundles into its first
    // segment, so its segments all end at one row, and the last of them has the say.
    for (label, segment) in unpacked.segments.iter_enumerated().filter(|(_, segment)| !segment.bundles.is_empty()) {
        let end = starts[label] + schedule.segments[label].bundles.len() - 1;
        rows[end].successors = segment.successors.iter().filter_map(|&next| row_of(next)).collect();
    }

    // The jumps give the side exits of superblocks, the delay slots, and the calls and returns.
    for (row, bundle) in rows.indices().zip(schedule.bundles()) {
        for operation in bundle {
            let Some(jump) = machine.forms[operation.form].jump() else { continue };
            let exit = exit_row(row, jump);
            for slot in &mut rows[row + 1..exit + 1] {
                slot.is_delay_slot = true;
            }
            match Handover::of(operation, function, machine) {
                Some(handover) => rows[exit].handover = Some(handover),
                None => rows[exit].successors.extend(labels(operation).filter_map(row_of)),
            }
        }
    }
    for row in &mut rows {
        row.successors.sort_unstable();
        row.successors.dedup();
    }
    rows
}

/// Nothing tells which registers bare code passes to a callee or to its caller, so it is taken to pass none.
fn bare_rows(
    image: &Image,
    bundles: Range<usize>,
    counts: &[BundleCount],
    machine: &Description,
) -> IndexVec<RowId, RowFlow> {
    let row_of = |position: usize| bundles.contains(&position).then(|| RowId::new(position - bundles.start));
    let falling = |position| RowFlow { successors: Vec::from_iter(row_of(position + 1)), ..RowFlow::default() };
    let mut rows: IndexVec<RowId, RowFlow> = bundles.clone().map(falling).collect();
    for jump in extents::jumps(image, bundles.clone(), machine) {
        for slot in (jump.bundle + 1..=jump.exit).filter_map(row_of) {
            rows[slot].is_delay_slot = true;
        }
        let Some(exit) = row_of(jump.exit) else { continue };
        if jump.links || !counts[jump.exit].callees.is_empty() {
            rows[exit].handover =
                Some(Handover::Call { read: RegisterSet::default(), survivors: machine.abi.preserved });
            continue;
        }
        if !jump.is_conditional {
            rows[exit].successors.retain(|&next| next != exit + 1);
        }
        rows[exit].successors.extend(jump.target.and_then(|address| image.bundle_at(address)).and_then(row_of));
    }
    for (row, count) in rows.iter_mut().zip(&counts[bundles.clone()]) {
        row.successors.extend(count.onward.iter().filter_map(|&(next, _)| row_of(next)));
        row.successors.sort_unstable();
        row.successors.dedup();
    }
    rows
}

fn labels(operation: &Operation) -> impl Iterator<Item = Label> {
    operation.fields.iter().filter_map(|field| match *field {
        Field::Label(label) => Some(label),
        _ => None,
    })
}

/// Finds the predecessors and the loops, by way of a function with an empty block for each row.
fn flow(rows: &IndexVec<RowId, RowFlow>) -> Flow {
    let mut blocks = index_vec![BlockData::default(); rows.len().max(1)];
    for (block, row) in blocks.iter_mut().zip(rows) {
        block.edges = row.successors.iter().map(|&next| Edge::new(next, &[])).collect();
    }
    Flow::of(&Function { blocks, ..Function::default() })
}
