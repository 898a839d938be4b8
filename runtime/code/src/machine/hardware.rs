//! The questions that inner loops ask of a machine, and the loops that ask them.
//!
//! `machine!` implements [`Hardware`] with constants. Each loop of [`InnerLoops`] is generic over it, so Rust compiles
//! a copy for each machine, in which the answers are inlined and the cases that the machine lacks are gone. An engine
//! reaches that copy through one dynamic call for the whole loop.

use crate::dependences::{DependenceBuilder, Sequence};
use crate::table::{Arrival, Placement, ReservationTable, Wanted};
use mdl_core::FormId;
use mdl_core::plan::{OperandRef, Row, Shortcut, StoreKind};

/// The fields of [`FormTiming`](mdl_core::plan::FormTiming) say what the timing questions mean.
pub trait Hardware: Sync {
    /// Whether the form's units are free and its bundle rules hold. `rows` starts at the cycle of issue, and has
    /// [`Hardware::longest_busy`] rows or more.
    fn fits(&self, form: FormId, rows: &[Row]) -> bool;
    fn reserve(&self, form: FormId, rows: &mut [Row]);
    fn longest_busy(&self) -> usize;

    fn busy(&self, form: FormId) -> u8;
    fn done(&self, form: FormId) -> u8;
    fn store(&self, form: FormId) -> Option<u8>;
    fn store_kind(&self, form: FormId) -> StoreKind;
    fn guard(&self, form: FormId) -> Option<(u8, bool)>;
    fn write(&self, write: OperandRef) -> u8;
    fn read(&self, read: OperandRef) -> u8;

    /// The latency of the shortest bypass from one form to another, or [`NO_BYPASS`](mdl_core::plan::NO_BYPASS).
    fn bypass(&self, producer: FormId, consumer: FormId) -> u8;
    fn soonest_bypass(&self, producer: FormId) -> u8;
    /// The way for an operand to read a result before its latency is over.
    fn shortcut(&self, write: OperandRef, read: OperandRef) -> Option<Shortcut>;

    /// How many cycles after the writer a reader must issue to see the new value. It is 0 or less if the reader takes
    /// its operand late.
    #[inline]
    fn gap(&self, write: OperandRef, read: OperandRef) -> i32 {
        let lands = self.write(write).min(self.bypass(write.form, read.form));
        i32::from(lands) - i32::from(self.read(read))
    }

    /// The gap, but at least 1, since the operations of a bundle all read before any of them writes.
    #[inline]
    fn latency(&self, write: OperandRef, read: OperandRef) -> u32 {
        self.gap(write, read).max(1) as u32
    }
}

/// The loops of this crate that are compiled for each machine. Callers use the methods that these are named after.
pub trait InnerLoops: Hardware {
    fn build_dependences(&self, builder: &mut DependenceBuilder, sequence: &Sequence);
    fn table_fits(&self, table: &ReservationTable, form: FormId, cycle: i64) -> bool;
    fn table_reserve(&self, table: &mut ReservationTable, form: FormId, cycle: i64);
    fn first_placement(&self, table: &ReservationTable, wanted: &Wanted) -> Option<Placement>;
    fn arrival(&self, issued: u32, write: OperandRef, read: OperandRef, uses_hot_spots: bool) -> Arrival;
}

impl<H: Hardware> InnerLoops for H {
    fn build_dependences(&self, builder: &mut DependenceBuilder, sequence: &Sequence) {
        builder.build_on(sequence, self);
    }

    fn table_fits(&self, table: &ReservationTable, form: FormId, cycle: i64) -> bool {
        table.fits_on(form, cycle, self)
    }

    fn table_reserve(&self, table: &mut ReservationTable, form: FormId, cycle: i64) {
        table.reserve_on(form, cycle, self);
    }

    fn first_placement(&self, table: &ReservationTable, wanted: &Wanted) -> Option<Placement> {
        table.first_placement_on(wanted, self)
    }

    fn arrival(&self, issued: u32, write: OperandRef, read: OperandRef, uses_hot_spots: bool) -> Arrival {
        Arrival::of_result(issued, write, read, uses_hot_spots, self)
    }
}

/// Answers by walking the plan that `machine!` would print.
#[cfg(feature = "interpret")]
pub struct InterpretedHardware {
    pub resources: mdl_core::plan::Resources,
    pub latencies: mdl_core::plan::Latencies,
}

#[cfg(feature = "interpret")]
impl Hardware for InterpretedHardware {
    #[inline]
    fn fits(&self, form: FormId, rows: &[Row]) -> bool {
        let mdl_core::plan::Resources { bias, guards, needs } = &self.resources;
        needs[form].iter().all(|need| rows[usize::from(need.cycle)].admits(bias + need.counts, *guards, need.forbidden))
    }

    #[inline]
    fn reserve(&self, form: FormId, rows: &mut [Row]) {
        for need in &self.resources.needs[form] {
            rows[usize::from(need.cycle)].take(need.counts, need.marks);
        }
    }

    #[inline]
    fn longest_busy(&self) -> usize {
        self.latencies.timing.longest_busy
    }

    #[inline]
    fn busy(&self, form: FormId) -> u8 {
        self.latencies.timing.forms[form].busy
    }

    #[inline]
    fn done(&self, form: FormId) -> u8 {
        self.latencies.timing.forms[form].done
    }

    #[inline]
    fn store(&self, form: FormId) -> Option<u8> {
        self.latencies.timing.forms[form].store
    }

    #[inline]
    fn store_kind(&self, form: FormId) -> StoreKind {
        self.latencies.timing.forms[form].store_kind
    }

    #[inline]
    fn guard(&self, form: FormId) -> Option<(u8, bool)> {
        self.latencies.timing.forms[form].guard
    }

    #[inline]
    fn write(&self, write: OperandRef) -> u8 {
        self.latencies.timing.forms[write.form].write[usize::from(write.operand)]
    }

    #[inline]
    fn read(&self, read: OperandRef) -> u8 {
        self.latencies.timing.forms[read.form].read[usize::from(read.operand)]
    }

    #[inline]
    fn bypass(&self, producer: FormId, consumer: FormId) -> u8 {
        self.latencies.bypass(producer, consumer)
    }

    #[inline]
    fn soonest_bypass(&self, producer: FormId) -> u8 {
        self.latencies.timing.forms[producer].soonest_bypass
    }

    #[inline]
    fn shortcut(&self, write: OperandRef, read: OperandRef) -> Option<Shortcut> {
        self.latencies.shortcut(self.latencies.fed_by(write), read)
    }
}
