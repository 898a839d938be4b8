//! Finds where a value is defined, and by which operation, for passes that look for a pattern of operations.

use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Width};
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Block, Function, Operand, Value};

/// The definition of each value that a function had when this was made.
pub(crate) struct ValueDefinitions(IndexVec<Value, ValueDefinition>);

#[derive(Clone, Copy)]
struct ValueDefinition {
    block: Block,
    binary: Option<(Op, Operand, Operand)>,
}

impl ValueDefinitions {
    pub fn of(function: &Function) -> ValueDefinitions {
        let undefined = ValueDefinition { block: Function::ENTRY, binary: None };
        let mut definitions = index_vec![undefined; function.values.len()];
        for (id, block) in function.blocks.iter_enumerated() {
            for value in block.definitions() {
                definitions[value].block = id;
            }
            for inst in &block.insts {
                if let (Some(opcode), &[a, b], &[result]) = (inst.opcode(), &inst.args[..], &inst.results[..])
                    && opcode.width == Width::W32
                {
                    definitions[result].binary = Some((opcode.op, a, b));
                }
            }
        }
        ValueDefinitions(definitions)
    }

    /// The primitive and its inputs, if a 32-bit primitive of two inputs computes the operand.
    pub fn binary(&self, operand: Operand) -> Option<(Op, Operand, Operand)> {
        self.0.get(operand.value()?)?.binary
    }

    /// Whether the operand is defined inside the loop. A value made since the definitions were found counts as such.
    pub fn varies(&self, operand: Operand, flow: &Flow, id: LoopId) -> bool {
        let Some(value) = operand.value() else { return false };
        self.0.get(value).is_none_or(|definition| flow.loop_contains(id, definition.block))
    }
}
