//! Does what a `run` directive says.

use crate::directives::{FileRun, Product};
use crate::narration::listen;
use mdl_ir::{Definition, Module};
use mdl_opt::{NamedPass, Restructuring, Target};
use mdl_runtime::internal::{context, description, inspect, interpret};
use mdl_runtime::{Backend, Error, Nests, Program, Statistics};
use mdl_tests::MAX_CYCLES;
use std::io::sink;
use std::path::Path;

#[derive(Default)]
pub struct Observed {
    pub output: String,
    pub remarks: String,
    pub narration: String,
    /// What `main` returned, after the name of what ran it.
    pub results: Vec<(&'static str, u32)>,
    pub cycles: Option<u64>,
    pub spills: Option<u64>,
}

/// `directive` has a shipped machine's name or a path from the test file, and then settings.
pub fn load_machine(directive: &str, test_file: &Path) -> Result<&'static Backend, String> {
    let mut words = directive.split_whitespace();
    let name = words.next().unwrap_or_default();
    let setting = |word: &str| {
        let parsed = word.split_once('=').and_then(|(name, value)| Some((name.to_owned(), value.parse().ok()?)));
        parsed.ok_or_else(|| format!("expected a setting such as `WIDTH=2`, found `{word}`"))
    };
    let settings: Vec<(String, i64)> = words.map(setting).collect::<Result<_, _>>()?;
    let loaded = match mdl_machines::find(name) {
        Some(shipped) if settings.is_empty() => return Ok(shipped.backend()),
        Some(shipped) => Backend::load_text(&format!("{name}.mdl"), shipped.description(), &settings),
        None => Backend::load(test_file.with_file_name(name), &settings),
    };
    Ok(Box::leak(Box::new(loaded.map_err(|error| error.to_string())?)))
}

/// Fails with mdlc's error.
pub fn perform(run: &FileRun, backend: &Backend, path: &Path, text: &str, runs_main: bool) -> Result<Observed, String> {
    let file_name = path.file_name().unwrap().to_string_lossy();
    let (outcome, narration) = listen(|| match &run.product {
        Product::AfterPasses(passes) => after_passes(passes, run, backend, &file_name, text, runs_main),
        _ => compile(run, backend, &file_name, text).map_err(|error| error.to_string()),
    });
    let mut observed = Observed { narration, ..outcome? };
    if runs_main && !matches!(run.product, Product::AfterPasses(_)) {
        run_main(run, backend, &file_name, text, &mut observed).map_err(|error| error.to_string())?;
    }
    Ok(observed)
}

fn compile(run: &FileRun, backend: &Backend, file_name: &str, text: &str) -> Result<Observed, Error> {
    let program = Program::from_ir(file_name, text, backend)?;
    let with_statistics = |output: String, statistics: &Statistics| Observed {
        output,
        remarks: statistics.remarks.iter().map(|remark| format!("{remark}\n")).collect(),
        spills: Some(statistics.functions.iter().map(|function| function.spills as u64).sum()),
        ..Observed::default()
    };
    Ok(match run.product {
        Product::Stage(stage) => {
            let (output, statistics) = backend.print(&program, &run.options, stage)?;
            with_statistics(output, &statistics)
        }
        Product::Assembly => {
            let object = backend.compile(&program, &run.options)?;
            with_statistics(object.assembly().to_owned(), object.statistics())
        }
        Product::Bundles => Observed { output: bundles(&program, run, backend)?, ..Observed::default() },
        Product::AfterPasses(_) => unreachable!("passes run without the pipeline"),
    })
}

/// A line for each function that `main` reaches, and one for each bundle, with its operations' names in sorted order.
fn bundles(program: &Program, run: &FileRun, backend: &Backend) -> Result<String, Error> {
    let (module, functions) = inspect(backend, program, run.options.engine, &|_, _, _| {})?;
    let forms = &description(backend).forms;
    let mut text = String::new();
    for (id, schedule) in functions {
        text += &format!("{}:\n", module.symbols[id].name);
        for bundle in schedule.bundles() {
            let mut names: Vec<&str> = bundle.iter().map(|operation| forms[operation.form].name.as_str()).collect();
            names.sort_unstable();
            text += &format!("[{}]\n", names.join(" "));
        }
    }
    Ok(text)
}

fn run_main(
    run: &FileRun,
    backend: &Backend,
    file_name: &str,
    text: &str,
    observed: &mut Observed,
) -> Result<(), Error> {
    let program = Program::from_ir(file_name, text, backend)?;
    let simulated = backend.link(&program, &run.options)?.run(MAX_CYCLES, &mut sink(), &mut sink())?;
    observed.results.push(("simulator", simulated.result));
    observed.cycles = Some(simulated.cycles);
    let is_imported = !text.lines().any(|line| line.trim_start().starts_with("stage "));
    if is_imported {
        observed.results.push(("interpreter", interpret(backend, &program, MAX_CYCLES)?.0));
    }
    Ok(())
}

fn after_passes(
    passes: &[NamedPass],
    run: &FileRun,
    backend: &Backend,
    file_name: &str,
    text: &str,
    runs_main: bool,
) -> Result<Observed, String> {
    let machine = description(backend);
    let mut module = mdl_ir::text::parse(file_name, text, Some(machine)).map_err(|error| error.to_string())?;
    for (name, _) in mdl_opt::ROUTINES {
        module.declare_external(name);
    }
    let declarations = module.clone();
    let mut target = Target::new(machine, context(backend, &declarations.tags).selector.abilities, &declarations)
        .with_known_regions();
    target.tuning = run.tuning;
    let strategy = run.options.nests.unwrap_or(Nests::Oracle);
    let mut restructuring = Restructuring { strategy, remarks: Some(Vec::new()), ..Restructuring::default() };
    let mut observed = Observed::default();
    for symbol in &mut module.symbols {
        let Definition::Function(function) = &mut symbol.definition else { continue };
        for pass in passes {
            pass.run(function, &target, &mut restructuring).map_err(|error| error.to_string())?;
            // This is never the error that a file expects.
            mdl_ir::verify(function, Some(machine)).expect("a pass leaves valid IR");
        }
        observed.output += &mdl_ir::text::print_function(&declarations, &symbol.name, function, Some(machine));
    }
    observed.remarks = restructuring.remarks.into_iter().flatten().map(|(_, remark)| remark + "\n").collect();
    if runs_main {
        observed.results.push(("interpreter", interpret_main(&module, backend)?));
    }
    Ok(observed)
}

fn interpret_main(module: &Module, backend: &Backend) -> Result<u32, String> {
    let outcome = mdl_ir::interpret::run(module, Some(description(backend)), "main", &[], MAX_CYCLES);
    let results = outcome.map_err(|error| error.to_string())?.results;
    results.first().map(|&bits| bits as u32).ok_or_else(|| "`main` returns nothing".to_owned())
}
