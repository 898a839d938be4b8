//! The sample programs, from their IR to their output.

use crate::for_each_sample;
use mdl_runtime::{Backend, Engine, Program};
use mdl_tests::{assert_runs_right, odd_machines, samples, shipped_machines};

fn assembly(program: &Program, backend: &Backend, engine: Engine) -> String {
    backend.compile(program, &mdl_tests::options(engine)).unwrap().assembly().to_owned()
}

#[test]
fn right_on_shipped_machines() {
    for_each_sample(&shipped_machines(), |sample, backend| {
        let program = sample.program(backend);
        Engine::ALL.iter().for_each(|&engine| _ = assert_runs_right(sample, &program, backend, engine));
    });
}

/// Each pair of a sample and a machine takes `auto` and two more engines in turn, so every engine meets them all.
#[test]
fn right_on_odd_machines() {
    let (machines, samples) = (odd_machines(), samples());
    let others: Vec<Engine> = Engine::ALL.iter().copied().filter(|&engine| engine != Engine::Auto).collect();
    for_each_sample(&machines, |sample, backend| {
        let machine = machines.iter().position(|other| other.name() == backend.name()).unwrap();
        let turn = machine + 2 * samples.iter().position(|other| other.name == sample.name).unwrap();
        for engine in [Engine::Auto, others[turn % others.len()], others[(turn + 1) % others.len()]] {
            assert_runs_right(sample, &sample.program(backend), backend, engine);
        }
    });
}

#[test]
fn loaded_and_generated_back_ends_agree() {
    for machine in mdl_machines::all() {
        let loaded = Backend::load_text(&format!("{}.mdl", machine.name()), machine.description(), &[]).unwrap();
        for_each_sample(&[machine.backend()], |sample, generated| {
            let program = sample.program(generated);
            let [first, second] = [generated, &loaded].map(|backend| {
                let run = assert_runs_right(sample, &program, backend, Engine::Auto);
                ((run.cycles, run.ops), assembly(&program, backend, Engine::Auto))
            });
            assert_eq!(first.0, second.0, "cycles and operations of {} on {}", sample.name, machine.name());
            assert!(first.1 == second.1, "the assembly of {} differs on {}", sample.name, machine.name());
        });
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let pools = [1, 4].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    // Each sample takes the next machine, which covers them all at a fraction of the cost.
    for (sample, backend) in samples().iter().zip(shipped_machines().into_iter().cycle()) {
        let compile = || {
            let program = sample.program(backend);
            let run = assert_runs_right(sample, &program, backend, Engine::Auto);
            (run.cycles, assembly(&program, backend, Engine::Auto))
        };
        assert!(pools[0].install(compile) == pools[1].install(compile), "{} on {}", sample.name, backend.name());
    }
}
