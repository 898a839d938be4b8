//! Reports on assembly and on images.

use super::figures::{assert_loops_add_up, cycles, number};
use super::{in_repository, list};
use crate::Folder;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// `main` is compiled, and calls `triangle` twice.
const CALLER: &str = "declare i32 @triangle(i32)
define i32 @main() {
  %first = call i32 @triangle(i32 4)
  %second = call i32 @triangle(i32 %first)
  %sum = add i32 %second, 1
  ret i32 %sum
}";
const TRIANGLE: &str = "\t.globl triangle
triangle:
    mov r3, 0 ;;
again:
    add r3, r3, r2; add r2, r2, -1 ;;
    bnez r2, again ;;
    mov r2, r3; jump r1 ;;
unused:
    jump r1 ;;
";

fn function<'a>(data: &'a Value, name: &str) -> &'a Value {
    list(&data["functions"]).iter().find(|function| function["name"] == name).unwrap()
}

#[test]
fn assembly_has_its_functions_loops_and_lines() {
    let data =
        Folder::new().with("main.ll", CALLER).with("triangle.s", TRIANGLE).report("main.ll triangle.s -m tiny.mdl");
    let names: Vec<&Value> = list(&data["functions"]).iter().map(|function| &function["name"]).collect();
    assert_eq!(json!([names, data["result"]]), json!([["main", "triangle", "unused"], 56]));
    let triangle = function(&data, "triangle");
    assert_eq!(json!([triangle["calls"], cycles(triangle), triangle["engine"]]), json!([2, 2 * 2 + 14 * 2, null]));
    assert_eq!(function(&data, "main")["callee_cycles"], cycles(triangle));
    let found = &triangle["loops"][0];
    assert_eq!(json!([found["entries"], found["iterations"], found["analysis"]["interval"]]), json!([2, 14, 2.0]));
    let source = &data["sources"][number(&found["place"][0]) as usize];
    assert_eq!(source["lines"][found["place"][1].to_string()], "    bnez r2, again ;;");
}

#[test]
fn assembly_with_a_hazard_is_refused() {
    let source = "\t.globl main\nmain: ldw r3, 0[r1] ;;\nadd r3, r3, r3; goto r2 ;;\n";
    Folder::new().with("early.s", source).mdlc("report early.s -m vex4").assert_fails(1, &["early.s:3: hazard"]);
}

/// Of each function that ran: its cycles, those of its callees, its calls, and the cycles of each loop that ran.
fn outline(data: &Value) -> BTreeMap<&str, (u64, u64, u64, Vec<u64>)> {
    let mut outline = BTreeMap::new();
    for function in list(&data["functions"]).iter().filter(|function| cycles(function) > 0) {
        let mut loops: Vec<u64> = list(&function["loops"]).iter().map(cycles).filter(|&own| own > 0).collect();
        loops.sort_unstable();
        let figures = (cycles(function), number(&function["callee_cycles"]), number(&function["calls"]), loops);
        outline.insert(function["name"].as_str().unwrap(), figures);
    }
    outline
}

/// `fetch_packets` has no linking call, and counted nops.
#[test]
fn an_image_has_the_functions_calls_and_loops_of_its_program() {
    let read = |path: &str| std::fs::read_to_string(in_repository(path)).unwrap();
    let booting = read("tests/machines/booting/fetch_packets.mdl");
    for (machine, sample) in [("vex4", "control_flow"), ("fetch_packets.mdl", "switches")] {
        let program = read(&format!("tests/programs/ir/rv32/{sample}.ll"));
        let folder = Folder::new().with("p.ll", &program).with("fetch_packets.mdl", &booting);
        folder.mdlc(&format!("compile p.ll -m {machine} --emit hex -o p")).success();
        let [compiled, bare] = ["p.ll", "p.map"].map(|file| folder.report(&format!("{file} -m {machine}")));
        assert_eq!(outline(&bare), outline(&compiled), "{machine}");
        assert_eq!(bare["code_bytes"], compiled["code_bytes"]);
        list(&bare["functions"]).iter().for_each(assert_loops_add_up);
    }
}

#[test]
fn code_without_symbols_is_named_by_its_addresses() {
    let folder = Folder::stored();
    std::fs::copy(folder.0.path().join("text.code.hex"), folder.0.path().join("alone.hex")).unwrap();
    folder.mdlc("run alone.hex -m keel.mdl --stats run.json");
    let data = folder.report("alone.hex -m keel.mdl");
    assert_eq!(cycles(function(&data, "0x80000100")), folder.json("run.json")["cycles"]);
}
