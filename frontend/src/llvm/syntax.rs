//! The syntax tree of a function's body. Names are resolved; types are checked when it is lowered.

use super::metadata::NodeId;
use super::types::TypeId;
use index_vec::IndexVec;
use mdl_core::Op;
use mdl_ir::{Block, Manner, Operand};
use smallvec::SmallVec;

mdl_core::index!(pub GlobalId: u32);
mdl_core::index!(pub LocalId: u32);

pub enum Value {
    Local(LocalId),
    Global(GlobalId),
    /// A float or an integer of at most 64 bits, zero-extended.
    Bits(u64),
    /// A wider integer or float, least significant limb first.
    Limbs(Box<[u64]>),
    /// All zero bits, which also serve for `undef` and `poison`.
    Zero,
    Bytes(Box<[u8]>),
    Aggregate(Box<[Typed]>),
    /// A vector with this in every lane.
    Splat(Box<Typed>),
    /// Not in the text: what a lane of a vector has been lowered to.
    Lane(Box<[Operand]>),
    Expression(Box<Operation>),
    Metadata(Option<NodeId>),
    /// The callee of a statement of inline assembly.
    Assembly(Box<InlineAssembly>),
}

pub struct InlineAssembly {
    /// In LLVM's spelling, with `$0` for an operand.
    pub template: String,
    /// Such as `=r,r,~{memory}`.
    pub constraints: String,
    pub is_volatile: bool,
}

impl Value {
    pub fn local(&self) -> Option<LocalId> {
        if let Value::Local(local) = self { Some(*local) } else { None }
    }
}

pub struct Typed {
    pub ty: TypeId,
    pub value: Value,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Passing {
    #[default]
    Plain,
    SignExtended,
    ZeroExtended,
    /// A pointer to an object of which the callee gets its own copy.
    Copied {
        ty: TypeId,
        align: Option<u32>,
    },
    /// A pointer to where the result goes.
    ResultAddress,
}

#[derive(Clone, Copy, Default)]
pub struct Attributes {
    pub passing: Passing,
    pub align: Option<u32>,
    pub restricted: bool,
    /// `noundef`, which clang gives to a scalar and not to the bits of a struct.
    pub is_never_undefined: bool,
    /// What an operand of inline assembly points to.
    pub element: Option<TypeId>,
    /// `inreg`, which clang gives to the words of a struct on MIPS.
    pub is_part_of_struct: bool,
}

pub struct Call {
    /// The result's type, or the function's.
    pub ty: TypeId,
    pub result: Attributes,
    pub callee: Value,
    pub args: Vec<(Typed, Attributes)>,
    /// What the call itself says. The callee's declaration may add that it returns twice.
    pub manner: Manner,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cast {
    Truncate,
    ZeroExtend,
    SignExtend,
    Bits,
    PointerToInteger,
    IntegerToPointer,
    IntegerToFloat { signed: bool },
    FloatToInteger { signed: bool },
    FloatToFloat,
}

/// A float comparison: the outcomes for which it is true.
#[derive(Clone, Copy)]
pub struct Outcomes {
    pub less: bool,
    pub equal: bool,
    pub greater: bool,
    pub unordered: bool,
}

#[derive(Clone, Copy)]
pub enum Binary {
    Integer(Op),
    Float(Op),
    FloatRemainder,
    Compare { op: Op, swapped: bool },
    CompareFloats(Outcomes),
}

#[derive(Clone, Copy)]
pub struct MemoryFlags {
    pub align: Option<u32>,
    /// An atomic access is volatile too.
    pub volatile: bool,
    /// No earlier access may come after it.
    pub releases: bool,
    /// No later access may come before it.
    pub acquires: bool,
}

/// What an `atomicrmw` stores, from the old value and its operand.
#[derive(Clone, Copy)]
pub enum Update {
    Exchange,
    Nand,
    Binary(Binary),
    /// The intrinsic of this name.
    Intrinsic(&'static str),
}

pub enum Operation {
    Binary(Binary, Typed, Typed),
    Cast(Cast, Typed, TypeId),
    Negate(Typed),
    Freeze(Typed),
    Select(Box<[Typed; 3]>),
    /// `getelementptr`.
    Address {
        element: TypeId,
        base: Typed,
        indices: Vec<Typed>,
    },
    Extract {
        aggregate: Typed,
        path: Vec<u32>,
    },
    Insert {
        aggregate: Typed,
        element: Typed,
        path: Vec<u32>,
    },
    ExtractLane {
        vector: Typed,
        index: Typed,
    },
    /// The vector, the lane's new value and its index.
    InsertLane(Box<[Typed; 3]>),
    /// Two vectors, and the indices of the lanes to take from them.
    Shuffle(Box<[Typed; 3]>),
    Load {
        ty: TypeId,
        pointer: Typed,
        flags: MemoryFlags,
    },
    Store {
        value: Typed,
        pointer: Typed,
        flags: MemoryFlags,
    },
    /// `atomicrmw`.
    Update {
        update: Update,
        pointer: Typed,
        value: Typed,
        flags: MemoryFlags,
    },
    /// The address, the value that is expected there, and the one that then replaces it.
    CompareExchange(Box<[Typed; 3]>, MemoryFlags),
    Fence,
    Alloca {
        ty: TypeId,
        count: Option<Typed>,
        align: Option<u32>,
    },
    NextVariadic {
        list: Typed,
        ty: TypeId,
    },
    Call(Box<Call>),
}

/// Where each leads is in [`BasicBlock::successors`].
pub enum Exit {
    Jump,
    Branch(Typed),
    /// The first successor is the default.
    Switch(Typed, Vec<Typed>),
    Return(Option<Typed>),
    Unreachable,
}

pub struct Phi {
    pub ty: TypeId,
    /// Sorted by block.
    pub incoming: Vec<(Block, Value)>,
}

/// A statement's line in the `.ll` file, and its metadata.
#[derive(Clone, Copy, Default)]
pub struct Notes {
    pub line: u32,
    pub debug: Option<NodeId>,
    pub tbaa: Option<NodeId>,
    pub scopes: Option<NodeId>,
    pub avoided_scopes: Option<NodeId>,
    pub profile: Option<NodeId>,
}

pub struct Instruction<T> {
    pub result: Option<LocalId>,
    pub action: T,
    pub notes: Notes,
}

pub struct BasicBlock {
    pub phis: Vec<Instruction<Phi>>,
    pub operations: Vec<Instruction<Operation>>,
    pub exit: Instruction<Exit>,
    pub successors: SmallVec<[Block; 2]>,
}

pub struct Parameter {
    pub local: LocalId,
    pub ty: TypeId,
    pub attributes: Attributes,
}

pub struct Body {
    pub result: TypeId,
    pub result_attributes: Attributes,
    pub params: Vec<Parameter>,
    pub variadic: bool,
    pub blocks: IndexVec<Block, BasicBlock>,
    pub notes: Notes,
}

/// A fault, and the statement that has it.
pub type Placed = (crate::fault::Fault, Notes);
