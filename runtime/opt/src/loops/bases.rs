//! Chooses the base registers of a loop's accesses together, and sets them up before the loop.
//!
//! Selection sees one address at a time, so it finds neither of these:
//!
//! ```text
//! load (table + (i << 2)) + 1028      =>      row = table + 1028  ...  load row + (i << 2)
//!
//! load @state + 4                     =>      base = @state  ...  load base + 4
//! load @state + 8                                                 load base + 8
//! ```
//!
//! The first lets a machine with indexed addressing use that, and the second saves building each address. A base holds a
//! register throughout its loop, so only innermost loops without calls get any, and only a few.
//!
//! Anywhere in the function, `(index + @table) + 8` also becomes `index + @table+8` if nothing else reads the inner sum.
//!
//! Simplification would undo all this, so the pass comes after the last. It hides which object an address lies in, so
//! it comes after `addresses`.

use crate::Target;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::tuning::bases::*;
use index_vec::IndexVec;
use mdl_core::Op;
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Address, Block, BlockData, Edge, Function, Inst, Kind, Operand, Type, Value, narrate};
use mdl_select::Aim;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

pub(crate) fn choose(function: &mut Function, target: &Target) -> bool {
    if target.tuning.aim == Aim::Size || !target.tuning.steps_pointers {
        return false;
    }
    let flow = super::with_preheaders(function);
    let frequencies = flow.frequencies(function);
    let definitions = ValueDefinitions::of(function);
    let uses = function.use_counts();
    let mut changed = move_offsets_into_symbols(function, &definitions, &uses);
    for (id, innermost) in flow.loops.iter_enumerated().filter(|(_, candidate)| candidate.is_innermost) {
        let mut insts = innermost.blocks.iter().flat_map(|&block| &function.blocks[block].insts);
        if insts.any(|inst| matches!(inst.kind, Kind::Call(_))) {
            continue;
        }
        let is_frequent = |block: &Block| frequencies[*block] >= LEAST_ACCESS_SHARE * frequencies[innermost.header];
        let mut chooser = BaseChooser {
            target,
            flow: &flow,
            id,
            preheader: flow.preheader(function, id).expect("every loop was given a preheader"),
            blocks: innermost.blocks.iter().copied().filter(is_frequent).collect(),
            registers_left: target.registers_in_cluster() / REGISTERS_FOR_EACH_BASE,
        };
        if target.abilities.has_scaled_index() {
            changed |= chooser.move_offsets_into_bases(function, &definitions, &uses);
        }
        changed |= chooser.share_symbols(function);
    }
    changed
}

/// The two terms of a sum that has just one reader.
fn private_sum(operand: Operand, definitions: &ValueDefinitions, uses: &IndexVec<Value, u32>) -> Option<[Operand; 2]> {
    match definitions.binary(operand) {
        Some((Op::Add, a, b)) if uses[operand.value()?] == 1 => Some([a, b]),
        _ => None,
    }
}

/// Rewrites `(index + @symbol) + offset` anywhere, since a symbol takes its offset with no register. `simplify` took the
/// offset out for neighbours to share the sum, and none does.
fn move_offsets_into_symbols(
    function: &mut Function,
    definitions: &ValueDefinitions,
    uses: &IndexVec<Value, u32>,
) -> bool {
    let mut changed = false;
    for inst in function.blocks.iter_mut().flat_map(|block| &mut block.insts) {
        if inst.opcode() == Some(Op::Add.w32())
            && let [sum, Operand::Const(offset)] = inst.args[..]
            && let Some([index, Operand::Address(symbol)]) = private_sum(sum, definitions, uses)
        {
            inst.args[0] = index;
            inst.args[1] = Operand::Address(Address { offset: symbol.offset.wrapping_add(offset as i32), ..symbol });
            changed = true;
        }
    }
    changed
}

struct BaseChooser<'a> {
    target: &'a Target<'a>,
    flow: &'a Flow,
    id: LoopId,
    preheader: Block,
    /// Those of the loop that run often enough to count.
    blocks: Vec<Block>,
    registers_left: usize,
}

impl BaseChooser<'_> {
    /// Rewrites `(invariant + index) + offset`, where only an access reads either sum.
    fn move_offsets_into_bases(
        &mut self,
        function: &mut Function,
        definitions: &ValueDefinitions,
        uses: &IndexVec<Value, u32>,
    ) -> bool {
        let private_sum = |operand: Operand| private_sum(operand, definitions, uses);
        let varies = |operand: Operand| definitions.varies(operand, self.flow, self.id);
        let mut bases: FxHashMap<[Operand; 2], Operand> = FxHashMap::default();
        let mut new_terms: FxHashMap<Value, [Operand; 2]> = FxHashMap::default();
        let addresses: Vec<Operand> =
            self.blocks.iter().flat_map(|&block| &function.blocks[block].insts).filter_map(address_of).collect();
        let mut builder = IrBuilder::for_end_of(function, self.preheader);
        for address in addresses.into_iter().filter(|&address| varies(address)) {
            let Some([sum, offset @ Operand::Const(_)]) = private_sum(address) else { continue };
            let Some([a, b]) = private_sum(sum) else { continue };
            let [invariant, index] = if varies(a) { [b, a] } else { [a, b] };
            if varies(invariant) || !varies(index) || invariant.value().is_none() {
                continue;
            }
            let base = match bases.entry([invariant, offset]) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(_) if self.registers_left == 0 => continue,
                Entry::Vacant(place) => {
                    self.registers_left -= 1;
                    *place.insert(builder.op(Op::Add, invariant, offset))
                }
            };
            new_terms.insert(address.value().expect("a sum is a value"), [base, index]);
        }
        builder.append_to(self.preheader);
        if new_terms.is_empty() {
            return false;
        }

        narrate!(Bases, "{} bases take over the offsets of {} indexed accesses", bases.len(), new_terms.len());
        for &block in &self.flow.loops[self.id].blocks {
            for inst in &mut function.blocks[block].insts {
                if let Some(terms) = inst.results.first().and_then(|result| new_terms.get(result)) {
                    inst.args = terms[..].into();
                }
            }
        }
        true
    }

    /// Gives a base to each run of nearby constant addresses in one symbol, the longest runs first.
    fn share_symbols(&mut self, function: &mut Function) -> bool {
        let mut sites: BTreeMap<Address, Vec<(Block, usize)>> = BTreeMap::new();
        for &block in &self.blocks {
            for (index, inst) in function.blocks[block].insts.iter().enumerate() {
                if let Some(Operand::Address(address)) = address_of(inst) {
                    sites.entry(address).or_default().push((block, index));
                }
            }
        }
        let mut runs: Vec<Vec<Address>> = Vec::new();
        for &address in sites.keys() {
            let is_near = |first: Address| {
                first.target == address.target && first.offset.abs_diff(address.offset) <= self.target.reach as u32
            };
            match runs.last_mut() {
                Some(run) if is_near(run[0]) => run.push(address),
                _ => runs.push(vec![address]),
            }
        }
        runs.retain(|run| run.len() >= FEWEST_SHARING);
        runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
        runs.truncate(self.registers_left);
        if runs.is_empty() {
            return false;
        }

        let firsts: Vec<Operand> = runs.iter().map(|run| Operand::Address(run[0])).collect();
        let bases = self.pass_through_edge(function, &firsts);
        let mut rewritten = Vec::new();
        for (run, base) in runs.iter().zip(bases) {
            narrate!(Bases, "one base serves {} addresses in a symbol", run.len());
            for address in run {
                let offset = address.offset.wrapping_sub(run[0].offset);
                rewritten.extend(sites[address].iter().map(|&site| (site, base, offset)));
            }
        }
        // From the end, so that the new additions do not move the accesses that are still to come.
        rewritten.sort_unstable();
        for &((block, index), base, offset) in rewritten.iter().rev() {
            super::rebase_access(function, block, index, base, offset);
        }
        true
    }

    /// Makes the constants into parameters of the preheader. Selection would fold any other copy of them away.
    fn pass_through_edge(&self, function: &mut Function, constants: &[Operand]) -> Vec<Value> {
        let params: Vec<Value> = constants.iter().map(|_| function.values.push(Type::I32)).collect();
        let next = function.blocks.next_idx();
        let old = &mut function.blocks[self.preheader];
        let jump = Inst::new(Kind::Jump, &[], &[], old.terminator().location);
        let insts = std::mem::replace(&mut old.insts, vec![jump]);
        let edges = std::mem::replace(&mut old.edges, vec![Edge::new(next, constants)]);
        function.blocks.push(BlockData { params: params.clone(), insts, edges });
        params
    }
}

fn address_of(inst: &Inst) -> Option<Operand> {
    inst.addressing().map(|(_, position)| inst.args[position])
}
