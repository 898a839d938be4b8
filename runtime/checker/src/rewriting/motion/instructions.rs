//! Each instruction of the result is a fact, a plain copy, or spill code.

use super::facts::Facts;
use super::paths;
use super::sections::{Moment, Section, Sections};
use crate::rewriting::change::{Change, Role};
use crate::rewriting::meaning::Reader;
use crate::rewriting::ssa::Point;
use crate::violation::{Checked, reject, require};
use index_vec::IndexVec;
use mdl_ir::witness::Motion;
use mdl_ir::{Inst, Kind};

/// An instruction of the result that carries out an access of the source.
#[derive(Clone, Copy)]
pub struct Placed {
    /// Its position in its block.
    pub index: usize,
    pub origin: Moment,
}

/// Those of each section, in order.
pub type Accesses = IndexVec<Section, Vec<Placed>>;

/// Gives the accesses that have an origin, and the places of those that have none.
pub fn check(change: Change, sections: &Sections, facts: &Facts, motion: &Motion) -> Checked<(Accesses, Vec<Point>)> {
    let (mut accesses, mut spill_code) = (Accesses::with_capacity(sections.all.len()), Vec::new());
    for (section, data) in sections.all.iter_enumerated() {
        let (block, mut placed) = (data.block, Vec::new());
        for index in data.insts.clone() {
            let inst = &change.result.blocks[block].insts[index];
            let mut check = || {
                match (change.role(inst), motion.origins[block][index]) {
                    (Role::Pure, _) => check_pure(change, facts, inst)?,
                    (Role::Access, None) => spill_code.push(Point { block, index }),
                    (_, None) => {
                        require!(inst.kind == Kind::Jump, Structure, "it is not pure, so it needs an origin");
                    }
                    (role, Some(at)) => {
                        let Some(origin) = sections.moment(at) else { reject!(Structure, "its origin does not exist") };
                        let Some(route) = facts.route(inst, at) else {
                            reject!(Value, "nothing shows that it does what {} does", change.describe(at))
                        };
                        let is_at_home = sections.moments[origin].section == section;
                        require!(
                            role == Role::Access || is_at_home,
                            Order,
                            "{} may not move here",
                            change.describe(at)
                        );
                        if !change.may_speculate(inst) {
                            paths::require_certain(sections, section, route, origin)?;
                        }
                        placed.extend(inst.access.is_some().then_some(Placed { index, origin }));
                    }
                }
                Ok(())
            };
            check().map_err(|fault| change.locate(block, index, fault))?;
        }
        accesses.push(placed);
    }
    Ok((accesses, spill_code))
}

fn check_pure(change: Change, facts: &Facts, inst: &Inst) -> Checked {
    if facts.is_pure_fact(inst) {
        return Ok(());
    }
    let copied = Reader::new(change, &|value| facts.leaf(value)).copied(inst);
    for (&result, argument) in inst.results.iter().zip(copied) {
        let is_copy = argument.is_some_and(|argument| facts.are_equal(result.into(), argument.into()));
        require!(is_copy, Value, "it is neither a known way to compute v{} nor a copy of it", result.index());
    }
    Ok(())
}
