//! Questions about clusters that the engines and the allocator ask after selection.
//!
//! The *siblings* of a form compute the same in different clusters. An engine that makes a new operation, such as a
//! mutation, must pick the sibling that reads its arguments where [`clusters`](super::clusters) has put them.

use crate::Selector;
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{ClassId, Form, FormId};
use mdl_ir::{Inst, Kind, Operand, Value};

impl Selector<'_> {
    /// Whether a form makes its one result from no value, and can make it in any register of the bank.
    pub fn is_constant(self, inst: &Inst, bank: BankId) -> bool {
        let Kind::Form(form) = inst.kind else { return false };
        if inst.results.len() != 1 || inst.uses().next().is_some() || inst.access.is_some() {
            return false;
        }
        let catalog = &self.abilities.catalog;
        let fixed_registers = inst.args.iter().map(|arg| match *arg {
            Operand::Register(register) => Some(register),
            _ => None,
        });
        let writable = catalog.results_from(self.machine, form, fixed_registers);
        (catalog.banks[bank].allocatable - writable).is_empty()
    }

    /// The first sibling of a form that reads these arguments where they are, and that can write to the cluster
    /// `wanted`, with the cluster that it writes to. `cluster` gives a value's, if it has one.
    pub fn sibling_for(
        self,
        form: FormId,
        args: &[Operand],
        cluster: &dyn Fn(Value) -> Option<u8>,
        wanted: Option<u8>,
    ) -> Option<(FormId, Option<u8>)> {
        if self.machine.clusters.is_empty() {
            return Some((form, None));
        }
        for id in self.abilities.catalog.siblings(form) {
            let sibling = &self.machine.forms[id];
            if !self.can_read(sibling, args, cluster) {
                continue;
            }
            let Some(result_class) = sibling.outputs.first().and_then(|&output| sibling.class_of(output)) else {
                return Some((id, None));
            };
            if self.class_reaches(result_class, wanted) {
                return Some((id, self.only_cluster_of(result_class).or(wanted)));
            }
        }
        None
    }

    fn can_read(self, form: &Form, args: &[Operand], cluster: &dyn Fn(Value) -> Option<u8>) -> bool {
        args.iter().zip(&form.inputs).all(|(&arg, &input)| match (arg, form.class_of(input)) {
            (Operand::Register(register), Some(class)) => self.machine.classes[class].registers.contains(register),
            (Operand::Value(value), Some(class)) => self.class_reaches(class, cluster(value)),
            _ => true,
        })
    }

    /// Whether the class has an allocatable register in `cluster`, or without one in any. Another file than the
    /// integers' is within reach of all.
    fn class_reaches(self, class: ClassId, cluster: Option<u8>) -> bool {
        let class = &self.machine.classes[class];
        if class.file != self.machine.integer_file() {
            return true;
        }
        let mut registers = class.registers & self.abilities.catalog.banks[Catalog::INTEGERS].allocatable;
        if let Some(cluster) = cluster {
            registers = registers & self.machine.clusters[usize::from(cluster)];
        }
        !registers.is_empty()
    }

    /// The cluster that the class reaches, if there is just one.
    fn only_cluster_of(self, class: ClassId) -> Option<u8> {
        let clusters = 0..self.machine.clusters.len() as u8;
        let mut reached = clusters.filter(|&cluster| self.class_reaches(class, Some(cluster)));
        let first = reached.next()?;
        if reached.next().is_none() { Some(first) } else { None }
    }
}
