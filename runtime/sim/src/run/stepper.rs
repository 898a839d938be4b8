//! A run that goes one bundle at a time, and can be looked at between any two.
//!
//! Each block is one bundle, and none is linked. So the results and the cycles come from the same translation as in any
//! other run. Only a jump with delay slots outlasts its block, and is carried out from here.
//!
//! At this pace, keeping a list of the open calls costs nothing. Unlike unwinding, that still works when the program
//! has overwritten its stack.

use super::backtrace::newest;
use super::{Run, Setup};
use crate::cache::{BlockId, ExitId, StateId};
use crate::fault::{Fault, Place, Problem};
use crate::slots::Slot;
use crate::stack::{OpenCall, Unwinder, frames_at};
use crate::{Outcome, World, bundle};
use mdl_core::{Description, Form, Readiness, Register};
use mdl_ir::debug_info::StackFrame;
use mdl_ir::image::Image;
use std::ops::ControlFlow::{Break, Continue};

/// A result that has issued and not yet landed.
#[derive(Clone, Copy)]
pub struct Arrival<'a> {
    pub value: u64,
    pub producer: &'a Form,
    /// In cycles if it is interlocked, and else in bundles.
    pub remaining: u8,
    pub readiness: Readiness,
}

/// A jump whose delay slots are running.
#[derive(Clone, Copy)]
struct DelayedJump<'a> {
    form: &'a Form,
    place: Place,
    /// `None` if it is not taken.
    target: Option<u32>,
    /// The position of the bundle after its delay slots.
    end: u32,
    cycle: u64,
}

struct TrackedCall {
    call: OpenCall,
    return_address: u32,
    stack_pointer: u32,
}

pub struct Stepper<'a> {
    run: Run<'a, 'a>,
    next: Option<BlockId>,
    /// The bundle that issues next, or the one at which the run has ended.
    position: u32,
    state: Option<StateId>,
    delayed: Option<DelayedJump<'a>>,
    calls: Vec<TrackedCall>,
    has_called_host: bool,
    /// What each register held before its last write, which translation does not keep unless that is `exact`.
    overwritten: Vec<u64>,
    unwinder: Option<Unwinder<'a>>,
    ending: Option<Result<Outcome, Fault>>,
}

impl<'a> Stepper<'a> {
    /// Loads the image, and stops before its first bundle.
    pub fn new(machine: &'a Description, image: &'a Image, cycle_limit: u64, world: World<'a>) -> Result<Self, Fault> {
        let setup = Setup { handlers: None, machine, image, cycle_limit, observer: None };
        let mut run = Run::new(setup, world)?;
        run.cache.translate_single_bundles();
        let first = run.start()?;
        let mut stepper = Stepper {
            run,
            next: None,
            position: 0,
            state: None,
            delayed: None,
            calls: Vec::new(),
            has_called_host: false,
            overwritten: vec![0; machine.registers.len()],
            unwinder: None,
            ending: None,
        };
        stepper.go_on(Ok(first));
        Ok(stepper)
    }

    /// Starts again in the same world.
    pub fn restart(self) -> Result<Self, Fault> {
        let Run { machine, image, cycle_limit, core, .. } = self.run;
        let host = core.periphery.host;
        Stepper::new(machine, image, cycle_limit, World { folders: host.files.into_folders(), ..host.world })
    }

    /// Issues one bundle, and gives the run's ending once it has one.
    pub fn step(&mut self) -> Option<&Result<Outcome, Fault>> {
        if let Some(block) = self.next.take() {
            self.has_called_host = false;
            let next = self.issue(block);
            self.go_on(next);
        }
        self.ending.as_ref()
    }

    fn go_on(&mut self, next: super::Next) {
        let result = match next {
            Ok(Continue(block)) => {
                let block = self.run.cache.make_room(block);
                let last = self.run.image.code.len() as u32 - 1;
                self.position = self.run.cache.notes[block].first_bundle.min(last);
                self.state = Some(self.run.cache.entry_state(block));
                self.next = Some(block);
                return;
            }
            Ok(Break(result)) => Ok(result),
            Err(fault) => {
                self.position = fault.place().map_or(self.position, |place| place.bundle);
                let calls: Vec<OpenCall> = self.calls.iter().rev().map(|tracked| tracked.call).collect();
                let image = self.run.image;
                Err(fault.with_stack(&calls, self.unwinder(), image))
            }
        };
        self.ending = Some(self.run.conclude(result));
    }

    fn issue(&mut self, block: BlockId) -> super::Next {
        self.check_delay_slot(block)?;
        self.note_overwritten(block);
        let run = &mut self.run;
        run.core.periphery.start = run.translated_cycle();
        let end = run.core.run(&run.cache, block);
        if let Some(exit) = run.exit_within(end) {
            return run.finish_at(exit).map(Break);
        }
        run.count_clock(|run| run.limit_in(block))?;
        match end {
            Ok((exit, target)) => self.leave(exit, target),
            Err(failure) => Err(run.failed(failure)),
        }
    }

    /// The operations of a block's bundle with their forms, or none if it cannot issue.
    fn operations(
        &self,
        block: BlockId,
    ) -> impl Iterator<Item = (&'a mdl_ir::schedule::Operation, &'a Form)> + use<'a> {
        let (notes, machine, image) = (&self.run.cache.notes[block], self.run.machine, self.run.image);
        let bundle = if notes.problem.is_some() { &[][..] } else { &image.code[notes.first_bundle as usize].1 };
        bundle.iter().map(move |operation| (operation, &machine.forms[operation.form]))
    }

    fn check_delay_slot(&self, block: BlockId) -> Result<(), Fault> {
        let Some(delayed) = self.delayed else { return Ok(()) };
        let Some(index) = self.operations(block).position(|(_, form)| form.jump().is_some()) else { return Ok(()) };
        let place = Place { bundle: self.position, operation: Some(index as u16) };
        let run = &self.run;
        Err(Problem::jump_in_delay_slot(delayed.form).at(run.cycle(), Some(place), run.machine, run.image))
    }

    fn note_overwritten(&mut self, block: BlockId) {
        let in_flight = &self.run.cache.states[self.run.cache.entry_state(block)];
        for (operation, form) in self.operations(block) {
            for (_, register) in bundle::registers(operation, &form.outputs) {
                self.overwritten[register.index()] = self.run.core.get(newest(register, in_flight));
            }
        }
    }

    fn leave(&mut self, id: ExitId, target: Option<u32>) -> super::Next {
        let run = &mut self.run;
        let exit = &run.cache.exits[id];
        let (block, site) = (exit.block, exit.site);
        if let Some(problem) = &run.cache.notes[block].problem {
            return Err(run.fault_in(block, site, problem.clone()));
        }
        let (machine, image) = (run.machine, run.image);
        let cycle = run.cycle() + u64::from(site.cycle);
        if let Some(index) = site.place.operation {
            let form = &machine.forms[image.code[site.place.bundle as usize].1[usize::from(index)].form];
            let end = site.place.bundle + u32::from(form.jump().expect("only a jump has an exit of its own").latency);
            self.delayed = Some(DelayedJump { form, place: site.place, target, end, cycle });
        }
        let following = run.cache.notes[block].next_bundle;
        let jump = self.delayed.take_if(|jump| jump.end == following);
        let taken = jump.and_then(|jump| Some((jump, jump.target?)));
        let stall = taken.map_or(0, |(jump, _)| jump.form.taken_stall);
        let cycles = run.cache.blocks[block].cycles + u32::from(stall);
        run.core.fuel = run.core.fuel.checked_sub(cycles.into()).ok_or_else(|| run.limit_in(block))?;
        run.core.operations += u64::from(run.cache.blocks[block].operations);
        run.last_exit = jump.map_or((cycle, Some(site.place)), |jump| (jump.cycle, Some(jump.place)));
        let state = run.cache.stalled(run.cache.fall_state(block), stall);
        self.state = Some(state);
        let Some((jump, address)) = taken else {
            if self.delayed.is_none() {
                run.check_fall_into(following as usize)?;
            } else if image.follows_gap(following as usize) {
                return Err(run.fault(Problem::runs_off_the_end()));
            }
            return Ok(Continue(run.cache.fall_through(block)));
        };
        run.check_neighbours(jump.place, following as usize, address)?;
        let return_address = image.end_of(following as usize - 1, machine);
        let is_call = self.newest_word(machine.abi.link) == return_address;
        let stack_pointer = self.newest_word(machine.abi.stack_pointer);
        self.has_called_host = self.run.service_at(address).is_some();
        let next = self.run.jump(address, state)?;
        if let Continue(block) = next {
            // A service has returned by now.
            let reached = image.code[self.run.cache.notes[block].first_bundle as usize].0;
            if !is_call {
                self.note_return(reached, stack_pointer);
            } else if reached == address {
                let call = OpenCall { place: jump.place, target: Some(address) };
                self.calls.push(TrackedCall { call, return_address, stack_pointer });
            }
        }
        Ok(next)
    }

    /// Closes the calls that a jump to `target` returns from. `longjmp` closes several.
    fn note_return(&mut self, target: u32, stack_pointer: u32) {
        if self.calls.pop_if(|open| (open.return_address, open.stack_pointer) == (target, stack_pointer)).is_some() {
            return;
        }
        let image = self.run.image;
        let Some((_, extent)) = image.function_at(target) else { return };
        if extent.start != target && !extent.contains(&self.address()) {
            let is_made_there = |open: &TrackedCall| extent.contains(&image.code[open.call.place.bundle as usize].0);
            self.calls.truncate(self.calls.iter().rposition(is_made_there).unwrap_or(self.calls.len()));
        }
    }

    fn newest_word(&self, register: Register) -> u32 {
        let slot = self.state.map_or(Slot::of(register), |state| newest(register, &self.run.cache.states[state]));
        self.run.core.get(slot) as u32
    }

    fn unwinder(&mut self) -> &mut Unwinder<'a> {
        self.unwinder.get_or_insert_with(|| Unwinder::new(self.run.machine, self.run.image))
    }

    pub fn cycle(&self) -> u64 {
        self.run.cycle()
    }

    /// Of the bundle that issues next, or of the one at which the run has ended.
    pub fn address(&self) -> u32 {
        self.run.image.code.get(self.position as usize).map_or(self.run.image.entry, |&(address, _)| address)
    }

    /// In the last step.
    pub fn has_called_host(&self) -> bool {
        self.has_called_host
    }

    /// How many calls have yet to return.
    pub fn depth(&self) -> usize {
        self.calls.len()
    }

    /// The frames of the current bundle: those of the operation that has faulted, or else of the first with a line.
    pub fn innermost_frames(&self) -> Vec<StackFrame> {
        let image = self.run.image;
        match &self.ending {
            Some(Err(fault)) if fault.place().is_some() => fault.innermost_frames(image),
            _ if image.code.is_empty() => Vec::new(),
            _ => frames_at(Place { bundle: self.position, operation: None }, image),
        }
    }

    /// The frames outside the current function, from the inside out.
    pub fn callers(&mut self) -> Vec<StackFrame> {
        let mut frames = Vec::new();
        let mut inner = self.position;
        for index in (0..self.calls.len()).rev() {
            let call = self.calls[index].call;
            frames.extend(self.unwinder().frames_of(call, inner));
            inner = call.place.bundle;
        }
        frames
    }

    /// What has landed in `register`, and the results on their way to it, in the order in which they will land.
    pub fn register(&self, register: Register) -> (u64, Vec<Arrival<'a>>) {
        let core = &self.run.core;
        let writes = self.state.iter().flat_map(|&state| &self.run.cache.states[state].writes);
        let arrival = |write: &crate::timing::Write| Arrival {
            value: core.get(write.value.unwrap_or(Slot::of(register))),
            producer: &self.run.machine.forms[write.producer],
            remaining: write.latency - write.age,
            readiness: write.readiness,
        };
        let arrivals: Vec<Arrival> = writes.filter(|write| write.register == register).map(arrival).collect();
        let is_replaced = arrivals.iter().any(|arrival| arrival.readiness != Readiness::Exact);
        (if is_replaced { self.overwritten[register.index()] } else { core.get(Slot::of(register)) }, arrivals)
    }

    /// Each 64 bits of `register` once its results have landed, from the lowest on.
    pub fn newest_pieces(&self, register: Register) -> Vec<u64> {
        let machine = self.run.machine;
        let in_flight = self.state.and_then(|state| self.run.cache.states[state].newest_write(register)?.value);
        self.run.core.pieces(
            in_flight.unwrap_or(Slot::of(register)),
            machine.files[machine.registers[register].file].width().pieces(),
        )
    }

    /// `None` unless all the bytes are memory. No device is asked.
    pub fn read(&mut self, address: u32, into: &mut [u8]) -> Option<()> {
        self.run.core.memory().read(address, into)
    }
}
