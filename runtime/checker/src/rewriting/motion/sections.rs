//! Verifies that the result has the source's control flow, and cuts both into the same sections.
//!
//! The result must have each reachable block of the source, with the same edges, and with its calls, stack moves and
//! terminator in the same order. It may add blocks, each of which lies on one edge. A *section* is a block's
//! instructions up to and including a call, a stack move or the terminator, so each section of the result matches one
//! stretch of the source. The section of a new block matches an empty stretch.
//!
//! Sections are joined by *links*. A link after a call or a stack move is a *fence*, and so is a back edge. No access
//! may move across a fence. Sections are numbered in reverse post-order, so without the fences their graph is acyclic
//! and each link leads to a higher number. The source's instructions are numbered in the same order, as *moments*.
//!
//! ```text
//! b0:  v1 = lw v0          moment 0  \ section 0
//!      call f              moment 1  /
//!                                      a fence
//!      sw v1, v0           moment 2  \ section 1
//!      bnez v1 -> b1, b2   moment 3  /
//! ```
//!
//! If the result had the branch's edges as `b2, b1`, it would be rejected with "edge 0 of block 0 leads astray".

use crate::rewriting::functions::{FunctionPair, Mobility};
use crate::rewriting::ssa::{ProgramPoint, SsaInfo};
use crate::rewriting::tables::BlockImages;
use crate::violation::{Checked, reject, require};
use crate::{Rule, Violation};
use index_vec::{IndexVec, index_vec};
use mdl_ir::schedule::InstRef;
use mdl_ir::witness::Motion;
use mdl_ir::{Block, Edge, Function, Inst, Kind};
use smallvec::SmallVec;
use std::ops::Range;

mdl_core::index!(
    /// A section. Every link but a back edge leads to a higher one.
    pub SectionId: u32
);
mdl_core::index!(
    /// An instruction of the source. Between two fences, the source runs them in ascending order.
    pub Moment: u32
);

/// An edge of the source, by the block that it leaves and its number there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SourceEdge {
    pub from: Block,
    pub number: u32,
}

impl SourceEdge {
    /// The edge itself, which must exist.
    pub fn data(self, source: &Function) -> &Edge {
        &source.blocks[self.from].edges[self.number as usize]
    }
}

/// Why no access may move across a link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fence {
    Barrier,
    /// An edge that does not go forwards in reverse post-order. Every cycle has one, even with two entries.
    BackEdge,
}

impl Fence {
    /// What a message calls it.
    pub fn name(self) -> &'static str {
        match self {
            Fence::Barrier => "a call or a stack move",
            Fence::BackEdge => "a back edge",
        }
    }
}

#[derive(Clone, Copy)]
pub struct SectionLink {
    pub from: SectionId,
    pub to: SectionId,
    pub fence: Option<Fence>,
    /// Its number among the edges of the result's block, or `None` if it lies within that block.
    pub edge_number: Option<usize>,
    /// The source's edge that ends with it. An edge with new blocks on it is several links, and this is the last.
    pub completes: Option<SourceEdge>,
}

pub struct SectionData {
    /// The result's block, and the positions of the section's instructions in it.
    pub block: Block,
    pub insts: Range<usize>,
    /// The source's instructions that belong here.
    moments: Range<Moment>,
    pub entries: SmallVec<[SectionLink; 2]>,
    /// For the last section of a block, in the order of the block's edges.
    pub exits: SmallVec<[SectionLink; 2]>,
}

pub struct SourceInst<'a> {
    pub inst: &'a Inst,
    pub at: InstRef,
    /// The section in which the source runs it.
    pub home: SectionId,
}

pub struct SectionGraph<'a> {
    pub sections: IndexVec<SectionId, SectionData>,
    pub moments: IndexVec<Moment, SourceInst<'a>>,
    pub images: BlockImages,
    /// The sections of each block of the result. The range is empty for an unreachable one.
    block_sections: IndexVec<Block, Range<SectionId>>,
    /// The first moment of each reachable block of the source.
    first_moments: IndexVec<Block, Option<Moment>>,
}

/// An edge of the result, which becomes a link once its target has been cut into sections.
struct UnlinkedEdge {
    from: Block,
    number: usize,
    completes: Option<SourceEdge>,
}

impl<'a> SectionGraph<'a> {
    /// `source_order` has the source's reachable blocks in reverse post-order.
    pub fn new(pair: FunctionPair<'a>, ssa: &SsaInfo, motion: &Motion, source_order: &[Block]) -> Checked<Self> {
        let no_sections = SectionId::new(0)..SectionId::new(0);
        let mut graph = SectionGraph {
            sections: IndexVec::with_capacity(pair.result.blocks.len()),
            moments: IndexVec::new(),
            images: find_images(pair, motion)?,
            block_sections: index_vec![no_sections; pair.result.blocks.len()],
            first_moments: index_vec![None; pair.source.blocks.len()],
        };
        let mut unlinked = Vec::new();
        for &block in source_order {
            let Some(image) = graph.images[block] else {
                reject!(Structure, "the source's block {} is missing", block.index())
            };
            graph.cut_block(pair, motion, block, image)?;

            let edge_count = pair.source.blocks[block].edges.len();
            let keeps_edges = pair.result.blocks[image].edges.len() == edge_count;
            require!(keeps_edges, Control, "block {} does not have the source's edges", image.index());
            for number in 0..edge_count as u32 {
                graph.follow_edge(pair, ssa, motion, SourceEdge { from: block, number }, image, &mut unlinked)?;
            }
        }
        for edge in unlinked {
            graph.link_edge(pair, edge);
        }
        Ok(graph)
    }

    /// Cuts the source's `block` and its `image` into sections, which must end with the same instructions.
    fn cut_block(&mut self, pair: FunctionPair<'a>, motion: &Motion, block: Block, image: Block) -> Checked {
        let old_insts = &pair.source.blocks[block].insts;
        self.first_moments[block] = Some(self.moments.next_idx());
        let mut old_start = 0;
        let mut new_start = 0;
        for (new_end, inst) in pair.result.blocks[image].insts.iter().enumerate() {
            if !ends_section(pair, inst) {
                continue;
            }
            let old_end = (old_start..old_insts.len()).find(|&index| ends_section(pair, &old_insts[index]));
            let due = old_end.map(|index| InstRef { block, index: index as u32 });
            let old_end = match old_end {
                Some(old_end) if motion.origins[image][new_end] == due => old_end,
                _ => return Err(pair.locate(image, new_end, misplaced_barrier(pair, due))),
            };

            let section = self.sections.next_idx();
            let first_moment = self.moments.next_idx();
            for (index, inst) in (old_start as u32..).zip(&old_insts[old_start..=old_end]) {
                self.moments.push(SourceInst { inst, at: InstRef { block, index }, home: section });
            }
            self.add_section(image, new_start..new_end + 1, first_moment);
            if new_start != 0 {
                let fence = Some(Fence::Barrier);
                self.add_link(SectionLink {
                    from: section - 1,
                    to: section,
                    fence,
                    edge_number: None,
                    completes: None,
                });
            }
            old_start = old_end + 1;
            new_start = new_end + 1;
        }
        require!(old_start == old_insts.len(), Structure, "block {} ends before the source's does", image.index());
        Ok(())
    }

    /// Follows an edge of the source through the result, from `image` through any new blocks to its target.
    fn follow_edge(
        &mut self,
        pair: FunctionPair,
        ssa: &SsaInfo,
        motion: &Motion,
        old_edge: SourceEdge,
        image: Block,
        unlinked: &mut Vec<UnlinkedEdge>,
    ) -> Checked {
        let mut from = image;
        let mut number = old_edge.number as usize;
        // This ends, because the first block of a cycle of new blocks would have two predecessors.
        loop {
            let to = pair.result.blocks[from].edges[number].to;
            if let Some(old_target) = motion.blocks[to] {
                let arrives = old_target == old_edge.data(pair.source).to;
                require!(arrives, Control, "edge {} of block {} leads astray", old_edge.number, image.index());
                unlinked.push(UnlinkedEdge { from, number, completes: Some(old_edge) });
                return Ok(());
            }
            let new_block = &pair.result.blocks[to];
            let lies_on_edge = ssa.flow.predecessors[to].len() == 1 && new_block.terminator().kind == Kind::Jump;
            require!(lies_on_edge, Control, "the new block {} must lie on one edge and jump", to.index());
            self.add_section(to, 0..new_block.insts.len(), self.moments.next_idx());
            unlinked.push(UnlinkedEdge { from, number, completes: None });
            from = to;
            number = 0;
        }
    }

    /// Adds the next section of the result's `block`. It has all moments from `first_moment` on.
    fn add_section(&mut self, block: Block, insts: Range<usize>, first_moment: Moment) {
        if insts.start == 0 {
            self.block_sections[block].start = self.sections.next_idx();
        }
        let moments = first_moment..self.moments.next_idx();
        self.sections.push(SectionData { block, insts, moments, entries: SmallVec::new(), exits: SmallVec::new() });
        self.block_sections[block].end = self.sections.next_idx();
    }

    fn link_edge(&mut self, pair: FunctionPair, edge: UnlinkedEdge) {
        let target = pair.result.blocks[edge.from].edges[edge.number].to;
        debug_assert!(!self.block_sections[target].is_empty(), "the target of a reachable edge has been cut");
        let from = self.block_sections[edge.from].end - 1;
        let to = self.block_sections[target].start;
        let fence = if to <= from { Some(Fence::BackEdge) } else { None };
        self.add_link(SectionLink { from, to, fence, edge_number: Some(edge.number), completes: edge.completes });
    }

    fn add_link(&mut self, link: SectionLink) {
        self.sections[link.from].exits.push(link);
        self.sections[link.to].entries.push(link);
    }

    /// The section of a point in a reachable block of the result.
    pub fn section_at(&self, point: ProgramPoint) -> SectionId {
        let Range { start, end } = self.block_sections[point.block];
        let started = self.sections[start..end].raw.partition_point(|section| section.insts.start <= point.index);
        start + (started - 1)
    }

    pub fn start_of(&self, section: SectionId) -> ProgramPoint {
        let data = &self.sections[section];
        ProgramPoint { block: data.block, index: data.insts.start }
    }

    /// The first section of an untrusted block of the source, if that exists and is reachable.
    pub fn first_section_of_source(&self, block: Block) -> Option<SectionId> {
        Some(self.moments[self.first_moment(block)?].home)
    }

    /// The moment of an untrusted place in the source, if that exists and is reachable.
    pub fn moment(&self, at: InstRef) -> Option<Moment> {
        let index = self.first_moment(at.block)?.index().checked_add(at.index as usize)?;
        // An index past the block's end would name an instruction of another block.
        let candidate = self.moments.raw.get(index)?;
        if candidate.at == at { Some(Moment::new(index)) } else { None }
    }

    fn first_moment(&self, block: Block) -> Option<Moment> {
        *self.first_moments.get(block)?
    }

    pub fn moments_of(&self, section: SectionId) -> impl Iterator<Item = Moment> + use<> {
        let Range { start, end } = self.sections[section].moments;
        (start.index()..end.index()).map(Moment::new)
    }

    /// The link with which an edge of the source ends, if that edge is reachable.
    pub fn last_link_of(&self, edge: SourceEdge) -> Option<SectionLink> {
        let sections = &self.block_sections[self.images[edge.from]?];
        if sections.is_empty() {
            return None;
        }
        let mut link = self.sections[sections.end - 1].exits.get(edge.number as usize)?;
        // Each new block on the edge has one exit.
        while link.completes.is_none() {
            link = self.sections[link.to].exits.first()?;
        }
        Some(*link)
    }

    /// Whether a back edge leads to `section`.
    pub fn is_loop_header(&self, section: SectionId) -> bool {
        self.sections[section].entries.iter().any(|link| link.fence == Some(Fence::BackEdge))
    }
}

fn ends_section(pair: FunctionPair, inst: &Inst) -> bool {
    matches!(pair.mobility(inst), Mobility::Barrier | Mobility::Terminator)
}

/// `due` is the source's instruction that should have ended the section.
#[cold]
fn misplaced_barrier(pair: FunctionPair, due: Option<InstRef>) -> Violation {
    let due = due.map_or("nothing".into(), |at| pair.describe(at));
    Violation::new(Rule::Order, format!("calls, stack moves and terminators keep their places, and {due} is due here"))
}

/// Checks the sizes of the witness's lists, and inverts its map from the result's blocks to the source's.
fn find_images(pair: FunctionPair, motion: &Motion) -> Checked<BlockImages> {
    let blocks = &pair.result.blocks;
    let covers_blocks = motion.blocks.len() == blocks.len();
    let covers_insts = motion.origins.iter().map(Vec::len).eq(blocks.iter().map(|block| block.insts.len()));
    require!(
        covers_blocks && covers_insts,
        Structure,
        "the witness does not have one entry for each block and instruction"
    );
    require!(motion.blocks[Function::ENTRY] == Some(Function::ENTRY), Structure, "the entry is not the source's");

    let mut images: BlockImages = index_vec![None; pair.source.blocks.len()];
    for (image, &old_block) in motion.blocks.iter_enumerated() {
        let Some(old_block) = old_block else { continue };
        let is_unclaimed = matches!(images.get(old_block), Some(None));
        require!(is_unclaimed, Structure, "block {} has no block of the source to itself", image.index());
        images[old_block] = Some(image);
    }
    Ok(images)
}
