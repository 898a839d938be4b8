//! Verifies that a checked schedule still does the same once its superblocks are packed.
//!
//! Each chain of segments and its packed form are run on symbols. At each exit, under the conditions that lead there,
//! they must agree on memory and on every live register.

mod live;
mod run;
mod terms;

use crate::layout::within;
use crate::subject::Subject;
use crate::violation::{Checked, require};
use crate::{Violation, fields, forwarding, resources};
use index_vec::{IndexVec, index_vec};
use live::Live;
use mdl_core::{Description, OperandKind};
use mdl_ir::schedule::{Bundle, Field, Label, Schedule, bundle_bytes};
use mdl_ir::{Function, Kind, Table, TagTree};
use run::{Exit, Trace};
use rustc_hash::FxHashSet;
use terms::{Term, Terms};

/// `before` has passed [`crate::check`]. In `after`, a segment may have taken in those that followed it.
pub fn check_packing(
    machine: &Description,
    tags: &TagTree,
    function: &Function,
    before: &Schedule,
    after: &Schedule,
) -> Result<(), Violation> {
    let [old, new] = [before, after].map(|schedule| Subject { machine, tags, function, schedule });
    let is_same_shape = before.segments.len() == after.segments.len() && before.tables == after.tables;
    require!(is_same_shape, Structure, "packing changed the segments or the tables");
    require!(is_immediate(machine), Timing, "packing needs every effect to end with its bundle");
    fields::check(new)?;
    resources::check(new)?;
    forwarding::check(new)?;
    check_reach(new)?;
    let (live, is_named) = (Live::of(old), named(before));
    let mut chains: Vec<Vec<Label>> = Vec::new();
    for (label, segment) in before.segments.iter_enumerated() {
        match (segment.bundles.is_empty(), after.segments[label].bundles.is_empty(), chains.last_mut()) {
            (false, false, _) => chains.push(vec![label]),
            (false, true, Some(chain)) if !is_named[label] => chain.push(label),
            _ => within(label, || {
                require!(*segment == after.segments[label], Structure, "it can be entered, but was packed away");
                Ok(())
            })?,
        }
    }
    let is_changed = |chain: &&Vec<Label>| chain.len() > 1 || before.segments[chain[0]] != after.segments[chain[0]];
    chains.iter().filter(is_changed).try_for_each(|chain| within(chain[0], || check_chain([old, new], chain, &live)))
}

fn is_immediate(machine: &Description) -> bool {
    machine.hot_spots.iter().all(|spot| spot.distance == 0)
        && machine.forms.iter().all(|form| {
            form.effects.iter().all(|effect| effect.latency == 1) && form.operands.iter().all(|it| it.read_cycle == 0)
        })
}

/// The segments that control can reach other than by falling through.
fn named(schedule: &Schedule) -> IndexVec<Label, bool> {
    let mut is_named = index_vec![false; schedule.segments.len()];
    for field in schedule.operations().flat_map(|operation| &operation.fields) {
        if let Field::Label(label) = field {
            is_named[schedule.resolve(*label)] = true;
        }
    }
    for table in &schedule.tables {
        if let Table::Blocks(labels) = table {
            labels.iter().for_each(|&label| is_named[schedule.resolve(label)] = true);
        }
    }
    is_named
}

fn check_reach(subject: Subject) -> Checked {
    let (starts, _) = subject.schedule.offsets(subject.machine);
    for (label, segment) in subject.schedule.segments.iter_enumerated() {
        let mut here = starts[label];
        for (number, bundle) in segment.bundles.iter().enumerate() {
            subject.check_bundle(label, number, |_, operation| {
                for (operand, &field) in subject.form(operation).operands.iter().zip(&operation.fields) {
                    let (OperandKind::Label(range), Field::Label(to)) = (operand.kind, field) else { continue };
                    let distance = starts[subject.schedule.resolve(to)].wrapping_sub(here);
                    require!(range.contains(distance), Operand, "its target is out of reach");
                }
                Ok(())
            })?;
            here += bundle_bytes(bundle, subject.machine);
        }
    }
    Ok(())
}

fn check_chain([old, new]: [Subject; 2], chain: &[Label], live: &Live) -> Checked {
    let segments = || chain.iter().map(|&label| &old.schedule.segments[label]);
    // What is live after each jump. The chain's last is checked with both of its edges at once.
    let mut wanted = Vec::new();
    for segment in segments().take(chain.len() - 1) {
        for jump in segment.bundles.iter().flatten().filter(|operation| old.form(operation).jump().is_some()) {
            let is_plain = old.witness(jump).is_some_and(|inst| matches!(inst.kind, Kind::Form(_)));
            require!(is_plain && segment.successors.len() == 2, Control, "it goes on after a jump that does not");
            wanted.push(live.at_start[segment.successors[0]]);
        }
    }
    let bundles: Vec<&Bundle> = segments().flat_map(|segment| &segment.bundles).collect();
    let mut terms = Terms::default();
    let first = Trace::run(old, bundles, &mut terms)?;
    let second = Trace::run(new, new.schedule.segments[chain[0]].bundles.iter().collect(), &mut terms)?;
    require!(first.exits.len() == second.exits.len(), Control, "packing changed the number of its jumps");
    let mut partings = first.stores_together.iter().zip(&second.stores_together);
    let stay_apart =
        first.stores_together.len() == second.stores_together.len() && partings.all(|(was, is)| *was || !is);
    require!(stay_apart, Order, "packing joined stores that were apart");
    let at_end = live.at_end(old, chain[chain.len() - 1]);
    for (number, (was, is)) in first.exits.iter().zip(&second.exits).enumerate() {
        let [jump, other] = [was, is].map(|exit| exit.jump.map(|term| terms.resolve(term)));
        require!(jump == other, Control, "its jump {number} has another condition or target");
        let Some((&registers, Some((tested, sense)))) = wanted.get(number).map(|live| (live, was.condition)) else {
            require!(number >= wanted.len() && is.is_last, Control, "operations follow its last jump");
            return compare([(was, &first), (is, &second)], at_end, &mut terms, old);
        };
        match terms.settled(tested) {
            Some(holds) if holds == sense => {
                return compare([(was, &first), (is, &second)], registers, &mut terms, old);
            }
            Some(_) => continue,
            None => terms.assume(tested, sense),
        }
        compare([(was, &first), (is, &second)], registers, &mut terms, old)?;
        terms.retract();
        terms.assume(tested, !sense);
    }
    Ok(())
}

fn compare(sides: [(&Exit, &Trace); 2], live: mdl_core::RegisterSet, terms: &mut Terms, subject: Subject) -> Checked {
    for register in live.iter() {
        let [was, is] = sides.map(|(exit, _)| exit.registers.get(&register).copied());
        let [was, is] = [was, is].map(|held| {
            let held = held.unwrap_or_else(|| terms.id(Term::Initial(register)));
            terms.resolve(held)
        });
        require!(was == is, Value, "{} differs at an exit", subject.name(register));
    }
    let [was, is] = sides.map(|(exit, _)| terms.resolve(exit.memory));
    require!(was == is, Order, "memory differs at an exit");
    let [mut was, is] = sides.map(|(exit, trace)| {
        trace.loads[..exit.loads].iter().map(|&load| terms.resolve(load)).collect::<FxHashSet<_>>()
    });
    was.insert(terms.id(Term::Nothing));
    require!(is.is_subset(&was), Order, "a load that can fault has passed an exit");
    Ok(())
}
