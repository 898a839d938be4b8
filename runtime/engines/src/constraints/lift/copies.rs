//! Copy extension: gives values optional copies, each of which can be a move, a spill, a reload or a
//! rematerialisation, and can issue anywhere in the block.

use super::Storage;
use super::block::{guard, opposite};
use crate::constraints::problem::{Block, Instruction, Op, Place, Places, Presence, Source, TempId, ValueId};
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::Memory;
use mdl_core::plan::BankId;
use mdl_ir::schedule::{InstRef, Operation, Origin};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

/// In a block of up to this many operations that is short of registers, each value has a copy after its definition
/// and one for each use.
const MAX_GENEROUS: usize = 24;

#[derive(Default)]
pub(super) struct Copier {
    banks: FxHashMap<ValueId, BankId>,
    recipes: FxHashMap<ValueId, InstRef>,
}

impl Copier {
    pub fn note_bank(&mut self, value: ValueId, bank: Option<BankId>) {
        if let Some(bank) = bank {
            self.banks.entry(value).or_insert(bank);
        }
    }

    pub fn note_recipe(&mut self, value: ValueId, at: InstRef) {
        self.recipes.insert(value, at);
    }

    /// Its instructions come with `complete`.
    pub fn add(&self, block: &mut Block, source: TempId, to: Place, guide: Option<u32>) -> TempId {
        let used = block.use_of(source);
        let temp = block.add_temp(Some(used.value), Source::Op(block.ops.next_idx(), 0), to);
        block.ops.push(Op {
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

    /// `body` is the stack pointer from which slots are addressed.
    pub fn complete(&self, block: &mut Block, body: TempId, storage: &Storage) {
        let touched: Places = block.temps.iter().map(|temp| temp.guide).collect();
        for (value, wanted) in self.wanted(block, touched, storage).into_iter_enumerated() {
            let original = block.values[value][0];
            for _ in block.values[value].len() - 1..wanted {
                self.add(block, original, block.temps[original].guide, None);
            }
        }
        let reachable = storage.usable | storage.shared_slots | touched;
        for id in block.ops.indices().filter(|&id| block.ops[id].is_copy).collect::<Vec<_>>() {
            let value = block.ops[id].uses[0].value;
            let mut instructions = self.banks.get(&value).map_or_else(Vec::new, |&bank| storage.copies[bank].clone());
            for instruction in &mut instructions {
                let ports = instruction.reads[0].iter_mut().chain(&mut instruction.writes);
                ports.for_each(|port| port.allowed = port.allowed & reachable);
            }
            instructions.retain(|instruction| storage.is_possible(instruction));
            if let Some((&at, first)) = self.recipes.get(&value).zip(block.definer(block.values[value][0])) {
                instructions.extend(block.ops[first].instructions.iter().map(|known| Instruction {
                    operation: Operation { origin: Origin::Recomputed(at), ..known.operation.clone() },
                    reads: smallvec![None, None],
                    writes: known.writes.clone(),
                }));
            }
            let base = block.use_of(body);
            block.ops[id].uses.push(base);
            block.ops[id].instructions = instructions;
        }
    }

    /// Presolving: a value gets no copy beyond the heuristic's unless something restricts its register, or the
    /// block is short of registers.
    fn wanted(&self, block: &Block, touched: Places, storage: &Storage) -> IndexVec<ValueId, usize> {
        let (context, machine) = (storage.context, storage.context.selector.machine);
        let mut uses = index_vec![0; block.values.len()];
        let mut is_restricted = index_vec![false; block.values.len()];
        let mut is_kept_whole = is_restricted.clone();
        block.entries().for_each(|(temp, _)| is_restricted[block.temps[temp].value] = true);
        for exit in &block.exits {
            uses[exit.used.value] += 1;
            is_restricted[exit.used.value] = true;
        }
        for (id, op) in block.ops.iter_enumerated().filter(|(_, op)| !op.is_copy) {
            let Some(first) = op.instructions.first() else { continue };
            let values = op.uses.iter().map(|used| used.value).chain(op.defs.iter().map(|&def| block.temps[def].value));
            let has_ties = (0..op.uses.len()).any(|read| first.tied_to(read).is_some());
            for (value, port) in values.zip(first.reads.iter().flatten().chain(&first.writes)) {
                let is_narrow = !storage.files.contains(&port.allowed) && op.instructions.len() == 1;
                let is_shared = has_ties && first.writes.iter().any(|write| write.operand == port.operand);
                is_restricted[value] |= is_narrow || is_shared || !machine.forms[first.form()].pairs.is_empty();
            }
            for (read, used) in op.uses.iter().enumerate() {
                uses[used.value] += 1;
                is_kept_whole[used.value] |= opposite(block, id, read, context).is_some();
            }
            guard(op, context).into_iter().for_each(|(value, _)| is_kept_whole[value] = true);
        }
        let is_small = block.size() <= MAX_GENEROUS;
        let wanted = |value: ValueId| {
            let Some(&bank) = self.banks.get(&value).filter(|_| !is_kept_whole[value]) else { return 0 };
            let file = storage.files[context.selector.abilities.catalog.banks[bank].file.index()];
            let is_short = (file - touched).len() < 2 && is_small;
            let can_spill = storage.copies[bank].iter().any(|copy| copy.operation.origin == Origin::Spill);
            match uses[value] {
                _ if storage.copies[bank].is_empty() => 0,
                uses if is_short && (can_spill || self.recipes.contains_key(&value)) => 1 + uses,
                _ => usize::from(is_short || is_restricted[value]),
            }
        };
        block.values.indices().map(wanted).collect()
    }
}
