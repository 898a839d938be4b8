//! List scheduling of a window, which retires its exits in turn.

use super::graph::{Bond, Window};
use crate::Context;
use crate::variants::{Guard, Variants};
use mdl_core::plan::Row;
use mdl_ir::schedule::{Bundle, Field, Operation};
use std::cmp::Reverse;

/// An operation's cycle, and the operation as it is written there.
type Placed = Option<(usize, Operation)>;

impl Window<'_> {
    /// New bundles, if they reach some exit sooner and none later.
    pub fn place(&self, variants: &Variants, context: Context) -> Option<Vec<Bundle>> {
        let (mut waiting, mut placed): (_, Vec<Placed>) = (self.by_urgency(), vec![None; self.nodes.len()]);
        let mut length = 0;
        while !waiting.is_empty() {
            if length == self.length {
                return None;
            }
            let mut row = [Row::default()];
            while let Some((position, operation)) = waiting.iter().enumerate().find_map(|(position, &node)| {
                Some((position, self.issuable(node, length, &placed, &row, variants, context)?))
            }) {
                context.scheduler.reserve(operation.form, &mut row);
                placed[waiting.remove(position)] = Some((length, operation));
            }
            length += 1;
        }
        let (mut bundles, mut is_better) = (vec![Bundle::new(); length], length < self.length);
        for (node, (cycle, operation)) in self.nodes.iter().zip(placed.into_iter().flatten()) {
            if node.is_jump && cycle > node.old_cycle {
                return None;
            }
            is_better |= node.is_jump && cycle < node.old_cycle;
            bundles[cycle].push(operation);
        }
        is_better.then_some(bundles)
    }

    /// By the first exit that needs each operation, and then by its distance from that.
    fn by_urgency(&self) -> Vec<usize> {
        let own =
            |(index, node): (usize, &super::graph::Node)| (if node.is_jump { index } else { usize::MAX }, Reverse(0));
        let mut urgencies: Vec<(usize, Reverse<usize>)> = self.nodes.iter().enumerate().map(own).collect();
        // A bond within an old bundle can point forwards, which the second round follows.
        for index in (0..self.nodes.len()).rev().cycle().take(2 * self.nodes.len()) {
            let (exit, Reverse(height)) = urgencies[index];
            for &(earlier, bond) in &self.nodes[index].follows {
                let step = usize::from(matches!(bond, Bond::After | Bond::Reads(_)));
                urgencies[earlier] = urgencies[earlier].min((exit, Reverse(height + step)));
            }
        }
        let mut order: Vec<usize> = (0..self.nodes.len()).collect();
        order.sort_by_key(|&index| urgencies[index]);
        order
    }

    fn issuable(
        &self,
        index: usize,
        cycle: usize,
        placed: &[Placed],
        row: &[Row],
        variants: &Variants,
        context: Context,
    ) -> Option<Operation> {
        let (machine, node) = (context.selector.machine, &self.nodes[index]);
        let (mut forwarded, mut guard): (u8, Option<Guard>) = (0, None);
        // The producers of forwarded operands.
        let mut feeders: smallvec::SmallVec<[(u8, &Operation); 2]> = Default::default();
        for &(earlier, bond) in &node.follows {
            let (then, other) = placed[earlier].as_ref()?;
            let form = &machine.forms[other.form];
            match bond {
                _ if *then < cycle => {}
                // A marker that jumps is its bundle's only jump.
                _ if node.is_jump
                    && self.nodes[earlier].is_jump
                    && machine.forms[node.operation.form].marker.is_some() =>
                {
                    return None;
                }
                Bond::NotBefore => {}
                Bond::Reads(operand)
                    if other.fields[*form.outputs.first()? as usize] == node.operation.fields[operand as usize] =>
                {
                    forwarded |= 1 << operand;
                    feeders.push((operand, other));
                }
                Bond::Unless if guard.is_none() && !node.is_jump => {
                    let (operand, sense) = form.guard()?;
                    let Field::Register(register) = other.fields[operand as usize] else { return None };
                    guard = Some((register, !sense));
                    let is_forwarded = form.operands[operand as usize].forwarded.is_some();
                    forwarded |= u8::from(is_forwarded).checked_shl(node.operation.fields.len() as u32)?;
                }
                _ => return None,
            }
        }
        variants.of(node.operation, forwarded, guard, machine).find(|variant| {
            let is_fed = |&(operand, feeder): &(u8, &Operation)| {
                let spot = machine.forms[variant.form].operands[operand as usize].forwarded;
                spot.is_some_and(|spot| context.timing.forms[feeder.form].feeds.contains(&spot))
            };
            context.scheduler.fits(variant.form, row) && feeders.iter().all(is_fed)
        })
    }
}
