//! ELF's rules hold between files of IR and of assembly alike. `tests/linking` has the same kinds of case in C.

use mdl_runtime::internal::interpret;
use mdl_runtime::{Backend, Engine, Error, Options, Preprocessor, Program, Stage};

fn vex4() -> &'static Backend {
    mdl_machines::find("vex4").unwrap().backend()
}

/// A text that starts with `.` is assembly, and any other is IR without its first line.
fn read(texts: &[&str]) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    let write = |(number, text): (usize, &&str)| {
        let is_assembly = text.starts_with('.');
        let path = folder.path().join(format!("{number}.{}", if is_assembly { "s" } else { "mir" }));
        std::fs::write(&path, if is_assembly { text.to_string() } else { format!("mdl-ir 2\n{text}") }).unwrap();
        path
    };
    let paths: Vec<_> = texts.iter().enumerate().map(write).collect();
    Program::read(&paths, &Preprocessor::default(), vex4())
}

/// Where there is no assembly, the interpreter must agree, and so must the program's own assembly once it is read back.
fn result(texts: &[&str]) -> u32 {
    let program = read(texts).unwrap();
    let result = mdl_tests::run("the files", &program, vex4(), Engine::Auto).0.result;
    if !texts.iter().any(|text| text.starts_with('.')) {
        assert_eq!(interpret(vex4(), &program, 10_000).unwrap().0, result, "in the interpreter");
        let (text, _) = vex4().print(&program, &Options::default(), Stage::Imported).unwrap();
        let assembly = vex4().compile(&program, &Options::default()).unwrap().assembly().to_owned();
        for again in [Program::from_ir("all.mir", &text, vex4()), Program::from_assembly("all.s", &assembly, vex4())] {
            let (run, _) = mdl_tests::run("the output", &again.unwrap(), vex4(), Engine::Auto);
            assert_eq!(run.result, result, "{text}\n{assembly}");
        }
    }
    result
}

fn error(texts: &[&str]) -> String {
    read(texts).and_then(|program| vex4().link(&program, &Options::default()).map(drop)).unwrap_err().to_string()
}

fn main_of(body: &str) -> String {
    format!("function @main() -> i32 {{\n{}\n}}", body.replace(';', "\n"))
}

#[test]
fn an_external_definition_beats_a_common_one_which_beats_a_weak_one() {
    let main = main_of("x = load.32 @x; return x");
    let weak = ["weak data @x { i32 1 }", ".data\n.weak x\nx: .long 1"];
    let common = ["common data @x size 4", ".comm x, 4"];
    let external = ["data @x { i32 3 }", ".data\n.globl x\nx: .long 3"];
    for (losers, winners, expected) in [(weak, common, 0), (common, external, 3), (weak, external, 3)] {
        for loser in losers {
            for winner in winners {
                assert_eq!([result(&[&main, loser, winner]), result(&[winner, loser, &main])], [expected; 2]);
            }
        }
    }
}

#[test]
fn commons_merge_into_the_largest_and_the_most_aligned() {
    let main =
        main_of("store.32 @x+12, 9; after = load.32 @after; low = and.32 @x, 63; sum = add.32 after, low; return sum");
    let first = "used data @before { i8 1 }\ncommon data @x size 8 align 64\ndata @after { i32 5, 5 }";
    for second in ["common data @x size 16 align 4", ".comm x, 16, 4"] {
        assert_eq!([result(&[first, second, &main]), result(&[second, first, &main])], [5, 5]);
    }
}

#[test]
fn an_alias_is_its_target_s_memory() {
    let main = main_of(
        "store.32 @whole+4, 7 [global @whole]; x = load.32 @half [global @half]; gap = sub.32 @half, @whole
        sum = add.32 x, gap; return sum",
    );
    let assembly = ".data\n.globl whole, half\nwhole: .long 1, 2\n.set half, whole + 4";
    for definitions in ["data @whole { i32 1, 2 }\nalias @half = @whole+4", assembly] {
        assert_eq!(result(&[&main, "weak data @half { i32 99 }", definitions]), 11);
    }
}

#[test]
fn an_alias_keeps_a_definition_that_has_lost_its_name() {
    let main = main_of(
        "own = load.32 @second; new = load.32 @first; tens = mul.32 own, 10; sum = add.32 tens, new; return sum",
    );
    let assembly = ".data\n.weak first\n.globl second\nfirst: .long 1\n.set second, first";
    for weak in ["weak data @first { i32 1 }\nalias @second = @first", assembly] {
        let strong = "data @first { i32 2 }";
        assert_eq!([result(&[&main, weak, strong]), result(&[strong, &main, weak])], [12, 12]);
    }
}

#[test]
fn a_section_gathers_its_entries_in_the_order_of_their_files() {
    let main = main_of(
        "word = load.32 @__start_table; size = sub.32 @__stop_table, @__start_table; sum = add.32 word, size; return sum",
    );
    let entry = |byte: u8| {
        format!(
            "local data @entry align 1 {{ i8 {byte} }}\nused data @other{byte} {{ i8 9 }}\nsection \"table\" = @entry"
        )
    };
    let files = [entry(0x10), entry(0x20), entry(0x30), entry(0x40)];
    assert_eq!(result(&[&files[0], &files[1], &main, &files[2], &files[3]]), 0x4030_2014);
    let assembly =
        ".section table, \"a\"\n.byte 0x21\n.data\n.byte 9\n.pushsection table\n.byte 0x31\n.popsection\n.byte 9";
    assert_eq!(result(&[&files[0], assembly, &main, &files[3]]), 0x4031_2114);
    assert!(error(&[&main]).contains("is not defined"));
}

#[test]
fn constructors_and_destructors_run_in_order_of_priority() {
    let hook = |digit: u32, section: &str| {
        format!(
            "local function @hook() {{\ncall @log({digit})\nreturn\n}}
            local data @entry align 4 {{ address 0: @hook }}\nsection \"{section}\" = @entry"
        )
    };
    // The last digit ends the program with all of them.
    let log = "data @digits size 4
        function @log(digit) {
            old = load.32 @digits\ntens = mul.32 old, 10\nnew = add.32 tens, digit\nstore.32 @digits, new
            is_last = eq.32 digit, 8\nbranch is_last -> stop, done
        stop:\ncall @__mdlc_exit(new)\nunreachable
        done:\nreturn
        }";
    let mut files = vec![log.to_owned(), main_of("call @log(6); return 0")];
    let sections =
        [".init_array", ".fini_array.00200", ".init_array.1000", ".preinit_array", ".init_array", ".fini_array"];
    files.extend([4, 8, 3, 1, 5, 7].into_iter().zip(sections).map(|(digit, section)| hook(digit, section)));
    let with = |last: &str| result(&files.iter().map(String::as_str).chain([last]).collect::<Vec<_>>());
    assert_eq!(with(&hook(2, ".init_array.00101")), 12_345_678);
    assert_eq!(
        with(".text\nhook: add r3, r0, 2; goto log ;;\n.section .init_array.00101, \"aw\"\n.long hook"),
        12_345_678
    );
    assert!(error(&[&main_of("return 0"), log, &hook(1, ".ctors")]).contains("`.ctors`"));
}

#[test]
fn code_is_aligned_as_it_asks() {
    let main = main_of("both = or.32 @f, @g; low = and.32 both, 511; return low");
    let functions = "function @f() align 512 {\nreturn\n}\nfunction @g() align 512 {\nreturn\n}";
    let assembly =
        ".globl f, g\ngoto r2 ;;\n.p2align 9\nf: goto r2 ;;\n.section fast, \"ax\"\n.balign 512\ng: goto r2 ;;";
    assert_eq!([result(&[&main, functions]), result(&[&main, assembly])], [0, 0]);
    assert!(error(&[&main, &functions.replace("512", "0x100000")]).contains("at most 65536 bytes"));
}

#[test]
fn a_section_cannot_hold_both_code_and_data() {
    let text = format!("{}\ndata @d size 4\nsection \"mixed\" = @main, @d", main_of("return 0"));
    assert!(error(&[&text]).contains("`mixed` has both code and data"));
}

#[test]
fn a_byte_that_is_not_utf_8_keeps_its_value() {
    let folder = tempfile::tempdir().unwrap();
    let main = folder.path().join("main.mir");
    std::fs::write(&main, format!("mdl-ir 2\n{}", main_of("x = load.32 @s; return x"))).unwrap();
    let files: [(&str, &[u8]); 3] = [
        ("a.S", b".data\n.globl s\ns: .ascii \"caf\xe9\" # caf\xe9"),
        ("a.MIR", b"mdl-ir 1\ndata @s { bytes \"caf\xe9\" } // caf\xe9"),
        ("a.LL", b"@s = global [4 x i8] c\"caf\xe9\" ; caf\xe9"),
    ];
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        let program = Program::read(&[main.clone(), folder.path().join(name)], &Preprocessor::default(), vex4());
        let (run, _) = mdl_tests::run(name, &program.unwrap(), vex4(), Engine::List);
        assert_eq!(run.result.to_le_bytes(), *b"caf\xe9", "{name}");
    }
}
