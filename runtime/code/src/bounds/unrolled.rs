//! What a loop is expected to cost once it is unrolled and pipelined, and which factor is best.
//!
//! This is asked before instructions are selected, from a description of one iteration. The unroller asks it for a
//! factor. The nest oracle asks it for the same factor, and then for the cycles.
//!
//! One pass through the unrolled body does the work of `factor` iterations, but counts and steps its pointers only
//! once. Its initiation interval is the largest of the bounds from issue slots, from the busiest units, from the loop's
//! branch and from recurrences. So unrolling spreads the upkeep, and rounds the interval up less often. Against that, the
//! iterations that fill no whole group run in a loop that is not unrolled.
//!
//! For example, take 5 operations and one pointer on a machine that issues 4, with no hardware loop. One iteration and
//! its upkeep are 9 operations, or 2.25 cycles. Four iterations are 24 operations, or 1.5 cycles each.

use crate::tuning::unrolled::*;

/// What the model knows of a machine.
#[derive(Clone, Copy, Debug)]
pub struct LoopResources {
    /// How many additions fit in a bundle.
    pub width: usize,
    /// How many can be under way at once.
    pub under_way: usize,
    pub registers: usize,
    /// The cycles of a comparison and a taken branch.
    pub branch_cycles: f64,
    pub counts_in_hardware: bool,
    /// A load can step its own pointer.
    pub has_post_increment: bool,
}

impl LoopResources {
    /// How many copies of a body with so many operations an unrolled loop may hold.
    pub fn copies_that_fit(&self, operations: usize) -> usize {
        let budget = (BUDGET_FOR_EACH_UNDER_WAY * self.under_way).min(BUDGET_FOR_EACH_REGISTER * self.registers);
        budget.min(MAX_BUDGET) / operations.max(1)
    }

    /// The largest power of two by which such a body may be unrolled.
    pub fn largest_factor(&self, operations: usize) -> usize {
        1 << self.copies_that_fit(operations).clamp(1, MAX_FACTOR).ilog2()
    }

    /// Whether a loop of such a body is short enough to be written out, and so to be a loop no more.
    pub fn can_unroll_whole(&self, operations: usize, trips: u64) -> bool {
        trips <= self.copies_that_fit(operations).min(MAX_WHOLE) as u64
    }

    /// The operations that count a loop and step its pointers, if the hardware does neither.
    pub fn upkeep_in_software(pointers: usize) -> f64 {
        CONTROL_OPERATIONS + pointers as f64
    }
}

/// What one iteration needs, apart from its counters and addresses.
#[derive(Clone, Copy, Debug)]
pub struct IterationNeeds {
    pub operations: usize,
    /// How many of the [`LoopResources::width`] slots they take. That is all of them, unless some issue beside those.
    pub slots: f64,
    /// For how many cycles the scarcest resource is busy.
    pub busy_cycles: f64,
    /// The cycles by which a recurrence holds back the next iteration.
    pub recurrence: f64,
    /// The cycles of the longest path.
    pub length: f64,
    pub pointers: usize,
    /// The values that are only handed on to the next iteration, which takes a move.
    pub handed_on: usize,
    /// It stores where it has loaded. If that store steps the pointer, the next pass cannot load until this one is over.
    pub updates_in_place: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct LoopTrips {
    pub expected: f64,
    /// The number of iterations, if it is the same each time.
    pub constant: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct UnrolledLoop {
    pub resources: LoopResources,
    pub iteration: IterationNeeds,
    pub trips: LoopTrips,
}

/// How the bound from resources becomes an initiation interval.
#[derive(Clone, Copy, PartialEq)]
enum IntervalRounding {
    /// To a whole cycle, as in a schedule.
    Up,
    /// By half a cycle. Selection changes the counts of all but the smallest bodies, so a factor should not be chosen
    /// just because its count happens to fill the last bundle.
    OnAverage,
}

impl UnrolledLoop {
    /// The power of two with the fewest cycles, where a larger one must gain enough to pay for its code.
    pub fn best_factor(&self) -> usize {
        let is_tiny = self.iteration.operations <= self.resources.width;
        let rounding = if is_tiny { IntervalRounding::Up } else { IntervalRounding::OnAverage };
        let weighed =
            |factor: usize| self.steady_cycles(factor, rounding) * (1.0 + LEAST_GAIN * f64::from(factor.ilog2()));
        let largest = self.resources.largest_factor(self.iteration.operations);
        let factors = (0..=largest.ilog2()).map(|power| 1 << power);
        factors.min_by(|&a, &b| weighed(a).total_cmp(&weighed(b))).expect("1 is always a factor")
    }

    /// The cycles from entering the loop to leaving it.
    pub fn cycles(&self, factor: usize) -> f64 {
        let to_fill_pipeline = (self.iteration.length - self.interval(1, IntervalRounding::Up)).max(0.0);
        self.steady_cycles(factor, IntervalRounding::Up) + to_fill_pipeline + self.resources.branch_cycles
    }

    /// The cycles that depend on the factor.
    fn steady_cycles(&self, factor: usize, rounding: IntervalRounding) -> f64 {
        let left_over = self.left_over(factor);
        let in_groups = (self.trips.expected - left_over).max(0.0) / factor as f64 * self.interval(factor, rounding);
        // The remainder is too short to be pipelined.
        let in_remainder = left_over * self.iteration.length.max(self.interval(1, rounding));
        let setup = if factor > 1 && self.trips.constant.is_none() { SETUP_CYCLES } else { 0.0 };
        in_groups + in_remainder + setup
    }

    /// The operations of the unrolled loop and of its remainder.
    pub fn size(&self, factor: usize) -> f64 {
        let copies = if self.left_over(factor) > 0.0 { factor + 1 } else { factor };
        copies as f64 * (self.iteration.operations as f64 + self.upkeep(1))
    }

    /// The iterations that are expected to fill no group.
    fn left_over(&self, factor: usize) -> f64 {
        match self.trips.constant {
            Some(trips) => (trips % factor as u64) as f64,
            None => (factor - 1) as f64 / 2.0,
        }
    }

    /// The initiation interval of the unrolled body.
    fn interval(&self, factor: usize, rounding: IntervalRounding) -> f64 {
        let IterationNeeds { slots, busy_cycles, recurrence, .. } = self.iteration;
        let width = self.resources.width as f64;
        let copies = factor as f64;
        let for_resources = ((copies * slots + self.upkeep(factor)) / width).max(copies * busy_cycles);
        let rounded = match rounding {
            // A whole number may have come out a little high in floating point.
            IntervalRounding::Up => (for_resources - 1e-6).ceil(),
            IntervalRounding::OnAverage => for_resources + 0.5,
        };
        let for_branch = if self.resources.counts_in_hardware { 1.0 } else { self.resources.branch_cycles };
        // A recurrence of one cycle is taken for a reduction, which mutation regroups across the copies.
        let for_recurrence = if recurrence <= 1.0 { recurrence } else { copies * recurrence };
        let waits_for_store = self.iteration.updates_in_place && self.resources.has_post_increment;
        let for_pointer = if waits_for_store { self.iteration.length + (copies - 1.0) * busy_cycles } else { 0.0 };
        rounded.max(for_branch).max(for_pointer).max(for_recurrence + self.moves(factor) / width)
    }

    /// The operations of one pass through the unrolled body that do none of its work.
    fn upkeep(&self, factor: usize) -> f64 {
        let counting = if self.resources.counts_in_hardware { 0.0 } else { CONTROL_OPERATIONS };
        let stepping = if self.resources.has_post_increment { 0.0 } else { self.iteration.pointers as f64 };
        counting + stepping + self.moves(factor)
    }

    /// With more copies, more of the values that are handed on have died by the end of the body, and need no move.
    fn moves(&self, factor: usize) -> f64 {
        self.iteration.handed_on as f64 / factor as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The loop of the module's example.
    fn example(trips: u64) -> UnrolledLoop {
        UnrolledLoop {
            resources: LoopResources {
                width: 4,
                under_way: 4,
                registers: 64,
                branch_cycles: 2.0,
                counts_in_hardware: false,
                has_post_increment: false,
            },
            iteration: IterationNeeds {
                operations: 5,
                slots: 5.0,
                busy_cycles: 1.0,
                recurrence: 0.0,
                length: 6.0,
                pointers: 1,
                handed_on: 0,
                updates_in_place: false,
            },
            trips: LoopTrips { expected: trips as f64, constant: Some(trips) },
        }
    }

    #[test]
    fn unrolling_spreads_the_upkeep() {
        let long = example(1024);
        assert_eq!([1, 4].map(|factor| long.interval(factor, IntervalRounding::Up)), [3.0, 6.0]);
        assert_eq!(long.best_factor(), 8);
    }

    #[test]
    fn a_remainder_counts_against_a_large_factor() {
        assert_eq!(example(20).best_factor(), 4);
    }

    #[test]
    fn a_loop_that_waits_for_a_recurrence_is_not_unrolled() {
        let mut serial = example(1024);
        serial.iteration.recurrence = 5.0;
        assert_eq!(serial.best_factor(), 1);
        assert_eq!(serial.cycles(1), 1024.0 * 5.0 + 1.0 + 2.0);
    }

    #[test]
    fn no_machine_gets_a_body_over_the_budget() {
        let huge = LoopResources { under_way: 64, registers: 256, ..example(1).resources };
        assert_eq!([24, 25, 96, 97].map(|operations| huge.largest_factor(operations)), [8, 4, 2, 1]);
    }
}
