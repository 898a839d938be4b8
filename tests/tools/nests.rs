//! The nests of `examples/nests` check their own results.

use mdl_runtime::{Nests, Options, Preprocessor, Program};
use mdl_tests::{files_in, run_with};
use rayon::prelude::*;

#[test]
fn right_and_no_slower_with_the_oracle() {
    let (hetero, nests) = (mdl_machines::find("hetero").unwrap().backend(), files_in("examples/nests", "c"));
    assert!(nests.len() >= 12);
    nests.par_iter().for_each(|path| {
        let (name, files) = (path.display().to_string(), std::slice::from_ref(path));
        let program = Program::read(files, &Preprocessor::default(), hetero).unwrap();
        let [plain, restructured] = [Nests::None, Nests::Oracle].map(|strategy| {
            let mut options = Options::default();
            options.nests = Some(strategy);
            let (run, _) = run_with(&name, &program, hetero, &options);
            assert_eq!(run.result, 0, "{name} with {strategy:?}");
            run.cycles
        });
        assert!(restructured <= plain, "{name}: {restructured} against {plain}");
    });
}
