//! Random descriptions. Each is valid, but may lack something that C needs.

mod arithmetic;
mod control;
mod floats;
mod memory;
mod pipeline;
mod registers;

use crate::choices::Choices;
use pipeline::Pipeline;
use registers::Registers;

pub(crate) fn generate(choices: &mut Choices) -> String {
    let mut text = String::from("mdl 1;\n\n");
    let registers = Registers::declare(choices, &mut text);
    let pipeline = Pipeline::declare(choices, &mut text);
    let mut machine = Machine { choices, text, registers, pipeline, guards: "", names: Vec::new() };
    machine.guards_and_constants();
    machine.arithmetic();
    machine.comparisons();
    machine.multiplication();
    machine.memory();
    machine.control();
    machine.floats();
    machine.bypasses_and_exclusions();
    machine.text
}

struct Machine<'a, 'b> {
    choices: &'a mut Choices<'b>,
    text: String,
    registers: Registers,
    pipeline: Pipeline,
    /// The attribute that gives an operation its guarded forms, if there are guards.
    guards: &'static str,
    /// Of the operations so far.
    names: Vec<String>,
}

impl Machine<'_, '_> {
    fn line(&mut self, line: &str) {
        self.text += line;
        self.text.push('\n');
    }

    /// Declares `op DECLARATION` for each cluster. There `OWN` is its registers, and `ANY` adds those that cross.
    fn op(&mut self, declaration: &str) {
        let name = declaration.split(['(', ' ']).next().unwrap_or_default();
        self.names.push(name.to_owned());
        let sides: &[(&str, &str)] = match self.registers.has_clusters {
            true if declaration.contains("OWN") || declaration.contains("ANY") => {
                &[("left", "left | right on to_left"), ("right", "right | left on to_right")]
            }
            _ => &[("r", "r")],
        };
        for (own, any) in sides {
            self.line(&format!("op {}", declaration.replace("OWN", own).replace("ANY", any)));
        }
    }

    fn maybe_op(&mut self, percent: u32, declaration: &str) -> bool {
        let is_present = self.choices.percent(percent);
        if is_present {
            self.op(declaration);
        }
        is_present
    }

    fn maybe_guarded(&mut self, percent: u32) -> &'static str {
        if self.choices.percent(percent) { self.guards } else { "" }
    }

    /// The type of the registers that hold a condition.
    fn condition(&self) -> &'static str {
        if self.registers.flags > 0 { "p" } else { "ANY" }
    }
}
