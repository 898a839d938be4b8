//! Writes one function's text, turning assignments into SSA form.

use super::{Module, Type};
use crate::choices::Choices;

#[derive(Clone)]
pub(super) struct Variable {
    pub ty: Type,
    /// The operand that it now stands for.
    pub value: String,
}

/// A block that control reaches in several ways.
pub(super) struct Join {
    pub label: String,
    /// Each predecessor, and the variables as they leave it.
    arrivals: Vec<(String, Vec<Variable>)>,
    /// Each variable that has a phi, with the line that is kept for it.
    phis: Vec<(usize, usize)>,
}

pub(super) struct Body<'a, 'b> {
    pub choices: &'a mut Choices<'b>,
    pub module: &'a mut Module,
    lines: Vec<String>,
    names: usize,
    block: String,
    pub variables: Vec<Variable>,
    /// The variables that the loops around this point let it assign.
    pub writable: Vec<usize>,
    /// The variables that count those loops, the outermost first.
    pub counters: Vec<usize>,
    /// Where a statement may jump forward to.
    pub exits: Vec<Join>,
    /// The local arrays, each with its size in bytes.
    pub locals: Vec<(String, u32)>,
    /// How deeply statements nest here, and at most how often this point runs.
    pub depth: u32,
    pub repeats: u32,
    pub cost: u32,
    pub statements: u32,
}

impl<'a, 'b> Body<'a, 'b> {
    pub fn new(choices: &'a mut Choices<'b>, module: &'a mut Module) -> Self {
        Body {
            choices,
            module,
            lines: vec!["entry:".to_owned()],
            names: 0,
            block: "entry".to_owned(),
            variables: Vec::new(),
            writable: Vec::new(),
            counters: Vec::new(),
            exits: Vec::new(),
            locals: Vec::new(),
            depth: 0,
            repeats: 1,
            cost: 1,
            statements: 0,
        }
    }

    pub fn finish(self) -> String {
        self.lines.join("\n") + "\n"
    }

    fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    pub fn line(&mut self, instruction: String) {
        self.lines.push(format!("  {instruction}"));
    }

    pub fn value(&mut self, instruction: String) -> String {
        let name = self.name("%v");
        self.line(format!("{name} = {instruction}"));
        name
    }

    /// Calls an intrinsic or a routine, and declares it.
    pub fn call_external(&mut self, result: &str, name: &str, arguments: &[(&str, &str)]) -> String {
        let types: Vec<&str> = arguments.iter().map(|argument| argument.0).collect();
        self.module.needs.insert(format!("declare {result} @{name}({})", types.join(", ")));
        let list: Vec<String> = arguments.iter().map(|(ty, value)| format!("{ty} {value}")).collect();
        let call = format!("call {result} @{name}({})", list.join(", "));
        if result == "void" {
            self.line(call);
            return String::new();
        }
        self.value(call)
    }

    pub fn join(&mut self) -> Join {
        Join { label: self.name("b"), arrivals: Vec::new(), phis: Vec::new() }
    }

    pub fn arrive(&self, join: &mut Join) {
        join.arrivals.push((self.block.clone(), self.variables.clone()));
    }

    pub fn jump(&mut self, to: &mut Join) {
        self.arrive(to);
        self.line(format!("br label %{}", to.label));
    }

    pub fn branch(&mut self, condition: &str, yes: &mut Join, no: &mut Join) {
        self.arrive(yes);
        self.arrive(no);
        let weights = self.choices.weighted(&[(8, None), (1, Some((1, 2000))), (1, Some((2000, 1)))]);
        let hint = weights.map_or(String::new(), |(yes, no)| {
            self.module.needs.insert(format!("!{yes} = !{{!\"branch_weights\", i32 {yes}, i32 {no}}}"));
            format!(", !prof !{yes}")
        });
        self.line(format!("br i1 {condition}, label %{}, label %{}{hint}", yes.label, no.label));
    }

    /// Starts the block. Arrivals that are yet to come may differ only in the variables that are `changing`.
    pub fn enter(&mut self, join: &mut Join, changing: &[usize]) {
        self.block = join.label.clone();
        self.lines.push(format!("{}:", join.label));
        for at in 0..self.variables.len() {
            let first = &join.arrivals[0].1[at].value;
            if changing.contains(&at) || join.arrivals.iter().any(|(_, other)| other[at].value != *first) {
                join.phis.push((at, self.lines.len()));
                self.variables[at].value = self.value(format!("phi {}", self.variables[at].ty));
            } else {
                self.variables[at].value = first.clone();
            }
        }
    }

    /// Completes its phis, once all have arrived.
    pub fn seal(&mut self, join: Join) {
        for (at, line) in join.phis {
            let inputs = join.arrivals.iter().map(|(from, variables)| format!(" [ {}, %{from} ]", variables[at].value));
            self.lines[line] += &inputs.collect::<Vec<_>>().join(",");
        }
    }

    /// Starts a block at which all have arrived.
    pub fn go_on_at(&mut self, mut join: Join) {
        self.enter(&mut join, &[]);
        self.seal(join);
    }

    pub fn with_exit(&mut self, exit: Join, write: impl FnOnce(&mut Self)) -> Join {
        self.exits.push(exit);
        write(self);
        self.exits.pop().expect("statements leave the exits as they were")
    }
}
