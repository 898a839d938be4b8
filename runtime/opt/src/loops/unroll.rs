//! Unrolls counted loops of one block, so that a wide machine can overlap their iterations.
//!
//! The unrolled loop runs while whole groups of iterations remain, and the original finishes the rest.

use crate::Target;
use crate::builder::Builder;
use crate::legalise::routines::needs_call;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Width};
use mdl_ir::{Block, BlockData, Edge, Function, Inst, Kind, Operand, Type, Value};
use rustc_hash::FxHashMap;

/// Instructions in an unrolled body, for each operation that the machine can have under way, and at most.
const BUDGET_FOR_EACH: usize = 32;
const MAX_BUDGET: usize = 192;
const MAX_FACTOR: usize = 8;
/// A loop that runs a known number of times, up to this, may be unrolled whole.
const MAX_WHOLE: usize = 16;

/// A loop whose test, `lead` past a counter that moves by `step`, goes on until it reaches `limit`.
struct Counted {
    block: Block,
    preheader: Block,
    back_edge: usize,
    start: Operand,
    lead: i32,
    step: i32,
    limit: Operand,
    /// The strict order in which the tested value must come before the limit, unless the test is for equality.
    order: Option<Op>,
    factor: usize,
    /// The number of iterations, if it is known.
    trips: Option<u64>,
}

pub(crate) fn unroll(function: &mut Function, target: &Target) -> bool {
    let flow = super::with_preheaders(function);
    let single = flow.loops.iter_enumerated().filter(|(_, found)| found.blocks.len() == 1);
    let loops: Vec<Counted> = single
        .filter_map(|(id, found)| recognise(function, found.header, flow.preheader(function, id)?, target))
        .collect();
    if loops.is_empty() {
        return false;
    }
    let replaced = close_loops(function, &loops);
    for mut counted in loops {
        for operand in [&mut counted.start, &mut counted.limit] {
            *operand = operand.value().and_then(|value| replaced.get(&value)).map_or(*operand, |&param| param.into());
        }
        expand(function, &counted);
    }
    true
}

fn recognise(function: &Function, block: Block, preheader: Block, target: &Target) -> Option<Counted> {
    let data = &function.blocks[block];
    let (branch, body) = data.insts.split_last()?;
    let is_plain = |inst: &Inst| inst.opcode().map_or(inst.is_pure(), |opcode| !needs_call(opcode, target));
    let budget = (BUDGET_FOR_EACH * target.parallelism).min(MAX_BUDGET).min(4 * target.integer_registers());
    if branch.kind != Kind::Branch || 2 * body.len() > budget || !body.iter().all(is_plain) {
        return None;
    }
    let back_edge =
        data.edges.iter().position(|edge| edge.to == block).filter(|back| data.edges[1 - back].to != block)?;
    let defining = |operand: Operand| {
        body.iter().find(|inst| inst.results.first().copied() == operand.value() && operand.value().is_some())
    };
    let counter_and_lead = |operand: Operand| {
        let (base, lead) = match defining(operand) {
            Some(add) if add.opcode() == Some(Op::Add.w32()) => (add.args[0], add.args[1].constant()? as i32),
            _ => (operand, 0),
        };
        Some((data.params.iter().position(|&param| base == param.into())?, lead))
    };
    let test = defining(branch.args[0])?;
    let op = test.opcode().filter(|opcode| opcode.width == Width::W32 && opcode.op.is_comparison())?.op;
    let side = (0..2).find(|&side| counter_and_lead(test.args[side]).is_some())?;
    let ((counter, lead), limit) = (counter_and_lead(test.args[side])?, test.args[1 - side]);
    let (same, step) = counter_and_lead(data.edges[back_edge].args[counter])?;
    let varies = data.definitions().any(|value| limit == value.into());
    if same != counter || varies || !step.unsigned_abs().is_power_of_two() {
        return None;
    }
    // Leaving on `a < b` is going on while `b <= a`. An inclusive bound is taken as strict, which errs safely.
    let counter_is_lesser = (side == 0) == (back_edge == 0);
    let order = match op {
        Op::Ne | Op::Eq if (op == Op::Ne) == (back_edge == 0) => None,
        Op::LtS | Op::LeS if counter_is_lesser == (step > 0) => Some(Op::LtS),
        Op::LtU | Op::LeU if counter_is_lesser == (step > 0) => Some(Op::LtU),
        _ => return None,
    };
    let start = function.blocks[preheader].edges[0].args[counter];
    let trips = start.constant().zip(limit.constant()).filter(|_| order.is_none()).and_then(|(start, limit)| {
        let distance = (limit as i32).wrapping_sub(start as i32).wrapping_sub(lead).wrapping_mul(step.signum()) as u32;
        distance.is_multiple_of(step.unsigned_abs()).then(|| u64::from(distance / step.unsigned_abs()) + 1)
    });
    let fitting = budget / body.len();
    let factor = match trips {
        Some(trips) if trips <= fitting.min(MAX_WHOLE) as u64 => trips as usize,
        _ => 1 << fitting.min(MAX_FACTOR).ilog2(),
    };
    Some(Counted { block, preheader, back_edge, start, lead, step, limit, order, factor, trips })
}

/// Routes every value that is used after its loop through a parameter of a new exit block, and returns those.
fn close_loops(function: &mut Function, loops: &[Counted]) -> FxHashMap<Value, Value> {
    let mut owner: IndexVec<Value, Option<usize>> = index_vec![None; function.values.len()];
    let mut exits = Vec::new();
    for (index, counted) in loops.iter().enumerate() {
        function.blocks[counted.block].definitions().for_each(|value| owner[value] = Some(index));
        exits.push(function.split_edge(counted.block, 1 - counted.back_edge));
    }
    let (mut replaced, mut escaping) = (FxHashMap::default(), Vec::new());
    for (id, block) in function.blocks.iter_mut_enumerated() {
        for operand in block.operands_mut() {
            let Some((value, index)) = operand.value().and_then(|value| Some((value, owner[value]?))) else { continue };
            if loops[index].block != id {
                *operand = Operand::Value(*replaced.entry(value).or_insert_with(|| {
                    escaping.push((index, value));
                    function.values.push(function.values[value])
                }));
            }
        }
    }
    for (index, value) in escaping {
        function.blocks[exits[index]].params.push(replaced[&value]);
        function.blocks[loops[index].block].edges[1 - loops[index].back_edge].args.push(value.into());
    }
    replaced
}

/// How many whole groups of iterations the loop is sure to run.
fn count_groups(builder: &mut Builder, counted: &Counted) -> Operand {
    if let Some(trips) = counted.trips {
        return Operand::Const(trips / counted.factor as u64);
    }
    let first = builder.with_word(Op::Add, counted.start, counted.lead);
    let (low, high) = if counted.step > 0 { (first, counted.limit) } else { (counted.limit, first) };
    let mut distance = builder.op(Op::Sub, high, low);
    if let Some(order) = counted.order {
        let goes_on = builder.op(order, low, high);
        distance = builder.select(goes_on, distance, Operand::Const(0));
    }
    let passed = builder.with_word(Op::ShrU, distance, counted.step.unsigned_abs().ilog2() as i32);
    let trips = builder.with_word(Op::Add, passed, 1);
    builder.with_word(Op::ShrU, trips, counted.factor.ilog2() as i32)
}

fn expand(function: &mut Function, counted: &Counted) {
    let original = function.blocks[counted.block].clone();
    let entry = function.blocks[counted.preheader].edges[0].clone();
    let location = original.terminator().location;
    let (unrolled, after) = (function.add_block(), function.add_block());
    let mut builder = Builder::new(function, location);

    let groups = count_groups(&mut builder, counted);
    let any = builder.with_word(Op::Ne, groups, 0);
    builder.push(Kind::Branch, &[any], &[]);
    let args: Vec<Operand> = entry.args.iter().copied().chain([groups]).collect();
    let preheader = &mut builder.function.blocks[counted.preheader];
    preheader.insts.pop();
    preheader.insts.append(&mut builder.insts);
    preheader.edges = vec![Edge { weight: Some(7), ..Edge::new(unrolled, &args) }, Edge { weight: Some(1), ..entry }];

    let types = original.params.iter().map(|&param| builder.types()[param]).chain([Type::I32]).collect::<Vec<_>>();
    let params: Vec<Value> = types.into_iter().map(|ty| builder.value(ty)).collect();
    let mut carried: Vec<Operand> = params.iter().map(|&param| param.into()).collect();
    let left = builder.with_word(Op::Sub, carried[original.params.len()], 1);
    let mut renamed: FxHashMap<Value, Operand> = FxHashMap::default();
    let rename = |renamed: &FxHashMap<Value, Operand>, arg: Operand| {
        arg.value().and_then(|value| renamed.get(&value)).copied().unwrap_or(arg)
    };
    for _ in 0..counted.factor {
        renamed.extend(original.params.iter().copied().zip(carried));
        for mut inst in original.insts[..original.insts.len() - 1].iter().cloned() {
            inst.args.iter_mut().for_each(|arg| *arg = rename(&renamed, *arg));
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

    // The last copy's own test decides whether any iterations remain.
    let test = match counted.trips {
        Some(trips) => Operand::Const((trips.is_multiple_of(counted.factor as u64) != (counted.back_edge == 0)).into()),
        None => rename(&renamed, original.terminator().args[0]),
    };
    let edges = original.edges.iter().map(|edge| Edge {
        to: edge.to,
        args: edge.args.iter().map(|&arg| rename(&renamed, arg)).collect(),
        weight: Some(1),
    });
    function.blocks[after] = BlockData {
        params: Vec::new(),
        insts: vec![Inst::new(Kind::Branch, &[test], &[], location)],
        edges: edges.collect(),
    };
}
