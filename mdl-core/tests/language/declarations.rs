//! Each declaration gives the right values in the description.

use crate::support::{BASE, descriptions_in, load};
use mdl_core::{Description, Form, FormSet, MemoryMap, OperandKind, Piece, Range, Readiness, Register, Width, read};

fn names(machine: &Description, registers: impl IntoIterator<Item = Register>) -> String {
    registers.into_iter().map(|register| machine.registers[register].name.as_str()).collect::<Vec<_>>().join(" ")
}

fn reservations(machine: &Description, form: &Form) -> String {
    let each = form.reservations.iter().map(|held| {
        let units: Vec<_> = held.units.iter().map(|&unit| machine.units[unit].name.as_str()).collect();
        format!("{}@{}", units.join("|"), held.cycle)
    });
    each.collect::<Vec<_>>().join(" ")
}

fn timings(form: &Form) -> Vec<(u8, Readiness)> {
    form.effects.iter().map(|effect| (effect.latency, effect.readiness)).collect()
}

#[test]
fn shipped_machines_load_and_survive_encoding() {
    for path in descriptions_in("machines") {
        let machine = read::from_path(&path, &[]).unwrap().description;
        assert_eq!(path.file_stem().unwrap(), machine.name.as_str());
        assert_eq!(Description::decode(&machine.encode()), Some(machine));
    }
}

#[test]
fn a_setting_wins_and_then_the_includer() {
    let text = format!(
        "{BASE} include <divide>; unit divider: N > 4 ? max(N, 1) % 5 : 1;
        param DIVIDE_LATENCY = N << 1; param N = 3;"
    );
    let machine = read::from_text("test.mdl", &text, &[("N".to_owned(), 7)]).unwrap().description;
    assert_eq!(machine.parameters, [("DIVIDE_LATENCY".to_owned(), 14), ("N".to_owned(), 7)]);
    assert_eq!((machine.units[1].count, machine.forms[0].effects[0].latency), (2, 14));
}

#[test]
fn register_files() {
    let machine = load(
        r#"regfile k: 3 x i16 { alias top = last; constant one = -1; zero zero; alias last = k[2]; prefix "$";
            names zero, one, two; }
        op get(d: top) { d = one }"#,
    );
    let file = &machine.files[3];
    assert_eq!((file.bits, names(&machine, file.registers.iter()).as_str()), (16, "$zero $one $two"));
    let constants: Vec<_> = file.registers.iter().map(|register| machine.registers[register].constant).collect();
    assert_eq!(constants, [Some(0), Some(0xffff), None]);
    let class =
        |operand| names(&machine, machine.classes[machine.forms[0].class_of(operand).unwrap()].registers.iter());
    assert_eq!([class(0), class(1)], ["$two", "$one"]);
}

#[test]
fn forms_are_the_product_of_alternatives() {
    let machine = load(
        "unit cross: 1; imm far = unsigned 20 << 12 on slot size 4; class half = w as f32 on cross latency 3;
        op move(d: r0..r2, r8 | half, a: imm9 | far) latency 2 { d = a }",
    );
    let summary = machine.forms.iter().map(|form| {
        let class = &machine.classes[form.class_of(0).unwrap()];
        assert_eq!(class.width, Width::W32);
        format!("{}; {}; {}; {}", class.name, form.effects[0].latency, form.bytes, reservations(&machine, form))
    });
    let expected = [
        "r0..r2, r8; 2; 4; slot@0",
        "r0..r2, r8; 2; 8; slot@0 slot@0",
        "half; 3; 4; slot@0 cross@0",
        "half; 3; 8; slot@0 cross@0 slot@0",
    ];
    assert_eq!(summary.collect::<Vec<_>>(), expected);
    assert_eq!(machine.forms[0].operands[1].kind, OperandKind::Immediate(Range { bits: 9, ..Range::ANY }));
    assert_eq!(machine.forms[1].operands[1].kind, OperandKind::Immediate(Range::new(20, 12, false)));
}

#[test]
fn equal_classes_are_one() {
    let machine = load("op same(d: r as f32, a: r0..r15) { d = a }");
    assert_eq!(machine.classes.len(), machine.files.len());
}

#[test]
fn reservations_and_ports() {
    let machine = load(
        "unit a: 1; unit b: 1; unit either = b | a; unit port: 2; regfile k: 4 x i32 { reads on port; writes on a | b; }
        ops (d: k, x: k) on either latency 4 { slow on b, port[1..2] read x at 3 { d = x + k0 } }",
    );
    assert_eq!(reservations(&machine, &machine.forms[0]), "slot@0 b|a@0 b@0 port@1 port@2 port@3 port@0 a|b@3");
    assert_eq!(machine.forms[0].operands[1].read_cycle, 3);
}

#[test]
fn timing_is_for_each_effect() {
    use Readiness::{Exact, Interlocked, Undefined};
    let machine = load(
        "timing interlocked;
        op post(d: r, a: r) latency 3 { d = load32(a); a = a + 4 after 1 exact }
        ops (a: r) latency 2 exact { put { store8(a, a); a = 0 } jump latency 4 { goto a after 3 } }",
    );
    assert_eq!(timings(&machine.forms[0]), [(3, Interlocked), (1, Exact)]);
    assert_eq!(timings(&machine.forms[1]), [(2, Undefined), (2, Exact)]);
    assert_eq!(timings(&machine.forms[2]), [(3, Exact)]);
    assert_eq!(timings(&load("op one(d: r) { d = 1 }").forms[0]), [(1, Undefined)]);
}

#[test]
fn inputs_outputs_and_attributes() {
    let machine = load(
        "op try(d: r, c: p, a: r) dismissible stall 2 { if c d = load32(a) }
        op call(t: label12) alone taken stall 1 size 2 { r2 = next; goto t }
        op wait;",
    );
    let [guarded, call, wait] = &machine.forms.raw[..] else { panic!("three forms") };
    assert_eq!((&guarded.inputs[..], &guarded.outputs[..]), (&[0, 1, 2][..], &[0][..]));
    assert_eq!((guarded.dismissible, guarded.alone, guarded.stall), (true, false, 2));
    assert_eq!((&call.inputs[..], &call.outputs[..]), (&[0][..], &[1][..]));
    assert_eq!((call.alone, call.taken_stall, call.bytes), (true, 1, 2));
    assert_eq!(call.operands[0].kind, OperandKind::Label(Range { bits: 12, ..Range::ANY }));
    assert!(wait.operands.is_empty() && wait.effects.is_empty());
}

#[test]
fn syntax() {
    let text = |text: &str| Piece::Text(text.to_owned());
    let machine = load(r#"ops (d: r, x: imm8) { a { d = x + r9 } b syntax "{{{op}\t{x.field}}} // {d}" { d = x } }"#);
    assert_eq!(machine.forms[0].syntax, [text("a "), Piece::Operand(0), text(", "), Piece::Operand(1)]);
    assert_eq!(machine.forms[1].syntax, [text("{b\t"), Piece::Field(1), text("} // "), Piece::Operand(0)]);
}

#[test]
fn sets_of_forms() {
    let machine = load(
        "unit mul: 1; op mul; op mac on mul; op ld.w; op mul.h on slot | mul;
        bypass mul -> ld.w, mac after 2; hotspot mul.out at 3 -> all; exclude ld.w with ld.w;",
    );
    let set = |forms: &[usize]| FormSet(forms.iter().map(|&form| form.into()).collect());
    let (bypass, hot_spot) = (&machine.bypasses[0], &machine.hot_spots[0]);
    assert_eq!((&bypass.producers, &bypass.consumers, bypass.latency), (&set(&[1, 3]), &set(&[1, 2]), 2));
    assert_eq!((hot_spot.name.as_str(), hot_spot.unit.index(), hot_spot.distance), ("out", 1, 3));
    assert_eq!((&hot_spot.consumers, &machine.exclusions[0].second), (&set(&[0, 1, 2, 3]), &set(&[2])));
}

#[test]
fn platform_defaults() {
    let machine = load("");
    assert_eq!(machine.memory, MemoryMap::hosted(0x10000, 64 << 20, 8 << 20));
    let style = &machine.assembly;
    assert_eq!([&style.comment, &style.bundle_start, &style.bundle_end, &style.nop], ["#", "", ";;", "nop"]);
    assert_eq!((style.nop_bytes, style.header.len(), machine.abi.stack_alignment), (4, 0, 16));
}

#[test]
fn platform() {
    let text = r#"mdl 1; endian little; pointer 32; regfile r: 8 x i32; regfile f: 4 x f64; regfile b: 2 x i1;
        abi { stack r0 align 8; link r1; arguments r4, r2..r3; results r2, r3; float arguments f1, f0;
            float results f0; preserved r5, f3; reserved b; supplies memcpy, __divsi3 = "div.w"; }
        memory { base 4096; size 1 << 20; stack 8192; unaligned; ordered; }
        assembly { comment ";"; header "a"; header "b"; bundle "{" "}"; nop "idle" size 2; }"#;
    let machine = read::from_text("test.mdl", text, &[]).unwrap().description;
    let (abi, style) = (&machine.abi, &machine.assembly);
    assert_eq!(names(&machine, [&abi.arguments[..], &abi.float_arguments].concat()), "r4 r2 r3 f1 f0");
    assert_eq!(names(&machine, abi.preserved.iter().chain(abi.reserved.iter())), "r5 f3 b0 b1");
    assert_eq!(abi.supplied, [("memcpy".into(), "memcpy".into()), ("__divsi3".into(), "div.w".into())]);
    assert_eq!(machine.memory, MemoryMap { unaligned: true, ordered: true, ..MemoryMap::hosted(4096, 1 << 20, 8192) });
    assert_eq!([&style.comment, &style.bundle_start, &style.bundle_end, &style.nop], [";", "{", "}", "idle"]);
    assert_eq!((abi.stack_alignment, style.nop_bytes, style.header.concat().as_str()), (8, 2, "ab"));
}

#[test]
fn the_callee_s_register_has_no_other_role_in_a_call() {
    let with = |register: &str| {
        let text = BASE.replace("abi {", &format!("abi {{ callee {register};"));
        read::from_text("test.mdl", &text, &[]).map(|loaded| loaded.description)
    };
    let machine = with("r7").unwrap();
    assert_eq!(names(&machine, machine.abi.callee), "r7");
    for (register, role) in [("r1", "the stack pointer"), ("r2", "the link"), ("r5", "an argument")] {
        let errors = with(register).unwrap_err().to_string();
        assert!(errors.contains(&format!("cannot be both {role} and the callee's address")), "{errors}");
    }
}

#[test]
fn a_routine_defines_its_symbol_once() {
    let with = |entries: &str| read::from_text("test.mdl", &format!("{BASE} assembly {{ {entries} }}"), &[]);
    let routines = with(r#"routine f "f: ret"; routine g "g: ret";"#).unwrap().description.assembly.routines;
    assert_eq!(routines, [("f".into(), "f: ret".into()), ("g".into(), "g: ret".into())]);
    assert!(with(r#"routine f "ret";"#).unwrap_err().to_string().contains("lacks the label `f:`"));
    assert!(with(r#"routine f "f: ret"; routine f "f: nop";"#).is_err());
}

#[test]
fn clang_targets_and_conventions() {
    use mdl_core::{ClangTarget, Convention};
    let abi = |entries: &str| {
        let text = BASE.replace("abi {", &format!("abi {{ {entries}"));
        let abi = read::from_text("test.mdl", &text, &[]).unwrap().description.abi;
        (abi.target, abi.convention)
    };
    let none = Convention::default();
    assert_eq!(abi(""), (ClangTarget::Riscv32, none));
    assert_eq!(abi("clang mips;"), (ClangTarget::Mipsel, none));
    assert_eq!(
        abi("clang hexagon; convention variadic_on_stack, aligned_pairs;"),
        (ClangTarget::Hexagon, Convention { aligned_pairs: true, variadic_on_stack: true, ..none })
    );
    assert_eq!(
        abi("clang mipsel; convention home_area, leading_floats, returns_result_address;"),
        (
            ClangTarget::Mipsel,
            Convention { home_area: true, leading_floats: true, returns_result_address: true, ..none }
        )
    );
}

#[test]
fn quoted_register_names() {
    let machine = load(r#"regfile f: 3 x f64 { names "$f0", "$f2", last; } op clear { f1 = 0.0; last = 0.0 }"#);
    let names: Vec<_> = machine.forms[0].operands.iter().map(|operand| operand.name.as_str()).collect();
    assert_eq!(names, ["$f2", "last"]);
}
