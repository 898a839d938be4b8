//! The declarations that give operations their bits.

use super::{Expr, Name, Spanned};

#[derive(Debug)]
pub struct Encode {
    /// Each name, with its number if that does not follow from the one before.
    pub operations: Vec<(Name, Option<Expr>)>,
    pub cases: Vec<Case>,
}

#[derive(Debug)]
pub struct Field {
    pub name: Name,
    pub arguments: Vec<Name>,
    pub cases: Vec<Case>,
}

#[derive(Debug)]
pub struct Case {
    pub selectors: Vec<Selector>,
    pub layout: Layout,
}

#[derive(Debug)]
pub enum Selector {
    Operand { name: Name, types: Vec<Name> },
    Unit(Name),
    Guard(Name),
}

pub type Layout = Spanned<Vec<Piece>>;
pub type Piece = Spanned<PieceKind>;

#[derive(Debug)]
pub enum PieceKind {
    /// `then`.
    NextWord,
    /// `value:bits`.
    Lowest { value: Expr, bits: Expr },
    /// `value[high:low]`.
    Slice { value: Expr, high: Expr, low: Option<Expr> },
    /// A field, a marker, `stop` or `_`.
    Named { name: Name, arguments: Vec<Name>, negated: bool },
}
