//! An operation on vector registers, written out on pieces of 64 bits.
//!
//! A vector is a tree of [`Op::Pair`], and its lanes are read through [`Op::Low`] and [`Op::High`]. The compiler needs no
//! more than that. Whatever computes an operation's result does so on its *pieces*, in which no value is wider than 64
//! bits. There, each piece of a vector operand is an operand with a number of its own.

use crate::{Action, ByteOrder, Effect, Expr, MAX_OPERANDS, Op, Width};

/// How many pieces the widest vector has.
pub const MAX_PIECES: usize = 8;
const STRIDE: usize = MAX_OPERANDS + 1;

/// A value for each piece of each operand of a form, by [`OperandPiece::number`].
pub type PieceValues = [u64; STRIDE * MAX_PIECES];

pub const NO_PIECES: PieceValues = [0; STRIDE * MAX_PIECES];

/// The lowest piece is 0. An operand that is no vector has only that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperandPiece {
    pub operand: u8,
    pub piece: usize,
}

impl OperandPiece {
    /// The lowest piece has the number of its operand.
    pub fn number(self) -> usize {
        self.piece * STRIDE + usize::from(self.operand)
    }

    pub fn numbered(number: u8) -> OperandPiece {
        OperandPiece { operand: number % STRIDE as u8, piece: usize::from(number) / STRIDE }
    }

    /// All those of an operand of this width.
    pub fn each(operand: u8, width: Width) -> impl Iterator<Item = OperandPiece> {
        (0..width.pieces()).map(move |piece| OperandPiece { operand, piece })
    }
}

/// `width_of` gives the width of each operand.
pub(crate) fn of_effects(effects: &[Effect], order: ByteOrder, width_of: impl Fn(u8) -> Width) -> Vec<Effect> {
    let cutter = Cutter { order };
    let mut pieces = Vec::new();
    for effect in effects {
        let actions: Vec<Action> = match &effect.action {
            Action::Write { operand, value } => OperandPiece::each(*operand, width_of(*operand))
                .map(|own| Action::Write { operand: own.number() as u8, value: cutter.piece(value, own.piece) })
                .collect(),
            Action::Store { opcode, address, value } => (0..opcode.width.pieces())
                .map(|piece| Action::Store {
                    opcode: opcode.op.at(opcode.width.min(Width::W64)),
                    address: cutter.address(address, opcode.width, piece),
                    value: cutter.piece(value, piece),
                })
                .collect(),
            Action::Jump { target } => vec![Action::Jump { target: cutter.piece(target, 0) }],
        };
        let [guard, unspecified] =
            [&effect.guard, &effect.unspecified].map(|own| own.as_ref().map(|it| cutter.piece(it, 0)));
        let with_action = |action| Effect { action, guard: guard.clone(), unspecified: unspecified.clone(), ..*effect };
        pieces.extend(actions.into_iter().map(with_action));
    }
    pieces
}

impl Expr {
    /// The same value without vectors, if it has at most 64 bits itself.
    pub fn lowest_piece(&self, order: ByteOrder) -> Expr {
        Cutter { order }.piece(self, 0)
    }
}

struct Cutter {
    order: ByteOrder,
}

impl Cutter {
    fn piece(&self, expression: &Expr, piece: usize) -> Expr {
        let (opcode, inputs) = match expression {
            Expr::Operand(operand) => return Expr::Operand(OperandPiece { operand: *operand, piece }.number() as u8),
            Expr::Apply(opcode, inputs) => (*opcode, inputs),
            other => return other.clone(),
        };
        let half = opcode.width.pieces() / 2;
        match opcode.op {
            _ if !opcode.width.is_vector() => {
                Expr::Apply(opcode, inputs.iter().map(|input| self.piece(input, 0)).collect())
            }
            Op::Low | Op::Copy => self.piece(&inputs[0], piece),
            Op::High => self.piece(&inputs[0], half + piece),
            Op::Pair => self.piece(&inputs[piece / half], piece % half),
            Op::Load => Expr::Apply(Op::Load.w64(), vec![self.address(&inputs[0], opcode.width, piece)]),
            Op::Select => {
                let arms = inputs[1..].iter().map(|arm| self.piece(arm, piece));
                Expr::Apply(Op::Select.w64(), std::iter::once(self.piece(&inputs[0], 0)).chain(arms).collect())
            }
            _ => unreachable!("`{opcode}` does not exist"),
        }
    }

    fn address(&self, start: &Expr, width: Width, piece: usize) -> Expr {
        let start = self.piece(start, 0);
        if !width.is_vector() {
            return start;
        }
        let offset = self.order.offset_of(width.bytes(), 8, 8 * piece as u32);
        Expr::Apply(Op::Add.w32(), vec![start, Expr::Const(offset.into())])
    }
}
