//! Numbers the points of a function, so that a live range is a list of spans of numbers.
//!
//! The blocks follow one another. Each has a header, where its parameters arrive, and then its instructions in the
//! engine's order. A header or an instruction has four positions: [`GAP`], [`READ`], [`WRITE`] and [`AFTER`].
//!
//! ```text
//!                 GAP  READ  WRITE  AFTER
//! block 0 (a)      0     1     2      3
//!   b = a + 1      4     5     6      7       If this is its last use, `a` is live up to 5 and `b` from 6,
//!   return b       8     9    10     11       so both can have the same register.
//! ```

use index_vec::IndexVec;
use mdl_code::values::Order;
use mdl_ir::Block;
use smallvec::SmallVec;

/// An instruction is known by its first position, which is called its gap. The constants below are offsets from that.
pub(crate) type Position = u32;

/// Moves run here. They read the values that need no register of their own, such as a call's arguments.
pub(crate) const GAP: Position = 0;
/// The operation reads its operands.
pub(crate) const READ: Position = 1;
/// Results are written, and a call destroys the registers that are not preserved.
pub(crate) const WRITE: Position = 2;
/// A call's results arrive, and in the entry's header the function's arguments.
pub(crate) const AFTER: Position = 3;
/// The distance from one instruction to the next.
pub(crate) const STRIDE: Position = 4;

/// The gap of the instruction to which a position belongs.
pub(crate) fn gap_of(position: Position) -> Position {
    position - position % STRIDE
}

/// The positions from `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LiveSpan {
    pub start: Position,
    pub end: Position,
}

/// Disjoint spans in ascending order.
pub(crate) type LiveSpans = SmallVec<[LiveSpan; 2]>;

impl LiveSpan {
    pub fn at(position: Position) -> LiveSpan {
        LiveSpan { start: position, end: position + 1 }
    }

    /// All four positions of the instruction to which this one belongs.
    pub fn instruction_at(position: Position) -> LiveSpan {
        let gap = gap_of(position);
        LiveSpan { start: gap, end: gap + STRIDE }
    }

    pub fn length(self) -> u32 {
        self.end - self.start
    }

    pub fn clipped_to(self, bounds: LiveSpan) -> LiveSpan {
        LiveSpan { start: self.start.max(bounds.start), end: self.end.min(bounds.end) }
    }
}

/// Those of `spans` that overlap `bounds`. Here and below, `spans` are disjoint and ascending.
pub(crate) fn overlapping(spans: &[LiveSpan], bounds: LiveSpan) -> impl Iterator<Item = LiveSpan> {
    let first = spans.partition_point(|span| span.end <= bounds.start);
    spans[first..].iter().copied().take_while(move |span| span.start < bounds.end)
}

pub(crate) fn covers(spans: &[LiveSpan], position: Position) -> bool {
    overlapping(spans, LiveSpan::at(position)).next().is_some()
}

/// Whether the two lists share a position. It is quickest with the shorter one first.
pub(crate) fn overlap(few: &[LiveSpan], many: &[LiveSpan]) -> bool {
    few.iter().any(|&span| overlapping(many, span).next().is_some())
}

pub(crate) fn total_length(spans: &[LiveSpan]) -> u32 {
    spans.iter().map(|span| span.length()).sum()
}

/// The positions of one function's blocks and instructions.
pub(crate) struct Numbering {
    /// The start of each block, and the end of the last.
    starts: IndexVec<Block, Position>,
    /// The block of each header and instruction.
    owners: Vec<Block>,
}

impl Numbering {
    pub fn of(order: &Order) -> Numbering {
        let mut starts = IndexVec::with_capacity(order.len() + 1);
        let mut owners = Vec::with_capacity(order.iter().map(|insts| insts.len() + 1).sum());
        for (block, insts) in order.iter_enumerated() {
            starts.push(owners.len() as Position * STRIDE);
            owners.extend(std::iter::repeat_n(block, insts.len() + 1));
        }
        starts.push(owners.len() as Position * STRIDE);
        Numbering { starts, owners }
    }

    pub fn block(&self, block: Block) -> LiveSpan {
        LiveSpan { start: self.starts[block], end: self.starts[block + 1] }
    }

    /// The gap of the instruction that has this rank in its block's order.
    pub fn gap(&self, block: Block, rank: usize) -> Position {
        self.starts[block] + (rank as Position + 1) * STRIDE
    }

    pub fn block_at(&self, position: Position) -> Block {
        self.owners[(position / STRIDE) as usize]
    }

    /// Whether this is the gap of an instruction, and not that of a header or the end of the function.
    pub fn is_instruction_gap(&self, position: Position) -> bool {
        let owner = self.owners.get((position / STRIDE) as usize);
        position % STRIDE == GAP && owner.is_some_and(|&block| self.starts[block] != position)
    }
}

/// Disjoint spans in ascending order, each with a tag: what a register holds at each time, or where a web is.
#[derive(Clone)]
pub(crate) struct Timeline<T>(Vec<(LiveSpan, T)>);

impl<T> Default for Timeline<T> {
    fn default() -> Self {
        Timeline(Vec::new())
    }
}

impl<T: Copy> Timeline<T> {
    /// The entries must be disjoint, and may come in any order.
    pub fn from_unordered(mut entries: Vec<(LiveSpan, T)>) -> Self {
        entries.sort_unstable_by_key(|&(span, _)| span);
        debug_assert!(entries.is_sorted_by(|(earlier, _), (later, _)| earlier.end <= later.start));
        Timeline(entries)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn spans(&self) -> impl Iterator<Item = LiveSpan> {
        self.0.iter().map(|&(span, _)| span)
    }

    fn first_ending_after(&self, position: Position) -> usize {
        self.0.partition_point(|(span, _)| span.end <= position)
    }

    /// The tags of the entries that overlap `span`.
    pub fn overlapping(&self, span: LiveSpan) -> impl Iterator<Item = T> {
        let later = &self.0[self.first_ending_after(span.start)..];
        later.iter().take_while(move |(other, _)| other.start < span.end).map(|&(_, tag)| tag)
    }

    pub fn at(&self, position: Position) -> Option<T> {
        self.overlapping(LiveSpan::at(position)).next()
    }

    pub fn is_free(&self, spans: &[LiveSpan]) -> bool {
        spans.iter().all(|&span| self.overlapping(span).next().is_none())
    }

    /// The spans must be free.
    pub fn insert(&mut self, spans: &[LiveSpan], tag: T) {
        for &span in spans {
            let index = self.first_ending_after(span.start);
            debug_assert!(self.0.get(index).is_none_or(|(next, _)| span.end <= next.start), "the span is free");
            self.0.insert(index, (span, tag));
        }
    }

    /// The spans must have been inserted just so.
    pub fn remove(&mut self, spans: &[LiveSpan]) {
        for &span in spans {
            let (removed, _) = self.0.remove(self.first_ending_after(span.start));
            debug_assert_eq!(removed, span);
        }
    }
}
