//! Hands counted loops without calls to the machine's hardware loops, the innermost first.

use super::counted::{Counted, Definitions};
use crate::Target;
use crate::builder::Builder;
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Block, Function, Inst, Kind, Operand, Type};

/// How many dominators are searched for the test that shows a loop to be entered short of its limit.
const MAX_GUARDS: usize = 12;

pub(crate) fn convert(function: &mut Function, target: &Target) -> bool {
    let available = target.abilities.catalog.loops.len();
    if available == 0 {
        return false;
    }
    let flow = super::with_preheaders(function);
    let definitions = Definitions::of(function);
    let calls: IndexVec<Block, bool> =
        function.blocks.iter().map(|block| block.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_)))).collect();
    // For each loop, how many hardware loops those inside it take.
    let mut taken: IndexVec<LoopId, usize> = index_vec![0; flow.loops.len()];
    let mut converted = Vec::new();
    for (id, found) in flow.loops.iter_enumerated() {
        let is_free = taken[id] < available && !found.blocks.iter().any(|&block| calls[block]);
        let counted = is_free.then(|| Counted::recognise(function, &flow, &definitions, id)).flatten();
        if let Some(counted) = counted.filter(|counted| {
            flow.loop_of[counted.latch] == Some(id) && has_exact_count(function, &flow, &definitions, counted)
        }) {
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

/// A count of 2^32 reads as 0, which the hardware runs once. So the counter must be known not to start at its limit.
fn has_exact_count(function: &Function, flow: &Flow, definitions: &Definitions, counted: &Counted) -> bool {
    if let Some(trips) = counted.trips {
        return trips < 1 << 32;
    }
    if counted.step.abs_diff(0) != 1 || counted.lead != counted.step || counted.is_inclusive {
        return false;
    }
    let (start, limit) = (counted.start, counted.limit);
    let dominators = std::iter::successors(Some(counted.preheader), |&block| flow.dominator[block]);
    dominators.take(MAX_GUARDS).any(|block| {
        let [(from, edge)] = flow.predecessors[block][..] else { return false };
        let branch = function.blocks[from].terminator();
        let Some((op, a, b)) = definitions.binary(branch.args.first().copied().unwrap_or(Operand::Const(0))) else {
            return false;
        };
        // What the edge shows must fail if the two are equal, and so also with a constant one put for the other.
        let as_if_equal = |operand: Operand| match operand {
            _ if operand != start && operand != limit => operand,
            _ if limit.constant().is_some() => limit,
            _ => start,
        };
        let outcome = match (as_if_equal(a), as_if_equal(b)) {
            (Operand::Const(a), Operand::Const(b)) => mdl_core::eval::apply_to(op.w32(), [a, b, 0]) != 0,
            (a, b) if a == b && !op.takes_float() => matches!(op, Op::Eq | Op::LeS | Op::LeU),
            _ => return false,
        };
        branch.kind == Kind::Branch && op.is_comparison() && outcome != (edge == 0)
    })
}

fn replace_test(function: &mut Function, counted: &Counted, header: Block, level: u8) {
    let location = function.blocks[counted.latch].terminator().location;
    let mut builder = Builder::new(function, location);
    let count = match (counted.trips, counted.order) {
        (Some(trips), _) => Operand::Const(trips),
        (None, None) if counted.step > 0 => builder.op(Op::Sub, counted.limit, counted.start),
        (None, None) => builder.op(Op::Sub, counted.start, counted.limit),
        (None, Some(_)) => counted.least_trips(&mut builder),
    };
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
