//! The text form of the IR, which `docs/reference/ir.md` describes.
//!
//! [`parse`] and [`print`] know modules and functions on values. A file from a [`LateStage`] says more of each function,
//! such as cycles and registers. The grammar has all of that, but its meaning belongs to the crates that own the data.
//! They read their parts through [`parse_extended`], and hand them to [`print_staged`] as [`Annotations`].

mod parse_function;
mod parse_module;
mod print;
mod stage;
mod syntax;

pub use parse_function::FunctionReader;
pub use parse_module::{Extension, parse, parse_extended};
pub use print::{Annotations, FunctionPrinter, print, print_function, print_staged};
pub use stage::LateStage;
pub use syntax::{Mistake, Parsed, Rule, Scope, SyntaxNode};

use crate::Type;

/// Each version only adds to the one before it, so one reader serves them all.
const VERSION: u32 = 3;
/// A module that needs nothing of a later version is written as this one.
const PLAIN_VERSION: u32 = 2;

fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::I32 => "i32",
        Type::I64 => "i64",
        Type::F32 => "f32",
        Type::F64 => "f64",
        Type::Held(width) => ["v32", "v64", "v128", "v256", "v512"][width as usize],
    }
}
