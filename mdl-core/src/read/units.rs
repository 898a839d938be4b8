//! Units, their aliases, and reservations of them.

use super::reader::{Checked, Lazy, Reader, Reported, check_all};
use crate::{Form, MAX_LATENCY, Reservation, Unit, UnitId};
use index_vec::IndexVec;
use mdl_parser::Span;
use mdl_parser::ast::{self, ItemKind, Name};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

const MAX_UNITS: usize = 64;
const MAX_INSTANCES: u8 = 64;
const MAX_RESERVATIONS: usize = 256;

#[derive(Default)]
pub(super) struct Units<'a> {
    pub all: IndexVec<UnitId, Unit>,
    by_name: BTreeMap<&'a str, Meaning<'a>>,
    /// Each group of reservations that has been reported as too much for one cycle.
    overfull: RefCell<BTreeSet<Vec<Vec<UnitId>>>>,
}

enum Meaning<'a> {
    Unit(UnitId),
    Alias(&'a [Name], Lazy<Vec<UnitId>>),
}

impl Units<'_> {
    pub fn contains(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().copied()
    }

    /// Gives `reservations[wanted]` an instance, moving others to their alternatives if need be.
    fn seat(&self, wanted: usize, reservations: &[Reservation], seats: &mut [Option<UnitId>], tried: &mut u64) -> bool {
        for &unit in &reservations[wanted].units {
            if *tried >> unit.index() & 1 != 0 {
                continue;
            }
            *tried |= 1 << unit.index();
            let holds =
                |&other: &usize| seats[other] == Some(unit) && reservations[other].cycle == reservations[wanted].cycle;
            let holders: Vec<usize> = (0..seats.len()).filter(holds).collect();
            if holders.len() < usize::from(self.all[unit].count)
                || holders.into_iter().any(|holder| self.seat(holder, reservations, seats, tried))
            {
                seats[wanted] = Some(unit);
                return true;
            }
        }
        false
    }
}

impl<'a> Reader<'a> {
    pub fn declare_units(&mut self) {
        let mut names = Vec::new();
        for item in self.items() {
            let (name, meaning) = match &item.value {
                ItemKind::Unit { name, .. } if self.units.all.len() == MAX_UNITS => {
                    self.error(name.span, format!("a machine has at most {MAX_UNITS} units"));
                    self.failed_names.insert(&name.value);
                    continue;
                }
                ItemKind::Unit { name, count } => {
                    let count = self.number(count, "a unit's count", 1..=MAX_INSTANCES).unwrap_or(MAX_INSTANCES);
                    (name, Meaning::Unit(self.units.all.push(Unit { name: name.value.clone(), count })))
                }
                ItemKind::UnitAlias { name, units } => (name, Meaning::Alias(units, Lazy::new())),
                _ => continue,
            };
            if name.value == "all" {
                self.error(name.span, "`all` means every operation, so it cannot name a unit");
            }
            names.push(name);
            self.units.by_name.entry(&name.value).or_insert(meaning);
        }
        let _ = self.check_distinct(names.iter().copied());
        let _ = check_all(names.iter().map(|name| self.unit(name)));
    }

    /// The units for which `name` stands.
    pub fn unit(&self, name: &Name) -> Checked<Vec<UnitId>> {
        match self.units.by_name.get(name.value.as_str()) {
            Some(Meaning::Unit(unit)) => Ok(vec![*unit]),
            Some(Meaning::Alias(names, units)) => units.get(self, name, || self.unit_choice(names)),
            None => Err(self.unknown("unit", name, self.units.names())),
        }
    }

    /// The units of `a | b`, each once, in the order written.
    pub fn unit_choice(&self, names: &[Name]) -> Checked<Vec<UnitId>> {
        let mut units = Vec::new();
        for unit in check_all(names.iter().map(|name| self.unit(name)))?.into_iter().flatten() {
            if !units.contains(&unit) {
                units.push(unit);
            }
        }
        Ok(units)
    }

    pub fn reservations(&self, written: &[ast::Reservation]) -> Checked<Vec<Reservation>> {
        let mut all = Vec::new();
        check_all(written.iter().map(|reservation| {
            self.check_reservation_count(all.len(), reservation.span)?;
            self.reservation(reservation).map(|each_cycle| all.extend(each_cycle))
        }))?;
        Ok(all)
    }

    fn reservation(&self, written: &ast::Reservation) -> Checked<Vec<Reservation>> {
        let units = self.unit_choice(&written.units);
        let first = written.first.as_ref().map_or(Ok(0), |first| self.number(first, "a cycle", 0..=MAX_LATENCY))?;
        let last_cycle = |last| self.number(last, "the last cycle", first..=MAX_LATENCY);
        let (last, units) = (written.last.as_ref().map_or(Ok(first), last_cycle)?, units?);
        if last > first && units.len() > 1 {
            let help = "each cycle would choose anew; declare one unit with several instances";
            return Err(self.error_with_help(written.span, "a range of cycles cannot have a choice of units", help));
        }
        self.spend(written.span, (last - first).into())?;
        Ok((first..=last).map(|cycle| Reservation { units: units.clone(), cycle }).collect())
    }

    pub fn check_reservation_count(&self, count: usize, span: Span) -> Checked<()> {
        if count > MAX_RESERVATIONS {
            let message = format!("a form has at most {MAX_RESERVATIONS} reservations, counting each cycle");
            return Err(self.error(span, message));
        }
        Ok(())
    }

    /// Checks that a form of `operation` can issue on an idle machine.
    pub fn check_issues(&self, operation: &Name, form: &Form) -> Checked<()> {
        let reservations = &form.reservations;
        self.check_reservation_count(reservations.len(), operation.span)?;
        self.spend(operation.span, reservations.iter().map(|held| held.units.len()).sum())?;
        if form.marker.is_none() && reservations.iter().all(|held| held.cycle != 0) {
            let message = format!("`{}` reserves nothing in the cycle in which it issues", operation.value);
            return Err(self.error_with_help(operation.span, message, "add `on UNIT`, or `issue UNIT;` for all"));
        }
        let mut seats = vec![None; reservations.len()];
        let Some(unmet) = (0..seats.len()).find(|&next| !self.units.seat(next, reservations, &mut seats, &mut 0))
        else {
            return Ok(());
        };
        let Reservation { units, cycle } = &reservations[unmet];
        // One unit that is too small is one error, however many operations need it.
        let competes = |held: &&Reservation| held.cycle == *cycle && held.units.iter().any(|unit| units.contains(unit));
        let rivals = reservations[..=unmet].iter().filter(competes).map(|held| held.units.clone()).collect();
        if !self.units.overfull.borrow_mut().insert(rivals) {
            return Err(Reported);
        }
        let names: Vec<&str> = units.iter().map(|&unit| self.units.all[unit].name.as_str()).collect();
        let message = format!("`{}` can never issue, even alone", operation.value);
        let help = format!("at cycle {cycle}, a form of it needs more of `{}` than there are", names.join(" | "));
        Err(self.error_with_help(operation.span, message, help))
    }
}
