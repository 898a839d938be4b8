//! What can be said of a bundle on its own: whether it is legal, and an order in which to run its operations.

use crate::fault::{Blame, FaultKind, Problem};
use mdl_core::{Description, Form, FormId, HotSpotId, OperandKind, Register};
use mdl_ir::schedule::{Field, Operation};
use smallvec::SmallVec;

pub(crate) fn check(bundle: &[Operation], machine: &Description) -> Result<(), Blame> {
    if let Some(position) = bundle.iter().position(|operation| !fits_form(operation, machine)) {
        return Err((position, Problem::new(FaultKind::BadImage, "the operands do not match the form")));
    }
    let mut last_jump = None;
    for (position, operation) in bundle.iter().enumerate() {
        let form = &machine.forms[operation.form];
        if form.alone && bundle.len() > 1 {
            return Err((position, Problem::hazard("it must be alone in its bundle")));
        }
        if form.jump().is_some() {
            let can_share = |form: &Form| form.marker.is_none() && form.jump().is_some_and(|jump| jump.latency == 1);
            if last_jump.replace(form).is_some_and(|earlier| !can_share(earlier) || !can_share(form)) {
                let rule = "it is the second jump in its bundle, and one of them is a marker or has delay slots";
                return Err((position, Problem::hazard(rule)));
            }
        }
        for exclusion in machine.exclusions.iter().filter(|exclusion| exclusion.first.contains(operation.form)) {
            let excluded = |other: &usize| *other != position && exclusion.second.contains(bundle[*other].form);
            if let Some(other) = (0..bundle.len()).find(excluded) {
                let name = &machine.forms[bundle[other].form].name;
                return Err((position, Problem::hazard(format!("it may not share a bundle with `{name}`"))));
            }
        }
    }
    Ok(())
}

/// The cycles for which the machine stalls after the bundle.
pub(crate) fn fixed_stall(bundle: &[Operation], machine: &Description) -> u8 {
    bundle.iter().map(|operation| machine.forms[operation.form].stall).fold(machine.bundle_stall, u8::max)
}

pub(crate) fn operation_count(bundle: &[Operation], machine: &Description) -> u32 {
    bundle.iter().filter(|operation| machine.forms[operation.form].marker.is_none()).count() as u32
}

/// Checks the bundle that follows a jump of this form and its delay slots.
pub(crate) fn check_after_jump(bundle: &[Operation], jump: FormId, machine: &Description) -> Result<(), Blame> {
    match bundle.iter().position(|operation| machine.jump_exclusions.forbids_after(jump, operation.form)) {
        Some(position) => Err((
            position,
            Problem::hazard(format!("it may not be in the bundle after `{}`", machine.forms[jump].name)),
        )),
        None => Ok(()),
    }
}

pub(crate) fn check_target(bundle: &[Operation], machine: &Description) -> Result<(), Blame> {
    match bundle.iter().position(|operation| machine.jump_exclusions.at_target.contains(operation.form)) {
        Some(position) => Err((position, Problem::hazard("it may not be in a bundle that a jump goes to"))),
        None => Ok(()),
    }
}

fn fits_form(operation: &Operation, machine: &Description) -> bool {
    let Some(form) = machine.forms.get(operation.form) else { return false };
    let fits = |operand: usize| match (form.operands[operand].kind, operation.fields[operand]) {
        (OperandKind::Register(class), Field::Register(register)) => {
            register.index() < machine.registers.len() && machine.classes[class].registers.contains(register)
        }
        (OperandKind::Register(_), Field::HotSpot(hot_spot, _)) => {
            machine.hot_spots.get(hot_spot).is_some_and(|spot| spot.distance > 0)
                && !form.outputs.contains(&(operand as u8))
                && form.operands[operand].forwarded.is_none()
        }
        (OperandKind::Immediate(_) | OperandKind::Label(_), Field::Word(_)) => true,
        _ => false,
    };
    let is_pair = |halves: &[u8; 2]| {
        let fields = halves.map(|half| operation.fields[usize::from(half)]);
        machine.pairs.iter().any(|pair| pair.halves.map(Field::Register) == fields)
    };
    operation.fields.len() == form.operands.len()
        && (0..form.operands.len()).all(fits)
        && form.pairs.iter().all(is_pair)
}

/// Those of `operands` that are registers.
pub(crate) fn registers<'a>(operation: &'a Operation, operands: &'a [u8]) -> impl Iterator<Item = (u8, Register)> {
    operands.iter().filter_map(|&operand| match operation.fields[usize::from(operand)] {
        Field::Register(register) => Some((operand, register)),
        _ => None,
    })
}

/// The operands that read the register file, and not a result of their own bundle.
pub(crate) fn sources<'a>(operation: &'a Operation, form: &'a Form) -> impl Iterator<Item = (u8, Register)> {
    registers(operation, &form.inputs).filter(|&(operand, _)| form.operands[usize::from(operand)].forwarded.is_none())
}

/// The position of the operation whose first result a forwarded operand reads.
pub(crate) fn producer(bundle: &[Operation], consumer: usize, operand: usize, machine: &Description) -> Option<usize> {
    let spot = machine.forms[bundle[consumer].form].operands[operand].forwarded?;
    bundle[..consumer].iter().position(|other| {
        let form = &machine.forms[other.form];
        let result = form.outputs.first().map(|&first| other.fields[usize::from(first)]);
        result == Some(bundle[consumer].fields[operand]) && form.issues_on(machine.hot_spots[spot].unit)
    })
}

/// The instance of the hot-spot's unit that the operation at `position` takes, if it takes one.
pub(crate) fn instance(bundle: &[Operation], position: usize, spot: HotSpotId, machine: &Description) -> Option<u8> {
    let issues = |operation: &&Operation| machine.forms[operation.form].issues_on(machine.hot_spots[spot].unit);
    issues(&&bundle[position]).then(|| bundle[..position].iter().filter(issues).count() as u8)
}

/// The positions of the operations, in an order in which they can run one by one.
///
/// Loads must precede stores, and a producer its consumer in the same bundle. Of two guarded writes of a register,
/// the one that lands last goes last, to pass on the other's result. Beyond that, readers of a register go before
/// its writer where they can, which saves a copy.
pub(crate) fn sequence(bundle: &[Operation], machine: &Description) -> Result<SmallVec<[usize; 16]>, Blame> {
    let mut waiting: SmallVec<[usize; 16]> = (0..bundle.len()).collect();
    if bundle.len() < 2 {
        return Ok(waiting);
    }
    let forms: SmallVec<[&Form; 16]> = bundle.iter().map(|operation| &machine.forms[operation.form]).collect();
    let stores: SmallVec<[bool; 16]> = forms.iter().map(|form| form.store().is_some()).collect();
    let guarded_writes = |position: usize| {
        let form: &Form = forms[position];
        registers(&bundle[position], &form.outputs).filter_map(move |(operand, register)| {
            let effect = form.write_of(operand).filter(|effect| effect.guard.is_some())?;
            Some((register, (effect.latency, position)))
        })
    };
    let must_follow = |this: usize, other: usize| {
        stores[this] && (if stores[other] { other < this } else { forms[other].loads() })
            || (0..bundle[this].fields.len()).any(|operand| producer(bundle, this, operand, machine) == Some(other))
            || guarded_writes(this).any(|ours| guarded_writes(other).any(|its| its.0 == ours.0 && its.1 < ours.1))
    };
    let overwrites = |this: usize, other: usize| {
        registers(&bundle[this], &forms[this].outputs)
            .any(|(_, written)| sources(&bundle[other], forms[other]).any(|(_, read)| read == written))
    };

    let mut order = SmallVec::new();
    while let Some(&first) = waiting.first() {
        let free_of = |this: usize, blocks: &dyn Fn(usize, usize) -> bool| {
            waiting.iter().all(|&other| other == this || !blocks(this, other))
        };
        let mut ready = waiting.iter().copied().filter(|&this| free_of(this, &must_follow));
        let next = ready.clone().find(|&this| free_of(this, &overwrites)).or_else(|| ready.next());
        let next = next.ok_or_else(|| (first, Problem::hazard("the bundle's operations wait for each other")))?;
        waiting.retain(|other| *other != next);
        order.push(next);
    }
    Ok(order)
}
