//! `mdlc explore`, and `mdlc merge` of its shards.

use crate::Failure;
use crate::arguments::{Input, Limit};
use crate::commands::{is_file, preprocessor, print, shipped};
use crate::files::Output;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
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
    /// Where to write the CSV, or the shard
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Where to write the SVG plot; by default, beside the CSV
    #[arg(long, value_name = "FILE", conflicts_with = "shard")]
    plot: Option<PathBuf>,
    /// How to schedule: seq, list, trace, trace-yield, ts2, grip, ms, iso, cp or auto
    #[arg(short, long, default_value_t)]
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
    let mut sweep = match shipped(&input.machine)? {
        Some(shipped) => Sweep::from_text(&format!("{}.mdl", shipped.name()), shipped.description()),
        None => Sweep::new(&input.machine),
    };
    sweep.programs = input.files.iter().map(|program| files_of(program)).collect();
    (sweep.axes, sweep.settings, sweep.preprocessor) = (vary, input.settings.set.clone(), preprocessor(&input));
    (sweep.options.engine, sweep.options.level, sweep.options.budget) = (engine, input.level.into(), budget);
    (sweep.max_cycles, sweep.jobs, sweep.restart) = (limit.max_cycles, jobs.unwrap_or(0).into(), restart);
    if !is_file(&output.as_path()) || output.exists() && !output.is_file() || output.starts_with("/dev") {
        return Err(format!("cannot write {}: a sweep needs a regular file, to resume from", output.display()).into());
    }
    if let Some(shard) = shard {
        sweep.shard = shard;
        let results = run(&sweep, &output)?;
        print(&format!("shard {shard}: {results}\n"))?;
        return Ok(results.check().map(|()| 0)?);
    }
    let inputs = [sweep.programs.concat(), vec![input.machine]].concat();
    let destination = Destination::new(Some(&output), plot.as_deref(), &inputs)?;
    let journal = output.with_added_extension("journal");
    let results = run(&sweep, &journal)?;
    destination.write(&results)?;
    std::fs::remove_file(&journal).map_err(|cause| format!("cannot remove {}: {cause}", journal.display()))?;
    destination.conclude(&results)
}

pub fn merge(shards: &[PathBuf], output: Option<&Path>, plot: Option<&Path>) -> Result<u8, Failure> {
    let destination = Destination::new(output.filter(is_file), plot, shards)?;
    let results = Results::merge(shards)?;
    destination.write(&results)?;
    destination.conclude(&results)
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
    let results = sweep.run(journal, |Standing { done, total, wrong, has_cost, .. }| {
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
    });
    Ok(results?)
}

/// Where the CSV and the plot go.
struct Destination<'a> {
    /// `None` is standard output.
    csv: Option<&'a Path>,
    plot: Option<PathBuf>,
    is_plot_asked_for: bool,
    inputs: &'a [PathBuf],
}

impl<'a> Destination<'a> {
    /// Tries the files now to fail early. They are opened again later, so that an interrupt leaves no draft behind.
    fn new(csv: Option<&'a Path>, plot: Option<&Path>, inputs: &'a [PathBuf]) -> Result<Self, Failure> {
        let beside = csv.filter(|csv| !csv.starts_with("/dev")).map(|csv| csv.with_extension("svg"));
        let (is_plot_asked_for, plot) = (plot.is_some(), plot.map(Path::to_owned).or(beside));
        if let Some((csv, plot)) = csv.zip(plot.as_deref())
            && std::path::absolute(csv)? == std::path::absolute(plot)?
        {
            return Err(format!("cannot write both the CSV and the plot to {}", csv.display()).into());
        }
        csv.into_iter().chain(plot.as_deref()).try_for_each(|path| Output::open(path, inputs).map(drop))?;
        Ok(Destination { csv, plot, is_plot_asked_for, inputs })
    }

    fn write(&self, results: &Results) -> Result<(), Failure> {
        let write = |path, text: &str| Output::open(path, self.inputs)?.finish(text);
        self.csv.map_or_else(|| print(&results.csv()), |path| write(path, &results.csv()))?;
        self.plot.as_deref().zip(results.plot()).map_or(Ok(()), |(path, plot)| write(path, &plot))
    }

    fn conclude(&self, results: &Results) -> Result<u8, Failure> {
        if self.csv.is_some() {
            print(&format!("{results}\n"))?;
        }
        results.check()?;
        if self.is_plot_asked_for && !results.has_cost() { Err(NO_COST.into()) } else { Ok(0) }
    }
}
