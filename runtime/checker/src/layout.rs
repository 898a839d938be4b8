//! Finds the segments of each block and edge, by following successors.

use crate::subject::Subject;
use crate::violation::{Checked, reject, require};
use index_vec::{IndexVec, index_vec};
use mdl_ir::schedule::Label;
use mdl_ir::{Block, Edge, Function, flow};

#[derive(Clone, Copy)]
pub enum Role<'a> {
    /// Control never comes here.
    Unused,
    /// Its block goes on in its successor.
    Inner,
    Last(Block),
    OnEdge(&'a Edge),
}

pub struct Layout<'a> {
    /// In reverse post-order.
    pub blocks: Vec<Block>,
    /// In reverse post-order. A block's segments are together, in the order in which they run.
    pub segments: Vec<Label>,
    pub first: IndexVec<Block, Option<Label>>,
    pub roles: IndexVec<Label, Role<'a>>,
}

pub fn recover(subject: Subject) -> Checked<Layout> {
    let Subject { function, schedule, .. } = subject;
    require!(!schedule.segments.is_empty() && !function.blocks.is_empty(), Structure, "there is no entry");
    for (label, segment) in schedule.segments.iter_enumerated() {
        within(label, || {
            let exist = segment.successors.iter().all(|&next| next < schedule.segments.len());
            require!(exist, Structure, "a successor does not exist");
            let is_entry = label != 0 || segment.source == Some(Function::ENTRY);
            require!(is_entry, Structure, "it comes first, but is no part of the entry block");
            Ok(())
        })?;
    }
    let mut layout = Layout {
        blocks: flow::reverse_post_order(function),
        segments: Vec::with_capacity(schedule.segments.len()),
        first: index_vec![None; function.blocks.len()],
        roles: index_vec![Role::Unused; schedule.segments.len()],
    };
    layout.first[Function::ENTRY] = Some(Label::new(0));
    for position in 0..layout.blocks.len() {
        layout.follow_block(subject, layout.blocks[position])?;
    }
    for (label, segment) in schedule.segments.iter_enumerated() {
        within(label, || {
            let is_used = !matches!(layout.roles[label], Role::Unused);
            require!(is_used || segment.bundles.is_empty(), Structure, "nothing leads to it");
            Ok(())
        })?;
    }
    Ok(layout)
}

/// Places a fault of `check` in a segment.
pub fn within(label: Label, check: impl FnOnce() -> Checked) -> Checked {
    check().map_err(|fault| fault.in_segment(label))
}

impl<'a> Layout<'a> {
    fn claim(&mut self, label: Label, role: Role<'a>) -> Checked {
        within(label, || {
            require!(matches!(self.roles[label], Role::Unused), Structure, "control enters it from two places");
            self.roles[label] = role;
            self.segments.push(label);
            Ok(())
        })
    }

    fn follow_block(&mut self, subject: Subject<'a>, block: Block) -> Checked {
        let segments = &subject.schedule.segments;
        let Some(first) = self.first[block] else { reject!(Structure, "block {} has no segment", block.index()) };
        let mut last = first;
        while let [next] = segments[last].successors[..]
            && segments[next].source == Some(block)
            && next != first
        {
            self.claim(last, Role::Inner)?;
            last = next;
        }
        self.claim(last, Role::Last(block))?;
        let (edges, successors) = (&subject.function.blocks[block].edges, &segments[last].successors);
        within(last, || {
            let (found, wanted) = (successors.len(), edges.len());
            require!(found == wanted, Structure, "it has {found} successors for the {wanted} edges of its block");
            Ok(())
        })?;
        edges.iter().zip(successors).try_for_each(|(edge, &start)| self.follow_edge(subject, edge, start))
    }

    fn follow_edge(&mut self, subject: Subject<'a>, edge: &'a Edge, mut label: Label) -> Checked {
        let segments = &subject.schedule.segments;
        while let (None, &[next]) = (segments[label].source, &segments[label].successors[..]) {
            self.claim(label, Role::OnEdge(edge))?;
            label = next;
        }
        within(label, || {
            let starts = segments[label].source == Some(edge.to) && *self.first[edge.to].get_or_insert(label) == label;
            require!(starts, Structure, "an edge to block {} ends here, not at that block's start", edge.to.index());
            Ok(())
        })
    }
}
