//! Rules for `make` that say which files an output is made from, as gcc's `-M` options write them.
//!
//! The C library's headers are inside mdlc, so no rule lists them, and `-M` is the same as `-MM`.

use crate::files::{Draft, Output};
use crate::status::Failure;
use clap::Args;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Dependencies {
    #[arg(long = "M", alias = "MM", hide = true)]
    in_place_of_output: bool,
    #[arg(long = "MD", alias = "MMD", hide = true)]
    beside_output: bool,
    #[arg(long = "MP", hide = true)]
    has_empty_rules: bool,
    #[arg(long = "MF", hide = true)]
    rule_file: Option<PathBuf>,
    #[arg(long = "MT", hide = true)]
    raw_targets: Vec<String>,
    #[arg(long = "MQ", hide = true)]
    quoted_targets: Vec<PathBuf>,
}

impl Dependencies {
    pub fn replace_output(&self) -> bool {
        self.in_place_of_output
    }

    pub fn file(&self) -> Option<&Path> {
        self.rule_file.as_deref()
    }

    /// The first of the files that were `read` is the source.
    pub fn rule(&self, output: &Path, read: &[PathBuf]) -> String {
        let mut targets = self.raw_targets.clone();
        targets.extend(self.quoted_targets.iter().map(|target| quoted(target)));
        if targets.is_empty() {
            targets.push(quoted(output));
        }
        let read: Vec<String> = read.iter().map(|file| quoted(file)).collect();
        let mut rule = format!("{}: {}\n", targets.join(" "), read.join(" \\\n  "));
        if self.has_empty_rules {
            rule.extend(read.iter().skip(1).map(|header| format!("{header}:\n")));
        }
        rule
    }

    /// The file of the rule for `output`, if one is wanted beside that.
    pub fn draft(&self, output: &Path, read: &[PathBuf]) -> Result<Option<Draft>, Failure> {
        if !self.beside_output {
            return Ok(None);
        }
        let path = self.rule_file.clone().unwrap_or_else(|| output.with_extension("d"));
        Output::claim(&path)?.draft(self.rule(output, read)).map(Some)
    }
}

fn quoted(path: &Path) -> String {
    path.to_string_lossy().replace('$', "$$").replace(' ', "\\ ").replace('#', "\\#")
}
