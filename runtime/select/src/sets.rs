//! Mutation sets: an e-graph whose classes gain nodes but are never merged.
//!
//! A set's nodes mention only the leaves of its first node, so it can be computed wherever those are known.

use index_vec::IndexVec;
use mdl_core::{Description, Op, Opcode, Range, RelocationId, Width, eval};
use mdl_ir::bits::Bits;
use mdl_ir::{Address, Operand};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

mdl_core::index!(pub SetId: u32);

impl SetId {
    /// Fills the places that a node or a match does not use.
    pub const NONE: SetId = SetId::from_raw_unchecked(u32::MAX);
}

/// The most nodes in one set.
const MAX_NODES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub opcode: Opcode,
    pub inputs: [SetId; 3],
}

impl Node {
    pub(crate) fn new(opcode: Opcode, inputs: &[SetId]) -> Node {
        Node { opcode, inputs: std::array::from_fn(|index| inputs.get(index).copied().unwrap_or(SetId::NONE)) }
    }

    pub(crate) fn inputs(&self) -> &[SetId] {
        &self.inputs[..self.opcode.op.arity()]
    }
}

pub(crate) struct Set {
    /// A constant, or a value or register that is given and not computed.
    pub leaf: Option<Operand>,
    pub nodes: SmallVec<[Node; 2]>,
    pub bits: Bits,
    pub width: Width,
}

pub struct MutationSets<'a> {
    machine: &'a Description,
    /// Whether it folds by what is known of values' bits, and by the halves of pairs.
    uses_bits: bool,
    pub(crate) sets: IndexVec<SetId, Set>,
    by_node: FxHashMap<Node, SetId>,
    by_leaf: FxHashMap<(Operand, Width), SetId>,
}

impl<'a> MutationSets<'a> {
    pub(crate) fn new(machine: &'a Description) -> Self {
        MutationSets {
            machine,
            uses_bits: true,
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
    pub fn nodes(&self, set: SetId) -> &[Node] {
        &self.sets[set].nodes
    }

    #[inline]
    pub fn number(&self, set: SetId) -> Option<u64> {
        self.sets[set].leaf?.constant()
    }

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
                range.takes_address(part.map_or(Range::ANY, |part| self.machine.relocations[part].range))
            }
            _ => false,
        }
    }

    pub fn constant(&mut self, value: u64, width: Width) -> SetId {
        self.shared_leaf(Operand::Const(value), width)
    }

    /// The set of a constant or a fixed register.
    pub(crate) fn shared_leaf(&mut self, leaf: Operand, width: Width) -> SetId {
        if let Some(&set) = self.by_leaf.get(&(leaf, width)) {
            return set;
        }
        let set =
            self.leaf(leaf, leaf.constant().map_or(Bits::unknown(width), |value| Bits::of_const(value, width)), width);
        self.by_leaf.insert((leaf, width), set);
        set
    }

    pub(crate) fn leaf(&mut self, leaf: Operand, bits: Bits, width: Width) -> SetId {
        self.sets.push(Set { leaf: Some(leaf), nodes: SmallVec::new(), bits, width })
    }

    /// A part of a constant. There is none of what is already a part.
    pub fn relocate(&mut self, relocation: RelocationId, of: SetId) -> Option<SetId> {
        let part = match self.sets[of].leaf? {
            Operand::Const(value) => {
                Operand::Const(self.machine.relocations[relocation].value.evaluate(&|_| Some(value))?)
            }
            Operand::Address(address @ Address { part: None, .. }) => {
                Operand::Address(Address { part: Some(relocation), ..address })
            }
            _ => return None,
        };
        Some(self.shared_leaf(part, Width::W32))
    }

    /// The node in canonical order, with a constant on the right.
    pub fn node(&self, opcode: Opcode, inputs: &[SetId]) -> Node {
        let mut node = Node::new(opcode, inputs);
        if opcode.op.is_commutative() && self.is_constant(inputs[0]) && !self.is_constant(inputs[1]) {
            node.inputs.swap(0, 1);
        }
        node
    }

    /// The set of a primitive's result, folded where that is plain.
    pub fn apply(&mut self, opcode: Opcode, inputs: &[SetId]) -> SetId {
        let node = self.node(opcode, inputs);
        let width = opcode.result_width();
        let numbers = node.inputs.map(|input| if input == SetId::NONE { Some(0) } else { self.number(input) });
        match (opcode.op, numbers) {
            (_, [Some(a), Some(b), Some(c)]) if let Some(bits) = eval::fold(opcode, [a, b, c]) => {
                let set = self.constant(bits, width);
                // A form that takes a part of a register, such as its upper half, can still match.
                if self.sets[set].nodes.len() < MAX_NODES / 4 {
                    self.add_node(set, node);
                }
                return set;
            }
            (Op::Add | Op::Sub | Op::Or | Op::Xor | Op::Shl | Op::ShrS | Op::ShrU, [_, Some(0), _])
            | (Op::Mul, [_, Some(1), _])
            | (Op::Copy, _) => return node.inputs[0],
            (Op::And | Op::Mul, [_, Some(0), _]) => return node.inputs[1],
            (Op::Shl | Op::ShrS | Op::ShrU, [Some(0), ..]) => return node.inputs[0],
            _ if !self.uses_bits => {}
            (Op::And, [_, Some(mask), _]) if self.sets[node.inputs[0]].bits.possible & !mask == 0 => {
                // A form that masks this input itself can still match.
                self.add_node(node.inputs[0], node);
                return node.inputs[0];
            }
            (Op::Low | Op::High, _) => {
                if let Some(pair) = self.nodes(node.inputs[0]).first().filter(|whole| whole.opcode.op == Op::Pair) {
                    return pair.inputs[usize::from(opcode.op == Op::High)];
                }
            }
            _ => {}
        }
        if let Some(&set) = self.by_node.get(&node) {
            return set;
        }
        let known = node.inputs.map(|input| self.sets.get(input).map_or(Bits::unknown(width), |set| set.bits));
        let is_known = self.uses_bits || opcode.op.is_comparison();
        let bits = if is_known { Bits::of_op(opcode, known, numbers[1]) } else { Bits::unknown(width) };
        let set = self.sets.push(Set { leaf: None, nodes: smallvec::smallvec![node], bits, width });
        self.by_node.insert(node, set);
        set
    }

    /// A set that holds an access, so that a guard or a step can be matched around it.
    pub(crate) fn of_access(&mut self, node: Node) -> SetId {
        self.sets.push(Set {
            leaf: None,
            nodes: smallvec::smallvec![node],
            bits: Bits::unknown(Width::W32),
            width: Width::W32,
        })
    }

    /// Whether the set has the node now, which it does unless it was full.
    pub(crate) fn add_node(&mut self, set: SetId, node: Node) -> bool {
        let nodes = &mut self.sets[set].nodes;
        if nodes.len() < MAX_NODES && !nodes.contains(&node) {
            nodes.push(node);
        }
        nodes.contains(&node)
    }
}
