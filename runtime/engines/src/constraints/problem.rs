//! A function in linear SSA form, as the solver sees it, in the words of Unison.
//!
//! A *block* is straight code, and no *temporary* outlives its block. Temporaries that hold the same *value* are
//! alternatives for each use of it. Spill slots are numbered after the machine's registers, so both are *places*.

use index_vec::IndexVec;
use mdl_code::dependences::Memory;
use mdl_core::{FormId, Register, RegisterSet};
use mdl_ir::Access;
use mdl_ir::schedule::{Bundle, Label, Operation};
use smallvec::SmallVec;

mdl_core::index!(pub(super) OpId: u32);
mdl_core::index!(pub(super) TempId: u32);
mdl_core::index!(pub(super) ValueId: u32);
mdl_core::index!(pub(super) CongruenceId: u32);

pub(super) type Place = Register;
pub(super) type Places = RegisterSet;

pub(super) fn only(place: Place) -> Places {
    [place].into_iter().collect()
}

/// How an instruction reads or writes a temporary.
#[derive(Clone, Copy)]
pub(super) struct Port {
    /// The form's operand that names the place. For a slot that is the offset.
    pub operand: u8,
    /// A bit for each other operand that names it too.
    pub repeats: u8,
    pub allowed: Places,
    /// The cycle of the read, or the latency of the write.
    pub delay: u8,
    /// The hardware does not wait for the write.
    pub is_exposed: bool,
}

/// One way to carry out an operation.
#[derive(Clone)]
pub(super) struct Instruction {
    /// The fields of its ports are still to be filled.
    pub operation: Operation,
    /// One for each use of the operation, unless this instruction does without it.
    pub reads: SmallVec<[Option<Port>; 2]>,
    pub writes: SmallVec<[Port; 1]>,
}

impl Instruction {
    pub fn form(&self) -> FormId {
        self.operation.form
    }

    /// The write that goes to the place of this read.
    pub fn tied_to(&self, read: usize) -> Option<usize> {
        self.writes.iter().position(|write| Some(write.operand) == self.reads[read].map(|port| port.operand))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Use {
    pub value: ValueId,
    /// The temporary that the best solution picks.
    pub guide: TempId,
    /// The value is written under the opposite guard and only kept here, so the two writes may share a bundle.
    pub is_exclusive: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Presence {
    Required,
    /// Active only if one of its temporaries is picked.
    Optional,
    Absent,
}

#[derive(Clone)]
pub(super) struct Op {
    pub instructions: Vec<Instruction>,
    pub uses: SmallVec<[Use; 3]>,
    pub defs: SmallVec<[TempId; 2]>,
    pub presence: Presence,
    /// It moves, spills, reloads or rematerialises the value of its first use.
    pub is_copy: bool,
    pub memory: Memory<Access>,
    /// Its position in an order that is correct, if it is not a copy.
    pub rank: u32,
    /// Its cycle in the best solution, if it is active there.
    pub guide: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    /// This one of the operation's definitions.
    Op(OpId, usize),
    Entry(Entry),
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub congruence: CongruenceId,
    /// The cycle from which it can be read, and that by which a write that the hardware does not wait for lands.
    pub arrival: u32,
    pub exposed: u32,
    /// Nothing reads it, and it only keeps its register from others until a write lands there.
    pub is_dead: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Temp {
    pub value: ValueId,
    pub source: Source,
    /// Its place in the best solution.
    pub guide: Place,
}

/// A value that leaves a block.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub used: Use,
    pub congruence: CongruenceId,
    /// For how many cycles its write may still be in flight, if that is interlocked and if it is exposed.
    pub tolerance: [u32; 2],
    pub is_dead: bool,
}

/// `to` issues at least `latency` after `from`, or in the same bundle if they exclude each other.
#[derive(Clone, Copy)]
pub(super) struct Precedence {
    pub from: OpId,
    pub to: OpId,
    pub latency: u8,
    pub is_exclusive: bool,
}

/// The best code so far for a block.
#[derive(Clone, Default)]
pub(super) struct Placed {
    pub bundles: Vec<Bundle>,
    /// In cycles, with the waits for interlocks.
    pub length: u32,
    pub is_own: bool,
    /// For each operation of the bundles in turn, how many more its mutation has. Empty for the heuristic's code.
    pub pieces_after: Vec<u32>,
}

#[derive(Clone, Default)]
pub(super) struct Block {
    pub ops: IndexVec<OpId, Op>,
    pub temps: IndexVec<TempId, Temp>,
    /// Each value's temporaries. A copy comes after the copies that it can read.
    pub values: IndexVec<ValueId, SmallVec<[TempId; 2]>>,
    pub exits: Vec<Exit>,
    /// The order of memory accesses and of moves of the stack.
    pub precedences: Vec<Precedence>,
    /// How often it is expected to run, in units of 1 / `WEIGHT_OF_ENTRY`.
    pub weight: u64,
    /// It ends in a call or a return.
    pub leaves_function: bool,
    pub best: Placed,
}

pub(super) const WEIGHT_OF_ENTRY: u64 = 64;

/// Entries and exits of blocks that share a place.
#[derive(Clone)]
pub(super) struct Congruence {
    pub allowed: Places,
    /// That of the best solution.
    pub place: Place,
    /// The blocks with operations that it enters or leaves.
    pub blocks: Vec<Label>,
}

pub(super) struct Problem {
    pub blocks: IndexVec<Label, Block>,
    pub congruences: IndexVec<CongruenceId, Congruence>,
    /// The offset of each spill slot.
    pub slots: Vec<u32>,
    /// For each register file, the registers that are the solver's to give out.
    pub files: Vec<Places>,
}

impl Block {
    pub fn present(&self) -> impl Iterator<Item = (OpId, &Op)> {
        self.ops.iter_enumerated().filter(|(_, op)| op.presence != Presence::Absent)
    }

    /// How many operations it has, without the copies.
    pub fn size(&self) -> usize {
        self.present().filter(|(_, op)| !op.is_copy || op.guide.is_some()).count()
    }

    pub fn definer(&self, temp: TempId) -> Option<OpId> {
        if let Source::Op(op, _) = self.temps[temp].source { Some(op) } else { None }
    }

    pub fn is_copied(&self, temp: TempId) -> bool {
        self.definer(temp).is_some_and(|op| self.ops[op].is_copy)
    }

    /// The temporaries that `reader`, or an exit, can pick for a value.
    pub fn candidates(&self, value: ValueId, reader: Option<OpId>) -> impl Iterator<Item = TempId> {
        let copy = reader.map(|op| &self.ops[op]).filter(|op| op.is_copy && op.uses[0].value == value);
        self.values[value].iter().copied().filter(move |&temp| {
            self.definer(temp).is_none_or(|op| self.ops[op].presence != Presence::Absent)
                && copy.is_none_or(|copy| temp < copy.defs[0] || !self.is_copied(temp))
        })
    }

    /// The temporary from which all the others of a value derive, unless there is a choice of mutations.
    pub fn original(&self, value: ValueId) -> Option<TempId> {
        let mut originals = self.candidates(value, None).filter(|&temp| !self.is_copied(temp));
        originals.next().filter(|_| originals.next().is_none())
    }

    pub fn entries(&self) -> impl Iterator<Item = (TempId, Entry)> {
        let entry = |(id, temp): (TempId, &Temp)| match temp.source {
            Source::Entry(entry) => Some((id, entry)),
            Source::Op(..) => None,
        };
        self.temps.iter_enumerated().filter_map(entry)
    }

    pub fn congruences(&self) -> impl Iterator<Item = CongruenceId> {
        self.entries().map(|(_, entry)| entry.congruence).chain(self.exits.iter().map(|exit| exit.congruence))
    }

    pub fn add_temp(&mut self, value: Option<ValueId>, source: Source, guide: Place) -> TempId {
        let value = value.unwrap_or_else(|| self.values.push(SmallVec::new()));
        let temp = self.temps.push(Temp { value, source, guide });
        self.values[value].push(temp);
        temp
    }

    pub fn use_of(&self, temp: TempId) -> Use {
        Use { value: self.temps[temp].value, guide: temp, is_exclusive: false }
    }
}

impl Problem {
    /// The blocks that have something to schedule.
    pub fn labels(&self) -> impl Iterator<Item = Label> {
        self.blocks.indices().filter(|&label| !self.blocks[label].ops.is_empty())
    }
}
