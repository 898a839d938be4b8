//! The report's figures: that they add up on any machine, and that loops made to have one limit are said to have it.

use super::{in_repository, list};
use crate::{Folder, Outcome};
use serde_json::{Value, json};

const SHIPPED: [&str; 8] = ["vex4", "dsp8", "hexagon", "hetero", "fisher", "uniform", "rv32", "mips32"];
const ENGINES: [&str; 7] = ["auto", "ms", "list", "trace", "iso", "seq", "cp --budget 20"];

pub fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn real(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

pub fn cycles(of: &Value) -> u64 {
    of["cycles"].as_object().unwrap().values().map(number).sum()
}

/// Reports on a sample program, and holds the figures against each other and against a plain run.
fn assert_adds_up(sample: &str, machine: &str, engine: &str) {
    println!("{sample} on {machine} with {engine}");
    let target = if machine == "hexagon" {
        machine
    } else if machine == "mips32" {
        "mipsel"
    } else {
        "rv32"
    };
    let (folder, program) = (Folder::new(), in_repository(&format!("tests/programs/ir/{target}/{sample}.ll")));
    let mdlc = |command: &str| {
        let words = format!("{command} -e {engine}");
        Outcome::of(folder.command().args(words.split(' ')).args(["-m", machine]).arg(&program)).success()
    };
    mdlc("run --stats run.json");
    let (run, data) = (folder.json("run.json"), super::data_of(&mdlc("report -o -")));
    let functions = list(&data["functions"]);
    assert_eq!(functions.iter().map(cycles).sum::<u64>(), run["cycles"]);
    assert_eq!(functions.iter().map(|function| number(&function["operations"])).sum::<u64>(), run["ops"]);
    let named = |name: &str| functions.iter().find(|function| function["name"] == name);
    let first = named("_start").or(named("main")).unwrap();
    assert_eq!(cycles(first) + number(&first["callee_cycles"]), run["cycles"]);
    for (function, compiled) in functions.iter().zip(list(&run["functions"])) {
        println!("in {}", function["name"]);
        assert!(cycles(function) + number(&function["callee_cycles"]) <= number(&run["cycles"]));
        assert_rows_add_up(function, compiled, &data);
        assert_loops_add_up(function);
    }
}

fn assert_rows_add_up(function: &Value, compiled: &Value, data: &Value) {
    let rows = list(&function["rows"]);
    assert_eq!(rows.iter().map(|row| number(&row["cycles"])).sum::<u64>(), cycles(function));
    let cells = rows.iter().flat_map(|row| list(&row["cells"]));
    assert_eq!(cells.clone().filter(|cell| cell[1] != "held").count(), compiled["ops"]);
    assert_eq!(cells.filter(|cell| cell[1] == "spill").count(), compiled["spills"]);
    let for_markers = list(&data["columns"]).len() - 1;
    for row in rows {
        let mut columns: Vec<u64> = list(&row["cells"]).iter().map(|cell| number(&cell[0])).collect();
        columns.sort_unstable();
        assert!(columns.is_sorted_by(|a, b| a < b), "two operations share a column: {row}");
        assert!(list(&row["cells"]).iter().all(|cell| cell[0] != for_markers || cell[1] == "jump"), "{row}");
    }
    for (unit, held) in list(&data["units"]).iter().zip(list(&function["unit_cycles"])) {
        assert!(number(held) <= number(&unit["count"]) * cycles(function));
    }
}

pub fn assert_loops_add_up(function: &Value) {
    for (id, found) in list(&function["loops"]).iter().enumerate() {
        let own = list(&function["rows"]).iter().filter(|row| row["within"] == id);
        assert_eq!(own.clone().map(|row| number(&row["cycles"])).sum::<u64>(), cycles(found));
        let analysis = &found["analysis"];
        assert_eq!(analysis.is_null(), cycles(found) == 0);
        if analysis.is_null() {
            continue;
        }
        assert!((1..=number(&found["iterations"])).contains(&number(&found["entries"])), "{found}");
        let is_bound = |name: &str| analysis[name].as_f64().unwrap_or(0.0) <= real(&analysis["interval"]) + 1e-9;
        let has_one_path =
            own.clone().all(|row| row["issues"] == function["rows"][number(&found["header"]) as usize]["issues"]);
        assert!(is_bound("resource_bound") && is_bound("branch_bound"), "{found}");
        assert!(is_bound("recurrence_bound") || !has_one_path, "{found}");
    }
}

#[test]
fn totals_are_those_of_a_run_on_any_machine() {
    let odd = ["bundle_rules", "delay_slots", "late_reads", "mixed_interlocks", "multi_cycle_units", "slow_stores"];
    let odd = odd.map(|name| in_repository(&format!("tests/machines/{name}.mdl")).display().to_string());
    let machines = SHIPPED.into_iter().chain(odd.iter().map(String::as_str));
    for (machine, sample) in machines.zip(["loops", "loops", "control_flow", "switches"].into_iter().cycle()) {
        assert_adds_up(sample, machine, "auto");
    }
}

#[test]
fn totals_are_those_of_a_run_from_reset() {
    for path in ["tests/machines/booting/fetch_packets.mdl", "examples/cores/camvliw.mdl"] {
        assert_adds_up("switches", in_repository(path).to_str().unwrap(), "auto");
    }
}

#[test]
fn totals_are_those_of_a_run_with_any_engine() {
    for (engine, machine) in ENGINES[1..].iter().zip(SHIPPED[1..].iter()) {
        assert_adds_up("control_flow", machine, engine);
    }
}

/// A `main` that runs `body` 1000 times. That makes `%y` from `%i` and from `%x`, which is the last `%y`.
pub fn loop_with(body: &str) -> String {
    format!(
        "@trips = global i32 1000\n@cell = global i32 3\n@data = global [1000 x i32] zeroinitializer
define i32 @main() {{
entry:
  %n = load volatile i32, ptr @trips
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %x = phi i32 [%n, %entry], [%y, %loop]
  {}
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %y
}}",
        body.replace("; ", "\n")
    )
}

fn report_on(program: &str, arguments: &str) -> Value {
    // At -O1 nothing is unrolled.
    Folder::new().with("loop.ll", program).report(&format!("loop.ll -O1 {arguments}"))
}

pub fn main_of(data: &Value) -> &Value {
    list(&data["functions"]).iter().find(|function| function["name"] == "main").unwrap()
}

#[track_caller]
fn limited(body: &str, arguments: &str, limit: &str, words: &str) -> Value {
    hottest_loop(&report_on(&loop_with(body), arguments), limit, words)
}

/// That of `main`. It must have this limit, and these words in its first sentence.
#[track_caller]
pub fn hottest_loop(data: &Value, limit: &str, words: &str) -> Value {
    let found = list(&main_of(data)["loops"]).iter().max_by_key(|found| cycles(found)).unwrap();
    let analysis = &found["analysis"];
    assert!(analysis["limit"] == limit && analysis["explanation"][0].as_str().unwrap().contains(words), "{found:#}");
    found.clone()
}

pub const SQUARING: &str = "%square = mul i32 %x, %x; %y = xor i32 %square, %i";

#[test]
fn a_recurrence_is_named_with_its_latency() {
    for method in ["", "--pipeline"] {
        let arguments = format!("-m tiny.mdl --set MULTIPLY_LATENCY=5 {method}");
        let analysis = &limited(SQUARING, &arguments, "recurrence", "`mul` → `xor` takes 6 cycles")["analysis"];
        assert_eq!((&analysis["recurrence_bound"], list(&analysis["recurrence"]).len()), (&json!(6.0), 2));
    }
}

#[test]
fn a_recurrence_may_pass_through_hot_spots_or_memory() {
    let found = limited(SQUARING, "-m hetero --pipeline", "recurrence", "`xor`");
    assert_eq!(found["analysis"]["recurrence_bound"], found["analysis"]["interval"]);
    let counting = "%old = load volatile i32, ptr @cell; %y = add i32 %old, %i; store volatile i32 %y, ptr @cell";
    limited(
        counting,
        "-m tiny.mdl --set LOAD_LATENCY=4",
        "recurrence",
        "takes 6 cycles an iteration. It includes a load",
    );
}

#[test]
fn the_busiest_unit_is_named() {
    let stores = "store volatile i32 %x, ptr @cell; ".repeat(7) + "%y = xor i32 %x, %i";
    let found = limited(&stores, "-m tiny.mdl", "unit", "needs `mem` 7 times, and the machine has 1");
    assert_eq!((&found["iterations"], &found["entries"]), (&json!(1000), &json!(1)));
    assert_eq!(found["analysis"]["resource_bound"], 7.0);
    limited(&stores, "-m dsp8 --set BRANCH_LATENCY=1", "unit", "7 times");
}

#[test]
fn a_hardware_loop_is_a_loop() {
    let data = report_on(&loop_with(SQUARING).replace("%next, %n", "%next, 1000"), "-m hexagon");
    let (rows, loops) = (list(&main_of(&data)["rows"]), list(&main_of(&data)["loops"]));
    let inside = rows.iter().filter(|row| row["within"] == 0).flat_map(|row| list(&row["cells"]));
    assert_eq!(inside.filter(|cell| cell[2] == ":endloop0").count(), 1);
    assert_eq!((loops.len(), &loops[0]["iterations"]), (1, &json!(1000)));
}

#[test]
fn delay_slots_calls_and_stalls_are_told_apart() {
    let found = limited(SQUARING, "-m tiny.mdl --set BRANCH_LATENCY=9", "branches", "alone would take 9 cycles");
    assert!(number(&found["cycles"]["delay"]) >= 6000);
    let dividing = "%divisor = add i32 %i, 3; %quotient = sdiv i32 %x, %divisor; %y = add i32 %quotient, 99999";
    limited(dividing, "-m tiny.mdl", "calls", "`__divsi3` stands in for an operation that the machine lacks");
    let found = limited(dividing, "-m rv32", "stalls", "`div`, cost 16 cycles");
    assert_eq!((&found["cycles"]["blocking"], &found["cycles"]["taken"]), (&json!(16_000), &json!(999)));
}

#[test]
fn a_long_chain_limits_a_loop_until_it_is_pipelined() {
    let body = "%at = getelementptr i32, ptr @data, i32 %i; %old = load i32, ptr %at; \
        %square = mul i32 %old, %old; %cube = mul i32 %square, %old; %y = xor i32 %x, %cube";
    let machine = "-m tiny.mdl --set LOAD_LATENCY=2 --set MULTIPLY_LATENCY=2 --set ALUS=4";
    limited(body, machine, "latency", "Iterations do not overlap");
    limited(body, &format!("{machine} --pipeline"), "unit", "`mul` 2 times");
}

#[test]
fn pressure_counts_live_values_and_spills_become_the_limit() {
    let loads: String = (0..20).map(|n| format!("%v{n} = load volatile i32, ptr @cell; ")).collect();
    let stores: String = (0..20).map(|n| format!("store volatile i32 %v{n}, ptr @cell; ")).collect();
    let body = format!("{loads}{stores}%y = xor i32 %x, %i");
    let roomy = limited(&body, "-m vex4", "unit", "`mem` 40 times");
    assert!(roomy["spills"] == 0 && (22..=27).contains(&number(&roomy["pressure"][0])), "{roomy}");
    let cramped = limited(&body, "-m vex4 --set REGISTERS=16", "registers", "of the 14 registers in `r`");
    assert!(number(&cramped["spills"]) >= 12_000);
}

#[test]
fn mutations_are_those_of_the_remarks() {
    let folder =
        Folder::new().with("s.ll", &std::fs::read_to_string(in_repository("examples/programs/spectrum.ll")).unwrap());
    let outcome = folder.mdlc("report s.ll -m hetero -e ms --remarks -o -");
    let data = super::data_of(&outcome.out);
    let remarks = list(&main_of(&data)["remarks"]).iter().filter(|remark| remark["is_mutation"] == true);
    let texts: Vec<&str> = remarks.map(|remark| remark["text"].as_str().unwrap()).collect();
    assert!(texts.iter().any(|text| text.contains(" became ")) && texts.iter().all(|text| outcome.err.contains(text)));
}
