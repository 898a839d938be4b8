//! `mdlc report`, which explains a run's cycles in HTML.

use crate::arguments::{Input, Limit, Method};
use crate::files::{self, Output, announce};
use crate::images;
use crate::inputs::{backend, options, read_for};
use crate::messages::print_remarks;
use crate::progress::watch;
use crate::statistics::draft_statistics;
use crate::status::{Failure, SUCCESS};
use crate::world::World;
use clap::Args;
use std::io;
use std::path::PathBuf;

#[derive(Args)]
pub struct Report {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    pub method: Method,
    #[command(flatten)]
    limit: Limit,
    /// Where to write; `-` is standard output
    #[arg(short, long, value_name = "FILE", default_value = "report.html")]
    output: PathBuf,
    #[command(flatten)]
    world: World,
}

pub fn report(Report { input, method, limit, output, world }: Report) -> Result<u8, Failure> {
    let options = options(&input, &method)?;
    files::protect(&input.files)?;
    let page = Output::claim(&output)?;
    let stats = Output::claim_if_named(method.stats.as_deref())?;
    let backend = world.resize(backend(&input.target.machine, &input.target.settings)?)?;
    let reporter = match &input.files[..] {
        [path] if images::is_image(path) => images::open(path, backend)?.into_reporter(),
        _ => {
            let (backend, program) = read_for(&input, backend)?;
            watch(&options, |options| backend.reporter(&program, options))?
        }
    };
    files::protect(&reporter.sources())?;
    print_remarks(reporter.statistics());
    let (run, html) = reporter.run_in(world.surroundings(&mut io::sink(), &mut io::sink())?, limit.max_cycles)?;
    let is_printed = page.is_printed();
    let drafts = [Some(page.draft(html)?), draft_statistics(stats, reporter.statistics(), Some(run), None)?];
    files::publish(drafts.into_iter().flatten())?;
    if !is_printed {
        announce(&format!("{}: {} cycles, result {}\n", output.display(), run.cycles, run.result))?;
    }
    Ok(SUCCESS)
}
