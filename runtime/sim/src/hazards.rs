//! Finds hazards without running a program, by issuing its bundles on the pipeline model along every path.

use crate::block::Translation;
use crate::bundle;
use crate::fault::{Blame, FaultKind, count};
use crate::lower::Lowering;
use crate::timing::InFlight;
use crate::translate::translate;
use mdl_core::{Action, Description, Expr, MAX_LATENCY, OperandKind, Register};
use mdl_ir::Location;
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::{Field, Operation};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fmt;

/// A bundle is seldom reached in more than a few states of the pipeline.
const MAX_STATES_PER_BUNDLE: usize = 256;
/// How many blocks may be issued again in all, beside one for each bundle of the image.
const MAX_REPEATS: usize = 1 << 16;
/// Short blocks keep the cost low where many labels lead into one straight run.
const BLOCK_LIMIT: usize = 32;

/// A rule that some path breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hazard {
    pub location: Location,
    pub operation: String,
    pub rule: String,
    /// The fewest empty bundles before the operation's own that would mend it, if the search finds that any would.
    pub missing: Option<u8>,
}

impl fmt::Display for Hazard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "hazard in `{}`: {}", self.operation, self.rule)?;
        self.missing.map_or(Ok(()), |cycles| write!(out, "; {} missing", count(cycles, "cycle")))
    }
}

/// The hazards on the paths from the entry and from each of `roots`, in the order of their addresses.
pub fn hazards(machine: &Description, image: &Image, roots: &[u32]) -> Vec<Hazard> {
    let mut search = Search {
        machine,
        image,
        lowering: Lowering::new(machine, image, None, false),
        loop_starts: loop_starts(machine, image),
        repeats_left: MAX_REPEATS + image.code.len(),
        waiting: Vec::new(),
        seen: HashMap::new(),
        callees: HashMap::new(),
        found: BTreeMap::new(),
    };
    for root in roots.iter().chain([&image.entry]).filter_map(|&address| image.bundle_at(address)) {
        search.reach(Point { function: root, bundle: root }, InFlight::default());
    }
    while let Some((point, state)) = search.waiting.pop() {
        search.issue_from(point, state);
    }
    search.found.into_values().collect()
}

/// A bundle, and the first of the function whose call led to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    function: usize,
    bundle: usize,
}

#[derive(Default)]
struct Callee {
    /// Where its callers go on.
    sequels: BTreeSet<Point>,
    /// What is in flight when it returns.
    returns: Vec<InFlight>,
}

struct Search<'a> {
    machine: &'a Description,
    image: &'a Image,
    lowering: Lowering<'a>,
    loop_starts: BTreeMap<(Register, usize), u32>,
    /// Once none is left, only bundles that have not been reached are tried.
    repeats_left: usize,
    waiting: Vec<(Point, InFlight)>,
    seen: HashMap<usize, HashSet<(usize, InFlight)>>,
    callees: HashMap<usize, Callee>,
    found: BTreeMap<(usize, usize), Hazard>,
}

impl Search<'_> {
    fn reach(&mut self, point: Point, state: InFlight) {
        let seen = self.seen.entry(point.bundle).or_default();
        let repeats = usize::from(!seen.is_empty());
        let has_room = seen.len() < MAX_STATES_PER_BUNDLE && repeats <= self.repeats_left;
        if point.bundle < self.image.code.len() && has_room && seen.insert((point.function, state.clone())) {
            self.repeats_left -= repeats;
            self.waiting.push((point, state));
        }
    }

    fn issue_from(&mut self, point: Point, state: InFlight) {
        let block = translate(self.lowering, self.machine, self.image, point.bundle as u32, state.clone(), BLOCK_LIMIT);
        let sequel = Point { bundle: block.notes.next_bundle as usize, ..point };
        let Some(after) = block.in_flight else { return self.report(point, &state, &block) };
        let (image, mut falls_through) = (self.image, true);
        for at in point.bundle..sequel.bundle {
            for operation in &image.code[at].1 {
                let Some(jump) = self.machine.forms[operation.form].jump() else { continue };
                if falls_through {
                    self.follow(operation, at, sequel, after.clone());
                }
                falls_through &= jump.guard.is_some();
            }
        }
        if falls_through {
            self.reach(sequel, after);
        }
    }

    /// Takes the jump of `operation`, in the bundle `at`. `sequel` is past its delay slots.
    fn follow(&mut self, operation: &Operation, at: usize, sequel: Point, mut state: InFlight) {
        let form = &self.machine.forms[operation.form];
        self.check_neighbour(sequel.bundle, |bundle, machine| {
            bundle::check_after_jump(bundle, operation.form, machine)
        });
        let is_call =
            form.effects.iter().any(|effect| matches!(effect.action, Action::Write { value: Expr::Next, .. }));
        let target = match form.jump().map(|jump| &jump.action) {
            Some(Action::Jump { target: Expr::Operand(operand) }) => Some(operation.fields[usize::from(*operand)]),
            _ => None,
        };
        let address = match target {
            Some(Field::Word(address)) => Some(address),
            Some(Field::Register(register)) if register == self.machine.abi.link && !is_call => {
                return self.return_from(sequel.function, state);
            }
            Some(Field::Register(register)) => self.loop_start(register, at),
            _ => None,
        };
        let entered = address.and_then(|address| self.image.bundle_at(address));
        // A call's return is a jump too.
        for target in entered.into_iter().chain(is_call.then_some(sequel.bundle)) {
            self.check_neighbour(target, bundle::check_target);
        }
        match entered {
            Some(bundle) if is_call => {
                self.reach(Point { function: bundle, bundle }, state);
                let callee = self.callees.entry(bundle).or_default();
                if callee.sequels.insert(sequel) {
                    callee.returns.clone().into_iter().for_each(|state| self.reach(sequel, state));
                }
            }
            Some(bundle) => self.reach(Point { bundle, ..sequel }, state),
            None if is_call
                && address.and_then(Service::at).is_some_and(Service::returns)
                && self.machine.memory.is_hosted() =>
            {
                state.stall(state.stall_to_drain());
                self.reach(sequel, state);
            }
            None if is_call && address.is_none() => self.reach(sequel, InFlight::default()),
            None => {}
        }
    }

    /// Reports what the bundle `at` holds against the rules of a jump. One empty bundle in its place mends that.
    fn check_neighbour(&mut self, at: usize, check: impl Fn(&[Operation], &Description) -> Result<(), Blame>) {
        let Some((_, bundle)) = self.image.code.get(at) else { return };
        if let Err((position, problem)) = check(bundle, self.machine) {
            let Operation { location, form, .. } = bundle[position];
            let operation = self.machine.forms[form].name.clone();
            self.found.entry((at, position)).or_insert(Hazard {
                location,
                operation,
                rule: problem.rule,
                missing: Some(1),
            });
        }
    }

    fn return_from(&mut self, function: usize, state: InFlight) {
        let callee = self.callees.entry(function).or_default();
        if callee.returns.len() < MAX_STATES_PER_BUNDLE && !callee.returns.contains(&state) {
            callee.returns.push(state.clone());
            callee.sequels.clone().into_iter().for_each(|sequel| self.reach(sequel, state.clone()));
        }
    }

    /// The label that the nearest earlier bundle wrote to a register that is a file by itself.
    fn loop_start(&self, register: Register, at: usize) -> Option<u32> {
        self.loop_starts.range((register, 0)..(register, at)).next_back().map(|(_, &address)| address)
    }

    fn report(&mut self, start: Point, state: &InFlight, block: &Translation) {
        let (place, problem) = (block.exits[0].site.place, &block.notes.problem);
        let Some((problem, position)) = problem.as_ref().zip(place.operation) else { return };
        let (at, position) = (place.bundle as usize, usize::from(position));
        if problem.kind == FaultKind::Hazard {
            let operation = &self.image.code[at].1[position];
            let most = if self.repeats_left > 0 { MAX_LATENCY } else { 0 };
            let missing = (1..=most).find(|&cycles| self.passes_after(cycles, start.bundle, state, at));
            self.repeats_left = self.repeats_left.saturating_sub(missing.unwrap_or(most).into());
            let hazard = Hazard {
                location: operation.location,
                operation: self.machine.forms[operation.form].name.clone(),
                rule: problem.rule.clone(),
                missing,
            };
            // Of the paths to one operation, the worst is reported.
            if self.found.get(&(at, position)).is_none_or(|other| other.missing < hazard.missing) {
                self.found.insert((at, position), hazard);
            }
        }
        // With nothing in flight the later hazards are still real, unless a latch was to be read.
        if self.machine.latches().next().is_none() {
            self.reach(Point { bundle: at + 1, ..start }, InFlight::default());
        }
    }

    /// Whether the bundle `at` would issue after some empty ones, on the straight path from `first`.
    fn passes_after(&self, cycles: u8, first: usize, state: &InFlight, at: usize) -> bool {
        let waits = std::iter::repeat_n((0, Vec::new()), cycles.into());
        let code = self.image.code[first..at].iter().cloned().chain(waits).chain([self.image.code[at].clone()]);
        let trial = Image { code: code.collect(), ..Image::default() };
        let (mut next, mut state) = (0, Some(state.clone()));
        while let Some(before) = state.filter(|_| (next as usize) < trial.code.len()) {
            let block = translate(self.lowering, self.machine, &trial, next, before, BLOCK_LIMIT);
            (next, state) = (block.notes.next_bundle, block.in_flight);
        }
        next as usize == trial.code.len()
    }
}

/// Each label that is written to a register that is a file by itself, by that register and the writer's bundle.
fn loop_starts(machine: &Description, image: &Image) -> BTreeMap<(Register, usize), u32> {
    let mut starts = BTreeMap::new();
    for (at, (_, bundle)) in image.code.iter().enumerate() {
        for operation in bundle {
            let form = &machine.forms[operation.form];
            for effect in &form.effects {
                if let Action::Write { operand, value: Expr::Operand(label) } = effect.action
                    && let OperandKind::Label(_) = form.operands[usize::from(label)].kind
                    && let Field::Word(address) = operation.fields[usize::from(label)]
                    && let Field::Register(register) = operation.fields[usize::from(operand)]
                    && machine.files[machine.registers[register].file].registers.len() == 1
                {
                    starts.entry((register, at)).or_insert(address);
                }
            }
        }
    }
    starts
}
