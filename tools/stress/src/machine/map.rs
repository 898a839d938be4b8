//! The memory map: regions, devices and caches.

use crate::choices::Choices;

/// Far more addresses than any program's code needs, even in the widest bundles.
const CODE_SIZE: u32 = 16 << 20;
/// Room for a program's data, at addresses that fit 16 signed bits.
const SHORT_SIZE: u32 = 32 << 10;
/// No region lies here.
const DEVICE_BASES: [u32; 3] = [0xf000_0000, 0x4000_0000, 0x7fff_ff00];

/// Where code lies.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Hosted,
    /// With everything else.
    OneRegion,
    /// In a ROM that loads can reach.
    SharedRom,
    /// At addresses of its own.
    OwnSpace,
}

/// How an encoding lays code out in its region.
#[derive(Clone, Copy)]
pub(super) struct CodeShape {
    /// A bundle can start at each multiple of this many addresses.
    pub step: u32,
    /// The bits of a line of the image, where code has its own space.
    pub width: Option<u32>,
}

impl CodeShape {
    pub const UNENCODED: CodeShape = CodeShape { step: 4, width: None };
}

pub(super) struct Map {
    shape: Shape,
    code_base: u32,
    /// How many steps of [`CodeShape`] lie before the reset address.
    reset_steps: u32,
    /// Those of the region of code that follow its size.
    code_entries: String,
    /// Those of the `memory` block.
    memory_entries: String,
    /// The other regions, and the caches.
    declarations: String,
    /// Its variables lie within 32 KiB of address 0.
    pub has_short_addresses: bool,
}

impl Map {
    pub fn choose(choices: &mut Choices) -> Map {
        let shapes = [(8, Shape::Hosted), (2, Shape::OneRegion), (4, Shape::SharedRom), (6, Shape::OwnSpace)];
        let mut map = Map {
            shape: choices.weighted(&shapes),
            code_base: 0,
            reset_steps: 0,
            code_entries: String::new(),
            memory_entries: String::new(),
            declarations: String::new(),
            has_short_addresses: false,
        };
        match map.shape {
            Shape::Hosted => map.memory_entries += " size 2 << 20; stack 1 << 20;",
            Shape::OneRegion => {
                map.code_base = choices.one_of(&[0, 0x1000, 0x8000_0000, CODE_SIZE.wrapping_neg()]);
                map.code_entries = format!("{}{} holds code, data;", width(choices), timing(choices));
            }
            Shape::SharedRom | Shape::OwnSpace => map.divide(choices),
        }
        if map.shape != Shape::Hosted {
            map.reset_steps = choices.weighted(&[(6, 0), (1, 1), (1, 16)]);
        }
        for (percent, entry) in [(20, " unaligned;"), (30, " ordered;")] {
            if choices.percent(percent) {
                map.memory_entries += entry;
            }
        }
        map.add_caches(choices);
        map
    }

    /// Gives code one region, and data from one to three.
    fn divide(&mut self, choices: &mut Choices) {
        let is_shared = self.shape == Shape::SharedRom;
        let space = if is_shared { "" } else { " space data;" };
        self.has_short_addresses = choices.percent(30);
        let (base, size) = if self.has_short_addresses {
            (choices.one_of(&[0, SHORT_SIZE.wrapping_neg()]), SHORT_SIZE)
        } else {
            (choices.one_of(&[0x2000_0000, 0, 0x9000_0400, 0xffe0_0000]), 2 << 20)
        };
        let low_base = if is_shared && base == 0 { 0x100_0000 } else { 0 };
        self.code_base = choices.one_of(&[low_base, low_base, 0x800_0000, 0xbe00_0000]);

        let has_rom = is_shared || choices.percent(40);
        let is_copied = has_rom && choices.percent(60);
        let constants = if has_rom && choices.percent(70) { " holds constants;" } else { "" };
        let rom = format!("{}{} read_only;", width(choices), timing(choices));
        let mut source = "code";
        if is_shared {
            self.code_entries = format!("{rom} holds code{};", if constants.is_empty() { "" } else { ", constants" });
        } else {
            self.code_entries = format!(" space code;{} holds code;", wait(choices));
            if has_rom {
                source = "rom";
                self.declarations +=
                    &format!("region rom {{ base 0x1000_0000; size 1 << 20;{space}{rom}{constants} }}\n");
            }
        }
        let from = if is_copied { format!(" from {source};") } else { String::new() };
        let entries = format!("{space}{}{}{from}", width(choices), timing(choices));
        self.declarations += &format!("region ram {{ base {base:#x}; size {size:#x};{entries} holds data; }}\n");
        if choices.percent(25) || self.has_short_addresses {
            let contents = choices.one_of(&["stack", "stack, zeros"]);
            let entries = format!("{space}{} holds {contents};", timing(choices));
            self.declarations += &format!("region fast {{ base 0x3000_0000; size 2 << 20;{entries} }}\n");
        }
        if choices.percent(30) {
            self.memory_entries += &format!(" stack {};", choices.one_of(&[1 << 20, 32 << 10, 40_004]));
        }
    }

    fn add_caches(&mut self, choices: &mut Choices) {
        for name in ["instructions", "data"] {
            if choices.percent(15) {
                let line = choices.one_of(&[16, 1, 4, 64]);
                let ways = choices.one_of(&[1, 2, 3, 8]);
                let size = line * ways * choices.one_of(&[16, 1, 3, 128]);
                let miss = choices.within(0..=20);
                let policy = if choices.percent(40) && name == "data" { " write_through;" } else { "" };
                self.declarations +=
                    &format!("cache {name} {{ size {size}; line {line}; ways {ways}; miss {miss};{policy} }}\n");
            }
        }
    }

    pub fn is_unaligned(&self) -> bool {
        self.memory_entries.contains("unaligned")
    }

    /// Whether the pc may count something other than bytes.
    pub fn has_code_space(&self) -> bool {
        self.shape == Shape::OwnSpace
    }

    /// The fewest bits, of a few round numbers, that hold any address of code.
    pub fn code_address_bits(&self) -> u32 {
        match self.code_base {
            _ if self.shape == Shape::Hosted => 32,
            0 => 24,
            1..0x1000_0000 => 28,
            _ => 32,
        }
    }

    pub fn text(&self, code: CodeShape) -> String {
        let Map { code_base, code_entries, memory_entries, declarations, .. } = self;
        let mut text = String::new();
        if self.shape != Shape::Hosted {
            let width = code.width.map_or(String::new(), |bits| format!(" width {bits};"));
            text += &format!("region code {{ base {code_base:#x}; size {CODE_SIZE:#x};{width}{code_entries} }}\n");
        }
        let reset = match self.reset_steps {
            0 => String::new(),
            steps => format!(" reset {:#x};", code_base + steps * code.step),
        };
        text + &format!("{declarations}memory {{{memory_entries}{reset} }}\n")
    }

    /// `sizes` are those of the accesses that the machine has.
    pub fn add_devices(&mut self, choices: &mut Choices, sizes: &[u32]) {
        let wealth = choices.one_of(if self.shape == Shape::Hosted { &[0, 0, 0, 60] } else { &[0, 60, 60, 100] });
        let base = choices.one_of(&DEVICE_BASES);
        let size = choices.one_of(sizes);
        let sized = if size == 4 { String::new() } else { format!(" size {size}") };
        // Input and output may share their addresses, as a UART's do.
        let input = choices.one_of(&[8, 0]);
        for (name, offset, mask) in [("output", 0, 1), ("input", input, 0x80), ("exit", 16, 0), ("cycles", 20, 0)] {
            if choices.percent(wealth) {
                let has_status = choices.percent(50) && mask != 0;
                let ready = if has_status { format!(" ready {:#x} mask {mask}", base + 4) } else { String::new() };
                self.declarations += &format!("device {name} at {:#x}{sized}{ready};\n", base + offset);
            }
        }
    }
}

fn width(choices: &mut Choices) -> &'static str {
    choices.one_of(&["", "", " width 8;", " width 16;", " width 24;", " width 64;", " width 256;"])
}

fn wait(choices: &mut Choices) -> String {
    let wait = if choices.percent(15) { format!(" wait {};", choices.within(1..=5)) } else { String::new() };
    wait + if choices.percent(10) { " uncached;" } else { "" }
}

fn timing(choices: &mut Choices) -> String {
    let banks = if choices.percent(15) { format!(" banks {};", choices.within(1..=4)) } else { String::new() };
    wait(choices) + &banks
}
