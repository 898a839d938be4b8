//! The reference interpreter, against which every pass before the engines is tested.

mod call;
mod devices;
mod form;
mod layout;
mod memory;
mod step;
mod vectors;

use crate::image::Image;
use crate::{Block, Definition, Error, Function, Inst, Module, verify};
use layout::{Layout, Routine};
use mdl_core::{Description, MemoryMap};
use memory::{Memory, Step, Stop};
use rustc_hash::FxHashMap;

/// When there is no machine.
const DEFAULT_STACK_ALIGNMENT: u32 = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// What the entry function returned; nothing if the program exited first.
    pub results: Vec<u64>,
    /// What the program wrote to descriptor 1. What it wrote to 2 is shown only if it aborts.
    pub output: Vec<u8>,
    /// Set if the program called the exit service.
    pub exit_status: Option<u32>,
}

/// The interpreter's objects have other sizes than compiled ones, so it does not keep to a machine's regions.
fn flat_memory(machine: Option<&Description>) -> MemoryMap {
    match machine.map(|machine| &machine.memory) {
        Some(memory) if memory.is_hosted() => memory.clone(),
        Some(memory) => MemoryMap { devices: memory.devices.clone(), ..MemoryMap::default() },
        None => MemoryMap::default(),
    }
}

/// Verifies `module`, and calls `entry` for at most `limit` instructions. Missing arguments are 0.
///
/// As in the simulator, `main` is reached through [`Image::START`], and [`Image::AT_EXIT`] runs after it, if the module
/// defines those.
pub fn run(
    module: &Module,
    machine: Option<&Description>,
    entry: &str,
    args: &[u64],
    limit: u64,
) -> Result<Outcome, Error> {
    for symbol in &module.symbols {
        if let Definition::Function(function) = &symbol.definition {
            verify(function, machine)
                .map_err(|cause| module.error(function.location, format!("in `{}`: {cause}", symbol.name)))?;
        }
    }
    let map = &flat_memory(machine);
    let stack_bottom = layout::extent_of_memory(map).start;
    let (layout, memory) = Layout::load(module, map).map_err(|stop| Error::new(stop.describe(None)))?;
    let routine = |name| layout.routines.get(&layout.addresses[module.find(name)?]);
    let first_name = if entry == "main" { module.entry_name() } else { entry };
    let first = routine(first_name).ok_or_else(|| Error::new(format!("there is no function `{entry}`")))?;
    let stack_top = stack_bottom + map.stack_bytes;
    let mut interpreter = Interpreter {
        machine,
        layout: &layout,
        memory,
        stack_limit: stack_bottom,
        stack_alignment: machine.map_or(DEFAULT_STACK_ALIGNMENT, |machine| machine.abi.stack_alignment),
        values: Vec::new(),
        vectors: FxHashMap::default(),
        passed: Vec::new(),
        current: Activation::new(first, 0, stack_top),
        callers: Vec::new(),
        context_routine: module.find(Image::CONTEXT).map(|id| layout.addresses[id]),
        contexts: FxHashMap::default(),
        control: FxHashMap::default(),
        limit,
        steps: 0,
        outcome: Outcome::default(),
        diagnostics: Vec::new(),
    };
    let finished = interpreter.run_to_return(first, args, stack_top).and_then(|results| {
        if let Some(at_exit) = routine(Image::AT_EXIT).filter(|_| entry == "main") {
            interpreter.run_to_return(at_exit, &[], stack_top)?;
        }
        Ok(results)
    });
    match finished.map_err(|stop| *stop) {
        Ok(results) => Ok(Outcome { results, ..interpreter.outcome }),
        Err(Stop::Exit(status)) => Ok(Outcome { exit_status: Some(status), ..interpreter.outcome }),
        Err(stop) => {
            let Activation { routine, .. } = interpreter.current;
            let location = interpreter.current.inst().map_or(routine.function.location, |inst| inst.location);
            Err(module.error(location, format!("in `{}`: {}", routine.name, stop.describe(Some(&layout)))))
        }
    }
}

impl Stop {
    fn describe(self, layout: Option<&Layout>) -> String {
        match self {
            Stop::Exit(status) => format!("the program exited with status {status}"),
            Stop::Fault(cause) => cause,
            Stop::BadAddress { verb, address, bytes } => match layout.and_then(|layout| layout.undefined_at(address)) {
                Some(name) => format!("`{name}` is not defined"),
                None => format!("{bytes}-byte {verb} at {address:#x}, which is outside memory"),
            },
        }
    }
}

/// One call in progress.
#[derive(Clone, Copy)]
struct Activation<'a> {
    routine: &'a Routine<'a>,
    block: Block,
    /// How many instructions of the block have begun.
    begun: usize,
    /// Where its values start in [`Interpreter::values`].
    first_value: usize,
    /// The stack pointer: at entry, at the start of the body, and now.
    entry_pointer: u32,
    body_pointer: u32,
    stack_pointer: u32,
}

impl<'a> Activation<'a> {
    fn new(routine: &'a Routine<'a>, first_value: usize, stack_pointer: u32) -> Activation<'a> {
        let (entry_pointer, body_pointer) = (stack_pointer, stack_pointer);
        Activation {
            routine,
            block: Function::ENTRY,
            begun: 0,
            first_value,
            entry_pointer,
            body_pointer,
            stack_pointer,
        }
    }

    /// The instruction that began last.
    fn inst(&self) -> Option<&'a Inst> {
        self.routine.function.blocks[self.block].insts.get(self.begun.checked_sub(1)?)
    }
}

struct Interpreter<'a> {
    machine: Option<&'a Description>,
    layout: &'a Layout<'a>,
    memory: Memory,
    stack_limit: u32,
    stack_alignment: u32,
    /// The values of all activations.
    values: Vec<u64>,
    /// All of each vector among those, by its position there.
    vectors: FxHashMap<usize, vectors::Pieces>,
    /// Arguments or results on their way across an edge, a call or a return.
    passed: Vec<u64>,
    current: Activation<'a>,
    callers: Vec<Activation<'a>>,
    context_routine: Option<u32>,
    /// For each `jmp_buf`'s address, the call that filled it and how many callers that had.
    contexts: FxHashMap<u32, (usize, Activation<'a>)>,
    /// The control registers that have been written. The others hold 0.
    control: FxHashMap<mdl_core::Register, u64>,
    limit: u64,
    steps: u64,
    outcome: Outcome,
    /// What the program wrote to descriptor 2.
    diagnostics: Vec<u8>,
}

impl<'a> Interpreter<'a> {
    fn run_to_return(&mut self, routine: &'a Routine<'a>, args: &[u64], stack_pointer: u32) -> Step<Vec<u64>> {
        self.passed = args.to_vec();
        self.enter(routine, stack_pointer)?;
        self.execute()?;
        Ok(std::mem::take(&mut self.passed))
    }
}
