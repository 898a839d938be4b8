//! Tells a callback what each bundle did. Observed blocks have a probe before each operation and are never linked,
//! so an ordinary run pays nothing for this.

use crate::probe::{Commit, Logged};
use crate::run::{self, Setup};
use crate::timing::InFlight;
use crate::{Fault, MemoryStalls, Outcome, World};
use mdl_core::{Description, Register};
use mdl_ir::image::Image;

/// A wait for an interlocked result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interlock {
    /// At least 1.
    pub cycles: u8,
    /// The one that was waited for longest.
    pub register: Register,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub register: Register,
    /// A vector has one write for each 64 bits, which this numbers from the lowest on. For any other register it is 0.
    pub piece: u8,
    /// All of the register, even if the operation writes 32 bits of it.
    pub value: u64,
    /// The bits that hardware may set otherwise.
    pub unspecified: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stored {
    pub address: u32,
    pub bytes: u8,
    /// Only the bytes that are stored.
    pub value: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loaded {
    pub address: u32,
    pub bytes: u8,
    /// It is 0 for a dismissible load from a bad address.
    pub value: u64,
}

/// A bundle that issued. The [`Issue::cycles`] of all add up to those of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Issue<'a> {
    /// Its position in the image's code.
    pub bundle: usize,
    pub address: u32,
    /// In which it issued, after its `interlock`. The first is 0.
    pub cycle: u64,
    /// The stall before it.
    pub interlock: Option<Interlock>,
    pub memory: MemoryStalls,
    /// The largest `stall` of its operations, or the machine's.
    pub fixed_stall: u8,
    /// The `taken stall` of its jump, if that is taken. These cycles pass after the delay slots.
    pub taken_stall: u8,
    /// The stall between it and a service, which starts only once interlocked results have landed.
    pub drain: Option<Interlock>,
    /// Where its jump goes, if one is taken.
    pub target: Option<u32>,
    /// Those whose guards hold, whenever they land. Writes to constant registers are left out.
    pub writes: &'a [Written],
    /// Those whose guards hold, in the order of the operations.
    pub stores: &'a [Stored],
    pub loads: &'a [Loaded],
}

impl Issue<'_> {
    /// Its own cycle, and all the stalls that are charged to it.
    pub fn cycles(&self) -> u64 {
        let waits = [self.interlock, self.drain].map(|wait| wait.map_or(0, |wait| wait.cycles));
        1 + self.memory.cycles()
            + waits.into_iter().chain([self.fixed_stall, self.taken_stall]).map(u64::from).sum::<u64>()
    }
}

/// As [`crate::simulate`], and tells `each` of every bundle in the order of issue, up to any fault.
pub fn observe(
    machine: &Description,
    image: &Image,
    cycle_limit: u64,
    world: World,
    each: &mut dyn FnMut(&Issue),
) -> Result<Outcome, Fault> {
    let observer = Some(Observer { each, machine, image, writes: Vec::new(), stores: Vec::new(), loads: Vec::new() });
    run::run(Setup { handlers: None, machine, image, cycle_limit, observer }, world)
}

/// What translation knows of a bundle's issue.
#[derive(Clone, Copy)]
pub(crate) struct Timed {
    pub(crate) bundle: u32,
    /// Since the start of the block.
    pub(crate) cycle: u32,
    pub(crate) interlock: Option<Interlock>,
    pub(crate) fixed_stall: u8,
}

pub(crate) struct Observer<'a> {
    each: &'a mut dyn FnMut(&Issue),
    machine: &'a Description,
    image: &'a Image,
    writes: Vec<Written>,
    stores: Vec<Stored>,
    loads: Vec<(Option<u16>, Loaded)>,
}

/// How the last bundle of a report ends.
#[derive(Clone, Copy)]
pub(crate) enum Close {
    GoesOn,
    /// A service waits for results first.
    Drains(Option<Interlock>),
    /// It has stored to the exit device, so its jump takes no time.
    Exits,
}

impl Observer<'_> {
    /// Reports `bundles` of a block that began in cycle `start`, from the `log` of its probes.
    pub(crate) fn report(&mut self, bundles: &[Timed], mut start: u64, mut log: &[Logged], close: Close) {
        for (rank, timed) in bundles.iter().enumerate() {
            let (address, operations) = &self.image.code[timed.bundle as usize];
            let own = log.iter().take_while(|(place, _)| place.bundle == timed.bundle).count();
            let mut jump: Option<(u16, u32)> = None;
            self.writes.clear();
            self.stores.clear();
            self.loads.clear();
            let mut memory = MemoryStalls::default();
            let mut clocked = None;
            for &(place, commit) in log.split_off(..own).unwrap_or_default() {
                match commit {
                    Commit::Write(written) => self.writes.push(written),
                    Commit::Store(stored) => self.stores.push(stored),
                    Commit::Load(loaded) => self.loads.push((place.operation, loaded)),
                    Commit::Stalls(stalls, interlock) => {
                        memory += stalls;
                        clocked = clocked.or(interlock);
                    }
                    // The first in the bundle wins.
                    Commit::Jump(target) => jump = jump.into_iter().chain(place.operation.zip(Some(target))).min(),
                }
            }
            let form_at = |position: u16| &self.machine.forms[operations[usize::from(position)].form];
            let close = if rank + 1 == bundles.len() { close } else { Close::GoesOn };
            self.loads.sort_by_key(|&(position, _)| position);
            let loads: smallvec::SmallVec<[Loaded; 4]> = self.loads.iter().map(|&(_, loaded)| loaded).collect();
            start += memory.fetch + clocked.map_or(0, |wait: Interlock| wait.cycles.into());
            (self.each)(&Issue {
                bundle: timed.bundle as usize,
                address: *address,
                cycle: start + u64::from(timed.cycle),
                interlock: timed.interlock.or(clocked),
                memory,
                fixed_stall: timed.fixed_stall,
                taken_stall: jump
                    .filter(|_| !matches!(close, Close::Exits))
                    .map_or(0, |(position, _)| form_at(position).taken_stall),
                drain: if let Close::Drains(wait) = close { wait } else { None },
                target: jump.map(|(_, target)| target),
                writes: &self.writes,
                stores: &self.stores,
                loads: &loads,
            });
            start += memory.data + memory.banks;
        }
    }
}

/// The longest of the stalls that each register needs, if any needs one.
pub(crate) fn longest(waits: impl Iterator<Item = (u8, Register)>) -> Option<Interlock> {
    waits.max().filter(|&(cycles, _)| cycles > 0).map(|(cycles, register)| Interlock { cycles, register })
}

/// The wait of a service that is called in this state.
pub(crate) fn drain(in_flight: &InFlight) -> Option<Interlock> {
    longest(in_flight.writes.iter().map(|write| (in_flight.stall_to_write(write.register, 1), write.register)))
}
