//! Gathers the cases of one subject into programs, and keeps only those that the simulator passes.
//!
//! Each case is first run as a program by itself. If it faults, as when two operations may not share a bundle, another
//! scene is drawn. So it is if the program is too large. A case for which none works is listed as untested, with the
//! last reason. A program ends before the case that would give it too many checks, or too much code.

use super::code::TestCode;
use super::harness::{Harness, glue_for};
use super::scene::Scene;
use super::start_up::StartUp;
use super::values::{ValuePattern, ValueSource};
use super::{SelfTest, SelfTests, WhyUntested, meaning};
use crate::tuning::{DRAWS, PATTERNED_DRAWS, TRIAL_CYCLES, TRIALS};
use fastrand::Rng;
use mdl_core::{Description, FormId, RegisterSet};
use mdl_ir::image::Image;
use mdl_select::{Glue, Selector};
use std::io::sink;

/// A failed check's number becomes the exit status, and `mdlc run` keeps 125 for its own failures.
const MAX_CHECKS: usize = 124;

/// The forms and registers that scenes are made of.
pub(super) struct Repertoire<'a> {
    pub selector: Selector<'a>,
    start_up: StartUp<'a>,
    /// Without it, only the machine's regions limit a program.
    max_code_bytes: Option<u64>,
    /// The forms that can stand anywhere in a scene.
    pub testable: Vec<FormId>,
    /// Those of them that only compute registers, and always do.
    pub plain: Vec<FormId>,
    pub constants: RegisterSet,
    /// The registers that an operand takes only if it has no choice.
    pub special: RegisterSet,
}

impl<'a> Repertoire<'a> {
    pub fn of(selector: Selector<'a>, max_code_bytes: Option<u64>) -> Result<Repertoire<'a>, WhyUntested> {
        let machine = selector.machine;
        let catalog = &selector.abilities.catalog;
        let abi = &machine.abi;
        let is_testable = |id: &FormId| {
            let form = &machine.forms[*id];
            let mut classes = (0..form.operands.len() as u8).filter_map(|operand| form.class_of(operand));
            meaning::check_testable(form, machine).is_ok()
                && !form.reads_pc()
                && classes.all(|class| catalog.bank_of[class].is_some_and(|bank| selector.abilities.is_usable(bank)))
                && form.operands.iter().all(|operand| operand.forwarded.is_none())
        };
        let is_plain = |id: &FormId| {
            let form = &machine.forms[*id];
            (form.jump().is_none() && form.access().is_none() && !form.outputs.is_empty())
                && form.effects.iter().all(|effect| effect.guard.is_none())
        };
        let testable: Vec<FormId> = machine.forms.indices().filter(is_testable).collect();
        let constants =
            machine.registers.indices().filter(|&register| machine.registers[register].constant.is_some()).collect();
        let special = abi.reserved | constants | [abi.stack_pointer, abi.link].into_iter().collect();
        Ok(Repertoire {
            selector,
            start_up: StartUp::of(selector)?,
            max_code_bytes,
            plain: testable.iter().copied().filter(is_plain).collect(),
            testable,
            constants,
            special,
        })
    }

    fn limits_size(&self) -> bool {
        self.max_code_bytes.is_some() || !self.selector.machine.memory.is_hosted()
    }

    /// The program whose `main` has these parts, if it fits.
    fn link(&self, parts: &[&TestCode]) -> Result<Image, WhyUntested> {
        let mut main = TestCode::default();
        for &part in parts {
            main.append(part.clone());
        }
        let image = self.start_up.with_main(&main, mdl_object::image).map_err(|error| error.to_string())?;
        match self.max_code_bytes {
            Some(limit) if image.code_bytes(self.selector.machine) > limit => {
                Err(format!("it does not fit in {limit} bytes of code"))
            }
            _ => Ok(image),
        }
    }
}

pub(super) struct Suite<'a> {
    pub machine: &'a Description,
    pub repertoire: &'a Repertoire<'a>,
    name: String,
    glue: Glue<'a>,
    random: Rng,
    code: TestCode,
    /// Where size is limited, the return from `main` with which `code` is known to fit.
    measured_exit: Option<TestCode>,
    done: SelfTests,
}

impl<'a> Suite<'a> {
    pub fn new(repertoire: &'a Repertoire<'a>, name: String, seed: u64) -> Suite<'a> {
        // Each subject has its own numbers, so a new operation leaves most other programs as they were.
        let seed = name.bytes().fold(seed, |seed, byte| Rng::with_seed(seed ^ u64::from(byte)).u64(..));
        Suite {
            machine: repertoire.selector.machine,
            repertoire,
            name,
            glue: glue_for(repertoire.selector),
            random: Rng::with_seed(seed),
            code: TestCode::default(),
            measured_exit: None,
            done: SelfTests::default(),
        }
    }

    /// Adds a case for the first scene that `draw` accepts and that is legal on the machine.
    pub fn try_scene(
        &mut self,
        title: &str,
        pattern: ValuePattern,
        draw: impl Fn(&mut Scene) -> Option<()>,
    ) -> Result<(), WhyUntested> {
        let mut reason = WhyUntested::from("no operands and values were found that would show it");
        let mut trials = 0;
        for attempt in 0..DRAWS {
            let pattern = if attempt < PATTERNED_DRAWS { pattern } else { ValuePattern::Mixed };
            let mut scene = Scene::new(self.repertoire, ValueSource::new(self.random.fork(), pattern));
            if draw(&mut scene).is_none() {
                continue;
            }
            let Err(failure) = self.try_code(title, |harness| harness.stage(&mut scene)) else { return Ok(()) };
            reason = failure;
            trials += 1;
            if trials == TRIALS {
                break;
            }
        }
        Err(reason)
    }

    /// As [`Suite::try_scene`], and lists the case as untested if that fails.
    pub fn scene(&mut self, title: &str, draw: impl Fn(&mut Scene) -> Option<()>) {
        if let Err(reason) = self.try_scene(title, ValuePattern::Random, draw) {
            self.give_up(title, &reason);
        }
    }

    /// Adds the case that `write` writes, if it passes in the simulator.
    pub fn try_code(
        &mut self,
        title: &str,
        mut write: impl FnMut(&mut Harness) -> Result<(), WhyUntested>,
    ) -> Result<(), WhyUntested> {
        let mut case = self.write(&mut write)?;
        if self.code.checks + case.checks > MAX_CHECKS {
            self.end_program();
            // Its checks now have other numbers.
            case = self.write(&mut write)?;
        }
        let exit = self.write(&mut |harness| harness.exit(0))?;
        let image = self.repertoire.link(&[&case, &exit])?;
        match mdl_sim::simulate(None, self.machine, &image, TRIAL_CYCLES, mdl_sim::World::new(&mut sink(), &mut sink()))
        {
            Ok(outcome) if outcome.result == 0 => {}
            Ok(_) => return Err("the code that sets and compares its operands disturbs them".into()),
            Err(fault) => return Err(format!("it cannot be arranged: {}", fault.rule())),
        }
        if self.repertoire.limits_size() {
            if !self.code.bundles.is_empty() && self.repertoire.link(&[&self.code, &case, &exit]).is_err() {
                self.end_program();
                return self.try_code(title, write);
            }
            self.measured_exit = Some(exit);
        }
        case.notes.splice(0..0, [String::new(), format!("{title}:")]);
        self.code.append(case);
        Ok(())
    }

    fn write(
        &mut self,
        write: &mut dyn FnMut(&mut Harness) -> Result<(), WhyUntested>,
    ) -> Result<TestCode, WhyUntested> {
        let values = ValueSource::new(self.random.fork(), ValuePattern::Random);
        let mut harness = Harness::new(self.repertoire.selector, &mut self.glue, values, self.code.checks);
        write(&mut harness)?;
        Ok(harness.code)
    }

    pub fn give_up(&mut self, subject: &str, reason: &str) {
        let line = format!("{subject}: {reason}");
        if !self.done.untested.contains(&line) {
            self.done.untested.push(line);
        }
    }

    fn end_program(&mut self) {
        let mut code = std::mem::take(&mut self.code);
        if code.bundles.is_empty() {
            return;
        }
        match self.measured_exit.take().map_or_else(|| self.write(&mut |harness| harness.exit(0)), Ok) {
            Ok(exit) => code.append(exit),
            Err(reason) => return self.give_up(&self.name.clone(), &reason),
        }
        let name = match self.done.programs.len() {
            0 => self.name.clone(),
            earlier => format!("{}-{}", self.name, earlier + 1),
        };
        let heading = format!("{name}: `main` returns 0, or the number of the first check that fails.");
        let comment = |note: &String| format!("{} {note}", self.machine.assembly.comment).trim_end().to_owned() + "\n";
        let comments: String = [&heading].into_iter().chain(&code.notes).map(comment).collect();
        let assembly = comments + "\n" + &self.repertoire.start_up.with_main(&code, mdl_object::assembly);
        self.done.programs.push(SelfTest { name, assembly, checks: code.checks });
    }

    pub fn finish(mut self) -> SelfTests {
        self.end_program();
        self.done
    }
}
