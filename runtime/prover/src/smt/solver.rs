//! SMT solvers on `PATH`, each run as a process.

use super::script;
use mdl_core::claim::Claim;
use std::io::{self, Write};
use std::process::{Command, Output, Stdio};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    Z3,
    Cvc5,
}

#[derive(Debug, PartialEq)]
pub enum Reply {
    Holds,
    /// With the variables' values, if they are bits.
    Fails(Option<Vec<u64>>),
    Unknown,
    Missing,
    Broken(String),
}

impl Solver {
    pub const ALL: &[Solver] = &[Solver::Z3, Solver::Cvc5];

    pub fn name(self) -> &'static str {
        match self {
            Solver::Z3 => "z3",
            Solver::Cvc5 => "cvc5",
        }
    }

    /// The limits count the solver's own steps, not time.
    fn arguments(self) -> &'static [&'static str] {
        match self {
            Solver::Z3 => &["-smt2", "-in", "rlimit=20000000"],
            Solver::Cvc5 => &["--lang=smt2", "--rlimit-per=2000000"],
        }
    }

    pub(crate) fn ask(self, claim: &Claim) -> Reply {
        let variables: Vec<String> = (0..claim.variables.len()).map(|index| format!("t{index}")).collect();
        // After any answer but `sat`, the last command is an error that changes nothing.
        let question =
            format!("(set-option :produce-models true)\n{}(get-value ({}))\n", script(claim), variables.join(" "));
        match self.run(&question) {
            Ok(output) => read_reply(&output, claim.variables.len()),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Reply::Missing,
            Err(cause) => Reply::Broken(cause.to_string()),
        }
    }

    fn run(self, question: &str) -> io::Result<Output> {
        let mut command = Command::new(self.name());
        command.args(self.arguments()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn()?;
        let input = child.stdin.take();
        std::thread::scope(|scope| {
            // A solver that stops reading says why in its output.
            scope.spawn(|| input.map(|mut input| input.write_all(question.as_bytes())));
            child.wait_with_output()
        })
    }
}

/// Only the first line counts as an answer, since a solver goes on after an error in a declaration.
fn read_reply(output: &Output, variables: usize) -> Reply {
    let text = String::from_utf8_lossy(if output.stdout.is_empty() { &output.stderr } else { &output.stdout });
    match text.lines().next().map(str::trim) {
        Some("unsat") => Reply::Holds,
        Some("sat") => Reply::Fails(Some(bit_vectors(&text)).filter(|values| values.len() == variables)),
        Some("unknown") => Reply::Unknown,
        Some(line) if line.contains("resource limit") => Reply::Unknown,
        Some(line) => Reply::Broken(line.to_owned()),
        None => Reply::Broken(format!("it printed nothing ({})", output.status)),
    }
}

fn bit_vectors(text: &str) -> Vec<u64> {
    let words = text.split(|character: char| character.is_whitespace() || "()".contains(character));
    let value = |word: &str| match word.split_at_checked(2)? {
        ("#x", digits) => u64::from_str_radix(digits, 16).ok(),
        ("#b", digits) => u64::from_str_radix(digits, 2).ok(),
        _ => None,
    };
    words.filter_map(value).collect()
}
