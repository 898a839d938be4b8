//! Compiles a program for a report. The analysis and the page are those of `mdl-report`.

use crate::unit::{Goal, Unit};
use crate::{Backend, Error, Options, Program, Run, Statistics, Surroundings};
use mdl_ir::image::Image;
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
    backend: &'a Backend,
    unit: Unit,
    image: Image,
    statistics: Statistics,
}

impl Backend {
    /// Compiles the same code as [`Backend::link`], for a report. The program may hold no assembly.
    pub fn reporter(&self, program: &Program, options: &Options) -> Result<Reporter<'_>, Error> {
        if let Some(file) = program.assembly_files.first() {
            return Err(Error::program(format!("{file}: a report explains only compiled code, not assembly")));
        }
        let start = Instant::now();
        let keeping = Options { remarks: true, keeps_background: true, ..options.clone() };
        let mut unit = Unit::build(self, program, &keeping, Goal::Executable, &|_, _, _| {})?;
        if !options.remarks {
            unit.remarks.clear();
        }
        let image = mdl_object::image(&unit.as_program(self)).map_err(Error::program)?;
        Ok(Reporter { backend: self, image, statistics: self.statistics(&unit, program, options, start), unit })
    }
}

impl Reporter<'_> {
    /// What the compile measured.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// The files that the program's line tables name, which the report may quote.
    pub fn sources(&self) -> Vec<std::path::PathBuf> {
        self.image.sources.iter().map(Into::into).collect()
    }

    /// Simulates the program as [`Executable::run`](crate::Executable::run) does, and also gives the report's HTML.
    /// That quotes the source files which the program's line tables name, read from the working folder.
    pub fn run(&self, max_cycles: u64, stdout: &mut dyn Write, stderr: &mut dyn Write) -> Result<(Run, String), Error> {
        self.run_in(Surroundings::new(stdout, stderr), max_cycles)
    }

    /// As [`Reporter::run`], with arguments, input, folders or devices.
    pub fn run_in(&self, surroundings: Surroundings, max_cycles: u64) -> Result<(Run, String), Error> {
        let world = surroundings.into_world(&self.backend.machine.memory)?;
        let start = Instant::now();
        let program = self.compiled_program();
        let recording = Recording::of(&program, max_cycles, world).map_err(Error::fault)?;
        let run = Run::of(Ok(recording.outcome), start)?;
        Ok((run, recording.html()))
    }

    fn compiled_program(&self) -> CompiledProgram<'_> {
        let mut functions = Vec::new();
        for ((id, schedule), statistics) in self.unit.functions.iter().zip(&self.statistics.functions) {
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
            model: self.backend.model(),
            image: &self.image,
            tags: &self.unit.module.tags,
            engine: self.statistics.engine,
            code_bytes: self.statistics.code_bytes,
            functions,
        }
    }
}
