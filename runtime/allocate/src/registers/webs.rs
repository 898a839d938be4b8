//! Webs: the live ranges of values, with what each operand asks of their registers.
//!
//! At first each value has a web of its own. Coalescing then joins some. A joined web is kept under one of its values,
//! its *leader*, and the entries of the others are empty.
//!
//! Besides the function's values there are *operand copies*. One lives only while its instruction reads it, and is
//! filled by a move in that instruction's gap. It frees a value from a demand that the value could not meet itself.

use super::positions::{LiveSpan, LiveSpans, Position};
use index_vec::IndexVec;
use mdl_code::Selected;
use mdl_core::plan::BankId;
use mdl_core::{ClassId, Form, Register, RegisterSet};
use mdl_ir::Value;
use mdl_ir::schedule::InstRef;
use mdl_select::Selector;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Where a value must be when an instruction reads or writes it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PlaceDemand {
    /// A move reads or writes it, so it may be in memory.
    Anywhere,
    AnyRegister,
    Class(ClassId),
}

impl PlaceDemand {
    pub fn of_operand(form: &Form, operand: u8) -> PlaceDemand {
        form.class_of(operand).map_or(PlaceDemand::AnyRegister, PlaceDemand::Class)
    }

    /// The registers of the bank that meet it.
    pub fn allowed(self, bank: BankId, selector: Selector) -> RegisterSet {
        let allocatable = selector.abilities.catalog.banks[bank].allocatable;
        match self {
            PlaceDemand::Class(class) => allocatable & selector.machine.classes[class].registers,
            PlaceDemand::Anywhere | PlaceDemand::AnyRegister => allocatable,
        }
    }
}

/// One read or write of a web.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub position: Position,
    pub demand: PlaceDemand,
    /// How often it is expected to run in one call of the function.
    pub frequency: f32,
    pub is_write: bool,
    /// The operand is half of a pair.
    pub is_paired: bool,
}

pub(super) type Mentions = SmallVec<[Mention; 2]>;

/// Those of `mentions`, which are in ascending order, that lie within the bounds.
pub(super) fn mentions_within(mentions: &[Mention], bounds: LiveSpan) -> &[Mention] {
    let later = &mentions[mentions.partition_point(|mention| mention.position < bounds.start)..];
    &later[..later.partition_point(|mention| mention.position < bounds.end)]
}

/// The registers of the bank that meet the demands of all the mentions.
pub(super) fn allowed_by_all(mentions: &[Mention], bank: BankId, selector: Selector) -> RegisterSet {
    let mut allowed = selector.abilities.catalog.banks[bank].allocatable;
    let mut last_class = None;
    for mention in mentions {
        if let PlaceDemand::Class(class) = mention.demand
            && last_class != Some(class)
        {
            allowed = allowed & selector.machine.classes[class].registers;
            last_class = Some(class);
        }
    }
    allowed
}

/// The web with which another makes a pair of registers.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Twin {
    pub web: Value,
    /// Whether the twin is the high half.
    pub is_high: bool,
}

#[derive(Clone, Default)]
pub(super) struct Web {
    pub spans: LiveSpans,
    /// In the order of their positions, once coalescing is over.
    pub mentions: Mentions,
    /// For a constant, the instruction that can compute it again at any point.
    pub recomputation: Option<InstRef>,
    /// A register that would save a move.
    pub hint: Option<Register>,
    /// The webs that it is copied to or from, and could not be joined with.
    pub partners: SmallVec<[Value; 2]>,
    pub twin: Option<Twin>,
}

/// An operand of the instruction with this gap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct OperandAt {
    pub gap: Position,
    pub operand: u8,
}

/// Each table has the function's values, and then the operand copies.
pub(super) struct Webs {
    pub webs: IndexVec<Value, Web>,
    pub leader: IndexVec<Value, Value>,
    pub banks: IndexVec<Value, BankId>,
    /// The copy that an operand reads in place of its value.
    pub operand_copies: FxHashMap<OperandAt, Value>,
    /// In ascending order.
    pub calls: Vec<CallPoint>,
}

/// Where a call destroys registers.
#[derive(Clone, Copy)]
pub(super) struct CallPoint {
    pub position: Position,
    /// Those that this callee happens to leave alone, beside the preserved ones.
    pub spared: RegisterSet,
}

impl Webs {
    /// The webs are still empty.
    pub fn one_for_each_value(selected: &Selected) -> Webs {
        let values = &selected.function.values;
        Webs {
            webs: values.indices().map(|_| Web::default()).collect(),
            leader: values.indices().collect(),
            banks: selected.banks.clone(),
            operand_copies: FxHashMap::default(),
            calls: Vec::new(),
        }
    }

    /// Has the operand read a new copy of `value`, and returns that.
    pub fn add_operand_copy(&mut self, value: Value, at: OperandAt) -> Value {
        let copy = self.webs.push(Web::default());
        self.leader.push(copy);
        self.banks.push(self.banks[value]);
        self.operand_copies.insert(at, copy);
        copy
    }

    pub fn calls_within(&self, span: LiveSpan) -> impl Iterator<Item = &CallPoint> {
        let first = self.calls.partition_point(|call| call.position < span.start);
        self.calls[first..].iter().take_while(move |call| call.position < span.end)
    }

    /// The registers that all calls within the spans spare. `None` if there is no call.
    pub fn spared_within(&self, spans: &[LiveSpan]) -> Option<RegisterSet> {
        let mut calls = spans.iter().flat_map(|&span| self.calls_within(span));
        let mut common = calls.next()?.spared;
        while let Some(call) = calls.next().filter(|_| !common.is_empty()) {
            common = common & call.spared;
        }
        Some(common)
    }

    pub fn has_call_within(&self, span: LiveSpan) -> bool {
        self.calls_within(span).next().is_some()
    }
}
