//! Mutation sets: for each value, the expressions that are known to compute it.
//!
//! As in section 4.1 of Mutation Scheduling, a set holds only the root of each expression. That *node* is a primitive
//! whose inputs are other sets, so a few nodes stand for many trees:
//!
//! ```text
//! s0 = v0      s1 = 8      s2 = 3
//! s3 = { mul(s0, s1), shl(s0, s2) }
//! ```
//!
//! This is an e-graph whose classes gain nodes but are never merged. A set's first node is the one that it was made
//! for, and rules derive the others from that. All of them therefore read only the leaves of the first, and any can be
//! computed wherever the first could. Making the same node twice gives the same set, which is value numbering.

use crate::tuning::{MAX_FOLDED_NODES, MAX_NODES};
use index_vec::IndexVec;
use mdl_core::{Description, Expr, Op, Opcode, Range, RelocationId, Width, eval};
use mdl_ir::bits::Bits;
use mdl_ir::{Address, Operand};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

mdl_core::index!(pub SetId: u32);

impl SetId {
    /// Fills the places that a node or a match does not use.
    pub const NONE: SetId = SetId::from_raw_unchecked(u32::MAX);
}

/// A primitive applied to sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub opcode: Opcode,
    /// Those past the primitive's arity are [`SetId::NONE`].
    pub inputs: [SetId; 3],
}

impl Node {
    pub(crate) fn new(opcode: Opcode, inputs: &[SetId]) -> Node {
        Node { opcode, inputs: padded(inputs) }
    }

    /// The node at which the forms that copy `set`, or load it as a constant, match.
    pub(crate) fn copy_of(set: SetId, width: Width) -> Node {
        Node::new(Op::Copy.at(width), &[set])
    }

    pub(crate) fn inputs(&self) -> &[SetId] {
        &self.inputs[..self.opcode.op.arity()]
    }

    /// The node with its first two inputs exchanged.
    pub(crate) fn swapped(mut self) -> Node {
        self.inputs.swap(0, 1);
        self
    }
}

/// The first `N` of `sets`, filled up with [`SetId::NONE`].
pub(crate) fn padded<const N: usize>(sets: &[SetId]) -> [SetId; N] {
    std::array::from_fn(|index| sets.get(index).copied().unwrap_or(SetId::NONE))
}

/// What is known of the bits of an arbitrary value, which may be known to be 0 or 1.
pub(crate) fn arbitrary_bits(width: Width, is_boolean: bool) -> Bits {
    // No bit can be one that is not so in the constant 1.
    if is_boolean { Bits::of_const(1, width) } else { Bits::unknown(width) }
}

pub(crate) struct MutationSet {
    /// A constant, or a value or register that is given and not computed.
    pub leaf: Option<Operand>,
    /// A set that is no leaf has at least one.
    pub nodes: SmallVec<[Node; 2]>,
    pub bits: Bits,
    pub width: Width,
}

pub struct MutationSets<'a> {
    machine: &'a Description,
    /// Whether it folds by what is known of values' bits, and by the halves of pairs.
    uses_bits: bool,
    /// While this is set, a constant keeps each node that folds to it, in place of its oldest.
    pub(crate) keeps_folded: bool,
    pub(crate) sets: IndexVec<SetId, MutationSet>,
    /// Each computed set, by its first node.
    by_node: FxHashMap<Node, SetId>,
    /// The sets of constants and fixed registers.
    by_leaf: FxHashMap<(Operand, Width), SetId>,
}

impl<'a> MutationSets<'a> {
    pub(crate) fn new(machine: &'a Description) -> Self {
        MutationSets {
            machine,
            uses_bits: true,
            keeps_folded: false,
            sets: IndexVec::new(),
            by_node: FxHashMap::default(),
            by_leaf: FxHashMap::default(),
        }
    }

    /// Sets whose equalities the checker can follow from the rules and plain arithmetic.
    pub(crate) fn without_bits(machine: &'a Description) -> Self {
        MutationSets { uses_bits: false, ..Self::new(machine) }
    }

    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.sets.len()
    }

    #[inline]
    pub(crate) fn leaf(&self, set: SetId) -> Option<Operand> {
        self.sets[set].leaf
    }

    #[inline]
    pub(crate) fn width(&self, set: SetId) -> Width {
        self.sets[set].width
    }

    #[inline]
    pub(crate) fn bits(&self, set: SetId) -> Bits {
        self.sets[set].bits
    }

    #[inline]
    pub fn nodes(&self, set: SetId) -> &[Node] {
        &self.sets[set].nodes
    }

    #[inline]
    pub fn number(&self, set: SetId) -> Option<u64> {
        self.sets[set].leaf?.constant()
    }

    /// Whether the set is a number or an address.
    #[inline]
    pub fn is_constant(&self, set: SetId) -> bool {
        matches!(self.sets[set].leaf, Some(Operand::Const(_) | Operand::Address(_)))
    }

    #[inline]
    pub fn is_boolean(&self, set: SetId) -> bool {
        self.sets[set].bits.is_boolean() && self.sets[set].width == Width::W32
    }

    /// Whether the set is a constant that an immediate of this range can hold.
    #[inline]
    pub fn fits(&self, set: SetId, range: Range) -> bool {
        match self.sets[set].leaf {
            Some(Operand::Const(value)) => range.contains(value as u32),
            Some(Operand::Address(Address { part, .. })) => {
                let needed = part.map_or(Range::ANY, |part| self.machine.relocations[part].range);
                range.takes_address(needed)
            }
            _ => false,
        }
    }

    pub fn constant(&mut self, value: u64, width: Width) -> SetId {
        self.shared_leaf(Operand::Const(value), width)
    }

    /// The one set of a constant or a fixed register.
    pub(crate) fn shared_leaf(&mut self, leaf: Operand, width: Width) -> SetId {
        if let Some(&set) = self.by_leaf.get(&(leaf, width)) {
            return set;
        }
        let bits = match leaf {
            Operand::Const(value) => Bits::of_const(value, width),
            _ => Bits::unknown(width),
        };
        let set = self.new_leaf(leaf, bits, width);
        self.by_leaf.insert((leaf, width), set);
        set
    }

    /// A leaf that equals no other set.
    pub(crate) fn new_leaf(&mut self, leaf: Operand, bits: Bits, width: Width) -> SetId {
        self.sets.push(MutationSet { leaf: Some(leaf), nodes: SmallVec::new(), bits, width })
    }

    /// A part of a constant, such as its upper 20 bits. There is none of what is already a part.
    pub fn relocate(&mut self, relocation: RelocationId, of: SetId) -> Option<SetId> {
        let part = match self.leaf(of)? {
            Operand::Const(value) => {
                Operand::Const(self.machine.relocations[relocation].value.evaluate(&|_| Some(value))?)
            }
            Operand::Address(address @ Address { part: None, .. }) => {
                Operand::Address(Address { part: Some(relocation), ..address })
            }
            Operand::Address(address @ Address { part: Some(short), .. })
                if self.machine.relocations[short].is_short_address() =>
            {
                let whole = bits_in(self.machine.relocations[short].range);
                let is_zero = bits_of(&self.machine.relocations[relocation].value, whole).possible == 0;
                let part = Operand::Address(Address { part: Some(relocation), ..address });
                if is_zero && self.uses_bits { Operand::Const(0) } else { part }
            }
            _ => return None,
        };
        Some(self.shared_leaf(part, Width::W32))
    }

    /// The node in canonical order, with a constant on the right.
    pub fn node(&self, opcode: Opcode, inputs: &[SetId]) -> Node {
        let node = Node::new(opcode, inputs);
        let should_swap = opcode.op.is_commutative() && self.is_constant(inputs[0]) && !self.is_constant(inputs[1]);
        if should_swap { node.swapped() } else { node }
    }

    /// The set of a primitive's result. That is an existing set if the node folds, or has been made before.
    pub fn apply(&mut self, opcode: Opcode, inputs: &[SetId]) -> SetId {
        let node = self.node(opcode, inputs);
        // Folding ignores the inputs past the arity.
        let numbers = node.inputs.map(|input| if input == SetId::NONE { Some(0) } else { self.number(input) });
        if let Some(set) = self.fold(node, numbers) {
            return set;
        }
        if self.uses_bits
            && let Some(set) = self.fold_by_bits(node, numbers)
        {
            return set;
        }
        if let Some(&set) = self.by_node.get(&node) {
            return set;
        }

        let width = opcode.result_width();
        // Even without known bits, the checker can see that a comparison gives 0 or 1.
        let bits = if self.uses_bits || opcode.op.is_comparison() {
            let of_input = |input| if input == SetId::NONE { Bits::unknown(width) } else { self.bits(input) };
            Bits::of_op(opcode, node.inputs.map(of_input), numbers[1])
        } else {
            Bits::unknown(width)
        };
        let set = self.sets.push(MutationSet { leaf: None, nodes: smallvec![node], bits, width });
        self.by_node.insert(node, set);
        set
    }

    /// Folds constants and neutral elements. `numbers` has the node's inputs that are numbers.
    #[inline]
    fn fold(&mut self, node: Node, numbers: [Option<u64>; 3]) -> Option<SetId> {
        if let [Some(a), Some(b), Some(c)] = numbers
            && let Some(bits) = eval::fold(node.opcode, [a, b, c])
        {
            let set = self.constant(bits, node.opcode.result_width());
            // With the node kept, a form that takes a part of a register, such as its upper half, can still match.
            if self.keeps_folded && self.nodes(set).len() >= MAX_NODES && !self.nodes(set).contains(&node) {
                self.sets[set].nodes.remove(0);
            }
            if self.keeps_folded || self.nodes(set).len() < MAX_FOLDED_NODES {
                self.add_node(set, node);
            }
            return Some(set);
        }
        let [left, right, _] = node.inputs;
        match (node.opcode.op, numbers) {
            (Op::Copy, _) => Some(left),
            (Op::Add | Op::Sub | Op::Or | Op::Xor | Op::Shl | Op::ShrS | Op::ShrU, [_, Some(0), _]) => Some(left),
            (Op::Mul, [_, Some(1), _]) => Some(left),
            (Op::And | Op::Mul, [_, Some(0), _]) => Some(right),
            (Op::Shl | Op::ShrS | Op::ShrU, [Some(0), ..]) => Some(left),
            _ => None,
        }
    }

    /// Folds a mask that clears nothing, and a half of a pair that was made from its halves.
    #[inline]
    fn fold_by_bits(&mut self, node: Node, numbers: [Option<u64>; 3]) -> Option<SetId> {
        let input = node.inputs[0];
        match (node.opcode.op, numbers[1]) {
            (Op::And, Some(mask)) if self.bits(input).possible & !mask == 0 => {
                // With the node kept, a form that masks this input itself can still match.
                self.add_node(input, node);
                Some(input)
            }
            (half @ (Op::Low | Op::High), _) => match *self.nodes(input).first()? {
                Node { opcode: Opcode { op: Op::Pair, .. }, inputs: [low, high, _] } => {
                    Some(if half == Op::Low { low } else { high })
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// A new set that holds a load or a store, so that a guard or a step can be matched around it.
    pub(crate) fn of_access(&mut self, node: Node) -> SetId {
        let width = Width::W32;
        self.sets.push(MutationSet { leaf: None, nodes: smallvec![node], bits: Bits::unknown(width), width })
    }

    /// Adds a node that computes the set's value. Tells whether the set has it now, which it does unless it was full.
    pub(crate) fn add_node(&mut self, set: SetId, node: Node) -> bool {
        let nodes = &mut self.sets[set].nodes;
        if nodes.contains(&node) {
            return true;
        }
        let has_room = nodes.len() < MAX_NODES;
        if has_room {
            nodes.push(node);
        }
        has_room
    }
}

/// What is known of a number in this range, which starts at 0 or is signed.
fn bits_in(range: Range) -> Bits {
    if range.signed { Bits::unknown(Width::W32) } else { Bits::of_const(range.greatest() as u64, Width::W32) }
}

/// What is known of a relocation's value, given that of its address.
fn bits_of(value: &Expr, address: Bits) -> Bits {
    match value {
        Expr::Operand(_) => address,
        Expr::Const(number) => Bits::of_const(*number, Width::W32),
        Expr::Apply(opcode, parts) if opcode.width == Width::W32 => {
            let of_part =
                |position| parts.get(position).map_or(Bits::unknown(Width::W32), |part| bits_of(part, address));
            let amount = if let Some(Expr::Const(amount)) = parts.get(1) { Some(*amount) } else { None };
            Bits::of_op(*opcode, std::array::from_fn(of_part), amount)
        }
        _ => Bits::unknown(Width::W64),
    }
}
