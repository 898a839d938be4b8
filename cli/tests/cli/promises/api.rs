//! Each public item of `mdl-runtime`, `mdl-macros` and `mdl-machines`, with its type. Compiling this file is the test.

#![expect(clippy::type_complexity, reason = "each signature is written out")]

use mdl_machines::Machine;
use mdl_runtime::explore::{Axis, Results, Shard, Standing, Sweep};
use mdl_runtime::*;
use serde::Serialize;
use std::fmt::{Debug, Display};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

mdl_macros::machine!(
    /// It takes attributes, a visibility and settings.
    pub(crate) mod keel = "../../stored/keel.mdl", ALUS = 1,
);

#[test]
fn the_macro_reads_the_stored_description() {
    let backend: fn() -> &'static Backend = keel::backend;
    assert_eq!((backend().name(), backend().parameters()), ("keel", &[("ALUS".to_owned(), 1)][..]));
}

type Fallible<T> = Result<T, Error>;
type Settings = [(String, i64)];

/// A function that takes an `impl` is listed for two of the types that it accepts.
macro_rules! items {
    ($($item:expr => $type:ty;)*) => { $(const _: $type = $item;)* };
}

macro_rules! fields {
    ($($owner:ty { $($field:ident: $type:ty),* })*) => {
        $($(const _: fn(&mut $owner) -> *mut $type = |owner| &raw mut owner.$field;)*)*
    };
}

macro_rules! variants {
    ($($owner:ident { $($variant:ident),* })*) => { $($(const _: $owner = $owner::$variant;)*)* };
}

macro_rules! traits {
    ($($($owner:ty),* => [$($bounds:tt)*];)*) => {
        $(const _: () = {
            const fn has<T: Send + Sync + $($bounds)*>() {}
            $(has::<$owner>();)*
        };)*
    };
}

items! {
    mdl_machines::all => fn() -> &'static [Machine];
    mdl_machines::find => fn(&str) -> Option<&'static Machine>;
    Machine::name => fn(&Machine) -> &'static str;
    Machine::summary => fn(&Machine) -> &'static str;
    Machine::description => fn(&Machine) -> &'static str;
    Machine::backend => fn(&Machine) -> &'static Backend;

    Backend::load => fn(&'static str, &Settings) -> Fallible<Backend>;
    Backend::load => fn(PathBuf, &Settings) -> Fallible<Backend>;
    Backend::load_text => fn(&str, &str, &Settings) -> Fallible<Backend>;
    Backend::name => fn(&Backend) -> &str;
    Backend::parameters => fn(&Backend) -> &Settings;
    Backend::coverage => fn(&Backend) -> Coverage;
    Backend::header => fn(&Backend) -> String;
    Backend::has_encoding => fn(&Backend) -> bool;
    Backend::rules => fn(&Backend) -> Rules;
    Backend::self_tests => fn(&Backend, u64) -> SelfTests;
    Backend::self_tests_within => fn(&Backend, u64, u64) -> SelfTests;
    Backend::compile => fn(&Backend, &Program, &Options) -> Fallible<Object>;
    Backend::link => for<'a> fn(&'a Backend, &Program, &Options) -> Fallible<Executable<'a>>;
    Backend::reporter => for<'a> fn(&'a Backend, &Program, &Options) -> Fallible<Reporter<'a>>;
    Backend::print => fn(&Backend, &Program, &Options, Stage) -> Fallible<(String, Statistics)>;
    Backend::draw => fn(&Backend, &Program, &Options, Option<&str>) -> Fallible<(String, Statistics)>;
    Backend::minizinc => fn(&Backend, &Program, &Options, Option<&str>) -> Fallible<(String, Statistics)>;
    Backend::profile => fn(&Backend, &Program, &Options, &Run) -> Fallible<(Profile, Prediction)>;
    Backend::open_image => for<'a> fn(&'a Backend, &'static str) -> Fallible<Executable<'a>>;
    Backend::open_image => fn(&Backend, PathBuf) -> Fallible<Executable<'_>>;

    Program::read => fn(&[&'static str], &Preprocessor, &Backend) -> Fallible<Program>;
    Program::read => fn(&[PathBuf], &Preprocessor, &Backend) -> Fallible<Program>;
    Program::from_llvm => fn(&str, &str, &Backend) -> Fallible<Program>;
    Program::from_ir => fn(&str, &str, &Backend) -> Fallible<Program>;
    Program::from_assembly => fn(&str, &str, &Backend) -> Fallible<Program>;

    Object::assembly => fn(&Object) -> &str;
    Object::statistics => fn(&Object) -> &Statistics;
    Executable::statistics => for<'a> fn(&'a Executable<'static>) -> &'a Statistics;
    Executable::run => fn(&Executable<'static>, u64, &mut dyn Write, &mut dyn Write) -> Fallible<Run>;
    Executable::run_traced
        => fn(&Executable<'static>, u64, &mut dyn Write, &mut dyn Write, &mut dyn Write) -> Fallible<Run>;
    Executable::image => fn(&Executable<'static>, &str, ImageFormat) -> Fallible<Vec<ImageFile>>;
    Executable::disassembly => fn(&Executable<'static>) -> String;
    Executable::run_in => fn(&Executable<'static>, Surroundings, u64) -> Fallible<Run>;
    Executable::elf => fn(&Executable<'static>) -> Fallible<Vec<u8>>;
    Executable::into_reporter => fn(Executable<'static>) -> Reporter<'static>;
    Executable::start => for<'a> fn(&'a Executable<'static>, Surroundings<'a>, u64) -> Fallible<Simulation<'a>>;
    Simulation::step => fn(&mut Simulation<'static>) -> Fallible<Option<Run>>;
    Simulation::call_stack => fn(&mut Simulation<'static>) -> Vec<StackFrame>;
    Simulation::registers => fn(&Simulation<'static>) -> Vec<RegisterState>;
    Backend::with_memory => fn(&Backend, Option<u64>, Option<u64>) -> Fallible<Backend>;
    Reporter::run_in => fn(&Reporter<'static>, Surroundings, u64) -> Fallible<(Run, String)>;
    Reporter::statistics => for<'a> fn(&'a Reporter<'static>) -> &'a Statistics;
    Reporter::run => fn(&Reporter<'static>, u64, &mut dyn Write, &mut dyn Write) -> Fallible<(Run, String)>;
    compare_traces => fn(&Path, &Path, TraceTiming) -> Fallible<TraceComparison>;

    Error::kind => fn(&Error) -> ErrorKind;
    Engine::ALL => &[Engine];
    Engine::name => fn(Engine) -> &'static str;
    Options::with_engine => fn(Engine) -> Options;
    Options::solves => fn(&Options) -> bool;
    Progress::stopped_by => fn(Arc<AtomicBool>) -> Progress;
    Progress::is_stopped => fn(&Progress) -> bool;
    Progress::steps => fn(&Progress) -> u64;
    Progress::improvements => fn(&Progress) -> u64;

    Profile::read => fn(&'static str) -> Fallible<Profile>;
    Profile::read => fn(PathBuf) -> Fallible<Profile>;
    Profile::parse => fn(&str, &str) -> Fallible<Profile>;
    Profile::merge => fn(&mut Profile, &Profile);

    Rules::load => fn(&'static str, &Settings) -> Fallible<Rules>;
    Rules::load => fn(PathBuf, &Settings) -> Fallible<Rules>;
    Rules::load_text => fn(&str, &str, &Settings) -> Fallible<Rules>;
    Rules::verify => fn(&Rules) -> Vec<RuleReport>;
    Rules::smt => fn(&Rules) -> String;
    |it| if let Verdict::Proved { method, .. } = it { Some(method) } else { None } => fn(Verdict) -> Option<String>;
    |it| if let Verdict::Refuted { counterexample, .. } = it { Some(counterexample) } else { None }
        => fn(Verdict) -> Option<String>;
    |it| if let Verdict::Tested { reason, samples, .. } = it { Some((reason, samples)) } else { None }
        => fn(Verdict) -> Option<(String, usize)>;

    Axis::new => fn(&str, Vec<i64>) -> Axis;
    Axis::new => fn(&str, std::ops::Range<i64>) -> Axis;
    Sweep::new => fn(&'static str) -> Sweep;
    Sweep::new => fn(PathBuf) -> Sweep;
    Sweep::from_text => fn(&str, &str) -> Sweep;
    Sweep::run => fn(&Sweep, &Path, Box<dyn FnMut(Standing)>) -> Fallible<Results>;
    Results::is_shard => fn(&'static str) -> bool;
    Results::is_shard => fn(PathBuf) -> bool;
    Results::merge => fn(&[&'static str]) -> Fallible<Results>;
    Results::merge => fn(&[PathBuf]) -> Fallible<Results>;
    Results::csv => fn(&Results) -> String;
    Results::plot => fn(&Results) -> Option<String>;
    Results::has_cost => fn(&Results) -> bool;
    Results::check => fn(&Results) -> Fallible<()>;
}

fields! {
    Coverage { gaps: Vec<String>, in_software: Vec<String>, unencoded: Vec<String> }
    Preprocessor { include_dirs: Vec<PathBuf>, defines: Vec<String>, level: Level }
    Options {
        engine: Engine, level: Level, pipeline: Option<bool>, nests: Option<Nests>, fast_math: bool, remarks: bool,
        budget: Option<u64>, objective: Objective, progress: Progress, profile: Profile
    }
    Statistics {
        machine: String, engine: &'static str, backend: &'static str, code_bytes: u64, compile_seconds: f64,
        functions: Vec<FunctionStatistics>, remarks: Vec<Remark>, stale_functions: Vec<String>
    }
    FunctionStatistics {
        name: String, engine: &'static str, ops: usize, bundles: usize, spills: usize, blocks: usize,
        own_blocks: usize, cost: Option<f64>, lower_bound: Option<f64>, optimal: Option<bool>
    }
    Remark { function: String, place: Option<String>, text: String }
    Run { result: u32, cycles: u64, ops: u64, sim_seconds: f64 }
    Prediction {
        branches: u64, mispredicted: u64, best_mispredicted: u64, ops_per_mispredicted: Option<f64>,
        best_ops_per_mispredicted: Option<f64>
    }
    ImageFile { name: String, contents: Vec<u8> }
    RuleReport { name: String, place: String, verdict: Verdict, over_reals: bool, never_matches: Option<String> }
    SelfTest { name: String, assembly: String, checks: usize }
    SelfTests { programs: Vec<SelfTest>, untested: Vec<String> }
    TraceComparison { bundles: u64, difference: Option<String> }
    Sweep {
        programs: Vec<Vec<PathBuf>>, axes: Vec<Axis>, settings: Vec<(String, i64)>, preprocessor: Preprocessor,
        options: Options, max_cycles: u64, jobs: usize, shard: Shard, restart: bool
    }
    Standing { done: usize, total: usize, wrong: usize, has_cost: bool }
}

variants! {
    Engine { Seq, List, Trace, TraceYield, Ts2, Grip, Ms, Iso, Cp, Auto }
    Level { Quick, Normal, Thorough, Size }
    Nests { None, Fixed, Exhaustive, Oracle }
    Objective { Cycles, Size }
    Stage { Imported, Legal, Selected }
    ImageFormat { Binary, Hex }
    TraceTiming { Compared, Ignored }
    ErrorKind { Description, Program, Profile, Trace, Sweep, Fault, Internal }
}

traits! {
    Backend, Machine, Object, Executable<'static>, Reporter<'static> => [Sized];
    Program => [Clone];
    Error => [std::error::Error + Clone + Eq];
    Engine, Level, Nests, Objective => [Copy + Debug + Eq + Default];
    Stage, ImageFormat, TraceTiming, ErrorKind, Shard => [Copy + Debug + Eq];
    Run, Prediction, Standing => [Copy + Debug];
    Options, Preprocessor, Progress, Coverage, Profile, SelfTests => [Clone + Debug + Default];
    Profile, Remark, ImageFile, RuleReport, Verdict, SelfTest, SelfTests, TraceComparison, Axis => [Clone + Debug + Eq];
    Rules, Sweep, Results, Statistics, FunctionStatistics => [Clone + Debug];
    Statistics, FunctionStatistics, Run, Prediction => [Serialize];
    Engine, Profile, Remark, RuleReport, Results, Shard => [Display];
    Engine, Axis, Shard => [FromStr<Err = String>];
}
