//! What real processors need: each concept gives right results on every machine, and is used where it exists.

use crate::cases::{Case, assert_machines_match_interpreter, program};
use mdl_runtime::{Backend, Engine, Options};

fn machine(name: &str) -> &'static Backend {
    mdl_machines::find(name).unwrap().backend()
}

/// The bundles of the case's function, one a line.
fn bundles(case: &Case, name: &str) -> Vec<String> {
    bundles_by(Engine::Auto, case, name)
}

fn bundles_by(engine: Engine, case: &Case, name: &str) -> Vec<String> {
    let (backend, options) = (machine(name), Options::with_engine(engine));
    let object = backend.compile(&program(std::slice::from_ref(case), backend), &options).unwrap();
    let (_, text) = object.assembly().split_once("\ncase0:\n").unwrap();
    let lines =
        text.lines().map(str::trim).take_while(|line| !line.starts_with(".size")).filter(|line| !line.starts_with('.'));
    let is_end = |line: &&str| name == "mips32" || line.starts_with(['}', ';']);
    lines.collect::<Vec<_>>().split_inclusive(is_end).map(|bundle| bundle.join(" ")).collect()
}

fn count(bundles: &[String], text: &str) -> usize {
    bundles.iter().map(|bundle| bundle.matches(text).count()).sum()
}

fn right(body: &str, inputs: impl IntoIterator<Item = [u64; 2]>) -> Case {
    let case = Case { body: format!("x = low.64 a\ny = low.64 b\n{body}"), inputs: inputs.into_iter().collect() };
    assert_machines_match_interpreter(std::slice::from_ref(&case));
    case
}

fn small_pairs(limit: u64) -> impl Iterator<Item = [u64; 2]> {
    (0..limit).flat_map(move |a| (0..limit).map(move |b| [a, b]))
}

#[test]
fn loads_under_opposite_guards_share_a_bundle_and_a_destination() {
    let case = right(
        "offset = shl.32 y, 2
        p = add.32 offset, @words
        c = ltu.32 x, 3
        branch c -> yes, no
    yes:
        first = load.32 p
        jump done(first)
    no:
        q = add.32 p, 4
        second = load.32 q
        jump done(second)
    done(v):
        r = zext.64 v
        return r",
        small_pairs(6),
    );
    let code = bundles(&case, "hexagon");
    let both = code.iter().find(|bundle| bundle.matches("= memw(").count() == 2).unwrap_or_else(|| panic!("{code:#?}"));
    let destinations: Vec<&str> = both.split(" = memw(").filter_map(|part| part.rsplit(' ').next()).collect();
    assert_eq!(destinations[0], destinations[1], "{both}");
    assert_eq!(count(&code, "jump "), 0, "{code:#?}");
    assert!(bundles(&case, "dsp8").iter().any(|bundle| bundle.matches("] ldw").count() >= 1));
}

#[test]
fn a_guarded_access_does_not_happen_when_its_guard_is_false() {
    // The address is 0 whenever the branch skips the accesses.
    let case = right(
        "p = select.32 x, @words, 0
        c = ne.32 x, 0
        branch c -> access, done(7)
    access:
        old = load.32 p
        store.32 p, y
        jump done(old)
    done(v):
        r = zext.64 v
        return r",
        small_pairs(3),
    );
    assert_eq!(count(&bundles(&case, "dsp8"), "] stw"), 1);
}

#[test]
fn results_are_forwarded_within_a_bundle() {
    let case = right(
        "store.32 @words+8, x [volatile]
        v = load.32 @words+8 [volatile]
        c = eq.32 v, 3
        branch c -> yes, no
    yes:
        t = call @opaque(x)
        r = zext.64 t
        return r
    no:
        return a",
        small_pairs(4),
    );
    let code = bundles(&case, "hexagon");
    assert!(code.iter().any(|bundle| bundle.contains("= memw(") && bundle.contains(".new,#3)) jump")), "{code:#?}");

    let case = right("sum = add.32 x, y\nstore.32 @words+8, sum\nreturn a", small_pairs(2));
    let code = bundles(&case, "hexagon");
    assert!(code[0].contains("= add(") && code[0].contains("memw(") && code[0].contains(".new"), "{code:#?}");
}

#[test]
fn pairs_are_allocated_without_copies_of_halves() {
    let inputs = [[0xffff_ffff, 1], [u64::MAX, 1 << 63], [0x1234_5678_9abc_def0, 0xfedc_ba98_7654_3210]];
    let case = right(
        "w = load.64 @words\ns = add.64 a, w\nt = shl.64 s, 3\nu = xor.64 t, b\nr = sub.64 u, s\nreturn r",
        inputs,
    );
    let code = bundles(&case, "hexagon");
    assert_eq!((count(&code, "memd("), count(&code, "= add(r"), count(&code, "= sub(r")), (1, 1, 1), "{code:#?}");
    assert_eq!(count(&code, " = r"), 0, "{code:#?}");
}

#[test]
fn a_value_can_be_half_of_several_pairs() {
    let body = "p = pair.64 x, y\nq = pair.64 y, x\nd = pair.64 x, x\ns = add.64 p, q\nt = sub.64 s, d\nr = add.64 t, a\nreturn r";
    right(body, [[u64::MAX, 1], [5, 0xffff_fffe], [1 << 31, 1 << 31]]);
}

#[test]
fn a_pair_that_is_loaded_in_an_unrolled_loop_is_used_after_it() {
    let body = "jump loop(0)
    loop(i):
        offset = shl.32 i, 3
        p = add.32 offset, @words
        w = load.64 p [volatile]
        next = add.32 i, 1
        more = ltu.32 next, x
        branch more -> loop(next), done
    done:
        r = add.64 w, b
        return r";
    right(body, (0..20).map(|trips| [trips, u64::MAX]));
}

const NEST: &str = "rows = ne.32 x, 0
        branch rows -> outer(0, 1), done(1)
    outer(i, carried):
        columns = ne.32 y, 0
        branch columns -> inner(0, carried), latch(carried)
    inner(j, digest):
        offset = shl.32 j, 2
        p = add.32 offset, @words
        word = load.32 p
        turned = rotl.32 digest, 5
        mixed = add.32 turned, word
        store.32 p, mixed
        j2 = add.32 j, 1
        more = ne.32 j2, y
        branch more -> inner(j2, mixed), latch(mixed)
    latch(row):
        i2 = add.32 i, 1
        again = ne.32 i2, x
        branch again -> outer(i2, row), done(row)
    done(v):
        r = zext.64 v
        return r";

/// The store is in the loop's last bundle, and the next row reads it.
#[test]
fn nested_hardware_loops_are_right_at_every_trip_count_and_keep_their_last_store() {
    let case = right(NEST, (0..4).flat_map(|rows| (0..27).map(move |columns| [rows, columns])));
    let code = bundles(&case, "hexagon");
    assert!(code.iter().any(|bundle| bundle.ends_with(":endloop0") && bundle.contains(") = r")), "{code:#?}");
    assert_eq!(count(&code, ":endloop1"), 1, "{code:#?}");
}

#[test]
fn pointers_step_in_their_accesses() {
    let case = right(NEST, [[1, 9]]);
    for (name, stepping) in [("hexagon", "++#"), ("dsp8", "++[")] {
        assert!(count(&bundles(&case, name), stepping) > 0, "on {name}");
    }
}

#[test]
fn a_bottom_tested_loop_whose_counter_starts_past_its_bound_runs_once() {
    // The branch in the body keeps `list` from unrolling the loop.
    let case = right(
        "differ = ne.32 x, y
        branch differ -> loop(x, 0), done(-1)
    loop(i, trips):
        skip = eq.32 i, 100
        branch skip -> done(0), latch
    latch:
        counted = add.32 trips, 1
        next = add.32 i, 1
        more = lts.32 next, y
        branch more -> loop(next, counted), done(counted)
    done(v):
        r = zext.64 v
        return r",
        small_pairs(7).chain([[0x7fff_fff0, 0x8000_0005], [0xffff_fffe, 2]]),
    );
    assert_eq!(count(&bundles_by(Engine::List, &case, "hexagon"), ":endloop0"), 1);
}

/// Equal bounds would mean 2^32 iterations, for which the hardware's count would be 0.
#[test]
fn a_loop_that_may_wrap_all_the_way_round_stays_in_software() {
    let case = right(
        "jump loop(x)
    loop(i):
        found = eq.32 i, 20
        branch found -> done(i), latch
    latch:
        next = add.32 i, 1
        more = ne.32 next, y
        branch more -> loop(next), done(next)
    done(v):
        r = zext.64 v
        return r",
        small_pairs(4),
    );
    assert_eq!(count(&bundles_by(Engine::List, &case, "hexagon"), "endloop"), 0);
}

#[test]
fn delay_slots_are_filled() {
    let code = bundles(&right(NEST, [[2, 11]]), "mips32");
    let slots: Vec<&String> =
        code.windows(2).filter(|pair| pair[0].starts_with(['b', 'j'])).map(|pair| &pair[1]).collect();
    assert!(2 * slots.iter().filter(|slot| **slot != "nop").count() > slots.len(), "{code:#?}");
}

#[test]
fn work_is_spread_over_both_clusters() {
    let products: String = (0..12)
        .map(|at| {
            format!(
                "m{at} = shru.32 x, {}\nn{at} = shl.32 y, {}\nv{at} = xor.32 m{at}, n{at}\nstore.32 @words+{}, v{at}\n",
                at + 1,
                at + 2,
                4 * at
            )
        })
        .collect();
    let code = bundles(&right(&format!("{products}r = load.64 @words+8\nreturn r"), [[0x1234_5678, 77]]), "dsp8");
    // Each cluster has one shifter.
    assert!(
        code.iter().any(|bundle| bundle.matches("shru ").count() + bundle.matches("shl ").count() == 2),
        "{code:#?}"
    );
}

#[test]
fn saturating_arithmetic_is_right_where_a_machine_lacks_it() {
    let edges = [0, 1, 0x7fff_ffff, 0x8000_0000, 0x8000_0001, 0xffff_ffff];
    let inputs = edges.into_iter().flat_map(|a| edges.map(|b| [a, b]));
    right(
        "s = addsats.32 x, y\nd = subsats.32 x, y\nu = addsatu.32 x, y\nt = rotl.32 u, 7\nm = xor.32 d, t\nr = pair.64 s, m\nreturn r",
        inputs,
    );
}

/// Lowering one shift can meet the other half of the rotation, where that may not be lowered.
#[test]
fn a_rotation_is_selected_whatever_is_known_of_its_amount() {
    let body = "n = and.32 y, 15\nnear = rotl.32 x, n\nany = rotl.32 x, y\nfixed = rotl.32 y, 7\nm = xor.32 any, fixed\nr = pair.64 near, m\nreturn r";
    right(body, (0..70).map(|amount| [0x8123_4567, amount]));
}

#[test]
fn descriptions_stay_short() {
    for (name, most) in [("hexagon", 900), ("vex4", 200)] {
        let text = mdl_machines::find(name).unwrap().description();
        assert!(text.lines().count() <= most && text.lines().all(|line| line.len() <= 120), "{name}");
    }
}
