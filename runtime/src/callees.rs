//! What a caller may know of the functions that were compiled before it: the registers that they leave alone.
//!
//! The convention lets a callee change every register that is not preserved, but a small one changes few. Its caller
//! can keep values in the rest, and need not save any. That is sound only because the callee's final code is known, so
//! functions are compiled in the order of the call graph. Those that call each other in a circle know nothing of each
//! other.

use mdl_code::registers::effects::{passed, written};
use mdl_core::{Description, RegisterSet};
use mdl_ir::calls::callees_first;
use mdl_ir::schedule::Schedule;
use mdl_ir::{Function, Inst, Kind, Signature, SymbolId};
use rayon::Scope;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::sync::Mutex;

/// For some callees, the registers that they spare.
#[derive(Clone, Default)]
pub(crate) struct KnownCallees(FxHashMap<SymbolId, RegisterSet>);

impl KnownCallees {
    /// Notes on each call of a known callee what that spares.
    pub fn note_all(&self, function: &mut Function) {
        for inst in function.insts_mut() {
            let spared = self.spared_at(inst);
            if let Kind::Call(signature) | Kind::TailCall(signature) = &mut inst.kind {
                signature.spared = spared;
            }
        }
    }

    /// The same for a function from a file, whose calls say only whether they were noted.
    pub fn note_again(&self, function: &mut Function) {
        for inst in function.insts_mut() {
            let spared = self.spared_at(inst);
            if let Kind::Call(signature) | Kind::TailCall(signature) = &mut inst.kind {
                signature.spared = signature.spared.and(spared);
            }
        }
    }

    /// The registers of the call's own arguments and results never count, even if the callee only reads them.
    fn spared_at(&self, call: &Inst) -> Option<RegisterSet> {
        let signature = signature_of(call)?;
        Some(*self.0.get(&call.callee()?)? - passed(&signature.params) - passed(&signature.results))
    }
}

/// Selection may send a call through a register. That call then overwrites one more, and no longer names its callee.
pub(crate) fn forget_unnamed(function: &mut Function) {
    for inst in function.insts_mut().filter(|inst| inst.callee().is_none()) {
        if let Kind::Call(signature) | Kind::TailCall(signature) = &mut inst.kind {
            signature.spared = None;
        }
    }
}

pub(crate) fn signature_of(inst: &Inst) -> Option<&Signature> {
    match &inst.kind {
        Kind::Call(signature) | Kind::TailCall(signature) => Some(signature),
        _ => None,
    }
}

/// The registers that are not preserved, and that neither this code nor anything that it calls writes.
pub(crate) fn spared_by(schedule: &Schedule, function: &Function, machine: &Description) -> RegisterSet {
    let abi = &machine.abi;
    let mut spared = machine.registers.indices().collect::<RegisterSet>() - abi.preserved - abi.reserved;
    spared.remove(abi.link);
    for operation in schedule.operations() {
        spared = spared - written(operation, machine);
    }
    for signature in function.insts().filter_map(signature_of) {
        spared = spared & signature.spared.unwrap_or_default();
    }
    spared
}

/// One function's work, and the callees whose code it may rely on.
pub(crate) struct CompileTask<T> {
    pub id: SymbolId,
    pub callees: Vec<SymbolId>,
    pub input: T,
}

/// Runs the tasks in parallel, each after its callees. `work` also gives what its function spares, if callers may rely
/// on that. Tasks that are ready at once start in the order given.
pub(crate) fn run_callees_first<T: Send, R: Send>(
    tasks: Vec<CompileTask<T>>,
    work: impl Fn(SymbolId, T, &KnownCallees) -> (R, Option<RegisterSet>) + Sync,
) -> Vec<(SymbolId, R)> {
    let queue = Mutex::new(TaskQueue::new(tasks));
    rayon::scope(|scope| {
        let ready = queue.lock().expect("no task has run yet").ready.len();
        start(ready, scope, &queue, &work);
    });
    queue.into_inner().expect("no task has panicked").results
}

/// Starts so many of the ready tasks. Each takes whichever is first once it gets a thread.
fn start<'s, T: Send, R: Send>(
    count: usize,
    scope: &Scope<'s>,
    queue: &'s Mutex<TaskQueue<T, R>>,
    work: &'s (impl Fn(SymbolId, T, &KnownCallees) -> (R, Option<RegisterSet>) + Sync),
) {
    for _ in 0..count {
        scope.spawn(move |scope| {
            let lock = || queue.lock().expect("no task panics while it holds the queue");
            let (task, known) = lock().take();
            let (result, spared) = work(task.id, task.input, &known);
            let released = lock().finish(task.id, result, spared);
            start(released, scope, queue, work);
        });
    }
}

struct TaskQueue<T, R> {
    /// By their places in the order given.
    ready: BTreeMap<usize, CompileTask<T>>,
    waiting: FxHashMap<SymbolId, WaitingTask<T>>,
    callers: FxHashMap<SymbolId, Vec<SymbolId>>,
    finished: KnownCallees,
    results: Vec<(SymbolId, R)>,
}

struct WaitingTask<T> {
    task: CompileTask<T>,
    place: usize,
    unfinished_callees: usize,
}

impl<T, R> TaskQueue<T, R> {
    fn new(tasks: Vec<CompileTask<T>>) -> Self {
        let groups = callees_first(tasks.iter().map(|task| (task.id, task.callees.iter().copied())));
        let numbered = groups.iter().enumerate().flat_map(|(number, group)| group.iter().map(move |&id| (id, number)));
        let group_of: FxHashMap<SymbolId, usize> = numbered.collect();
        let mut queue = TaskQueue {
            ready: Default::default(),
            waiting: FxHashMap::default(),
            callers: FxHashMap::default(),
            finished: KnownCallees::default(),
            results: Vec::new(),
        };
        for (place, mut task) in tasks.into_iter().enumerate() {
            let mut seen = FxHashSet::default();
            let is_earlier = |callee: &SymbolId| group_of.get(callee).is_some_and(|&group| group != group_of[&task.id]);
            task.callees.retain(|callee| is_earlier(callee) && seen.insert(*callee));
            for &callee in &task.callees {
                queue.callers.entry(callee).or_default().push(task.id);
            }
            let unfinished_callees = task.callees.len();
            if unfinished_callees == 0 {
                queue.ready.insert(place, task);
            } else {
                queue.waiting.insert(task.id, WaitingTask { task, place, unfinished_callees });
            }
        }
        queue
    }

    /// A task sees only its own callees, so that its code does not depend on what else happens to be finished.
    fn take(&mut self) -> (CompileTask<T>, KnownCallees) {
        let (_, task) = self.ready.pop_first().expect("one thread is started for each ready task");
        let known = task.callees.iter().filter_map(|&callee| Some((callee, *self.finished.0.get(&callee)?)));
        let known = KnownCallees(known.collect());
        (task, known)
    }

    /// Returns how many tasks have become ready.
    fn finish(&mut self, id: SymbolId, result: R, spared: Option<RegisterSet>) -> usize {
        self.results.push((id, result));
        self.finished.0.extend(spared.map(|spared| (id, spared)));
        let mut released = 0;
        for caller in self.callers.remove(&id).unwrap_or_default() {
            let waiting = self.waiting.get_mut(&caller).expect("a caller waits for all its callees");
            waiting.unfinished_callees -= 1;
            if waiting.unfinished_callees == 0 {
                let WaitingTask { task, place, .. } = self.waiting.remove(&caller).expect("it was just found");
                self.ready.insert(place, task);
                released += 1;
            }
        }
        released
    }
}
