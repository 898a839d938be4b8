//! Jumps, calls and hardware loops.

use super::Machine;

const FUSED_BRANCHES: [(&str, &str); 6] = [
    ("beq", "a == x"),
    ("bne", "a != x"),
    ("blt", "a < x"),
    ("bge", "a >= x"),
    ("bltu", "ltu(a, x)"),
    ("bgeu", "geu(a, x)"),
];

/// The most register files that a description can have.
const MAX_FILES: usize = 8;
/// What a declared label counts from.
const BASES: [&str; 5] = ["", " from operation", " from end", " from operation align 32", " from end align 4"];

#[derive(Clone, Copy)]
enum Calls {
    /// To a label, or through a register.
    Any,
    ThroughRegister,
    ThroughLink,
    ToLabelOrThroughLink,
    /// No operation writes `next`.
    Unlinked,
}

impl Machine<'_, '_> {
    pub(super) fn control(&mut self) {
        let latency = self.choices.weighted(&[(10, 1), (4, 2), (2, 3), (1, 4), (1, 6)]);
        let stall = if self.choices.percent(20) { " taken stall 2" } else { "" };
        let jumping = format!("on branch latency {latency}{stall}");
        let reach = self.choices.one_of(&["label", "label", "label8", "label10", "label14"]);
        let reach = self.maybe_declared_label("near", reach);
        let condition = self.condition();
        let polarities = self.choices.weighted(&[(6, [true, true]), (1, [true, false]), (1, [false, true])]);
        for ((name, test), is_present) in [("bnez", "c"), ("beqz", "!c")].into_iter().zip(polarities) {
            if is_present {
                let condition = if condition == "ANY" { "r" } else { condition };
                self.op(&format!("{name}(c: {condition}, target: {reach}) {jumping} {{ if {test} goto target }}"));
            }
        }
        let wealth = self.choices.one_of(&[0, 0, 40, 100]);
        for (name, test) in FUSED_BRANCHES {
            self.maybe_op(
                wealth,
                &format!("{name}(a: OWN, x: ANY, target: {reach}) {jumping} {{ if {test} goto target }}"),
            );
        }
        let guards = self.maybe_guarded(40);
        let address = if self.registers.has_clusters { "r" } else { "BASE" };
        let far = self.choices.weighted(&[(16, "label"), (1, "label12"), (1, "label14")]);
        let far = self.maybe_declared_label("far", far);
        self.op(&format!("jump(target: {far} | {address}) {jumping}{guards} {{ goto target }}"));
        if !self.classes.moved.is_empty() || self.registers.has_pointer_file {
            self.op(&format!("ret {jumping} {{ goto ra }}"));
        }
        self.calls(far, address, &jumping);
        // Each loop takes two files.
        let room = (MAX_FILES - self.text.matches("regfile ").count()) / 2;
        for number in 0..self.choices.weighted(&[(14, 0), (4, 1), (2, 2)]).min(room) {
            self.hardware_loop(["inner", "outer"][number], &jumping, latency);
        }
    }

    /// Returns `name` if it declares that kind of label, and otherwise `usual`.
    fn maybe_declared_label(&mut self, name: &'static str, usual: &'static str) -> &'static str {
        let field = match self.choices.weighted(&[(14, "usual"), (4, "distance"), (2, "address"), (1, "page")]) {
            "distance" => format!("signed {}{}", self.choices.one_of(&[24, 12, 14, 32]), self.choices.one_of(&BASES)),
            "address" => format!("unsigned {} absolute", self.map.code_address_bits()),
            "page" => "unsigned 28 from end align 1 << 28".to_owned(),
            _ => return usual,
        };
        self.line(&format!("label {name} = {field};"));
        name
    }

    fn calls(&mut self, label: &str, address: &str, jumping: &str) {
        let after = if self.choices.percent(50) { " after 1" } else { "" };
        let calls = self.choices.weighted(&[
            (12, Calls::Any),
            (3, Calls::ThroughRegister),
            (1, Calls::ThroughLink),
            (2, Calls::ToLabelOrThroughLink),
            (2, Calls::Unlinked),
        ]);
        let callee = match calls {
            Calls::Any => Some(format!("{label} | {address}")),
            Calls::ThroughRegister => Some(address.to_owned()),
            Calls::ToLabelOrThroughLink => Some(label.to_owned()),
            Calls::ThroughLink | Calls::Unlinked => None,
        };
        if let Some(callee) = callee {
            self.op(&format!("call(target: {callee}) {jumping} {{ ra = next{after}; goto target }}"));
        }
        if matches!(calls, Calls::ThroughLink | Calls::ToLabelOrThroughLink) {
            self.op(&format!("call_link {jumping} {{ ra = next{after}; goto ra }}"));
        }
    }

    fn hardware_loop(&mut self, name: &str, jumping: &str, jump_latency: u32) {
        self.line(&format!("regfile {name}_start: 1 x i32;  regfile {name}_count: 1 x i32;"));
        let start = format!("{name}_start0");
        let count = format!("{name}_count0");
        let reach = self.choices.one_of(&["label", "label8", "label12"]);
        let reach = self.maybe_declared_label(if name == "inner" { "inner_label" } else { "outer_label" }, reach);
        let latency = self.choices.within(1..=3);
        self.op(&format!(
            "{name}(first: {reach}, n: r | uimm6) on alu latency {latency} {{ {start} = first; {count} = n }}"
        ));
        let marker = format!("marker 4 syntax \":{name}\"");
        let attributes = if self.choices.percent(50) && jump_latency == 1 { &marker } else { jumping };
        self.op(&format!("end_{name} {attributes} {{ if gtu({count}, 1) {{ {count} = {count} - 1; goto {start} }} }}"));
    }
}
