//! Chooses the loop parameters that are carried in a flag register, and not in an integer one.
//!
//! ```text
//! loop(live):   ... if (live) ...;   next = and live, fits;   jump loop(next)
//! ```
//!
//! As an integer, `live` would be tested in each iteration, and `fits` turned into an integer, both on the recurrence.

use super::plan::FunctionPlanner;
use crate::tuning::LEAST_FLAGS_FOR_PARAMETER;
use mdl_core::plan::BankId;
use mdl_core::{Op, Width};
use mdl_ir::{Block, BlockData, Inst, Kind, Operand, Value};

impl FunctionPlanner<'_> {
    /// The parameter of a loop of one block that is best kept as a flag, and the bank for it. Flags are too few for more.
    pub(super) fn flag_parameter(&self, block: Block) -> Option<(Value, BankId)> {
        let data = &self.source.blocks[block];
        let back_edge = data.edges.iter().find(|edge| edge.to == block)?;
        let bank = self.catalog().banks.position(|bank| {
            bank.is_flag && bank.copy.is_some() && bank.allocatable.len() >= LEAST_FLAGS_FOR_PARAMETER
        })?;
        if data.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_))) {
            return None;
        }
        let is_made_as_flag = |arg: Operand| {
            let maker = data.insts.iter().find(|inst| arg.value().is_some_and(|value| inst.results.contains(&value)));
            maker.and_then(Inst::opcode).is_some_and(|opcode| opcode.op.is_comparison() || is_logic(opcode.op))
        };
        let mut carried = data.params.iter().copied().zip(back_edge.args.iter().copied());
        let (param, _) = carried.find(|&(param, next)| {
            self.is_boolean(param.into()) && is_made_as_flag(next) && self.is_only_tested(param, data)
        })?;
        Some((param, bank))
    }

    fn is_boolean(&self, operand: Operand) -> bool {
        operand.value().is_none_or(|value| self.source.values[value].width() == Width::W32)
            && self.known_bits.get(operand, Width::W32).is_boolean()
    }

    /// Whether all its readers are in the block, and each can take a flag.
    fn is_only_tested(&self, value: Value, block: &BlockData) -> bool {
        let tests = |inst: &&Inst| match inst.kind {
            Kind::Branch | Kind::Guarded(_) => inst.args[0] == value.into(),
            Kind::Op(opcode) if opcode.op == Op::Select => inst.args[0] == value.into(),
            Kind::Op(opcode) if is_logic(opcode.op) || matches!(opcode.op, Op::Eq | Op::Ne) => {
                inst.args.contains(&value.into()) && inst.args.iter().all(|&arg| self.is_boolean(arg))
            }
            _ => false,
        };
        block.insts.iter().filter(tests).count() == self.use_counts[value] as usize
    }
}

fn is_logic(op: Op) -> bool {
    matches!(op, Op::And | Op::Or | Op::Xor)
}
