//! The moves that join the pieces of split webs, and that pass arguments along edges.
//!
//! A web's spill slot is written either each time that the web leaves a register, or once after each of its
//! definitions, whichever is expected to run less often.

use super::positions::{AFTER, Point, STRIDE, Span};
use super::webs::Webs;
use super::{Allocation, Place};
use index_vec::IndexVec;
use mdl_code::Selected;
use mdl_code::values::ValueLiveness;
use mdl_core::plan::BankId;
use mdl_ir::{Block, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// The moves of one site happen at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Site {
    Gap(Point),
    Edge(Block, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Move {
    pub from: Place,
    pub to: Place,
    pub bank: BankId,
}

/// One way to keep a web's slot up to date.
#[derive(Default)]
struct Stores {
    frequency: f32,
    moves: Vec<(Site, Move)>,
}

struct Finder<'a> {
    allocation: &'a Allocation,
    selected: &'a Selected,
    /// With the stand-ins, one of which may lead a web.
    banks: &'a IndexVec<Value, BankId>,
    moves: Vec<(Site, Move)>,
    /// For each web with a slot: the stores on leaving a register, and those after definitions.
    stores: FxHashMap<Value, [Stores; 2]>,
    /// A web and the end of a span in a register that only ever held what its slot holds.
    unchanged: FxHashSet<(Value, Point)>,
}

const ON_LEAVING: usize = 0;
const ON_DEFINITION: usize = 1;

pub(super) fn find(
    allocation: &Allocation,
    webs: &Webs,
    split: &[Value],
    selected: &Selected,
    liveness: &ValueLiveness,
) -> FxHashMap<Site, Vec<Move>> {
    let mut finder = Finder {
        allocation,
        selected,
        banks: &webs.banks,
        moves: Vec::new(),
        stores: FxHashMap::default(),
        unchanged: FxHashSet::default(),
    };
    split.iter().for_each(|&web| finder.within_blocks(web, webs));
    selected.function.blocks.indices().for_each(|block| finder.along_edges(block, liveness));
    for web in split {
        if let Some([leaving, defining]) = finder.stores.remove(web) {
            finder.moves.extend(if leaving.frequency < defining.frequency { leaving.moves } else { defining.moves });
        }
    }
    let mut sites: FxHashMap<Site, Vec<Move>> = FxHashMap::default();
    finder.moves.into_iter().for_each(|(site, new)| sites.entry(site).or_default().push(new));
    sites
}

impl Finder<'_> {
    fn store(&mut self, kind: usize, web: Value, site: Site, from: Place) {
        let Some(to @ Place::Slot(_)) = self.allocation.homes[web].filter(|&home| home != from) else { return };
        let frequencies = &self.selected.frequencies;
        let stores = &mut self.stores.entry(web).or_default()[kind];
        stores.frequency += match site {
            Site::Gap(point) => frequencies[self.allocation.positions.owner(point)],
            Site::Edge(block, edge) => {
                frequencies[block].min(frequencies[self.selected.function.blocks[block].edges[edge].to])
            }
        };
        stores.moves.push((site, Move { from, to, bank: self.banks[web] }));
    }

    /// Joins a web's place at the end of `before` to its place at `after`.
    fn join(&mut self, web: Value, site: Site, before: Point, after: Point) {
        let (Some(from), Some(to)) = (self.allocation.place(web, before - 1), self.allocation.place(web, after)) else {
            return;
        };
        match to {
            _ if from == to => {}
            Place::Register(_) => self.moves.push((site, Move { from, to, bank: self.banks[web] })),
            _ if self.unchanged.contains(&(web, before)) => {}
            _ => self.store(ON_LEAVING, web, site, from),
        }
    }

    fn within_blocks(&mut self, id: Value, webs: &Webs) {
        let (web, positions) = (&webs.webs[id], &self.allocation.positions);
        let is_live = |point: Point| {
            web.spans.get(web.spans.partition_point(|span| span.end <= point)).is_some_and(|span| span.start <= point)
        };
        let crosses = |point: Point| positions.is_inner_gap(point) && is_live(point - 1) && is_live(point);
        let is_written = |span: Span| {
            let inside = web.touches[web.touches.partition_point(|touch| touch.point < span.start)..].iter();
            inside.take_while(|touch| touch.point < span.end).any(|touch| touch.is_write)
        };
        let in_register = |point: Point| self.allocation.registers[id].at(point).is_some();
        for &(span, _) in &self.allocation.registers[id].0 {
            if crosses(span.start) {
                self.join(id, Site::Gap(span.start), span.start, span.start);
                let was_stored = !in_register(span.start - 1) || self.unchanged.contains(&(id, span.start));
                if was_stored && positions.owner(span.start) == positions.owner(span.end - 1) && !is_written(span) {
                    self.unchanged.insert((id, span.end));
                }
            }
            if crosses(span.end) && !in_register(span.end) {
                self.join(id, Site::Gap(span.end), span.end, span.end);
            }
        }
        for written in web.touches.iter().filter(|touch| touch.is_write) {
            let after = written.point - written.point % STRIDE + AFTER;
            if let Some(from) = self.allocation.place(id, after).filter(|_| is_live(after + 1)) {
                self.store(ON_DEFINITION, id, Site::Gap(after + 1), from);
            }
        }
    }

    fn along_edges(&mut self, block: Block, liveness: &ValueLiveness) {
        let (allocation, function) = (self.allocation, &self.selected.function);
        let end = allocation.positions.block(block).end;
        for (index, edge) in function.blocks[block].edges.iter().enumerate() {
            let (site, start) = (Site::Edge(block, index), allocation.positions.block(edge.to).start);
            for web in liveness.live_in[edge.to].iter().map(|&value| allocation.leader[value]) {
                if allocation.whole[web].is_none() {
                    self.join(web, site, end, start);
                }
            }
            for (arg, &param) in edge.args.iter().zip(&function.blocks[edge.to].params) {
                let (Some(arg), web) = (arg.value(), allocation.leader[param]) else { continue };
                if allocation.leader[arg] == web {
                    self.join(web, site, end, start);
                } else if let (Some(from), Some(to)) = (allocation.place(arg, end - 1), allocation.place(param, start))
                {
                    if from != to {
                        self.moves.push((site, Move { from, to, bank: self.banks[param] }));
                    }
                    if matches!(to, Place::Register(_)) {
                        self.store(ON_DEFINITION, web, site, from);
                    }
                }
            }
        }
    }
}
