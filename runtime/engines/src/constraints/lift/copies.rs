//! Copy extension: gives values optional copies.
//!
//! Each copy can be a move, a spill, a reload or a rematerialisation, and can issue anywhere in its block. Unison gives
//! every value a copy after its definition and one before each use. Most of those would stay inactive and only slow the
//! search, so here a value gets more copies than the heuristic made only where they can help: one if something
//! restricts its register, and Unison's full number in a small block that is short of registers.

use super::Storage;
use super::guards::{guard, keeps_opposite_write};
use crate::constraints::problem::{
    BlockOperation, InstructionOption, LinearBlock, Presence, TempId, TempPlace, TempPlaces, UseSite, ValueId,
};
use crate::tuning::cp::{LEAST_UNTOUCHED_REGISTERS, MAX_GENEROUS_OPERATIONS};
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::Memory;
use mdl_core::plan::BankId;
use mdl_ir::schedule::{InstRef, Operation, Origin};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

/// Gathers how the values of one block can be copied, while the block is lifted.
#[derive(Default)]
pub(super) struct Copier {
    banks: FxHashMap<ValueId, BankId>,
    /// The function's instruction for each value that can be rematerialised.
    constants: FxHashMap<ValueId, InstRef>,
}

/// What decides how many copies a value gets.
#[derive(Clone, Copy, Default)]
struct CopyNeeds {
    uses: usize,
    /// It crosses an edge, or is tied, paired or limited to a part of its file.
    is_restricted: bool,
    /// A copy would keep two operations with opposite guards from sharing a bundle.
    must_stay_uncopied: bool,
}

impl Copier {
    /// The first bank that is noted for a value stands.
    pub fn note_bank(&mut self, value: ValueId, bank: BankId) {
        self.banks.entry(value).or_insert(bank);
    }

    pub fn note_constant(&mut self, value: ValueId, at: InstRef) {
        self.constants.insert(value, at);
    }

    /// Adds a copy, and returns its temporary. `guide` is its cycle if the heuristic made it. It gets its instructions
    /// from [`Copier::complete`].
    pub fn add(block: &mut LinearBlock, source: TempId, to: TempPlace, guide: Option<u32>) -> TempId {
        let used = block.use_of(source);
        let temp = block.add_alternative(used.value, block.next_source(0), to);
        block.operations.push(BlockOperation {
            instructions: Vec::new(),
            uses: smallvec![used],
            defs: smallvec![temp],
            presence: Presence::Optional,
            is_copy: true,
            memory: Memory::None,
            rank: 0,
            guide,
        });
        temp
    }

    /// Adds the further copies, and gives all their instructions. `frame` is the stack pointer from which slots are
    /// addressed.
    pub fn complete(&self, block: &mut LinearBlock, frame: TempId, storage: &Storage) {
        let touched: TempPlaces = block.temps.iter().map(|temp| temp.guide).collect();
        let is_small = block.size() <= MAX_GENEROUS_OPERATIONS;
        for (value, needs) in needs(block, storage).into_iter_enumerated() {
            let original = block.values[value][0];
            let existing = block.values[value].len() - 1;
            for _ in existing..self.wanted(value, needs, touched, is_small, storage) {
                Copier::add(block, original, block.temps[original].guide, None);
            }
        }

        let reachable = storage.usable | storage.shared_slots | touched;
        let frame_use = block.use_of(frame);
        for id in block.operations.indices() {
            if block.operations[id].is_copy {
                let value = block.operations[id].uses[0].value;
                let mut instructions = self.transfers(value, reachable, storage);
                instructions.extend(self.rematerialisations(value, block));
                block.operations[id].instructions = instructions;
                block.operations[id].uses.push(frame_use);
            }
        }
    }

    /// How many copies a value should have. `touched` are the places that the heuristic uses in the block.
    fn wanted(
        &self,
        value: ValueId,
        needs: CopyNeeds,
        touched: TempPlaces,
        is_small: bool,
        storage: &Storage,
    ) -> usize {
        let Some(&bank) = self.banks.get(&value) else { return 0 };
        if needs.must_stay_uncopied || storage.transfers[bank].is_empty() {
            return 0;
        }
        let file = storage.files[storage.model().catalog.banks[bank].file.index()];
        let is_short = is_small && (file - touched).len() < LEAST_UNTOUCHED_REGISTERS;
        let can_spill = storage.transfers[bank].iter().any(|transfer| transfer.operation.origin == Origin::Spill);
        let can_leave_registers = can_spill || self.constants.contains_key(&value);
        if is_short && can_leave_registers {
            1 + needs.uses
        } else if is_short || needs.is_restricted {
            1
        } else {
            0
        }
    }

    /// The moves, stores and loads of a value among these places.
    fn transfers(&self, value: ValueId, reachable: TempPlaces, storage: &Storage) -> Vec<InstructionOption> {
        let Some(&bank) = self.banks.get(&value) else { return Vec::new() };
        let mut instructions = storage.transfers[bank].clone();
        for instruction in &mut instructions {
            for port in instruction.reads[0].iter_mut().chain(&mut instruction.writes) {
                port.allowed = port.allowed & reachable;
            }
        }
        instructions.retain(|instruction| storage.is_possible(instruction));
        instructions
    }

    /// The instructions that compute a constant again. They read neither of a copy's two uses.
    fn rematerialisations(&self, value: ValueId, block: &LinearBlock) -> Vec<InstructionOption> {
        let Some(&at) = self.constants.get(&value) else { return Vec::new() };
        let definer = block.definer(block.values[value][0]).expect("a constant is computed in its block");
        let again = |instruction: &InstructionOption| InstructionOption {
            operation: Operation { origin: Origin::Recomputed(at), ..instruction.operation.clone() },
            reads: smallvec![None, None],
            writes: instruction.writes.clone(),
        };
        block.operations[definer].instructions.iter().map(again).collect()
    }
}

fn needs(block: &LinearBlock, storage: &Storage) -> IndexVec<ValueId, CopyNeeds> {
    let model = storage.model();
    let mut needs: IndexVec<ValueId, CopyNeeds> = index_vec![CopyNeeds::default(); block.values.len()];
    for (temp, _) in block.entries() {
        needs[block.temps[temp].value].is_restricted = true;
    }
    for exit in &block.exits {
        needs[exit.used.value].uses += 1;
        needs[exit.used.value].is_restricted = true;
    }
    for (reader, operation) in block.operations.iter_enumerated().filter(|(_, operation)| !operation.is_copy) {
        let Some(first) = operation.instructions.first() else { continue };
        let has_ties = (0..operation.uses.len()).any(|read| first.tied_to(read).is_some());
        let has_pairs = !model.form(first.form()).pairs.is_empty();
        let ports = first.reads.iter().flatten().chain(&first.writes);
        for (value, port) in block.values_touched(operation).zip(ports) {
            let is_narrow = !storage.files.contains(&port.allowed) && operation.instructions.len() == 1;
            let is_tied = has_ties && first.written_by(port.operand).is_some();
            needs[value].is_restricted |= is_narrow || is_tied || has_pairs;
        }
        for (read, used) in operation.uses.iter().enumerate() {
            needs[used.value].uses += 1;
            needs[used.value].must_stay_uncopied |= keeps_opposite_write(block, UseSite { reader, read }, model);
        }
        if let Some(guard) = guard(operation, model) {
            needs[guard.value].must_stay_uncopied = true;
        }
    }
    needs
}
