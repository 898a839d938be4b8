//! The reservation table: which units the operations placed so far hold in each cycle.
//!
//! A linear table has a row for each cycle of straight code, and grows as needed. A modulo table has a row for each
//! cycle of a loop's initiation interval, and an operation at time `t` takes row `t mod interval`. Either kind can take
//! back its latest reservations, for a search that backtracks.
//!
//! A row is one word of counters, so a test costs an addition and two masks. `mdl_core::plan::Resources` explains that.

use crate::MachineModel;
use crate::machine::Hardware;
use mdl_core::FormId;
use mdl_core::plan::{OperandRef, Row, Shortcut};
use smallvec::SmallVec;
use std::ops::Range;

#[derive(Clone, Default)]
pub struct ReservationTable {
    /// A linear table keeps twice the longest reservation past its last issue. So a form either has all of its rows, or
    /// starts where nothing is held.
    rows: Vec<Row>,
    /// The initiation interval of a modulo table.
    interval: Option<u32>,
    /// The rows that each undoable reservation overwrote, the latest last.
    overwritten: Vec<Row>,
    undoable: Vec<Range<usize>>,
}

/// Where an operation issues.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub cycle: u32,
    /// The operation's form, or the variant of it that forwards some operands.
    pub form: FormId,
}

/// What to search a table for.
pub struct Wanted<'a> {
    form: FormId,
    /// The form's variants, each with a bit for each operand that it forwards.
    forwarding: &'a [(u8, FormId)],
    arrivals: &'a [Arrival],
    cycles: Range<u32>,
}

impl ReservationTable {
    /// In a modulo table no operation holds a unit past the last row, since the kernel's exit could follow.
    pub fn modulo(interval: u32, model: MachineModel) -> ReservationTable {
        debug_assert!(interval > 0);
        let rows = vec![Row::default(); interval as usize + model.timing.longest_busy];
        ReservationTable { rows, interval: Some(interval), ..ReservationTable::default() }
    }

    /// Empties a linear table, and keeps its memory.
    pub fn clear(&mut self) {
        debug_assert!(self.interval.is_none() && self.undoable.is_empty());
        self.rows.clear();
    }

    #[inline]
    pub fn fits(&self, form: FormId, cycle: impl Into<i64>, model: MachineModel) -> bool {
        model.hardware.table_fits(self, form, cycle.into())
    }

    /// The form must fit.
    #[inline]
    pub fn reserve(&mut self, form: FormId, cycle: impl Into<i64>, model: MachineModel) {
        model.hardware.table_reserve(self, form, cycle.into());
    }

    /// Reserves the form if it fits, and says whether it did.
    pub fn try_reserve(&mut self, form: FormId, cycle: impl Into<i64>, model: MachineModel) -> bool {
        let cycle = cycle.into();
        let fits = self.fits(form, cycle, model);
        if fits {
            self.reserve(form, cycle, model);
        }
        fits
    }

    /// Like [`ReservationTable::reserve`], but [`ReservationTable::undo`] can take it back.
    pub fn reserve_undoably(&mut self, form: FormId, cycle: impl Into<i64>, model: MachineModel) {
        let cycle = cycle.into();
        let first = self.row_of(cycle);
        self.grow_to(first, model.timing.longest_busy);
        let rows = first..first + usize::from(model.timing_of(form).busy);
        self.overwritten.extend_from_slice(&self.rows[rows.clone()]);
        self.undoable.push(rows);
        self.reserve(form, cycle, model);
    }

    /// Takes back the latest undoable reservation. Nothing may have been reserved for good since.
    pub fn undo(&mut self) {
        let rows = self.undoable.pop().expect("a reservation can be undone");
        let kept = self.overwritten.len() - rows.len();
        self.rows[rows].copy_from_slice(&self.overwritten[kept..]);
        self.overwritten.truncate(kept);
    }

    /// The first of `cycles` in which all the `arrivals` allow the form to issue, and it has its resources.
    #[inline]
    pub fn first_placement(
        &self,
        form: FormId,
        arrivals: &[Arrival],
        cycles: Range<u32>,
        model: MachineModel,
    ) -> Option<Placement> {
        let forwarding = model.catalog.forwarding(form);
        model.hardware.first_placement(self, &Wanted { form, forwarding, arrivals, cycles })
    }

    /// [`ReservationTable::fits`], for a loop that is itself compiled for each machine.
    #[inline]
    pub fn fits_on(&self, form: FormId, cycle: i64, hardware: &impl Hardware) -> bool {
        let row = self.row_of(cycle);
        match self.interval {
            None if row + hardware.longest_busy() > self.rows.len() => true,
            Some(interval) if row + usize::from(hardware.busy(form)) > interval as usize => false,
            _ => hardware.fits(form, &self.rows[row..]),
        }
    }

    /// [`ReservationTable::reserve`], for a loop that is itself compiled for each machine.
    #[inline]
    pub fn reserve_on(&mut self, form: FormId, cycle: i64, hardware: &impl Hardware) {
        let row = self.row_of(cycle);
        self.grow_to(row, hardware.longest_busy());
        hardware.reserve(form, &mut self.rows[row..]);
    }

    #[inline]
    pub(crate) fn first_placement_on(&self, wanted: &Wanted, hardware: &impl Hardware) -> Option<Placement> {
        let first = wanted.cycles.start.max(Arrival::soonest_of(wanted.arrivals));
        let all_safe = wanted.arrivals.iter().map(|arrival| arrival.safe).fold(0, i64::max);
        for cycle in first..wanted.cycles.end {
            let is_early = i64::from(cycle) < all_safe;
            let forwarded = if is_early { Arrival::forwarded_at(wanted.arrivals, cycle) } else { Some(0) };
            let form = forwarded
                .and_then(|forwarded| self.fitting_variant(wanted.form, forwarded, wanted.forwarding, cycle, hardware));
            if let Some(form) = form {
                return Some(Placement { cycle, form });
            }
        }
        None
    }

    /// The form that fits in `cycle` and forwards just the operands in `forwarded`: `plain`, or one of its `variants`.
    #[inline]
    pub fn fitting_variant(
        &self,
        plain: FormId,
        forwarded: u8,
        variants: &[(u8, FormId)],
        cycle: u32,
        hardware: &impl Hardware,
    ) -> Option<FormId> {
        if forwarded == 0 {
            return self.fits_on(plain, cycle.into(), hardware).then_some(plain);
        }
        let mut suitable = variants.iter().filter(|(operands, _)| *operands == forwarded).map(|&(_, form)| form);
        suitable.find(|&form| self.fits_on(form, cycle.into(), hardware))
    }

    #[inline]
    fn row_of(&self, cycle: i64) -> usize {
        match self.interval {
            Some(interval) => (cycle as i32).rem_euclid(interval as i32) as usize,
            None => {
                debug_assert!(cycle >= 0, "straight code starts at cycle 0");
                cycle as usize
            }
        }
    }

    #[inline]
    fn grow_to(&mut self, row: usize, longest_busy: usize) {
        let needed = row + 2 * longest_busy;
        if self.interval.is_none() && self.rows.len() < needed {
            self.rows.resize(needed, Row::default());
        }
    }
}

/// When an operand can be read, or another dependence is met. It may lie before the table's first cycle.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    /// In any cycle from this one on.
    pub safe: i64,
    early: Option<EarlyArrival>,
}

/// The one cycle in which a result is in a hot-spot.
#[derive(Clone, Copy, Debug)]
struct EarlyArrival {
    cycle: u32,
    /// The operand's bit, if reading it then takes a form that forwards it.
    forwarded: u8,
}

pub type Arrivals = SmallVec<[Arrival; 4]>;

impl Arrival {
    #[inline]
    pub fn at(cycle: impl Into<i64>) -> Arrival {
        Arrival { safe: cycle.into(), early: None }
    }

    #[inline]
    pub(crate) fn of_result(
        issued: u32,
        write: OperandRef,
        read: OperandRef,
        uses_hot_spots: bool,
        hardware: &impl Hardware,
    ) -> Arrival {
        let shortcut = if uses_hot_spots { hardware.shortcut(write, read) } else { None };
        let early = match shortcut {
            Some(Shortcut::HotSpot { distance, .. }) => {
                Some(EarlyArrival { cycle: issued + u32::from(distance), forwarded: 0 })
            }
            Some(Shortcut::Forward) => Some(EarlyArrival { cycle: issued, forwarded: 1 << read.operand }),
            Some(Shortcut::Exclusive) | None => None,
        };
        Arrival { safe: i64::from(issued + hardware.latency(write, read)), early }
    }

    /// No cycle before this one suits all of the arrivals.
    #[inline]
    pub fn soonest_of(arrivals: &[Arrival]) -> u32 {
        let soonest =
            |arrival: &Arrival| arrival.early.map_or(arrival.safe, |early| arrival.safe.min(early.cycle.into()));
        arrivals.iter().map(soonest).fold(0, i64::max) as u32
    }

    /// If all of the arrivals suit `cycle`, a bit for each operand that must be forwarded then.
    #[inline]
    fn forwarded_at(arrivals: &[Arrival], cycle: u32) -> Option<u8> {
        let mut forwarded = 0;
        for late in arrivals.iter().filter(|arrival| arrival.safe > cycle.into()) {
            forwarded |= late.early.filter(|early| early.cycle == cycle)?.forwarded;
        }
        Some(forwarded)
    }
}
