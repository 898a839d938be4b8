//! Strength reduction: an address that moves by a fixed amount in each iteration becomes a pointer that steps.
//!
//! Addresses wrap at 32 bits as the sums that make them do, so this is exact with no knowledge of overflow.

use super::counted::Definitions;
use crate::Target;
use crate::builder::Builder;
use index_vec::IndexVec;
use mdl_core::{Op, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Address, Block, Function, Inst, Operand, Type, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

const MAX_TERMS: usize = 6;
const MAX_DEPTH: u32 = 24;
/// An address in a block that runs in fewer than this share of iterations is cheaper to compute there.
const LEAST_SHARE: f32 = 0.3;

/// `atom * factor * coefficient`. The atom is a parameter of the header or invariant; the factor is invariant.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Term {
    atom: Operand,
    factor: Option<Operand>,
    coefficient: i32,
}

#[derive(Clone, Default)]
struct Sum {
    terms: SmallVec<[Term; 3]>,
    constant: i32,
}

impl Sum {
    fn of(atom: Operand) -> Sum {
        let term = |atom| smallvec::smallvec![Term { atom, factor: None, coefficient: 1 }];
        match atom {
            Operand::Const(value) => Sum { terms: SmallVec::new(), constant: value as i32 },
            Operand::Address(whole) => {
                Sum { terms: term(Operand::Address(Address { offset: 0, ..whole })), constant: whole.offset }
            }
            _ => Sum { terms: term(atom), constant: 0 },
        }
    }

    fn plus(mut self, other: &Sum, times: i32) -> Option<Sum> {
        self.constant = self.constant.wrapping_add(other.constant.wrapping_mul(times));
        for term in &other.terms {
            let coefficient = term.coefficient.wrapping_mul(times);
            match self.terms.iter_mut().find(|own| (own.atom, own.factor) == (term.atom, term.factor)) {
                Some(own) => own.coefficient = own.coefficient.wrapping_add(coefficient),
                None => self.terms.push(Term { coefficient, ..*term }),
            }
        }
        self.terms.retain(|term| term.coefficient != 0);
        self.terms.sort_unstable();
        (self.terms.len() <= MAX_TERMS).then_some(self)
    }

    fn times(&self, factor: Operand) -> Option<Sum> {
        let scaled = |term: &Term| term.factor.is_none().then_some(Term { factor: Some(factor), ..*term });
        Sum { terms: self.terms.iter().map(scaled).collect::<Option<_>>()?, constant: 0 }
            .plus(&Sum::of(factor), self.constant)
    }
}

struct Analysis<'a> {
    flow: &'a Flow,
    known: &'a KnownBits,
    definitions: &'a Definitions,
    id: LoopId,
    sums: FxHashMap<Value, Option<Sum>>,
}

impl Analysis<'_> {
    fn varies(&self, operand: Operand) -> bool {
        self.definitions.varies(operand, self.flow, self.id)
    }

    fn sum(&mut self, operand: Operand, depth: u32) -> Option<Sum> {
        let Some(value) = operand.value().filter(|_| self.varies(operand)) else { return Some(Sum::of(operand)) };
        if let Some(known) = self.sums.get(&value) {
            return known.clone();
        }
        let sum = self.expand(value, depth.checked_sub(1)?);
        self.sums.insert(value, sum.clone());
        sum
    }

    fn expand(&mut self, value: Value, depth: u32) -> Option<Sum> {
        let (op, a, b) = self.definitions.binary(value.into())?;
        let possible = |operand: Operand| {
            operand
                .value()
                .is_none_or(|value| value < self.known.0.len())
                .then(|| self.known.get(operand, Width::W32).possible)
        };
        match (op, b) {
            (Op::Or, _) if possible(a)? & possible(b)? != 0 => None,
            (Op::Add | Op::Or, _) => self.sum(a, depth)?.plus(&self.sum(b, depth)?, 1),
            (Op::Sub, _) => self.sum(a, depth)?.plus(&self.sum(b, depth)?, -1),
            (Op::Shl, Operand::Const(by)) => Sum::default().plus(&self.sum(a, depth)?, 1i32.wrapping_shl(by as u32)),
            (Op::Mul, Operand::Const(times)) => Sum::default().plus(&self.sum(a, depth)?, times as i32),
            (Op::Mul, _) if !self.varies(b) => self.sum(a, depth)?.times(b),
            (Op::Mul, _) if !self.varies(a) => self.sum(b, depth)?.times(a),
            _ => None,
        }
    }
}

pub(crate) fn reduce(function: &mut Function, target: &Target) -> bool {
    let flow = super::with_preheaders(function);
    if flow.loops.is_empty() {
        return false;
    }
    let (known, frequencies) = (KnownBits::of(function, &flow.order), flow.frequencies(function));
    let definitions = Definitions::of(function);
    for id in flow.loops.indices().filter(|&id| flow.loops[id].is_innermost) {
        let mut analysis =
            Analysis { flow: &flow, known: &known, definitions: &definitions, id, sums: FxHashMap::default() };
        reduce_loop(function, &mut analysis, &frequencies, target);
    }
    true
}

/// A parameter of the header that moves by an invariant amount.
struct Induction {
    start: Operand,
    step: Sum,
}

/// Accesses whose addresses differ by constants: the block and position of each, and its constant.
struct Group {
    terms: SmallVec<[Term; 3]>,
    accesses: Vec<(Block, usize, i32)>,
}

impl Group {
    /// Whether it is just `array[index]`, which scaled addressing reaches with no pointer of its own.
    fn is_one_element(&self, access: &Inst) -> bool {
        let size = access.addressing().and_then(|(opcode, _)| opcode.access_bytes()).map(|bytes| bytes as i32);
        let is_element = |array: &Term, index: &Term| {
            array.coefficient == 1 && Some(index.coefficient) == size && array.factor.or(index.factor).is_none()
        };
        matches!((&self.terms[..], &self.accesses[..]), ([a, b], [(.., 0)]) if is_element(a, b) || is_element(b, a))
    }
}

fn reduce_loop(
    function: &mut Function,
    analysis: &mut Analysis,
    frequencies: &IndexVec<Block, f32>,
    target: &Target,
) -> Option<()> {
    let (flow, id) = (analysis.flow, analysis.id);
    let (header, preheader) = (flow.loops[id].header, flow.preheader(function, id)?);
    let mut back_edges = flow.predecessors[header].iter().filter(|(from, _)| *from != preheader);
    let &(latch, back_edge) = back_edges.next().filter(|_| back_edges.next().is_none())?;
    let params = function.blocks[header].params.clone();
    analysis.sums.extend(params.iter().map(|&param| (param, Some(Sum::of(param.into())))));
    let mut inductions: FxHashMap<Operand, Induction> = FxHashMap::default();
    for (index, &param) in params.iter().enumerate() {
        let next = analysis.sum(function.blocks[latch].edges[back_edge as usize].args[index], MAX_DEPTH);
        let step = next.and_then(|next| next.plus(&Sum::of(param.into()), -1));
        if let Some(step) = step.filter(|step| step.terms.iter().all(|term| !analysis.varies(term.atom))) {
            inductions.insert(param.into(), Induction { start: function.blocks[preheader].edges[0].args[index], step });
        }
    }

    let mut groups: Vec<Group> = Vec::new();
    for &block in flow.loops[id].blocks.iter().filter(|&&block| frequencies[block] >= LEAST_SHARE * frequencies[header])
    {
        for (index, inst) in function.blocks[block].insts.iter().enumerate() {
            let Some(Sum { terms, constant }) =
                inst.addressing().and_then(|(_, at)| analysis.sum(inst.args[at], MAX_DEPTH))
            else {
                continue;
            };
            let varying = || terms.iter().filter(|term| analysis.varies(term.atom));
            let is_pointer = matches!(terms[..], [Term { factor: None, coefficient: 1, .. }]);
            if is_pointer || varying().next().is_none() || varying().any(|term| !inductions.contains_key(&term.atom)) {
                continue;
            }
            let is_near =
                |group: &Group| group.terms == terms && group.accesses[0].2.abs_diff(constant) <= target.reach as u32;
            match groups.iter().position(is_near) {
                Some(group) => groups[group].accesses.push((block, index, constant)),
                None if groups.len() < target.integer_registers() / 4 => {
                    groups.push(Group { terms, accesses: vec![(block, index, constant)] })
                }
                None => {}
            }
        }
    }

    let mut builder = Builder::new(function, function.blocks[header].terminator().location);
    let mut addresses = Vec::new();
    for group in groups {
        let (block, index, last) = group.accesses[group.accesses.len() - 1];
        let inst = &builder.function.blocks[block].insts[index];
        let has_constant_step = |term: &Term| {
            inductions.get(&term.atom).is_none_or(|own| own.step.terms.is_empty() && term.factor.is_none())
        };
        let steps = block == latch
            && group.terms.iter().all(has_constant_step)
            && inst.opcode().is_some_and(|opcode| target.abilities.can_step(opcode.op));
        if !steps && target.abilities.has_scaled_index() && group.is_one_element(inst) {
            continue;
        }
        // An access that steps the pointer has no offset, and comes last.
        let base = if steps { last } else { group.accesses[0].2 };
        let (mut start, mut step) = (Operand::word(base), Operand::Const(0));
        for &term in &group.terms {
            let induction = inductions.get(&term.atom);
            start = add_term(
                &mut builder,
                start,
                Term { atom: induction.map_or(term.atom, |induction| induction.start), ..term },
            );
            if let Some(Induction { step: own, .. }) = induction {
                let atom =
                    own.terms.iter().fold(Operand::word(own.constant), |sum, &term| add_term(&mut builder, sum, term));
                step = add_term(&mut builder, step, Term { atom, ..term });
            }
        }
        builder.append_to(preheader);
        let pointer = builder.value(Type::I32);
        let next = builder.op(Op::Add, pointer.into(), step);
        builder.append_to(latch);
        builder.function.blocks[header].params.push(pointer);
        builder.function.blocks[preheader].edges[0].args.push(start);
        builder.function.blocks[latch].edges[back_edge as usize].args.push(next);
        addresses.extend(
            group
                .accesses
                .into_iter()
                .map(|(block, index, constant)| (block, index, pointer, constant.wrapping_sub(base))),
        );
    }
    addresses.sort_unstable();
    for &(block, index, pointer, offset) in addresses.iter().rev() {
        let at = builder.function.blocks[block].insts[index].addressing().map_or(0, |(_, at)| at);
        builder.function.blocks[block].insts[index].args[at] = builder.with_word(Op::Add, pointer.into(), offset);
        builder.function.blocks[block].insts.splice(index..index, builder.insts.drain(..));
    }
    Some(())
}

fn add_term(builder: &mut Builder, sum: Operand, term: Term) -> Operand {
    let product = term.factor.map_or(term.atom, |factor| builder.op(Op::Mul, term.atom, factor));
    let scaled = builder.with_word(Op::Mul, product, term.coefficient);
    builder.op(Op::Add, sum, scaled)
}
