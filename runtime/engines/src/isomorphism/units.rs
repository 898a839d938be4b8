//! The unit vertices of the unrolled base graph, and the operation that each is matched with.
//!
//! The shared reservation table says whether a form fits in a cycle, by counting. Which instance it gets is then a
//! bipartite matching, found by augmenting paths: if an addition has taken the one unit that can also multiply, it
//! moves to another adder when a multiplication comes. So the matcher never has to backtrack over the choice of a unit.

use super::base::UnrolledVertex;
use super::target::MatchTarget;
use mdl_code::dependences::TaskId;
use mdl_code::table::ReservationTable;
use mdl_core::FormId;
use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

/// An operation, and one reservation of its form.
#[derive(Clone, Copy)]
struct InstanceClaim {
    operation: TaskId,
    form: FormId,
    reservation: usize,
}

#[derive(Clone, Copy)]
struct TakenInstance {
    vertex: NodeIndex,
    holder: InstanceClaim,
}

pub(super) struct UnitVertices<'a> {
    target: MatchTarget<'a>,
    /// For each cycle.
    taken: Vec<Vec<TakenInstance>>,
    /// The same as counts, with the bundle rules.
    table: ReservationTable,
}

impl<'a> UnitVertices<'a> {
    pub fn new(length: u32, target: MatchTarget<'a>) -> Self {
        let cycles = length as usize + target.model().timing.longest_busy;
        UnitVertices { target, taken: vec![Vec::new(); cycles], table: ReservationTable::default() }
    }

    /// Whether each of the form's reservations can have a vertex of its own, perhaps after others change theirs.
    pub fn admits(&self, form: FormId, cycle: u32) -> bool {
        self.table.fits(form, cycle, self.target.model())
    }

    /// The form must be admitted.
    pub fn take(&mut self, operation: TaskId, form: FormId, cycle: u32) {
        let model = self.target.model();
        self.table.reserve_undoably(form, cycle, model);
        for (reservation, held) in model.form(form).reservations.iter().enumerate() {
            let claim = InstanceClaim { operation, form, reservation };
            let is_seated = self.seat(claim, cycle as usize + usize::from(held.cycle), &mut SmallVec::new());
            debug_assert!(is_seated, "by Hall's theorem, the counts admit only what has an assignment");
        }
    }

    /// Undoes the last [`UnitVertices::take`].
    pub fn release(&mut self, operation: TaskId, form: FormId, cycle: u32) {
        self.table.undo();
        let busy = usize::from(self.target.model().timing_of(form).busy);
        for instances in &mut self.taken[cycle as usize..][..busy] {
            instances.retain(|instance| instance.holder.operation != operation);
        }
    }

    /// Takes a free instance, or one whose holder can move to another. `tried` has the positions, among the cycle's
    /// taken instances, of the holders that have been asked to move already.
    fn seat(&mut self, claim: InstanceClaim, cycle: usize, tried: &mut SmallVec<[usize; 8]>) -> bool {
        let base = self.target.base;
        let units = &self.target.model().form(claim.form).reservations[claim.reservation].units;
        let suitable = || units.iter().flat_map(|&unit| base.instances(unit)).copied();
        let is_free = |vertex: &NodeIndex| self.taken[cycle].iter().all(|instance| instance.vertex != *vertex);
        if let Some(vertex) = suitable().find(is_free) {
            self.taken[cycle].push(TakenInstance { vertex, holder: claim });
            return true;
        }
        for position in 0..self.taken[cycle].len() {
            let instance = self.taken[cycle][position];
            if !tried.contains(&position) && suitable().any(|vertex| vertex == instance.vertex) {
                tried.push(position);
                if self.seat(instance.holder, cycle, tried) {
                    self.taken[cycle][position].holder = claim;
                    return true;
                }
            }
        }
        false
    }

    /// Each vertex that is taken, after the operation that has it.
    pub fn matched(&self) -> Vec<(TaskId, UnrolledVertex)> {
        let mut matched = Vec::new();
        for (cycle, instances) in (0..).zip(&self.taken) {
            for &TakenInstance { vertex, holder } in instances {
                matched.push((holder.operation, UnrolledVertex { cycle, vertex }));
            }
        }
        matched
    }
}
