//! The list of commands. Each has a module, with its arguments and a function that returns the exit status.

mod asm;
mod cc;
mod check;
mod compare;
mod compile;
mod completions;
mod debug;
mod diff;
mod disasm;
mod explore;
mod header;
mod machines;
mod merge;
mod new;
mod report;
mod run;
mod selftest;
mod stress;
mod verify;

use crate::narration::Narrator;
use crate::status::Failure;
use clap::{CommandFactory, Parser, Subcommand};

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
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a folder with a small machine and a C program to start from
    New(new::New),
    /// List the shipped machines and their parameters
    #[command(after_help = "Example:\n  mdlc machines")]
    Machines,
    /// Write a script that completes mdlc's arguments in a shell
    Completions(completions::Completions),
    /// Report a description's errors, and each C operation, copy or spill that the machine cannot do
    #[command(after_help = "Examples:\n  mdlc check my_vliw.mdl\n  mdlc check uniform --set REGISTERS=16")]
    Check(check::Check),
    /// Prove or refute each rule of a machine and of the prelude
    #[command(after_help = "Examples:\n  mdlc verify my_vliw.mdl\n  mdlc verify rv32 --emit smt -o claims.smt2")]
    Verify(verify::Verify),
    /// Write a C header that declares the machine's operations as functions
    #[command(after_help = "Example:\n  mdlc header my_vliw.mdl -o my_vliw.h")]
    Header(header::Header),
    /// Write one object's assembly, or a program's memory image
    #[command(after_help = "Examples:
  mdlc compile main.c filter.c -m rv32 -o program.s
  mdlc compile main.c -m vex4 --emit hex -o program
  mdlc compile filter.c -m vex4 --emit selected")]
    Compile(compile::Compile),
    /// Compile and link with gcc's conventions, for Makefiles and CMake
    #[command(after_help = "It also takes -MD and its kin, @FILE, and clang's -f, -W and -std flags.

Examples:
  make CC=\"mdlc cc -m vex4\"
  mdlc cc -m vex4 -O2 -c filter.c
  mdlc cc -m vex4 main.c filter.o -L lib -lcodec -o program")]
    Cc(cc::Drive),
    /// Assemble, check for hazards, and write a memory image
    #[command(after_help = "Example:\n  mdlc asm kernel.s -m vex4 --emit hex -o kernel")]
    Asm(asm::Assemble),
    /// Print a memory image as assembly
    #[command(after_help = "Examples:\n  mdlc disasm program.map -m vex4\n  mdlc disasm rom.bin -m my_vliw.mdl")]
    Disasm(disasm::Disassemble),
    /// Compile and simulate; standard output and the exit status are the program's
    #[command(after_help = "Examples:
  mdlc run program.c -m vex4
  mdlc run main.c filter.ll -m my_vliw.mdl -e list --stats run.json
  mdlc run program.map -m vex4
  mdlc run encode.c -m vex4 --dir data -- data/speech.raw data/speech.gsm
  mdlc run program.c -m vex4 --profile-out program.profile")]
    Run(run::Simulate),
    /// Run a program under a debugger with GDB's commands
    #[command(after_help = "Examples:
  mdlc debug program.c -m vex4
  mdlc debug program.c -m my_vliw.mdl -x commands.gdb --batch
  mdlc debug program.c -m vex4 --ex run --ex backtrace --batch")]
    Debug(debug::Debug),
    /// Find the first difference between two commit traces
    #[command(
        after_help = "Examples:\n  mdlc diff model.trace rtl.trace\n  mdlc diff model.trace rtl.trace --ignore-cycles"
    )]
    Diff(diff::Diff),
    /// Write self-checking programs for each operation and latency, to run on hardware
    #[command(after_help = "Example:\n  mdlc selftest my_vliw.mdl -o checks")]
    Selftest(selftest::Selftest),
    /// Test a machine's back end on random programs, and shrink any that fail
    #[command(after_help = "Examples:
  mdlc stress my_vliw.mdl
  mdlc stress vex4 --set REGISTERS=16 -n 2000 --seed 7")]
    Stress(stress::Stress),
    /// Compile and simulate, and explain the cycles in one HTML file
    #[command(after_help = "Examples:
  mdlc report program.c -m vex4
  mdlc report program.c -m my_vliw.mdl -e list -o list.html")]
    Report(report::Report),
    /// Sweep parameters over programs, and write CSV and a plot of cycles against cost
    Explore(explore::Explore),
    /// Add up profiles, or join the shards of a sweep
    #[command(after_help = "Examples:
  mdlc merge speech.profile music.profile -o both.profile
  mdlc merge 1.shard 2.shard 3.shard -o sweep.csv")]
    Merge(merge::Merge),
    /// Print every engine's cycles, code size and compile time
    #[command(after_help = "Example:\n  mdlc compare program.c -m hetero")]
    Compare(compare::Compare),
}

impl Command {
    /// The logger that `--narrate` asks for, if any.
    pub fn narrator(&self) -> Option<Narrator> {
        match self {
            Command::Compile(arguments) => arguments.method.narration.narrator(),
            Command::Cc(arguments) => arguments.method.narration.narrator(),
            Command::Run(arguments) => arguments.method.narration.narrator(),
            Command::Debug(arguments) => arguments.method.narration.narrator(),
            Command::Report(arguments) => arguments.method.narration.narrator(),
            Command::Compare(arguments) => arguments.narration.narrator(),
            _ => None,
        }
    }

    pub fn execute(self) -> Result<u8, Failure> {
        match self {
            Command::New(arguments) => new::new(arguments),
            Command::Machines => machines::machines(),
            Command::Completions(arguments) => completions::completions(arguments, CommandLine::command()),
            Command::Check(arguments) => check::check(arguments),
            Command::Verify(arguments) => verify::verify(arguments),
            Command::Header(arguments) => header::header(arguments),
            Command::Compile(arguments) => compile::compile(arguments),
            Command::Cc(arguments) => cc::drive(arguments),
            Command::Asm(arguments) => asm::assemble(&arguments),
            Command::Disasm(arguments) => disasm::disassemble(&arguments),
            Command::Run(arguments) => run::run(arguments),
            Command::Debug(arguments) => debug::debug(arguments),
            Command::Diff(arguments) => diff::diff(&arguments),
            Command::Selftest(arguments) => selftest::selftest(&arguments),
            Command::Stress(arguments) => stress::stress(&arguments),
            Command::Report(arguments) => report::report(arguments),
            Command::Explore(arguments) => explore::explore(arguments),
            Command::Merge(arguments) => merge::merge(arguments),
            Command::Compare(arguments) => compare::compare(arguments),
        }
    }
}
