//! Restructured loop nests, against the interpreter and the simulator.

mod generator;

use mdl_ir::{Definition, Function, Module, interpret, text};
use mdl_opt::{Restructuring, Target};
use mdl_runtime::internal::{context, description};
use mdl_runtime::{Backend, Engine, Nests, Options, Program};
use mdl_tests::{MAX_CYCLES, run_with, seeds};
use rayon::prelude::*;
use std::cell::Cell;

fn machine(name: &str) -> &'static Backend {
    mdl_machines::find(name).unwrap().backend()
}

fn result_of(module: &Module, what: &str) -> u32 {
    interpret::run(module, None, "main", &[], MAX_CYCLES).unwrap_or_else(|error| panic!("{what}: {error}")).results[0]
        as u32
}

/// Exhaustive search offers each variant to be measured, and here the interpreter runs it instead.
#[test]
fn every_variant_of_a_random_nest_keeps_its_meaning() {
    let backend = machine("uniform");
    let check = |seed: u64| {
        let mut module = text::parse("nest.mir", &generator::program(seed), None).unwrap();
        let (expected, id) = (result_of(&module, &format!("seed {seed}")), module.find("nest").unwrap());
        mdl_opt::ROUTINES.iter().for_each(|(name, _)| _ = module.declare(name));
        let (variants, remarks) = (Cell::new(0), Some(Vec::new()));
        let measure = |variant: Function| {
            let (mut changed, what) = (module.clone(), format!("variant {} of seed {seed}", variants.get()));
            changed.symbols[id].definition = Definition::Function(Box::new(variant));
            assert_eq!(result_of(&changed, &what), expected, "{what}:\n{}", text::print(&changed, None));
            variants.set(variants.get() + 1);
            Some(-f64::from(variants.get()))
        };
        let target = Target::new(description(backend), context(backend, &module.tags).selector.abilities, &module);
        let mut restructuring =
            Restructuring { strategy: Nests::Exhaustive, measure: Some(&measure), remarks, has_rewritten: false };
        let Definition::Function(mut function) = module.symbols[id].definition.clone() else { panic!("no nest") };
        mdl_opt::prepare(&mut function, &target, &mut restructuring, &mut |_, _| {}).unwrap();
        restructuring.remarks.into_iter().flatten().map(|(_, text)| text).collect::<Vec<_>>()
    };
    let remarks: Vec<String> = seeds("MDLC_NEST_SEEDS", 0..200).into_par_iter().flat_map_iter(check).collect();
    let steps = [
        "is distributed",
        "is fused",
        "is interchanged",
        "and jammed",
        "by scalars",
        "marked parallel",
        "is versioned",
        "substituted forward",
        "invariant code is sunk",
        "condition is sunk",
    ];
    for step in steps {
        let count = remarks.iter().filter(|remark| remark.contains(step)).count();
        assert!(count > 0, "no remark says `{step}`");
    }
}

/// Marks of independence show only in a schedule, so this test compiles and simulates.
#[test]
fn random_nests_run_right_under_every_strategy() {
    let machines = ["hetero", "vex4", "dsp8", "hexagon"].map(machine);
    seeds("MDLC_NEST_SEEDS", 1000..1036).into_par_iter().for_each(|seed| {
        let (source, backend) = (generator::program(seed), machines[seed as usize % machines.len()]);
        let expected = result_of(&text::parse("nest.mir", &source, None).unwrap(), &format!("seed {seed}"));
        let program = Program::from_ir("nest.mir", &source, backend).unwrap();
        for strategy in [Nests::None, Nests::Fixed, Nests::Exhaustive, Nests::Oracle] {
            let is_cheap = matches!(strategy, Nests::None | Nests::Exhaustive);
            let mut options = Options::with_engine(if is_cheap { Engine::List } else { Engine::Auto });
            options.nests = Some(strategy);
            let what = format!("seed {seed} with {strategy:?}");
            assert_eq!(run_with(&what, &program, backend, &options).0.result, expected, "{what}");
        }
    });
}

/// `a[i][j] = a[i][j] / (a[i][j - 1] | 1) + 7`, with `j` inside or outside. With `j` inside, the element before is in
/// a register, as clang would have it.
fn recurrence(is_j_inside: bool) -> String {
    let element = "row = mul.32 i, 256
        start = add.32 @a, row
        column = shl.32 j, 2
        at = add.32 start, column
        x = load.32 at [global @a]";
    let update = "odd = or.32 before, 1
        share = divu.32 x, odd
        new = add.32 share, 7
        store.32 at, new [global @a]";
    let nest = match is_j_inside {
        true => format!(
            "jump outer(0)
        outer(i):
            offset = mul.32 i, 256
            front = add.32 @a, offset
            first = load.32 front [global @a]
            jump inner(1, first)
        inner(j, before):
            {element}
            {update}
            j.next = add.32 j, 1
            j.more = ne.32 j.next, 64
            branch j.more -> inner(j.next, new), latch
        latch:
            i.next = add.32 i, 1
            i.more = ne.32 i.next, 128
            branch i.more -> outer(i.next), done"
        ),
        false => format!(
            "jump outer(1)
        outer(j):
            jump inner(0)
        inner(i):
            {element}
            left = add.32 at, -4
            before = load.32 left [global @a]
            {update}
            i.next = add.32 i, 1
            i.more = ne.32 i.next, 128
            branch i.more -> inner(i.next), latch
        latch:
            j.next = add.32 j, 1
            j.more = ne.32 j.next, 64
            branch j.more -> outer(j.next), done"
        ),
    };
    format!(
        "mdl-ir 1\ndata @a size 32768\nfunction @main() -> i32 {{
        {nest}
        done:
            last = load.32 @a+32764
            return last
        }}"
    )
}

#[test]
fn the_oracle_picks_for_each_machine_the_order_that_is_faster_there() {
    let one_unit = [("UNITS".to_owned(), 1)];
    let narrow = Backend::load_text("narrow.mdl", mdl_machines::find("uniform").unwrap().description(), &one_unit);
    for (backend, wants_j_inside) in [(&narrow.unwrap(), true), (machine("hetero"), false)] {
        let run = |is_j_inside: bool, strategy: Nests| {
            let mut options = Options::default();
            (options.nests, options.remarks) = (Some(strategy), true);
            let program = Program::from_ir("recurrence.mir", &recurrence(is_j_inside), backend).unwrap();
            let executable = backend.link(&program, &options).unwrap();
            let run = executable.run(MAX_CYCLES, &mut std::io::sink(), &mut std::io::sink()).unwrap();
            assert_eq!(run.result, 7);
            let remarks = &executable.statistics().remarks;
            (run.cycles, remarks.iter().any(|remark| remark.text.contains("is interchanged")))
        };
        let (chosen, is_interchanged) = run(true, Nests::Oracle);
        let [wanted, other] = [wants_j_inside, !wants_j_inside].map(|order| run(order, Nests::None).0);
        assert_eq!(is_interchanged, !wants_j_inside, "on {}", backend.name());
        assert!(wanted < other && chosen <= wanted, "{chosen}, {wanted} and {other} on {}", backend.name());
    }
}
