//! Registers that not every operation can name: pointer registers, an accumulator, a few pairs, and a link or a stack
//! pointer that only moves reach.

use super::Machine;
use super::registers::Registers;
use crate::choices::Choices;

/// The types that stand for the placeholders of a declaration, on a machine without clusters.
pub(super) struct Classes {
    /// For `r`: all that a plain move reaches.
    pub plain: &'static str,
    /// For `OWN`: where operations compute.
    pub own: &'static str,
    /// For `ANY`: their second input.
    pub any: &'static str,
    /// For `BASE`: addresses.
    pub base: &'static str,
    /// For `DATA`: what loads and stores transfer.
    pub data: &'static str,
    pub accumulator: Option<Accumulator>,
    /// The registers, by their aliases, that have moves of their own.
    pub moved: &'static [&'static str],
}

/// The type `acc`, to which some operations must write.
#[derive(Clone, Copy)]
pub(super) struct Accumulator {
    /// It is a file by itself, and not a class of `r`.
    is_file: bool,
    /// It is their first input too.
    pub is_tied: bool,
    /// How many operations in a hundred use it.
    pub share: u32,
}

#[derive(Clone, Copy)]
enum Kind {
    Uniform,
    Pointers,
    Accumulator,
}

fn list(numbers: impl Iterator<Item = u32>) -> String {
    numbers.map(|number| format!("r{number}")).collect::<Vec<_>>().join(", ")
}

/// They may lie among the arguments or the preserved registers.
fn declare_few_pairs(choices: &mut Choices, registers: &mut Registers, text: &mut String) {
    let count = choices.one_of(&[2, 2, 3, 1]);
    let first = 2 * choices.within(2..=registers.count / 2 - count);
    *text += &format!("pairs wide of r{first}..r{} \"r{{high}}:{{low}}\";\n", first + 2 * count - 1);
    registers.has_pairs = true;
}

impl Classes {
    pub fn declare(choices: &mut Choices, registers: &mut Registers, text: &mut String) -> Classes {
        let mut classes =
            Classes { plain: "r", own: "r", any: "r", base: "r", data: "r", accumulator: None, moved: &[] };
        if registers.has_link_file {
            classes.moved = &["ra"];
        }
        if registers.has_clusters {
            return classes;
        }
        if !registers.has_pairs && registers.count >= 10 && choices.percent(15) {
            declare_few_pairs(choices, registers, text);
        }
        if registers.has_pointer_file {
            return Classes { base: "ptr", data: choices.one_of(&["r", "r | ptr"]), ..classes };
        }
        let mut fixed = "r1, r2, ".to_owned();
        if !registers.has_link_file {
            classes.moved = choices.weighted(&[(17, &[][..]), (2, &["ra"]), (1, &["ra", "sp"])]);
            let roles = [("sp", registers.stack), ("ra", registers.link)];
            let unmoved = roles.into_iter().filter(|(alias, _)| !classes.moved.contains(alias));
            fixed = unmoved.map(|(_, number)| format!("r{number}, ")).collect();
            if !classes.moved.is_empty() {
                *text += &format!("class plain = r0, {fixed}r3..r{};\n", registers.count - 1);
                classes =
                    Classes { plain: "plain", own: "plain", any: "plain", base: "plain", data: "plain", ..classes };
            }
        }
        match choices.weighted(&[(13, Kind::Uniform), (4, Kind::Pointers), (3, Kind::Accumulator)]) {
            Kind::Uniform => {}
            Kind::Pointers => classes.divide(choices, registers.count, &fixed, text),
            Kind::Accumulator => classes.add_accumulator(choices, registers.count, text),
        }
        classes
    }

    /// `fixed` lists `r1` and `r2`, which are usually the stack pointer and the link, as far as operations name
    /// them. Every second, third or fourth register is a pointer, so that each role of the ABI has both kinds.
    fn divide(&mut self, choices: &mut Choices, count: u32, fixed: &str, text: &mut String) {
        let period = choices.within(2..=4);
        let phase = choices.within(0..=period - 1);
        let is_pointer = |number: &u32| number % period == phase;
        *text += &format!("class pointer = {fixed}{};\n", list((3..count).filter(is_pointer)));
        *text += &format!("class number = r0, {};\n", list((3..count).filter(|number| !is_pointer(number))));
        self.own = "number";
        self.any = choices.one_of(&["number", self.plain]);
        self.base = choices.one_of(&["pointer", "pointer", self.plain]);
        self.data = choices.one_of(&[self.plain, "number"]);
    }

    fn add_accumulator(&mut self, choices: &mut Choices, count: u32, text: &mut String) {
        let is_file = choices.percent(50);
        let size = choices.one_of(&[1, 1, 2]);
        if is_file {
            *text += &format!("regfile acc: {size} x i32;\n");
        } else {
            let first = choices.within(3..=count - size);
            *text += &format!("class acc = {};\n", list(first..first + size));
        }
        let is_tied = choices.percent(70);
        self.accumulator = Some(Accumulator { is_file, is_tied, share: choices.one_of(&[100, 40]) });
    }
}

impl Machine<'_, '_> {
    /// The operations that only these classes need.
    pub(super) fn moves_between_classes(&mut self) {
        let alu = self.pipeline.alu.attributes.clone();
        for alias in self.classes.moved {
            let others = if self.registers.has_pointer_file { &["r"][..] } else { &["r", "OWN", "BASE"] };
            let other = self.choices.one_of(others);
            self.op(&format!("to_{alias}(a: {other}) {alu} {{ {alias} = a }}"));
            self.op(&format!("from_{alias}(d: {other}) {alu} {{ d = {alias} }}"));
        }
        if self.registers.has_pointer_file {
            self.op(&format!("to_pointer(d: ptr, a: r) {alu} {{ d = a }}"));
            self.op(&format!("from_pointer(d: r, a: ptr) {alu} {{ d = a }}"));
            self.maybe_op(70, &format!("movp(d: ptr, x: ptr | constant) {alu} {{ d = x }}"));
            self.maybe_op(80, &format!("addp(d: ptr, a: ptr, x: ptr | constant) {alu} {{ d = a + x }}"));
        }
        if self.classes.own == "number" {
            self.maybe_op(70, &format!("addp(d: pointer, a: pointer, x: pointer | constant) {alu} {{ d = a + x }}"));
        }
        if self.classes.accumulator.is_some_and(|accumulator| accumulator.is_file) {
            self.op(&format!("to_acc(d: acc, x: r | constant) {alu} {{ d = x }}"));
            self.op(&format!("from_acc(d: r, a: acc) {alu} {{ d = a }}"));
            if self.choices.percent(40) {
                let loading = self.pipeline.memory.attributes.clone();
                self.op(&format!("ldacc(d: acc, base: r) {loading} {{ d = load32(base) }}"));
                self.op("stacc(value: acc, base: r) on mem { store32(base, value) }");
            }
        }
    }
}
