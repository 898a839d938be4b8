//! What some terms take of the machine. Invariant ones are computed before the loop, and take nothing.

use crate::Target;
use crate::loops::iteration::IterationGraph;
use crate::meaning::terms::{Leaf, Term, TermId, Terms};
use crate::target::forms_in_bundle;
use mdl_core::{FormId, Op, Opcode, Width};
use mdl_ir::{BlockData, Inst};

#[derive(Clone, Copy)]
pub(super) enum Work {
    Primitive(Op),
    Form(FormId),
}

/// The operations that compute `roots`, each once.
pub(super) fn work_for(terms: &Terms, roots: &[TermId], target: &Target) -> Vec<Work> {
    let mut work = Vec::new();
    let is_half = |word: &TermId| matches!(terms.as_apply(*word), Some((Op::Low | Op::High, _)));
    for id in
        terms.cone(roots, usize::MAX, |id| !terms[id].is_invariant).into_iter().filter(|&id| !terms[id].is_invariant)
    {
        // The word of a vector comes through memory, unless it is only handed on to the next iteration.
        if !is_half(&id) {
            let fetched = terms.inputs(id).iter().filter(|&&input| is_half(&input) && is_of_held(terms, input));
            work.extend(fetched.flat_map(|_| THROUGH_MEMORY));
        }
        match &terms[id].term {
            Term::Leaf(Leaf::Loaded { .. }) => work.push(Work::Primitive(Op::Load)),
            Term::Operation(form, arguments) => {
                work.push(Work::Form(*form));
                let moved = target.machine.forms[*form]
                    .pairs
                    .iter()
                    .filter(|pair| needs_move(terms, *form, arguments, pair[0], target));
                work.extend(moved.map(|_| Work::Primitive(Op::Add)));
                let is_integer = |&&whole: &&TermId| terms[whole].width == Width::W64 && !is_at_hand(terms, whole);
                work.extend(arguments.iter().filter(is_integer).flat_map(|_| THROUGH_MEMORY));
            }
            Term::Apply(opcode, inputs) => match opcode.op {
                Op::Low | Op::High => {}
                Op::Pair if opcode.width.is_vector() && !is_at_hand(terms, id) => {
                    work.extend([THROUGH_MEMORY; 2].concat())
                }
                Op::Pair if !inputs.iter().any(is_half) => {}
                Op::Pair => work.push(Work::Primitive(Op::Add)),
                Op::Sext8 | Op::Sext16 if matches!(terms[inputs[0]].term, Term::Leaf(Leaf::Loaded { .. })) => {}
                // The product of two extended words is mostly one operation, which does the extending too.
                Op::Sext | Op::Zext => {}
                _ => work.extend(work_of(*opcode, target)),
            },
            Term::Const(..) | Term::Leaf(_) | Term::Result(..) => {}
        }
    }
    work
}

/// A primitive that the machine lacks takes several operations. In 64 bits, those work word by word.
pub(super) fn work_of(opcode: Opcode, target: &Target) -> impl Iterator<Item = Work> + use<> {
    let operations = match opcode.op {
        Op::AddSatS | Op::SubSatS if !target.has_form(opcode.op) => 5,
        Op::AddSatU | Op::Abs | Op::MinS | Op::MaxS | Op::MinU | Op::MaxU if !target.has_form(opcode.op) => 2,
        _ if opcode.width != Width::W64 || target.supports(opcode) => 1,
        Op::Add | Op::Sub => 4,
        _ => 2,
    };
    std::iter::repeat_n(Work::Primitive(opcode.op), operations)
}

const THROUGH_MEMORY: [Work; 2] = [Work::Primitive(Op::Store), Work::Primitive(Op::Load)];

/// Whether it is a part of a vector or of an accumulator.
fn is_of_held(terms: &Terms, id: TermId) -> bool {
    match (terms.as_apply(id), &terms[id].term) {
        (Some((Op::Low | Op::High, &[whole])), _) => is_of_held(terms, whole),
        (_, Term::Result(..)) => terms[id].width > Width::W32,
        _ => terms[id].width.is_vector(),
    }
}

/// Whether a value gets into a vector or an accumulator at no cost in the loop.
fn is_at_hand(terms: &Terms, id: TermId) -> bool {
    let is_carried = |part: TermId| {
        matches!(terms[part].term, Term::Leaf(Leaf::PartialWord { .. }))
            || terms.as_apply(part).is_some_and(|(op, _)| op == Op::Pair)
    };
    terms[id].is_invariant
        || matches!(terms[id].term, Term::Result(..) | Term::Leaf(Leaf::Loaded { .. }))
        || terms.cone(&[id], usize::MAX, is_carried).into_iter().all(is_carried)
}

/// Whether a pair that an operation reads must be put together from parts of others.
fn needs_move(terms: &Terms, form: FormId, arguments: &[TermId], low: u8, target: &Target) -> bool {
    let Some(at) = target.machine.forms[form].arguments().position(|operand| operand == low) else { return false };
    match [at, at + 1].map(|word| terms.as_apply(arguments[word])) {
        [Some((Op::Low, whole)), Some((Op::High, same))] => whole != same,
        [Some((Op::Low | Op::High, _)), _] | [_, Some((Op::Low | Op::High, _))] => true,
        _ => false,
    }
}

/// The cycles that the work would take if no two kinds of unit worked at once. The search compares plans by this,
/// since each further operation counts in it.
pub(super) fn weight(work: &[Work], target: &Target) -> f64 {
    let in_bundle = |work: &Work| match *work {
        Work::Primitive(op) => target.usage(op).width,
        Work::Form(form) => forms_in_bundle(target.machine, form),
    };
    work.iter().map(|work| 1.0 / in_bundle(work) as f64).sum()
}

/// The cycles for which the work keeps the busiest units busy, which bounds a pipelined loop.
pub(super) fn cycles(work: &[Work], target: &Target) -> f64 {
    let mut graph = IterationGraph::new(target);
    for &work in work {
        match work {
            Work::Primitive(op) => graph.add(op, []),
            Work::Form(form) => graph.add_form(form, []),
        };
    }
    graph.busy_cycles()
}

/// The same for one pass of a scalar loop. Most of its additions become offsets.
pub(super) fn cycles_of_block(block: &BlockData, target: &Target) -> f64 {
    let ops = block.insts.iter().filter_map(Inst::opcode).map(|opcode| opcode.op);
    cycles(&ops.filter(|&op| op != Op::Add).map(Work::Primitive).collect::<Vec<_>>(), target)
}
