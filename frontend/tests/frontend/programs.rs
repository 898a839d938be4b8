//! Small programs with known results.

use crate::{function, program, read, run};
use mdl_ir::{Data, Definition, Linkage};

pub const FEATURES: &str = include_str!("fixtures/features.ll");
pub const CLANG_23: &str = include_str!("fixtures/clang_23.ll");
pub const TYPED_POINTERS: &str = include_str!("fixtures/typed_pointers.ll");

#[test]
fn features() {
    let module = program(FEATURES);
    let cases: [(&str, &[u64], u64); 12] = [
        ("data", &[], 0x1234_5678 + u64::from(b'"')),
        ("choose", &[1], 10),
        ("choose", &[0xffff_ffff], 10),
        ("choose", &[5], 50),
        ("twin", &[6], 6),
        ("goto", &[0], 11),
        ("goto", &[1], 22),
        ("aggregates", &[], 25 + 253),
        ("negative", &[], 0xffff_fffe),
        ("by_value", &[2], 0x0101_0101),
        ("variadic", &[], (1 << 32) + 2),
        ("library", &[], (-1f32).to_bits().into()),
    ];
    for (name, args, expected) in cases {
        assert_eq!(run(&module, name, args), [expected], "{name}{args:?}");
    }
}

#[test]
fn vectors_and_the_spellings_of_clang_23() {
    let module = program(CLANG_23);
    let cases: [(&str, &[u64], u64); 13] = [
        ("swap", &[0], 0),
        ("swap", &[1], -2i64 as u64),
        ("lanes", &[0], 0x0001_0009_0003_000d),
        ("lanes", &[1], 0x0007_0001_0003_000d),
        ("mask", &[0x3f80_0000_bf80_0000], 2),
        ("mask", &[0x3f80_0000], 1),
        ("pick", &[0], 1),
        ("pick", &[1], 9),
        ("pick", &[3], 0xffff_ffff),
        ("raw_bits", &[], 0xffff_fffb),
        ("is_normal", &[0x3f80_0000], 1),
        ("is_normal", &[1], 0),
        ("signalling", &[], 0xff80_0005),
    ];
    for (name, args, expected) in cases {
        assert_eq!(run(&module, name, args), [expected], "{name}{args:?}");
    }
}

#[test]
fn typed_pointers() {
    assert_eq!(run(&program(TYPED_POINTERS), "main", &[]), [43]);
}

#[test]
fn symbols_and_data() {
    let module = read(FEATURES).unwrap();
    let symbol = |name| &module.symbols[module.find(name).unwrap()];
    let linkages = ["text", "node", "zeros", "missing"].map(|name| symbol(name).linkage);
    assert_eq!(linkages, [Linkage::Local, Linkage::External, Linkage::Common, Linkage::Weak]);
    assert_eq!(symbol("missing").definition, Definition::Undefined);
    assert_eq!(symbol("zeros").definition, Definition::Data(Data { size: 2 << 20, align: 16, ..Data::default() }));
    let bytes = [&[255, 0, 0, 0, 0, 0, 0, 0][..], &(-2i64).to_le_bytes(), &[7]].concat();
    let addresses = vec![(4, module.find("text").unwrap(), 2)];
    assert_eq!(
        symbol("node").definition,
        Definition::Data(Data { size: 24, align: 8, read_only: false, bytes, addresses })
    );
    assert!(module.symbols.iter().all(|symbol| !symbol.name.starts_with("llvm.")));
}

#[test]
fn branch_weights() {
    let module = read(FEATURES).unwrap();
    let weights: Vec<_> = function(&module, "choose").blocks[0].edges.iter().map(|edge| edge.weight).collect();
    assert_eq!(weights, [Some(1), Some(2000), Some(u32::MAX)]);
}

#[test]
fn white_space_and_comments_change_nothing() {
    let dressed = format!("\u{feff}{}", FEATURES.replace('\n', " \r\n").replace(", ", ",\t ").replace(" = ", "\t=\t"));
    let commented = FEATURES.replace(", i32", ", /* (\"; */ i32").replace("\n  ret ", "\n/**/ret/**/");
    // Metadata nodes have no comments.
    let commented = [commented.split_once("\n!").unwrap().0, FEATURES.split_once("\n!").unwrap().1].join("\n!");
    for text in [dressed, commented, FEATURES.replace('\n', "\r")] {
        assert_eq!(read(&text).unwrap(), read(FEATURES).unwrap());
    }
}
