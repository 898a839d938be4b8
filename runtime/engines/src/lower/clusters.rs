//! Fits the operations that allocation adds to the clusters of their registers.

use super::glue::{INTEGER_COPY, Spare};
use super::{Ordering, Writer};
use crate::Failure;
use mdl_core::plan::Catalog;
use mdl_core::{FormId, Register, RegisterSet};
use mdl_ir::schedule::{Field, Operation, Origin};

/// An operand whose register the form does not take, and those that it does.
type Misfit = (u8, RegisterSet);

impl Writer<'_, '_> {
    fn misfits(&self, form: FormId, fields: &[Field]) -> Vec<Misfit> {
        let machine = self.selector.machine;
        let misfit = |(operand, field): (u8, &Field)| {
            let (class, &Field::Register(register)) = (machine.forms[form].class_of(operand)?, field) else {
                return None;
            };
            Some((operand, machine.classes[class].registers)).filter(|it| !it.1.contains(register))
        };
        (0..).zip(fields).filter_map(misfit).collect()
    }

    /// Moves, constants and transfers take the form of whichever cluster their registers are in. False if none does.
    pub(super) fn fit_to_clusters(&self, operation: &mut Operation) -> bool {
        let fits = |&form: &FormId| self.misfits(form, &operation.fields).is_empty();
        if self.selector.machine.clusters.is_empty() || fits(&operation.form) {
            return true;
        }
        self.selector.abilities.catalog.siblings(operation.form).find(fits).map(|form| operation.form = form).is_some()
    }

    /// Where no form reaches all the registers, some pass through others of the right cluster.
    pub(super) fn push_anywhere(
        &mut self,
        mut operation: Operation,
        ordering: Ordering,
        mut spare: Spare,
    ) -> Result<(), Failure> {
        if self.fit_to_clusters(&mut operation) {
            self.push(operation, ordering);
            return Ok(());
        }
        for field in &operation.fields {
            if let Field::Register(register) = *field {
                spare.busy.insert(register);
            }
        }
        let siblings = self.selector.abilities.catalog.siblings(operation.form);
        let ways = siblings.filter_map(|form| Some((form, self.stand_ins(form, &operation.fields, spare)?)));
        let (id, stand_ins) = ways.min_by_key(|(_, stand_ins)| stand_ins.len()).ok_or(Failure::NoScratch)?;
        let (form, mut results) = (&self.selector.machine.forms[id], Vec::new());
        operation.form = id;
        for (operand, stand_in) in stand_ins {
            let Field::Register(own) =
                std::mem::replace(&mut operation.fields[usize::from(operand)], Field::Register(stand_in))
            else {
                continue;
            };
            if form.inputs.contains(&operand) {
                self.copy_across(own, stand_in, spare)?;
            }
            results.extend(form.outputs.contains(&operand).then_some((stand_in, own)));
        }
        self.push(operation, ordering);
        results.into_iter().try_for_each(|(stand_in, own)| self.copy_across(stand_in, own, spare))
    }

    fn stand_ins(&self, id: FormId, fields: &[Field], mut spare: Spare) -> Option<Vec<(u8, Register)>> {
        let (machine, catalog) = (self.selector.machine, &self.selector.abilities.catalog);
        let (form, field) = (&machine.forms[id], |operand: &u8| fields[usize::from(*operand)]);
        // The result's register is free until then, unless it is read too.
        let mut unread =
            form.outputs.first().map(field).filter(|&own| !form.inputs.iter().map(field).any(|it| it == own));
        let stand_in = |(operand, class): Misfit| {
            let usable = class & catalog.banks[Catalog::INTEGERS].allocatable;
            match unread.take_if(|own| matches!(*own, Field::Register(own) if usable.contains(own))) {
                Some(Field::Register(result)) => Some((operand, result)),
                _ => Some((operand, self.borrow_among(usable, &mut spare).ok()?)),
            }
        };
        self.misfits(id, fields).into_iter().map(stand_in).collect()
    }

    fn copy_across(&mut self, from: Register, to: Register, spare: Spare) -> Result<(), Failure> {
        self.request(INTEGER_COPY, [Some(from), Some(to)], spare, Origin::Glue, Ordering::Free)
    }
}
