//! What each clang target is called, by clang and in its IR.

use mdl_core::ClangTarget;

pub struct Target {
    /// The first part of a triple.
    pub architecture: &'static str,
    /// Its name in the module's flags, where clang states one.
    pub abi: Option<&'static str>,
    pub flags: &'static [&'static str],
    /// The embedded library's folder.
    pub folder: &'static str,
    /// Whether the struct behind a `byval` pointer is itself passed, and not the address of a copy.
    pub passes_structs: bool,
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
                abi: Some("ilp32d"),
                flags: &["--target=riscv32-unknown-elf", "-march=rv32imfd", "-mabi=ilp32d"],
                folder: "rv32",
                passes_structs: false,
            },
            ClangTarget::Hexagon => Target {
                architecture: "hexagon",
                abi: None,
                flags: &["--target=hexagon-unknown-elf", "-mcpu=hexagonv5", "-G0"],
                folder: "hexagon",
                passes_structs: true,
            },
            ClangTarget::Mipsel => Target {
                architecture: "mipsel",
                abi: Some("o32"),
                flags: &["--target=mipsel-unknown-elf", "-march=mips32r2", "-mno-abicalls", "-G0"],
                folder: "mipsel",
                passes_structs: false,
            },
        }
    }

    pub fn accepts(&self, triple: &str) -> bool {
        // Only with musl is Hexagon's `va_list` not a pointer.
        let has_other_list = self.architecture == "hexagon" && triple.ends_with("-musl");
        triple.split('-').next() == Some(self.architecture) && !has_other_list
    }

    /// The command that makes IR for this target.
    pub fn command(&self) -> String {
        format!("clang {} {} FILE.c", self.flags.join(" "), CODE_FLAGS.join(" "))
    }
}
