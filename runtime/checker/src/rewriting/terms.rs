//! A small congruence closure over primitives, with constant folding and the identities of neutral elements.

use index_vec::IndexVec;
use mdl_core::{Description, Op, Opcode, Register, RelocationId, Width, eval};
use mdl_ir::{Address, Value};
use rustc_hash::FxHashMap;

mdl_core::index!(pub TermId: u32);

/// What fills the inputs past a primitive's arity.
const NO_INPUT: TermId = TermId::from_raw_unchecked(0);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    Number(u64, Width),
    Address(Address),
    Value(Value),
    Register(Register),
    /// What this result of a guarded write is when the guard is false, if any value will do.
    Unspecified(Value),
    Label,
    Next,
    StackAtEntry,
    /// A load is a function of its address that nothing is known about.
    Apply(Opcode, [TermId; 3]),
    Relocate(RelocationId, TermId),
}

#[derive(Clone, Copy)]
struct Entry {
    node: Node,
    parent: TermId,
    /// This and the next hold for the whole class, and are kept at its root.
    constant: Option<Node>,
    is_boolean: bool,
}

pub struct Terms<'a> {
    machine: &'a Description,
    entries: IndexVec<TermId, Entry>,
    known: FxHashMap<Node, TermId>,
}

impl<'a> Terms<'a> {
    pub fn new(machine: &'a Description) -> Terms<'a> {
        let known = FxHashMap::with_capacity_and_hasher(28, Default::default());
        let mut terms = Terms { machine, entries: IndexVec::with_capacity(16), known };
        // This takes the number of `NO_INPUT`, and as nothing merges with it, it stays a root.
        terms.entries.push(Entry { node: Node::Label, parent: NO_INPUT, constant: None, is_boolean: false });
        terms
    }

    pub fn add(&mut self, node: Node) -> TermId {
        let node = self.canonical(node);
        *self.known.entry(node).or_insert_with(|| {
            let constant = matches!(node, Node::Number(..) | Node::Address(_)).then_some(node);
            let is_boolean = matches!(node, Node::Number(0 | 1, _));
            self.entries.push(Entry { node, parent: self.entries.next_idx(), constant, is_boolean })
        })
    }

    pub fn word(&mut self, bits: u32) -> TermId {
        self.add(Node::Number(bits.into(), Width::W32))
    }

    pub fn apply(&mut self, opcode: Opcode, inputs: &[TermId]) -> TermId {
        self.add(Node::Apply(opcode, std::array::from_fn(|at| inputs.get(at).copied().unwrap_or(NO_INPUT))))
    }

    fn root(&self, mut term: TermId) -> TermId {
        while self.entries[term].parent != term {
            term = self.entries[term].parent;
        }
        term
    }

    /// This and the next three questions see consequences only after [`Terms::settle`].
    pub fn are_equal(&self, a: TermId, b: TermId) -> bool {
        self.root(a) == self.root(b)
    }

    pub fn is_constant(&self, term: TermId) -> bool {
        self.constant(term).is_some()
    }

    pub fn number(&self, term: TermId) -> Option<u64> {
        if let Some(Node::Number(bits, _)) = self.constant(term) { Some(bits) } else { None }
    }

    pub fn is_boolean(&self, term: TermId) -> bool {
        self.entries[self.root(term)].is_boolean
    }

    fn constant(&self, term: TermId) -> Option<Node> {
        self.entries[self.root(term)].constant
    }

    /// Gives whether that is news.
    pub fn set_boolean(&mut self, term: TermId) -> bool {
        let root = self.root(term);
        !std::mem::replace(&mut self.entries[root].is_boolean, true)
    }

    /// Gives whether that is news.
    pub fn equate(&mut self, a: TermId, b: TermId) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        let (root, child) = (a.min(b), a.max(b));
        let Entry { constant, is_boolean, .. } = self.entries[child];
        self.entries[child].parent = root;
        let root = &mut self.entries[root];
        root.constant = root.constant.or(constant);
        root.is_boolean |= is_boolean;
        a != b
    }

    /// Draws every consequence of the equations so far.
    pub fn settle(&mut self) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for term in self.entries.indices().skip(1) {
                let node = self.canonical(self.entries[term].node);
                let same = *self.known.entry(node).or_insert(term);
                has_changed |= self.equate(term, same);
                has_changed |= self.simplify(node).is_some_and(|simpler| self.equate(term, simpler));
                has_changed |= self.gives_boolean(node) && self.set_boolean(term);
            }
        }
    }

    fn canonical(&self, node: Node) -> Node {
        match node {
            Node::Apply(opcode, inputs) => {
                let [a, b, c] = inputs.map(|input| self.root(input));
                Node::Apply(opcode, if opcode.op.is_commutative() && b < a { [b, a, c] } else { [a, b, c] })
            }
            Node::Relocate(part, input) => Node::Relocate(part, self.root(input)),
            _ => node,
        }
    }

    fn gives_boolean(&self, node: Node) -> bool {
        let Node::Apply(opcode, inputs) = node else { return false };
        let [a, b, c] = inputs.map(|input| self.is_boolean(input));
        match opcode.op {
            Op::And => a || b,
            Op::Or | Op::Xor => a && b,
            Op::Select => b && c,
            op => op.is_comparison(),
        }
    }

    fn simplify(&mut self, node: Node) -> Option<TermId> {
        match node {
            Node::Apply(opcode, inputs) if opcode.op.is_pure() => self.simplify_primitive(opcode, inputs),
            Node::Relocate(part, input) => {
                let relocated = match self.constant(input)? {
                    Node::Number(bits, _) => {
                        Node::Number(self.machine.relocations[part].value.evaluate(&|_| Some(bits))?, Width::W32)
                    }
                    Node::Address(whole) if whole.part.is_none() => {
                        Node::Address(Address { part: Some(part), ..whole })
                    }
                    _ => return None,
                };
                Some(self.add(relocated))
            }
            _ => None,
        }
    }

    fn simplify_primitive(&mut self, opcode: Opcode, inputs: [TermId; 3]) -> Option<TermId> {
        let numbers = inputs.map(|input| if input == NO_INPUT { Some(0) } else { self.number(input) });
        if let [Some(a), Some(b), Some(c)] = numbers {
            return Some(self.add(Node::Number(eval::fold(opcode, [a, b, c])?, opcode.result_width())));
        }
        let [a, b, c] = inputs;
        match (opcode.op, numbers[0]) {
            (Op::Copy, _) | (Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl, Some(0)) => Some(a),
            (Op::And | Op::Or, _) if a == b => Some(a),
            (Op::Select, Some(condition)) => Some(if condition != 0 { b } else { c }),
            (Op::Select, _) if b == c => Some(b),
            (Op::Select, _) if opcode.width == Width::W32 && numbers[1..] == [Some(1), Some(0)] => {
                self.is_boolean(a).then_some(a)
            }
            (op, _) if op.is_commutative() => self.with_number(opcode, a, b).or_else(|| self.with_number(opcode, b, a)),
            _ => self.with_number(opcode, a, b),
        }
    }

    /// What `first` and `second` give, if `second` is a number that makes that simple.
    fn with_number(&mut self, opcode: Opcode, first: TermId, second: TermId) -> Option<TermId> {
        let is_flag = opcode.width == Width::W32 && self.is_boolean(first);
        match (opcode.op, self.number(second)?) {
            (Op::Add | Op::Sub | Op::Or | Op::Xor | Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl, 0) | (Op::Mul, 1) => {
                Some(first)
            }
            (Op::Mul | Op::And, 0) => Some(second),
            (Op::And, bits) if bits == opcode.width.mask() || is_flag && bits & 1 == 1 => Some(first),
            (Op::Ne, 0) | (Op::Eq, 1) if is_flag => Some(first),
            (op @ (Op::Add | Op::Sub), bits) => {
                let Node::Address(address @ Address { part: None, .. }) = self.constant(first)? else { return None };
                let offset = eval::apply_to(op.w32(), [u64::from(address.offset as u32), bits, 0]) as i32;
                Some(self.add(Node::Address(Address { offset, ..address })))
            }
            _ => None,
        }
    }
}
