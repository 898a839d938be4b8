//! What compiling gives: an object's assembly, an executable, or the IR of a stage.

use crate::assembled::check_hazards;
use crate::pipeline::write_staged;
use crate::unit::{Goal, Unit};
use crate::{Backend, Engine, Error, FunctionStatistics, Options, Program, Run, Stage, Statistics, Surroundings};
use mdl_ir::image::Image;
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

/// The assembly of one object file.
pub struct Object {
    assembly: String,
    statistics: Statistics,
}

/// A whole program, ready to simulate.
pub struct Executable<'a> {
    pub(crate) backend: &'a Backend,
    pub(crate) image: Image,
    pub(crate) statistics: Statistics,
    pub(crate) files: Vec<PathBuf>,
}

impl Backend {
    /// Compiles every external definition. Undefined symbols are left to a linker.
    ///
    /// ```
    /// use mdl_runtime::{Options, Program};
    ///
    /// # let backend = mdl_machines::find("vex4").unwrap().backend();
    /// let source = "define i32 @square(i32 %x) {\n %y = mul i32 %x, %x\n ret i32 %y\n}";
    /// let object = backend.compile(&Program::from_llvm("square.ll", source, backend)?, &Options::default())?;
    /// assert!(object.assembly().contains("square:"));
    /// assert_eq!(object.statistics().functions[0].name, "square");
    /// # Ok::<(), mdl_runtime::Error>(())
    /// ```
    pub fn compile(&self, program: &Program, options: &Options) -> Result<Object, Error> {
        let start = Instant::now();
        let unit = Unit::build(self, program, options, Goal::Object, &|_, _, _| {})?;
        let write = if options.source_lines { mdl_object::assembly_with_source } else { mdl_object::assembly };
        let assembly = write(&unit.as_program(self));
        Ok(Object { assembly, statistics: self.statistics(&unit, program, options, start) })
    }

    /// Compiles all that `main` reaches, with the C library. Assembly is checked for hazards on every path.
    ///
    /// ```
    /// use mdl_runtime::{Options, Program};
    ///
    /// # let backend = mdl_machines::find("vex4").unwrap().backend();
    /// let source = r#"
    ///     @text = constant [6 x i8] c"hello\00"
    ///     declare i32 @puts(ptr)
    ///     define i32 @main() {
    ///       %written = call i32 @puts(ptr @text)
    ///       ret i32 7
    ///     }"#;
    /// let executable = backend.link(&Program::from_llvm("hello.ll", source, backend)?, &Options::default())?;
    ///
    /// let mut output = Vec::new();
    /// let run = executable.run(100_000, &mut output, &mut std::io::sink())?;
    /// assert_eq!((run.result, &output[..]), (7, &b"hello\n"[..]));
    /// # Ok::<(), mdl_runtime::Error>(())
    /// ```
    pub fn link(&self, program: &Program, options: &Options) -> Result<Executable<'_>, Error> {
        let start = Instant::now();
        let unit = Unit::build(self, program, options, Goal::Executable, &|_, _, _| {})?;
        self.link_unit(&unit, program, options, start)
    }

    /// The second half of a link that began at `start`.
    pub(crate) fn link_unit(
        &self,
        unit: &Unit,
        program: &Program,
        options: &Options,
        start: Instant,
    ) -> Result<Executable<'_>, Error> {
        let (image, entries) = mdl_object::image_with_entries(&unit.as_program(self)).map_err(Error::program)?;
        if !program.assembly_files.is_empty() {
            check_hazards(&self.machine, &image, &entries)?;
        }
        let mut statistics = self.statistics(unit, program, options, start);
        statistics.code_bytes = image.code_bytes(&self.machine);
        Ok(Executable { backend: self, image, statistics, files: program.files().to_vec() })
    }

    /// The program's IR text at a stage of [`Backend::compile`], and the statistics of that whole compile.
    ///
    /// ```
    /// use mdl_runtime::{Options, Program, Stage};
    ///
    /// # let backend = mdl_machines::find("vex4").unwrap().backend();
    /// let source = "define i32 @square(i32 %x) {\n %y = mul i32 %x, %x\n ret i32 %y\n}";
    /// let program = Program::from_llvm("square.ll", source, backend)?;
    /// let options = Options::default();
    /// let (text, _) = backend.print(&program, &options, Stage::Allocated)?;
    /// let resumed = backend.compile(&Program::from_ir("square.mir", &text, backend)?, &options)?;
    /// assert_eq!(resumed.assembly(), backend.compile(&program, &options)?.assembly());
    /// # Ok::<(), mdl_runtime::Error>(())
    /// ```
    pub fn print(&self, program: &Program, options: &Options, stage: Stage) -> Result<(String, Statistics), Error> {
        let start = Instant::now();
        if stage.as_late() < program.staged.as_ref().map(|file| file.stage) {
            program.require_imported("cannot be taken back to an earlier one")?;
        }
        let options = &Options { kept_stage: stage.as_late(), ..options.clone() };
        let mut unit = Unit::build(self, program, options, Goal::Object, &|_, _, _| {})?;
        let statistics = self.statistics(&unit, program, options, start);
        program.require_room_for_text()?;
        let Some(stage) = stage.as_late() else {
            return Ok((mdl_ir::text::print(&program.module, Some(&self.machine)), statistics));
        };
        unit.drop_unreached();
        Ok((write_staged(unit.module, unit.kept, stage, self), statistics))
    }

    /// Compiles with [`Engine::Iso`], whichever the options name, and draws one function's graphs and their match
    /// for Graphviz. Without a name, the program must define just one function.
    pub fn draw(
        &self,
        program: &Program,
        options: &Options,
        function: Option<&str>,
    ) -> Result<(String, Statistics), Error> {
        let (name, start) = (program.one_function(function)?, Instant::now());
        let options = Options { engine: Engine::Iso, drawn: Some(name.to_owned()), ..options.clone() };
        let mut unit = Unit::build(self, program, &options, Goal::Object, &|_, _, _| {})?;
        let drawing = unit.drawing.take().ok_or_else(|| Error::not_compiled(name))?;
        Ok((drawing, self.statistics(&unit, program, &options, start)))
    }

    /// Compiles with [`Engine::Cp`], whichever the options name, and writes one function's model in MiniZinc.
    /// Without a name, the program must define just one function.
    pub fn minizinc(
        &self,
        program: &Program,
        options: &Options,
        function: Option<&str>,
    ) -> Result<(String, Statistics), Error> {
        let start = Instant::now();
        let name = program.one_function(function)?;
        let options = Options { engine: Engine::Cp, modelled: Some(name.to_owned()), ..options.clone() };
        let mut unit = Unit::build(self, program, &options, Goal::Object, &|_, _, _| {})?;
        let model = unit.tallies.values_mut().find_map(|tally| tally.verdict.as_mut()?.model.take());
        let model = model.ok_or_else(|| Error::not_compiled(name))?;
        Ok((model, self.statistics(&unit, program, &options, start)))
    }

    pub(crate) fn statistics(&self, unit: &Unit, program: &Program, options: &Options, start: Instant) -> Statistics {
        let functions = unit.functions.iter().map(|(id, schedule)| FunctionStatistics {
            name: unit.module.symbols[*id].name.clone(),
            engine: unit.tallies[id].engine.name(),
            ops: schedule.operations().count(),
            bundles: schedule.bundles().count(),
            spills: unit.tallies[id].spills,
            frame_bytes: schedule.frame_bytes,
            blocks: unit.tallies[id].blocks,
            own_blocks: unit.tallies[id].own_blocks,
            cost: unit.tallies[id].verdict.as_ref().map(|verdict| verdict.cost),
            lower_bound: unit.tallies[id].verdict.as_ref().map(|verdict| verdict.lower_bound),
            optimal: unit.tallies[id].verdict.as_ref().map(|verdict| verdict.is_optimal),
        });
        Statistics {
            machine: self.name().to_owned(),
            engine: options.engine.name(),
            backend: self.kind(),
            code_bytes: unit.functions.iter().map(|(_, schedule)| u64::from(schedule.offsets(&self.machine).1)).sum(),
            functions: functions.collect(),
            stale_functions: unit.stale.iter().cloned().collect(),
            remarks: unit.remarks.clone(),
            compile_seconds: (program.reading + start.elapsed()).as_secs_f64(),
        }
    }
}

impl Object {
    /// The text, in the syntax that the description gives.
    pub fn assembly(&self) -> &str {
        &self.assembly
    }

    /// What the compile measured.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }
}

impl Executable<'_> {
    /// What the compile measured.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// The files that it was read from: its program's, or those of its image.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Simulates the program to its end. A hazard, a bad address, a stack overflow or more than `max_cycles`
    /// cycles is an error of kind [`Fault`](crate::ErrorKind::Fault).
    pub fn run(&self, max_cycles: u64, stdout: &mut dyn Write, stderr: &mut dyn Write) -> Result<Run, Error> {
        self.run_in(Surroundings::new(stdout, stderr), max_cycles)
    }

    /// As [`Executable::run`], with arguments, input, folders or devices.
    pub fn run_in(&self, surroundings: Surroundings, max_cycles: u64) -> Result<Run, Error> {
        let start = Instant::now();
        Run::of(self.simulate(max_cycles, surroundings.into_world(&self.backend.machine.memory)?), start)
    }

    pub(crate) fn simulate(&self, max_cycles: u64, world: mdl_sim::World) -> Result<mdl_sim::Outcome, mdl_sim::Fault> {
        self.backend.kernels.simulate(&self.backend.machine, &self.image, max_cycles, world)
    }
}
