//! Types, and expressions that have one.

use crate::{Expr, Width};

/// The type of a register or variable, as written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Element {
    pub bits: u16,
    pub float: bool,
}

impl Element {
    pub const WORD: Element = Element { bits: 32, float: false };
    pub const DOUBLE_WORD: Element = Element { bits: 64, float: false };

    pub fn parse(name: &str) -> Option<Element> {
        let (letter, digits) = name.split_at_checked(1)?;
        match (letter, digits.parse().ok()?) {
            ("i", bits @ 1..=64) => Some(Element { bits, float: false }),
            ("f", bits @ (32 | 64)) => Some(Element { bits, float: true }),
            _ => None,
        }
    }

    pub fn width(self) -> Width {
        Width::holding(self.bits.into())
    }

    pub fn read(self, expression: Expr) -> Value {
        let sort = match self {
            Element { float: true, .. } => Sort::Float,
            Element { bits: 1, .. } => Sort::Boolean,
            _ => Sort::Integer,
        };
        Value::new(sort, self.width(), expression)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// A 32-bit integer that is 0 or 1.
    Boolean,
    Integer,
    Float,
}

/// An expression at each width that it can have. Only literals, and what is made of them, can have both:
/// so the context chooses a literal's width just by asking for one.
#[derive(Clone)]
pub(super) struct Value {
    pub sort: Sort,
    narrow: Option<Expr>,
    wide: Option<Expr>,
    /// A vector has no other width.
    vector: Option<(Width, Expr)>,
    /// An integer literal, or made of them.
    pub literal: bool,
}

impl Value {
    pub fn new(sort: Sort, width: Width, expression: Expr) -> Value {
        let mut expression = Some(expression);
        Value::of_widths(sort, |each| expression.take_if(|_| each == width))
    }

    pub fn boolean(expression: Expr) -> Value {
        Value::new(Sort::Boolean, Width::W32, expression)
    }

    pub fn of_widths(sort: Sort, mut at: impl FnMut(Width) -> Option<Expr>) -> Value {
        let [narrow, wide] = [Width::W32, Width::W64].map(&mut at);
        let is_number = narrow.is_some() || wide.is_some();
        let mut vectors = Width::ALL.into_iter().filter(|width| width.is_vector() && !is_number);
        Value { sort, narrow, wide, vector: vectors.find_map(|width| Some((width, at(width)?))), literal: false }
    }

    pub fn integer_literal(value: i128) -> Value {
        let fits = |width: &Width| !width.is_vector() && (-1 << (width.bits() - 1)..1 << width.bits()).contains(&value);
        let at = |width| Some(width).filter(fits).map(|width| Expr::Const(value as u64 & width.mask()));
        Value { literal: true, ..Value::of_widths(Sort::Integer, at) }
    }

    pub fn at(&self, width: Width) -> Option<&Expr> {
        match width {
            Width::W32 => self.narrow.as_ref(),
            Width::W64 => self.wide.as_ref(),
            _ => self.vector.as_ref().filter(|(own, _)| *own == width).map(|(_, whole)| whole),
        }
    }

    pub fn readings(&self) -> impl Iterator<Item = (Width, &Expr)> {
        Width::ALL.into_iter().filter_map(|width| Some((width, self.at(width)?)))
    }

    pub fn readings_mut(&mut self) -> impl Iterator<Item = &mut Expr> {
        self.narrow.iter_mut().chain(&mut self.wide)
    }

    /// The width that it has where nothing decides, and the expression at that width.
    pub fn natural(&self) -> (Width, &Expr) {
        self.readings().next().expect("a value has a width")
    }

    pub fn is_float(&self) -> bool {
        self.sort == Sort::Float
    }

    pub fn type_name(&self) -> &'static str {
        match (self.sort, self.natural().0) {
            (Sort::Boolean, _) => "i1",
            (Sort::Integer, Width::W32) => "i32",
            (Sort::Integer, Width::W64) => "i64",
            (Sort::Float, Width::W32) => "f32",
            (Sort::Float, Width::W64) => "f64",
            (_, Width::W128) => "i128",
            (_, Width::W256) => "i256",
            (_, Width::W512) => "i512",
        }
    }
}
