//! Restructured loop nests, against the interpreter and the simulator.

mod generator;

use mdl_ir::{Definition, Function, Module, interpret, text};
use mdl_opt::{Restructuring, Target};
use mdl_runtime::internal::{context, description};
use mdl_runtime::{Backend, Engine, Nests, Options, Program};
use mdl_tests::{MAX_CYCLES, run_with};
use rayon::prelude::*;
use std::cell::Cell;
use std::ops::Range;

fn machine(name: &str) -> &'static Backend {
    mdl_machines::find(name).unwrap().backend()
}

fn result_of(module: &Module, what: &str) -> u32 {
    interpret::run(module, None, "main", &[], MAX_CYCLES).unwrap_or_else(|error| panic!("{what}: {error}")).results[0] as u32
}

/// The variable `MDLC_NEST_SEEDS`, as in `100..5000`, asks for a longer search.
fn seeds(usual: Range<u64>) -> Range<u64> {
    std::env::var("MDLC_NEST_SEEDS").map_or(usual, |range| {
        let (start, end) = range.split_once("..").expect("a range of seeds");
        start.parse().unwrap()..end.parse().unwrap()
    })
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
        let mut restructuring = Restructuring { strategy: Nests::Exhaustive, measure: Some(&measure), remarks };
        let Definition::Function(mut function) = module.symbols[id].definition.clone() else { panic!("no nest") };
        mdl_opt::prepare(&mut function, &target, &mut restructuring, &mut |_, _| {}).unwrap();
        restructuring.remarks.into_iter().flatten().map(|(_, text)| text).collect::<Vec<_>>()
    };
    let remarks: Vec<String> = seeds(0..300).into_par_iter().flat_map_iter(check).collect();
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
    ];
    for step in steps {
        let count = remarks.iter().filter(|remark| remark.contains(step)).count();
        assert!(count >= 2, "only {count} remarks say `{step}`");
    }
}

/// Marks of independence show only in a schedule, so this test compiles and simulates.
#[test]
fn random_nests_run_right_under_every_strategy() {
    let machines = ["hetero", "vex4", "hexagon"].map(machine);
    seeds(1000..1045).into_par_iter().for_each(|seed| {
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
