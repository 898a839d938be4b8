//! From bytes to bundles.
//!
//! Each word is tried as the nop and then against the forms' layouts, in their order. A bundle ends at its stop bit, or
//! after the machine's fixed width. Bytes are refused unless the decoded bundle has the same size, so that addresses
//! survive a round trip through assembly.

use crate::check_bundle_size;
use crate::slots::{later_units, word_count};
use mdl_core::encoding::{Bits, Encoding, Layout, MAX_BYTES, Place, Source, places};
use mdl_core::label::Whereabouts;
use mdl_core::{Description, FormId, OperandKind, Range, UnitId};
use mdl_ir::Location;
use mdl_ir::schedule::{Bundle, Field, Operation, Origin, bundle_bytes};

/// Bytes that are no code.
pub(crate) struct Undecodable {
    pub offset: usize,
    pub cause: String,
}

/// Each bundle of `bytes`, which lie from `start` on, with its address.
pub(crate) fn decode(
    machine: &Description,
    encoding: &Encoding,
    start: u32,
    bytes: &[u8],
) -> Result<Vec<(u32, Bundle)>, Undecodable> {
    let decoder = Decoder::new(machine, encoding, start, bytes);
    let mut code = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        at = decoder.add_bundle(at, &mut code)?;
    }
    Ok(code)
}

/// The addresses that some bundles fill, and each of those with its own.
type Stretch = (std::ops::Range<u32>, Vec<(u32, Bundle)>);

/// As [`decode`], but it skips each word that is no code, and gives the stretches between those.
pub(crate) fn decode_around_gaps(machine: &Description, encoding: &Encoding, start: u32, bytes: &[u8]) -> Vec<Stretch> {
    let decoder = Decoder::new(machine, encoding, start, bytes);
    let mut stretches = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        let first = at;
        let mut code = Vec::new();
        while at < bytes.len()
            && let Ok(end) = decoder.add_bundle(at, &mut code)
        {
            at = end;
        }
        stretches.push((decoder.address_of(first)..decoder.address_of(at), code));
        at += decoder.word_bytes() * encoding.slots.len().max(1);
    }
    stretches
}

struct Decoder<'a> {
    machine: &'a Description,
    encoding: &'a Encoding,
    start: u32,
    /// With the lowest byte of each word first.
    words: Vec<u8>,
    /// The forms whose words lie in the slots of several units, and the others.
    spreading: Vec<FormId>,
    contiguous: Vec<FormId>,
}

/// An operation or a nop, as it was found.
struct Item<'a> {
    form: Option<FormId>,
    layout: &'a Layout,
    bits: Bits,
    /// The offsets of its first word, and past its last.
    offset: usize,
    end: usize,
}

impl<'a> Decoder<'a> {
    fn new(machine: &'a Description, encoding: &'a Encoding, start: u32, bytes: &[u8]) -> Self {
        let mut words = bytes.to_vec();
        words.chunks_mut(encoding.word_bytes.into()).for_each(|word| encoding.byte_order.arrange(word));
        let spreads = |form: &FormId| {
            let mut units = machine.forms[*form].slots_among(&encoding.slots);
            units.next().is_some_and(|first| units.any(|other| other != first))
        };
        let operations = machine.forms.indices().filter(|&form| machine.forms[form].marker.is_none());
        let (spreading, contiguous) = operations.partition(spreads);
        Decoder { machine, encoding, start, words, spreading, contiguous }
    }

    /// Decodes the bundle at the offset `at`, and returns its end.
    fn add_bundle(&self, at: usize, code: &mut Vec<(u32, Bundle)>) -> Result<usize, Undecodable> {
        let items = if self.encoding.slots.is_empty() { self.up_to_stop(at)? } else { self.in_slots(at)? };
        let end = items.iter().map(|item| item.end).max().expect("a bundle has a word");
        let (bundle, count) = self.bundle(&items, at, end)?;
        code.extend(std::iter::repeat_n((self.address_of(at), bundle), count));
        Ok(end)
    }

    fn address_of(&self, offset: usize) -> u32 {
        self.start.wrapping_add((offset / self.machine.memory.code_unit as usize) as u32)
    }

    fn fail<T>(&self, offset: usize, cause: &str) -> Result<T, Undecodable> {
        Err(Undecodable { offset, cause: format!("at {:#x}, {cause}", self.address_of(offset)) })
    }

    fn word_bytes(&self) -> usize {
        self.encoding.word_bytes.into()
    }

    fn up_to_stop(&self, start: usize) -> Result<Vec<Item<'a>>, Undecodable> {
        let mut items: Vec<Item> = Vec::new();
        loop {
            let item = self.item(start, items.last().map_or(start, |item| item.end), None)?;
            let is_last = item.layout.holds(Source::Stop, 1, &item.bits);
            items.push(item);
            if is_last {
                return Ok(items);
            }
            if let Err(cause) = check_bundle_size(items.len()) {
                return self.fail(start, &cause);
            }
        }
    }

    /// An operation that spreads is found first, since its later words could pass for anything.
    fn in_slots(&self, start: usize) -> Result<Vec<Item<'a>>, Undecodable> {
        let slots = &self.encoding.slots;
        let end = start + slots.len() * self.word_bytes();
        if end > self.words.len() {
            return self.fail(start, "the code ends within a bundle");
        }
        let mut is_taken = vec![false; slots.len()];
        let mut items = Vec::new();
        for position in 0..slots.len() {
            items.extend(self.spreading.iter().find_map(|&form| self.spread(form, start, position, &mut is_taken)));
        }
        while let Some(position) = is_taken.iter().position(|&is_taken| !is_taken) {
            let item = self.item(start, start + position * self.word_bytes(), Some(slots[position]))?;
            if item.end > end {
                return self.fail(start, "a bundle has needless nops, or an operation runs past its end");
            }
            is_taken[position..(item.end - start) / self.word_bytes()].fill(true);
            items.push(item);
        }
        items.sort_by_key(|item| item.offset);
        Ok(items)
    }

    /// The form with its first word at `position`, if the bundle at `start` has that. Its words are then taken.
    fn spread(&self, form: FormId, start: usize, position: usize, is_taken: &mut [bool]) -> Option<Item<'a>> {
        let slots = &self.encoding.slots;
        if is_taken[position] || !self.may_start_in(form, slots[position]) {
            return None;
        }
        let mut positions = vec![position];
        for unit in later_units(&self.machine.forms[form], self.encoding) {
            let from = if unit == slots[position] { position } else { 0 };
            positions
                .push((from..slots.len()).find(|&at| slots[at] == unit && !is_taken[at] && !positions.contains(&at))?);
        }
        let offset_of = |position: usize| start + position * self.word_bytes();
        let bytes: Vec<u8> =
            positions.iter().flat_map(|&at| &self.words[offset_of(at)..offset_of(at + 1)]).copied().collect();
        let bits = Bits::from_bytes(&bytes);
        if !self.is_form(form, &bits) {
            return None;
        }
        positions.iter().for_each(|&at| is_taken[at] = true);
        let end = offset_of(positions.iter().max()? + 1);
        Some(Item { form: Some(form), layout: &self.encoding.layouts[form], bits, offset: offset_of(position), end })
    }

    fn may_start_in(&self, form: FormId, slot: UnitId) -> bool {
        self.machine.forms[form].slots_among(&self.encoding.slots).next().is_some_and(|units| units.contains(&slot))
    }

    fn is_form(&self, form: FormId, bits: &Bits) -> bool {
        let nowhere = Whereabouts { bundle: 0, operation: 0, end: 0 };
        self.encoding.layouts[form].fixed.matches(bits) && self.operation(form, bits, nowhere).is_some()
    }

    /// What starts at `offset`, in the bundle that starts at `start`.
    fn item(&self, start: usize, offset: usize, slot: Option<UnitId>) -> Result<Item<'a>, Undecodable> {
        let bits = Bits::from_bytes(&self.words[offset..self.words.len().min(offset + usize::from(MAX_BYTES))]);
        let nop = self.encoding.nop_at((offset - start) / self.word_bytes());
        let is_nop = nop.fixed.matches(&bits) && self.count_of(nop, &bits).is_some();
        let fits = |&form: &FormId| self.is_form(form, &bits) && slot.is_none_or(|slot| self.may_start_in(form, slot));
        let form = if is_nop { None } else { self.contiguous.iter().copied().find(fits) };
        let end =
            offset + self.word_bytes() * form.map_or(1, |form| word_count(&self.machine.forms[form], self.encoding));
        if end > self.words.len() {
            return self.fail(start, "the code ends within a bundle");
        }
        if !is_nop && form.is_none() {
            let digits: String = self.words[offset..end].iter().rev().map(|byte| format!("{byte:02x}")).collect();
            let place = slot.map_or(String::new(), |slot| format!(" in the slot `{}`", self.machine.units[slot].name));
            return self
                .fail(offset, &format!("the word 0x{digits} is no operation of `{}`{place}", self.machine.name));
        }
        Ok(Item { form, layout: form.map_or(nop, |form| &self.encoding.layouts[form]), bits, offset, end })
    }

    /// For how many empty bundles a nop stands.
    fn count_of(&self, nop: &Layout, bits: &Bits) -> Option<usize> {
        let longest = self.encoding.longest_nop;
        let counts = Range { offset: -1, ..Range::new(u32::from(longest).next_power_of_two().ilog2() as u8, 0, false) };
        match nop.slices_of(Source::Count).next() {
            None => Some(1),
            Some(_) => nop
                .number(Source::Count, counts, bits)
                .filter(|&count| count <= longest.into())
                .map(|count| count as usize),
        }
    }

    /// The bundle that `items` make up, and how often it stands there.
    fn bundle(&self, items: &[Item], start: usize, end: usize) -> Result<(Bundle, usize), Undecodable> {
        let last = items.last().expect("a bundle has a word");
        let mut bundle = Bundle::with_capacity(items.len());
        let mut count = 1;
        for item in items {
            let at = Whereabouts {
                bundle: self.address_of(start),
                operation: self.address_of(item.offset),
                end: self.address_of(end),
            };
            let marked: Vec<FormId> = markers(item.layout, &item.bits).collect();
            if item.offset != last.offset && !marked.is_empty() {
                return self.fail(item.offset, "a marker's bit is set before the end of a bundle");
            }
            bundle.extend(item.form.into_iter().chain(marked).filter_map(|form| self.operation(form, &item.bits, at)));
            if item.form.is_none() {
                count = count.max(self.count_of(item.layout, &item.bits).expect("it has been taken for a nop"));
            }
        }
        let least = bundle_bytes(&bundle, self.machine) as usize;
        let end_byte = u64::from(self.address_of(end)) * u64::from(self.machine.memory.code_unit);
        let ends_at_boundary = self.encoding.boundary.is_some_and(|bytes| end_byte.is_multiple_of(bytes.into()));
        if least > end - start || least < end - start && !ends_at_boundary {
            return self.fail(start, "a bundle has needless nops, or an operation runs past its end");
        }
        if count > 1 && !bundle.is_empty() {
            return self.fail(start, "a nop that counts several cycles shares its bundle");
        }
        Ok((bundle, count))
    }

    fn operation(&self, form: FormId, bits: &Bits, whereabouts: Whereabouts) -> Option<Operation> {
        let machine = self.machine;
        let layout = &self.encoding.layouts[form];
        let field = |(at, operand): (u8, &mdl_core::FormOperand)| {
            let source = Source::Operand(at);
            let OperandKind::Register(class) = operand.kind else {
                let base = operand.label.map_or(0, |label| label.base(whereabouts));
                return Some(Field::Word(
                    base.wrapping_add(layout.number(source, operand.field_range()?, bits)? as u32),
                ));
            };
            Some(match places(machine, form, at, class).find(|&(_, number)| layout.holds(source, number, bits))?.0 {
                Place::Register(register) => Field::Register(register),
                Place::Latch(spot, instance) => Field::HotSpot(spot, instance),
            })
        };
        let fields = (0..).zip(&machine.forms[form].operands).map(field).collect::<Option<_>>()?;
        let mut operation = Operation { form, fields, origin: Origin::Glue, location: Location::default() };
        // Only the low register of a pair is encoded.
        for &[low, high] in &machine.forms[form].pairs {
            let pair = machine
                .pairs
                .iter()
                .find(|pair| operation.fields[usize::from(low)] == Field::Register(pair.halves[0]))?;
            operation.fields[usize::from(high)] = Field::Register(pair.halves[1]);
        }
        Some(operation)
    }
}

fn markers(layout: &Layout, bits: &Bits) -> impl Iterator<Item = FormId> {
    layout.slices.iter().filter_map(|slice| match slice.source {
        Source::Marker(form) if layout.holds(slice.source, 1, bits) => Some(form),
        _ => None,
    })
}
