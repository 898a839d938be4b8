//! Where commands come from.

use crate::commands::repetition;
use crate::{Debugger, Done, Refusal};
use rustyline::error::ReadlineError;
use std::io::{BufRead, Write};

const PROMPT: &str = "(mdlc) ";

impl Debugger<'_> {
    /// Stops at the first command that is refused, with the script's `name` and the line.
    pub fn run_script(&mut self, name: &str, text: &str) -> Done {
        for (line, number) in text.lines().zip(1..) {
            if self.has_quit {
                break;
            }
            self.execute(line).map_err(|cause| format!("{name}:{number}: {cause}"))?;
        }
        Ok(())
    }

    /// Shows each command after a prompt, so that the output reads as a session. It goes on after a command that is
    /// refused, and returns whether none was.
    pub fn run_piped(&mut self, commands: &mut dyn BufRead, errors: &mut dyn Write) -> Result<bool, Refusal> {
        let mut is_clean = true;
        let mut lines = commands.lines();
        while !self.has_quit
            && let Some(line) = lines.next()
        {
            let line = line.map_err(|cause| format!("cannot read a command: {cause}"))?;
            writeln!(self.out, "{PROMPT}{line}")?;
            if let Err(cause) = self.execute(&line) {
                writeln!(errors, "error: {cause}")?;
                is_clean = false;
            }
        }
        Ok(is_clean)
    }

    /// With line editing and a history, until `quit` or the end of input.
    pub fn run_at_terminal(&mut self, errors: &mut dyn Write) -> Done {
        let mut editor = rustyline::DefaultEditor::new()?;
        let mut last = String::new();
        while !self.has_quit {
            match editor.readline(PROMPT) {
                Ok(line) if line.trim().is_empty() => last = repetition(&last).to_owned(),
                Ok(line) => {
                    editor.add_history_entry(&line)?;
                    last = line;
                }
                Err(ReadlineError::Interrupted) => continue,
                Err(ReadlineError::Eof) => break,
                Err(cause) => return Err(cause.into()),
            }
            if let Err(cause) = self.execute(&last) {
                writeln!(errors, "error: {cause}")?;
            }
        }
        Ok(())
    }
}
