//! Pairs, markers and labels in registers, and what LLVM's assembler makes of the text.

use crate::{Fixture, sample, segment};
use mdl_ir::image::Image;
use mdl_ir::schedule::{Field, Label, bundle_bytes};
use mdl_object::{assembly, image};
use std::io::Write;
use std::process::{Command, Stdio};

/// Each is a register, a mnemonic or a keyword to some assembler.
const AWKWARD: [&str; 17] = [
    "r0", "R1", "p1", "sp", "lr", "lc0", "usr", "r1.l", "p0.new", "t0", "hi", "if", "jump", "memw", "nop", "a b", "$x",
];

fn hexagon(items: &str) -> Fixture {
    Fixture::new(include_str!("../../../../machines/hexagon.mdl"), items)
}

/// Two nested loops. The outer one ends in a bundle that holds only its marker.
fn loops() -> Fixture {
    let mut f = hexagon("");
    let [r0, r1, r2, r3, lr] = ["r0", "r1", "r2", "r3", "r31"].map(|name| f.register(name));
    let start = |name, label| vec![f.op(name, &[Field::Label(Label::new(label)), r0])];
    let segments = vec![
        segment(vec![start("loop1", 1)], &[1]),
        segment(vec![start("loop0", 2)], &[2]),
        segment(vec![vec![f.op("endloop0", &[]), f.op("addp", &[r2, r3, r0, r1, r2, r3])]], &[2, 3]),
        segment(vec![vec![f.op("endloop1", &[])]], &[1, 4]),
        segment(vec![vec![f.op("jumpr", &[lr])]], &[]),
    ];
    f.define("main", segments, Vec::new());
    f
}

/// The assembler's listing. The text must draw no complaint, even when made into an object.
fn assemble(triple: &str, text: &str) -> String {
    let run = |file_type: &str| {
        let mut command = Command::new("llvm-mc-19");
        command.args(["-triple", triple, "-filetype", file_type, "-o", "-"]);
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().expect("the tests need llvm-mc-19");
        child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    };
    run("obj");
    String::from_utf8(run("asm")).unwrap()
}

#[test]
fn markers_follow_their_bundle() {
    let text = assembly(&loops().program());
    let flat = text.replace('\t', "").replace('\n', "|");
    assert!(flat.contains("loop0(.L0_2,r0)|}|.L0_2:|{|r3:2 = add(r1:0,r3:2)|}:endloop0|{|nop|}:endloop1|"), "{text}");
}

#[test]
#[ignore = "needs llvm-mc-19, so it runs with the tools suite"]
fn the_assembler_pads_marked_bundles_as_described() {
    let text = assembly(&loops().program());
    assert_eq!(assemble("hexagon-unknown-elf", &text).matches("nop").count(), 1 + 3);
}

#[test]
fn markers_are_padded_and_labels_become_addresses() {
    let f = loops();
    let sizes: Vec<_> = f.functions[0].1.bundles().map(|bundle| bundle_bytes(bundle, &f.machine)).collect();
    assert_eq!(sizes, [4, 4, 8, 12, 4]);
    let code = image(&f.program()).unwrap().code;
    assert_eq!(code[4].0, Image::CODE_BASE + 28);
    assert_eq!(code[1].1[0].fields[0], Field::Word(code[2].0));
}

#[test]
#[ignore = "needs llvm-mc-19, so it runs with the tools suite"]
fn awkward_names_and_all_directives_assemble() {
    let mips = Fixture::new(include_str!("../../../../machines/mips32.mdl"), "");
    for (mut f, triple, call) in [(hexagon(""), "hexagon-unknown-elf", "call"), (mips, "mipsel-unknown-elf", "jal")] {
        let Fixture { module, data, functions, .. } = sample();
        (f.module, f.data) = (module, data);
        for name in AWKWARD {
            f.module.declare(name);
            let callee = f.part("", f.symbol(name), 0);
            let tables = functions[0].1.tables.raw.clone();
            f.define(name, vec![segment(vec![vec![f.op(call, &[callee])]], &[1]), segment(vec![vec![]], &[])], tables);
        }
        assemble(triple, &assembly(&f.program()));
    }
}
