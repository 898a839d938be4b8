//! What the importer leaves to later stages: refusals, barriers and inline assembly. All of it survives the IR's text.

use crate::{TARGET, program, read, run};
use mdl_ir::{Definition, Module, text};

pub const FIRMWARE: &str = include_str!("fixtures/firmware.ll");

/// Its text, which must read back as the same.
fn text_of(module: &Module) -> String {
    let written = text::print(module, None);
    assert_eq!(text::print(&text::parse("test.mir", &written, None).unwrap(), None), written);
    assert!(written.starts_with("mdl-ir 3"), "{written}");
    written
}

#[test]
fn a_refusal_is_the_definition_of_its_symbol() {
    let source = "@narrow = internal global half 0xH3C00, section \"table\"
        @other = alias void (), ptr @handler
        define weak void @handler() \"interrupt\"=\"machine\" {\nret void\n}
        define i32 @main() {\nret i32 1\n}";
    let module = mdl_frontend::read_llvm("test.ll", source, TARGET).unwrap();
    let written = text_of(&module);
    for line in [
        r#"local refused data @narrow "a 16-bit float is not supported" at "test.ll:1""#,
        r#"weak refused function @handler "an interrupt handler is not supported" at "test.ll:3""#,
        r#"section "table" = @narrow"#,
    ] {
        assert!(written.contains(line), "{written}");
    }
    assert_eq!(run(&module, "main", &[]), [1]);
}

#[test]
fn barriers_and_templates_reach_the_ir() {
    let written = text_of(&read(FIRMWARE).unwrap());
    assert_eq!(written.matches("barrier").count(), 6, "{written}");
    assert!(written.contains(r#"assembly "{ op %0, %1, -4, %4, %1 }"(0, v1 as f64, 0, 0, v0, 0)"#), "{written}");
    let module = program(FIRMWARE);
    assert_eq!([run(&module, "atomics", &[3]), run(&module, "scaled", &[205])], [[3], [30]]);
}

#[test]
fn a_128_bit_float_has_several_spellings() {
    let cases: [(&str, u128); 6] = [
        ("0xL00000000000000013FFF000000000000", 0x3fff << 112 | 1),
        ("f0x3FFF0000000000000000000000000001", 0x3fff << 112 | 1),
        ("-1.000000e-01", 0xbffb_9999_9999_9999_9999_9999_9999_999a),
        ("6.500000e-4966", 1),
        ("4.000000e+00", 0x4001 << 112),
        ("+inf", 0x7fff << 112),
    ];
    for (literal, bits) in cases {
        let module = read(&format!("@v = global fp128 {literal}")).unwrap();
        let Definition::Data(data) = &module.symbols[0].definition else { panic!("`@v` is data") };
        assert_eq!(data.bytes.iter().rfold(0, |high, &byte| high << 8 | u128::from(byte)), bits, "{literal}");
    }
}
