//! The directives of the GNU assembler that compiled code uses, and their usual synonyms.

use super::Assembler;
use super::expressions::{Sum, fits};
use super::labels::Value;
use super::sections::{CodeItem, Contents, DataPieces, Section};
use crate::strings::{excerpt, quoted, quoted_text};
use mdl_ir::link::sections::is_in_family;
use mdl_ir::{Linkage, Visibility};

/// No memory is larger.
const MAX_ALIGNMENT_BITS: i128 = 30;
/// Common data that states no alignment is aligned to its size, up to this.
const COMMON_ALIGNMENT: u32 = 16;

impl Assembler<'_> {
    pub(super) fn directive(&mut self, text: &str) -> Result<(), String> {
        let (name, rest) = text.split_once(char::is_whitespace).map_or((text, ""), |(name, rest)| (name, rest.trim()));
        if name != ".form" {
            self.end_bundle_before("a directive")?;
        }
        self.note_here();
        match name {
            ".form" => self.wanted_form = Some(self.number(rest, 1..=u16::MAX.into())? as usize),
            ".text" | ".data" | ".bss" | ".rodata" if rest.is_empty() => self.enter(name, false),
            ".section" => self.enter_named(rest),
            ".pushsection" => {
                self.outer_sections.push(self.section);
                self.enter_named(rest);
            }
            ".popsection" => self.section = self.outer_sections.pop().ok_or("no `.pushsection` comes before this")?,
            ".globl" | ".global" => self.list(rest, |this, text| this.bind(text, Linkage::External))?,
            ".weak" => self.list(rest, |this, text| this.bind(text, Linkage::Weak))?,
            ".local" => self.list(rest, |this, text| this.bind(text, Linkage::Local))?,
            ".hidden" | ".internal" => self.list(rest, |this, text| this.hide(text, Visibility::Hidden))?,
            ".protected" => self.list(rest, |this, text| this.hide(text, Visibility::Protected))?,
            ".comm" => self.common(rest)?,
            ".lcomm" => self.bind(rest, Linkage::Local).and_then(|_| self.common(rest))?,
            ".type" | ".size" | ".file" | ".ident" => {}
            ".set" | ".equ" => self.set(rest)?,
            ".p2align" => self.align(1 << self.number(rest, 0..=MAX_ALIGNMENT_BITS)?)?,
            ".balign" => self.align(self.alignment(rest)?)?,
            ".align" => {
                return Err("`.align` differs between assemblers; write `.balign BYTES` or `.p2align BITS`".to_owned());
            }
            ".zero" | ".space" | ".skip" => self.add_zeros(self.number(rest, 0..=u32::MAX.into())? as u32)?,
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
            self.note_here();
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

    fn alignment(&self, text: &str) -> Result<u32, String> {
        match self.number(text, 1..=1 << MAX_ALIGNMENT_BITS)? as u32 {
            bytes if bytes.is_power_of_two() => Ok(bytes),
            bytes => Err(format!("{bytes} is not a power of two")),
        }
    }

    /// `NAME` or `NAME, "FLAGS"`, and anything after that.
    fn enter_named(&mut self, text: &str) {
        let (name, rest) = quoted_text(text).unwrap_or_else(|| {
            let (name, rest) = text.split_at(text.find(',').unwrap_or(text.len()));
            (name.trim().to_owned(), rest)
        });
        let flags = rest.trim_start().strip_prefix(',').and_then(|rest| quoted_text(rest.trim_start()));
        self.enter(&name, flags.is_some_and(|(flags, _)| flags.contains('x')));
    }

    /// A section keeps the kind that it had when it was first entered.
    pub(super) fn enter(&mut self, name: &str, is_executable: bool) {
        let is_code = is_executable || is_in_family(name, ".text");
        let add = || self.sections.push(Section::new(name, is_code, self.line));
        self.section = *self.section_names.entry(name.to_owned()).or_insert_with(add);
    }

    fn symbol<'t>(&self, text: &'t str) -> Result<(String, &'t str), String> {
        self.terms().symbol(text).ok_or_else(|| expected("a symbol", text))
    }

    /// The symbol and the comma that start `text`, and the rest.
    fn symbol_and_comma<'t>(&self, text: &'t str) -> Result<(String, &'t str), String> {
        let (name, rest) = self.symbol(text)?;
        Ok((name, rest.trim_start().strip_prefix(',').ok_or_else(|| expected("`,`", rest))?))
    }

    fn bind<'t>(&mut self, text: &'t str, linkage: Linkage) -> Result<&'t str, String> {
        let (name, rest) = self.symbol(text)?;
        let id = self.label(&name);
        let stated = &mut self.labels[id].linkage;
        if *stated != Some(Linkage::Weak) {
            *stated = Some(linkage);
        }
        Ok(rest)
    }

    fn hide<'t>(&mut self, text: &'t str, visibility: Visibility) -> Result<&'t str, String> {
        let (name, rest) = self.symbol(text)?;
        let id = self.label(&name);
        self.labels[id].visibility = visibility;
        Ok(rest)
    }

    /// `NAME, SIZE` or `NAME, SIZE, ALIGNMENT`.
    fn common(&mut self, text: &str) -> Result<(), String> {
        let (name, rest) = self.symbol_and_comma(text)?;
        let (size, align) = rest.split_once(',').map_or((rest, None), |(size, align)| (size, Some(align)));
        let size = self.number(size.trim(), 0..=self.machine.memory.largest_data_region().into())? as u32;
        let align = match align {
            Some(text) => self.alignment(text.trim())?,
            None => size.min(COMMON_ALIGNMENT).next_power_of_two(),
        };
        self.define(&name, Value::Common { size, align }).map(drop)
    }

    fn set(&mut self, text: &str) -> Result<(), String> {
        let (name, rest) = self.symbol_and_comma(text)?;
        let whole = self.terms().sum(rest).filter(|(sum, after)| after.is_empty() && fits(sum.number, 32));
        let (Sum { symbol, number }, _) = whole.ok_or_else(|| expected("a constant of 32 bits", rest))?;
        // Named before its target, so that a cycle is reported at its first line.
        self.label(&name);
        let value = match &symbol {
            Some(target) => Value::Alias { target: self.label(target), offset: number as i32 },
            None => Value::Number(number as u32),
        };
        let id = self.define(&name, value)?;
        // Another file may give a weak symbol another number.
        if symbol.is_none() && self.labels[id].linkage != Some(Linkage::Weak) {
            self.vocabulary.constants.insert(name, number);
        }
        Ok(())
    }

    fn align(&mut self, bytes: u32) -> Result<(), String> {
        let section = &mut self.sections[self.section];
        section.align = section.align.max(bytes);
        match &mut section.contents {
            Contents::Code(items) => {
                items.push(CodeItem::Alignment { bytes, line: self.line });
                Ok(())
            }
            Contents::Data(data) => {
                let padding = data.size.wrapping_neg() % bytes;
                self.add_zeros(padding)
            }
        }
    }

    /// The current section, which must be one of data and have room for `bytes` more.
    fn data(&mut self, bytes: u32) -> Result<&mut DataPieces, String> {
        let Contents::Data(data) = &mut self.sections[self.section].contents else {
            return Err("data belongs in `.data`, as code cannot be loaded".to_owned());
        };
        let memory = self.machine.memory.largest_data_region();
        if data.size.checked_add(bytes).is_none_or(|size| size > memory) {
            return Err(format!("the data is larger than the memory's {memory} bytes"));
        }
        Ok(data)
    }

    fn add_zeros(&mut self, count: u32) -> Result<(), String> {
        self.data(count).map(|data| data.add_zeros(count))
    }

    fn add_bytes(&mut self, bytes: &[u8]) -> Result<(), String> {
        self.data(bytes.len() as u32).map(|data| data.add_bytes(bytes))
    }

    fn integer<'t>(&mut self, text: &'t str, bytes: u32) -> Result<&'t str, String> {
        let sum = self
            .terms()
            .sum(text)
            .filter(|(sum, _)| fits(sum.number, 8 * bytes) && (sum.symbol.is_none() || bytes == 4));
        let (Sum { symbol, number }, rest) =
            sum.ok_or_else(|| expected(&format!("a constant of {} bits", 8 * bytes), text))?;
        match symbol.map(|name| self.label(&name)) {
            Some(label) => self.data(4)?.add_address(label, number as i32),
            None => self.add_bytes(&self.machine.layout.byte_order.bytes(number as u64, bytes as usize))?,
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
