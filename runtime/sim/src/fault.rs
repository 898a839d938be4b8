//! Why and where a run stopped early.

use crate::stack::{OpenCall, Unwinder, frames_at};
use mdl_core::{Description, Form};
use mdl_ir::debug_info::StackFrame;
use mdl_ir::host_memory::Shortage;
use mdl_ir::image::Image;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The code broke a rule of timing, resources or bundles.
    Hazard,
    BadAddress,
    Misaligned,
    StackOverflow,
    /// Control reached an address at which no bundle starts.
    BadJump,
    Abort,
    Trap,
    CycleLimit,
    /// The program's output could not be written.
    Output(std::io::ErrorKind),
    /// A device of the user's refused an access, or the input could not be read.
    Device,
    /// The image does not fit the machine.
    BadImage,
    /// The host lacks the memory to start the run.
    HostMemory,
}

/// Displays as one line with the cycle, the function, the address, the operation and the rule broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    kind: FaultKind,
    cycle: u64,
    message: String,
    rule: String,
    place: Option<Place>,
    stack: String,
}

impl Fault {
    pub(crate) fn of_host(shortage: Shortage) -> Fault {
        let rule = format!("{shortage}, which is the size of the machine's");
        Fault {
            kind: FaultKind::HostMemory,
            cycle: 0,
            message: format!("cannot simulate: {rule}"),
            rule,
            place: None,
            stack: String::new(),
        }
    }

    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// What went wrong, without the time and the place.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// The first cycle is 0.
    pub fn cycle(&self) -> u64 {
        self.cycle
    }

    /// The call stack, to follow the message: each frame's line starts with a line break.
    pub fn stack(&self) -> &str {
        &self.stack
    }

    pub(crate) fn place(&self) -> Option<Place> {
        self.place
    }

    pub(crate) fn innermost_frames(&self, image: &Image) -> Vec<StackFrame> {
        let Some(place) = self.place else { return Vec::new() };
        let is_dead_end = self.kind == FaultKind::Trap && place.operation.is_none();
        let of_dead_end = image.frames_of_dead_end(place.bundle as usize).filter(|_| is_dead_end);
        of_dead_end.unwrap_or_else(|| frames_at(place, image))
    }

    pub(crate) fn with_stack(mut self, calls: &[OpenCall], unwinder: &mut Unwinder, image: &Image) -> Fault {
        if let Some(place) = self.place {
            self.stack = unwinder.describe(self.innermost_frames(image), place.bundle, calls);
        }
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

/// A bundle of the image, and perhaps one of its operations, by their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) bundle: u32,
    pub(crate) operation: Option<u16>,
}

/// A fault without its time and place.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) kind: FaultKind,
    pub(crate) rule: String,
}

/// A problem, and the position in its bundle of the operation that has it.
pub(crate) type Blame = (usize, Problem);

impl Problem {
    pub(crate) fn new(kind: FaultKind, rule: impl Into<String>) -> Problem {
        Problem { kind, rule: rule.into() }
    }

    pub(crate) fn hazard(rule: impl Into<String>) -> Problem {
        Problem::new(FaultKind::Hazard, rule)
    }

    pub(crate) fn jump_in_delay_slot(earlier: &Form) -> Problem {
        Problem::hazard(format!("it is a jump in a delay slot of `{}`", earlier.name))
    }

    pub(crate) fn runs_off_the_end() -> Problem {
        Problem::new(FaultKind::BadJump, "control runs off the end of the code")
    }

    pub(crate) fn at(self, cycle: u64, place: Option<Place>, machine: &Description, image: &Image) -> Fault {
        let title = match self.kind {
            FaultKind::Hazard => "hazard",
            FaultKind::BadAddress => "bad address",
            FaultKind::Misaligned => "misaligned access",
            FaultKind::StackOverflow => "stack overflow",
            FaultKind::BadJump => "bad jump",
            FaultKind::Abort => "abort",
            FaultKind::Trap => "trap",
            FaultKind::CycleLimit => "cycle limit",
            FaultKind::Output(_) => "output failed",
            FaultKind::Device => "device error",
            FaultKind::BadImage => "bad image",
            FaultKind::HostMemory => "out of memory",
        };
        let described = place.map(|place| describe(place, machine, image)).unwrap_or_default();
        let message = format!("{title} at cycle {cycle}{described}: {}", self.rule);
        Fault { kind: self.kind, cycle, message, rule: self.rule, place, stack: String::new() }
    }
}

fn describe(place: Place, machine: &Description, image: &Image) -> String {
    let (address, bundle) = &image.code[place.bundle as usize];
    let mut text = match image.functions.iter().rfind(|(start, _)| start <= address) {
        Some((_, function)) => format!(", in `{function}` at {address:#x}"),
        None => format!(", at {address:#x}"),
    };
    if let Some(operation) = place.operation.and_then(|position| bundle.get(usize::from(position))) {
        if let Some(form) = machine.forms.get(operation.form) {
            text += &format!(", operation `{}`", form.name);
        }
        let location = operation.location;
        if let Some(source) = image.sources.get(location.source).filter(|_| location.line != 0) {
            text += &format!(" ({source}:{})", location.line);
        }
    }
    text
}

/// "1 cycle", "2 cycles".
pub(crate) fn count(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}
