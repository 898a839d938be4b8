//! Writes out several iterations of a loop as terms.
//!
//! Each load is a leaf that names its bytes, so two iterations that read the same bytes share it. A value that the loop
//! hands on is computed again from the iterations before the group, which the scalar loop has run.

use super::Obstacle;
use super::assumptions::RangeAssumption;
use super::shape::{Carried, LoopShape, Site};
use crate::meaning::terms::{Interval, Leaf, Pointer, StreamId, TermId, Terms};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Opcode, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::{Function, Operand, Value};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

#[derive(Clone, Copy)]
pub(super) struct Store {
    pub stream: StreamId,
    pub offset: i32,
    pub bytes: u32,
    pub value: TermId,
}

impl Store {
    /// Whether it stands for several of the `original` ones.
    pub fn is_joined(&self, original: &[Store]) -> bool {
        !original.iter().any(|own| (own.stream, own.offset, own.bytes) == (self.stream, self.offset, self.bytes))
    }
}

pub(super) struct Group {
    pub iterations: usize,
    /// No two of them meet, and none meets a later load.
    pub stores: Vec<Store>,
    /// The offset of each byte that the scalar code loads.
    pub loaded: IndexVec<StreamId, BTreeSet<i32>>,
    /// For each reduction, all that the group folds in.
    pub folded: Vec<Vec<TermId>>,
    /// The value of each delayed parameter afterwards, by its position.
    pub handed_on: Vec<(usize, TermId)>,
}

/// The term for the result of a load of one stream's bytes.
pub(super) fn load_term(
    terms: &mut Terms,
    opcode: Opcode,
    stream: StreamId,
    offset: i32,
    is_invariant: bool,
) -> TermId {
    let bytes = opcode.access_bytes().expect("a load has a size");
    let width = opcode.result_width();
    let range = if bytes < 4 { Interval::unsigned(8 * bytes) } else { Interval::any(width) };
    let raw = terms.leaf(Leaf::Loaded { stream, pointer: Pointer::Own, offset, bytes }, width, range, is_invariant);
    match opcode.op {
        Op::Load8S => terms.apply(Op::Sext8.w32(), &[raw]),
        Op::Load16S => terms.apply(Op::Sext16.w32(), &[raw]),
        _ => raw,
    }
}

pub(super) struct GroupWriter<'a> {
    pub terms: &'a mut Terms,
    pub shape: &'a LoopShape,
    pub function: &'a Function,
    pub known: &'a KnownBits,
    pub assumptions: &'a [RangeAssumption],
}

impl GroupWriter<'_> {
    pub fn write(&mut self, iterations: usize) -> Result<Group, Obstacle> {
        let shape = self.shape;
        let mut group = Group {
            iterations,
            stores: Vec::new(),
            loaded: index_vec![BTreeSet::new(); shape.streams.len()],
            folded: vec![Vec::new(); shape.reductions.len()],
            handed_on: Vec::new(),
        };
        for iteration in -(shape.delay as i32)..iterations as i32 {
            let mut values = self.params_in(iteration, &group.handed_on);
            self.run(iteration, &mut values, &mut group)?;
            for (reduction, folded) in shape.reductions.iter().zip(&mut group.folded).filter(|_| iteration >= 0) {
                folded.extend(reduction.folded.iter().map(|&arg| self.term(arg, reduction.opcode.width, &values)));
            }
            let delayed = (0..shape.carried.len()).filter(|&position| shape.carried[position] == Carried::Delayed);
            let next = |position: usize| {
                let width = self.function.values[shape.body.params[position]].width();
                (position, self.term(shape.nexts()[position], width, &values))
            };
            group.handed_on = delayed.map(next).collect();
        }
        Ok(group)
    }

    fn params_in(&mut self, iteration: i32, handed_on: &[(usize, TermId)]) -> FxHashMap<Value, TermId> {
        let mut values = FxHashMap::default();
        for (position, &param) in self.shape.body.params.iter().enumerate() {
            let width = self.function.values[param].width();
            let first = self.terms.leaf(Leaf::Param(position), width, Interval::any(width), false);
            let term = match self.shape.carried[position] {
                Carried::Counter(step) => self.terms.with_constant(Op::Add, first, step.wrapping_mul(iteration).into()),
                _ => handed_on.iter().find(|(own, _)| *own == position).map_or(first, |&(_, term)| term),
            };
            values.insert(param, term);
        }
        values
    }

    fn term(&mut self, operand: Operand, width: Width, values: &FxHashMap<Value, TermId>) -> TermId {
        match operand {
            Operand::Const(bits) => self.terms.constant(bits, width),
            Operand::Value(value) if let Some(&term) = values.get(&value) => term,
            _ => {
                let assumed = self.assumptions.iter().find(|assumption| assumption.operand == operand);
                let range =
                    assumed.map_or_else(|| Interval::of_bits(self.known.get(operand, width), width), |it| it.range);
                self.terms.leaf(Leaf::Outer(operand), width, range, true)
            }
        }
    }

    fn run(
        &mut self,
        iteration: i32,
        values: &mut FxHashMap<Value, TermId>,
        group: &mut Group,
    ) -> Result<(), Obstacle> {
        let shape = self.shape;
        let mut sites = shape.sites.iter().peekable();
        for (position, inst) in shape.body.insts.iter().enumerate() {
            let Some(opcode) = inst.opcode() else { continue };
            let Some(site @ &Site { stream, offset, bytes, is_store, .. }) =
                sites.next_if(|site| site.position == position)
            else {
                let input = |(index, &arg)| self.term(arg, opcode.input_width(index), values);
                let inputs: Vec<TermId> = inst.args.iter().enumerate().map(input).collect();
                values.insert(inst.results[0], self.terms.apply(opcode, &inputs));
                continue;
            };
            let stride = shape.streams[stream].stride;
            let offset = offset + stride * iteration;
            let end = offset + bytes as i32;
            let meets = |store: &Store| {
                store.stream == stream && store.offset < end && offset < store.offset + store.bytes as i32
            };
            if group.stores.iter().any(meets) {
                return Err("an iteration needs what one just before it has stored");
            }
            if !is_store {
                group.loaded[stream].extend((offset..end).filter(|_| shape.loads_in(site, iteration)));
                values.insert(inst.results[0], load_term(self.terms, opcode, stream, offset, stride == 0));
            } else if iteration >= 0 {
                let value = self.term(inst.args[1], opcode.input_width(1), values);
                group.stores.push(Store { stream, offset, bytes, value: self.terms.stripped(value, 8 * bytes) });
            }
        }
        Ok(())
    }
}
