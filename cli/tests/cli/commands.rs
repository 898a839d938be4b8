//! Each command when all goes well.

use crate::Folder;
use mdl_runtime::Engine;
use serde_json::Value;

#[test]
fn every_help_has_an_example() {
    for command in ["", "machines", "check", "compile", "run", "compare"] {
        let help = Folder::new().mdlc(&format!("{command} --help")).success();
        assert!(help.contains("Example") && help.contains(&format!("\n  mdlc {command}")), "{help}");
    }
}

#[test]
fn each_shipped_machine_is_listed_checks_and_runs() {
    let folder = Folder::new();
    let listing = folder.mdlc("machines").success();
    for machine in mdl_machines::all() {
        let name = machine.name();
        assert!(listing.lines().any(|line| line.starts_with(name) && line.ends_with(machine.summary())), "{listing}");
        for (parameter, value) in machine.backend().parameters() {
            assert!(listing.contains(&format!("{parameter}={value}")), "{listing}");
        }
        let verdict = folder.mdlc(&format!("check {name}")).success();
        assert!(verdict.starts_with(&format!("`{name}` can compile all supported C.")), "{verdict}");
        folder.mdlc(&format!("run hello.ll -m {name}")).assert_says_hello();
    }
}

#[test]
fn check_lists_what_is_done_in_software() {
    let verdict = Folder::new().mdlc("check tiny.mdl").success();
    assert!(verdict.contains("32-bit division") && !verdict.contains("32-bit multiplication"), "{verdict}");
}

#[test]
fn exit_gives_the_status() {
    let text = "declare void @exit(i32)\ndefine i32 @main() {\n  call void @exit(i32 1)\n  unreachable\n}\n";
    let outcome = Folder::new().with("exit.ll", text).mdlc("run exit.ll -m vex4");
    assert_eq!((outcome.status, outcome.err.as_str()), (1, ""));
}

#[test]
fn statistics_of_a_run() {
    let folder = Folder::new();
    folder.mdlc("run hello.ll -m vex4 -e seq --stats run.json").assert_says_hello();
    let stats = folder.json("run.json");
    assert_eq!([&stats["machine"], &stats["engine"], &stats["backend"]], ["vex4", "seq", "generated"]);
    assert_eq!(stats["result"], 298);
    let [cycles, ops, bytes] = ["cycles", "ops", "code_bytes"].map(|field| stats[field].as_u64().unwrap());
    assert!(cycles >= ops && ops > 0 && bytes > 0, "{stats}");
    assert!(stats["compile_seconds"].is_f64() && stats["sim_seconds"].is_f64(), "{stats}");
}

#[test]
fn the_result_keeps_all_32_bits_unsigned() {
    let folder = Folder::new().with("negative.ll", "define i32 @main() {\n  ret i32 -2\n}\n");
    assert_eq!(folder.mdlc("run negative.ll -m vex4 --stats run.json").status, 254);
    assert_eq!(folder.json("run.json")["result"], u32::MAX - 1);
}

#[test]
fn statistics_of_a_compile() {
    let folder = Folder::new();
    folder.mdlc("compile hello.ll -m tiny.mdl --stats compile.json").success();
    let stats = folder.json("compile.json");
    assert!(stats.get("result").is_none() && stats.get("cycles").is_none(), "{stats}");
    assert_eq!([&stats["machine"], &stats["engine"], &stats["backend"]], ["tiny", "auto", "loaded"]);
    let [main] = &stats["functions"].as_array().unwrap()[..] else { panic!("{stats}") };
    assert_eq!(main["name"], "main");
}

#[test]
fn a_setting_loads_the_description_and_takes_effect() {
    let folder = Folder::new();
    let run = |arguments: &str| {
        folder.mdlc(&format!("run hello.ll --stats run.json {arguments}")).assert_says_hello();
        let stats = folder.json("run.json");
        (stats["backend"].clone(), stats["cycles"].as_u64().unwrap())
    };
    let (backend, slow) = run("-m vex4 --set LOAD_LATENCY=0x20 --set WIDTH=2");
    assert_eq!(backend, "loaded");
    assert!(slow > run("-m vex4").1);
    assert!(run("-m tiny.mdl --set LOAD_LATENCY=20").1 > run("-m tiny.mdl").1);
}

#[test]
fn emitted_ir_is_an_input() {
    let folder = Folder::new();
    folder.mdlc("compile hello.ll -m vex4 --emit ir -o hello.mir").success();
    folder.mdlc("run hello.mir -m vex4").assert_says_hello();
    assert_eq!(folder.mdlc("compile hello.mir -m vex4 --emit ir").success(), folder.read("hello.mir"));
    assert_eq!(folder.mdlc("compile hello.mir -m vex4").success(), folder.mdlc("compile hello.ll -m vex4").success());
}

#[test]
fn a_compile_resumes_from_each_later_stage() {
    let folder = Folder::new();
    folder.mdlc("compile hello.ll -m vex4 -o direct.s").success();
    for (stage, has_forms) in [("legal", false), ("selected", true), ("scheduled", true), ("allocated", true)] {
        folder.mdlc(&format!("compile hello.ll -m vex4 --emit {stage} -o later.mir")).success();
        assert_eq!(folder.read("later.mir").contains(" form "), has_forms, "{stage}");
        folder.mdlc("compile later.mir -m vex4 -o resumed.s").success();
        assert_eq!(folder.read("resumed.s"), folder.read("direct.s"), "{stage}");
        folder.mdlc("compile later.mir -m rv32").assert_fails(1, &["later.mir:2", "for the machine `vex4`"]);
        folder.mdlc("compile later.mir hello.ll -m vex4").assert_fails(1, &["later.mir", "the only input"]);
    }
}

#[test]
fn files_are_linked() {
    let folder = Folder::new().with("a.ll", crate::UNDEFINED).with("b.ll", "define i32 @absent() {\n  ret i32 9\n}\n");
    assert_eq!(folder.mdlc("run a.ll b.ll -m vex4").status, 9);
    folder.mdlc("run a.ll b.ll hello.ll -m vex4").assert_fails(125, &["`main`"]);
}

#[test]
fn compare_has_a_row_with_the_cycles_of_each_engine() {
    let folder = Folder::new();
    let table = folder.mdlc("compare hello.ll -m vex4").success();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!((rows.len(), &rows[0][..2]), (1 + Engine::ALL.len(), &["engine", "cycles"][..]), "{table}");
    for (row, engine) in rows[1..].iter().zip(Engine::ALL) {
        let budget = if *engine == Engine::Cp { "--budget 1000" } else { "" };
        folder.mdlc(&format!("run hello.ll -m vex4 -e {engine} {budget} --stats run.json")).assert_says_hello();
        assert_eq!(row[..2], [engine.name(), &folder.json("run.json")["cycles"].to_string()]);
    }
}

#[test]
fn iso_draws_its_match_and_heeds_its_budget() {
    let folder = Folder::new();
    let drawing = folder.mdlc("compile hello.ll -m tiny.mdl --emit dot --function main").success();
    assert!(drawing.starts_with("digraph \"main\" {") && drawing.contains("block 0 matched"), "{drawing}");
    folder.mdlc("compile hello.ll -m tiny.mdl --emit dot --function other").assert_fails(1, &["`other`", "main"]);
    for (budget, engine, own_blocks) in [(0, "list", 0), (100, "iso", 1)] {
        folder.mdlc(&format!("compile hello.ll -m tiny.mdl -e iso --budget {budget} --stats iso.json")).success();
        let main = &folder.json("iso.json")["functions"][0];
        assert_eq!([&main["engine"], &main["own_blocks"]], [&Value::from(engine), &Value::from(own_blocks)]);
    }
}

#[test]
fn only_cp_reports_a_bound() {
    let folder = Folder::new();
    for (engine, has_bound) in [("cp", true), ("auto", false)] {
        folder.mdlc(&format!("compile hello.ll -m vex4 -e {engine} --objective size --stats size.json")).success();
        let main = &folder.json("size.json")["functions"][0];
        assert_eq!(["cost", "lower_bound", "optimal"].map(|field| !main[field].is_null()), [has_bound; 3]);
    }
}

#[test]
fn a_model_is_of_one_function() {
    let folder = Folder::new();
    assert!(folder.mdlc("compile hello.ll -m vex4 --emit minizinc").success().contains("minimize cost;"));
    folder.mdlc("compile hello.ll -m vex4 --emit minizinc --function other").assert_fails(1, &["no function `other`"]);
}
