//! Instructions and their operands.

use crate::{Access, Location, Slot, SymbolId, TableId, Value};
use mdl_core::{Abi, FormId, Op, Opcode, Register, RegisterSet, RelocationId, Width};
use smallvec::SmallVec;

/// Only the width of a type binds: any primitive takes any value of the right width. Whether it is a float
/// decides how it is passed, and which register file holds it when no operation says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    I32,
    I64,
    F32,
    F64,
    /// What a vector register holds, or with 64 bits one of a file of its own, such as an accumulator.
    Held(Width),
}

impl Type {
    /// The type of addresses. It is an integer type, so that arithmetic and selection need no rules of their own for it.
    pub const fn pointer(layout: mdl_core::DataLayout) -> Type {
        Type::new(layout.pointer, false)
    }

    pub const fn new(width: Width, float: bool) -> Type {
        match (width, float) {
            (Width::W32, false) => Type::I32,
            (Width::W64, false) => Type::I64,
            (Width::W32, true) => Type::F32,
            (Width::W64, true) => Type::F64,
            (vector, _) => Type::Held(vector),
        }
    }

    /// The natural type of a primitive's result.
    pub const fn of(opcode: Opcode) -> Type {
        Type::new(opcode.result_width(), opcode.op.gives_float())
    }

    pub const fn width(self) -> Width {
        match self {
            Type::I32 | Type::F32 => Width::W32,
            Type::I64 | Type::F64 => Width::W64,
            Type::Held(width) => width,
        }
    }

    pub const fn is_held(self) -> bool {
        matches!(self, Type::Held(_))
    }

    pub const fn is_float(self) -> bool {
        matches!(self, Type::F32 | Type::F64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Target {
    Symbol(SymbolId),
    /// A table of the function that holds the operand.
    Table(TableId),
    /// Where the next call in the order of addresses returns to. Only the allocated code of a machine without a
    /// linking call has it.
    Return,
}

/// A constant that is known only at link time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Address {
    pub target: Target,
    pub offset: i32,
    /// Applied to the sum of target and offset. Only selection introduces one.
    pub part: Option<RelocationId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Operand {
    Value(Value),
    /// A register that no allocator manages: the stack or frame pointer, or a constant register.
    Register(Register),
    Address(Address),
    /// The bits of a number, as wide as its user expects. A 32-bit one has its upper half clear.
    Const(u64),
}

impl Operand {
    pub const fn word(value: i32) -> Operand {
        Operand::Const(value as u32 as u64)
    }

    pub const fn symbol(symbol: SymbolId) -> Operand {
        Operand::Address(Address { target: Target::Symbol(symbol), offset: 0, part: None })
    }

    pub const fn value(self) -> Option<Value> {
        if let Operand::Value(value) = self { Some(value) } else { None }
    }

    pub const fn constant(self) -> Option<u64> {
        if let Operand::Const(bits) = self { Some(bits) } else { None }
    }
}

impl From<Value> for Operand {
    fn from(value: Value) -> Operand {
        Operand::Value(value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Param {
    pub ty: Type,
    /// Where it is passed, once the calling convention has been applied.
    pub register: Option<Register>,
    pub role: Role,
}

/// What an argument stands for, where the calling convention cares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Plain,
    /// It points to a struct that is itself passed, among the stack arguments.
    ByValue { bytes: u32, align: u32 },
    /// It points to where the function's result goes.
    ResultAddress,
    /// It is the 64 bits of a variadic struct, which `va_arg` may expect at a multiple of 4 or of 8.
    UnknownAlignment,
}

/// How control comes back from a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    #[default]
    Ordinary,
    /// It may come back again later, as from `setjmp`.
    ReturnsTwice,
    /// It never does: the callee takes over this function's frame, and returns in its place. The calling convention
    /// makes such a call a [`Kind::TailCall`].
    Tail,
}

impl Param {
    pub const fn in_register(ty: Type, register: Register) -> Param {
        Param { ty, register: Some(register), role: Role::Plain }
    }
}

impl From<Type> for Param {
    fn from(ty: Type) -> Param {
        Param { ty, register: None, role: Role::Plain }
    }
}

/// Narrow integers are passed already extended to 32 bits, and a small struct as its members.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature {
    /// At a call, one for each argument, variadic ones included.
    pub params: Vec<Param>,
    pub results: Vec<Param>,
    /// For a variadic function, how many parameters are fixed.
    pub fixed: Option<usize>,
    /// Only a call has other than the default.
    pub manner: Manner,
    /// At a call whose callee has been compiled, the registers that it leaves alone though the convention would let it
    /// change them.
    pub spared: Option<RegisterSet>,
}

impl Signature {
    /// The registers that keep their values across this call.
    pub fn survivors(&self, abi: &Abi) -> RegisterSet {
        abi.preserved | self.spared.unwrap_or_default()
    }
}

/// A statement of inline assembly. Its operands `%0`, `%1` and so on are variables. The instruction's arguments are
/// their values before it, and its results are the values of the first few after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Assembly {
    /// Operations in the machine's syntax.
    pub template: String,
    pub operands: Vec<Type>,
    /// How many of the operands it may write.
    pub outputs: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// A primitive. A load or store has an [`Access`].
    Op(Opcode),
    /// A machine operation, with the form's [arguments](mdl_core::Form::arguments) and results. A label
    /// is a placeholder constant: a branch's stands for the block's first edge, and one that is written to a
    /// register stands for the first edge of the conditional jump that reads it. A constant as the old value of a
    /// guarded write means that any will do.
    Form(FormId),
    /// A load or store that happens only if the first argument, 0 or 1, is 1. The access's own arguments follow.
    /// A load may end with the value to give otherwise; without one, nothing reads its result then.
    Guarded(Opcode),
    /// An operation that the program calls by name; the form is its first. The arguments and results are
    /// as for [`Kind::Form`], but any operand may be a constant, and a control register is its number in its file.
    Intrinsic(FormId),
    /// It becomes one [`Kind::Intrinsic`] for each operation. With a volatile access, those keep their order.
    Assembly(Box<Assembly>),
    /// No access to memory and no call moves across it.
    Barrier,
    /// Starts the machine's hardware loop with this number, to run its argument's number of times, or once for 0.
    /// Gives a token for the loop's start, and the counter.
    LoopStart(u8),
    /// Takes the token and the counter. If the counter is above 1, gives it less one and takes the first edge;
    /// else gives it unchanged and takes the second.
    LoopEnd(u8),
    /// Calls the first argument with the others.
    Call(Box<Signature>),
    /// The address of a fixed-size local.
    SlotAddress(Slot),
    /// Takes its argument's number of bytes from the stack, at this alignment, and gives their address.
    Alloca(u32),
    /// Gives the stack pointer.
    StackSave,
    /// Sets the stack pointer, freeing what was taken since it had that value.
    StackRestore,
    /// The address of the variadic arguments: words in order, with 64-bit ones aligned to 8.
    VariadicAddress,
    /// The stack pointer at entry.
    FrameAddress,
    /// Where the function returns to. Once the calling convention has been applied, it copies the link, and so comes
    /// before any call.
    ReturnAddress,
    /// The stack pointer at entry plus an offset. It replaces the other ways to name the frame.
    EntryAddress(i32),
    /// Arguments: destination, source, bytes. Both addresses have this alignment.
    CopyMemory {
        align: u32,
        may_overlap: bool,
    },
    /// Arguments: destination, a byte, bytes.
    FillMemory {
        align: u32,
    },
    /// Takes the block's only edge.
    Jump,
    /// Takes the first edge if its argument is not zero, else the second.
    Branch,
    /// Takes edge `i + 1` if its 32-bit argument equals case `i`, else the first edge. Cases are distinct.
    Switch(Box<[u32]>),
    /// Jumps to an address, which is that of the target of one of the block's edges.
    JumpTo,
    Return,
    /// Frees the frame and jumps to the first argument, a function that takes the others and returns to this one's
    /// caller. It has no results and no edges.
    TailCall(Box<Signature>),
    Unreachable,
}

impl Kind {
    /// Whether the function ends here, by returning or by having another function return for it.
    pub fn leaves_function(&self) -> bool {
        matches!(self, Kind::Return | Kind::TailCall(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inst {
    pub kind: Kind,
    pub args: SmallVec<[Operand; 3]>,
    pub results: SmallVec<[Value; 2]>,
    pub access: Option<Box<Access>>,
    pub location: Location,
}

impl Inst {
    pub fn new(kind: Kind, args: &[Operand], results: &[Value], location: Location) -> Inst {
        Inst { kind, args: args.into(), results: results.into(), access: None, location }
    }

    pub fn opcode(&self) -> Option<Opcode> {
        if let Kind::Op(opcode) = self.kind { Some(opcode) } else { None }
    }

    pub fn is(&self, op: Op) -> bool {
        self.opcode().is_some_and(|opcode| opcode.op == op)
    }

    /// For a load or a store, guarded or not, its primitive and the position of its address among the arguments.
    pub fn addressing(&self) -> Option<(Opcode, usize)> {
        match self.kind {
            Kind::Op(opcode) => opcode.access_bytes().map(|_| (opcode, 0)),
            Kind::Guarded(opcode) => Some((opcode, 1)),
            _ => None,
        }
    }

    /// Whether it does nothing but give its results. An operation of the machine has an access if it does more.
    pub fn only_computes(&self) -> bool {
        self.is_pure() || matches!(self.kind, Kind::Intrinsic(_)) && self.access.is_none()
    }

    /// The values among its arguments.
    pub fn uses(&self) -> impl Iterator<Item = Value> {
        self.args.iter().filter_map(|arg| arg.value())
    }

    /// Whether it can be computed anywhere that its arguments are known. Not meaningful for forms.
    pub fn is_pure(&self) -> bool {
        match self.kind {
            Kind::Op(opcode) => opcode.op.is_pure(),
            Kind::SlotAddress(_) | Kind::VariadicAddress | Kind::EntryAddress(_) => true,
            _ => false,
        }
    }
}
