//! Small random blocks on small random machines, whose best schedules can be found by other means.

use mdl_runtime::{Backend, Engine, Options, Program};

/// Divisions, since no rule rewrites them.
const OPERATIONS: [(&str, &str); 4] =
    [("sdiv", "a / b"), ("udiv", "divu(a, b)"), ("srem", "a % b"), ("urem", "remu(a, b)")];

/// Values are the arguments and then the operations' results. The last is returned in the first register.
#[derive(Debug)]
pub struct SmallBlock {
    /// Besides the stack pointer and the link. The arguments arrive in the first of them.
    pub registers: usize,
    pub width: usize,
    /// The instances of two units. Loads and stores take the second.
    pub units: [usize; 2],
    /// Each kind of operation's unit and latency.
    pub kinds: [(usize, u8); 4],
    pub load_latency: u8,
    pub arguments: usize,
    /// Each one's kind and inputs.
    pub operations: Vec<(usize, [usize; 2])>,
}

impl SmallBlock {
    pub fn random(seed: u64) -> SmallBlock {
        let mut random = fastrand::Rng::with_seed(seed);
        let (arguments, count) = (random.usize(2..=3), random.usize(3..=6));
        let (mut operations, mut unread) = (Vec::new(), Vec::from_iter(0..arguments));
        while operations.len() < count || unread.len() > 1 {
            let next = arguments + operations.len();
            let mut input =
                |is_closing: bool| if is_closing { unread[random.usize(..unread.len())] } else { random.usize(..next) };
            let is_closing = operations.len() + 2 >= count;
            let inputs = [input(is_closing), input(operations.len() >= count)];
            // A second division of the same inputs would be derived from the first.
            if inputs[0] != inputs[1] && operations.iter().all(|&(_, other)| other != inputs) {
                unread.retain(|value| !inputs.contains(value));
                unread.push(next);
                operations.push((random.usize(..OPERATIONS.len()), inputs));
            }
        }
        SmallBlock {
            registers: random.usize(3..=4),
            width: random.usize(1..=2),
            units: [random.usize(1..=2), 1],
            kinds: std::array::from_fn(|_| (random.usize(..2), random.u8(1..=3))),
            load_latency: random.u8(1..=2),
            arguments,
            operations,
        }
    }

    pub fn backend(&self) -> Backend {
        let SmallBlock { registers, width, units: [first, second], load_latency, .. } = self;
        let mut text = format!(
            "mdl 1; regfile r: {} x i32; unit slot: {width}; unit u0: {first}; unit u1: {second}; issue slot; timing exact;
            op mov(d: r, a: r) {{ d = a }}
            op addi(d: r, a: r, x: imm16) {{ d = a + x }}
            op ldw(d: r, base: r, x: imm16) on u1 latency {load_latency} syntax \"ldw {{d}}, {{base}}, slot {{x}}\" {{ d = load32(base + x) }}
            op stw(v: r, base: r, x: imm16) on u1 syntax \"stw {{v}}, {{base}}, slot {{x}}\" {{ store32(base + x, v) }}
            op jr(target: r) {{ goto target }}
            abi {{ stack r0; link r1; arguments r2..r4; results r2, r3; }}\n",
            registers + 2
        );
        for ((name, meaning), (unit, latency)) in OPERATIONS.iter().zip(self.kinds) {
            text += &format!("op {name}(d: r, a: r, b: r) on u{unit} latency {latency} {{ d = {meaning} }}\n");
        }
        Backend::load_text("small.mdl", &text, &[]).unwrap()
    }

    pub fn program(&self, backend: &Backend) -> Program {
        let arguments: Vec<String> = (0..self.arguments).map(|value| format!("i32 %v{value}")).collect();
        let mut text = format!("define i32 @main({}) {{\n", arguments.join(", "));
        for (value, &(kind, [a, b])) in (self.arguments..).zip(&self.operations) {
            text += &format!("  %v{value} = {} i32 %v{a}, %v{b}\n", OPERATIONS[kind].0);
        }
        text += &format!("  ret i32 %v{}\n}}\n", self.arguments + self.operations.len() - 1);
        Program::from_llvm("block.ll", &text, backend).unwrap()
    }
}

pub fn cp_within(budget: u64) -> Options {
    let mut options = Options::with_engine(Engine::Cp);
    options.budget = Some(budget);
    options
}
