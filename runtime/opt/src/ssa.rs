//! Restores SSA form after blocks were copied with the names of their values.
//!
//! Before, a value may be defined in several blocks. Afterwards each of those definitions has a name of its own, and
//! where two meet, a new block parameter merges them. This is the algorithm of Cytron and others, pruned by liveness:
//! parameters go on the iterated dominance frontier of the definitions, and a walk down the dominator tree renames.
//!
//! ```text
//! left:  x = ...; jump join            left:  x1 = ...; jump join(x1)
//! right: x = ...; jump join     =>     right: x2 = ...; jump join(x2)
//! join:  return x                      join(x3): return x3
//! ```

use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function, Operand, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

type BlockList = SmallVec<[Block; 2]>;

/// Every block must be reachable, and no use may come before its block's own definition of the value.
pub(crate) fn repair(function: &mut Function) {
    let flow = Flow::of(function);
    debug_assert_eq!(flow.order.len(), function.blocks.len(), "every block is reachable");
    let definers = defining_blocks(function);
    let frontiers = dominance_frontiers(&flow);
    for (value, readers) in foreign_readers(function, &definers).into_iter_enumerated() {
        if readers.is_empty() {
            continue;
        }
        for join in joins(&definers[value], readers.into_vec(), &flow, &frontiers) {
            function.blocks[join].params.push(value);
            for &(from, edge) in &flow.predecessors[join] {
                function.blocks[from].edges[edge as usize].args.push(value.into());
            }
        }
    }
    rename(function, &flow, &|value| definers[value].len() > 1);
}

fn defining_blocks(function: &Function) -> IndexVec<Value, BlockList> {
    let mut definers = index_vec![BlockList::new(); function.values.len()];
    for (id, block) in function.blocks.iter_enumerated() {
        for value in block.definitions() {
            definers[value].push(id);
        }
    }
    definers
}

/// For each value with several definitions, the blocks that read it and have none of them.
fn foreign_readers(function: &Function, definers: &IndexVec<Value, BlockList>) -> IndexVec<Value, BlockList> {
    let mut readers = index_vec![BlockList::new(); function.values.len()];
    for (id, block) in function.blocks.iter_enumerated() {
        for value in block.operands().filter_map(|operand| operand.value()) {
            if definers[value].len() > 1 && !definers[value].contains(&id) {
                readers[value].push(id);
            }
        }
    }
    readers
}

fn dominance_frontiers(flow: &Flow) -> IndexVec<Block, BlockList> {
    let mut frontiers = index_vec![BlockList::new(); flow.predecessors.len()];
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
fn joins(definers: &[Block], readers: Vec<Block>, flow: &Flow, frontiers: &IndexVec<Block, BlockList>) -> Vec<Block> {
    let mut live_in = FxHashSet::default();
    let mut pending = readers;
    while let Some(block) = pending.pop() {
        if !definers.contains(&block) && live_in.insert(block) {
            pending.extend(flow.predecessors[block].iter().map(|&(from, _)| from));
        }
    }
    let mut joins = Vec::new();
    pending.extend(definers);
    while let Some(block) = pending.pop() {
        for &join in &frontiers[block] {
            // A join's parameter is one more definition, with a frontier of its own.
            if live_in.remove(&join) {
                joins.push(join);
                pending.push(join);
            }
        }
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
            instances.entry(*defined).or_default().push((id, instance));
            *defined = instance;
        }
        for operand in block.operands_mut() {
            let Some(stack) = operand.value().and_then(|value| instances.get_mut(&value)) else { continue };
            while stack.pop_if(|(block, _)| !flow.dominates(*block, id)).is_some() {}
            if let Some(&(_, instance)) = stack.last() {
                *operand = Operand::Value(instance);
            }
        }
    }
}
