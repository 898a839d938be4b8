//! `run --trace`, `diff` and `selftest`.

use crate::{Folder, Outcome};

const MODEL: &str = "mdl-trace 1
constant r0
0 issue 80000100
0 write r3 0000002a
0 write r4 00000001
1 issue 80000108
1 store 00010004 2 beef
3 issue 80000110
4 end 0000002a
";

fn diff(other: &str, options: &str) -> Outcome {
    Folder::new().with("a", MODEL).with("b", other).mdlc(&format!("diff a b {options}"))
}

#[track_caller]
fn differs(from: &str, to: &str, expected: [&str; 3]) {
    let outcome = diff(&MODEL.replace(from, to), "");
    assert_eq!((outcome.status, outcome.out.lines().collect::<Vec<_>>(), &*outcome.err), (1, expected.to_vec(), ""));
}

#[test]
fn a_traced_run_is_the_same_run() {
    let folder = Folder::new();
    folder.mdlc("run hello.ll -m vex4 --stats plain.json").assert_says_hello();
    folder.mdlc("run hello.ll -m vex4 --stats traced.json --trace t").assert_says_hello();
    let (trace, cycles) = (folder.read("t"), folder.json("plain.json")["cycles"].clone());
    assert_eq!(folder.json("traced.json")["cycles"], cycles);
    assert!(trace.starts_with("mdl-trace 1\nconstant r0\n0 issue 8000") && trace.contains(" store "), "{trace}");
    assert!(
        trace.ends_with(&format!("\n{cycles} end 0000012a\n")) && trace.contains(" write r3 0000012a\n"),
        "{trace}"
    );
    // Nothing stalls on this machine.
    assert_eq!(folder.mdlc("diff t t").success(), format!("The traces agree in {cycles} bundles.\n"));
}

#[test]
fn a_size_limit_that_no_self_test_meets_is_an_error() {
    let folder = Folder::new();
    folder
        .mdlc("selftest tiny.mdl -o checks --max-code-bytes 8")
        .assert_fails(1, &["no program can be made in 8 bytes"]);
    assert_eq!(folder.names(), ["hello.ll", "tiny.mdl"]);
}

#[test]
fn a_fault_ends_the_trace_and_other_failures_leave_none() {
    let folder = Folder::new();
    folder.mdlc("run absent.ll -m vex4 --trace t").assert_fails(125, &["absent.ll"]);
    folder.mdlc("run hello.ll -m vex4 --trace hello.ll").assert_fails(125, &["one of the inputs"]);
    assert_eq!(folder.names(), ["hello.ll", "tiny.mdl"]);
    folder.mdlc("run hello.ll -m vex4 --max-cycles 3 --trace t").assert_fails(125, &["cycle limit"]);
    let trace = folder.read("t");
    assert!(
        trace.contains("\n2 issue ") && trace.lines().last().unwrap().starts_with("3 fault cycle limit"),
        "{trace}"
    );
}

#[test]
fn a_pipeline_may_write_its_lines_in_its_own_way() {
    let rtl = "\u{feff}mdl-trace 1\r\n# from the b\u{e9}nch\r\n\r\n  100 write r4 1\r\n100\tissue 80000100 # first\r\n\
        101 issue 80000108\r\n102 write r0 xxxxxxxx\r\n103 issue 80000110\r\n101 store 10004 2 xx00BEEF\r\n\
        104 end 2A\r\n100 write r3 0000000000000000002A";
    assert_eq!(diff(rtl, "").success(), "The traces agree in 3 bundles.\n");
}

#[test]
fn the_first_difference_is_reported_with_both_places() {
    differs(
        "r4 00000001",
        "r4 0000000z",
        [
            "After 0 bundles, the writes differ",
            "a:5: cycle 0: the bundle at 0x80000100 writes 0x1 to r4",
            "b:5: cycle 0: the bundle at 0x80000100 writes the unknown value 0000000z to r4",
        ],
    );
    differs(
        "0 write r3 0000002a\n",
        "",
        [
            "After 0 bundles, the writes differ",
            "a:4: cycle 0: the bundle at 0x80000100 writes 0x2a to r3",
            "b:3: cycle 0: the bundle at 0x80000100 does not write r3",
        ],
    );
    differs(
        "00010004",
        "00010006",
        [
            "After 1 bundle, the stores differ",
            "a:7: cycle 1: the bundle at 0x80000108 stores 0xbeef in 16 bits at 0x10004",
            "b:7: cycle 1: the bundle at 0x80000108 stores 0xbeef in 16 bits at 0x10006",
        ],
    );
    let last = "a:8: cycle 3: the bundle at 0x80000110";
    differs(
        "80000110",
        "80000118",
        ["After 2 bundles, the addresses differ", last, "b:8: cycle 3: the bundle at 0x80000118"],
    );
    differs(
        "3 issue",
        "2 issue",
        ["After 2 bundles, the cycles differ", last, "b:8: cycle 2: the bundle at 0x80000110"],
    );
    let stray = "b:8: cycle 2: no bundle issues, but the trace writes 0x7 to r5";
    differs("3 issue", "2 write r5 7\n3 issue", ["After 2 bundles, a result belongs to no bundle", last, stray]);
    let end = "a:9: cycle 4: the run ends with 0x2a";
    differs(
        "end 0000002a",
        "end 0",
        ["After 3 bundles, the results differ", end, "b:9: cycle 4: the run ends with 0x0"],
    );
    differs("4 end", "5 end", ["After 3 bundles, the cycles differ", end, "b:9: cycle 5: the run ends with 0x2a"]);
    let fault = "b:9: cycle 4: the run ends in a fault";
    differs("end 0000002a", "fault", ["After 3 bundles, only one run ends in a fault", end, fault]);
}

/// Big-endian, with a pc that counts bundles.
const WITH_DEVICES: &str = "mdl 1;
endian big;
regfile r: 8 x i32 { zero r0; }
unit slot: 1;
abi { stack r1; link r2; arguments r3; results r3, r4; }
region code { base 4; size 64; space code; holds code; }
region data { base 0; size 256; space data; holds data; }
device output at 0x104 ready 0x100 mask 2;
device cycles at 0x108;
device exit at 0x10c;
op ldw(d: r, at: uimm9) on slot { d = load32(at) }
op ldb(d: r, at: uimm9) on slot { d = load8(at) }
op stw(d: r, at: uimm9) on slot { store32(at, d) }
encoding { word 32; pc bundles; slots slot; nop 0:32; }
encode ldw = 1, ldb, stw { op:2, d:3, at:9, _ }
";

const DEVICE_TRACE: &str = "mdl-trace 3
constant r0
0 issue 00000004
0 write r3 00000002
0 load 00000100 4 00000002
1 issue 00000005
1 store 000000f0 4 00000002
2 issue 00000006
2 write r4 00000002
3 issue 00000007
3 write r5 00000003
3 load 00000108 4 00000003
4 issue 00000008
4 store 0000010c 4 00000000
5 end 00000000
";

#[test]
fn a_trace_has_the_loads_from_devices_and_no_others() {
    let lines = ["ldw r3, 0x100", "stw r3, 0xf0", "ldb r4, 0xf3", "ldw r5, 0x108", "stw r0, 0x10c"];
    let program = format!(".globl _start\n_start:\n{} ;;\n", lines.join(" ;;\n"));
    let folder = Folder::new().with("m.mdl", WITH_DEVICES).with("p.s", &program);
    folder.mdlc("run p.s -m m.mdl --trace t").success();
    assert_eq!(folder.read("t"), DEVICE_TRACE);
}

#[test]
fn loads_are_compared_only_if_both_traces_have_them() {
    let diff = |other: &str| Folder::new().with("a", DEVICE_TRACE).with("b", other).mdlc("diff a b");
    let without_loads: String = DEVICE_TRACE.split_inclusive('\n').filter(|line| !line.contains(" load ")).collect();
    for other in [DEVICE_TRACE.replace("4 00000003", "4 xx00000003"), without_loads.replace("trace 3", "trace 1")] {
        assert_eq!(diff(&other).success(), "The traces agree in 5 bundles.\n");
    }
    let expected = "After 0 bundles, the loads differ\na:5: cycle 0: the bundle at 0x4 loads 0x2 in 32 bits at 0x100\n";
    assert_eq!(diff(&without_loads).out, format!("{expected}b:3: cycle 0: the bundle at 0x4 makes no such load\n"));
    let elsewhere = diff(&DEVICE_TRACE.replace("00000100", "00000104"));
    assert_eq!(elsewhere.out, format!("{expected}b:5: cycle 0: the bundle at 0x4 loads 0x2 in 32 bits at 0x104\n"));
    assert_eq!(elsewhere.status, 1);
}

#[test]
fn unknown_bits_differ_even_from_themselves() {
    for (known, unknown) in
        [("r3 0000002a", "r3 x"), ("00010004", "0001000X"), ("80000108", "z"), ("end 0000002a", "end x")]
    {
        assert_eq!(Folder::new().with("a", &MODEL.replace(known, unknown)).mdlc("diff a a").status, 1, "{unknown}");
    }
}

#[test]
fn cycles_can_be_ignored() {
    let stalled = MODEL.replace("\n3 ", "\n9 ").replace("\n1 ", "\n5 ").replace("\n4 ", "\n12 ");
    assert_eq!(diff(&stalled, "").status, 1);
    assert_eq!(diff(&stalled, "--ignore-cycles").success(), "The traces agree in 3 bundles.\n");
    assert_eq!(diff(&stalled.replace("beef", "bee0"), "--ignore-cycles").status, 1);
}

#[test]
fn a_trace_that_is_cut_short_differs() {
    for length in [0, 12, 30, 45, 100, MODEL.len() - 12] {
        let outcome = diff(&MODEL[..length], "--ignore-cycles");
        assert!(outcome.status == 1 && outcome.out.contains("the trace is cut short"), "{length}: {outcome:?}");
    }
    assert_eq!(Folder::new().with("a", &MODEL[..100]).mdlc("diff a a").status, 1);
}

#[test]
fn a_late_result_is_waited_for_up_to_a_limit() {
    let late_by = |bundles: u32| {
        let issues: String = (0..=bundles).map(|cycle| format!("{cycle} issue 80000100\n")).collect();
        Folder::new().with("a", &format!("mdl-trace 1\n{issues}0 write r1 5\n9999 end 0\n")).mdlc("diff a a")
    };
    assert_eq!(late_by(1000).success(), "The traces agree in 1001 bundles.\n");
    late_by(1001).assert_fails(1, &["a:1004: ", "more than 1000 later bundles"]);
}

#[test]
fn what_is_not_a_trace_is_refused_with_its_line() {
    for (from, to, message) in [
        ("mdl-trace 1", "mdl-trace 4", "b:1: the trace has version 4"),
        ("1 store", "1 load", "b:7: `load` needs `mdl-trace 3`"),
        ("mdl-trace 1\n", "", "b:1: a trace starts with `mdl-trace 1`"),
        ("1 issue", "one issue", "b:6: `one` is not a cycle"),
        ("1 issue", "0 issue", "b:6: line 3 has already issued"),
        ("1 store", "1 stow", "b:7: expected a cycle and then"),
        ("beef", "-1", "b:7: `-1` is not a hexadecimal number"),
        (" 2 beef", " 3 beef", "b:7: a store has 1, 2, 4 or 8 bytes"),
        ("r4 00000001", "r4 10000000000000000", "b:5: `10000000000000000` has more than 64 bits"),
        ("3 issue 80000110", "constant r1", "b:8: `constant` must come before"),
        ("3 issue 80000110", "3 end 0", "b:9: line 8 has already ended"),
        ("0 write r4 00000001\n", &"0 write r4 1\n".repeat(1000), "b:1004: cycle 0 has more than 1000 writes"),
        ("beef", &"0".repeat(70_000), "b:7: the line is longer than 64 KiB"),
    ] {
        diff(&MODEL.replace(from, to), "").assert_fails(1, &[message]);
    }
    Folder::new().mdlc("diff absent hello.ll").assert_fails(1, &["absent: "]);
}
