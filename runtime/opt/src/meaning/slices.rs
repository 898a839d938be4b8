//! Finds what an operation computes in some bits of its result, and from which bits of its operands.
//!
//! Masks, shifts by constants, extensions and joins only move bits, so they are followed bit by bit. Any other primitive
//! is a *node*. In `d = (a + b) & 0xffff | (a >> 16) + (b >> 16) << 16`, the upper half of `d` is the low 16 bits of the
//! second sum. Those need only the low 16 bits of each addend, which are the upper halves of `a` and `b`. So it does not
//! matter whether a description is written with lanes or with masks.

use super::terms::low_mask;
use index_vec::IndexVec;
use mdl_core::{Expr, Op, Opcode, Width};
use rustc_hash::FxHashMap;

mdl_core::index!(pub NodeId: u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Bit {
    Fixed(bool),
    Of(NodeId, u16),
}

/// The lowest comes first.
pub(super) type BitRow = Vec<Bit>;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Node {
    /// An operand, or a pair of them, by its number among those that the operation reads.
    Port(usize),
    Apply(Opcode, Vec<BitRow>),
}

/// Some neighbouring bits of a port.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub port: usize,
    pub low: u32,
    pub bits: u32,
}

/// Gives an expression whose low bits are a field, and its width.
pub(super) type ReadField<'a> = &'a mut dyn FnMut(Field) -> (Expr, Width);

#[derive(Default)]
pub(super) struct Slicer {
    nodes: IndexVec<NodeId, Node>,
    ids: FxHashMap<Node, NodeId>,
}

const ZERO: Bit = Bit::Fixed(false);

impl Bit {
    /// That of up to 64 bits, if they are all fixed.
    pub fn number_of(row: &[Bit]) -> Option<u64> {
        row.iter()
            .try_rfold(0, |high, bit| if let Bit::Fixed(set) = bit { Some(high << 1 | u64::from(*set)) } else { None })
    }
}

fn extended(low: &[Bit], bits: usize, fill: Bit) -> BitRow {
    low.iter().copied().chain(std::iter::repeat(fill)).take(bits).collect()
}

fn sign_extended(low: &[Bit], bits: usize) -> BitRow {
    extended(low, bits, low[low.len() - 1])
}

fn apply(op: Op, width: Width, inputs: impl Into<Vec<Expr>>) -> Expr {
    Expr::Apply(op.at(width), inputs.into())
}

pub(super) fn shifted(op: Op, value: Expr, width: Width, by: u32) -> Expr {
    if by == 0 { value } else { apply(op, width, [value, Expr::Const(by.into())]) }
}

impl Slicer {
    fn node(&mut self, node: Node, width: Width) -> BitRow {
        let id = *self.ids.entry(node).or_insert_with_key(|node| self.nodes.push(node.clone()));
        (0..width.bits() as u16).map(|bit| Bit::Of(id, bit)).collect()
    }

    pub fn port(&mut self, port: usize, width: Width) -> BitRow {
        self.node(Node::Port(port), width)
    }

    /// The port and its word, if the 32 bits are just that.
    pub fn as_word_of_port(&self, bits: &[Bit]) -> Option<(usize, usize)> {
        let Bit::Of(node, low) = bits[0] else { return None };
        let Node::Port(port) = self.nodes[node] else { return None };
        (low % 32 == 0 && (low..).zip(bits).all(|(next, &bit)| bit == Bit::Of(node, next)))
            .then_some((port, usize::from(low) / 32))
    }

    /// `operands` has the bits of each operand of the form.
    pub fn row(&mut self, expression: &Expr, width: Width, operands: &[BitRow]) -> BitRow {
        let (opcode, inputs) = match expression {
            Expr::Operand(operand) => return operands[usize::from(*operand)].clone(),
            Expr::Const(number) => return (0..width.bits()).map(|bit| Bit::Fixed(number >> bit & 1 != 0)).collect(),
            Expr::Apply(opcode, inputs) => (*opcode, inputs),
            Expr::Next | Expr::Pc | Expr::Relocate(..) => unreachable!("the operation does not depend on its place"),
        };
        let input = |(index, input)| self.row(input, opcode.input_width(index), operands);
        let inputs: Vec<BitRow> = inputs.iter().enumerate().map(input).collect();
        moved(opcode, &inputs).unwrap_or_else(|| self.node(Node::Apply(opcode, inputs), opcode.result_width()))
    }

    /// An expression of `width` whose low bits are `row`. Those above may be anything.
    pub fn formula(&self, row: &[Bit], width: Width, read: ReadField) -> Expr {
        let mut fixed = 0;
        let mut pieces = Vec::new();
        let mut at = 0;
        while at < row.len() {
            let Bit::Of(node, low) = row[at] else {
                fixed |= u64::from(row[at] != ZERO) << at;
                at += 1;
                continue;
            };
            let bits = (low..).zip(&row[at..]).take_while(|&(next, &bit)| bit == Bit::Of(node, next)).count();
            let signs = row[at + bits..].iter().take_while(|&&bit| bit == row[at + bits - 1]).count();
            let mut piece = match (self.field(node, low.into(), bits as u32, read), width) {
                ((wide, Width::W64), Width::W32) => apply(Op::Low, Width::W64, [wide]),
                ((word, Width::W32), Width::W64) if bits == 32 && signs > 0 => apply(Op::Sext, width, [word]),
                ((word, Width::W32), Width::W64) => apply(Op::Zext, width, [word]),
                ((same, _), _) => same,
            };
            if signs > 0 {
                piece = with_sign(piece, bits as u32, width);
            }
            let end = at + bits + signs;
            if end < row.len() {
                piece = apply(Op::And, width, [piece, Expr::Const(low_mask((end - at) as u32))]);
            }
            pieces.push(shifted(Op::Shl, piece, width, at as u32));
            at = end;
        }
        pieces.extend((fixed != 0 || pieces.is_empty()).then_some(Expr::Const(fixed)));
        pieces.into_iter().reduce(|low, high| apply(Op::Or, width, [low, high])).expect("there is a piece")
    }

    /// An expression whose low bits are `bits` bits of a node, from `low` on.
    fn field(&self, node: NodeId, low: u32, bits: u32, read: ReadField) -> (Expr, Width) {
        let (opcode, inputs) = match &self.nodes[node] {
            Node::Port(port) => return read(Field { port: *port, low, bits }),
            Node::Apply(opcode, inputs) => (*opcode, inputs),
        };
        let end = low + bits;
        // The bits that it needs of each input that is as wide as its result.
        let needed = match opcode.op {
            Op::And | Op::Or | Op::Xor | Op::Select => low..end,
            Op::Add | Op::Sub | Op::Mul => 0..end,
            Op::Shl if opcode.width == Width::W32 => 0..end,
            _ => {
                let whole = |(index, input): (usize, &BitRow)| self.formula(input, opcode.input_width(index), read);
                let value = Expr::Apply(opcode, inputs.iter().enumerate().map(whole).collect());
                return (shifted(Op::ShrU, value, opcode.result_width(), low), opcode.result_width());
            }
        };
        let width = if needed.len() <= 32 { Width::W32 } else { Width::W64 };
        let part = |(index, input): (usize, &BitRow)| match (opcode.op, index) {
            (Op::Select, 0) | (Op::Shl, 1) => self.formula(input, Width::W32, read),
            _ => self.formula(&input[needed.start as usize..needed.end as usize], width, read),
        };
        let value = apply(opcode.op, width, inputs.iter().enumerate().map(part).collect::<Vec<_>>());
        (shifted(Op::ShrU, value, width, low - needed.start), width)
    }
}

/// Extends the sign of the low `bits`.
fn with_sign(value: Expr, bits: u32, width: Width) -> Expr {
    match (bits, width, value) {
        (32, _, extended @ Expr::Apply(Opcode { op: Op::Sext, .. }, _)) => extended,
        (8, Width::W32, value) => apply(Op::Sext8, width, [value]),
        (16, Width::W32, value) => apply(Op::Sext16, width, [value]),
        (.., value) => {
            shifted(Op::ShrS, shifted(Op::Shl, value, width, width.bits() - bits), width, width.bits() - bits)
        }
    }
}

/// The result of a primitive, if it only moves the bits of these inputs.
fn moved(opcode: Opcode, inputs: &[BitRow]) -> Option<BitRow> {
    let bits = opcode.result_width().bits() as usize;
    let first = &inputs[0];
    let amount = || Some(Bit::number_of(&inputs[1])? as usize % bits);
    // One side must decide each bit, or leave it to the other.
    let bitwise = |neutral: bool, absorbs: bool| {
        let combine = |(&a, &b): (&Bit, &Bit)| match (a, b) {
            (Bit::Fixed(set), other) | (other, Bit::Fixed(set)) if set == neutral => Some(other),
            (fixed @ Bit::Fixed(_), _) | (_, fixed @ Bit::Fixed(_)) if absorbs => Some(fixed),
            _ => None,
        };
        first.iter().zip(&inputs[1]).map(combine).collect()
    };
    match opcode.op {
        Op::Copy | Op::Low | Op::Zext => Some(extended(first, bits, ZERO)),
        Op::High => Some(first[bits..].to_vec()),
        Op::Pair => Some(inputs.concat()),
        Op::Sext => Some(sign_extended(first, bits)),
        Op::Sext8 => Some(sign_extended(&first[..8], bits)),
        Op::Sext16 => Some(sign_extended(&first[..16], bits)),
        Op::Bswap => Some(first.chunks(8).rev().flatten().copied().collect()),
        Op::Shl => Some(std::iter::repeat_n(ZERO, amount()?).chain(first.iter().copied()).take(bits).collect()),
        Op::ShrU => Some(extended(&first[amount()?..], bits, ZERO)),
        Op::ShrS => Some(sign_extended(&first[amount()?..], bits)),
        Op::Rotl => Some([&first[bits - amount()?..], &first[..bits - amount()?]].concat()),
        Op::And => bitwise(true, true),
        Op::Or => bitwise(false, true),
        Op::Xor => bitwise(false, false),
        _ => None,
    }
}
