//! What an operand may be: classes, immediates, labels, and alternatives of them.

use super::reader::{Checked, Lazy, Reader, Reported, check_all};
use super::value::Element;
use crate::label::LabelField;
use crate::{FileId, Fill, HotSpotId, Range, Register, RegisterClass, RegisterSet, Reservation};
use mdl_parser::Span;
use mdl_parser::ast::{self, ItemKind, Name};
use std::collections::BTreeMap;
use std::rc::Rc;

const MAX_ALTERNATIVES: usize = 64;

pub(super) type OperandTypes<'a> = BTreeMap<&'a str, (Definition<'a>, Lazy<Rc<[Alternative]>>)>;

pub(super) enum Definition<'a> {
    Class(&'a [ast::Alternative]),
    Immediate(&'a ast::Immediate),
    Pairs(&'a ast::Pairs),
    Label(&'a ast::Label),
}

/// One choice for an operand, with what it adds to a form.
#[derive(Clone)]
pub(super) struct Alternative {
    pub kind: Kind,
    pub reservations: Vec<Reservation>,
    /// Of a write through it.
    pub latency: Option<u8>,
    pub extra_bytes: u8,
    pub forwarded: Option<HotSpotId>,
    pub is_boxed: bool,
}

/// A declared operand with the alternative that one form takes.
#[derive(Clone, Copy)]
pub(super) struct Chosen<'r, 'a> {
    pub name: &'a Name,
    pub choice: &'r Alternative,
    /// Its position among the form's operands. A pair takes the next one too.
    pub at: u8,
}

impl Chosen<'_, '_> {
    pub fn is_pair(&self) -> bool {
        matches!(self.choice.kind, Kind::Pairs(..))
    }

    pub fn positions(&self) -> std::ops::Range<u8> {
        self.at..self.at + 1 + u8::from(self.is_pair())
    }
}

#[derive(Clone)]
pub(super) enum Kind {
    /// The class, and the type at which its registers are seen.
    Registers(RegisterClass, Element),
    /// The classes of the low and of the high registers, and the type at which both are seen together.
    Pairs(Rc<[RegisterClass; 2]>, Element),
    Immediate(Range),
    Label(LabelField),
}

impl From<Kind> for Alternative {
    fn from(kind: Kind) -> Self {
        Alternative { kind, reservations: Vec::new(), latency: None, extra_bytes: 0, forwarded: None, is_boxed: false }
    }
}

/// `immN`, `uimmN`, `label` or `labelN`.
fn built_in(name: &str) -> Option<Kind> {
    let range = |prefix: &str, signed: bool| {
        let bits = name.strip_prefix(prefix)?.parse().ok().filter(|bits| (1..=32).contains(bits))?;
        Some(Range::new(bits, 0, signed))
    };
    let label = if name == "label" { Some(Range::ANY) } else { range("label", true) };
    range("imm", true)
        .or(range("uimm", false))
        .map(Kind::Immediate)
        .or(label.map(LabelField::relative).map(Kind::Label))
}

impl<'a> Reader<'a> {
    pub fn declare_operand_types(&mut self) {
        let mut names = Vec::new();
        for item in self.items() {
            let (name, definition) = match &item.value {
                ItemKind::Class { name, alternatives } => (name, Some(Definition::Class(alternatives))),
                ItemKind::Immediate(immediate) => (&immediate.name, Some(Definition::Immediate(immediate))),
                ItemKind::Pairs(pairs) => (&pairs.name, Some(Definition::Pairs(pairs))),
                ItemKind::Label(label) => (&label.name, Some(Definition::Label(label))),
                ItemKind::RegisterFile(file) => (&file.name, None),
                _ => continue,
            };
            names.push(name);
            if built_in(&name.value).is_some() {
                self.error(name.span, format!("`{}` is a built-in operand type", name.value));
            } else if self.registers.contains(&name.value) {
                self.error(name.span, format!("`{}` already names a register", name.value));
            } else if let Some(definition) = definition {
                self.operand_types.entry(&name.value).or_insert((definition, Lazy::new()));
            }
        }
        let _ = self.check_distinct(names.iter().copied());
        let _ = check_all(names.into_iter().filter_map(|name| self.named_type(name)));
    }

    /// The alternatives of a file, class, pair, immediate or label, if `name` is one.
    pub fn named_type(&self, name: &Name) -> Option<Checked<Rc<[Alternative]>>> {
        if let Some(kind) =
            self.registers.file_named(&name.value).map(|file| self.whole_file(file)).or_else(|| built_in(&name.value))
        {
            return Some(Ok([kind.into()].into()));
        }
        let (definition, alternatives) = self.operand_types.get(name.value.as_str())?;
        Some(alternatives.get(self, name, || match definition {
            Definition::Class(written) => self.alternatives(written, Some(name)).map(Rc::from),
            Definition::Immediate(written) => Ok([self.immediate(written)?].into()),
            Definition::Label(written) => Ok([Kind::Label(self.label_field(written)?).into()].into()),
            Definition::Pairs(written) => Ok([self.pair_type(written)?.into()].into()),
        }))
    }

    fn class_of(&self, file: FileId, registers: RegisterSet, name: &str) -> Kind {
        let element = self.registers.files[file].element;
        Kind::Registers(RegisterClass { name: name.to_owned(), file, registers, width: element.width() }, element)
    }

    pub fn whole_file(&self, file: FileId) -> Kind {
        let described = &self.registers.files[file].described;
        self.class_of(file, described.registers, &described.name)
    }

    /// The class of an implicit operand.
    pub fn single_register(&self, register: Register) -> Kind {
        let info = &self.registers.all[register];
        self.class_of(info.file, [register].into_iter().collect(), &info.name)
    }

    fn immediate(&self, written: &ast::Immediate) -> Checked<Alternative> {
        let reservations = self.reservations(&written.reservations);
        let extra_bytes = written.extra_bytes.as_ref().map_or(Ok(0), |size| self.number(size, "an extra size", 0..=63));
        let bits = self.number(&written.bits, "an immediate's width", 1..=32)?;
        let shift = written.shift.as_ref().map_or(Ok(0), |shift| self.number(shift, "this shift", 0..=32 - bits))?;
        let kind = Kind::Immediate(Range { numeric: written.numeric, ..Range::new(bits, shift, written.signed) });
        Ok(Alternative { reservations: reservations?, extra_bytes: extra_bytes?, ..kind.into() })
    }

    /// Flattens the alternatives of an operand, or of the class `class_name`.
    pub fn alternatives(&self, written: &[ast::Alternative], class_name: Option<&Name>) -> Checked<Vec<Alternative>> {
        let class_name = class_name.filter(|_| written.len() == 1);
        let mut all = Vec::new();
        let mut overflowed = None;
        check_all(written.iter().map(|alternative| {
            overflowed.map_or(Ok(()), Err)?;
            let members = self.alternative(alternative, class_name)?;
            all.extend(members.into_iter().flat_map(|member| self.set_link_apart(member)));
            if all.len() > MAX_ALTERNATIVES {
                let message = format!("an operand has at most {MAX_ALTERNATIVES} alternatives");
                return Err(*overflowed.insert(self.error(alternative.span, message)));
            }
            Ok(())
        }))?;
        Ok(all)
    }

    fn alternative(&self, written: &ast::Alternative, class_name: Option<&Name>) -> Checked<Vec<Alternative>> {
        let view = written.view.as_ref().map(|name| self.element(name).map(|view| (name, view))).transpose();
        let latency = written.latency.as_ref().map(|latency| self.latency(latency)).transpose();
        let (reservations, members) = (self.reservations(&written.reservations), self.members(written, class_name));
        let forwarded = written.forwarding.as_ref().map(|from| self.forwarding_hot_spot(from)).transpose()?;
        let (view, latency, reservations, mut alternatives) = (view?, latency?, reservations?, members?);
        for alternative in &mut alternatives {
            alternative.reservations.extend_from_slice(&reservations);
            self.check_reservation_count(alternative.reservations.len(), written.span)?;
            self.spend(written.span, 1 + alternative.reservations.len())?;
            alternative.latency = latency.or(alternative.latency);
            alternative.forwarded = forwarded.or(alternative.forwarded);
            if forwarded.is_some() && !matches!(alternative.kind, Kind::Registers(..)) {
                return Err(self.error(written.span, "only single registers can have `from`"));
            }
            match (&mut alternative.kind, view) {
                (Kind::Registers(class, element), Some((name, view))) => {
                    let bits = self.registers.files[class.file].element.bits;
                    if bits > 64 {
                        return Err(self.error_with_help(
                            name.span,
                            "a vector register has no views",
                            "`lane32` reads a part of one",
                        ));
                    }
                    if view.bits != bits && !(view.bits == 32 && bits > 32) {
                        let help = "a view has the file's width, or 32 bits of a wider file";
                        let message = format!("a {bits}-bit register cannot be seen as `{}`", name.value);
                        return Err(self.error_with_help(name.span, message, help));
                    }
                    if written.boxed {
                        self.check_box(class, view, name)?;
                    }
                    alternative.is_boxed = written.boxed;
                    (class.width, *element) = (view.width(), view);
                    class.name =
                        class_name.map_or(format!("{} as {}", class.name, name.value), |name| name.value.clone());
                }
                (Kind::Pairs(..), Some((name, _))) if written.boxed => {
                    return Err(self.error(name.span, "a pair cannot be boxed"));
                }
                (Kind::Pairs(_, element), Some((_, view))) if view.bits == 64 => *element = view,
                (Kind::Pairs(..), Some((name, _))) => {
                    return Err(self.error(name.span, "a pair can be seen only as `i64` or `f64`"));
                }
                (Kind::Registers(..) | Kind::Pairs(..), None) => {}
                _ if view.is_none() && latency.is_none() => {}
                _ => return Err(self.error(written.span, "only registers can have `as` or `latency`")),
            }
        }
        Ok(alternatives)
    }

    /// Compiled code never boxes a value itself, so each register of the class must get its box from the write.
    fn check_box(&self, class: &RegisterClass, view: Element, name: &Name) -> Checked<()> {
        let fills_with_ones = self.registers.files[class.file].described.fill == Fill::Ones;
        if !fills_with_ones || !view.float || view.bits != 32 {
            return Err(self.error(name.span, "only an `f32` in a file with `fill ones;` can be boxed"));
        }
        if class.registers.iter().any(|register| self.registers.all[register].constant.is_some()) {
            return Err(self.error(name.span, "a constant register cannot be boxed"));
        }
        Ok(())
    }

    fn members(&self, written: &ast::Alternative, class_name: Option<&Name>) -> Checked<Vec<Alternative>> {
        if let [ast::RegisterRange { first: ast::Place { name, index: None, .. }, last: None, .. }] =
            &written.members[..]
            && !self.registers.contains(&name.value)
        {
            return Ok(self.named_type(name).unwrap_or_else(|| Err(self.unknown_type(name)))?.to_vec());
        }
        let list = self.register_list(&written.members)?;
        let name = class_name.map_or_else(|| self.list_name(&list), |name| name.value.clone());
        let registers = list.iter().map(|&(register, _)| register).collect();
        Ok(vec![self.class_of(self.common_file(&list)?, registers, &name).into()])
    }

    /// Such as `r0..r7, r16`.
    fn list_name(&self, list: &[(Register, Span)]) -> String {
        let name = |register: Register| &self.registers.all[register].name;
        let runs = list.chunk_by(|before, after| before.0 + 1 == after.0).map(|run| match run {
            [(first, _), .., (last, _)] => format!("{}..{}", name(*first), name(*last)),
            _ => name(run[0].0).clone(),
        });
        runs.collect::<Vec<_>>().join(", ")
    }

    pub fn unknown_type(&self, name: &Name) -> Reported {
        let message = format!("unknown operand type `{}`", name.value);
        let stem = name.value.trim_end_matches(|character: char| character.is_ascii_digit());
        if self.failed_names.contains(name.value.as_str()) {
            Reported
        } else if self.units.contains(&name.value) {
            self.error_with_help(name.span, message, "here a choice of units needs parentheses: `on (a | b)`")
        } else if matches!(stem, "imm" | "uimm" | "label") {
            self.error_with_help(name.span, message, format!("the built-in types run from `{stem}1` to `{stem}32`"))
        } else {
            let digits = &name.value[stem.len()..];
            let built_in = ["imm", "uimm", "label"].map(|prefix| format!("{prefix}{digits}"));
            let files = self.registers.files.iter().map(|file| file.described.name.as_str());
            let known = files.chain(self.operand_types.keys().copied()).chain(built_in.iter().map(String::as_str));
            self.unknown_register("operand type", name, known)
        }
    }
}
