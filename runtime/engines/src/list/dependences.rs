//! The dependence graph of a region, over values before allocation and over registers after it.

use super::pipeline::Pipeline;
use super::{Memory, Region, Style, Task};
use mdl_core::HotSpotId;
use mdl_ir::{Access, Object};
use petgraph::graph::{DiGraph, NodeIndex};
use smallvec::SmallVec;

#[derive(Clone, Copy)]
pub(super) struct Dependence {
    pub latency: u8,
    /// A sooner, exact distance at which this operand of the consumer can read a hot-spot.
    pub hot_spot: Option<(HotSpotId, u8, u8)>,
}

impl Dependence {
    pub fn soonest(self) -> u32 {
        self.hot_spot.map_or(self.latency, |(_, distance, _)| distance).into()
    }
}

/// A task and one of its operands.
type Touch = (u32, u8);

#[derive(Clone, Default)]
struct History {
    writer: Option<Touch>,
    readers: SmallVec<[Touch; 2]>,
}

#[derive(Default)]
pub(super) struct Dependences {
    /// Node `n` is task `n`, and every edge leads to a later task.
    pub graph: DiGraph<(), Dependence>,
    locations: Vec<History>,
    accesses: Vec<u32>,
}

impl Dependences {
    fn add(&mut self, from: u32, to: u32, dependence: Dependence) {
        self.graph.add_edge(NodeIndex::from(from), NodeIndex::from(to), dependence);
    }

    fn order(&mut self, from: u32, to: u32, latency: i32) {
        self.add(from, to, Dependence { latency: latency.max(0) as u8, hot_spot: None });
    }

    pub fn build(&mut self, region: &Region, pipeline: &impl Pipeline) {
        self.graph.clear();
        self.accesses.clear();
        self.locations.resize(self.locations.len().max(region.locations), History::default());
        for (index, task) in (0..).zip(region.tasks) {
            self.graph.add_node(());
            self.add_registers(region, index, pipeline);
            if !matches!(task.memory, Memory::None) {
                self.add_memory(region, index);
            }
        }
        for &(first, second) in region.preferences {
            self.order(first, second, 0);
        }
        for &(location, _) in region.tasks.iter().flat_map(|task| task.reads.iter().chain(&task.writes)) {
            let history = &mut self.locations[location as usize];
            history.writer = None;
            history.readers.clear();
        }
    }

    fn add_registers(&mut self, region: &Region, index: u32, pipeline: &impl Pipeline) {
        let form_of = |task: u32| region.tasks[task as usize].form;
        let timing_of = |task: u32| &region.context.timing.forms[form_of(task)];
        // How many cycles after the writer a reader can issue and see the new value.
        let distance = |(writer, written): Touch, (reader, read): Touch| {
            let latency =
                timing_of(writer).write[written as usize].min(pipeline.bypass(form_of(writer), form_of(reader)));
            i32::from(latency) - i32::from(timing_of(reader).read[read as usize])
        };
        let task = &region.tasks[index as usize];
        for &(location, operand) in &task.reads {
            if let Some(writer) = self.locations[location as usize].writer {
                let latency = distance(writer, (index, operand)).max(1) as u8;
                let hot_spot =
                    hot_spot(region, writer, (index, operand)).filter(|&(_, distance, _)| distance < latency);
                self.add(writer.0, index, Dependence { latency, hot_spot });
            }
            if region.reuses_locations {
                self.locations[location as usize].readers.push((index, operand));
            }
        }
        for &(location, operand) in &task.writes {
            let history = std::mem::replace(
                &mut self.locations[location as usize],
                History { writer: Some((index, operand)), readers: SmallVec::new() },
            );
            for reader in history.readers.into_iter().filter(|reader| reader.0 != index) {
                self.order(reader.0, index, 1 - distance((index, operand), reader));
            }
            if let Some((earlier, written)) = history.writer.filter(|writer| writer.0 != index) {
                let own = timing_of(index).write[operand as usize].min(timing_of(index).soonest_bypass);
                self.order(
                    earlier,
                    index,
                    (i32::from(timing_of(earlier).write[written as usize]) - i32::from(own)).max(0) + 1,
                );
            }
        }
    }

    fn add_memory(&mut self, region: &Region, index: u32) {
        let store_latency = |task: &Task| i32::from(region.context.timing.forms[task.form].store.unwrap_or(1));
        let conflict = |a: &Access, b: &Access| a.volatile && b.volatile || a.may_alias(b, region.context.tags);
        let is_static = |access: &Access| matches!(access.object, Object::Global(_) | Object::ReadOnly);
        let later = &region.tasks[index as usize];
        for position in (0..self.accesses.len()).rev() {
            let earlier = &region.tasks[self.accesses[position] as usize];
            let latency = match (&earlier.memory, &later.memory) {
                (Memory::Load(a), Memory::Load(b)) => (a.volatile && b.volatile).then_some(1),
                (Memory::Load(a), Memory::Store(b)) => conflict(a, b).then_some(0),
                (Memory::Store(a), Memory::Load(b)) => conflict(a, b).then(|| store_latency(earlier)),
                (Memory::Store(a), Memory::Store(b)) => {
                    conflict(a, b).then(|| (store_latency(earlier) - store_latency(later)).max(0) + 1)
                }
                (Memory::Load(access) | Memory::Store(access), Memory::MovesFrame) => (!is_static(access)).then_some(0),
                (Memory::MovesFrame, Memory::Load(access) | Memory::Store(access)) => (!is_static(access)).then_some(1),
                _ => Some(1),
            };
            if let Some(latency) = latency {
                self.order(self.accesses[position], index, latency);
            }
        }
        self.accesses.push(index);
    }
}

fn hot_spot(region: &Region, (writer, written): Touch, (reader, operand): Touch) -> Option<(HotSpotId, u8, u8)> {
    if region.style != (Style::Parallel { hot_spots: true }) {
        return None;
    }
    let (machine, timing) = (region.context.selector.machine, &region.context.timing.forms);
    let (producer, consumer) = (region.tasks[writer as usize].form, region.tasks[reader as usize].form);
    let is_open =
        timing[consumer].replaceable >> operand & 1 != 0 && machine.forms[producer].outputs.first() == Some(&written);
    let reaching =
        timing[producer].feeds.iter().filter(|&&spot| is_open && machine.hot_spots[spot].consumers.contains(consumer));
    reaching.map(|&spot| (spot, machine.hot_spots[spot].distance, operand)).min_by_key(|&(_, distance, _)| distance)
}
