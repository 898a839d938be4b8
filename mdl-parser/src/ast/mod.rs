//! The syntax tree. Each `for` is expanded, but nothing is resolved or checked.

mod encodings;
mod platform;

pub use encodings::*;
pub use platform::*;

use crate::Span;

#[derive(Clone, Debug)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

/// A word, or the contents of a string.
pub type Name = Spanned<String>;
pub type Expr = Spanned<ExprKind>;

/// A declaration, with the span of its keyword.
pub type Item = Spanned<ItemKind>;

#[derive(Debug)]
pub enum ItemKind {
    Version(Expr),
    Include {
        path: Name,
        standard: bool,
    },
    Parameter {
        name: Name,
        value: Expr,
    },
    RegisterFile(RegisterFile),
    Pairs(Pairs),
    Cluster(Vec<RegisterRange>),
    Class {
        name: Name,
        alternatives: Vec<Alternative>,
    },
    Immediate(Immediate),
    Label(Label),
    Relocation(Relocation),
    Unit {
        name: Name,
        count: Expr,
    },
    UnitAlias {
        name: Name,
        units: Vec<Name>,
    },
    Issue(Vec<Reservation>),
    Timing(Name),
    /// Of every bundle.
    Stall(Expr),
    Family(Family),
    Guard(Guard),
    Bypass {
        producers: Vec<Name>,
        consumers: Vec<Name>,
        latency: Expr,
    },
    HotSpot {
        unit: Name,
        name: Name,
        distance: Expr,
        consumers: Vec<Name>,
    },
    Exclusion {
        first: Vec<Name>,
        second: Vec<Name>,
    },
    /// `exclude forms after jumps`.
    ExclusionAfter {
        forms: Vec<Name>,
        jumps: Vec<Name>,
    },
    ExclusionAtTarget(Vec<Name>),
    Function(Function),
    Rule(Rule),
    Abi(Vec<Entry>),
    Memory(Vec<Entry>),
    Region(Region),
    Cache(Cache),
    Device(Device),
    Assembly(Vec<Entry>),
    /// `endian` or `pointer`, outside any block.
    Platform(Entry),
    Cost(Expr),
    Nans {
        /// Each float type with the bits of its NaN.
        bits: Vec<(Name, Expr)>,
        propagating: bool,
    },
    Encoding(Vec<Entry>),
    Encode(Encode),
    Field(Field),
}

#[derive(Debug)]
pub struct RegisterFile {
    pub name: Name,
    pub count: Expr,
    pub element: RegisterType,
    pub entries: Vec<Entry>,
}

#[derive(Debug)]
pub enum RegisterType {
    Named(Name),
    /// With its number of bits.
    Vector(Expr),
}

#[derive(Debug)]
pub struct Pairs {
    pub name: Name,
    pub registers: Vec<RegisterRange>,
    pub syntax: Name,
}

/// A line of a `regfile`, `abi`, `memory`, `assembly` or `encoding` block, with the span of its keywords.
pub type Entry = Spanned<EntryKind>;

#[derive(Debug)]
pub enum EntryKind {
    Names(Vec<Name>),
    Prefix(Name),
    Zero(Place),
    Constant(Place, Expr),
    Alias(Name, Place),
    ReadsOn(Vec<Name>),
    WritesOn(Vec<Name>),
    Fill(Name),
    Clang(Name),
    Convention(Vec<Name>),
    StackPointer {
        register: Place,
        alignment: Option<Expr>,
    },
    Link(Place),
    Callee(Place),
    Arguments(Vec<RegisterRange>),
    Results(Vec<RegisterRange>),
    FloatArguments(Vec<RegisterRange>),
    FloatResults(Vec<RegisterRange>),
    Preserved(Vec<RegisterRange>),
    Reserved(Vec<RegisterRange>),
    Supplies(Vec<(Name, Option<Name>)>),
    Base(Expr),
    Size(Expr),
    StackSize(Expr),
    Unaligned,
    Ordered,
    Reset(Expr),
    Comment(Name),
    Header(Name),
    Routine {
        symbol: Name,
        text: Name,
    },
    Bundle(Name, Name),
    Nop {
        text: Name,
        size: Option<Expr>,
    },
    Endian(Name),
    Pointer(Expr),
    WordSize(Expr),
    NopLayout(Layout),
    SlotNop {
        unit: Name,
        layout: Layout,
    },
    Slots(Vec<Name>),
    Order(Vec<Name>),
    /// `pc`, with what it counts.
    Counting(Name),
    Align(Expr),
    Within(Expr),
    Count(Expr),
}

/// `name` or `name[index]`.
#[derive(Debug)]
pub struct Place {
    pub name: Name,
    pub index: Option<Box<Expr>>,
    pub span: Span,
}

#[derive(Debug)]
pub struct RegisterRange {
    pub first: Place,
    pub last: Option<Place>,
    pub span: Span,
}

/// One choice for an operand. A lone name in `members` may be a class, an immediate or a label.
#[derive(Debug)]
pub struct Alternative {
    pub members: Vec<RegisterRange>,
    pub view: Option<Name>,
    pub boxed: bool,
    pub forwarding: Option<Forwarding>,
    pub reservations: Vec<Reservation>,
    pub latency: Option<Expr>,
    /// Of the members.
    pub span: Span,
}

/// `from unit.name`.
#[derive(Debug)]
pub struct Forwarding {
    pub unit: Name,
    pub name: Name,
}

#[derive(Debug)]
pub struct Immediate {
    pub name: Name,
    pub signed: bool,
    pub bits: Expr,
    pub shift: Option<Expr>,
    pub numeric: bool,
    pub reservations: Vec<Reservation>,
    pub extra_bytes: Option<Expr>,
}

#[derive(Debug)]
pub struct Label {
    pub name: Name,
    pub signed: bool,
    pub bits: Expr,
    pub absolute: bool,
    /// After `from`.
    pub anchor: Option<Name>,
    pub align: Option<Expr>,
}

#[derive(Debug)]
pub struct Relocation {
    pub name: Name,
    pub argument: Name,
    pub range: Name,
    pub value: Expr,
    pub syntax: Name,
}

/// `a | b[first..last]`.
#[derive(Debug)]
pub struct Reservation {
    pub units: Vec<Name>,
    pub first: Option<Expr>,
    pub last: Option<Expr>,
    pub span: Span,
}

/// `ops`, or `op` as a family of one.
#[derive(Debug)]
pub struct Family {
    pub operands: Vec<Operand>,
    pub attributes: Vec<Attribute>,
    pub members: Vec<Operation>,
}

#[derive(Debug)]
pub struct Operand {
    pub name: Name,
    pub alternatives: Vec<Alternative>,
}

#[derive(Debug)]
pub struct Operation {
    pub name: Name,
    pub attributes: Vec<Attribute>,
    pub body: Vec<Statement>,
}

#[derive(Debug)]
pub struct Guard {
    pub name: Name,
    pub operand: Operand,
    pub condition: Expr,
    pub reservations: Vec<Reservation>,
    pub bytes: Option<Expr>,
    pub syntax: Name,
}

/// With the span of its keywords.
pub type Attribute = Spanned<AttributeKind>;

#[derive(Debug)]
pub enum AttributeKind {
    On(Vec<Reservation>),
    Latency(Delay),
    Read { operand: Name, cycle: Expr },
    Stall(Expr),
    TakenStall(Expr),
    Size(Expr),
    Alone,
    Dismissible,
    Syntax(Name),
    Guards { only: bool, names: Vec<Name> },
    Marker(Expr),
    Takes(Expr),
}

#[derive(Debug)]
pub struct Delay {
    pub cycles: Expr,
    pub readiness: Option<Name>,
}

pub type Statement = Spanned<StatementKind>;

#[derive(Debug)]
pub enum StatementKind {
    Let { name: Name, value: Expr },
    Write { place: Place, value: Expr, after: Option<Delay> },
    Store { name: Name, arguments: Vec<Expr>, after: Option<Delay> },
    Goto { target: Expr, after: Option<Delay> },
    If { condition: Expr, then: Vec<Statement>, otherwise: Vec<Statement> },
}

#[derive(Debug)]
pub struct Function {
    pub name: Name,
    pub arguments: Vec<Name>,
    pub body: Expr,
}

#[derive(Debug)]
pub struct Rule {
    pub name: Name,
    pub lowering: bool,
    pub mutating: bool,
    /// Each name with its type.
    pub variables: Vec<(Name, Name)>,
    pub left: Expr,
    pub both_ways: bool,
    pub right: Expr,
    pub guard: Option<Expr>,
    pub reassociating: bool,
    pub assumed: bool,
}

#[derive(Debug)]
pub enum ExprKind {
    Integer(u64),
    /// The digits, since they round differently at each width.
    Float(String),
    Place(Place),
    Call(Name, Vec<Expr>),
    Parenthesised(Box<Expr>),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<[Expr; 2]>),
    /// The condition, then the two values.
    Choice(Box<[Expr; 3]>),
}

impl ExprKind {
    pub fn children(&self) -> &[Expr] {
        match self {
            ExprKind::Integer(_) | ExprKind::Float(_) => &[],
            ExprKind::Place(place) => place.index.as_deref().map_or(&[], std::slice::from_ref),
            ExprKind::Call(_, arguments) => arguments,
            ExprKind::Parenthesised(inner) | ExprKind::Unary(_, inner) => std::slice::from_ref(inner),
            ExprKind::Binary(_, sides) => &sides[..],
            ExprKind::Choice(parts) => &parts[..],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Complement,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    ShiftRightLogical,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Xor,
    Or,
    LogicalAnd,
    LogicalOr,
}
