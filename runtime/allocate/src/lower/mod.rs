//! Writes an allocated function as straight runs of operations on real registers, in a correct order.

mod classes;
mod edges;
mod frame;
mod glue;
mod insts;
mod jumps;
mod moves;
mod spare;
mod tidy;

pub use frame::context_bytes;
pub(crate) use frame::saving_bank;
pub(crate) use jumps::transfer;

use crate::registers::positions::{AFTER, Point, Span};
use crate::registers::{Allocation, Place, Site};
use frame::Layout;
use mdl_code::Failure;
use mdl_code::Selected;
use mdl_code::dependences::Memory;
use mdl_code::registers::{RegisterCode, Run, RunExit, RunStep};
use mdl_code::tuning::MAX_RUN_OPERATIONS;
use mdl_code::values::Order;
use mdl_code::values::Timetable;
use mdl_core::Register;
use mdl_ir::schedule::{Field, InstRef, Label, Operation, Origin};
use mdl_ir::{Access, Block, Function, Kind, Location, Table, Value};
use mdl_select::{Glue, Selector};
use rustc_hash::{FxHashMap, FxHashSet};
use spare::Spare;

#[derive(Default)]
struct HardwareLoop {
    /// The run and the step that set it up.
    setup: Option<(Label, usize)>,
    start: Option<Label>,
}

struct Writer<'a, 'b> {
    selected: &'a Selected,
    selector: Selector<'a>,
    allocation: &'a Allocation,
    plan: Option<&'a Timetable>,
    glue: &'a mut Glue<'b>,
    frame: Layout,
    code: RegisterCode,
    current: Label,
    /// Runs for taken edges, which go after everything else.
    outliers: Vec<Label>,
    /// The edges whose moves were done before their branch.
    advanced: FxHashSet<(Block, usize)>,
    /// By the token of each one's start.
    loops: FxHashMap<Value, HardwareLoop>,
    location: Location,
}

fn first_run(block: Block) -> Label {
    Label::new(block.index())
}

fn depth(selected: &Selected, block: Block) -> u32 {
    selected.flow.loop_of[block].map_or(0, |id| selected.flow.loops[id].depth)
}

pub(crate) fn lower(
    selected: &Selected,
    order: &Order,
    plan: Option<&Timetable>,
    allocation: &Allocation,
    glue: &mut Glue,
    selector: Selector,
) -> Result<RegisterCode, Failure> {
    let function = &selected.function;
    let tables = function.tables.iter().map(|table| match table {
        Table::Blocks(blocks) => Table::Blocks(blocks.iter().copied().map(first_run).collect()),
        Table::Constant(bits) => Table::Constant(*bits),
    });
    let runs = function.blocks.indices().map(|block| Run {
        source: Some(block),
        depth: depth(selected, block),
        is_kernel: plan.is_some_and(|plan| plan.is_kernel[block]),
        ..Run::default()
    });
    let frame = Layout::of(selected, allocation, selector);
    let mut writer = Writer {
        selected,
        selector,
        allocation,
        plan,
        glue,
        code: RegisterCode {
            runs: runs.collect(),
            layout: Vec::new(),
            tables: tables.collect(),
            frame_bytes: frame.bytes,
        },
        frame,
        current: Label::new(0),
        outliers: Vec::new(),
        advanced: FxHashSet::default(),
        loops: FxHashMap::default(),
        location: function.location,
    };
    for (block, order) in order.iter_enumerated() {
        writer.write_block(block, order)?;
    }
    let mut code = writer.code;
    for ((run, step), start) in writer.loops.into_values().filter_map(|found| found.setup.zip(found.start)) {
        let fields = code.runs[run].steps[step].operation.fields.iter_mut();
        fields.filter(|field| matches!(field, Field::Label(_))).for_each(|field| *field = Field::Label(start));
    }
    code.layout.extend(writer.outliers);
    if plan.is_some() {
        tidy::tidy(&mut code, function, selector.machine);
    }
    jumps::connect(&mut code, selector)?;
    Ok(code)
}

impl Writer<'_, '_> {
    fn push(&mut self, mut operation: Operation, memory: Memory<Access>) {
        self.fit_to_clusters(&mut operation);
        let run = &self.code.runs[self.current];
        if run.steps.len() >= MAX_RUN_OPERATIONS && run.source.is_some() {
            self.cut(RunExit::Through);
        }
        let planned = match (self.plan, operation.origin) {
            (Some(plan), Origin::Inst(at)) => Some(plan.cycles[at.block][at.index as usize]),
            _ => None,
        };
        self.code.runs[self.current].steps.push(RunStep { operation, memory, planned });
    }

    /// Ends the current run, and goes on with the same block in a new one.
    fn cut(&mut self, exit: RunExit) {
        let Run { source, depth, .. } = self.code.runs[self.current];
        let next = self.code.runs.push(Run { source, depth, ..Run::default() });
        self.finish(exit, vec![next]);
        self.code.layout.push(next);
        self.current = next;
    }

    fn finish(&mut self, exit: RunExit, successors: Vec<Label>) {
        let run = &mut self.code.runs[self.current];
        (run.exit, run.successors) = (exit, successors);
    }

    fn write_block(&mut self, block: Block, order: &[u32]) -> Result<(), Failure> {
        let function = &self.selected.function;
        let data = &function.blocks[block];
        self.current = first_run(block);
        self.code.layout.push(self.current);
        if block == Function::ENTRY {
            self.prologue()?;
            self.receive(&data.params, &function.signature.params, AFTER)?;
        } else if let [(from, edge)] = self.selected.flow.predecessors[block][..]
            && function.blocks[from].terminator().kind != Kind::Jump
        {
            self.edge_moves(from, edge as usize)?;
        }
        for (place, &index) in order.iter().enumerate() {
            let (inst, gap) = (&data.insts[index as usize], self.allocation.positions.inst(block, place));
            self.location = inst.location;
            if let Some(moves) = self.allocation.moves.get(&Site::Gap(gap)) {
                self.parallel_move(moves.clone(), Spare::around([Span::at(gap - 1), Span::at(gap)]))?;
            }
            if place + 1 == order.len() {
                self.advance_edge_moves(block, gap)?;
            }
            self.write_inst(inst, InstRef { block, index }, gap)?;
        }
        match data.terminator().kind {
            Kind::Jump => {
                self.edge_moves(block, 0)?;
                self.finish(RunExit::Through, vec![first_run(data.edges[0].to)]);
            }
            Kind::Return | Kind::TailCall(_) => self.finish(RunExit::Return, Vec::new()),
            _ => self.leave_by_edges(block)?,
        }
        Ok(())
    }

    fn register(&self, value: Value, point: Point) -> Option<Register> {
        if let Place::Register(register) = self.allocation.place(value, point)? { Some(register) } else { None }
    }
}
