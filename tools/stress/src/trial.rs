//! One combination of a machine, a program and a way to compile it.

use crate::choices::Choices;
use crate::images;
use crate::program::expectation;
use mdl_runtime::internal::interpret;
use mdl_runtime::{Backend, Engine, ErrorKind, Executable, ImageFormat, Level, Nests, Objective, Options, Program};
use std::fmt;
use std::io::sink;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Far more than a random program takes.
const MAX_STEPS: u64 = 200_000_000;
const MAX_CYCLES: u64 = 2_000_000_000;
/// Searches start, and are cut short.
const BUDGETS: [u64; 3] = [0, 10, 100];

/// How a combination went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    WrongResult,
    /// The simulator stopped at a fault.
    Fault,
    /// The checker rejected a schedule.
    Rejected,
    /// The machine passes `mdlc check`, but could not compile the program.
    Refused,
    /// The program runs right, but its image cannot be written, read or disassembled, or runs otherwise.
    BadImage,
    Panic,
    Hang,
    /// The generator made a program that cannot be read or interpreted.
    BadProgram,
}

impl fmt::Display for Symptom {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Symptom::WrongResult => "wrong result",
            Symptom::Fault => "fault",
            Symptom::Rejected => "checker rejection",
            Symptom::Refused => "refusal",
            Symptom::BadImage => "bad image",
            Symptom::Panic => "panic",
            Symptom::Hang => "hang",
            Symptom::BadProgram => "bad program",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    Failed(Symptom, String),
}

/// A symptom and its cause.
pub(crate) type Finding = (Symptom, String);

/// All that a run shows.
#[derive(Debug, PartialEq)]
pub(crate) struct Behaviour {
    result: u32,
    cycles: u64,
    output: Vec<u8>,
}

impl Behaviour {
    pub fn of(executable: &Executable) -> Result<Behaviour, mdl_runtime::Error> {
        let mut output = Vec::new();
        let run = executable.run(MAX_CYCLES, &mut output, &mut sink())?;
        Ok(Behaviour { result: run.result, cycles: run.cycles, output })
    }
}

/// The options, and the flags that mean the same.
#[derive(Clone)]
pub(crate) struct Method {
    options: Options,
    pub flags: String,
}

impl Method {
    pub fn choose(choices: &mut Choices) -> Method {
        let engine = if choices.percent(75) { choices.one_of(Engine::ALL) } else { Engine::Auto };
        let levels =
            [(6, (Level::Normal, '2')), (1, (Level::Quick, '1')), (1, (Level::Thorough, '3')), (1, (Level::Size, 's'))];
        let mut options = Options::with_engine(engine);
        let (level, letter) = choices.weighted(&levels);
        let budget = choices.one_of(&BUDGETS);
        let mut flags = format!("-e {engine} -O{letter} --budget {budget}");
        options.level = level;
        options.budget = Some(budget);
        options.pipeline = choices.weighted(&[(6, None), (3, Some(true)), (1, Some(false))]);
        flags += options.pipeline.map_or("", |is_on| if is_on { " --pipeline" } else { " --no-pipeline" });
        // `exhaustive` makes the oracle's variants, and compiles each one.
        let strategies = [(8, None), (1, Some((Nests::Oracle, "oracle"))), (1, Some((Nests::Fixed, "fixed")))];
        if let Some((nests, name)) = choices.weighted(&strategies) {
            options.nests = Some(nests);
            flags += &format!(" --nests {name}");
        }
        if choices.percent(50) {
            options.vectorise = Some(true);
            flags += " --vectorise";
        }
        if choices.percent(20) && engine == Engine::Cp {
            options.objective = Objective::Size;
            flags += " --objective size";
        }
        Method { options, flags }
    }
}

fn read(program: &str, checksum: u32, backend: &Backend) -> Result<Program, mdl_runtime::Error> {
    Program::from_llvm("program.ll", &format!("{program}{}", expectation(checksum)), backend)
}

/// What the IR interpreter makes of the program: its checksum, and its output.
pub(crate) fn reference(program: &str, backend: &Backend) -> Result<(u32, Vec<u8>), mdl_runtime::Error> {
    interpret(backend, &read(program, 0, backend)?, MAX_STEPS)
}

fn attempt(backend: &Backend, program: &str, method: &Method, format: ImageFormat) -> Result<(), Finding> {
    let bad = |error: mdl_runtime::Error| (Symptom::BadProgram, error.to_string());
    let (checksum, output) = reference(program, backend).map_err(bad)?;
    let program = read(program, checksum, backend).map_err(bad)?;
    let executable = backend.link(&program, &method.options).map_err(|error| {
        (if error.kind() == ErrorKind::Internal { Symptom::Rejected } else { Symptom::Refused }, error.to_string())
    })?;
    let behaviour = Behaviour::of(&executable).map_err(|error| (Symptom::Fault, error.to_string()))?;
    if behaviour.result != 0 {
        return Err((Symptom::WrongResult, "the checksum is not the interpreter's".to_owned()));
    }
    if behaviour.output != output {
        return Err((Symptom::WrongResult, "the output is not the interpreter's".to_owned()));
    }
    if backend.has_encoding() { images::check(backend, &executable, format, &behaviour) } else { Ok(()) }
}

/// On a machine with an encoding, it also tries an image in this format.
pub(crate) fn run(backend: &Backend, program: &str, method: &Method, format: ImageFormat) -> Verdict {
    match catch_unwind(AssertUnwindSafe(|| attempt(backend, program, method, format))) {
        Ok(Ok(())) => Verdict::Right,
        Ok(Err((symptom, cause))) => Verdict::Failed(symptom, cause),
        Err(payload) => {
            let text = payload.downcast_ref::<String>().map(|text| &**text).or(payload.downcast_ref::<&str>().copied());
            Verdict::Failed(Symptom::Panic, text.unwrap_or_default().to_owned())
        }
    }
}
