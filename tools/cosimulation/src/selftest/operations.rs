//! The cases that check what an operation computes.
//!
//! Each form is tried with random values and with edge values, with its guard true and false, and at a bad address if it
//! is a dismissible load.

use super::scene::{AccessAim, Cue, Scene, WholeRegister, whole_class};
use super::suite::Suite;
use super::values::{EDGE_PAIRS, ValuePattern};
use super::{WhyUntested, loops, meaning};
use mdl_core::{Fill, Form, FormId};

/// The first form with each meaning gets all the edges. The others differ only in where their operands come from.
pub(super) fn check(suite: &mut Suite, forms: &[FormId]) {
    let machine = suite.machine;
    for (rank, &id) in forms.iter().enumerate() {
        let form = &machine.forms[id];
        let title = match forms.len() {
            1 => format!("`{}`", form.name),
            count => format!("`{}`, form {} of {count}", form.name, rank + 1),
        };
        let is_new = !forms[..rank].iter().any(|&earlier| computes_alike(&machine.forms[earlier], form));
        let checked = loops::check(suite, id, &title).unwrap_or_else(|| check_form(suite, id, &title, is_new));
        if let Err(reason) = checked {
            suite.give_up(&title, &reason);
        }
    }
}

/// Whether they are the same but for their operands' classes and for a guard in a register.
pub(super) fn computes_alike(one: &Form, other: &Form) -> bool {
    let is_guard_plain =
        |form: &Form| form.guard().is_some() || form.effects.iter().all(|effect| effect.guard.is_none());
    let are_guards_plain = is_guard_plain(one) && is_guard_plain(other);
    one.effects.len() == other.effects.len()
        && one
            .effects
            .iter()
            .zip(&other.effects)
            .all(|(a, b)| a.acts_like(b) && (are_guards_plain || a.guard == b.guard))
}

/// `is_new` says that no earlier form computes the same.
fn check_form(suite: &mut Suite, id: FormId, title: &str, is_new: bool) -> Result<(), WhyUntested> {
    let form = &suite.machine.forms[id];
    meaning::check_testable(form, suite.machine)?;
    let guarded = form.effects.iter().find(|effect| effect.guard.is_some());
    let with_guard = |wanted: bool, cue: Cue| {
        move |scene: &mut Scene| {
            let step = scene.add(id, cue)?;
            guarded.is_none_or(|effect| meaning::holds(effect, &step.operands, &step.memory) == wanted).then_some(())
        }
    };
    suite.try_scene(title, ValuePattern::Random, with_guard(true, Cue::default()))?;
    if guarded.is_some() {
        suite.scene(&format!("{title}, when its condition fails"), with_guard(false, Cue::default()));
    }
    if form.dismissible {
        let cue = Cue { address: AccessAim::Bad, ..Cue::default() };
        suite.scene(&format!("{title}, at a bad address"), with_guard(true, cue));
    }
    if is_new {
        for (whole, case) in wide_cases(suite, form) {
            suite.scene(&format!("{title}, {case}"), with_guard(true, Cue { whole, ..Cue::default() }));
        }
    }
    let mut patterns = vec![ValuePattern::Mixed];
    if is_new && form.inputs.iter().any(|&operand| meaning::target_operand(form) != Some(operand)) {
        patterns.extend([ValuePattern::Equal, ValuePattern::Mixed, ValuePattern::Mixed, ValuePattern::Random]);
        patterns.extend(EDGE_PAIRS.map(ValuePattern::Edges));
    }
    for pattern in patterns {
        let cue = Cue { is_varied: pattern == ValuePattern::Mixed, ..Cue::default() };
        suite.try_scene(title, pattern, |scene| scene.add(id, cue).map(drop))?;
    }
    Ok(())
}

/// The cases for operands that are 32 bits of a wider register, where the harness can set and read all of that.
fn wide_cases(suite: &Suite, form: &Form) -> Vec<(WholeRegister, String)> {
    let machine = suite.machine;
    let abilities = suite.repertoire.selector.abilities;
    let mut cases = Vec::new();
    for (at, operand) in (0..).zip(&form.operands) {
        let Some(class) = form.class_of(at).filter(|&class| machine.upper_bits(class) != 0) else { continue };
        if !abilities.catalog.bank_of[whole_class(machine, class)].is_some_and(|bank| abilities.is_usable(bank)) {
            continue;
        }
        let is_output = form.outputs.contains(&at);
        if is_output && machine.files[machine.classes[class].file].fill != Fill::Unspecified {
            cases.push((WholeRegister::Filled(at), format!("with the rest of the register `{}`", operand.name)));
        }
        if operand.is_boxed && !is_output {
            cases.push((WholeRegister::Unboxed(at), format!("when `{}` is not boxed", operand.name)));
        }
    }
    cases
}
