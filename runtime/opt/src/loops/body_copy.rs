//! Copies the body of a loop, for one more iteration. All unrolling of the flow graph goes through here.
//!
//! Its two callers differ in how they join the copies. [`super::unroll`] knows the number of iterations, so it drops
//! the exits and strings the copies into one block. [`crate::regions`] does not, so each of its copies keeps its exits.

use mdl_ir::{Block, BlockData, Function, Operand, Value};
use rustc_hash::FxHashMap;

/// What stands for each value of the original loop. A value that is not listed stands for itself.
#[derive(Default)]
pub(crate) struct ValueMap(FxHashMap<Value, Operand>);

impl ValueMap {
    pub fn set(&mut self, original: Value, replacement: Operand) {
        self.0.insert(original, replacement);
    }

    pub fn contains(&self, original: Value) -> bool {
        self.0.contains_key(&original)
    }

    pub fn get(&self, operand: Operand) -> Operand {
        operand.value().and_then(|value| self.0.get(&value)).copied().unwrap_or(operand)
    }
}

/// How the values of a copy are named.
pub(crate) enum CopyNaming<'a> {
    /// As in the original. The caller repairs SSA form, which also merges the values that leave by several exits.
    Kept,
    /// The copy is iteration number `iteration` of an unrolled loop of one block. It reads `inputs` in place of the
    /// block's parameters, and defines new values. `values` receives both.
    Fresh { iteration: usize, inputs: &'a [Operand], values: &'a mut ValueMap },
}

/// Returns a copy of each block of `body`, which starts with the loop's header.
///
/// Edges inside the iteration lead to the copies, numbered as if they were added to the function next. Back edges and
/// exits keep their targets.
pub(crate) fn copy_body(function: &mut Function, body: &[Block], naming: CopyNaming) -> Vec<BlockData> {
    let first_copy = function.blocks.next_idx();
    let mut copies: Vec<BlockData> = body.iter().map(|&block| function.blocks[block].clone()).collect();
    for edge in copies.iter_mut().flat_map(|copy| &mut copy.edges) {
        if let Some(position @ 1..) = body.iter().position(|&block| block == edge.to) {
            edge.to = first_copy + position;
        }
    }
    if let CopyNaming::Fresh { iteration, inputs, values } = naming {
        let [copy] = &mut copies[..] else { unreachable!("only a loop of one block is given fresh names") };
        rename(function, copy, inputs, values);
        for access in copy.insts.iter_mut().filter_map(|inst| inst.access.as_mut()) {
            access.set_unrolled_copy(iteration);
        }
    }
    copies
}

fn rename(function: &mut Function, copy: &mut BlockData, inputs: &[Operand], values: &mut ValueMap) {
    debug_assert_eq!(copy.params.len(), inputs.len());
    for (param, &input) in copy.params.drain(..).zip(inputs) {
        values.set(param, input);
    }
    for inst in &mut copy.insts {
        for arg in &mut inst.args {
            *arg = values.get(*arg);
        }
        for result in &mut inst.results {
            let fresh = function.values.push(function.values[*result]);
            values.set(*result, fresh.into());
            *result = fresh;
        }
    }
    for arg in copy.edges.iter_mut().flat_map(|edge| &mut edge.args) {
        *arg = values.get(*arg);
    }
}
