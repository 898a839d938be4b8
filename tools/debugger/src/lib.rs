//! A debugger for any described machine, with GDB's commands. It uses only the public [`Simulation`].
//!
//! Imports run one way, from each row to the rows below it:
//!
//! | Modules | Hold |
//! | --- | --- |
//! | `session` | Reading commands from a script, a pipe or a terminal |
//! | `commands` | The table of commands |
//! | `motion`, `points`, `inspect`, `listings` | What they do: running, breakpoints, data, and code |
//! | `expression` | The arguments of `print`, `x`, `watch` and `if` |
//! | `program` | The symbols, and what lines mean in scheduled code |

mod commands;
mod expression;
mod inspect;
mod listings;
mod motion;
mod points;
mod program;
mod session;

use mdl_ir::source_text::SourceTexts;
use mdl_runtime::{Executable, Simulation, Surroundings};
use program::{ProgramMap, SpotId};
use std::io::Write;
use std::sync::atomic::AtomicBool;

/// Why a command was not carried out.
pub type Refusal = Box<dyn std::error::Error>;

type Done = Result<(), Refusal>;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    NotStarted,
    Stopped,
    /// The machine can be looked at, but cannot go on.
    Faulted,
    Exited,
}

pub struct Debugger<'a> {
    /// `None` only if the host has had no memory for a new run.
    simulation: Option<Simulation<'a>>,
    program: ProgramMap,
    phase: Phase,
    /// Which of the current bundle's lines the program is said to be at.
    focus: Option<SpotId>,
    points: points::Points,
    texts: SourceTexts,
    /// The file and the line with which `list` goes on.
    listed_to: Option<(String, u32)>,
    has_quit: bool,
    interrupt: &'a AtomicBool,
    out: &'a mut dyn Write,
}

impl<'a> Debugger<'a> {
    /// Its own words go to `out`. Setting `interrupt` stops the program while that runs.
    pub fn new(
        executable: &'a Executable,
        surroundings: Surroundings<'a>,
        max_cycles: u64,
        interrupt: &'a AtomicBool,
        out: &'a mut dyn Write,
    ) -> Result<Self, mdl_runtime::Error> {
        Ok(Debugger {
            simulation: Some(executable.start(surroundings, max_cycles)?),
            program: ProgramMap::of(executable),
            phase: Phase::NotStarted,
            focus: None,
            points: points::Points::default(),
            texts: SourceTexts::default(),
            listed_to: None,
            has_quit: false,
            interrupt,
            out,
        })
    }

    /// The program, and the machine as it stands, which before `run` is as it was loaded.
    fn machine(&mut self) -> Result<(&ProgramMap, &mut Simulation<'a>), Refusal> {
        Ok((&self.program, self.simulation.as_mut().ok_or(LOST)?))
    }

    fn require_process(&self) -> Done {
        match self.phase {
            Phase::Stopped | Phase::Faulted => Ok(()),
            Phase::NotStarted | Phase::Exited => Err("the program is not being run; `run` or `start` starts it".into()),
        }
    }
}

const LOST: &str = "the program could not be loaded again";
