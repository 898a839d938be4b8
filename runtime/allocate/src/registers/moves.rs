//! Finds the moves that join the pieces of split webs, and those that pass arguments along edges.
//!
//! Within a block, a web moves where one of its pieces starts or ends. On an edge, it moves if its place at the end of
//! one block is not its place at the start of the next.
//!
//! There are two ways to have a web in its spill slot when it is needed there: to store it each time that it leaves a
//! register, or once after each of its definitions. The first suits a counter that is spilled only round a rare call,
//! and the second a value that is defined before a loop and evicted inside it. Both are worked out for each web, and
//! the one that is expected to run less often is taken.

use super::allocation::{Allocation, MoveList, MoveSite, PlaceMove, SplitWebId, ValuePlace, WebFate};
use super::positions::{AFTER, Position, STRIDE, covers, gap_of};
use super::webs::{Webs, mentions_within};
use index_vec::IndexVec;
use mdl_code::values::Scheduled;
use mdl_ir::{Block, Value};
use rustc_hash::FxHashMap;

pub(super) fn find(allocation: &Allocation, webs: &Webs, scheduled: &Scheduled) -> FxHashMap<MoveSite, MoveList> {
    let mut finder = MoveFinder {
        allocation,
        webs,
        scheduled,
        moves: FxHashMap::default(),
        upkeep: allocation.split_webs.iter().map(|_| SlotUpkeep::default()).collect(),
    };
    for id in allocation.split_webs.indices() {
        finder.join_pieces_within_blocks(id);
        finder.store_after_definitions(id);
    }
    for (id, block) in scheduled.selected.function.blocks.iter_enumerated() {
        for edge in 0..block.edges.len() {
            finder.cross_edge(id, edge);
        }
    }
    let MoveFinder { mut moves, upkeep, .. } = finder;
    for SlotUpkeep { on_leaving, on_definition, .. } in upkeep {
        let rarer = if on_leaving.frequency < on_definition.frequency { on_leaving } else { on_definition };
        for (site, store) in rarer.stores {
            moves.entry(site).or_default().push(store);
        }
    }
    moves
}

#[derive(Clone, Copy)]
enum StoreTime {
    OnLeaving,
    OnDefinition,
}

/// One way to keep a web's slot up to date.
#[derive(Default)]
struct StorePlan {
    /// Of all the stores together.
    frequency: f32,
    stores: Vec<(MoveSite, PlaceMove)>,
}

#[derive(Default)]
struct SlotUpkeep {
    on_leaving: StorePlan,
    on_definition: StorePlan,
    /// The ends of the pieces that only ever held what the slot holds, and so need no store. They are ascending.
    clean_ends: Vec<Position>,
}

impl SlotUpkeep {
    fn is_clean_until(&self, end: Position) -> bool {
        self.clean_ends.binary_search(&end).is_ok()
    }
}

struct MoveFinder<'a> {
    allocation: &'a Allocation,
    webs: &'a Webs,
    scheduled: &'a Scheduled,
    /// Without the stores that depend on the choice of a plan.
    moves: FxHashMap<MoveSite, MoveList>,
    upkeep: IndexVec<SplitWebId, SlotUpkeep>,
}

impl MoveFinder<'_> {
    fn join_pieces_within_blocks(&mut self, id: SplitWebId) {
        let numbering = &self.allocation.numbering;
        let split = &self.allocation.split_webs[id];
        let web = &self.webs.webs[split.web];
        let lives_across = |position: Position| {
            numbering.is_instruction_gap(position) && covers(&web.spans, position - 1) && covers(&web.spans, position)
        };
        let is_in_register = |position: Position| split.registers.at(position).is_some();
        for span in split.registers.spans() {
            if lives_across(span.start) {
                self.join(id, MoveSite::Gap(span.start), span.start, span.start);
                let starts_clean = !is_in_register(span.start - 1) || self.upkeep[id].is_clean_until(span.start);
                let is_in_one_block = numbering.block_at(span.start) == numbering.block_at(span.end - 1);
                let is_written = mentions_within(&web.mentions, span).iter().any(|mention| mention.is_write);
                if starts_clean && is_in_one_block && !is_written {
                    self.upkeep[id].clean_ends.push(span.end);
                }
            }
            // If another piece starts here, the move is made for that one.
            if lives_across(span.end) && !is_in_register(span.end) {
                self.join(id, MoveSite::Gap(span.end), span.end, span.end);
            }
        }
    }

    /// For the definitions by instructions. Those by an edge's arguments are met in [`MoveFinder::cross_edge`].
    fn store_after_definitions(&mut self, id: SplitWebId) {
        let split = &self.allocation.split_webs[id];
        let web = &self.webs.webs[split.web];
        for write in web.mentions.iter().filter(|mention| mention.is_write) {
            let gap = gap_of(write.position);
            let next_gap = gap + STRIDE;
            if covers(&web.spans, next_gap)
                && let Some(from) = split.place(gap + AFTER)
            {
                self.plan_store(StoreTime::OnDefinition, id, MoveSite::Gap(next_gap), from);
            }
        }
    }

    fn cross_edge(&mut self, block: Block, index: usize) {
        let allocation = self.allocation;
        let function = &self.scheduled.selected.function;
        let edge = &function.blocks[block].edges[index];
        let site = MoveSite::Edge(block, index);
        let end = allocation.numbering.block(block).end;
        let start = allocation.numbering.block(edge.to).start;
        for &value in &self.scheduled.liveness.live_in[edge.to] {
            if let Some(id) = self.split_web_of(value) {
                self.join(id, site, end, start);
            }
        }
        for (arg, &param) in edge.args.iter().zip(&function.blocks[edge.to].params) {
            let Some(arg) = arg.value() else { continue };
            if self.webs.leader[arg] == self.webs.leader[param] {
                if let Some(id) = self.split_web_of(param) {
                    self.join(id, site, end, start);
                }
                continue;
            }
            let from = allocation.place(arg, end - 1).expect("an argument is live at the end of its block");
            let to = allocation.place(param, start).expect("a parameter is live at the start of its block");
            if from != to {
                self.moves.entry(site).or_default().push(PlaceMove { from, to, bank: self.webs.banks[param] });
            }
            if let ValuePlace::Register(_) = to
                && let Some(id) = self.split_web_of(param)
            {
                self.plan_store(StoreTime::OnDefinition, id, site, from);
            }
        }
    }

    fn split_web_of(&self, value: Value) -> Option<SplitWebId> {
        match self.allocation.fates[value] {
            WebFate::Split(id) => Some(id),
            WebFate::Unused | WebFate::Whole(_) => None,
        }
    }

    /// Takes a web from its place just before `end` to its place at `start`. It is live at both.
    fn join(&mut self, id: SplitWebId, site: MoveSite, end: Position, start: Position) {
        let split = &self.allocation.split_webs[id];
        let from = split.place(end - 1).expect("a live web has a place");
        let to = split.place(start).expect("a live web has a place");
        if from == to {
            return;
        }
        if let ValuePlace::Register(_) = to {
            self.moves.entry(site).or_default().push(PlaceMove { from, to, bank: self.webs.banks[split.web] });
        } else if !self.upkeep[id].is_clean_until(end) {
            self.plan_store(StoreTime::OnLeaving, id, site, from);
        }
    }

    /// Adds a store to one of the web's plans, if the web has a slot and is not there already.
    fn plan_store(&mut self, time: StoreTime, id: SplitWebId, site: MoveSite, from: ValuePlace) {
        let split = &self.allocation.split_webs[id];
        let Some(to @ ValuePlace::Slot(_)) = split.home else { return };
        if from == to {
            return;
        }
        let frequency = self.frequency_of(site);
        let plan = match time {
            StoreTime::OnLeaving => &mut self.upkeep[id].on_leaving,
            StoreTime::OnDefinition => &mut self.upkeep[id].on_definition,
        };
        plan.frequency += frequency;
        plan.stores.push((site, PlaceMove { from, to, bank: self.webs.banks[split.web] }));
    }

    fn frequency_of(&self, site: MoveSite) -> f32 {
        let selected = &self.scheduled.selected;
        let Allocation { frameless, numbering, .. } = self.allocation;
        match site {
            // There is no slot to store to yet, so the other plan must win.
            MoveSite::Gap(gap) if frameless.covers(gap) => f32::INFINITY,
            MoveSite::Edge(block, _) if frameless.covers(numbering.block(block).end - 1) => f32::INFINITY,
            MoveSite::Gap(gap) => selected.frequencies[numbering.block_at(gap)],
            MoveSite::Edge(block, index) => {
                let target = selected.function.blocks[block].edges[index].to;
                selected.frequencies[block].min(selected.frequencies[target])
            }
        }
    }
}
