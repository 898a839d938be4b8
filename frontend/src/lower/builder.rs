//! Appends instructions to a function. It folds constants, as initialisers and constant addresses need that.

use crate::llvm::types::Scalar;
use mdl_core::{ByteOrder, Op, Opcode, Width, eval};
use mdl_ir::{Access, Address, Block, Edge, Function, Inst, Kind, Location, Operand, Type, Value};
use smallvec::SmallVec;

/// What holds one LLVM value: the limbs of each of its members, in order.
pub type Parts = SmallVec<[Operand; 2]>;

pub const ZERO: Operand = Operand::Const(0);
pub const ONE: Operand = Operand::Const(1);

impl Scalar {
    /// The type of each of its parts, and their number.
    pub fn parts(self) -> (Type, usize) {
        match self {
            Scalar::Integer(..=32) => (Type::I32, 1),
            Scalar::Integer(bits) => (Type::I64, bits.div_ceil(64) as usize),
            Scalar::Float(width) => (Type::new(width, true), 1),
        }
    }
}

pub struct Builder {
    pub function: Function,
    pub block: Block,
    pub location: Location,
    pub byte_order: ByteOrder,
}

impl Builder {
    pub fn emit(&mut self, kind: Kind, args: &[Operand], results: &[Value]) -> &mut Inst {
        self.function.blocks[self.block].insts.push_mut(Inst::new(kind, args, results, self.location))
    }

    pub fn define(&mut self, kind: Kind, args: &[Operand], ty: Type) -> Operand {
        let result = self.function.values.push(ty);
        self.emit(kind, args, &[result]);
        result.into()
    }

    pub fn op(&mut self, opcode: Opcode, args: &[Operand]) -> Operand {
        self.typed_op(opcode, args, Type::of(opcode))
    }

    pub fn word(&mut self, op: Op, args: &[Operand]) -> Operand {
        self.op(op.w32(), args)
    }

    pub fn typed_op(&mut self, opcode: Opcode, args: &[Operand], ty: Type) -> Operand {
        fold(opcode, args).unwrap_or_else(|| self.define(Kind::Op(opcode), args, ty))
    }

    pub fn choose(&mut self, ty: Type, condition: Operand, yes: Operand, no: Operand) -> Operand {
        self.typed_op(Op::Select.at(ty.width()), &[condition, yes, no], ty)
    }

    /// The same bits as a float, or as an integer.
    pub fn reinterpret(&mut self, value: Operand, width: Width, float: bool) -> Operand {
        self.typed_op(Op::Copy.at(width), &[value], Type::new(width, float))
    }

    pub fn offset(&mut self, address: Operand, bytes: u32) -> Operand {
        self.word(Op::Add, &[address, Operand::Const(bytes.into())])
    }

    pub fn load(&mut self, opcode: Opcode, address: Operand, ty: Type, access: Access) -> Operand {
        let result = self.function.values.push(ty);
        self.emit(Kind::Op(opcode), &[address], &[result]).access = Some(Box::new(access));
        result.into()
    }

    pub fn store(&mut self, opcode: Opcode, address: Operand, value: Operand, access: Access) {
        self.emit(Kind::Op(opcode), &[address, value], &[]).access = Some(Box::new(access));
    }

    pub fn add_param(&mut self, block: Block, ty: Type) -> Operand {
        let value = self.function.values.push(ty);
        self.function.blocks[block].params.push(value);
        value.into()
    }

    pub fn end_block(&mut self, kind: Kind, args: &[Operand], edges: Vec<Edge>) {
        self.emit(kind, args, &[]);
        self.function.blocks[self.block].edges = edges;
    }
}

fn fold(opcode: Opcode, args: &[Operand]) -> Option<Operand> {
    use Operand::Const;
    let moved =
        |address: Address, by: i32| Operand::Address(Address { offset: address.offset.wrapping_add(by), ..address });
    Some(match (opcode.op, args) {
        (_, &[Const(a)]) => Const(eval::fold(opcode, [a, 0, 0])?),
        (_, &[Const(a), Const(b)]) => Const(eval::fold(opcode, [a, b, 0])?),
        (Op::Select, &[Const(0), _, no]) => no,
        (Op::Select, &[Const(_), yes, _]) => yes,
        (Op::Add | Op::Sub | Op::Or | Op::Shl | Op::ShrU | Op::ShrS, &[a, Const(0)]) | (Op::Mul, &[a, Const(1)]) => a,
        (Op::Add, &[Operand::Address(a), Const(b)] | &[Const(b), Operand::Address(a)]) => moved(a, b as i32),
        (Op::Sub, &[Operand::Address(a), Const(b)]) => moved(a, (b as i32).wrapping_neg()),
        (Op::Sub, &[Operand::Address(a), Operand::Address(b)]) if a.target == b.target => {
            Operand::word(a.offset.wrapping_sub(b.offset))
        }
        (Op::Add | Op::Or, &[Const(0), b]) => b,
        _ => return None,
    })
}
