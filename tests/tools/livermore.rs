//! The Livermore loops check their own results.

use mdl_runtime::{Engine, Options, Preprocessor, Program};
use mdl_tests::{files_in, run_with};
use rayon::prelude::*;

#[test]
fn right_with_and_without_reassociation_and_never_slower_by_mutation() {
    let (hetero, loops) = (mdl_machines::find("hetero").unwrap().backend(), files_in("examples/livermore", "c"));
    assert_eq!(loops.len(), 14);
    loops.par_iter().for_each(|path| {
        let (name, files) = (path.display().to_string(), std::slice::from_ref(path));
        let program = Program::read(files, &Preprocessor::default(), hetero).unwrap();
        let [grip, exact, fast] =
            [(Engine::Grip, false), (Engine::Ms, false), (Engine::Ms, true)].map(|(engine, leave)| {
                let mut options = Options::with_engine(engine);
                options.fast_math = leave;
                let (run, _) = run_with(&name, &program, hetero, &options);
                assert_eq!(run.result, 0, "{name} with {engine}");
                run.cycles
            });
        assert!(exact.max(fast) <= grip, "{name}: {exact} and {fast} against {grip}");
    });
}

#[test]
fn the_solver_finds_a_shorter_kernel_than_the_heuristic() {
    let hetero = mdl_machines::find("hetero").unwrap().backend();
    let files = [mdl_tests::in_repository("examples/livermore/loop09.c")];
    let program = Program::read(&files, &Preprocessor::default(), hetero).unwrap();
    let [heuristic, exact] = [Engine::Auto, Engine::Cp].map(|engine| {
        let mut options = Options::with_engine(engine);
        options.remarks = true;
        let executable = hetero.link(&program, &options).unwrap();
        let run = executable.run(mdl_tests::MAX_CYCLES, &mut std::io::sink(), &mut std::io::sink()).unwrap();
        assert_eq!(run.result, 0, "with {engine}");
        let mut remarks = executable.statistics().remarks.iter().filter(|remark| remark.function == "kernel");
        let interval = remarks.find_map(|remark| remark.text.split_once("at an interval of ")?.1.split(' ').next());
        interval.unwrap().parse::<u32>().unwrap()
    });
    assert!(exact < heuristic, "{exact} against {heuristic}");
}
