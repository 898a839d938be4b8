//! Hands counted loops without calls to the machine's hardware loops, the innermost first.
//!
//! The preheader computes the trips and starts the hardware's counter, and the latch's branch becomes a `LoopEnd`.
//! The counter is an SSA value like any other. Hardware loop 0 goes to an innermost loop, 1 to a loop around that, and
//! so on for as many as the machine has. The old counter and its test are left for `simplify`.

use super::counted::CountedLoop;
use super::exact::CountProver;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::{Regions, Target};
use index_vec::{IndexVec, index_vec};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::LoopId;
use mdl_ir::{Block, Function, Kind, Type, narrate};

pub(crate) fn convert(function: &mut Function, target: &Target) -> bool {
    if target.abilities.catalog.loops.is_empty() || !target.tuning.counts_in_hardware {
        return false;
    }
    let flow = super::with_preheaders(function);
    let definitions = ValueDefinitions::of(function);
    let known = KnownBits::of(function, &flow.order);
    let prover = CountProver { function, flow: &flow, definitions: &definitions, known: &known };
    let has_call: IndexVec<Block, bool> =
        function.blocks.iter().map(|block| block.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_)))).collect();
    // For each loop, how many hardware loops it and those inside it take.
    let mut taken: IndexVec<LoopId, u8> = index_vec![0; flow.loops.len()];
    let mut chosen = Vec::new();
    for (id, candidate) in flow.loops.iter_enumerated() {
        let header = candidate.header;
        let level = taken[id];
        match qualify(&prover, id, level, &has_call, target) {
            Ok(counted) => {
                narrate!(HardwareLoops, "the loop at block {} gets hardware loop {level}", header.index());
                chosen.push((counted, header, level));
                taken[id] += 1;
            }
            Err(reason) => narrate!(HardwareLoops, "the loop at block {} stays in software: {reason}", header.index()),
        }
        if let Some(parent) = candidate.parent {
            taken[parent] = taken[parent].max(taken[id]);
        }
    }
    for (counted, header, level) in &chosen {
        replace_test(function, counted, *header, *level);
    }
    !chosen.is_empty()
}

/// The loop's counter if it should be hardware loop number `level`, and else the reason.
fn qualify(
    prover: &CountProver,
    id: LoopId,
    level: u8,
    has_call: &IndexVec<Block, bool>,
    target: &Target,
) -> Result<CountedLoop, &'static str> {
    let CountProver { function, flow, definitions, .. } = prover;
    let candidate = &flow.loops[id];
    let is_inner_with_branches = candidate.is_innermost && candidate.blocks.len() > 1;
    if is_inner_with_branches && target.pairs_jumps && target.tuning.regions != Regions::AsWritten {
        return Err("where two jumps share a bundle, it does better unrolled with its exits");
    }
    if usize::from(level) >= target.abilities.catalog.loops.len() {
        return Err("the loops inside it take all the counters");
    }
    if candidate.blocks.iter().any(|&block| has_call[block]) {
        return Err("it has a call");
    }
    let counted =
        CountedLoop::recognise(function, flow, definitions, id).ok_or("its trips are not known when it starts")?;
    if flow.loop_of[counted.latch] != Some(id) {
        return Err("its latch is in an inner loop");
    }
    if !prover.has_exact_count(&counted) {
        return Err("its count could wrap");
    }
    Ok(counted)
}

fn replace_test(function: &mut Function, counted: &CountedLoop, header: Block, level: u8) {
    let mut builder = IrBuilder::for_end_of(function, counted.latch);
    let trips = counted.exact_trips(&mut builder);
    let [token, first, counter, next] = [(); 4].map(|()| builder.value(Type::I32));
    builder.push(Kind::LoopStart(level), &[trips], &[token, first]);
    builder.append_to(counted.preheader);
    function.blocks[counted.preheader].edges[0].args.push(first.into());
    function.blocks[header].params.push(counter);

    let latch = &mut function.blocks[counted.latch];
    // A `LoopEnd` goes on by its first edge.
    latch.edges.swap(0, counted.back_edge);
    latch.edges[0].args.push(next.into());
    let branch = latch.insts.pop().expect("the latch ends in a branch");
    latch.insts.push(mdl_ir::Inst::new(
        Kind::LoopEnd(level),
        &[token.into(), counter.into()],
        &[next],
        branch.location,
    ));
}
