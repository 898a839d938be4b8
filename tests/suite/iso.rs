//! Scheduling and allocation by subgraph isomorphism.

use mdl_runtime::{Backend, Engine, Options, Program, Statistics};
use mdl_tests::{MAX_CYCLES, assert_runs_right, every_machine, samples};
use rayon::prelude::*;

/// The paper's Figure 1, with `registers` in place of its four: one ALU, and one unit for products.
fn figure_1(registers: u32) -> Backend {
    let (count, last) = (registers + 2, registers + 1);
    let text = format!(
        "mdl 1;
        param MULTIPLY_LATENCY = 3;
        regfile r: {count} x i32 {{ alias sp = r0; alias ra = r1; }}
        unit alu: 1;  unit mul: 1;  unit mem: 1;  unit branch: 1;
        unit shifter = alu;
        include <integer>;
        abi {{ stack sp; link ra; arguments r2, r3; results r2, r3; preserved r{last}; }}"
    );
    Backend::load_text("figure_1.mdl", &text, &[]).unwrap()
}

/// Its Figure 2: operation `c` makes `d` of `a` and `b`, and operation `e` makes `f` of `d`.
fn figure_2(name: &str, backend: &Backend) -> Program {
    let text =
        format!("define i32 @\"{name}\"(i32 %a, i32 %b) {{\n%d = add i32 %a, %b\n%f = mul i32 %d, %d\nret i32 %f\n}}");
    Program::from_llvm("figure_2.ll", &text, backend).unwrap()
}

fn options(budget: Option<u64>) -> Options {
    let mut options = Options::with_engine(Engine::Iso);
    (options.budget, options.remarks) = (budget, true);
    options
}

fn blocks(statistics: &Statistics) -> (usize, usize) {
    statistics.functions.iter().fold((0, 0), |(own, all), next| (own + next.own_blocks, all + next.blocks))
}

/// Runs a `main` of one block against `list`'s, and gives the remark on its match and both counts of cycles.
fn matched(body: &str, backend: &Backend, budget: Option<u64>) -> (String, [u64; 2]) {
    let words: Vec<String> = (0..32).map(|at| format!("i32 {}", at * at * 7919 + 13)).collect();
    let text = format!("@words = global [32 x i32] [{}]\ndefine i32 @main() {{\n{body}}}", words.join(", "));
    let program = Program::from_llvm("block.ll", &text, backend).unwrap();
    let [iso, list] =
        [options(budget), Options::with_engine(Engine::List)].map(|own| backend.link(&program, &own).unwrap());
    let runs = [&iso, &list].map(|own| own.run(MAX_CYCLES, &mut std::io::sink(), &mut std::io::sink()).unwrap());
    assert_eq!(runs[0].result, runs[1].result);
    let [remark] = &iso.statistics().remarks[..] else { panic!("{:?}", iso.statistics().remarks) };
    (remark.text.clone(), runs.map(|run| run.cycles))
}

fn load(at: usize) -> String {
    format!("%w{at} = load volatile i32, ptr getelementptr (i32, ptr @words, i32 {at})\n")
}

/// All the words are live at once, since they are read in one order and used in the other.
fn reversed_digest(count: usize) -> String {
    let step = |at: usize| format!("%p{at} = mul i32 %s{0}, %w{at}\n%s{at} = xor i32 %p{at}, %w{at}\n", at + 1);
    let (loads, steps): (String, String) = ((0..count).map(load).collect(), (0..count).rev().map(step).collect());
    format!("{loads}%s{count} = add i32 %w{}, 3\n{steps}ret i32 %s0\n", count - 1)
}

/// Independent chains, which compete for the registers and the multiplier.
fn sum_of_powers(count: usize) -> String {
    let chain = |at: usize| {
        let powers = format!("%p{at} = mul i32 %w{at}, %w{at}\n%q{at} = mul i32 %p{at}, %w{at}\n");
        format!("{}{powers}%s{} = xor i32 %s{at}, %q{at}\n", load(at), at + 1)
    };
    format!("%s0 = add i32 0, 1\n{}ret i32 %s{count}\n", (0..count).map(chain).collect::<String>())
}

#[test]
fn the_papers_example_gets_cycles_units_and_registers_from_one_match() {
    let backend = figure_1(4);
    let (drawing, statistics) = backend.draw(&figure_2("example", &backend), &options(None), None).unwrap();
    let expected = [r"r2 @0\nv0", r"r3 @0\nv1", r"alu[0] @0\n0: add", r"r2 @1\nv2", r"mul[0] @1\n1: mul", r"r2 @4\nv3"];
    for vertex in expected {
        assert!(drawing.contains(&format!("label=\"{vertex}\", style=filled")), "no {vertex} in {drawing}");
    }
    for graph in ["base graph of figure_1", "block graph", "match in the unrolled base graph"] {
        assert!(drawing.contains(&format!("label=\"{graph}\"")), "no {graph} in {drawing}");
    }
    assert_eq!((blocks(&statistics), statistics.functions[0].engine), ((1, 1), "iso"));
}

#[test]
fn names_in_a_drawing_stay_text() {
    let backend = figure_1(4);
    let (drawing, _) = backend.draw(&figure_2(r"a\22]; \5CN &lt;\0A", &backend), &options(None), None).unwrap();
    assert_eq!(drawing.lines().next(), Some(r#"digraph "a\"]; \\N &amp;lt;\n" {"#));
}

#[test]
fn a_drawing_needs_one_function() {
    let backend = figure_1(4);
    let text = "define void @one() {\nret void\n}\ndefine void @two() {\nret void\n}";
    let program = Program::from_llvm("two.ll", text, &backend).unwrap();
    let draw = |name| backend.draw(&program, &options(None), name).map(|drawn| drawn.0);
    assert!(draw(Some("two")).unwrap().starts_with("digraph \"two\""));
    for name in [None, Some("three")] {
        assert!(draw(name).unwrap_err().to_string().contains("one, two"));
    }
}

#[test]
fn too_many_live_operands_get_spill_vertices() {
    let (remark, [iso, list]) = matched(&reversed_digest(12), &figure_1(6), None);
    assert!(remark.contains("spill vertices") && iso <= list, "{remark}: {iso} cycles against {list}");
    let (remark, _) = matched(&reversed_digest(12), &figure_1(24), None);
    assert!(remark.contains("matched") && !remark.contains("spill"), "{remark}");
}

#[test]
fn scarce_registers_make_it_unroll_further() {
    let (remark, [iso, list]) = matched(&sum_of_powers(8), &figure_1(4), None);
    assert!(remark.contains("unrolled from") && iso <= list, "{remark}: {iso} cycles against {list}");
}

#[test]
fn a_graph_that_does_not_match_whole_is_split() {
    let (body, backend) = (sum_of_powers(16), figure_1(7));
    let (remark, [iso, list]) = matched(&body, &backend, Some(20_000));
    assert!(remark.contains("split into") && iso < list, "{remark}: {iso} cycles against {list}");
    let (remark, [iso, list]) = matched(&body, &backend, Some(100));
    assert!(remark.contains("no match") && iso == list, "{remark}: {iso} cycles against {list}");
}

#[test]
fn a_budget_of_0_gives_lists_code_and_says_so() {
    let (sample, backend) = (&samples()[0], mdl_machines::find("vex4").unwrap().backend());
    let program = sample.program(backend);
    let [iso, list] =
        [options(Some(0)), Options::with_engine(Engine::List)].map(|own| backend.compile(&program, &own).unwrap());
    assert!(iso.assembly() == list.assembly());
    assert_eq!(blocks(iso.statistics()), (0, blocks(list.statistics()).0));
    assert!(iso.statistics().functions.iter().all(|function| function.engine == "list"));
}

#[test]
fn a_small_budget_matches_most_blocks_and_the_rest_fit_in() {
    // Each machine takes the next sample, which covers them all at a fraction of the cost.
    let samples = samples();
    let cases: Vec<_> = every_machine().into_iter().zip(samples.iter().cycle()).collect();
    let unmatched = cases.into_par_iter().map(|(backend, sample)| {
        let (executable, mut output) =
            (backend.link(&sample.program(backend), &options(Some(30))).unwrap(), Vec::new());
        executable.run(MAX_CYCLES, &mut output, &mut std::io::sink()).unwrap();
        let (own, all) = blocks(executable.statistics());
        assert_eq!(String::from_utf8_lossy(&output), sample.expected, "{} on {}", sample.name, backend.name());
        assert!(all <= 2 * own, "{own} of {all} blocks of {} on {}", sample.name, backend.name());
        all - own
    });
    assert!(unmatched.sum::<usize>() > 0);
}

#[test]
fn with_exposed_latencies_it_never_takes_more_cycles_than_list() {
    let backend = mdl_machines::find("vex4").unwrap().backend();
    let cycles = samples().into_par_iter().map(|sample| {
        let program = sample.program(backend);
        let [iso, list] =
            [Engine::Iso, Engine::List].map(|own| assert_runs_right(&sample, &program, backend, own).cycles);
        assert!(iso <= list, "{}: {iso} cycles against {list}", sample.name);
        list - iso
    });
    assert!(cycles.sum::<u64>() > 0);
}
