//! Turns a written layout into the bits of one form.

use super::Laid;
use crate::encoding::{Encoding, Layout, MAX_ALIGNMENT_BITS, MAX_BYTES, Slice, Source, ones};
use crate::label::Anchor;
use crate::read::operands::Kind;
use crate::read::reader::{Checked, Reader, check_all};
use crate::{Description, FormId, FormOperand, OperandKind};
use mdl_parser::Span;
use mdl_parser::ast::{self, ExprKind, Name, PieceKind, Selector};
use std::collections::BTreeMap;

pub(super) struct Scope<'r, 'a> {
    pub reader: &'r Reader<'a>,
    pub machine: &'r Description,
    pub fields: BTreeMap<&'a str, &'a ast::Field>,
    /// It has no layouts yet.
    pub encoding: &'r Encoding,
}

/// The form that is being laid out. The nop has none.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub form: FormId,
    pub guard: Option<&'a str>,
    /// The value of `op`.
    pub number: i64,
}

/// Within a field, the name that each of its arguments stands for.
type Arguments<'a> = [(&'a str, &'a str)];

enum Part {
    Constant {
        value: u64,
        count: u8,
    },
    /// It has no position yet.
    Variable(Slice),
    Filler,
}

#[derive(Default)]
struct Draft {
    words: Vec<Vec<Part>>,
    /// The bits of `op` that some piece holds.
    opcode_bits: u64,
    /// What the piece with the highest of those bits adds to `op`.
    opcode_addend: i64,
    is_last: bool,
}

fn resolve<'a>(name: &'a Name, arguments: &Arguments<'a>) -> &'a str {
    arguments.iter().find(|(own, _)| *own == name.value).map_or(&name.value, |&(_, outer)| outer)
}

/// The name with which `value` starts, where an operand would stand.
fn leading_name(value: &ast::Expr) -> Option<&Name> {
    match &value.value {
        ExprKind::Place(place) if place.index.is_none() => Some(&place.name),
        ExprKind::Parenthesised(_) | ExprKind::Binary(..) => leading_name(&value.value.children()[0]),
        _ => None,
    }
}

impl Scope<'_, '_> {
    /// How many low bits are zero in every number that a label's field can hold.
    pub fn zero_bits(&self, label: &FormOperand) -> u8 {
        let field = label.label.expect("the operand is a label");
        let spacing = match field.anchor {
            Anchor::Operation => self.encoding.word_bytes.into(),
            Anchor::Zero | Anchor::Bundle | Anchor::End => self.encoding.empty_bundle_bytes(),
        };
        let memory = &self.machine.memory;
        let mut addresses = (spacing / memory.code_unit).max(1);
        if field.anchor == Anchor::Zero || field.align > 1 {
            // Then the first bundle's own address counts too.
            addresses |= memory.home(crate::memory::Content::Code).base | memory.reset.unwrap_or(0);
        }
        (addresses.trailing_zeros() as u8).min(MAX_ALIGNMENT_BITS)
    }

    /// The first case whose selectors all hold.
    pub fn select<'c>(
        &self,
        cases: &'c [ast::Case],
        subject: Option<Subject>,
        arguments: &Arguments,
    ) -> Checked<Option<&'c ast::Case>> {
        for case in cases {
            self.reader.spend(case.layout.span, 1 + case.selectors.len())?;
            let holds = check_all(case.selectors.iter().map(|selector| self.holds(selector, subject, arguments)))?;
            if holds.into_iter().all(|holds| holds) {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    fn holds(&self, selector: &Selector, subject: Option<Subject>, arguments: &Arguments) -> Checked<bool> {
        let (reader, form) = (self.reader, subject.map(|subject| &self.machine.forms[subject.form]));
        match selector {
            Selector::Guard(name) => {
                reader.guards_named(std::slice::from_ref(name))?;
                Ok(subject.is_some_and(|subject| subject.guard == Some(&name.value)))
            }
            Selector::Unit(name) => {
                let units = reader.unit(name)?;
                reader.spend(name.span, form.map_or(0, |form| form.reservations.len()))?;
                let mut held = form.into_iter().flat_map(|form| &form.reservations);
                Ok(held.any(|held| held.cycle == 0 && held.units.iter().any(|unit| units.contains(unit))))
            }
            Selector::Operand { name, types } => {
                let named = |name| reader.named_type(name).unwrap_or_else(|| Err(reader.unknown_type(name)));
                let types = check_all(types.iter().map(named))?;
                reader.spend(name.span, types.iter().map(|own| own.len()).sum())?;
                let Some((form, at)) = form.zip(self.operand(resolve(name, arguments), subject)) else {
                    return Ok(false);
                };
                let (operand, is_pair) = (&form.operands[usize::from(at)], form.pairs.iter().any(|pair| pair[0] == at));
                let is_within = |class, other: &crate::RegisterClass| {
                    let own: &crate::RegisterClass = &self.machine.classes[class];
                    (own.registers - other.registers).is_empty() && own.width == other.width
                };
                Ok(types.iter().flat_map(|own| own.iter()).any(|choice| match (operand.kind, &choice.kind) {
                    _ if choice.forwarded.is_some_and(|spot| operand.forwarded != Some(spot)) => false,
                    (OperandKind::Register(own), Kind::Registers(other, _)) => !is_pair && is_within(own, other),
                    (OperandKind::Register(own), Kind::Pairs(other, _)) => is_pair && is_within(own, &other[0]),
                    (OperandKind::Immediate(own), Kind::Immediate(other)) => own == *other,
                    (OperandKind::Label(_), Kind::Label(other)) => operand.label == Some(*other),
                    _ => false,
                }))
            }
        }
    }

    /// The position of the operand, or of a pair's low half.
    fn operand(&self, name: &str, subject: Option<Subject>) -> Option<u8> {
        let form = &self.machine.forms[subject?.form];
        let is_named = |&at: &u8| {
            let own = &form.operands[usize::from(at)].name;
            own == name || form.pairs.iter().any(|pair| pair[0] == at) && own.strip_suffix("_low") == Some(name)
        };
        (0..form.operands.len() as u8).find(is_named)
    }

    pub fn lay(&self, written: &ast::Layout, subject: Option<Subject>) -> Checked<Laid> {
        let mut draft = Draft { words: vec![Vec::new()], ..Draft::default() };
        self.add(written, subject, &[], &mut draft)?;
        let title = || subject.map_or("the nop".to_owned(), |subject| format!("`{}`", self.title(subject.form)));
        if let Some(Subject { number, .. }) = subject
            && (number + draft.opcode_addend) as u64 & !draft.opcode_bits != 0
        {
            let message = format!("`op` is too narrow for {}, whose number is {number}", title());
            return Err(self.reader.error(written.span, message));
        }
        let mut layout = Layout { is_last: draft.is_last, ..Layout::default() };
        let word_bits = usize::from(self.encoding.word_bits);
        let word_bytes = usize::from(self.encoding.word_bytes);
        for (number, parts) in draft.words.iter().enumerate() {
            let count = |part: &Part| match *part {
                Part::Constant { count, .. } | Part::Variable(Slice { count, .. }) => usize::from(count),
                Part::Filler => 0,
            };
            let (given, fillers) = (
                parts.iter().map(count).sum::<usize>(),
                parts.iter().filter(|part| matches!(part, Part::Filler)).count(),
            );
            if fillers > 1 {
                return Err(self.reader.error(written.span, "a word has at most one `_`"));
            }
            if given > word_bits || given < word_bits && fillers == 0 {
                let message =
                    format!("word {} of {} has {given} bits, but a word has {word_bits}", number + 1, title());
                return Err(self.reader.error(written.span, message));
            }
            let mut at = (8 * number * word_bytes + word_bits) as u16;
            layout.fixed.insert_zeros(at, 8 * word_bytes - word_bits);
            for part in parts {
                let count = if let Part::Filler = part { word_bits - given } else { count(part) };
                at -= count as u16;
                match *part {
                    _ if count == 0 => {}
                    Part::Constant { value, count } => layout.fixed.insert(at, count, value),
                    Part::Filler => layout.fixed.insert_zeros(at, count),
                    Part::Variable(slice) => layout.slices.push(Slice { at, ..slice }),
                }
            }
        }
        layout.slices.sort_by_key(|slice| slice.low);
        Ok(Laid { layout, bytes: (draft.words.len() * word_bytes) as u8, span: written.span })
    }

    fn add<'n>(
        &'n self,
        written: &'n ast::Layout,
        subject: Option<Subject>,
        arguments: &Arguments<'n>,
        draft: &mut Draft,
    ) -> Checked<()> {
        let reader = self.reader;
        reader.spend(written.span, written.value.len())?;
        for piece in &written.value {
            let part = match &piece.value {
                PieceKind::NextWord
                    if (draft.words.len() + 1) * usize::from(self.encoding.word_bytes) > usize::from(MAX_BYTES) =>
                {
                    return Err(self.too_long(piece.span));
                }
                PieceKind::NextWord => {
                    draft.words.push(Vec::new());
                    continue;
                }
                PieceKind::Lowest { value, bits } => {
                    let count = reader.number(bits, "a piece's width", 0..=64)?;
                    self.bits_of(value, None, count, subject, arguments, draft)?
                }
                PieceKind::Slice { value, high, low } => {
                    let high = reader.number(high, "a bit's number", 0..=63_u8)?;
                    let low = low.as_ref().map_or(Ok(high), |low| reader.number(low, "the lower bit", 0..=high))?;
                    self.bits_of(value, Some(low), high - low + 1, subject, arguments, draft)?
                }
                PieceKind::Named { name, arguments: given, negated } => match self.fields.get(&*name.value) {
                    Some(field) if !negated && field.arguments.len() == given.len() => {
                        let pairs = field.arguments.iter().zip(given);
                        let inner: Vec<_> =
                            pairs.map(|(own, given)| (&*own.value, resolve(given, arguments))).collect();
                        if let Some(case) = self.select(&field.cases, subject, &inner)? {
                            reader.nested(name.span, || self.add(&case.layout, subject, &inner, draft))?;
                        }
                        continue;
                    }
                    Some(field) => {
                        let own: Vec<&str> = field.arguments.iter().map(|own| &*own.value).collect();
                        let own = if own.is_empty() { String::new() } else { format!("({})", own.join(", ")) };
                        return Err(reader.error(piece.span, format!("this field is used as `{}{own}`", name.value)));
                    }
                    None if name.value == "last"
                        && given.is_empty()
                        && !negated
                        && self.marker_named(name).is_none() =>
                    {
                        draft.is_last = true;
                        continue;
                    }
                    None => self.named(name, given, *negated, piece.span)?,
                },
            };
            draft.words.last_mut().expect("there is a first word").push(part);
        }
        Ok(())
    }

    fn marker_named(&self, name: &Name) -> Option<FormId> {
        self.machine.forms.position(|form| form.marker.is_some() && form.name == name.value)
    }

    fn named(&self, name: &Name, given: &[Name], negated: bool, span: Span) -> Checked<Part> {
        let source = match &*name.value {
            "_" if !negated && given.is_empty() => return Ok(Part::Filler),
            "stop" => Some(Source::Stop),
            _ => {
                self.reader.spend(span, self.machine.forms.len() / 64)?;
                self.marker_named(name).map(Source::Marker)
            }
        };
        match source.filter(|_| given.is_empty()) {
            // Adding 1 inverts the bit.
            Some(source) => Ok(Part::Variable(Slice { source, addend: negated.into(), low: 0, count: 1, at: 0 })),
            None if self.machine.forms.iter().flat_map(|form| &form.operands).any(|own| own.name == name.value) => {
                Err(self.reader.error(span, format!("an operand needs its width, as in `{}:5`", name.value)))
            }
            None => Err(self.reader.unknown("field", name, self.fields.keys().copied().chain(["stop", "last"]))),
        }
    }

    /// `count` bits of `value`, from bit `low` or else from the lowest that can vary.
    fn bits_of(
        &self,
        value: &ast::Expr,
        low: Option<u8>,
        count: u8,
        subject: Option<Subject>,
        arguments: &Arguments,
        draft: &mut Draft,
    ) -> Checked<Part> {
        let is_count =
            |name: &Name| subject.is_none() && self.encoding.longest_nop > 1 && resolve(name, arguments) == "count";
        if let Some((_, addend)) = self.reader.sum_in_layout(value, &is_count)? {
            return Ok(Part::Variable(Slice { source: Source::Count, addend, low: low.unwrap_or(0), count, at: 0 }));
        }
        let is_variable = |name: &Name| {
            let meant = resolve(name, arguments);
            subject.is_some() && (meant == "op" || self.operand(meant, subject).is_some())
        };
        if let Some((subject, (name, addend))) = subject.zip(self.reader.sum_in_layout(value, &is_variable)?) {
            let Some(at) = self.operand(resolve(name, arguments), Some(subject)) else {
                let held = ones(count) << low.unwrap_or(0);
                if held > draft.opcode_bits {
                    draft.opcode_addend = addend;
                }
                draft.opcode_bits |= held;
                return Ok(Part::Constant { value: ((subject.number + addend) >> low.unwrap_or(0)) as u64, count });
            };
            let operand = &self.machine.forms[subject.form].operands[usize::from(at)];
            let low = low.unwrap_or_else(|| match operand.kind {
                OperandKind::Register(_) => 0,
                OperandKind::Immediate(range) => range.shift,
                OperandKind::Label(_) => self.zero_bits(operand),
            });
            if low + count > 64 {
                return Err(self.reader.error(value.span, "an operand has no bits above the 64th"));
            }
            return Ok(Part::Variable(Slice { source: Source::Operand(at), addend, low, count, at: 0 }));
        }
        if let Some((subject, name)) = subject.zip(leading_name(value))
            && self.reader.parameter(name).is_none()
        {
            let message = format!("`{}` has no operand `{}`", self.title(subject.form), resolve(name, arguments));
            return Err(self.reader.error(name.span, message));
        }
        let whole = self.reader.constant(value)?;
        if low.is_none() && !(-(1_i128 << count >> 1)..1 << count).contains(&whole) {
            return Err(self.reader.error(value.span, format!("{whole} does not fit in {count} bits")));
        }
        Ok(Part::Constant { value: (whole >> low.unwrap_or(0)) as u64, count })
    }
}
