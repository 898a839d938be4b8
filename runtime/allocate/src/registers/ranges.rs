//! Finds each value's live range and mentions, in one backward walk over the function.
//!
//! A span is opened at the end of a block that the value leaves alive, or else at its last read. It is closed at the
//! value's definition, or else at the block's start. Spans that meet at the border of two blocks become one.
//!
//! The walk also notes the calls, the registers in which the calling convention wants values, and the copies that
//! coalescing may remove: from an edge's argument to its parameter, and from a tied input to its result.

use super::crowding::Crowding;
use super::positions::{AFTER, GAP, LiveSpan, Numbering, Position, READ, WRITE};
use super::webs::{CallPoint, Mention, OperandAt, PlaceDemand, Webs};
use crate::forms::{is_half_of_pair, result_holding, tied_value, value_inputs};
use index_vec::{IndexVec, index_vec};
use mdl_code::values::Scheduled;
use mdl_core::{Form, Register};
use mdl_ir::schedule::InstRef;
use mdl_ir::{Block, Function, Inst, Kind, Param, Value};
use mdl_select::Selector;

/// A move that is needed unless the two values get the same register.
pub(super) struct ValueCopy {
    pub frequency: f32,
    pub from: Value,
    pub to: Value,
}

/// Fills in the webs, and returns the copies between them.
pub(super) fn find<'a>(
    webs: &mut Webs,
    scheduled: &Scheduled,
    numbering: &Numbering,
    crowding: &mut Crowding<'a>,
    selector: Selector<'a>,
) -> Vec<ValueCopy> {
    let mut finder = RangeFinder {
        scheduled,
        selector,
        crowding,
        live_until: index_vec![None; webs.webs.len()],
        webs,
        opened: Vec::new(),
        copies: Vec::new(),
        frequency: 0.0,
    };
    for block in scheduled.order.indices().rev() {
        finder.visit_block(block, numbering);
    }
    let copies = finder.copies;
    webs.calls.reverse();
    for web in &mut webs.webs {
        web.spans.reverse();
    }
    copies
}

struct RangeFinder<'f, 'a> {
    scheduled: &'f Scheduled,
    selector: Selector<'a>,
    crowding: &'f mut Crowding<'a>,
    /// Spans and calls are in descending order until the walk is over.
    webs: &'f mut Webs,
    /// For each value with an open span, where that ends.
    live_until: IndexVec<Value, Option<Position>>,
    /// The values whose spans were opened in this block. Some are closed already.
    opened: Vec<Value>,
    copies: Vec<ValueCopy>,
    /// That of this block.
    frequency: f32,
}

impl RangeFinder<'_, '_> {
    fn visit_block(&mut self, id: Block, numbering: &Numbering) {
        let Scheduled { selected, order, liveness, .. } = self.scheduled;
        let function = &selected.function;
        let block = &function.blocks[id];
        let bounds = numbering.block(id);
        self.frequency = selected.frequencies[id];
        for &value in &liveness.live_out[id] {
            self.open(value, bounds.end);
        }
        for edge in &block.edges {
            let frequency = self.frequency.min(selected.frequencies[edge.to]);
            for (arg, &param) in edge.args.iter().zip(&function.blocks[edge.to].params) {
                if let Some(arg) = arg.value() {
                    self.copies.push(ValueCopy { frequency, from: arg, to: param });
                }
            }
        }
        for (rank, &index) in order[id].iter().enumerate().rev() {
            self.visit_inst(&block.insts[index as usize], InstRef { block: id, index }, numbering.gap(id, rank));
        }
        if id == Function::ENTRY {
            self.receive(&block.params, &function.signature.params, bounds.start + AFTER);
        }
        while let Some(value) = self.opened.pop() {
            self.close(value, bounds.start);
        }
        if id != Function::ENTRY {
            // A parameter that nothing reads still needs a place for the edges to write.
            for &param in &block.params {
                let spans = &mut self.webs.webs[param].spans;
                if spans.is_empty() {
                    spans.push(LiveSpan::at(bounds.start));
                }
            }
        }
    }

    fn visit_inst(&mut self, inst: &Inst, at: InstRef, gap: Position) {
        let selector = self.selector;
        match &inst.kind {
            &Kind::Form(form) => {
                if let [result] = inst.results[..]
                    && selector.is_constant(inst, self.webs.banks[result])
                {
                    self.define_constant(result, at, gap);
                } else {
                    let form = &selector.machine.forms[form];
                    self.visit_results(inst, form, gap);
                    self.visit_inputs(inst, form, gap);
                }
            }
            Kind::EntryAddress(_) => self.define_constant(inst.results[0], at, gap),
            Kind::Call(signature) => {
                self.receive(&inst.results, &signature.results, gap + AFTER);
                let spared = signature.spared.unwrap_or_default();
                self.webs.calls.push(CallPoint { position: gap + WRITE, spared });
                if let Some(callee) = inst.args[0].value() {
                    self.pass(callee, selector.indirect_call_register(), gap);
                }
                self.pass_arguments(inst, &signature.params, gap);
            }
            Kind::TailCall(signature) => {
                if let Some(callee) = inst.args[0].value() {
                    self.pass(callee, selector.tail_call_register(), gap);
                }
                self.pass_arguments(inst, &signature.params, gap);
            }
            Kind::Return => {
                for (value, result) in inst.uses().zip(&self.scheduled.selected.function.signature.results) {
                    self.pass(value, result.register, gap);
                }
            }
            _ => {
                for &result in &inst.results {
                    self.write(result, gap, WRITE, PlaceDemand::AnyRegister);
                }
                for value in inst.uses() {
                    self.read(value, gap + READ, PlaceDemand::AnyRegister);
                }
            }
        }
    }

    /// A constant can be computed wherever it first has a register, so its own instruction asks for none.
    fn define_constant(&mut self, value: Value, at: InstRef, gap: Position) {
        self.write(value, gap, WRITE, PlaceDemand::Anywhere);
        self.webs.webs[value].recomputation = Some(at);
    }

    fn visit_results(&mut self, inst: &Inst, form: &Form, gap: Position) {
        for (&result, &operand) in inst.results.iter().zip(&form.outputs) {
            let mut live_from = WRITE;
            if let Some(old) = tied_value(inst, form, operand) {
                // The old value is moved into the result's register before the other operands are read.
                live_from = READ;
                self.copies.push(ValueCopy { frequency: self.frequency, from: old, to: result });
            }
            let mention = self.write(result, gap, live_from, PlaceDemand::of_operand(form, operand));
            mention.is_paired = is_half_of_pair(form, operand);
        }
    }

    fn visit_inputs(&mut self, inst: &Inst, form: &Form, gap: Position) {
        let is_crowded = self.crowding.is_crowded(inst, form, &self.webs.banks);
        for (value, operand) in value_inputs(inst, form) {
            let at = OperandAt { gap, operand };
            let is_paired = is_half_of_pair(form, operand);
            let is_tied = form.outputs.contains(&operand);
            let needs_register = !is_tied && result_holding(inst, form, operand).is_none();
            let copy = if is_paired {
                // The halves of pairs got their copies with their twins.
                self.webs.operand_copies.get(&at).copied()
            } else if is_crowded && needs_register && self.can_be_copied(value) {
                self.live_until.push(None);
                Some(self.webs.add_operand_copy(value, at))
            } else {
                None
            };
            if is_tied || copy.is_some() {
                self.read(value, gap + GAP, PlaceDemand::Anywhere);
            }
            if needs_register {
                let mention = self.read(copy.unwrap_or(value), gap + READ, PlaceDemand::of_operand(form, operand));
                mention.is_paired = is_paired;
                if let Some(copy) = copy {
                    self.close(copy, gap + READ);
                }
            }
        }
    }

    fn can_be_copied(&self, value: Value) -> bool {
        !self.selector.abilities.catalog.is_loop_state(self.webs.banks[value])
    }

    /// The first operand of a call is the callee, and the others are its arguments.
    fn pass_arguments(&mut self, call: &Inst, params: &[Param], gap: Position) {
        for (arg, param) in call.args[1..].iter().zip(params) {
            if let Some(value) = arg.value() {
                self.pass(value, param.register, gap);
            }
        }
    }

    /// A move in the gap takes the value to the register in which it is passed.
    fn pass(&mut self, value: Value, register: Option<Register>, gap: Position) {
        self.read(value, gap + GAP, PlaceDemand::Anywhere);
        self.webs.webs[value].hint = register;
    }

    /// Moves take the values from the registers in which they arrive. One that nothing reads gets no place.
    fn receive(&mut self, values: &[Value], params: &[Param], position: Position) {
        for (&value, param) in values.iter().zip(params) {
            if self.live_until[value].is_some() {
                self.close(value, position);
                self.mention(value, position, PlaceDemand::Anywhere).is_write = true;
                self.webs.webs[value].hint = param.register;
            }
        }
    }

    fn read(&mut self, value: Value, position: Position, demand: PlaceDemand) -> &mut Mention {
        self.open(value, position + 1);
        self.mention(value, position, demand)
    }

    /// The result is live from `gap + live_from`. It needs a place to be written to, even if nothing reads it.
    fn write(&mut self, value: Value, gap: Position, live_from: Position, demand: PlaceDemand) -> &mut Mention {
        self.open(value, gap + WRITE + 1);
        self.close(value, gap + live_from);
        let mention = self.mention(value, gap + WRITE, demand);
        mention.is_write = true;
        mention
    }

    /// Adds a plain read, which the caller may amend.
    fn mention(&mut self, value: Value, position: Position, demand: PlaceDemand) -> &mut Mention {
        let mentions = &mut self.webs.webs[value].mentions;
        mentions.push(Mention { position, demand, frequency: self.frequency, is_write: false, is_paired: false });
        mentions.last_mut().expect("one was just added")
    }

    /// Makes the value live at least until `end`.
    fn open(&mut self, value: Value, end: Position) {
        match &mut self.live_until[value] {
            Some(known_end) => *known_end = end.max(*known_end),
            None => {
                self.live_until[value] = Some(end);
                self.opened.push(value);
            }
        }
    }

    /// Ends the value's open span, if it has one.
    fn close(&mut self, value: Value, start: Position) {
        let Some(end) = self.live_until[value].take() else { return };
        let spans = &mut self.webs.webs[value].spans;
        match spans.last_mut() {
            Some(next) if next.start == end => next.start = start,
            _ => spans.push(LiveSpan { start, end }),
        }
    }
}
