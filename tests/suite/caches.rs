//! The simulator's caches against a plain model, and in both kinds of back end.

use crate::plain_machine;
use mdl_ir::schedule::bundle_bytes;
use mdl_runtime::internal::{description, image, interpret};
use mdl_runtime::{Backend, Engine, Program};
use mdl_tests::{MAX_CYCLES, in_repository, run, samples};
use std::collections::BTreeMap;
use std::io::sink;

mdl_macros::machine!(mod cached = "../machines/timed/cached.mdl");

#[derive(Clone, Copy, Debug)]
struct Geometry {
    size: u32,
    line: u32,
    ways: u32,
    write_through: bool,
}

#[derive(Clone, Copy)]
struct Reference {
    address: u32,
    bytes: u32,
    is_store: bool,
}

/// The cache is a list of lines, each with the time of its last use.
fn misses(geometry: Geometry, references: &[Reference]) -> u64 {
    let sets = geometry.size / geometry.line / geometry.ways;
    let mut last_uses: BTreeMap<u32, u64> = BTreeMap::new();
    let (mut time, mut misses) = (0, 0);
    for reference in references {
        let mut lines: Vec<u32> = (0..reference.bytes).map(|byte| (reference.address + byte) / geometry.line).collect();
        lines.dedup();
        for line in lines {
            time += 1;
            if !last_uses.contains_key(&line) {
                if reference.is_store && geometry.write_through {
                    continue;
                }
                misses += 1;
                let rivals: Vec<u32> = last_uses.keys().copied().filter(|other| other % sets == line % sets).collect();
                if rivals.len() as u32 == geometry.ways {
                    last_uses.remove(&rivals.into_iter().min_by_key(|rival| last_uses[rival]).unwrap());
                }
            }
            last_uses.insert(line, time);
        }
    }
    misses
}

#[test]
fn misses_are_those_of_a_plain_model_that_replays_the_addresses() {
    const MISS: u64 = 7;
    let text = plain_machine().replace("unit mem: 2", "unit mem: 1");
    let load = |caches: &str| Backend::load_text("plain.mdl", &format!("{text}{caches}"), &[]).unwrap();
    let uncached = load("");
    let machine = description(&uncached);
    let sample = samples().into_iter().find(|sample| sample.name == "structs").unwrap();
    let executable = uncached.link(&sample.program(&uncached), &Default::default()).unwrap();
    let image = image(&executable);

    // The addresses come from a machine without caches.
    let (mut fetches, mut accesses) = (Vec::new(), Vec::new());
    let mut record = |issue: &mdl_sim::Issue| {
        let bytes = bundle_bytes(&image.code[issue.bundle].1, machine);
        fetches.push(Reference { address: issue.address, bytes, is_store: false });
        assert!(issue.loads.len() + issue.stores.len() <= 1, "the order of a bundle's accesses would matter");
        let loads = issue.loads.iter().map(|load| (load.address, load.bytes, false));
        let stores = issue.stores.iter().map(|store| (store.address, store.bytes, true));
        accesses.extend(loads.chain(stores).map(|(address, bytes, is_store)| Reference {
            address,
            bytes: bytes.into(),
            is_store,
        }));
    };
    let plain =
        mdl_sim::observe(machine, image, MAX_CYCLES, mdl_sim::World::new(&mut sink(), &mut sink()), &mut record)
            .unwrap();
    assert!(fetches.len() > 2000 && accesses.len() > 500, "{} and {}", fetches.len(), accesses.len());

    let geometries = [(64, 16, 1), (256, 32, 2), (192, 8, 4), (96, 2, 3), (128, 16, 8), (4096, 64, 4)];
    for (turn, (size, line, ways)) in geometries.into_iter().enumerate() {
        let geometry = Geometry { size, line, ways, write_through: turn % 2 == 1 };
        let entries = format!("size {size}; line {line}; ways {ways}; miss {MISS};");
        let policy = if geometry.write_through { "write_through;" } else { "" };
        let backend = load(&format!("cache instructions {{ {entries} }} cache data {{ {entries} {policy} }}"));
        let (mut stdout, mut stderr) = (sink(), sink());
        let world = mdl_sim::World::new(&mut stdout, &mut stderr);
        let outcome = mdl_sim::simulate(None, description(&backend), image, MAX_CYCLES, world).unwrap();
        let stalls = outcome.memory.unwrap();
        let expected = [misses(geometry, &fetches), misses(geometry, &accesses)];
        assert_eq!([stalls.instruction_misses, stalls.data_misses], expected, "{geometry:?}");
        assert_eq!(outcome.cycles, plain.cycles + MISS * (expected[0] + expected[1]), "{geometry:?}");
    }
}

/// Reads each region as bytes, halves and words, and prints a letter from each trip.
const MIXER: &str = r#"
    @table = constant [8 x i32] [i32 16909060, i32 -559038737, i32 3, i32 70000, i32 -1, i32 258, i32 65536, i32 9]
    @sums = global [128 x i16] zeroinitializer
    @seed = global i32 305419896
    declare i32 @putchar(i32)
    define i32 @main() {
    entry:
      %local = alloca [32 x i32]
      call void @llvm.memset.p0.i32(ptr %local, i8 1, i32 128, i1 false)
      %first = load volatile i32, ptr @seed
      br label %loop
    loop:
      %i = phi i32 [0, %entry], [%next, %loop]
      %x = phi i32 [%first, %entry], [%y, %loop]
      %in_table = getelementptr i8, ptr @table, i32 %i
      %byte = load i8, ptr %in_table
      %signed = sext i8 %byte to i32
      %in_local = getelementptr i32, ptr %local, i32 %i
      store i32 %x, ptr %in_local
      %odd = or i32 %i, 1
      %half_at = getelementptr i16, ptr %local, i32 %odd
      %half = load i16, ptr %half_at
      %far = shl i32 %i, 2
      %in_sums = getelementptr i16, ptr @sums, i32 %far
      store i16 %half, ptr %in_sums
      %word = load volatile i32, ptr %in_sums
      %quotient = udiv i32 %word, %odd
      %sum = add i32 %quotient, %signed
      %y = xor i32 %x, %sum
      %low = and i32 %y, 15
      %letter = add i32 %low, 65
      %printed = call i32 @putchar(i32 %letter)
      %next = add i32 %i, 1
      %more = icmp ult i32 %next, 32
      br i1 %more, label %loop, label %done
    done:
      ret i32 %y
    }
    declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)"#;

#[test]
fn generated_and_loaded_back_ends_agree_on_regions_caches_and_byte_order() {
    let loaded = Backend::load(in_repository("tests/machines/timed/cached.mdl"), &[]).unwrap();
    let program = Program::from_llvm("mixer.ll", MIXER, &loaded).unwrap();
    let expected = interpret(&loaded, &program, MAX_CYCLES).unwrap();
    let [first, second] = [cached::backend(), &loaded].map(|backend| {
        let (run, output) = run("mixer", &program, backend, Engine::Auto);
        assert_eq!((run.result, output), expected);
        (run.cycles, run.ops, run.memory.unwrap())
    });
    assert_eq!(first, second);
    let memory = first.2;
    assert!(memory.instruction_misses > 0 && memory.data_misses > 0 && memory.bank_stalls > 0, "{memory:?}");
}

/// The stack has a region of its own, which is larger than that of the data.
#[test]
fn the_interpreter_has_the_room_of_all_regions() {
    let regions = "region code { base 0; size 4096; space code; holds code; }
        region ram { base 0xffff_ff00; size 256; space data; holds data; }
        region fast { base 0x1000; size 4096; space data; holds stack; }";
    let backend = Backend::load_text("plain.mdl", &(plain_machine() + regions), &[]).unwrap();
    let source = "@seven = global i32 7
        define i32 @main() {
          %local = alloca [2000 x i8]
          %x = load volatile i32, ptr @seven
          store volatile i32 %x, ptr %local
          %y = load volatile i32, ptr %local
          ret i32 %y
        }";
    let program = Program::from_llvm("local.ll", source, &backend).unwrap();
    assert_eq!(interpret(&backend, &program, 100).unwrap().0, 7);
    assert_eq!(run("local", &program, &backend, Engine::Auto).0.result, 7);
}
