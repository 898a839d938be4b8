//! Explains a run in one HTML file: where the cycles went, and what limits each loop.
//!
//! All figures come from the final code and from what the simulator saw it do, so they hold for any engine. The
//! engine's own opinion is only quoted. The steps are:
//!
//! 1. `code` reads each function's bundles back as a flow graph, with one node (a *row*) for each bundle.
//! 2. `counts` watches the simulation, and adds up each row's issues, stalls, successors and callees.
//! 3. `functions` and `loops` turn the counts into totals. For each loop they gather evidence: the demand on units
//!    (`bounds`), the worst recurrence (`recurrence`), and the live registers (`pressure`).
//! 4. `verdict` decides from that evidence what limits the loop, and says so in sentences.
//! 5. The result is the JSON of `data`, which `page` embeds beside the script that draws it.
//!
//! Users reach this crate through `mdl_runtime::Reporter`.

mod bounds;
mod code;
mod counts;
mod data;
mod functions;
mod input;
mod loops;
mod page;
mod pressure;
mod recurrence;
mod sources;
mod units;
mod verdict;

pub use input::{CompiledFunction, CompiledProgram};

use code::Code;
use counts::{Count, Counter};
use mdl_sim::{Fault, Outcome};
use rayon::prelude::*;
use std::io::Write;

/// A finished run, with what each bundle did in it.
pub struct Recording<'a> {
    pub outcome: Outcome,
    program: &'a CompiledProgram<'a>,
    codes: Vec<Code<'a>>,
    /// One for each bundle of the image.
    counts: Vec<Count>,
}

impl<'a> Recording<'a> {
    /// Simulates the program. `output` takes its standard output and error.
    pub fn of(program: &'a CompiledProgram<'a>, max_cycles: u64, output: [&mut dyn Write; 2]) -> Result<Self, Fault> {
        let CompiledProgram { machine, image, .. } = program;
        let codes = Code::of_all(program);
        let mut counter = Counter::new(&codes, image.code.len());
        let outcome = mdl_sim::observe(machine, image, max_cycles, output, &mut |issue| counter.count(issue))?;
        let counts = counter.finish();
        Ok(Recording { outcome, program, codes, counts })
    }

    /// The report. It quotes the source files that the image's line tables name, read from the working folder.
    pub fn html(&self) -> String {
        page::html(&self.describe())
    }

    fn describe(&self) -> data::Report {
        let &CompiledProgram { machine, image, tags, engine, code_bytes, .. } = self.program;
        let columns = units::Columns::of(machine);
        let banks = pressure::banks(machine);
        let whole = functions::Whole {
            image,
            tags,
            codes: &self.codes,
            counts: &self.counts,
            columns: &columns,
            banks: &banks,
        };
        let functions: Vec<_> = self.codes.par_iter().map(|code| whole.describe(code)).collect();
        data::Report {
            version: data::VERSION,
            machine: machine.name.clone(),
            parameters: machine.parameters.clone(),
            engine,
            result: self.outcome.result,
            cycles: self.outcome.cycles,
            operations: self.outcome.operations,
            code_bytes,
            units: machine.units.iter().map(|unit| data::Capacity::new(&unit.name, unit.count.into())).collect(),
            banks: banks.iter().map(|bank| data::Capacity::new(&bank.name, bank.registers.len())).collect(),
            columns: columns.names(machine),
            sources: sources::quote(&image.sources, &functions),
            functions,
        }
    }
}
