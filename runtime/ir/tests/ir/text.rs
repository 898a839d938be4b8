use crate::{function, module};
use mdl_ir::text::{parse, print, print_function};
use mdl_ir::{Block, Function, Kind, Operand, Slot, Value, interpret, verify};

const EVERYTHING: &str = include_str!("everything.ir");

#[test]
fn the_manual_s_example_runs() {
    let manual = include_str!("../../../../docs/reference/ir.md");
    let example = manual.split("```").nth(1).unwrap().strip_prefix("mdl-ir").unwrap();
    let module = parse("ir.md", example, None).unwrap();
    assert_eq!(interpret::run(&module, None, "main", &[], 100).unwrap().results, [30]);
}

#[test]
fn every_construct_prints_as_it_was_written() {
    assert_eq!(print(&parse("everything.ir", EVERYTHING, None).unwrap(), None), EVERYTHING);
}

#[test]
fn layout_changes_nothing() {
    let changed = format!("\u{feff}{}", EVERYTHING.replace("    ", "\t").replace('\n', " // note\r\n\r\n"));
    assert_eq!(parse("a", changed.trim_end(), None), parse("a", EVERYTHING, None));
}

#[test]
fn keywords_can_be_names() {
    module(
        "function @f(at, in, align, call) -> i32 {
            slot = add.32 at, in
            table = alloca align align 4
            jump form(call)
        form(jump):
            return at
        }",
    );
}

#[test]
fn damaged_text_never_panics() {
    for (at, _) in EVERYTHING.char_indices() {
        let (before, after) = (&EVERYTHING[..at], &EVERYTHING[at + 1..]);
        let insert = ["", "99999999999", "é", "-", "\n", "\\", ", v0"][at % 7];
        for text in [before.to_owned(), format!("{before}{insert}{after}")] {
            if let Err(error) = parse("a", &text, None) {
                assert!(error.place.unwrap().starts_with("a:"));
            }
        }
    }
}

fn assert_errors(wrap: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let message = |text| parse("t", &wrap(text), None).map_or_else(|error| error.to_string(), |_| "accepted".into());
    let wrong: Vec<_> = cases.iter().filter(|case| message(case.0) != case.1).map(|c| (c.0, message(c.0))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn errors_in_the_version() {
    let later = ("mdl-ir 4\n???", "t:1: this is version 4 of the IR; only 1 to 3 are known");
    assert_errors(str::to_owned, &[("", "t:1: expected `mdl-ir 3`"), later]);
}

#[test]
fn errors_in_items() {
    let cases = [
        ("banana", "t:2: expected a function, data or a declaration, found `banana`"),
        ("declare @a\ndata @a", "t:3: `@a` is declared twice"),
        ("declare @\"\\q\"", r#"t:2: an escape is one of \\ \" \n \t \0 \xNN"#),
        ("declare @\"\\xff\"", "t:2: a name must be UTF-8"),
        ("tag a \"a\" parent a", "t:2: there is no tag `a`"),
        ("data @a align 3", "t:2: the alignment 3 is not a power of two"),
        ("data @a size -1", "t:2: `-1` is not a number in the range allowed here"),
        ("data @a size 2 { i32 1 }", "t:2: the contents take 4 bytes, but the size is 2"),
        ("data @a { address 0xffffffff: @a }", "t:2: the contents take 4 GiB or more"),
        ("data @a { i8 256 }", "t:2: 256 does not fit in 8 bits"),
        ("data @a { f32 1 }", "t:2: `1` is not an f32"),
        ("data @a {\naddress 0: @a\naddress 2: @a\n}", "t:4: addresses must ascend, and not overlap"),
        ("data @a { address 0: &t }", "t:2: expected a symbol"),
        ("function @f(a: i16) {", "t:2: expected a type, found `i16) {`"),
        ("function @f() {\nreturn\n", "t:4: expected `}` or an instruction, found the end of the file"),
        ("function @f(..., ...) {\n}", "t:2: `...` appears twice"),
        ("function @f(... 1) {\n}", "t:2: the signature has more fixed parameters than parameters"),
        ("function @f() {\n}", "t:2: the block is empty"),
    ];
    assert_errors(|item| format!("mdl-ir 1\n{item}"), &cases);
}

#[test]
fn long_lists_of_tags_and_sources_are_refused() {
    let lines = |item: &str| (0..5000).map(|number| item.replace('#', &number.to_string()) + "\n").collect::<String>();
    let cases = [
        ("tag t# \"#\"", "t:4098: there are more than 4096 tags"),
        ("source \"#.c\"", "t:4098: there are more than 4096 source files"),
    ];
    assert_errors(|item| format!("mdl-ir 1\n{}", lines(item)), &cases);
}

#[test]
fn large_numbers_of_values_are_only_names() {
    let text = "mdl-ir 1
        function @first(v60000) {\nreturn\n}
        function @second(v60000, v4000000000, v0) {\nreturn\n}";
    let module = parse("t", text, None).unwrap();
    assert_eq!(function(&module, "first").blocks[0].params, [Value::new(60000)]);
    assert_eq!(function(&module, "second").blocks[0].params, [1, 2, 0].map(Value::new));
}

#[test]
fn only_legalisation_makes_tables() {
    let module = module("function @f() {\nreturn\n}\nfunction @g() {\ntable t = [b]\njump b\nb:\nreturn\n}");
    assert_eq!(["f", "g"].map(|name| function(&module, name).is_as_imported()), [true, false]);
}

#[test]
fn errors_in_bodies() {
    let cases = [
        ("x = add.32 a,", "t:3: expected an operand, found the end of the line"),
        ("x = plus.32 a, a", "t:3: there is no instruction `plus.32`"),
        ("x = add.32 a, y", "t:3: there is no value `y`"),
        ("a = copy.32 1", "t:3: the value `a` is defined twice"),
        ("x = add.32 a", "t:3: expected 2 arguments, found 1"),
        ("add.32 a, a", "t:3: expected 1 result, found 0"),
        ("x = add.32 a, wide", "t:3: `wide` has 64 bits, but needs 32"),
        ("x: f64 = copy.32 a", "t:3: `x` has 64 bits, but needs 32"),
        ("x = copy.32 0x100000000", "t:3: 0x100000000 does not fit in 32 bits"),
        ("x = copy.64 @f", "t:3: an address has 32 bits, but needs 64"),
        ("x = copy.32 x", "t:3: `x` is not defined on every path to this use"),
        ("x in $1 = copy.32 a", "t:3: `as` and `in` are only for what a call passes or returns"),
        ("x = copy.32 $sp", "t:3: a register's name needs a machine"),
        ("x = copy.32 %hi(@f)", "t:3: a relocation needs a machine"),
        ("x = copy.32 &t", "t:3: there is no table `t`"),
        ("x = form add#0 a, a", "t:3: a form needs a machine"),
        ("x = slot_address s", "t:3: there is no slot `s`"),
        ("x = entry_address", "t:3: expected 1 argument, found 0"),
        ("x = load.32 a [align 3]", "t:3: the alignment 3 is not a power of two"),
        ("x = load.32 a [fast]", "t:3: `fast` is not an attribute of an access"),
        ("x = load.32 a align 2", "t:3: the alignment of a load or store is written in brackets: `[align 4]`"),
        ("fill_memory a, 0, 4 overlap", "t:3: `overlap` is only for `copy_memory`"),
        ("branchif.32 a", "t:3: `branchif.32` is only for patterns"),
        ("call @f", "t:3: a call is written `call target(arguments)`"),
        ("jump -> b\nb:", "t:3: a jump is written `jump block(arguments)`"),
        ("return", "t:3: a terminator must be the last instruction of its block"),
        ("x = copy.32 a\nb:", "t:3: the block does not end with a terminator"),
        ("jump nowhere", "t:3: there is no block `nowhere`"),
        ("jump b\nb:\nb:", "t:5: the block `b` is defined twice"),
        ("jump b\nb(p):", "t:3: expected 1 edge argument, found 0"),
        ("top(p):", "t:3: the entry block's parameters are those of the function"),
        ("top:\njump top\nb:", "t:4: an edge leads to the entry block"),
        ("branch a -> b\nb:", "t:3: expected 2 edges, found 1"),
        ("jump_to a\nb:", "t:3: expected an edge"),
        ("switch a -> b, 1: b, 1: b\nb:", "t:3: case 1 appears twice"),
        ("switch a -> b, b\nb:", "t:3: the edges of a switch, after its default, have a case each; no others do"),
        ("frame outgoing 0 near 4 far 0 base $1", "t:2: the parts of a frame must be multiples of 8 bytes"),
        ("frame outgoing 8 near 0 far 0 base $1", "t:2: the frame's near part must include its outgoing part"),
        (
            "branch a -> b, c\nb:\nx = copy.32 1\njump c\nc:\ny = copy.32 x",
            "t:8: `x` is not defined on every path to this use",
        ),
    ];
    assert_errors(|body| format!("mdl-ir 1\nfunction @f(a, wide: i64) {{\n{body}\nreturn\n}}"), &cases);
}

#[test]
fn the_verifier_finds_what_text_cannot_say() {
    let module = module("function @f(v0) {\nv2 = load.32 v0\njump next\nnext:\nreturn\ndead:\njump next\n}");
    let damaged = |damage: fn(&mut Function)| {
        let mut function = function(&module, "f").clone();
        damage(&mut function);
        print_function(&module, "f", &function, None);
        verify(&function, None).unwrap_err()
    };
    let in_load = |damage| damaged(damage).strip_prefix("b0, instruction 0: ").unwrap().to_owned();
    assert_eq!(damaged(|f| f.blocks.clear()), "the function has no blocks");
    assert_eq!(damaged(|f| f.signature.params.clear()), "expected 0 entry parameters, found 1");
    assert_eq!(damaged(|f| f.blocks[0].edges[0].to = Block::new(7)), "b0, instruction 1: there is no block 7");
    assert_eq!(in_load(|f| f.blocks[0].insts[0].access = None), "a load or store needs an access");
    assert_eq!(in_load(|f| f.blocks[0].insts[0].args[0] = Value::new(1).into()), "`v1` is never defined");
    assert_eq!(in_load(|f| f.blocks[0].insts[0].args[0] = Value::new(9).into()), "there is no value 9");
    assert_eq!(
        in_load(|f| f.blocks[0].insts[0].args[0] = Operand::Const(1 << 32)),
        "0x100000000 does not fit in 32 bits"
    );
    assert_eq!(in_load(|f| f.blocks[0].insts[0].results[0] = Value::new(0)), "`v0` is defined twice");
    let missing_slot = |f: &mut Function| {
        f.blocks[0].insts[0].kind = Kind::SlotAddress(Slot::new(0));
        f.blocks[0].insts[0].args.clear();
    };
    assert_eq!(in_load(missing_slot), "there is no slot 0");
}
