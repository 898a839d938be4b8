//! The checker does not panic on nonsense, and copes with large functions.

use crate::notation::{self, MACHINE};
use crate::{control, forwarding, guards, loops, memory, pairs, timing, values};
use fastrand::Rng;
use mdl_checker::check;
use mdl_core::{FormId, HotSpotId, Register};
use mdl_ir::schedule::{Field, InstRef, Label, Origin, Schedule};
use mdl_ir::{Block, TagTree};
use std::fmt::Write;

fn corrupt(schedule: &mut Schedule, random: &mut Rng) {
    let segments = schedule.segments.len();
    let segment = &mut schedule.segments[random.usize(..segments)];
    let label = Label::new(random.usize(..=segments));
    let at = InstRef { block: Block::new(random.usize(..4)), index: random.u32(..6) };
    let field = match random.u8(..5) {
        0 => Field::Register(Register::new(random.usize(..1000))),
        1 => Field::Register(Register::new(random.usize(..20))),
        2 => Field::HotSpot(HotSpotId::new(random.usize(..4)), random.u8(..3)),
        3 => Field::Word([0, 1 << 31, u32::MAX >> 1, random.u32(..64)][random.usize(..4)]),
        _ => Field::Label(label),
    };
    let count = segment.bundles.iter().flatten().count();
    match (random.u8(..12), segment.bundles.iter_mut().flatten().nth(random.usize(..=count))) {
        (0, _) => segment.successors.push(label),
        (1, _) => segment.successors = vec![label; random.usize(..2)],
        (2, _) => segment.source = random.bool().then_some(at.block),
        (3, _) => segment.bundles.truncate(random.usize(..4)),
        (4, _) => random.shuffle(&mut segment.bundles),
        (5, Some(operation)) => operation.form = FormId::new(random.usize(..=MACHINE.forms.len())),
        (6, Some(operation)) => operation.origin = [Origin::Inst(at), Origin::Recomputed(at)][random.usize(..2)],
        (7, Some(operation)) => operation.origin = Origin::Glue,
        (_, Some(operation)) => {
            let index = random.usize(..operation.fields.len());
            operation.fields[index] = field;
        }
        _ => {}
    }
}

#[test]
fn random_corruption_never_panics() {
    let mut random = Rng::with_seed(1);
    let plain = [control::DIAMOND, timing::PRODUCT, values::SWAP, values::CALL, memory::MOVING];
    for case in plain.into_iter().chain([forwarding::CHAIN, guards::CHOICE, loops::FILL, pairs::DOUBLE]) {
        let (function, good) = (notation::function(case.0), notation::schedule(case.1));
        for _ in 0..20_000 {
            let mut schedule = good.clone();
            (0..random.usize(1..4)).for_each(|_| corrupt(&mut schedule, &mut random));
            let _ = check(&MACHINE, &TagTree::default(), &function, &schedule);
        }
    }
}

/// 200 values stay spilled through 1,500 loops of 10 operations each.
#[test]
fn a_large_function() {
    const SLOTS: usize = 200;
    const LOOPS: usize = 1500;
    let (mut function, mut schedule) = ("v0:".to_owned(), "0: addi r1 r1 -800;".to_owned());
    for slot in 0..SLOTS {
        write!(function, " v{} = addi v0 {slot};", slot + 1).unwrap();
        write!(schedule, " addi r4 r3 {slot} #{slot}; sw r4 r1 {};", 4 * slot).unwrap();
    }
    writeln!(function, " jump -> 1 v0").unwrap();
    writeln!(schedule, " -> 1").unwrap();
    for block in 1..=LOOPS {
        let (first, slot, next) = (SLOTS + 9 * block, block % SLOTS, block + 1);
        write!(function, "v{first}:").unwrap();
        write!(schedule, "{block}: lw r4 r1 {}; ; ;", 4 * slot).unwrap();
        for index in 0..8 {
            write!(function, " v{} = add v{} v{};", first + index + 1, first + index, slot + 1).unwrap();
            write!(schedule, " add r3 r3 r4 #{index};").unwrap();
        }
        writeln!(function, " bnez v{0} 0 -> {block} v{0}, {next} v{0}", first + 8).unwrap();
        writeln!(schedule, " bnez r3 L{block} #8; -> {block} {next}").unwrap();
    }
    write!(function, "v{0}: return v{0}", SLOTS + 9 * (LOOPS + 1)).unwrap();
    write!(schedule, "{}: addi r1 r1 800, jr r2 #0", LOOPS + 1).unwrap();
    let (function, schedule) = (notation::function(&function), notation::schedule(&schedule));
    let start = std::time::Instant::now();
    assert_eq!(check(&MACHINE, &TagTree::default(), &function, &schedule), Ok(()));
    println!("{} operations in {:?}", schedule.operations().count(), start.elapsed());
}
