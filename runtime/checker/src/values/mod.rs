//! Verifies that each operand holds the value that it should. This is the check of register allocation.
//!
//! The function says that an instruction reads `v3`. The schedule says that its operation reads `r5`. That is right
//! only if `r5` holds `v3` on every path to the operation, whatever copies, spills, reloads and rematerialisations
//! the engine has put between. The pass also verifies the calling convention and the frame.
//!
//! # Method
//!
//! It is a forward dataflow analysis over the segments. The state maps each register and spill slot to the set of
//! *symbols* that it is known to equal: values of the function, constants, addresses in the stack, and what registers
//! held at entry ([`symbols`], [`state`]).
//!
//! - An operation that carries out an instruction must find the instruction's arguments in its inputs. Its outputs
//!   then hold the instruction's results ([`walk`]).
//! - An operation that the engine added has no instruction. Its semantics are evaluated on the symbols, so a copy
//!   passes them on however it is spelt, and an unknown computation gives the empty set ([`glue`], [`evaluate`]).
//! - On an edge, a place that holds an argument also comes to hold the target's parameter.
//! - Where paths meet, each place keeps the symbols that it has on all of them.
//!
//! Symbols are only ever lost as the analysis goes round a loop. A demand that fails on the way would therefore also
//! fail at the fixed point, so demands are checked at once. Nor need a definition remove the older copies of its
//! value. Those can only have come round a loop, whose header drops them because they are absent on entry.
//!
//! # Example
//!
//! A back edge passes `(v4, v3)` to the parameters `(v3, v4)`, which live in r3 and r4. An engine might write that
//! swap as two copies in a row:
//!
//! ```text
//!                  r3 = {v3}   r4 = {v4}
//! r3 = mov r4      r3 = {v4}   r4 = {v4}
//! r4 = mov r3      r3 = {v4}   r4 = {v4}
//! (the edge)       r3 = {v3}   r4 = {v3}      each v4 is now the parameter v3
//! (the header)     r3 = {v3}   r4 = {}        met with r4 = {v4} from the loop's entry
//! ```
//!
//! The first operation that reads r4 for `v4` is then rejected.

mod convention;
mod evaluate;
mod frame;
mod glue;
mod lifetimes;
mod narrow;
mod operands;
mod state;
mod symbols;
mod walk;

use crate::layout::{ENTRY_SEGMENT, SegmentLayout, SegmentRole};
use crate::subject::CheckSubject;
use crate::violation::Checked;
use index_vec::{IndexVec, index_vec};
use lifetimes::LiveBounds;
use mdl_ir::Edge;
use mdl_ir::schedule::Label;
use state::SymbolicState;
use walk::SegmentWalker;

pub fn check<'a>(subject: CheckSubject<'a>, layout: &'a SegmentLayout<'a>) -> Checked {
    let segments = &subject.schedule.segments;
    let mut walker = SegmentWalker::new(subject, &layout.blocks)?;
    let live_bounds = LiveBounds::of(subject, &layout.blocks);
    let mut starts = StartStates::new(segments.len());
    starts.meet(ENTRY_SEGMENT, walker.entry_state()?);
    // One buffer serves all edges, so that it keeps its allocations.
    let mut renamed = SymbolicState::default();

    // Whole sweeps bound the work by the depth of loops. Taking the earliest changed segment each time would not.
    while starts.has_changes() {
        for &label in &layout.segments {
            let Some(start) = starts.take_if_changed(label) else { continue };
            walker.walk(label, start)?;
            for (number, &successor) in segments[label].successors.iter().enumerate() {
                if let Some(edge) = edge_completed(subject, layout, label, number) {
                    let bindings = walker.symbols.parameter_bindings(edge);
                    renamed.set_renamed(&walker.state, &bindings, live_bounds.may_be_live_into(edge.to));
                    starts.meet(successor, &renamed);
                } else {
                    starts.meet(successor, &walker.state);
                }
            }
        }
    }
    walker.frame.check_lowest_spill(subject)
}

/// The function's edge that ends when control goes from `label` to its successor with this number, if one does.
/// Parameters are bound there, after any copies on the edge.
fn edge_completed<'a>(
    subject: CheckSubject<'a>,
    layout: &SegmentLayout<'a>,
    label: Label,
    number: usize,
) -> Option<&'a Edge> {
    let segments = &subject.schedule.segments;
    let successor = segments[label].successors[number];
    let is_still_on_edge = segments[successor].source.is_none();
    if is_still_on_edge {
        return None;
    }
    match layout.roles[label] {
        SegmentRole::EndsBlock(block) => Some(&subject.function.blocks[block].edges[number]),
        SegmentRole::OnEdge(edge) => Some(edge),
        SegmentRole::InsideBlock | SegmentRole::Unused => None,
    }
}

/// What is known at the start of each segment.
struct StartStates {
    /// `None` until some path has reached the segment.
    states: IndexVec<Label, Option<SymbolicState>>,
    /// Whether the state has changed since the segment was last walked.
    has_changed: IndexVec<Label, bool>,
}

impl StartStates {
    fn new(segment_count: usize) -> StartStates {
        StartStates { states: index_vec![None; segment_count], has_changed: index_vec![false; segment_count] }
    }

    fn has_changes(&self) -> bool {
        self.has_changed.raw.contains(&true)
    }

    /// The segment's state, if the segment must be walked again.
    fn take_if_changed(&mut self, label: Label) -> Option<&SymbolicState> {
        if !self.has_changed[label] {
            return None;
        }
        self.has_changed[label] = false;
        Some(self.states[label].as_ref().expect("a state that has changed exists"))
    }

    /// Takes account of one more path to the segment.
    fn meet(&mut self, label: Label, arriving: &SymbolicState) {
        if let Some(known) = &mut self.states[label] {
            self.has_changed[label] |= known.intersect(arriving);
        } else {
            self.states[label] = Some(arriving.clone());
            self.has_changed[label] = true;
        }
    }
}
