//! A sum in a layout moves the range of its operand, for the assembler, the linker and the compiler alike.

use crate::plain_machine;
use mdl_runtime::{Backend, Engine, Error, Executable, ImageFormat, Options, Program};
use mdl_tests::images::{assert_round_trip, behaviour, reopen};
use mdl_tests::samples;

fn machine(operand: &str, piece: &str) -> Result<Backend, Error> {
    let text = format!(
        "mdl 1;
        regfile r: 32 x i32 {{ zero r0; alias sp = r1; alias ra = r2; }}
        unit slot: 1;
        issue slot;
        imm words = signed 4 << 2;
        op subject(x: {operand}) {{ {} }}
        op ret {{ goto ra }}
        abi {{ stack sp; link ra; arguments r3..r10; results r3, r4; }}
        encoding {{ word 32; nop 0:32; }}
        encode subject {{ 1:8, _, {piece} }}
        encode ret {{ 2:8, _ }}",
        if operand.starts_with("label") { "goto x" } else { "r3 = x" }
    );
    Backend::load_text("offset.mdl", &text, &[])
}

fn link<'a>(backend: &'a Backend, body: &str) -> Result<Executable<'a>, Error> {
    let program = Program::from_assembly("test.s", &format!(".globl main\n{body}\n"), backend)?;
    backend.link(&program, &Options::default())
}

/// The low 24 bits of the word of `subject`, once the image has been read back and run.
fn field(executable: &Executable, backend: &Backend) -> u32 {
    let files = executable.image("test", ImageFormat::Binary).unwrap();
    assert_eq!(behaviour("the image", &reopen(&files, backend)), behaviour("the program", executable));
    let mut words = files[0].contents.chunks(4).map(|word| u32::from_le_bytes(word.try_into().unwrap()));
    words.find(|word| word >> 24 == 1).unwrap() & 0xff_ffff
}

/// The field for a jump over this many bytes, or `None` if the linker refuses it.
fn jump(backend: &Backend, distance: i32) -> Option<u32> {
    let gap = "nop ;;\n".repeat(distance.unsigned_abs() as usize / 4 - 1);
    let body = match distance > 0 {
        true => format!("main: subject end ;;\n{gap}end: ret ;;"),
        false => format!("end: ret ;;\n{gap}main: subject end ;;"),
    };
    match link(backend, &body) {
        Ok(executable) => Some(field(&executable, backend)),
        Err(error) => {
            assert!(error.to_string().contains("cannot reach"), "{error}");
            None
        }
    }
}

#[test]
fn a_label_reaches_as_far_as_its_field_does() {
    for sum in ["x - 8", "x + -8", "-8 + x", "(x - 12) + 2 * 2"] {
        let backend = machine("label8", &format!("({sum})[7:2]")).unwrap();
        let fields = [-128, -124, -120, 128, 132, 136].map(|distance| jump(&backend, distance));
        assert_eq!(fields, [None, None, Some(0x20), Some(0x1e), Some(0x1f), None], "{sum}");
    }
}

#[test]
fn a_field_with_room_to_spare_moves_the_range_only_as_far_as_it_must() {
    let backend = machine("label8", "(x - 28)[11:2]").unwrap();
    assert_eq!([-132, -128, 124, 128].map(|distance| jump(&backend, distance)), [None, Some(0x3d9), Some(24), None]);
    let backend = machine("label8", "(x + 200)[8:2]").unwrap();
    assert_eq!([-204, -200, 52, 56].map(|distance| jump(&backend, distance)), [None, Some(0), Some(63), None]);
}

#[test]
fn a_rounded_upper_part_does_not_overflow() {
    let backend = machine("label8", "(x + 0x10)[7:5], x[4:2]").unwrap();
    let fields = [-148, -144, 108, 112].map(|distance| jump(&backend, distance));
    assert_eq!(fields, [None, Some(0b100_100), Some(0b011_011), None]);
}

#[test]
fn an_immediate_has_the_values_that_its_field_holds() {
    for (operand, piece, least, greatest, step, least_field) in [
        ("uimm5", "(x - 1):5", 1, 32, 1, 0),
        ("uimm5", "(x + 4):5", -4, 27, 1, 0),
        ("imm5", "(x + 3):5", -19, 12, 1, 16),
        ("words", "(x - 8):4", -24, 36, 4, 8),
        // A bias makes a signed value unsigned.
        ("imm5", "(x + 16):5", -16, 15, 1, 0),
    ] {
        let backend = machine(operand, piece).unwrap();
        let with = |value: i32| link(&backend, &format!("main: subject {value} ;;\nret ;;"));
        assert_eq!(field(&with(least).unwrap(), &backend), least_field, "{piece}");
        for value in [least, greatest] {
            let executable = with(value).unwrap();
            assert_eq!(behaviour(piece, &executable).0, value as u32);
            assert_round_trip(piece, &executable, &backend, ImageFormat::Hex);
        }
        for value in [least - step, greatest + step] {
            let error = with(value).err().unwrap().to_string();
            assert!(error.contains(&format!("from {least} to {greatest}")), "{piece}: {error}");
        }
    }
}

#[test]
fn other_arithmetic_on_an_operand_is_refused() {
    for piece in ["(8 - x)[7:2]", "(-x):6", "(x * 2):8", "(x >> 2):6", "(x + x):8"] {
        let error = machine("label8", piece).err().unwrap().to_string();
        assert!(error.contains("can only add a constant to an operand"), "{piece}: {error}");
    }
    let error = machine("label8", "(op - 1):2, x[7:2]").err().unwrap().to_string();
    assert!(error.contains("`op` is too narrow"), "{error}");
}

/// An image is written only if each field decodes as its value, and is run from its bits.
#[test]
fn compiled_code_keeps_within_moved_ranges() {
    let encoding = "
        op addi(d: r, a: r, x: imm4) on alu { d = a + x }
        op near(c: r, target: label8) on branch { if c != 0 goto target }
        op hop(target: label9) on branch { goto target }
        encoding { word 32; nop stop, _; }
        field source(x) { x: r => 0:1, x:5; 1:1, 0:5; }
        field constant(x) { x: imm32 | uimm5 | label => then x:32; }
        encode add = 1, sub, and, or, xor, shl, shr, shru, slt, sltu { stop, op:6, d:5, a:5, source(x), _, constant(x) }
        encode mov = 11 { stop, op:6, d:5, source(x), _, constant(x) }
        encode ldw = 13, ldhu, ldbu { stop, op:6, d:5, base:5, _ then offset:32 }
        encode stw = 16, sth, stb { stop, op:6, value:5, base:5, _ then offset:32 }
        encode bnez = 19, beqz { stop, op:6, c:5, _, (target - 72)[7:2] }
        encode jump = 21, call { stop, op:6, source(target), _, constant(target) }
        encode addi = 23 { stop, op:6, d:5, a:5, _, (x - 9):4 }
        encode near = 24 { stop, op:6, c:5, _, (target + 40)[7:2] }
        encode hop = 25 { stop, op:6, _, (target - 100)[8:2] }";
    let control = "(c: r, target: label)";
    assert!(plain_machine().contains(control));
    let text = plain_machine().replace(control, "(c: r, target: label8)") + encoding;
    let backend = Backend::load_text("moved.mdl", &text, &[]).unwrap();
    let sample = samples().into_iter().find(|sample| sample.name == "control_flow").unwrap();
    for engine in [Engine::List, Engine::Auto] {
        let executable = backend.link(&sample.program(&backend), &mdl_tests::options(engine)).unwrap();
        let files = executable.image("program", ImageFormat::Binary).unwrap();
        assert_eq!(behaviour("the image", &reopen(&files, &backend)).3, sample.expected, "{engine}");
    }
}
