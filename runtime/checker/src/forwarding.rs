//! Each forwarded operand has a producer in its bundle. Later passes take it to read that one's result.

use crate::guards::is_guarded_output;
use crate::subject::{Site, Subject};
use crate::violation::{Checked, reject, require};
use mdl_ir::schedule::{Field, Operation};

pub fn check(subject: Subject) -> Checked {
    if subject.machine.hot_spots.iter().all(|spot| spot.distance != 0) {
        return Ok(());
    }
    let mut labels = subject.schedule.segments.indices();
    labels
        .try_for_each(|label| subject.check_segment(label, |site, operation| check_operation(subject, site, operation)))
}

fn check_operation(subject: Subject, site: Site, operation: &Operation) -> Checked {
    let earlier = &subject.schedule.segments[site.segment].bundles[site.bundle][..site.slot];
    for (operand, &field) in subject.form(operation).operands.iter().zip(&operation.fields) {
        let (Some(spot), Field::Register(register)) = (operand.forwarded, field) else { continue };
        let (unit, name) = (subject.machine.hot_spots[spot].unit, subject.name(register));
        let produces = |other: &&Operation| {
            let form = subject.form(other);
            let result = form.outputs.first().and_then(|&first| subject.variable_register(other, first));
            result == Some(register) && form.issues_on(unit)
        };
        let Some(producer) = earlier.iter().find(produces).map(|producer| subject.form(producer)) else {
            reject!(
                Timing,
                "nothing before it in its bundle forwards {name} from `{}`",
                subject.machine.units[unit].name
            )
        };
        let is_guarded = is_guarded_output(producer, producer.outputs[0]);
        require!(!is_guarded, Timing, "the producer of {name} has a guard, which may be false");
    }
    Ok(())
}
