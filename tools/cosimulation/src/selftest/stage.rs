//! Turns a scene into code: its set-up, its operations, and its checks.
//!
//! The scene's bundles stand exactly as drawn, and are followed by empty ones until all their results have landed. A scene
//! with a jump also gets a target, which sets a flag so that the checks can tell whether the jump was taken.

use super::WhyUntested;
use super::harness::Harness;
use super::meaning::{self, MemoryWindow};
use super::scene::{HeldValue, Scene, SceneStep};
use super::values::RegisterValue;
use crate::tuning::SLACK;
use mdl_core::plan::Catalog;
use mdl_core::{Description, Register};
use mdl_ir::schedule::{Bundle, Field, Label};
use mdl_select::Request;

const INTEGERS: [mdl_core::plan::BankId; 2] = [Catalog::INTEGERS; 2];

impl Harness<'_, '_> {
    pub fn stage(&mut self, scene: &mut Scene) -> Result<(), WhyUntested> {
        let machine = self.machine;
        let link = machine.abi.link;
        self.code.notes.extend(scene.steps.iter().map(|step| describe(step, machine)));
        self.busy = scene.used;
        let jump = scene.steps.iter().find(|step| machine.forms[step.operation.form].jump().is_some()).cloned();
        let links = |jump: &SceneStep| meaning::link(&machine.forms[jump.operation.form]).is_some();
        // If the case may overwrite the link register, the return address of `main` is kept elsewhere meanwhile.
        if scene.used.contains(link) || jump.as_ref().is_some_and(|jump| links(jump) || self.indirect(jump).is_some()) {
            self.home = self.borrow()?;
            self.copy(INTEGERS, link, self.home)?;
        }
        match jump {
            Some(jump) => self.stage_jump(scene, &jump)?,
            None if scene.steps.iter().any(|step| machine.forms[step.operation.form].reads_pc()) => {
                self.stage_pc_reader(scene)?
            }
            None => {
                self.set_up(scene)?;
                self.perform(scene, None);
                self.check_registers(&scene.after, &[])?;
            }
        }
        if scene.steps.iter().any(|step| machine.forms[step.operation.form].store().is_some()) {
            for &address in &scene.words {
                let register = self.load_word(address)?;
                let word = word_at(&scene.memory_after, address);
                self.expect(register, word, &format!("the word at {address:#x} is {word:#x}"))?;
                self.busy.remove(register);
            }
        }
        if self.home != link {
            let saved = std::mem::replace(&mut self.home, link);
            self.copy(INTEGERS, saved, link)?;
        }
        Ok(())
    }

    fn set_up(&mut self, scene: &Scene) -> Result<(), WhyUntested> {
        for &address in &scene.words {
            let word = word_at(&scene.memory_before, address);
            self.code.notes.push(format!("  the word at {address:#x} starts as {word:#x}"));
            self.store_word(address, word)?;
        }
        for &held in &scene.before {
            self.set(held)?;
        }
        Ok(())
    }

    /// The scene has the result for a pc of 0, so the bundle's address is added to that.
    fn stage_pc_reader(&mut self, scene: &Scene) -> Result<(), WhyUntested> {
        let &[HeldValue { register, class, value }] = &scene.after[..] else { return Err("its result is lost".into()) };
        let value = value.word(0);
        self.set_up(scene)?;
        self.code.idle(1);
        let here = self.code.label();
        self.code.place(here);
        self.perform(scene, None);
        if self.machine.registers[register].constant.is_some() {
            return self.check_registers(&scene.after, &[]);
        }
        let result = self.fetch(register, class)?[0];
        let base = self.borrow()?;
        let expected = self.borrow()?;
        self.set_to_label(base, here)?;
        self.request(Request::Offset { base, offset: value as i32 }, None, Some(expected))?;
        let name = &self.machine.registers[register].name;
        self.expect_equal(result, expected, &format!("{name} is {value:#x} more than the address of bundle 0"))
    }

    /// How many bundles the scene takes until nothing of it is in flight.
    fn length(&self, scene: &Scene) -> usize {
        let end = |step: &SceneStep| step.at + meaning::duration(&self.machine.forms[step.operation.form]);
        scene.steps.iter().map(end).max().unwrap_or(0) + SLACK
    }

    /// Adds the scene's own bundles. `target` is where its jump goes.
    fn perform(&mut self, scene: &Scene, target: Option<Label>) {
        let mut bundles = vec![Bundle::new(); self.length(scene)];
        for step in &scene.steps {
            let mut operation = step.operation.clone();
            for field in &mut operation.fields {
                if let (Field::Label(label), Some(target)) = (field, target) {
                    *label = target;
                }
            }
            bundles[step.at].push(operation);
        }
        self.code.bundles.append(&mut bundles);
    }

    /// Frees all other registers but those in `kept`.
    fn check_registers(&mut self, expected: &[HeldValue], kept: &[Register]) -> Result<(), WhyUntested> {
        self.busy = expected.iter().map(|held| held.register).chain([self.home]).chain(kept.iter().copied()).collect();
        let (vectors, expected): (Vec<HeldValue>, Vec<HeldValue>) =
            expected.iter().partition(|held| self.machine.classes[held.class].width.is_vector());
        // Comparing may need a flag, so all flags are read first.
        let fetched = expected.iter().map(|held| self.fetch(held.register, held.class));
        for (held, words) in expected.iter().zip(fetched.collect::<Result<Vec<_>, _>>()?) {
            let parts: &[&str] = if words.len() == 1 { &[""] } else { &["the low word of ", "the high word of "] };
            for (number, (register, part)) in words.into_iter().zip(parts).enumerate() {
                let name = &self.machine.registers[held.register].name;
                let word = held.value.word(number);
                self.expect(register, word, &format!("{part}{name} is {word:#x}"))?;
            }
        }
        vectors.into_iter().try_for_each(|held| self.expect_vector(held))
    }

    /// The register through which a step jumps.
    fn indirect(&self, jump: &SceneStep) -> Option<HeldValue> {
        self.held(jump, meaning::target_operand(&self.machine.forms[jump.operation.form])?)
    }

    fn held(&self, step: &SceneStep, operand: u8) -> Option<HeldValue> {
        let class = self.machine.forms[step.operation.form].class_of(operand)?;
        Some(HeldValue { register: step.register(operand)?, class, value: 0.into() })
    }

    /// The target sets a flag, and goes on to the checks. A target in a register is the return address of a call.
    fn stage_jump(&mut self, scene: &mut Scene, jump: &SceneStep) -> Result<(), WhyUntested> {
        let flag = self.borrow()?;
        let start = self.code.label();
        let target = self.code.label();
        let end = self.code.label();
        self.set_word(flag, 0)?;
        let indirect = self.indirect(jump);
        if indirect.is_none() {
            self.set_up(scene)?;
        }
        // A jump to a label goes forwards or backwards at random.
        if indirect.is_none() && scene.values.random.bool() {
            self.perform(scene, Some(target));
            self.jump(end)?;
            self.code.place(target);
            self.arrive(scene, jump, flag, end)?;
        } else {
            // The target lies before the harness's wait, which would hide a haste.
            if indirect.is_some() {
                self.call(Field::Label(start), target)?;
            } else {
                self.jump(start)?;
                self.code.bundles.truncate(self.code.bundles.len() - SLACK);
                self.code.place(target);
            }
            self.arrive(scene, jump, flag, end)?;
            self.code.place(start);
            if let Some(HeldValue { register, class, .. }) = indirect {
                self.code.idle(SLACK);
                self.copy([Catalog::INTEGERS, self.bank(class)?], self.machine.abi.link, register)?;
                self.set_up(scene)?;
            }
            self.pad_for(scene.steps.iter().filter(|step| step.at == 0).map(|step| step.operation.form));
            self.perform(scene, Some(target));
        }
        self.code.place(end);
        self.check_registers(&scene.after, &[flag])?;
        let claim = if jump.outcome.is_taken { "the jump is taken" } else { "the jump is not taken" };
        self.expect(flag, jump.outcome.is_taken.into(), claim)
    }

    /// The code at a jump's target. After a call it returns, to the bundle after the delay slots.
    fn arrive(&mut self, scene: &Scene, jump: &SceneStep, flag: Register, end: Label) -> Result<(), WhyUntested> {
        let form = &self.machine.forms[jump.operation.form];
        let in_flight = self.length(scene) - jump.at - form.jump().map_or(0, |effect| usize::from(effect.latency));
        let link = meaning::link(form).and_then(|operand| self.held(jump, operand));
        let Some(link) = link.filter(|link| self.machine.registers[link.register].constant.is_none()) else {
            self.code.idle(in_flight);
            self.set_word(flag, 1)?;
            return self.jump(end);
        };
        let saved = self.borrow()?;
        self.code.idle(if scene.is_hasty { 0 } else { in_flight });
        self.copy([self.bank(link.class)?, Catalog::INTEGERS], link.register, saved)?;
        self.code.idle(if scene.is_hasty { in_flight } else { 0 });
        self.set_word(flag, 1)?;
        for &HeldValue { register, class, value } in &scene.at_target {
            let word = self.fetch(register, class)?[0];
            let name = &self.machine.registers[register].name;
            let value = value.word(0);
            self.expect(word, value, &format!("{name} is still {value:#x} at the target"))?;
        }
        self.copy(INTEGERS, saved, self.machine.abi.link)?;
        self.ret()
    }
}

fn word_at(memory: &MemoryWindow, address: u32) -> u32 {
    memory.read(memory.span(address.into(), 4).expect("a scene notes only words of its window")) as u32
}

/// A line for the comment at the top of the program.
fn describe(step: &SceneStep, machine: &Description) -> String {
    let form = &machine.forms[step.operation.form];
    let operand = |(index, field): (usize, &Field)| {
        let name = &form.operands[index].name;
        let value = RegisterValue::of(&step.operands, index as u8);
        let is_data = form.inputs.contains(&(index as u8)) && meaning::target_operand(form) != Some(index as u8);
        let value = if is_data { format!(" ({value:#x})") } else { String::new() };
        match *field {
            Field::Register(register) => format!(" {name}={}{value}", machine.registers[register].name),
            Field::HotSpot(id, instance) => {
                let spot = &machine.hot_spots[id];
                format!(" {name}={}{instance}.{}{value}", machine.units[spot.unit].name, spot.name)
            }
            Field::Word(word) => format!(" {name}={word:#x}"),
            Field::Address(_) | Field::Label(_) => String::new(),
        }
    };
    let operands: String = step.operation.fields.iter().enumerate().map(operand).collect();
    format!("  bundle {}: {}{operands}", step.at, form.name)
}
