//! Hand-written assembly, and images as files.

use crate::Folder;

const SUM: &str = "# Adds three words, and prints.
        .data
table:  .long 10, 0x14, 'a' - 85
        .section .rodata
text:   .asciz \"é # not a comment\"
        .set STEP, 4
        .text
        .globl main
main:   add r1, r1, -16 ;;
        stw 0[r1], r2
        add r3, r0, text ;;
        call puts ;;
        add r4, r0, table ;;
        ldw r3, 0[r4] ;;
        ldw r5, STEP[r4] ;;
        ldw r6, STEP + STEP[r4] ;;
        ldw r2, 0[r1] ;;
        add r3, r3, r5 ;;
        add r3, r3, r6; add r1, r1, 16 ;;
        goto r2 ;;
";

fn assert_sums(folder: &Folder, arguments: &str) {
    let outcome = folder.mdlc(arguments);
    assert_eq!((outcome.status, &*outcome.out, &*outcome.err), (42, "é # not a comment\n", ""), "{arguments}");
}

fn vex4(body: &str) -> crate::Outcome {
    Folder::new().with("a.s", &format!(".globl main\nmain:\n{body}\n")).mdlc("asm a.s -m vex4")
}

#[test]
fn assembly_links_with_the_library_and_runs_from_each_kind_of_image() {
    let folder = Folder::new().with("sum.s", SUM);
    assert_sums(&folder, "run sum.s -m vex4 --stats direct.json");
    for (format, file) in [("bin", "sum.map"), ("hex", "sum.map"), ("hex", "sum.code.hex")] {
        folder.mdlc(&format!("asm sum.s -m vex4 --emit {format} -o sum")).success();
        assert_sums(&folder, &format!("run {file} -m vex4 --stats image.json"));
        let fields = |name: &str| ["cycles", "code_bytes"].map(|field| folder.json(name)[field].clone());
        assert_eq!(fields("image.json"), fields("direct.json"));
    }
    folder.mdlc("disasm sum.map -m vex4 -o again.s").success();
    assert!(folder.read("again.s").contains("\ntable:\n") && folder.read("again.s").contains("call puts"));
    assert_sums(&folder, "run again.s -m vex4");
}

#[test]
fn files_as_people_save_them_give_the_same_image() {
    let saved = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', " \r\n").replace("        ", "\t"));
    let folder = Folder::new().with("sum.s", SUM).with("dé jà/sum.s", &saved(SUM));
    folder.mdlc("asm sum.s -m vex4 --emit hex -o sum").success();
    crate::Outcome::of(folder.command().args([
        "asm",
        "dé jà/sum.s",
        "-m",
        "vex4",
        "--emit",
        "hex",
        "-o",
        "dé jà/é \"a\"",
    ]))
    .success();
    assert_eq!(folder.read("dé jà/é \"a\".code.hex"), folder.read("sum.code.hex"));
    let outcome = crate::Outcome::of(folder.command().args(["run", "dé jà/é \"a\".map", "-m", "vex4"]));
    assert_eq!(outcome.status, 42);
    let [map, code, data] = ["sum.map", "sum.code.hex", "sum.data.hex"].map(|name| saved(&folder.read(name)));
    let code = code.to_uppercase().replacen('\r', " // é\r\n/* two\r\nlines */", 1);
    assert_sums(
        &folder.with("sum.map", &map).with("sum.code.hex", &code).with("sum.data.hex", &data),
        "run sum.map -m vex4",
    );
}

#[test]
fn compiled_code_and_assembly_call_each_other() {
    let ir = "declare i32 @twice(i32)\n@seed = global i32 21\ndefine i32 @main() {\n %r = call i32 @twice(i32 0)\n ret i32 %r\n}";
    let twice = ".globl twice\ntwice: ldw r3, seed[r0] ;;\n;;\nnop ;;\nadd r3, r3, r3; goto r2 ;;";
    let folder = Folder::new().with("main.ll", ir).with("twice.s", twice);
    assert_eq!(folder.mdlc("run main.ll twice.s -m vex4").status, 42);
    folder
        .mdlc("run main.ll twice.s twice.s -m vex4")
        .assert_fails(125, &["twice.s:2: `twice` is already defined in twice.s"]);
    assert_eq!(folder.mdlc("run main.ll twice.s -m vex4 --profile-out p").status, 42);
    assert!(folder.read("p").contains("function main "));
    assert!(folder.mdlc("report main.ll twice.s -m vex4").success().contains("result 42"));
    folder.mdlc("compile main.ll twice.s -m vex4").assert_fails(1, &["twice.s: assembly can only be run"]);
}

#[test]
fn a_hazard_names_its_line_its_rule_and_the_cycles_missing() {
    let load = "r3 is read 1 bundle after `ldw` issued, but is undefined until 3 after; 2 cycles missing";
    vex4("ldw r3, 0[r1] ;;\nadd r3, r3, 1; goto r2 ;;").assert_fails(1, &["a.s:4: hazard in `add`", load]);
    vex4("ldw r3, 0[r1] ;;\nadd r3, r0, 1 ;;\ngoto r2 ;;")
        .assert_fails(1, &["a.s:4", "lands before", "2 cycles missing"]);
    vex4("ldw r3, 0[r1]\nldw r4, 4[r1] ;;")
        .assert_fails(1, &["a.s:4", "no `mem` (the machine has 1) is free in this bundle\n"]);
    let two = "mpyl r3, r3, r3 ;;\nadd r4, r3, 1 ;;\ncmpeq b0, r4, 1 ;;\nbr b0, main ;;\ngoto r2 ;;";
    vex4(two).assert_fails(1, &["a.s:4: hazard in `add`", "\nerror: a.s:6: hazard in `br`", "1 cycle missing"]);
}

#[test]
fn hazards_are_found_on_paths_that_no_run_takes() {
    let branch = "cmpne b0, r0, 0 ;;\n;;\nldw r5, 0[r1]; br b0, never ;;\ngoto r2 ;;\nnever: add r3, r5, 0; goto r2 ;;";
    vex4(branch).assert_fails(1, &["a.s:7: hazard in `add`", "2 cycles missing"]);
    let argument = "ldw r3, 0[r1]; call f ;;\ncall __mdlc_exit ;;\nf: add r3, r3, 1; goto r2 ;;";
    vex4(argument).assert_fails(1, &["a.s:5: hazard in `add`"]);
    let result = "call f ;;\nadd r3, r3, 1; call __mdlc_exit ;;\nf: ldw r3, 0[r1]; goto r2 ;;";
    vex4(result).assert_fails(1, &["a.s:4: hazard in `add`"]);
    let table = "goto r2 ;;\n.Lcase: ldw r3, 0[r1] ;;\nadd r3, r3, 1; goto r2 ;;\n.data\n.long .Lcase";
    vex4(table).assert_fails(1, &["a.s:5: hazard in `add`"]);
    let slots = Folder::new().with("a.s", ".globl main\nmain: b b3 ;;\n;;\nb main ;;\n;;\n;;\n;;\n");
    slots.mdlc("asm a.s -m dsp8").assert_fails(1, &["a.s:4", "jump in a delay slot", "4 cycles missing"]);
}

#[test]
fn wrong_assembly_is_explained_at_its_line() {
    for (body, cause) in [
        ("frobnicate r1 ;;", "a.s:3: `frobnicate r1` is no operation of `vex4`"),
        ("add r1, r2 ;;", "a.s:3: in `add r1, r2`: expected `,`, found the end of the line"),
        ("add b1, r2, r3 ;;", "expected a register of `r`, found `b1, r2, r3`"),
        ("add r1, r2, 0x100000000 ;;", "a number from -256 to 255"),
        ("add r1, r2, r3", "a.s:3: the bundle from line 3 needs its `;;` before the end of the file"),
        ("add r1, r2, r3\nlater: ;;", "a.s:4: the bundle from line 3 needs its `;;` before a label"),
        ("goto nowhere ;;", "a.s:3: `nowhere` is not defined"),
        ("goto 0x1000 ;;", "a.s:3: `goto` cannot reach its target"),
        ("main: ;;", "a.s:3: `main` is already defined at line 2"),
        (".long 1", "a.s:3: data belongs in `.data`"),
        (".data\n.byte 256", "a.s:4: expected a constant of 8 bits, found `256`"),
        (".data\n.zero 0x7fffffff", "a.s:4: the data is larger than the memory's"),
        (".data\n.ascii \"open", "a.s:4: expected a string"),
        (".set a, c\n.set c, a", "a.s:3: `a` is defined in terms of itself"),
        (".macro m", "a.s:3: `.macro m` is not a supported directive"),
        (".form 3\nadd r1, r2, 1 ;;", "a.s:4: `.form 3` names none of the 2 forms"),
    ] {
        vex4(body).assert_fails(1, &[cause]);
    }
    Folder::new().with("a.s", "main: goto r2 ;;").mdlc("asm a.s -m vex4").assert_fails(1, &["needs `.globl main`"]);
}

#[test]
fn an_operation_without_bits_can_be_run_but_not_encoded() {
    let added =
        format!("{}\nop nand(d: r, a: r, x: r) on alu {{ d = ~(a & x) }}", include_str!("../../../machines/vex4.mdl"));
    let folder = Folder::new().with("more.mdl", &added);
    assert!(folder.mdlc("check more.mdl").success().ends_with("until `encode` lists: nand\n"));
    folder.mdlc("run hello.ll -m more.mdl").assert_says_hello();
    folder.mdlc("compile hello.ll -m more.mdl --emit hex -o a").assert_fails(1, &["`nand` has no layout"]);
}

#[test]
fn a_wrong_image_is_explained_and_none_is_half_written() {
    let folder = Folder::new();
    folder.mdlc("compile hello.ll -m tiny.mdl --emit hex -o a").assert_fails(1, &["`tiny` has no encoding"]);
    assert_eq!(folder.mdlc("compile hello.ll -m vex4 --emit hex").status, 2);
    let folder = folder.with("b.map/file", "");
    folder.mdlc("compile hello.ll -m vex4 --emit hex -o b").assert_fails(1, &["b.map: it is a folder"]);
    assert_eq!(folder.names(), ["b.map", "hello.ll", "tiny.mdl"]);

    folder.mdlc("compile hello.ll -m vex4 --emit hex -o a").success();
    folder.mdlc("run a.map -m vex4").assert_says_hello();
    folder.mdlc("run a.map -m dsp8").assert_fails(125, &["a.map:2: this image is for `vex4`, not `dsp8`"]);
    let (map, mut folder) = (folder.read("a.map"), folder);
    for (name, text, cause) in [
        ("c.map", map.replace("mdl-map 2", "mdl-map 4"), "c.map:1: this program reads only versions 1 to 3"),
        (
            "regions.map",
            map.replace("mdl-map 2", "mdl-map 3"),
            "regions.map:1: this image is for a machine with regions",
        ),
        ("c.map", map.replace("entry", "start"), "c.map:5: a map has no `start` lines"),
        ("c.map", map.replace("a.data", "lost.data"), "lost.data.hex: No such file"),
        ("c.map", map.replace("a.data", "../a.data"), "c.map:4: `../a.data.hex` is not the name of a file beside"),
        ("c.hex", "01000000\n".repeat(300), "c.hex:1: at 0x80000100, this bundle has more than 256 operations"),
        ("c.map", map.replace("data 0x0001", "data 0x7001"), "does not lie within the machine's memory"),
        (
            "c.hex",
            "80000000\nff000000\n".to_owned(),
            "c.hex:2: at 0x80000104, the word 0xff000000 is no operation of `vex4`",
        ),
        ("c.hex", "80000000\n01000000\n".to_owned(), "c.hex:2: at 0x80000104, the code ends within a bundle"),
        ("c.hex", "xxxxxxxx".to_owned(), "c.hex:1: `xxxxxxxx` is not a hexadecimal number of 32 bits"),
        ("c.bin", String::new(), "c.bin: it holds no code"),
    ] {
        folder = folder.with(name, &text);
        folder.mdlc(&format!("disasm {name} -m vex4")).assert_fails(1, &[cause]);
    }
}
