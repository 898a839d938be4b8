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
