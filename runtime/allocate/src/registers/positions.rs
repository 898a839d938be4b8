//! Points in a function's linear order, and sets of spans between them.
//!
//! Each block has a header and then its instructions, with four points for each.

use index_vec::IndexVec;
use mdl_code::values::Order;
use mdl_ir::Block;

pub(crate) type Point = u32;

/// Moves run here, and operands that need no register of their own are read.
pub(crate) const GAP: Point = 0;
pub(crate) const READ: Point = 1;
/// Results are written, and a call destroys the registers that it may.
pub(crate) const WRITE: Point = 2;
/// A call's results arrive.
pub(crate) const AFTER: Point = 3;
pub(crate) const STRIDE: Point = 4;

/// From `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub start: Point,
    pub end: Point,
}

impl Span {
    pub fn at(point: Point) -> Span {
        Span { start: point, end: point + 1 }
    }

    /// All four points of the instruction to which `point` belongs.
    pub fn instruction_at(point: Point) -> Span {
        let gap = point - point % STRIDE;
        Span { start: gap, end: gap + STRIDE }
    }

    pub fn within(self, bounds: Span) -> Span {
        Span { start: self.start.max(bounds.start), end: self.end.min(bounds.end) }
    }
}

pub(crate) struct Positions {
    /// The start of each block, and the end of the last.
    starts: IndexVec<Block, Point>,
    /// The block of each header and instruction.
    owners: Vec<Block>,
}

impl Positions {
    pub fn of(order: &Order) -> Positions {
        let mut positions = Positions { starts: IndexVec::new(), owners: Vec::new() };
        for (block, insts) in order.iter_enumerated() {
            positions.starts.push(positions.owners.len() as Point * STRIDE);
            positions.owners.extend(std::iter::repeat_n(block, insts.len() + 1));
        }
        positions.starts.push(positions.owners.len() as Point * STRIDE);
        positions
    }

    pub fn block(&self, block: Block) -> Span {
        Span { start: self.starts[block], end: self.starts[block + 1] }
    }

    /// The gap before the instruction at this place in the block's order.
    pub fn inst(&self, block: Block, place: usize) -> Point {
        self.starts[block] + (place as Point + 1) * STRIDE
    }

    pub fn owner(&self, point: Point) -> Block {
        self.owners[(point / STRIDE) as usize]
    }

    /// Whether moves can be placed at this point, inside a block.
    pub fn is_inner_gap(&self, point: Point) -> bool {
        point % STRIDE == GAP
            && self.owners.get((point / STRIDE) as usize).is_some_and(|&block| self.starts[block] != point)
    }
}

/// Disjoint spans in order, each with a tag.
#[derive(Clone)]
pub(crate) struct Timeline<T>(pub Vec<(Span, T)>);

impl<T> Default for Timeline<T> {
    fn default() -> Self {
        Timeline(Vec::new())
    }
}

impl<T: Copy> Timeline<T> {
    fn first_ending_after(&self, point: Point) -> usize {
        self.0.partition_point(|(span, _)| span.end <= point)
    }

    pub fn overlapping(&self, span: Span) -> impl Iterator<Item = T> {
        self.0[self.first_ending_after(span.start)..]
            .iter()
            .take_while(move |(other, _)| other.start < span.end)
            .map(|&(_, tag)| tag)
    }

    pub fn at(&self, point: Point) -> Option<T> {
        self.overlapping(Span::at(point)).next()
    }

    pub fn is_free(&self, spans: &[Span]) -> bool {
        spans.iter().all(|&span| self.overlapping(span).next().is_none())
    }

    pub fn insert(&mut self, spans: &[Span], tag: T) {
        for &span in spans {
            self.0.insert(self.first_ending_after(span.start), (span, tag));
        }
    }

    pub fn remove(&mut self, spans: &[Span]) {
        for span in spans {
            self.0.remove(self.first_ending_after(span.start));
        }
    }
}
