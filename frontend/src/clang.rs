//! Finds clang and runs it.

use crate::flags::is_for_clang;
use crate::target::{ClangAim, Target};
use crate::temporary::Temporary;
use crate::{clobbers, doomed_calls};
use include_dir::{Dir, include_dir};
use mdl_core::ClangTarget;
use mdl_ir::Error;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

static HEADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/c/include");

const HEADERS_NAME: &str = "<mdlc>/include";

const OLDEST_VERSION: u32 = 14;
/// The highest `N` for which a program called `clang-N` is looked for.
const NEWEST_NAME: u32 = 30;

#[derive(Default, Clone, Debug)]
pub struct ClangOptions {
    pub include_dirs: Vec<PathBuf>,
    /// Each is `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    pub aim: ClangAim,
    /// The user's own, each with its value joined to it.
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Assembly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClangTask {
    Compile,
    /// The text keeps the preprocessor's line markers.
    Preprocess,
}

impl Language {
    fn arguments(self) -> &'static [&'static str] {
        match self {
            Language::C => &["-x", "c"],
            Language::Cpp => &["-x", "c++", "-fno-exceptions", "-fno-rtti", "-nostdinc++"],
            // The machine is not clang's target, whose macros could replace names of its own, as `mips` would.
            Language::Assembly => &["-x", "assembler-with-cpp", "-undef"],
        }
    }
}

/// What clang made of a file.
pub struct Translation {
    /// LLVM IR, or preprocessed text.
    pub text: String,
    /// The file and all that it includes or embeds, apart from the C library's headers.
    pub files: Vec<PathBuf>,
}

/// Compiles a C file to LLVM IR text. clang's warnings go to standard error.
pub fn compile_c(path: &Path, target: ClangTarget, options: &ClangOptions) -> Result<String, Error> {
    translate(path, Language::C, ClangTask::Compile, target, options).map(|translation| translation.text)
}

/// As [`compile_c`], for any language and task. It also tells which files clang read.
pub fn translate(
    path: &Path,
    language: Language,
    task: ClangTask,
    target: ClangTarget,
    options: &ClangOptions,
) -> Result<Translation, Error> {
    static CLANG: OnceLock<Result<OsString, String>> = OnceLock::new();
    let fail = |cause: String| Error::at(path.display().to_string(), cause);
    std::fs::metadata(path).map_err(|error| fail(format!("cannot read it: {error}")))?;
    let clang = CLANG.get_or_init(find_clang).as_ref().map_err(|cause| fail(cause.clone()))?;
    let headers = Temporary::folder("mdlc-include-", |folder| HEADERS.extract(folder))
        .map_err(|error| fail(format!("cannot write the C library's headers: {error}")))?;
    let rule_file = headers.path().join("dependencies.d");

    let mut arguments: Vec<OsString> = Target::of(target).arguments(options.aim).map(OsString::from).collect();
    arguments.extend(language.arguments().iter().map(OsString::from));
    arguments.extend(source_arguments(options, headers.path())?);
    let run = |more: &[&OsStr]| {
        let output = Command::new(clang).args(&arguments).args(["-o", "-"]).args(more).stdin(Stdio::null()).output();
        output.map_err(|error| fail(format!("cannot run {}: {error}", clang.display())))
    };
    let path = unlike_an_option(path);
    let original = ["-MD", "-MT", "ir", "-MF"].map(OsStr::new).into_iter();
    let original: Vec<&OsStr> = original.chain([rule_file.as_os_str(), path.as_os_str()]).collect();
    let preprocess = || run(&[&["-E", "-Qunused-arguments"].map(OsStr::new), &original[..]].concat());
    let compile = |input: &[&OsStr]| {
        let output = run(input)?;
        if !doomed_calls::may_be_lost(&output.stdout) {
            return Ok(output);
        }
        run(&[&doomed_calls::KEEP_CALLS.map(OsStr::new), input].concat())
    };
    let mut output = if task == ClangTask::Preprocess { preprocess() } else { compile(&original) }?;
    if !output.status.success()
        && clobbers::may_be_to_blame(&output.stderr)
        && let preprocessed = preprocess()?
        && preprocessed.status.success()
    {
        let rewritten = headers.path().join("rewritten");
        std::fs::write(&rewritten, clobbers::without_registers(&preprocessed.stdout))
            .map_err(|error| fail(format!("cannot write a temporary file: {error}")))?;
        let kind = if language == Language::Cpp { "-xc++-cpp-output" } else { "-xcpp-output" };
        output = compile(&["-Qunused-arguments".as_ref(), kind.as_ref(), rewritten.as_os_str()])?;
    }
    if !output.status.success() {
        let diagnostics = String::from_utf8_lossy(&output.stderr);
        return Err(fail(format!("{} failed ({})\n{}", clang.display(), output.status, diagnostics.trim_end())));
    }
    // A closed standard error loses only warnings.
    let _ = std::io::stderr().write_all(&output.stderr);
    let rule = std::fs::read(&rule_file).map_err(|error| fail(format!("clang did not list its headers: {error}")))?;
    let mut files = prerequisites(&rule);
    files.retain(|file| !file.starts_with(headers.path()) && !is_clangs_own(file));
    // The folder's name differs on each run, and objects must not.
    let text = String::from_utf8_lossy(&output.stdout).replace(&*headers.path().to_string_lossy(), HEADERS_NAME);
    Ok(Translation { text, files })
}

/// The user's options, and the folder of the C library's `headers`.
fn source_arguments(options: &ClangOptions, headers: &Path) -> Result<Vec<OsString>, Error> {
    // Otherwise line tables drop the part of an absolute path that it shares with the working folder.
    let mut arguments: Vec<OsString> = vec!["-fdebug-compilation-dir=.".into()];
    // An atomic object of any size is as cheap as a plain one here.
    arguments.push("-Wno-atomic-alignment".into());
    for folder in &options.include_dirs {
        arguments.extend(["-I".into(), unlike_an_option(folder).into()]);
    }
    for define in &options.defines {
        arguments.push(format!("-D{}", if define.is_empty() { " " } else { define }).into());
    }
    for flag in &options.flags {
        arguments.extend(is_for_clang(flag).map_err(Error::new)?.then(|| flag.into()));
    }
    // These come last, so that the user's own system headers win.
    if !options.flags.iter().any(|flag| flag == "-nostdinc") {
        arguments.extend(["-nostdlibinc".into(), "-isystem".into(), headers.into()]);
    }
    Ok(arguments)
}

/// Such as `stddef.h`, which every installation keeps in `lib/clang/VERSION/include`.
fn is_clangs_own(header: &Path) -> bool {
    let folder = header.parent().filter(|folder| folder.ends_with("include"));
    folder.and_then(|folder| folder.parent()?.parent()).is_some_and(|versions| versions.ends_with("lib/clang"))
}

/// The files after the colon of a rule for `make`, as clang writes it.
fn prerequisites(rule: &[u8]) -> Vec<PathBuf> {
    let mut names = vec![Vec::new()];
    let mut rest = rule;
    loop {
        let name = names.last_mut().expect("there is a name");
        rest = match rest {
            [] => break,
            [b'\\', escaped @ (b' ' | b'#'), after @ ..] | [b'$', escaped @ b'$', after @ ..] => {
                name.push(*escaped);
                after
            }
            [b'\\', b'\n' | b'\r', after @ ..] | [b' ' | b'\n' | b'\r', after @ ..] => {
                names.push(Vec::new());
                after
            }
            [byte, after @ ..] => {
                name.push(*byte);
                after
            }
        };
    }
    names.into_iter().skip(1).filter(|name| !name.is_empty()).map(path_of).collect()
}

#[cfg(unix)]
fn path_of(bytes: Vec<u8>) -> PathBuf {
    <OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

#[cfg(not(unix))]
fn path_of(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// clang reads `-name` as an option, and `@name` as a file of options.
fn unlike_an_option(path: &Path) -> PathBuf {
    match path.as_os_str().as_encoded_bytes().first() {
        Some(b'-' | b'@') => Path::new(".").join(path),
        _ => path.to_owned(),
    }
}

fn find_clang() -> Result<OsString, String> {
    let too_old = |name: &OsStr, version| {
        format!("{} is version {version}, and mdlc needs clang {OLDEST_VERSION} or newer", name.display())
    };
    if let Some(name) = std::env::var_os("MDLC_CLANG").filter(|name| !name.is_empty()) {
        return match version_of(&name) {
            Ok(OLDEST_VERSION..) => Ok(name),
            Ok(version) => Err(too_old(&name, version)),
            Err(cause) => Err(format!("cannot use {}, which MDLC_CLANG names: {cause}", name.display())),
        };
    }
    let others = (OLDEST_VERSION..=NEWEST_NAME).rev().map(|version| format!("clang-{version}"));
    let mut cause =
        format!("found no clang: install version {OLDEST_VERSION} or newer, name it in MDLC_CLANG, or give a .ll file");
    for name in ["clang-19".to_owned(), "clang".to_owned()].into_iter().chain(others).map(OsString::from) {
        match version_of(&name) {
            Ok(OLDEST_VERSION..) => return Ok(name),
            Ok(version) => cause = too_old(&name, version),
            Err(_) => {}
        }
    }
    Err(cause)
}

fn version_of(program: &OsStr) -> Result<u32, String> {
    let output = Command::new(program).arg("--version").stdin(Stdio::null()).output();
    let banner = output.map_err(|error| error.to_string())?.stdout;
    major_version(&String::from_utf8_lossy(&banner)).ok_or_else(|| "its --version does not name clang".to_owned())
}

fn major_version(banner: &str) -> Option<u32> {
    let (_, version) = banner.split_once("clang version ")?;
    version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions() {
        assert_eq!(major_version("Debian clang version 14.0.6\nTarget: x86_64"), Some(14));
        assert_eq!(major_version("clang version 23.0.0git"), Some(23));
        assert_eq!(major_version("gcc (Debian 12.2.0-14) 12.2.0"), None);
    }

    #[test]
    fn a_rule_s_names_are_unescaped() {
        let files = prerequisites(b"ir: a.c my\\ dir/b.h \\\n  c$$\\#:.h\n");
        assert_eq!(files, ["a.c", "my dir/b.h", "c$#:.h"].map(PathBuf::from));
    }

    #[test]
    fn paths_stay_paths() {
        assert_eq!(unlike_an_option(Path::new("-o.c")), Path::new("./-o.c"));
        assert_eq!(unlike_an_option(Path::new("@a.c")), Path::new("./@a.c"));
        assert_eq!(unlike_an_option(Path::new("a.c")), Path::new("a.c"));
    }
}
