//! Results in flight: writes that have issued, and land only after their straight run has ended.
//!
//! A load with a latency of 3 in the last bundle of a run lands 2 cycles into the next. If the hardware has an interlock
//! for it, an early reader only stalls. If the latency is exposed, an early reader gets the old value, so the next run
//! must be scheduled to expect the write, or this one must be padded until it has landed.

use index_vec::{IndexVec, index_vec};
use mdl_core::Register;
use mdl_core::plan::FormTiming;
use mdl_ir::schedule::Label;

/// A write that has not landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub register: Register,
    /// In cycles from some point of reference, such as the start of a run.
    pub lands: u32,
    /// The hardware does not wait for it.
    pub is_exposed: bool,
}

impl Flight {
    /// The write to `register` by an operand of an operation that issues in `cycle`.
    pub fn of_write(timing: &FormTiming, operand: u8, register: Register, cycle: u32) -> Flight {
        let operand = usize::from(operand);
        Flight {
            register,
            lands: cycle + u32::from(timing.write[operand]),
            is_exposed: !timing.is_interlocked[operand],
        }
    }

    /// The same write as seen so many cycles later, unless it has landed by then.
    pub fn after(self, cycles: u32) -> Option<Flight> {
        (self.lands > cycles).then(|| Flight { lands: self.lands - cycles, ..self })
    }
}

/// The writes that may be in flight at one point. Where paths meet, it has the latest of each kind for each register.
#[derive(Clone, Debug, Default)]
pub struct Flights(Vec<Flight>);

impl Flights {
    /// Returns whether the write lands later than any such that was known.
    pub fn add(&mut self, flight: Flight) -> bool {
        let is_same = |known: &&mut Flight| known.register == flight.register && known.is_exposed == flight.is_exposed;
        match self.0.iter_mut().find(is_same) {
            Some(known) if known.lands < flight.lands => known.lands = flight.lands,
            None if flight.lands > 0 => self.0.push(flight),
            _ => return false,
        }
        true
    }

    /// Drops the writes of a register, as a later write of it does.
    pub fn forget(&mut self, register: Register) {
        self.0.retain(|flight| flight.register != register);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Flight> {
        self.0.iter().copied()
    }

    pub fn all_exposed(&self) -> impl Iterator<Item = Flight> {
        self.iter().filter(|flight| flight.is_exposed)
    }

    /// When the exposed write of a register lands. 0 if there is none.
    pub fn exposed(&self, register: Register) -> u32 {
        self.latest(|flight| flight.register == register && flight.is_exposed)
    }

    /// When the interlocked write of a register lands. 0 if there is none.
    pub fn interlocked(&self, register: Register) -> u32 {
        self.latest(|flight| flight.register == register && !flight.is_exposed)
    }

    /// When all writes of a register have landed.
    pub fn any(&self, register: Register) -> u32 {
        self.latest(|flight| flight.register == register)
    }

    fn latest(&self, is_wanted: impl Fn(&Flight) -> bool) -> u32 {
        self.iter().filter(is_wanted).map(|flight| flight.lands).max().unwrap_or(0)
    }

    /// Those that are still in flight so many cycles later.
    pub fn after(&self, cycles: u32) -> Flights {
        Flights(self.iter().filter_map(|flight| flight.after(cycles)).collect())
    }

    /// The first cycle in which an operand can read a register and see the new value.
    pub fn first_read(&self, register: Register, timing: &FormTiming, operand: u8) -> u32 {
        self.any(register).saturating_sub(timing.read[usize::from(operand)].into())
    }

    /// The first cycle in which an operand can write a register, so that this write lands after the one in flight.
    pub fn first_write(&self, register: Register, timing: &FormTiming, operand: u8) -> u32 {
        let latency = timing.write[usize::from(operand)].min(timing.soonest_bypass);
        (self.any(register) + 1).saturating_sub(latency.into())
    }
}

/// What is in flight at the edges of each run of finished code.
pub struct EdgeFlights {
    /// Counted from each run's start.
    pub arriving: IndexVec<Label, Flights>,
    /// Counted from each run's end.
    pub leaving: IndexVec<Label, Flights>,
}

impl EdgeFlights {
    /// Follows writes forwards along the edges until nothing changes. `leaving` says what leaves a run, given what
    /// arrives in it.
    pub fn propagate<S: IntoIterator<Item = Label>>(
        runs: usize,
        successors: impl Fn(Label) -> S,
        leaving: impl Fn(Label, &Flights) -> Flights,
    ) -> EdgeFlights {
        let nothing = index_vec![Flights::default(); runs];
        let mut edges = EdgeFlights { arriving: nothing.clone(), leaving: nothing };
        let mut pending: Vec<Label> = (0..runs).rev().map(Label::new).collect();
        while let Some(label) = pending.pop() {
            edges.leaving[label] = leaving(label, &edges.arriving[label]);
            for next in successors(label) {
                let mut has_changed = false;
                for flight in edges.leaving[label].iter() {
                    has_changed |= edges.arriving[next].add(flight);
                }
                if has_changed {
                    pending.push(next);
                }
            }
        }
        edges
    }
}
