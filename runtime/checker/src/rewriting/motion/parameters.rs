//! Verifies that each edge passes what its target's parameters mean.
//!
//! A block keeps the source's parameters, and each edge must pass for them what the source's edge does. It may gain
//! more after those. For a new parameter, an edge may pass a value in one of two ways:
//!
//! - *As itself.* The argument is known to equal the parameter, as when a value has been renamed on one path.
//! - *Translated.* The parameter stands for something that depends on the way in, and the argument is what that is on
//!   this edge. That is so after an instruction has moved up through a join, and for a twin of an old parameter.
//!
//! For example, `v6 = lw v5` has moved into both predecessors of b2, as `v12` in b1 and `v13` in b3:
//!
//! ```text
//! b1:  jump b2(v12)
//! b3:  jump b2(v11)      the edge from block 3 passes the wrong value for v6
//! b2(v6):
//! ```

use super::facts::FactBase;
use super::sections::{SectionGraph, SectionId, SectionLink};
use crate::rewriting::functions::FunctionPair;
use crate::violation::{Checked, reject, require};
use mdl_ir::witness::Motion;
use mdl_ir::{Operand, Value};

struct ParameterCheck<'a, 'f> {
    pair: FunctionPair<'a>,
    graph: &'a SectionGraph<'a>,
    facts: &'a FactBase<'f>,
}

pub fn check(pair: FunctionPair, graph: &SectionGraph, facts: &FactBase, motion: &Motion) -> Checked {
    let check = ParameterCheck { pair, graph, facts };
    for (section, data) in graph.sections.iter_enumerated() {
        let starts_block = data.insts.start == 0;
        if !starts_block {
            continue;
        }
        let old_params: &[Value] = match motion.blocks[data.block] {
            Some(old_block) => &pair.source.blocks[old_block].params,
            None => &[],
        };
        check.check_block(section, old_params).map_err(|fault| fault.in_block(data.block))?;
    }
    Ok(())
}

impl<'a> ParameterCheck<'a, '_> {
    /// Checks the block that starts with `section`.
    fn check_block(&self, section: SectionId, old_params: &[Value]) -> Checked {
        let data = &self.graph.sections[section];
        let params = &self.pair.result.blocks[data.block].params;
        let keeps_old_params = params.len() >= old_params.len()
            && params.iter().zip(old_params).all(|(&new, &old)| self.facts.are_equal(new.into(), old.into()));
        require!(keeps_old_params, Structure, "it does not keep the source's parameters");

        for (position, &param) in params.iter().enumerate() {
            let wrong_link = if position < old_params.len() {
                data.entries.iter().find(|link| !self.passes_as_in_source(link, position))
            } else {
                self.wrong_link_for_new_parameter(section, param, position)
            };
            if let Some(link) = wrong_link {
                let from = self.graph.sections[link.from].block;
                reject!(Value, "the edge from block {} passes the wrong value for v{}", from.index(), param.index());
            }
        }
        Ok(())
    }

    fn passes_as_in_source(&self, link: &SectionLink, position: usize) -> bool {
        let Some(old_edge) = link.completes else { return false };
        let old_argument = old_edge.data(self.pair.source).args[position];
        self.facts.are_equal(old_argument, self.argument(link, position))
    }

    fn wrong_link_for_new_parameter(
        &self,
        section: SectionId,
        param: Value,
        position: usize,
    ) -> Option<&'a SectionLink> {
        let passes_itself = |link: &SectionLink| self.facts.are_equal(param.into(), self.argument(link, position));
        let passes_translated = |link: &SectionLink| {
            link.completes.is_some_and(|edge| self.facts.edge_passes(edge, param, self.argument(link, position)))
        };
        let entries = &self.graph.sections[section].entries;
        if !self.graph.is_loop_header(section) {
            return entries.iter().find(|link| !passes_itself(link) && !passes_translated(link));
        }
        // A back edge changes the old parameters, so a twin of one cannot also be passed as itself. At a loop's
        // header, all edges must therefore pass a value in the same one of the two ways.
        if entries.iter().all(passes_translated) {
            return None;
        }
        entries.iter().find(|link| !passes_itself(link))
    }

    /// What the result passes on `link`, which enters a block, for the parameter at `position`.
    fn argument(&self, link: &SectionLink, position: usize) -> Operand {
        let from = self.graph.sections[link.from].block;
        let number = link.edge_number.expect("only an edge leads to the start of a block");
        self.pair.result.blocks[from].edges[number].args[position]
    }
}
