//! Loads and stores.

use super::Machine;

/// Each has its name, its size's logarithm, what it does at `at`, and how likely a machine is to lack it.
const LOADS: [(&str, u32, &str, u32); 5] = [
    ("ldw", 2, "load32(at)", 0),
    ("ldbu", 0, "load8(at)", 0),
    ("ldb", 0, "sext8(load8(at))", 40),
    ("ldhu", 1, "load16(at)", 25),
    ("ldh", 1, "sext16(load16(at))", 40),
];
const STORES: [(&str, u32, &str, u32); 3] =
    [("stw", 2, "store32(at, value)", 0), ("stb", 0, "store8(at, value)", 0), ("sth", 1, "store16(at, value)", 25)];

const UPDATES: [(&str, &str); 2] =
    [("addw", "store32(at, load32(at) + value)"), ("xorb", "store8(at, load8(at) ^ value)")];

/// The ways in which a machine forms addresses.
#[derive(Clone, Copy)]
struct Addressing {
    /// The type of an offset, if there is one.
    offset: Option<&'static str>,
    has_index: bool,
    has_increment: bool,
}

impl Machine<'_, '_> {
    pub(super) fn memory(&mut self) {
        let offset = self.choices.one_of(&[Some("constant"), Some("imm32"), Some("imm6"), Some("uimm8"), None]);
        let addressing =
            Addressing { offset, has_index: self.choices.percent(25), has_increment: self.choices.percent(30) };
        let stage = self.pipeline.memory.clone();
        let guards = self.maybe_guarded(80);
        let loading = format!("{}{guards}", stage.attributes);
        let store_latency = if self.choices.percent(25) { self.choices.within(2..=4) } else { 1 };
        let storing = format!("on mem latency {store_latency}{guards}");
        let is_dismissible = self.choices.percent(20);
        let has_only_words = self.choices.percent(10);
        for (name, scale, load, rarity) in LOADS.into_iter().filter(|load| load.1 == 2 || !has_only_words) {
            if !self.choices.percent(rarity) || rarity == 0 {
                self.access(name, "d: DATA", scale, &format!("d = {load}"), &loading, addressing);
                if is_dismissible {
                    let attributes = &stage.attributes;
                    let plain = Addressing::plain(offset);
                    let attributes = format!("{attributes} dismissible");
                    self.access(&format!("{name}.d"), "d: DATA", scale, &format!("d = {load}"), &attributes, plain);
                }
            }
        }
        for (name, scale, store, rarity) in STORES.into_iter().filter(|store| store.1 == 2 || !has_only_words) {
            if !self.choices.percent(rarity) || rarity == 0 {
                self.access(name, "value: DATA", scale, store, &storing, addressing);
                if self.pipeline.forwards {
                    self.access(
                        &format!("{name}.new"),
                        "value: fresh",
                        scale,
                        store,
                        &storing,
                        Addressing::plain(offset),
                    );
                }
            }
        }
        if self.choices.percent(30) {
            for (name, change) in UPDATES.into_iter().take(if has_only_words { 1 } else { UPDATES.len() }) {
                self.access(name, "value: DATA", 2, change, &storing, Addressing::plain(offset));
            }
        }
        self.devices();
        let mut others = Vec::new();
        if self.registers.has_pairs && !self.choices.percent(20) {
            others.push(("d", "wide", 64));
        }
        match self.registers.float_bits {
            Some(32) => others.push(("f", "f", 32)),
            Some(_) => others.extend([("f", "f as f32", 32), ("fd", "f", 64)]),
            None => {}
        }
        for (suffix, class, bits) in others {
            let plain = Addressing::plain(offset);
            let load = format!("d = load{bits}(at)");
            let store = format!("store{bits}(at, value)");
            self.access(&format!("ld{suffix}"), &format!("d: {class}"), 0, &load, &loading, plain);
            self.access(&format!("st{suffix}"), &format!("value: {class}"), 0, &store, &storing, plain);
        }
    }

    /// A device has a size that the machine can load and store at once.
    fn devices(&mut self) {
        let accesses = [(4, ["ldw", "stw"]), (1, ["ldbu", "stb"]), (2, ["ldhu", "sth"])];
        let has = |name: &&str| self.names.iter().any(|own| own == name);
        let sizes: Vec<u32> =
            accesses.iter().filter(|(_, names)| names.iter().all(has)).map(|(size, _)| *size).collect();
        self.map.add_devices(self.choices, &sizes);
    }

    fn access(&mut self, name: &str, data: &str, scale: u32, effect: &str, attributes: &str, addressing: Addressing) {
        let mut declare = |suffix: &str, operands: &str, address: &str, more: &str| {
            let body = format!("{}{more}", effect.replace("(at", &format!("({address}")));
            self.op(&format!("{name}{suffix}({data}, base: BASE{operands}) {attributes} {{ {body} }}"));
        };
        match addressing.offset {
            Some(offset) => declare("", &format!(", offset: {offset}"), "base + offset", ""),
            None => declare("", "", "base", ""),
        }
        if addressing.has_index {
            let address = if scale == 0 { "base + index".to_owned() } else { format!("base + (index << {scale})") };
            declare(".x", ", index: BASE", &address, "");
        }
        if addressing.has_increment {
            declare(".inc", ", step: imm6", "base", "; base = base + step after 1");
        }
    }
}

impl Addressing {
    fn plain(offset: Option<&'static str>) -> Addressing {
        Addressing { offset, has_index: false, has_increment: false }
    }
}
