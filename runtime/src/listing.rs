//! An executable's symbols and bundles, as a debugger needs them.

use crate::{Executable, StackFrame};
use mdl_core::OperandKind;
use mdl_ir::schedule::{Field, Operation};
use rustc_hash::FxHashSet;

/// A function, a label of assembly, or a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedSymbol {
    /// As the linker knows it.
    pub name: String,
    /// Code and data may have the same addresses.
    pub address: u32,
    /// Whether it is a function or a label.
    pub is_code: bool,
    /// A variable's size and alignment in bytes, if they are known.
    pub layout: Option<(u32, u32)>,
}

/// One bundle of an executable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedBundle {
    /// In what the machine's pc counts.
    pub address: u32,
    /// A symbol or a label names it, or it follows a jump that is no call.
    pub starts_block: bool,
    /// A nop has none.
    pub operations: Vec<ListedOperation>,
}

/// One operation of a bundle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedOperation {
    /// In the syntax that the description gives.
    pub text: String,
    /// Whether it may write memory.
    pub stores: bool,
    /// Its line in each function that it was inlined through, from the inside out. The last is its own function's.
    pub frames: Vec<StackFrame>,
}

impl Executable<'_> {
    /// Those of code and then those of data, each by ascending address.
    pub fn symbols(&self) -> Vec<ListedSymbol> {
        let image = &self.image;
        let code = |(address, name): &(u32, String)| ListedSymbol {
            name: name.clone(),
            address: *address,
            is_code: true,
            layout: None,
        };
        let data = |symbol: &(u32, String)| {
            let extents = &image.debug.objects;
            let extent = extents[..extents.partition_point(|extent| extent.address <= symbol.0)].last();
            let layout = extent.filter(|extent| extent.address == symbol.0).map(|extent| (extent.size, extent.align));
            ListedSymbol { is_code: false, layout, ..code(symbol) }
        };
        image.functions.iter().map(code).chain(image.objects.iter().map(data)).collect()
    }

    /// All the code, by ascending address.
    pub fn bundles(&self) -> Vec<ListedBundle> {
        let (machine, image) = (&self.backend.machine, &self.image);
        let starts = self.block_starts();
        let services = image.all_services(&machine.memory);
        let name = |address: u32| {
            let own = image.function_at(address).filter(|(_, extent)| extent.start == address).map(|(name, _)| name);
            let service = || services.iter().find(|&&(own, _)| own == address).map(|(_, service)| service.symbol());
            own.or_else(service).map(str::to_owned)
        };
        let listed = |(position, (address, bundle)): (usize, &(u32, Vec<Operation>))| {
            let operations = bundle.iter().enumerate().map(|(index, operation)| ListedOperation {
                text: mdl_object::operation_text(machine, operation, &name),
                stores: machine.forms[operation.form].store().is_some(),
                frames: image.frames_of(position, index),
            });
            ListedBundle { address: *address, starts_block: starts.contains(address), operations: operations.collect() }
        };
        let mut bundles: Vec<ListedBundle> = image.code.iter().enumerate().map(listed).collect();
        bundles.dedup_by_key(|bundle| bundle.address);
        bundles
    }

    fn block_starts(&self) -> FxHashSet<u32> {
        let (machine, image) = (&self.backend.machine, &self.image);
        let mut starts: FxHashSet<u32> = image.functions.iter().map(|&(address, _)| address).collect();
        for (position, (_, bundle)) in image.code.iter().enumerate() {
            for operation in bundle {
                let form = &machine.forms[operation.form];
                for (operand, field) in form.operands.iter().zip(&operation.fields) {
                    if let (OperandKind::Label(_), Field::Word(target)) = (operand.kind, *field) {
                        starts.insert(target);
                    }
                }
                let link = Field::Register(machine.abi.link);
                let is_call = form.outputs.iter().any(|&output| operation.fields[usize::from(output)] == link);
                let after = form.jump().filter(|_| !is_call).map(|jump| position + usize::from(jump.latency));
                starts.extend(after.and_then(|after| image.code.get(after)).map(|&(address, _)| address));
            }
        }
        starts
    }

    /// Whether any operation has a source line. Those of a memory image have none.
    pub fn has_lines(&self) -> bool {
        self.image.code.iter().flat_map(|(_, bundle)| bundle).any(|operation| operation.location.line != 0)
    }

    /// As [`Executable::disassembly`], with source lines as comments.
    pub fn disassembly_with_source(&self) -> String {
        mdl_object::disassemble_with_source(&self.backend.machine, &self.image)
    }
}
