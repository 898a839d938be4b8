//! The translated blocks, and the links between them.

use crate::MicroOp;
use crate::block::{Notes, Site};
use crate::exit::{self, Cost};
use crate::lower::Lowering;
use crate::timing::InFlight;
use crate::translate::translate;
use index_vec::IndexVec;
use mdl_core::Description;
use mdl_ir::image::Image;
use rustc_hash::FxHashMap;

mdl_core::index!(pub(crate) BlockId: u32);
mdl_core::index!(pub(crate) StateId: u32);

/// When the cache outgrows this it is emptied, since code can meet any number of states.
const BYTE_LIMIT: usize = 64 << 20;

/// No block has this index.
const NO_BLOCK: BlockId = BlockId::from_raw_unchecked(u32::MAX);
/// No block starts in this state, so a block that ends in a problem is never linked.
const NO_STATE: StateId = StateId::from_raw_unchecked(u32::MAX);

pub(crate) struct Block {
    /// The positions of its first micro-op and of its last in the code.
    pub(crate) start: u32,
    exit: u32,
    pub(crate) cost: Cost,
    entry_state: StateId,
    fall_state: StateId,
    pub(crate) taken_state: StateId,
    /// Another block at the same address, for another state.
    other_version: BlockId,
}

pub(crate) struct Cache<'a> {
    lowering: Lowering<'a>,
    machine: &'a Description,
    image: &'a Image,
    /// The micro-ops of all the blocks, in their order.
    pub(crate) code: Vec<MicroOp>,
    pub(crate) blocks: IndexVec<BlockId, Block>,
    pub(crate) notes: IndexVec<BlockId, Notes>,
    pub(crate) states: IndexVec<StateId, InFlight>,
    state_ids: FxHashMap<InFlight, StateId>,
    versions: FxHashMap<(u32, StateId), BlockId>,
    /// For each byte of code, one more than a block that jumps have reached there. So it starts as zero pages.
    targets: Vec<u32>,
    code_start: u32,
    bytes: usize,
}

impl<'a> Cache<'a> {
    pub(crate) fn new(lowering: Lowering<'a>, machine: &'a Description, image: &'a Image) -> Cache<'a> {
        let [code_start, last] = [image.code.first(), image.code.last()].map(|end| end.map_or(0, |bundle| bundle.0));
        Cache {
            lowering,
            code: Vec::new(),
            machine,
            image,
            blocks: IndexVec::new(),
            notes: IndexVec::new(),
            states: IndexVec::new(),
            state_ids: FxHashMap::default(),
            versions: FxHashMap::default(),
            targets: vec![0; last.saturating_sub(code_start) as usize + 1],
            code_start,
            bytes: 0,
        }
    }

    /// The block that a jump has reached before at `address` in `state`.
    #[inline(always)]
    pub(crate) fn known_target(&self, address: u32, state: StateId) -> Option<BlockId> {
        let first = self.targets.get(address.wrapping_sub(self.code_start) as usize)?;
        let mut block = BlockId::from_raw_unchecked(first.wrapping_sub(1));
        while self.blocks.get(block)?.entry_state != state {
            block = self.blocks[block].other_version;
        }
        Some(block)
    }

    /// The block at `address` in `state`, if a bundle starts there.
    pub(crate) fn target(&mut self, address: u32, state: StateId) -> Option<BlockId> {
        if let Some(block) = self.known_target(address, state) {
            return Some(block);
        }
        let bundle = self.image.code.partition_point(|(start, _)| *start < address);
        self.image.code.get(bundle).filter(|(start, _)| *start == address)?;
        let block = self.version(bundle as u32, state);
        let first = self.targets.get_mut(address.wrapping_sub(self.code_start) as usize)?;
        self.blocks[block].other_version = BlockId::from_raw_unchecked(first.wrapping_sub(1));
        *first = block.raw() + 1;
        Some(block)
    }

    pub(crate) fn fall_through(&mut self, from: BlockId) -> BlockId {
        self.version(self.notes[from].next_bundle, self.blocks[from].fall_state)
    }

    /// Lets `from` go straight to `to` from now on, when it falls through or jumps to `target`.
    pub(crate) fn link(&mut self, from: BlockId, target: Option<u32>, to: BlockId) {
        exit::link(&mut self.code, self.blocks[from].exit, target, self.blocks[to].start);
    }

    /// The block and the site of the micro-op at `position`, which is no exit.
    pub(crate) fn site(&self, position: u32) -> (BlockId, Site) {
        let block = BlockId::new(self.blocks.raw.partition_point(|block| block.exit < position));
        (block, self.notes[block].sites[(position - self.blocks[block].start) as usize])
    }

    pub(crate) fn intern(&mut self, state: InFlight) -> StateId {
        *self.state_ids.entry(state).or_insert_with_key(|state| {
            self.bytes += 2 * (size_of::<InFlight>() + state.len() * size_of::<crate::timing::Write>());
            self.states.push(state.clone())
        })
    }

    /// If the cache is full, empties it of all but `block`'s version, which must be about to run.
    pub(crate) fn make_room(&mut self, block: BlockId) -> BlockId {
        if self.bytes < BYTE_LIMIT {
            return block;
        }
        let (bundle, state) = (self.notes[block].first_bundle, self.states[self.blocks[block].entry_state].clone());
        *self = Cache::new(self.lowering, self.machine, self.image);
        let state = self.intern(state);
        self.version(bundle, state)
    }

    fn version(&mut self, bundle: u32, entry_state: StateId) -> BlockId {
        if let Some(&block) = self.versions.get(&(bundle, entry_state)) {
            return block;
        }
        let translation = translate(self.lowering, self.machine, self.image, bundle, self.states[entry_state].clone());
        let (fall_state, taken_state) = match translation.in_flight {
            None => (NO_STATE, NO_STATE),
            Some(state) if translation.taken_stall == 0 => [self.intern(state); 2].into(),
            Some(state) => {
                let mut taken = state.clone();
                taken.stall(translation.taken_stall);
                (self.intern(state), self.intern(taken))
            }
        };
        let id = self.notes.push(translation.notes);
        self.bytes += size_of::<(Block, Notes)>() + (translation.ops.len() + 1) * size_of::<(MicroOp, Site)>();
        self.versions.insert((bundle, entry_state), id);
        let cost = Cost {
            operations: translation.operations,
            cycles: translation.cycles,
            taken_cycles: translation.cycles + u32::from(translation.taken_stall),
        };
        let start = self.code.len() as u32;
        self.code.extend(&translation.ops);
        let exit = self.code.len() as u32;
        self.code.push(exit::new(id, cost, translation.ops.len()));
        self.blocks.push(Block { start, exit, cost, entry_state, fall_state, taken_state, other_version: NO_BLOCK })
    }
}
