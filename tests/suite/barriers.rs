//! Operations on control registers, and those without effects, happen as often and in the order that C calls them.

use mdl_runtime::internal::interpret;
use mdl_runtime::{Backend, Engine, Level, Options, Program};
use mdl_tests::images::assemble;
use mdl_tests::{MAX_CYCLES, in_repository, read};
use rayon::prelude::*;
use std::io::sink;

const TRIPS: u32 = 11;

/// `@straight` is a loop of one block, which may be unrolled and pipelined. `@branching` tempts an engine to move a
/// call out of its arm, or past a call of a function.
const PROGRAM: &str = "mdl-ir 1
data @cells size 64 { }
data @trips { i32 11 }

function @straight(count) -> i32 {
    jump loop(0, 0)
loop(i, sum):
    offset = shl.32 i, 2
    cell = add.32 offset, @cells
    marked = or.32 i, 0x7700
    store.32 cell, marked
    call @__mdl_fence()
    call @__mdl_sleep()
    before = call @__mdl_csr_read(2)
    call @__mdl_csr_write(2, 9)
    call @__mdl_csr_write(2, i)
    after = call @__mdl_csr_read(2)
    call @__mdl_accumulate(-1)
    both = add.32 before, after
    total = add.32 sum, both
    next = add.32 i, 1
    more = ltu.32 next, count
    branch more -> loop(next, total), done
done:
    return total
}

function @exchange(value) -> i32 {
    old = call @__mdl_csr_swap(value)
    call @__mdl_csr_write(3, old)
    return 0
}

function @branching(count) -> i32 {
    jump loop(0, 0)
loop(i, sum):
    odd = and.32 i, 1
    branch odd -> yes, no
yes:
    call @__mdl_signal(i)
    unused = call @__mdl_csr_swap(i)
    jump join
no:
    call @__mdl_csr_set(5)
    third = ltu.32 i, 6
    branch third -> inner, join
inner:
    ignored = call @exchange(100)
    jump join
join:
    seen = call @__mdl_csr_read(0)
    total = add.32 sum, seen
    next = add.32 i, 1
    more = ltu.32 next, count
    branch more -> loop(next, total), done
done:
    return total
}

function @main() -> i32 {
    count = load.32 @trips [volatile]
    first = call @straight(count)
    second = call @branching(count)
    third = call @__mdl_total_high()
    fourth = call @__mdl_csr_read(3)
    a = add.32 first, second
    b = add.32 third, fourth
    c = add.32 a, b
    return c
}
";

/// What `PROGRAM` returns, and what it does in order.
fn expected() -> (u32, Vec<String>) {
    let mut events = Vec::new();
    let mut result = 0_u32;
    let mut total = 0_u64;
    for i in 0..TRIPS {
        total += u64::from(u32::MAX);
        result += i + i.saturating_sub(1);
        events.extend([format!("store {:x}", 0x7700 | i), "csr4 1".into(), "csr5 2".into(), "csr2 9".into()]);
        events.extend([format!("csr2 {i:x}"), format!("total0 {total:x}")]);
    }
    let mut swapped = 0;
    let mut displaced = 0;
    for i in 0..TRIPS {
        if i % 2 == 1 {
            events.extend([format!("csr6 {i:x}"), format!("csr0 {i:x}")]);
            swapped = i;
        } else {
            events.push("csr1 5".into());
        }
        if i % 2 == 0 && i < 6 {
            displaced = std::mem::replace(&mut swapped, 100);
            events.extend(["csr0 64".into(), format!("csr3 {displaced:x}")]);
        }
        result += swapped;
    }
    (result + (total >> 8) as u32 + displaced, events)
}

/// The machine with the operations, and a twin on which those without effects write a register that a trace shows.
fn twins(name: &str, additions: &str) -> [Backend; 2] {
    let path = match mdl_machines::find(name) {
        Some(_) => in_repository(format!("machines/{name}.mdl")),
        None => in_repository(format!("tests/machines/{name}.mdl")),
    };
    let operations = read("tests/machines/parts/control_registers.mdl").replace("mdl 1;", additions);
    let logging = operations
        .replace("op fence on alu;", "op fence on alu { csr4 = 1 }")
        .replace("op sleep on alu;", "op sleep on alu { csr5 = 2 }")
        .replace("op signal(a: r) on alu;", "op signal(a: r) on alu { csr6 = a }");
    [operations, logging].map(|more| Backend::load_text(&path.to_string_lossy(), &(read(&path) + &more), &[]).unwrap())
}

fn events(trace: &[u8]) -> Vec<String> {
    let event = |line: &str| match line.split(' ').collect::<Vec<_>>()[1..] {
        ["write", register, value] if ["csr", "total"].iter().any(|file| register.starts_with(file)) => {
            Some(format!("{register} {:x}", u64::from_str_radix(value, 16).unwrap()))
        }
        ["store", _, _, value] if value.starts_with("000077") => Some(format!("store {}", &value[4..])),
        _ => None,
    };
    String::from_utf8_lossy(trace).lines().filter_map(event).collect()
}

fn methods() -> Vec<Options> {
    let mut all: Vec<Options> = Engine::ALL.iter().map(|&engine| mdl_tests::options(engine)).collect();
    for level in [Level::Quick, Level::Thorough, Level::Size] {
        let mut options = Options::default();
        options.level = level;
        options.budget = Some(50);
        all.push(options);
    }
    all
}

#[test]
fn they_keep_their_number_and_order_under_every_engine_and_level() {
    let machines = [
        ("vex4", ""),
        ("hetero", ""),
        ("hexagon", "unit alu = s2 | s3;"),
        ("dsp8", "unit alu = l1 | l2;"),
        ("slow_stores", ""),
        ("mixed_interlocks", ""),
    ];
    let (result, in_order) = expected();
    machines.par_iter().for_each(|&(name, additions)| {
        let [backend, twin] = twins(name, additions);
        let program = Program::from_ir("barriers.mir", PROGRAM, &backend).unwrap();
        assert_eq!(interpret(&backend, &program, MAX_CYCLES).unwrap().0, result);
        for options in methods() {
            let what = format!("{name} with {} at {:?}", options.engine, options.level);
            let object = backend.compile(&program, &options).unwrap_or_else(|error| panic!("{what}: {error}"));
            let mut trace = Vec::new();
            let run =
                assemble(&what, object.assembly(), &twin).run_traced(MAX_CYCLES, &mut sink(), &mut sink(), &mut trace);
            assert_eq!(run.unwrap_or_else(|error| panic!("{what}: {error}")).result, result, "{what}");
            assert_eq!(events(&trace), in_order, "{what}");
        }
    });
}

#[test]
fn the_header_passes_no_control_register_and_promises_no_purity() {
    let [backend, _] = twins("vex4", "");
    let header = backend.header();
    for declaration in [
        "void __mdl_csr_write(int /* which, a constant */, int /* a */);",
        "int __mdl_csr_read(int /* which, a constant */);",
        "int __mdl_csr_swap(int /* a */);",
        "int __mdl_total_high(void);",
        "void __mdl_fence(void);",
        "void __mdl_signal(int /* a */);",
    ] {
        assert!(header.contains(&format!("\n{declaration}\n")), "{declaration} is not in:\n{header}");
    }
}

#[test]
fn the_header_passes_no_register_that_is_a_by_product() {
    let backend = Backend::load(in_repository("tests/files/machines/by_product.mdl"), &[]).unwrap();
    assert!(backend.header().contains("\nint __mdl_bump(int /* a */);\n"));
}
