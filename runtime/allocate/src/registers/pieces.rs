//! Pieces of webs, which are what gets a register.
//!
//! A piece has one *lane*, which is a part of one web. A piece of a pair has two, for the low and the high half, and
//! they get their registers together. The pieces of a web never overlap. Where none covers it, the web is in memory.

use super::positions::{LiveSpan, LiveSpans, overlapping, total_length};
use super::webs::{Mentions, Web, mentions_within};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Description, Register};
use mdl_ir::Value;
use smallvec::SmallVec;

mdl_core::index!(pub(super) WebPieceId: u32);

/// How a piece is split next, if it finds no register. Its parts are of the same stage or a later one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SplitStage {
    /// At the bounds of the loops of this depth.
    Loops(u32),
    /// Into runs of mentions that lie in one block, with no call between them.
    Runs,
    /// At the longest waits between the instructions that mention it.
    Instructions,
    /// It lies within one instruction, which needs it in a register.
    Unsplittable,
}

impl SplitStage {
    pub const FIRST: SplitStage = SplitStage::Loops(1);
}

/// A part of one web.
pub(super) struct Lane {
    pub web: Value,
    pub spans: LiveSpans,
    /// In the order of their positions.
    pub mentions: Mentions,
}

impl Lane {
    pub fn empty(web: Value) -> Lane {
        Lane { web, spans: LiveSpans::new(), mentions: Mentions::new() }
    }

    pub fn whole(id: Value, web: &Web) -> Lane {
        Lane { web: id, spans: LiveSpans::from_slice(&web.spans), mentions: Mentions::from_slice(&web.mentions) }
    }

    pub fn length(&self) -> u32 {
        total_length(&self.spans)
    }

    /// How often it is expected to be read or written in one call of the function.
    pub fn frequency(&self) -> f32 {
        self.mentions.iter().map(|mention| mention.frequency).sum()
    }

    pub fn clipped_to(&self, bounds: LiveSpan) -> Lane {
        Lane {
            web: self.web,
            spans: overlapping(&self.spans, bounds).map(|span| span.clipped_to(bounds)).collect(),
            mentions: Mentions::from_slice(mentions_within(&self.mentions, bounds)),
        }
    }
}

/// One lane, or the low and the high half of a pair.
pub(super) type PieceLanes = SmallVec<[Lane; 1]>;

pub(super) struct WebPiece {
    /// Empty once the piece has been split.
    pub lanes: PieceLanes,
    pub stage: SplitStage,
    /// How much it deserves a register. It can evict only lighter pieces.
    pub weight: f32,
    /// That of its first lane.
    pub register: Option<Register>,
}

/// For the low register of each of the machine's pairs, the high one.
pub(super) struct HighHalves(IndexVec<Register, Option<Register>>);

impl HighHalves {
    pub fn of_machine(machine: &Description) -> HighHalves {
        let mut highs = index_vec![None; machine.registers.len()];
        for pair in &machine.pairs {
            let [low, high] = pair.halves;
            highs[low] = Some(high);
        }
        HighHalves(highs)
    }

    pub fn above(&self, low: Register) -> Option<Register> {
        self.0[low]
    }

    /// Each lane with its register, if the first lane has `first`.
    pub fn place<'a>(&self, lanes: &'a [Lane], first: Register) -> impl Iterator<Item = (&'a Lane, Register)> {
        lanes.iter().enumerate().map(move |(index, lane)| match index {
            0 => (lane, first),
            _ => (lane, self.above(first).expect("a pair starts in the low half of a pair of registers")),
        })
    }
}
