//! Lets the simulator tell when control reaches `unreachable`.
//!
//! Such a block ends in no operation, so the image just lists the bundles that it follows. That costs nothing, unless
//! the block has no bundle at all, and so has the address of other code. Then it gets one nop.
//!
//! Assembly cannot say that control stops there, so its check of hazards goes on into whatever follows. The block
//! therefore waits for its own results.

use index_vec::index_vec;
use mdl_core::{Description, Form, Readiness};
use mdl_ir::image::Service;
use mdl_ir::schedule::{Bundle, Field, Label, Schedule, Segment};
use mdl_ir::{Address, Function, Location, Module, Target};

/// Most blocks that end in `unreachable` call one of these, and need no nop.
const NEVER_RETURNING: [&str; 7] =
    ["abort", "exit", "_Exit", "_exit", "__assert_fail", "__assert_func", crate::platform::BOOT];

/// Labels may be out of reach afterwards.
pub(super) fn drain(schedule: &mut Schedule, machine: &Description) {
    for label in find(schedule, machine) {
        let bundles = &mut schedule.segments[label].bundles;
        let ends = bundles.iter().enumerate().flat_map(|(cycle, bundle)| {
            bundle.iter().map(move |operation| cycle + usize::from(busy_for(&machine.forms[operation.form])))
        });
        let end = ends.max().unwrap_or(0).max(bundles.len());
        bundles.resize(end, Bundle::new());
    }
}

/// The cycles until nothing is left of an operation that the machine would not wait for by itself.
fn busy_for(form: &Form) -> u8 {
    let unguarded = form.effects.iter().filter(|effect| effect.readiness != Readiness::Interlocked);
    let holds = form.reservations.iter().map(|reservation| reservation.cycle + 1);
    unguarded.map(|effect| effect.latency).chain(holds).max().unwrap_or(1)
}

/// Gives each of those blocks an address of its own. Labels may be out of reach afterwards.
pub(super) fn pad(schedule: &mut Schedule, module: &Module, machine: &Description) {
    for label in find(schedule, machine) {
        let ends_here = |before: &Segment| before.successors == [label] && calls_for_good(before, module, machine);
        let is_needless = schedule.segments.raw[..label.index()].last().is_some_and(ends_here);
        if schedule.segments[label].bundles.is_empty() && !is_needless {
            schedule.segments[label].bundles.push(Bundle::new());
        }
    }
}

/// Those that have bundles, ascending. `schedule` carries out `function`, and has not been packed.
pub(super) fn list(schedule: &Schedule, function: &Function, machine: &Description) -> Vec<(Label, Location)> {
    let located = |label: Label| {
        let segment = &schedule.segments[label];
        let location = segment.source.map_or(function.location, |block| function.blocks[block].terminator().location);
        (!segment.bundles.is_empty()).then_some((label, location))
    };
    find(schedule, machine).into_iter().filter_map(located).collect()
}

/// The segments that control can enter but has no way to leave, ascending.
fn find(schedule: &Schedule, machine: &Description) -> Vec<Label> {
    let mut is_reached = index_vec![false; schedule.segments.len()];
    let mut pending = vec![Label::new(0)];
    while let Some(label) = pending.pop() {
        if !std::mem::replace(&mut is_reached[label], true) {
            pending.extend(&schedule.segments[label].successors);
        }
    }
    let is_dead_end = |segment: &Segment| {
        let mut operations = segment.bundles.iter().flatten();
        segment.successors.is_empty() && operations.all(|operation| machine.forms[operation.form].jump().is_none())
    };
    schedule.segments.indices().filter(|&label| is_reached[label] && is_dead_end(&schedule.segments[label])).collect()
}

fn calls_for_good(segment: &Segment, module: &Module, machine: &Description) -> bool {
    let jumps = segment.bundles.iter().flatten().filter(|operation| machine.forms[operation.form].jump().is_some());
    jumps.flat_map(|jump| &jump.fields).any(|field| {
        let Field::Address(Address { target: Target::Symbol(callee), .. }) = *field else { return false };
        let name = module.symbols[callee].name.as_str();
        NEVER_RETURNING.contains(&name)
            || matches!(Service::named(name), Some(Service::Exit | Service::Abort | Service::Trap))
    })
}
