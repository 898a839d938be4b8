//! A set of primitives, in one machine word or two.

use mdl_core::Op;

#[derive(Clone, Copy, Default)]
pub(crate) struct OpSet(u128);

const _: () = assert!(Op::ALL.len() <= u128::BITS as usize, "each primitive has a bit");

impl OpSet {
    #[inline]
    pub fn contains(self, op: Op) -> bool {
        self.0 & (1 << op as u32) != 0
    }

    #[inline]
    pub fn insert(&mut self, op: Op) {
        self.0 |= 1 << op as u32;
    }

    #[inline]
    pub fn intersection(self, other: OpSet) -> OpSet {
        OpSet(self.0 & other.0)
    }

    #[inline]
    pub fn is_subset_of(self, other: OpSet) -> bool {
        self.0 & !other.0 == 0
    }
}
