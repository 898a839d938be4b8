//! Compiles a program for a report. The analysis and the page are those of `mdl-report`.

use crate::unit::{Goal, Unit};
use crate::{Backend, Error, Executable, Options, Program, Run, Statistics, Surroundings};
use mdl_report::{CompiledFunction, CompiledProgram, Recording};
use std::io::Write;
use std::time::Instant;

/// A whole program, with all that is needed to explain its cycles. It needs the cargo feature `report`.
///
/// ```
/// # #[cfg(feature = "loader")] {
/// # use mdl_runtime::{Backend, Options, Program};
/// # let description = "mdl 1;
/// #     regfile r: 32 x i32 { alias ra = r1; }
/// #     unit alu: 2; unit shifter: 1; unit mul: 1; unit mem: 1; unit branch: 1;
/// #     include <integer>;
/// #     abi { stack r0; link ra; arguments r2..r7; results r2, r3; preserved r20..r31; }";
/// # let backend = Backend::load_text("tiny.mdl", description, &[])?;
/// let program = Program::from_llvm("answer.ll", "define i32 @main() {\n ret i32 42\n}", &backend)?;
/// let reporter = backend.reporter(&program, &Options::default())?;
/// let (run, html) = reporter.run(1_000, &mut std::io::sink(), &mut std::io::sink())?;
/// assert!(run.result == 42 && html.starts_with("<!doctype html>"));
/// # }
/// # Ok::<(), mdl_runtime::Error>(())
/// ```
pub struct Reporter<'a> {
    executable: Executable<'a>,
    /// It is empty if nothing is known of how the code was compiled.
    unit: Unit,
}

impl Backend {
    /// Compiles the same code as [`Backend::link`], for a report.
    pub fn reporter(&self, program: &Program, options: &Options) -> Result<Reporter<'_>, Error> {
        let start = Instant::now();
        let keeping = Options { remarks: true, keeps_background: true, ..options.clone() };
        let mut unit = Unit::build(self, program, &keeping, Goal::Executable, &|_, _, _| {})?;
        if !options.remarks {
            unit.remarks.clear();
        }
        Ok(Reporter { executable: self.link_unit(&unit, program, options, start)?, unit })
    }
}

impl<'a> Executable<'a> {
    /// Explains it from its bundles and symbols alone, which is all that an [opened image](Backend::open_image) has.
    pub fn into_reporter(self) -> Reporter<'a> {
        Reporter { executable: self, unit: Unit::default() }
    }
}

impl Reporter<'_> {
    /// What the compile measured.
    pub fn statistics(&self) -> &Statistics {
        &self.executable.statistics
    }

    /// The files that the program's line tables name, which the report may quote.
    pub fn sources(&self) -> Vec<std::path::PathBuf> {
        self.executable.image.sources.iter().map(Into::into).collect()
    }

    /// Simulates the program as [`Executable::run`] does, and also gives the report's HTML.
    /// That quotes the source files which the program's line tables name, read from the working folder.
    pub fn run(&self, max_cycles: u64, stdout: &mut dyn Write, stderr: &mut dyn Write) -> Result<(Run, String), Error> {
        self.run_in(Surroundings::new(stdout, stderr), max_cycles)
    }

    /// As [`Reporter::run`], with arguments, input, folders or devices.
    pub fn run_in(&self, surroundings: Surroundings, max_cycles: u64) -> Result<(Run, String), Error> {
        let start = Instant::now();
        let program = self.compiled_program();
        let world = surroundings.into_world(&self.executable.backend.machine.memory)?;
        let recording = Recording::of(&program, max_cycles, world).map_err(Error::fault)?;
        let run = Run::of(Ok(recording.outcome), start)?;
        Ok((run, recording.html()))
    }

    fn compiled_program(&self) -> CompiledProgram<'_> {
        let mut functions = Vec::new();
        for ((id, schedule), statistics) in self.unit.functions.iter().zip(&self.statistics().functions) {
            let background = self.unit.tallies[id].background.as_ref().expect("the options ask for it");
            functions.push(CompiledFunction {
                name: &statistics.name,
                engine: statistics.engine,
                schedule,
                unpacked: &background.unpacked,
                function: &background.function,
                remarks: &background.remarks,
            });
        }
        CompiledProgram {
            model: self.executable.backend.model(),
            image: &self.executable.image,
            tags: &self.unit.module.tags,
            engine: self.statistics().engine,
            code_bytes: self.statistics().code_bytes,
            functions,
        }
    }
}
