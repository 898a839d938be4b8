//! `Move-val` between blocks: an operation rises into the free cycles of a dominator, or is unified with its equal.

use super::graph::{Graph, Nature, Node, OpId, Place, RunId};
use super::ladder::{Ladder, Rung};
use super::mutate::Cause;
use super::profile::END;
use super::table::Arrival;
use mdl_ir::witness::Derivation;
use mdl_ir::{Inst, Kind, Value};

/// Below this chance of being needed, an operation is not worth a register.
const LEAST_CHANCE: f32 = 0.15;
/// How long a result that may not be needed can stay in flight after its run, and hold up the other paths.
const MAX_OVERHANG: u32 = 4;

/// Where an instruction can go, and as which form.
pub(super) struct Landing {
    pub rung: usize,
    pub place: Place,
    pub is_dismissed: bool,
}

impl Graph<'_> {
    /// Moves what it can out of the first run of a block whose predecessors are scheduled.
    pub fn hoist(&mut self, run: RunId) {
        let block = self.runs[run].block;
        let ladder = self.ladder(block, None);
        self.rerank(run);
        for op in self.by_height(run) {
            if !self.may_leave(op, run) || self.move_val(op, &ladder) {
                continue;
            }
            // Copies are worth their size only on the run's longest path.
            if self.ops[op].height + 1 >= self.runs[run].height || self.reads_isolated(op) {
                self.isolate(op, block);
            }
        }
    }

    pub fn may_leave(&self, op: OpId, run: RunId) -> bool {
        let data = &self.ops[op];
        data.run == Some(run)
            && data.nature != Nature::Pinned
            && data.after.iter().all(|&(earlier, _)| self.ops[earlier].run != Some(run))
            && self.tied_inputs(&data.inst).all(|old| self.users[old].len() == 1)
    }

    pub fn move_val(&mut self, op: OpId, ladder: &Ladder) -> bool {
        if ladder.rungs.is_empty() {
            return false;
        }
        if self.unify(op, ladder) {
            return true;
        }
        match self.landing(op, &self.ops[op].inst, ladder) {
            Some(landing) => self.lift(op, landing, ladder),
            None => self.method.mutates && self.lift_mutation(op, ladder),
        }
    }

    /// Tries the mutations of one operation, which cost nothing on the paths that do not need them.
    fn lift_mutation(&mut self, op: OpId, ladder: &Ladder) -> bool {
        let (Some(run), near) = (self.ops[op].run, ladder.rungs[0].run) else { return false };
        let is_recent = |value: Value| self.run_of(value).is_some_and(|home| home == run || home == near);
        let cause = if self.ops[op].inst.uses().any(is_recent) { Cause::Dependence } else { Cause::Resources };
        if self.runs[near].length == 0 && ladder.rungs.len() == 1 || self.ops[op].inst.results.is_empty() {
            return false;
        }
        let Some(set) = self.mutations(op, &[run, near]) else { return false };
        let quickest = |inst: &Inst| if let Kind::Form(form) = inst.kind { self.quickest(form) } else { 0 };
        let found = set.members.iter().take_while(|member| member.pieces.len() == 1).find_map(|member| {
            let instance = self.instantiate(op, &set, member)?;
            let is_plain = self.tied_inputs(&instance.insts[0]).next().is_none();
            let is_quick = quickest(&instance.insts[0]) <= quickest(&self.ops[op].inst);
            Some((self.landing(op, &instance.insts[0], ladder).filter(|_| is_plain && is_quick)?, instance))
        });
        let Some((landing, instance)) = found else { return false };
        let (_, released) = self.realize_mutation(op, instance, cause);
        let is_lifted = self.lift(op, landing, ladder);
        self.sweep(released, None);
        is_lifted
    }

    fn unify(&mut self, op: OpId, ladder: &Ladder) -> bool {
        let inst = &self.ops[op].inst;
        let is_above = |other: &OpId| ladder.rungs.iter().any(|rung| Some(rung.run) == self.ops[*other].run);
        let is_equal = |other: &OpId| {
            let (is_placed, other) =
                (self.ops[*other].place.is_some() && self.ops[*other].nature == Nature::Pure, &self.ops[*other].inst);
            let clusters = |inst: &Inst| inst.results.first().map(|&result| self.selected.cluster(result));
            is_placed && (&other.kind, &other.args) == (&inst.kind, &inst.args) && clusters(other) == clusters(inst)
        };
        let twin = match inst.uses().min_by_key(|&value| self.users[value].len()) {
            Some(value) => {
                let users = self.users[value].iter().take(16);
                users
                    .filter_map(|&user| if let Node::Op(other) = user { Some(other) } else { None })
                    .filter(is_above)
                    .find(is_equal)
            }
            None => self.runs[ladder.rungs[0].run].ops.iter().copied().find(is_equal),
        };
        // Two values that go to parameters each need a register of their own.
        let is_passed =
            |op: OpId| self.ops[op].inst.results.iter().any(|&result| self.receivers(result).next().is_some());
        let Some(twin) = twin.filter(|&twin| self.ops[op].nature == Nature::Pure && !is_passed(op) && !is_passed(twin))
        else {
            return false;
        };
        let pair = [self.ops[twin].inst.clone(), inst.clone()];
        for (&kept, &dropped) in pair[0].results.iter().zip(&pair[1].results) {
            self.users[dropped].clone().into_iter().for_each(|user| self.redirect(user, dropped, kept));
        }
        self.steps.push(Derivation::Unify(pair));
        self.detach(op);
        self.remove(op);
        true
    }

    /// The highest place for `inst`, which is `op` or a mutation of it.
    pub fn landing(&self, op: OpId, inst: &Inst, ladder: &Ladder) -> Option<Landing> {
        if !self.gains_by_rising(inst) {
            return None;
        }
        let (mut best, mut checked) = (None, 0);
        for (index, rung) in ladder.rungs.iter().enumerate() {
            let block = self.runs[rung.run].block;
            let is_known =
                |value: Value| self.block_of(value).is_some_and(|home| self.selected.flow.dominates(home, block));
            let newly_passed = &ladder.between[std::mem::replace(&mut checked, rung.passed)..rung.passed];
            if rung.chance < LEAST_CHANCE
                || !inst.uses().all(is_known)
                || !newly_passed.iter().all(|&run| self.can_pass(op, inst, run))
            {
                break;
            }
            if self.meets_rival(inst, rung.run) && !inst.results.iter().any(|&result| self.has_operation_users(result))
            {
                break;
            }
            let found = self.place_in(op, inst, rung, self.runs[rung.run].length);
            best = found.map(|(place, is_dismissed)| Landing { rung: index, place, is_dismissed }).or(best);
        }
        best
    }

    /// A result that only a call or a return reads would need a move in its place.
    fn gains_by_rising(&self, inst: &Inst) -> bool {
        let is_read = |&result: &Value| self.has_operation_users(result) || self.receivers(result).next().is_some();
        inst.results.is_empty() || inst.access.is_some() || inst.results.iter().any(is_read)
    }

    /// Whether a value that is meant to share the result's register is live after the run.
    pub fn meets_rival(&self, inst: &Inst, run: RunId) -> bool {
        let (function, live) = (&self.selected.function, &self.runs[run].live_out);
        inst.results.iter().flat_map(|&result| self.receivers(result)).any(|(block, index)| {
            let others = self.selected.flow.predecessors[block].iter().take(8);
            let passed =
                others.filter_map(|&(from, edge)| function.blocks[from].edges[edge as usize].args[index].value());
            passed
                .chain([function.blocks[block].params[index]])
                .any(|rival| !inst.results.contains(&rival) && live.contains(&rival))
        })
    }

    fn can_pass(&self, op: OpId, inst: &Inst, run: RunId) -> bool {
        let conflicts =
            || self.runs[run].ops.iter().any(|&other| self.access_order(&self.ops[other].inst, inst).is_some());
        !self.runs[run].is_kernel
            && self.first_room(op, inst, run) == Some(0)
            && !(inst.access.is_some() && conflicts())
    }

    /// The operands that die with `inst`, if it moves from its run.
    fn is_last_use(&self, op: OpId, value: Value) -> bool {
        let flow = &self.selected.flow;
        let loop_of = |block: Option<mdl_ir::Block>| block.map(|block| flow.loop_of[block]);
        self.users[value].iter().all(|&user| user == Node::Op(op))
            && loop_of(self.block_of(value)) == loop_of(self.ops[op].run.map(|run| self.runs[run].block))
    }

    /// Outside loops, no preserved register is saved just to let an operation rise.
    fn first_room(&self, op: OpId, inst: &Inst, run: RunId) -> Option<u32> {
        let in_loop = self.selected.flow.loop_of[self.runs[run].block].is_some();
        inst.results.iter().try_fold(0, |from: u32, &result| {
            let pool = self.pools.of[result];
            if inst.results.len() == 1
                && inst.uses().any(|value| self.pools.of[value] == pool && self.is_last_use(op, value))
            {
                return Some(from);
            }
            let registers = if in_loop { self.pools.usable(pool) } else { self.pools.temporaries[pool] };
            Some(from.max(self.runs[run].profile.first_below(pool, registers - registers / 8, END)?))
        })
    }

    /// A place before the cycle `end`, and whether it takes the form that cannot fault.
    pub fn place_in(&self, op: OpId, inst: &Inst, rung: &Rung, end: u32) -> Option<(Place, bool)> {
        let (Kind::Form(own), run) = (&inst.kind, &self.runs[rung.run]) else { return None };
        let timing = &self.context.timing.forms[*own];
        let form = match inst.access.as_deref() {
            None => *own,
            Some(_) if rung.is_equivalent => *own,
            Some(access) if access.volatile || timing.store.is_some() || rung.passes_cycle => return None,
            Some(access) if access.cannot_fault => *own,
            Some(_) => timing.dismissible.filter(|_| self.ops[op].origin.is_some())?,
        };
        let mut end = (end + 1).checked_sub(timing.busy.into())?;
        if rung.chance < 0.8 {
            end = end.min((run.length + MAX_OVERHANG + 1).saturating_sub(timing.done.into()));
        }
        let mut arrivals = self.arrivals(inst, rung.run).filter(|_| end > 0)?;
        for other in run.ops.iter().map(|&other| &self.ops[other]).filter(|_| inst.access.is_some()) {
            if let Some(wait) = self.access_order(&other.inst, inst) {
                arrivals.push(Arrival::at((other.place?.cycle + u32::from(wait)).into()));
            }
        }
        let place = run.table.first_place(form, &arrivals, self.first_room(op, inst, rung.run)?..end, self.context)?;
        Some((place, form != *own))
    }

    /// Turns a load into its form that cannot fault.
    pub fn dismiss(&mut self, op: OpId) {
        let old = self.fact(op);
        let Some(form) = old.origin.and(self.ops[op].form).and_then(|form| self.context.timing.forms[form].dismissible)
        else {
            return;
        };
        let new = Inst { kind: Kind::Form(form), ..old.inst.clone() };
        self.replace(op, new.clone());
        self.steps.push(Derivation::Mutate { old, new, opened: Vec::new(), rewrites: Vec::new() });
    }

    pub fn lift(&mut self, op: OpId, landing: Landing, ladder: &Ladder) -> bool {
        let rung = ladder.rungs[landing.rung];
        if self.meets_rival(&self.ops[op].inst, rung.run) && self.leave_copy(op).is_none() {
            return false;
        }
        if landing.is_dismissed {
            self.dismiss(op);
        }
        let dying: Vec<Value> = self.ops[op].inst.uses().filter(|&value| self.is_last_use(op, value)).collect();
        self.remove(op);
        self.ops[op].run = Some(rung.run);
        self.runs[rung.run].ops.push(op);
        self.put(op, landing.place);
        let passed = ladder.between[..rung.passed].iter().map(|&run| (run, 0));
        for (run, from) in passed.chain([(rung.run, landing.place.cycle)]) {
            let run = &mut self.runs[run];
            let results = &self.ops[op].inst.results;
            results.iter().for_each(|&result| run.profile.add(self.pools.of[result], from..END, 1));
            dying.iter().for_each(|&value| run.profile.add(self.pools.of[value], from..END, -1));
            run.live_out.retain(|value| !dying.contains(value));
            run.live_out.extend(results);
        }
        true
    }
}
