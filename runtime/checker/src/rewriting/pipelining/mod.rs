//! Verifies software pipelining, by running each loop's parts on labels that name a value and an iteration.

mod accesses;
mod body;
mod count;
mod execute;
mod hardware;
mod kept;
mod state;
mod step;

use super::change::Change;
use super::ssa::{self, Definitions, Ssa};
use super::tables::{self, Images};
use crate::violation::{Checked, reject, require};
use body::Body;
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::reverse_post_order;
use mdl_ir::witness::{Part, Pipelining};
use mdl_ir::{Block, Edge, Function, Operand, Value};
use std::collections::BTreeMap;

/// How the result's blocks stand for the source's.
struct Outline<'a> {
    change: Change<'a>,
    ssa: &'a Ssa,
    parts: &'a IndexVec<Block, Part>,
    source_definitions: &'a Definitions,
    booleans: IndexVec<Value, bool>,
    /// A loop's image is the part at which edges enter it.
    images: Images,
    bodies: BTreeMap<Block, Body<'a>>,
}

pub fn check(change: Change, ssa: &Ssa, pipelining: &Pipelining) -> Checked {
    require!(change.result.frame == change.source.frame, Frame, "the frame has changed");
    let parts = &pipelining.blocks;
    let images = images(change, ssa, parts)?;
    let source_definitions = &ssa::definitions(change.source)?;
    let bodies = body::all(change, ssa, source_definitions, parts)?;
    let outline =
        Outline { change, ssa, parts, source_definitions, booleans: change.source_booleans(), images, bodies };
    kept::check(&outline)?;
    tables::check(change, &reverse_post_order(change.source), &outline.images)?;
    accesses::check_part_numbers(&outline)?;
    outline.bodies.values().try_for_each(|body| execute::check(&outline, body))
}

impl Outline<'_> {
    /// Checks that `new` leads to the image of the target of `old`, and pairs their arguments.
    fn match_edge(&self, old: &Edge, new: &Edge) -> Checked<Vec<(Operand, Operand)>> {
        let target = old.to.index();
        require!(self.images[old.to] == Some(new.to), Control, "an edge must lead to the source's block {target}");
        let counter = self.bodies.get(&old.to).and_then(|body| body.hardware.as_ref()).map(|hardware| hardware.counter);
        let args = old.args.iter().enumerate().filter(|&(at, _)| Some(at) != counter).map(|(_, &arg)| arg);
        require!(
            args.clone().count() == new.args.len(),
            Structure,
            "the source's block {target} takes other arguments"
        );
        Ok(args.zip(new.args.iter().copied()).collect())
    }
}

fn source_block(part: &Part) -> Block {
    let (Part::Kept(block) | Part::Loop { body: block, .. }) = part;
    *block
}

fn images(change: Change, ssa: &Ssa, parts: &IndexVec<Block, Part>) -> Checked<Images> {
    require!(
        parts.len() == change.result.blocks.len(),
        Structure,
        "the witness does not have one entry for each block"
    );
    require!(matches!(parts[Function::ENTRY], Part::Kept(Function::ENTRY)), Structure, "the entry is not the source's");
    let mut images: Images = index_vec![None; change.source.blocks.len()];
    for (block, part) in parts.iter_enumerated() {
        let (old, number) = (source_block(part), block.index());
        let Some(image) = images.get_mut(old) else {
            reject!(Structure, "block {number} stands for no block of the source")
        };
        let is_start = match part {
            Part::Kept(_) => true,
            Part::Loop { origins, .. } => {
                let covers = origins.len() == change.result.blocks[block].insts.len();
                require!(
                    covers,
                    Structure,
                    "the witness does not have one entry for each instruction of block {number}"
                );
                let is_inside = |from: Block| matches!(parts[from], Part::Loop { body, .. } if body == old);
                ssa.flow.predecessors[block].iter().any(|&(from, _)| !is_inside(from))
            }
        };
        require!(
            !is_start || image.replace(block).is_none(),
            Structure,
            "the source's block {} starts twice",
            old.index()
        );
    }
    Ok(images)
}
