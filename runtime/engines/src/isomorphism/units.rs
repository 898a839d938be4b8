//! The unit vertices of the unrolled base graph, and the operation that each is matched with.

use super::Target;
use super::base::Site;
use super::block::OperationId;
use mdl_code::table::ReservationTable;
use mdl_core::FormId;
use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

/// An operation and one reservation of its form.
#[derive(Clone, Copy)]
struct Claim {
    operation: OperationId,
    form: FormId,
    reservation: usize,
}

pub(super) struct Units<'a> {
    target: Target<'a>,
    /// For each cycle, the instances that are taken.
    claims: Vec<Vec<(NodeIndex, Claim)>>,
    /// The same as counts, with the bundle rules.
    table: ReservationTable,
}

impl<'a> Units<'a> {
    pub fn new(cycles: u32, target: Target<'a>) -> Self {
        let cycles = cycles as usize + target.context.model.timing.longest_busy;
        Units { target, claims: vec![Vec::new(); cycles], table: ReservationTable::default() }
    }

    /// Whether each of the form's reservations can have a vertex of its own, perhaps after others change theirs.
    pub fn admits(&self, form: FormId, cycle: u32) -> bool {
        self.table.fits(form, cycle, self.target.context.model)
    }

    fn reach(&self, form: FormId, cycle: u32) -> std::ops::Range<usize> {
        cycle as usize..cycle as usize + usize::from(self.target.context.model.timing.forms[form].busy)
    }

    /// The form must be admitted.
    pub fn take(&mut self, operation: OperationId, form: FormId, cycle: u32) {
        self.table.reserve_undoably(form, cycle, self.target.context.model);
        for (reservation, held) in self.target.machine().forms[form].reservations.iter().enumerate() {
            let at = cycle as usize + usize::from(held.cycle);
            let is_seated = self.seat(Claim { operation, form, reservation }, at, &mut SmallVec::new());
            debug_assert!(is_seated, "by Hall's theorem, the counts admit only what has an assignment");
        }
    }

    /// Undoes the last `take`.
    pub fn release(&mut self, operation: OperationId, form: FormId, cycle: u32) {
        self.table.undo();
        for at in self.reach(form, cycle) {
            self.claims[at].retain(|(_, claim)| claim.operation != operation);
        }
    }

    /// Takes a free instance, or one whose holder can move to another. Which one never needs backtracking.
    fn seat(&mut self, claim: Claim, cycle: usize, tried: &mut SmallVec<[usize; 8]>) -> bool {
        let target = self.target;
        let units = &target.machine().forms[claim.form].reservations[claim.reservation].units;
        let instances = || units.iter().flat_map(|&unit| target.base.instances(unit)).copied();
        if let Some(free) = instances().find(|&vertex| self.claims[cycle].iter().all(|taken| taken.0 != vertex)) {
            self.claims[cycle].push((free, claim));
            return true;
        }
        for place in 0..self.claims[cycle].len() {
            let (vertex, holder) = self.claims[cycle][place];
            if !tried.contains(&place) && instances().any(|own| own == vertex) {
                tried.push(place);
                if self.seat(holder, cycle, tried) {
                    self.claims[cycle][place].1 = claim;
                    return true;
                }
            }
        }
        false
    }

    pub fn matched(&self) -> impl Iterator<Item = (OperationId, Site)> {
        let cycles = (0..).zip(&self.claims);
        cycles.flat_map(|(cycle, all)| all.iter().map(move |&(vertex, own)| (own.operation, Site { cycle, vertex })))
    }
}
