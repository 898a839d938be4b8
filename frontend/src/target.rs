//! What each clang target is called, by clang and in its IR.

use mdl_core::ClangTarget;

pub struct Target {
    /// The first part of a triple, and the embedded library's folder.
    pub architecture: &'static str,
    /// Its name in the module's flags, where clang states one.
    pub abi: Option<&'static str>,
    pub flags: &'static [&'static str],
    pub by_value: ByValue,
    /// An environment whose `va_list` differs from the target's.
    pub foreign_environment: Option<&'static str>,
}

/// How the object behind a `byval` pointer is passed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ByValue {
    AddressOfCopy,
    /// It is copied among the stack arguments. A small struct goes as an integer, whatever its own alignment.
    OnStack,
    /// Its words are arguments like any others.
    Words,
}

/// Vectors would only be taken apart again, and floats stay bit-exact.
const CODE_FLAGS: &str =
    "-fno-vectorize -fno-slp-vectorize -ffp-contract=off -fno-math-errno -fno-pic -gline-tables-only -S -emit-llvm";
/// A small loop of constant length is written out early, so that its arrays become values and its tests fold. All other
/// unrolling depends on the machine, and is the back end's.
const FOR_SPEED: &str =
    "-O2 -mllvm -unroll-runtime=false -mllvm -unroll-allow-partial=false -mllvm -unroll-allow-peeling=false";
/// Calls in loops are inlined as readily as at clang's `-O3`. Its unswitching and longer unrolling stay off, since they
/// change a filter's nest before the oracle has seen it.
const HOT_INLINING: &str = "-mllvm -locally-hot-callsite-threshold=525";
const FOR_SIZE: &str = "-Os -fno-unroll-loops";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ClangAim {
    #[default]
    Speed,
    Size,
}

impl Target {
    pub fn of(target: ClangTarget) -> Target {
        match target {
            ClangTarget::Riscv32 => Target {
                architecture: "riscv32",
                abi: Some("ilp32d"),
                flags: &["--target=riscv32-unknown-elf", "-march=rv32imfd", "-mabi=ilp32d"],
                by_value: ByValue::AddressOfCopy,
                foreign_environment: None,
            },
            ClangTarget::Hexagon => Target {
                architecture: "hexagon",
                abi: None,
                flags: &["--target=hexagon-unknown-elf", "-mcpu=hexagonv5", "-G0"],
                by_value: ByValue::OnStack,
                foreign_environment: Some("musl"),
            },
            ClangTarget::Mipsel => Target {
                architecture: "mipsel",
                abi: Some("o32"),
                flags: &["--target=mipsel-unknown-elf", "-march=mips32r2", "-mno-abicalls", "-G0"],
                by_value: ByValue::Words,
                foreign_environment: None,
            },
            ClangTarget::Mips => Target {
                architecture: "mips",
                flags: &["--target=mips-unknown-elf", "-march=mips32r2", "-mno-abicalls", "-G0"],
                ..Target::of(ClangTarget::Mipsel)
            },
        }
    }

    pub fn accepts(&self, triple: &str) -> bool {
        let is_foreign = self.foreign_environment.is_some() && triple.rsplit('-').next() == self.foreign_environment;
        triple.split('-').next() == Some(self.architecture) && !is_foreign
    }

    /// Those with which clang makes IR for this target.
    pub fn arguments(&self, aim: ClangAim) -> impl Iterator<Item = &'static str> {
        let level = match aim {
            ClangAim::Speed => &[FOR_SPEED, HOT_INLINING][..],
            ClangAim::Size => &[FOR_SIZE],
        };
        self.flags.iter().copied().chain(level.iter().chain(&[CODE_FLAGS]).flat_map(|flags| flags.split(' ')))
    }

    pub fn command(&self) -> String {
        format!("clang {} FILE.c", self.arguments(ClangAim::Speed).collect::<Vec<_>>().join(" "))
    }
}
