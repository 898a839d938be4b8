//! Each form's timing, in the shape that schedulers ask for it.
//!
//! A description states latencies on effects, and read cycles on operands. A scheduler would have to search both for
//! each question, so [`Timing`] has the answers for each form. All counts are in cycles after the form's issue.

use crate::{Action, Description, Effect, Expr, Form, FormId, HotSpotId, MAX_OPERANDS, OperandKind, Piece, Readiness};
use index_vec::IndexVec;

#[derive(Clone, Debug, Default)]
pub struct FormTiming {
    /// For each operand that is written, when the result lands.
    pub write: [u8; MAX_OPERANDS],
    /// For each operand that is written, whether the hardware makes an early reader wait.
    pub is_interlocked: [bool; MAX_OPERANDS],
    /// For each operand, when it is read.
    pub read: [u8; MAX_OPERANDS],
    /// The latency of the shortest bypass from this form, or [`NO_BYPASS`].
    pub soonest_bypass: u8,
    /// The latency of its store. A barrier counts as a store.
    pub store: Option<u8>,
    pub store_kind: StoreKind,
    /// For a load, the form that does the same and cannot fault.
    pub dismissible: Option<FormId>,
    /// The latency of its jump, which is one more than its delay slots. 0 if it does not jump.
    pub jump: u8,
    /// For how many bundles it holds units, reads operands or stores. These must all lie in its own segment.
    pub busy: u8,
    /// When all of its effects are done.
    pub done: u8,
    /// When those of its effects are done that the hardware does not wait for.
    pub exposed: u8,
    /// The hot-spots that hold its first result.
    pub feeds: Vec<HotSpotId>,
    /// A bit for each operand that the name of a hot-spot can replace.
    pub replaceable: u8,
    /// A bit for each operand that is an input only because a guarded write may leave its old value in place.
    pub only_kept: u8,
    /// The operand that guards it, and whether it acts when that is not zero.
    pub guard: Option<(u8, bool)>,
    /// If it writes a label to a register, as a hardware loop's set-up does, how many bytes ahead the label may lie.
    pub label_reach: Option<u32>,
}

/// As the latency of a bypass: there is none. It is later than any result.
pub const NO_BYPASS: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub struct Timing {
    pub forms: IndexVec<FormId, FormTiming>,
    /// The hardware waits for some result by itself.
    pub has_interlocks: bool,
    /// Every effect ends with its bundle.
    pub is_immediate: bool,
    /// The most rows of a reservation table that one form reaches.
    pub longest_busy: usize,
}

impl Timing {
    pub fn derive(machine: &Description) -> Timing {
        let forms: IndexVec<FormId, FormTiming> = machine.forms.indices().map(|id| form_timing(machine, id)).collect();
        let has_latches = machine.hot_spots.iter().any(|spot| spot.distance > 0);
        Timing {
            has_interlocks: forms.iter().any(|form| form.exposed < form.done),
            is_immediate: !has_latches && forms.iter().all(|form| form.done == 1),
            longest_busy: forms.iter().map(|form| form.busy.into()).max().unwrap_or(1),
            forms,
        }
    }
}

/// How a store must keep its distance from an earlier one to the same bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StoreKind {
    /// It must land later.
    #[default]
    Plain,
    /// It may follow another of this kind in the same bundle.
    InOrder,
    /// It loads first, so the other must have landed.
    Update,
}

impl StoreKind {
    /// In the order of their numbers.
    pub const ALL: [StoreKind; 3] = [StoreKind::Plain, StoreKind::InOrder, StoreKind::Update];
}

fn form_timing(machine: &Description, id: FormId) -> FormTiming {
    let form = &machine.forms[id];
    let bypasses = machine.bypasses.iter().filter(|bypass| bypass.producers.contains(id));
    let mut timing = FormTiming {
        soonest_bypass: bypasses.map(|bypass| bypass.latency).min().unwrap_or(NO_BYPASS),
        dismissible: dismissible_twin(machine, form),
        store: form.store().map(|store| store.latency).or(form.is_barrier().then_some(1)),
        store_kind: if form.updates_memory() {
            StoreKind::Update
        } else if machine.stores_in_order(form) {
            StoreKind::InOrder
        } else {
            StoreKind::Plain
        },
        jump: form.jump().map_or(0, |jump| jump.latency),
        guard: form.guard(),
        label_reach: label_reach(form),
        feeds: fed_hot_spots(machine, form),
        ..FormTiming::default()
    };
    add_effects(&mut timing, form);
    add_operands(&mut timing, form);
    timing
}

fn add_effects(timing: &mut FormTiming, form: &Form) {
    let holding = form.reservations.iter().map(|held| held.cycle + 1);
    let reading = form.operands.iter().map(|operand| operand.read_cycle + 1);
    timing.busy = holding.chain(reading).chain(timing.store).max().unwrap_or(1);
    timing.done = timing.busy;
    timing.exposed = timing.busy;
    for effect in &form.effects {
        let is_interlocked = effect.readiness == Readiness::Interlocked;
        timing.done = timing.done.max(effect.latency);
        if !is_interlocked {
            timing.exposed = timing.exposed.max(effect.latency);
        }
        if let Action::Write { operand, .. } = effect.action {
            timing.write[usize::from(operand)] = effect.latency;
            timing.is_interlocked[usize::from(operand)] = is_interlocked;
        }
    }
}

fn add_operands(timing: &mut FormTiming, form: &Form) {
    for (index, operand) in (0..).zip(&form.operands) {
        timing.read[usize::from(index)] = operand.read_cycle;
        let is_output = form.outputs.contains(&index);
        let is_in_syntax = form.syntax.contains(&Piece::Operand(index)) && !operand.is_control;
        if is_in_syntax && operand.read_cycle == 0 && !is_output {
            timing.replaceable |= 1 << index;
        }
        if is_output && form.inputs.contains(&index) && !is_computed_with(form, index) {
            timing.only_kept |= 1 << index;
        }
    }
}

fn is_computed_with(form: &Form, operand: u8) -> bool {
    let mut expressions = form.effects.iter().flat_map(Effect::expressions);
    expressions.any(|expression| expression.any(|part| *part == Expr::Operand(operand)))
}

fn dismissible_twin(machine: &Description, load: &Form) -> Option<FormId> {
    if !load.loads() {
        return None;
    }
    machine.forms.position(|other| {
        let kinds = load.operands.iter().map(|operand| (operand.kind, operand.forwarded));
        let other_kinds = other.operands.iter().map(|operand| (operand.kind, operand.forwarded));
        other.dismissible && other.effects == load.effects && other.pairs == load.pairs && kinds.eq(other_kinds)
    })
}

fn label_reach(form: &Form) -> Option<u32> {
    if form.jump().is_some() {
        return None;
    }
    form.operands.iter().find_map(|operand| match operand.kind {
        OperandKind::Label(range) => Some((range.greatest() + 1).max(0) as u32),
        _ => None,
    })
}

/// A guarded write feeds none, since the latch would not hold the register's old value.
fn fed_hot_spots(machine: &Description, form: &Form) -> Vec<HotSpotId> {
    let first_write = form.outputs.first().and_then(|&first| form.write_of(first));
    if first_write.is_none_or(|write| write.guard.is_some()) {
        return Vec::new();
    }
    machine.hot_spots.indices().filter(|&spot| form.issues_on(machine.hot_spots[spot].unit)).collect()
}
