//! A simulation that can be stopped, looked at and resumed.

use crate::{Error, Executable, Run, StackFrame, Surroundings};
use mdl_core::{Description, Readiness, Register};
use mdl_sim::Stepper;
use std::time::Instant;

/// A run that goes one bundle at a time. Its results and cycles are those of [`Executable::run`], which is much faster.
///
/// ```
/// use mdl_runtime::{Options, Program, Surroundings};
///
/// # let backend = mdl_machines::find("vex4").unwrap().backend();
/// let source = "@flag = global i32 0
///     define i32 @main() {
///       store volatile i32 7, ptr @flag
///       store volatile i32 8, ptr @flag
///       ret i32 0
///     }";
/// let executable = backend.link(&Program::from_llvm("flag.ll", source, backend)?, &Options::default())?;
/// let flag = executable.symbols().into_iter().find(|symbol| symbol.name == "flag").unwrap().address;
///
/// let (mut stdout, mut stderr) = (std::io::stdout(), std::io::stderr());
/// let mut simulation = executable.start(Surroundings::new(&mut stdout, &mut stderr), 1_000)?;
/// assert!(simulation.run_until(|now| now.read_number(flag, 4) == Some(7))?.is_none());
/// assert_eq!(simulation.call_stack()[0].function.as_deref(), Some("main"));
/// assert_eq!(simulation.run_until(|_| false)?.unwrap().result, 0);
/// # Ok::<(), mdl_runtime::Error>(())
/// ```
pub struct Simulation<'a> {
    machine: &'a Description,
    stepper: Stepper<'a>,
    start: Instant,
}

/// A register between two bundles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RegisterState {
    /// As written in assembly.
    pub name: String,
    /// From 1 to 64, or the width of a vector.
    pub bits: u16,
    /// The last value to have landed in it. Of a vector, this and the results in flight are the lowest 64 bits.
    pub value: u64,
    /// For a vector, each 64 bits of it once all that is in flight has landed, from the lowest on. Else it is empty.
    pub vector: Vec<u64>,
    /// The results on their way to it, in the order in which they will land.
    pub in_flight: Vec<ResultInFlight>,
}

impl RegisterState {
    /// Its value once all that is in flight has landed.
    pub fn newest(&self) -> u64 {
        self.in_flight.last().map_or(self.value, |result| result.value)
    }
}

/// The result of an operation that has issued, and whose latency is not yet over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ResultInFlight {
    /// All that the register will hold.
    pub value: u64,
    /// The operation's name in the description.
    pub operation: String,
    /// What is left of its latency: cycles if it is interlocked, and else bundles.
    pub remaining: u32,
    /// Whether an early read stalls until it lands.
    pub is_interlocked: bool,
}

impl Executable<'_> {
    /// Loads the program, and stops before its first bundle. More than `max_cycles` cycles is a fault.
    pub fn start<'a>(&'a self, surroundings: Surroundings<'a>, max_cycles: u64) -> Result<Simulation<'a>, Error> {
        let machine = &self.backend.machine;
        let world = surroundings.into_world(&machine.memory)?;
        let stepper = Stepper::new(machine, &self.image, max_cycles, world).map_err(Error::fault)?;
        Ok(Simulation { machine, stepper, start: Instant::now() })
    }
}

impl Simulation<'_> {
    /// Issues one bundle. Gives the run once the program has ended, and an error of kind
    /// [`Fault`](crate::ErrorKind::Fault) at a fault. After either, the machine can still be looked at, and each step
    /// gives the same again.
    pub fn step(&mut self) -> Result<Option<Run>, Error> {
        self.stepper.step().map(|ending| Run::of(ending.clone(), self.start)).transpose()
    }

    /// Steps at least once, and then until `stop` says so or the program ends.
    pub fn run_until(&mut self, mut stop: impl FnMut(&mut Self) -> bool) -> Result<Option<Run>, Error> {
        loop {
            let ending = self.step()?;
            if ending.is_some() || stop(self) {
                return Ok(ending);
            }
        }
    }

    /// Goes back to before the first bundle. The surroundings stay as they are, so input that was read is gone.
    pub fn restart(self) -> Result<Self, Error> {
        let stepper = self.stepper.restart().map_err(Error::fault)?;
        Ok(Simulation { machine: self.machine, stepper, start: Instant::now() })
    }

    /// The cycles so far. The next bundle issues in this one, unless it has to wait.
    pub fn cycle(&self) -> u64 {
        self.stepper.cycle()
    }

    /// Of the bundle that issues next, or of the one at which the run has ended.
    pub fn address(&self) -> u32 {
        self.stepper.address()
    }

    /// How many calls have yet to return, without inlined calls and tail calls.
    pub fn depth(&self) -> usize {
        self.stepper.depth()
    }

    /// Whether the host has carried out a service in the last step, and so may have written memory.
    pub fn has_called_host(&self) -> bool {
        self.stepper.has_called_host()
    }

    /// From the inside out. It starts at the operation that has faulted, or else at the bundle's first that has a line.
    pub fn call_stack(&mut self) -> Vec<StackFrame> {
        [self.stepper.innermost_frames(), self.callers()].concat()
    }

    /// The part of the call stack that all operations of the current bundle share.
    pub fn callers(&mut self) -> Vec<StackFrame> {
        self.stepper.callers()
    }

    /// All of them, in the order of the description.
    pub fn registers(&self) -> Vec<RegisterState> {
        self.machine.registers.indices().map(|register| self.state_of(register)).collect()
    }

    /// By its name in assembly, with or without a sign such as `$`, or by its file and number. Unless the machine has
    /// registers of those names, `sp`, `link` and `result` are the ones that its ABI gives those jobs.
    pub fn register(&self, name: &str) -> Option<RegisterState> {
        let (machine, abi) = (self.machine, &self.machine.abi);
        let bare = |name: &'_ str| name.trim_start_matches(['$', '%']).to_owned();
        let wanted = bare(name);
        let named = machine.registers.position(|info| info.name.trim_start_matches(['$', '%']) == wanted);
        let by_job = || match wanted.as_str() {
            "sp" => Some(abi.stack_pointer),
            "link" => Some(abi.link),
            "result" => abi.results.first().copied(),
            _ => machine.registers.indices().find(|&register| bare(&machine.numbered_name(register)) == wanted),
        };
        named.or_else(by_job).map(|register| self.state_of(register))
    }

    fn state_of(&self, register: Register) -> RegisterState {
        let info = &self.machine.registers[register];
        let (value, arrivals) = self.stepper.register(register);
        let in_flight = arrivals.into_iter().map(|arrival| ResultInFlight {
            value: arrival.value,
            operation: arrival.producer.name.clone(),
            remaining: arrival.remaining.into(),
            is_interlocked: arrival.readiness == Readiness::Interlocked,
        });
        let bits = self.machine.files[info.file].bits;
        let vector = if bits > 64 { self.stepper.newest_pieces(register) } else { Vec::new() };
        RegisterState { name: info.name.clone(), bits, value, vector, in_flight: in_flight.collect() }
    }

    /// Fills `into` from memory, and says whether all those addresses are memory. A store shows as soon as it has
    /// issued. Devices are never read.
    #[must_use]
    pub fn read(&mut self, address: u32, into: &mut [u8]) -> bool {
        self.stepper.read(address, into).is_some()
    }

    /// The number that 1 to 8 `bytes` of memory hold, in the machine's byte order.
    pub fn read_number(&mut self, address: u32, bytes: u32) -> Option<u64> {
        let mut buffer = [0; 8];
        let buffer = buffer.get_mut(..bytes as usize).filter(|buffer| !buffer.is_empty())?;
        self.read(address, buffer).then(|| self.machine.layout.byte_order.read(buffer))
    }
}
