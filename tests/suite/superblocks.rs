//! Packing across jumps, and the check of its result.

use crate::cases::{Case, assert_match_interpreter};
use fastrand::Rng;
use mdl_checker::{Rule, check_packing};
use mdl_core::Description;
use mdl_ir::schedule::{Label, Schedule};
use mdl_runtime::internal::{context, description, inspect};
use mdl_runtime::{Engine, Options};
use mdl_tests::samples;
use std::collections::HashMap;
use std::sync::Mutex;

/// Makes a fault in one bundle of a packed superblock, if that has what the fault needs.
type Corruption = fn(&mut Schedule, Label, usize, &Description) -> Option<()>;

fn jumps(schedule: &Schedule, label: Label, bundle: usize, machine: &Description) -> Vec<usize> {
    let operations = &schedule.segments[label].bundles[bundle];
    (0..operations.len()).filter(|&slot| machine.forms[operations[slot].form].jump().is_some()).collect()
}

fn swap_jumps(schedule: &mut Schedule, label: Label, bundle: usize, machine: &Description) -> Option<()> {
    let [first, second] = jumps(schedule, label, bundle, machine)[..] else { return None };
    schedule.segments[label].bundles[bundle].swap(first, second);
    Some(())
}

/// Puts the first plain store below an exit into a bundle of its own above it.
fn speculate_store(schedule: &mut Schedule, label: Label, bundle: usize, machine: &Description) -> Option<()> {
    jumps(schedule, label, bundle, machine).first()?;
    let bundles = &mut schedule.segments[label].bundles;
    let slot = bundles.get(bundle + 1)?.iter().position(|operation| {
        let form = &machine.forms[operation.form];
        form.store().is_some() && form.guard().is_none() && form.operands.iter().all(|it| it.forwarded.is_none())
    })?;
    let store = bundles[bundle + 1].remove(slot);
    bundles.insert(bundle, vec![store]);
    Some(())
}

fn drop_jump(schedule: &mut Schedule, label: Label, bundle: usize, machine: &Description) -> Option<()> {
    let slot = *jumps(schedule, label, bundle, machine).first()?;
    schedule.segments[label].bundles[bundle].remove(slot);
    Some(())
}

/// A load's result, which the next bundle computes with, is then stale.
fn delay_result(schedule: &mut Schedule, label: Label, bundle: usize, machine: &Description) -> Option<()> {
    let bundles = &mut schedule.segments[label].bundles;
    let readers = bundles.get(bundle + 1)?.iter().filter(|it| machine.forms[it.form].guard().is_none());
    let read: Vec<_> =
        readers.flat_map(|it| machine.forms[it.form].inputs.iter().map(|&input| it.fields[input as usize])).collect();
    let slot = bundles[bundle].iter().position(|operation| {
        let form = &machine.forms[operation.form];
        form.loads() && form.outputs.iter().any(|&output| read.contains(&operation.fields[output as usize]))
    })?;
    let load = bundles[bundle].remove(slot);
    bundles.insert(bundle + 2, vec![load]);
    Some(())
}

#[test]
fn packing_saves_bundles_and_its_faults_are_rejected() {
    let backend = mdl_machines::find("hexagon").unwrap().backend();
    let corruptions: [(Corruption, Rule); 4] = [
        (swap_jumps, Rule::Control),
        (speculate_store, Rule::Order),
        (drop_jump, Rule::Control),
        (delay_result, Rule::Value),
    ];
    let (machine, mut caught, mut saved) = (description(backend), [0; 4], 0);
    for sample in samples().iter().filter(|it| ["control_flow", "libc_stdlib"].contains(&&*it.name)) {
        let functions = Mutex::new(HashMap::new());
        let (module, schedules) = inspect(backend, &sample.program(backend), Engine::Auto, &|pass, id, function| {
            if pass == "motion" {
                functions.lock().unwrap().insert(id, function.clone());
            }
        })
        .unwrap();
        let functions = functions.into_inner().unwrap();
        for (id, before) in &schedules {
            let Some(after) = mdl_engines::pack(before, &functions[id], context(backend, &module.tags)) else {
                continue;
            };
            let check = |after: &Schedule| check_packing(machine, &module.tags, &functions[id], before, after);
            assert_eq!(check(&after), Ok(()));
            saved += before.bundles().count() - after.bundles().count();
            let packed = after.segments.iter_enumerated().filter(|(label, new)| **new != before.segments[*label]);
            let places = packed.flat_map(|(label, new)| (0..new.bundles.len()).map(move |bundle| (label, bundle)));
            for (label, bundle) in places.take(60) {
                for ((corrupt, rule), count) in corruptions.iter().zip(&mut caught) {
                    let mut faulty = after.clone();
                    if corrupt(&mut faulty, label, bundle, machine).is_some() {
                        let violation = check(&faulty).expect_err("a corrupt superblock passed");
                        *count += usize::from(violation.rule == *rule);
                    }
                }
            }
        }
    }
    assert!(saved >= 50, "only {saved} bundles were saved");
    assert!(caught.iter().all(|&count| count > 0), "the intended rules caught {caught:?}");
}

/// Plain and volatile accesses of separate words, between exits that depend on the loads.
fn accesses_and_exits(rng: &mut Rng) -> Case {
    let (mut body, mut sum) = ("x = low.64 a\ny = low.64 b\ns = xor.32 x, 1\n".to_owned(), "s".to_owned());
    for n in 0..rng.usize(4..12) {
        let at = format!("@words+{}", 4 * n);
        body += &match rng.usize(..5) {
            0 => format!("store.32 {at}, {} [global @words]\n", 1000 + n),
            1 => format!("store.32 {at}, y [global @words]\n"),
            2 => format!("w{n} = load.32 {at} [volatile, global @words]\n"),
            3 => format!("c{n} = lts.32 {sum}, {}\nbranch c{n} -> out(x), on{n}\non{n}:\n", 1000 * n),
            _ => {
                let before = std::mem::replace(&mut sum, format!("s{n}"));
                format!("w{n} = load.32 {at} [global @words]\n{sum} = add.32 {before}, w{n}\n")
            }
        };
    }
    body += &format!("jump out({sum})\nout(v):\nr = zext.64 v\nreturn r");
    Case { body, inputs: vec![[0, 5], [3000, 9000], [20_000, 1]] }
}

#[test]
fn packing_keeps_the_order_of_accesses() {
    let mut rng = Rng::with_seed(1);
    let cases: Vec<Case> = (0..1500).map(|_| accesses_and_exits(&mut rng)).collect();
    assert_match_interpreter(&cases, &[mdl_machines::find("hexagon").unwrap().backend()], &[Options::default()]);
}
