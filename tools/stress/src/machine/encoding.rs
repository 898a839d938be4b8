//! An encoding for a description that has none.
//!
//! The description is read first, so that its forms are known. An operation's forms fall into *cases*, which selectors
//! can tell apart. Each case gets a header, with the opcode and a tag of its own, and then the bits of its operands,
//! which run on into further words:
//!
//! ```text
//! encode add = 3 {
//!     x: imm32 => stop, op:7, 0:1, d:5, a:5, x[31:19] then x[18:0], _;
//!     x: r => stop, op:7, 1:1, d:5, a:5, x:5, _;
//! }
//! ```

use super::map::CodeShape;
use crate::choices::Choices;
use mdl_core::encoding::{MAX_BYTES, places};
use mdl_core::{ClassId, Description, Form, FormId, OperandKind, UnitId};

/// The unit that a long constant may reserve in place of a second `slot`.
pub(super) const CONSTANT_UNIT: &str = "extra";
/// Each operation issues on one of these. A result is forwarded from `alu` to `mem`, so both lists have them in that order.
const UNIT_ORDERS: [[&str; 6]; 2] =
    [["alu", "shifter", "mul", "mem", "div", "branch"], ["branch", "div", "alu", "mem", "mul", "shifter"]];
const MAX_BUNDLE_BYTES: u32 = 255;
const MAX_BOUNDARY: u32 = 256;
const MAX_ALIGNMENT: u32 = 128;

/// Forms of one operation that share a layout.
struct Case {
    selectors: Vec<String>,
    /// Each operand that needs bits, with their number.
    operands: Vec<Bits>,
    /// One of them.
    form: FormId,
}

struct Bits {
    operand: String,
    /// How many low bits of its value are always zero.
    skipped: u32,
    count: u32,
}

struct Operation<'a> {
    name: &'a str,
    /// Those with more selectors come first.
    cases: Vec<Case>,
}

/// What tells where a bundle ends.
enum Framing {
    /// Each operation is a bundle.
    Single,
    /// `stop` or `!stop`. Jumps may be `last` instead.
    Stop {
        bit: &'static str,
        jumps_are_last: bool,
    },
    Slots(Vec<UnitId>),
}

struct Encoder<'a> {
    machine: &'a Description,
    operations: Vec<Operation<'a>>,
    framing: Framing,
    word_bits: u32,
}

/// The declarations, and what they mean for the region of code. Only with `has_code_space` may the pc count words.
pub(super) fn generate(choices: &mut Choices, machine: &Description, has_code_space: bool) -> (String, CodeShape) {
    let counts_bytes = !(choices.percent(60) && has_code_space);
    let word_bits = if choices.percent(40) && !counts_bytes {
        choices.one_of(&[27, 36, 45, 67])
    } else {
        choices.one_of(&[32, 32, 32, 24, 40, 64, 72, 128])
    };
    let mut encoder = Encoder { machine, operations: operations(machine), framing: Framing::Single, word_bits };
    encoder.choose_framing(choices, if counts_bytes { 8 } else { 1 });

    let mut entries = vec![format!("word {}", encoder.word_bits)];
    entries.extend(choices.one_of(&[None, Some("endian little"), Some("endian big")]).map(str::to_owned));
    let word_bytes = encoder.word_bytes();
    let step_bytes = encoder.add_framing(choices, &mut entries);
    let counts_bundles = matches!(encoder.framing, Framing::Slots(_)) && choices.percent(50);
    let unit = match (counts_bytes, counts_bundles) {
        (true, _) => 1,
        (false, false) => word_bytes,
        (false, true) => step_bytes,
    };
    if !counts_bytes {
        entries.push(format!("pc {}", if counts_bundles { "bundles" } else { "words" }));
    }
    encoder.add_nops(choices, &mut entries);

    let block: String = entries.iter().map(|entry| format!("    {entry};\n")).collect();
    let width = choices.one_of(&[None, None, Some(1), Some(3)]).map(|words| words * encoder.word_bits);
    let shape = CodeShape { step: step_bytes / unit, width: width.filter(|_| has_code_space) };
    (format!("\nencoding {{\n{block}}}\n{}", encoder.declarations()), shape)
}

fn bits_for(greatest: usize) -> u32 {
    usize::BITS - greatest.leading_zeros()
}

fn operations(machine: &Description) -> Vec<Operation<'_>> {
    let mut operations: Vec<Operation> = Vec::new();
    for (id, form) in machine.forms.iter_enumerated().filter(|(_, form)| form.marker.is_none()) {
        let position = operations.iter().position(|operation| operation.name == form.name).unwrap_or_else(|| {
            operations.push(Operation { name: &form.name, cases: Vec::new() });
            operations.len() - 1
        });
        let case = Case { selectors: selectors(machine, form), operands: operand_bits(machine, id), form: id };
        let cases = &mut operations[position].cases;
        // Forms have the same selectors only if their classes overlap, as `r` and `acc` may.
        if cases.iter().all(|other| other.selectors != case.selectors) {
            cases.push(case);
        }
    }
    for operation in &mut operations {
        operation.cases.sort_by_key(|case| std::cmp::Reverse(case.selectors.len()));
    }
    operations
}

/// Its guard, and the type of each operand in which its operation's forms differ. A label needs none, as it comes last.
fn selectors(machine: &Description, form: &Form) -> Vec<String> {
    let mut selectors = Vec::new();
    for operand in &form.operands {
        let namesakes = machine.forms.iter().filter(|other| other.name == form.name).flat_map(|other| &other.operands);
        let varies = namesakes.filter(|other| other.name == operand.name).any(|other| other.kind != operand.kind);
        let name = &operand.name;
        match operand.kind {
            _ if name == "g" => {
                let (_, holds_if_set) = form.guard().expect("`g` is the operand of a guard");
                selectors.push(if holds_if_set { "when" } else { "unless" }.to_owned());
            }
            OperandKind::Register(class) if varies => selectors.push(format!("{name}: {}", type_of(machine, class))),
            OperandKind::Immediate(range) if varies => {
                selectors.push(format!("{name}: {}imm{}", if range.signed { "" } else { "u" }, range.bits));
            }
            _ => {}
        }
    }
    selectors
}

/// The name of the cluster or else of the file.
fn type_of(machine: &Description, class: ClassId) -> &str {
    let registers = machine.classes[class].registers;
    let first = registers.first().expect("a class has a register");
    let file = &machine.files[machine.registers[first].declared_in].name;
    let has_sides = machine.units.iter().any(|unit| unit.name == "to_left");
    match machine.clusters.iter().position(|&cluster| (registers - cluster).is_empty()) {
        Some(side) if has_sides && file == "r" => ["left", "right"][side],
        _ => file,
    }
}

fn operand_bits(machine: &Description, id: FormId) -> Vec<Bits> {
    let form = &machine.forms[id];
    let mut all = Vec::new();
    for (at, operand) in (0..).zip(&form.operands) {
        let (skipped, count) = match (form.class_of(at), operand.field_range()) {
            // The high half of a pair follows from the low.
            _ if form.pairs.iter().any(|pair| pair[1] == at) => continue,
            (Some(class), _) => {
                match places(machine, id, at, class).map(|(_, number)| number).collect::<Vec<_>>()[..] {
                    [_, .., greatest] => (0, bits_for(greatest as usize)),
                    _ => continue,
                }
            }
            (None, range) => range.map(|range| (range.shift.into(), range.bits.into())).expect("it is no register"),
        };
        let name = operand.name.strip_suffix("_low").unwrap_or(&operand.name);
        all.push(Bits { operand: name.to_owned(), skipped, count });
    }
    all
}

impl Encoder<'_> {
    fn word_bytes(&self) -> u32 {
        self.word_bits.div_ceil(8)
    }

    fn unit(&self, name: &str) -> Option<UnitId> {
        self.machine.units.position(|unit| unit.name == name)
    }

    fn instances(&self, name: &str) -> u32 {
        self.unit(name).map_or(0, |unit| self.machine.units[unit].count.into())
    }

    fn words_in_slots(&self, slots: &[UnitId]) -> u32 {
        slots.iter().map(|&unit| u32::from(self.machine.units[unit].count)).sum()
    }

    fn cases(&self) -> impl Iterator<Item = (&Operation<'_>, &Case)> {
        self.operations.iter().flat_map(|operation| operation.cases.iter().map(move |case| (operation, case)))
    }

    /// For slots, the word grows by `growth` bits at a time until each operation fits those that it reserves.
    fn choose_framing(&mut self, choices: &mut Choices, growth: u32) {
        // Few machines have a unit for constants, and only slots put that to a test.
        if choices.percent(if self.unit(CONSTANT_UNIT).is_some() { 85 } else { 45 }) {
            let by_issue = choices.one_of(&[["slot", CONSTANT_UNIT], [CONSTANT_UNIT, "slot"]]);
            let by_function = choices.one_of(&UNIT_ORDERS);
            let names = if choices.percent(25) { &by_function[..] } else { &by_issue };
            let slots: Vec<UnitId> = names.iter().filter_map(|name| self.unit(name)).collect();
            let words = self.words_in_slots(&slots);
            let narrowest = self.word_bits;
            self.framing = Framing::Slots(slots);
            while self.cases().any(|(operation, case)| Some(self.words(operation, 0, case).len()) > self.room(case)) {
                self.word_bits += growth;
            }
            if words * self.word_bytes() <= MAX_BUNDLE_BYTES {
                return;
            }
            self.word_bits = narrowest;
        }
        let has_markers = self.machine.forms.iter().any(|form| form.marker.is_some());
        self.framing = if choices.percent(50) && self.instances("slot") == 1 && !has_markers {
            Framing::Single
        } else {
            let jumps_are_last = choices.percent(35) && self.instances("branch") == 1;
            Framing::Stop { bit: choices.one_of(&["stop", "!stop"]), jumps_are_last }
        };
    }

    /// The number of words that it must have, in a bundle of fixed width.
    fn room(&self, case: &Case) -> Option<usize> {
        let Framing::Slots(slots) = &self.framing else { return None };
        Some(self.machine.forms[case.form].slots_among(slots).count())
    }

    /// Returns a number of bytes at each multiple of which any bundle can start.
    fn add_framing(&self, choices: &mut Choices, entries: &mut Vec<String>) -> u32 {
        let word_bytes = self.word_bytes();
        match &self.framing {
            Framing::Single => word_bytes,
            Framing::Slots(slots) => {
                let names: Vec<&str> = slots.iter().map(|&unit| &*self.machine.units[unit].name).collect();
                entries.push(format!("slots {}", names.join(", ")));
                self.words_in_slots(slots) * word_bytes
            }
            Framing::Stop { .. } => {
                if choices.percent(25) {
                    entries.push(format!("order {}", choices.one_of(&UNIT_ORDERS).join(", ")));
                }
                let alignment = (word_bytes * choices.weighted(&[(6, 1), (1, 2), (1, 3), (1, 4)])).min(MAX_ALIGNMENT);
                if alignment > word_bytes {
                    entries.push(format!("align {alignment}"));
                }
                let words = self.cases().map(|(operation, case)| self.words(operation, 0, case).len()).max();
                let widest = words.expect("a machine has operations") as u32 * word_bytes * self.instances("slot");
                let boundary = widest.max(alignment).max(4).next_power_of_two();
                if choices.percent(50) && alignment.is_power_of_two() && boundary <= MAX_BOUNDARY {
                    entries.push(format!("within {boundary}"));
                    return boundary;
                }
                alignment
            }
        }
    }

    /// The opcode 0 is the nop's.
    fn add_nops(&self, choices: &mut Choices, entries: &mut Vec<String>) {
        let longest = choices.weighted(&[(7, 1), (1, 2), (1, 5), (1, 16)]);
        let mut pieces = self.header("0", false);
        if longest > 1 {
            entries.push(format!("count {longest}"));
            pieces.push("(count - 1):4".to_owned());
        }
        let start = pieces.join(", ");
        entries.push(format!("nop {start}, _"));
        if let Framing::Slots(slots) = &self.framing {
            for (number, &unit) in (1..).zip(slots) {
                if choices.percent(35) {
                    entries.push(format!("nop on {}: {start}, {number}:3, _", self.machine.units[unit].name));
                }
            }
        }
    }

    fn opcode_bits(&self) -> u32 {
        bits_for(self.operations.len())
    }

    /// The pieces that start each layout. All but the opcode are single bits.
    fn header(&self, opcode: &str, jumps: bool) -> Vec<String> {
        let mut pieces = Vec::new();
        match self.framing {
            Framing::Stop { jumps_are_last: true, .. } if jumps => pieces.push("last, 1:1".to_owned()),
            Framing::Stop { bit, .. } => pieces.push(bit.to_owned()),
            Framing::Single | Framing::Slots(_) => {}
        }
        pieces.extend(self.machine.forms.iter().filter(|form| form.marker.is_some()).map(|form| form.name.clone()));
        pieces.push(format!("{opcode}:{}", self.opcode_bits()));
        pieces
    }

    /// The pieces of each word.
    fn words(&self, operation: &Operation, tag: usize, case: &Case) -> Vec<Vec<String>> {
        let mut word = self.header("op", self.machine.forms[case.form].jump().is_some());
        let tag_bits = bits_for(operation.cases.len() - 1);
        let mut free = self.word_bits - (word.len() as u32 - 1) - self.opcode_bits() - tag_bits;
        word.push(format!("{tag}:{tag_bits}"));
        let mut words = Vec::new();
        for Bits { operand, skipped, count } in &case.operands {
            let mut left = *count;
            while left > 0 {
                if free == 0 {
                    words.push(std::mem::take(&mut word));
                    free = self.word_bits;
                }
                let taken = left.min(free);
                word.push(if taken == *count {
                    format!("{operand}:{count}")
                } else {
                    format!("{operand}[{}:{}]", skipped + left - 1, skipped + left - taken)
                });
                left -= taken;
                free -= taken;
            }
        }
        words.push(word);
        words
    }

    fn declarations(&self) -> String {
        let mut text = String::new();
        for (opcode, operation) in (1..).zip(&self.operations) {
            text += &format!("encode {} = {opcode} {{\n", operation.name);
            for (tag, case) in operation.cases.iter().enumerate() {
                let mut words = self.words(operation, tag, case);
                words.resize(self.room(case).unwrap_or(words.len()), Vec::new());
                assert!(words.len() as u32 * self.word_bytes() <= MAX_BYTES.into(), "no operation has so many bits");
                let filled =
                    |pieces: &Vec<String>| pieces.iter().map(|piece| format!("{piece}, ")).collect::<String>() + "_";
                let layout = words.iter().map(filled).collect::<Vec<_>>().join(" then ");
                let arrow = if case.selectors.is_empty() { "" } else { " => " };
                text += &format!("    {}{arrow}{layout};\n", case.selectors.join(", "));
            }
            text += "}\n";
        }
        text
    }
}
