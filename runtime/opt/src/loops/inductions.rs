//! Replaces a loop's parameter that only trails its counters by an expression of those counters.
//!
//! clang often computes an index at the end of one iteration, for the loop's test, and carries it into the next:
//!
//! ```text
//! loop(i = 0, j = n):                       loop(i = 0):
//!     ...                          =>           j = n - i
//!     jump loop(i + 1, n - (i + 1))             ...
//! ```
//!
//! The later passes do not see `j` as moving evenly, since its next value is not made from itself. Once it is replaced,
//! an address that uses it has a stride. The replacement is right if it also gives the parameter's first value, and
//! that is checked. All arithmetic is modulo 2^32, as the program's own is.

use super::sums::{AddressSum, SumAnalysis};
use crate::Target;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use mdl_core::Op;
use mdl_ir::bits::KnownBits;
use mdl_ir::{Function, Operand, Type, narrate};
use rustc_hash::FxHashMap;

/// A parameter of the header that moves by a constant.
struct Counter {
    start: Operand,
    step: i32,
}

pub(crate) fn replace_trailing(function: &mut Function, _: &Target) -> bool {
    let flow = super::with_preheaders(function);
    if flow.loops.is_empty() {
        return false;
    }
    let known = KnownBits::of(function, &flow.order);
    let definitions = ValueDefinitions::of(function);
    let mut replacements = Vec::new();
    for (id, innermost) in flow.loops.iter_enumerated().filter(|(_, candidate)| candidate.is_innermost) {
        let Some((latch, back_edge)) = super::only_back_edge(&flow, id) else { continue };
        let preheader = flow.preheader(function, id).expect("every loop was given a preheader");
        let params = &function.blocks[innermost.header].params;
        let starts = &function.blocks[preheader].edges[0].args;
        let mut analysis = SumAnalysis::new(&flow, &known, &definitions, id, params);
        let nexts = &function.blocks[latch].edges[back_edge].args;
        let nexts: Vec<Option<AddressSum>> = nexts.iter().map(|&next| analysis.sum(next)).collect();

        let mut counters: FxHashMap<Operand, Counter> = FxHashMap::default();
        for (position, &param) in params.iter().enumerate() {
            if let Some(next) = &nexts[position]
                && let Some(step) = next.clone().plus(&AddressSum::of(param.into()), -1)
                && step.terms.is_empty()
            {
                counters.insert(param.into(), Counter { start: starts[position], step: step.constant });
            }
        }
        for (position, &param) in params.iter().enumerate() {
            if function.values[param] == Type::I32
                && !counters.contains_key(&param.into())
                && let Some(next) = &nexts[position]
                && let Some(sum) = one_iteration_later(next, &counters, &analysis)
                && starts_as(&sum, starts[position], &counters, &definitions) == Some(true)
            {
                replacements.push((innermost.header, position, sum));
            }
        }
    }

    let changed = !replacements.is_empty();
    for (header, position, sum) in replacements {
        narrate!(Inductions, "parameter {position} of block {} follows from the loop's counters", header.index());
        // The parameter keeps its place under a name that nothing reads, for `simplify` to remove.
        let unread = function.values.push(Type::I32);
        let param = std::mem::replace(&mut function.blocks[header].params[position], unread);
        let mut builder = IrBuilder::for_end_of(function, header);
        let value = sum.compute(&mut builder);
        builder.define(param, value);
        builder.prepend_to(header);
    }
    changed
}

/// What `next` was in the iteration before, in terms of this iteration's counters.
fn one_iteration_later(
    next: &AddressSum,
    counters: &FxHashMap<Operand, Counter>,
    analysis: &SumAnalysis,
) -> Option<AddressSum> {
    let mut sum = next.clone();
    for term in &next.terms {
        if term.factor.is_some() {
            return None;
        }
        if analysis.varies(term.atom) {
            sum.constant = sum.constant.wrapping_sub(term.coefficient.wrapping_mul(counters.get(&term.atom)?.step));
        }
    }
    Some(sum)
}

/// Whether `sum` equals `start` in the first iteration. `None` if that takes too many terms to tell.
fn starts_as(
    sum: &AddressSum,
    start: Operand,
    counters: &FxHashMap<Operand, Counter>,
    definitions: &ValueDefinitions,
) -> Option<bool> {
    let expanded = |operand: Operand| match definitions.binary(operand) {
        Some((Op::Add, base, offset @ Operand::Const(_))) => AddressSum::of(base).plus(&AddressSum::of(offset), 1),
        _ => Some(AddressSum::of(operand)),
    };
    let mut difference = AddressSum::of(Operand::word(sum.constant)).plus(&expanded(start)?, -1)?;
    for term in &sum.terms {
        let first = counters.get(&term.atom).map_or(term.atom, |counter| counter.start);
        difference = difference.plus(&expanded(first)?, term.coefficient)?;
    }
    Some(difference.terms.is_empty() && difference.constant == 0)
}
