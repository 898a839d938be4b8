//! `mdlc stress`, which tests a back end on random programs and saves those that fail.

use crate::arguments::Settings;
use crate::files::{self, Folder, announce};
use crate::inputs::backend;
use crate::status::{BAD_INPUT, Failure, SUCCESS};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mdl_runtime::Backend;
use mdl_stress::{CASES_PER_MACHINE, Campaign, Symptom};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

const MAX_CASES: u64 = 1 << 40;

#[derive(clap::Args)]
pub struct Stress {
    /// A shipped machine's name, or the path of an .mdl file
    #[arg(required_unless_present = "random_machines")]
    machine: Option<PathBuf>,
    /// Draw the machines at random too, to test mdlc itself
    #[arg(long, conflicts_with_all = ["machine", "set"])]
    random_machines: bool,
    #[command(flatten)]
    settings: Settings,
    /// How many combinations of a program and an engine to try
    #[arg(short = 'n', long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=MAX_CASES))]
    count: u64,
    /// The number of the first
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(0..=MAX_CASES))]
    first: u64,
    /// Another seed gives other combinations
    #[arg(long, value_name = "NUMBER", default_value_t = 1)]
    seed: u64,
    /// The folder for failures, which is made when there is one; `-` is a tar archive on standard output
    #[arg(short, long, value_name = "DIR", default_value = "stress-failures")]
    output: PathBuf,
    /// Stop after this many failures
    #[arg(long, value_name = "N", default_value = "5")]
    max_failures: NonZero<usize>,
    /// How many smaller cases to try in each round of shrinking a failure
    #[arg(long, value_name = "N", default_value_t = 300)]
    shrink: usize,
    /// A combination that takes longer is a hang
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// How many to try at once; by default, one on each core
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

pub fn stress(arguments: &Stress) -> Result<u8, Failure> {
    let machine = arguments.machine.as_deref().map(|machine| backend(machine, &arguments.settings)).transpose()?;
    run_campaign(arguments, machine)
}

fn run_campaign(arguments: &Stress, machine: Option<&'static Backend>) -> Result<u8, Failure> {
    let campaign = arguments.campaign(machine);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} combinations, {eta} left")?;
    let bar = ProgressBar::new(arguments.count).with_style(style).with_finish(ProgressFinish::AndClear);
    let saved = Mutex::new(Vec::new());
    let folder = Mutex::new(Folder::claim(&arguments.output)?);
    // Shrinking would repeat a panic hundreds of times, and the failure's report has its message.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let outcome = campaign.run(&|failure| {
        bar.inc(1);
        let Some(failure) = failure else { return true };
        let (Ok(mut saved), Ok(mut folder)) = (saved.lock(), folder.lock()) else { return false };
        let result = arguments.save(&failure, &mut folder).and_then(|report| bar.suspend(|| announce(&report)));
        saved.push(result.map_err(|cause| cause.to_string()));
        saved.len() < arguments.max_failures.get() && saved.iter().all(Result::is_ok)
    });
    std::panic::set_hook(hook);
    bar.finish_and_clear();
    outcome?;
    files::publish(folder.into_inner().map_err(|cause| cause.to_string())?.finish()?)?;
    let failed = saved.into_inner()?.into_iter().collect::<Result<Vec<()>, String>>()?.len();
    if failed > 0 {
        announce(&format!(
            "Failures: {failed}. Each is a bug in mdlc, unless a rule that is marked `assumed` is false.\n"
        ))?;
        return Ok(BAD_INPUT);
    }
    let machines = campaign.cases.end.div_ceil(CASES_PER_MACHINE) - campaign.cases.start / CASES_PER_MACHINE;
    let on = campaign.machine.map_or(format!("{machines} random machines"), |backend| format!("`{}`", backend.name()));
    announce(&format!("{} combinations on {on} are right.\n", arguments.count))?;
    Ok(SUCCESS)
}

impl Stress {
    fn campaign(&self, machine: Option<&'static Backend>) -> Campaign {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Campaign {
            machine,
            seed: self.seed,
            cases: self.first..self.first + self.count,
            threads: self.jobs.map_or_else(cores, usize::from),
            patience: Duration::from_secs(self.timeout.into()),
            shrinking: self.shrink,
        }
    }

    /// Writes the case, and gives the lines that report it.
    fn save(&self, failure: &mdl_stress::Failure, folder: &mut Folder) -> Result<String, Failure> {
        let program_name = format!("{}-{}.ll", self.seed, failure.number);
        let machine_name = format!("{}-{}.mdl", self.seed, failure.number);
        let program = folder.path_of(&program_name);
        let machine = self.machine.clone().unwrap_or_else(|| folder.path_of(&machine_name));
        if let Some(text) = &failure.machine {
            folder.add(&machine_name, text.as_str())?;
        }
        let quoted = |path: &Path| shlex::try_quote(&path.to_string_lossy()).map(String::from);
        let settings: String = self.settings.set.iter().map(|(name, value)| format!(" --set {name}={value}")).collect();
        let target = format!("-m {}{settings}", quoted(&machine)?);
        let mut command = format!("mdlc run {} {target} {}", quoted(&program)?, failure.flags);
        if let Some(format) = failure.image.filter(|_| failure.symptom == Symptom::BadImage) {
            let map = quoted(&program.with_extension("map"))?;
            let assembly = quoted(&program.with_extension("s"))?;
            let again = quoted(&program.with_extension("again"))?;
            command = format!(
                "mdlc compile {} {target} {} --emit {format} -o {map}\n  mdlc run {map} {target}\n  \
                 mdlc disasm {map} {target} -o {assembly}\n  mdlc asm {assembly} {target} --emit {format} -o {again}",
                quoted(&program)?,
                failure.flags
            );
        }
        let cause = format!("{}: {}", failure.symptom, failure.cause.lines().next().unwrap_or_default());
        let header = format!("; {cause}\n; `main` returns 0 if it runs right.\n; Options: {}\n\n", failure.flags);
        folder.add(&program_name, header + &failure.program)?;
        // An interrupt then keeps the failures so far.
        folder.flush()?;
        Ok(format!("Combination {} fails with a {cause}\n  {command}\n", failure.number))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::{Args, FromArgMatches};
    use mdl_runtime::{Options, Program};
    use std::io::sink;

    const SOUND: &str = "mdl 1;
        regfile r: 32 x i32 { alias ra = r1; }
        unit alu: 2; unit shifter: 1; unit mul: 1; unit mem: 1; unit branch: 1;
        include <integer>;
        abi { stack r0; link ra; arguments r2..r7; results r2, r3; preserved r20..r31; }";

    /// The command itself would refute the rule before it compiled anything.
    #[test]
    fn wrong_code_is_found_shrunk_saved_and_replayed() {
        let wrong = format!("{SOUND} rule trap(c: const): x * c => x if c * 7 == 7000;");
        let wrong = &*Box::leak(Box::new(mdl_runtime::internal::load_unproved("wrong.mdl", &wrong).unwrap()));
        let output = tempfile::tempdir().unwrap();
        let words = ["stress", "wrong.mdl", "-n", "400", "-j", "1", "-o", output.path().to_str().unwrap()];
        let matches = Stress::augment_args(clap::Command::new("stress")).get_matches_from(words);
        let arguments = Stress::from_arg_matches(&matches).unwrap();

        let first = std::sync::OnceLock::new();
        let until_first = |failure: Option<_>| failure.map(|failure| first.get_or_init(|| failure)).is_none();
        arguments.campaign(Some(wrong)).run(&until_first).unwrap();
        let mut folder = Folder::claim(output.path()).unwrap();
        let report = arguments.save(first.get().unwrap(), &mut folder).unwrap();
        assert!(report.contains("fails with a wrong result"), "{report}");

        let replay = shlex::split(report.lines().last().unwrap()).unwrap();
        assert_eq!([&replay[0], &replay[1], &replay[3], &replay[4]], ["mdlc", "run", "-m", "wrong.mdl"]);
        let saved = std::fs::read_to_string(&replay[2]).unwrap();
        assert!(saved.lines().count() < 100, "{saved}");
        let result = |backend: &Backend| {
            let program = Program::from_llvm("saved.ll", &saved, backend).unwrap();
            let executable = backend.link(&program, &Options::default()).unwrap();
            executable.run(1 << 24, &mut sink(), &mut sink()).unwrap().result
        };
        assert_ne!(result(wrong), 0);
        assert_eq!(result(&Backend::load_text("sound.mdl", SOUND, &[]).unwrap()), 0);

        // The whole command saves the same case, and fails.
        let again = tempfile::tempdir().unwrap();
        let arguments = Stress { output: again.path().to_owned(), max_failures: NonZero::<usize>::MIN, ..arguments };
        assert_eq!(run_campaign(&arguments, Some(wrong)).unwrap(), BAD_INPUT);
        let name = Path::new(&replay[2]).file_name().unwrap();
        assert_eq!(std::fs::read_to_string(again.path().join(name)).unwrap(), saved);
    }
}
