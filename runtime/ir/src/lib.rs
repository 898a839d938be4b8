//! The SSA machine IR of mdlc, its analyses, and schedules.
//!
//! One [`Function`] type serves from import to scheduling. It starts with primitives ([`Kind::Op`]), and
//! selection replaces them with the machine's forms ([`Kind::Form`]).

mod access;
pub mod bits;
pub mod calls;
pub mod debug_info;
mod error;
pub mod flow;
mod frame_need;
mod frequency;
mod function;
pub mod host_file;
pub mod host_memory;
pub mod image;
mod inlining;
mod inst;
pub mod interpret;
pub mod link;
mod module;
pub mod narration;
pub mod schedule;
mod shape;
pub mod source_text;
pub mod text;
mod verify;
pub mod witness;

pub use access::{Access, AccessTag, Independence, Object, TagTree};
pub use error::Error;
pub use function::{Block, BlockData, Edge, Frame, Function, Slot, SlotData, Table, TableId, Value};
pub use inlining::{InlinedCall, InlinedCalls, InlinedCopy, InlinedId};
pub use inst::{Address, Assembly, Inst, Kind, Manner, Operand, Param, Role, Signature, Target, Type};
pub use module::{
    Data, Definition, Linkage, Location, Module, Retention, Section, SourceId, Symbol, SymbolId, Visibility,
};
pub use verify::{Flaw, FlawSite, verify};
