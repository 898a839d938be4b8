//! A compile resumes from the text of each stage, and no edit of that text can crash it.

use crate::cases::shipped;
use fastrand::Rng;
use mdl_runtime::{Backend, Engine, ErrorKind, Options, Program, Stage};
use mdl_tests::stages::{LATE_STAGES, assert_resumes, methods};
use mdl_tests::{MAX_CYCLES, Sample, assert_runs_right, every_machine, read, samples};
use rayon::prelude::*;
use std::io::sink;

/// How many edits of each stage's text are tried on each machine.
const EDITS: usize = 150;

fn sample(name: &str) -> Sample {
    samples().into_iter().find(|sample| sample.name == name).unwrap()
}

/// It has a pipelined loop, a jump table, a call, a frame and floats.
fn small_program(backend: &Backend) -> Program {
    Program::from_ir("small.mir", &read("tests/files/stages/small_program.mir"), backend).unwrap()
}

#[test]
fn each_sample_resumes_with_one_of_the_machines_and_engines() {
    let machines = every_machine();
    let engines = [Engine::List, Engine::Auto, Engine::Seq, Engine::Trace, Engine::Grip];
    samples().par_iter().enumerate().for_each(|(turn, sample)| {
        let backend = machines[turn % machines.len()];
        let options = Options::with_engine(engines[turn % engines.len()]);
        assert_resumes(&sample.name, &sample.program(backend), backend, &options);
    });
}

#[test]
fn every_engine_and_level_resumes() {
    let machines = ["vex4", "hexagon", "dsp8", "hetero"].map(shipped);
    methods().par_iter().enumerate().for_each(|(turn, options)| {
        let backend = machines[turn % machines.len()];
        assert_resumes("the small program", &small_program(backend), backend, options);
    });
}

#[test]
fn a_file_that_calls_setjmp_and_has_routines_runs_with_the_library() {
    for (name, mark) in [("long_jumps", "keeps dead_values"), ("division", "local function @__")] {
        let (sample, backend) = (sample(name), shipped("vex4"));
        for text in assert_resumes(name, &sample.program(backend), backend, &Options::with_engine(Engine::List)) {
            assert!(text.contains(mark), "{name} has no `{mark}`");
            assert_runs_right(&sample, &Program::from_ir("staged.mir", &text, backend).unwrap(), backend, Engine::List);
        }
    }
}

#[test]
fn a_profile_is_in_the_file() {
    let backend = shipped("vex4");
    let program = small_program(backend);
    let mut options = Options::default();
    let run = backend.link(&program, &options).unwrap().run(MAX_CYCLES, &mut sink(), &mut sink()).unwrap();
    let (unguided, _) = backend.print(&program, &options, Stage::Legal).unwrap();
    options.profile = backend.profile(&program, &options, &run).unwrap().0;
    let [guided, ..] = assert_resumes("the small program", &program, backend, &options);
    assert_ne!(guided, unguided);

    let resumed = Program::from_ir("staged.mir", &guided, backend).unwrap();
    assert!(backend.compile(&resumed, &options).unwrap().statistics().stale_functions.is_empty());
    let error = backend.profile(&resumed, &options, &run).err().unwrap().to_string();
    assert!(error.contains("staged.mir: a file from the stage `legal` cannot be profiled"), "{error}");
}

#[test]
fn any_engine_takes_on_another_ones_file() {
    let backend = shipped("hexagon");
    let program = small_program(backend);
    let expected = mdl_tests::run("the small program", &program, backend, Engine::List).0.result;
    let all = methods();
    all.par_iter().enumerate().for_each(|(turn, second)| {
        let stage = LATE_STAGES[turn % LATE_STAGES.len()];
        let (text, _) = backend.print(&program, &all[(turn + 5) % all.len()], stage).unwrap();
        let resumed = Program::from_ir("staged.mir", &text, backend).unwrap();
        assert_eq!(mdl_tests::run_with("a resumed file", &resumed, backend, second).0.result, expected);
    });
}

#[test]
fn a_file_goes_on_to_the_texts_of_its_own_and_later_stages() {
    let backend = shipped("dsp8");
    let options = Options::default();
    let texts = LATE_STAGES.map(|stage| backend.print(&small_program(backend), &options, stage).unwrap().0);
    for (first, text) in texts.iter().enumerate() {
        let resumed = Program::from_ir("staged.mir", text, backend).unwrap();
        for (second, stage) in LATE_STAGES.into_iter().enumerate() {
            match backend.print(&resumed, &options, stage) {
                Ok((again, _)) => assert!(second >= first && again == texts[second], "from {first} to {stage:?}"),
                Err(error) => assert!(second < first && error.to_string().contains("an earlier one"), "{error}"),
            }
        }
    }
}

#[test]
fn the_manuals_examples_compile() {
    let manual = read("docs/reference/ir.md");
    let examples = manual.split("```").filter_map(|block| block.strip_prefix("mdl-ir"));
    let staged: Vec<&str> = examples.filter(|example| example.contains("\nstage ")).collect();
    assert_eq!(staged.len(), 2);
    for example in staged {
        let backend = shipped("fisher");
        let object = backend.compile(&Program::from_ir("ir.md", example, backend).unwrap(), &Options::default());
        assert!(object.unwrap().assembly().contains("\tmul "));
    }
}

/// Cuts a line into words, such as `$r3` and `add#1`, and the single characters between them.
fn tokens(line: &str) -> Vec<&str> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.$#@".contains(byte);
    let words = line.as_bytes().chunk_by(|a, b| is_in_word(a) && is_in_word(b));
    words.map(|word| std::str::from_utf8(word).unwrap()).collect()
}

/// Words of one kind can mostly stand for each other without breaking the syntax.
fn kind(word: &str) -> Option<char> {
    let first = word.chars().next()?;
    let is_numbered = word.len() > 1 && word[1..].bytes().all(|byte| byte.is_ascii_digit());
    if word.contains('#') {
        Some('#')
    } else if first.is_ascii_digit() {
        Some('0')
    } else if is_numbered || matches!(first, '$' | '@') {
        Some(first)
    } else {
        first.is_ascii_alphabetic().then_some(if word.contains('.') { '.' } else { 'a' })
    }
}

fn edit(text: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<String> =
        text.lines().filter(|line| !line.is_empty() && !line.starts_with("declare")).map(str::to_owned).collect();
    let chosen = rng.usize(2..lines.len() - 1);
    match rng.usize(..10) {
        0 => _ = lines.remove(chosen),
        1 => lines.swap(chosen, chosen + 1),
        2 => lines.insert(chosen, lines[rng.usize(2..lines.len())].clone()),
        way => {
            let mut words = tokens(&lines[chosen]);
            let positions: Vec<usize> = (0..words.len()).filter(|&at| kind(words[at]).is_some()).collect();
            let Some(position) = rng.choice(positions) else { return edit(text, rng) };
            let is_apt =
                |word: &&str| if way == 3 { kind(word).is_some() } else { kind(word) == kind(words[position]) };
            let extremes = ["0", "1", "255", "1000000000", "4294967295"];
            let others: Vec<&str> = lines.iter().flat_map(|line| tokens(line)).filter(is_apt).collect();
            let is_extreme = kind(words[position]) == Some('0') && rng.bool();
            words[position] = if is_extreme { rng.choice(extremes) } else { rng.choice(others) }.unwrap();
            lines[chosen] = words.concat();
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn an_edited_file_compiles_or_gets_an_error_with_its_line() {
    let engines = [Engine::List, Engine::Ms, Engine::Auto, Engine::Iso, Engine::Seq, Engine::Cp];
    let files: Vec<_> =
        ["vex4", "hexagon", "dsp8"].iter().flat_map(|name| LATE_STAGES.map(|stage| (name, stage))).collect();
    files.par_iter().enumerate().for_each(|(seed, &(name, stage))| {
        let backend = shipped(name);
        let first = Options::with_engine(if seed % 5 == 1 { Engine::List } else { Engine::Auto });
        let (text, _) = backend.print(&small_program(backend), &first, stage).unwrap();
        let mut rng = Rng::with_seed(seed as u64);
        let mut accepted = 0;
        for turn in 0..EDITS {
            let edited = edit(&text, &mut rng);
            let mut options = Options::with_engine(engines[turn % engines.len()]);
            options.budget = Some(10);
            match Program::from_ir("e.mir", &edited, backend).and_then(|program| backend.compile(&program, &options)) {
                Ok(_) => accepted += 1,
                Err(error) => {
                    let message = error.to_string();
                    let line = message.strip_prefix("e.mir:").and_then(|rest| rest.split(':').next());
                    let has_line = line.is_some_and(|line| line.parse::<usize>().is_ok());
                    assert!(has_line && error.kind() == ErrorKind::Program, "{message}\n{edited}");
                }
            }
        }
        assert!(0 < accepted && accepted < EDITS, "{accepted} edits of {stage:?} on {name} compile");
    });
}
