//! Motion between blocks: Fisher's example, what may not be speculated, and random flow graphs.

use crate::cases::{Case, assert_match_interpreter, program, shipped};
use fastrand::Rng;
use mdl_ir::schedule::{Label, Schedule};
use mdl_runtime::internal::inspect;
use mdl_runtime::{Backend, Engine, Options, Program};
use mdl_tests::{odd_machines, shipped_machines};

const MOVING: [Engine; 5] = [Engine::Trace, Engine::TraceYield, Engine::Ts2, Engine::Grip, Engine::Ms];

/// The paper's jump compares by itself, and its values are in registers before and after the fragment.
fn figure_machine() -> Backend {
    let text = mdl_machines::find("fisher").unwrap().description();
    let text = text.replace("arguments r2..r9", "arguments r2..r19").replace("results r2..r5", "results r20..r23");
    let jumps = "ops (a: r, target: label) on branch { bgtz { if a > 0 goto target } blez { if a <= 0 goto target } }";
    Backend::load_text("figure.mdl", &format!("{text}\n{jumps}\n"), &[]).unwrap()
}

/// The cycles along A-B-D and A-C-D, without a last one that only returns.
fn figure_2(engine: Engine, weight_of_b: u32) -> [usize; 2] {
    let text = format!(
        "mdl-ir 1
        function @main(r0, r2, r3, r7, r9, r13, r17, r19, r74, r75, r77, r85, r86, r87, r95, r96, r97) -> i32, i32, i32, i32 {{
            r1 = mul.32 r2, r3
            r5 = add.32 r2, r3
            r4 = add.32 r5, r3
            r6 = add.32 r4, r7
            r8 = add.32 r6, r9
            r14 = add.32 r5, r13
            r16 = add.32 r14, r17
            r18 = add.32 r16, r19
            r21 = add.32 r18, r1
            positive = lts.32 0, r18
            branch positive -> b weight {weight_of_b}, c weight {weight_of_c}
        c:
            r89 = add.32 r5, 10
            r88 = add.32 r89, r87
            new86 = add.32 r88, r85
            jump d(r96, new86)
        b:
            r99 = mul.32 r5, r0
            r98 = add.32 r99, r97
            new96 = add.32 r98, r95
            jump d(new96, r86)
        d(last96, last86):
            r79 = add.32 r75, r74
            r78 = add.32 r79, r77
            r76 = add.32 last96, last86
            return r8, r21, r78, r76
        }}\n",
        weight_of_c = 100 - weight_of_b
    );
    let backend = figure_machine();
    let program = Program::from_ir("figure.mir", &text, &backend).unwrap();
    let (_, functions) = inspect(&backend, &program, engine, &|_, _, _| {}).unwrap();
    let machine = mdl_runtime::internal::description(&backend);
    let (schedule, mut lengths) = (&functions[0].1, [0; 2]);
    for path in paths(schedule, Label::new(0)) {
        let bundles: Vec<_> = path.iter().flat_map(|&label| &schedule.segments[label].bundles).collect();
        let named =
            |name: &str| bundles.iter().flat_map(|bundle| bundle.iter()).any(|it| machine.forms[it.form].name == name);
        let takes_jump = schedule.segments[path[0]].successors[0] == path[1];
        lengths[usize::from(takes_jump != named("bgtz"))] =
            bundles.len() - usize::from(bundles[bundles.len() - 1].len() == 1);
    }
    lengths
}

fn paths(schedule: &Schedule, from: Label) -> Vec<Vec<Label>> {
    let onward = schedule.segments[from].successors.iter().flat_map(|&next| paths(schedule, next));
    let paths: Vec<Vec<Label>> = onward.map(|path| [vec![from], path].concat()).collect();
    if paths.is_empty() { vec![vec![from]] } else { paths }
}

#[test]
fn figure_2_of_the_paper() {
    let [by_blocks, _] = figure_2(Engine::List, 90);
    let [traced, _] = figure_2(Engine::Trace, 90);
    let [through_b, through_c] = figure_2(Engine::Ts2, 50);
    assert!((12..=14).contains(&by_blocks), "{by_blocks}");
    assert!(traced <= 9, "{traced}");
    assert!(through_b <= 10 && through_c <= 9, "{through_b} and {through_c}");
}

/// The likely side of each branch would fault, or change memory, if it ran for the other side's inputs.
#[test]
fn nothing_harmful_is_speculated() {
    let case = |likely: &str| Case {
        body: format!(
            "p = low.64 a
            k = low.64 b
            slow = mul.32 k, k
            slower = mul.32 slow, slow
            branch slower -> yes weight 99, no weight 1
        yes:
            {likely}
            call @opaque(x)
            jump done(x)
        no:
            jump done(3)
        done(y):
            z = load.32 @words+8
            result = pair.64 y, z
            return result"
        ),
        inputs: vec![[1 << 30, 0], [3, 0], [0, 0]],
    };
    let cases = [
        case("x = load.32 p"),
        case("at = add.32 p, @words\nx = load.32 at"),
        case("odd = and.32 p, 7\nat = add.32 odd, @words\nx = load.32 at"),
        case("x = load.32 @words+1073741824"),
        case("x = add.32 p, 1\nstore.32 @words+8, x"),
    ];
    assert_match_interpreter(&cases, &shipped_machines(), &MOVING.map(Options::with_engine));
}

#[test]
fn loads_that_cannot_fault_are_speculated() {
    let is_early = |address: &str, machine: &str| {
        let body = format!(
            "p = low.64 a\nk = low.64 b\nslow = mul.32 k, k\nslower = mul.32 slow, slow\nindex = and.32 p, 1020
            branch slower -> yes weight 99, no weight 1
        yes:\nat = add.32 {address}, @words\nx = load.32 at\ny = call @opaque(x)\nresult = zext.64 y\nreturn result
        no:\nreturn a"
        );
        let (backend, case) = (shipped(machine), [Case { body, inputs: vec![[0, 0]] }]);
        let object = backend.compile(&program(&case, backend), &Options::with_engine(Engine::Ts2)).unwrap();
        let code = object.assembly().split("case0:").nth(1).unwrap().to_owned();
        let branch = ["\tbr", "\tbeqz", "\tbnez"].iter().filter_map(|name| code.find(name)).min().unwrap();
        code.find("ldw").is_some_and(|load| load < branch)
    };
    assert!(is_early("index", "hetero"), "its index is bounded");
    assert!(!is_early("p", "hetero"));
    assert!(is_early("p", "vex4"), "the machine has loads that cannot fault");
}

/// Any block may lead to any other, so there are loops with several entries. Each block burns one unit of fuel.
fn random_flow(rng: &mut Rng) -> Case {
    let count = rng.usize(3..10);
    let mut body = "first = low.64 a\nsecond = low.64 b\njump b0(40, first, second, 7)\n".to_owned();
    for block in 0..count {
        let mut names: Vec<String> = ["x", "y", "z"].map(|name| format!("{name}{block}")).to_vec();
        body +=
            &format!("b{block}(fuel{block}, x{block}, y{block}, z{block}):\nless{block} = add.32 fuel{block}, -1\n");
        names.extend(["first", "second"].map(str::to_owned));
        for index in 0..rng.usize(..7) {
            let (name, [a, b]) = (format!("t{block}.{index}"), [(); 2].map(|()| rng.choice(&names).unwrap().clone()));
            let address = format!("{name}.k = and.32 {a}, 28\n{name}.at = add.32 {name}.k, @words\n");
            body += &match rng.usize(..12) {
                0 | 1 => format!("{address}{name} = load.32 {name}.at\n"),
                2 | 3 => format!("{address}store.32 {name}.at, {b}\n{name} = add.32 {a}, 3\n"),
                4 if rng.bool() => format!("{name} = call @opaque({a})\n"),
                _ => format!("{name} = {}.32 {a}, {b}\n", rng.choice(["add", "xor", "mul", "sub", "rotl"]).unwrap()),
            };
            names.push(name);
        }
        let edge = |rng: &mut Rng, to: usize| {
            let args = [(); 3].map(|()| rng.choice(&names).unwrap().clone()).join(", ");
            format!("b{to}(less{block}, {args}) weight {}", rng.u32(1..20))
        };
        let (any, onward) = (rng.usize(..count), rng.usize(block + 1..=count.min(block + 2)));
        let (tested, edges) = (rng.choice(&names).unwrap().clone(), [edge(rng, any), edge(rng, onward)].join(", "));
        body += &format!("bit{block} = and.32 {tested}, 4\nalive{block} = lts.32 0, fuel{block}\n");
        body += &format!(
            "mask{block} = shl.32 alive{block}, 2\ngo{block} = and.32 bit{block}, mask{block}\nbranch go{block} -> {edges}\n"
        );
    }
    body += &format!("b{count}(fuel, x, y, z):\nw = load.32 @words+4\nlow = xor.32 x, w\nhigh = sub.32 y, z\n");
    body += "result = pair.64 low, high\nreturn result";
    Case { body, inputs: (0..12).map(|_| [rng.u64(..), rng.u64(..)]).collect() }
}

#[test]
fn random_flow_graphs() {
    let mut rng = Rng::with_seed(5);
    let cases: Vec<Case> = (0..40).map(|_| random_flow(&mut rng)).collect();
    assert_match_interpreter(&cases, &shipped_machines(), &MOVING.map(Options::with_engine));
    assert_match_interpreter(&cases, &odd_machines(), &[Options::default(), Options::with_engine(Engine::Ms)]);
}
