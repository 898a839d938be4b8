//! Collecting profiles, and compiling with right and wrong ones.

use crate::for_each_sample;
use mdl_runtime::{Backend, Engine, Options, Prediction, Profile, Program};
use mdl_tests::{MAX_CYCLES, Sample, every_machine, samples};
use std::io::sink;

/// Of 100 iterations, 90 take an edge that the heuristics think unlikely. It ends by calling `exit`.
const SKEWED: &str = "mdl-ir 1
data @seen size 4
function @main() -> i32 {
    jump top(0)
top(i):
    k = remu.32 i, 10
    rare = eq.32 k, 0
    m = xor.32 rare, 1
    usual = eq.32 m, 1
    branch usual -> often, latch
often:
    store.32 @seen, i [volatile]
    jump latch
latch:
    n = add.32 i, 1
    more = ne.32 n, 100
    branch more -> top(n), done
done:
    call @exit(7)
    unreachable
}";

fn shipped(name: &str) -> &'static Backend {
    mdl_machines::find(name).unwrap().backend()
}

fn with(profile: &Profile, engine: Engine) -> Options {
    let mut options = Options::with_engine(engine);
    options.profile = profile.clone();
    options
}

fn collect(backend: &Backend, program: &Program, used: &Profile) -> (Profile, Prediction) {
    let options = with(used, Engine::List);
    let run = backend.link(program, &options).unwrap().run(MAX_CYCLES, &mut sink(), &mut sink()).unwrap();
    backend.profile(program, &options, &run).unwrap_or_else(|error| panic!("on {}: {error}", backend.name()))
}

fn assert_right_with(profile: &Profile, sample: &Sample, backend: &Backend) {
    let (context, mut output) = (format!("{} on {}", sample.name, backend.name()), Vec::new());
    let executable = backend.link(&sample.program(backend), &with(profile, Engine::Auto)).expect(&context);
    assert_eq!(executable.statistics().stale_functions, [""; 0], "{context}");
    let run = executable.run(MAX_CYCLES, &mut output, &mut sink()).expect(&context);
    assert_eq!((&*String::from_utf8_lossy(&output), run.result), (&*sample.expected, 0), "{context}");
}

#[test]
fn every_machine_counts_the_same_edges() {
    for backend in every_machine() {
        let program = Program::from_ir("skewed.mir", SKEWED, backend).unwrap();
        let text = collect(backend, &program, &Profile::default()).0.to_string();
        // The hash is part of the stored format.
        let expected = "function main 43b1231c829c7f33\n  branch 90 10\n  branch 99 1\n";
        assert!(text.contains(expected), "on {}:\n{text}", backend.name());
    }
}

#[test]
fn a_run_s_own_profile_predicts_it_best() {
    let backend = shipped("vex4");
    let program = Program::from_ir("skewed.mir", SKEWED, backend).unwrap();
    let (profile, estimated) = collect(backend, &program, &Profile::default());
    let (again, informed) = collect(backend, &program, &profile);
    assert_eq!(again, profile);
    assert_eq!((informed.branches, informed.mispredicted), (estimated.branches, estimated.best_mispredicted));
    // `exit` has a branch of its own.
    assert!((80..=81).contains(&(estimated.mispredicted - informed.mispredicted)), "{estimated:?} {informed:?}");
    assert_eq!(informed.ops_per_mispredicted, informed.best_ops_per_mispredicted);
}

#[test]
fn a_profile_serves_another_clang_target() {
    let sample = samples().into_iter().find(|sample| sample.name == "control_flow").unwrap();
    let (source, user) = (shipped("rv32"), shipped("mips32"));
    let (profile, _) = collect(source, &sample.program(source), &Profile::default());
    let [estimated, informed] =
        [&Profile::default(), &profile].map(|used| collect(user, &sample.program(user), used).1);
    assert!(informed.mispredicted < estimated.mispredicted, "{informed:?} {estimated:?}");
}

#[test]
fn true_and_random_counts_give_right_code() {
    for_each_sample(&["vex4", "hexagon", "mips32"].map(shipped), |sample, backend| {
        let (profile, _) = collect(backend, &sample.program(backend), &Profile::default());
        let text = profile.to_string();
        assert_eq!(Profile::parse("written", &text).unwrap(), profile);
        assert_right_with(&profile, sample, backend);

        let mut random = fastrand::Rng::with_seed(text.len() as u64);
        let mut count = || format!(" {}", [0, 1, u64::MAX, random.u64(..) >> random.u32(..64)][random.usize(..4)]);
        let scrambled = text.lines().map(|line| match line.strip_prefix("  branch ") {
            Some(counts) => format!("branch{}\n", counts.split(' ').map(|_| count()).collect::<String>()),
            None => format!("{line}\n"),
        });
        assert_right_with(&Profile::parse("random", &scrambled.collect::<String>()).unwrap(), sample, backend);
    });
}
