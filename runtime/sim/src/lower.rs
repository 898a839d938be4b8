//! Gives the steps of a block their handlers, with as few dispatches as it can.

use crate::block::Site;
use crate::primitives::{self, Common, Primitives, Setting};
use crate::slots::Step;
use crate::{Handlers, MicroOp, exit, vectors};
use mdl_core::{Description, Form, FormId};
use mdl_ir::image::Image;

/// A long block returns to the driver after this many micro-ops, in case handlers use stack.
const BREATH: usize = 512;

#[derive(Clone, Copy)]
pub(crate) struct Lowering<'a> {
    machine: &'a Description,
    generated: Option<&'a Handlers>,
    has_slow_stores: bool,
    has_vectors: bool,
    base: u32,
    /// Each bundle tells the clock what it does.
    pub(crate) is_clocked: bool,
    /// Each operation gets a probe.
    pub(crate) is_observed: bool,
    /// Each block is one bundle, even if that has delay slots.
    pub(crate) is_stepped: bool,
}

impl<'a> Lowering<'a> {
    pub(crate) fn new(
        machine: &'a Description,
        image: &Image,
        generated: Option<&'a Handlers>,
        is_observed: bool,
    ) -> Lowering<'a> {
        let has_slow_stores = machine.forms.iter().filter_map(Form::store).any(|store| store.latency > 1);
        let base = crate::memory::window_base(machine, image);
        Lowering {
            machine,
            generated,
            has_slow_stores,
            has_vectors: machine.has_vectors(),
            base,
            is_clocked: machine.has_dynamic_timing(),
            is_observed,
            is_stepped: false,
        }
    }

    /// The code of `steps`, with a place for an exit after each of `last_steps`.
    pub(crate) fn lower(self, steps: &[Step], last_steps: &[Option<Step>], end: Site) -> Code {
        let mut code = Code::default();
        steps.iter().for_each(|step| self.add(step, false, &mut code));
        for step in last_steps {
            step.iter().for_each(|step| self.add(step, true, &mut code));
            code.exits.push(code.ops.len());
            code.push_alone(exit::unlinked(), end);
        }
        code
    }

    fn add(self, step: &Step, leaves: bool, code: &mut Code) {
        if step.is_copy && self.has_vectors {
            return code.push(MicroOp { handler: vectors::copy, ..step.op }, None, step.site);
        }
        let Some(form) = step.form else { return code.push(step.op, None, step.site) };
        if self.machine.forms[form].has_vector() {
            return code.push(MicroOp { handler: vectors::execute_in_pieces, ..step.op }, None, step.site);
        }
        let primitives = self.primitives(form, step.op, leaves);
        let Some(generated) = self.generated else {
            return primitives.into_iter().for_each(|(op, common)| code.push(op, common.zip(Some(op)), step.site));
        };
        let half = if let [(op, Some(common))] = primitives[..] { Some((common, op)) } else { None };
        code.push(MicroOp { handler: generated[form.index()][usize::from(leaves)], ..step.op }, half, step.site);
    }

    fn primitives(self, form: FormId, op: MicroOp, leaves: bool) -> Primitives {
        let form = &self.machine.forms[form];
        let notes_access = self.has_slow_stores && (form.loads() || form.store().is_some());
        primitives::compile(self.machine, form, op, Setting { notes_access, leaves, base: self.base })
    }
}

/// A common primitive that does all that some micro-op does, and so can stand for it in a pair.
type Half = (Common, MicroOp);

#[derive(Default)]
pub(crate) struct Code {
    pub(crate) ops: Vec<MicroOp>,
    pub(crate) sites: Vec<Site>,
    /// The positions of the exits.
    pub(crate) exits: Vec<usize>,
    breaths: usize,
    /// That of the last micro-op, unless it is paired already.
    unpaired: Option<Half>,
}

impl Code {
    fn push(&mut self, mut op: MicroOp, half: Option<Half>, site: Site) {
        if self.ops.len() / BREATH > self.breaths {
            self.breaths += 1;
            self.push_alone(exit::breather(), site);
        }
        if let Some(((first_kind, first), (second_kind, second))) =
            std::mem::replace(&mut self.unpaired, half).zip(half)
            && let (Some(handler), Some(last)) = (first_kind.then(second_kind), self.ops.last_mut())
        {
            (*last, op) = (MicroOp { handler, outputs: first.outputs.and(second.outputs), ..first }, second);
            self.unpaired = None;
        }
        self.ops.push(op);
        self.sites.push(site);
    }

    fn push_alone(&mut self, op: MicroOp, site: Site) {
        self.ops.push(op);
        self.sites.push(site);
        self.unpaired = None;
    }
}
