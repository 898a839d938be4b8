//! Marks which references of an innermost loop are independent. A loop in which all are is parallel.
//!
//! This is the paper's loop parallelisation (section 4). On a VLIW it changes no code: the marks go on the accesses, and
//! let the schedulers overlap the iterations of the unrolled or pipelined loop.

use super::dependence::{AccessSite, DistanceRange};
use super::editor::{Editor, NestObstacle};
use super::reduction::reduction;
use super::tree::{self, NestLoop, Stmt};
use mdl_ir::flow::Flow;
use mdl_ir::{Function, Independence};

impl Editor<'_> {
    /// Whether the loop carries no dependence, other than by reductions.
    pub fn is_parallel(&mut self, nest_loop: &NestLoop) -> bool {
        self.carries_only_reductions(nest_loop) && self.carried_dependence(nest_loop).is_none()
    }

    fn carries_only_reductions(&self, nest_loop: &NestLoop) -> bool {
        nest_loop.carried.iter().all(|scalar| reduction(nest_loop, scalar, &self.exprs).is_some())
    }

    /// A dependence through memory that no test at run time could remove.
    pub fn carried_dependence(&mut self, nest_loop: &NestLoop) -> Option<NestObstacle> {
        let sites = self.sites_in(nest_loop, &nest_loop.body, &nest_loop.varying());
        let assumptions_before = self.assumptions.len();
        let obstacle = self.forbid(&sites, &sites, &[DistanceRange::FORWARD]).err();
        self.assumptions.truncate(assumptions_before);
        obstacle
    }

    /// Marks the references, if that tells the schedulers anything that they could not see for themselves.
    pub fn mark_independent(&mut self, innermost: &mut NestLoop) {
        let sites = self.sites_in(innermost, &innermost.body, &innermost.varying());
        // A mark has a bit for each reference.
        if sites.len() > u64::BITS as usize {
            return;
        }
        let mut marks: Vec<_> =
            (0..sites.len() as u8).map(|member| Independence { member, ..Default::default() }).collect();
        let mut is_parallel = self.carries_only_reductions(innermost);
        let mut is_news = false;
        for (second, b) in sites.iter().enumerate() {
            for (first, a) in sites[..=second].iter().enumerate() {
                if !a.is_store && !b.is_store || !a.access.may_alias(&b.access, self.tags) {
                    continue;
                }
                if !self.never_meet_across_iterations(a, b) {
                    is_parallel = false;
                    continue;
                }
                marks[first].across |= 1 << second;
                marks[second].across |= 1 << first;
                if first != second && !self.may_meet(a, b, &[DistanceRange::SAME]) {
                    marks[first].always |= 1 << second;
                    marks[second].always |= 1 << first;
                }
                is_news |= known_offset(a, b).is_none();
            }
        }
        if !is_news {
            return;
        }
        let mut marks = marks.into_iter();
        tree::visit_mut(&mut innermost.body, &mut |statement| {
            if let Stmt::Reference(reference) = statement {
                reference.access.independence = Some(marks.next().expect("each reference has a site"));
            }
        });
        let remark = if is_parallel {
            "the loop is marked parallel"
        } else {
            "some of the loop's accesses are marked independent"
        };
        self.note(innermost.location, remark);
    }

    fn never_meet_across_iterations(&mut self, a: &AccessSite, b: &AccessSite) -> bool {
        self.attempt(|editor| {
            !editor.may_meet(a, b, &[DistanceRange::FORWARD]) && !editor.may_meet(a, b, &[DistanceRange::BACKWARD])
        })
    }
}

/// Two references of an innermost loop that stay a constant apart.
pub(super) struct KnownOffset {
    /// The bytes from the first to the second.
    pub offset: i64,
    /// The bytes that both move in an iteration.
    pub stride: i64,
}

/// Where this is known, the schedulers can tell for themselves where the two meet.
pub(super) fn known_offset(a: &AccessSite, b: &AccessSite) -> Option<KnownOffset> {
    let first = a.subscript.as_ref()?;
    let second = b.subscript.as_ref()?;
    if first.strides != second.strides || first.base.symbolic() != second.base.symbolic() {
        return None;
    }
    let stride = i64::from(first.strides[0].as_number()?) * i64::from(a.ranges[0].step);
    Some(KnownOffset { offset: i64::from(second.base.constant()) - i64::from(first.base.constant()), stride })
}

/// The pass `marks`: puts the marks in force, once no pass can remove a loop any more.
///
/// A mark compares the iterations of one execution of its loop. If that loop has been unrolled whole, its accesses are
/// now in the loop around it, whose iterations the mark says nothing about. So a mark is kept only if its access is still
/// as deep in loops as when it was made.
pub(crate) fn confirm_marks(function: &mut Function) -> bool {
    let mut accesses = function.blocks.iter().flat_map(|block| &block.insts).filter_map(|inst| inst.access.as_deref());
    if accesses.all(|access| access.independence.is_none()) {
        return false;
    }
    let flow = Flow::of(function);
    for (id, block) in function.blocks.iter_mut_enumerated() {
        let depth = flow.loop_of[id].map(|id| flow.loops[id].depth);
        for access in block.insts.iter_mut().filter_map(|inst| inst.access.as_deref_mut()) {
            let kept = access.independence.filter(|facts| Some(facts.pending_depth) == depth);
            access.independence = kept.map(|facts| Independence { pending_depth: 0, ..facts });
        }
    }
    true
}
