//! The dependence graph of a region, over values before allocation and over registers after it.

use super::pipeline::Pipeline;
use super::{Memory, Region, Style};
use crate::Context;
use mdl_core::{FormId, HotSpotId};
use mdl_ir::{Access, Object};
use petgraph::graph::{DiGraph, NodeIndex};
use smallvec::SmallVec;

/// A way to issue sooner than a dependence's latency, at one exact distance.
#[derive(Clone, Copy)]
pub(crate) enum Shortcut {
    /// This operand of the consumer names a hot-spot.
    HotSpot { spot: HotSpotId, distance: u8, operand: u8 },
    /// In the same bundle, with a form that forwards this operand.
    Forward(u8),
    /// In the same bundle, since the two have opposite guards.
    Exclusive,
}

#[derive(Clone, Copy)]
pub(crate) struct Dependence {
    pub latency: u8,
    pub shortcut: Option<Shortcut>,
}

impl Dependence {
    pub fn soonest(self) -> u32 {
        match self.shortcut {
            None => self.latency.into(),
            Some(Shortcut::HotSpot { distance, .. }) => distance.min(self.latency).into(),
            Some(Shortcut::Forward(_) | Shortcut::Exclusive) => 0,
        }
    }
}

/// A task's guard: its location, the task that wrote that, and the sense.
type Guard = (u32, Option<u32>, bool);

/// A task and one of its operands.
type Touch = (u32, u8);

#[derive(Clone, Default)]
struct History {
    writer: Option<Touch>,
    readers: SmallVec<[Touch; 2]>,
    /// The writer may share its bundle with the one before it, so a third cannot.
    is_paired: bool,
}

#[derive(Default)]
pub(crate) struct Dependences {
    /// Node `n` is task `n`, and every edge leads to a later task.
    pub graph: DiGraph<(), Dependence>,
    locations: Vec<History>,
    accesses: Vec<u32>,
    guards: Vec<Option<Guard>>,
}

impl Dependences {
    fn order(&mut self, from: u32, to: u32, latency: i32, shortcut: Option<Shortcut>) {
        self.graph.add_edge(
            NodeIndex::from(from),
            NodeIndex::from(to),
            Dependence { latency: latency.max(0) as u8, shortcut },
        );
    }

    fn exclusive(&self, first: u32, second: u32) -> Option<Shortcut> {
        let ((location, writer, sense), other) = self.guards[first as usize].zip(self.guards[second as usize])?;
        (other == (location, writer, !sense)).then_some(Shortcut::Exclusive)
    }

    pub fn build(&mut self, region: &Region, pipeline: &(impl Pipeline + ?Sized)) {
        self.graph.clear();
        self.accesses.clear();
        self.guards.clear();
        self.locations.resize(self.locations.len().max(region.locations), History::default());
        for (index, task) in (0..).zip(region.tasks) {
            self.graph.add_node(());
            let guard = region.context.timing.forms[task.form].guard.and_then(|(operand, sense)| {
                let &(location, _) = task.reads.iter().find(|read| read.1 == operand)?;
                Some((location, self.locations[location as usize].writer.map(|writer| writer.0), sense))
            });
            self.guards.push(guard);
            self.add_registers(region, index, pipeline);
            if !matches!(task.memory, Memory::None) {
                self.add_memory(region, index);
            }
        }
        for &(first, second) in region.preferences {
            self.order(first, second, 0, None);
        }
        for &(location, _) in region.tasks.iter().flat_map(|task| task.reads.iter().chain(&task.writes)) {
            let history = &mut self.locations[location as usize];
            (history.writer, history.is_paired) = (None, false);
            history.readers.clear();
        }
    }

    fn add_registers(&mut self, region: &Region, index: u32, pipeline: &(impl Pipeline + ?Sized)) {
        let form_of = |task: u32| region.tasks[task as usize].form;
        let timing_of = |task: u32| &region.context.timing.forms[form_of(task)];
        // How many cycles after the writer a reader can issue and see the new value.
        let distance = |(writer, written): Touch, (reader, read): Touch| {
            let latency =
                timing_of(writer).write[written as usize].min(pipeline.bypass(form_of(writer), form_of(reader)));
            i32::from(latency) - i32::from(timing_of(reader).read[read as usize])
        };
        let task = &region.tasks[index as usize];
        // The second of two writes under opposite guards need not wait for the first, whose result it keeps.
        let pairing = |dependences: &Self, location: u32, operand: u8| {
            let history = &dependences.locations[location as usize];
            let (writer, written) = history.writer.filter(|_| !history.is_paired && task.writes.len() == 1)?;
            let lands =
                |task: u32, operand: u8| (timing_of(task).write[operand as usize], timing_of(task).soonest_bypass);
            let is_alike = task.writes[0].1 == operand && lands(writer, written) == lands(index, operand);
            dependences.exclusive(writer, index).filter(|_| is_alike)
        };
        let mut is_paired = false;
        for &(location, operand) in &task.reads {
            if let Some(writer) = self.locations[location as usize].writer {
                let paired = pairing(self, location, operand);
                is_paired |= paired.is_some();
                let reads_hot_spots = region.style == (Style::Parallel { hot_spots: true });
                let hot = || hot_spot(region.context, (form_of(writer.0), writer.1), (task.form, operand));
                let shortcut = paired.or_else(|| reads_hot_spots.then(hot).flatten());
                self.order(writer.0, index, distance(writer, (index, operand)).max(1), shortcut);
            }
            if region.reuses_locations {
                self.locations[location as usize].readers.push((index, operand));
            }
        }
        for &(location, operand) in &task.writes {
            let paired = pairing(self, location, operand);
            let own = History { writer: Some((index, operand)), readers: SmallVec::new(), is_paired };
            let history = std::mem::replace(&mut self.locations[location as usize], own);
            for reader in history.readers.into_iter().filter(|reader| reader.0 != index) {
                self.order(reader.0, index, 1 - distance((index, operand), reader), None);
            }
            if let Some((earlier, written)) = history.writer.filter(|writer| writer.0 != index) {
                let own = timing_of(index).write[operand as usize].min(timing_of(index).soonest_bypass);
                self.order(
                    earlier,
                    index,
                    (i32::from(timing_of(earlier).write[written as usize]) - i32::from(own)).max(0) + 1,
                    paired,
                );
            }
        }
    }

    fn add_memory(&mut self, region: &Region, index: u32) {
        let later = &region.tasks[index as usize];
        for position in (0..self.accesses.len()).rev() {
            let earlier = &region.tasks[self.accesses[position] as usize];
            let latency = memory_latency(region.context, (earlier.form, &earlier.memory), (later.form, &later.memory));
            if let Some(latency) = latency {
                self.order(
                    self.accesses[position],
                    index,
                    latency.into(),
                    self.exclusive(self.accesses[position], index),
                );
            }
        }
        self.accesses.push(index);
    }
}

/// The cycles by which an access or a move of the stack must follow an earlier one, if it must.
#[inline]
pub(crate) fn memory_latency(context: Context, earlier: (FormId, &Memory), later: (FormId, &Memory)) -> Option<u8> {
    let is_static = |access: &Access| matches!(access.object, Object::Global(_) | Object::ReadOnly);
    match (earlier.1, later.1) {
        (Memory::Access(a), Memory::Access(b)) => access_latency(context, (earlier.0, a), (later.0, b)),
        (Memory::Access(access), Memory::MovesFrame) => (!is_static(access)).then_some(0),
        (Memory::MovesFrame, Memory::Access(access)) => (!is_static(access)).then_some(1),
        _ => Some(1),
    }
}

/// The same for two accesses.
pub(crate) fn access_latency(context: Context, earlier: (FormId, &Access), later: (FormId, &Access)) -> Option<u8> {
    let is_ordered = earlier.1.volatile && later.1.volatile;
    let latency = match [earlier.0, later.0].map(|form| context.timing.forms[form].store) {
        [None, None] => return is_ordered.then_some(1),
        [None, Some(_)] => 0,
        [Some(store), None] => store,
        [Some(first), Some(second)] => first.saturating_sub(second) + 1,
    };
    (is_ordered || earlier.1.may_alias(later.1, context.tags)).then_some(latency)
}

/// The way for an operand of one form to read an operand of another before its latency is over.
pub(crate) fn hot_spot(
    context: Context,
    (producer, written): (FormId, u8),
    (consumer, operand): (FormId, u8),
) -> Option<Shortcut> {
    let (machine, timing) = (context.selector.machine, &context.timing.forms);
    let feeds = &timing[producer].feeds;
    if feeds.is_empty() || machine.forms[producer].outputs.first() != Some(&written) {
        return None;
    }
    let variants = context.selector.abilities.catalog.forwarding(consumer).iter();
    if variants
        .filter_map(|&(_, variant)| machine.forms[variant].operands[operand as usize].forwarded)
        .any(|spot| feeds.contains(&spot))
    {
        return Some(Shortcut::Forward(operand));
    }
    let is_open = |spot: &&HotSpotId| {
        machine.hot_spots[**spot].distance > 0 && machine.hot_spots[**spot].consumers.contains(consumer)
    };
    let spot = *feeds.iter().filter(is_open).min_by_key(|&&spot| machine.hot_spots[spot].distance)?;
    let shortcut = Shortcut::HotSpot { spot, distance: machine.hot_spots[spot].distance, operand };
    (timing[consumer].replaceable >> operand & 1 != 0).then_some(shortcut)
}
