//! Replaces one call by a copy of its callee.
//!
//! ```text
//! head: ...                     head:     ...;  jump entry(a)
//!       y = call f(a)     =>    entry(x): the blocks of f, in which each `return r` is `jump rest(r)`
//!       ...                     rest(y):  ...
//! ```
//!
//! Much of what is known of the callee's accesses held only within one run of it, and is dropped from the copy.

use mdl_ir::{Access, Block, BlockData, Edge, Function, InlinedCopy, Inst, Kind, Object, Operand};

/// The call is instruction `index` of `head`. No other instruction of the caller before it moves.
pub(super) fn splice(caller: &mut Function, head: Block, index: usize, callee: &Function, mut lines: InlinedCopy) {
    debug_assert!(callee.is_as_imported(), "the callee has no frame and no tables");
    let data = &mut caller.blocks[head];
    let later = data.insts.split_off(index + 1);
    let call = data.insts.pop().expect("the call is now last");
    let edges = std::mem::take(&mut data.edges);
    let rest = caller.blocks.push(BlockData { params: call.results.to_vec(), insts: later, edges });

    let shift = Shift { values: caller.values.len(), blocks: caller.blocks.len(), slots: caller.slots.len() };
    caller.values.extend(callee.values.iter().copied());
    caller.slots.extend(callee.slots.iter().copied());
    caller.blocks.extend(callee.blocks.iter().map(|block| shift.copy(block, rest)));
    for inst in caller.blocks.iter_mut().skip(shift.blocks).flat_map(|block| &mut block.insts) {
        inst.location = lines.location(inst.location);
    }

    let data = &mut caller.blocks[head];
    data.insts.push(Inst::new(Kind::Jump, &[], &[], call.location));
    data.edges.push(Edge::new(Function::ENTRY + shift.blocks, &call.args[1..]));
}

/// What is added to the callee's numbers, to put them after the caller's.
struct Shift {
    values: usize,
    blocks: usize,
    slots: usize,
}

impl Shift {
    fn copy(&self, original: &BlockData, rest: Block) -> BlockData {
        let mut block = original.clone();
        for value in block.params.iter_mut().chain(block.insts.iter_mut().flat_map(|inst| &mut inst.results)) {
            *value += self.values;
        }
        for operand in block.operands_mut() {
            if let Operand::Value(value) = operand {
                *value += self.values;
            }
        }
        for edge in &mut block.edges {
            edge.to += self.blocks;
        }
        for inst in &mut block.insts {
            if let Kind::SlotAddress(slot) = &mut inst.kind {
                *slot += self.slots;
            }
            if let Some(access) = &mut inst.access {
                **access = self.in_caller(access);
            }
        }
        let end = block.insts.last_mut().expect("a block ends with a terminator");
        if end.kind == Kind::Return {
            block.edges.push(Edge::new(rest, &end.args));
            *end = Inst::new(Kind::Jump, &[], &[], end.location);
        }
        block
    }

    /// The access's C type goes too: programs that read one type as another often work only because a call lies between.
    fn in_caller(&self, access: &Access) -> Access {
        let object = match access.object {
            Object::Local(slot) => Object::Local(slot + self.slots),
            Object::Parameter(_) | Object::Restricted(_) => Object::Unknown,
            other => other,
        };
        Access { volatile: access.volatile, ..Access::to(object, access.align) }
    }
}
