//! Gives each local its place in the frame, and turns `alloca` into arithmetic on the stack pointer.
//!
//! Small locals lie near the stack pointer, at offsets that selection can fold. Large ones lie beyond the spill
//! area, so that they do not push spills out of reach.

use crate::Target;
use crate::builder::rewrite;
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::{Error, Function, Kind, Operand, Slot, Type};

const MAX_FRAME_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy)]
enum Place {
    Near(u32),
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
    let alignment = target.machine.abi.stack_alignment;
    frame.outgoing = frame.outgoing.next_multiple_of(alignment);
    let insts = function.blocks.iter().flat_map(|block| &block.insts);
    let mut used: Vec<Slot> =
        insts.filter_map(|inst| if let Kind::SlotAddress(slot) = inst.kind { Some(slot) } else { None }).collect();
    used.sort_unstable_by_key(|&slot| (function.slots[slot].bytes, slot));
    used.dedup();

    let mut places: IndexVec<Slot, Place> = index_vec![Place::Near(0); function.slots.len()];
    let (mut near, mut far) = (u64::from(frame.outgoing), u64::from(frame.far));
    for slot in used {
        let data = function.slots[slot];
        // What the stack's own alignment cannot give is found inside a larger object.
        let (bytes, align) =
            (u64::from(data.bytes) + u64::from(data.align.saturating_sub(alignment)), data.align.clamp(1, alignment));
        let start = near.next_multiple_of(align.into());
        if start + bytes <= target.reach as u64 / 2 {
            places[slot] = Place::Near(start as u32);
            near = start + bytes;
        } else {
            far = (far + bytes).next_multiple_of(align.into());
            places[slot] = Place::Far((far as i32).wrapping_neg());
        }
    }
    if near + far > MAX_FRAME_BYTES {
        return Err(target.module.error(function.location, "the function's local variables take more than 1 GiB"));
    }
    (frame.near, frame.far) = (near.next_multiple_of(8) as u32, far.next_multiple_of(8) as u32);
    function.frame = Some(frame);

    rewrite(function, |builder, inst| {
        let address = match inst.kind {
            Kind::SlotAddress(slot) => {
                let start = match places[slot] {
                    Place::Near(offset) => builder.with_word(Op::Add, Operand::Register(frame.base), offset as i32),
                    Place::Far(offset) => builder.make(Kind::EntryAddress(offset), &[], Type::I32),
                };
                match builder.function.slots[slot].align {
                    align if align > alignment => {
                        let end = builder.with_word(Op::Add, start, (align - alignment) as i32);
                        builder.with_word(Op::And, end, align.wrapping_neg() as i32)
                    }
                    _ => start,
                }
            }
            Kind::Alloca(align) => {
                // The outgoing arguments stay at the bottom, so the new object takes their old place.
                let old = builder.make(Kind::StackSave, &[], Type::I32);
                let top = builder.with_word(Op::Add, old, frame.outgoing as i32);
                let start = builder.op(Op::Sub, top, inst.args[0]);
                let aligned = builder.with_word(Op::And, start, align.max(alignment).wrapping_neg() as i32);
                let new = builder.with_word(Op::Sub, aligned, frame.outgoing as i32);
                builder.push(Kind::StackRestore, &[new], &[]);
                aligned
            }
            _ => return false,
        };
        builder.define(inst.results[0], address);
        true
    });
    Ok(())
}
