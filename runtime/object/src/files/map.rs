//! The symbol map, which also says how a run starts, and which machine the image is for.

use crate::fingerprint::Fingerprint;
use crate::names::quoted_name;
use crate::strings::{excerpt, number, numbered_lines, quoted_text};
use mdl_core::memory::RegionId;
use mdl_core::{Description, Register};
use mdl_ir::Error;
use mdl_ir::image::{Image, Service};
use std::path::Path;

const HEADER: &str = "mdl-map";
/// A hosted machine's maps have this version, and those of a machine with regions the next.
const HOSTED_VERSION: &str = "2";
const REGIONS_VERSION: &str = "3";
/// A map of this version has no fingerprint, so only the machine's name is compared.
const FIRST_VERSION: &str = "1";

/// The files beside a map.
#[derive(Default)]
pub(crate) struct MemoryFiles {
    /// These two are a hosted machine's. That of the data comes with the address at which it starts.
    pub code: String,
    pub data: (u32, String),
    pub regions: Vec<(RegionId, String)>,
}

#[derive(Default)]
pub(crate) struct Map {
    pub files: MemoryFiles,
    /// Without code and data. Its arguments are those in registers.
    pub image: Image,
    fingerprint: Option<Fingerprint>,
}

/// The registers that the host sets before every run.
fn fixed_registers(machine: &Description) -> [(Register, u32); 2] {
    let abi = &machine.abi;
    [(abi.stack_pointer, Image::first_stack_pointer(&machine.memory)), (abi.link, Service::Finish.address())]
}

fn version_for(machine: &Description) -> &'static str {
    if machine.memory.is_hosted() { HOSTED_VERSION } else { REGIONS_VERSION }
}

impl Map {
    pub fn of(machine: &Description, image: &Image, files: MemoryFiles) -> Map {
        let symbols = Image {
            functions: image.functions.clone(),
            objects: image.objects.clone(),
            entry: image.entry,
            at_exit: image.at_exit,
            code_spans: image.code_spans.clone(),
            stack: image.stack.clone(),
            services: image.services.clone(),
            ..Image::default()
        };
        Map { files, image: symbols, fingerprint: Some(Fingerprint::of(machine, image)) }
    }

    pub fn text(&self, machine: &Description) -> String {
        let image = &self.image;
        let named = |kind: &str, address: u32, name: &str| format!("{kind} {address:#010x} {}\n", quoted_name(name));
        let is_word = machine.name.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'"');
        let name = if is_word { machine.name.clone() } else { quoted_name(&machine.name) };
        let mut text = format!("{HEADER} {}\nmachine {name}\n", version_for(machine));
        let entry = format!("entry {:#010x}\n", image.entry);
        if machine.memory.is_hosted() {
            text += &named("code", Image::CODE_BASE, &self.files.code);
            text += &named("data", self.files.data.0, &self.files.data.1);
            text += &entry;
            text.extend(image.at_exit.map(|address| format!("at-exit {address:#010x}\n")));
            let arguments = machine.abi.arguments.iter().copied().zip(image.arguments.iter().copied());
            for (register, value) in fixed_registers(machine).into_iter().chain(arguments) {
                text += &format!("register {} {value:#010x}\n", machine.registers[register].name);
            }
        } else {
            for (region, file) in &self.files.regions {
                text += &format!("region {} {}\n", machine.memory.regions[*region].name, quoted_name(file));
            }
            text.extend(image.code_spans.iter().map(|span| format!("text {:#010x} {:#010x}\n", span.start, span.end)));
            text += &format!("stack {:#010x} {:#010x}\n", image.stack.start, image.stack.end);
            text += &entry;
        }
        let services = image.all_services(&machine.memory);
        text.extend(services.into_iter().map(|(address, service)| named("service", address, service.symbol())));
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
        let is_hosted = machine.memory.is_hosted();
        let mut missing =
            if is_hosted { vec!["machine", "code", "data", "entry"] } else { vec!["machine", "text", "entry"] };
        match header.split_whitespace().collect::<Vec<_>>()[..] {
            [HEADER, FIRST_VERSION] if is_hosted => {}
            [HEADER, version] if version == version_for(machine) => {
                map.fingerprint = Some(Fingerprint::default());
                missing.push("platform");
            }
            [HEADER, FIRST_VERSION | HOSTED_VERSION | REGIONS_VERSION] => {
                let [its, ours] = if is_hosted { ["with", "none"] } else { ["without", "some"] };
                let cause = format!("this image is for a machine {its} regions, and `{}` has {ours}", machine.name);
                return Err(Error::at(place(first), cause));
            }
            [HEADER, _] => {
                let cause = format!("this program reads only versions {FIRST_VERSION} to {REGIONS_VERSION} of a map");
                return Err(Error::at(place(first), cause));
            }
            _ => return Err(Error::at(place(first), format!("a map starts with `{HEADER} {}`", version_for(machine)))),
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
            fingerprint.check(machine).map_err(|cause| Error::at(file, cause))?;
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
        let beside = |name: String| match Path::new(&name).file_name() {
            Some(file) if *file == *name => Ok(name),
            _ => Err(format!("`{}` is not the name of a file beside the map", excerpt(&name))),
        };
        let file = || named().and_then(|(address, name)| Ok((address, beside(name)?)));
        let (first, second) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let is_hosted = machine.memory.is_hosted();
        match kind {
            "machine" => match quoted_text(rest).map_or(rest.to_owned(), |(name, _)| name) {
                name if name == machine.name => {}
                name => return Err(format!("this image is for `{}`, not `{}`", excerpt(&name), machine.name)),
            },
            "code" if is_hosted => match file()? {
                (Image::CODE_BASE, name) => self.files.code = name,
                _ => return Err(format!("code starts at {:#x}", Image::CODE_BASE)),
            },
            "data" if is_hosted => self.files.data = file()?,
            "region" if !is_hosted => {
                let region = machine.memory.regions.position(|region| region.name == first);
                let region = region.ok_or_else(|| format!("`{}` has no region `{}`", machine.name, excerpt(first)))?;
                let Some((name, "")) = quoted_text(second.trim()) else {
                    return Err("expected a name and a quoted file after `region`".to_owned());
                };
                if self.files.regions.iter().any(|&(other, _)| other == region) {
                    return Err(format!("the region `{first}` has a file already"));
                }
                self.files.regions.push((region, beside(name)?));
            }
            "text" if !is_hosted => {
                let span = address(first)?..address(second.trim())?;
                if span.is_empty() || self.image.code_spans.last().is_some_and(|last| last.end >= span.start) {
                    return Err("the stretches of code must ascend, with a gap after each".to_owned());
                }
                self.image.code_spans.push(span);
            }
            "stack" if !is_hosted => self.image.stack = address(first)?..address(second.trim())?,
            "entry" => self.image.entry = address(rest)?,
            "at-exit" if is_hosted => self.image.at_exit = Some(address(rest)?),
            "register" if is_hosted => {
                let (name, value) = rest.rsplit_once(char::is_whitespace).unwrap_or((rest, ""));
                self.set_register(machine, name.trim(), address(value)?)?;
            }
            "service" => match named()? {
                (address, name) if !is_hosted && let Some(service) = Service::named(&name) => {
                    self.image.services.push((address, service));
                }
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
