//! Each command. All return the exit status.

use crate::arguments::{Command, Emit, Goal, Input, Method, Settings};
use crate::files::Output;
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

/// A reader that has seen enough, as `head` does, is no error.
pub fn print(text: &str) -> Result<(), Failure> {
    match io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write standard output: {cause}").into())
        }
        _ => Ok(()),
    }
}

/// The shipped machine of this name, or `None` for a path.
pub fn shipped(machine: &Path) -> Result<Option<&'static mdl_machines::Machine>, Failure> {
    let found = machine.to_str().and_then(mdl_machines::find);
    if found.is_some() || machine.extension().is_some() || machine.exists() {
        return Ok(found);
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
    Ok(Box::leak(Box::new(loaded)))
}

pub fn read(input: &Input) -> Result<(&'static Backend, Program), Failure> {
    let backend = backend(&input.machine, &input.settings)?;
    let program = Program::read(&input.files, &preprocessor(input), backend)?;
    for warning in program.warnings() {
        _ = writeln!(io::stderr(), "warning: {warning}");
    }
    Ok((backend, program))
}

pub fn preprocessor(input: &Input) -> Preprocessor {
    let mut preprocessor = Preprocessor::default();
    (preprocessor.include_dirs, preprocessor.defines) = (input.include_dirs.clone(), input.defines.clone());
    preprocessor.level = input.level.into();
    preprocessor
}

/// `-` stands for standard output.
pub fn is_file(path: &&Path) -> bool {
    *path != Path::new("-")
}

/// Writes `text` to the file that `-o` names, or else to standard output.
pub fn deliver(text: &str, output: Option<&Path>, inputs: &[PathBuf]) -> Result<(), Failure> {
    match output.filter(is_file) {
        Some(path) => Output::open(path, inputs)?.finish(text),
        None => print(text),
    }
}

pub fn open(path: Option<&Path>, input: &Input, method: &Method) -> Result<Option<Output>, Failure> {
    let inputs = [&input.files[..], std::slice::from_ref(&input.machine), &method.profiles].concat();
    path.map(|path| Output::open(path, &inputs)).transpose()
}

pub fn write_statistics(
    output: Option<Output>,
    compile: &Statistics,
    run: Option<Run>,
    prediction: Option<Prediction>,
) -> Result<(), Failure> {
    #[derive(serde::Serialize)]
    struct Both<'a> {
        #[serde(flatten)]
        run: Option<Run>,
        #[serde(flatten)]
        prediction: Option<Prediction>,
        #[serde(flatten)]
        compile: &'a Statistics,
    }
    output.map_or(Ok(()), |output| {
        output.finish(serde_json::to_string_pretty(&Both { run, prediction, compile })? + "\n")
    })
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
    deliver(&backend(&machine, settings)?.header(), output, &[machine]).map(|()| 0)
}

fn merge(paths: &[PathBuf], output: Option<&Path>) -> Result<u8, Failure> {
    deliver(&profiles::read(paths)?.to_string(), output, paths).map(|()| 0)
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
    let (text, statistics) = match emit {
        Emit::Asm => watch(&options, |options| backend.compile(&program, options))?
            .map(|object| (object.assembly().to_owned(), object.statistics().clone()))?,
        Emit::Bin | Emit::Hex => {
            let executable = watch(&options, |options| backend.link(&program, options))??;
            print_remarks(executable.statistics());
            let stats = open(method.stats.as_deref(), input, method)?;
            let format = if matches!(emit, Emit::Bin) { ImageFormat::Binary } else { ImageFormat::Hex };
            images::write(&executable, format, output.unwrap_or(Path::new("-")), &input.files)?;
            return write_statistics(stats, executable.statistics(), None, None).map(|()| 0);
        }
        Emit::Minizinc => watch(&options, |options| backend.minizinc(&program, options, function))??,
        Emit::Ir => backend.print(&program, &options, Stage::Imported)?,
        Emit::Legal => backend.print(&program, &options, Stage::Legal)?,
        Emit::Selected => backend.print(&program, &options, Stage::Selected)?,
        Emit::Dot => backend.draw(&program, &options, function)?,
    };
    print_remarks(&statistics);
    let (output, stats) = (open(output.filter(is_file), input, method)?, open(method.stats.as_deref(), input, method)?);
    output.map_or_else(|| print(&text), |output| output.finish(&text))?;
    write_statistics(stats, &statistics, None, None).map(|()| 0)
}

fn run(
    input: &Input,
    method: &Method,
    max_cycles: u64,
    profile_out: Option<&Path>,
    trace: Option<&Path>,
) -> Result<u8, Failure> {
    // Tried now to fail early, and opened again later so that an interrupt leaves no draft behind.
    open(method.stats.as_deref(), input, method)?;
    open(profile_out, input, method)?;
    open(trace, input, method)?;
    let options = options(input, method)?;
    let (executable, source) = match &input.files[..] {
        [path] if images::is_image(path) && profile_out.is_none() => {
            (backend(&input.machine, &input.settings)?.open_image(path)?, None)
        }
        _ => {
            let (backend, program) = read(input)?;
            (watch(&options, |options| backend.link(&program, options))??, Some((backend, program)))
        }
    };
    print_remarks(executable.statistics());
    let outcome = crate::trace::run(&executable, max_cycles, open(trace, input, method)?);
    print("")?;
    let run = outcome?;
    let (profile, prediction) = profile_out
        .and(source)
        .map(|(backend, program)| backend.profile(&program, &options, &run))
        .transpose()?
        .unzip();
    if let Some((output, profile)) = open(profile_out, input, method)?.zip(profile) {
        output.finish(profile.to_string())?;
    }
    let stats = open(method.stats.as_deref(), input, method)?;
    write_statistics(stats, executable.statistics(), Some(run), prediction)?;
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
