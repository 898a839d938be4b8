//! What an image depends on in its machine, so that a machine that differs can refuse it.
//!
//! Code that was scheduled for one latency decodes and runs on a machine with another, and gives wrong results. So the
//! map records the value of each parameter, a hash of the platform, and a hash of each form that the code uses:
//!
//! ```text
//! setting LOAD_LATENCY 2
//! platform 6f0c1d2e3a4b5c69
//! operation 0123456789abcdef "ldw"
//! ```
//!
//! Comments, rules, syntax and the operations that the image does not use can change freely. Maps outlive this
//! program, so what is hashed is text that is spelt out here, and never the layout of a Rust type.

use crate::names::quoted_name;
use crate::strings::{excerpt, quoted_text};
use mdl_core::encoding::{Encoding, Layout, Source};
use mdl_core::label::{Anchor, LabelField};
use mdl_core::memory::{Content, DeviceKind, Space};
use mdl_core::{Action, ByteOrder, Description, Effect, Expr, Fill, Form, FormId, FormOperand, FormSet, OperandKind};
use mdl_core::{Range, Readiness, Register, UnitId};
use mdl_ir::image::Image;
use std::collections::{BTreeMap, BTreeSet};
use twox_hash::XxHash64;

type Hash = u64;

#[derive(Default)]
pub(crate) struct Fingerprint {
    settings: BTreeMap<String, i64>,
    platform: Hash,
    /// Each form that the code uses, with the name of its operation.
    forms: BTreeSet<(String, Hash)>,
}

impl Fingerprint {
    pub fn of(machine: &Description, image: &Image) -> Fingerprint {
        let hasher = Hasher { machine };
        let operations = image.code.iter().flat_map(|(_, bundle)| bundle);
        let used: BTreeSet<FormId> = operations.map(|operation| operation.form).collect();
        Fingerprint {
            settings: machine.parameters.iter().cloned().collect(),
            platform: hasher.platform(),
            forms: used.into_iter().map(|form| (machine.forms[form].name.clone(), hasher.form(form))).collect(),
        }
    }

    /// Its lines of the map.
    pub fn text(&self) -> String {
        let mut text: String = self.settings.iter().map(|(name, value)| format!("setting {name} {value}\n")).collect();
        text += &format!("platform {:016x}\n", self.platform);
        text.extend(self.forms.iter().map(|(name, hash)| format!("operation {hash:016x} {}\n", quoted_name(name))));
        text
    }

    /// Reads one of those lines.
    pub fn add(&mut self, kind: &str, rest: &str) -> Result<(), String> {
        let hash = |text: &str| {
            Hash::from_str_radix(text, 16).map_err(|_| format!("expected a hash, found `{}`", excerpt(text)))
        };
        let (first, second) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        match kind {
            "platform" => self.platform = hash(rest)?,
            "setting" => {
                let value = second.trim().parse().map_err(|_| "expected a name and a number after `setting`")?;
                self.settings.insert(first.to_owned(), value);
            }
            _ => {
                let Some((name, "")) = quoted_text(second.trim()) else {
                    return Err("expected a hash and a quoted name after `operation`".to_owned());
                };
                self.forms.insert((name, hash(first)?));
            }
        }
        Ok(())
    }

    /// Says how `machine` differs from the one that the image was made for.
    pub fn check(&self, machine: &Description) -> Result<(), String> {
        for (name, value) in &machine.parameters {
            if let Some(recorded) = self.settings.get(name).filter(|&recorded| recorded != value) {
                return Err(format!(
                    "the settings differ: the image was made with {name} = {recorded}, and here it is {value}; \
                     pass `--set {name}={recorded}`, or make the image again"
                ));
            }
        }
        let differs = |what: &str| Err(format!("{what} differs from the one that the image was made for"));
        let hasher = Hasher { machine };
        if hasher.platform() != self.platform {
            return differs(&format!("in its memory, its ABI or its bundles, `{}`", machine.name));
        }
        let present: BTreeSet<Hash> = machine.forms.indices().map(|form| hasher.form(form)).collect();
        match self.forms.iter().find(|(_, hash)| !present.contains(hash)) {
            Some((name, _)) => differs(&format!("the operation `{}` of `{}`", excerpt(name), machine.name)),
            None => Ok(()),
        }
    }
}

struct Hasher<'a> {
    machine: &'a Description,
}

fn hash_of(lines: &[String]) -> Hash {
    XxHash64::oneshot(0, lines.join("\n").as_bytes())
}

fn list<T>(items: impl IntoIterator<Item = T>, spell: impl FnMut(T) -> String) -> String {
    format!("({})", items.into_iter().map(spell).collect::<Vec<_>>().join(" "))
}

fn base_of(label: LabelField) -> String {
    let anchor = match label.anchor {
        Anchor::Bundle if label.align == 1 => return String::new(),
        Anchor::Zero => "zero",
        Anchor::Bundle => "bundle",
        Anchor::Operation => "operation",
        Anchor::End => "end",
    };
    format!(" from {anchor} by {}", label.align)
}

impl Hasher<'_> {
    /// All that the host relies on to load and start a program, and the framing of bundles.
    fn platform(&self) -> Hash {
        let Description { memory, abi, .. } = self.machine;
        let registers = |registers: &[Register]| list(registers, |&register| self.register(register));
        let ordered = if memory.ordered { " ordered" } else { "" };
        let data = memory.home(Content::Data);
        let mut lines = vec![
            format!("memory {} {} {} {}{ordered}", data.base, data.size, memory.stack_bytes, memory.unaligned),
            format!("stack and link {}", registers(&[abi.stack_pointer, abi.link])),
            format!("arguments {} results {}", registers(&abi.arguments), registers(&abi.results)),
        ];
        if let Some(encoding) = &self.machine.encoding {
            lines.push(format!("words {} {}", encoding.word_bytes, list(&encoding.slots, |&slot| self.unit(slot))));
            lines.push(format!("nop {}", self.layout(&encoding.nop, encoding.word_bytes)));
        }
        lines.extend(self.memories());
        lines.extend(self.machine.encoding.iter().flat_map(|encoding| self.framing(encoding)));
        hash_of(&lines)
    }

    /// Nothing, for a hosted machine without devices.
    fn memories(&self) -> Vec<String> {
        let memory = &self.machine.memory;
        let mut lines = Vec::new();
        if let Some(reset) = memory.reset {
            lines.push(format!("reset {reset} counting {}", memory.code_unit));
            lines.extend(memory.regions.iter().map(|region| {
                let reach = [Space::Code, Space::Data].map(|space| region.space.meets(space));
                format!(
                    "region {} {} {} {} {} {}",
                    region.name,
                    region.base,
                    region.size,
                    reach[0],
                    reach[1],
                    region.width.unwrap_or(0)
                )
            }));
        }
        lines.extend(memory.devices.iter().filter(|device| device.kind != DeviceKind::Own).map(|device| {
            let ready = list(device.ready, |ready| format!("{} {}", ready.address, ready.mask));
            format!("device {} {} {} {ready}", device.name, device.address, device.bytes)
        }));
        lines
    }

    /// A line for each way in which bytes and bundles depart from the defaults.
    fn framing(&self, encoding: &Encoding) -> Vec<String> {
        let orders = [self.machine.layout.byte_order, encoding.byte_order];
        let nop_of =
            |(unit, nop): &(UnitId, Layout)| format!("{} {}", self.unit(*unit), self.layout(nop, encoding.word_bytes));
        let lines = [
            orders
                .contains(&ByteOrder::Big)
                .then(|| format!("endian {}", list(orders, |order| order.name().to_owned()))),
            (!encoding.word_bits.is_multiple_of(8)).then(|| format!("bits {}", encoding.word_bits)),
            (encoding.bundle_alignment > 1).then(|| format!("align {}", encoding.bundle_alignment)),
            encoding.boundary.map(|bytes| format!("within {bytes}")),
            (!encoding.slot_nops.is_empty()).then(|| format!("nops {}", list(&encoding.slot_nops, nop_of))),
        ];
        lines.into_iter().flatten().collect()
    }

    fn form(&self, id: FormId) -> Hash {
        let form = &self.machine.forms[id];
        let mut lines = vec![match &self.machine.encoding {
            Some(encoding) => format!("bits {}", self.layout(&encoding.layouts[id], form.bytes)),
            // The code is then stored as assembly.
            None => format!("text {} {}", form.name, form.bytes),
        }];
        lines.extend(form.operands.iter().map(|operand| self.operand(operand)));
        lines.extend(form.pairs.iter().map(|[low, high]| format!("pair {low} {high}")));
        lines.extend(form.effects.iter().map(|effect| self.effect(effect)));
        for held in &form.reservations {
            lines.push(format!("holds {} at {}", list(&held.units, |&unit| self.unit(unit)), held.cycle));
        }
        let Form { alone, marker, dismissible, stall, taken_stall, .. } = form;
        lines.push(format!("alone {alone} dismissible {dismissible} stalls {stall} {taken_stall}"));
        lines.extend(marker.map(|bytes| format!("marker {bytes}")));
        lines.extend(self.interactions(id));
        hash_of(&lines)
    }

    /// The bypasses, exclusions and hot-spots in which the form has a part.
    fn interactions(&self, id: FormId) -> Vec<String> {
        let machine = self.machine;
        let mut lines = Vec::new();
        let mut note = |set: &FormSet, line: String| {
            if set.contains(id) {
                lines.push(line);
            }
        };
        for (number, bypass) in machine.bypasses.iter().enumerate() {
            note(&bypass.producers, format!("feeds bypass {number} after {}", bypass.latency));
            note(&bypass.consumers, format!("reads bypass {number} after {}", bypass.latency));
        }
        for (number, exclusion) in machine.exclusions.iter().enumerate() {
            note(&exclusion.first, format!("first in exclusion {number}"));
            note(&exclusion.second, format!("second in exclusion {number}"));
        }
        for (number, exclusion) in machine.jump_exclusions.after.iter().enumerate() {
            note(&exclusion.first, format!("not after jumps {number}"));
            note(&exclusion.second, format!("one of jumps {number}"));
        }
        note(&machine.jump_exclusions.at_target, "not at a target".to_owned());
        for (number, spot) in machine.hot_spots.iter().enumerate() {
            // The number of a latch follows from those before it.
            let earlier = machine.latches().take_while(|(other, _)| other.index() < number).count();
            note(&spot.consumers, format!("reads latch {earlier} of {} at {}", self.unit(spot.unit), spot.distance));
        }
        lines
    }

    fn unit(&self, unit: UnitId) -> String {
        let unit = &self.machine.units[unit];
        format!("{}:{}", unit.name, unit.count)
    }

    fn register(&self, register: Register) -> String {
        let info = &self.machine.registers[register];
        let file = &self.machine.files[info.declared_in];
        let constant = info.constant.map_or(String::new(), |value| format!("={value}"));
        format!("{}[{}]{constant}", file.name, info.number)
    }

    fn operand(&self, operand: &FormOperand) -> String {
        let numbers = |range: Range| format!("{} to {} by {}", range.least(), range.greatest(), 1_u64 << range.shift);
        let class = match operand.kind {
            OperandKind::Immediate(range) => return format!("immediate {}", numbers(range)),
            OperandKind::Label(_) => {
                let label = operand.label.expect("a label has a field");
                return format!("label {}{}", numbers(label.range), base_of(label));
            }
            OperandKind::Register(class) => &self.machine.classes[class],
        };
        let file = &self.machine.files[class.file];
        let fill = match file.fill {
            _ if u32::from(file.bits) <= class.width.bits() => "nothing",
            Fill::Zeros => "zeros",
            Fill::Ones => "ones",
            Fill::Unspecified => "anything",
        };
        let registers = list(class.registers.iter(), |register| self.register(register));
        let mut text = format!("{} of {} bits under {fill} in {registers}", class.width.bits(), file.bits);
        text += &format!(" read at {}", operand.read_cycle);
        if let Some(spot) = operand.forwarded {
            text += &format!(" from {}", self.unit(self.machine.hot_spots[spot].unit));
        }
        if operand.is_boxed {
            text += &format!(" boxed or {}", self.machine.nans.single);
        }
        text
    }

    fn effect(&self, effect: &Effect) -> String {
        let action = match &effect.action {
            Action::Write { operand, .. } => format!("write {operand}"),
            Action::Store { opcode, .. } => opcode.to_string(),
            Action::Jump { .. } => "jump".to_owned(),
        };
        let readiness = match effect.readiness {
            Readiness::Exact => "exact",
            Readiness::Undefined => "undefined",
            Readiness::Interlocked => "interlocked",
        };
        let expressions = list(effect.expressions(), |expression| self.expression(expression));
        format!("{action} guarded {} {expressions} after {} {readiness}", effect.guard.is_some(), effect.latency)
    }

    fn expression(&self, expression: &Expr) -> String {
        match expression {
            Expr::Operand(operand) => format!("${operand}"),
            Expr::Const(bits) => bits.to_string(),
            Expr::Next => "next".to_owned(),
            Expr::Pc => "pc".to_owned(),
            Expr::Apply(opcode, inputs) => {
                let nan = self.machine.nans.replacement(*opcode).map_or(String::new(), |bits| format!("/{bits}"));
                format!("{opcode}{nan}{}", list(inputs, |input| self.expression(input)))
            }
            Expr::Relocate(..) => unreachable!("only rules relocate"),
        }
    }

    fn layout(&self, layout: &Layout, bytes: u8) -> String {
        let fixed = list(layout.fixed.values.bytes().take(bytes.into()), |byte| byte.to_string());
        let slices = list(&layout.slices, |slice| {
            let source = match slice.source {
                Source::Operand(operand) => format!("${operand}"),
                Source::Stop => "stop".to_owned(),
                Source::Count => "count".to_owned(),
                Source::Marker(marker) => self.machine.forms[marker].name.clone(),
            };
            format!("{source}+{}:{}:{}@{}", slice.addend, slice.low, slice.count, slice.at)
        });
        format!("{fixed} {slices}")
    }
}
