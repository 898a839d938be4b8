//! The stalls of memory and of latencies that vary.

use super::figures::{SQUARING, cycles, hottest_loop, loop_with, number};
use super::{data_of, list};
use crate::{Folder, TINY};
use serde_json::Value;
use std::io::Write;
use std::process::Stdio;

const REGIONS: &str = "region rom { base 0; size 64 << 10; read_only; wait 1; holds code; }
    region ram { base 0x10000; size 64 << 10; banks 1; holds data; }
    cache instructions { size 1024; line 16; miss 2; }
    device exit at 0x20000;";
const SUMMING: &str =
    "%at = getelementptr i32, ptr @data, i32 %i; %old = load volatile i32, ptr %at; %y = add i32 %x, %old";

/// Of [`loop_with`] this body. Its causes must add up to the run's statistics.
fn report_on(body: &str, machine: &str) -> Value {
    let folder = Folder::new().with("loop.ll", &loop_with(body)).with("timed.mdl", machine);
    folder.mdlc("run loop.ll -O1 -m timed.mdl --stats run.json");
    let (run, data) = (folder.json("run.json"), folder.report("loop.ll -O1 -m timed.mdl"));
    let functions = list(&data["functions"]);
    assert_eq!(functions.iter().map(cycles).sum::<u64>(), run["cycles"]);
    for (field, part, name) in [
        ("fetch_stalls", "cycles", "fetch"),
        ("data_stalls", "cycles", "data"),
        ("bank_stalls", "cycles", "banks"),
        ("instruction_misses", "misses", "instructions"),
        ("data_misses", "misses", "data"),
    ] {
        let total: u64 = functions.iter().map(|function| number(&function[part][name])).sum();
        assert_eq!(total, run[field].as_u64().unwrap_or(0), "{field}");
    }
    data
}

#[test]
fn a_loop_that_misses_is_limited_by_memory() {
    let data = report_on(SUMMING, &format!("{TINY}{REGIONS} cache data {{ size 64; line 16; miss 40; }}"));
    let found = hottest_loop(&data, "memory", "for loads and stores. The instruction cache misses");
    let misses = number(&found["misses"]["data"]);
    assert!((250..=251).contains(&misses) && found["cycles"]["data"] == 40 * misses, "{found}");
    assert_eq!(found["cycles"]["fetch"], 3 * number(&found["misses"]["instructions"]));
}

#[test]
fn conflicts_between_banks_are_charged_to_their_loop() {
    let body = "%at = getelementptr i32, ptr @data, i32 %i; %old = load i32, ptr %at; \
        %j = xor i32 %i, 1; %beside = getelementptr i32, ptr @data, i32 %j; %other = load i32, ptr %beside; \
        %k = xor i32 %i, 2; %near = getelementptr i32, ptr @data, i32 %k; %third = load i32, ptr %near; \
        %both = xor i32 %third, %other; %all = xor i32 %both, %old; %y = add i32 %x, %all";
    let machine = TINY.replace("unit mem: 1", "unit mem: 3").replace("unit shifter: 1", "unit shifter: 3");
    let data = report_on(body, &(machine.replace("ALUS = 2", "ALUS = 4") + REGIONS));
    let loops = list(&data["functions"]).iter().flat_map(|function| list(&function["loops"]));
    let found = loops.max_by_key(|found| number(&found["cycles"]["banks"])).unwrap();
    assert!(number(&found["cycles"]["banks"]) >= 1000, "{found}");
    assert!(found["analysis"]["explanation"].to_string().contains("for conflicts between banks"), "{found}");
}

#[test]
fn waits_for_a_latency_that_varies_are_a_cause_of_their_own() {
    let divider = "op quotient(d: r, a: r, x: r) on mul latency 34 interlocked takes 34 - clz(a) { d = divu(a, x) }";
    let body = "%large = or i32 %x, 65536; %y = udiv i32 %large, %n";
    let data = report_on(body, &format!("{TINY}{divider}"));
    let found = hottest_loop(&data, "stalls", "Results whose latency depends on their operands");
    assert!(number(&found["cycles"]["varying"]) >= 15_000 && found["cycles"]["interlock"] == 0, "{found}");
    assert!(found["analysis"]["recurrence_bound"].as_f64() <= found["analysis"]["interval"].as_f64());
}

#[test]
fn the_machine_s_own_stall_is_blamed_on_no_operation() {
    hottest_loop(&report_on(SQUARING, &format!("{TINY}stall 4;")), "stalls", "The machine's stall after each bundle");
}

#[test]
fn standard_input_reaches_the_input_device() {
    let program = "declare i32 @getchar()\ndefine i32 @main() {\n %read = call i32 @getchar()\n ret i32 %read\n}";
    let folder = Folder::new().with("read.ll", program).with("uart.mdl", &format!("{TINY}device input at 16;"));
    let mut command = folder.command();
    command.args("report read.ll -m uart.mdl -o -".split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"x").unwrap();
    let html = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(data_of(&html)["result"], b'x');
}
