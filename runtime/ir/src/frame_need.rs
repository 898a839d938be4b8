//! Finds the part of a function that needs its frame, so that the paths which avoid that part can do without one.

use crate::flow::Flow;
use crate::{Block, Function, Inst, Kind, Object, Operand};

impl Function {
    /// The last block outside all loops that comes before each use of the frame. It is the entry if nothing uses that.
    ///
    /// A loop counts as a use, since it may want the registers that the frame saves.
    pub fn gate_to_frame(&self, flow: &Flow) -> Block {
        let frame = self.frame.expect("the calling convention has been applied");
        let has_objects = frame.near != 0 || frame.far != 0;
        let uses_frame = |inst: &Inst| {
            let may_touch_it = inst.access.as_ref().is_some_and(|access| match access.object {
                Object::Global(_) | Object::ReadOnly => false,
                Object::Spill(_) => true,
                _ => has_objects,
            });
            may_touch_it || matches!(inst.kind, Kind::Call(_) | Kind::EntryAddress(_))
        };
        if self.insts().any(|inst| matches!(inst.kind, Kind::StackSave | Kind::StackRestore)) {
            return Function::ENTRY;
        }
        let mut users = flow.order.iter().copied().filter(|&block| {
            let data = &self.blocks[block];
            let names_base = data.operands().any(|&operand| operand == Operand::Register(frame.base));
            names_base || flow.loop_of[block].is_some() || data.insts.iter().any(uses_frame)
        });
        let Some(mut gate) = users.next() else { return Function::ENTRY };
        let above = |block: Block| flow.dominator[block].expect("the entry dominates all, and is in no loop");
        for user in users {
            while !flow.dominates(gate, user) {
                gate = above(gate);
            }
        }
        while flow.loop_of[gate].is_some() {
            gate = above(gate);
        }
        gate
    }
}
