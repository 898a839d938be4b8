//! Verifies that each instruction of the result is a fact, a plain copy, or spill code.
//!
//! A pure instruction must be a fact, or a copy between two values that are known to be equal. It may stand anywhere.
//! Any other needs an *origin*, the source's instruction that it carries out, and must be a known way to do that. Only
//! an access may have left its origin's section, and if it may not be speculated, `paths` checks where it went.
//!
//! For example, if the witness says that `v10` is another name for `v3`:
//!
//! ```text
//! v10 = add v3, $r0      accepted as a copy
//! v10 = addi v3, 1       it is neither a known way to compute v10 nor a copy of it
//! ```
//!
//! The pass also collects the accesses, for the passes that check memory.

use super::facts::FactBase;
use super::paths;
use super::sections::{Moment, SectionGraph, SectionId};
use crate::rewriting::functions::{FunctionPair, Mobility};
use crate::rewriting::meaning::TermBuilder;
use crate::rewriting::ssa::ProgramPoint;
use crate::violation::{Checked, reject, require};
use index_vec::{IndexVec, index_vec};
use mdl_ir::schedule::InstRef;
use mdl_ir::witness::Motion;
use mdl_ir::{Inst, Kind};

/// An instruction of the result that carries out an access of the source.
#[derive(Clone, Copy)]
pub struct PlacedAccess {
    /// Its position in its block.
    pub index: usize,
    pub origin: Moment,
}

/// Those of each section, in order.
pub type AccessesBySection = IndexVec<SectionId, Vec<PlacedAccess>>;

/// All accesses of the result.
pub struct ResultAccesses {
    pub by_section: AccessesBySection,
    /// The places of those that have no origin.
    pub spill_code: Vec<ProgramPoint>,
}

struct InstructionCheck<'a, 'f> {
    pair: FunctionPair<'a>,
    graph: &'a SectionGraph<'a>,
    facts: &'a FactBase<'f>,
    accesses: ResultAccesses,
}

pub fn check(pair: FunctionPair, graph: &SectionGraph, facts: &FactBase, motion: &Motion) -> Checked<ResultAccesses> {
    let accesses = ResultAccesses { by_section: index_vec![Vec::new(); graph.sections.len()], spill_code: Vec::new() };
    let mut check = InstructionCheck { pair, graph, facts, accesses };
    for (section, data) in graph.sections.iter_enumerated() {
        let block = data.block;
        for index in data.insts.clone() {
            check
                .check_inst(section, ProgramPoint { block, index }, motion.origins[block][index])
                .map_err(|fault| pair.locate(block, index, fault))?;
        }
    }
    Ok(check.accesses)
}

impl InstructionCheck<'_, '_> {
    fn check_inst(&mut self, section: SectionId, at: ProgramPoint, origin: Option<InstRef>) -> Checked {
        let inst = self.pair.result_inst(at);
        match (self.pair.mobility(inst), origin) {
            (Mobility::Pure, _) => self.check_pure(inst)?,
            (Mobility::Access, None) => self.accesses.spill_code.push(at),
            (_, None) => {
                require!(inst.kind == Kind::Jump, Structure, "it is not pure, so it needs an origin");
            }
            (mobility, Some(origin)) => {
                let moment = self.check_origin(section, inst, mobility, origin)?;
                if inst.access.is_some() {
                    self.accesses.by_section[section].push(PlacedAccess { index: at.index, origin: moment });
                }
            }
        }
        Ok(())
    }

    fn check_pure(&self, inst: &Inst) -> Checked {
        let facts = self.facts;
        if facts.is_pure_fact(inst) {
            return Ok(());
        }
        let copied = TermBuilder::new(self.pair, &|value| facts.knowledge_of(value)).copied_arguments(inst);
        for (&result, argument) in inst.results.iter().zip(copied) {
            let is_copy = argument.is_some_and(|argument| facts.are_equal(result.into(), argument.into()));
            require!(is_copy, Value, "it is neither a known way to compute v{} nor a copy of it", result.index());
        }
        Ok(())
    }

    /// Checks that `inst` carries out `origin`, and may do so in `section`. Gives the origin's moment.
    fn check_origin(&self, section: SectionId, inst: &Inst, mobility: Mobility, origin: InstRef) -> Checked<Moment> {
        let InstructionCheck { pair, graph, facts, .. } = *self;
        let Some(moment) = graph.moment(origin) else { reject!(Structure, "its origin does not exist") };
        let Some(route) = facts.route(inst, origin) else {
            reject!(Value, "nothing shows that it does what {} does", pair.describe(origin))
        };
        let is_at_home = graph.moments[moment].home == section;
        require!(is_at_home || mobility == Mobility::Access, Order, "{} may not move here", pair.describe(origin));
        if !pair.may_speculate(inst) {
            paths::require_not_speculated(graph, section, route, moment)?;
        }
        Ok(moment)
    }
}
