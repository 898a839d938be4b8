//! The machines that ship with mdlc, each with its generated back end.

#![warn(missing_docs)]

use mdl_runtime::Backend;

/// A shipped machine.
pub struct Machine {
    name: &'static str,
    summary: &'static str,
    description: &'static str,
    backend: fn() -> &'static Backend,
}

impl Machine {
    /// What `mdlc -m` and [`find`] take.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line on what it is.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The text of its `.mdl` file, with that of any other machine that it includes.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// Its generated back end, with each parameter at its default.
    pub fn backend(&self) -> &'static Backend {
        (self.backend)()
    }
}

/// A description's text must load without any file. So a machine that includes another names that, and what it adds.
macro_rules! text {
    ($path:literal) => {
        include_str!($path)
    };
    ($path:literal $base:literal $added:literal) => {
        concat!(include_str!($base), "\n", $added, "\n")
    };
}

macro_rules! machines {
    ($($name:ident $path:literal $(($base:literal + $added:literal))? $summary:literal;)*) => {
        $(mdl_macros::machine!(mod $name = $path);)*

        static MACHINES: &[Machine] = &[$(
            Machine {
                name: stringify!($name),
                summary: $summary,
                description: text!($path $($base $added)?),
                backend: $name::backend,
            },
        )*];
    };
}

machines! {
    vex4 "../vex4.mdl" "4-issue VLIW after HP's VEX, with exposed latencies and no floats";
    fisher "../fisher.mdl" "Any two operations a cycle, with limited register ports, from Fisher's paper";
    uniform "../uniform.mdl" "Identical one-cycle units, with floats";
    hetero "../hetero.mdl" "Specialised units with explicit bypassing, from the Mutation Scheduling paper";
    rv32 "../rv32.mdl" "RV32IMFD with the ilp32d ABI, in GNU syntax";
    mips32 "../mips32.mdl" "MIPS32r2, little-endian, o32 with hard floats, in GNU syntax";
    mips32be "../mips32be.mdl" ("../mips32.mdl" + "endian big;") "MIPS32r2, big-endian, o32 with hard floats, in GNU syntax";
    hexagon "../hexagon.mdl" "Hexagon V5 with its packed operations and its standard ABI, in LLVM's syntax";
    dsp8 "../dsp8.mdl" "Two clusters and a fully exposed pipeline, after TI's C62x";
    simd4 "../simd4.mdl" "4-issue DSP with vector registers, whose width is a parameter";
}

/// In the order in which `mdlc machines` lists them.
pub fn all() -> &'static [Machine] {
    MACHINES
}

/// The machine of exactly this name.
pub fn find(name: &str) -> Option<&'static Machine> {
    MACHINES.iter().find(|machine| machine.name == name)
}
