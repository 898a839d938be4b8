//! Turns each compiler barrier into a read of the stack pointer, whose value nothing uses.
//!
//! No scheduler lets an access to memory or a call cross such a read, and the checker verifies that. So a barrier costs
//! one copy. Simplification would remove the read, and must not run afterwards.

use crate::builder::rewrite;
use mdl_ir::{Function, Kind, Type};

pub(crate) fn lower(function: &mut Function) -> bool {
    if !function.insts().any(|inst| inst.kind == Kind::Barrier) {
        return false;
    }
    rewrite(function, |builder, inst| {
        let follows_another = builder.insts.last().is_some_and(|last| last.kind == Kind::StackSave);
        let is_barrier = inst.kind == Kind::Barrier;
        if is_barrier && !follows_another {
            builder.make(Kind::StackSave, &[], Type::I32);
        }
        is_barrier
    })
}
