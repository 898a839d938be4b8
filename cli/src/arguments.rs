//! The groups of flags that several commands share. Their comments are the text of `--help`.

use crate::narration::Narration;
use clap::{Args, ValueEnum};
use mdl_runtime::{Engine, Level, Nests, Objective};
use std::path::PathBuf;

#[derive(Args)]
pub struct Settings {
    /// Set a parameter of the description
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<(String, i64)>,
}

#[derive(Args)]
pub struct MachineChoice {
    /// A shipped machine's name, or the path of an .mdl file
    #[arg(short, long)]
    pub machine: PathBuf,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
pub struct Input {
    /// The .c, .cpp, .ll, .mir and .s files, objects and archives to link together
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub target: MachineChoice,
    /// Search this folder for C headers
    #[arg(short = 'I', value_name = "DIR")]
    pub include_dirs: Vec<PathBuf>,
    /// Define a C macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    pub defines: Vec<String>,
    /// What to optimise for, and how hard [default: 2]
    #[arg(short = 'O', value_enum, value_name = "LEVEL", overrides_with = "level")]
    pub level: Option<Effort>,
    /// Link what is needed of the archive libNAME.a
    #[arg(short = 'l', value_name = "NAME")]
    pub libraries: Vec<String>,
    /// Search this folder for archives
    #[arg(short = 'L', value_name = "DIR")]
    pub library_dirs: Vec<PathBuf>,
    /// Search this folder's include and lib, and those of its usr
    #[arg(long, value_name = "DIR")]
    pub sysroot: Option<PathBuf>,
    /// A flag for clang. Those like -fwrapv, -Wall, -std=c99, -U, -include and -isystem can be given as they are
    #[arg(long = "clang-flag", value_name = "FLAG", require_equals = true)]
    pub clang_flags: Vec<String>,
}

impl Input {
    pub fn level(&self) -> Level {
        self.level.map_or(Level::Normal, Into::into)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Effort {
    /// Keep each variable in memory and each call, for debugging
    #[value(name = "0")]
    None,
    /// Compile quickly
    #[value(name = "1", alias = "g")]
    Quick,
    /// Fast code, in about the time that clang takes
    #[value(name = "2")]
    Normal,
    /// The fastest code, in seconds or minutes
    #[value(name = "3")]
    Thorough,
    /// The smallest code
    #[value(name = "s", alias = "z")]
    Size,
}

impl From<Effort> for Level {
    fn from(effort: Effort) -> Level {
        match effort {
            Effort::None | Effort::Quick => Level::Quick,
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

pub fn engine_help() -> String {
    let names: Vec<&str> = Engine::ALL.iter().map(|engine| engine.name()).collect();
    format!("How to schedule: {}", names.join(", "))
}

#[derive(Args)]
pub struct Method {
    #[arg(short, long, default_value_t, help = engine_help())]
    pub engine: Engine,
    /// Modulo-schedule inner loops, as only auto and cp do by default
    #[arg(long, overrides_with = "no_pipeline")]
    pub pipeline: bool,
    /// Do not modulo-schedule loops
    #[arg(long)]
    pub no_pipeline: bool,
    /// Use the machine's packed operations, as only auto and cp do by default
    #[arg(long, overrides_with = "no_vectorise")]
    pub vectorise: bool,
    /// Do not vectorise
    #[arg(long)]
    pub no_vectorise: bool,
    /// How to choose the transformations of loop nests; auto and cp default to the oracle, other engines to none
    #[arg(long, value_enum, value_name = "STRATEGY")]
    pub nests: Option<Strategy>,
    /// The most steps that iso may search for each block, or cp for each function
    #[arg(long, value_name = "STEPS")]
    pub budget: Option<u64>,
    /// What cp minimises
    #[arg(long, value_enum, default_value_t = Goal::Cycles)]
    pub objective: Goal,
    /// Let mutations and the vectoriser reassociate floats, which can change their results
    #[arg(long)]
    pub fast_math: bool,
    /// Say on standard error which nests were restructured, mutations chosen, loops pipelined and blocks matched
    #[arg(long)]
    pub remarks: bool,
    #[command(flatten)]
    pub narration: Narration,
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
pub enum Goal {
    /// Estimated cycles
    Cycles,
    /// Bytes of code
    Size,
}

impl From<Goal> for Objective {
    fn from(goal: Goal) -> Objective {
        match goal {
            Goal::Cycles => Objective::Cycles,
            Goal::Size => Objective::Size,
        }
    }
}

fn setting(text: &str) -> Result<(String, i64), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    let value = value.trim();
    let parsed = value.strip_prefix("0x").map_or_else(|| value.parse(), |digits| i64::from_str_radix(digits, 16));
    Ok((name.trim().to_owned(), parsed.map_err(|_| format!("`{value}` is not an integer"))?))
}
