//! Whether each label of a schedule is near enough for the operand that names it.

use mdl_core::{Description, OperandKind};
use mdl_ir::schedule::{Field, Label, Operation, Schedule, bundle_bytes};

/// The segments that name a label which does not fit its field, in ascending order.
pub fn out_of_reach(schedule: &Schedule, machine: &Description) -> Vec<Label> {
    let (starts, _) = schedule.offsets(machine);
    let reaches = |operation: &Operation, address: u32| {
        let mut fields = operation.fields.iter().zip(&machine.forms[operation.form].operands);
        fields.all(|(field, operand)| match (*field, operand.kind) {
            (Field::Label(target), OperandKind::Label(range)) => {
                range.contains(starts[schedule.resolve(target)].wrapping_sub(address))
            }
            _ => true,
        })
    };
    let mut far = Vec::new();
    for (label, segment) in schedule.segments.iter_enumerated() {
        let mut address = starts[label];
        for bundle in &segment.bundles {
            if !bundle.iter().all(|operation| reaches(operation, address)) {
                far.push(label);
                break;
            }
            address += bundle_bytes(bundle, machine);
        }
    }
    far
}
