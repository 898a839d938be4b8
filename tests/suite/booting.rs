//! Machines with regions, whose images start by themselves.

use mdl_runtime::{Backend, Engine, ErrorKind, Executable, ImageFormat, Options, Program, Run, Surroundings};
use mdl_tests::images::{assemble, assert_round_trip, behaviour};
use mdl_tests::{MAX_CYCLES, files_in, in_repository, options, read, samples};
use rayon::prelude::*;
use std::io::sink;
use std::sync::LazyLock;

fn machines() -> &'static [Backend] {
    static MACHINES: LazyLock<Vec<Backend>> = LazyLock::new(|| {
        let paths = [files_in("tests/machines/booting", "mdl"), files_in("examples/cores", "mdl")].concat();
        paths.into_par_iter().map(|path| Backend::load(path, &[]).unwrap()).collect()
    });
    &MACHINES
}

fn machine(name: &str) -> &'static Backend {
    machines().iter().find(|backend| backend.name() == name).unwrap()
}

fn link<'a>(ir: &str, backend: &'a Backend) -> Result<Executable<'a>, mdl_runtime::Error> {
    backend.link(&Program::from_llvm("test.ll", ir, backend).unwrap(), &Options::default())
}

fn result_and_output(ir: &str, backend: &Backend) -> (u32, String) {
    let (result, .., output) = behaviour(backend.name(), &link(ir, backend).unwrap());
    (result, output)
}

fn run_assembly(text: &str, backend: &Backend) -> Run {
    assemble("test.s", text, backend).run(MAX_CYCLES, &mut sink(), &mut sink()).unwrap()
}

#[test]
fn each_machine_can_compile_all_of_c() {
    machines().par_iter().for_each(|backend| assert_eq!(backend.coverage().gaps, [""; 0], "{}", backend.name()));
}

/// `rvex` has room for none of the samples.
#[test]
fn samples_run_from_reset_and_survive_images_and_disassembly() {
    let formats = [ImageFormat::Hex, ImageFormat::Binary, ImageFormat::IntelHex];
    let samples = samples();
    machines().par_iter().enumerate().filter(|(_, backend)| backend.name() != "rvex").for_each(|(first, backend)| {
        samples.par_iter().enumerate().skip(first % 3).step_by(3).for_each(|(turn, sample)| {
            let engine = [Engine::Auto, Engine::List, Engine::Auto, Engine::Ms][turn % 4];
            let executable = backend.link(&sample.program(backend), &options(engine)).unwrap();
            let (result, .., output) = behaviour(&sample.name, &executable);
            assert_eq!((result, &output), (0, &sample.expected), "{} on {}", sample.name, backend.name());
            assert_round_trip(&sample.name, &executable, backend, formats[turn / 3 % 3]);
        });
    });
}

const CALLS: &str = r#"
    @bytes = global [4 x i8] c"\01\02\03\04"
    @zeros = global [2 x i32] zeroinitializer
    @callee = global ptr @twice
    declare i32 @putchar(i32)
    define i32 @twice(i32 %x) {
      %y = shl i32 %x, 1
      ret i32 %y
    }
    define i32 @main() {
      %at = getelementptr i8, ptr @bytes, i32 2
      %byte = load volatile i8, ptr %at
      %wide = zext i8 %byte to i32
      %zero = load volatile i32, ptr @zeros
      %function = load volatile ptr, ptr @callee
      %doubled = call i32 %function(i32 %wide)
      %printed = call i32 @putchar(i32 65)
      %sum = add i32 %doubled, %zero
      ret i32 %sum
    }"#;

#[test]
fn every_engine_calls_through_pointers_on_every_machine() {
    machines().par_iter().for_each(|backend| {
        let program = Program::from_llvm("calls.ll", CALLS, backend).unwrap();
        for &engine in Engine::ALL {
            let (run, output) = mdl_tests::run("calls", &program, backend, engine);
            assert_eq!((run.result, &output[..]), (6, &b"A"[..]), "{} with {engine}", backend.name());
        }
        let object = backend.compile(&program, &Options::default()).unwrap();
        assert_eq!(run_assembly(object.assembly(), backend).result, 6, "{}", backend.name());
    });
}

#[test]
fn a_return_address_survives_the_text_of_allocated_code() {
    let backend = machine("fetch_packets");
    let program = Program::from_llvm("calls.ll", CALLS, backend).unwrap();
    let (text, _) = backend.print(&program, &Options::default(), mdl_runtime::Stage::Allocated).unwrap();
    assert!(text.contains("%lo(^return)"), "{text}");
    let compile = |text: &str| backend.compile(&Program::from_ir("calls.mir", text, backend)?, &Options::default());
    assert_eq!(compile(&text).unwrap().assembly(), backend.compile(&program, &Options::default()).unwrap().assembly());
    let error = compile(&text.replace("%lo(^return)", "%lo(^return+4)")).map(drop).unwrap_err().to_string();
    assert!(error.contains("should hold the call's return address"), "{error}");
}

#[test]
fn a_region_that_start_up_code_fills_has_no_file() {
    let files = link(CALLS, machine("fetch_packets")).unwrap().image("p", ImageFormat::Hex).unwrap();
    assert_eq!(files.iter().map(|file| &*file.name).collect::<Vec<_>>(), ["p.rom.hex", "p.fast.hex", "p.map"]);
}

#[test]
fn constructors_handlers_and_destructors_run_in_order() {
    let printing = |name: &str| {
        format!("define void @{name}() {{\n %c = call i32 @putchar(i32 {})\n ret void\n}}\n", name.as_bytes()[0])
    };
    let ir = ["constructor", "handler", "destructor"].map(printing).concat()
        + r#"
        @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @constructor, ptr null }]
        @llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @destructor, ptr null }]
        declare i32 @putchar(i32)
        declare i32 @atexit(ptr)
        define i32 @main(i32 %count, ptr %arguments) {
          %registered = call i32 @atexit(ptr @handler)
          %name = load ptr, ptr %arguments
          %letter = load i8, ptr %name
          %wide = zext i8 %letter to i32
          %printed = call i32 @putchar(i32 %wide)
          ret i32 %count
        }"#;
    for backend in machines() {
        assert_eq!(result_and_output(&ir, backend), (1, "cmhd".to_owned()), "{}", backend.name());
    }
}

#[test]
fn the_library_reads_the_input_device_and_the_cycle_counter() {
    let ir = "declare i32 @getchar()
        declare i32 @putchar(i32)
        declare i32 @clock()
        define i32 @main() {
          br label %read
        read:
          %c = call i32 @getchar()
          %is_end = icmp eq i32 %c, -1
          br i1 %is_end, label %done, label %echo
        echo:
          %printed = call i32 @putchar(i32 %c)
          br label %read
        done:
          %now = call i32 @clock()
          ret i32 %now
        }";
    let (mut input, mut output, mut errors) = (&b"in\xff"[..], Vec::new(), sink());
    let surroundings = Surroundings::new(&mut output, &mut errors).with_input(&mut input);
    let run = link(ir, machine("fetch_packets")).unwrap().run_in(surroundings, MAX_CYCLES).unwrap();
    assert_eq!(output, b"in\xff");
    assert!((run.cycles - 60..run.cycles).contains(&run.result.into()), "{run:?}");
    assert_eq!(result_and_output(ir, machine("odd_words")), (u32::MAX, String::new()));
}

#[test]
fn abort_is_a_fault_with_or_without_an_exit_device() {
    let ir = "declare void @abort()\ndefine i32 @main() {\n call void @abort()\n unreachable\n}";
    for backend in machines() {
        let error = link(ir, backend).unwrap().run(MAX_CYCLES, &mut sink(), &mut sink()).unwrap_err();
        assert!(error.kind() == ErrorKind::Fault && error.to_string().starts_with("abort"), "{error}");
    }
}

#[test]
fn sections_lie_where_the_description_and_their_names_say() {
    let address_of = |definition: &str| {
        let ir = format!("@x = {definition}\ndefine i32 @main() {{\n ret i32 ptrtoint (ptr @x to i32)\n}}");
        result_and_output(&ir, machine("fetch_packets")).0
    };
    assert_eq!(address_of(r#"global i32 1, section ".fast.filter""#), 0x4000_0000);
    assert_eq!(address_of(r#"constant i32 1, section ".at.0x8000""#), 0x8000);
    assert!(address_of("constant i32 1") < 1 << 20);
    // The stack comes first, with a quarter of the region.
    assert_eq!(address_of("global i32 1"), 0x8080_0000);
    let symbol = |name: &str| {
        let ir =
            format!("@{name} = external global i8\ndefine i32 @main() {{\n ret i32 ptrtoint (ptr @{name} to i32)\n}}");
        result_and_output(&ir, machine("fetch_packets")).0
    };
    let names = ["_sstack", "_estack", "__bss_end", "__heap_end", "_stext", "__region_fast_end"];
    assert_eq!(names.map(symbol), [0x8000_0000, 0x8080_0000, 0x8080_0000, 0x8200_0000, 0x40, 0x4000_1000]);
}

#[test]
fn a_program_that_does_not_fit_is_refused_with_what_takes_the_room() {
    let ir =
        "@table = global [900 x i8] zeroinitializer\ndefine i32 @main() {\n ret i32 ptrtoint (ptr @table to i32)\n}";
    let error = link(ir, machine("rvex")).map(drop).unwrap_err().to_string();
    assert!(["`data`", "1016", "`table`", "900", "the stack"].iter().all(|part| error.contains(part)), "{error}");
    let sample = samples().into_iter().find(|sample| sample.name == "libc_printf").unwrap();
    let backend = machine("rvex");
    let error = backend.link(&sample.program(backend), &Options::default()).map(drop).unwrap_err().to_string();
    assert!(error.contains("`code`") && error.contains("256") && error.contains("bundles"), "{error}");
}

#[test]
fn an_own_start_needs_no_main_and_can_go_on_to_the_generated_code() {
    let backend = machine("camvliw");
    let alone = ".globl _start\n_start: addi x5, x0, 42 ;;\n sw x5, -4(x0) ;;\n";
    let run = run_assembly(alone, backend);
    assert_eq!((run.result, run.cycles), (42, 2));
    let with_main = "
        .globl _start, main
        _start: lui x2, %hi(__stack_top) ;;
                addi x2, x2, %lo(__stack_top); j __mdlc_boot ;;
                nop ;;
        main:   addi x10, x0, 7 ;;
                j x1 ;;
                nop ;;";
    assert_eq!(run_assembly(with_main, backend).result, 7);
}

#[test]
fn an_operation_reads_the_address_of_its_bundle() {
    let text = ".globl _start\n_start: movh r4, 0xf0000000 ;;\n here r3 ;;\n stw r3, r4, 0x20 ;;\n";
    assert_eq!(run_assembly(text, machine("fetch_packets")).result, 0x44);
}

#[test]
fn assembly_that_breaks_an_exclusion_after_a_jump_or_at_its_target_is_refused() {
    let backend = machine("camvliw");
    for (code, cause) in
        [("j 1f ;;\n addi x5, x0, 1 ;;\n1: nop ;;", "test.s:3"), ("j 1f ;;\n nop ;;\n1: sw x0, -4(x0) ;;", "test.s:4")]
    {
        let program = Program::from_assembly("test.s", &format!(".globl _start\n_start: {code}\n"), backend).unwrap();
        let error = backend.link(&program, &Options::default()).map(drop).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("1 cycle missing"), "{error}");
    }
}

#[test]
fn the_assembler_takes_dots_differences_numbered_labels_and_escapes() {
    let text = r"
        .data
        1:      .byte '\n', '\'', '\\', '\x41'
        2:      .long 2b - 1b, . - 1b, 1f - 2b
        1:
        .text
        .globl main
        main:   nop ;;";
    let files = assemble("test.s", text, machine("camvliw")).image("p", ImageFormat::Binary).unwrap();
    let expected = [b"\n'\\A".to_vec(), [4_u32, 8, 12].map(u32::to_le_bytes).concat()].concat();
    assert!(files[1].contents.ends_with(&expected));
}

#[test]
fn a_short_address_takes_one_immediate() {
    let text = read("examples/cores/camvliw.mdl");
    let small = text.replace("size 16 << 20; space data", "size 2048; space data");
    let path = in_repository("examples/cores/camvliw.mdl");
    let operations = |text: &str| {
        let backend = Backend::load_text(path.to_str().unwrap(), text, &[]).unwrap();
        let ir = "@x = global i32 5\ndefine i32 @main() {\n %x = load volatile i32, ptr @x\n ret i32 %x\n}";
        let executable = link(ir, &backend).unwrap();
        assert_eq!(behaviour("short", &executable).0, 5);
        executable.statistics().functions.iter().find(|function| function.name == "main").unwrap().ops
    };
    assert_eq!([operations(&text), operations(&small)], [3, 2]);
}

#[test]
fn a_profile_counts_on_a_machine_with_regions() {
    for backend in machines().iter().filter(|backend| backend.name() != "rvex") {
        let program = Program::from_llvm("calls.ll", CALLS, backend).unwrap();
        let (run, _) = mdl_tests::run("calls", &program, backend, Engine::Auto);
        let (_, prediction) = backend.profile(&program, &Options::default(), &run).unwrap();
        // The loop that clears two words tests three times.
        assert!((3..20).contains(&prediction.branches), "{}: {prediction:?}", backend.name());
    }
}

/// Only `r23` can take a constant, and it is preserved.
#[test]
fn the_code_at_reset_saves_nothing_before_it_has_a_stack() {
    let text = crate::plain_machine()
        .replace("op mov(d: r, x: r | imm32)", "op li(d: r23, x: imm32) on alu { d = x }\nop mov(d: r, x: r)")
        .replace("r | imm32", "r | imm8");
    let regions = "region code { base 0; size 4096; space code; holds code; }
        region ram { base 0x10000; size 4096; space data; holds data; }";
    let backend = Backend::load_text("narrow.mdl", &(text + regions), &[]).unwrap();
    assert_eq!(result_and_output("define i32 @main() {\n ret i32 7\n}", &backend).0, 7);
}

#[test]
fn a_call_through_the_link_gives_way_to_the_abi_s_register_for_callees() {
    let plain = crate::plain_machine().replace("link ra;", "link ra; callee r9;");
    let others: Vec<&str> = plain.lines().filter(|line| !line.contains("next")).collect();
    let text = others.join("\n") + "\nop call on branch { ra = next; goto ra }";
    let backend = Backend::load_text("through_link.mdl", &text, &[]).unwrap();
    assert_eq!(result_and_output(CALLS, &backend), (6, "A".to_owned()));
}
