//! A small congruence closure over primitives, which decides whether two expressions are known to be equal.
//!
//! Terms are hash-consed, and a union-find structure groups them into classes of equal terms. A caller adds terms and
//! equations, calls [`CongruenceClosure::settle`], and then asks its questions. Settling merges the terms that apply
//! one primitive to equal inputs, folds constants, and applies the identities of neutral elements:
//!
//! ```text
//! given      v2 = 0
//! follows    add(v0, v2) = v0      and so      mul(add(v0, v2), v1) = mul(v1, v0)
//! ```
//!
//! It searches for nothing else. `mul(v0, 8)` equals `shl(v0, 3)` only if a witness names a rule that says so. That
//! keeps the checker's own knowledge of arithmetic small enough to be read and believed.

use crate::tuning::{EXPECTED_TERM_KEYS, EXPECTED_TERMS};
use index_vec::IndexVec;
use mdl_core::{Description, Op, Opcode, Register, RelocationId, Width, eval};
use mdl_ir::{Address, Value};
use rustc_hash::FxHashMap;

mdl_core::index!(pub TermId: u32);

/// What fills the inputs past a primitive's arity.
const NO_INPUT: TermId = TermId::from_raw_unchecked(0);

/// The top of a term, whose inputs are other terms.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum TermNode {
    Number(u64, Width),
    Address(Address),
    Value(Value),
    Register(Register),
    /// What this result of a guarded write is when the guard is false, if any value will do.
    Unspecified(Value),
    /// Any label. Where a jump leads is checked on its edges.
    Label,
    /// A call's return address.
    Next,
    StackAtEntry,
    /// A load is a function of its address that nothing is known about.
    Apply(Opcode, [TermId; 3]),
    Relocate(RelocationId, TermId),
}

#[derive(Clone, Copy)]
struct TermEntry {
    node: TermNode,
    /// The next term towards the root of its class. A root is its own parent.
    parent: TermId,
    /// The number or the address that the whole class equals. Only a root's is current.
    constant: Option<TermNode>,
    /// Whether the whole class is 0 or 1. Only a root's is current.
    is_boolean: bool,
}

pub struct CongruenceClosure<'a> {
    machine: &'a Description,
    entries: IndexVec<TermId, TermEntry>,
    by_node: FxHashMap<TermNode, TermId>,
}

impl<'a> CongruenceClosure<'a> {
    pub fn new(machine: &'a Description) -> Self {
        let mut entries = IndexVec::with_capacity(EXPECTED_TERMS);
        // This takes the number of `NO_INPUT`, and as nothing merges with it, it stays a root.
        entries.push(TermEntry { node: TermNode::Label, parent: NO_INPUT, constant: None, is_boolean: false });
        let by_node = FxHashMap::with_capacity_and_hasher(EXPECTED_TERM_KEYS, Default::default());
        CongruenceClosure { machine, entries, by_node }
    }

    pub fn add(&mut self, node: TermNode) -> TermId {
        let node = self.canonical(node);
        *self.by_node.entry(node).or_insert_with(|| {
            let constant = match node {
                TermNode::Number(..) | TermNode::Address(_) => Some(node),
                _ => None,
            };
            let is_boolean = matches!(node, TermNode::Number(0 | 1, _));
            self.entries.push(TermEntry { node, parent: self.entries.next_idx(), constant, is_boolean })
        })
    }

    pub fn word(&mut self, bits: u32) -> TermId {
        self.add(TermNode::Number(bits.into(), Width::W32))
    }

    pub fn apply(&mut self, opcode: Opcode, inputs: &[TermId]) -> TermId {
        debug_assert_eq!(inputs.len(), opcode.op.arity());
        let mut padded = [NO_INPUT; 3];
        padded[..inputs.len()].copy_from_slice(inputs);
        self.add(TermNode::Apply(opcode, padded))
    }

    fn root(&self, mut term: TermId) -> TermId {
        while self.entries[term].parent != term {
            term = self.entries[term].parent;
        }
        term
    }

    /// Like the other questions, this sees the consequences of equations only after [`Self::settle`].
    pub fn are_equal(&self, first: TermId, second: TermId) -> bool {
        self.root(first) == self.root(second)
    }

    /// Whether `term` is a number or an address.
    pub fn is_constant(&self, term: TermId) -> bool {
        self.constant(term).is_some()
    }

    pub fn number(&self, term: TermId) -> Option<u64> {
        match self.constant(term)? {
            TermNode::Number(bits, _) => Some(bits),
            _ => None,
        }
    }

    pub fn is_boolean(&self, term: TermId) -> bool {
        self.entries[self.root(term)].is_boolean
    }

    fn constant(&self, term: TermId) -> Option<TermNode> {
        self.entries[self.root(term)].constant
    }

    /// Notes that `term` is 0 or 1, and tells whether that is new.
    pub fn set_boolean(&mut self, term: TermId) -> bool {
        let root = self.root(term);
        let is_new = !self.entries[root].is_boolean;
        self.entries[root].is_boolean = true;
        is_new
    }

    /// Merges the classes of two terms, and tells whether they were apart.
    pub fn equate(&mut self, first: TermId, second: TermId) -> bool {
        let first = self.root(first);
        let second = self.root(second);
        if first == second {
            return false;
        }
        let root = first.min(second);
        let child = first.max(second);
        self.entries[child].parent = root;
        let TermEntry { constant, is_boolean, .. } = self.entries[child];
        let root_entry = &mut self.entries[root];
        root_entry.constant = root_entry.constant.or(constant);
        root_entry.is_boolean |= is_boolean;
        true
    }

    /// Draws every consequence of the equations so far. There are few terms, so it sweeps them all until none changes.
    pub fn settle(&mut self) {
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            // The first entry is `NO_INPUT`.
            for term in self.entries.indices().skip(1) {
                let node = self.canonical(self.entries[term].node);
                let congruent = *self.by_node.entry(node).or_insert(term);
                has_changed |= self.equate(term, congruent);
                if let Some(simpler) = self.simplify(node) {
                    has_changed |= self.equate(term, simpler);
                }
                if self.gives_boolean(node) {
                    has_changed |= self.set_boolean(term);
                }
            }
        }
    }

    /// `node` with the roots of its inputs, in ascending order if its primitive is commutative.
    fn canonical(&self, node: TermNode) -> TermNode {
        match node {
            TermNode::Apply(opcode, inputs) => {
                let mut roots = inputs.map(|input| self.root(input));
                if opcode.op.is_commutative() && roots[1] < roots[0] {
                    roots.swap(0, 1);
                }
                TermNode::Apply(opcode, roots)
            }
            TermNode::Relocate(part, input) => TermNode::Relocate(part, self.root(input)),
            _ => node,
        }
    }

    fn gives_boolean(&self, node: TermNode) -> bool {
        let TermNode::Apply(opcode, [first, second, third]) = node else { return false };
        match opcode.op {
            Op::And => self.is_boolean(first) || self.is_boolean(second),
            Op::Or | Op::Xor => self.is_boolean(first) && self.is_boolean(second),
            Op::Select => self.is_boolean(second) && self.is_boolean(third),
            op => op.is_comparison(),
        }
    }

    /// A simpler term that equals `node`.
    fn simplify(&mut self, node: TermNode) -> Option<TermId> {
        match node {
            TermNode::Apply(opcode, inputs) if opcode.op.is_pure() => self.simplify_primitive(opcode, inputs),
            TermNode::Relocate(part, input) => self.simplify_relocation(part, input),
            _ => None,
        }
    }

    fn simplify_relocation(&mut self, part: RelocationId, input: TermId) -> Option<TermId> {
        let relocated = match self.constant(input)? {
            TermNode::Number(bits, _) => {
                let part_bits = self.machine.relocations[part].value.evaluate(&|_| Some(bits))?;
                TermNode::Number(part_bits, Width::W32)
            }
            TermNode::Address(whole @ Address { part: None, .. }) => {
                TermNode::Address(Address { part: Some(part), ..whole })
            }
            _ => return None,
        };
        Some(self.add(relocated))
    }

    fn simplify_primitive(&mut self, opcode: Opcode, inputs: [TermId; 3]) -> Option<TermId> {
        let numbers = inputs.map(|input| if input == NO_INPUT { Some(0) } else { self.number(input) });
        if let [Some(a), Some(b), Some(c)] = numbers {
            let bits = eval::fold(opcode, [a, b, c])?;
            return Some(self.add(TermNode::Number(bits, opcode.result_width())));
        }
        let [first, second, _] = inputs;
        match opcode.op {
            Op::Copy => Some(first),
            Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl if numbers[0] == Some(0) => Some(first),
            Op::And | Op::Or if first == second => Some(first),
            Op::Select => self.simplify_select(opcode.width, inputs),
            op if op.is_commutative() => self
                .simplify_with_number(opcode, first, second)
                .or_else(|| self.simplify_with_number(opcode, second, first)),
            _ => self.simplify_with_number(opcode, first, second),
        }
    }

    fn simplify_select(&self, width: Width, [condition, if_true, if_false]: [TermId; 3]) -> Option<TermId> {
        if let Some(bits) = self.number(condition) {
            return Some(if bits != 0 { if_true } else { if_false });
        }
        if if_true == if_false {
            return Some(if_true);
        }
        let gives_one_or_zero =
            width == Width::W32 && self.number(if_true) == Some(1) && self.number(if_false) == Some(0);
        if gives_one_or_zero && self.is_boolean(condition) { Some(condition) } else { None }
    }

    /// What the primitive gives for `left` and `right`, if `right` is a number that makes that simple.
    fn simplify_with_number(&mut self, opcode: Opcode, left: TermId, right: TermId) -> Option<TermId> {
        let left_is_flag = opcode.width == Width::W32 && self.is_boolean(left);
        match (opcode.op, self.number(right)?) {
            (Op::Add | Op::Sub | Op::Or | Op::Xor | Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl, 0) => Some(left),
            (Op::Mul, 1) => Some(left),
            (Op::Mul | Op::And, 0) => Some(right),
            (Op::And, mask) if mask == opcode.width.mask() => Some(left),
            (Op::And, mask) if left_is_flag && mask & 1 == 1 => Some(left),
            (Op::Ne, 0) | (Op::Eq, 1) if left_is_flag => Some(left),
            (op @ (Op::Add | Op::Sub), bits) => {
                // A number can be folded into a whole address, and not into a part of one.
                let TermNode::Address(address @ Address { part: None, .. }) = self.constant(left)? else { return None };
                let offset = eval::apply_to(op.w32(), [u64::from(address.offset as u32), bits, 0]) as i32;
                Some(self.add(TermNode::Address(Address { offset, ..address })))
            }
            _ => None,
        }
    }
}
