//! Optimisation across calls, before any function is compiled.
//!
//! clang has done the same within each file. This sees all the files that mdlc was given, and knows what a call costs
//! on the machine.
//!
//! 1. From the callers down, [`arguments`] replaces a parameter by the constant that every call passes.
//! 2. From the callees up, each call that [`worth`] approves is replaced by a copy of its callee, in [`inline`].
//! 3. Functions that nothing names any more are dropped.
//! 4. What is known of the callees that remain serves their callers: their [`results`], and the [`globals`] that they
//!    leave alone.
//!
//! The functions are as the front end imported them, both before and after.

mod arguments;
mod globals;
mod inline;
mod results;
mod worth;

use crate::Target;
use crate::tuning::calls::{FREE_GROWTH, MAX_GROWTH_FACTOR};
use mdl_ir::calls::callees_first;
use mdl_ir::{
    Address, Function, InlinedCalls, InlinedCopy, Inst, Kind, Manner, Operand, Role, Signature, SymbolId, narrate,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use worth::{CallSite, CalleeFacts};

/// The functions that are optimised together.
pub type Functions = BTreeMap<SymbolId, Function>;

/// `pinned` has the functions that other code may call, which must therefore stay and keep their parameters.
/// `inlined` is the table that their locations refer to.
pub fn optimise_calls(
    functions: &mut Functions,
    pinned: &FxHashSet<SymbolId>,
    inlined: &mut InlinedCalls,
    target: &Target,
) {
    let groups = callees_first(functions.iter().map(|(&id, function)| (id, function.callees())));
    arguments::propagate(functions, &groups, pinned, target);

    let mut inliner = Inliner { target, pinned, mentions: count_mentions(functions), facts: FxHashMap::default() };
    for group in &groups {
        for &id in group {
            inliner.inline_into(id, functions, inlined);
        }
        // Only now, so that no function is inlined into one that it calls.
        let inlinable = group.iter().filter_map(|&id| Some((id, CalleeFacts::of(id, &functions[&id])?)));
        inliner.facts.extend(inlinable);
    }
    drop_unnamed(functions, pinned);
    results::prefer_to_arguments(functions, target);
    globals::keep_across_calls(functions, &groups, target);
}

struct Inliner<'a> {
    target: &'a Target<'a>,
    pinned: &'a FxHashSet<SymbolId>,
    /// How many operands name each symbol. A count may be too high, but never too low.
    mentions: FxHashMap<SymbolId, usize>,
    /// For each function that is finished and can be inlined.
    facts: FxHashMap<SymbolId, CalleeFacts>,
}

impl Inliner<'_> {
    fn inline_into(&mut self, id: SymbolId, functions: &mut Functions, inlined: &mut InlinedCalls) {
        let mut sites = self.approved_sites(&functions[&id], functions);
        if sites.is_empty() {
            return;
        }
        let mut caller = functions.remove(&id).expect("each group has only the given functions");
        // A block is cut at the call, so going backwards leaves the earlier sites where they are.
        sites.sort_by_key(|site| std::cmp::Reverse((site.block, site.index)));
        for site in sites {
            let callee = &functions[&site.callee];
            let name = |id: SymbolId| &self.target.module.symbols[id].name;
            narrate!(Calls, "`{}` is inlined into `{}`", name(site.callee), name(id));
            let lines =
                InlinedCopy::new(inlined, name(site.callee), caller.blocks[site.block].insts[site.index].location);
            inline::splice(&mut caller, site.block, site.index, callee, lines);
            for symbol in named_symbols(callee) {
                *self.mentions.entry(symbol).or_default() += 1;
            }
            *self.mentions.get_mut(&site.callee).expect("the call named its callee") -= 1;
        }
        caller.reorder(&mdl_ir::flow::reverse_post_order(&caller));
        functions.insert(id, caller);
    }

    /// The most frequent calls have first claim on what the caller may grow by.
    fn approved_sites(&self, caller: &Function, functions: &Functions) -> Vec<CallSite> {
        let can_inline = |call: &Inst| {
            call.callee().is_some_and(|id| self.facts.contains_key(&id) && fits(call, &functions[&id].signature))
        };
        // After `longjmp`, a callee's locals would have to outlast its return.
        if !caller.insts().any(can_inline) || caller.insts().any(returns_twice) {
            return Vec::new();
        }
        let mut sites = CallSite::all(caller, can_inline);
        sites.sort_by(|a, b| b.frequency.total_cmp(&a.frequency));
        let mut room = caller.insts().count() * MAX_GROWTH_FACTOR + FREE_GROWTH;
        sites.retain(|site| {
            let is_last_use = self.mentions[&site.callee] == 1 && !self.pinned.contains(&site.callee);
            let call = &caller.blocks[site.block].insts[site.index];
            let copy = self.facts[&site.callee].copy_for(call, &functions[&site.callee], self.target);
            let is_approved = copy.size <= room && copy.pays(site.frequency, is_last_use, self.target);
            if is_approved {
                room -= copy.size;
            }
            is_approved
        });
        sites
    }
}

fn returns_twice(inst: &Inst) -> bool {
    matches!(&inst.kind, Kind::Call(signature) if signature.manner == Manner::ReturnsTwice)
}

/// Whether this is an ordinary call that passes and expects just the scalars of the callee's signature. C lets the two
/// differ.
fn fits(call: &Inst, callee: &Signature) -> bool {
    let is_scalar = |role: Role| matches!(role, Role::Plain | Role::ResultAddress);
    matches!(&call.kind, Kind::Call(signature) if **signature == *callee)
        && callee.fixed.is_none()
        && callee.params.iter().all(|param| is_scalar(param.role))
}

fn symbol_in(operand: &Operand) -> Option<SymbolId> {
    match *operand {
        Operand::Address(Address { target: mdl_ir::Target::Symbol(symbol), .. }) => Some(symbol),
        _ => None,
    }
}

/// With repeats.
fn named_symbols(function: &Function) -> impl Iterator<Item = SymbolId> {
    function.blocks.iter().flat_map(|block| block.operands()).filter_map(symbol_in)
}

fn count_mentions(functions: &Functions) -> FxHashMap<SymbolId, usize> {
    let mut mentions = FxHashMap::default();
    for symbol in functions.values().flat_map(named_symbols) {
        *mentions.entry(symbol).or_default() += 1;
    }
    mentions
}

fn drop_unnamed(functions: &mut Functions, pinned: &FxHashSet<SymbolId>) {
    let mut reached = FxHashSet::default();
    let mut pending: Vec<SymbolId> = pinned.iter().copied().collect();
    while let Some(id) = pending.pop() {
        if let Some(function) = functions.get(&id)
            && reached.insert(id)
        {
            pending.extend(named_symbols(function));
        }
    }
    functions.retain(|id, _| reached.contains(id));
}
