//! Tests the compiler on random programs, engines and machines, against the IR interpreter.
//!
//! `machine` and `program` write a description and a program from a list of small numbers (`choices`). `trial` compiles and
//! simulates the two, and compares the result with the interpreter's. Where the machine has an encoding, `images`
//! does the same through an image's files. If anything differs, `shrink` looks for a shorter list
//! that still fails, which gives a smaller machine and program.
//!
//! This crate serves `mdlc stress`. Its interface is not stable.

mod case;
mod choices;
mod images;
mod machine;
mod program;
mod shrink;
mod trial;

pub use trial::Symptom;

use case::{Bench, Case, Subject};
use choices::Choices;
use mdl_core::memory::Content;
use mdl_runtime::Backend;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

/// A random machine serves this many combinations in a row.
pub const CASES_PER_MACHINE: u64 = 20;
/// The programs' own arrays and frames fit in this much stack, and as much data.
pub const LEAST_BYTES: u32 = 16 << 10;

/// Combination `N` depends only on `N`, the seed and the machine.
pub struct Campaign {
    /// Without one, machines are random too.
    pub machine: Option<&'static Backend>,
    pub seed: u64,
    pub cases: Range<u64>,
    pub threads: usize,
    /// A combination that takes longer is a hang, which ends the campaign.
    pub patience: Duration,
    /// How many smaller cases are tried in each round of shrinking.
    pub shrinking: usize,
}

/// A combination that failed, once shrunk.
#[derive(Debug)]
pub struct Failure {
    pub number: u64,
    pub symptom: Symptom,
    pub cause: String,
    /// The description, if it was random.
    pub machine: Option<String>,
    /// LLVM IR, whose `main` returns 0 if it runs right.
    pub program: String,
    /// The options of `mdlc run` that show it.
    pub flags: String,
    /// The format of its image, as `--emit` names it, if the machine has an encoding.
    pub image: Option<&'static str>,
}

impl Campaign {
    /// Tells `observe` of each combination, until that returns false.
    pub fn run(&self, observe: &(dyn Fn(Option<Failure>) -> bool + Sync)) -> Result<(), String> {
        if let Some(backend) = self.machine {
            check(backend)?;
            check_host(backend, self.threads)?;
        }
        let next = AtomicU64::new(self.cases.start / CASES_PER_MACHINE);
        let is_over = AtomicBool::new(false);
        let work = |mut bench: Bench| {
            let groups = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for group in groups.take_while(|&group| group < self.cases.end.div_ceil(CASES_PER_MACHINE)) {
                let subject = self.subject(group);
                let numbers = group * CASES_PER_MACHINE..(group + 1) * CASES_PER_MACHINE;
                for number in numbers.filter(|number| self.cases.contains(number)) {
                    if is_over.load(Ordering::Relaxed) {
                        return;
                    }
                    let case = Case::draw(&subject, Choices::random(self.mix(number, 0)));
                    if !observe(bench.examine(number, case, self.shrinking)) || bench.has_hung() {
                        is_over.store(true, Ordering::Relaxed);
                    }
                }
            }
        };
        let benches = (0..self.threads).map(|_| Bench::new(self.patience)).collect::<Result<Vec<_>, _>>();
        let benches = benches.map_err(|cause| format!("cannot start threads: {cause}"))?;
        std::thread::scope(|scope| {
            for bench in benches {
                if let Err(cause) = std::thread::Builder::new().spawn_scoped(scope, || work(bench)) {
                    is_over.store(true, Ordering::Relaxed);
                    return Err(format!("cannot start threads: {cause}"));
                }
            }
            Ok(())
        })
    }

    fn subject(&self, group: u64) -> Subject {
        let mut draws = (1..).filter_map(|attempt| Subject::random(Choices::random(self.mix(group, attempt))));
        self.machine.map(Subject::Given).or_else(|| draws.next()).expect("the draws never run out")
    }

    fn mix(&self, number: u64, attempt: u64) -> u64 {
        [number, attempt].into_iter().fold(self.seed, |mixed, part| fastrand::Rng::with_seed(mixed).u64(..) ^ part)
    }
}

/// One of the descriptions that campaigns draw from. It is valid, but its machine may lack something that C needs.
pub fn random_description(seed: u64) -> String {
    machine::generate(&mut Choices::random(seed))
}

fn check(backend: &Backend) -> Result<(), String> {
    let name = backend.name();
    let memory = &mdl_runtime::internal::description(backend).memory;
    if let Some(gap) = backend.coverage().gaps.first() {
        return Err(format!("`{name}` cannot do {gap}; `mdlc check` lists all that it lacks"));
    }
    let room_for = |content| {
        let has_stack = memory.home_id(content) == memory.home_id(Content::Stack);
        memory.home(content).size - if has_stack { memory.stack_bytes } else { 0 }
    };
    if memory.stack_bytes.min(room_for(Content::Data)).min(room_for(Content::Zeros)) < LEAST_BYTES {
        let least = LEAST_BYTES >> 10;
        return Err(format!(
            "the random programs need {least} KiB of stack and as much for data, which `{name}` lacks"
        ));
    }
    Ok(())
}

/// Otherwise a shortage would be reported, and shrunk, as a fault of the compiler.
fn check_host(backend: &Backend, threads: usize) -> Result<(), String> {
    let bytes = mdl_runtime::internal::description(backend).memory.largest_data_region() as usize;
    match (0..threads).map(|_| mdl_ir::host_memory::zeroed(bytes)).collect::<Result<Vec<_>, _>>() {
        Ok(_) => Ok(()),
        Err(shortage) => Err(format!("{shortage} to each of {threads} jobs, which is the size of the machine's")),
    }
}
