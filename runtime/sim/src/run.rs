//! All of a run that is rare: linking blocks, calling the host, and turning problems into faults.

use crate::block::Site;
use crate::cache::{BlockId, Cache, ExitId, StateId};
use crate::cpu::{Cause, Core, Failure};
use crate::fault::{Fault, FaultKind, Place, Problem, count};
use crate::lower::Lowering;
use crate::observe::{self, Observer};
use crate::services::{self, Call, Host, Sequel};
use crate::timing::InFlight;
use crate::{Handlers, Outcome};
use mdl_core::Description;
use mdl_ir::image::{Image, Service};
use std::io::Write;
use std::ops::ControlFlow::{self, Break, Continue};

pub(crate) struct Setup<'a> {
    pub(crate) handlers: Option<&'a Handlers>,
    pub(crate) machine: &'a Description,
    pub(crate) image: &'a Image,
    pub(crate) cycle_limit: u64,
    pub(crate) observer: Option<Observer<'a>>,
}

pub(crate) fn run(setup: Setup, output: [&mut dyn Write; 2], annex: &mut [u8]) -> Result<Outcome, Fault> {
    let Setup { handlers, machine, image, cycle_limit, observer } = setup;
    let core = Core::new(machine, cycle_limit, annex.len()).map_err(Fault::of_host)?;
    let mut run = Run {
        machine,
        image,
        cycle_limit,
        core,
        cache: Cache::new(Lowering::new(machine, handlers, observer.is_some()), machine, image),
        host: Host::new(output, &machine.memory, cycle_limit),
        observer,
        last_exit: (0, None),
        result: None,
    };
    let result = run.run_to_end();
    let flushed = run.host.flush().map_err(|problem| run.fault(problem));
    let result = result?;
    annex.copy_from_slice(run.core.last_bytes(annex.len()));
    flushed.map(|()| Outcome { result, cycles: run.cycle(), operations: run.core.operations })
}

/// The block to run next, or the program's result.
type Next = Result<ControlFlow<u32, BlockId>, Fault>;

struct Run<'a, 'h> {
    machine: &'a Description,
    image: &'a Image,
    cycle_limit: u64,
    core: Core,
    cache: Cache<'a>,
    host: Host<'h>,
    observer: Option<Observer<'a>>,
    /// The cycle and place of the last block's exit, which answers for what a jump or a service runs into.
    last_exit: (u64, Option<Place>),
    /// What `main` returned, once it has.
    result: Option<u32>,
}

impl Run<'_, '_> {
    fn run_to_end(&mut self) -> Result<u32, Fault> {
        services::load_data(&mut self.core, self.image, &self.machine.memory).map_err(|problem| self.fault(problem))?;
        let state = self.prepare_call(&self.image.arguments)?;
        let mut next = self.jump(self.image.entry, state)?;
        loop {
            let first = match next {
                Continue(block) => self.cache.make_room(block),
                Break(result) => return Ok(result),
            };
            let end = self.core.run(&self.cache, first);
            self.report(first, end);
            next = match end {
                Ok((exit, target)) => self.leave(exit, target)?,
                Err(failure) => {
                    let (block, site) = self.cache.site(failure.position);
                    return Err(self.fault_in(block, site, self.memory_problem(failure, site)));
                }
            };
        }
    }

    /// Tells any observer of the block that has just run, before its cycles are counted.
    fn report(&mut self, block: BlockId, end: Result<(ExitId, Option<u32>), Failure>) {
        let start = self.cycle();
        let Some(observer) = &mut self.observer else { return };
        let (notes, mut room, mut drain) = (&self.cache.notes[block], self.core.fuel, None);
        match end {
            Err(failure) => room = room.min(self.cache.site(failure.position).1.cycle.into()),
            Ok((exit, Some(target))) if service_at(target).is_some() => {
                drain = self.cache.states.get(self.cache.exits[exit].taken_state).and_then(observe::drain);
            }
            Ok(_) => {}
        }
        let issued = notes.timed.partition_point(|timed| u64::from(timed.cycle) < room);
        observer.report(&notes.timed[..issued], start, &self.core.log, drain.filter(|_| issued == notes.timed.len()));
        self.core.log.clear();
    }

    fn prepare_call(&mut self, arguments: &[u32]) -> Result<StateId, Fault> {
        services::prepare_call(&mut self.core, arguments, self.machine).map_err(|problem| self.fault(problem))?;
        Ok(self.cache.intern(InFlight::default()))
    }

    fn leave(&mut self, id: ExitId, target: Option<u32>) -> Next {
        let exit = &self.cache.exits[id];
        if let Some(problem) = &self.cache.notes[exit.block].problem {
            return Err(self.fault_in(exit.block, exit.site, problem.clone()));
        }
        let block = &self.cache.blocks[exit.block];
        let cycles = block.cycles + target.map_or(0, |_| exit.taken_stall.into());
        let fuel = self.core.fuel.checked_sub(cycles.into()).ok_or_else(|| self.limit_in(exit.block))?;
        self.last_exit = (self.cycle() + u64::from(exit.site.cycle), Some(exit.site.place));
        self.core.fuel = fuel;
        self.core.operations += u64::from(block.operations);
        let next = match target {
            Some(address) => self.jump(address, exit.taken_state)?,
            None => Continue(self.cache.fall_through(exit.block)),
        };
        if let (Continue(next), None, None) = (next, target.and_then(service_at), &self.observer) {
            self.cache.link(id, target, next);
        }
        Ok(next)
    }

    fn jump(&mut self, mut address: u32, mut state: StateId) -> Next {
        while let Some(service) = service_at(address) {
            state = self.drain(state)?;
            let mut call = Call { machine: self.machine, core: &mut self.core, in_flight: &self.cache.states[state] };
            let sequel = self.host.serve(service, &mut call);
            let result = call.result();
            address = match (sequel.map_err(|problem| self.fault(problem))?, self.result) {
                (Sequel::ReturnTo(link), _) => link,
                (Sequel::Exit(result), _) | (Sequel::Finish, Some(result)) => return Ok(Break(result)),
                (Sequel::Finish, None) => {
                    let result = result.map_err(|problem| self.fault(problem))?;
                    let Some(at_exit) = self.image.at_exit else { return Ok(Break(result)) };
                    self.result = Some(result);
                    state = self.prepare_call(&[])?;
                    at_exit
                }
            };
        }
        let no_bundle = || Problem::new(FaultKind::BadJump, format!("no bundle starts at {address:#x}"));
        self.cache.target(address, state).map(Continue).ok_or_else(|| self.fault(no_bundle()))
    }

    /// Stalls until the interlocked results have landed.
    fn drain(&mut self, state: StateId) -> Result<StateId, Fault> {
        let cycles = self.cache.states[state].stall_to_drain();
        if cycles == 0 {
            return Ok(state);
        }
        self.core.fuel = self.core.fuel.checked_sub(cycles.into()).ok_or_else(|| self.limit_at(self.last_exit.1))?;
        Ok(self.cache.stalled(state, cycles))
    }

    fn cycle(&self) -> u64 {
        self.cycle_limit - self.core.fuel
    }

    fn fault(&self, problem: Problem) -> Fault {
        problem.at(self.last_exit.0, self.last_exit.1, self.machine, self.image)
    }

    /// The fault at `site` of the block that is running, unless the limit comes first.
    fn fault_in(&self, block: BlockId, site: Site, problem: Problem) -> Fault {
        if u64::from(site.cycle) >= self.core.fuel {
            return self.limit_in(block);
        }
        problem.at(self.cycle() + u64::from(site.cycle), Some(site.place), self.machine, self.image)
    }

    /// Names the last operation to issue within the limit, or the block's start if none of its own did.
    fn limit_in(&self, block: BlockId) -> Fault {
        let notes = &self.cache.notes[block];
        let issued = |site: &&Site| site.place.operation.is_some() && u64::from(site.cycle) < self.core.fuel;
        let start = Place { bundle: notes.first_bundle.min(self.image.code.len() as u32 - 1), operation: None };
        self.limit_at(Some(
            notes.sites.iter().filter(issued).max_by_key(|site| site.cycle).map_or(start, |site| site.place),
        ))
    }

    fn limit_at(&self, place: Option<Place>) -> Fault {
        let rule = format!("the program is still running after {}", count(self.cycle_limit, "cycle"));
        Problem::new(FaultKind::CycleLimit, rule).at(self.cycle_limit, place, self.machine, self.image)
    }

    fn memory_problem(&self, Failure { cause, address, bytes, .. }: Failure, site: Site) -> Problem {
        let (memory, bytes) = (&self.machine.memory, u32::from(bytes));
        let action = match cause {
            Cause::Load => "it loads",
            Cause::Store => "it stores",
            Cause::UnfinishedStore => return services::unfinished_store("it accesses", address, bytes),
        };
        let access = format!("{action} {} at {address:#x}", count(bytes, "byte"));
        let offset = address.wrapping_sub(memory.base);
        if u64::from(offset) + u64::from(bytes) <= u64::from(memory.bytes) {
            return Problem::new(FaultKind::Misaligned, format!("{access}, which is not a multiple of {bytes}"));
        }
        // Memory ends below 2^31, so a stack pointer that has wrapped is negative.
        if (self.core.get(site.stack_pointer) as i32) < memory.base as i32 {
            let rule = format!("{access}, having used up the stack's {} bytes", memory.stack_bytes);
            return Problem::new(FaultKind::StackOverflow, rule);
        }
        services::outside(action, address, bytes, memory)
    }
}

fn service_at(address: u32) -> Option<Service> {
    Service::ALL.into_iter().find(|service| service.address() == address)
}
