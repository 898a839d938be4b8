//! The command line.

use clap::{Args, Parser, Subcommand, ValueEnum};
use mdl_runtime::{Engine, Level, Nests};
use std::path::PathBuf;

/// Compiles and simulates C for a VLIW or DSP that is described in one file.
#[derive(Parser)]
#[command(
    name = "mdlc",
    version,
    after_help = "Examples:
  mdlc machines
  mdlc check my_vliw.mdl
  mdlc run program.c -m vex4
  mdlc compile program.c -m my_vliw.mdl -o program.s
  mdlc compare program.c -m vex4 --set WIDTH=8"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a folder with a small machine and a C program to start from
    New(crate::new::New),
    /// List the shipped machines and their parameters
    #[command(after_help = "Example:\n  mdlc machines")]
    Machines,
    /// Write a script that completes mdlc's arguments in a shell
    Completions(crate::completions::Completions),
    /// Report a description's errors, and each C operation, copy or spill that the machine cannot do
    #[command(after_help = "Examples:\n  mdlc check my_vliw.mdl\n  mdlc check uniform --set REGISTERS=16")]
    Check {
        /// A shipped machine's name, or the path of an .mdl file
        machine: PathBuf,
        #[command(flatten)]
        settings: Settings,
    },
    /// Prove or refute each rule of a machine and of the prelude
    #[command(after_help = "Examples:\n  mdlc verify my_vliw.mdl\n  mdlc verify rv32 --emit smt -o claims.smt2")]
    Verify(Verify),
    /// Write a C header that declares the machine's operations as functions
    #[command(after_help = "Example:\n  mdlc header my_vliw.mdl -o my_vliw.h")]
    Header {
        /// A shipped machine's name, or the path of an .mdl file
        machine: PathBuf,
        #[command(flatten)]
        settings: Settings,
        /// Where to write, in place of standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Write one object's assembly, or a program's memory image
    #[command(after_help = "Examples:
  mdlc compile main.c filter.c -m rv32 -o program.s
  mdlc compile main.c -m vex4 --emit hex -o program
  mdlc compile filter.c -m vex4 --emit selected")]
    Compile {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        method: Method,
        /// Where to write, in place of standard output
        #[arg(short, long, value_name = "FILE", required_if_eq_any = [("emit", "bin"), ("emit", "hex")])]
        output: Option<PathBuf>,
        /// What to write
        #[arg(long, value_enum, default_value_t = Emit::Asm)]
        emit: Emit,
        /// The function for `--emit dot` or `--emit minizinc`, if there are several
        #[arg(long, value_name = "NAME", requires = "emit")]
        function: Option<String>,
    },
    /// Assemble, check for hazards, and write a memory image
    #[command(after_help = "Example:\n  mdlc asm kernel.s -m vex4 --emit hex -o kernel")]
    Asm(crate::images::Assemble),
    /// Print a memory image as assembly
    #[command(after_help = "Examples:\n  mdlc disasm program.map -m vex4\n  mdlc disasm rom.bin -m my_vliw.mdl")]
    Disasm(crate::images::Disassemble),
    /// Compile and simulate; standard output and the exit status are the program's
    #[command(after_help = "Examples:
  mdlc run program.c -m vex4
  mdlc run main.c filter.ll -m my_vliw.mdl -e list --stats run.json
  mdlc run program.map -m vex4
  mdlc run program.c -m vex4 --profile-out program.profile")]
    Run {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        method: Method,
        #[command(flatten)]
        limit: Limit,
        /// Write the run's profile, and add operations per mispredicted branch to the statistics
        #[arg(long, value_name = "FILE")]
        profile_out: Option<PathBuf>,
        /// Write each bundle's cycle, address, register writes and stores, for `mdlc diff`
        #[arg(long, value_name = "FILE")]
        trace: Option<PathBuf>,
    },
    /// Find the first difference between two commit traces
    #[command(
        after_help = "Examples:\n  mdlc diff model.trace rtl.trace\n  mdlc diff model.trace rtl.trace --ignore-cycles"
    )]
    Diff(crate::trace::Diff),
    /// Write self-checking programs for each operation and latency, to run on hardware
    #[command(after_help = "Example:\n  mdlc selftest my_vliw.mdl -o checks")]
    Selftest(crate::selftest::Selftest),
    /// Test a machine's back end on random programs, and shrink any that fail
    #[command(after_help = "Examples:
  mdlc stress my_vliw.mdl
  mdlc stress vex4 --set REGISTERS=16 -n 2000 --seed 7")]
    Stress(crate::stress::Stress),
    /// Compile and simulate, and explain the cycles in one HTML file
    #[command(after_help = "Examples:
  mdlc report program.c -m vex4
  mdlc report program.c -m my_vliw.mdl -e list -o list.html")]
    Report(crate::report::Report),
    /// Sweep parameters over programs, and write CSV and a plot of cycles against cost
    Explore(crate::explore::Explore),
    /// Add up profiles, or join the shards of a sweep
    #[command(after_help = "Examples:
  mdlc merge speech.profile music.profile -o both.profile
  mdlc merge 1.shard 2.shard 3.shard -o sweep.csv")]
    Merge {
        /// Profiles from `run --profile-out`, or shards from `explore --shard`
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Where to write, in place of standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Where to write a sweep's SVG plot; by default, beside the CSV
        #[arg(long, value_name = "FILE")]
        plot: Option<PathBuf>,
    },
    /// Print every engine's cycles, code size and compile time
    #[command(after_help = "Example:\n  mdlc compare program.c -m hetero")]
    Compare {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        limit: Limit,
        /// The most steps that cp may search for each function
        #[arg(long, value_name = "STEPS", default_value_t = 1000)]
        budget: u64,
    },
}

#[derive(Args)]
pub struct Settings {
    /// Set a parameter of the description
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<(String, i64)>,
}

#[derive(Args)]
pub struct Verify {
    /// A shipped machine's name, or the path of an .mdl file
    pub machine: PathBuf,
    #[command(flatten)]
    pub settings: Settings,
    /// Where to write, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value_t = VerifyEmit::Verdicts)]
    pub emit: VerifyEmit,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum VerifyEmit {
    /// Whether each rule is proved, refuted or only tested
    Verdicts,
    /// Each rule's claim as SMT-LIB, without deciding it
    Smt,
}

#[derive(Args)]
pub struct Input {
    /// The .c, .ll, .mir and .s files to link together
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// A shipped machine's name, or the path of an .mdl file
    #[arg(short, long)]
    pub machine: PathBuf,
    #[command(flatten)]
    pub settings: Settings,
    /// Search this folder for C headers
    #[arg(short = 'I', value_name = "DIR")]
    pub include_dirs: Vec<PathBuf>,
    /// Define a C macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    pub defines: Vec<String>,
    /// What to optimise for, and how hard
    #[arg(short = 'O', value_enum, value_name = "LEVEL", default_value_t = Effort::Normal, overrides_with = "level")]
    pub level: Effort,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Effort {
    /// Compile quickly
    #[value(name = "1")]
    Quick,
    /// Fast code, in about the time that clang takes
    #[value(name = "2")]
    Normal,
    /// The fastest code, in seconds or minutes
    #[value(name = "3")]
    Thorough,
    /// The smallest code
    #[value(name = "s")]
    Size,
}

impl From<Effort> for Level {
    fn from(effort: Effort) -> Level {
        match effort {
            Effort::Quick => Level::Quick,
            Effort::Normal => Level::Normal,
            Effort::Thorough => Level::Thorough,
            Effort::Size => Level::Size,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Strategy {
    /// Leave nests as they are
    None,
    /// One order of transformations, whatever the machine
    Fixed,
    /// Compile every legal variant
    Exhaustive,
    /// Estimate cycles from the machine's description
    Oracle,
}

impl From<Strategy> for Nests {
    fn from(strategy: Strategy) -> Nests {
        match strategy {
            Strategy::None => Nests::None,
            Strategy::Fixed => Nests::Fixed,
            Strategy::Exhaustive => Nests::Exhaustive,
            Strategy::Oracle => Nests::Oracle,
        }
    }
}

#[derive(Args)]
pub struct Method {
    /// How to schedule: seq, list, trace, trace-yield, ts2, grip, ms, iso, cp or auto
    #[arg(short, long, default_value_t)]
    pub engine: Engine,
    /// Modulo-schedule inner loops, as only auto and cp do by default
    #[arg(long, overrides_with = "no_pipeline")]
    pub pipeline: bool,
    /// Do not modulo-schedule loops
    #[arg(long)]
    pub no_pipeline: bool,
    /// How to choose the transformations of loop nests; auto and cp default to the oracle, other engines to none
    #[arg(long, value_enum, value_name = "STRATEGY")]
    pub nests: Option<Strategy>,
    /// The most steps that iso may search for each block, or cp for each function
    #[arg(long, value_name = "STEPS")]
    pub budget: Option<u64>,
    /// What cp minimises
    #[arg(long, value_enum, default_value_t = Goal::Cycles)]
    pub objective: Goal,
    /// Let mutations reassociate floats, which can change their results
    #[arg(long)]
    pub fast_math: bool,
    /// Say on standard error which nests were restructured, mutations chosen, loops pipelined and blocks matched
    #[arg(long)]
    pub remarks: bool,
    /// Take the probabilities of branches from a profile; several are added up
    #[arg(long = "profile", value_name = "FILE")]
    pub profiles: Vec<PathBuf>,
    /// Write statistics as JSON, if the command reaches its end
    #[arg(long, value_name = "FILE")]
    pub stats: Option<PathBuf>,
}

#[derive(Args)]
pub struct Limit {
    /// Stop a program that runs for longer
    #[arg(long, value_name = "CYCLES", default_value_t = 10_000_000_000)]
    pub max_cycles: u64,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Emit {
    /// Assembly
    Asm,
    /// A memory image as raw bytes: FILE.code.bin, FILE.data.bin and the symbols in FILE.map
    Bin,
    /// A memory image for $readmemh: FILE.code.hex, FILE.data.hex and FILE.map
    Hex,
    /// The IR as read and linked, which is an input when saved as .mir
    Ir,
    /// The IR after optimisation and legalisation
    Legal,
    /// The IR with the machine's operations, before scheduling
    Selected,
    /// The graphs that iso matches for one function, for Graphviz
    Dot,
    /// The constraint model that cp solves for one function
    Minizinc,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Goal {
    /// Estimated cycles
    Cycles,
    /// Bytes of code
    Size,
}

fn setting(text: &str) -> Result<(String, i64), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    let value = value.trim();
    let parsed = value.strip_prefix("0x").map_or_else(|| value.parse(), |digits| i64::from_str_radix(digits, 16));
    Ok((name.trim().to_owned(), parsed.map_err(|_| format!("`{value}` is not an integer"))?))
}
