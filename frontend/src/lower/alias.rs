//! What LLVM's IR says about each memory access: its object, its C type and its `restrict` scopes.

use super::function::Lowering;
use super::lifetimes::{self, Sharing};
use super::{Meaning, Unit};
use crate::fault::{Result, refuse};
use crate::llvm::metadata::NodeId;
use crate::llvm::syntax::{Body, Cast, LocalId, MemoryFlags, Notes, Operation, Placed, Typed, Value};
use crate::llvm::types::{MAX_OBJECT_BYTES, Shape, TypeId};
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Access, Block, Function, Object, Slot, SlotData};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

#[derive(Clone, Copy, Default, PartialEq)]
struct Origin {
    object: Object,
    read_only: bool,
}

impl Origin {
    /// What is known of a pointer that has either origin.
    fn or(self, other: Origin) -> Origin {
        let object = if self.object == other.object { self.object } else { Object::Unknown };
        Origin { object, read_only: self.read_only && other.read_only }
    }
}

#[derive(Default)]
pub struct Aliasing {
    /// For a value that is derived from others, `None` until one of those is known.
    origins: IndexVec<LocalId, Option<Origin>>,
    /// Each scope's bit, or `None` for one that is dropped.
    scope_bits: FxHashMap<NodeId, Option<u64>>,
    kept_scopes: u32,
    /// For each list of scopes: the bits of an access that is in them, and of one that avoids them.
    lists: FxHashMap<NodeId, (u64, u64)>,
    /// Absent unless some locals share a slot.
    sharing: Option<Sharing>,
    /// Whether, at the current instruction, a pointer of unknown origin may point into a shared slot.
    is_exposed: bool,
}

impl Aliasing {
    /// Also gives `function` its slots.
    pub(super) fn of(unit: &Unit, body: &Body, flow: &Flow, function: &mut Function) -> Result<Aliasing, Placed> {
        let origins = index_vec![Some(Origin::default()); unit.reader.local_names().len()];
        let mut aliasing = Aliasing { origins, ..Aliasing::default() };
        let mut set = |local, object| aliasing.origins[local] = Some(Origin { object, read_only: false });
        let mut number = 0;
        for param in &body.params {
            set(
                param.local,
                if param.attributes.restricted { Object::Restricted(number) } else { Object::Parameter(number) },
            );
            let members = unit.reader.types.members(param.ty).map_err(|fault| (fault, body.notes))?;
            let is_by_address = unit.reader.types[param.ty].shape == Shape::Quad;
            number += if is_by_address { 1 } else { members.iter().map(|(_, scalar)| scalar.parts().1 as u32).sum() };
        }
        for instruction in &body.blocks[Function::ENTRY].operations {
            let slot = fixed_slot(unit, &instruction.action).map_err(|fault| (fault, instruction.notes))?;
            if let Some((slot, local)) = slot.zip(instruction.result) {
                set(local, Object::Local(function.slots.push(slot)));
            }
        }
        aliasing.trace_pointers(unit, body, flow);
        aliasing.drop_renewed_scopes(unit, body, flow);
        aliasing.share_slots(unit, body, flow, function);
        Ok(aliasing)
    }

    fn share_slots(&mut self, unit: &Unit, body: &Body, flow: &Flow, function: &mut Function) {
        self.sharing = lifetimes::share(unit, body, flow, &function.slots, &|local| self.slot_of(local));
        let Some(sharing) = &mut self.sharing else { return };
        function.slots = std::mem::take(&mut sharing.slots);
        for origin in self.origins.iter_mut().flatten() {
            if let Object::Local(slot) = &mut origin.object {
                *slot = sharing.renamed[*slot];
            }
        }
    }

    /// Makes this operation of the source the current instruction.
    pub fn move_to(&mut self, block: Block, position: usize) {
        self.is_exposed = self.sharing.as_ref().is_some_and(|sharing| sharing.is_exposed[block][position]);
    }

    fn may_be_shared(&self, object: Object) -> bool {
        match object {
            Object::Local(slot) => self.sharing.as_ref().is_some_and(|sharing| sharing.is_shared[slot]),
            Object::Unknown => self.is_exposed,
            _ => false,
        }
    }

    /// The slot that an `alloca` has become, or that another pointer points into.
    pub fn slot_of(&self, local: LocalId) -> Option<Slot> {
        if let Object::Local(slot) = self.origins[local]?.object { Some(slot) } else { None }
    }

    fn trace_pointers(&mut self, unit: &Unit, body: &Body, flow: &Flow) {
        let mut derived: Vec<(LocalId, SmallVec<[&Value; 2]>)> = Vec::new();
        for block in flow.order.iter().map(|&block| &body.blocks[block]) {
            for phi in block.phis.iter().filter(|phi| phi.action.ty == TypeId::POINTER) {
                derived.extend(
                    phi.result.map(|local| (local, phi.action.incoming.iter().map(|(_, value)| value).collect())),
                );
            }
            derived.extend(block.operations.iter().filter_map(|inst| inst.result.zip(pointer_sources(&inst.action))));
        }
        for (local, _) in &derived {
            self.origins[*local] = None;
        }
        let mut users: FxHashMap<LocalId, SmallVec<[LocalId; 2]>> = FxHashMap::default();
        let mut arriving: Vec<(LocalId, Origin)> = Vec::new();
        for (local, sources) in &derived {
            for source in sources {
                match (self.origin(unit, source), source) {
                    (None, Value::Local(source)) => users.entry(*source).or_default().push(*local),
                    (known, _) => arriving.extend(known.map(|origin| (*local, origin))),
                }
            }
        }
        while let Some((local, origin)) = arriving.pop() {
            let merged = self.origins[local].map_or(origin, |known| known.or(origin));
            if self.origins[local].replace(merged) != Some(merged) {
                arriving.extend(users.get(&local).into_iter().flatten().map(|&user| (user, merged)));
            }
        }
    }

    fn origin(&self, unit: &Unit, pointer: &Value) -> Option<Origin> {
        if let Value::Local(local) = pointer {
            return self.origins[*local];
        }
        Some(match pointer.base_global().map(|id| (unit.meanings[id], unit.header(id).read_only)) {
            Some((Meaning::Address(symbol, _), read_only)) => Origin { object: Object::Global(symbol), read_only },
            _ => Origin::default(),
        })
    }

    /// A scope begins anew each time its declaration runs, so it says nothing about two iterations of a loop
    /// around that. The back end compares iterations of innermost loops.
    fn drop_renewed_scopes(&mut self, unit: &Unit, body: &Body, flow: &Flow) {
        let mut irreducible = None;
        for &block in &flow.order {
            for instruction in &body.blocks[block].operations {
                if let Operation::Call(call) = &instruction.action
                    && let (Value::Global(callee), [(Typed { value: Value::Metadata(Some(list)), .. }, _)]) =
                        (&call.callee, &call.args[..])
                    && unit.header(*callee).name == "llvm.experimental.noalias.scope.decl"
                    && (flow.loop_of[block].is_some_and(|id| flow.loops[id].is_innermost)
                        || irreducible.get_or_insert_with(|| irreducible_cycles(body, flow))[block])
                {
                    let scopes = unit.metadata.scopes(*list).unwrap_or_default();
                    self.scope_bits.extend(scopes.into_iter().map(|(scope, _)| (scope, None)));
                }
            }
        }
    }

    fn list_bits(&mut self, unit: &Unit, list: NodeId) -> (u64, u64) {
        if let Some(&bits) = self.lists.get(&list) {
            return bits;
        }
        // Each domain's scopes, and whether all of them are kept.
        let mut domains: Vec<(NodeId, u64, bool)> = Vec::new();
        for (scope, domain) in unit.metadata.scopes(list).unwrap_or_default() {
            let bit = *self.scope_bits.entry(scope).or_insert_with(|| {
                self.kept_scopes += 1;
                1u64.checked_shl(self.kept_scopes - 1)
            });
            match domains.iter_mut().find(|(known, ..)| *known == domain) {
                Some((_, bits, complete)) => {
                    (*bits, *complete) = (*bits | bit.unwrap_or(0), *complete && bit.is_some())
                }
                None => domains.push((domain, bit.unwrap_or(0), bit.is_some())),
            }
        }
        // Avoiding all of an access's scopes in any one domain proves independence. The first is the innermost call's.
        let inside = domains.iter().find(|(.., complete)| *complete).map_or(0, |&(_, bits, _)| bits);
        let bits = (inside, domains.iter().fold(0, |all, (_, bits, _)| all | bits));
        self.lists.insert(list, bits);
        bits
    }
}

fn fixed_slot(unit: &Unit, operation: &Operation) -> Result<Option<SlotData>> {
    let types = &unit.reader.types;
    let Operation::Alloca { ty, count, align } = operation else { return Ok(None) };
    let count = match count {
        None => 1,
        Some(Typed { ty, value: Value::Bits(count) }) if matches!(types[*ty].shape, Shape::Integer(_)) => *count,
        Some(_) => return Ok(None),
    };
    let ty = types.sized(*ty)?;
    match count.saturating_mul(ty.size.into()) {
        bytes @ ..=MAX_OBJECT_BYTES => Ok(Some(SlotData { bytes: bytes as u32, align: align.unwrap_or(ty.align) })),
        _ => refuse("an object of 2 GiB or more"),
    }
}

/// The pointers into whose objects the result points, if it is derived from pointers alone.
fn pointer_sources(operation: &Operation) -> Option<SmallVec<[&Value; 2]>> {
    match operation {
        Operation::Address { base, .. } | Operation::Cast(Cast::Bits, base, _) | Operation::Freeze(base) => {
            Some(smallvec![&base.value])
        }
        Operation::Select(operands) if operands[1].ty == TypeId::POINTER => {
            Some(smallvec![&operands[1].value, &operands[2].value])
        }
        _ => None,
    }
}

/// The blocks that lie on a cycle through an edge that leads backwards, but not to a dominator.
fn irreducible_cycles(body: &Body, flow: &Flow) -> IndexVec<Block, bool> {
    let mut position: IndexVec<Block, usize> = index_vec![0; body.blocks.len()];
    for (index, &block) in flow.order.iter().enumerate() {
        position[block] = index;
    }
    let edges = flow.order.iter().flat_map(|&from| body.blocks[from].successors.iter().map(move |&to| (from, to)));
    let (sources, targets): (Vec<Block>, Vec<Block>) =
        edges.filter(|&(from, to)| position[to] <= position[from] && !flow.dominates(to, from)).unzip();
    let reach = |mut pending: Vec<Block>, neighbours: &dyn Fn(Block) -> Vec<Block>| {
        let mut reached: IndexVec<Block, bool> = index_vec![false; body.blocks.len()];
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut reached[block], true) {
                pending.extend(neighbours(block));
            }
        }
        reached
    };
    let after = reach(targets, &|block| body.blocks[block].successors.to_vec());
    let before = reach(sources, &|block| flow.predecessors[block].iter().map(|&(from, _)| from).collect());
    after.iter().zip(&before).map(|(after, before)| *after && *before).collect()
}

impl Lowering<'_, '_> {
    pub fn access(
        &mut self,
        pointer: &Typed,
        ty: TypeId,
        flags: MemoryFlags,
        notes: &Notes,
        is_load: bool,
    ) -> Result<Access> {
        let origin = self.aliasing.origin(self.unit, &pointer.value).unwrap_or_default();
        // Types and scopes describe one local, and say nothing of the next in the same slot.
        let notes = if self.aliasing.may_be_shared(origin.object) { &Notes::default() } else { notes };
        Ok(Access {
            align: flags.align.unwrap_or(self.types().sized(ty)?.align),
            volatile: flags.volatile,
            object: if is_load && origin.read_only && !flags.volatile { Object::ReadOnly } else { origin.object },
            tag: notes.tbaa.and_then(|node| self.unit.metadata.access_tag(node, &mut self.unit.module.tags)),
            scopes: notes.scopes.map_or(0, |list| self.aliasing.list_bits(self.unit, list).0),
            avoided_scopes: notes.avoided_scopes.map_or(0, |list| self.aliasing.list_bits(self.unit, list).1),
            ..Access::default()
        })
    }

    /// An access to an aligned word that the source does not spell out.
    pub fn word_access(&self, pointer: &Typed) -> Access {
        Access::to(self.aliasing.origin(self.unit, &pointer.value).unwrap_or_default().object, 4)
    }
}
