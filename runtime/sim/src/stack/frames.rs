//! Learns from a function's code where it keeps what it was entered with.
//!
//! This is a forward dataflow analysis from the function's start. A register's value is a number, what some register
//! held on entry plus an offset, or unknown. A store of an entry value to the stack *saves* it:
//!
//! ```text
//!                     sp          link        saved
//! sp = sp - 16        entry - 16  entry
//! store link, 12(sp)  entry - 16  entry       link at -4
//! call f              entry - 16  0x1234      link at -4
//! ```
//!
//! A jump is a call if the link then holds the address after its delay slots, however that got there.
//!
//! Where functions start is only partly known. The entry, compiled functions and the targets of calls are *firm*
//! starts. Any other symbol may be a label within a function, so it counts only if no earlier start leads to it.

use super::issue::{Condition, SeenJump, issue, target_of_call};
use super::state::{FrameState, Known};
use crate::fault::Place;
use mdl_core::{Description, Register};
use mdl_ir::image::Image;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::rc::Rc;

/// How many symbols before a bundle are tried as the start of its function.
const MAX_LABELS: usize = 64;

/// By the position of a bundle.
#[derive(Clone, Copy)]
pub(crate) enum Point {
    Before(usize),
    /// With no jump taken.
    After(usize),
    /// After this jump has been taken, and any delay slots have run.
    Taken(Place),
}

impl Point {
    pub fn position(self) -> usize {
        match self {
            Point::Before(position) | Point::After(position) => position,
            Point::Taken(jump) => jump.bundle as usize,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct CallSite {
    pub place: Place,
    pub target: Option<u32>,
}

/// What is known at each bundle that a function's start leads to.
#[derive(Default)]
pub(super) struct FunctionFrames {
    pub start: u32,
    before: FxHashMap<usize, FrameState>,
    after: FxHashMap<usize, FrameState>,
    /// By the place of the jump.
    taken: FxHashMap<(u32, Option<u16>), FrameState>,
    /// By the positions of their last bundles.
    calls: FxHashMap<usize, CallSite>,
    /// The jumps to other functions.
    pub tail_calls: Vec<(Place, u32)>,
}

impl FunctionFrames {
    pub fn at(&self, point: Point) -> Option<&FrameState> {
        match point {
            Point::Before(position) => self.before.get(&position),
            Point::After(position) => self.after.get(&position),
            Point::Taken(jump) => self.taken.get(&(jump.bundle, jump.operation)),
        }
    }

    pub fn call_ending_at(&self, position: usize) -> Option<CallSite> {
        self.calls.get(&position).copied()
    }
}

/// Analyses each function once, when it is first asked for.
pub(super) struct Functions<'a> {
    machine: &'a Description,
    image: &'a Image,
    /// Ascending.
    firm_starts: Vec<u32>,
    by_start: FxHashMap<u32, Rc<FunctionFrames>>,
}

impl<'a> Functions<'a> {
    pub fn new(machine: &'a Description, image: &'a Image) -> Self {
        let operations = image.code.iter().flat_map(|(_, bundle)| bundle);
        let called = operations.filter_map(|operation| target_of_call(operation, machine));
        let mut firm_starts: Vec<u32> =
            called.chain([image.entry]).chain(image.debug.compiled.iter().copied()).collect();
        firm_starts.sort_unstable();
        firm_starts.dedup();
        Functions { machine, image, firm_starts, by_start: FxHashMap::default() }
    }

    pub fn containing(&mut self, position: usize) -> Option<Rc<FunctionFrames>> {
        let image = self.image;
        let address = image.code.get(position)?.0;
        let following = self.firm_starts.partition_point(|&start| start <= address);
        let firm = following.checked_sub(1).map(|index| self.firm_starts[index]);
        let end = self.firm_starts.get(following).copied().unwrap_or(u32::MAX);
        let last = image.functions.partition_point(|&(start, _)| start <= address);
        let first = image.functions.partition_point(|&(start, _)| Some(start) <= firm);
        let labels = image.functions[first.max(last.saturating_sub(MAX_LABELS))..last].iter().map(|&(start, _)| start);
        firm.into_iter().chain(labels).find_map(|start| {
            let analyse = || Rc::new(Analysis::of(self.machine, image, start..end));
            let function = self.by_start.entry(start).or_insert_with(analyse);
            function.before.contains_key(&position).then(|| Rc::clone(function))
        })
    }
}

struct Analysis<'a> {
    machine: &'a Description,
    image: &'a Image,
    extent: Range<u32>,
    frames: FunctionFrames,
    /// The code after a call comes last. The callee may never return, and other code then lies there.
    pending: VecDeque<(usize, FrameState)>,
    /// The state after each jump through a table, by its position.
    table_jumps: BTreeMap<usize, FrameState>,
}

impl<'a> Analysis<'a> {
    fn of(machine: &'a Description, image: &'a Image, extent: Range<u32>) -> FunctionFrames {
        let abi = &machine.abi;
        let kept = abi.preserved.iter().chain([abi.stack_pointer, abi.link]);
        let entry =
            FrameState { registers: kept.map(|own| (own, Known::Entry(own, 0))).collect(), ..FrameState::default() };
        let mut analysis = Analysis {
            machine,
            image,
            frames: FunctionFrames { start: extent.start, ..FunctionFrames::default() },
            pending: image.bundle_at(extent.start).map(|position| (position, entry)).into_iter().collect(),
            table_jumps: BTreeMap::new(),
            extent,
        };
        analysis.settle();
        analysis.follow_tables();
        analysis.frames
    }

    fn settle(&mut self) {
        while let Some((position, state)) = self.pending.pop_front() {
            self.walk(position, state);
        }
    }

    /// Tables are not read. Code that nothing else leads to is taken for a case of the nearest such jump before it.
    fn follow_tables(&mut self) {
        let image = self.image;
        let first = image.code.partition_point(|&(address, _)| address < self.extent.start);
        for position in first..image.code.partition_point(|&(address, _)| address < self.extent.end) {
            let symbol_of = |position: usize| image.function_at(image.code[position].0).map(|(_, extent)| extent.start);
            let mut nearest = self
                .table_jumps
                .range(..position)
                .next_back()
                .into_iter()
                .chain(self.table_jumps.range(position..).next());
            if !self.frames.before.contains_key(&position)
                && let Some((_, state)) = nearest.find(|&(&jump, _)| symbol_of(jump) == symbol_of(position))
            {
                self.pending.push_back((position, state.clone()));
                self.settle();
            }
        }
    }

    /// Goes from `first` to the end of the next jump's delay slots, unless nothing new is learnt before that jump.
    fn walk(&mut self, first: usize, mut state: FrameState) {
        let mut jumps: Vec<SeenJump> = Vec::new();
        for position in first..self.image.code.len() {
            let is_delay_slot = !jumps.is_empty();
            if !is_delay_slot && !self.extent.contains(&self.image.code[position].0) {
                return;
            }
            if let Some(known) = self.frames.before.get(&position) {
                let offsets = known.stack_offset(self.machine).zip(state.stack_offset(self.machine));
                if offsets.is_some_and(|(earlier, now)| earlier != now) {
                    return;
                }
                let mut joined = known.clone();
                joined.join(&state);
                if joined == *known && !is_delay_slot {
                    return;
                }
                state = joined;
            }
            self.frames.before.insert(position, state.clone());
            jumps.extend(issue(self.machine, self.image, position, &[], &mut state));
            self.frames.after.insert(position, state.clone());
            if jumps.first().is_some_and(|jump| jump.last == position) {
                // A jump in a delay slot is a hazard, and never takes effect.
                jumps.retain(|jump| jump.last == position);
                return self.leave(position, &jumps);
            }
            if jumps.is_empty() && self.image.dead_end_after(position).is_some() {
                return;
            }
        }
    }

    /// Passes the state after the bundle at `last` on to wherever `jumps` lead.
    fn leave(&mut self, last: usize, jumps: &[SeenJump]) {
        let mut assumed = Vec::new();
        for jump in jumps {
            let condition = jump.condition.filter(|_| jump.place.bundle as usize == last);
            let taken: Vec<Condition> = assumed.iter().copied().chain(condition).collect();
            let state = self.outcome(last, &taken);
            self.frames.taken.insert((jump.place.bundle, jump.place.operation), state.clone());
            let is_call = self.follow(jump, state);
            if is_call || !jump.is_conditional {
                return;
            }
            assumed.extend(condition.map(Condition::opposite));
        }
        let state = self.outcome(last, &assumed);
        self.frames.after.insert(last, state.clone());
        self.pending.push_front((last + 1, state));
    }

    /// An epilogue may share a bundle with a branch, under the opposite guard. So each way out has its own state.
    fn outcome(&self, last: usize, assumed: &[Condition]) -> FrameState {
        let mut state = self.frames.before[&last].clone();
        issue(self.machine, self.image, last, assumed, &mut state);
        if let Some(top) = state.stack_offset(self.machine) {
            state.saved.retain(|_, offset| *offset >= top);
        }
        state
    }

    /// Returns whether the jump is a call.
    fn follow(&mut self, jump: &SeenJump, mut state: FrameState) -> bool {
        let (image, abi) = (self.image, &self.machine.abi);
        let next = image.end_of(jump.last, self.machine);
        let return_address = Known::Entry(abi.link, 0);
        let target = match jump.target {
            Some(Known::Number(target)) => Some(target as u32),
            _ => None,
        };
        if jump.writes_link || state.registers.get(&abi.link) == Some(&Known::Number(next.into())) {
            self.frames.calls.insert(jump.last, CallSite { place: jump.place, target });
            let is_kept = |register: Register| abi.preserved.contains(register) || register == abi.stack_pointer;
            state.registers.retain(|&register, value| is_kept(register) || *value == return_address);
            state.old.clear();
            state.latches.clear();
            if image.function_at(next).is_none_or(|(_, extent)| extent.start != next) {
                self.pending.push_back((jump.last + 1, state));
            }
            return true;
        }
        match target {
            Some(target) if self.extent.contains(&target) => {
                if let Some(position) = image.bundle_at(target) {
                    self.pending.push_front((position, state));
                }
            }
            Some(target) if !self.frames.tail_calls.contains(&(jump.place, target)) => {
                self.frames.tail_calls.push((jump.place, target));
            }
            None if !jump.is_conditional && jump.target != Some(return_address) => {
                // A tail call through a register looks the same, but has given up the frame.
                let has_left =
                    state.saved.is_empty() && self.frames.before.values().any(|other| !other.saved.is_empty());
                if !has_left {
                    self.table_jumps.insert(jump.last, state);
                }
            }
            _ => {}
        }
        false
    }
}
