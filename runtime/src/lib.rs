//! Compiles and simulates C for a described machine.
//!
//! A [`Backend`] comes from `mdl_macros::machine!` at build time, or from [`Backend::load`] at run time. Both
//! give the same code and the same cycle counts.
//!
//! ```
//! # #[cfg(feature = "loader")] {
//! use mdl_runtime::{Backend, Options, Program};
//!
//! let description = "mdl 1;
//!     regfile r: 32 x i32 { alias ra = r1; }
//!     unit alu: 2; unit shifter: 1; unit mul: 1; unit mem: 1; unit branch: 1;
//!     include <integer>;
//!     abi { stack r0; link ra; arguments r2..r7; results r2, r3; preserved r20..r31; }";
//! let backend = Backend::load_text("tiny.mdl", description, &[])?;
//! let program = Program::from_llvm("answer.ll", "define i32 @main() {\n ret i32 42\n}", &backend)?;
//! let executable = backend.link(&program, &Options::default())?;
//! let run = executable.run(1_000, &mut std::io::stdout(), &mut std::io::stderr())?;
//! assert_eq!((run.result, run.cycles), (42, 1));
//! # }
//! # Ok::<(), mdl_runtime::Error>(())
//! ```

#![warn(missing_docs)]

mod assembled;
mod backend;
mod callees;
mod cosimulation;
mod error;
#[cfg(feature = "explore")]
pub mod explore;
mod gaps;
#[doc(hidden)]
pub mod generated;
mod header;
mod images;
mod listing;
#[cfg(feature = "loader")]
mod loader;
mod long_jump;
mod memory_size;
mod options;
mod output;
mod pipeline;
mod platform;
mod profile;
mod program;
mod reference;
#[cfg(feature = "report")]
mod report;
mod rule_test;
#[cfg(feature = "prover")]
mod rules;
mod simulation;
mod statistics;
mod surroundings;
mod unit;

pub use backend::Backend;
pub use cosimulation::compare_traces;
pub use error::{Error, ErrorKind};
pub use gaps::Coverage;
pub use images::{ImageFile, ImageFormat};
pub use listing::{ListedBundle, ListedOperation, ListedSymbol};
pub use mdl_cosimulation::{SelfTest, SelfTests, TraceComparison, TraceTiming};
pub use mdl_engines::{Objective, Progress};
pub use mdl_ir::debug_info::StackFrame;
pub use mdl_opt::Nests;
pub use mdl_sim::{Device, Record};
pub use options::{Engine, Level, Options, Stage};
pub use output::{Executable, Object};
pub use profile::{Prediction, Profile};
pub use program::{ObjectFile, Preprocessor, Program};
#[cfg(feature = "report")]
pub use report::Reporter;
#[cfg(feature = "prover")]
pub use rules::{RuleReport, Rules, Verdict};
pub use simulation::{RegisterState, ResultInFlight, Simulation};
pub use statistics::{FunctionStatistics, MemoryStatistics, Remark, Run, Statistics};
pub use surroundings::Surroundings;

/// For the project's own tests and tools. Nothing here is stable.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "loader")]
    pub use crate::loader::load_unproved;
    pub use crate::reference::interpret;
    pub use crate::unit::inspect;

    pub fn context<'a>(backend: &'a crate::Backend, tags: &'a mdl_ir::TagTree) -> mdl_engines::Context<'a> {
        backend.context(tags)
    }

    pub fn description(backend: &crate::Backend) -> &mdl_core::Description {
        &backend.machine
    }

    pub fn image<'a>(executable: &'a crate::Executable) -> &'a mdl_ir::image::Image {
        &executable.image
    }
}
