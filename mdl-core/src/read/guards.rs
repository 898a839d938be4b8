//! Guards: conditions under which operations have further forms.

use super::effects::binding;
use super::expressions::{Setting, Typer};
use super::operands::{Alternative, Chosen, Kind};
use super::reader::{Checked, Reader, check_all};
use crate::encoding::MAX_BYTES;
use crate::{Expr, Reservation};
use mdl_parser::ast::{self, ItemKind, Name};
use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) type Guards<'a> = BTreeMap<&'a str, Checked<Rc<Guard<'a>>>>;

pub(super) struct Guard<'a> {
    pub written: &'a ast::Guard,
    /// Of its operand.
    pub choices: Vec<Alternative>,
    pub reservations: Vec<Reservation>,
    /// In place of the operation's.
    pub bytes: Option<u8>,
}

impl<'a> Reader<'a> {
    pub fn declare_guards(&mut self) {
        let mut names = Vec::new();
        for item in self.items() {
            let ItemKind::Guard(written) = &item.value else { continue };
            if written.name.value == "none" {
                self.error(written.name.span, "`none` means no guard, so it cannot name one");
            }
            let guard = self.guard(written).map(Rc::new);
            self.guards.entry(&written.name.value).or_insert(guard);
            names.push(&written.name);
        }
        let _ = self.check_distinct(names);
    }

    fn guard(&self, written: &'a ast::Guard) -> Checked<Guard<'a>> {
        let reservations = self.reservations(&written.reservations);
        let bytes = written.bytes.as_ref().map(|bytes| self.number(bytes, "a size", 1..=MAX_BYTES)).transpose();
        let choices = self.alternatives(&written.operand.alternatives, None)?;
        for choice in &choices {
            self.check_guard(written, Chosen { name: &written.operand.name, choice, at: 0 })?;
        }
        Ok(Guard { written, choices, reservations: reservations?, bytes: bytes? })
    }

    /// Checks a guard by itself, so that its errors show even if nothing uses it.
    fn check_guard(&self, written: &'a ast::Guard, operand: Chosen<'_, 'a>) -> Checked<()> {
        if !matches!(operand.choice.kind, Kind::Registers(..)) {
            return Err(self.error(operand.name.span, "a guard's operand must be a single register"));
        }
        let syntax = self.guarded_syntax(&written.syntax, &[], operand);
        let condition = Typer::new(self, Setting::Operation, vec![binding(&operand)]).integer(&written.condition)?;
        if !condition.natural().1.any(|part| *part == Expr::Operand(0)) {
            let message = format!("`{}` never uses its operand `{}`", written.name.value, operand.name.value);
            return Err(self.error(operand.name.span, message));
        }
        syntax.map(drop)
    }

    /// The guards that an attribute lists.
    pub fn guards_named(&self, names: &[Name]) -> Checked<Vec<Rc<Guard<'a>>>> {
        let find = |name: &Name| match self.guards.get(name.value.as_str()) {
            _ if name.value == "none" => Err(self.error(name.span, "`none` stands alone, as in `guards none`")),
            Some(guard) => guard.clone(),
            None => Err(self.unknown("guard", name, self.guards.keys().copied())),
        };
        self.check_distinct(names).and(check_all(names.iter().map(find)))
    }
}
