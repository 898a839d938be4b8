//! Gives registers to pieces of webs, longest first. A piece that finds none evicts lighter ones, or is split:
//! at the bounds of loops, then into runs within blocks, then around single instructions. The rest is in memory.

use super::positions::{Point, Positions, STRIDE, Span, Timeline};
use super::webs::{Demand, Touch, Webs, allowed_by};
use crate::Failure;
use index_vec::{IndexVec, index_vec};
use mdl_core::plan::BankId;
use mdl_core::{Register, RegisterSet};
use mdl_ir::Value;
use mdl_ir::flow::LoopId;
use mdl_select::{Selected, Selector};
use smallvec::SmallVec;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

mdl_core::index!(pub(super) PieceId: u32);

/// Added to a piece's length, so that very short ones do not outweigh everything.
const LENGTH_BIAS: f32 = 40.0;
/// What saving and restoring a preserved register costs, in accesses for each call of the function.
const SAVE_COST: f32 = 2.0;

/// How a piece is split next.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// By the loops at this depth.
    Loops(u32),
    Runs,
    Instructions,
    Unsplittable,
}

pub(super) struct Piece {
    pub web: Value,
    pub spans: SmallVec<[Span; 2]>,
    pub register: Option<Register>,
    touches: SmallVec<[Touch; 2]>,
    stage: Stage,
    weight: f32,
}

pub(super) struct Assigner<'a> {
    pub pieces: IndexVec<PieceId, Piece>,
    pub occupants: IndexVec<Register, Timeline<PieceId>>,
    /// The preserved registers that are in use.
    pub saved: RegisterSet,
    selected: &'a Selected,
    selector: Selector<'a>,
    positions: &'a Positions,
    webs: &'a mut Webs,
    withheld: RegisterSet,
    arguments: RegisterSet,
    queue: BinaryHeap<(u32, Reverse<PieceId>)>,
    /// The search in each bank goes on after the last register chosen, so that false dependences are rare.
    cursor: IndexVec<BankId, Register>,
}

impl<'a> Assigner<'a> {
    pub fn run(
        selected: &'a Selected,
        selector: Selector<'a>,
        positions: &'a Positions,
        webs: &'a mut Webs,
        withheld: RegisterSet,
    ) -> Result<Self, Failure> {
        let abi = &selector.machine.abi;
        let mut assigner = Assigner {
            pieces: IndexVec::new(),
            occupants: index_vec![Timeline::default(); selector.machine.registers.len()],
            saved: RegisterSet::default(),
            selected,
            selector,
            positions,
            webs,
            withheld,
            arguments: abi.arguments.iter().chain(&abi.float_arguments).copied().collect(),
            queue: BinaryHeap::new(),
            cursor: index_vec![Register::new(0); selector.abilities.catalog.banks.len()],
        };
        for value in assigner.webs.webs.indices() {
            let web = &assigner.webs.webs[value];
            if !web.spans.is_empty() {
                assigner.add(value, web.spans.clone(), web.touches.clone(), Stage::Loops(1));
            }
        }
        while let Some((_, Reverse(id))) = assigner.queue.pop() {
            let allowed = assigner.allowed(&assigner.pieces[id]);
            match assigner.find_free(id, allowed).or_else(|| assigner.evict(id, allowed)) {
                Some(register) => assigner.assign(id, register),
                None => assigner.split(id)?,
            }
        }
        Ok(assigner)
    }

    fn add(&mut self, web: Value, spans: SmallVec<[Span; 2]>, touches: SmallVec<[Touch; 2]>, stage: Stage) {
        let mut piece = Piece { web, spans, register: None, touches, stage, weight: 0.0 };
        piece.weight = match stage {
            // One that has fewer registers to choose from can still move another out of its way.
            Stage::Unsplittable => f32::MAX / (1 + self.allowed(&piece).len()) as f32,
            _ => self.benefit(&piece) / (length(&piece) as f32 + LENGTH_BIAS),
        };
        let id = self.pieces.push(piece);
        self.enqueue(id);
    }

    fn enqueue(&mut self, id: PieceId) {
        let piece = &self.pieces[id];
        // A short piece with a hint goes early, before a longer one takes its register by chance.
        let is_hinted = self.webs.webs[piece.web].hint.is_some();
        self.queue.push((length(piece).saturating_add(if is_hinted { 1 << 30 } else { 0 }), Reverse(id)));
    }

    /// The memory accesses that a register saves.
    fn benefit(&self, piece: &Piece) -> f32 {
        match self.webs.webs[piece.web].recipe {
            Some(_) => piece
                .touches
                .iter()
                .filter(|touch| touch.demand != Demand::Anywhere)
                .map(|touch| touch.frequency / 2.0)
                .sum(),
            None => piece.touches.iter().map(|touch| touch.frequency).sum(),
        }
    }

    fn calls_within(&self, span: Span) -> bool {
        let calls = &self.webs.calls;
        calls.get(calls.partition_point(|&call| call < span.start)).is_some_and(|&call| call < span.end)
    }

    fn allowed(&self, piece: &Piece) -> RegisterSet {
        let bank = self.selected.banks[piece.web];
        let mut allowed = allowed_by(Demand::AnyRegister, bank, self.selector) - self.withheld;
        for touch in &piece.touches {
            if let Demand::Class(class) = touch.demand {
                allowed = allowed & self.selector.machine.classes[class].registers;
            }
        }
        if piece.spans.iter().any(|&span| self.calls_within(span)) {
            let is_worth_saving = self.benefit(piece) >= SAVE_COST;
            allowed = allowed & if is_worth_saving { self.selector.machine.abi.preserved } else { self.saved };
        }
        allowed
    }

    fn find_free(&mut self, id: PieceId, allowed: RegisterSet) -> Option<Register> {
        let piece = &self.pieces[id];
        let is_free = |register: &Register| self.occupants[*register].is_free(&piece.spans);
        if let Some(hint) = self.webs.webs[piece.web].hint.filter(|&hint| allowed.contains(hint)).filter(is_free) {
            return Some(hint);
        }
        let unsaved = self.selector.machine.abi.preserved - self.saved;
        let cursor = &mut self.cursor[self.selected.banks[piece.web]];
        let plain = allowed - unsaved - self.arguments - self.saved;
        let in_turn = plain
            .iter()
            .filter(|register| *register > *cursor)
            .chain(plain.iter().take_while(|register| *register <= *cursor));
        if let Some(found) = { in_turn }.find(is_free) {
            *cursor = found;
            return Some(found);
        }
        [self.saved, self.arguments, unsaved]
            .into_iter()
            .find_map(|registers| (allowed & registers).iter().find(is_free))
    }

    /// Frees the register whose heaviest occupant is lightest, if that is lighter than the piece.
    fn evict(&mut self, id: PieceId, allowed: RegisterSet) -> Option<Register> {
        let piece = &self.pieces[id];
        let in_the_way = |register: Register| {
            let occupants = &self.occupants[register];
            piece.spans.iter().flat_map(move |&span| occupants.overlapping(span))
        };
        let (mut best, mut to_beat) = (None, piece.weight);
        for register in allowed.iter() {
            let mut weights = in_the_way(register).map(|other| self.pieces[other].weight);
            if let Some(heaviest) =
                weights.try_fold(0.0, |heaviest: f32, weight| (weight < to_beat).then_some(heaviest.max(weight)))
            {
                (best, to_beat) = (Some(register), heaviest);
            }
        }
        let register = best?;
        for other in in_the_way(register).collect::<Vec<_>>() {
            if self.pieces[other].register.take().is_some() {
                self.occupants[register].remove(&self.pieces[other].spans);
                self.enqueue(other);
            }
        }
        best
    }

    fn assign(&mut self, id: PieceId, register: Register) {
        let piece = &mut self.pieces[id];
        piece.register = Some(register);
        self.occupants[register].insert(&piece.spans, id);
        if self.selector.machine.abi.preserved.contains(register) {
            self.saved.insert(register);
        }
        let Webs { webs, leader, .. } = &mut *self.webs;
        webs[piece.web].hint = Some(register);
        for partner in std::mem::take(&mut webs[piece.web].partners) {
            webs[leader[partner]].hint.get_or_insert(register);
        }
    }

    fn split(&mut self, id: PieceId) -> Result<(), Failure> {
        let piece = &mut self.pieces[id];
        let (web, mut stage) = (piece.web, piece.stage);
        let (spans, mut touches) = (std::mem::take(&mut piece.spans), std::mem::take(&mut piece.touches));
        if let Stage::Loops(depth) = stage {
            if self.split_at_loops(web, &spans, &touches, depth) {
                return Ok(());
            }
            stage = Stage::Runs;
        }
        if stage == Stage::Unsplittable {
            return Err(Failure::TooFewRegisters);
        }
        touches.retain(|touch| touch.demand != Demand::Anywhere);
        let gap = |point: Point| point - point % STRIDE;
        let go_together = |a: &Touch, b: &Touch| {
            let is_one_run = || {
                self.positions.owner(a.point) == self.positions.owner(b.point)
                    && !self.calls_within(Span { start: a.point, end: b.point })
            };
            gap(a.point) == gap(b.point) || stage == Stage::Runs && is_one_run()
        };
        for run in touches.chunk_by(go_together).collect::<Vec<_>>() {
            let bounds = Span { start: gap(run[0].point), end: gap(run[run.len() - 1].point) + STRIDE };
            let from = spans.partition_point(|span| span.end <= bounds.start);
            let inside =
                spans[from..].iter().take_while(|span| span.start < bounds.end).map(|span| span.within(bounds));
            let stage = if bounds.end - bounds.start == STRIDE { Stage::Unsplittable } else { Stage::Instructions };
            self.add(web, inside.collect(), run.into(), stage);
        }
        Ok(())
    }

    /// Makes a piece for each loop in which the value is used, from `depth` inwards until that divides the piece.
    fn split_at_loops(&mut self, web: Value, spans: &[Span], touches: &[Touch], depth: u32) -> bool {
        let (flow, positions) = (&self.selected.flow, self.positions);
        let loop_at =
            |point: Point| flow.loops_around(positions.owner(point)).find(|&id| flow.loops[id].depth == depth);
        let mut parts: BTreeMap<Option<LoopId>, (SmallVec<[Span; 2]>, SmallVec<[Touch; 2]>)> = BTreeMap::new();
        for &span in spans {
            let mut start = span.start;
            while start < span.end {
                let end = positions.block(positions.owner(start)).end.min(span.end);
                let own = &mut parts.entry(loop_at(start)).or_default().0;
                match own.last_mut() {
                    Some(last) if last.end == start => last.end = end,
                    _ => own.push(Span { start, end }),
                }
                start = end;
            }
        }
        if parts.len() == 1 {
            return !parts.contains_key(&None) && self.split_at_loops(web, spans, touches, depth + 1);
        }
        touches.iter().for_each(|&touch| parts.entry(loop_at(touch.point)).or_default().1.push(touch));
        for (around, (spans, touches)) in parts.into_iter().filter(|(_, (_, touches))| !touches.is_empty()) {
            self.add(web, spans, touches, if around.is_some() { Stage::Loops(depth + 1) } else { Stage::Runs });
        }
        true
    }
}

fn length(piece: &Piece) -> u32 {
    piece.spans.iter().map(|span| span.end - span.start).sum()
}
