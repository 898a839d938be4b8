//! `mdlc report`.

use crate::Failure;
use crate::arguments::{Input, Limit, Method};
use crate::commands::{is_file, open, options, print, print_remarks, read, write_statistics};
use crate::progress::watch;
use clap::Args;
use std::io;
use std::path::PathBuf;

#[derive(Args)]
pub struct Report {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    method: Method,
    #[command(flatten)]
    limit: Limit,
    /// Where to write; `-` is standard output
    #[arg(short, long, value_name = "FILE", default_value = "report.html")]
    output: PathBuf,
}

pub fn report(Report { input, method, limit, output }: Report) -> Result<u8, Failure> {
    let path = Some(output.as_path()).filter(is_file);
    let open_both =
        || Ok::<_, Failure>((open(path, &input, &method)?, open(method.stats.as_deref(), &input, &method)?));
    // Tried now to fail early, and opened again later so that an interrupt leaves no draft behind.
    open_both()?;
    let options = options(&input, &method)?;
    let (backend, program) = read(&input)?;
    let reporter = watch(&options, |options| backend.reporter(&program, options))??;
    print_remarks(reporter.statistics());
    let (run, html) = reporter.run(limit.max_cycles, &mut io::sink(), &mut io::sink())?;
    let (page, stats) = open_both()?;
    match page {
        Some(page) => {
            page.finish(&html)?;
            print(&format!("{}: {} cycles, result {}\n", output.display(), run.cycles, run.result))?;
        }
        None => print(&html)?,
    }
    write_statistics(stats, reporter.statistics(), Some(run), None).map(|()| 0)
}
