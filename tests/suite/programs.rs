//! The sample programs, from their IR to their output.

use crate::for_each_sample;
use mdl_runtime::{Backend, Engine, Program};
use mdl_tests::{assert_runs_right, odd_machines, samples, shipped_machines};
use rayon::prelude::*;

fn assembly(program: &Program, backend: &Backend, engine: Engine) -> String {
    backend.compile(program, &mdl_tests::options(engine)).unwrap().assembly().to_owned()
}

/// Each pair of a sample and a machine takes `auto` and `more` of the other engines in turn, so that every engine meets
/// every sample and every machine.
fn assert_right_in_turn(machines: &[&Backend], more: usize) {
    let (samples, mut others) = (samples(), Engine::ALL.to_vec());
    others.retain(|&engine| engine != Engine::Auto);
    for_each_sample(machines, |sample, backend| {
        let machine = machines.iter().position(|other| other.name() == backend.name()).unwrap();
        let turn = machine + samples.iter().position(|other| other.name == sample.name).unwrap();
        let (program, taken) = (sample.program(backend), others.iter().cycle().skip(turn * more).take(more));
        taken.chain([&Engine::Auto]).for_each(|&engine| _ = assert_runs_right(sample, &program, backend, engine));
    });
}

#[test]
fn right_on_shipped_machines() {
    assert_right_in_turn(&shipped_machines(), 3);
}

#[test]
fn right_on_odd_machines() {
    assert_right_in_turn(&odd_machines(), 1);
}

#[test]
fn loaded_and_generated_back_ends_agree() {
    for (turn, machine) in mdl_machines::all().iter().enumerate() {
        let loaded = Backend::load_text(&format!("{}.mdl", machine.name()), machine.description(), &[]).unwrap();
        let (generated, samples) = (machine.backend(), samples());
        samples.par_iter().skip(turn % 4).step_by(4).for_each(|sample| {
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
