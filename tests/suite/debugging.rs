//! The resumable simulation against the ordinary one, and the two ways of finding a call stack against each other.

use mdl_runtime::internal::description;
use mdl_runtime::{Backend, Executable, ImageFormat, Level, Options, Program, StackFrame, Surroundings};
use mdl_tests::images::{behaviour, reopen};
use mdl_tests::{MAX_CYCLES, every_machine, shipped_machines};
use std::io::sink;

/// Recursion, a loop of calls, a large frame, a jump table, a call through a pointer, and tail calls.
const CALLS: &str = "mdl-ir 3
data @sum size 4 align 4
data @pointer size 4 align 4 { address 0: @leaf }

function @leaf(x) -> i32 {
    old = load.32 @sum [volatile]
    new = add.32 old, x
    store.32 @sum, new [volatile]
    return new
}

function @hands_on(x) -> i32 {
    y = add.32 x, 3
    result = call @leaf(y)
    return result
}

function @large(x) -> i32 {
    slot room size 600 align 4
    start = slot_address room
    store.32 start, x [volatile]
    callee = load.32 @pointer [volatile]
    y = call callee(x)
    z = load.32 start [volatile]
    total = add.32 y, z
    return total
}

function @choose(x) -> i32 {
    switch x -> other, 0: a, 1: b, 2: c, 3: d, 4: e, 5: f
a:
    ra = call @large(1)
    jump done(ra)
b:
    rb = call @hands_on(2)
    jump done(rb)
c:
    rc = call @leaf(3)
    jump done(rc)
d:
    rd = call @large(x)
    rdd = call @leaf(rd)
    jump done(rdd)
e:
    jump done(9)
f:
    rf = call @hands_on(x)
    jump done(rf)
other:
    jump done(0)
done(value):
    total = add.32 value, x
    return total
}

function @repeat(n) {
    branch n -> again(n), done
again(left):
    ignored = call @leaf(left)
    less = add.32 left, -1
    branch less -> again(less), done
done:
    return
}

function @descend(n) -> i32 {
    branch n -> deeper, bottom
deeper:
    less = add.32 n, -1
    below = call @descend(less)
    own = call @choose(less)
    total = xor.32 below, own
    return total
bottom:
    times = load.32 @sum [volatile]
    three = add.32 times, 3
    call @repeat(three)
    return 1
}

function @main() -> i32 {
    count = load.32 @sum [volatile]
    six = add.32 count, 6
    result = call @descend(six)
    low = and.32 result, 255
    return low
}";

fn link<'a>(text: &str, backend: &'a Backend, level: Level) -> Executable<'a> {
    let mut options = Options::default();
    options.level = level;
    let program = if text.starts_with("mdl-ir") {
        Program::from_ir("test.mir", text, backend)
    } else {
        Program::from_llvm("test.ll", text, backend)
    };
    program
        .and_then(|program| backend.link(&program, &options))
        .unwrap_or_else(|error| panic!("{}: {error}", backend.name()))
}

fn fault_of(executable: &Executable, max_cycles: u64) -> String {
    executable.run(max_cycles, &mut sink(), &mut sink()).unwrap_err().to_string()
}

/// The lines of a fault's call stack, without their numbers and addresses.
fn stack_in(message: &str) -> Vec<&str> {
    message.lines().skip(1).map(|line| line.split_once(" in ").map_or(line.trim(), |(_, frame)| frame)).collect()
}

/// Stops a run at every `stride`th cycle, by its limit. That unwinds from the frames, while a simulation lists the calls.
fn assert_stacks_agree(what: &str, executable: &Executable, stride: usize) {
    let (mut stdout, mut stderr) = (sink(), sink());
    let mut simulation = executable.start(Surroundings::new(&mut stdout, &mut stderr), MAX_CYCLES).unwrap();
    let addresses =
        |frames: Vec<StackFrame>| frames.iter().map(|frame| format!("{:#010x}", frame.address)).collect::<Vec<_>>();
    let mut stacks = Vec::new();
    let run = loop {
        stacks.push((simulation.cycle(), addresses(simulation.callers())));
        if let Some(run) = simulation.step().unwrap_or_else(|error| panic!("{what}: {error}")) {
            break run;
        }
    };
    let (result, cycles, ops, _) = behaviour(what, executable);
    assert_eq!((run.result, run.cycles, run.ops), (result, cycles, ops), "{what}");
    assert!(stacks.iter().any(|(_, callers)| callers.len() > 6), "{what}");
    for limit in (1..cycles).step_by(stride) {
        let message = fault_of(executable, limit);
        let unwound: Vec<&str> = message.lines().skip(2).filter_map(|line| line.split_whitespace().nth(1)).collect();
        // The limit may fall on either side of a jump's stalls.
        let next = stacks.partition_point(|&(cycle, _)| cycle <= limit);
        let is_seen = stacks[next.saturating_sub(2)..next].iter().any(|(_, callers)| *callers == unwound);
        assert!(is_seen, "{what}: {message}\nbut the calls were {:?}", stacks[next - 1]);
    }
}

#[test]
fn unwinding_finds_the_calls_that_were_made() {
    for backend in every_machine() {
        assert_stacks_agree(backend.name(), &link(CALLS, backend, Level::Normal), 7);
    }
}

#[test]
fn an_image_unwinds_without_the_compiler() {
    for backend in shipped_machines().into_iter().filter(|backend| backend.has_encoding()) {
        let files = link(CALLS, backend, Level::Quick).image("program", ImageFormat::Binary).unwrap();
        assert_stacks_agree(backend.name(), &reopen(&files, backend), 11);
    }
}

/// Such a fault comes in the middle of a block, and often of a prologue.
#[test]
fn an_overflow_unwinds_wherever_it_comes() {
    for backend in shipped_machines().into_iter().filter(|backend| description(backend).memory.is_hosted()) {
        for spare_bytes in [96, 160, 256, 512] {
            let wasted = description(backend).memory.stack_bytes - 64 - spare_bytes;
            let waste = format!("room = alloca {wasted}\n store.32 room, 0 [volatile]\n count =");
            let executable = link(&CALLS.replace("count =", &waste), backend, Level::Normal);
            let (mut stdout, mut stderr) = (sink(), sink());
            let mut simulation = executable.start(Surroundings::new(&mut stdout, &mut stderr), MAX_CYCLES).unwrap();
            let listed = simulation.run_until(|_| false).unwrap_err().to_string();
            assert!(listed.starts_with("stack overflow"), "{listed}");
            assert_eq!(fault_of(&executable, MAX_CYCLES), listed, "{}", backend.name());
        }
    }
}

/// `poke` is inlined into `fill` by clang, and `fill` into `main` by mdlc.
const INLINED: &str = r#"
@where = global ptr null
declare ptr @memset(ptr, i32, i32)
define internal void @fill() !dbg !2 {
  %to = load volatile ptr, ptr @where, !dbg !5
  %size = load volatile i32, ptr @where, !dbg !5
  %more = add i32 %size, 100, !dbg !5
  %same = call ptr @memset(ptr %to, i32 0, i32 %more), !dbg !5
  ret void, !dbg !6
}
define i32 @main() !dbg !3 {
  call void @fill(), !dbg !7
  ret i32 0, !dbg !7
}
!0 = !DIFile(filename: "a.c", directory: "")
!1 = distinct !DISubprogram(name: "poke", scope: !0, file: !0, line: 1)
!2 = distinct !DISubprogram(name: "fill", scope: !0, file: !0, line: 4)
!3 = distinct !DISubprogram(name: "main", scope: !0, file: !0, line: 8)
!4 = distinct !DILexicalBlock(scope: !1, file: !0, line: 2)
!5 = !DILocation(line: 2, column: 3, scope: !4, inlinedAt: !6)
!6 = distinct !DILocation(line: 5, column: 3, scope: !2)
!7 = !DILocation(line: 9, column: 3, scope: !3)
"#;

#[test]
fn inlined_calls_are_frames_even_after_text() {
    let expected = ["poke at a.c:2 (inlined)", "fill at a.c:5 (inlined)", "main at a.c:9"];
    let backend = mdl_machines::find("vex4").unwrap().backend();
    assert_eq!(stack_in(&fault_of(&link(INLINED, backend, Level::Normal), MAX_CYCLES))[1..], expected);
    let program = Program::from_llvm("test.ll", INLINED, backend).unwrap();
    for stage in [mdl_runtime::Stage::Imported, mdl_runtime::Stage::Allocated] {
        let (text, _) = backend.print(&program, &Options::default(), stage).unwrap();
        assert_eq!(stack_in(&fault_of(&link(&text, backend, Level::Normal), MAX_CYCLES))[1..], expected, "{stage:?}");
    }
}

#[test]
fn a_frame_of_varying_size_unwinds() {
    let text = "@size = global i32 40
        declare void @abort()
        define void @inner() noinline {
          %size = load volatile i32, ptr @size
          %room = alloca i8, i32 %size
          store volatile i8 0, ptr %room
          call void @abort()
          unreachable
        }
        define i32 @main() {
          %size = load volatile i32, ptr @size
          %room = alloca i8, i32 %size
          store volatile i8 0, ptr %room
          call void @inner()
          ret i32 0
        }";
    for backend in shipped_machines() {
        let message = fault_of(&link(text, backend, Level::Quick), MAX_CYCLES);
        let own: Vec<&str> = stack_in(&message).into_iter().filter(|frame| frame.contains(" at ")).collect();
        assert_eq!(own, ["inner at test.ll:7", "main at test.ll:14"], "{}: {message}", backend.name());
    }
}

#[test]
fn unreachable_is_a_fault() {
    let empty = "define void @oops() noinline {\n unreachable\n}";
    let after_store = "define void @oops() noinline { \n store volatile i32 1, ptr @flag\n unreachable\n}";
    let after_call = "define void @oops() noinline {\n call void @other()\n unreachable\n}";
    let after_branch = "define void @oops() noinline {
        %flag = load volatile i32, ptr @flag
        %is_set = icmp ne i32 %flag, 0
        br i1 %is_set, label %fine, label %bad
      bad:
        unreachable
      fine:
        ret void
      }";
    let rest = "@flag = global i32 0
        define void @other() noinline {\n store volatile i32 0, ptr @flag\n ret void\n}
        define i32 @main() {\n call void @oops()\n call void @other()\n ret i32 0\n}";
    for backend in shipped_machines() {
        for (oops, line) in [(empty, 2), (after_store, 3), (after_call, 3), (after_branch, 6)] {
            let message = fault_of(&link(&format!("{oops}\n{rest}"), backend, Level::Normal), MAX_CYCLES);
            let stack = stack_in(&message);
            let is_right =
                message.starts_with("trap") && stack[0] == format!("oops at test.ll:{line}") && stack.len() == 2;
            assert!(is_right, "{}: {message}", backend.name());
        }
    }
}

#[test]
fn a_deep_stack_is_abridged() {
    let text = "mdl-ir 3
        function @down(n) -> i32 {
            slot room size 4000 align 4
            start = slot_address room
            store.32 start, n [volatile]
            below = call @down(start)
            sum = add.32 below, n
            return sum
        }
        function @main() -> i32 {
            result = call @down(0)
            more = add.32 result, 1
            return more
        }";
    let message = fault_of(&link(text, mdl_machines::find("vex4").unwrap().backend(), Level::Quick), MAX_CYCLES);
    let stack = stack_in(&message);
    assert!(message.starts_with("stack overflow") && stack[13].contains("more calls"), "{message}");
    assert_eq!((stack.len(), stack[17]), (18, "main"), "{message}");
}
