//! Each form's timing, in the shape that schedulers ask for it.

use crate::iso::BaseGraph;
use crate::load::Groups;
use crate::variants::Variants;
use index_vec::IndexVec;
use mdl_core::{Action, Description, Form, FormId, HotSpotId, MAX_OPERANDS, OperandKind, Readiness};
use smallvec::SmallVec;
use std::sync::OnceLock;

#[derive(Default)]
pub(crate) struct FormTiming {
    /// For each operand, the latency of its write, and whether the hardware waits for it.
    pub write: [u8; MAX_OPERANDS],
    pub is_interlocked: [bool; MAX_OPERANDS],
    pub read: [u8; MAX_OPERANDS],
    /// The shortest bypass from it.
    pub soonest_bypass: u8,
    /// The latency of its store. A barrier counts as one.
    pub store: Option<u8>,
    /// For a load, the form that does the same and cannot fault.
    pub dismissible: Option<FormId>,
    pub jump: u8,
    /// Bundles for which it holds units, reads or stores. These end within its segment.
    pub busy: u8,
    /// Bundles until all of its effects are done, and until those that the hardware does not wait for are.
    pub done: u8,
    pub exposed: u8,
    /// The hot-spots that hold its first result.
    pub feeds: SmallVec<[HotSpotId; 1]>,
    /// A bit for each operand that a hot-spot can replace.
    pub replaceable: u8,
    /// The operand that guards it, and the sense in which.
    pub guard: Option<(u8, bool)>,
    /// For one that writes a label to a register, how many bytes ahead that may lie.
    pub label_reach: Option<u32>,
}

pub struct Timing {
    pub(crate) forms: IndexVec<FormId, FormTiming>,
    pub(crate) groups: Groups,
    pub(crate) has_interlocks: bool,
    /// Every effect ends with its bundle.
    pub(crate) is_immediate: bool,
    /// The most rows of the reservation table that one form reaches.
    pub(crate) longest_busy: usize,
    pub(crate) joining_forms: Vec<(FormId, [u8; 2])>,
    /// Derived when `iso` first needs it.
    pub(crate) base_graph: OnceLock<BaseGraph>,
    pub(crate) variants: OnceLock<Variants>,
}

impl Timing {
    pub fn derive(machine: &Description) -> Timing {
        let forms: IndexVec<FormId, FormTiming> = machine.forms.indices().map(|id| form_timing(machine, id)).collect();
        Timing {
            groups: Groups::derive(machine),
            has_interlocks: forms.iter().any(|form| form.exposed < form.done),
            is_immediate: forms.iter().all(|form| form.done == 1)
                && machine.hot_spots.iter().all(|it| it.distance == 0),
            longest_busy: forms.iter().map(|form| form.busy.into()).max().unwrap_or(1),
            joining_forms: crate::pairing::joining_forms(machine),
            base_graph: OnceLock::new(),
            variants: OnceLock::new(),
            forms,
        }
    }
}

fn form_timing(machine: &Description, id: FormId) -> FormTiming {
    let form = &machine.forms[id];
    let bypasses = machine.bypasses.iter().filter(|bypass| bypass.producers.contains(id));
    let is_harmless_twin = |other: &Form| {
        let kinds =
            |form: &Form| form.operands.iter().map(|operand| (operand.kind, operand.forwarded)).collect::<Vec<_>>();
        other.dismissible && other.effects == form.effects && other.pairs == form.pairs && kinds(other) == kinds(form)
    };
    let mut timing = FormTiming {
        soonest_bypass: bypasses.map(|bypass| bypass.latency).min().unwrap_or(u8::MAX),
        dismissible: form.loads().then(|| machine.forms.position(is_harmless_twin)).flatten(),
        store: form.store().map(|store| store.latency).or(form.is_barrier().then_some(1)),
        jump: form.jump().map_or(0, |jump| jump.latency),
        guard: form.guard(),
        label_reach: form.operands.iter().find_map(|operand| match operand.kind {
            OperandKind::Label(range) if form.jump().is_none() => Some((range.greatest() + 1).max(0) as u32),
            _ => None,
        }),
        ..FormTiming::default()
    };
    let held = form.reservations.iter().map(|held| held.cycle + 1);
    let read = form.operands.iter().map(|operand| operand.read_cycle + 1);
    timing.busy = held.chain(read).chain(timing.store).max().unwrap_or(1);
    (timing.done, timing.exposed) = (timing.busy, timing.busy);
    for effect in &form.effects {
        timing.done = timing.done.max(effect.latency);
        if effect.readiness != Readiness::Interlocked {
            timing.exposed = timing.exposed.max(effect.latency);
        }
        if let Action::Write { operand, .. } = effect.action {
            timing.write[operand as usize] = effect.latency;
            timing.is_interlocked[operand as usize] = effect.readiness == Readiness::Interlocked;
        }
    }
    for (index, operand) in (0..).zip(&form.operands) {
        timing.read[index as usize] = operand.read_cycle;
        let is_named = form.syntax.contains(&mdl_core::Piece::Operand(index)) && !operand.is_control;
        timing.replaceable |= u8::from(is_named && operand.read_cycle == 0 && !form.outputs.contains(&index)) << index;
    }
    if form.outputs.first().and_then(|&first| form.write_of(first)).is_some_and(|write| write.guard.is_none()) {
        timing.feeds =
            machine.hot_spots.indices().filter(|&spot| form.issues_on(machine.hot_spots[spot].unit)).collect();
    }
    timing
}
