//! Respells the flags of a C compiler as options that clap can parse.
//!
//! A flag such as `-std=c99` or `-isystem DIR` has a long name after one dash, which clap would read as several letters.
//!
//! ```text
//! mdlc cc -m vex4 -Wall -isystem inc -MD @more -lz
//! mdlc cc -m vex4 --clang-flag=-Wall --clang-flag=-isysteminc --MD -c a.c -lz
//! ```

use std::ffi::OsString;

/// A response file may name others, but not for ever.
const MAX_RESPONSE_FILES: usize = 1000;

/// These take a value, which may be the next argument.
const WITH_VALUE: [&str; 6] = ["-isystem", "-iquote", "-idirafter", "-include", "-imacros", "-U"];
const STARTS: [&str; 5] = ["-f", "-W", "-std=", "-g", "-pedantic"];
const WORDS: [&str; 7] = ["-w", "-ansi", "-nostdinc", "-trigraphs", "-undef", "-pipe", "-pthread"];

/// Only `cc` takes those below. The first are flags of the preprocessor, and the second ones that clang's list refuses.
const MORE_WORDS: [&str; 4] = ["-P", "-C", "-dM", "-dD"];
const MORE_STARTS: [&str; 6] = ["--target", "-target", "-pg", "--coverage", "-Xclang", "-Xassembler"];
/// Each is an option of the same name with two dashes.
const LONG_OPTIONS: [&str; 9] =
    ["-M", "-MM", "-MD", "-MMD", "-MP", "-fsyntax-only", "-dumpversion", "-dumpmachine", "-v"];
const LONG_OPTIONS_WITH_VALUE: [&str; 3] = ["-MF", "-MT", "-MQ"];
/// A program is always static, and the library only fills its gaps.
const NEEDLESS: [&str; 11] = [
    "-static",
    "-s",
    "-rdynamic",
    "-no-pie",
    "-nostdlib",
    "-nostartfiles",
    "-nodefaultlibs",
    "-static-libgcc",
    "-static-libstdc++",
    "-Qunused-arguments",
    "-nostdinc++",
];
const NEEDLESS_FOR_LINKER: [&str; 16] = [
    "--gc-sections",
    "--no-gc-sections",
    "--as-needed",
    "--no-as-needed",
    "--start-group",
    "--end-group",
    "-(",
    "-)",
    "-E",
    "--export-dynamic",
    "--no-undefined",
    "--no-whole-archive",
    "-Bstatic",
    "-O1",
    "--build-id",
    "-s",
];

/// `arguments` follow the command's name. Those after `--` stay as they are.
pub fn respell(arguments: Vec<OsString>, is_cc: bool) -> Result<Vec<OsString>, String> {
    let arguments = if is_cc { with_response_files(arguments)? } else { arguments };
    let mut rest = arguments.into_iter();
    let mut respelt = Vec::new();
    while let Some(argument) = rest.next() {
        if argument == "--" {
            respelt.push(argument);
            respelt.extend(rest);
            break;
        }
        let Some(flag) = argument.to_str() else {
            respelt.push(argument);
            continue;
        };
        let own = if is_cc { respell_for_cc(flag, &mut rest)? } else { None };
        match own {
            Some(options) => respelt.extend(options.into_iter().map(OsString::from)),
            None => respelt.push(clang_flag(flag, &mut rest)?.map_or(argument.clone(), OsString::from)),
        }
    }
    Ok(respelt)
}

fn for_clang(flag: &str) -> String {
    format!("--clang-flag={flag}")
}

/// What follows `name` in `flag`, or else the next argument.
fn value_of(flag: &str, name: &str, rest: &mut impl Iterator<Item = OsString>) -> Result<String, String> {
    let value = match &flag[name.len()..] {
        "" => rest.next().and_then(|next| next.into_string().ok()),
        joined => Some(joined.to_owned()),
    };
    value.filter(|value| !value.is_empty()).ok_or_else(|| format!("`{name}` needs a value"))
}

fn clang_flag(flag: &str, rest: &mut impl Iterator<Item = OsString>) -> Result<Option<String>, String> {
    if let Some(name) = WITH_VALUE.into_iter().find(|name| flag.starts_with(name)) {
        let value = value_of(flag, name, rest)?;
        // Joined to the name, a dash could spell another flag, such as `-include-pch`.
        let folder = if value.starts_with('-') && name != "-U" { "./" } else { "" };
        return Ok(Some(for_clang(&format!("{name}{folder}{value}"))));
    }
    let is_for_clang = STARTS.iter().any(|start| flag.starts_with(start)) || WORDS.contains(&flag);
    Ok(is_for_clang.then(|| for_clang(flag)))
}

fn respell_for_cc(flag: &str, rest: &mut impl Iterator<Item = OsString>) -> Result<Option<Vec<String>>, String> {
    if let Some(name) = LONG_OPTIONS_WITH_VALUE.into_iter().find(|name| flag.starts_with(name)) {
        return Ok(Some(vec![format!("-{name}={}", value_of(flag, name, rest)?)]));
    }
    // The order of `-D` and `-U` matters.
    if flag.starts_with("-D") {
        return Ok(Some(vec![for_clang(&format!("-D{}", value_of(flag, "-D", rest)?))]));
    }
    if let Some(for_linker) = flag.strip_prefix("-Wl,") {
        return for_linker.split(',').try_for_each(check_linker_flag).map(|()| Some(Vec::new()));
    }
    let option = match flag {
        "-O" => "-O1".to_owned(),
        "-Ofast" => return Ok(Some(vec!["-O3".to_owned(), for_clang("-ffast-math")])),
        "-Xlinker" => return check_linker_flag(&value_of(flag, flag, rest)?).map(|()| Some(Vec::new())),
        "-shared" | "-pie" | "-r" => {
            return Err(format!("`{flag}` is not supported: mdlc links only whole, static programs"));
        }
        _ if flag.starts_with("-T") => return Err(linker_script_refusal(flag)),
        _ if NEEDLESS.contains(&flag) => return Ok(Some(Vec::new())),
        _ if LONG_OPTIONS.contains(&flag) => format!("-{flag}"),
        _ if MORE_WORDS.contains(&flag) || MORE_STARTS.iter().any(|start| flag.starts_with(start)) => for_clang(flag),
        // A machine's name stands apart from `-m`.
        _ if flag.starts_with("-m") && flag != "-m" => for_clang(flag),
        _ => return Ok(None),
    };
    Ok(Some(vec![option]))
}

fn check_linker_flag(flag: &str) -> Result<(), String> {
    match flag {
        _ if NEEDLESS_FOR_LINKER.contains(&flag) => Ok(()),
        _ if flag.starts_with("-T") || flag.starts_with("--script") => Err(linker_script_refusal(flag)),
        _ => Err(format!("the linker flag `{flag}` is not supported")),
    }
}

fn linker_script_refusal(flag: &str) -> String {
    format!("`{flag}` is not supported: the regions of the machine's description take the place of a linker script")
}

/// Replaces each `@FILE` by the words in that file, which are quoted as in a shell.
fn with_response_files(arguments: Vec<OsString>) -> Result<Vec<OsString>, String> {
    let mut pending = arguments;
    pending.reverse();
    let mut expanded = Vec::new();
    let mut files_read = 0;
    while let Some(argument) = pending.pop() {
        let Some(path) = argument.to_str().and_then(|text| text.strip_prefix('@')) else {
            expanded.push(argument);
            continue;
        };
        files_read += 1;
        if files_read > MAX_RESPONSE_FILES {
            return Err(format!(
                "{path}: there are more than {MAX_RESPONSE_FILES} response files, or one names itself"
            ));
        }
        let text = std::fs::File::open(path).and_then(mdl_ir::host_file::read_text);
        let text =
            text.map_err(|cause| format!("{path}: {cause}"))?.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let words = shlex::split(&text).ok_or_else(|| format!("{path}: a quotation does not end"))?;
        pending.extend(words.into_iter().rev().map(OsString::from));
    }
    Ok(expanded)
}
