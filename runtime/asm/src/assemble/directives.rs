//! The directives of the GNU assembler that compiled code uses, and their usual synonyms.

use super::expressions::{Sum, fits};
use super::{Alias, Assembler};
use crate::strings::{excerpt, quoted};
use mdl_emit::object::{Section, Value};
use mdl_ir::Linkage;

/// No memory is larger.
const MAX_ALIGNMENT_BITS: i128 = 30;
/// Enough for any access, so that a section which never asks for alignment can be loaded from.
const SECTION_ALIGNMENT: u32 = 8;

impl Assembler<'_> {
    pub(super) fn directive(&mut self, text: &str) -> Result<(), String> {
        let (name, rest) = text.split_once(char::is_whitespace).map_or((text, ""), |(name, rest)| (name, rest.trim()));
        if name != ".form" {
            self.end_bundle_before("a directive")?;
        }
        match name {
            ".form" => self.wanted_form = Some(self.number(rest, 1..=u16::MAX.into())? as usize),
            ".text" | ".data" | ".bss" | ".rodata" if rest.is_empty() => self.enter(name),
            ".section" => self.enter(rest.split(',').next().unwrap_or_default().trim()),
            ".globl" | ".global" => self.list(rest, |this, text| this.export(text, Linkage::External))?,
            ".weak" => self.list(rest, |this, text| this.export(text, Linkage::Weak))?,
            ".type" | ".size" | ".file" | ".ident" => {}
            ".set" | ".equ" => self.set(rest)?,
            ".p2align" => self.align(1 << self.number(rest, 0..=MAX_ALIGNMENT_BITS)?)?,
            ".balign" => match self.number(rest, 1..=1 << MAX_ALIGNMENT_BITS)? as u32 {
                bytes if bytes.is_power_of_two() => self.align(bytes)?,
                bytes => return Err(format!("{bytes} is not a power of two")),
            },
            ".align" => {
                return Err("`.align` differs between assemblers; write `.balign BYTES` or `.p2align BITS`".to_owned());
            }
            ".zero" | ".space" | ".skip" => _ = self.grow(self.number(rest, 0..=u32::MAX.into())? as u32)?,
            ".byte" => self.list(rest, |this, text| this.integer(text, 1))?,
            ".short" | ".half" | ".2byte" => self.list(rest, |this, text| this.integer(text, 2))?,
            ".long" | ".word" | ".4byte" => self.list(rest, |this, text| this.integer(text, 4))?,
            ".quad" | ".8byte" => self.list(rest, |this, text| this.integer(text, 8))?,
            ".ascii" => self.list(rest, |this, text| this.string(text, &[]))?,
            ".asciz" | ".string" => self.list(rest, |this, text| this.string(text, &[0]))?,
            _ => return Err(format!("`{}` is not a supported directive", excerpt(text))),
        }
        Ok(())
    }

    /// `item` reads the start of its text, and returns the rest.
    fn list(
        &mut self,
        mut text: &str,
        item: for<'t> fn(&mut Self, &'t str) -> Result<&'t str, String>,
    ) -> Result<(), String> {
        loop {
            match item(self, text.trim_start())?.trim_start() {
                "" => return Ok(()),
                rest => text = rest.strip_prefix(',').ok_or_else(|| expected("`,`", rest))?,
            }
        }
    }

    fn number(&self, text: &str, range: std::ops::RangeInclusive<i128>) -> Result<i128, String> {
        match self.terms().sum(text) {
            Some((Sum { symbol: None, number }, "")) if range.contains(&number) => Ok(number),
            _ => Err(expected(&format!("a number from {} to {}", range.start(), range.end()), text)),
        }
    }

    fn enter(&mut self, name: &str) {
        let is_code = name == ".text" || name.starts_with(".text.");
        let add = || self.object.sections.push(Section { align: SECTION_ALIGNMENT, ..Section::default() });
        self.section = if is_code { None } else { Some(*self.sections.entry(name.to_owned()).or_insert_with(add)) };
    }

    fn export<'t>(&mut self, text: &'t str, linkage: Linkage) -> Result<&'t str, String> {
        let (name, rest) = self.terms().symbol(text).ok_or_else(|| expected("a symbol", text))?;
        let id = self.symbol(&name);
        let own = &mut self.object.symbols[id].linkage;
        *own = if *own == Linkage::Weak { Linkage::Weak } else { linkage };
        Ok(rest)
    }

    fn set(&mut self, text: &str) -> Result<(), String> {
        let (name, rest) = self.terms().symbol(text).ok_or_else(|| expected("a symbol", text))?;
        let rest = rest.trim_start().strip_prefix(',').ok_or_else(|| expected("`,`", rest))?;
        let whole = self.terms().sum(rest).filter(|(sum, after)| after.is_empty() && fits(sum.number, 32));
        let (Sum { symbol, number }, _) = whole.ok_or_else(|| expected("a constant of 32 bits", rest))?;
        let id = self.define(&name, Value::Number(number as u32))?;
        match symbol.map(|target| self.symbol(&target)) {
            Some(target) => self.aliases.push(Alias { name: id, target, offset: number as i32 }),
            None => _ = self.constants.insert(name, number),
        }
        Ok(())
    }

    /// Code is never padded: a nop would take a cycle.
    fn align(&mut self, bytes: u32) -> Result<(), String> {
        let Some(id) = self.section else { return Ok(()) };
        let section = &mut self.object.sections[id];
        section.align = section.align.max(bytes);
        let padding = section.size.wrapping_neg() % bytes;
        self.grow(padding).map(drop)
    }

    /// Returns the section, and the offset of the new bytes.
    fn grow(&mut self, bytes: u32) -> Result<(&mut Section, u32), String> {
        let section =
            &mut self.object.sections[self.section.ok_or("data belongs in `.data`, as code cannot be loaded")?];
        let (start, memory) = (section.size, self.machine.memory.bytes);
        let too_large = || format!("the data is larger than the memory's {memory} bytes");
        section.size = start.checked_add(bytes).filter(|&size| size <= memory).ok_or_else(too_large)?;
        Ok((section, start))
    }

    fn add_bytes(&mut self, bytes: &[u8]) -> Result<(), String> {
        let (section, offset) = self.grow(bytes.len() as u32)?;
        match section.runs.last_mut() {
            Some((start, run)) if *start + run.len() as u32 == offset => run.extend(bytes),
            _ => section.runs.push((offset, bytes.to_vec())),
        }
        Ok(())
    }

    fn integer<'t>(&mut self, text: &'t str, bytes: u32) -> Result<&'t str, String> {
        let sum = self
            .terms()
            .sum(text)
            .filter(|(sum, _)| fits(sum.number, 8 * bytes) && (sum.symbol.is_none() || bytes == 4));
        let (Sum { symbol, number }, rest) =
            sum.ok_or_else(|| expected(&format!("a constant of {} bits", 8 * bytes), text))?;
        match symbol.map(|name| self.symbol(&name)) {
            Some(symbol) => {
                self.grow(4).map(|(section, offset)| section.addresses.push((offset, symbol, number as i32)))?
            }
            None => self.add_bytes(&number.to_le_bytes()[..bytes as usize])?,
        }
        Ok(rest)
    }

    fn string<'t>(&mut self, text: &'t str, end: &[u8]) -> Result<&'t str, String> {
        let (bytes, rest) = quoted(text).ok_or_else(|| expected("a string", text))?;
        self.add_bytes(&[&bytes, end].concat()).map(|()| rest)
    }
}

fn expected(wanted: &str, found: &str) -> String {
    match found.trim() {
        "" => format!("expected {wanted}, found the end of the line"),
        found => format!("expected {wanted}, found `{}`", excerpt(found)),
    }
}
