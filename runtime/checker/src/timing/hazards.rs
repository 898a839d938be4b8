//! Verifies one operation against one effect that is in flight when it issues.
//!
//! These are the classic pipeline hazards. Each is a comparison of two times:
//!
//! | In flight | The operation | Must |
//! | --- | --- | --- |
//! | A write | reads its register | read when it has landed, or when a bypass delivers it |
//! | A write | writes its register | land after it |
//! | A late read | writes its register | stay invisible until the read is over |
//! | A store | may touch the same bytes | wait for it if it loads, and land after it if it stores |
//!
//! For example, with a latency of 3 for `mul`, the product would land last and overwrite the 0:
//!
//! ```text
//! r5 = mul r3, r3
//! r5 = li 0            its write does not land after the write of r5 by `mul`
//! ```

use crate::forms::{is_forwarded, is_only_kept};
use crate::guards::{OperationGuard, are_opposite};
use crate::subject::{CheckSubject, OperationSite};
use crate::violation::{Checked, require};
use mdl_core::{Form, FormId, Register};
use mdl_ir::schedule::{Field, Operation};

/// Where an operation stands within its segment.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BundleSlot {
    pub bundle: usize,
    pub slot: usize,
}

/// Something that an operation does after its cycle of issue.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum DelayedEffect {
    Write(Register),
    /// A read some cycles after issue, as of the accumulator in a multiply-accumulate.
    LateRead(Register),
    /// A store has the place of its operation only while in its own segment. Beyond that its alias facts might be
    /// those of another iteration, so it is taken to alias everything.
    Store(Option<BundleSlot>),
}

/// An effect that has issued and not yet happened. Times count bundles from the start of the current segment.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Flight {
    effect: DelayedEffect,
    form: FormId,
    /// Negative if it issued in an earlier segment.
    issued: isize,
    /// The first bundle that sees it done.
    pub lands: isize,
    /// Its operation's guard, until that register is written.
    pub guard: Option<OperationGuard>,
}

impl Flight {
    pub fn launch(
        effect: DelayedEffect,
        site: OperationSite,
        operation: &Operation,
        guard: Option<OperationGuard>,
        delay: u8,
    ) -> Flight {
        let issued = site.bundle as isize;
        Flight { effect, form: operation.form, issued, lands: issued + isize::from(delay), guard }
    }

    /// This flight as the successor of a segment of `length` bundles sees it.
    pub fn after_segment(mut self, length: usize) -> Flight {
        self.issued -= length as isize;
        self.lands -= length as isize;
        if let DelayedEffect::Store(_) = self.effect {
            self.effect = DelayedEffect::Store(None);
        }
        self
    }

    #[cold]
    pub fn describe(&self, subject: CheckSubject) -> String {
        let mnemonic = &subject.machine.forms[self.form].name;
        match self.effect {
            DelayedEffect::Write(register) => {
                format!("the write of {} by `{mnemonic}`", subject.register_name(register))
            }
            DelayedEffect::LateRead(register) => {
                format!("the late read of {} by `{mnemonic}`", subject.register_name(register))
            }
            DelayedEffect::Store(_) => format!("the store by `{mnemonic}`"),
        }
    }
}

/// Checks `operation`, which issues in the bundle of `site`, against `flight`.
pub fn check_against(subject: CheckSubject, flight: &Flight, site: OperationSite, operation: &Operation) -> Checked {
    let now = site.bundle as isize;
    let names = |register| operation.fields.contains(&Field::Register(register));
    match flight.effect {
        DelayedEffect::Write(register) if names(register) => {
            check_read_after_write(subject, flight, register, operation, now)?;
            check_write_after_write(subject, flight, register, operation, now)
        }
        DelayedEffect::LateRead(register) if names(register) => {
            check_write_after_read(subject, flight, register, operation, now)
        }
        DelayedEffect::Write(_) | DelayedEffect::LateRead(_) => Ok(()),
        DelayedEffect::Store(store_place) => check_access_after_store(subject, flight, store_place, site, operation),
    }
}

fn check_read_after_write(
    subject: CheckSubject,
    write: &Flight,
    register: Register,
    operation: &Operation,
    now: isize,
) -> Checked {
    let form = subject.form(operation);
    for &input in &form.inputs {
        if subject.variable_register(operation, input) != Some(register) || !needs_register_ready(form, input) {
            continue;
        }
        let latency = latency_with_bypasses(subject, write.form, operation.form, write.lands - write.issued);
        let ready_at = write.issued + latency;
        let read_at = now + isize::from(form.operands[input as usize].read_cycle);
        require!(
            read_at >= ready_at,
            Timing,
            "it is {} bundles too early for {}",
            ready_at - read_at,
            write.describe(subject)
        );
    }
    Ok(())
}

fn check_write_after_write(
    subject: CheckSubject,
    write: &Flight,
    register: Register,
    operation: &Operation,
    now: isize,
) -> Checked {
    // Of two writes under opposite guards only one happens, so they may land together.
    let may_coincide = are_opposite(write.guard, subject.guard(operation));
    let earliest_landing = if may_coincide { write.lands } else { write.lands + 1 };
    for latency in write_latencies(subject, operation, register) {
        require!(
            now + latency >= earliest_landing,
            Timing,
            "its write does not land after {}",
            write.describe(subject)
        );
    }
    Ok(())
}

fn check_write_after_read(
    subject: CheckSubject,
    read: &Flight,
    register: Register,
    operation: &Operation,
    now: isize,
) -> Checked {
    for latency in write_latencies(subject, operation, register) {
        // A bypass would deliver the new value to the reader even before it lands.
        let visible_at = now + latency_with_bypasses(subject, operation.form, read.form, latency);
        require!(visible_at > read.lands, Timing, "a write overtakes {}", read.describe(subject));
    }
    Ok(())
}

fn check_access_after_store(
    subject: CheckSubject,
    store: &Flight,
    store_place: Option<BundleSlot>,
    site: OperationSite,
    operation: &Operation,
) -> Checked {
    let form = subject.form(operation);
    let now = site.bundle as isize;
    let overtakes = form.store().is_some_and(|later| now + isize::from(later.latency) <= store.lands);
    if overtakes || form.loads() || form.is_barrier() {
        let may_alias = match store_place {
            Some(BundleSlot { bundle, slot }) => {
                accesses_may_alias(subject, &subject.bundle(site.segment, bundle)[slot], operation)
            }
            None => true,
        };
        require!(!may_alias, Timing, "it is too early for {}", store.describe(subject));
    }
    Ok(())
}

fn accesses_may_alias(subject: CheckSubject, first: &Operation, second: &Operation) -> bool {
    let access_of = |operation| subject.witness(operation)?.access.as_deref();
    match (access_of(first), access_of(second)) {
        (Some(first), Some(second)) => first.may_alias(second, subject.tags),
        // One is spill code. The program never touches spill slots, and `values` compares those with each other.
        _ => false,
    }
}

/// The latency of each write of `register` by `operation`.
fn write_latencies(subject: CheckSubject, operation: &Operation, register: Register) -> impl Iterator<Item = isize> {
    let form = subject.form(operation);
    form.outputs
        .iter()
        .filter(move |&&output| subject.variable_register(operation, output) == Some(register))
        .filter_map(|&output| form.write_of(output))
        .map(|write| isize::from(write.latency))
}

/// `latency`, or that of a bypass from `producer` to `consumer` if that is shorter.
fn latency_with_bypasses(subject: CheckSubject, producer: FormId, consumer: FormId, latency: isize) -> isize {
    let mut shortest = latency;
    for bypass in &subject.machine.bypasses {
        if bypass.producers.contains(producer) && bypass.consumers.contains(consumer) {
            shortest = shortest.min(isize::from(bypass.latency));
        }
    }
    shortest
}

/// Whether `input` needs earlier writes of its register to have landed. A forwarded operand reads its own bundle. A
/// value that a guarded write only keeps need not be ready either, since the order of the two writes is checked.
pub fn needs_register_ready(form: &Form, input: u8) -> bool {
    !is_forwarded(form, input) && !is_only_kept(form, input)
}
