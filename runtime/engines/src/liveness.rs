//! The values that are live at each block's edges. Scheduling within blocks does not change them.

use index_vec::{IndexVec, index_vec};
use mdl_ir::{Block, Function, Value};
use mdl_select::Selected;

pub(crate) struct Liveness {
    /// Without the block's own parameters.
    pub live_in: IndexVec<Block, Vec<Value>>,
    /// With the arguments of its edges.
    pub live_out: IndexVec<Block, Vec<Value>>,
}

impl Liveness {
    /// Walks up from each use to the definition, so the work is the size of the answer.
    pub fn of(selected: &Selected) -> Liveness {
        let function = &selected.function;
        let mut defined_in: IndexVec<Value, Block> = index_vec![Function::ENTRY; function.values.len()];
        for (id, block) in function.blocks.iter_enumerated() {
            block.definitions().for_each(|value| defined_in[value] = id);
        }
        // Each use that reaches past its block's start, or to its end.
        let mut uses: Vec<(Value, Block, bool)> = Vec::new();
        for (id, block) in function.blocks.iter_enumerated() {
            let read = block.insts.iter().flat_map(|inst| inst.uses());
            uses.extend(read.filter(|&value| defined_in[value] != id).map(|value| (value, id, false)));
            let passed = block.edges.iter().flat_map(|edge| &edge.args);
            uses.extend(passed.filter_map(|arg| Some((arg.value()?, id, true))));
        }
        uses.sort_unstable();
        let empty = index_vec![Vec::new(); function.blocks.len()];
        let mut liveness = Liveness { live_in: empty.clone(), live_out: empty };
        let mut pending = Vec::new();
        for (value, block, at_end) in uses {
            let add = |live: &mut Vec<Value>| {
                live.last() != Some(&value) && {
                    live.push(value);
                    true
                }
            };
            pending.push((block, at_end));
            while let Some((block, at_end)) = pending.pop() {
                if (!at_end || add(&mut liveness.live_out[block]))
                    && block != defined_in[value]
                    && add(&mut liveness.live_in[block])
                {
                    pending.extend(selected.flow.predecessors[block].iter().map(|&(from, _)| (from, true)));
                }
            }
        }
        liveness
    }
}
