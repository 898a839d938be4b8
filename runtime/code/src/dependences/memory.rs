//! The order that two operations must keep because of memory.

use crate::machine::Hardware;
use mdl_core::FormId;
use mdl_core::plan::StoreKind;
use mdl_ir::{Access, Object, TagTree};

/// What an operation has to do with memory. `A` is an [`Access`] or a reference to one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Memory<A> {
    None,
    Access(A),
    /// The prologue's or the epilogue's move of the stack pointer, which no access to the frame may pass.
    MovesFrame,
    /// It keeps its order with every access.
    Barrier,
}

impl Memory<Access> {
    pub fn as_ref(&self) -> Memory<&Access> {
        match self {
            Memory::None => Memory::None,
            Memory::Access(access) => Memory::Access(access),
            Memory::MovesFrame => Memory::MovesFrame,
            Memory::Barrier => Memory::Barrier,
        }
    }
}

/// The cycles by which the `later` operation must follow the `earlier`, or `None` if they may pass each other.
#[inline]
pub fn memory_latency(
    earlier: (FormId, Memory<&Access>),
    later: (FormId, Memory<&Access>),
    tags: &TagTree,
    hardware: &(impl Hardware + ?Sized),
) -> Option<u8> {
    let may_be_in_frame = |access: &Access| !matches!(access.object, Object::Global(_) | Object::ReadOnly);
    match (earlier.1, later.1) {
        (Memory::None, _) | (_, Memory::None) => None,
        (Memory::Access(first), Memory::Access(second)) => {
            access_latency((earlier.0, first), (later.0, second), tags, hardware)
        }
        (Memory::Access(access), Memory::MovesFrame) => may_be_in_frame(access).then_some(0),
        (Memory::MovesFrame, Memory::Access(access)) => may_be_in_frame(access).then_some(1),
        _ => Some(1),
    }
}

/// [`memory_latency`] for two loads or stores.
#[inline]
pub fn access_latency(
    (earlier_form, earlier): (FormId, &Access),
    (later_form, later): (FormId, &Access),
    tags: &TagTree,
    hardware: &(impl Hardware + ?Sized),
) -> Option<u8> {
    // The checker follows the contents of a spill slot from bundle to bundle.
    let may_share_bundle = |access: &Access| !access.volatile && !matches!(access.object, Object::Spill(_));
    let are_volatile = earlier.volatile && later.volatile;
    let latency = match (hardware.store(earlier_form), hardware.store(later_form)) {
        (None, None) => return are_volatile.then_some(1),
        // A load does not see the stores of its own bundle.
        (None, Some(_)) => 0,
        (Some(store), None) => store,
        (Some(first), Some(second)) => match (hardware.store_kind(earlier_form), hardware.store_kind(later_form)) {
            (_, StoreKind::Update) => first,
            (StoreKind::InOrder, StoreKind::InOrder) if may_share_bundle(earlier) && may_share_bundle(later) => 0,
            // The second store must land last.
            _ => first.saturating_sub(second) + 1,
        },
    };
    (are_volatile || earlier.may_alias(later, tags)).then_some(latency)
}
