//! The text form of the IR, which `docs/reference/ir.md` describes.

mod parse_function;
mod parse_module;
mod print;
mod syntax;

pub use parse_module::parse;
pub use print::{print, print_function};

use crate::Type;

/// Each version only adds to the one before it, so one reader serves them all.
const VERSION: u32 = 2;

fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::I32 => "i32",
        Type::I64 => "i64",
        Type::F32 => "f32",
        Type::F64 => "f64",
    }
}
