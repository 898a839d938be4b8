//! What every engine returns: bundles of operations on real registers, each with a witness for the checker.

use crate::{Address, Block, Location, Table, TableId};
use index_vec::IndexVec;
use mdl_core::{Description, FormId, HotSpotId, Register};
use smallvec::SmallVec;

mdl_core::index!(pub Label: u32);

/// An operand as it stands in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Register(Register),
    /// The latch of this instance of the hot-spot's unit.
    HotSpot(HotSpotId, u8),
    Word(u32),
    Address(Address),
    Label(Label),
}

/// An instruction of the function that the engine was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstRef {
    pub block: Block,
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It carries out this instruction.
    Inst(InstRef),
    /// It computes this instruction's constant result again.
    Recomputed(InstRef),
    /// It spills or reloads a value. The checker trusts neither this nor the next, and follows the semantics.
    Spill,
    /// A copy, a jump between blocks, or a part of the frame's upkeep.
    Glue,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    pub form: FormId,
    /// One for each operand of the form.
    pub fields: SmallVec<[Field; 4]>,
    pub origin: Origin,
    pub location: Location,
}

impl Operation {
    /// Whether it stores to a spill slot or loads from one. An engine may spill as well as the allocator, and its spills
    /// are instructions of `function`.
    pub fn is_spill(&self, function: &crate::Function) -> bool {
        let Origin::Inst(at) = self.origin else { return self.origin == Origin::Spill };
        let access = &function.blocks[at.block].insts[at.index as usize].access;
        access.as_ref().is_some_and(|access| matches!(access.object, crate::Object::Spill(_)))
    }
}

/// Operations that issue together. They all read before any of them writes.
pub type Bundle = Vec<Operation>;

/// Code from assembly, which the assembler has laid out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlacedCode {
    /// Each with the number of addresses before it.
    pub bundles: Vec<(u32, Bundle)>,
    pub size: u32,
}

impl PlacedCode {
    pub fn operations(&self) -> impl Iterator<Item = &Operation> {
        self.bundles.iter().flat_map(|(_, bundle)| bundle)
    }

    pub fn operations_mut(&mut self) -> impl Iterator<Item = &mut Operation> {
        self.bundles.iter_mut().flat_map(|(_, bundle)| bundle)
    }
}

/// Straight code. At most one operation jumps or calls, and its delay slots are the last bundles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Segment {
    /// A segment without bundles is an alias of its successor, wherever that lies.
    pub bundles: Vec<Bundle>,
    /// The block that it is a part of, or `None` if it lies on an edge.
    pub source: Option<Block>,
    /// For the segment that ends a block, one for each edge of the block. Else the one that runs next.
    pub successors: Vec<Label>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schedule {
    /// In the order of their addresses. The first is the entry, and has bundles or falls through.
    pub segments: IndexVec<Label, Segment>,
    pub tables: IndexVec<TableId, Table<Label>>,
    /// How far the prologue moves the stack pointer.
    pub frame_bytes: u32,
    /// The segments at whose ends control reaches `unreachable`. Only a finished schedule lists them.
    pub dead_ends: Vec<(Label, Location)>,
}

impl Schedule {
    /// The segment whose first bundle runs when control reaches `label`.
    pub fn resolve(&self, mut label: Label) -> Label {
        for _ in 0..self.segments.len() {
            match (&self.segments[label].bundles[..], &self.segments[label].successors[..]) {
                ([], [next]) => label = *next,
                _ => break,
            }
        }
        label
    }

    /// The segment that [`Target::Return`](crate::Target::Return) stands for in the segment `from`.
    pub fn return_point(&self, from: Label, machine: &Description) -> Label {
        let jumps = |operation: &Operation| machine.forms[operation.form].jump().is_some();
        let calling =
            self.segments.raw[from.index()..].iter().find(|segment| segment.bundles.iter().flatten().any(jumps));
        self.resolve(calling.expect("a call follows the use of its return address").successors[0])
    }

    pub fn bundles(&self) -> impl Iterator<Item = &Bundle> {
        self.segments.iter().flat_map(|segment| &segment.bundles)
    }

    pub fn operations(&self) -> impl Iterator<Item = &Operation> {
        self.bundles().flatten()
    }

    /// Each segment's distance in bytes from the function's start, and the function's size.
    pub fn offsets(&self, machine: &Description) -> (IndexVec<Label, u32>, u32) {
        let mut end = 0;
        let starts = self.segments.iter().map(|segment| {
            let start = end;
            end += segment.bundles.iter().map(|bundle| bundle_bytes(bundle, machine)).sum::<u32>();
            start
        });
        (starts.collect(), end)
    }
}

/// A bundle without operations holds a nop. Nops also pad one to its marker's size, and to the alignment of bundles.
pub fn bundle_bytes(bundle: &[Operation], machine: &Description) -> u32 {
    if let Some(bytes) = machine.fixed_bundle_bytes() {
        return bytes;
    }
    let (mut bytes, mut least) = (None, 0);
    for operation in bundle {
        let form = &machine.forms[operation.form];
        match form.marker {
            Some(padded) => least = least.max(u32::from(padded)),
            None => *bytes.get_or_insert(0) += u32::from(form.bytes),
        }
    }
    let nop = u32::from(machine.assembly.nop_bytes);
    let bytes = bytes.unwrap_or(nop);
    let padded = bytes + least.saturating_sub(bytes).next_multiple_of(nop.max(1));
    match &machine.encoding {
        Some(encoding) if encoding.bundle_alignment > 1 => padded.next_multiple_of(encoding.bundle_alignment.into()),
        _ => padded,
    }
}
