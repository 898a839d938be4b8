//! Random descriptions. Each is valid, but may lack something that C needs.

mod arithmetic;
mod classes;
mod control;
mod encoding;
mod floats;
mod lanes;
mod map;
mod memory;
mod pipeline;
mod registers;

use crate::choices::Choices;
use classes::Classes;
use map::{CodeShape, Map};
use pipeline::Pipeline;
use registers::Registers;

pub(crate) fn generate(choices: &mut Choices) -> String {
    let mut text = String::from("mdl 1;\n\n");
    let mut registers = Registers::declare(choices, &mut text);
    let classes = Classes::declare(choices, &mut registers, &mut text);
    let pipeline = Pipeline::declare(choices, &mut text);
    let map = Map::choose(choices);
    let mut machine = Machine { choices, text, registers, classes, pipeline, map, guards: "", names: Vec::new() };
    machine.guards_and_constants();
    machine.moves_between_classes();
    machine.arithmetic();
    machine.comparisons();
    machine.multiplication();
    machine.memory();
    machine.control();
    machine.floats();
    machine.lanes();
    machine.wide_accumulator();
    machine.bypasses_and_exclusions();
    machine.finish()
}

struct Machine<'a, 'b> {
    choices: &'a mut Choices<'b>,
    text: String,
    registers: Registers,
    classes: Classes,
    pipeline: Pipeline,
    map: Map,
    /// The attribute that gives an operation its guarded forms, if there are guards.
    guards: &'static str,
    /// Of the operations so far.
    names: Vec<String>,
}

fn replace_words(text: &str, replacements: &[(&str, &str)]) -> String {
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    let mut replaced = String::new();
    for piece in text.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        replaced += replacements.iter().find(|(old, _)| *old == word).map_or(word, |(_, new)| new);
        replaced += &piece[word.len()..];
    }
    replaced
}

impl Machine<'_, '_> {
    /// Adds the memory map, and maybe an encoding.
    fn finish(self) -> String {
        let unencoded = format!("{}\n{}", self.text, self.map.text(CodeShape::UNENCODED));
        if !self.choices.percent(60) {
            return unencoded;
        }
        // The errors are for whoever loads the result.
        let Ok(loaded) = mdl_core::read::from_text("machine.mdl", &unencoded, &[]) else { return unencoded };
        let (encoding, code) = encoding::generate(self.choices, &loaded.description, self.map.has_code_space());
        format!("{}\n{}{encoding}", self.text, self.map.text(code))
    }

    fn line(&mut self, line: &str) {
        self.text += line;
        self.text.push('\n');
    }

    /// Declares `op DECLARATION` for each cluster. There `OWN` and `BASE` are its registers, and `ANY` adds those that
    /// cross. Without clusters, they are what [`Classes`] says.
    fn op(&mut self, declaration: &str) {
        let name = declaration.split(['(', ' ']).next().unwrap_or_default();
        self.names.push(name.to_owned());
        let Classes { plain, own, any, base, data, .. } = self.classes;
        let is_sided = ["OWN", "ANY", "BASE"].iter().any(|placeholder| declaration.contains(placeholder));
        let sides: &[[&str; 3]] = if self.registers.has_clusters && is_sided {
            &[["left", "left | right on to_left", "left"], ["right", "right | left on to_right", "right"]]
        } else {
            &[[own, any, base]]
        };
        for &[own, any, base] in sides {
            let types = [("r", plain), ("OWN", own), ("ANY", any), ("BASE", base), ("DATA", data)];
            self.line(&format!("op {}", replace_words(declaration, &types)));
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
