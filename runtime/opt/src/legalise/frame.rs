//! Gives each local its place in the frame, and turns `alloca` into arithmetic on the stack pointer.
//!
//! Small locals lie near the stack pointer, at offsets that selection can fold before the number of spills is known.
//! Large ones lie beyond the spill area, so that they do not push spills out of an immediate's reach. They are addressed
//! from the stack pointer at entry. From the stack pointer upwards, a frame holds:
//!
//! ```text
//! | outgoing arguments | near locals | spills and saved registers | far locals | the caller's frame
//! ```

use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::{Error, Frame, Function, Kind, Operand, Slot, Type, narrate};

const MAX_FRAME_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy)]
enum SlotPlace {
    /// At this offset from the frame's base.
    Near(u32),
    /// At this negative offset from the stack pointer at entry.
    Far(i32),
}

/// Adds to the near part of a frame that is laid out already, and returns the offset.
pub(super) fn reserve_near(function: &mut Function, bytes: u32) -> u32 {
    let frame = function.frame.as_mut().expect("the calling convention has been applied");
    frame.near += bytes;
    frame.near - bytes
}

pub(crate) fn lay_out(function: &mut Function, target: &Target) -> Result<(), Error> {
    let mut frame = function.frame.expect("the calling convention has been applied");
    let stack_alignment = target.machine.abi.stack_alignment;
    frame.outgoing = frame.outgoing.next_multiple_of(stack_alignment);
    let places = place_slots(function, &mut frame, target)?;
    narrate!(
        Legalise,
        "the frame has {} near bytes, {} of them for arguments, and {} far",
        frame.near,
        frame.outgoing,
        frame.far
    );
    function.frame = Some(frame);
    rewrite(function, |builder, inst| {
        let address = match inst.kind {
            Kind::SlotAddress(slot) => {
                let start = match places[slot].expect("every slot that is used has a place") {
                    SlotPlace::Near(offset) => builder.with_word(Op::Add, Operand::Register(frame.base), offset as i32),
                    SlotPlace::Far(offset) => builder.make(Kind::EntryAddress(offset), &[], Type::I32),
                };
                align_up(builder, start, builder.function.slots[slot].align, stack_alignment)
            }
            Kind::Alloca(align) => grow_stack(builder, inst.args[0], align.max(stack_alignment), frame.outgoing),
            _ => return false,
        };
        builder.define(inst.results[0], address);
        true
    });
    Ok(())
}

/// The slots whose address is taken, from the smallest up.
fn used_slots(function: &Function) -> Vec<Slot> {
    let mut used = Vec::new();
    for inst in function.blocks.iter().flat_map(|block| &block.insts) {
        if let Kind::SlotAddress(slot) = inst.kind {
            used.push(slot);
        }
    }
    used.sort_unstable_by_key(|&slot| (function.slots[slot].bytes, slot));
    used.dedup();
    used
}

/// Also sets the sizes of the frame's near and far parts.
fn place_slots(
    function: &Function,
    frame: &mut Frame,
    target: &Target,
) -> Result<IndexVec<Slot, Option<SlotPlace>>, Error> {
    let stack_alignment = target.machine.abi.stack_alignment;
    // The other half of an immediate's reach is left for spills.
    let near_limit = target.reach as u64 / 2;
    let mut places = index_vec![None; function.slots.len()];
    let mut near = u64::from(frame.outgoing);
    let mut far = u64::from(frame.far);
    for slot in used_slots(function) {
        let data = function.slots[slot];
        // What the stack's own alignment cannot give is found inside a larger object.
        let bytes = u64::from(data.bytes) + u64::from(data.align.saturating_sub(stack_alignment));
        let align = u64::from(data.align.clamp(1, stack_alignment));
        let start = near.next_multiple_of(align);
        if start + bytes <= near_limit {
            places[slot] = Some(SlotPlace::Near(start as u32));
            near = start + bytes;
        } else {
            far = (far + bytes).next_multiple_of(align);
            places[slot] = Some(SlotPlace::Far((far as i32).wrapping_neg()));
        }
    }
    if near + far > MAX_FRAME_BYTES {
        return Err(target.module.error(function.location, "the function's local variables take more than 1 GiB"));
    }
    frame.near = near.next_multiple_of(8) as u32;
    frame.far = far.next_multiple_of(8) as u32;
    Ok(places)
}

/// The first multiple of `align` at or above an address that is aligned as the stack is.
fn align_up(builder: &mut IrBuilder, address: Operand, align: u32, stack_alignment: u32) -> Operand {
    if align <= stack_alignment {
        return address;
    }
    let end = builder.with_word(Op::Add, address, (align - stack_alignment) as i32);
    builder.with_word(Op::And, end, align.wrapping_neg() as i32)
}

/// Takes `bytes` from the stack, and returns their address. The outgoing arguments stay at the bottom, so the new
/// object takes their old place.
fn grow_stack(builder: &mut IrBuilder, bytes: Operand, align: u32, outgoing: u32) -> Operand {
    let old_pointer = builder.make(Kind::StackSave, &[], Type::I32);
    let top = builder.with_word(Op::Add, old_pointer, outgoing as i32);
    let start = builder.op(Op::Sub, top, bytes);
    let aligned = builder.with_word(Op::And, start, align.wrapping_neg() as i32);
    let new_pointer = builder.with_word(Op::Sub, aligned, outgoing as i32);
    builder.push(Kind::StackRestore, &[new_pointer], &[]);
    aligned
}
