//! Gives the steps of a block their handlers, with as few dispatches as it can.

use crate::block::Site;
use crate::primitives::{self, Common, Primitives, Setting};
use crate::slots::Step;
use crate::{Handlers, MicroOp, exit};
use mdl_core::{Description, Form, FormId};

/// A long block returns to the driver after this many micro-ops, in case handlers use stack.
const BREATH: usize = 512;

#[derive(Clone, Copy)]
pub(crate) struct Lowering<'a> {
    machine: &'a Description,
    generated: Option<&'a Handlers>,
    has_slow_stores: bool,
}

impl<'a> Lowering<'a> {
    pub(crate) fn new(machine: &'a Description, generated: Option<&'a Handlers>) -> Lowering<'a> {
        let has_slow_stores = machine.forms.iter().filter_map(Form::store).any(|store| store.latency > 1);
        Lowering { machine, generated, has_slow_stores }
    }

    /// The micro-ops of `steps`, each with its site.
    pub(crate) fn lower(self, mut steps: Vec<Step>) -> (Vec<MicroOp>, Box<[Site]>) {
        let ends_in_jump = sink_jump(&mut steps, self.machine);
        let mut code = Code::default();
        for (position, step) in steps.iter().enumerate() {
            let Some(form) = step.form else {
                code.push(step.op, None, step.site);
                continue;
            };
            let leaves = ends_in_jump && position + 1 == steps.len();
            let primitives = self.primitives(form, step.op, leaves);
            let Some(generated) = self.generated else {
                primitives.into_iter().for_each(|(op, common)| code.push(op, common.zip(Some(op)), step.site));
                continue;
            };
            let half = if let [(op, Some(common))] = primitives[..] { Some((common, op)) } else { None };
            code.push(MicroOp { handler: generated[form.index()][usize::from(leaves)], ..step.op }, half, step.site);
        }
        (code.ops, code.sites.into())
    }

    fn primitives(self, form: FormId, op: MicroOp, leaves: bool) -> Primitives {
        let form = &self.machine.forms[form];
        let notes_access = self.has_slow_stores && (form.loads() || form.store().is_some());
        primitives::compile(self.machine, form, op, Setting { notes_access, leaves })
    }
}

/// A common primitive that does all that some micro-op does, and so can stand for it in a pair.
type Half = (Common, MicroOp);

#[derive(Default)]
struct Code {
    ops: Vec<MicroOp>,
    sites: Vec<Site>,
    /// That of the last micro-op, unless it is paired already.
    unpaired: Option<Half>,
}

impl Code {
    fn push(&mut self, mut op: MicroOp, half: Option<Half>, site: Site) {
        if (self.ops.len() + 1).is_multiple_of(BREATH) {
            self.ops.push(exit::breather());
            self.unpaired = None;
        }
        if let Some(((first_kind, first), (second_kind, second))) =
            std::mem::replace(&mut self.unpaired, half).zip(half)
            && let (Some(handler), Some(last)) = (first_kind.then(second_kind), self.ops.last_mut())
        {
            (*last, op) = (MicroOp { handler, outputs: first.outputs.and(second.outputs), ..first }, second);
            self.unpaired = None;
        }
        self.ops.push(op);
        self.sites.resize(self.ops.len(), site);
    }
}

/// Moves the block's only jump to its end if nothing is in the way. It then takes the exit, which saves a dispatch.
fn sink_jump(steps: &mut [Step], machine: &Description) -> bool {
    let form_of = |step: &Step| step.form.map(|form| &machine.forms[form]);
    let mut jumps = steps
        .iter()
        .enumerate()
        .filter_map(|(position, step)| form_of(step).filter(|form| form.jump().is_some()).map(|form| (position, form)));
    let (Some((position, form)), None) = (jumps.next(), jumps.next()) else { return false };
    let (jump, later) = (&steps[position], &steps[position + 1..]);
    let accesses = form.loads() || form.store().is_some();
    let can_sink = later.iter().all(|step| !accesses && !step.disturbs(jump) && !jump.disturbs(step));
    if can_sink {
        steps[position..].rotate_left(1);
    }
    can_sink
}
