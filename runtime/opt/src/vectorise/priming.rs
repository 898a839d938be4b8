//! Recognises a sliding window whose first values the code before the loop has loaded from where the loop would have.
//!
//! clang and scalar replacement both turn `a[i] + a[i + 1]` into one load for each iteration and a value that is handed
//! on. The vector loop loads that value again. If the window is *primed*, even its first group can, and no iteration
//! need be peeled for it.

use super::shape::{Analyses, Carried, LoopShape};
use crate::definitions::ValueDefinitions;
use crate::loops::sums::{AddressSum, AddressTerm};
use crate::tuning::vectorise::{MAX_PRIMING_DEPTH, MAX_PRIMING_DISTANCE};
use mdl_core::Op;
use mdl_ir::{Access, Inst, Operand, Value};

/// A load before the loop that is one of the loop's own, as if in an iteration before the first.
#[derive(Clone, Copy)]
pub(super) struct PrimingLoad {
    /// A position among the loop's sites.
    pub site: usize,
    /// It is negative.
    pub iteration: i32,
    pub access: Access,
}

/// `None` unless each delayed parameter starts with what the iteration before the first would have handed on.
pub(super) fn priming_loads(shape: &LoopShape, analyses: Analyses) -> Option<Vec<PrimingLoad>> {
    let Analyses { function, flow, .. } = analyses;
    let before =
        |block: &mdl_ir::Block| if let [(only, _)] = flow.predecessors[*block][..] { Some(only) } else { None };
    let blocks = std::iter::successors(Some(shape.counted.preheader), before).take(MAX_PRIMING_DISTANCE);
    let earlier =
        blocks.flat_map(|block| function.blocks[block].insts.iter().rev().skip(1)).take(MAX_PRIMING_DISTANCE).collect();
    let entry = &function.blocks[shape.counted.preheader].edges[0].args;
    let mut primer = Primer { shape, analyses, entry, earlier, loads: Vec::new() };
    for (position, &param) in shape.body.params.iter().enumerate() {
        if shape.carried[position] == Carried::Delayed {
            primer.compare(entry[position], param.into(), 0, 0)?;
        }
    }
    Some(primer.loads)
}

struct Primer<'a> {
    shape: &'a LoopShape,
    analyses: Analyses<'a>,
    entry: &'a [Operand],
    /// What surely runs before the loop, the last first.
    earlier: Vec<&'a Inst>,
    loads: Vec<PrimingLoad>,
}

fn defines(inst: &Inst, value: Option<Value>) -> bool {
    value.is_some_and(|value| inst.results.contains(&value))
}

impl Primer<'_> {
    /// `Some` if `outer` is what the loop's operand `inner` would be in this iteration.
    fn compare(&mut self, outer: Operand, inner: Operand, iteration: i32, depth: usize) -> Option<()> {
        let shape = self.shape;
        if let Some(position) = shape.position_of(inner) {
            let is_delayed = shape.carried[position] == Carried::Delayed;
            return is_delayed.then(|| self.compare(outer, shape.nexts()[position], iteration - 1, depth))?;
        }
        let Some(position) = shape.body.insts.iter().position(|inst| defines(inst, inner.value())) else {
            return (outer == inner).then_some(());
        };
        let distance = self.earlier.iter().position(|inst| defines(inst, outer.value()))?;
        let own = &shape.body.insts[position];
        let other = self.earlier[distance];
        if own.opcode() != other.opcode() || depth == MAX_PRIMING_DEPTH {
            return None;
        }
        match shape.sites.iter().position(|site| site.position == position) {
            Some(site) => self.compare_load(site, iteration, distance),
            None => other
                .args
                .iter()
                .zip(&own.args)
                .try_for_each(|(&outer, &inner)| self.compare(outer, inner, iteration, depth + 1)),
        }
    }

    fn compare_load(&mut self, site: usize, iteration: i32, distance: usize) -> Option<()> {
        let Analyses { definitions, target, .. } = self.analyses;
        let load = self.earlier[distance];
        let access = *load.access.as_deref().filter(|access| !access.volatile)?;
        let leaves_alone = |inst: &&Inst| match (inst.opcode(), inst.access.as_deref()) {
            (Some(opcode), Some(other)) => opcode.op.is_load() || !access.may_alias(other, &target.module.tags),
            _ => inst.only_computes(),
        };
        let own = self.shape.sites[site];
        let mut wanted = self.shape.address_at(own.stream, self.entry);
        wanted.constant = own.offset + self.shape.streams[own.stream].stride * iteration;
        let difference = expanded(&wanted.plus(&AddressSum::of(load.args[0]), -1)?, definitions)?;
        let is_same = difference.terms.is_empty()
            && difference.constant == 0
            && self.earlier[..distance].iter().all(leaves_alone);
        is_same.then(|| self.loads.push(PrimingLoad { site, iteration, access }))
    }
}

/// The same sum, with the additions and scalings that make its atoms written out, until it has no terms or no more of those.
fn expanded(sum: &AddressSum, definitions: &ValueDefinitions) -> Option<AddressSum> {
    let mut sum = sum.clone();
    for _ in 0..MAX_PRIMING_DEPTH {
        let mut next = AddressSum::of(Operand::word(sum.constant));
        for &term in &sum.terms {
            next = next.plus(&parts_of(term, definitions)?, term.coefficient)?;
        }
        sum = next;
    }
    Some(sum)
}

/// Disregards the term's coefficient.
fn parts_of(term: AddressTerm, definitions: &ValueDefinitions) -> Option<AddressSum> {
    let nothing = AddressSum::default();
    match (term.factor, definitions.binary(term.atom)) {
        (Some(_), _) if term.atom == Operand::Const(0) => Some(nothing),
        (Some(_), _) => {
            Some(AddressSum { terms: smallvec::smallvec![AddressTerm { coefficient: 1, ..term }], constant: 0 })
        }
        (_, Some((Op::Add, a, b))) => AddressSum::of(a).plus(&AddressSum::of(b), 1),
        (_, Some((Op::Shl, a, Operand::Const(by @ ..32)))) => nothing.plus(&AddressSum::of(a), 1 << by),
        (_, Some((Op::Mul, a, Operand::Const(by)))) => nothing.plus(&AddressSum::of(a), by as i32),
        _ => Some(AddressSum::of(term.atom)),
    }
}
