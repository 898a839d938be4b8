//! Live ranges, with what each operand asks of its register.

use super::positions::{AFTER, GAP, Point, Positions, READ, Span, WRITE};
use index_vec::{IndexVec, index_vec};
use mdl_code::values::Order;
use mdl_code::values::ValueLiveness;
use mdl_code::{Keeping, Selected};
use mdl_core::plan::BankId;
use mdl_core::{ClassId, Form, Register, RegisterSet};
use mdl_ir::schedule::InstRef;
use mdl_ir::{Function, Inst, Kind, Value};
use mdl_select::Selector;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Demand {
    /// It is moved to or from its place, which may be memory.
    Anywhere,
    AnyRegister,
    Class(ClassId),
}

#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub point: Point,
    pub demand: Demand,
    pub frequency: f32,
    pub is_write: bool,
    /// The operand is half of a pair.
    pub is_paired: bool,
}

/// A web is kept under one of its values; the others' entries are empty.
#[derive(Clone, Default)]
pub(super) struct Web {
    pub spans: SmallVec<[Span; 2]>,
    /// In order of their points.
    pub touches: SmallVec<[Touch; 2]>,
    /// The instruction that can make it again from nothing.
    pub recipe: Option<InstRef>,
    /// A register that would save a move.
    pub hint: Option<Register>,
    /// Values that it is copied to or from.
    pub partners: SmallVec<[Value; 2]>,
    /// The value with which it makes a pair, and which half it is itself.
    pub twin: Option<(Value, usize)>,
}

pub(super) struct Webs {
    pub webs: IndexVec<Value, Web>,
    pub leader: IndexVec<Value, Value>,
    /// The points at which calls destroy registers, ascending.
    pub calls: Vec<Point>,
    /// The function's values, and then the stand-ins.
    pub banks: IndexVec<Value, BankId>,
    /// For an instruction's gap and an operand, a copy that is read there, because the value has another twin or the
    /// instruction is crowded.
    pub stand_ins: FxHashMap<(Point, u8), Value>,
}

struct Finder<'a> {
    selected: &'a Selected,
    selector: Selector<'a>,
    isolates_operands: bool,
    found: Webs,
    /// For each value that is live at the point reached, going backwards, where its span ends.
    live_until: IndexVec<Value, Option<Point>>,
    opened: Vec<Value>,
    copies: Vec<(f32, Value, Value)>,
    frequency: f32,
}

impl Webs {
    pub fn calls_within(&self, span: Span) -> bool {
        self.calls.get(self.calls.partition_point(|&call| call < span.start)).is_some_and(|&call| call < span.end)
    }

    pub fn find(
        selected: &Selected,
        liveness: &ValueLiveness,
        order: &Order,
        positions: &Positions,
        isolates_operands: bool,
        selector: Selector,
    ) -> Webs {
        let function = &selected.function;
        let count = function.values.len();
        let found = Webs {
            webs: index_vec![Web::default(); count],
            leader: function.values.indices().collect(),
            calls: Vec::new(),
            banks: selected.banks.clone(),
            stand_ins: FxHashMap::default(),
        };
        let mut finder = Finder {
            selected,
            selector,
            isolates_operands,
            found,
            live_until: index_vec![None; count],
            opened: Vec::new(),
            copies: Vec::new(),
            frequency: 0.0,
        };
        finder.find_twins(order, positions);
        for (id, block) in function.blocks.iter_enumerated().rev() {
            let bounds = positions.block(id);
            finder.frequency = selected.frequencies[id];
            liveness.live_out[id].iter().for_each(|&value| finder.open(value, bounds.end));
            for edge in &block.edges {
                let frequency = finder.frequency.min(selected.frequencies[edge.to]);
                let pairs = edge.args.iter().zip(&function.blocks[edge.to].params);
                finder.copies.extend(pairs.filter_map(|(arg, &param)| Some((frequency, arg.value()?, param))));
            }
            for (place, &index) in order[id].iter().enumerate().rev() {
                finder.visit(&block.insts[index as usize], InstRef { block: id, index }, positions.inst(id, place));
            }
            if id == Function::ENTRY {
                block
                    .params
                    .iter()
                    .zip(&function.signature.params)
                    .for_each(|(&value, param)| finder.receive(value, param.register, AFTER));
            }
            while let Some(value) = finder.opened.pop() {
                finder.close(value, bounds.start);
            }
            // A parameter that nothing reads still needs a place for the edges to write.
            for &param in block.params.iter().filter(|_| id != Function::ENTRY) {
                if finder.found.webs[param].spans.is_empty() {
                    finder.found.webs[param].spans.push(Span::at(bounds.start));
                }
            }
        }
        finder.found.calls.reverse();
        for web in &mut finder.found.webs {
            web.spans.reverse();
            web.touches.sort_by_key(|touch| touch.point);
        }
        let may_join = selected.keeping != Keeping::DeadValues && !isolates_operands;
        super::coalesce::coalesce(&mut finder.found, finder.copies, may_join, selector);
        finder.found
    }
}

impl Finder<'_> {
    /// Pairs the results of each operation, and then its inputs, hottest first, as far as they are still single.
    fn find_twins(&mut self, order: &Order, positions: &Positions) {
        let (machine, selected) = (self.selector.machine, self.selected);
        let mut reads = Vec::new();
        for (id, block) in selected.function.blocks.iter_enumerated().filter(|_| !machine.pairs.is_empty()) {
            for (place, inst) in order[id].iter().map(|&index| &block.insts[index as usize]).enumerate() {
                let Kind::Form(form) = inst.kind else { continue };
                let form = &machine.forms[form];
                for &pair in &form.pairs {
                    let among = |operands: &[u8]| pair.map(|half| operands.iter().position(|&operand| operand == half));
                    match (among(&form.outputs), among(&form.inputs)) {
                        ([Some(low), Some(high)], _) => self.pair([inst.results[low], inst.results[high]]),
                        (_, [Some(low), Some(high)]) => {
                            let [Some(low), Some(high)] = [low, high].map(|half| inst.args[half].value()) else {
                                continue;
                            };
                            let gap = positions.inst(id, place);
                            if self.reads_copies(inst, form) {
                                let copies = [self.stand_in(low, gap, pair[0]), self.stand_in(high, gap, pair[1])];
                                self.pair(copies);
                            } else {
                                reads.push((selected.frequencies[id], gap, pair, [low, high]));
                            }
                        }
                        _ => {}
                    }
                }
            }
        }
        reads.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, gap, operands, halves) in reads {
            if self.found.webs[halves[0]].twin != Some((halves[1], 0)) {
                let is_taken = [0, 1]
                    .map(|half| self.found.webs[halves[half]].twin.is_some() || half == 1 && halves[0] == halves[1]);
                let chosen = [0, 1].map(|half| {
                    if is_taken[half] { self.stand_in(halves[half], gap, operands[half]) } else { halves[half] }
                });
                self.pair(chosen);
            }
        }
    }

    fn pair(&mut self, [low, high]: [Value; 2]) {
        self.found.webs[low].twin = Some((high, 0));
        self.found.webs[high].twin = Some((low, 1));
    }

    fn stand_in(&mut self, value: Value, gap: Point, operand: u8) -> Value {
        let copy = self.found.webs.push(Web::default());
        self.found.leader.push(copy);
        self.found.banks.push(self.found.banks[value]);
        self.live_until.push(None);
        self.found.stand_ins.insert((gap, operand), copy);
        copy
    }

    /// Marks the value's latest touch, if the operand is half of a pair.
    fn note_pair(&mut self, value: Value, form: &Form, operand: u8) {
        if let Some(touch) = self.found.webs[value].touches.last_mut() {
            touch.is_paired = form.pairs.as_flattened().contains(&operand);
        }
    }

    fn open(&mut self, value: Value, end: Point) {
        if self.live_until[value].is_none() {
            self.opened.push(value);
        }
        self.live_until[value] = self.live_until[value].max(Some(end));
    }

    fn close(&mut self, value: Value, start: Point) {
        let (Some(end), spans) = (self.live_until[value].take(), &mut self.found.webs[value].spans) else { return };
        match spans.last_mut() {
            Some(next) if next.start == end => next.start = start,
            _ => spans.push(Span { start, end }),
        }
    }

    fn touch(&mut self, value: Value, point: Point, demand: Demand, is_write: bool) {
        self.found.webs[value].touches.push(Touch {
            point,
            demand,
            frequency: self.frequency,
            is_write,
            is_paired: false,
        });
    }

    fn read(&mut self, value: Value, point: Point, demand: Demand) {
        self.open(value, point + 1);
        self.touch(value, point, demand, false);
    }

    fn write(&mut self, value: Value, gap: Point, from: Point, demand: Demand) {
        self.open(value, gap + WRITE + 1);
        self.close(value, gap + from);
        self.touch(value, gap + WRITE, demand, true);
    }

    fn pass(&mut self, value: Value, register: Option<Register>, gap: Point) {
        self.read(value, gap + GAP, Demand::Anywhere);
        self.found.webs[value].hint = register;
    }

    fn receive(&mut self, value: Value, register: Option<Register>, point: Point) {
        if self.live_until[value].is_some() {
            self.close(value, point);
            self.touch(value, point, Demand::Anywhere, true);
            self.found.webs[value].hint = register;
        }
    }

    fn visit(&mut self, inst: &Inst, origin: InstRef, gap: Point) {
        match &inst.kind {
            &Kind::Form(form) => self.visit_form(inst, form, origin, gap),
            Kind::Call(signature) => {
                inst.results
                    .iter()
                    .zip(&signature.results)
                    .for_each(|(&value, param)| self.receive(value, param.register, gap + AFTER));
                self.found.calls.push(gap + WRITE);
                let callee = inst.args[0].value().and_then(|_| self.selector.indirect_call_register());
                let registers = [callee].into_iter().chain(signature.params.iter().map(|param| param.register));
                inst.args
                    .iter()
                    .zip(registers)
                    .filter_map(|(arg, to)| Some((arg.value()?, to)))
                    .for_each(|(value, to)| self.pass(value, to, gap));
            }
            Kind::TailCall(signature) => {
                let callee = self.selector.tail_call_register();
                let registers = [callee].into_iter().chain(signature.params.iter().map(|param| param.register));
                for (arg, register) in inst.args.iter().zip(registers) {
                    if let Some(value) = arg.value() {
                        self.pass(value, register, gap);
                    }
                }
            }
            Kind::Return => {
                let results = &self.selected.function.signature.results;
                inst.uses().zip(results).for_each(|(value, param)| self.pass(value, param.register, gap));
            }
            Kind::EntryAddress(_) => self.constant(inst.results[0], origin, gap),
            _ => {
                inst.results.iter().for_each(|&value| self.write(value, gap, WRITE, Demand::AnyRegister));
                inst.uses().for_each(|value| self.read(value, gap + READ, Demand::AnyRegister));
            }
        }
    }

    /// A constant is made where it first has a register, so its own instruction asks for none.
    fn constant(&mut self, value: Value, origin: InstRef, gap: Point) {
        self.write(value, gap, WRITE, Demand::Anywhere);
        self.found.webs[value].recipe = Some(origin);
    }

    fn visit_form(&mut self, inst: &Inst, id: mdl_core::FormId, origin: InstRef, gap: Point) {
        let form = &self.selector.machine.forms[id];
        let demand = |operand: u8| form.class_of(operand).map_or(Demand::AnyRegister, Demand::Class);
        if let [result] = inst.results[..]
            && self.selector.is_constant(inst, self.found.banks[result])
        {
            return self.constant(result, origin, gap);
        }
        for (&result, operand) in inst.results.iter().zip(&form.outputs) {
            // A tied result starts early: its old value is moved in before the other operands are read.
            let tied = form.inputs.iter().position(|input| input == operand).and_then(|input| inst.args[input].value());
            self.write(result, gap, if tied.is_some() { READ } else { WRITE }, demand(*operand));
            self.note_pair(result, form, *operand);
            self.copies.extend(tied.map(|old| (self.frequency, old, result)));
        }
        let inputs = || inst.args.iter().zip(&form.inputs).filter_map(|(arg, operand)| Some((arg.value()?, operand)));
        if self.reads_copies(inst, form) {
            for (value, &operand) in inputs().filter(|&(_, operand)| !form.outputs.contains(operand)) {
                let is_single = !form.pairs.as_flattened().contains(&operand);
                let can_be_copied = !self.selector.abilities.catalog.is_loop_state(self.found.banks[value]);
                if is_single && can_be_copied && tied_copy(form, inst, operand).is_none() {
                    self.stand_in(value, gap, operand);
                }
            }
        }
        for (value, operand) in inputs() {
            let stand_in = self.found.stand_ins.get(&(gap, *operand)).copied();
            if stand_in.is_some() || form.outputs.contains(operand) {
                self.read(value, gap + GAP, Demand::Anywhere);
            }
            if !form.outputs.contains(operand) && tied_copy(form, inst, *operand).is_none() {
                self.read(stand_in.unwrap_or(value), gap + READ, demand(*operand));
                self.note_pair(stand_in.unwrap_or(value), form, *operand);
                stand_in.into_iter().for_each(|copy| self.close(copy, gap + READ));
            }
        }
    }

    /// A piece of a web holds its register for a whole instruction. Where a result must take the register of an input,
    /// the inputs are read from copies, which end with the read.
    fn reads_copies(&self, inst: &Inst, form: &Form) -> bool {
        let inputs = inst.args.iter().zip(&form.inputs).filter_map(|(arg, operand)| Some((arg.value()?, operand)));
        let untied = inputs.filter(|&(_, operand)| !form.outputs.contains(operand));
        let registers = |(value, &operand): (Value, &u8)| {
            let demand = form.class_of(operand).map_or(Demand::AnyRegister, Demand::Class);
            allowed_by(demand, self.found.banks[value], self.selector)
        };
        let operands = untied.chain(inst.results.iter().copied().zip(&form.outputs));
        let sets: SmallVec<[RegisterSet; 4]> = operands.map(registers).collect();
        self.isolates_operands || outnumber_registers(&sets)
    }
}

/// Whether more operands are confined to some set of registers than it has. Each operand has its own set.
pub(crate) fn outnumber_registers(sets: &[RegisterSet]) -> bool {
    let confined = |set: RegisterSet| sets.iter().filter(|&&other| (other - set).is_empty()).count();
    sets.iter().any(|&set| set.len() < sets.len() && set.len() < confined(set))
}

/// The result in whose register an input can be read, because the same value is moved there as a tied input.
pub(crate) fn tied_copy(form: &Form, inst: &Inst, operand: u8) -> Option<Value> {
    let arg = |operand: u8| form.inputs.iter().position(|&input| input == operand).map(|input| inst.args[input]);
    let is_alike = |output: u8| {
        let [own, other] = [operand, output].map(|it| &form.operands[it as usize]);
        (own.kind, own.read_cycle) == (other.kind, 0) && arg(output) == arg(operand)
    };
    let mut outputs = form.outputs.iter().zip(&inst.results).filter(|_| form.pairs.is_empty());
    outputs.find(|&(&output, _)| is_alike(output)).map(|(_, &result)| result)
}

pub(super) fn allowed_by(demand: Demand, bank: BankId, selector: Selector) -> RegisterSet {
    let all = selector.abilities.catalog.banks[bank].allocatable;
    if let Demand::Class(class) = demand { all & selector.machine.classes[class].registers } else { all }
}
