//! Strength reduction: an address that moves by a fixed amount in each iteration becomes a pointer that steps.
//!
//! ```text
//! loop(i): x = load a + (i << 2)              loop(i, p): x = load p
//!          y = load a + (i << 2) + 4    =>                y = load p + 4
//!          jump loop(i + 1)                               jump loop(i + 1, p + 4)
//! ```
//!
//! In each innermost loop, [`super::sums`] writes the addresses as sums. Accesses whose sums differ by a small constant
//! form a group, and each group gets one pointer. The old arithmetic is left for `simplify`.
//!
//! Addresses wrap at 32 bits as the sums that make them do, so this is exact with no knowledge of overflow.

use super::sums::{AddressSum, AddressTerm, SumAnalysis, add_term};
use crate::Target;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::tuning::strength::{LEAST_ACCESS_SHARE, REGISTERS_FOR_EACH_POINTER};
use mdl_core::Op;
use mdl_ir::bits::KnownBits;
use mdl_ir::{Block, Function, Inst, Operand, Type, Value, narrate};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) fn reduce(function: &mut Function, target: &Target) -> bool {
    if !target.tuning.steps_pointers {
        return false;
    }
    let flow = super::with_preheaders(function);
    if flow.loops.is_empty() {
        return false;
    }
    let known = KnownBits::of(function, &flow.order);
    let frequencies = flow.frequencies(function);
    let definitions = ValueDefinitions::of(function);
    for (id, innermost) in flow.loops.iter_enumerated().filter(|(_, candidate)| candidate.is_innermost) {
        let Some((latch, back_edge)) = super::only_back_edge(&flow, id) else { continue };
        let header = innermost.header;
        let preheader = flow.preheader(function, id).expect("every loop was given a preheader");
        let mut analysis = SumAnalysis::new(&flow, &known, &definitions, id, &function.blocks[header].params);
        let mut reducer = LoopReducer { target, preheader, header, latch, back_edge, inductions: FxHashMap::default() };
        reducer.find_inductions(function, &mut analysis);
        let is_frequent = |block: &Block| frequencies[*block] >= LEAST_ACCESS_SHARE * frequencies[header];
        let groups =
            reducer.group_accesses(function, innermost.blocks.iter().copied().filter(is_frequent), &mut analysis);
        reducer.give_pointers(function, &groups);
    }
    true
}

/// A parameter of the header that moves by an invariant amount.
struct InductionVariable {
    start: Operand,
    step: AddressSum,
}

/// Where a load or store is, and the constant part of its address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct OffsetAccess {
    block: Block,
    index: usize,
    offset: i32,
}

/// Accesses whose addresses have these terms, and differ only by constants.
struct PointerGroup {
    terms: SmallVec<[AddressTerm; 3]>,
    /// In the order of the code. There is at least one.
    accesses: Vec<OffsetAccess>,
}

impl PointerGroup {
    /// Whether it is just `array[index]`, which scaled addressing reaches with no pointer of its own.
    fn is_one_element(&self, access: &Inst) -> bool {
        let ([a, b], [OffsetAccess { offset: 0, .. }]) = (&self.terms[..], &self.accesses[..]) else { return false };
        let size = access.addressing().and_then(|(opcode, _)| opcode.access_bytes()).map(|bytes| bytes as i32);
        let is_element =
            |array: &AddressTerm, index: &AddressTerm| array.coefficient == 1 && Some(index.coefficient) == size;
        a.factor.is_none() && b.factor.is_none() && (is_element(a, b) || is_element(b, a))
    }
}

struct LoopReducer<'a> {
    target: &'a Target<'a>,
    preheader: Block,
    header: Block,
    latch: Block,
    back_edge: usize,
    inductions: FxHashMap<Operand, InductionVariable>,
}

impl LoopReducer<'_> {
    fn find_inductions(&mut self, function: &Function, analysis: &mut SumAnalysis) {
        let starts = &function.blocks[self.preheader].edges[0].args;
        let nexts = &function.blocks[self.latch].edges[self.back_edge].args;
        for (position, &param) in function.blocks[self.header].params.iter().enumerate() {
            if let Some(next) = analysis.sum(nexts[position])
                && let Some(step) = next.plus(&AddressSum::of(param.into()), -1)
                && step.terms.iter().all(|term| !analysis.varies(term.atom))
            {
                self.inductions.insert(param.into(), InductionVariable { start: starts[position], step });
            }
        }
    }

    fn group_accesses(
        &self,
        function: &Function,
        blocks: impl Iterator<Item = Block>,
        analysis: &mut SumAnalysis,
    ) -> Vec<PointerGroup> {
        let most_pointers = self.target.integer_registers() / REGISTERS_FOR_EACH_POINTER;
        let mut groups: Vec<PointerGroup> = Vec::new();
        for block in blocks {
            for (index, inst) in function.blocks[block].insts.iter().enumerate() {
                let Some(AddressSum { terms, constant }) = self.reducible_address(inst, analysis) else { continue };
                let access = OffsetAccess { block, index, offset: constant };
                let is_near = |group: &&mut PointerGroup| {
                    group.terms == terms && group.accesses[0].offset.abs_diff(constant) <= self.target.reach as u32
                };
                if let Some(group) = groups.iter_mut().find(is_near) {
                    group.accesses.push(access);
                } else if groups.len() < most_pointers {
                    groups.push(PointerGroup { terms, accesses: vec![access] });
                } else {
                    narrate!(
                        Strength,
                        "the access at line {} gets no pointer: all {most_pointers} are taken",
                        inst.location.line
                    );
                }
            }
        }
        groups
    }

    /// The address of an access that moves with induction variables alone, and is not a stepping pointer already.
    fn reducible_address(&self, inst: &Inst, analysis: &mut SumAnalysis) -> Option<AddressSum> {
        let (_, address_at) = inst.addressing()?;
        let address = analysis.sum(inst.args[address_at])?;
        let varying = || address.terms.iter().filter(|term| analysis.varies(term.atom));
        let is_pointer = matches!(address.terms[..], [AddressTerm { factor: None, coefficient: 1, .. }]);
        let moves_evenly = varying().next().is_some() && varying().all(|term| self.inductions.contains_key(&term.atom));
        (moves_evenly && !is_pointer).then_some(address)
    }

    fn give_pointers(&self, function: &mut Function, groups: &[PointerGroup]) {
        let mut builder = IrBuilder::for_end_of(function, self.header);
        let mut rewritten = Vec::new();
        for group in groups {
            let last = *group.accesses.last().expect("a group has an access");
            let last_inst = &builder.function.blocks[last.block].insts[last.index];
            let line = last_inst.location.line;
            let can_post_increment = last.block == self.latch
                && group.terms.iter().all(|term| self.has_constant_step(term))
                && last_inst.opcode().is_some_and(|opcode| self.target.abilities.can_step(opcode.op));
            if !can_post_increment && self.target.abilities.has_scaled_index() && group.is_one_element(last_inst) {
                narrate!(Strength, "the access at line {line} keeps its scaled index");
                continue;
            }
            narrate!(Strength, "one pointer serves {} accesses, the last at line {line}", group.accesses.len());
            // An access that steps the pointer has no offset, and comes last.
            let base = if can_post_increment { last.offset } else { group.accesses[0].offset };
            let pointer = self.add_pointer(&mut builder, &group.terms, base);
            for &access in &group.accesses {
                rewritten.push((OffsetAccess { offset: access.offset.wrapping_sub(base), ..access }, pointer));
            }
        }
        // From the end, so that the new additions do not move the accesses that are still to come.
        rewritten.sort_unstable();
        for &(OffsetAccess { block, index, offset }, pointer) in rewritten.iter().rev() {
            super::rebase_access(function, block, index, pointer, offset);
        }
    }

    fn has_constant_step(&self, term: &AddressTerm) -> bool {
        self.inductions.get(&term.atom).is_none_or(|induction| induction.step.terms.is_empty() && term.factor.is_none())
    }

    /// Adds a parameter to the header that always equals the sum of `terms` and `constant`.
    fn add_pointer(&self, builder: &mut IrBuilder, terms: &[AddressTerm], constant: i32) -> Value {
        let mut start = Operand::word(constant);
        let mut step = Operand::Const(0);
        for &term in terms {
            let Some(induction) = self.inductions.get(&term.atom) else {
                start = add_term(builder, start, term);
                continue;
            };
            start = add_term(builder, start, AddressTerm { atom: induction.start, ..term });
            let atom_step = induction.step.compute(builder);
            step = add_term(builder, step, AddressTerm { atom: atom_step, ..term });
        }
        builder.append_to(self.preheader);
        let pointer = builder.value(Type::I32);
        let next = builder.op(Op::Add, pointer.into(), step);
        builder.append_to(self.latch);
        let blocks = &mut builder.function.blocks;
        blocks[self.header].params.push(pointer);
        blocks[self.preheader].edges[0].args.push(start);
        blocks[self.latch].edges[self.back_edge].args.push(next);
        pointer
    }
}
