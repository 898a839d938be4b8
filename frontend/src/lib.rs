//! The C front end of mdlc. [`compile_c`] runs clang, [`read_llvm`] turns its IR into a module, and
//! [`library_module`] gives the embedded C library one file at a time.
//!
//! ```
//! let text = "define i32 @main() {\n  ret i32 42\n}";
//! let module = mdl_frontend::read_llvm("answer.ll", text, mdl_core::ClangTarget::Riscv32)?;
//! assert!(module.find("main").is_some());
//! # Ok::<(), mdl_ir::Error>(())
//! ```

mod clang;
mod clobbers;
mod doomed_calls;
mod fault;
mod flags;
mod library;
mod llvm;
mod lower;
mod target;
pub mod temporary;

pub use clang::{ClangOptions, ClangTask, Language, Translation, compile_c, translate};
pub use flags::is_for_clang;
pub use library::{Library, library_module, library_of};
pub use lower::{Imported, import, read_llvm};
pub use target::ClangAim;
