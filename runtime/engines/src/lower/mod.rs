//! Writes an allocated function as straight runs of operations on real registers, in a correct order.

mod frame;
mod glue;
mod jumps;
mod tidy;

pub(crate) use frame::saving_bank;
pub(crate) use jumps::transfer;

use crate::Failure;
use crate::allocate::positions::{AFTER, Point, READ, STRIDE, Span, WRITE};
use crate::allocate::{Allocation, Move, Place, Site, tied_copy};
use crate::global::Plan;
use crate::list::{MAX_REGION, Memory};
use crate::order::Order;
use frame::Layout;
use glue::Spare;
use index_vec::IndexVec;
use mdl_core::plan::Catalog;
use mdl_core::{FormId, FormOperand, OperandKind, Register};
use mdl_ir::schedule::{Field, InstRef, Label, Operation, Origin};
use mdl_ir::{Access, Block, Function, Inst, Kind, Location, Operand, Param, Table, TableId, Value};
use mdl_select::{Aim, Glue, Request, Selected, Selector};
use rustc_hash::{FxHashMap, FxHashSet};

/// An edge less likely than this keeps its copies to itself.
const LEAST_ADVANCED: f32 = 0.4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ordering {
    /// By its registers alone.
    Free,
    Access(Access),
    MovesFrame,
    Barrier,
}

impl Ordering {
    pub fn memory(&self) -> Memory<'_> {
        match self {
            Ordering::Free => Memory::None,
            Ordering::Access(access) => Memory::Access(access),
            Ordering::MovesFrame => Memory::MovesFrame,
            Ordering::Barrier => Memory::Barrier,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Step {
    pub operation: Operation,
    pub ordering: Ordering,
    /// Its cycle in its block, if the engine chose one before allocation.
    pub planned: Option<u32>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Exit {
    /// It has no jump of its own yet, and goes on with its successor.
    #[default]
    Through,
    /// Its second successor must follow it.
    Branch,
    /// Its successor must follow it.
    Call,
    Return,
    /// It jumps, or is never left.
    Away,
}

#[derive(Clone, Default)]
pub(crate) struct Run {
    pub steps: Vec<Step>,
    pub source: Option<Block>,
    pub successors: Vec<Label>,
    pub exit: Exit,
    /// How many loops it is in.
    pub depth: u32,
    pub is_kernel: bool,
    /// It is empty, and control goes straight to its successor without passing its address.
    pub is_alias: bool,
}

#[derive(Clone)]
pub(crate) struct Code {
    /// Block `n` starts with run `n`.
    pub runs: IndexVec<Label, Run>,
    /// The runs in the order of their addresses.
    pub layout: Vec<Label>,
    pub tables: IndexVec<TableId, Table<Label>>,
}

/// The temporary register through which an indirect call goes.
pub fn indirect_call_register(selector: Selector) -> Option<Register> {
    let (machine, catalog) = (selector.machine, &selector.abilities.catalog);
    let call = catalog.call_register?;
    let class = machine.classes[machine.forms[call.form].class_of(call.target)?].registers;
    let temporaries = catalog.banks[Catalog::INTEGERS].allocatable - machine.abi.preserved;
    (class & temporaries).iter().find(|register| !machine.abi.arguments.contains(register))
}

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
    plan: Option<&'a Plan>,
    glue: &'a mut Glue<'b>,
    frame: Layout,
    code: Code,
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

fn is_in_cycle(own: &Move, moves: &[Move]) -> bool {
    let feeding = std::iter::successors(Some(own), |later| moves.iter().find(|earlier| earlier.to == later.from));
    feeding.take(moves.len()).any(|earlier| earlier.from == own.to)
}

fn depth(selected: &Selected, block: Block) -> u32 {
    selected.flow.loop_of[block].map_or(0, |id| selected.flow.loops[id].depth)
}

pub(crate) fn lower(
    selected: &Selected,
    order: &Order,
    plan: Option<&Plan>,
    allocation: &Allocation,
    glue: &mut Glue,
    selector: Selector,
) -> Result<Code, Failure> {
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
    let mut writer = Writer {
        selected,
        selector,
        allocation,
        plan,
        glue,
        frame: Layout::of(function, allocation, selector),
        code: Code { runs: runs.collect(), layout: Vec::new(), tables: tables.collect() },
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
    fn push(&mut self, mut operation: Operation, ordering: Ordering) {
        self.fit_to_clusters(&mut operation);
        let run = &self.code.runs[self.current];
        if run.steps.len() >= MAX_REGION && run.source.is_some() {
            self.cut(Exit::Through);
        }
        let planned = match (self.plan, operation.origin) {
            (Some(plan), Origin::Inst(at)) => Some(plan.cycles[at.block][at.index as usize]),
            _ => None,
        };
        self.code.runs[self.current].steps.push(Step { operation, ordering, planned });
    }

    /// Moves, constants and transfers take the form of whichever cluster their registers are in.
    fn fit_to_clusters(&self, operation: &mut Operation) {
        let machine = self.selector.machine;
        let admits = |&form: &FormId| {
            machine.forms[form].operands.iter().zip(&operation.fields).all(|pair| match pair {
                (FormOperand { kind: OperandKind::Register(class), .. }, Field::Register(register)) => {
                    machine.classes[*class].registers.contains(*register)
                }
                _ => true,
            })
        };
        if !machine.clusters.is_empty() && !admits(&operation.form) {
            operation.form =
                self.selector.abilities.catalog.siblings(operation.form).find(admits).unwrap_or(operation.form);
        }
    }

    /// Ends the current run, and goes on with the same block in a new one.
    fn cut(&mut self, exit: Exit) {
        let Run { source, depth, .. } = self.code.runs[self.current];
        let next = self.code.runs.push(Run { source, depth, ..Run::default() });
        self.finish(exit, vec![next]);
        self.code.layout.push(next);
        self.current = next;
    }

    fn finish(&mut self, exit: Exit, successors: Vec<Label>) {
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
                self.finish(Exit::Through, vec![first_run(data.edges[0].to)]);
            }
            Kind::Return => self.finish(Exit::Return, Vec::new()),
            _ => self.leave_by_edges(block)?,
        }
        Ok(())
    }

    fn moves_on(&self, block: Block, edge: usize) -> Option<&Vec<Move>> {
        self.allocation.moves.get(&Site::Edge(block, edge)).filter(|_| !self.advanced.contains(&(block, edge)))
    }

    /// Does an edge's copies before its branch if the other edge can bear that, since a run of their own costs a jump
    /// or a bundle.
    fn advance_edge_moves(&mut self, block: Block, gap: Point) -> Result<(), Failure> {
        let Selected { function, flow, .. } = self.selected;
        let (data, allocation) = (&function.blocks[block], self.allocation);
        if data.edges.len() != 2 || self.plan.is_none() {
            return Ok(());
        }
        let probabilities = flow.probabilities(function, block);
        let likelier = usize::from(probabilities[1] > probabilities[0]);
        for edge in [likelier, 1 - likelier] {
            let is_shared = flow.predecessors[data.edges[edge].to].len() > 1;
            let Some(moves) = self
                .moves_on(block, edge)
                .filter(|_| is_shared && (probabilities[edge] >= LEAST_ADVANCED || self.selected.aim == Aim::Size))
            else {
                continue;
            };
            let other = allocation.moves.get(&Site::Edge(block, 1 - edge)).map_or(&[][..], |moves| &moves[..]);
            let there = allocation.positions.block(data.edges[1 - edge].to).start;
            let tested: Vec<Register> =
                data.terminator().uses().filter_map(|it| self.register(it, gap + READ)).collect();
            let is_harmless = |own: &Move| {
                let (Place::Register(from), Place::Register(to)) = (own.from, own.to) else { return false };
                let is_plain = own.bank == Catalog::INTEGERS && !is_in_cycle(own, moves);
                from == to
                    || is_plain
                        && !tested.contains(&to)
                        && allocation.is_free(to, &[Span::at(there)])
                        && other.iter().all(|it| it.from != own.to)
                        && data.terminator().results.iter().all(|&it| self.register(it, gap + WRITE) != Some(from))
            };
            let is_alone = !self.advanced.contains(&(block, 1 - edge)) && self.selector.machine.clusters.is_empty();
            if is_alone && moves.iter().all(is_harmless) {
                self.parallel_move(moves.clone(), Spare::around([Span::at(gap), Span::at(there)]))?;
                self.advanced.insert((block, edge));
            }
        }
        Ok(())
    }

    fn edge_moves(&mut self, block: Block, edge: usize) -> Result<(), Failure> {
        let Some(moves) = self.moves_on(block, edge) else { return Ok(()) };
        let [from, to] = [block, self.selected.function.blocks[block].edges[edge].to]
            .map(|end| self.allocation.positions.block(end));
        self.parallel_move(moves.clone(), Spare::around([Span::at(from.end - 1), Span::at(to.start)]))
    }

    /// Gives each edge that has moves, and shares its target, a run of its own.
    fn leave_by_edges(&mut self, block: Block) -> Result<(), Failure> {
        let (last, edges) = (self.current, &self.selected.function.blocks[block].edges);
        let mut successors = Vec::new();
        for (index, edge) in edges.iter().enumerate() {
            let target = first_run(edge.to);
            if self.selected.flow.predecessors[edge.to].len() == 1 || self.moves_on(block, index).is_none() {
                successors.push(target);
                continue;
            }
            let depth = depth(self.selected, block).min(depth(self.selected, edge.to));
            self.current = self.code.runs.push(Run { successors: vec![target], depth, ..Run::default() });
            match self.code.layout.iter().rposition(|&run| run == target).filter(|_| index == 0 && edge.to <= block) {
                // Just before the loop's header, the moves need no jump of their own.
                Some(header) => self.code.layout.insert(header, self.current),
                None if index == 0 => self.outliers.push(self.current),
                None => self.code.layout.push(self.current),
            }
            successors.push(self.current);
            self.edge_moves(block, index)?;
        }
        self.current = last;
        let terminator = self.selected.function.blocks[block].terminator();
        let is_conditional = matches!(terminator.kind, Kind::Form(form) if self.selector.machine.forms[form].jump().is_some_and(|jump| jump.guard.is_some()));
        if is_conditional {
            let fields = self.code.runs[last].steps.last_mut().into_iter().flat_map(|step| &mut step.operation.fields);
            fields
                .filter(|field| matches!(field, Field::Label(_)))
                .for_each(|field| *field = Field::Label(successors[0]));
            for token in terminator.uses().filter(|_| !terminator.results.is_empty()) {
                self.loops.entry(token).or_default().start = Some(successors[0]);
            }
        }
        let exit = if is_conditional { Exit::Branch } else { Exit::Away };
        self.finish(exit, successors);
        Ok(())
    }

    fn register(&self, value: Value, point: Point) -> Option<Register> {
        if let Place::Register(register) = self.allocation.place(value, point)? { Some(register) } else { None }
    }

    fn write_inst(&mut self, inst: &Inst, origin: InstRef, gap: Point) -> Result<(), Failure> {
        let (catalog, abi) = (&self.selector.abilities.catalog, &self.selector.machine.abi);
        let spare = Spare::around([Span { start: gap, end: gap + STRIDE }; 2]);
        let result = inst.results.first().and_then(|&result| self.register(result, gap + WRITE));
        let integer_copy = Request::Copy { from: Catalog::INTEGERS, to: Catalog::INTEGERS };
        match &inst.kind {
            Kind::Form(_) | Kind::EntryAddress(_) if result.is_none() && !inst.results.is_empty() => Ok(()),
            &Kind::Form(form) => self.write_form(inst, form, origin, gap),
            &Kind::EntryAddress(offset) => self.entry_address(offset, result, spare),
            Kind::StackSave => self.request(
                integer_copy,
                [Some(abi.stack_pointer), result],
                spare,
                Origin::Inst(origin),
                Ordering::Barrier,
            ),
            Kind::StackRestore => {
                let source = inst.uses().next().and_then(|value| self.register(value, gap + READ));
                self.request(
                    integer_copy,
                    [source, Some(abi.stack_pointer)],
                    spare,
                    Origin::Inst(origin),
                    Ordering::Barrier,
                )
            }
            Kind::Call(signature) => {
                let (call, callee, through) = match inst.args[0] {
                    Operand::Address(address) => (catalog.call, Field::Address(address), None),
                    _ => {
                        let register = indirect_call_register(self.selector)
                            .ok_or(Failure::Lacks("temporary register for an indirect call"))?;
                        (
                            catalog.call_register,
                            Field::Register(register),
                            Some(Param::in_register(mdl_ir::Type::I32, register)),
                        )
                    }
                };
                self.pass(inst.uses().zip(through.iter().chain(&signature.params)), gap)?;
                let call = call.ok_or(Failure::Lacks("call"))?;
                self.push(transfer(call, callee, Origin::Inst(origin), self.location), Ordering::Free);
                self.cut(Exit::Call);
                self.receive(&inst.results, &signature.results, gap + AFTER)
            }
            Kind::Return => {
                self.pass(inst.uses().zip(&self.selected.function.signature.results), gap)?;
                self.epilogue()?;
                let ret = catalog.ret.ok_or(Failure::Lacks("jump through the link register"))?;
                self.push(
                    transfer(ret, Field::Register(abi.link), Origin::Inst(origin), self.location),
                    Ordering::Free,
                );
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn pass<'p>(&mut self, values: impl Iterator<Item = (Value, &'p Param)>, gap: Point) -> Result<(), Failure> {
        let moves = values.filter_map(|(value, param)| {
            Some(Move {
                from: self.allocation.place(value, gap)?,
                to: Place::Register(param.register?),
                bank: self.selected.banks[value],
            })
        });
        self.parallel_move(moves.collect(), Spare::around([Span::at(gap); 2]))
    }

    fn receive(&mut self, values: &[Value], params: &[Param], point: Point) -> Result<(), Failure> {
        let moves = values.iter().zip(params).filter_map(|(&value, param)| {
            Some(Move {
                from: Place::Register(param.register?),
                to: self.allocation.place(value, point)?,
                bank: self.selected.banks[value],
            })
        });
        self.parallel_move(moves.collect(), Spare::around([Span::at(point); 2]))
    }

    fn write_form(&mut self, inst: &Inst, id: FormId, origin: InstRef, gap: Point) -> Result<(), Failure> {
        let form = &self.selector.machine.forms[id];
        let (allocation, mut ties) = (self.allocation, Vec::new());
        for (&result, output) in inst.results.iter().zip(&form.outputs) {
            let old = form.inputs.iter().position(|input| input == output).and_then(|input| inst.args[input].value());
            let places = old.and_then(|old| allocation.place(old, gap)).zip(allocation.place(result, gap + READ));
            ties.extend(places.map(|(from, to)| Move { from, to, bank: self.selected.banks[result] }));
        }
        let stand_in = |operand: u8| allocation.stand_ins.get(&(gap, operand)).copied();
        for (arg, &operand) in inst.args.iter().zip(&form.inputs).filter(|_| !form.pairs.is_empty()) {
            let places = arg
                .value()
                .zip(stand_in(operand))
                .and_then(|(value, copy)| allocation.place(value, gap).zip(allocation.place(copy, gap + READ)));
            ties.extend(places.map(|(from, to)| Move { from, to, bank: Catalog::INTEGERS }));
        }
        self.parallel_move(ties, Spare::around([Span::at(gap), Span::at(gap + READ)]))?;
        let read = |value: Value, operand: u8| {
            self.register(stand_in(operand).or(tied_copy(form, inst, operand)).unwrap_or(value), gap + READ)
        };
        let operation = self.operation(inst, id, Origin::Inst(origin), read, |value| self.register(value, gap + WRITE));
        self.push(operation, inst.access.as_deref().map_or(Ordering::Free, |&access| Ordering::Access(access)));
        if form.jump().is_none() && form.operands.iter().any(|operand| matches!(operand.kind, OperandKind::Label(_))) {
            let setup = (self.current, self.code.runs[self.current].steps.len() - 1);
            inst.results.iter().for_each(|&token| self.loops.entry(token).or_default().setup = Some(setup));
        }
        Ok(())
    }

    /// A label is filled in when the edge that it stands for is written.
    fn operation(
        &self,
        inst: &Inst,
        id: FormId,
        origin: Origin,
        read: impl Fn(Value, u8) -> Option<Register>,
        written: impl Fn(Value) -> Option<Register>,
    ) -> Operation {
        let form = &self.selector.machine.forms[id];
        let mut fields = smallvec::smallvec![Field::Word(0); form.operands.len()];
        for (&arg, &operand) in inst.args.iter().zip(&form.inputs) {
            fields[operand as usize] = match arg {
                _ if matches!(form.operands[operand as usize].kind, OperandKind::Label(_)) => {
                    Field::Label(self.current)
                }
                Operand::Value(value) => read(value, operand).map_or(Field::Word(0), Field::Register),
                Operand::Register(register) => Field::Register(register),
                Operand::Address(address) => Field::Address(address),
                Operand::Const(word) => Field::Word(word as u32),
            };
        }
        for (&result, &operand) in inst.results.iter().zip(&form.outputs) {
            fields[operand as usize] = written(result).map_or(Field::Word(0), Field::Register);
        }
        Operation { form: id, fields, origin, location: self.location }
    }
}
