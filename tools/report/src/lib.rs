//! Explains a run in one HTML file: where the cycles went, and what limits each loop.
//!
//! All figures come from the final code and from what the simulator saw it do, so they hold for any engine. The
//! engine's own opinion is only quoted. The steps are:
//!
//! 1. `extents` divides the image into functions. `counts` watches the simulation, and adds up each bundle's issues,
//!    stalls, successors and callees.
//! 2. `code` reads each function's bundles back as a flow graph, with one node (a *row*) for each bundle.
//! 3. `functions` and `loops` turn the counts into totals. For each loop they gather `evidence`: the demand on units
//!    (`bounds`), the worst recurrence (`recurrence`), and the live registers (`pressure`).
//! 4. `verdict` decides from that evidence what limits the loop, and `explanation` says so in sentences.
//! 5. The result is the JSON of `data`, which `page` embeds beside the script that draws it.
//!
//! Users reach this crate through `mdl_runtime::Reporter`.

mod bounds;
mod code;
mod counts;
mod data;
mod evidence;
mod explanation;
mod extents;
mod functions;
mod input;
mod loops;
mod page;
mod pressure;
mod recurrence;
mod sources;
mod survey;
mod tuning;
mod units;
mod verdict;

pub use input::{CompiledFunction, CompiledProgram};

use code::FinalCode;
use counts::{BundleCount, FunctionIndex, IssueCounter};
use index_vec::IndexVec;
use mdl_sim::{Fault, Outcome};
use rayon::prelude::*;
use std::collections::BTreeSet;
use survey::Survey;

/// A finished run, with what each bundle did in it.
pub struct Recording<'a> {
    pub outcome: Outcome,
    program: &'a CompiledProgram<'a>,
    codes: IndexVec<FunctionIndex, FinalCode<'a>>,
    /// One for each bundle of the image.
    counts: Vec<BundleCount>,
}

impl<'a> Recording<'a> {
    /// Simulates the program.
    pub fn of(program: &'a CompiledProgram<'a>, max_cycles: u64, world: mdl_sim::World) -> Result<Self, Fault> {
        let CompiledProgram { model, image, .. } = program;
        let extents = IndexVec::from_vec(extents::of_program(program));
        let mut counter = IssueCounter::new(&extents, image, model.description);
        let outcome = mdl_sim::observe(model.description, image, max_cycles, world, &mut |issue| counter.count(issue))?;
        let counts = counter.finish();
        let codes = extents.into_iter().map(|extent| FinalCode::of(program, extent, &counts)).collect();
        Ok(Recording { outcome, program, codes, counts })
    }

    /// The report. It quotes the source files that the image's line tables name, read from the working folder.
    pub fn html(&self) -> String {
        page::html(&self.describe())
    }

    fn describe(&self) -> data::Report {
        let &CompiledProgram { model, image, tags, engine, code_bytes, .. } = self.program;
        let machine = model.description;
        let survey = Survey {
            image,
            tags,
            codes: &self.codes,
            counts: &self.counts,
            columns: units::Columns::of(machine),
            banks: pressure::banks(machine),
        };
        let functions: Vec<_> = self.codes.raw.par_iter().map(|code| functions::describe(&survey, code)).collect();
        data::Report {
            version: data::VERSION,
            machine: machine.name.clone(),
            parameters: machine.parameters.clone(),
            engine,
            result: self.outcome.result,
            cycles: self.outcome.cycles,
            operations: self.outcome.operations,
            code_bytes,
            has_caches: machine.memory.instruction_cache.or(machine.memory.data_cache).is_some(),
            units: machine.units.iter().map(|unit| data::Capacity::new(&unit.name, unit.count.into())).collect(),
            banks: survey.banks.iter().map(|bank| data::Capacity::new(&bank.name, bank.registers.len())).collect(),
            columns: survey.columns.names(),
            sources: sources::quote(&image.sources, &functions),
            functions,
            unused_operations: self.unused_operations(),
        }
    }

    fn unused_operations(&self) -> Vec<String> {
        let forms = &self.program.model.description.forms;
        let mut unused: BTreeSet<&str> = forms.iter().map(|form| form.name.as_str()).collect();
        for ((_, bundle), _) in self.program.image.code.iter().zip(&self.counts).filter(|(_, count)| count.issues > 0) {
            for operation in bundle {
                unused.remove(forms[operation.form].name.as_str());
            }
        }
        unused.into_iter().map(str::to_owned).collect()
    }
}
