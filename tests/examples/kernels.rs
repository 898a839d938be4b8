//! Times the phases of a compile with a generated back end and with a loaded one, on the sample programs.

use mdl_engines::{Method, Motion, Overlap, Strategy, Tracing};
use mdl_ir::{Function, TagTree};
use mdl_runtime::internal::{context, inspect};
use mdl_runtime::{Backend, Engine};
use mdl_select::Aim;
use std::hint::black_box;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const RUNS: usize = 9;
const MACHINES: [&str; 3] = ["vex4", "hetero", "hexagon"];

/// A sample's functions as selection gets them.
struct LegalProgram {
    tags: TagTree,
    functions: Vec<Function>,
}

/// The time of each phase, for one function or for many.
#[derive(Clone, Copy, Default)]
struct Phases {
    selection: Duration,
    /// The engine's work on values, and the bundling of real registers.
    scheduling: Duration,
    allocation: Duration,
}

impl Phases {
    const NEVER: Phases = Phases { selection: Duration::MAX, scheduling: Duration::MAX, allocation: Duration::MAX };

    fn combine(self, other: Phases, how: fn(Duration, Duration) -> Duration) -> Phases {
        Phases {
            selection: how(self.selection, other.selection),
            scheduling: how(self.scheduling, other.scheduling),
            allocation: how(self.allocation, other.allocation),
        }
    }
}

/// The engines to time, each with the strategy that it has at `-O2`.
fn engines() -> [(Engine, Strategy); 4] {
    let global = |motion: Motion, overlap: Overlap, mutates: bool| {
        Strategy::Global(Method {
            motion,
            overlap,
            mutates,
            may_reassociate: false,
            wants_remarks: false,
            spare_eighths: 0,
            crowded_in_turn: false,
        })
    };
    [
        (Engine::List, Strategy::List),
        (Engine::Ts2, global(Motion::Trace(Tracing::Nonlinear), Overlap::None, false)),
        (Engine::Ms, global(Motion::Percolation, Overlap::Shifting, true)),
        (Engine::Auto, global(Motion::Trace(Tracing::Nonlinear), Overlap::Modulo, true)),
    ]
}

fn legalise(sample: &mdl_tests::Sample, backend: &Backend, engine: Engine) -> LegalProgram {
    let functions = Mutex::new(Vec::new());
    let keep = |pass: &str, _, function: &Function| {
        if pass == "layout" {
            functions.lock().unwrap().push(function.clone());
        }
    };
    let (module, _) = inspect(backend, &sample.program(backend), engine, &keep).unwrap();
    LegalProgram { tags: module.tags, functions: functions.into_inner().unwrap() }
}

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    *total += start.elapsed();
    result
}

fn compile(function: Function, tags: &TagTree, strategy: Strategy, backend: &Backend) -> Phases {
    let context = context(backend, tags);
    let mut times = Phases::default();
    let selected = timed(&mut times.selection, || mdl_select::select(function, context.selector, Aim::Speed).unwrap());
    let scheduling =
        timed(&mut times.scheduling, || mdl_engines::schedule(selected.into(), strategy, context).unwrap());
    let code = timed(&mut times.allocation, || {
        mdl_allocate::allocate(&scheduling.scheduled, mdl_allocate::Prologue::AtEntry, context.selector).unwrap()
    });
    timed(&mut times.scheduling, || mdl_engines::bundle(&code, strategy.style(), false, context));
    times
}

/// For each back end, the sum over the functions of each one's best time. The two take turns, so that both meet the same
/// caches and the same load on the host.
fn totals(programs: &[LegalProgram], strategy: Strategy, backends: [&Backend; 2]) -> [Phases; 2] {
    let mut totals = [Phases::default(); 2];
    for program in programs {
        for function in &program.functions {
            let mut best = [Phases::NEVER; 2];
            for _ in 0..RUNS {
                for (best, backend) in best.iter_mut().zip(backends) {
                    *best = best.combine(compile(function.clone(), &program.tags, strategy, backend), Duration::min);
                }
            }
            for (total, best) in totals.iter_mut().zip(best) {
                *total = total.combine(best, |a, b| a + b);
            }
        }
    }
    totals
}

fn main() {
    println!(
        "| Machine | Engine | Scheduling, generated ms | Loaded ms | Generated / loaded | Selection | Allocation |"
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: | ---: |");
    for name in MACHINES {
        let machine = mdl_machines::find(name).unwrap();
        let loaded = Backend::load_text(&format!("{name}.mdl"), machine.description(), &[]).unwrap();
        for (engine, strategy) in engines() {
            let programs: Vec<_> =
                mdl_tests::samples().iter().map(|sample| legalise(sample, &loaded, engine)).collect();
            let [generated, loaded] = totals(&programs, strategy, [machine.backend(), &loaded]);
            println!(
                "| `{name}` | `{engine}` | {:.1} | {:.1} | {:.2} | {:.2} | {:.2} |",
                generated.scheduling.as_secs_f64() * 1e3,
                loaded.scheduling.as_secs_f64() * 1e3,
                generated.scheduling.div_duration_f64(loaded.scheduling),
                generated.selection.div_duration_f64(loaded.selection),
                generated.allocation.div_duration_f64(loaded.allocation),
            );
        }
    }
}
