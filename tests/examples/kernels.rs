//! Times the two parts of a compile that `machine!` specialises, generated against loaded, on the sample programs.

use mdl_engines::Strategy;
use mdl_ir::{Function, TagTree};
use mdl_runtime::internal::{context, inspect};
use mdl_runtime::{Backend, Engine};
use std::hint::black_box;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const RUNS: usize = 15;

/// Each sample's functions as selection gets them.
fn legal_functions(backend: &Backend) -> Vec<(TagTree, Vec<Function>)> {
    let legalise = |sample: &mdl_tests::Sample| {
        let kept = Mutex::new(Vec::new());
        let keep = |pass: &str, _, function: &Function| {
            kept.lock().unwrap().extend((pass == "layout").then(|| function.clone()))
        };
        let (module, _) = inspect(backend, &sample.program(backend), Engine::Seq, &keep).unwrap();
        (module.tags, kept.into_inner().unwrap())
    };
    mdl_tests::samples().iter().map(legalise).collect()
}

/// The time in selection, and in scheduling with allocation.
fn time(backend: &Backend, programs: &[(TagTree, Vec<Function>)]) -> [Duration; 2] {
    let mut times = [Duration::ZERO; 2];
    for (tags, functions) in programs {
        let context = context(backend, tags);
        for function in functions.iter().cloned() {
            let start = Instant::now();
            let selected = mdl_select::select(function, context.selector, mdl_select::Aim::Speed).unwrap();
            times[0] += start.elapsed();
            let start = Instant::now();
            black_box(mdl_engines::schedule(selected.into(), Strategy::List, context).unwrap());
            times[1] += start.elapsed();
        }
    }
    times
}

fn main() {
    println!("| Machine | Work | Generated ms | Loaded ms | Generated / loaded |\n| --- | --- | ---: | ---: | ---: |");
    for name in ["vex4", "fisher", "hexagon"] {
        let machine = mdl_machines::find(name).unwrap();
        let loaded = Backend::load_text(&format!("{name}.mdl"), machine.description(), &[]).unwrap();
        let programs = legal_functions(machine.backend());
        let runs: Vec<_> =
            (0..RUNS).map(|_| [machine.backend(), &loaded].map(|backend| time(backend, &programs))).collect();
        for (part, work) in ["Selection", "Scheduling and allocation"].into_iter().enumerate() {
            let [generated, loaded] =
                [0, 1].map(|side| runs.iter().map(|run| run[side][part]).min().unwrap().as_secs_f64() * 1e3);
            println!("| `{name}` | {work} | {generated:.1} | {loaded:.1} | {:.2} |", generated / loaded);
        }
    }
}
