//! A numbered combination: how it is drawn, tried within a time limit, and shrunk.

use crate::choices::{Choices, Recording};
use crate::shrink::shrink;
use crate::trial::{self, Method, Symptom, Verdict};
use crate::{Failure, images, machine, program};
use mdl_runtime::internal::description;
use mdl_runtime::{Backend, ImageFormat};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::time::Duration;

/// A back end that a trial can keep, if that never ends.
#[derive(Clone)]
pub(crate) enum Subject {
    Given(&'static Backend),
    Random(Arc<RandomMachine>),
}

pub(crate) struct RandomMachine {
    text: String,
    backend: Backend,
    recording: Recording,
}

impl Subject {
    /// `None` unless `mdlc check` passes the machine.
    pub fn random(mut choices: Choices) -> Option<Subject> {
        let text = machine::generate(&mut choices);
        let backend = Backend::load_text("machine.mdl", &text, &[]).ok()?;
        // A panic is left for the trials to meet, since they can report it and save the machine.
        let is_complete = catch_unwind(AssertUnwindSafe(|| backend.coverage().gaps.is_empty())).unwrap_or(true);
        is_complete.then(|| Subject::Random(Arc::new(RandomMachine { text, backend, recording: choices.finish() })))
    }

    fn backend(&self) -> &Backend {
        match self {
            Subject::Given(backend) => backend,
            Subject::Random(machine) => &machine.backend,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Case {
    subject: Subject,
    program: String,
    method: Method,
    /// Of the method and then the program.
    recording: Recording,
}

impl Case {
    pub fn draw(subject: &Subject, mut choices: Choices) -> Case {
        let method = Method::choose(&mut choices);
        let program = program::generate(&mut choices, description(subject.backend()));
        Case { subject: subject.clone(), program, method, recording: choices.finish() }
    }
}

/// Runs trials one at a time, on a thread that it gives up if one hangs.
pub(crate) struct Bench {
    pool: rayon::ThreadPool,
    patience: Duration,
    has_hung: bool,
}

impl Bench {
    pub fn new(patience: Duration) -> Result<Bench, rayon::ThreadPoolBuildError> {
        Ok(Bench { pool: rayon::ThreadPoolBuilder::new().num_threads(1).build()?, patience, has_hung: false })
    }

    fn run(&mut self, case: &Case, format: ImageFormat) -> Verdict {
        let (sender, verdict) = mpsc::channel();
        let case = case.clone();
        self.pool
            .spawn(move || _ = sender.send(trial::run(case.subject.backend(), &case.program, &case.method, format)));
        verdict.recv_timeout(self.patience).unwrap_or_else(|_| {
            self.has_hung = true;
            Verdict::Failed(Symptom::Hang, format!("it is still running after {} s", self.patience.as_secs()))
        })
    }

    pub fn has_hung(&self) -> bool {
        self.has_hung
    }

    /// Shrinking takes at most `tries` for the machine, and twice as many for the program.
    pub fn examine(&mut self, number: u64, mut case: Case, tries: usize) -> Option<Failure> {
        let (format, format_name) = images::format_for(number, case.subject.backend());
        let Verdict::Failed(symptom, mut cause) = self.run(&case, format) else { return None };
        let mut keep_if_failing = |bench: &mut Bench, case: &mut Case, simpler: Case| {
            match (!bench.has_hung).then(|| bench.run(&simpler, format))? {
                Verdict::Failed(same, new) if same == symptom => (*case, cause) = (simpler, new),
                _ => return None,
            }
            Some(())
        };
        // The shrinker may turn down a failing candidate as no simpler, so its own result is tried last.
        for is_machine in [false, true, false] {
            let start = match &case.subject {
                Subject::Random(machine) if is_machine => machine.recording.clone(),
                Subject::Given(_) if is_machine => break,
                _ => case.recording.clone(),
            };
            let mut fails = |answers: &[u32]| {
                let (simpler, used) = if is_machine {
                    let Subject::Random(machine) = Subject::random(Choices::replay(answers))? else { return None };
                    (Case { subject: Subject::Random(machine.clone()), ..case.clone() }, machine.recording.clone())
                } else {
                    let simpler = Case::draw(&case.subject, Choices::replay(answers));
                    (simpler.clone(), simpler.recording)
                };
                keep_if_failing(self, &mut case, simpler).map(|()| used)
            };
            let least = shrink(start, tries, &mut fails);
            fails(&least.answers);
        }
        let interpret = AssertUnwindSafe(|| trial::reference(&case.program, case.subject.backend()).ok());
        let reference = if symptom == Symptom::BadProgram { None } else { catch_unwind(interpret).ok().flatten() };
        let program = case.program + &program::expectation(reference.map_or(0, |(checksum, _)| checksum));
        let machine = if let Subject::Random(machine) = &case.subject { Some(machine.text.clone()) } else { None };
        let image = case.subject.backend().has_encoding().then_some(format_name);
        Some(Failure { number, symptom, cause, machine, program, flags: case.method.flags, image })
    }
}
