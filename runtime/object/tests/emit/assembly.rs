use crate::{Fixture, sample, segment};
use mdl_core::{HotSpot, UnitId};
use mdl_ir::schedule::{Field, Label};
use mdl_object::assembly;

#[test]
fn a_whole_object() {
    assert_eq!(assembly(&sample().program()), include_str!("sample.s"));
}

#[test]
fn names_stay_in_their_place() {
    let mut f = Fixture::rv32("");
    let names = ["a0", "x5", "two words", "q\"\n.globl x\\", "é", "1st", ".", ".L0_0", "plain_1.2"];
    names.iter().for_each(|name| _ = f.module.declare(name));
    let mut bundles: Vec<_> = names.iter().map(|name| f.call(name)).collect();
    bundles.push(vec![f.op("j", &[Field::Label(Label::new(0))])]);
    f.define("sp", vec![segment(bundles, &[0])], Vec::new());
    assert_eq!(assembly(&f.program()), include_str!("names.s"));
}

#[test]
fn only_an_undefined_helper_takes_the_platform_s_name() {
    let mut f = Fixture::rv32("declare @divide\ndeclare @multiply");
    f.machine.abi.supplied = vec![("divide".into(), "__div".into()), ("multiply".into(), "__mul".into())];
    f.define_straight("multiply", vec![f.call("divide"), f.call("multiply")]);
    assert!(assembly(&f.program()).contains("multiply:\n\tcall __div\n\tcall multiply\n"));
}

#[test]
fn an_object_holds_just_the_description_s_routines_that_it_lacks() {
    let mut f = Fixture::rv32("declare @lacking\ndeclare @own\ndeclare @unused");
    f.machine.assembly.routines = ["lacking", "own", "unused"].map(|name| (name.into(), format!("{name}: ret"))).into();
    f.define_straight("own", vec![f.call("lacking"), f.call("own")]);
    let text = assembly(&f.program());
    assert!(text.ends_with("\nlacking: ret\n") && text.matches(": ret").count() == 1, "{text}");
}

#[test]
fn zeros_within_an_object_are_counted() {
    let bytes = format!("{}z", "\\0".repeat(96));
    let mut f = Fixture::rv32(&format!("data @sparse align 1 {{ bytes \"{bytes}\" }}"));
    f.define_straight("main", vec![]);
    let text = assembly(&f.program());
    assert!(text.contains("sparse:\n\t.zero 96\n\t.ascii \"z\"\n"), "{text}");
}

#[test]
fn bundles_and_hot_spots() {
    let mut f = Fixture::new(include_str!("../../../../machines/vex4.mdl"), "declare @mul0.out");
    let unit: UnitId = f.machine.units.position(|unit| unit.name == "mul").unwrap();
    let spot =
        f.machine.hot_spots.push(HotSpot { name: "out".into(), unit, distance: 1, consumers: Default::default() });
    let style = &mut f.machine.assembly;
    (style.header, style.bundle_start, style.bundle_end) = (vec![".option wide".into()], "{".into(), "}".into());
    style.nop = "idle".into();
    let [r3, r4] = ["r3", "r4"].map(|name| f.register(name));
    let pair = vec![f.op("add", &[r3, Field::HotSpot(spot, 1), r4]), f.op("ldw", &[r4, r3, Field::Word(8)])];
    f.define_straight("f", vec![pair, vec![], f.call("mul0.out")]);
    let text = assembly(&f.program()).replace('\t', "").replace('\n', "|");
    assert!(text.starts_with(".option wide|"), "{text}");
    assert!(text.contains("f:|{|add r3, mul1.out, r4|ldw r4, 8[r3]|}|{|idle|}|{|call .Lsymbol0|}|.size"), "{text}");
    assert!(text.ends_with(".set .Lsymbol0, \"mul0.out\"|"), "{text}");
}

#[test]
fn on_mips_no_symbol_starts_with_a_dollar() {
    let mut f = Fixture::new(include_str!("../../../../machines/mips32.mdl"), "");
    f.define_straight("$f", vec![vec![]]);
    assert!(assembly(&f.program()).contains(".globl \"__mdlc_$f\"\n"));
    assert_eq!(mdl_object::Spelling::of(&f.machine).without_escape("__mdlc_$f"), Some("$f"));
}
