//! The control flow that the source and the result share, cut at the places that no access may pass.

use crate::rewriting::change::{Change, Role};
use crate::rewriting::ssa::{Point, Ssa};
use crate::rewriting::tables::Images;
use crate::violation::{Checked, reject, require};
use crate::{Rule, Violation};
use index_vec::{IndexVec, index_vec};
use mdl_ir::schedule::InstRef;
use mdl_ir::witness::Motion;
use mdl_ir::{Block, Function, Inst, Kind};
use smallvec::SmallVec;
use std::ops::Range;

mdl_core::index!(
    /// A block's instructions up to a call, a stack move or its end. Every link but a back edge leads to a higher one.
    pub Section: u32
);
mdl_core::index!(
    /// An instruction of the source. Between two fences, the source runs them in ascending order.
    pub Moment: u32
);

/// The source's block, and the number of its edge.
pub type SourceEdge = (Block, u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fence {
    Barrier,
    /// An edge that does not go forwards in reverse post-order. Every cycle has one, even with two entries.
    BackEdge,
}

impl Fence {
    pub fn name(self) -> &'static str {
        match self {
            Fence::Barrier => "a call or a stack move",
            Fence::BackEdge => "a back edge",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Link {
    pub from: Section,
    pub to: Section,
    pub fence: Option<Fence>,
    /// Its number among the edges of the result's block, unless it lies within that.
    pub edge: Option<usize>,
    /// The source's edge that ends with it.
    pub completes: Option<SourceEdge>,
}

pub struct SectionData {
    pub block: Block,
    pub insts: Range<usize>,
    pub moments: Range<usize>,
    pub entries: SmallVec<[Link; 2]>,
    pub exits: SmallVec<[Link; 2]>,
}

pub struct SourceInst<'a> {
    pub inst: &'a Inst,
    pub at: InstRef,
    pub section: Section,
}

pub struct Sections<'a> {
    pub all: IndexVec<Section, SectionData>,
    pub moments: IndexVec<Moment, SourceInst<'a>>,
    pub images: Images,
    /// For each block of the result.
    ranges: IndexVec<Block, Range<usize>>,
    /// For each reachable block of the source.
    first_moments: IndexVec<Block, Option<Moment>>,
}

impl<'a> Sections<'a> {
    /// Checks that the result has the source's blocks and edges, and its barriers and terminators in their places.
    pub fn new(change: Change<'a>, ssa: &Ssa, motion: &Motion, order: &[Block]) -> Checked<Sections<'a>> {
        let mut sections = Sections {
            all: IndexVec::with_capacity(change.result.blocks.len()),
            moments: IndexVec::new(),
            images: images(change, motion)?,
            ranges: index_vec![0..0; change.result.blocks.len()],
            first_moments: index_vec![None; change.source.blocks.len()],
        };
        let mut edges = Vec::new();
        for &block in order {
            let Some(image) = sections.images[block] else {
                reject!(Structure, "the source's block {} is missing", block.index())
            };
            sections.cut(change, motion, block, image)?;
            let old_edges = &change.source.blocks[block].edges;
            let keeps_edges = change.result.blocks[image].edges.len() == old_edges.len();
            require!(keeps_edges, Control, "block {} does not have the source's edges", image.index());
            for (number, old) in old_edges.iter().enumerate() {
                let (mut from, mut edge) = (image, number);
                loop {
                    let to = change.result.blocks[from].edges[edge].to;
                    if let Some(target) = motion.blocks[to] {
                        require!(target == old.to, Control, "edge {number} of block {} leads astray", image.index());
                        edges.push((from, edge, Some((block, number as u32))));
                        break;
                    }
                    let data = &change.result.blocks[to];
                    let lies_on_edge = ssa.flow.predecessors[to].len() == 1 && data.terminator().kind == Kind::Jump;
                    require!(lies_on_edge, Control, "the new block {} must lie on one edge and jump", to.index());
                    sections.push(to, 0..data.insts.len(), 0..0);
                    edges.push((from, edge, None));
                    (from, edge) = (to, 0);
                }
            }
        }
        for (block, edge, completes) in edges {
            let from = Section::new(sections.ranges[block].end - 1);
            let to = sections.first_of(change.result.blocks[block].edges[edge].to);
            sections.link(Link {
                from,
                to,
                fence: (to <= from).then_some(Fence::BackEdge),
                edge: Some(edge),
                completes,
            });
        }
        Ok(sections)
    }

    fn cut(&mut self, change: Change<'a>, motion: &Motion, block: Block, image: Block) -> Checked {
        let ends_section = |inst: &Inst| matches!(change.role(inst), Role::Barrier | Role::Terminator);
        let mut old = change.source.blocks[block].insts.iter().enumerate();
        self.first_moments[block] = Some(self.moments.next_idx());
        let mut start = 0;
        for (end, _) in change.result.blocks[image].insts.iter().enumerate().filter(|(_, inst)| ends_section(inst)) {
            let (section, first) = (self.all.next_idx(), self.moments.len());
            let closing = old.find_map(|(index, inst)| {
                let at = InstRef { block, index: index as u32 };
                self.moments.push(SourceInst { inst, at, section });
                ends_section(inst).then_some(at)
            });
            if closing.is_none() || motion.origins[image][end] != closing {
                let wanted = closing.map_or("nothing".into(), |at| change.describe(at));
                let cause = format!("calls, stack moves and terminators keep their places, and {wanted} is due here");
                return Err(change.locate(image, end, Violation::new(Rule::Order, cause)));
            }
            self.push(image, start..end + 1, first..self.moments.len());
            if start != 0 {
                self.link(Link {
                    from: section - 1,
                    to: section,
                    fence: Some(Fence::Barrier),
                    edge: None,
                    completes: None,
                });
            }
            start = end + 1;
        }
        require!(old.next().is_none(), Structure, "block {} ends before the source's does", image.index());
        Ok(())
    }

    fn push(&mut self, block: Block, insts: Range<usize>, moments: Range<usize>) {
        let first = if insts.start == 0 { self.all.len() } else { self.ranges[block].start };
        self.all.push(SectionData { block, insts, moments, entries: SmallVec::new(), exits: SmallVec::new() });
        self.ranges[block] = first..self.all.len();
    }

    fn link(&mut self, link: Link) {
        self.all[link.from].exits.push(link);
        self.all[link.to].entries.push(link);
    }

    /// For a reachable block of the result.
    pub fn first_of(&self, block: Block) -> Section {
        Section::new(self.ranges[block].start)
    }

    /// For a reachable block of the result.
    pub fn at(&self, point: Point) -> Section {
        let range = self.ranges[point.block].clone();
        let started = self.all.raw[range.clone()].partition_point(|section| section.insts.start <= point.index);
        Section::new(range.start + started - 1)
    }

    pub fn start(&self, section: Section) -> Point {
        Point { block: self.all[section].block, index: self.all[section].insts.start }
    }

    /// The first section of a reachable block of the source.
    pub fn of_source_block(&self, block: Block) -> Option<Section> {
        Some(self.moments[(*self.first_moments.get(block)?)?].section)
    }

    /// `None` unless the source has that instruction, and can reach it.
    pub fn moment(&self, at: InstRef) -> Option<Moment> {
        let index = (*self.first_moments.get(at.block)?)?.index().checked_add(at.index as usize)?;
        (self.moments.raw.get(index)?.at == at).then(|| Moment::new(index))
    }

    pub fn moments_of(&self, section: Section) -> impl Iterator<Item = Moment> + use<> {
        self.all[section].moments.clone().map(Moment::new)
    }

    /// The link with which a reachable edge of the source ends.
    pub fn link_of(&self, (block, number): SourceEdge) -> Option<Link> {
        let last = self.ranges[self.images[block]?].clone().next_back()?;
        let first = self.all[last].exits.get(number as usize);
        std::iter::successors(first, |link| self.all[link.to].exits.first())
            .find(|link| link.completes.is_some())
            .copied()
    }

    pub fn has_back_edge(&self, section: Section) -> bool {
        self.all[section].entries.iter().any(|link| link.fence == Some(Fence::BackEdge))
    }
}

fn images(change: Change, motion: &Motion) -> Checked<Images> {
    let blocks = &change.result.blocks;
    let covers = motion.blocks.len() == blocks.len()
        && motion.origins.iter().map(Vec::len).eq(blocks.iter().map(|block| block.insts.len()));
    require!(covers, Structure, "the witness does not have one entry for each block and instruction");
    require!(motion.blocks[Function::ENTRY] == Some(Function::ENTRY), Structure, "the entry is not the source's");
    let mut images: Images = index_vec![None; change.source.blocks.len()];
    for (image, block) in motion.blocks.iter_enumerated().filter_map(|(image, block)| Some((image, (*block)?))) {
        let is_first = images.get_mut(block).is_some_and(|slot| slot.replace(image).is_none());
        require!(is_first, Structure, "block {} has no block of the source to itself", image.index());
    }
    Ok(images)
}
