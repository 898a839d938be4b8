//! Compiles all that a program needs, taking routines from the library as references to them turn up.

use crate::callees::{CompileTask, run_callees_first};
use crate::pipeline::{Compiled, Compiler, KeptDraft, Observer, StagedFile, Tally};
use crate::profile::{Probes, Stale};
use crate::{Backend, Engine, Error, Level, Options, Program, Remark, long_jump, platform};
use index_vec::IndexVec;
use mdl_core::MemoryMap;
use mdl_core::memory::{Content, Region, Space};
use mdl_core::plan::Transfer;
use mdl_frontend::Library;
use mdl_ir::image::{Image, Service};
use mdl_ir::link::placement::{LinkerSymbol, is_placed_apart};
use mdl_ir::schedule::{Field, Schedule};
use mdl_ir::{Address, Definition, Function, Linkage, Location, Module, Retention, SymbolId, Target};
use mdl_opt::Functions;
use rustc_hash::FxHashSet;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// Keeps every external definition, and leaves what is undefined to the linker.
    Object,
    /// Keeps what `main` and the start-up code reach, and leaves nothing undefined.
    Executable,
}

#[derive(Default)]
pub(crate) struct Unit {
    /// Without the bodies of the functions that were compiled.
    pub module: Module,
    pub functions: Vec<(SymbolId, Schedule)>,
    /// Data, aliases and code from assembly.
    pub uncompiled: Vec<SymbolId>,
    pub tallies: BTreeMap<SymbolId, Tally>,
    pub remarks: Vec<Remark>,
    pub drawing: Option<String>,
    /// Each function at the stage that the options ask to keep.
    pub kept: Vec<(SymbolId, KeptDraft)>,
    /// The program's own functions that the profile no longer fits.
    pub stale: BTreeSet<String>,
    pub probes: Probes,
}

#[derive(Clone, Copy, Default)]
struct State {
    is_reached: bool,
    is_from_library: bool,
    /// It is from [`platform`], and so from the library too.
    is_from_platform: bool,
}

struct Builder<'a> {
    backend: &'a Backend,
    goal: Goal,
    staged: Option<&'a StagedFile>,
    unit: Unit,
    states: IndexVec<SymbolId, State>,
    /// References to follow, and where each was made.
    references: Vec<(SymbolId, Location)>,
    intrinsics: Vec<SymbolId>,
    entries: platform::Entries,
}

/// Compiles a whole program and shows each function after each pass, for tests.
pub fn inspect(
    backend: &Backend,
    program: &Program,
    engine: Engine,
    observe: Observer,
) -> Result<(Module, Vec<(SymbolId, Schedule)>), Error> {
    let options = Options { is_unpacked: true, ..Options::with_engine(engine) };
    Unit::build(backend, program, &options, Goal::Executable, observe).map(|unit| (unit.module, unit.functions))
}

impl Unit {
    /// A whole program that turns out longer than the label of a call reaches is compiled again.
    pub fn build(
        backend: &Backend,
        program: &Program,
        options: &Options,
        goal: Goal,
        observe: Observer,
    ) -> Result<Unit, Error> {
        let options = &Options { is_linked: goal == Goal::Executable, ..options.clone() };
        let unit = Unit::build_once(backend, program, options, goal, observe)?;
        if goal == Goal::Object || unit.longest_call(backend) < u64::from(unit.reach_of_calls(backend)) {
            return Ok(unit);
        }
        let options = Options { calls_through_registers: true, ..options.clone() };
        Unit::build_once(backend, program, &options, goal, observe)
    }

    /// The least reach of the labels that name other functions. A tail call is a jump.
    fn reach_of_calls(&self, backend: &Backend) -> u32 {
        let catalog = &backend.abilities().catalog;
        let names_function = |transfer: &Transfer| {
            let mut operations = self.functions.iter().flat_map(|(_, schedule)| schedule.operations());
            operations.any(|operation| {
                operation.form == transfer.form
                    && matches!(operation.fields[usize::from(transfer.target)], Field::Address(_))
            })
        };
        let used = [catalog.call, catalog.jump].into_iter().flatten().filter(names_function);
        used.map(|transfer| backend.reach(transfer)).min().unwrap_or(u32::MAX)
    }

    /// A bound on the bytes between a call and its callee, which may be a service below the code.
    fn longest_call(&self, backend: &Backend) -> u64 {
        let machine = &backend.machine;
        if let Some(bytes) = self.span_of_scattered_code(&machine.memory) {
            return bytes;
        }
        let compiled = self.functions.iter().map(|(id, schedule)| (*id, schedule.offsets(machine).1));
        let assembled = self.uncompiled.iter().filter_map(|&id| {
            let Definition::Code(code) = &self.module.symbols[id].definition else { return None };
            Some((id, code.size * machine.memory.code_unit))
        });
        let padded = |(id, bytes): (SymbolId, u32)| u64::from(bytes) + u64::from(self.module.symbols[id].code_align);
        let services = if machine.memory.is_hosted() { Image::CODE_BASE - Service::Request.address() } else { 0 };
        u64::from(services) + compiled.chain(assembled).map(padded).sum::<u64>()
    }

    /// If the code does not all lie together, the bytes from the first address that code can have to the last.
    fn span_of_scattered_code(&self, memory: &MemoryMap) -> Option<u64> {
        let has_code = |members: &[SymbolId]| members.iter().any(|&member| self.module.symbols[member].is_code());
        let mut sections = self.module.sections().iter();
        let is_split = sections.any(|section| is_placed_apart(section, memory) && has_code(&section.members));
        if is_split {
            return span_of(memory.regions.iter().filter(|region| region.space != Space::Data), memory);
        }
        span_with_reset(memory)
    }

    fn build_once(
        backend: &Backend,
        program: &Program,
        options: &Options,
        goal: Goal,
        observe: Observer,
    ) -> Result<Unit, Error> {
        if options.engine == Engine::Cp && !cfg!(feature = "cp") {
            return Err(Error::program("the engine `cp` needs the cargo feature `cp` of mdl-runtime"));
        }
        if options.counts_edges {
            program.require_imported("cannot be profiled, since a profile counts the edges of imported functions")?;
        }
        let staged = program.staged.as_deref();
        // Such a file has the object's own copies of the routines, and nothing that the object does not need.
        let is_whole_object = staged.is_some() && goal == Goal::Object;
        let mut module = program.copy_of_module()?;
        for (name, _) in mdl_opt::ROUTINES {
            if is_whole_object {
                module.declare(name);
            } else {
                module.declare_external(name);
            }
        }
        match (goal, program.assembly_files.first()) {
            (Goal::Object, None) => {}
            (Goal::Object, Some(file)) => {
                return Err(Error::program(format!("{file}: assembly can only be run, or linked into an image")));
            }
            (Goal::Executable, _) => {
                let is_hosted = backend.machine.memory.is_hosted();
                let has_own_start = module.find(Image::RESET).is_some_and(|id| module.symbols[id].is_defined());
                require_entry(&module, if has_own_start && !is_hosted { Image::RESET } else { "main" })?;
                if module.find("main").is_some() {
                    module.add_start_up().map_err(Error::program)?;
                }
            }
        }
        module.forget_shared_objects();
        let mut roots: Vec<SymbolId> = if is_whole_object {
            module.symbols.indices().filter(|&id| module.symbols[id].is_defined()).collect()
        } else {
            roots(&module, goal)
        };
        if goal == Goal::Executable && !backend.machine.memory.is_hosted() {
            roots.push(module.declare_external(Image::RESET));
        }
        let references = roots.iter().map(|&root| (root, Location::default())).collect();
        let intrinsics =
            mdl_opt::Target::new(&backend.machine, backend.abilities(), &module).intrinsic_symbols().collect();
        let entries = platform::Entries::of(&module);
        let unit = Unit { module, ..Unit::default() };
        let mut builder =
            Builder { backend, goal, staged, unit, states: IndexVec::new(), references, intrinsics, entries };
        let mut round = builder.next_round(options)?;
        if staged.is_none() && options.optimises_calls() {
            round = builder.optimise_calls(round, roots, options);
        }
        builder.compile(round, options, observe)?;
        // Legalisation adds calls, so compiling one round of functions can call for another.
        while !builder.references.is_empty() {
            let round = builder.next_round(options)?;
            builder.compile(round, options, observe)?;
        }
        builder.unit.functions.sort_by_key(|(id, _)| *id);
        builder.unit.uncompiled.sort_unstable();
        Ok(builder.unit)
    }

    /// Leaves only the definitions that are in the output.
    pub fn drop_unreached(&mut self) {
        let mut is_reached = index_vec::index_vec![false; self.module.symbols.len()];
        for &id in self.functions.iter().map(|(id, _)| id).chain(&self.uncompiled) {
            is_reached[id] = true;
        }
        for (symbol, is_reached) in self.module.symbols.iter_mut().zip::<IndexVec<SymbolId, bool>>(is_reached) {
            if symbol.is_defined() && !is_reached {
                symbol.definition = Definition::Undefined;
                if symbol.linkage == Linkage::Common {
                    symbol.linkage = Linkage::External;
                }
            }
        }
    }

    pub fn as_program<'a>(&'a self, backend: &'a Backend) -> mdl_object::Program<'a> {
        mdl_object::Program {
            machine: &backend.machine,
            module: &self.module,
            functions: &self.functions,
            uncompiled: &self.uncompiled,
        }
    }
}

/// The symbols that are kept whether or not anything refers to them.
fn roots(module: &Module, goal: Goal) -> Vec<SymbolId> {
    let sections = module.sections_by_member();
    let entry = module.find(module.entry_name());
    let is_root = |&id: &SymbolId| {
        let symbol = &module.symbols[id];
        // A table is gathered in a section so that nothing need name its entries.
        let is_in_table = sections[id].is_some() && !symbol.is_code();
        let is_entered = match goal {
            Goal::Object => symbol.linkage != Linkage::Local,
            Goal::Executable => Some(id) == entry,
        };
        symbol.is_defined() && (is_entered || is_in_table || symbol.retention != Retention::IfReached)
    };
    module.symbols.indices().filter(is_root).collect()
}

fn require_entry(module: &Module, name: &str) -> Result<(), Error> {
    let entry = module.find(name).map(|id| &module.symbols[id]).filter(|entry| entry.is_defined());
    match entry {
        None => Err(Error::program(format!("the program has no `{name}`"))),
        Some(entry) if entry.linkage == Linkage::Local && entry.location.line != 0 => {
            Err(Error::program(format!("{}: `{name}` needs `.globl {name}`", module.sources[entry.location.source])))
        }
        Some(_) => Ok(()),
    }
}

/// Functions that are compiled together.
type Round = Vec<(SymbolId, Function)>;

impl Builder<'_> {
    fn next_round(&mut self, options: &Options) -> Result<Round, Error> {
        let mut round = self.follow_references()?;
        self.apply_profile(&mut round, options);
        Ok(round)
    }

    /// `round` is the first, so it has all the functions that the program's own text can reach.
    fn optimise_calls(&mut self, round: Round, roots: Vec<SymbolId>, options: &Options) -> Round {
        let mut inlined = std::mem::take(&mut self.unit.module.inlined);
        let module = &self.unit.module;
        let mut pinned = FxHashSet::from_iter(roots);
        let from_data = self.unit.uncompiled.iter().flat_map(|&id| module.symbols[id].definition.references());
        pinned.extend(from_data.map(|(id, _)| id));
        // The simulator does more in some of the platform's routines than their code shows.
        let (opaque, visible): (Round, Round) =
            round.into_iter().partition(|(id, _)| self.states[*id].is_from_platform);
        pinned.extend(opaque.iter().flat_map(|(_, function)| function.callees()));
        let mut functions = Functions::from_iter(visible);
        let sections = module.sections_by_member();
        for (&id, function) in &mut functions {
            let symbol = &module.symbols[id];
            // Later rounds call the library's routines, or the program's own of the same names.
            let is_routine = self.states[id].is_from_library
                || symbol.linkage != Linkage::Local
                    && mdl_frontend::library_of(&symbol.name, self.backend.machine.abi.target).is_some();
            let may_be_replaced = self.goal == Goal::Object && symbol.linkage.is_replaceable();
            // A section may be there to put the code in faster memory.
            if is_routine || may_be_replaced || sections[id].is_some() {
                function.is_inlinable = false;
                pinned.insert(id);
            }
        }
        let mut target = mdl_opt::Target::new(&self.backend.machine, self.backend.abilities(), module);
        target.tuning.aim = options.aim();
        mdl_opt::optimise_calls(&mut functions, &pinned, &mut inlined, &target);
        self.unit.module.inlined = inlined;
        functions.into_iter().chain(opaque).collect()
    }

    /// Returns the functions that were reached for the first time.
    fn follow_references(&mut self) -> Result<Round, Error> {
        let mut round = Vec::new();
        while let Some((id, location)) = self.references.pop() {
            self.states.resize(self.unit.module.symbols.len(), State::default());
            if std::mem::replace(&mut self.states[id].is_reached, true) || !self.provide(id, location)? {
                continue;
            }
            let symbol = &mut self.unit.module.symbols[id];
            if let Definition::Refused { error, .. } = &symbol.definition {
                return Err(Error::program(error.clone()));
            }
            let or_own = |(other, at): (SymbolId, Location)| (other, if at.line == 0 { location } else { at });
            let made = symbol.definition.references().into_iter().map(or_own);
            // A call of an intrinsic refers to nothing once it is compiled.
            let made = made.filter(|(other, _)| !self.intrinsics.contains(other));
            // A fault inside the library is reported where the program calls it.
            self.references
                .extend(made.map(|(other, at)| (other, if self.states[id].is_from_library { location } else { at })));
            match &mut symbol.definition {
                Definition::Function(function) => round.push((id, std::mem::take(&mut **function))),
                _ => self.unit.uncompiled.push(id),
            }
            if symbol.name == "atexit" && self.goal == Goal::Executable && self.states[id].is_from_library {
                self.references.push((self.unit.module.declare_external(Image::AT_EXIT), location));
            }
        }
        Ok(round)
    }

    /// Whether the unit will define the symbol, which may mean reading a file of the library.
    fn provide(&mut self, id: SymbolId, location: Location) -> Result<bool, Error> {
        let (abi, module) = (&self.backend.machine.abi, &mut self.unit.module);
        let symbol = &module.symbols[id];
        let (name, is_defined) = (symbol.name.clone(), symbol.definition != Definition::Undefined);
        if is_defined && (!self.states[id].is_from_library || symbol.linkage == Linkage::Local) {
            return Ok(true);
        }
        if let (Goal::Executable, Some(members)) = (self.goal, module.bounded_by(&name)) {
            self.references.extend(members.into_iter().map(|member| (member, location)));
            return Ok(false);
        }
        if name == Image::CONTEXT {
            let routine = long_jump::routine(&self.backend.machine);
            module.link_library(routine.map_err(|cause| Error::program(module.error(location, cause)))?);
            self.states[id].is_from_library = true;
            return Ok(true);
        }
        if self.goal == Goal::Executable
            && let Some(routine) = platform::routine(&name, &self.backend.machine, &self.entries)
        {
            let device = platform::device_of(&name, &self.backend.machine.memory);
            if let Some(access) = device.and_then(|device| platform::missing_access(device, self.backend.abilities())) {
                return Err(Error::program(module.error(location, format!("the machine lacks {access}"))));
            }
            self.link_library(routine);
            self.states[id].is_from_platform = true;
            return Ok(true);
        }
        let is_linker_symbol = LinkerSymbol::named(&name, &self.backend.machine.memory).is_some();
        let library = mdl_frontend::library_of(&name, abi.target);
        let is_wanted = match self.goal {
            Goal::Object => {
                matches!(library, Some(Library::Support)) && !abi.supplied.iter().any(|(own, _)| *own == name)
            }
            Goal::Executable if Service::named(&name).is_some() || is_linker_symbol => false,
            Goal::Executable if library.is_none() && symbol.linkage != Linkage::Weak => {
                let location = if symbol.location.line == 0 { location } else { symbol.location };
                return Err(Error::program(
                    module.error(location, format!("`{name}` is not defined, here or in the C library")),
                ));
            }
            Goal::Executable => library.is_some(),
        };
        if is_wanted && !is_defined {
            let (_, file) = mdl_frontend::library_module(&name, abi.target).expect("the library has it");
            self.link_library(file);
        }
        Ok(is_wanted)
    }

    fn link_library(&mut self, file: Module) {
        let module = &mut self.unit.module;
        let was_defined: Vec<bool> = module.symbols.iter().map(|symbol| symbol.is_defined()).collect();
        module.link_library(file);
        self.states.resize(module.symbols.len(), State::default());
        for (id, symbol) in module.symbols.iter_enumerated() {
            self.states[id].is_from_library |= symbol.is_defined() && was_defined.get(id.index()) != Some(&true);
        }
    }

    fn apply_profile(&mut self, round: &mut [(SymbolId, Function)], options: &Options) {
        let Unit { module, stale, probes, .. } = &mut self.unit;
        for (id, function) in round {
            // A function from a late stage has the weights of the profile that it was first compiled with.
            if self.staged.is_some_and(|file| file.functions.contains_key(id)) {
                continue;
            }
            // The library differs between clang targets and releases, which the user cannot help.
            if let Err(Stale(name)) = options.profile.weigh(module, *id, function)
                && !self.states[*id].is_from_library
            {
                stale.insert(name);
            }
            if options.counts_edges && module.symbols[*id].name != Image::CONTEXT {
                probes.instrument(module, *id, function, &self.backend.machine.memory);
            }
        }
    }

    fn compile(&mut self, mut round: Round, options: &Options, observe: Observer) -> Result<(), Error> {
        let (backend, module) = (self.backend, &self.unit.module);
        let compiler = Compiler::new(backend, module, options, observe);
        // The platform's loops run once or wait for a device, so copies of them would only take room.
        let plain_options = Options { level: Level::Quick, pipeline: None, nests: None, ..options.clone() };
        let plain_compiler = Compiler::new(backend, module, &plain_options, observe);
        // The largest first, so that no thread is left alone with one at the end.
        round.sort_by_key(|(_, function)| std::cmp::Reverse(function.values.len()));
        let staged = self.staged;
        let staged_as = |id: SymbolId| staged.and_then(|file| file.functions.get(&id));
        let tasks = round.into_iter().map(|(id, function)| {
            let callees = match staged_as(id) {
                Some(staged) => staged.known_callees(),
                None => function.callees().filter(|_| options.heeds_callees()).collect(),
            };
            CompileTask { id, callees, input: function }
        });
        let mut members = module.sections().iter().flat_map(|section| &section.members);
        let has_far_code = members.any(|&member| module.symbols[member].is_code());
        let mut results = run_callees_first(tasks.collect(), |id, function, callees| {
            let compiled = match staged_as(id) {
                Some(staged) => compiler.resume(id, staged, callees),
                None if self.states[id].is_from_platform => plain_compiler.compile(id, function, callees),
                None => compiler.compile(id, function, callees),
            };
            // A linker may put another definition in its place, or a veneer on the way to a far section.
            let is_certain =
                self.goal == Goal::Executable || !module.symbols[id].linkage.is_replaceable() && !has_far_code;
            let spared = compiled.as_ref().ok().filter(|_| is_certain).map(|compiled| compiled.spared);
            (compiled, spared)
        });
        results.sort_by_key(|(id, _)| *id);
        for (id, compiled) in results {
            let Compiled { schedule, tally, remarks, drawing, kept, .. } = compiled?;
            self.unit.kept.extend(kept.map(|draft| (id, draft)));
            self.unit.tallies.insert(id, tally);
            self.unit.drawing = self.unit.drawing.take().or(drawing);
            self.unit.remarks.extend(remarks.into_iter().filter(|_| !self.states[id].is_from_library));
            for operation in schedule.operations() {
                for field in &operation.fields {
                    if let Field::Address(Address { target: Target::Symbol(symbol), .. }) = *field
                        && !self.states[symbol].is_reached
                    {
                        self.references.push((symbol, operation.location));
                    }
                }
            }
            self.unit.functions.push((id, schedule));
        }
        if self.references.is_empty() {
            self.hide_library();
        }
        Ok(())
    }

    /// Each object has its own copy of the routines that it uses.
    fn hide_library(&mut self) {
        for id in self
            .unit
            .functions
            .iter()
            .map(|(id, _)| id)
            .chain(&self.unit.uncompiled)
            .filter(|&&id| self.states[id].is_from_library)
        {
            self.unit.module.symbols[*id].linkage = Linkage::Local;
        }
    }
}

fn span_of<'a>(regions: impl Iterator<Item = &'a Region> + Clone, memory: &MemoryMap) -> Option<u64> {
    let start = regions.clone().map(|region| u64::from(region.base)).min()?;
    Some((regions.map(Region::end).max()? - start) * u64::from(memory.code_unit))
}

/// If the code at reset lies apart from the rest, the bytes that the two can span.
pub(crate) fn span_with_reset(memory: &MemoryMap) -> Option<u64> {
    let home = memory.home(Content::Code);
    let reset = memory.reset.filter(|&reset| reset != home.base)?;
    let own = memory.region_at(Space::Code, reset).map(|id| &memory.regions[id]);
    span_of(own.into_iter().chain([home]), memory)
}
