//! The checker must reject every real schedule into which a fault has been put.
//!
//! Each corruption is made only where it is certain to be wrong, since many changes to a schedule are harmless.

use crate::for_each_sample;
use fastrand::Rng;
use mdl_checker::Rule;
use mdl_core::{Description, Form, Readiness, Register};
use mdl_ir::schedule::{Field, Label, Operation, Origin, Schedule};
use mdl_ir::{Function, Inst, TagTree};
use mdl_runtime::Engine;
use mdl_runtime::internal::{description, inspect};
use mdl_tests::{odd_machine, shipped_machines};
use std::collections::HashMap;
use std::sync::Mutex;

const TRIES_IN_EACH_FUNCTION: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Site {
    segment: Label,
    bundle: usize,
    slot: usize,
}

#[derive(Clone, Copy, Debug)]
enum Edit {
    Move { site: Site, to_bundle: usize },
    Read { site: Site, operand: u8, register: Register },
    Remove(Site),
    Swap(Site, Site),
}

impl Edit {
    fn applied_to(self, schedule: &Schedule) -> Schedule {
        fn bundle(schedule: &mut Schedule, site: Site) -> &mut Vec<Operation> {
            &mut schedule.segments[site.segment].bundles[site.bundle]
        }
        let mut edited = schedule.clone();
        match self {
            Edit::Move { site, to_bundle } => {
                let operation = bundle(&mut edited, site).remove(site.slot);
                bundle(&mut edited, Site { bundle: to_bundle, ..site }).push(operation);
            }
            Edit::Read { site, operand, register } => {
                bundle(&mut edited, site)[site.slot].fields[usize::from(operand)] = Field::Register(register);
            }
            Edit::Remove(site) => drop(bundle(&mut edited, site).remove(site.slot)),
            Edit::Swap(first, second) => {
                for (to, from) in [(first, second), (second, first)] {
                    let operation = &schedule.segments[from.segment].bundles[from.bundle][from.slot];
                    bundle(&mut edited, to)[to.slot] = operation.clone();
                }
            }
        }
        edited
    }
}

/// An operation of the good schedule.
#[derive(Clone, Copy)]
struct Placed<'a> {
    site: Site,
    operation: &'a Operation,
    form: &'a Form,
    inst: Option<&'a Inst>,
}

impl Placed<'_> {
    fn register(&self, operand: u8) -> Option<Register> {
        if let Field::Register(register) = self.operation.fields[usize::from(operand)] { Some(register) } else { None }
    }

    fn output_to(&self, register: Register) -> Option<u8> {
        self.form.outputs.iter().copied().find(|&output| self.register(output) == Some(register))
    }

    /// Unlike a copy or a constant, its result is in no register beforehand.
    fn makes_a_new_value(&self) -> bool {
        self.inst.is_some_and(|inst| self.form.loads() || inst.uses().count() >= 2)
    }
}

struct Subject<'a> {
    machine: &'a Description,
    tags: &'a TagTree,
    /// The operations of each segment, in order.
    segments: Vec<Vec<Placed<'a>>>,
}

/// The last of `segment` to write `register` before a bundle, and the operand by which it does.
fn last_write<'a>(segment: &[Placed<'a>], register: Register, bundle: usize) -> Option<(Placed<'a>, u8)> {
    let mut earlier = segment.iter().rev().filter(|placed| placed.site.bundle < bundle);
    earlier.find_map(|placed| Some((*placed, placed.output_to(register)?)))
}

/// An input that an earlier operation of the segment computes.
struct Dependence<'a, 'b> {
    segment: &'b [Placed<'a>],
    producer: Placed<'a>,
    output: u8,
    consumer: Placed<'a>,
    input: u8,
}

impl<'a> Subject<'a> {
    fn new(machine: &'a Description, tags: &'a TagTree, function: &'a Function, schedule: &'a Schedule) -> Self {
        let mut segments = vec![Vec::new(); schedule.segments.len()];
        for (segment, data) in schedule.segments.iter_enumerated() {
            for (bundle, operations) in data.bundles.iter().enumerate() {
                for (slot, operation) in operations.iter().enumerate() {
                    let inst = match operation.origin {
                        Origin::Inst(at) => Some(&function.blocks[at.block].insts[at.index as usize]),
                        _ => None,
                    };
                    let (site, form) = (Site { segment, bundle, slot }, &machine.forms[operation.form]);
                    segments[segment.index()].push(Placed { site, operation, form, inst });
                }
            }
        }
        Subject { machine, tags, segments }
    }

    fn dependences(&self) -> Vec<Dependence<'a, '_>> {
        let mut found = Vec::new();
        for segment in &self.segments {
            for &consumer in segment.iter().filter(|placed| placed.form.jump().is_none()) {
                found.extend(consumer.form.inputs.iter().filter_map(|&input| {
                    let (producer, output) = last_write(segment, consumer.register(input)?, consumer.site.bundle)?;
                    let results = &producer.inst?.results;
                    let is_used = consumer.inst?.uses().any(|value| results.contains(&value));
                    let dependence = Dependence { segment, producer, output, consumer, input };
                    (is_used && producer.makes_a_new_value()).then_some(dependence)
                }));
            }
        }
        found
    }

    /// Issues a consumer one cycle before its input is ready.
    fn move_early(&self) -> Vec<Edit> {
        let edit = |Dependence { producer, output, consumer, input, .. }: Dependence| {
            let write = producer.form.write_of(output)?;
            let may_come_sooner = write.readiness == Readiness::Interlocked
                || consumer.form.operands[usize::from(input)].read_cycle > 0
                || self.machine.bypasses.iter().any(|bypass| bypass.producers.contains(producer.operation.form));
            let to_bundle = producer.site.bundle + if may_come_sooner { 0 } else { usize::from(write.latency) - 1 };
            (to_bundle < consumer.site.bundle).then_some(Edit::Move { site: consumer.site, to_bundle })
        };
        self.dependences().into_iter().filter_map(edit).collect()
    }

    /// Reads a register that holds another finished result.
    fn swap_register(&self) -> Vec<Edit> {
        let edit = |Dependence { segment, producer, consumer, input, .. }: Dependence| {
            let holds_another = |&register: &Register| {
                last_write(segment, register, consumer.site.bundle).is_some_and(|(other, output)| {
                    let ready = other.site.bundle + usize::from(other.form.write_of(output).unwrap().latency);
                    other.site != producer.site && other.makes_a_new_value() && ready <= consumer.site.bundle
                })
            };
            let register = self.machine.classes[consumer.form.class_of(input)?].registers.iter().find(holds_another)?;
            Some(Edit::Read { site: consumer.site, operand: input, register })
        };
        self.dependences().into_iter().filter_map(edit).collect()
    }

    /// Removes the only store to a spill slot that is loaded from.
    fn drop_spill(&self) -> Vec<Edit> {
        let offset = |placed: &Placed| {
            let fields = &placed.operation.fields;
            let offset = fields.iter().find(|field| matches!(field, Field::Word(_))).copied();
            offset.filter(|_| fields.contains(&Field::Register(self.machine.abi.stack_pointer)))
        };
        let spills = self.segments.iter().flatten().filter(|placed| placed.operation.origin == Origin::Spill);
        let slots: Vec<_> = spills.filter_map(|placed| Some((placed, offset(placed)?))).collect();
        let count = |offset: Field, test: fn(&Form) -> bool| {
            slots.iter().filter(|(other, at)| *at == offset && test(other.form)).count()
        };
        let stores = |form: &Form| form.store().is_some();
        let needed = slots.iter().filter(|(placed, offset)| {
            stores(placed.form) && count(*offset, stores) == 1 && count(*offset, Form::loads) > 0
        });
        needed.map(|(placed, _)| Edit::Remove(placed.site)).collect()
    }

    /// Adds an operation to a bundle that already uses every instance of its unit.
    fn overfill_unit(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for segment in &self.segments {
            for bundle in segment.chunk_by(|a, b| a.site.bundle == b.site.bundle) {
                let to_bundle = bundle[0].site.bundle;
                for (id, unit) in self.machine.units.iter_enumerated() {
                    if bundle.iter().filter(|placed| placed.form.issues_on(id)).count() == usize::from(unit.count) {
                        let mut later = segment.iter().filter(|placed| placed.site.bundle > to_bundle);
                        let extra = later.find(|placed| placed.form.issues_on(id) && placed.form.jump().is_none());
                        edits.extend(extra.map(|placed| Edit::Move { site: placed.site, to_bundle }));
                    }
                }
            }
        }
        edits
    }

    /// Exchanges a store with the next access that may touch its bytes, or a load with the next such store.
    fn swap_accesses(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for segment in &self.segments {
            let accesses: Vec<_> =
                segment.iter().filter_map(|placed| Some((placed, placed.inst?.access.as_deref()?))).collect();
            for (first, access) in &accesses {
                let conflict = accesses.iter().find(|(second, other)| {
                    let one_stores = first.form.store().or(second.form.store()).is_some();
                    second.site.bundle > first.site.bundle && one_stores && access.may_alias(other, self.tags)
                });
                edits.extend(conflict.map(|(second, _)| Edit::Swap(first.site, second.site)));
            }
        }
        edits
    }
}

/// A name, all the ways to make the fault, and the rules that are there to catch it.
type Corruption = (&'static str, fn(&Subject) -> Vec<Edit>, &'static [Rule]);

const CORRUPTIONS: [Corruption; 5] = [
    ("an operation moved early", |subject| subject.move_early(), &[Rule::Timing, Rule::Value]),
    ("a swapped register", |subject| subject.swap_register(), &[Rule::Value]),
    ("a dropped spill", |subject| subject.drop_spill(), &[Rule::Value, Rule::Frame]),
    ("an overfilled unit", |subject| subject.overfill_unit(), &[Rule::Resource]),
    ("swapped memory accesses", |subject| subject.swap_accesses(), &[Rule::Order]),
];

#[test]
fn the_checker_rejects_each_corruption() {
    let odd = ["cramped_vex4", "delay_slots", "late_reads", "mixed_interlocks", "two_address"].map(odd_machine);
    let caught = Mutex::new(Vec::new());
    for_each_sample(&[&shipped_machines()[..], &odd].concat(), |sample, backend| {
        let (machine, selected, mut rng) = (description(backend), Mutex::new(HashMap::new()), Rng::with_seed(7));
        let (module, schedules) = inspect(backend, &sample.program(backend), Engine::Auto, &|pass, id, function| {
            if pass == "motion" {
                selected.lock().unwrap().insert(id, function.clone());
            }
        })
        .unwrap();
        let selected = selected.into_inner().unwrap();
        for (id, schedule) in &schedules {
            let check = |schedule: &Schedule| mdl_checker::check(machine, &module.tags, &selected[id], schedule);
            assert_eq!(check(schedule), Ok(()));
            let subject = Subject::new(machine, &module.tags, &selected[id], schedule);
            for (fault, edits, rules) in CORRUPTIONS {
                for edit in rng.choose_multiple(edits(&subject), TRIES_IN_EACH_FUNCTION) {
                    let Err(violation) = check(&edit.applied_to(schedule)) else {
                        let function = &module.symbols[*id].name;
                        panic!("{fault} passed in `{function}` of {} on {}: {edit:?}", sample.name, backend.name());
                    };
                    if rules.contains(&violation.rule) {
                        caught.lock().unwrap().push((fault, backend.name().to_owned()));
                    }
                }
            }
        }
    });
    // An edit can break a second rule by the way, so only rejections by the intended rules count.
    let caught = caught.into_inner().unwrap();
    for (fault, ..) in CORRUPTIONS {
        let mut machines: Vec<_> = caught.iter().filter(|(kind, _)| *kind == fault).map(|(_, name)| name).collect();
        assert!(machines.len() >= 200, "{fault} was caught only {} times", machines.len());
        machines.sort();
        machines.dedup();
        assert!(machines.len() >= 5, "{fault} was caught only on {machines:?}");
    }
}
