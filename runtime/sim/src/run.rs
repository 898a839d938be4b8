//! All of a run that is rare: linking blocks, calling the host, and turning problems into faults.

mod backtrace;
mod stepper;

pub use stepper::{Arrival, Stepper};

use crate::block::Site;
use crate::cache::{BlockId, Cache, ExitId, StateId};
use crate::clock::Clock;
use crate::cpu::{Cause, Core, Failure};
use crate::devices::Exit;
use crate::fault::{Blame, Fault, FaultKind, Place, Problem, count};
use crate::lower::Lowering;
use crate::memory::{Protection, annex_address};
use crate::observe::{self, Close, Observer};
use crate::requests::load_arguments;
use crate::services::{self, Call, Sequel};
use crate::timing::InFlight;
use crate::{Handlers, Outcome, World, bundle, dead_ends};
use mdl_core::Description;
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::Operation;
use std::ops::ControlFlow::{self, Break, Continue};

pub(crate) struct Setup<'a> {
    pub(crate) handlers: Option<&'a Handlers>,
    pub(crate) machine: &'a Description,
    pub(crate) image: &'a Image,
    pub(crate) cycle_limit: u64,
    pub(crate) observer: Option<Observer<'a>>,
}

pub(crate) fn run(setup: Setup, world: World) -> Result<Outcome, Fault> {
    let mut run = Run::new(setup, world)?;
    let result = run.run_to_end().map_err(|fault| run.with_stack(fault));
    run.conclude(result)
}

/// How a run of linked blocks has ended.
type End = Result<(ExitId, Option<u32>), Failure>;

/// The block to run next, or the program's result.
type Next = Result<ControlFlow<u32, BlockId>, Fault>;

struct Run<'a, 'h> {
    machine: &'a Description,
    image: &'a Image,
    cycle_limit: u64,
    core: Core<'a, 'h>,
    cache: Cache<'a>,
    services: Vec<(u32, Service)>,
    observer: Option<Observer<'a>>,
    /// How many of the clock's cycles have been taken from the fuel.
    counted_from_clock: u64,
    /// The cycle and place of the last block's exit, which answers for what a jump or a service runs into.
    last_exit: (u64, Option<Place>),
    /// How the last block ended, which says where the machine stands.
    last_end: Option<End>,
    /// What `main` returned, once it has.
    result: Option<u32>,
}

impl<'a, 'h> Run<'a, 'h> {
    fn new(setup: Setup<'a>, world: World<'h>) -> Result<Self, Fault> {
        let Setup { handlers, machine, image, cycle_limit, observer } = setup;
        Ok(Run {
            machine,
            image,
            cycle_limit,
            core: Core::new(machine, image, cycle_limit, world).map_err(Fault::of_host)?,
            cache: Cache::new(Lowering::new(machine, image, handlers, observer.is_some()), machine, image),
            services: image.all_services(&machine.memory),
            observer,
            counted_from_clock: 0,
            last_exit: (0, None),
            last_end: None,
            result: None,
        })
    }

    fn conclude(&mut self, result: Result<u32, Fault>) -> Result<Outcome, Fault> {
        let machine = self.machine;
        let flushed = self.core.periphery.host.flush().map_err(|problem| self.fault(problem));
        let result = result?;
        let annex = std::mem::take(&mut self.core.periphery.host.world.annex);
        self.core.memory().read(annex_address(&machine.memory).0, annex).expect("the annex has been allocated");
        let memory =
            self.core.periphery.clock.as_ref().filter(|_| machine.memory.can_stall()).map(|clock| clock.stalls);
        flushed.map(|()| Outcome { result, cycles: self.cycle(), operations: self.core.operations, memory })
    }

    /// Loads the image, and gives its first block.
    fn start(&mut self) -> Next {
        services::load_data(&mut self.core, self.image, &self.machine.memory).map_err(|problem| self.fault(problem))?;
        let arguments =
            load_arguments(&mut self.core, self.image, self.machine).map_err(|problem| self.fault(problem))?;
        let state = if self.machine.memory.is_hosted() {
            self.prepare_call(&arguments)?
        } else {
            self.cache.intern(InFlight::default())
        };
        self.jump(self.image.entry, state)
    }

    fn run_to_end(&mut self) -> Result<u32, Fault> {
        let mut next = self.start()?;
        loop {
            let first = match next {
                Continue(block) => self.cache.make_room(block),
                Break(result) => return Ok(result),
            };
            self.core.periphery.start = self.translated_cycle();
            let end = self.core.run(&self.cache, first);
            self.last_end = Some(end);
            if let Some(exit) = self.exit_within(end) {
                return self.finish_at(exit);
            }
            self.report(first, end);
            self.count_clock(|run| run.limit_in(run.last_block(end)))?;
            next = match end {
                Ok((exit, target)) => self.leave(exit, target)?,
                Err(failure) => return Err(self.failed(failure)),
            };
        }
    }

    fn failed(&mut self, failure: Failure) -> Fault {
        let (block, site) = self.cache.site(failure.position);
        let problem = self.memory_problem(failure, site);
        self.fault_in(block, site, problem)
    }

    fn last_block(&self, end: End) -> BlockId {
        end.map_or_else(|failure| self.cache.site(failure.position).0, |(exit, _)| self.cache.exits[exit].block)
    }

    /// The cycles so far, without those that the clock has added.
    fn translated_cycle(&self) -> u64 {
        self.cycle() - self.counted_from_clock
    }

    fn count_clock(&mut self, limit: impl Fn(&Self) -> Fault) -> Result<(), Fault> {
        let added = self.core.periphery.clock.as_ref().map_or(0, Clock::added);
        self.core.fuel = self.core.fuel.checked_sub(added - self.counted_from_clock).ok_or_else(|| limit(self))?;
        self.counted_from_clock = added;
        Ok(())
    }

    /// The store that has ended the program, unless its own bundle faults.
    fn exit_within(&self, end: End) -> Option<Exit> {
        let exit = self.core.periphery.host.exit?;
        let bundle_of = |position: u32| self.cache.site(position).1.place.bundle;
        let faults = end.is_err_and(|failure| bundle_of(failure.position) == bundle_of(exit.position));
        (!faults).then_some(exit)
    }

    /// The run ends with the bundle of the store, and with that bundle's own stall.
    fn finish_at(&mut self, exit: Exit) -> Result<u32, Fault> {
        let (block, site) = self.cache.site(exit.position);
        let notes = &self.cache.notes[block];
        let issued = &self.image.code[notes.first_bundle as usize..=site.place.bundle as usize];
        let (_, last) = issued.last().expect("the store's own bundle has issued");
        let cycles = exit.cycle + 1 + u64::from(bundle::fixed_stall(last, self.machine));
        let start = self.cycle();
        if let Some(observer) = &mut self.observer {
            observer.report(&notes.timed[..issued.len()], start, &self.core.log, Close::Exits);
        }
        self.core.fuel = self.cycle_limit.checked_sub(cycles).ok_or_else(|| self.limit_in(block))?;
        self.core.operations +=
            issued.iter().map(|(_, bundle)| u64::from(bundle::operation_count(bundle, self.machine))).sum::<u64>();
        Ok(exit.status)
    }

    /// Tells any observer of the block that has just run, before its cycles are counted.
    fn report(&mut self, block: BlockId, end: End) {
        if self.observer.is_none() {
            return;
        }
        let start = self.cycle();
        let mut room = self.core.fuel;
        let mut close = Close::GoesOn;
        match end {
            Err(failure) => room = room.min(self.cache.site(failure.position).1.cycle.into()),
            Ok((exit, Some(target))) if self.machine.memory.is_hosted() && self.service_at(target).is_some() => {
                let exit = &self.cache.exits[exit];
                let cycle =
                    self.translated_cycle() + u64::from(self.cache.blocks[block].cycles) + u64::from(exit.taken_stall);
                close = Close::Drains(match &mut self.core.periphery.clock {
                    Some(clock) => clock.drain(cycle),
                    None => self.cache.states.get(exit.taken_state).and_then(observe::drain),
                });
            }
            Ok(_) => {}
        }
        let timed = &self.cache.notes[block].timed;
        let issued = timed.partition_point(|timed| u64::from(timed.cycle) < room);
        let close = if issued == timed.len() { close } else { Close::GoesOn };
        self.observer.as_mut().expect("it has been tested").report(&timed[..issued], start, &self.core.log, close);
        self.core.log.clear();
    }

    fn service_at(&self, address: u32) -> Option<Service> {
        self.services.iter().find(|&&(own, _)| own == address).map(|&(_, service)| service)
    }

    fn prepare_call(&mut self, arguments: &[u32]) -> Result<StateId, Fault> {
        services::prepare_call(&mut self.core, arguments, self.image, self.machine)
            .map_err(|problem| self.fault(problem))?;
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
        let (block, state) = (exit.block, exit.taken_state);
        let following = self.cache.notes[block].next_bundle as usize;
        let next = match target {
            Some(address) => {
                self.check_neighbours(exit.site.place, following, address)?;
                self.jump(address, state)?
            }
            None => {
                self.check_fall_into(following)?;
                Continue(self.cache.fall_through(block))
            }
        };
        if let (Continue(next), None, None) =
            (next, target.and_then(|address| self.service_at(address)), &self.observer)
        {
            self.cache.link(id, target, next);
        }
        Ok(next)
    }

    fn check_fall_into(&self, following: usize) -> Result<(), Fault> {
        match dead_ends::before(following, self.image) {
            Some(problem) => {
                let place = Place { bundle: following as u32 - 1, operation: None };
                Err(problem.at(self.cycle(), Some(place), self.machine, self.image))
            }
            None if self.image.follows_gap(following) => Err(self.fault(Problem::runs_off_the_end())),
            None => Ok(()),
        }
    }

    /// Checks the two bundles that a taken jump may disturb: the one at `following`, and its target.
    fn check_neighbours(&self, jump: Place, following: usize, target: u32) -> Result<(), Fault> {
        let Some(position) = jump.operation.filter(|_| !self.machine.jump_exclusions.is_empty()) else { return Ok(()) };
        let form = self.image.code[jump.bundle as usize].1[usize::from(position)].form;
        let check = |at: Option<usize>, check: &dyn Fn(&[Operation]) -> Result<(), Blame>| {
            let Some((at, (_, bundle))) = at.and_then(|at| Some((at, self.image.code.get(at)?))) else { return Ok(()) };
            check(bundle).map_err(|(position, problem)| {
                let place = Place { bundle: at as u32, operation: Some(position as u16) };
                problem.at(self.cycle(), Some(place), self.machine, self.image)
            })
        };
        check(Some(following), &|bundle| bundle::check_after_jump(bundle, form, self.machine))?;
        check(self.image.bundle_at(target), &|bundle| bundle::check_target(bundle, self.machine))
    }

    fn jump(&mut self, mut address: u32, mut state: StateId) -> Next {
        let is_hosted = self.machine.memory.is_hosted();
        while let Some(service) = self.service_at(address) {
            let settled = self.drain(state)?;
            let mut call = Call {
                machine: self.machine,
                cycle: self.cycle(),
                core: &mut self.core,
                in_flight: &self.cache.states[settled],
            };
            let sequel = services::serve(service, &mut call);
            let result = call.result();
            address = match (sequel.map_err(|problem| self.fault(problem))?, self.result) {
                // There the routine is in the image, and takes the cycles that it takes on hardware.
                (Sequel::ReturnTo(_), _) if !is_hosted => break,
                (Sequel::ReturnTo(link), _) => {
                    state = settled;
                    link
                }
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

    /// The state once the interlocked results have landed. Only a hosted machine stalls for that.
    fn drain(&mut self, state: StateId) -> Result<StateId, Fault> {
        let cycles = self.cache.states[state].stall_to_drain();
        let now = self.translated_cycle();
        let limit = |run: &Self| run.limit_at(run.last_exit.1);
        match &mut self.core.periphery.clock {
            _ if !self.machine.memory.is_hosted() => {}
            Some(clock) => {
                clock.drain(now);
                self.count_clock(limit)?;
            }
            None => self.core.fuel = self.core.fuel.checked_sub(cycles.into()).ok_or_else(|| limit(self))?,
        }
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

    fn memory_problem(&mut self, Failure { cause, address, bytes, .. }: Failure, site: Site) -> Problem {
        let memory = &self.machine.memory;
        let bytes = u32::from(bytes);
        let action = match cause {
            Cause::Load | Cause::MisalignedLoad => "it loads",
            Cause::Store | Cause::MisalignedStore | Cause::Protected(_) => "it stores",
            Cause::UnfinishedStore => return services::unfinished_store("it accesses", address, bytes),
            Cause::Device => return self.core.periphery.host.problem.take().expect("the device has said why"),
        };
        let access = format!("{action} {} at {address:#x}", count(bytes, "byte"));
        let stack = self.image.stack_extent(memory);
        let stack_pointer = self.core.get(site.stack_pointer) as u32;
        // After a reset, the stack pointer is 0 until the program sets it.
        let has_overflowed =
            (stack_pointer.wrapping_sub(stack.start) as i32) < 0 && (stack_pointer != 0 || memory.is_hosted());
        match cause {
            Cause::MisalignedLoad | Cause::MisalignedStore => {
                Problem::new(FaultKind::Misaligned, format!("{access}, which is not a multiple of {bytes}"))
            }
            _ if has_overflowed => Problem::new(
                FaultKind::StackOverflow,
                format!("{access}, having used up the stack's {} bytes", stack.len()),
            ),
            Cause::Protected(Protection::Code) => {
                Problem::new(FaultKind::BadAddress, format!("{access}, which is code"))
            }
            Cause::Protected(_) => Problem::new(FaultKind::BadAddress, format!("{access}, which is read-only")),
            _ => services::outside(action, address, bytes, memory),
        }
    }
}
