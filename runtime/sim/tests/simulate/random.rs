//! Random code against the naive model.

use crate::assemble::operation;
use crate::{MACHINE, assemble, hosted_with, model, run_on, run_unobserved};
use fastrand::Rng;
use mdl_core::Description;
use mdl_sim::{FaultKind, Outcome};

const BODY: usize = 12;

/// An empty loop body of `BODY` bundles that runs five times, and then a hash of the registers and memory.
fn skeleton() -> String {
    let start = "mov r4 11 | mov r5 222 | mov r6 3333 | mov r10 4;";
    let end = "; ; ; ; mix r3 r4; mix r3 r5; mix r3 r6; mix r3 r7; ldw r4 r1 0; ldw r5 r1 4; mix r3 r4; mix r3 r5; ret";
    format!("{start}{} add r10 r10 -1 | br r10 @1 {end}", ";".repeat(BODY))
}

fn random_operation(rng: &mut Rng, bundle: usize) -> String {
    let [d, a, b] = [(); 3].map(|()| format!("r{}", rng.choice([0, 3, 4, 5, 6, 7]).unwrap()));
    let (number, byte) = (rng.u8(..), rng.u8(..8));
    let choices = [
        format!("{} {d} {a} {b}", rng.choice(["add", "add.e", "add.u", "add.i", "sum"]).unwrap()),
        format!("{} {d} {a} {number}", rng.choice(["add", "add.e", "add.u", "add.i", "sum"]).unwrap()),
        format!("{} {d} {a}", rng.choice(["mov", "mix", "swap", "near", "late"]).unwrap()),
        format!("{} {d} {} {a}", rng.choice(["sumif", "sumunless"]).unwrap(), rng.choice(["r0", "r10"]).unwrap()),
        format!("add {d} alu{}.out {a}", rng.u8(..2)),
        format!("ldb {d} r1 {byte}"),
        format!("ldw {d} r1 {}", byte & 4),
        format!("stw r1 {} {a}", byte & 4),
        format!("stb.slow r1 {byte} {a}"),
        rng.choice(["slow", "either", "tardy", "early"]).unwrap().into(),
        format!("{} {a} @{}", rng.choice(["br", "br.d", "br.t"]).unwrap(), rng.usize(bundle + 1..=BODY + 1)),
    ];
    rng.choice(choices).unwrap()
}

/// One without timing of its own, so that most are legal and their primitives meet in every order.
fn random_computation(rng: &mut Rng, bundle: usize) -> String {
    let [d, a, b] = [(); 3].map(|()| format!("r{}", rng.u8(3..8)));
    let [x, y] = [&a, &b].map(|register| match rng.u8(..6) {
        0 => rng.i8(..).to_string(),
        1 => rng.choice([0, 1, i32::MIN, i32::MAX, -1]).unwrap().to_string(),
        _ => register.clone(),
    });
    let mut name = |names: &'static str| rng.choice(names.split(' ').collect::<Vec<_>>()).unwrap();
    let pure = name("sub mul and or xor shl shr sar eq ne lt le ltu leu min pick wide");
    let (tied, load, store) = (name("mix swap twins incif"), name("ldb ldbu ldh ldhu"), name("stb sth"));
    let (branch, offset) = (name("beq bne blt ble bleu bdec"), name("0 2 4 6"));
    match rng.u8(..12) {
        0 => format!("{tied} {d} {a}"),
        1 => format!("{load} {d} r1 {offset}"),
        2 => format!("{store} r1 {offset} {y}"),
        3 => format!("{branch} {a} {y} @{}", rng.usize(bundle + 1..=BODY + 1)),
        4 => format!("add {d} {a} {y}"),
        _ => format!("{pure} {d} {x} {y}"),
    }
}

#[test]
fn the_simulator_agrees_with_the_naive_model() {
    let (legal, illegal) = compare(&MACHINE, 200, random_operation);
    assert!(legal > 4000 && illegal > 4000, "{legal} legal and {illegal} illegal");
}

/// With a cache, the clock works out the interlocks as the code runs.
#[test]
fn misses_only_add_their_cycles_to_those_of_the_naive_model() {
    let machine = hosted_with("cache data { size 4; line 2; miss 3; } cache instructions { size 64; line 8; miss 1; }");
    let (legal, _) = compare(&machine, 60, random_operation);
    assert!(legal > 1200, "{legal} legal");
}

#[test]
fn primitives_and_their_pairs_compute_what_the_naive_model_does() {
    let (legal, _) = compare(&MACHINE, 200, random_computation);
    assert!(legal > 4000, "{legal} legal");
}

fn without_memory_stalls(outcome: Outcome) -> Outcome {
    Outcome { cycles: outcome.cycles - outcome.memory.map_or(0, |stalls| stalls.cycles()), memory: None, ..outcome }
}

/// Each program grows by one operation at a time and keeps those that are legal, so that it gets dense.
fn compare(machine: &Description, seeds: u64, random_operation: fn(&mut Rng, usize) -> String) -> (u32, u32) {
    let (mut legal, mut illegal) = (0, 0);
    for seed in 0..seeds {
        let mut rng = Rng::with_seed(seed);
        let mut image = assemble(&skeleton());
        for step in 0..80 {
            let bundle = rng.usize(1..=BODY);
            let text = random_operation(&mut rng, bundle);
            image.code[bundle].1.push(operation(&text));
            let run = if step % 10 == 9 { run_on } else { run_unobserved };
            let (expected, actual) = (model::run(&image), run(machine, &image, 10_000).map(without_memory_stalls));
            let context = format!("seed {seed}, step {step}, `{text}` in bundle {bundle}: {actual:?}");
            assert_eq!(actual.map_err(|fault| fault.kind()), expected.ok_or(FaultKind::Hazard), "{context}");
            if expected.is_some() {
                legal += 1;
            } else {
                illegal += 1;
                image.code[bundle].1.pop();
            }
        }
    }
    (legal, illegal)
}
