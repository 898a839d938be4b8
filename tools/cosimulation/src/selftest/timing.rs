//! The cases that check when results can be seen.
//!
//! Most are about a *link*: one operation's result, and an operand of another that reads it. The reader is put at the
//! least distance at which it must get the new value. It is also put sooner, where it must get the old value if the
//! latency is exposed, and the new one after a stall if it is interlocked. Values are drawn until the two would give
//! visibly different results.

use super::meaning::{self, FormOutcome};
use super::operations::computes_alike;
use super::scene::{AccessAim, Cue, HeldValue, OutputChange, PinnedOperand, Scene, SceneStep, connects};
use super::suite::{Repertoire, Suite};
use super::values::{RegisterValue, ValuePattern};
use mdl_core::{Action, Bypass, Description, Effect, Expr, Form, FormId, HotSpotId, Readiness};
use mdl_ir::schedule::Field;

/// An operand of a form.
#[derive(Clone, Copy)]
struct FormOperand {
    form: FormId,
    operand: u8,
}

/// A result, and an operand that reads it.
#[derive(Clone, Copy)]
struct ResultLink {
    from: FormOperand,
    to: FormOperand,
}

impl ResultLink {
    fn write(self, machine: &Description) -> &Effect {
        machine.forms[self.from.form].write_of(self.from.operand).expect("a link starts at an output")
    }

    fn read_cycle(self, machine: &Description) -> u8 {
        machine.forms[self.to.form].operands[usize::from(self.to.operand)].read_cycle
    }

    fn latency(self, machine: &Description) -> u8 {
        let applies =
            |bypass: &&Bypass| bypass.producers.contains(self.from.form) && bypass.consumers.contains(self.to.form);
        machine.bypasses.iter().filter(applies).map(|bypass| bypass.latency).fold(self.write(machine).latency, u8::min)
    }

    /// The least distance at which the reader gets the result. A late read still cannot share the writer's bundle.
    fn distance(self, machine: &Description) -> usize {
        usize::from(self.latency(machine).saturating_sub(self.read_cycle(machine))).max(1)
    }

    /// Puts the writer in bundle 0.
    fn produce(self, scene: &mut Scene, machine: &Description) -> Option<SceneStep> {
        let readable = machine.classes[machine.forms[self.to.form].class_of(self.to.operand)?].registers;
        scene.add(self.from.form, Cue { output: Some((self.from.operand, readable)), ..Cue::default() })
    }

    /// Adds the reader, which must get `seen` through `field`, and would visibly do otherwise if it got `unseen`.
    fn consume(
        self,
        scene: &mut Scene,
        machine: &Description,
        at: usize,
        field: Field,
        [seen, unseen]: [RegisterValue; 2],
    ) -> Option<()> {
        let FormOperand { form, operand } = self.to;
        let step =
            scene.add(form, Cue { at, pin: Some(PinnedOperand { operand, field, value: seen }), ..Cue::default() })?;
        let [right, wrong] = [seen, unseen].map(|value| {
            let mut operands = step.operands;
            value.give_to(&mut operands, operand);
            meaning::outcome(machine, &machine.forms[form], &operands, &step.memory)
        });
        right.differs_visibly(&wrong).then_some(())
    }
}

/// All links from an output of `writers` to an input of `readers`. Plain forms are preferred at both ends, so that
/// little else can go wrong.
fn links(
    repertoire: &Repertoire,
    writers: &[FormId],
    readers: &[FormId],
    suits: impl Fn(ResultLink) -> bool,
) -> Vec<ResultLink> {
    let machine = repertoire.selector.machine;
    let is_testable = |id: &&FormId| repertoire.testable.binary_search(id).is_ok();
    let mut links = Vec::new();
    for &writer in writers.iter().filter(is_testable).filter(|&&id| machine.forms[id].jump().is_none()) {
        for &reader in readers.iter().filter(is_testable) {
            let written = &machine.forms[writer];
            let read = &machine.forms[reader];
            // A jump's target and the halves of a pair cannot take just any result.
            let is_single = |input: &&u8| {
                meaning::target_operand(read) != Some(**input) && !read.pairs.as_flattened().contains(input)
            };
            for &output in &written.outputs {
                for &input in read.inputs.iter().filter(is_single) {
                    let from = FormOperand { form: writer, operand: output };
                    let link = ResultLink { from, to: FormOperand { form: reader, operand: input } };
                    if connects(machine, written.class_of(output), read.class_of(input)) && suits(link) {
                        links.push(link);
                    }
                }
            }
        }
    }
    let awkwardness =
        |link: &ResultLink| [link.from.form, link.to.form].map(|id| repertoire.plain.binary_search(&id).is_err());
    let least = links.iter().map(awkwardness).min();
    links.retain(|link| Some(awkwardness(link)) == least);
    links
}

/// Checks one of `links` at its distance, and what a reader gets sooner.
fn check_distance(suite: &mut Suite, subject: &str, links: &[ResultLink]) {
    let machine = suite.machine;
    let draw = |is_early: bool, wanted: Option<Readiness>| {
        move |scene: &mut Scene| {
            let link = scene.values.choose(links.iter().copied())?;
            let readiness = link.write(machine).readiness;
            let writer = link.produce(scene, machine)?;
            if wanted.is_some_and(|wanted| wanted != readiness) {
                return None;
            }
            let field = Field::Register(writer.register(link.from.operand)?);
            let OutputChange { old, new } = writer.change(link.from.operand)?;
            match (is_early, readiness) {
                (false, _) => link.consume(scene, machine, link.distance(machine), field, [new, old]),
                (true, Readiness::Exact) => link.consume(scene, machine, link.distance(machine) - 1, field, [old, new]),
                (true, _) => link.consume(scene, machine, 1, field, [new, old]),
            }
        }
    };
    suite.scene(&format!("{subject}, where the reader gets the result as soon as it can"), draw(false, None));
    let longest = |readiness: Readiness| {
        links.iter().filter(|link| link.write(machine).readiness == readiness).map(|link| link.distance(machine)).max()
    };
    if longest(Readiness::Interlocked).is_some_and(|distance| distance > 1) {
        suite
            .scene(&format!("{subject}, where the next bundle waits for it"), draw(true, Some(Readiness::Interlocked)));
    }
    let title = format!("{subject}, where a reader one bundle earlier gets the old value");
    let draw = draw(true, Some(Readiness::Exact));
    match longest(Readiness::Exact) {
        Some(2..) => suite.scene(&title, draw),
        // The two may be unable to share a bundle, and then there is nothing to test.
        Some(_) => _ = suite.try_scene(&title, ValuePattern::Random, draw),
        None => {}
    }
}

fn is_timed_alike(machine: &Description, one: &Form, other: &Form) -> bool {
    let timing = |form: &Form| {
        let files = form.outputs.iter().map(|&output| form.class_of(output).map(|class| machine.classes[class].file));
        let effects = form.effects.iter().map(|effect| (effect.latency, effect.readiness));
        let late = form.operands.iter().map(|operand| operand.read_cycle).enumerate().filter(|&(_, cycle)| cycle > 0);
        (Vec::from_iter(files), Vec::from_iter(effects), Vec::from_iter(late))
    };
    computes_alike(one, other) && timing(one) == timing(other)
}

pub(super) fn check_latencies(suite: &mut Suite, forms: &[FormId]) {
    let Suite { machine, repertoire, .. } = *suite;
    for (rank, &id) in forms.iter().enumerate() {
        let form = &machine.forms[id];
        let is_like = |other: &FormId| {
            repertoire.testable.binary_search(other).is_ok() && is_timed_alike(machine, &machine.forms[*other], form)
        };
        // A form with forwarded operands is timed as its plain twin is.
        if form.effects.is_empty()
            || form.operands.iter().any(|operand| operand.forwarded.is_some())
            || forms[..rank].iter().any(is_like)
        {
            continue;
        }
        if !is_like(&id) {
            suite.give_up(&format!("the latencies of `{}`", form.name), "its operands cannot be set and read at will");
            continue;
        }
        for effect in &form.effects {
            let subject = |what: &str| format!("the latency {} of {what} of `{}`", effect.latency, form.name);
            match effect.action {
                // No reader could tell when it lands.
                Action::Write { .. } if effect.unspecified == Some(Expr::Const(1)) => {}
                Action::Write { operand, .. } => {
                    let result = format!("`{}`", form.operands[usize::from(operand)].name);
                    check_write(suite, FormOperand { form: id, operand }, &subject(&result));
                }
                Action::Store { .. } => check_store(suite, id, effect.latency, &subject("the store")),
                Action::Jump { .. } => check_jump(suite, id, effect.latency, &subject("the jump")),
            }
        }
        for &operand in form.inputs.iter().filter(|&&operand| form.operands[usize::from(operand)].read_cycle > 0) {
            let is_tight =
                |link: ResultLink| link.to.operand == operand && link.latency(machine) > link.read_cycle(machine);
            let subject = format!("the late read of `{}` by `{}`", form.operands[usize::from(operand)].name, form.name);
            match &links(repertoire, &repertoire.testable, &[id], is_tight)[..] {
                [] => suite.give_up(&subject, "no result takes long enough to show it"),
                links => check_distance(suite, &subject, links),
            }
        }
    }
}

fn check_write(suite: &mut Suite, FormOperand { form: id, operand: output }: FormOperand, subject: &str) {
    let Suite { machine, repertoire, .. } = *suite;
    let form = &machine.forms[id];
    if let Some(jump) = form.jump() {
        // The case of the jump itself reads the return address at its target.
        if meaning::link(form) != Some(output)
            || form.write_of(output).is_some_and(|write| write.latency != jump.latency)
        {
            suite.give_up(subject, "a result of a jump is read no sooner than at its target");
        }
        return;
    }
    let is_unaided = |link: ResultLink| {
        link.from.operand == output && link.distance(machine) == usize::from(link.write(machine).latency)
    };
    match &links(repertoire, &[id], &repertoire.testable, is_unaided)[..] {
        [] => suite.give_up(subject, "no operation reads the result without a bypass"),
        links => check_distance(suite, subject, links),
    }
}

fn check_store(suite: &mut Suite, id: FormId, latency: u8, subject: &str) {
    let Suite { machine, repertoire, .. } = *suite;
    suite.scene(&format!("{subject}, where a load sees it as soon as it can"), |scene| {
        let load = scene.values.choose(
            repertoire.testable.iter().filter(|&&id| machine.forms[id].loads() && !machine.forms[id].updates_memory()),
        )?;
        let store = scene.add(id, Cue::default())?;
        let step = scene.add(*load, Cue { at: latency.into(), address: AccessAim::Again, ..Cue::default() })?;
        let stale = meaning::outcome(machine, &machine.forms[*load], &step.operands, &store.memory);
        FormOutcome { memory: step.outcome.memory.clone(), ..stale }.differs_visibly(&step.outcome).then_some(())
    });
}

/// The last delay slot must run, and the bundle after it must not, until a call returns there.
fn check_jump(suite: &mut Suite, id: FormId, latency: u8, subject: &str) {
    let Suite { machine, repertoire, .. } = *suite;
    let is_call = meaning::link(&machine.forms[id]).is_some();
    let exclusions = &machine.jump_exclusions;
    let may_follow =
        |&form: &FormId| !(exclusions.forbids_after(id, form) || is_call && exclusions.at_target.contains(form));
    let followers: Vec<FormId> = repertoire.plain.iter().copied().filter(may_follow).collect();
    suite.scene(&format!("{subject}, where only its delay slots run"), |scene| {
        let jump = scene.add(id, Cue::default())?;
        if !jump.outcome.is_taken {
            return None;
        }
        scene.is_hasty = true;
        // Each of the two bundles gets an operation whose result shows whether it ran.
        for at in (usize::from(latency) - 1..=latency.into()).filter(|&at| at > 0) {
            let is_beyond = at == usize::from(latency);
            let (at, witnesses) = match is_beyond {
                false => (at, &repertoire.plain),
                // That bundle must stay empty, so the next one shows that the jump is not late.
                true if followers.is_empty() => (at + 1, &repertoire.plain),
                true => (at, &followers),
            };
            let witness = *scene.values.choose(witnesses)?;
            let step = scene.add(witness, Cue { at, is_skipped: is_beyond && !is_call, ..Cue::default() })?;
            let output = machine.forms[witness].outputs[0];
            let change = step.change(output)?;
            // Only the low word is compared at the target.
            if change.old.word(0) == change.new.word(0) {
                return None;
            }
            let held = HeldValue {
                register: step.register(output)?,
                class: machine.forms[witness].class_of(output)?,
                value: change.old,
            };
            if is_beyond {
                scene.at_target.push(held);
            }
        }
        Some(())
    });
}

/// The names of operations among `forms`, each with its forms there.
fn by_name<'a>(machine: &'a Description, forms: &[FormId]) -> std::collections::BTreeMap<&'a str, Vec<FormId>> {
    let mut operations = std::collections::BTreeMap::<_, Vec<_>>::new();
    for &id in forms {
        operations.entry(&*machine.forms[id].name).or_default().push(id);
    }
    operations
}

/// Calls `check` with the links from each of the `writers`' operations, and to each of the `readers`'.
fn for_both_ends(
    suite: &mut Suite,
    subject: &str,
    [writers, readers]: [&[FormId]; 2],
    suits: impl Fn(ResultLink) -> bool,
    check: impl Fn(&mut Suite, &str, &[ResultLink]),
) {
    let Suite { machine, repertoire, .. } = *suite;
    let from = by_name(machine, writers)
        .into_iter()
        .map(|(name, forms)| ("from", name, links(repertoire, &forms, readers, &suits)));
    let to = by_name(machine, readers)
        .into_iter()
        .map(|(name, forms)| ("to", name, links(repertoire, writers, &forms, &suits)));
    let mut is_used = false;
    for (end, name, links) in from.chain(to).filter(|(.., links)| !links.is_empty()) {
        check(suite, &format!("{subject} {end} `{name}`"), &links);
        is_used = true;
    }
    if !is_used {
        suite.give_up(subject, "no two operations that can be tested use it");
    }
}

pub(super) fn check_bypass(suite: &mut Suite, bypass: &Bypass) {
    let machine = suite.machine;
    let uses_it =
        |link: ResultLink| link.latency(machine) == bypass.latency && bypass.latency < link.write(machine).latency;
    let subject = format!("the bypass after {}", bypass.latency);
    for_both_ends(suite, &subject, [&bypass.producers.0, &bypass.consumers.0], uses_it, check_distance);
}

/// One at distance 0 is checked with the operations that read it.
pub(super) fn check_hot_spot(suite: &mut Suite, id: HotSpotId) {
    let machine = suite.machine;
    let spot = &machine.hot_spots[id];
    let unit = &machine.units[spot.unit];
    if spot.distance == 0 {
        return;
    }
    let writers: Vec<FormId> = machine.forms.indices().filter(|&id| machine.forms[id].issues_on(spot.unit)).collect();
    let is_latched = |link: ResultLink| {
        machine.forms[link.from.form].outputs[0] == link.from.operand
            && !machine.forms[link.to.form].outputs.contains(&link.to.operand)
    };
    let subject = format!("the hot-spot `{}.{}`", unit.name, spot.name);
    for_both_ends(suite, &subject, [&writers, &spot.consumers.0], is_latched, |suite, subject, links| {
        for instance in 0..unit.count {
            suite.scene(&format!("{subject}, at instance {instance}"), |scene| {
                let link = scene.values.choose(links.iter().copied())?;
                // Operations take the unit's instances in the order of their bundle.
                let writers = (0..=instance).map(|_| link.produce(scene, machine)).collect::<Option<Vec<_>>>()?;
                let OutputChange { old, new } = writers.last()?.change(link.from.operand)?;
                link.consume(scene, machine, spot.distance.into(), Field::HotSpot(id, instance), [new, old])
            });
        }
    });
}
