//! Unrolls counted loops of one block, so that a wide machine can overlap their iterations.
//!
//! The unrolled loop runs while whole groups of iterations remain, and the original finishes the rest.

use super::counted::{Counted, Definitions};
use super::exact::Facts;
use super::factor;
use super::trips::Division;
use crate::Target;
use crate::builder::Builder;
use crate::legalise::wide::split_params;
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::LoopId;
use mdl_ir::{BlockData, Edge, Function, Inst, Kind, Operand, Type, Value};
use rustc_hash::FxHashMap;

struct Choice {
    counted: Counted,
    factor: usize,
    is_exact: bool,
}

pub(crate) fn unroll(function: &mut Function, target: &Target) -> bool {
    let flow = super::with_preheaders(function);
    let single: Vec<LoopId> = flow.loops.indices().filter(|&id| flow.loops[id].blocks.len() == 1).collect();
    if single.is_empty() {
        return false;
    }
    let definitions = Definitions::of(function);
    let counted = single.into_iter().filter_map(|id| Counted::recognise(function, &flow, &definitions, id));
    let known = KnownBits::of(function, &flow.order);
    let facts = Facts { function, flow: &flow, definitions: &definitions, known: &known };
    let choose = |counted: Counted| {
        let factor = factor::choose(function, &counted, target)?;
        Some(Choice { factor, is_exact: facts.has_exact_count(&counted), counted })
    };
    let loops: Vec<Choice> = counted.filter_map(choose).collect();
    if loops.is_empty() {
        return false;
    }
    let replaced = close_loops(function, &loops.iter().map(|choice| &choice.counted).collect::<Vec<_>>());
    for Choice { mut counted, factor, is_exact } in loops {
        for operand in [&mut counted.start, &mut counted.limit] {
            *operand = operand.value().and_then(|value| replaced.get(&value)).map_or(*operand, |&param| param.into());
        }
        expand(function, &counted, factor, is_exact);
    }
    split_params(function, target);
    true
}

/// Routes every value that is used after its loop through a parameter of a new exit block, and returns those.
fn close_loops(function: &mut Function, loops: &[&Counted]) -> FxHashMap<Value, Value> {
    let mut owner: IndexVec<Value, Option<usize>> = index_vec![None; function.values.len()];
    let mut exits = Vec::new();
    for (index, counted) in loops.iter().enumerate() {
        function.blocks[counted.latch].definitions().for_each(|value| owner[value] = Some(index));
        exits.push(function.split_edge(counted.latch, 1 - counted.back_edge));
    }
    let (mut replaced, mut escaping) = (FxHashMap::default(), Vec::new());
    for (id, block) in function.blocks.iter_mut_enumerated() {
        for operand in block.operands_mut() {
            let Some((value, index)) = operand.value().and_then(|value| Some((value, owner[value]?))) else { continue };
            if loops[index].latch != id {
                *operand = Operand::Value(*replaced.entry(value).or_insert_with(|| {
                    escaping.push((index, value));
                    function.values.push(function.values[value])
                }));
            }
        }
    }
    for (index, value) in escaping {
        function.blocks[exits[index]].params.push(replaced[&value]);
        function.blocks[loops[index].latch].edges[1 - loops[index].back_edge].args.push(value.into());
    }
    replaced
}

fn expand(function: &mut Function, counted: &Counted, factor: usize, is_exact: bool) {
    let original = function.blocks[counted.latch].clone();
    let entry = function.blocks[counted.preheader].edges[0].clone();
    let location = original.terminator().location;
    let division = Division::of(&original, counted, factor);
    function.blocks[counted.latch].weigh_as_latch(counted.back_edge, division.remainder);
    let (unrolled, after) = (function.add_block(), function.add_block());
    let mut builder = Builder::new(function, location);

    let trips = if is_exact { counted.exact_trips(&mut builder) } else { counted.least_trips(&mut builder) };
    let groups = match counted.trips {
        Some(trips) => Operand::Const(trips / factor as u64),
        None => builder.with_word(Op::ShrU, trips, factor.ilog2() as i32),
    };
    let any = builder.with_word(Op::Ne, groups, 0);
    builder.push(Kind::Branch, &[any], &[]);
    let args: Vec<Operand> = entry.args.iter().copied().chain([groups]).collect();
    let preheader = &mut builder.function.blocks[counted.preheader];
    preheader.insts.pop();
    preheader.insts.append(&mut builder.insts);
    preheader.edges = vec![Edge::new(unrolled, &args), entry.clone()];
    preheader.weigh(&[division.enters, 1.0]);

    let types = original.params.iter().map(|&param| builder.types()[param]).chain([Type::I32]).collect::<Vec<_>>();
    let params: Vec<Value> = types.into_iter().map(|ty| builder.value(ty)).collect();
    let mut carried: Vec<Operand> = params.iter().map(|&param| param.into()).collect();
    let left = builder.with_word(Op::Sub, carried[original.params.len()], 1);
    let mut renamed: FxHashMap<Value, Operand> = FxHashMap::default();
    for number in 0..factor {
        renamed.extend(original.params.iter().copied().zip(carried));
        for mut inst in original.insts[..original.insts.len() - 1].iter().cloned() {
            inst.args.iter_mut().for_each(|arg| *arg = rename(&renamed, *arg));
            inst.access.iter_mut().for_each(|access| access.set_unrolled_copy(number));
            for result in &mut inst.results {
                let copy = builder.value(builder.types()[*result]);
                renamed.insert(std::mem::replace(result, copy), copy.into());
            }
            builder.insts.push(inst);
        }
        carried = original.edges[counted.back_edge].args.iter().map(|&arg| rename(&renamed, arg)).collect();
    }
    carried.push(left);
    let again = if groups == Operand::Const(1) { Operand::Const(0) } else { builder.with_word(Op::Ne, left, 0) };
    builder.push(Kind::Branch, &[again], &[]);
    let edges = vec![Edge::new(unrolled, &carried), Edge::new(after, &[])];
    function.blocks[unrolled] = BlockData { params, insts: builder.insts, edges };
    function.blocks[unrolled].weigh_as_latch(0, division.groups);

    let mut builder = Builder::new(function, location);
    let iterations = builder.with_word(Op::Mul, groups, factor as i32);
    close_counters(&mut builder, &original, [&entry, &original.edges[counted.back_edge]], iterations, &mut renamed);

    let test = match counted.trips {
        Some(trips) => Operand::Const((trips.is_multiple_of(factor as u64) != (counted.back_edge == 0)).into()),
        None if is_exact => {
            let left = builder.with_word(Op::And, trips, factor as i32 - 1);
            builder.with_word(if counted.back_edge == 0 { Op::Ne } else { Op::Eq }, left, 0)
        }
        // The last copy's own test decides whether any iterations remain.
        None => rename(&renamed, original.terminator().args[0]),
    };
    builder.push(Kind::Branch, &[test], &[]);
    let insts = builder.insts;
    let edges = original.edges.iter().map(|edge| Edge {
        to: edge.to,
        args: edge.args.iter().map(|&arg| rename(&renamed, arg)).collect(),
        weight: None,
    });
    function.blocks[after] = BlockData { params: Vec::new(), insts, edges: edges.collect() };
    // Of every `factor` trip counts, one leaves no remainder.
    function.blocks[after].weigh_as_latch(counted.back_edge, factor as f64);
    if is_exact && (factor == 2 || counted.trips.is_some_and(|trips| trips % factor as u64 == 1)) {
        // The original never runs twice.
        let last = function.blocks[counted.latch].insts.len() - 1;
        function.blocks[counted.latch].insts[last].args[0] = Operand::Const((counted.back_edge == 1).into());
    }
}

fn rename(renamed: &FxHashMap<Value, Operand>, arg: Operand) -> Operand {
    arg.value().and_then(|value| renamed.get(&value)).copied().unwrap_or(arg)
}

/// Computes the last iteration's counters, and what follows from them alone, from the number of iterations. The
/// unrolled loop then need not keep those that only its exit reads. A pointer is kept anyway.
fn close_counters(
    builder: &mut Builder,
    original: &BlockData,
    [entry, back_edge]: [&Edge; 2],
    iterations: Operand,
    renamed: &mut FxHashMap<Value, Operand>,
) {
    let mut closed: Vec<Value> = Vec::new();
    for ((&param, &start), &next) in original.params.iter().zip(&entry.args).zip(&back_edge.args) {
        let steps = |inst: &&Inst| {
            inst.opcode() == Some(Op::Add.w32()) && (inst.args[0], next) == (param.into(), inst.results[0].into())
        };
        let is_pointer =
            original.insts.iter().any(|inst| inst.addressing().is_some_and(|(_, at)| inst.args[at] == param.into()));
        if let Some(step) =
            original.insts.iter().find(steps).and_then(|inst| inst.args[1].constant()).filter(|_| !is_pointer)
        {
            let travelled = builder.with_word(Op::Mul, iterations, step as i32);
            let end = builder.op(Op::Add, start, travelled);
            renamed.insert(param, builder.with_word(Op::Sub, end, step as i32));
            closed.push(param);
        }
    }
    for inst in original.insts.iter().filter(|inst| inst.opcode().is_some() && inst.is_pure()) {
        if inst.uses().all(|value| closed.contains(&value) || !renamed.contains_key(&value)) {
            let args: Vec<Operand> = inst.args.iter().map(|&arg| rename(renamed, arg)).collect();
            let ty = builder.types()[inst.results[0]];
            renamed.insert(inst.results[0], builder.make(inst.kind.clone(), &args, ty));
            closed.push(inst.results[0]);
        }
    }
}
