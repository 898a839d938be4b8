//! Finds how far each value of a loop of one block moves from one iteration to the next.
//!
//! A parameter that the back edge increases by a constant has that stride. Sums, differences and constant multiples of
//! such values have strides too: if `i` steps by 1, then `base + (i << 2)` steps by 4.

use mdl_core::{Op, Width};
use mdl_ir::{Block, BlockData, Inst, Operand, Value};
use rustc_hash::FxHashMap;

/// Holds each value that the loop defines, with `None` if its stride is no constant.
pub(crate) struct LoopStrides(FxHashMap<Value, Option<i32>>);

impl LoopStrides {
    /// `None` unless the block is a whole loop, with one back edge.
    pub fn of(id: Block, block: &BlockData) -> Option<LoopStrides> {
        let mut back_edges = block.edges.iter().filter(|edge| edge.to == id);
        let (Some(back_edge), None) = (back_edges.next(), back_edges.next()) else { return None };
        let additions = block.insts.iter().filter(|inst| inst.opcode() == Some(Op::Add.w32()));
        let additions: FxHashMap<Value, &Inst> = additions.map(|inst| (inst.results[0], inst)).collect();
        let step = |param: Value, next: Operand| match additions.get(&next.value()?)?.args[..] {
            [from, Operand::Const(step)] if from == param.into() => Some(step as i32),
            _ => None,
        };
        let of_params = block.params.iter().zip(&back_edge.args).map(|(&param, &next)| (param, step(param, next)));
        let mut strides = LoopStrides(of_params.collect());
        for inst in &block.insts {
            let stride = strides.of_result(inst);
            strides.0.extend(inst.results.iter().map(|&result| (result, stride)));
        }
        Some(strides)
    }

    /// What comes from outside the loop has the stride 0.
    pub fn get(&self, operand: Operand) -> Option<i32> {
        match operand.value().and_then(|value| self.0.get(&value)) {
            Some(&stride) => stride,
            None => Some(0),
        }
    }

    fn of_result(&self, inst: &Inst) -> Option<i32> {
        if inst.is_pure() && inst.args.iter().all(|&arg| self.get(arg) == Some(0)) {
            return Some(0);
        }
        let opcode = inst.opcode().filter(|opcode| opcode.width == Width::W32)?;
        match (opcode.op, &inst.args[..]) {
            (Op::Add, &[a, b]) => Some(self.get(a)?.wrapping_add(self.get(b)?)),
            (Op::Sub, &[a, b]) => Some(self.get(a)?.wrapping_sub(self.get(b)?)),
            (Op::Shl, &[a, Operand::Const(by)]) => Some(self.get(a)?.wrapping_shl(by as u32)),
            (Op::Mul, &[a, Operand::Const(times)]) => Some(self.get(a)?.wrapping_mul(times as i32)),
            _ => None,
        }
    }
}
