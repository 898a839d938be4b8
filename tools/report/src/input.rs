//! What the compiler hands to the report.

use mdl_code::MachineModel;
use mdl_engines::Remark;
use mdl_ir::image::Image;
use mdl_ir::schedule::Schedule;
use mdl_ir::{Function, TagTree};

/// A linked program.
pub struct CompiledProgram<'a> {
    pub model: MachineModel<'a>,
    pub image: &'a Image,
    /// The types of memory accesses, which tell whether two may alias.
    pub tags: &'a TagTree,
    /// The engine that the user asked for.
    pub engine: &'static str,
    pub code_bytes: u64,
    /// The rest of the code is from assembly, or from an image's files.
    pub functions: Vec<CompiledFunction<'a>>,
}

/// A function's schedule, with what is needed to explain it.
pub struct CompiledFunction<'a> {
    pub name: &'a str,
    /// The engine whose schedule was kept.
    pub engine: &'static str,
    /// As it lies in the image.
    pub schedule: &'a Schedule,
    /// The schedule before superblocks were packed. Packing loses the successors of their segments.
    pub unpacked: &'a Schedule,
    /// The function whose instructions the operations name as their origins.
    pub function: &'a Function,
    /// The decisions of the optimiser and the engine.
    pub remarks: &'a [Remark],
}
