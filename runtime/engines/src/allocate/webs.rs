//! Live ranges, coalesced into webs: values that pass into one another and never overlap.

use super::positions::{AFTER, GAP, Point, Positions, READ, Span, WRITE};
use crate::liveness::Liveness;
use crate::order::Order;
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::BankId;
use mdl_core::{ClassId, Register, RegisterSet};
use mdl_ir::schedule::InstRef;
use mdl_ir::{Function, Inst, Kind, Value};
use mdl_select::{Selected, Selector};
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
}

pub(super) struct Webs {
    pub webs: IndexVec<Value, Web>,
    pub leader: IndexVec<Value, Value>,
    /// The points at which calls destroy registers, ascending.
    pub calls: Vec<Point>,
}

struct Finder<'a> {
    selected: &'a Selected,
    selector: Selector<'a>,
    found: Webs,
    /// For each value that is live at the point reached, going backwards, where its span ends.
    live_until: IndexVec<Value, Option<Point>>,
    opened: Vec<Value>,
    copies: Vec<(f32, Value, Value)>,
    frequency: f32,
}

impl Webs {
    pub fn find(
        selected: &Selected,
        liveness: &Liveness,
        order: &Order,
        positions: &Positions,
        selector: Selector,
    ) -> Webs {
        let function = &selected.function;
        let count = function.values.len();
        let found = Webs {
            webs: index_vec![Web::default(); count],
            leader: function.values.indices().collect(),
            calls: Vec::new(),
        };
        let mut finder = Finder {
            selected,
            selector,
            found,
            live_until: index_vec![None; count],
            opened: Vec::new(),
            copies: Vec::new(),
            frequency: 0.0,
        };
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
        finder.coalesce();
        finder.found
    }
}

impl Finder<'_> {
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
        self.found.webs[value].touches.push(Touch { point, demand, frequency: self.frequency, is_write });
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
            &Kind::Form(form) => self.visit_form(inst, &self.selector.machine.forms[form], origin, gap),
            Kind::Call(signature) => {
                inst.results
                    .iter()
                    .zip(&signature.results)
                    .for_each(|(&value, param)| self.receive(value, param.register, gap + AFTER));
                self.found.calls.push(gap + WRITE);
                let callee = inst.args[0].value().and_then(|_| crate::indirect_call_register(self.selector));
                let registers = [callee].into_iter().chain(signature.params.iter().map(|param| param.register));
                inst.args
                    .iter()
                    .zip(registers)
                    .filter_map(|(arg, to)| Some((arg.value()?, to)))
                    .for_each(|(value, to)| self.pass(value, to, gap));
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

    fn visit_form(&mut self, inst: &Inst, form: &mdl_core::Form, origin: InstRef, gap: Point) {
        let demand = |operand: u8| form.class_of(operand).map_or(Demand::AnyRegister, Demand::Class);
        if let (&[result], None, None) = (&inst.results[..], inst.uses().next(), &inst.access)
            && self.registers(result, demand(form.outputs[0])) == self.registers(result, Demand::AnyRegister)
        {
            return self.constant(result, origin, gap);
        }
        for (&result, operand) in inst.results.iter().zip(&form.outputs) {
            // A tied result starts early: its old value is moved in before the other operands are read.
            let tied = form.inputs.iter().position(|input| input == operand).and_then(|input| inst.args[input].value());
            self.write(result, gap, if tied.is_some() { READ } else { WRITE }, demand(*operand));
            self.copies.extend(tied.map(|old| (self.frequency, old, result)));
        }
        for (value, operand) in
            inst.args.iter().zip(&form.inputs).filter_map(|(arg, operand)| Some((arg.value()?, operand)))
        {
            match form.outputs.contains(operand) {
                true => self.read(value, gap + GAP, Demand::Anywhere),
                false => self.read(value, gap + READ, demand(*operand)),
            }
        }
    }

    fn registers(&self, value: Value, demand: Demand) -> RegisterSet {
        allowed_by(demand, self.selected.banks[value], self.selector)
    }

    fn leader(&mut self, mut value: Value) -> Value {
        let leader = &mut self.found.leader;
        while leader[value] != value {
            leader[value] = leader[leader[value]];
            value = leader[value];
        }
        value
    }

    fn coalesce(&mut self) {
        let mut copies = std::mem::take(&mut self.copies);
        copies.sort_by(|a, b| b.0.total_cmp(&a.0));
        // What each web's operands allow, once it has been part of a copy.
        let mut allowed: rustc_hash::FxHashMap<Value, RegisterSet> = Default::default();
        for (_, from, to) in copies {
            let mut pair = [self.leader(from), self.leader(to)];
            pair.sort_by_key(|&value| self.found.webs[value].spans.len());
            let [small, large] = pair;
            if small == large {
                continue;
            }
            let [first, second] = pair.map(|value| {
                let touches = self.found.webs[value].touches.iter().map(|touch| self.registers(value, touch.demand));
                *allowed
                    .entry(value)
                    .or_insert_with(|| touches.fold(self.registers(value, Demand::AnyRegister), |a, b| a & b))
            });
            if (first & second).is_empty() || overlap(&self.found.webs[small].spans, &self.found.webs[large].spans) {
                self.found.webs[small].partners.push(large);
                self.found.webs[large].partners.push(small);
            } else {
                allowed.insert(large, first & second);
                self.merge(small, large);
            }
        }
        for value in self.found.leader.indices() {
            self.found.leader[value] = self.leader(value);
        }
        self.found.webs.iter_mut().for_each(|web| web.touches.sort_by_key(|touch| touch.point));
    }

    fn merge(&mut self, small: Value, large: Value) {
        self.found.leader[small] = large;
        for value in [small, large] {
            // It can no longer be made again, so its instruction must write a register.
            let web = &mut self.found.webs[value];
            if web.recipe.take().is_some() {
                web.touches
                    .iter_mut()
                    .filter(|touch| touch.is_write)
                    .for_each(|touch| touch.demand = Demand::AnyRegister);
            }
        }
        let absorbed = std::mem::take(&mut self.found.webs[small]);
        let web = &mut self.found.webs[large];
        for span in absorbed.spans {
            web.spans.insert(web.spans.partition_point(|other| other.start < span.start), span);
        }
        web.touches.extend(absorbed.touches);
        web.partners.extend(absorbed.partners);
        web.hint = web.hint.or(absorbed.hint);
    }
}

pub(super) fn allowed_by(demand: Demand, bank: BankId, selector: Selector) -> RegisterSet {
    let all = selector.abilities.catalog.banks[bank].allocatable;
    if let Demand::Class(class) = demand { all & selector.machine.classes[class].registers } else { all }
}

fn overlap(few: &[Span], many: &[Span]) -> bool {
    few.iter().any(|span| {
        many.get(many.partition_point(|other| other.end <= span.start)).is_some_and(|other| other.start < span.end)
    })
}
