//! The layer that the engines share, held against plain definitions of what it computes.

use mdl_code::MachineModel;
use mdl_code::dependences::{
    Dependence, DependenceBuilder, DependenceGraph, DependenceKind, Holder, Memory, Reading, Sequence, Task, TaskId,
    Touch,
};
use mdl_code::pressure::{Pool, PressureProfile};
use mdl_code::table::ReservationTable;
use mdl_core::FormId;
use mdl_core::plan::OperandRef;
use mdl_ir::TagTree;
use mdl_runtime::Backend;
use mdl_runtime::internal::context;
use std::sync::LazyLock;

static NO_TAGS: LazyLock<TagTree> = LazyLock::new(TagTree::default);

fn model(backend: &Backend) -> MachineModel<'_> {
    context(backend, &NO_TAGS).model
}

fn random_form(random: &mut fastrand::Rng, model: MachineModel) -> FormId {
    FormId::new(random.usize(..model.description.forms.len()))
}

#[test]
fn generated_hardware_answers_as_the_interpreted_does() {
    let mut shortcuts = 0;
    for machine in mdl_machines::all() {
        let loaded = Backend::load_text(&format!("{}.mdl", machine.name()), machine.description(), &[]).unwrap();
        let models = [model(machine.backend()), model(&loaded)];
        let forms = &models[0].description.forms;
        for (id, form) in forms.iter_enumerated() {
            let [generated, interpreted] = models.map(|MachineModel { hardware, .. }| {
                (
                    hardware.busy(id),
                    hardware.done(id),
                    hardware.store(id),
                    hardware.guard(id),
                    hardware.soonest_bypass(id),
                )
            });
            assert_eq!(generated, interpreted, "`{}` of {}", form.name, machine.name());
            for (other, reader) in forms.iter_enumerated() {
                for (&output, &input) in
                    form.outputs.iter().flat_map(|output| reader.inputs.iter().map(move |input| (output, input)))
                {
                    let (write, read) = (OperandRef::new(id, output), OperandRef::new(other, input));
                    let [generated, interpreted] =
                        models.map(|model| (model.hardware.gap(write, read), model.hardware.shortcut(write, read)));
                    assert_eq!(
                        generated,
                        interpreted,
                        "from `{}` to `{}` on {}",
                        form.name,
                        reader.name,
                        machine.name()
                    );
                    shortcuts += generated.1.iter().count();
                }
            }
        }

        let mut random = fastrand::Rng::with_seed(1);
        let mut tables = [ReservationTable::default(), ReservationTable::default()];
        for step in 0..2000 {
            let (form, cycle) = (random_form(&mut random, models[0]), step / 8 + random.u32(..4));
            let [generated, interpreted] = [0, 1].map(|side| tables[side].try_reserve(form, cycle, models[side]));
            assert_eq!(generated, interpreted, "`{}` in cycle {cycle} on {}", forms[form].name, machine.name());
        }
    }
    assert!(shortcuts > 0);
}

#[test]
fn undoing_leaves_a_table_as_if_nothing_had_been_reserved() {
    for backend in mdl_tests::shipped_machines() {
        let model = model(backend);
        let mut random = fastrand::Rng::with_seed(2);
        for empty in [ReservationTable::default(), ReservationTable::modulo(5, model)] {
            let mut table = empty.clone();
            let mut reserved: Vec<(FormId, u32)> = Vec::new();
            for _ in 0..300 {
                let (form, cycle) = (random_form(&mut random, model), random.u32(..8));
                let mut afresh = empty.clone();
                reserved.iter().for_each(|&(form, cycle)| afresh.reserve(form, cycle, model));
                assert_eq!(table.fits(form, cycle, model), afresh.fits(form, cycle, model), "on {}", backend.name());
                if table.fits(form, cycle, model) {
                    table.reserve_undoably(form, cycle, model);
                    reserved.push((form, cycle));
                } else if reserved.pop().is_some() {
                    table.undo();
                }
            }
        }
    }
}

#[test]
fn a_modulo_table_wraps_round_and_a_linear_one_does_not() {
    let model = model(mdl_machines::find("vex4").unwrap().backend());
    let load = model.description.forms.position(|form| form.loads()).unwrap();
    let fits_after_one = |mut table: ReservationTable| {
        table.reserve(load, 4, model);
        (0..9).filter(|&cycle| !table.fits(load, cycle, model)).collect::<Vec<i32>>()
    };
    assert_eq!(fits_after_one(ReservationTable::default()), [4]);
    assert_eq!(fits_after_one(ReservationTable::modulo(3, model)), [1, 4, 7]);
}

#[test]
fn registers_have_three_kinds_of_dependence_and_values_one() {
    let model = model(mdl_machines::find("vex4").unwrap().backend());
    let load = model.description.forms.position(|form| form.loads()).unwrap();
    let (input, output) = (model.form(load).inputs[0], model.form(load).outputs[0]);
    let task = |to: usize, from: usize| Task {
        form: load,
        reads: [Touch::new(input, Holder::new(from))][..].into(),
        writes: [Touch::new(output, Holder::new(to))][..].into(),
        memory: Memory::None,
    };
    let edges = |tasks: Vec<Task>, reading: Reading| {
        let mut builder = DependenceBuilder::default();
        let tasks = &tasks.into_iter().collect::<index_vec::IndexVec<TaskId, _>>();
        builder.build(&Sequence { tasks, reading, holders: 4, uses_hot_spots: false, tags: &NO_TAGS, model });
        builder
            .graph
            .edges()
            .map(|edge| (edge.from.index(), edge.to.index(), edge.kind, edge.latency))
            .collect::<Vec<_>>()
    };
    let flow = (0, 1, DependenceKind::Flow { operand: input }, 3);
    assert_eq!(edges(vec![task(1, 0), task(2, 1), task(3, 0)], Reading::Values), [flow]);
    let reuse = [flow, (1, 2, DependenceKind::Anti, 0), (0, 2, DependenceKind::Output, 1)];
    assert_eq!(edges(vec![task(1, 0), task(2, 1), task(1, 0)], Reading::Registers), reuse);
}

#[test]
fn the_worst_recurrence_gives_the_least_interval_at_which_times_settle() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut recurrences = 0;
    for _ in 0..500 {
        let tasks = random.usize(1..8);
        let mut graph = DependenceGraph::new(tasks);
        for _ in 0..random.usize(..12) {
            let [from, to] = [(); 2].map(|()| TaskId::new(random.usize(..tasks)));
            let distance = random.i32(i32::from(to <= from)..3);
            graph.add(Dependence { distance, ..Dependence::new(from, to, DependenceKind::Memory, random.i32(0..6)) });
        }
        let least = (0..).find(|&interval| graph.earliest(interval, |_| true).is_some()).unwrap();
        let worst = graph.worst_recurrence(|_| true);
        assert_eq!(worst.as_ref().map_or(0, |worst| worst.interval()), least);
        if let Some(worst) = worst {
            assert!(
                worst.edges.iter().zip(worst.edges.iter().cycle().skip(1)).all(|(edge, next)| edge.to == next.from)
            );
            recurrences += 1;
        }
    }
    assert!(recurrences > 100);
}

#[test]
fn a_kernel_counts_each_live_instance_of_a_value() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..200 {
        let interval = random.u32(1..6);
        let (mut profile, mut rows) = (PressureProfile::default(), vec![0; interval as usize]);
        for _ in 0..4 {
            let start = random.u32(..12);
            let times = start..start + random.u32(1..14);
            times.clone().for_each(|time| rows[(time % interval) as usize] += 1);
            profile.add_modulo(Pool::new(0), times, interval);
        }
        for from in 0..interval {
            assert_eq!(profile.peak(Pool::new(0), from), *rows[from as usize..].iter().max().unwrap());
        }
    }
}
