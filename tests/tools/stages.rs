//! The four stages resume on every program of the corpus.

use crate::flatten;
use mdl_runtime::{Engine, Options, Preprocessor, Program};
use mdl_tests::stages::{assert_resumes, methods};
use mdl_tests::{files_in, shipped_machines};
use rayon::prelude::*;

/// Nine compiles of these would take too long with a method that searches.
const LARGEST: [&str; 5] = ["jpeg", "png", "sprintf", "xxh3", "perlin"];

/// Machines and methods take turns, and each of them gets at least one.
#[test]
fn every_program_of_the_corpus_resumes_from_every_stage() {
    let sources = [files_in("tests/bench/corpus/programs", "c"), files_in("tests/bench/corpus/further", "c")].concat();
    let machines = shipped_machines();
    let mut in_turn = methods().into_iter().cycle();
    let mut quick_in_turn = [Engine::List, Engine::Auto, Engine::Trace].map(Options::with_engine).into_iter().cycle();
    let mut jobs = Vec::new();
    for (source, backend) in sources.iter().zip(machines.iter().cycle()) {
        let is_large = LARGEST.iter().any(|&name| source.file_stem().unwrap() == name);
        let options = if is_large { quick_in_turn.next() } else { in_turn.next() };
        jobs.push((source, backend, options.unwrap()));
    }
    assert!(sources.len() >= machines.len() && sources.len() - LARGEST.len() >= methods().len());

    jobs.par_iter().for_each(|(source, backend, options)| {
        let folder = tempfile::tempdir().unwrap();
        let program = Program::read(&[flatten(source, folder.path())], &Preprocessor::default(), backend).unwrap();
        assert_resumes(&source.display().to_string(), &program, backend, options);
    });
}
