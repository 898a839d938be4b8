//! Each command, flag and enumerated value, and each field of the statistics.

use crate::Folder;
use serde_json::Value;

// `|` parts the values of one flag.
const SET: &str = "--set=N=1";
const OUTPUT: &str = "-ofile --output=file";
const MACHINE: &str = "-mname --machine=name --set=N=1";
const INPUT: &str = "-Idir -DNAME=1 -O=1|2|3|s";
const ENGINE: &str = "-elist --engine=seq|list|trace|trace-yield|ts2|grip|ms|iso|cp|auto --budget=1";
const METHOD: &str = "--pipeline --no-pipeline --nests=none|fixed|exhaustive|oracle --objective=cycles|size \
    --fast-math --remarks --narrate=all|select --profile=file --stats=file";
const LIMIT: &str = "--max-cycles=1";

const COMMANDS: &[(&str, &[&str])] = &[
    ("new", &["--crate --path=dir --git=url"]),
    ("machines", &[]),
    ("completions", &["bash elvish fish powershell zsh"]),
    ("check", &[SET]),
    ("verify", &[SET, OUTPUT, "--emit=verdicts|smt"]),
    ("header", &[SET, OUTPUT]),
    ("compile", &[MACHINE, INPUT, ENGINE, METHOD, OUTPUT, "--function=f"]),
    ("compile", &["--emit=asm|bin|hex|ir|legal|selected|dot|minizinc"]),
    ("compile", &["--emit=ihex|elf|scheduled|allocated --source -O0"]),
    ("asm", &[MACHINE, OUTPUT, "--emit=bin|hex"]),
    ("disasm", &[MACHINE, OUTPUT]),
    ("run", &[MACHINE, INPUT, ENGINE, METHOD, LIMIT, "--profile-out=file --trace=file"]),
    ("run", &["--dir=. --memory=1M --stack=1M"]),
    ("debug", &[MACHINE, INPUT, ENGINE, METHOD, LIMIT, "-xfile --command=file --ex=run --batch --stdin=file --dir=."]),
    ("diff", &["--ignore-cycles"]),
    ("selftest", &[SET, OUTPUT, "--seed=1 --max-code-bytes=1"]),
    ("stress", &[SET, OUTPUT, "--random-machines -n1 --count=1 --first=1 --seed=1 -j1 --jobs=1"]),
    ("stress", &["--max-failures=1 --shrink=1 --timeout=1"]),
    ("report", &[MACHINE, INPUT, ENGINE, METHOD, LIMIT, OUTPUT]),
    ("explore", &[MACHINE, INPUT, ENGINE, LIMIT, OUTPUT]),
    ("explore", &["--vary=N=1,2|N=1..8|N=8..64:8 --plot=file -j1 --jobs=1 --shard=1/2 --restart"]),
    ("merge", &[OUTPUT, "--plot=file"]),
    ("compare", &[MACHINE, INPUT, LIMIT, "--budget=1 --narrate=all"]),
];

#[test]
fn commands_flags_and_values() {
    let folder = Folder::new();
    // Whatever comes before `--help` must parse, but nothing is run.
    let accepts = |arguments: &str| folder.mdlc(&format!("{arguments} --help")).status == 0;
    for wrong in ["absent", "compile --absent", "compile --emit=absent", "compile -eabsent", "completions absent"] {
        assert!(!accepts(wrong), "{wrong}");
    }
    for (command, groups) in COMMANDS {
        assert!(accepts(command), "{command}");
        for word in groups.iter().flat_map(|group| group.split_whitespace()) {
            let (flag, values) = word.split_at(word.find('=').map_or(0, |at| at + 1));
            for value in values.split('|') {
                assert!(accepts(&format!("{command} {flag}{value}")), "{command} {flag}{value}");
            }
        }
    }
    for flag in ["-h", "--help", "-V", "--version"] {
        assert!(folder.mdlc(flag).success().contains("mdlc"), "{flag}");
    }
}

#[test]
fn shipped_machines() {
    for name in ["vex4", "fisher", "uniform", "hetero", "rv32", "mips32", "mips32be", "hexagon", "dsp8"] {
        assert!(mdl_machines::find(name).is_some(), "{name}");
    }
}

#[track_caller]
fn assert_fields(object: &Value, has_type: fn(&Value) -> bool, names: &str) {
    names.split(' ').for_each(|name| assert!(has_type(&object[name]), "{name} in {object:#}"));
}

#[test]
fn statistics() {
    let folder = Folder::stored();
    folder.mdlc("compile sum.ll -m keel.mdl -e cp --budget 10 --stats compile.json").success();
    assert_eq!(folder.mdlc("run sum.ll -m keel.mdl --profile-out p --stats run.json").status, 42);
    let (compile, run) = (folder.json("compile.json"), folder.json("run.json"));
    for stats in [&compile, &run] {
        assert_fields(stats, Value::is_string, "machine engine backend");
        assert_fields(stats, Value::is_u64, "code_bytes");
        assert_fields(stats, Value::is_f64, "compile_seconds");
        assert_fields(&stats["functions"][0], Value::is_string, "name engine");
        assert_fields(&stats["functions"][0], Value::is_u64, "ops bundles spills blocks own_blocks");
    }
    assert_fields(&compile["functions"][0], Value::is_f64, "cost lower_bound");
    assert_fields(&compile["functions"][0], Value::is_boolean, "optimal");
    assert_fields(&run, Value::is_u64, "result cycles ops branches mispredicted best_mispredicted");
    assert_fields(&run, Value::is_f64, "sim_seconds ops_per_mispredicted best_ops_per_mispredicted");
}
