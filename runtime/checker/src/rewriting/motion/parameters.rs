//! Each edge passes what its target's parameters mean.

use super::facts::Facts;
use super::sections::{Link, Section, Sections, SourceEdge};
use crate::rewriting::change::Change;
use crate::violation::{Checked, require};
use mdl_ir::Value;
use mdl_ir::witness::Motion;

pub fn check(change: Change, sections: &Sections, facts: &Facts, motion: &Motion) -> Checked {
    for (section, data) in sections.all.iter_enumerated().filter(|(_, data)| data.insts.start == 0) {
        let old_params = motion.blocks[data.block].map_or(&[][..], |block| &change.source.blocks[block].params);
        check_block(change, sections, facts, section, old_params).map_err(|fault| fault.in_block(data.block))?;
    }
    Ok(())
}

fn check_block(change: Change, sections: &Sections, facts: &Facts, section: Section, old_params: &[Value]) -> Checked {
    let data = &sections.all[section];
    let params = &change.result.blocks[data.block].params;
    let keeps = params.len() >= old_params.len()
        && params.iter().zip(old_params).all(|(&new, &old)| facts.are_equal(new.into(), old.into()));
    require!(keeps, Structure, "it does not keep the source's parameters");
    let from = |link: &Link| sections.all[link.from].block;
    for (position, &param) in params.iter().enumerate() {
        let arg = |link: &Link| change.result.blocks[from(link)].edges[link.edge.unwrap_or(0)].args[position];
        let is_equal = |link: &Link| facts.are_equal(param.into(), arg(link));
        let is_translated = |link: &Link| link.completes.is_some_and(|edge| facts.passes(edge, param, arg(link)));
        let is_as_in_source = |link: &Link| {
            let old = |(block, number): SourceEdge| change.source.blocks[block].edges[number as usize].args[position];
            link.completes.is_some_and(|edge| facts.are_equal(old(edge), arg(link)))
        };
        let mut entries = data.entries.iter();
        let wrong = if position < old_params.len() {
            entries.find(|link| !is_as_in_source(link))
        } else if !sections.has_back_edge(section) {
            entries.find(|link| !is_equal(link) && !is_translated(link))
        } else if entries.clone().all(is_translated) {
            None
        } else {
            // A back edge changes the old parameters, so a twin of one cannot also be passed as itself.
            entries.find(|link| !is_equal(link))
        };
        require!(
            wrong.is_none(),
            Value,
            "the edge from block {} passes the wrong value for v{}",
            wrong.map_or(0, |link| from(link).index()),
            param.index()
        );
    }
    Ok(())
}
