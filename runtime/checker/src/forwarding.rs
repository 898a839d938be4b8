//! Verifies that each forwarded operand has a producer in its own bundle.
//!
//! Some forms read a result of the bundle that they are in, as Hexagon's `.new` operands do. The hardware finds that
//! result only if an earlier operation of the bundle writes the operand's register as its first result, issues on the
//! unit that forwards, and has no guard. This pass searches the bundle for that operation.
//!
//! For example, an engine might move a producer up by one bundle and forget to change its consumer's form:
//!
//! ```text
//! r3 = addi r3, 1
//! r4 = add.new r3, r5      nothing before it in its bundle forwards r3 from `alu`
//! ```
//!
//! After this pass, the others take a forwarded operand to read its producer's result.

use crate::forms::is_guarded_output;
use crate::subject::{CheckSubject, OperationSite};
use crate::violation::{Checked, reject, require};
use mdl_core::{Register, UnitId};
use mdl_ir::schedule::{Field, Operation};

pub fn check(subject: CheckSubject) -> Checked {
    let machine_forwards = subject.machine.hot_spots.iter().any(|hot_spot| hot_spot.distance == 0);
    if !machine_forwards {
        return Ok(());
    }
    for label in subject.schedule.segments.indices() {
        subject.check_segment(label, |site, operation| check_operation(subject, site, operation))?;
    }
    Ok(())
}

fn check_operation(subject: CheckSubject, site: OperationSite, operation: &Operation) -> Checked {
    let earlier = &subject.bundle(site.segment, site.bundle)[..site.slot];
    for (operand, &field) in subject.form(operation).operands.iter().zip(&operation.fields) {
        let Some(hot_spot) = operand.forwarded else { continue };
        let Field::Register(register) = field else { continue };
        let unit = subject.machine.hot_spots[hot_spot].unit;
        let name = subject.register_name(register);
        let Some(producer) = earlier.iter().find(|other| forwards(subject, other, register, unit)) else {
            let unit_name = &subject.machine.units[unit].name;
            reject!(Timing, "nothing before it in its bundle forwards {name} from `{unit_name}`")
        };
        let producer_form = subject.form(producer);
        let is_guarded = is_guarded_output(producer_form, producer_form.outputs[0]);
        require!(!is_guarded, Timing, "the producer of {name} has a guard, which may be false");
    }
    Ok(())
}

/// Whether `operation` issues on `unit` and writes its first result to `register`.
fn forwards(subject: CheckSubject, operation: &Operation, register: Register, unit: UnitId) -> bool {
    let form = subject.form(operation);
    let Some(&first_output) = form.outputs.first() else { return false };
    subject.variable_register(operation, first_output) == Some(register) && form.issues_on(unit)
}
