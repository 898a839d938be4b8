//! The call stack of a fault, found after the fact, so that a run which has none pays nothing.
//!
//! Nothing is asked of the compiler. [`frames`] reads a function's code, by the semantics of its operations, to learn
//! where its return address is at each bundle. So assembly and images unwind as compiled code does, on any machine.
//! [`Unwinder::callers`] then goes from frame to frame. It takes a return address only if a call comes just before
//! it, so a stack that the program has overwritten is cut short, and not made up.
//!
//! A tail call leaves no trace in memory. It shows as a call whose target is not the function that is running, and the
//! jumps that lead from the one to the other are then looked for.

mod frames;
mod issue;
mod state;

use crate::fault::Place;
use frames::{CallSite, Functions};
use mdl_core::{Description, Register};
use mdl_ir::debug_info::StackFrame;
use mdl_ir::image::Image;
use state::FrameState;
use std::collections::BTreeMap;

pub(crate) use frames::Point;

/// A message shows so many of a deep stack's innermost and outermost calls.
const INNER_CALLS: usize = 12;
const OUTER_CALLS: usize = 4;
/// The most calls in a row that take no stack. Only wrong data gives more, and it might give them for ever.
const MAX_FRAMELESS_CALLS: usize = 16;
const MAX_TAIL_CALLS: usize = 4;

/// A call that has yet to return.
#[derive(Clone, Copy)]
pub(crate) struct OpenCall {
    pub place: Place,
    /// Where it went, if that is known.
    pub target: Option<u32>,
}

/// The machine as a fault has left it.
pub(crate) struct Wreck<'a> {
    pub point: Point,
    pub stack_pointer: u32,
    /// The point as of which `stack_pointer` holds. The operations of a bundle run one by one, so it may be later.
    pub stack_point: Point,
    pub registers: Vec<u32>,
    pub word_at: &'a mut dyn FnMut(u32) -> Option<u32>,
}

pub(crate) struct Unwinder<'a> {
    machine: &'a Description,
    image: &'a Image,
    functions: Functions<'a>,
}

impl<'a> Unwinder<'a> {
    pub fn new(machine: &'a Description, image: &'a Image) -> Self {
        Unwinder { machine, image, functions: Functions::new(machine, image) }
    }

    /// The innermost comes first.
    pub fn callers(&mut self, mut wreck: Wreck) -> Vec<OpenCall> {
        let mut calls = Vec::new();
        let mut frameless = 0;
        while frameless < MAX_FRAMELESS_CALLS {
            let inner_stack_pointer = wreck.stack_pointer;
            let Some(call) = self.step_out(&mut wreck) else { break };
            calls.push(call);
            frameless = if wreck.stack_pointer == inner_stack_pointer { frameless + 1 } else { 0 };
        }
        calls
    }

    /// Turns `wreck` into the caller's state.
    fn step_out(&mut self, wreck: &mut Wreck) -> Option<OpenCall> {
        let function = self.functions.containing(wreck.point.position())?;
        let state = function.at(wreck.point)?;
        let base = self.entry_stack_pointer(function.at(wreck.stack_point)?, wreck)?;
        let saved: BTreeMap<Register, u32> = state
            .saved()
            .filter_map(|(register, offset)| Some((register, (wreck.word_at)(base.wrapping_add_signed(offset))?)))
            .collect();
        let link = self.machine.abi.link;
        let site = match saved.get(&link) {
            Some(&address) => self.call_before(address),
            None => state.holders(link).find_map(|(holder, _)| self.call_before(wreck.registers[holder.index()])),
        }?;
        for (register, value) in saved {
            wreck.registers[register.index()] = value;
        }
        wreck.stack_pointer = base;
        wreck.point = Point::Taken(site.place);
        wreck.stack_point = wreck.point;
        Some(OpenCall { place: site.place, target: site.target })
    }

    /// A function that moves the stack pointer by amounts that vary keeps a copy in a preserved register.
    fn entry_stack_pointer(&self, state: &FrameState, wreck: &Wreck) -> Option<u32> {
        let abi = &self.machine.abi;
        let own = state.holders(abi.stack_pointer).find(|&(holder, _)| holder == abi.stack_pointer);
        let base = match own {
            Some((_, offset)) => wreck.stack_pointer.wrapping_add_signed(offset.wrapping_neg()),
            None => {
                let (holder, offset) = state.frame_pointer(self.machine)?;
                wreck.registers[holder.index()].wrapping_add_signed(offset.wrapping_neg())
            }
        };
        // The distance is signed, since a stack that has overflowed may have gone below address 0.
        (base.wrapping_sub(wreck.stack_pointer) as i32 >= 0).then_some(base)
    }

    /// The call that returns to `address`.
    fn call_before(&mut self, address: u32) -> Option<CallSite> {
        let last = self.image.code.partition_point(|&(start, _)| start < address).checked_sub(1)?;
        if self.image.end_of(last, self.machine) != address {
            return None;
        }
        self.functions.containing(last)?.call_ending_at(last)
    }

    /// The frames of `call`, after those of the tail calls that lead on from it to the bundle at `inner`.
    pub fn frames_of(&mut self, call: OpenCall, inner: u32) -> Vec<StackFrame> {
        let mut frames = call.target.map(|target| self.tail_calls(target, inner as usize)).unwrap_or_default();
        frames.extend(frames_at(call.place, self.image));
        frames
    }

    fn tail_calls(&mut self, target: u32, inner: usize) -> Vec<StackFrame> {
        let Some(goal) = self.functions.containing(inner).map(|function| function.start) else { return Vec::new() };
        if target == goal {
            return Vec::new();
        }
        let mut frames = match &self.routes(target, goal, MAX_TAIL_CALLS)[..] {
            [only] => only.iter().flat_map(|&place| frames_at(place, self.image)).collect(),
            _ => vec![self.image.bare_frame(target)],
        };
        frames.iter_mut().for_each(|frame| frame.is_tail_call = !frame.is_inlined);
        frames
    }

    /// Up to two of the ways in which tail calls lead from `start` to `goal`, each with its last jump first.
    fn routes(&mut self, start: u32, goal: u32, most_jumps: usize) -> Vec<Vec<Place>> {
        let function = self.image.bundle_at(start).and_then(|position| self.functions.containing(position));
        let mut found = Vec::new();
        for &(place, target) in function.iter().flat_map(|function| &function.tail_calls) {
            if target == goal {
                found.push(vec![place]);
            } else if most_jumps > 1 {
                found.extend(
                    self.routes(target, goal, most_jumps - 1).into_iter().map(|route| [route, vec![place]].concat()),
                );
            }
            if found.len() > 1 {
                break;
            }
        }
        found
    }

    /// One line for each frame, each after a line break. `innermost` are the frames of the bundle at `position`.
    pub fn describe(&mut self, innermost: Vec<StackFrame>, position: u32, calls: &[OpenCall]) -> String {
        let mut text = String::new();
        let mut numbers = 0..;
        let mut push = |text: &mut String, frames: Vec<StackFrame>| {
            text.extend(frames.iter().zip(&mut numbers).map(|(frame, number)| format!("\n  #{number:<2} {frame}")));
        };
        push(&mut text, innermost);
        let left_out = INNER_CALLS..calls.len().saturating_sub(OUTER_CALLS);
        for (index, &call) in calls.iter().enumerate() {
            if !left_out.contains(&index) {
                let inner = index.checked_sub(1).map_or(position, |inner| calls[inner].place.bundle);
                push(&mut text, self.frames_of(call, inner));
            } else if index == left_out.start {
                text += &format!("\n  and {}, then", crate::fault::count(left_out.len() as u64, "more call"));
            }
        }
        text
    }
}

pub(crate) fn frames_at(place: Place, image: &Image) -> Vec<StackFrame> {
    image.frames_near(place.bundle as usize, place.operation.map(usize::from))
}
