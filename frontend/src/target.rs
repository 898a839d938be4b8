//! What each clang target is called, by clang and in its IR.

use mdl_core::ClangTarget;

pub struct Target {
    /// The first part of a triple.
    pub architecture: &'static str,
    pub abi: &'static str,
    pub flags: [&'static str; 3],
    /// The embedded library's folder.
    pub folder: &'static str,
}

/// Vectors are refused, unrolling is the back end's choice, and floats stay bit-exact.
pub const CODE_FLAGS: [&str; 10] = [
    "-O2",
    "-fno-vectorize",
    "-fno-slp-vectorize",
    "-fno-unroll-loops",
    "-ffp-contract=off",
    "-fno-math-errno",
    "-fno-pic",
    "-gline-tables-only",
    "-S",
    "-emit-llvm",
];

impl Target {
    pub fn of(target: ClangTarget) -> Target {
        match target {
            ClangTarget::Riscv32 => Target {
                architecture: "riscv32",
                abi: "ilp32d",
                flags: ["--target=riscv32-unknown-elf", "-march=rv32imfd", "-mabi=ilp32d"],
                folder: "rv32",
            },
        }
    }

    /// The command that makes IR for this target.
    pub fn command(&self) -> String {
        format!("clang {} {} FILE.c", self.flags.join(" "), CODE_FLAGS.join(" "))
    }
}
