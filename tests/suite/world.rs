//! Arguments, input and the clock reach programs on every kind of machine, and memory can be resized.

use mdl_runtime::{Backend, ErrorKind, Executable, ImageFormat, Options, Program, Record, Run, Surroundings};
use mdl_tests::images::reopen;
use mdl_tests::{MAX_CYCLES, every_machine, files_in};
use rayon::prelude::*;
use std::io::sink;

/// Prints its last argument and its input, and returns `argc`.
const ECHO: &str = "declare i32 @puts(ptr)
    declare i32 @getchar()
    declare i32 @putchar(i32)
    define i32 @main(i32 %argc, ptr %argv) {
      %number = add i32 %argc, -1
      %place = getelementptr ptr, ptr %argv, i32 %number
      %last = load ptr, ptr %place
      %written = call i32 @puts(ptr %last)
      br label %read
    read:
      %c = call i32 @getchar()
      %is_end = icmp eq i32 %c, -1
      br i1 %is_end, label %done, label %echo
    echo:
      %printed = call i32 @putchar(i32 %c)
      br label %read
    done:
      ret i32 %argc
    }";

const TIMED: &str = "declare i64 @__mdlc_cycles()
    define i32 @main() {
      %now = call i64 @__mdlc_cycles()
      %low = trunc i64 %now to i32
      ret i32 %low
    }";

/// Returns whether it got 100 MB, of which it touches the last byte.
const GREEDY: &str = "declare ptr @malloc(i32)
    define i32 @main() {
      %block = call ptr @malloc(i32 100000000)
      %failed = icmp eq ptr %block, null
      br i1 %failed, label %no, label %yes
    yes:
      %last = getelementptr i8, ptr %block, i32 99999999
      store volatile i8 1, ptr %last
      ret i32 1
    no:
      ret i32 0
    }";

fn shipped(name: &str) -> &'static Backend {
    mdl_machines::find(name).unwrap().backend()
}

fn booting_machines() -> Vec<Backend> {
    files_in("tests/machines/booting", "mdl").into_par_iter().map(|path| Backend::load(path, &[]).unwrap()).collect()
}

fn link<'a>(ir: &str, backend: &'a Backend) -> Executable<'a> {
    backend.link(&Program::from_llvm("test.ll", ir, backend).unwrap(), &Options::default()).unwrap()
}

fn run(executable: &Executable) -> Run {
    executable.run(MAX_CYCLES, &mut sink(), &mut sink()).unwrap()
}

fn echoed(executable: &Executable, arguments: &[&str], mut input: &[u8]) -> (u32, String) {
    let mut output = Vec::new();
    let mut errors = sink();
    let surroundings = Surroundings::new(&mut output, &mut errors).with_arguments(arguments).with_input(&mut input);
    let run = executable.run_in(surroundings, MAX_CYCLES).unwrap();
    (run.result, String::from_utf8(output).unwrap())
}

#[test]
fn arguments_and_input_reach_every_machine_and_its_images() {
    let booting = booting_machines();
    every_machine().into_par_iter().chain(&booting).for_each(|backend| {
        let mut executable = link(ECHO, backend);
        if backend.has_encoding() {
            executable = reopen(&executable.image("echo", ImageFormat::Hex).unwrap(), backend);
        }
        assert_eq!(echoed(&executable, &["", "last one"], b"a\nb"), (3, "last one\na\nb".into()), "{}", backend.name());
        assert_eq!(echoed(&executable, &[], b""), (1, "main\n".into()), "{}", backend.name());
    });
}

#[test]
fn the_clock_counts_cycles_where_there_is_one() {
    let hosted = link(TIMED, shipped("vex4"));
    let Run { result, cycles, .. } = run(&hosted);
    assert!((1..cycles).contains(&result.into()), "{result} of {cycles}");
    assert_eq!(hosted.run_in(Surroundings::new(&mut sink(), &mut sink()).isolated(), MAX_CYCLES).unwrap().result, 0);
    for (name, has_counter) in [("fetch_packets", true), ("odd_words", false)] {
        let backend =
            Backend::load(mdl_tests::in_repository(format!("tests/machines/booting/{name}.mdl")), &[]).unwrap();
        let Run { result, cycles, .. } = run(&link(TIMED, &backend));
        assert_eq!((1..cycles).contains(&result.into()), has_counter, "{name}");
    }
}

#[test]
fn the_interpreter_runs_a_program_that_asks_for_input() {
    let backend = shipped("vex4");
    let source = "declare i32 @getchar()\ndefine i32 @main() {\n %c = call i32 @getchar()\n ret i32 %c\n}";
    let program = Program::from_llvm("test.ll", source, backend).unwrap();
    assert_eq!(mdl_runtime::internal::interpret(backend, &program, 10_000).unwrap().0, u32::MAX);
}

#[test]
fn a_profile_counts_the_input_that_the_run_had() {
    let with_device = Backend::load(mdl_tests::in_repository("tests/machines/booting/fetch_packets.mdl"), &[]).unwrap();
    for backend in [shipped("vex4"), &with_device] {
        let program = Program::from_llvm("test.ll", ECHO, backend).unwrap();
        let mut record = Record::default();
        let mut input = &[b'x'; 777][..];
        let [mut output, mut errors] = [sink(); 2];
        let surroundings = Surroundings::new(&mut output, &mut errors).with_input(&mut input).with_record(&mut record);
        let run = link(ECHO, backend).run_in(surroundings, MAX_CYCLES).unwrap();
        let (profile, _) = backend.profile_recorded(&program, &Options::default(), &run, &record).unwrap();
        assert!(profile.to_string().contains("branch 1 777\n"), "{profile}");
        let error = backend.profile_recorded(&program, &Options::default(), &run, &Record::default()).unwrap_err();
        assert!(error.to_string().contains("than in the recorded run"), "{error}");
    }
}

#[test]
fn more_memory_goes_to_the_heap_of_a_program_and_of_an_image() {
    let usual = shipped("vex4");
    let larger = usual.with_memory(Some(128 << 20), None).unwrap();
    let small = link(GREEDY, usual);
    let image = small.image("greedy", ImageFormat::Hex).unwrap();
    assert_eq!(run(&small).result, 0);
    assert_eq!(run(&link(GREEDY, &larger)).result, 1);
    assert_eq!(run(&reopen(&image, &larger)).result, 1);
    assert_eq!(link(GREEDY, &larger).statistics().backend, "generated");
}

#[test]
fn impossible_surroundings_are_errors() {
    let vex4 = shipped("vex4");
    let refusal = |backend: &Backend, bytes, stack| backend.with_memory(bytes, stack).err().unwrap().to_string();
    assert!(refusal(vex4, Some(u64::MAX), None).contains("bytes fit below code"));
    assert!(refusal(vex4, Some(8192), Some(8192)).contains("must be smaller than the memory"));
    let booting = Backend::load(mdl_tests::in_repository("tests/machines/booting/odd_words.mdl"), &[]).unwrap();
    assert!(refusal(&booting, Some(8192), None).contains("its regions"));

    let [mut output, mut errors] = [sink(); 2];
    let absent = Surroundings::new(&mut output, &mut errors).with_folder(mdl_tests::in_repository("absent"));
    assert_eq!(absent.err().unwrap().kind(), ErrorKind::Surroundings);
    let surroundings = Surroundings::new(&mut output, &mut errors).with_arguments(["a\0b"]);
    assert_eq!(link(ECHO, vex4).run_in(surroundings, MAX_CYCLES).unwrap_err().kind(), ErrorKind::Surroundings);
}
