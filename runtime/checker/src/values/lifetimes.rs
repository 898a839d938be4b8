//! A cheap bound on where values are live, so that states need not carry dead ones.

use super::things::ThingId;
use crate::subject::Subject;
use index_vec::{IndexVec, index_vec};
use mdl_ir::{Block, Value};

/// Positions are those of blocks in reverse post-order.
pub struct Lifetimes {
    positions: IndexVec<Block, u32>,
    spans: IndexVec<Value, Span>,
}

/// A value can be live on entry only to the blocks after `defined` and up to `last`.
#[derive(Clone, Copy, Default)]
struct Span {
    defined: u32,
    last: u32,
}

impl Lifetimes {
    pub fn of(subject: Subject, blocks: &[Block]) -> Lifetimes {
        let function = subject.function;
        let mut positions: IndexVec<Block, u32> = index_vec![0; function.blocks.len()];
        (0..).zip(blocks).for_each(|(position, &block)| positions[block] = position);
        let mut spans: IndexVec<Value, Span> = index_vec![Span::default(); function.values.len()];
        // The target and the source of each edge that leads backwards.
        let mut back_edges = Vec::new();
        for (position, &block) in (0..).zip(blocks) {
            let data = &function.blocks[block];
            let mut mark_use = |value: Value| spans[value].last = spans[value].last.max(position);
            data.operands().filter_map(|operand| operand.value()).for_each(&mut mark_use);
            data.params.iter().for_each(|&param| spans[param].defined = position);
            for inst in &data.insts {
                // An invariant result may be computed anywhere. No edge leads to position 0, so it always enters.
                let span = if subject.is_invariant(inst) { (0, u32::MAX) } else { (position, position) };
                inst.results.iter().for_each(|&result| spans[result] = Span { defined: span.0, last: span.1 });
            }
            let targets = data.edges.iter().map(|edge| positions[edge.to]);
            back_edges.extend(targets.filter(|&target| target <= position).map(|target| (target, position)));
        }
        back_edges.sort_unstable();
        for span in spans.iter_mut().filter(|span| span.last > span.defined && span.last != u32::MAX) {
            // A value that is live into a loop is live all the way round it.
            for &(target, source) in &back_edges[back_edges.partition_point(|edge| edge.0 <= span.defined)..] {
                if target > span.last {
                    break;
                }
                span.last = span.last.max(source);
            }
        }
        Lifetimes { positions, spans }
    }

    /// Tells whether a thing is worth keeping on entry to `block`. Soundness needs this to refuse the block's own
    /// parameters, whose old values end here.
    pub fn entering(&self, block: Block) -> impl Fn(ThingId) -> bool {
        let position = self.positions[block];
        let spans = &self.spans.raw[..];
        move |thing| spans.get(thing.index()).is_none_or(|span| span.defined < position && position <= span.last)
    }
}
