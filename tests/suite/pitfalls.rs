//! Kinds of fault that other back ends have shipped, where no suite on their subject holds them.

use crate::cases::{Case, assert_match_interpreter, program, shipped};
use crate::plain_machine;
use mdl_checker::{Rule, check_packing};
use mdl_core::RuleId;
use mdl_engines::{Context, Method, Motion, Overlap, Strategy};
use mdl_ir::schedule::{Schedule, Segment};
use mdl_ir::{Function, Module};
use mdl_runtime::internal::{context, description, inspect};
use mdl_runtime::{Backend, Engine, Level, Options, Program};
use mdl_select::{Aim, Bindings, Match, Matcher, MutationSets, Node, Selector};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

fn load(text: &str) -> Backend {
    Backend::load_text("pitfall.mdl", text, &[]).unwrap()
}

fn every_engine() -> Vec<Options> {
    Engine::ALL.iter().map(|&engine| mdl_tests::options(engine)).collect()
}

/// The body reads `x` and `y`, and gives `r`.
fn on_words(body: &str) -> Case {
    let body = format!("x = low.64 a\ny = low.64 b\n{body}\nwide = zext.64 r\nreturn wide");
    Case { body, inputs: vec![[3, 5], [0x8000_0000, 0xffff_ffff], [0x1234_5678, 0x9abc_def0]] }
}

fn assembly(case: &Case, backend: &Backend) -> String {
    let program = program(std::slice::from_ref(case), backend);
    backend.compile(&program, &Options::default()).unwrap().assembly().to_owned()
}

/// The only function of `program` after `pass`, and its schedule by `list`.
fn only_function(program: &Program, backend: &Backend, pass: &str) -> (Module, Function, Schedule) {
    let seen = Mutex::new(None);
    let (module, mut schedules) = inspect(backend, program, Engine::List, &|name, _, function| {
        if name == pass {
            *seen.lock().unwrap() = Some(function.clone());
        }
    })
    .unwrap();
    assert_eq!(schedules.len(), 1);
    (module, seen.into_inner().unwrap().unwrap(), schedules.remove(0).1)
}

/// `y` arrives in `r4`, and is read again after each product.
#[test]
fn a_register_that_only_an_operation_s_statements_name_is_known_to_be_written() {
    let multiply = "op mul(d: r, a: r, x: r) on mul latency 2 { d = a * x; r4 = mulhu(a, x) }";
    let machine = load(&(plain_machine() + multiply));
    let case = on_words("p = mul.32 x, y\ns = add.32 p, y\nq = mul.32 s, x\nr = xor.32 q, y");
    assert_eq!(assembly(&case, &machine).matches("\tmul ").count(), 2);
    assert_match_interpreter(&[case], &[&machine], &every_engine());
}

#[test]
fn an_operation_that_can_never_issue_is_refused_whatever_overfills_its_unit() {
    for declarations in [
        "op greedy(d: r, a: r) on mul[0..3], mul[2] { d = a * a }",
        "op greedy(d: r, a: r) on mul | branch, mul | branch, mul { d = a * a }",
        "imm long = signed 32 on slot, slot, slot; op greedy(d: r, a: r, x: long) on mul { d = a * x }",
        "unit port: 1; regfile q: 4 x i32 { reads on port; } op greedy(d: r, a: q, x: q) on mul { d = a * x }",
        "unit port: 1; regfile q: 4 x i32 { writes on port; } op greedy(d: q, e: q, a: r) on mul { d = a; e = a * a }",
    ] {
        let error = Backend::load_text("greedy.mdl", &(plain_machine() + declarations), &[]).map(drop).unwrap_err();
        assert!(error.to_string().contains("`greedy` can never issue"), "{declarations}: {error}");
    }
}

/// The set of `x << 3` holds `x * 8` and `(x + x) * 4`. Both fit the pattern of `small`, which is true of only one.
#[test]
fn a_guard_is_tested_on_the_member_that_its_pattern_matched() {
    let machine = load(
        &(plain_machine().replace("shl  { d = a << x }", "")
            + "op shl(d: r, a: r, x: r) on alu { d = a << x }
            op once(d: r, y: r, a: r, k: imm32) on mul { d = y - a * k }
            op twice(d: r, y: r, a: r, k: imm32) on mul { d = y - (a + a) * k }
            rule whole(n: const): x << n => x * (1 << n);
            rule halved: x << n => (x + x) * (1 << n - 1) if gtu(n & 31, 1);
            rule small: x * c + y => y - x * -(c & 7) if ltu(c, 8);"),
    );
    let case = |amount: u32| on_words(&format!("p = shl.32 x, {amount}\nr = add.32 p, y"));
    assert!(assembly(&case(3), &machine).contains("\ttwice "));
    assert_match_interpreter(&(1..6).map(case).collect::<Vec<_>>(), &[&machine], &every_engine());
}

/// Counts the questions that a machine's matcher is asked.
struct Counting<'a>(&'a dyn Matcher, AtomicUsize);

impl Counting<'_> {
    fn asked(&self) -> &dyn Matcher {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0
    }
}

impl Matcher for Counting<'_> {
    fn match_forms(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>) {
        self.asked().match_forms(sets, node, found);
    }

    fn match_rules(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>) {
        self.asked().match_rules(sets, node, found);
    }

    fn match_lowerings(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>) {
        self.asked().match_lowerings(sets, node, found);
    }

    fn match_mutations(&self, sets: &MutationSets, node: Node, found: &mut Vec<Match>) {
        self.asked().match_mutations(sets, node, found);
    }

    fn rewrite(&self, rule: RuleId, bound: &Bindings, sets: &mut MutationSets) -> Option<Node> {
        self.asked().rewrite(rule, bound, sets)
    }
}

/// What selection and Mutation Scheduling ask about a chain in which each link is scaled and added to.
fn questions_about_a_chain(links: usize, factor: u32) -> usize {
    let link = |at: usize| {
        format!(
            "w{at} = load.32 @words+{}\nt{at} = mul.32 s{at}, {factor}\ns{} = add.32 t{at}, w{at}\n",
            4 * at,
            at + 1
        )
    };
    let body: String = (0..links).map(link).collect();
    let text =
        format!("mdl-ir 1\ndata @words size 4096 {{ }}\nfunction @main(s0) -> i32 {{\n{body}return s{links}\n}}\n");
    let hetero = shipped("hetero");
    let (module, function, _) = only_function(&Program::from_ir("chain.mir", &text, hetero).unwrap(), hetero, "layout");
    let plain = context(hetero, &module.tags);
    let counting = Counting(plain.selector.matcher, AtomicUsize::new(0));
    let selector = Selector { matcher: &counting, ..plain.selector };
    let selected = mdl_select::select(function, selector, Aim::Speed).unwrap();
    let method = Method {
        motion: Motion::Percolation,
        overlap: Overlap::None,
        mutates: true,
        may_reassociate: false,
        wants_remarks: false,
        spare_eighths: 0,
        crowded_in_turn: false,
    };
    mdl_engines::schedule(selected.into(), Strategy::Global(method), Context { selector, ..plain }).unwrap();
    counting.1.into_inner()
}

#[test]
fn the_work_of_rules_grows_in_step_with_a_chain() {
    for factor in [1, 10] {
        let [short, long] = [150, 600].map(|links| questions_about_a_chain(links, factor));
        // Work that grew with the square would be 16 times as much.
        assert!(short > 150 && long < 8 * short, "{short} and then {long} questions, with a factor of {factor}");
    }
}

/// Nothing lies between the loop's exit and its end, and the machine has room for both in a bundle.
#[test]
fn the_end_of_a_hardware_loop_shares_its_bundle_with_no_jump() {
    let plain = plain_machine().replace("unit branch: 1", "unit branch: 2").replace("LATENCY = 2", "LATENCY = 1");
    let machine = load(
        &(plain
            + "regfile start: 1 x i32;
            regfile count: 1 x i32;
            op repeat(first: label12, n: r) on branch { start0 = first; count0 = n }
            op again marker 4 syntax \":again\" { if gtu(count0, 1) { count0 = count0 - 1; goto start0 } }
            op put(d: start | count, a: r) on alu { d = a }
            op get(d: r, a: start | count) on alu { d = a }"),
    );
    let text = "mdl-ir 1
    data @words { i32 40, 0 }
    function @main() -> i32 {
        trips = load.32 @words [volatile]
        any = ne.32 trips, 0
        branch any -> loop(0), done
    loop(i):
        found = load.32 @words+4 [volatile]
        branch found -> done, latch
    latch:
        next = add.32 i, 1
        more = ne.32 next, trips
        branch more -> loop(next), done
    done:
        store.32 @words, 2 [volatile]
        return 7
    }\n";
    let program = Program::from_ir("loop.mir", text, &machine).unwrap();
    let mut small = Options::default();
    small.level = Level::Size;
    assert!(machine.compile(&program, &small).unwrap().assembly().contains(":again"));
    assert_eq!(mdl_tests::run_with("the loop", &program, &machine, &small).0.result, 7);

    let (module, function, before) = only_function(&program, &machine, "motion");
    let (description, mut after) = (description(&machine), before.clone());
    let is_marked =
        |segment: &Segment| segment.bundles.iter().flatten().any(|own| description.forms[own.form].marker.is_some());
    let latch = before.segments.position(is_marked).unwrap();
    let exit = before.segments.raw[..latch.index()].iter().rposition(|segment| !segment.bundles.is_empty()).unwrap();
    let marker = std::mem::take(&mut after.segments[latch]).bundles.concat();
    after.segments[exit].bundles.last_mut().unwrap().extend(marker);
    let violation = check_packing(description, &module.tags, &function, &before, &after).unwrap_err();
    assert!(violation.rule == Rule::Resource && violation.to_string().contains("a marker that jumps"), "{violation}");
}
