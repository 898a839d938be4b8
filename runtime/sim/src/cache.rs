//! The translated blocks, and the links between them.

use crate::MicroOp;
use crate::block::{Departure, Notes, Site, Translation};
use crate::exit::{self, Tally};
use crate::lower::Lowering;
use crate::timing::InFlight;
use crate::translate::translate;
use index_vec::IndexVec;
use mdl_core::Description;
use mdl_ir::image::Image;
use rustc_hash::FxHashMap;

mdl_core::index!(pub(crate) BlockId: u32);
mdl_core::index!(pub(crate) ExitId: u32);
mdl_core::index!(pub(crate) StateId: u32);

/// When the cache outgrows this it is emptied, since code can meet any number of states.
const BYTE_LIMIT: usize = 64 << 20;

/// The most micro-ops and bundles of straight code in a block.
const BLOCK_LIMIT: usize = 1024;
/// How many of an address's versions are compared with a state, before hashing finds the others.
const NEAR_VERSIONS: usize = 4;

/// Jumps find their targets in a table for so many addresses of code, and by hashing beyond.
const MAX_TABLE_ADDRESSES: u32 = 16 << 20;
/// No block has this index.
const NO_BLOCK: BlockId = BlockId::from_raw_unchecked(u32::MAX);
/// No block starts in this state, so a block that ends in a problem is never linked.
const NO_STATE: StateId = StateId::from_raw_unchecked(u32::MAX);

pub(crate) struct Block {
    /// The position of its first micro-op in the code.
    pub(crate) start: u32,
    pub(crate) operations: u32,
    pub(crate) cycles: u32,
    entry_state: StateId,
    fall_state: StateId,
    /// Another block at the same address, for another state.
    other_version: BlockId,
}

pub(crate) struct Exit {
    pub(crate) block: BlockId,
    position: u32,
    pub(crate) site: Site,
    pub(crate) taken_stall: u8,
    pub(crate) taken_state: StateId,
}

pub(crate) struct Cache<'a> {
    lowering: Lowering<'a>,
    pub(crate) machine: &'a Description,
    pub(crate) image: &'a Image,
    /// The micro-ops of all the blocks, in their order.
    pub(crate) code: Vec<MicroOp>,
    pub(crate) blocks: IndexVec<BlockId, Block>,
    pub(crate) exits: IndexVec<ExitId, Exit>,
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
        let [first, last] = [image.code.first(), image.code.last()].map(|end| end.map_or(0, |bundle| bundle.0));
        let longest = image.code_spans.iter().max_by_key(|span| span.len());
        let code_start = longest.filter(|_| last - first > MAX_TABLE_ADDRESSES).map_or(first, |span| span.start);
        Cache {
            lowering,
            code: Vec::new(),
            machine,
            image,
            blocks: IndexVec::new(),
            exits: IndexVec::new(),
            notes: IndexVec::new(),
            states: IndexVec::new(),
            state_ids: FxHashMap::default(),
            versions: FxHashMap::default(),
            targets: vec![0; last.saturating_sub(code_start).min(MAX_TABLE_ADDRESSES) as usize + 1],
            code_start,
            bytes: 0,
        }
    }

    /// The block at `address` in `state`, if a jump has reached it before.
    #[inline(always)]
    pub(crate) fn known_target(&self, address: u32, state: StateId) -> Option<BlockId> {
        let first = self.targets.get(address.wrapping_sub(self.code_start) as usize)?;
        let mut block = BlockId::from_raw_unchecked(first.wrapping_sub(1));
        for _ in 0..NEAR_VERSIONS {
            if self.blocks.get(block)?.entry_state == state {
                return Some(block);
            }
            block = self.blocks[block].other_version;
        }
        self.versions.get(&(self.notes.get(block)?.first_bundle, state)).copied()
    }

    /// The block at `address` in `state`, if a bundle starts there.
    pub(crate) fn target(&mut self, address: u32, state: StateId) -> Option<BlockId> {
        if let Some(block) = self.known_target(address, state) {
            return Some(block);
        }
        let block = self.version(self.image.bundle_at(address)? as u32, state);
        let Some(first) = self.targets.get_mut(address.wrapping_sub(self.code_start) as usize) else {
            return Some(block);
        };
        self.blocks[block].other_version = BlockId::from_raw_unchecked(first.wrapping_sub(1));
        *first = block.raw() + 1;
        Some(block)
    }

    pub(crate) fn is_observed(&self) -> bool {
        self.lowering.is_observed
    }

    /// Call it before anything is translated.
    pub(crate) fn translate_single_bundles(&mut self) {
        self.lowering.is_stepped = true;
    }

    pub(crate) fn entry_state(&self, block: BlockId) -> StateId {
        self.blocks[block].entry_state
    }

    pub(crate) fn fall_state(&self, block: BlockId) -> StateId {
        self.blocks[block].fall_state
    }

    pub(crate) fn fall_through(&mut self, from: BlockId) -> BlockId {
        self.version(self.notes[from].next_bundle, self.blocks[from].fall_state)
    }

    /// Lets `from` go straight to `to` from now on, when it falls through or jumps to `target`.
    pub(crate) fn link(&mut self, from: ExitId, target: Option<u32>, to: BlockId) {
        exit::link(&mut self.code, self.exits[from].position, target, self.blocks[to].start);
    }

    /// The block and the site of the micro-op at `position`.
    pub(crate) fn site(&self, position: u32) -> (BlockId, Site) {
        let block = BlockId::new(self.blocks.raw.partition_point(|block| block.start <= position) - 1);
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
        let state = self.states[entry_state].clone();
        let translation = translate(self.lowering, self.machine, self.image, bundle, state, BLOCK_LIMIT);
        let Translation { ops, exits, operations, cycles, in_flight, notes } = translation;
        let fall_state = in_flight.map_or(NO_STATE, |state| self.intern(state));
        let (block, start) = (self.notes.push(notes), self.code.len() as u32);
        self.bytes += size_of::<(Block, Notes, Exit)>() + ops.len() * size_of::<(MicroOp, Site)>();
        self.bytes += size_of_val(&*self.notes[block].timed);
        self.versions.insert((bundle, entry_state), block);
        self.code.extend(&ops);
        for Departure { position, site, taken_stall } in exits {
            let (is_last, position) = (position + 1 == ops.len(), start + position as u32);
            let taken_state = self.stalled(fall_state, taken_stall);
            let id = self.exits.push(Exit { block, position, site, taken_stall, taken_state });
            let tally = |stall: u8| Tally::of_block(operations, cycles + u32::from(stall), ops.len());
            let fall = if is_last { tally(0) } else { Tally::NOTHING };
            exit::set_up(&mut self.code[position as usize], id, [fall, tally(taken_stall)]);
            if !is_last {
                exit::link(&mut self.code, position, None, position + 1);
            }
        }
        self.blocks.push(Block { start, operations, cycles, entry_state, fall_state, other_version: NO_BLOCK })
    }

    pub(crate) fn stalled(&mut self, state: StateId, cycles: u8) -> StateId {
        if cycles == 0 || state == NO_STATE {
            return state;
        }
        let mut later = self.states[state].clone();
        later.stall(cycles);
        self.intern(later)
    }
}
