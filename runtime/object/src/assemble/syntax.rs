//! Finds the forms whose syntax a line of text has.
//!
//! There is no grammar of assembly. Each form's syntax is a list of pieces, such as `add `, a register, `, ` and an
//! immediate, and the text is matched against them with backtracking. Only the forms whose longest word occurs in the text
//! are tried. If none fits, the message comes from those that got furthest.

use super::expressions::{Sum, Terms, fits, is_word_character};
use super::vocabulary::Vocabulary;
use crate::image::relocate;
use crate::names::Spelling;
use crate::strings::excerpt;
use mdl_core::encoding::Place;
use mdl_core::memory::Region;
use mdl_core::{ClassId, Description, FormId, OperandKind, Piece, Range, RelocationId};
use std::collections::{BTreeMap, HashMap};

/// An operand as it is written.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Written {
    Place(Place),
    Word(u32),
    /// Such as `%0`, in a template of inline assembly.
    Numbered(usize),
    Address {
        symbol: String,
        offset: i32,
        part: Option<RelocationId>,
    },
}

/// A form that a text can mean.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub form: FormId,
    pub operands: Vec<Written>,
}

pub(crate) struct Syntax<'a> {
    machine: &'a Description,
    pub(super) spelling: Spelling<'a>,
    /// The forms, by the longest word that their text must hold.
    by_word: BTreeMap<&'a str, Vec<FormId>>,
    /// Each register and latch, and each pair by its low register. The flag marks a pair.
    places: HashMap<String, Vec<(Place, bool)>>,
    longest_place: usize,
    /// `%0` and its kin may stand for any register or pair.
    pub(super) is_for_templates: bool,
}

/// How near a text came to a form, for the message when none fits.
#[derive(Default)]
struct Miss {
    /// What was left of the text, and what was wanted there.
    nearest: Option<(usize, Vec<String>)>,
}

impl Miss {
    fn note(&mut self, rest: &str, wanted: impl FnOnce() -> String) {
        match &mut self.nearest {
            Some((left, _)) if *left < rest.len() => {}
            Some((left, all)) if *left == rest.len() => all.push(wanted()),
            nearest => *nearest = Some((rest.len(), vec![wanted()])),
        }
    }
}

impl<'a> Syntax<'a> {
    pub(crate) fn of(machine: &'a Description) -> Syntax<'a> {
        let mut by_word = BTreeMap::<_, Vec<_>>::new();
        for (id, form) in machine.forms.iter_enumerated() {
            let texts =
                form.syntax.iter().filter_map(|piece| if let Piece::Text(text) = piece { Some(text) } else { None });
            let words = texts.flat_map(|text| text.split(|character| !is_word_character(character)));
            by_word.entry(words.max_by_key(|word| word.len()).unwrap_or_default()).or_default().push(id);
        }
        let mut places = HashMap::<_, Vec<_>>::new();
        let mut add = |name: String, place, is_pair| places.entry(name).or_default().push((place, is_pair));
        for (id, register) in machine.registers.iter_enumerated() {
            add(register.name.clone(), Place::Register(id), false);
        }
        for pair in &machine.pairs {
            add(pair.name.clone(), Place::Register(pair.halves[0]), true);
        }
        for (spot, instance) in machine.latches() {
            add(machine.latch_name(spot, instance), Place::Latch(spot, instance), false);
        }
        for register in machine.registers.indices() {
            places.entry(machine.numbered_name(register)).or_insert(vec![(Place::Register(register), false)]);
        }
        let longest_place = places.keys().map(String::len).max().unwrap_or(0);
        Syntax { machine, spelling: Spelling::of(machine), by_word, places, longest_place, is_for_templates: false }
    }

    /// Each form that all of `text` can mean, in the order of declaration.
    pub(super) fn readings(&self, text: &str, vocabulary: &Vocabulary) -> Vec<Reading> {
        let forms = self.by_word.iter().filter(|(word, _)| text.contains(**word)).flat_map(|(_, forms)| forms);
        let forms = forms.filter(|&&form| self.machine.forms[form].marker.is_none());
        let mut readings: Vec<Reading> =
            forms.filter_map(|&form| Some(self.read(form, text, vocabulary, None)?.0)).collect();
        readings.sort_by_key(|reading| reading.form);
        if let Some(safest) = readings.iter().map(|reading| self.room_for_addresses(reading)).max() {
            readings.retain(|reading| self.room_for_addresses(reading) == safest);
        }
        readings
    }

    /// The bits of the narrowest immediate that holds a whole address and might be too short for it, or else 32.
    fn room_for_addresses(&self, reading: &Reading) -> u8 {
        let regions = &self.machine.memory.regions;
        let is_sure = |range: Range| {
            let has = |region: &Region| {
                let first = range.number(region.base);
                range.shift == 0 && first.is_some_and(|first| first + i64::from(region.size) <= range.greatest())
            };
            regions.iter().all(has)
        };
        let operands = reading.operands.iter().zip(&self.machine.forms[reading.form].operands);
        let risks = operands.filter_map(|(written, operand)| match (written, operand.kind) {
            (Written::Address { part: None, .. }, OperandKind::Immediate(range)) if !is_sure(range) => Some(range.bits),
            _ => None,
        });
        risks.min().unwrap_or(32)
    }

    /// The marker that starts `text`, and what follows it.
    pub(super) fn marker<'t>(&self, text: &'t str, vocabulary: &Vocabulary) -> Option<(Reading, &'t str)> {
        let markers = self.machine.forms.iter_enumerated().filter(|(_, form)| form.marker.is_some());
        let readings = markers.filter_map(|(form, _)| self.read(form, text, vocabulary, None));
        readings.min_by_key(|&(_, left)| left).map(|(reading, left)| (reading, &text[text.len() - left..]))
    }

    /// Why `text` is no operation.
    pub(super) fn explain(&self, text: &str, vocabulary: &Vocabulary) -> String {
        let mut miss = Miss::default();
        let named = self
            .by_word
            .iter()
            .filter(|(word, _)| text.split(|character| !is_word_character(character)).any(|part| part == **word));
        for &form in named.flat_map(|(_, forms)| forms) {
            _ = self.read(form, text, vocabulary, Some(&mut miss));
        }
        let Some((left, mut wanted)) = miss.nearest.filter(|(left, _)| *left < text.len()) else {
            return format!("`{}` is no operation of `{}`", excerpt(text), self.machine.name);
        };
        wanted.sort();
        wanted.dedup();
        let actual = if left == 0 {
            "the end of the line".to_owned()
        } else {
            format!("`{}`", excerpt(&text[text.len() - left..]))
        };
        format!("in `{}`: expected {}, found {actual}", excerpt(text), wanted.join(" or "))
    }

    /// The number for `.form`, if the assembler might take `text` as another form than this.
    pub(crate) fn form_directive(&self, text: &str, form: FormId) -> Option<usize> {
        let readings = self.readings(text, &Vocabulary::new(None));
        let has_label =
            self.machine.forms[form].operands.iter().any(|operand| matches!(operand.kind, OperandKind::Label(_)));
        let smallest = readings.iter().min_by_key(|reading| self.machine.forms[reading.form].bytes)?;
        let is_sure = readings.len() == 1 || !has_label && smallest.form == form;
        readings.iter().position(|reading| reading.form == form && !is_sure).map(|position| position + 1)
    }

    /// Also returns the length of what is left, which only a marker may leave.
    fn read(
        &self,
        form: FormId,
        text: &str,
        vocabulary: &Vocabulary,
        miss: Option<&mut Miss>,
    ) -> Option<(Reading, usize)> {
        let declared = &self.machine.forms[form];
        let terms = Terms { spelling: &self.spelling, vocabulary };
        let mut attempt = FormMatch { syntax: self, terms, form, text, operands: Default::default(), miss };
        let left = attempt.pieces(&declared.syntax, text, false)?.len();
        for &[low, high] in &declared.pairs {
            if let Some(Written::Numbered(number)) = attempt.operands[usize::from(low)] {
                attempt.operands[usize::from(high)] = Some(Written::Numbered(number));
                continue;
            }
            let is_read = |pair: &&mdl_core::RegisterPair| {
                attempt.operands[usize::from(low)] == Some(Written::Place(Place::Register(pair.halves[0])))
            };
            attempt.operands[usize::from(high)] =
                Some(Written::Place(Place::Register(self.machine.pairs.iter().find(is_read)?.halves[1])));
        }
        let complete = |(written, operand): (Option<Written>, &mdl_core::FormOperand)| match operand.kind {
            OperandKind::Register(class) => written
                .or_else(|| Some(Written::Place(Place::Register(self.machine.classes[class].registers.first()?)))),
            _ => written,
        };
        let operands = attempt.operands.into_iter().zip(&declared.operands).map(complete).collect::<Option<_>>()?;
        Some((Reading { form, operands }, left))
    }
}

/// The matching of one form against one text.
struct FormMatch<'a, 't> {
    syntax: &'a Syntax<'a>,
    terms: Terms<'a>,
    form: FormId,
    text: &'t str,
    operands: [Option<Written>; mdl_core::MAX_OPERANDS],
    miss: Option<&'a mut Miss>,
}

impl<'t> FormMatch<'_, 't> {
    fn expected<T>(&mut self, rest: &str, wanted: impl FnOnce() -> String) -> Option<T> {
        if let Some(miss) = &mut self.miss {
            miss.note(rest.trim_start(), wanted);
        }
        None
    }

    /// Skips space, which matters only between two words: there the text must have it just if the syntax does.
    fn gap(&self, rest: &'t str, is_spaced: bool) -> Option<&'t str> {
        let before = &self.text[..self.text.len() - rest.len()];
        let next = rest.trim_start();
        let is_between_words = before.ends_with(is_word_character) && next.starts_with(is_word_character);
        (!is_between_words || is_spaced == (next.len() < rest.len())).then_some(next)
    }

    /// Returns what follows `literal`, and whether the literal ends in space.
    fn literal(&self, literal: &str, mut rest: &'t str, mut is_spaced: bool) -> Option<(&'t str, bool)> {
        for character in literal.chars() {
            if !character.is_whitespace() {
                rest = self.gap(rest, is_spaced)?.strip_prefix(character)?;
            }
            is_spaced = character.is_whitespace();
        }
        Some((rest, is_spaced))
    }

    fn pieces(&mut self, pieces: &[Piece], rest: &'t str, is_spaced: bool) -> Option<&'t str> {
        let form = &self.syntax.machine.forms[self.form];
        let (at, piece, later) = match pieces {
            [] if rest.trim().is_empty() || form.marker.is_some() => return Some(rest.trim_start()),
            [] => return self.expected(rest, || "the end of the line".to_owned()),
            [Piece::Text(literal), later @ ..] => {
                return match self.literal(literal, rest, is_spaced) {
                    Some((rest, is_spaced)) => self.pieces(later, rest, is_spaced),
                    None => self.expected(rest, || format!("`{}`", literal.trim())),
                };
            }
            [piece @ (Piece::Operand(at) | Piece::Field(at) | Piece::Pair(at)), later @ ..] => (*at, piece, later),
        };
        let rest = self.gap(rest, is_spaced)?;
        let kind = form.operands[usize::from(at)].kind;
        let choices = match kind {
            OperandKind::Register(class) => self.places(rest, at, class, matches!(piece, Piece::Pair(_))),
            OperandKind::Immediate(range) => {
                self.immediate(rest, range, matches!(piece, Piece::Field(_))).into_iter().collect()
            }
            OperandKind::Label(_) => {
                self.terms.sum(rest).and_then(|(sum, rest)| Some((written(sum, None)?, rest))).into_iter().collect()
            }
        };
        let earlier = self.operands[usize::from(at)].clone();
        for (operand, after) in
            choices.into_iter().filter(|(operand, _)| earlier.as_ref().is_none_or(|earlier| earlier == operand))
        {
            self.operands[usize::from(at)] = Some(operand);
            if let Some(end) = self.pieces(later, after, false) {
                return Some(end);
            }
        }
        self.operands[usize::from(at)] = earlier;
        let machine = self.syntax.machine;
        self.expected(rest, || describe(machine, kind, piece))
    }

    fn places(&self, text: &'t str, at: u8, class: ClassId, wants_pair: bool) -> Vec<(Written, &'t str)> {
        if self.syntax.is_for_templates
            && let Some((number, rest)) = super::template::numbered_operand(text)
        {
            return vec![(Written::Numbered(number), rest)];
        }
        let machine = self.syntax.machine;
        let is_allowed = |&&(place, is_pair): &&(Place, bool)| match place {
            Place::Register(register) => is_pair == wants_pair && machine.classes[class].registers.contains(register),
            Place::Latch(spot, _) => {
                machine.forms[self.form].may_name_latch(at) && machine.hot_spots[spot].consumers.contains(self.form)
            }
        };
        let splits = (1..=self.syntax.longest_place).rev().filter_map(|length| text.split_at_checked(length));
        // `r1` is not the start of `r12`.
        let whole = splits.filter(|(name, rest)| {
            !name.ends_with(|character: char| character.is_ascii_digit())
                || !rest.starts_with(|character: char| character.is_ascii_digit())
        });
        whole
            .filter_map(|(name, rest)| {
                Some((Written::Place(self.syntax.places.get(name)?.iter().find(is_allowed)?.0), rest))
            })
            .collect()
    }

    fn immediate(&self, text: &'t str, range: Range, is_unshifted: bool) -> Option<(Written, &'t str)> {
        let machine = self.syntax.machine;
        let mut relocations =
            machine.relocations.iter_enumerated().filter(|(_, relocation)| !relocation.is_short_address());
        let relocated = relocations.find_map(|(id, relocation)| {
            let (sum, rest) = self.terms.sum(text.strip_prefix(relocation.syntax[0].trim())?)?;
            let rest = rest.trim_start().strip_prefix(relocation.syntax[1].trim())?;
            match written(sum, Some(id))? {
                Written::Word(word) => Some((Written::Word(relocate(relocation, word)), rest)),
                address => range.includes(relocation.range).then_some((address, rest)),
            }
        });
        // Real memories may lie where a short immediate reaches. The linker checks that this one does.
        let takes_address = range.includes(Range::ANY) || !machine.memory.is_hosted() && !is_unshifted;
        let plain = || {
            let (mut sum, rest) = self.terms.sum(text).filter(|(sum, _)| sum.symbol.is_none() || takes_address)?;
            sum.number = sum.number.checked_mul(if is_unshifted { 1 << range.shift } else { 1 })?;
            Some((written(sum, None)?, rest))
        };
        relocated
            .or_else(plain)
            .filter(|(operand, _)| !matches!(*operand, Written::Word(word) if !range.contains(word)))
    }
}

fn written(Sum { symbol, number }: Sum, part: Option<RelocationId>) -> Option<Written> {
    let word = fits(number, 32).then_some(number as u32)?;
    Some(symbol.map_or(Written::Word(word), |symbol| Written::Address { symbol, offset: word as i32, part }))
}

fn describe(machine: &Description, kind: OperandKind, piece: &Piece) -> String {
    match kind {
        OperandKind::Register(_) if matches!(piece, Piece::Pair(_)) => "a pair of registers".to_owned(),
        OperandKind::Register(class) => format!("a register of `{}`", machine.classes[class].name),
        OperandKind::Label(_) => "a label".to_owned(),
        OperandKind::Immediate(range) if range.includes(Range::ANY) => "a constant of 32 bits".to_owned(),
        OperandKind::Immediate(range) => {
            let unwritten_bits = if matches!(piece, Piece::Field(_)) { range.shift } else { 0 };
            let step = 1_i64 << (range.shift - unwritten_bits);
            let kind = if step == 1 { "a number".to_owned() } else { format!("a multiple of {step}") };
            format!("{kind} from {} to {}", range.least() >> unwritten_bits, range.greatest() >> unwritten_bits)
        }
    }
}
