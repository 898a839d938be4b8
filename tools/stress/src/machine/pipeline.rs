//! Units, latencies, bypasses, hot-spots and the rules of bundles.

use super::Machine;
use crate::choices::Choices;

const READINESSES: [&str; 3] = ["undefined", "exact", "interlocked"];

/// Operations that share a unit and a latency.
#[derive(Clone)]
pub(super) struct Stage {
    unit: &'static str,
    pub latency: u32,
    /// Those of each operation.
    pub attributes: String,
    /// Its results are interlocked, and may come sooner for some operands.
    varies: bool,
}

pub(super) struct Pipeline {
    pub width: u32,
    pub alu: Stage,
    pub shifter: Stage,
    pub multiplier: Stage,
    pub memory: Stage,
    pub divider: Stage,
    /// Whether an operand can be forwarded from an ALU within a bundle.
    pub forwards: bool,
}

impl Stage {
    /// The latency is 1 with the probability `quick`, and otherwise at most `slowest`.
    fn choose(choices: &mut Choices, unit: &'static str, quick: u32, slowest: u32, has_bus: bool) -> Stage {
        let latency = if choices.percent(100 - quick) { choices.within(2..=slowest) } else { 1 };
        let held =
            if choices.percent(if quick > 50 { 4 } else { 20 }) { choices.within(0..=latency.min(8)) } else { 0 };
        let mut attributes = if held == 0 { format!("on {unit}") } else { format!("on {unit}[0..{held}]") };
        if has_bus && choices.percent(70) {
            attributes += &format!(", bus[{}]", latency - 1);
        }
        attributes += &format!(" latency {latency}");
        let varies = choices.percent(12) && latency > 1;
        if varies {
            attributes += " interlocked";
        } else if choices.percent(25) {
            attributes += &format!(" {}", choices.one_of(&READINESSES));
        }
        if choices.percent(5) {
            attributes += &format!(" stall {}", choices.within(1..=3));
        }
        if choices.percent(3) {
            attributes += " alone";
        }
        Stage { unit, latency, attributes, varies }
    }

    /// The attributes of an operation whose latency may depend on its operand `x`.
    pub fn varying(&self, choices: &mut Choices) -> String {
        let Stage { attributes, latency, .. } = self;
        if !self.varies {
            return attributes.clone();
        }
        let cycles = choices.one_of(&["1 + (x & 7)".to_owned(), format!("{latency} - clz(x)")]);
        format!("takes {cycles} {attributes}")
    }

    /// An attribute that reads the operand late, or nothing.
    pub fn late_read(&self, choices: &mut Choices, operand: &str, percent: u32) -> String {
        match (choices.percent(percent), choices.within(0..=self.latency - 1)) {
            (true, cycle @ 1..) => format!(" read {operand} at {cycle}"),
            _ => String::new(),
        }
    }
}

impl Pipeline {
    pub fn declare(choices: &mut Choices, text: &mut String) -> Pipeline {
        let width = choices.weighted(&[(4, 2), (2, 1), (2, 3), (4, 4), (1, 6), (1, 8), (1, 16)]);
        *text += &format!("unit slot: {width};\nissue slot;\n");
        for (unit, most) in [("alu", width), ("shifter", 2), ("mul", 2), ("mem", 3), ("div", 1)] {
            *text += &format!("unit {unit}: {};  ", choices.within(1..=most));
        }
        *text += &format!("unit branch: {};\n", 1 + u32::from(choices.percent(20)));
        let has_bus = choices.percent(15);
        if has_bus {
            *text += &format!("unit bus: {};\n", choices.within(1..=2));
        }
        if choices.percent(15) {
            let reads = choices.within(4..=7);
            let writes = choices.within(2..=3);
            *text += &format!("unit reading: {reads};  unit writing: {writes};\n");
            *text = text.replacen("x i32 {", "x i32 { reads on reading; writes on writing;", 1);
        }
        *text += &format!("timing {};\n\n", choices.one_of(&READINESSES));
        if choices.percent(8) {
            *text += &format!("stall {};\n", choices.within(1..=4));
        }
        let shifts_on = choices.one_of(&["shifter", "alu", "mul"]);
        let multiplies_on = choices.one_of(&["mul", "mul", "mul", "alu", "mem"]);
        let alu = Stage::choose(choices, "alu", 70, 4, has_bus);
        Pipeline {
            width,
            alu,
            shifter: Stage::choose(choices, shifts_on, 55, 3, has_bus),
            multiplier: Stage::choose(choices, multiplies_on, 15, 6, has_bus),
            memory: Stage::choose(choices, "mem", 15, 8, has_bus),
            divider: Stage::choose(choices, "div", 5, 20, has_bus),
            forwards: choices.percent(12),
        }
    }
}

impl Machine<'_, '_> {
    pub(super) fn bypasses_and_exclusions(&mut self) {
        let Pipeline { alu, shifter, multiplier, memory, .. } = &self.pipeline;
        let stages = [alu, shifter, multiplier, memory].map(Stage::clone);
        self.line("");
        for (number, Stage { unit, latency, .. }) in stages.into_iter().enumerate() {
            let consumers = self.set_of_forms();
            let cycles = self.choices.within(1..=(latency - 1).max(1));
            match self.choices.weighted(&[(6, None), (2, Some(false)), (2, Some(true))]).filter(|_| latency > 1) {
                Some(true) => self.line(&format!("hotspot {unit}.out{number} at {cycles} -> {consumers};")),
                Some(false) => self.line(&format!("bypass {unit} -> {consumers} after {cycles};")),
                None => {}
            }
        }
        for _ in 0..2 {
            let first = self.set_of_forms();
            let second = self.set_of_forms();
            if self.choices.percent(12) {
                self.line(&format!("exclude {first} with {second};"));
            }
        }
        let jumps = self.choices.one_of(&["branch", "all", "jump"]);
        for place in [format!("after {jumps}"), "at target".to_owned()] {
            let excluded = self.set_of_forms();
            if self.choices.percent(12) {
                self.line(&format!("exclude {excluded} {place};"));
            }
        }
    }

    fn set_of_forms(&mut self) -> String {
        let name = self.choices.one_of(&self.names);
        self.choices.one_of(&["all", "alu", "mem", "branch", "alu, mem", &name]).to_owned()
    }
}
