//! `mdlc explore`, and `mdlc merge` of its shards.

use crate::arguments::{Input, Limit, engine_help};
use crate::files::{self, Output, announce};
use crate::inputs::{libraries, preprocessor, shipped};
use crate::messages::print_warnings;
use crate::status::{Failure, SUCCESS};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mdl_frontend::temporary::Temporary;
use mdl_runtime::Engine;
use mdl_runtime::explore::{Axis, Results, Shard, Standing, Sweep};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const NO_COST: &str = "the description has no cost, so there is no Pareto front and no plot; \
    add a formula of its parameters, such as `cost 10 * WIDTH + REGISTERS;`";

#[derive(Args)]
#[command(
    mut_arg("files", |files| files
        .value_name("PROGRAM")
        .help("The programs: each is a .c, .ll or .mir file, or several that are joined by commas")),
    after_help = "Examples:
  mdlc explore fir.c fft.c -m vex4 --vary WIDTH=1..8 --vary REGISTERS=16,32,64 -o sweep.csv
  mdlc explore main.c,filter.c -m my_vliw.mdl --vary REGISTERS=16..64:8 -o sweep.csv
  mdlc explore fir.c -m vex4 --vary WIDTH=1..8 --shard 2/4 -o 2.shard"
)]
pub struct Explore {
    #[command(flatten)]
    input: Input,
    /// Sweep a parameter over values and ranges, such as 16,32,64 or 1..8, or 8..64:8 with a step
    #[arg(long, required = true, value_name = "NAME=VALUES")]
    vary: Vec<Axis>,
    /// Where to write the CSV, or the shard; only a sweep to a regular file can be resumed
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Where to write the SVG plot; by default, beside the CSV
    #[arg(long, value_name = "FILE", conflicts_with = "shard")]
    plot: Option<PathBuf>,
    #[arg(short, long, default_value_t, help = engine_help())]
    engine: Engine,
    /// The most steps that iso may search for each block, or cp for each function
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
    #[command(flatten)]
    limit: Limit,
    /// How many points to measure at once; by default, one on each core
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Measure only the Ith of N parts, and write it for `mdlc merge`
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Discard what an earlier run measured, in place of resuming it
    #[arg(long)]
    restart: bool,
}

pub fn explore(arguments: Explore) -> Result<u8, Failure> {
    let Explore { input, vary, output, plot, engine, budget, limit, jobs, shard, restart } = arguments;
    let mut sweep = match shipped(&input.target.machine)? {
        Some(shipped) => Sweep::from_text(&format!("{}.mdl", shipped.name()), shipped.description()),
        None => Sweep::new(&input.target.machine),
    };
    let archives = libraries(&input)?;
    sweep.programs = input.files.iter().map(|program| [files_of(program), archives.clone()].concat()).collect();
    sweep.axes = vary;
    sweep.settings = input.target.settings.set.clone();
    sweep.preprocessor = preprocessor(&input);
    sweep.options.engine = engine;
    sweep.options.level = input.level();
    sweep.options.budget = budget;
    sweep.max_cycles = limit.max_cycles;
    if let Some(jobs) = jobs {
        sweep.jobs = jobs.into();
    }
    sweep.restart = restart;
    files::protect(&sweep.programs.concat())?;
    let claimed = Output::claim(&output)?;
    // Only a regular file has a place beside it to resume from.
    let scratch = if claimed.is_file() { None } else { Some(Temporary::folder("mdlc-sweep-", |_| Ok(()))?) };
    let scratch_journal = scratch.as_ref().map(|folder| folder.path().join("journal"));
    if let Some(shard) = shard {
        sweep.shard = shard;
        let results = run(&sweep, scratch_journal.as_ref().unwrap_or(&output))?;
        if let Some(journal) = scratch_journal {
            claimed.write(std::fs::read(journal)?)?;
        }
        announce(&format!("shard {shard}: {results}\n"))?;
        results.check()?;
        return Ok(SUCCESS);
    }
    let destination = Destination::new(claimed, Some(&output), plot.as_deref())?;
    let journal = match scratch_journal {
        Some(journal) => journal,
        None => {
            let journal = output.with_added_extension("journal");
            // The library writes it, but no other file of the command's may lie there.
            Output::claim(&journal)?;
            journal
        }
    };
    let results = run(&sweep, &journal)?;
    let conclusion = destination.write(&results)?;
    std::fs::remove_file(&journal).map_err(|cause| format!("cannot remove {}: {cause}", journal.display()))?;
    conclusion.tell(&results)
}

pub fn merge_shards(shards: &[PathBuf], output: Option<&Path>, plot: Option<&Path>) -> Result<u8, Failure> {
    files::protect(shards)?;
    let destination = Destination::new(Output::claim_or_print(output)?, output, plot)?;
    let results = Results::merge(shards)?;
    print_warnings(&results.warnings());
    destination.write(&results)?.tell(&results)
}

/// A comma in the name of a file that exists is only a comma.
fn files_of(program: &Path) -> Vec<PathBuf> {
    match program.to_str() {
        Some(list) if !program.exists() => list.split(',').filter(|file| !file.is_empty()).map(Into::into).collect(),
        _ => vec![program.to_owned()],
    }
}

/// With a progress bar, which draws only on a terminal.
fn run(sweep: &Sweep, journal: &Path) -> Result<Results, Failure> {
    let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} points, {eta} left{msg}")?;
    bar.set_message("interpreting the programs");
    bar.enable_steady_tick(Duration::from_millis(200));
    let mut style = Some(style);
    let prepared = sweep.prepare()?;
    files::protect(&prepared.files())?;
    bar.suspend(|| print_warnings(&prepared.warnings()));
    let results = prepared.run(journal, |Standing { done, total, wrong, has_cost, .. }| {
        bar.set_message(if wrong > 0 { format!(", {wrong} WRONG") } else { String::new() });
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        let Some(style) = style.take() else { return };
        bar.set_style(style);
        bar.reset_eta();
        bar.suspend(|| {
            if !has_cost {
                _ = writeln!(io::stderr(), "warning: {NO_COST}");
            }
            if done > 0 {
                _ = writeln!(io::stderr(), "resuming: {} has {done} of {total} points", journal.display());
            }
        });
    })?;
    bar.finish_and_clear();
    print_warnings(&results.warnings());
    Ok(results)
}

/// Where the CSV and the plot go.
struct Destination {
    csv: Output,
    plot: Option<Output>,
    conclusion: Conclusion,
}

/// What is left to say once they are written.
struct Conclusion {
    has_summary: bool,
    is_plot_asked_for: bool,
}

impl Destination {
    fn new(csv: Output, csv_path: Option<&Path>, plot: Option<&Path>) -> Result<Destination, Failure> {
        let beside = if csv.is_file() { csv_path.map(|path| path.with_extension("svg")) } else { None };
        if plot.is_none() && beside.is_some() && beside.as_deref() == csv_path {
            return Err("cannot write both the CSV and the plot to one .svg file; `--plot` names another".into());
        }
        let conclusion = Conclusion { has_summary: !csv.is_printed(), is_plot_asked_for: plot.is_some() };
        Ok(Destination { csv, plot: Output::claim_if_named(plot.or(beside.as_deref()))?, conclusion })
    }

    fn write(self, results: &Results) -> Result<Conclusion, Failure> {
        let mut drafts = vec![self.csv.draft(results.csv())?];
        if let Some((output, plot)) = self.plot.zip(results.plot()) {
            drafts.push(output.draft(plot)?);
        }
        files::publish(drafts)?;
        Ok(self.conclusion)
    }
}

impl Conclusion {
    fn tell(&self, results: &Results) -> Result<u8, Failure> {
        if self.has_summary {
            announce(&format!("{results}\n"))?;
        }
        results.check()?;
        if self.is_plot_asked_for && !results.has_cost() { Err(NO_COST.into()) } else { Ok(SUCCESS) }
    }
}
