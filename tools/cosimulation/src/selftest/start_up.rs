//! Makes a whole program of a self-test's `main`.
//!
//! A hosted machine needs nothing more. On one with regions, the program brings its own start-up code:
//!
//! ```text
//! _start          lies at the reset address, which may be in a small ROM of its own, and only jumps
//! report_main     calls `main`, stores its result to the exit device, and halts
//! ```
//!
//! The usual start-up code would do, but it is larger, and being compiled it would fail on any wrong latency.

use super::WhyUntested;
use super::code::TestCode;
use super::harness::{Harness, glue_for};
use super::values::{ValuePattern, ValueSource};
use mdl_core::Description;
use mdl_core::memory::DeviceKind;
use mdl_core::plan::Catalog;
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::{Field, Schedule};
use mdl_ir::{Address, Definition, Module, SymbolId, Target};
use mdl_select::Selector;

/// What assembly asks of each function. With it, a trial's image has the size of the assembled program's.
const CODE_ALIGNMENT: u32 = 4;

pub(super) struct StartUp<'a> {
    machine: &'a Description,
    module: Module,
    main: SymbolId,
    functions: Vec<(SymbolId, Schedule)>,
}

impl<'a> StartUp<'a> {
    pub fn of(selector: Selector<'a>) -> Result<StartUp<'a>, WhyUntested> {
        let machine = selector.machine;
        let mut module = Module::new(machine.layout);
        let main = module.declare("main");
        let mut start_up = StartUp { machine, module, main, functions: Vec::new() };
        if !machine.memory.is_hosted() {
            let report = start_up.add_report(selector)?;
            start_up.add_reset_code(selector, report)?;
        }
        Ok(start_up)
    }

    /// Hands the program to `emit`.
    pub fn with_main<T>(&self, main: &TestCode, emit: impl FnOnce(&mdl_object::Program) -> T) -> T {
        let mut functions = self.functions.clone();
        functions.push((self.main, main.schedule(self.machine)));
        emit(&mdl_object::Program {
            machine: self.machine,
            module: &self.module,
            functions: &functions,
            uncompiled: &[],
        })
    }

    fn add_report(&mut self, selector: Selector) -> Result<SymbolId, WhyUntested> {
        let machine = self.machine;
        let result = machine.abi.results[0];
        let report = self.module.declare_local("report_main");
        let main = Field::Address(address_of(self.main));
        if let Some(device) = machine.memory.device(DeviceKind::Exit) {
            let code = function(selector, |harness| {
                harness.call_and_wait(main)?;
                harness.busy.insert(result);
                harness.store_to_device(result, device)?;
                harness.halt()
            })?;
            self.functions.push((report, code));
            return Ok(report);
        }
        // As for C, the simulator ends the run at this symbol, and a testbench can too.
        let exit = self.module.declare_local(Service::Exit.symbol());
        let code = function(selector, |harness| {
            harness.call_and_wait(main)?;
            harness.copy([Catalog::INTEGERS; 2], result, machine.abi.arguments[0])?;
            harness.jump_to(Field::Address(address_of(exit)))
        })?;
        self.functions.push((report, code));
        self.functions.push((exit, function(selector, |harness| harness.halt())?));
        Ok(report)
    }

    /// It jumps through a register if its label does not reach.
    fn add_reset_code(&mut self, selector: Selector, report: SymbolId) -> Result<(), WhyUntested> {
        let start = self.module.declare(Image::RESET);
        self.module.add_to_section(".text.start", start);
        for symbol in &mut self.module.symbols {
            // The linker only asks whether it is code. The body comes from `functions`.
            symbol.definition = Definition::Function(Box::default());
            symbol.code_align = CODE_ALIGNMENT;
        }
        let near = function(selector, |harness| harness.jump_to(Field::Address(address_of(report))))?;
        self.functions.insert(0, (start, near));
        if self.check_links().is_err() {
            self.functions[0].1 = function(selector, |harness| harness.jump_far(address_of(report)))?;
        }
        self.check_links()
    }

    fn check_links(&self) -> Result<(), WhyUntested> {
        let mut main = TestCode::default();
        main.idle(1);
        self.with_main(&main, mdl_object::image).map(drop).map_err(|error| error.to_string())
    }
}

fn address_of(symbol: SymbolId) -> Address {
    Address { target: Target::Symbol(symbol), offset: 0, part: None }
}

fn function(
    selector: Selector,
    write: impl FnOnce(&mut Harness) -> Result<(), WhyUntested>,
) -> Result<Schedule, WhyUntested> {
    let mut glue = glue_for(selector);
    let values = ValueSource::new(fastrand::Rng::with_seed(0), ValuePattern::Random);
    let mut harness = Harness::new(selector, &mut glue, values, 0);
    write(&mut harness)?;
    Ok(harness.code.schedule(selector.machine))
}
