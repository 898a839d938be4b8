//! A function in linear SSA form, as the solver sees it, in the words of Unison.
//!
//! - A *block* is straight code: one run of the heuristic's code, under the same label.
//! - A *temporary* is written once, and never outlives its block. So its live range is one interval of cycles.
//! - Temporaries that are copies of each other hold the same *value*, and are alternatives for each use of it.
//! - An *operation* is carried out by one of its *instructions*, such as the same addition in either cluster.
//! - A *place* is a register or a spill slot. The slots are numbered after the machine's registers.
//! - A *congruence* joins the exits and entries that meet on edges. They all have one place.
//!
//! The problem also holds the best solution so far, in the fields called `guide` and `best`. Each search starts from
//! it.

use crate::bundle::early_saves::EarlyOffset;
use index_vec::IndexVec;
use mdl_code::dependences::Memory;
use mdl_core::{FormId, Register, RegisterSet};
use mdl_ir::Access;
use mdl_ir::schedule::{Bundle, Label, Operation};
use smallvec::SmallVec;

mdl_core::index!(pub(super) BlockOperationId: u32);
mdl_core::index!(pub(super) TempId: u32);
mdl_core::index!(pub(super) ValueId: u32);
mdl_core::index!(pub(super) CongruenceId: u32);

pub(super) type TempPlace = Register;
pub(super) type TempPlaces = RegisterSet;

/// The ranks of the heuristic's operations are this far apart, which leaves room for the pieces of a mutation.
pub(super) const RANKS_OF_STEP: u32 = 16;

pub(super) fn only(place: TempPlace) -> TempPlaces {
    TempPlaces::from_iter([place])
}

/// How an instruction reads or writes a temporary.
#[derive(Clone, Copy)]
pub(super) struct Port {
    /// The form's operand that names the place. For a slot that is the offset.
    pub operand: u8,
    /// A bit for each other operand that names it too, as in a move that is `or d, s, s`.
    pub repeats: u8,
    pub allowed: TempPlaces,
    /// The cycle of the read, or the latency of the write.
    pub delay: u8,
    /// The hardware does not wait for the write.
    pub is_exposed: bool,
}

impl Port {
    /// Whether this operand of the form names the port's place.
    pub fn fills(self, operand: u8) -> bool {
        operand == self.operand || self.repeats >> operand & 1 != 0
    }
}

/// One way to carry out an operation.
#[derive(Clone)]
pub(super) struct InstructionOption {
    /// The fields of its ports are still to be filled.
    pub operation: Operation,
    /// One for each use of the operation. `None` where this instruction does without the use.
    pub reads: SmallVec<[Option<Port>; 2]>,
    /// One for each definition.
    pub writes: SmallVec<[Port; 1]>,
}

impl InstructionOption {
    pub fn form(&self) -> FormId {
        self.operation.form
    }

    /// The use that an operand of the form reads.
    pub fn read_by(&self, operand: u8) -> Option<usize> {
        self.reads.iter().position(|port| port.is_some_and(|port| port.operand == operand))
    }

    /// The definition that an operand of the form writes.
    pub fn written_by(&self, operand: u8) -> Option<usize> {
        self.writes.iter().position(|port| port.operand == operand)
    }

    /// The definition that goes to the place of this use.
    pub fn tied_to(&self, read: usize) -> Option<usize> {
        self.written_by(self.reads[read]?.operand)
    }
}

/// A read of a value, from whichever of its temporaries the solver picks.
#[derive(Clone, Copy)]
pub(super) struct ValueRead {
    pub value: ValueId,
    /// The temporary that the best solution picks.
    pub guide: TempId,
    /// The value is written under the opposite guard and only kept here, so the two writes may share a bundle.
    pub is_exclusive: bool,
}

/// One of an operation's uses.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct UseSite {
    pub reader: BlockOperationId,
    /// Its position among the reader's uses.
    pub read: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Presence {
    Required,
    /// Active only if one of its temporaries is picked.
    Optional,
    /// A mutation has replaced it, or it is a piece of one that was not chosen.
    Absent,
}

#[derive(Clone)]
pub(super) struct BlockOperation {
    /// An operation that has none, such as a copy of a value that cannot be copied, is never active.
    pub instructions: Vec<InstructionOption>,
    pub uses: SmallVec<[ValueRead; 3]>,
    pub defs: SmallVec<[TempId; 2]>,
    pub presence: Presence,
    /// It moves, spills, reloads or rematerialises the value of its first use. Its second use is the stack pointer.
    pub is_copy: bool,
    pub memory: Memory<Access>,
    /// Its position in an order that is correct. The pieces of a mutation have the ranks just below that of the
    /// operation which they replace. A copy has 0.
    pub rank: u32,
    /// Its cycle in the best solution, if it is active there.
    pub guide: Option<u32>,
}

impl BlockOperation {
    pub fn is_mutation_piece(&self) -> bool {
        !self.rank.is_multiple_of(RANKS_OF_STEP)
    }

    /// How many pieces of its mutation come after it. 0 if it is not a piece.
    pub fn pieces_after(&self) -> u32 {
        if self.is_mutation_piece() { self.rank.next_multiple_of(RANKS_OF_STEP) - self.rank - 1 } else { 0 }
    }
}

#[derive(Clone, Copy)]
pub(super) enum TempSource {
    /// It is the operation's definition number `def`.
    Written {
        writer: BlockOperationId,
        def: usize,
    },
    Entry(BlockEntry),
}

/// A value that enters a block.
#[derive(Clone, Copy)]
pub(super) struct BlockEntry {
    pub congruence: CongruenceId,
    /// The cycle from which it can be read.
    pub readable: u32,
    /// The cycle by which its write has landed, if the hardware does not wait for that. Otherwise 0.
    pub exposed: u32,
    /// Nothing reads it, and it only keeps its register from others until a write lands there.
    pub is_dead: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Temp {
    pub value: ValueId,
    pub source: TempSource,
    /// Its place in the best solution.
    pub guide: TempPlace,
}

/// A value that leaves a block.
#[derive(Clone, Copy)]
pub(super) struct BlockExit {
    pub used: ValueRead,
    pub congruence: CongruenceId,
    pub tolerance: FlightTolerance,
    /// Nothing reads it, but its write may still be in flight.
    pub is_dead: bool,
}

/// For how many cycles after a block's end a write of each kind may still be in flight.
#[derive(Clone, Copy)]
pub(super) struct FlightTolerance {
    pub interlocked: u32,
    pub exposed: u32,
}

/// `to` issues at least `latency` after `from`, or in the same bundle if their guards exclude each other.
#[derive(Clone, Copy)]
pub(super) struct AccessOrder {
    pub from: BlockOperationId,
    pub to: BlockOperationId,
    pub latency: u8,
    pub is_exclusive: bool,
}

/// A save that takes another offset if it issues together with the move that makes the frame.
#[derive(Clone, Copy)]
pub(super) struct EarlySave {
    pub save: BlockOperationId,
    pub frame_move: BlockOperationId,
    pub offset: EarlyOffset,
}

/// The best code so far for a block.
#[derive(Clone, Default)]
pub(super) struct BestCode {
    pub bundles: Vec<Bundle>,
    /// In cycles, with the waits for interlocks.
    pub length: u32,
    /// It is the solver's, and no longer the heuristic's.
    pub is_solved: bool,
    /// [`BlockOperation::pieces_after`] for each operation of the bundles in turn. Empty for the heuristic's code.
    pub pieces_after: Vec<u32>,
}

#[derive(Clone, Default)]
pub(super) struct LinearBlock {
    pub operations: IndexVec<BlockOperationId, BlockOperation>,
    pub temps: IndexVec<TempId, Temp>,
    /// Each value's temporaries. A copy comes after the copies that it can read.
    pub values: IndexVec<ValueId, SmallVec<[TempId; 2]>>,
    pub exits: Vec<BlockExit>,
    /// The order of memory accesses and of moves of the stack.
    pub access_orders: Vec<AccessOrder>,
    pub early_saves: Vec<EarlySave>,
    /// How often it is expected to run, in units of 1 / `WEIGHT_OF_ENTRY`.
    pub weight: u64,
    /// It ends in a call or a return.
    pub leaves_function: bool,
    pub best: BestCode,
}

/// Entries and exits of blocks that share a place.
#[derive(Clone)]
pub(super) struct Congruence {
    pub allowed: TempPlaces,
    /// That of the best solution.
    pub place: TempPlace,
    /// The blocks with operations that it enters or leaves.
    pub blocks: Vec<Label>,
}

pub(super) struct FunctionProblem {
    pub blocks: IndexVec<Label, LinearBlock>,
    pub congruences: IndexVec<CongruenceId, Congruence>,
    /// The offset of each spill slot.
    pub slots: Vec<u32>,
    /// For each register file, the registers that are the solver's to give out.
    pub files: Vec<TempPlaces>,
}

impl LinearBlock {
    /// The operations that are not absent.
    pub fn present(&self) -> impl Iterator<Item = (BlockOperationId, &BlockOperation)> {
        self.operations.iter_enumerated().filter(|(_, operation)| operation.presence != Presence::Absent)
    }

    pub fn is_required(&self, id: BlockOperationId) -> bool {
        self.operations[id].presence == Presence::Required
    }

    /// How many operations it has, without the copies that the best solution leaves inactive.
    pub fn size(&self) -> usize {
        self.present().filter(|(_, operation)| !operation.is_copy || operation.guide.is_some()).count()
    }

    pub fn used_at(&self, site: UseSite) -> ValueRead {
        self.operations[site.reader].uses[site.read]
    }

    /// `None` for an entry.
    pub fn definer(&self, temp: TempId) -> Option<BlockOperationId> {
        match self.temps[temp].source {
            TempSource::Written { writer, .. } => Some(writer),
            TempSource::Entry(_) => None,
        }
    }

    pub fn is_copied(&self, temp: TempId) -> bool {
        self.definer(temp).is_some_and(|definer| self.operations[definer].is_copy)
    }

    /// The temporaries that `reader` can pick for a value, or an exit can if there is no reader. A copy reads only
    /// earlier copies of its value, so that none can feed itself.
    pub fn candidates(&self, value: ValueId, reader: Option<BlockOperationId>) -> impl Iterator<Item = TempId> {
        let reader = reader.map(|id| &self.operations[id]);
        let copy = reader.filter(|reader| reader.is_copy && reader.uses[0].value == value);
        self.values[value].iter().copied().filter(move |&temp| {
            let is_present = self.definer(temp).is_none_or(|id| self.operations[id].presence != Presence::Absent);
            is_present && copy.is_none_or(|copy| temp < copy.defs[0] || !self.is_copied(temp))
        })
    }

    /// The temporary from which all the others of a value derive. `None` if there is a choice of mutations.
    pub fn original(&self, value: ValueId) -> Option<TempId> {
        let mut originals = self.candidates(value, None).filter(|&temp| !self.is_copied(temp));
        match (originals.next(), originals.next()) {
            (Some(original), None) => Some(original),
            _ => None,
        }
    }

    /// The values that an operation reads, and then those that it writes.
    pub fn values_touched(&self, operation: &BlockOperation) -> impl Iterator<Item = ValueId> {
        let written = operation.defs.iter().map(|&temp| self.temps[temp].value);
        operation.uses.iter().map(|used| used.value).chain(written)
    }

    /// For how many cycles after its issue a reader needs the place. A tied one takes that over at once.
    pub fn read_delay(&self, site: UseSite) -> i32 {
        let instructions = self.operations[site.reader].instructions.iter();
        let untied = instructions.filter(|instruction| instruction.tied_to(site.read).is_none());
        untied.filter_map(|instruction| instruction.reads[site.read]).map(|port| port.delay.into()).max().unwrap_or(0)
    }

    /// The earlier temporary that is written to the same register under the opposite guard.
    pub fn exclusive_partner(&self, temp: TempId) -> Option<TempId> {
        let definer = &self.operations[self.definer(temp)?];
        definer.uses.iter().find(|used| used.is_exclusive).map(|used| used.guide)
    }

    pub fn entries(&self) -> impl Iterator<Item = (TempId, BlockEntry)> {
        self.temps.iter_enumerated().filter_map(|(id, temp)| match temp.source {
            TempSource::Entry(entry) => Some((id, entry)),
            TempSource::Written { .. } => None,
        })
    }

    /// Those of its entries and exits, perhaps more than once.
    pub fn congruences(&self) -> impl Iterator<Item = CongruenceId> {
        self.entries().map(|(_, entry)| entry.congruence).chain(self.exits.iter().map(|exit| exit.congruence))
    }

    /// The first temporary of a new value.
    pub fn add_value(&mut self, source: TempSource, guide: TempPlace) -> TempId {
        let value = self.values.push(SmallVec::new());
        self.add_alternative(value, source, guide)
    }

    pub fn add_alternative(&mut self, value: ValueId, source: TempSource, guide: TempPlace) -> TempId {
        let temp = self.temps.push(Temp { value, source, guide });
        self.values[value].push(temp);
        temp
    }

    /// The source for a definition of the operation that is to be added next.
    pub fn next_source(&self, def: usize) -> TempSource {
        TempSource::Written { writer: self.operations.next_idx(), def }
    }

    /// A use that picks `temp` in the best solution.
    pub fn use_of(&self, temp: TempId) -> ValueRead {
        ValueRead { value: self.temps[temp].value, guide: temp, is_exclusive: false }
    }
}

impl FunctionProblem {
    /// The blocks that have something to schedule.
    pub fn labels(&self) -> impl Iterator<Item = Label> {
        self.blocks.indices().filter(|&label| !self.blocks[label].operations.is_empty())
    }
}
