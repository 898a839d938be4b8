//! Explains a run in one HTML file.
//!
//! All figures come from the final code and from what the simulator saw it do, so they hold for any engine. They
//! become the JSON of [`data`], which the script in `page` draws.

mod bounds;
mod code;
mod counts;
mod data;
mod functions;
mod loops;
mod pressure;
mod recurrence;
mod sources;
mod units;
mod verdict;

use crate::unit::{Goal, Unit};
use crate::{Backend, Error, Options, Program, Run, Statistics};
use code::Code;
use counts::{Count, Counter};
use mdl_ir::image::Image;
use rayon::prelude::*;
use std::io::Write;
use std::time::Instant;

const TEMPLATE: &str = include_str!("page/index.html");
const STYLE: &str = include_str!("page/style.css");
const SCRIPT: &str = concat!(
    include_str!("page/types.js"),
    include_str!("page/parts.js"),
    include_str!("page/loops.js"),
    include_str!("page/overview.js"),
    include_str!("page/source.js"),
    include_str!("page/grid.js"),
    include_str!("page/function.js"),
    include_str!("page/main.js"),
);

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
        unit.remarks.retain(|_| options.remarks);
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
        let (machine, start) = (&self.backend.machine, Instant::now());
        let codes = Code::of_all(machine, &self.unit, &self.image);
        let mut counter = Counter::new(&codes, self.image.code.len());
        let outcome =
            mdl_sim::observe(machine, &self.image, max_cycles, [stdout, stderr], &mut |issue| counter.count(issue));
        let run = Run::of(outcome, start)?;
        Ok((run, html(&self.describe(&codes, &counter.finish(), run))))
    }

    fn describe(&self, codes: &[Code], counts: &[Count], run: Run) -> data::Report {
        let machine = &self.backend.machine;
        let (columns, banks) = (units::Columns::of(machine), pressure::banks(machine));
        let (image, tags) = (&self.image, &self.unit.module.tags);
        let program = functions::Whole { image, tags, codes, counts, columns: &columns, banks: &banks };
        let described = codes.par_iter().zip(&self.statistics.functions);
        let functions: Vec<_> = described.map(|(code, statistics)| program.describe(code, statistics.engine)).collect();
        data::Report {
            version: data::VERSION,
            machine: machine.name.clone(),
            parameters: machine.parameters.clone(),
            engine: self.statistics.engine,
            result: run.result,
            cycles: run.cycles,
            operations: run.ops,
            code_bytes: self.statistics.code_bytes,
            units: machine.units.iter().map(|unit| data::Capacity::new(&unit.name, unit.count.into())).collect(),
            banks: banks.iter().map(|bank| data::Capacity::new(&bank.name, bank.registers.len())).collect(),
            columns: columns.names(machine),
            sources: sources::quote(&self.image.sources, &functions),
            functions,
        }
    }
}

fn html(report: &data::Report) -> String {
    // Only a `<` can end a script or start a comment in one, and JSON has it nowhere but in strings.
    let json = serde_json::to_string(report).expect("a report holds only plain data").replace('<', "\\u003c");
    // The data goes in last, so that nothing in it is taken for a placeholder.
    TEMPLATE.replace("/* style */", STYLE).replace("/* script */", SCRIPT).replace("/* data */", &json)
}
