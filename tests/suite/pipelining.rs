//! Pipelined loops at every trip count, on the faults that other back ends have shipped.

use crate::cases::{Case, assert_match_interpreter, cycles, remarks, shipped};
use fastrand::Rng;
use mdl_runtime::{Engine, Options};
use mdl_tests::{every_machine, shipped_machines};

/// Three times the most stages of a kernel, and for counted loops that times the most iterations in a pass.
const MOST_PASSES: u64 = 24;
const MOST_TRIPS: u64 = 8 * MOST_PASSES + 8;

fn modulo(engine: Engine) -> Options {
    let mut options = Options::with_engine(engine);
    options.pipeline = Some(true);
    options
}

/// A loop with a pointer `p` that starts amid `@words`, and carried values `u`, `v` and `w`. The body gives `x`, `y`
/// and `z`. The result depends on the old and the new values of the last iteration, and on the memory around it.
fn looping(step: i32, body: &str, carried: &str, is_counted: bool) -> Case {
    // A counter that steps by 3 is not recognised, so its loop is neither unrolled nor given to the hardware.
    let (scale, trips) = if is_counted { (1, MOST_TRIPS) } else { (3, MOST_PASSES + 1) };
    let body = format!(
        "count = low.64 a
        end = mul.32 count, {scale}
        seed = low.64 b
        branch count -> loop(@words+2048, 0, seed, 5, count), done(@words+2048, 1, 2)
    loop(p, i, u, v, w):
        {body}
        q = add.32 p, {step}
        j = add.32 i, {scale}
        more = ne.32 j, end
        branch more -> loop(q, j, {carried}), last
    last:
        old = sub.32 u, w
        new = sub.32 x, z
        jump done(p, old, new)
    done(at, first, second):
        behind = add.32 at, {back}
        here = load.32 at
        there = load.32 behind
        low = xor.32 first, here
        high = add.32 second, there
        result = pair.64 low, high
        return result",
        back = -2 * step
    );
    Case { body, inputs: (0..=trips).map(|count| [count, count * 77]).collect() }
}

/// Loads from `p`, and stores this many bytes from it.
fn through_memory(distance: i32) -> String {
    format!("x = load.32 p\ny = mul.32 x, 9\nz = xor.32 y, u\nt = add.32 p, {distance}\nstore.32 t, z")
}

fn faults(is_counted: bool) -> Vec<Case> {
    let long = "x = load.32 p\nt = mul.32 x, x\ns = rotl.32 t, 7\ny = mul.32 s, 11\nz = xor.32 y, x";
    let indirect =
        "x = load.32 p\nk = and.32 x, 60\nt = add.32 k, @words\ny = load.32 t\nz = add.32 y, v\nstore.32 t, z";
    let mut cases = vec![
        // Values that are carried over one, two and three iterations, and read after the loop.
        looping(4, long, "z, u, v", is_counted),
        looping(-4, &format!("{long}\nr = add.32 z, w\nstore.32 p, r"), "x, u, y", is_counted),
        looping(4, long, "7, seed, u", is_counted),
        looping(4, indirect, "y, x, w", is_counted),
    ];
    // Dependences through memory in both directions, at distances from 1 to beyond the stages.
    for (step, distance) in [(4, 4), (4, 8), (4, 36), (4, -8), (-4, -4), (-4, -12), (-4, 8), (8, 4)] {
        cases.push(looping(step, &through_memory(distance), "i, v, w", is_counted));
    }
    cases
}

#[test]
fn every_trip_count_on_every_machine() {
    let cases: Vec<Case> = [faults(true), faults(false)].into_iter().flatten().collect();
    assert_match_interpreter(&cases, &every_machine(), &[Options::default()]);
    assert_match_interpreter(&cases, &shipped_machines(), &[modulo(Engine::List), Options::with_engine(Engine::Ms)]);
    for name in ["vex4", "hexagon", "dsp8", "hetero"] {
        let made = remarks(&cases, shipped(name), &modulo(Engine::List));
        let pipelined = made.iter().filter(|remark| remark.contains("is pipelined in")).count();
        assert!(pipelined >= cases.len() / 2, "on {name}: {made:#?}");
    }
}

#[test]
fn random_bodies() {
    let mut rng = Rng::with_seed(11);
    let mut case = |round: usize| {
        let (mut names, mut body) = (["u", "v", "w", "i", "seed"].map(str::to_owned).to_vec(), String::new());
        for name in (0..rng.usize(..10)).map(|index| format!("t{index}")).chain(["x", "y", "z"].map(str::to_owned)) {
            let ([a, b], offset) = ([(); 2].map(|()| rng.choice(&names).unwrap().clone()), 4 * rng.i32(-3..4));
            body += &match rng.usize(..6) {
                0 | 1 => format!("{name}.at = add.32 p, {offset}\n{name} = load.32 {name}.at\n"),
                2 => format!("{name}.at = add.32 p, {offset}\n{name} = sub.32 {a}, {b}\nstore.32 {name}.at, {a}\n"),
                _ => format!("{name} = {}.32 {a}, {b}\n", rng.choice(["add", "xor", "mul", "sub", "minu"]).unwrap()),
            };
            names.push(name);
        }
        let carried = [(); 3].map(|()| rng.choice(&names[1..]).unwrap().clone()).join(", ");
        looping(rng.choice([4, -4, 8]).unwrap(), &body, &carried, round.is_multiple_of(2))
    };
    let cases: Vec<Case> = (0..24).map(&mut case).collect();
    assert_match_interpreter(&cases, &shipped_machines(), &[Options::default(), Options::with_engine(Engine::Grip)]);
}

/// A load takes three cycles, so at an interval of one its results need three registers in turn.
#[test]
fn values_that_outlive_a_pass_are_expanded() {
    let case = [looping(4, "x = load.32 p\ny = copy.32 x\nz = xor.32 y, u", "z, 0, 0", false)];
    let text = mdl_machines::find("vex4").unwrap().description();
    let wide = mdl_runtime::Backend::load_text("wide.mdl", text, &[("WIDTH".to_owned(), 8)]).unwrap();
    assert_match_interpreter(&case, &[&wide], &[modulo(Engine::List)]);
    let made = remarks(&case, &wide, &modulo(Engine::List));
    assert!(
        made.iter().any(|remark| remark.starts_with("case0") && remark.contains("at an interval of 1 against")),
        "{made:#?}"
    );
}

#[test]
fn the_switch_and_the_reasons() {
    let (vex4, case) = (shipped("vex4"), [looping(4, &through_memory(-8), "i, v, w", false)]);
    let mut off = Options::default();
    (off.pipeline, off.nests) = (Some(false), Some(mdl_runtime::Nests::None));
    assert!(remarks(&case, vex4, &off).iter().all(|remark| !remark.contains("the loop")));
    assert!(remarks(&case, vex4, &Options::with_engine(Engine::Ts2)).is_empty());
    assert!(cycles(&case, vex4, &modulo(Engine::List)) < cycles(&case, vex4, &Options::with_engine(Engine::List)));
    let say = |body: &str, words: &str| {
        let made = remarks(&[looping(4, body, "z, v, w", false)], vex4, &Options::default());
        assert!(made.iter().any(|remark| remark.starts_with("case0") && remark.contains(words)), "{made:#?}");
    };
    say(&through_memory(4), "from a recurrence");
    say(
        "x = load.32 p\nr = add.32 p, 64\ny = load.32 r\nz = xor.32 x, y\nt = add.32 p, -4\nstore.32 t, z",
        "a bound of 3 from `",
    );
    say("x = call @opaque(u)\nz = xor.32 x, 1", "is not pipelined, since it has a call");
}
