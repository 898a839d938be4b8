//! What `cp` promises of its budget, its bounds and its objectives.

use mdl_runtime::{Backend, Engine, FunctionStatistics, Objective, Options, Progress};
use mdl_tests::small_blocks::cp_within;
use mdl_tests::{Sample, samples};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

const BUDGET: u64 = 1_500;

fn hexagon() -> Backend {
    Backend::load_text("hexagon.mdl", include_str!("../../machines/hexagon.mdl"), &[]).unwrap()
}

fn compile(sample: &Sample, backend: &Backend, options: &Options) -> (String, Vec<FunctionStatistics>) {
    let object = backend.compile(&sample.program(backend), options).unwrap();
    (object.assembly().to_owned(), object.statistics().functions.clone())
}

#[test]
fn no_budget_and_a_stopped_search_give_the_heuristics_code() {
    let (backend, sample) = (hexagon(), &samples()[0]);
    let mut stopped = Options::with_engine(Engine::Cp);
    stopped.progress = Progress::stopped_by(Arc::new(AtomicBool::new(true)));
    let (expected, heuristic) = compile(sample, &backend, &Options::default());
    for options in [cp_within(0), stopped] {
        let (assembly, functions) = compile(sample, &backend, &options);
        assert_eq!(assembly, expected);
        assert!(functions.iter().zip(&heuristic).all(|(own, other)| own.engine == other.engine && own.own_blocks == 0));
    }
}

#[test]
fn the_code_does_not_depend_on_the_number_of_threads() {
    let (backend, sample) = (hexagon(), &samples()[0]);
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| compile(sample, &backend, &cp_within(BUDGET)).0)
    });
    assert_eq!(one, three);
}

#[test]
fn each_objective_falls_and_stays_above_its_bound() {
    let backend = hexagon();
    for objective in [Objective::Cycles, Objective::Size] {
        let [before, after] = [0, BUDGET].map(|budget| {
            let mut options = cp_within(budget);
            options.objective = objective;
            samples()[..2].iter().flat_map(|sample| compile(sample, &backend, &options).1).collect::<Vec<_>>()
        });
        for (old, new) in before.iter().zip(&after) {
            assert!(
                new.lower_bound.is_some() && new.lower_bound <= new.cost && new.cost <= old.cost,
                "{old:?} {new:?}"
            );
            assert_eq!(new.optimal, Some(new.cost == new.lower_bound), "{new:?}");
        }
        assert!(before.iter().zip(&after).any(|(old, new)| new.cost < old.cost), "{objective:?} never falls");
    }
}

#[test]
fn size_counts_whole_bundles_where_their_width_is_fixed() {
    const WIDTH: f64 = 24.0;
    let backend = Backend::load(mdl_tests::in_repository("tests/machines/encoded/fixed_slots.mdl"), &[]).unwrap();
    let text = "define i32 @main(i32 %a, i32 %b) {\n  %c = xor i32 %a, %b\n  ret i32 %c\n}\n";
    let program = mdl_runtime::Program::from_llvm("one.ll", text, &backend).unwrap();
    let mut options = cp_within(BUDGET);
    options.objective = Objective::Size;
    let object = backend.compile(&program, &options).unwrap();
    let main = object.statistics().functions.iter().find(|function| function.name == "main").unwrap();
    // The operation and the return share one bundle, and leave a third of it empty.
    assert_eq!((main.cost, main.lower_bound, main.optimal), (Some(WIDTH), Some(WIDTH), Some(true)));
}
