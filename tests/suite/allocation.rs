//! Register allocation and pressure, on the faults that other back ends have shipped.

use crate::cases::{Case, assert_machines_match_interpreter, list, program};
use fastrand::Rng;
use mdl_runtime::{Backend, Engine, ErrorKind};
use mdl_tests::{every_machine, odd_machine};

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// Loads `w0`, `w1` and so on. They are volatile, so that none is moved or made again.
fn load_words(count: usize) -> String {
    lines(count, |index| format!("w{index} = load.32 @words+{} [volatile]", 4 * index))
}

/// Returns a digest that depends on the order of `{name}0`, `{name}1` and so on.
fn return_digest(first: &str, name: &str, count: usize) -> String {
    let steps = lines(count, |at| format!("t{at} = rotl.32 d{at}, 5\nd{} = add.32 t{at}, {name}{at}", at + 1));
    format!("d0 = copy.32 {first}\n{steps}digest = zext.64 d{count}\nreturn digest")
}

fn spills(case: &Case, backend: &Backend, engine: Engine) -> usize {
    let program = program(std::slice::from_ref(case), backend);
    let object = backend.compile(&program, &mdl_tests::options(engine)).unwrap();
    object.statistics().functions.iter().find(|function| function.name == "case0").unwrap().spills
}

#[test]
fn values_permuted_on_a_loop_edge() {
    let mut rng = Rng::with_seed(6);
    let case = |round: usize| {
        // From one swap to more values than some machines have registers.
        let count = 2 + round % 30;
        let mut next: Vec<String> = (0..count).map(|index| format!("p{index}")).collect();
        rng.shuffle(&mut next);
        for _ in 0..rng.usize(..3) {
            let replacements = [format!("p{}", rng.usize(..count)), rng.i32(..).to_string(), "fresh".to_owned()];
            next[rng.usize(..count)] = rng.choice(replacements).unwrap();
        }
        let [first, current] = ["w", "p"].map(|name| list((0..count).map(|index| format!("{name}{index}"))));
        let fresh = if rng.bool() { "call @opaque(p0)" } else { "add.32 p0, p1" };
        let body = format!(
            "{loads}x = low.64 a
            jump loop(x, {first})
        loop(left, {current}):
            fresh = {fresh}
            fewer = add.32 left, -1
            branch left -> loop(fewer, {next}), done
        done:
            {digest}",
            loads = load_words(count),
            next = list(next),
            digest = return_digest("fresh", "p", count),
        );
        Case { body, inputs: (0..10).map(|trips| [trips, 0]).collect() }
    };
    assert_machines_match_interpreter(&(0..60).map(case).collect::<Vec<_>>());
}

#[test]
fn spill_offsets_that_do_not_fit_an_immediate() {
    // Their slots reach past 2 KiB, the range of a 12-bit offset.
    const LIVE: usize = 700;
    let body = format!("{}r = call @opaque(w0)\n{}", load_words(LIVE), return_digest("r", "w", LIVE));
    let case = Case { body, inputs: vec![[0, 0]] };
    assert!(spills(&case, odd_machine("small_immediates"), Engine::List) > LIVE);
    assert_machines_match_interpreter(&[case]);
}

#[test]
fn a_tied_input_that_stays_live() {
    // Each input is read again after the operation that may overwrite it, and some fill two places at once.
    let results = "x = low.64 a
        y = low.64 b
        r0 = sub.32 x, y
        r1 = sub.32 y, x
        r2 = mul.32 x, x
        r3 = shl.32 y, y
        product = mul.32 x, y
        r4 = add.32 product, x
        less = ltu.32 x, y
        r5 = select.32 less, r0, y
        r6 = select.32 less, x, less
        r7 = copy.32 y\n";
    let body = format!("{results}{}", return_digest("x", "r", 8));
    assert_machines_match_interpreter(&[Case { body, inputs: vec![[3, 5], [5, 3], [0xffff_fff0, 77], [9, 9]] }]);
}

#[test]
fn flags_that_outnumber_their_registers_and_live_across_a_call() {
    const FLAGS: usize = 20;
    let tests = lines(FLAGS, |at| format!("f{at} = ltu.32 w{at}, x"));
    let choices = lines(FLAGS, |at| format!("c{at} = select.32 f{at}, r, {at}"));
    let (loads, digest) = (load_words(FLAGS), return_digest("r", "c", FLAGS));
    let body = format!("x = low.64 a\n{loads}{tests}r = call @opaque(x)\n{choices}{digest}");
    assert_machines_match_interpreter(&[Case { body, inputs: (0..8).map(|eighth| [eighth << 29, 0]).collect() }]);
}

#[test]
fn a_wide_block_spills_little() {
    // In source order this needs three registers. A scheduler that ignores pressure starts all the loads at once.
    let update = |at: usize| {
        let place = format!("@words+{}", 4 * at);
        format!(
            "w{at} = load.32 {place}\ns{at} = add.32 w{at}, x\nt{at} = xor.32 s{at}, w{at}\nstore.32 {place}, t{at}"
        )
    };
    let body = format!("x = low.64 a\n{}r = load.64 @words+200\nreturn r", lines(100, update));
    let case = Case { body, inputs: vec![[1, 0], [77, 0]] };
    for backend in every_machine() {
        for &engine in Engine::ALL {
            let spills = spills(&case, backend, engine);
            assert!(spills <= 8, "{spills} spills on {} with {engine}", backend.name());
        }
    }
    assert_machines_match_interpreter(&[case]);
}

#[test]
fn an_operation_that_can_never_issue_is_refused_before_a_scheduler_waits_for_it() {
    let machine = crate::plain_machine() + "op greedy(d: r, a: r, x: r) on mul, mul { d = a * x }";
    let error = Backend::load_text("greedy.mdl", &machine, &[]).map(drop).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Description);
    assert!(error.to_string().lines().next().unwrap().contains("`greedy`"), "{error}");
}
