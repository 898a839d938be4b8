//! What the registers and spill slots hold at one point.

use super::things::{Held, ThingId, Things};
use mdl_core::Register;

/// A place and one thing that it holds, packed so that facts sort by place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fact(i64);

impl Fact {
    fn new(place: i32, thing: ThingId) -> Fact {
        Fact(i64::from(place) << 32 | i64::from(thing.raw()))
    }

    fn place(self) -> i32 {
        (self.0 >> 32) as i32
    }

    fn thing(self) -> ThingId {
        ThingId::from_raw_unchecked(self.0 as u32)
    }
}

/// Facts in ascending order. One flat list makes the copies and joins at each segment's ends cheap.
#[derive(Clone, Default)]
struct Facts(Vec<Fact>);

impl Facts {
    fn range(&self, place: i32) -> std::ops::Range<usize> {
        let start = self.0.partition_point(|fact| fact.place() < place);
        start..start + self.0[start..].iter().take_while(|fact| fact.place() == place).count()
    }

    fn get(&self, place: i32) -> Held {
        self.0[self.range(place)].iter().map(|fact| fact.thing()).collect()
    }

    fn set(&mut self, place: i32, held: &[ThingId]) {
        let range = self.range(place);
        if let (1, &[thing]) = (range.len(), held) {
            self.0[range.start] = Fact::new(place, thing);
        } else {
            let start = range.start;
            self.0.splice(range, held.iter().map(|&thing| Fact::new(place, thing)));
            self.0[start..start + held.len()].sort_unstable();
        }
    }

    /// Keeps the facts that `other` has too, and tells whether any was lost.
    fn intersect(&mut self, other: &Facts) -> bool {
        if self.0 == other.0 {
            return false;
        }
        let (count, mut at) = (self.0.len(), 0);
        self.0.retain(|fact| {
            while other.0.get(at).is_some_and(|candidate| candidate < fact) {
                at += 1;
            }
            other.0.get(at) == Some(fact)
        });
        self.0.len() < count
    }

    fn set_renamed(&mut self, from: &Facts, renames: &[(ThingId, ThingId)], keeps: &impl Fn(ThingId) -> bool) {
        self.0.clone_from(&from.0);
        self.0.retain(|fact| keeps(fact.thing()));
        // Few facts concern an argument, and this filter spares most of the others a search.
        let bit = |thing: ThingId| 1u64 << (thing.raw() % 64);
        let filter = renames.iter().fold(0, |filter, rename| filter | bit(rename.0));
        for fact in from.0.iter().filter(|fact| filter & bit(fact.thing()) != 0) {
            let later = &renames[renames.partition_point(|rename| rename.0 < fact.thing())..];
            for &(_, param) in later.iter().take_while(|rename| rename.0 == fact.thing()) {
                let renamed = Fact::new(fact.place(), param);
                self.0.insert(self.0.partition_point(|&other| other < renamed), renamed);
            }
        }
    }
}

#[derive(Clone, Default)]
pub struct State {
    registers: Facts,
    /// By offset from the stack pointer at entry. A thing's width says how far it reaches.
    slots: Facts,
    /// On some path here, the function's own instructions have set the stack pointer.
    pub has_moved_stack: bool,
}

impl State {
    pub fn register(&self, register: Register) -> Held {
        self.registers.get(register.raw().into())
    }

    pub fn set_register(&mut self, register: Register, held: &[ThingId]) {
        self.registers.set(register.raw().into(), held);
    }

    pub fn retain_registers(&mut self, keeps: impl Fn(Register, ThingId) -> bool) {
        self.registers.0.retain(|fact| keeps(Register::new(fact.place() as usize), fact.thing()));
    }

    pub fn slot(&self, offset: i32) -> Held {
        self.slots.get(offset)
    }

    pub fn store(&mut self, things: &Things, offset: i32, bytes: i32, held: &[ThingId]) {
        let facts = &mut self.slots.0;
        // Nothing is wider than 8 bytes.
        let mut at = facts.partition_point(|fact| fact.place() <= offset.saturating_sub(8));
        while let Some(&fact) = facts.get(at).filter(|fact| fact.place() < offset + bytes) {
            if fact.place() != offset && fact.place() + things.width(fact.thing()).bytes() as i32 > offset {
                facts.remove(at);
            } else {
                at += 1;
            }
        }
        self.slots.set(offset, held);
    }

    pub fn free_slots_below(&mut self, offset: i32) {
        self.slots.0.retain(|fact| fact.place() >= offset);
    }

    /// Like `clone_from`, and keeps the allocations.
    pub fn set_to(&mut self, other: &State) {
        self.registers.0.clone_from(&other.registers.0);
        self.slots.0.clone_from(&other.slots.0);
        self.has_moved_stack = other.has_moved_stack;
    }

    /// Becomes `from` as a block sees it: with the things that it `keeps`, and each parameter where its argument is.
    pub fn set_renamed(&mut self, from: &State, renames: &[(ThingId, ThingId)], keeps: impl Fn(ThingId) -> bool) {
        self.registers.set_renamed(&from.registers, renames, &keeps);
        self.slots.set_renamed(&from.slots, renames, &keeps);
        self.has_moved_stack = from.has_moved_stack;
    }

    /// Keeps what is true of both states, and tells whether this one changed.
    pub fn intersect(&mut self, other: &State) -> bool {
        let newly_moved = other.has_moved_stack && !std::mem::replace(&mut self.has_moved_stack, true);
        self.registers.intersect(&other.registers) | self.slots.intersect(&other.slots) | newly_moved
    }
}
