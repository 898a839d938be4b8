//! Marks which references of an innermost loop are independent. A loop in which all are is parallel.

use super::dependence::{Distance, Site};
use super::editor::Editor;
use super::tree::{self, Loop, Statement};
use mdl_ir::flow::Flow;
use mdl_ir::{Function, Independence};

impl Editor<'_> {
    pub fn mark_independent(&mut self, found: &mut Loop) {
        let sites = self.sites_in(found, &found.body, &found.varying());
        if sites.len() > u64::BITS as usize {
            return;
        }
        let mut marks: Vec<_> =
            (0..sites.len() as u8).map(|member| Independence { member, ..Default::default() }).collect();
        let (mut is_parallel, mut is_news) = (true, false);
        for (second, b) in sites.iter().enumerate() {
            for (first, a) in sites[..=second].iter().enumerate() {
                if !a.is_store && !b.is_store || !a.access.may_alias(&b.access, self.tags) {
                    continue;
                }
                let across = self.attempt(|editor| {
                    [Distance::FORWARD, Distance::BACKWARD].iter().all(|&own| !editor.may_meet(a, b, &[own]))
                });
                let always = across && first != second && !self.may_meet(a, b, &[Distance::SAME]);
                for (own, other) in [(first, second), (second, first)] {
                    marks[own].across |= u64::from(across) << other;
                    marks[own].always |= u64::from(always) << other;
                }
                is_parallel &= across;
                is_news |= across && known_offset(a, b).is_none();
            }
        }
        if is_news {
            let mut marks = marks.into_iter();
            tree::visit_mut(&mut found.body, &mut |statement| {
                if let Statement::Reference(reference) = statement {
                    reference.access.independence = marks.next();
                }
            });
            let what = if is_parallel {
                "the loop is marked parallel"
            } else {
                "some of the loop's accesses are marked independent"
            };
            self.note(found.location, what);
        }
    }
}

/// The bytes from one reference of an innermost loop to another, and their stride, if both are constants. The
/// engines can then tell for themselves where the two meet.
pub(super) fn known_offset(a: &Site, b: &Site) -> Option<(i64, i64)> {
    let (first, second) = a.subscript.as_ref().zip(b.subscript.as_ref())?;
    let stride = first.strides[0].as_number().filter(|_| first.strides == second.strides)?;
    let offset = i64::from(second.base.constant()) - i64::from(first.base.constant());
    (first.base.symbolic() == second.base.symbolic())
        .then_some((offset, i64::from(stride) * i64::from(a.ranges[0].step)))
}

/// Puts the marks in force. They speak of one run of their loop, so they go if a pass has dissolved that: the loop
/// around it could otherwise overlap two runs.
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
