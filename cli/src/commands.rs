//! Each command. All return the exit status.

use crate::arguments::{Command, Emit, Goal, Input, Method, Settings};
use crate::files::{self, Draft, Output, print};
use crate::progress::watch;
use crate::{BAD_INPUT, Failure, images, profiles};
use mdl_runtime::explore::Results;
use mdl_runtime::{
    Backend, Engine, ImageFormat, Objective, Options, Prediction, Preprocessor, Program, Run, Stage, Statistics,
};
use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn execute(command: Command) -> Result<u8, Failure> {
    match command {
        Command::New(arguments) => crate::new::new(arguments),
        Command::Machines => machines(),
        Command::Completions(arguments) => crate::completions::completions(arguments),
        Command::Check { machine, settings } => check(backend(&machine, &settings)?),
        Command::Verify(arguments) => crate::verify::verify(arguments),
        Command::Header { machine, settings, output } => header(machine, &settings, output.as_deref()),
        Command::Compile { input, method, output, emit, function } => {
            compile(&input, &method, output.as_deref(), emit, function.as_deref())
        }
        Command::Asm(arguments) => images::assemble(&arguments),
        Command::Disasm(arguments) => images::disassemble(&arguments),
        Command::Run { input, method, limit, profile_out, trace } => {
            run(&input, &method, limit.max_cycles, profile_out.as_deref(), trace.as_deref())
        }
        Command::Diff(arguments) => crate::trace::diff(&arguments),
        Command::Selftest(arguments) => crate::selftest::selftest(&arguments),
        Command::Stress(arguments) => crate::stress::stress(&arguments),
        Command::Report(arguments) => crate::report::report(arguments),
        Command::Explore(arguments) => crate::explore::explore(arguments),
        Command::Merge { files, output, plot } if plot.is_some() || files.iter().any(Results::is_shard) => {
            crate::explore::merge(&files, output.as_deref(), plot.as_deref())
        }
        Command::Merge { files, output, .. } => merge(&files, output.as_deref()),
        Command::Compare { input, limit, budget } => compare(&input, limit.max_cycles, budget),
    }
}

/// The shipped machine of this name, or `None` for a path, whose files are then kept from being outputs.
pub fn shipped(machine: &Path) -> Result<Option<&'static mdl_machines::Machine>, Failure> {
    let found = machine.to_str().and_then(mdl_machines::find);
    if found.is_some() {
        return Ok(found);
    }
    if machine.extension().is_some() || machine.exists() {
        files::protect(&Backend::files_of(machine))?;
        return Ok(None);
    }
    let names: Vec<&str> = mdl_machines::all().iter().map(|shipped| shipped.name()).collect();
    let (machine, names) = (machine.display(), names.join(", "));
    Err(format!("`{machine}` is neither a file nor a shipped machine; those are {names}").into())
}

pub fn backend(machine: &Path, Settings { set }: &Settings) -> Result<&'static Backend, Failure> {
    let loaded = match shipped(machine)? {
        Some(shipped) if set.is_empty() => return Ok(shipped.backend()),
        Some(shipped) => Backend::load_text(&format!("{}.mdl", shipped.name()), shipped.description(), set)?,
        None => Backend::load(machine, set)?,
    };
    print_warnings(&loaded.warnings());
    Ok(Box::leak(Box::new(loaded)))
}

pub fn print_warnings(warnings: &[String]) {
    for warning in warnings {
        _ = writeln!(io::stderr(), "warning: {warning}");
    }
}

pub fn read(input: &Input) -> Result<(&'static Backend, Program), Failure> {
    let backend = backend(&input.machine, &input.settings)?;
    let program = Program::read(&input.files, &preprocessor(input), backend)?;
    files::protect(program.files())?;
    print_warnings(program.warnings());
    Ok((backend, program))
}

pub fn preprocessor(input: &Input) -> Preprocessor {
    let mut preprocessor = Preprocessor::default();
    (preprocessor.include_dirs, preprocessor.defines) = (input.include_dirs.clone(), input.defines.clone());
    preprocessor.level = input.level.into();
    preprocessor
}

/// Writes `text` to the file that `-o` names, or else to standard output.
pub fn deliver(text: String, output: Option<&Path>) -> Result<(), Failure> {
    Output::claim_or_print(output)?.write(text)
}

pub fn draft_statistics(
    output: Option<Output>,
    compile: &Statistics,
    run: Option<Run>,
    prediction: Option<Prediction>,
) -> Result<Option<Draft>, Failure> {
    #[derive(serde::Serialize)]
    struct Both<'a> {
        #[serde(flatten)]
        run: Option<Run>,
        #[serde(flatten)]
        prediction: Option<Prediction>,
        #[serde(flatten)]
        compile: &'a Statistics,
    }
    let Some(output) = output else { return Ok(None) };
    output.draft(serde_json::to_string_pretty(&Both { run, prediction, compile })? + "\n").map(Some)
}

pub fn options(input: &Input, method: &Method) -> Result<Options, Failure> {
    let mut options = Options::with_engine(method.engine);
    options.pipeline = (method.pipeline || method.no_pipeline).then_some(method.pipeline);
    options.nests = method.nests.map(Into::into);
    (options.fast_math, options.remarks) = (method.fast_math, method.remarks);
    (options.level, options.budget) = (input.level.into(), method.budget);
    options.objective = match method.objective {
        Goal::Cycles => Objective::Cycles,
        Goal::Size => Objective::Size,
    };
    options.profile = profiles::read(&method.profiles)?;
    Ok(options)
}

pub fn print_remarks(statistics: &Statistics) {
    profiles::warn_of_stale(statistics);
    statistics.remarks.iter().for_each(|remark| _ = writeln!(io::stderr(), "remark: {remark}"));
}

fn machines() -> Result<u8, Failure> {
    let mut text = String::new();
    for machine in mdl_machines::all() {
        writeln!(text, "{:<9}{}", machine.name(), machine.summary())?;
        let parameters: Vec<String> =
            machine.backend().parameters().iter().map(|(name, value)| format!("{name}={value}")).collect();
        for line in parameters.chunks(4) {
            writeln!(text, "{:<9}  {}", "", line.join(" "))?;
        }
    }
    print(&text).map(|()| 0)
}

fn check(backend: &Backend) -> Result<u8, Failure> {
    let (coverage, name) = (backend.coverage(), backend.name());
    for gap in &coverage.gaps {
        _ = writeln!(io::stderr(), "error: `{name}` cannot do {gap}");
    }
    if !coverage.gaps.is_empty() {
        return Ok(BAD_INPUT);
    }
    let mut text = format!("`{name}` can compile all supported C.\n");
    if !coverage.in_software.is_empty() {
        text += "It calls support routines for:\n";
        coverage.in_software.iter().try_for_each(|operation| writeln!(text, "  {operation}"))?;
    }
    if !coverage.unencoded.is_empty() {
        writeln!(text, "It has no memory images until `encode` lists: {}", coverage.unencoded.join(", "))?;
    }
    print(&text).map(|()| 0)
}

fn header(machine: PathBuf, settings: &Settings, output: Option<&Path>) -> Result<u8, Failure> {
    deliver(backend(&machine, settings)?.header(), output).map(|()| 0)
}

fn merge(paths: &[PathBuf], output: Option<&Path>) -> Result<u8, Failure> {
    deliver(profiles::read(paths)?.to_string(), output).map(|()| 0)
}

fn compile(
    input: &Input,
    method: &Method,
    output: Option<&Path>,
    emit: Emit,
    function: Option<&str>,
) -> Result<u8, Failure> {
    let (backend, program) = read(input)?;
    let options = options(input, method)?;
    let stats = Output::claim_if_named(method.stats.as_deref())?;
    if let Emit::Bin | Emit::Hex = emit {
        let executable = watch(&options, |options| backend.link(&program, options))?;
        print_remarks(executable.statistics());
        let format = if matches!(emit, Emit::Bin) { ImageFormat::Binary } else { ImageFormat::Hex };
        let mut drafts = images::draft(&executable, format, output.expect("an image requires `-o`"))?;
        drafts.extend(draft_statistics(stats, executable.statistics(), None, None)?);
        return files::publish(drafts).map(|()| 0);
    }
    let output = Output::claim_or_print(output)?;
    let (text, statistics) = match emit {
        Emit::Asm => watch(&options, |options| backend.compile(&program, options))
            .map(|object| (object.assembly().to_owned(), object.statistics().clone()))?,
        Emit::Bin | Emit::Hex => unreachable!("images are written above"),
        Emit::Minizinc => watch(&options, |options| backend.minizinc(&program, options, function))?,
        Emit::Ir => backend.print(&program, &options, Stage::Imported)?,
        Emit::Legal => backend.print(&program, &options, Stage::Legal)?,
        Emit::Selected => backend.print(&program, &options, Stage::Selected)?,
        Emit::Dot => backend.draw(&program, &options, function)?,
    };
    print_remarks(&statistics);
    let drafts = [Some(output.draft(text)?), draft_statistics(stats, &statistics, None, None)?];
    files::publish(drafts.into_iter().flatten()).map(|()| 0)
}

fn run(
    input: &Input,
    method: &Method,
    max_cycles: u64,
    profile_out: Option<&Path>,
    trace: Option<&Path>,
) -> Result<u8, Failure> {
    let options = options(input, method)?;
    files::protect(&input.files)?;
    let stats = Output::claim_if_named(method.stats.as_deref())?;
    let profile_out = Output::claim_if_named(profile_out)?;
    let trace = Output::claim_if_named(trace)?;
    let (executable, source) = match &input.files[..] {
        [path] if images::is_image(path) && profile_out.is_none() => {
            (images::open(path, backend(&input.machine, &input.settings)?)?, None)
        }
        _ => {
            let (backend, program) = read(input)?;
            (watch(&options, |options| backend.link(&program, options))?, Some((backend, program)))
        }
    };
    print_remarks(executable.statistics());
    let outcome = crate::trace::run(&executable, max_cycles, trace);
    print("")?;
    let (run, trace) = outcome?;
    let mut drafts = Vec::from_iter(trace);
    let mut prediction = None;
    if let Some((output, (backend, program))) = profile_out.zip(source) {
        let (profile, predicted) = backend.profile(&program, &options, &run)?;
        drafts.push(output.draft(profile.to_string())?);
        prediction = Some(predicted);
    }
    drafts.extend(draft_statistics(stats, executable.statistics(), Some(run), prediction)?);
    files::publish(drafts)?;
    Ok(run.result as u8)
}

/// Stands for an output that may be too long to keep.
#[derive(Default)]
struct Fingerprint(DefaultHasher);

impl Write for Fingerprint {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        bytes.iter().for_each(|&byte| self.0.write_u8(byte));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn compare(input: &Input, max_cycles: u64, budget: u64) -> Result<u8, Failure> {
    let (backend, program) = read(input)?;
    let mut text =
        format!("{:<12}{:>14}{:>10}{:>12}{:>12}\n", "engine", "cycles", "speed-up", "code bytes", "compile ms");
    let mut first = None;
    for &engine in Engine::ALL {
        let mut options = Options::with_engine(engine);
        (options.level, options.budget) = (input.level.into(), (engine == Engine::Cp).then_some(budget));
        let (executable, mut output) = (backend.link(&program, &options)?, Fingerprint::default());
        let run = executable.run(max_cycles, &mut output, &mut io::sink())?;
        let output = output.0.finish();
        let (baseline, behaviour) = first.get_or_insert((run.cycles, (run.result, output)));
        if *behaviour != (run.result, output) {
            return Err(
                format!("the program's result or output differs between `{}` and `{engine}`", Engine::ALL[0]).into()
            );
        }
        let (statistics, speed_up) = (executable.statistics(), *baseline as f64 / run.cycles.max(1) as f64);
        let (bytes, milliseconds) = (statistics.code_bytes, 1e3 * statistics.compile_seconds);
        writeln!(text, "{engine:<12}{:>14}{speed_up:>10.2}{bytes:>12}{milliseconds:>12.1}", run.cycles)?;
    }
    print(&text).map(|()| 0)
}
