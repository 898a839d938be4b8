//! Hands counted loops without calls to the machine's hardware loops, the innermost first.

use super::counted::{Counted, Definitions};
use super::exact::Facts;
use crate::builder::Builder;
use crate::{Regions, Target};
use index_vec::{IndexVec, index_vec};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::LoopId;
use mdl_ir::{Block, Function, Inst, Kind, Type};

pub(crate) fn convert(function: &mut Function, target: &Target) -> bool {
    let available = target.abilities.catalog.loops.len();
    if available == 0 || !target.tuning.counts_in_hardware {
        return false;
    }
    let flow = super::with_preheaders(function);
    let definitions = Definitions::of(function);
    let known = KnownBits::of(function, &flow.order);
    let facts = Facts { function, flow: &flow, definitions: &definitions, known: &known };
    let calls: IndexVec<Block, bool> =
        function.blocks.iter().map(|block| block.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_)))).collect();
    // For each loop, how many hardware loops those inside it take.
    let mut taken: IndexVec<LoopId, usize> = index_vec![0; flow.loops.len()];
    let mut converted = Vec::new();
    for (id, found) in flow.loops.iter_enumerated() {
        // Where two jumps share a bundle, an inner loop with branches does better unrolled with its exits.
        let is_branchy = target.pairs_jumps && found.is_innermost && found.blocks.len() > 1;
        let is_wanted = !(is_branchy && target.tuning.regions != Regions::AsWritten);
        let is_free = is_wanted && taken[id] < available && !found.blocks.iter().any(|&block| calls[block]);
        let counted = is_free.then(|| Counted::recognise(function, &flow, &definitions, id)).flatten();
        if let Some(counted) =
            counted.filter(|counted| flow.loop_of[counted.latch] == Some(id) && facts.has_exact_count(counted))
        {
            converted.push((counted, found.header, taken[id] as u8));
            taken[id] += 1;
        }
        if let Some(parent) = found.parent {
            taken[parent] = taken[parent].max(taken[id]);
        }
    }
    converted.iter().for_each(|(counted, header, level)| replace_test(function, counted, *header, *level));
    !converted.is_empty()
}

fn replace_test(function: &mut Function, counted: &Counted, header: Block, level: u8) {
    let location = function.blocks[counted.latch].terminator().location;
    let mut builder = Builder::new(function, location);
    let count = counted.exact_trips(&mut builder);
    let [token, first, counter, next] = [(); 4].map(|()| builder.value(Type::I32));
    builder.push(Kind::LoopStart(level), &[count], &[token, first]);
    builder.append_to(counted.preheader);
    function.blocks[counted.preheader].edges[0].args.push(first.into());
    function.blocks[header].params.push(counter);
    let latch = &mut function.blocks[counted.latch];
    latch.edges.swap(0, counted.back_edge);
    latch.edges[0].args.push(next.into());
    latch.insts.pop();
    latch.insts.push(Inst::new(Kind::LoopEnd(level), &[token.into(), counter.into()], &[next], location));
}
