//! Reads the lines of a file that start with `//!`.

use crate::expectations::{Channel, Expectation, Expected, Measure};
use crate::pattern::{Bounds, Pattern};
use mdl_opt::{NamedPass, Regions, Tuning};
use mdl_runtime::{Engine, Level, Nests, Options, Stage};
use mdl_select::Aim;

/// Runs that follow each other, and what each of them must give.
#[derive(Default)]
pub struct RunGroup {
    pub runs: Vec<FileRun>,
    pub expectations: Vec<Expectation>,
}

#[derive(Clone)]
pub struct FileRun {
    pub line: usize,
    /// As the directive has it, with its settings.
    pub machine: String,
    pub product: Product,
    pub options: Options,
    /// For passes that run alone.
    pub tuning: Tuning,
}

/// The text that a run gives.
#[derive(Clone)]
pub enum Product {
    AfterPasses(Vec<NamedPass>),
    Stage(Stage),
    Bundles,
    Assembly,
}

/// Fails with a line and a cause.
pub fn read(text: &str) -> Result<Vec<RunGroup>, (usize, String)> {
    let mut groups: Vec<RunGroup> = Vec::new();
    let mut machine = None;
    for (line, content) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let fail = |cause: String| (line, cause);
        let Some(directive) = content.trim().strip_prefix("//!") else {
            if lacks_its_mark(content) {
                return Err(fail("a directive starts with `//!`".into()));
            }
            continue;
        };
        let (word, rest) = directive.split_once(':').ok_or_else(|| fail("expected `WORD: ...`".into()))?;
        match (word.trim(), rest.trim()) {
            ("machine", named) => machine = Some(named),
            ("run", command) => {
                let machine = machine.ok_or_else(|| fail("`machine` must come before `run`".into()))?;
                if groups.last().is_none_or(|group| !group.expectations.is_empty()) {
                    groups.push(RunGroup::default());
                }
                groups.last_mut().unwrap().runs.extend(runs(line, machine, command).map_err(fail)?);
            }
            (word, rest) => {
                let group = groups.last_mut().ok_or_else(|| fail("`run` must come before an expectation".into()))?;
                expect(&mut group.expectations, line, word, rest).map_err(fail)?;
            }
        }
    }
    match groups.last() {
        None => Err((1, "the file has no `run`".into())),
        Some(last) if last.expectations.is_empty() => {
            Err((last.runs[0].line, "nothing is expected of this run".into()))
        }
        Some(_) => Ok(groups),
    }
}

/// Whether a plain comment would be an expectation, and so was probably meant as one.
fn lacks_its_mark(line: &str) -> bool {
    let Some((word, rest)) = line.trim().strip_prefix("//").and_then(|comment| comment.split_once(':')) else {
        return false;
    };
    matches!(word.trim(), "machine" | "run" | "next") || expect(&mut Vec::new(), 0, word.trim(), rest.trim()).is_ok()
}

fn expect(expectations: &mut Vec<Expectation>, line: usize, word: &str, rest: &str) -> Result<(), String> {
    let expected = match word {
        "check" => Expected::Lines(Channel::Output, vec![rest.parse()?]),
        "remark" => Expected::Lines(Channel::Remarks, vec![rest.parse()?]),
        "narration" => Expected::Lines(Channel::Narration, vec![rest.parse()?]),
        "next" => {
            let Some(Expectation { expected: Expected::Lines(_, patterns), .. }) = expectations.last_mut() else {
                return Err("`next` must follow `check`, `remark`, `narration` or `next`".into());
            };
            patterns.push(rest.parse()?);
            return Ok(());
        }
        "not" => Expected::NoLine(Channel::Output, rest.parse()?),
        "no-remark" => Expected::NoLine(Channel::Remarks, rest.parse()?),
        "no-narration" => Expected::NoLine(Channel::Narration, rest.parse()?),
        "count" => {
            let (bounds, pattern) = rest.split_once(' ').ok_or("expected `count: BOUNDS PATTERN`")?;
            Expected::Count(bounds.parse::<Bounds>()?, pattern.parse::<Pattern>()?)
        }
        "result" => Expected::Result(word_of(rest).ok_or("expected a number of 32 bits")?),
        "cycles" => Expected::Within(Measure::Cycles, rest.parse()?),
        "spills" => Expected::Within(Measure::Spills, rest.parse()?),
        "error" => Expected::Error(rest.parse()?),
        _ => return Err(format!("there is no directive `{word}`")),
    };
    expectations.push(Expectation { line, expected });
    Ok(())
}

fn word_of(number: &str) -> Option<u32> {
    match number.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => number.parse().ok().or_else(|| number.parse().ok().map(i32::cast_unsigned)),
    }
}

/// One for each engine that the command names.
fn runs(line: usize, machine: &str, command: &str) -> Result<Vec<FileRun>, String> {
    let mut words = command.split_whitespace();
    let product = match words.next().unwrap_or_default() {
        "pass" => {
            Product::AfterPasses(words.next().unwrap_or_default().split(',').map(pass).collect::<Result<_, _>>()?)
        }
        "legal" => Product::Stage(Stage::Legal),
        "selected" => Product::Stage(Stage::Selected),
        "scheduled" => Product::Stage(Stage::Scheduled),
        "allocated" => Product::Stage(Stage::Allocated),
        "bundles" => Product::Bundles,
        "asm" => Product::Assembly,
        other => return Err(format!("expected `pass`, a stage, `bundles` or `asm`, found `{other}`")),
    };
    let is_of_passes = matches!(product, Product::AfterPasses(_));
    let is_of_pipeline = matches!(product, Product::Stage(_) | Product::Assembly);
    let mut engines = vec![Engine::Auto];
    let mut options = Options::default();
    let mut tuning = Tuning::default();
    while let Some(flag) = words.next() {
        let mut value = || words.next().ok_or_else(|| format!("`{flag}` needs a value"));
        match flag {
            "-e" if !is_of_passes => {
                engines = match value()? {
                    "all" => Engine::ALL.to_vec(),
                    names => names.split(',').map(str::parse).collect::<Result<_, _>>()?,
                }
            }
            "-O1" if is_of_pipeline => options.level = Level::Quick,
            "-O2" if is_of_pipeline => options.level = Level::Normal,
            "-O3" if is_of_pipeline => options.level = Level::Thorough,
            "-Os" if is_of_pipeline => options.level = Level::Size,
            "--pipeline" if is_of_pipeline => options.pipeline = Some(true),
            "--no-pipeline" if is_of_pipeline => options.pipeline = Some(false),
            "--fast-math" if is_of_pipeline => options.fast_math = true,
            "--budget" if is_of_pipeline => options.budget = Some(value()?.parse().map_err(|_| "expected a number")?),
            "--nests" if is_of_pipeline || is_of_passes => options.nests = Some(nests(value()?)?),
            "-Os" if is_of_passes => tuning.aim = Aim::Size,
            "--regions" if is_of_passes => tuning.regions = Regions::Enlarged,
            "--far-calls" if is_of_passes => tuning.calls_through_registers = true,
            _ => return Err(format!("this run has no flag `{flag}`")),
        }
    }
    options.remarks = true;
    let with_engine = |engine: Engine| {
        let mut options = options.clone();
        options.engine = engine;
        options.budget = options.budget.or(mdl_tests::options(engine).budget);
        FileRun { line, machine: machine.to_owned(), product: product.clone(), options, tuning }
    };
    Ok(engines.into_iter().map(with_engine).collect())
}

fn pass(name: &str) -> Result<NamedPass, String> {
    NamedPass::find(name).ok_or_else(|| {
        format!("there is no pass `{name}`; the passes are {}", NamedPass::names().collect::<Vec<_>>().join(", "))
    })
}

fn nests(name: &str) -> Result<Nests, String> {
    match name {
        "none" => Ok(Nests::None),
        "fixed" => Ok(Nests::Fixed),
        "oracle" => Ok(Nests::Oracle),
        _ => Err(format!("expected `none`, `fixed` or `oracle`, found `{name}`")),
    }
}
