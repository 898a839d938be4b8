//! What is known about a memory access, and whether two can touch the same bytes.

use crate::{Slot, SymbolId};
use index_vec::IndexVec;

mdl_core::index!(pub AccessTag: u32);

/// The C types by which memory is accessed: each tag's name and its parent. A tag aliases its ancestors.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TagTree(pub IndexVec<AccessTag, (String, Option<AccessTag>)>);

impl TagTree {
    pub fn intern(&mut self, name: &str, parent: Option<AccessTag>) -> AccessTag {
        let known = self.0.position(|(other, above)| other == name && *above == parent);
        known.unwrap_or_else(|| self.0.push((name.to_owned(), parent)))
    }

    fn ancestors(&self, tag: AccessTag) -> impl Iterator<Item = AccessTag> {
        std::iter::successors(Some(tag), |&tag| self.0[tag].1)
    }

    fn are_distinct(&self, a: AccessTag, b: AccessTag) -> bool {
        let related = self.ancestors(a).any(|tag| tag == b) || self.ancestors(b).any(|tag| tag == a);
        !related && self.ancestors(a).last() == self.ancestors(b).last()
    }
}

/// The object that an address points into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Object {
    #[default]
    Unknown,
    /// Memory that nothing writes.
    ReadOnly,
    Global(SymbolId),
    Local(Slot),
    /// Reached from the parameter with this number, which is not `restrict`.
    Parameter(u32),
    /// Reached from the `restrict` parameter with this number.
    Restricted(u32),
    /// The arguments that this function passes on the stack.
    Outgoing,
    /// The spill slot at this offset, which no pointer of the program reaches.
    Spill(u32),
}

impl Object {
    fn is_distinct_from(self, other: Object) -> bool {
        use Object::*;
        match (self, other) {
            (ReadOnly, _) | (_, ReadOnly) => true,
            (Outgoing | Spill(_), _) | (_, Outgoing | Spill(_)) => self != other,
            (Unknown, _) | (_, Unknown) => false,
            (Parameter(_), Parameter(_) | Global(_)) | (Global(_), Parameter(_)) => false,
            _ => self != other,
        }
    }
}

/// What dependence analysis has proved of an access and the others in one run of an innermost loop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Independence {
    /// Tells the loop from the function's others.
    pub group: u32,
    /// The access's number in the loop, below 64.
    pub member: u8,
    /// A bit for each member that it never meets, and for each that it does not meet in another iteration.
    pub always: u64,
    pub across: u64,
    /// The loop's depth, for as long as a pass could still dissolve the loop. The facts count once this is 0.
    pub pending_depth: u32,
    /// Which iteration of the unrolled loop it belongs to.
    pub unrolled: u32,
    /// Which pass of the pipelined loop it belongs to, as [`Access::in_iteration`] names that.
    pub pipelined: (u32, i32),
}

impl Independence {
    fn avoids(self, other: Independence) -> bool {
        let is_other_pass = self.pipelined.0 == other.pipelined.0 && self.pipelined.1 != other.pipelined.1;
        let avoided = self.always | if is_other_pass || self.unrolled != other.unrolled { self.across } else { 0 };
        (self.group, self.pending_depth, other.pending_depth) == (other.group, 0, 0)
            && avoided.checked_shr(other.member.into()).is_some_and(|bits| bits & 1 != 0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Access {
    /// The address is a multiple of this.
    pub align: u32,
    pub volatile: bool,
    pub object: Object,
    pub tag: Option<AccessTag>,
    /// The `restrict` scopes of inlined calls that this access is in, and those that it stays out of, as bit sets.
    /// They hold across the iterations of an innermost loop.
    pub scopes: u64,
    pub avoided_scopes: u64,
    /// A number for the address's variable part, the constant offset from it, and the size. Selection sets it.
    /// Numbers are comparable only between accesses with no back edge between them.
    pub extent: Option<(u32, i32, u32)>,
    /// In a loop of one block, how far the address moves in each iteration.
    pub stride: Option<i32>,
    /// In a pipelined loop, tells apart copies whose extents have one number but other variable parts.
    pub copy: (u32, i32),
    /// It is a load that stays within its object, whether or not the branches before it are taken.
    pub cannot_fault: bool,
    pub independence: Option<Independence>,
}

impl Access {
    pub fn to(object: Object, align: u32) -> Access {
        Access { align, object, ..Access::default() }
    }

    /// This access of a loop of one block, as made `iteration` iterations after a reference that `part` names.
    /// With `part` 0, the reference is the access itself.
    pub fn in_iteration(&self, part: u32, iteration: i32) -> Access {
        let independence = self.independence.map(|facts| Independence { pipelined: (part, iteration), ..facts });
        let Some(stride) = self.stride else { return Access { copy: (part, iteration), independence, ..*self } };
        let moved =
            |(base, offset, bytes): (u32, i32, u32)| (base, offset.wrapping_add(stride.wrapping_mul(iteration)), bytes);
        let copy = (if stride == 0 { 0 } else { part }, 0);
        Access { extent: self.extent.map(moved), stride: None, copy, independence, ..*self }
    }

    pub fn forget_scopes(&mut self) {
        (self.scopes, self.avoided_scopes) = (0, 0);
    }

    /// Makes this the access of copy `copy` of an unrolled loop's body.
    pub fn set_unrolled_copy(&mut self, copy: usize) {
        self.independence.iter_mut().for_each(|facts| facts.unrolled = copy as u32);
    }

    /// Whether two accesses, with no back edge between them, can touch the same byte.
    pub fn may_alias(&self, other: &Access, tags: &TagTree) -> bool {
        if let (Some((base, offset, bytes)), Some((other_base, other_offset, other_bytes))) =
            (self.extent, other.extent)
            && (base, self.copy) == (other_base, other.copy)
        {
            let distance = other_offset.wrapping_sub(offset) as u32;
            return distance < bytes || distance.wrapping_neg() < other_bytes;
        }
        if let (Object::Spill(offset), Object::Spill(other_offset)) = (self.object, other.object) {
            // One access may take the slots of both halves of a pair. None is larger than its alignment.
            return offset.abs_diff(other_offset) < if offset < other_offset { self.align } else { other.align }.max(1);
        }
        if self.independence.zip(other.independence).is_some_and(|(a, b)| a.avoids(b) && b.avoids(a)) {
            return false;
        }
        let avoids = |a: &Access, b: &Access| b.scopes != 0 && b.scopes & !a.avoided_scopes == 0;
        let typed_apart = || self.tag.zip(other.tag).is_some_and(|(a, b)| a != b && tags.are_distinct(a, b));
        !(self.object.is_distinct_from(other.object) || avoids(self, other) || avoids(other, self) || typed_apart())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alias(a: Access, b: Access, tags: &TagTree) -> bool {
        assert_eq!(a.may_alias(&b, tags), b.may_alias(&a, tags));
        a.may_alias(&b, tags)
    }

    #[test]
    fn objects() {
        use Object::*;
        let (first, second, local) = (Global(SymbolId::new(0)), Global(SymbolId::new(1)), Local(Slot::new(0)));
        let cases = [
            (first, second, false),
            (first, first, true),
            (first, Parameter(0), true),
            (local, Parameter(0), false),
            (Parameter(0), Parameter(1), true),
            (Restricted(0), Parameter(1), false),
            (Restricted(0), Restricted(0), true),
            (Restricted(0), Unknown, true),
            (Spill(8), Unknown, false),
        ];
        for (a, b, expected) in cases {
            assert_eq!(alias(Access::to(a, 4), Access::to(b, 4), &TagTree::default()), expected, "{a:?} {b:?}");
        }
    }

    #[test]
    fn offsets_from_one_base() {
        let at = |offset, bytes| Access { extent: Some((7, offset, bytes)), ..Access::default() };
        let tags = TagTree::default();
        assert!(!alias(at(-4, 4), at(0, 4), &tags));
        assert!(alias(at(0, 4), at(3, 1), &tags));
    }

    #[test]
    fn later_iterations() {
        let at = |offset, stride| Access { extent: Some((7, offset, 4)), stride, ..Access::default() };
        let tags = TagTree::default();
        let meets = |first: Access, later: Access| {
            (1..5).filter(|&distance| alias(first, later.in_iteration(0, distance), &tags)).collect::<Vec<_>>()
        };
        assert_eq!(meets(at(12, Some(4)), at(0, Some(4))), [3]);
        assert_eq!(meets(at(-8, Some(-4)), at(0, Some(-4))), [2]);
        assert_eq!(meets(at(0, Some(4)), at(0, Some(4))), [0; 0]);
        assert_eq!(meets(at(0, Some(0)), at(0, Some(0))), [1, 2, 3, 4]);
        assert_eq!(meets(at(0, None), at(8, None)), [1, 2, 3, 4]);
    }

    #[test]
    fn a_parallel_loop_frees_only_other_iterations_of_itself() {
        let facts = Independence { across: 1, ..Independence::default() };
        let with = |facts| Access { independence: Some(facts), ..Access::default() };
        let (own, tags) = (with(facts), TagTree::default());
        assert!(alias(own, own, &tags));
        assert!(!alias(own, own.in_iteration(0, 1), &tags));
        assert!(!alias(own, with(Independence { unrolled: 1, ..facts }), &tags));
        assert!(alias(own.in_iteration(1, 1), Access { stride: Some(4), ..own }.in_iteration(1, 1), &tags));
        assert!(alias(own.in_iteration(1, 0), own.in_iteration(2, 1), &tags));
        assert!(alias(own, with(Independence { unrolled: 1, group: 1, ..facts }), &tags));
        assert!(alias(own, with(Independence { unrolled: 1, pending_depth: 1, ..facts }), &tags));
    }

    #[test]
    fn types() {
        let mut tags = TagTree::default();
        let any = tags.intern("char", None);
        let [int, float, foreign] =
            [tags.intern("int", Some(any)), tags.intern("float", Some(any)), tags.intern("x", None)];
        let of = |tag| Access { tag: Some(tag), ..Access::default() };
        assert!(!alias(of(int), of(float), &tags));
        assert!(alias(of(int), of(any), &tags));
        assert!(alias(of(int), of(foreign), &tags));
    }
}
