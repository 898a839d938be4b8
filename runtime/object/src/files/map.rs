//! The symbol map, which also says how a run starts, and which machine the image is for.

use crate::encoding_of;
use crate::fingerprint::Fingerprint;
use crate::names::quoted_name;
use crate::strings::{excerpt, number, numbered_lines, quoted_text};
use mdl_core::{Description, Register};
use mdl_ir::Error;
use mdl_ir::image::{Image, Service};
use std::path::Path;

const HEADER: &str = "mdl-map";
const VERSION: &str = "2";
/// A map of this version has no fingerprint, so only the machine's name is compared.
const FIRST_VERSION: &str = "1";

#[derive(Default)]
pub(super) struct Map {
    pub code: String,
    /// The address at which the file starts, and its name.
    pub data: (u32, String),
    /// Without code and data. Its arguments are those in registers.
    pub image: Image,
    fingerprint: Option<Fingerprint>,
}

/// The registers that the host sets before every run.
fn fixed_registers(machine: &Description) -> [(Register, u32); 2] {
    let abi = &machine.abi;
    [(abi.stack_pointer, Image::first_stack_pointer(&machine.memory)), (abi.link, Service::Finish.address())]
}

impl Map {
    /// Also returns the data, with any arguments that go on the stack.
    pub fn of(machine: &Description, image: &Image, code: &str, data: &str) -> (Map, Vec<(u32, Vec<u8>)>) {
        let (passed, stacked) = image.arguments.split_at(image.arguments.len().min(machine.abi.arguments.len()));
        let stacked = (!stacked.is_empty()).then(|| {
            (Image::first_stack_pointer(&machine.memory), stacked.iter().flat_map(|word| word.to_le_bytes()).collect())
        });
        let symbols = Image {
            functions: image.functions.clone(),
            objects: image.objects.clone(),
            entry: image.entry,
            at_exit: image.at_exit,
            arguments: passed.to_vec(),
            ..Image::default()
        };
        let fingerprint = machine.encoding.as_ref().map(|encoding| Fingerprint::of(machine, encoding, image));
        let map =
            Map { code: code.to_owned(), data: (machine.memory.base, data.to_owned()), image: symbols, fingerprint };
        (map, stacked.into_iter().chain(image.data.iter().cloned()).collect())
    }

    pub fn text(&self, machine: &Description) -> String {
        let image = &self.image;
        let named = |kind: &str, address: u32, name: &str| format!("{kind} {address:#010x} {}\n", quoted_name(name));
        let is_word = machine.name.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'"');
        let name = if is_word { machine.name.clone() } else { quoted_name(&machine.name) };
        let mut text = format!("{HEADER} {VERSION}\nmachine {name}\n");
        text += &named("code", Image::CODE_BASE, &self.code);
        text += &named("data", self.data.0, &self.data.1);
        text += &format!("entry {:#010x}\n", image.entry);
        text.extend(image.at_exit.map(|address| format!("at-exit {address:#010x}\n")));
        let arguments = machine.abi.arguments.iter().copied().zip(image.arguments.iter().copied());
        for (register, value) in fixed_registers(machine).into_iter().chain(arguments) {
            text += &format!("register {} {value:#010x}\n", machine.registers[register].name);
        }
        text.extend(Service::ALL.map(|service| named("service", service.address(), service.symbol())));
        text.extend(image.functions.iter().map(|(address, name)| named("function", *address, name)));
        text.extend(image.objects.iter().map(|(address, name)| named("object", *address, name)));
        text.extend(self.fingerprint.as_ref().map(Fingerprint::text));
        text
    }

    pub fn parse(machine: &Description, file: &str, text: &str) -> Result<Map, Error> {
        let mut lines =
            numbered_lines(text).map(|(number, line)| (number, line.trim())).filter(|line| !line.1.is_empty());
        let (first, header) = lines.next().unwrap_or((1, ""));
        let place = |line: u32| format!("{file}:{line}");
        let mut map = Map::default();
        let mut missing = vec!["machine", "code", "data", "entry"];
        match header.split_whitespace().collect::<Vec<_>>()[..] {
            [HEADER, FIRST_VERSION] => {}
            [HEADER, VERSION] => {
                map.fingerprint = Some(Fingerprint::default());
                missing.push("platform");
            }
            [HEADER, _] => {
                let cause = format!("this program reads only versions {FIRST_VERSION} and {VERSION} of a map");
                return Err(Error::at(place(first), cause));
            }
            _ => return Err(Error::at(place(first), format!("a map starts with `{HEADER} {VERSION}`"))),
        }
        for (number, line) in lines {
            let (kind, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            map.add(machine, kind, rest.trim()).map_err(|cause| Error::at(place(number), cause))?;
            missing.retain(|wanted| *wanted != kind);
        }
        map.image.functions.sort_by_key(|&(address, _)| address);
        map.image.objects.sort_by_key(|&(address, _)| address);
        if let Some(kind) = missing.first() {
            return Err(Error::at(file, format!("the map has no `{kind}` line")));
        }
        if let Some(fingerprint) = &map.fingerprint {
            fingerprint.check(machine, encoding_of(machine)?).map_err(|cause| Error::at(file, cause))?;
        }
        Ok(map)
    }

    fn add(&mut self, machine: &Description, kind: &str, rest: &str) -> Result<(), String> {
        let address = |text: &str| match number(text) {
            Some((value, "")) if let Ok(value) = u32::try_from(value) => Ok(value),
            _ => Err(format!("expected a number of 32 bits, found `{}`", excerpt(text))),
        };
        let named = || {
            let (first, name) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            match quoted_text(name.trim()) {
                Some((name, "")) => Ok((address(first)?, name)),
                _ => Err(format!("expected an address and a quoted name after `{kind}`")),
            }
        };
        // An image from elsewhere must not load whatever file of the host it likes.
        let file = || match named()? {
            (address, name) if Path::new(&name).file_name() == Some(name.as_ref()) => Ok((address, name)),
            (_, name) => Err(format!("`{}` is not the name of a file beside the map", excerpt(&name))),
        };
        match kind {
            "machine" => match quoted_text(rest).map_or(rest.to_owned(), |(name, _)| name) {
                name if name == machine.name => {}
                name => return Err(format!("this image is for `{}`, not `{}`", excerpt(&name), machine.name)),
            },
            "code" => match file()? {
                (Image::CODE_BASE, name) => self.code = name,
                _ => return Err(format!("code starts at {:#x}", Image::CODE_BASE)),
            },
            "data" => self.data = file()?,
            "entry" => self.image.entry = address(rest)?,
            "at-exit" => self.image.at_exit = Some(address(rest)?),
            "register" => {
                let (name, value) = rest.rsplit_once(char::is_whitespace).unwrap_or((rest, ""));
                self.set_register(machine, name.trim(), address(value)?)?;
            }
            "service" => match named()? {
                (address, name) if Service::named(&name).map(Service::address) == Some(address) => {}
                (address, name) => return Err(format!("there is no service `{}` at {address:#x}", excerpt(&name))),
            },
            "function" => self.image.functions.push(named()?),
            "object" => self.image.objects.push(named()?),
            "setting" | "platform" | "operation" if let Some(fingerprint) = &mut self.fingerprint => {
                fingerprint.add(kind, rest)?;
            }
            _ => return Err(format!("a map has no `{}` lines", excerpt(kind))),
        }
        Ok(())
    }

    fn set_register(&mut self, machine: &Description, name: &str, value: u32) -> Result<(), String> {
        let is_named = |register: &Register| machine.registers[*register].name == name;
        if let Some((_, expected)) = fixed_registers(machine).into_iter().find(|(register, _)| is_named(register)) {
            let other =
                || format!("{name} starts at {expected:#x} on this machine, so the image is for another memory map");
            return if value == expected { Ok(()) } else { Err(other()) };
        }
        let position = machine.abi.arguments.iter().position(is_named);
        let position =
            position.ok_or_else(|| format!("`{}` is not the stack pointer, the link or an argument", excerpt(name)))?;
        let arguments = &mut self.image.arguments;
        arguments.resize(arguments.len().max(position + 1), 0);
        arguments[position] = value;
        Ok(())
    }
}
