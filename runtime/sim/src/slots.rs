//! Where values live while a block runs.
//!
//! Every result first gets a temporary of its own, so that readers can name exactly the value that timing lets
//! them see. A value that outlives the block then has a *home*, and is written straight there unless the home's
//! old value is still to be read. Only that case costs a copy.

use crate::block::Site;
use crate::{Handler, MicroOp, Outputs, builtins};
use mdl_core::{FormId, MAX_OPERANDS, MAX_REGISTERS, Register};

/// The registers come first, then the values carried in flight between blocks, then one block's temporaries, and
/// last the scratch values of one operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Slot(pub(crate) u16);

impl Slot {
    pub(crate) const LAST_ACCESS: Slot = Slot(MAX_REGISTERS as u16);
    const FIRST_CARRIED: u16 = Slot::LAST_ACCESS.0 + 1;
    const FIRST_TEMPORARY: u16 = 4096 + 128;
    /// Nothing writes it. The rest have room for the largest expressions in every effect of a form.
    pub(crate) const ZERO: Slot = Slot(40960 + 384);

    pub(crate) fn of(register: Register) -> Slot {
        Slot(register.raw())
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn is_carried(self) -> bool {
        (Slot::FIRST_CARRIED..Slot::FIRST_TEMPORARY).contains(&self.0)
    }

    pub(crate) fn scratch(number: usize) -> Slot {
        Slot(u16::try_from(Slot::ZERO.index() + 1 + number).expect("the size of expressions is limited"))
    }

    pub(crate) fn scratch_number(self) -> Option<usize> {
        self.index().checked_sub(Slot::ZERO.index() + 1)
    }

    fn temporary_number(self) -> Option<usize> {
        self.0.checked_sub(Slot::FIRST_TEMPORARY).map(usize::from)
    }
}

/// A micro-op, with a bit for each operand that reads a slot and each that writes one.
pub(crate) struct Step {
    pub(crate) op: MicroOp,
    /// What gives it its handler, unless it is a builtin.
    pub(crate) form: Option<FormId>,
    /// It only copies a slot.
    pub(crate) is_copy: bool,
    reads: u8,
    writes: u8,
    pub(crate) site: Site,
}

impl Step {
    pub(crate) fn new(op: MicroOp, site: Site) -> Step {
        Step { op, form: None, is_copy: false, reads: 0, writes: 0, site }
    }

    pub(crate) fn read(&mut self, operand: usize, slot: Slot) {
        self.reads |= 1 << operand;
        self.op.set_source(operand, slot);
    }

    pub(crate) fn write(&mut self, operand: usize, slot: Slot) {
        self.writes |= 1 << operand;
        self.op.set_destination(operand, slot);
    }

    /// A builtin that reads what this step does, and writes nothing.
    pub(crate) fn reading_alike(&self, handler: Handler) -> Step {
        Step { reads: self.reads, ..Step::new(MicroOp { handler, ..self.op }, self.site) }
    }

    /// Whether it writes a slot that `other` uses. A fault uses the stack pointer.
    pub(crate) fn disturbs(&self, other: &Step) -> bool {
        let sources = members(other.reads).map(|operand| other.op.source(operand));
        let destinations = members(other.writes).map(|operand| other.op.destination(operand));
        let mut used = sources.chain(destinations).chain([other.site.stack_pointer]);
        used.any(|slot| members(self.writes).any(|operand| self.op.destination(operand) == slot))
    }
}

fn members(operands: u8) -> impl Iterator<Item = usize> {
    (0..MAX_OPERANDS).filter(move |operand| operands >> operand & 1 != 0)
}

/// The steps of a block under translation.
#[derive(Default)]
pub(crate) struct Sequence {
    pub(crate) steps: Vec<Step>,
    /// The home of each temporary that has one.
    homes: Vec<Option<Slot>>,
    /// Values from before the block that outlive it, each with its home.
    survivors: Vec<(Slot, Slot)>,
    carried: u16,
    /// The slots ran out, so the steps must not run.
    pub(crate) overflowed: bool,
}

impl Sequence {
    pub(crate) fn temporary(&mut self) -> Slot {
        let slot = usize::from(Slot::FIRST_TEMPORARY) + self.homes.len();
        self.overflowed |= slot >= Slot::ZERO.index();
        self.homes.push(None);
        Slot(slot.min(Slot::ZERO.index()) as u16)
    }

    pub(crate) fn copy(&mut self, source: Slot, site: Site) -> Slot {
        let copy = self.temporary();
        self.steps.push(copy_step(source, copy, site));
        copy
    }

    /// Makes sure that `value` is in `home` when the block ends.
    pub(crate) fn leave_in(&mut self, home: Slot, value: Slot, site: Site) {
        match value.temporary_number() {
            Some(number) => self.homes[number] = Some(home),
            None => {
                self.survivors.push((value, home));
                if value != home {
                    let copy = self.copy(value, site);
                    self.leave_in(home, copy, site);
                }
            }
        }
    }

    /// A slot in which the next block finds `value`. Call it once `registers`, by number, have been left.
    pub(crate) fn carry(&mut self, value: Slot, registers: &[Slot], site: Site) -> Slot {
        let known = match value.temporary_number() {
            Some(number) => self.homes[number],
            None if registers.get(value.index()) == Some(&value) => Some(value),
            None => self.survivors.iter().find(|(survivor, _)| *survivor == value).map(|(_, home)| *home),
        };
        known.unwrap_or_else(|| {
            let home = Slot(Slot::FIRST_CARRIED + self.carried);
            if home.is_carried() {
                self.carried += 1;
                self.leave_in(home, value, site);
            } else {
                self.overflowed = true;
            }
            home
        })
    }

    pub(crate) fn finish(mut self, end: Site) -> Vec<Step> {
        let mut last_read = vec![0; self.homes.iter().flatten().max().map_or(0, |home| home.index() + 1)];
        for (position, step) in self.steps.iter().enumerate() {
            // A fault looks at the stack pointer, so a carried one must not give way to another register's value.
            let stack_pointer = Some(step.site.stack_pointer).filter(|slot| slot.is_carried());
            for slot in members(step.reads).map(|operand| step.op.source(operand)).chain(stack_pointer) {
                if let Some(last) = last_read.get_mut(slot.index()) {
                    *last = position;
                }
            }
        }

        let mut copies = Vec::new();
        for (position, step) in self.steps.iter_mut().enumerate() {
            let home_of = |slot: Slot| self.homes[slot.temporary_number()?];
            for operand in members(step.reads) {
                let source = step.op.source(operand);
                step.op.set_source(operand, home_of(source).unwrap_or(source));
            }
            step.site.stack_pointer = home_of(step.site.stack_pointer).unwrap_or(step.site.stack_pointer);
            for operand in members(step.writes) {
                let temporary = step.op.destination(operand);
                let Some(home) = temporary.temporary_number().map(|number| &mut self.homes[number]) else { continue };
                if let Some(occupied) = home.take_if(|home| last_read[home.index()] > position) {
                    copies.push(copy_step(temporary, occupied, end));
                }
                step.op.set_destination(operand, home.unwrap_or(temporary));
            }
        }
        self.steps.append(&mut copies);
        let mut moving_stack = None;
        for step in &mut self.steps {
            step.op.outputs = Outputs::new(members(step.writes).map(|operand| step.op.destination(operand)));
            step.site.has_moved_stack = moving_stack == Some(step.site.place.bundle);
            if members(step.writes).any(|operand| step.op.destination(operand) == step.site.stack_pointer) {
                moving_stack = Some(step.site.place.bundle);
            }
        }
        self.steps
    }
}

fn copy_step(source: Slot, destination: Slot, site: Site) -> Step {
    let mut step = Step { is_copy: true, ..Step::new(MicroOp::new(builtins::copy), site) };
    step.read(0, source);
    step.write(0, destination);
    step
}
