//! What becomes of a flag for a C compiler.
//!
//! A flag that steers clang's front end shows in the IR, so passing it on honours it. One that only steers a back end
//! is dropped if it cannot change a result. The rest would set the program at odds with the machine's ABI or the C
//! library, or need a run-time library that is not there, and are refused.

/// They start so. mdlc makes these choices from the description and the level.
const DROPPED: &[&str] = &[
    "-g",
    "-pipe",
    "-pthread",
    "-fPIC",
    "-fpic",
    "-fPIE",
    "-fpie",
    "-flto",
    "-fno-lto",
    "-ffat-lto-objects",
    "-fno-fat-lto-objects",
    "-fuse-linker-plugin",
    "-fuse-ld=",
    "-funroll-",
    "-fvectorize",
    "-fslp-vectorize",
    "-ftree-",
    "-fno-tree-",
    "-fexpensive-optimizations",
    "-fschedule-insns",
    "-fno-schedule-insns",
    "-fstack-usage",
];

const OTHER_LAYOUT: &str = "the C library would lay out or pass data in another way";
const NO_RUNTIME: &str = "mdlc has no instrumentation of that kind";
const OF_MACHINE: &str = "the machine's description decides that";
const PLAIN_FLOATS: &str = "floats always round to nearest, keep subnormals and raise no exception";

/// They start so.
const REFUSED: &[(&[&str], &str)] = &[
    (
        &["-fshort-wchar", "-fpack-struct", "-fpcc-struct-return", "-freg-struct-return", "-fclang-abi-compat"],
        OTHER_LAYOUT,
    ),
    (&["-ffixed-", "-fcall-saved-", "-fcall-used-", "-fropi", "-frwpi", "-m", "--target", "-target"], OF_MACHINE),
    (
        &[
            "-fsanitize",
            "-fstack-protector",
            "-fstack-clash-protection",
            "-fstack-check",
            "-fsplit-stack",
            "-fcf-protection",
            "-fprofile-",
            "-fcs-profile",
            "-fcoverage-",
            "-ftest-coverage",
            "-finstrument-",
            "-fxray-",
            "-fpatchable-",
            "-fzero-call-used-regs",
            "-fopenmp",
            "-pg",
            "--coverage",
        ],
        NO_RUNTIME,
    ),
    (&["-frounding-math", "-fdenormal-fp-math", "-ffp-model=strict", "-ffp-exception-behavior"], PLAIN_FLOATS),
    (&["-fplugin", "-fpass-plugin", "-Xclang", "-Xassembler", "-Wa,"], "mdlc cannot tell what it would change"),
];

/// These look like refused ones, but are harmless or show in the IR.
const EXCEPTIONS: &[&str] = &["-ffixed-point", "-fcf-protection=none", "-ffp-exception-behavior=ignore"];

const PASSED_STARTS: &[&str] =
    &["-f", "-W", "-std=", "-U", "-D", "-I", "-pedantic", "-isystem", "-iquote", "-idirafter", "-include", "-imacros"];
const PASSED_WORDS: &[&str] = &["-w", "-ansi", "-nostdinc", "-trigraphs", "-undef", "-O0", "-P", "-C", "-dM", "-dD"];

/// Whether the flag goes to clang. It is one word, with any value joined to it, as in `-isystemDIR`.
pub fn is_for_clang(flag: &str) -> Result<bool, String> {
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| flag.starts_with(start));
    if EXCEPTIONS.contains(&flag) {
        return Ok(true);
    }
    if let Some((_, reason)) = REFUSED.iter().find(|(starts, _)| starts_with_any(starts)) {
        return Err(format!("`{flag}` is not supported: {reason}"));
    }
    if starts_with_any(DROPPED) {
        return Ok(false);
    }
    if starts_with_any(PASSED_STARTS) || PASSED_WORDS.contains(&flag) {
        return Ok(true);
    }
    Err(format!("`{flag}` is not a flag that mdlc knows"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_is_passed_dropped_or_refused() {
        for passed in ["-fwrapv", "-ffixed-point", "-fno-stack-protector", "-Wall", "-std=c99", "-isystem/a"] {
            assert_eq!(is_for_clang(passed), Ok(true), "{passed}");
        }
        for dropped in ["-g3", "-fPIC", "-flto=thin"] {
            assert_eq!(is_for_clang(dropped), Ok(false), "{dropped}");
        }
        for refused in ["-ffixed-x5", "-fpack-struct=2", "-march=rv64g", "-fsanitize=address", "-o/tmp/a", "file.c"] {
            assert!(is_for_clang(refused).is_err_and(|cause| cause.contains(refused)), "{refused}");
        }
    }
}
