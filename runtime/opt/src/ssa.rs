//! Restores SSA form after blocks were copied with the names of their values.

use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function, Operand, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

type Blocks = SmallVec<[Block; 2]>;

/// Every block must be reachable, and no use may come before its block's own definition of the value.
pub(crate) fn repair(function: &mut Function) {
    let flow = Flow::of(function);
    let mut definers: IndexVec<Value, Blocks> = index_vec![Blocks::new(); function.values.len()];
    for (id, block) in function.blocks.iter_enumerated() {
        block.definitions().for_each(|value| definers[value].push(id));
    }
    let mut readers: IndexVec<Value, Blocks> = index_vec![Blocks::new(); function.values.len()];
    for (id, block) in function.blocks.iter_enumerated() {
        let is_foreign = |value: &Value| definers[*value].len() > 1 && !definers[*value].contains(&id);
        block
            .operands()
            .filter_map(|operand| operand.value())
            .filter(is_foreign)
            .for_each(|value| readers[value].push(id));
    }
    let frontiers = frontiers(&flow);
    for (value, readers) in readers.into_iter_enumerated().filter(|(_, readers)| !readers.is_empty()) {
        for join in joins(&definers[value], readers.into_vec(), &flow, &frontiers) {
            function.blocks[join].params.push(value);
            for &(from, edge) in &flow.predecessors[join] {
                function.blocks[from].edges[edge as usize].args.push(value.into());
            }
        }
    }
    rename(function, &flow, &|value| definers[value].len() > 1);
}

fn frontiers(flow: &Flow) -> IndexVec<Block, Blocks> {
    let mut frontiers = index_vec![Blocks::new(); flow.predecessors.len()];
    for (join, sources) in flow.predecessors.iter_enumerated() {
        for &(from, _) in sources {
            let dominators = std::iter::successors(Some(from), |&block| flow.dominator[block]);
            for block in dominators.take_while(|&block| Some(block) != flow.dominator[join]) {
                if frontiers[block].last() == Some(&join) {
                    break;
                }
                frontiers[block].push(join);
            }
        }
    }
    frontiers
}

/// The blocks in which a value is live and at which its definitions meet.
fn joins(definers: &[Block], mut pending: Vec<Block>, flow: &Flow, frontiers: &IndexVec<Block, Blocks>) -> Vec<Block> {
    let mut live = FxHashSet::default();
    while let Some(block) = pending.pop() {
        if !definers.contains(&block) && live.insert(block) {
            pending.extend(flow.predecessors[block].iter().map(|&(from, _)| from));
        }
    }
    let mut joins = Vec::new();
    pending.extend(definers);
    while let Some(block) = pending.pop() {
        let found = joins.len();
        joins.extend(frontiers[block].iter().filter(|join| live.remove(join)));
        pending.extend(&joins[found..]);
    }
    joins
}

fn rename(function: &mut Function, flow: &Flow, is_shared: &dyn Fn(Value) -> bool) {
    // For each value, its instances in the blocks on the way down the dominator tree.
    let mut instances: FxHashMap<Value, Vec<(Block, Value)>> = FxHashMap::default();
    for &id in &flow.dominance_order {
        let block = &mut function.blocks[id];
        let results = block.insts.iter_mut().flat_map(|inst| &mut inst.results);
        for defined in block.params.iter_mut().chain(results).filter(|value| is_shared(**value)) {
            let instance = function.values.push(function.values[*defined]);
            instances.entry(std::mem::replace(defined, instance)).or_default().push((id, instance));
        }
        for operand in block.operands_mut() {
            let Some(stack) = operand.value().and_then(|value| instances.get_mut(&value)) else { continue };
            while stack.pop_if(|(block, _)| !flow.dominates(*block, id)).is_some() {}
            *operand = stack.last().map_or(*operand, |&(_, instance)| Operand::Value(instance));
        }
    }
}
