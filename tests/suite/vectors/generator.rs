//! Random loops over arrays, each with a driver that calls it in many ways.

use crate::cases::list;
use fastrand::Rng;
use std::fmt::Write;

/// The bytes of `@arena`, in which all arrays lie. It has the section `.arena` to itself.
pub const ARENA_BYTES: usize = 1024;
/// The trips are tried up to this, which is past two vectors of 32 bytes.
const MOST_TRIPS: usize = 70;
const WIDEST_VECTOR: usize = 32;

/// An array that the loop walks through.
#[derive(Clone, Copy)]
struct Array {
    bytes: usize,
    is_signed: bool,
    /// The elements from one iteration to the next, and how many each iteration touches.
    stride: usize,
    window: usize,
}

impl Array {
    fn draw(random: &mut Rng, usual_bytes: usize) -> Array {
        let bytes = if random.u8(..4) == 0 { 1 << random.u8(..3) } else { usual_bytes };
        let (stride, window) = [(1, 1), (1, 1), (1, 1), (1, 1), (1, 2), (1, 3), (2, 2), (2, 1)][random.usize(..8)];
        Array { bytes, is_signed: random.bool(), stride, window }
    }

    fn extent(self, trips: usize) -> usize {
        self.bytes * (self.stride * trips.saturating_sub(1) + self.window)
    }

    fn suffix(self) -> String {
        if self.bytes == 4 { String::new() } else { (8 * self.bytes).to_string() }
    }
}

struct Body<'a> {
    random: &'a mut Rng,
    text: String,
    values: usize,
    inputs: [Array; 2],
}

impl Body<'_> {
    fn value(&mut self, instruction: impl AsRef<str>) -> String {
        self.values += 1;
        writeln!(self.text, "t{} = {}", self.values, instruction.as_ref()).unwrap();
        format!("t{}", self.values)
    }

    fn address(&mut self, name: &str, array: Array, element: usize) -> String {
        let travel = self.value(format!("mul.32 at, {}", array.stride * array.bytes));
        let start = self.value(format!("add.32 {name}, {travel}"));
        self.value(format!("add.32 {start}, {}", element * array.bytes))
    }

    fn load(&mut self, input: usize, element: usize) -> String {
        let array = self.inputs[input];
        let address = self.address(["a", "b"][input], array, element);
        let sign = if array.bytes == 4 {
            ""
        } else if array.is_signed {
            "s"
        } else {
            "u"
        };
        self.value(format!("load{}{sign}.32 {address}", array.suffix()))
    }

    fn leaf(&mut self) -> String {
        let input = self.random.usize(..2);
        let element = self.random.usize(..self.inputs[input].window);
        match self.random.u8(..12) {
            0 => "k".to_owned(),
            1 => self.random.i32(-3..130).to_string(),
            _ => self.load(input, element),
        }
    }

    /// Takes two words apart, and joins what one primitive makes of their lanes.
    fn in_lanes(&mut self, x: &str, y: &str) -> String {
        let bits = [8, 16][self.random.usize(..2)];
        let op = ["add", "sub", "minu"][self.random.usize(..3)];
        let mut joined = "0".to_owned();
        for low in (0..32).step_by(bits) {
            let mask = (1 << bits) - 1;
            let [first, second] = [x, y].map(|word| {
                let shifted = self.value(format!("shru.32 {word}, {low}"));
                self.value(format!("and.32 {shifted}, {mask}"))
            });
            let lane = self.value(format!("{op}.32 {first}, {second}"));
            let masked = self.value(format!("and.32 {lane}, {mask}"));
            let placed = self.value(format!("shl.32 {masked}, {low}"));
            joined = self.value(format!("or.32 {joined}, {placed}"));
        }
        joined
    }

    fn expression(&mut self, depth: u32) -> String {
        if depth == 0 {
            return self.leaf();
        }
        let x = self.expression(depth - 1);
        let y = self.leaf();
        let (amount, test) = (self.random.u8(1..9), ["lts", "les", "eq", "ne", "ltu"][self.random.usize(..5)]);
        match self.random.u8(..15) {
            kind @ 0..8 => self.value(format!(
                "{}.32 {x}, {y}",
                ["add", "add", "sub", "mul", "and", "xor", "mins", "maxs"][usize::from(kind)]
            )),
            8 => self.value(format!("shrs.32 {x}, {amount}")),
            9 => {
                let difference = self.value(format!("sub.32 {x}, {y}"));
                self.value(format!("abs.32 {difference}"))
            }
            10 => {
                let sum = self.value(format!("add.32 {x}, {y}"));
                let (least, most) = [(0, 255), (-128, 127), (-32768, 32767)][self.random.usize(..3)];
                let raised = self.value(format!("maxs.32 {sum}, {least}"));
                self.value(format!("mins.32 {raised}, {most}"))
            }
            13 => self.in_lanes(&x, &y),
            11 => self.value(format!("{test}.32 {x}, {y}")),
            12 => {
                let (holds, other) = (self.value(format!("{test}.32 {x}, {y}")), self.leaf());
                self.value(format!("select.32 {holds}, {x}, {other}"))
            }
            _ => {
                let holds = self.value(format!("{test}.32 {x}, {y}"));
                writeln!(self.text, "branch {holds} -> then_{holds}, join_{holds}({y})\nthen_{holds}:").unwrap();
                let other = self.value(format!("sub.32 {x}, {amount}"));
                writeln!(self.text, "jump join_{holds}({other})\njoin_{holds}(of_{holds}):").unwrap();
                format!("of_{holds}")
            }
        }
    }
}

/// `@kernel(out, a, b, trips, k)`, which returns its reduction or 0.
fn kernel(random: &mut Rng, [output, first, second]: [Array; 3]) -> String {
    let index = if random.u8(..6) == 0 { "sub.32 last, i" } else { "add.32 i, 0" };
    let (stores, reduces) = [(true, false), (true, false), (false, true), (true, true)][random.usize(..4)];
    let fold = ["add", "add", "add", "maxs", "mins", "xor"][random.usize(..6)];
    let mut body = Body { random, text: String::new(), values: 0, inputs: [first, second] };
    let depth = body.random.u32(0..3);
    let folded = if reduces { body.expression(depth) } else { "0".to_owned() };
    let values: Vec<String> = (0..output.window).filter(|_| stores).map(|_| body.expression(depth)).collect();
    for (element, value) in values.iter().enumerate() {
        let address = body.address("out", output, element);
        writeln!(body.text, "store{}.32 {address}, {value}", output.suffix()).unwrap();
    }
    format!(
        "function @kernel(out, a, b, trips, k) -> i32 {{
            last = add.32 trips, -1
            has_some = lts.32 0, trips
            branch has_some -> loop(0, 0), done(0)
        loop(i, so_far):
            at = {index}
            {}
            total = {fold}.32 so_far, {folded}
            next = add.32 i, 1
            more = ne.32 next, trips
            branch more -> loop(next, total), done(total)
        done(result):
            return result
        }}\n",
        body.text
    )
}

/// The offsets of the three arrays in the arena, the trips and `k`.
type Call = [usize; 5];

fn calls(random: &mut Rng, arrays: [Array; 3]) -> Vec<Call> {
    let mut calls = Vec::new();
    let mut add = |random: &mut Rng, trips: usize, place: &mut dyn FnMut(&mut Rng, usize, usize) -> usize| {
        let offsets = [0, 1, 2].map(|number| {
            let room = ARENA_BYTES - arrays[number].extent(trips);
            place(random, number, room).min(room) / arrays[number].bytes * arrays[number].bytes
        });
        let k = [random.usize(..100), random.usize(..70_000), random.u32(..) as usize][random.usize(..3)];
        calls.push([offsets[0], offsets[1], offsets[2], trips, k]);
    };
    // The inputs may overlap each other, but are mostly apart from the output.
    let apart = |number: usize| [0, ARENA_BYTES / 2, ARENA_BYTES / 2 + 2 * WIDEST_VECTOR][number];
    for trips in 0..=MOST_TRIPS {
        add(random, trips, &mut |_, number, _| apart(number));
        let at_the_end = trips % 3;
        add(random, trips, &mut |random, number, room| match number {
            _ if number == at_the_end => room,
            0 => random.usize(..WIDEST_VECTOR),
            _ if at_the_end == 0 => random.usize(..2) * random.usize(..WIDEST_VECTOR),
            _ => apart(number) + random.usize(..WIDEST_VECTOR),
        });
    }
    for skew in 0..WIDEST_VECTOR {
        let [first, second, third] = [(); 3].map(|()| random.usize(WIDEST_VECTOR..=MOST_TRIPS));
        add(random, first, &mut |_, number, _| apart(number) + skew);
        add(random, second, &mut |_, number, _| apart(number) + if number == 1 { skew } else { 0 });
        // The output lies just before, on or just after an input.
        let (overlapped, distance) = (1 + skew % 2, [0, 1, 2, 4, 8, 15, 16, 33][skew / 4]);
        let output = if skew % 4 < 2 { 64 + distance } else { 64 - distance };
        add(random, third, &mut |_, number, room| {
            if number == 0 {
                output
            } else if number == overlapped {
                64
            } else {
                room
            }
        });
    }
    calls
}

/// `main` writes a digest of the result and the arena after each call.
const DRIVER: &str = "
data @digest size 4 { }

function @main() -> i32 {
    jump each(@calls)
each(p):
    jump fill(0)
fill(filled):
    from = add.32 filled, @original
    fresh = load.32 from [volatile]
    to = add.32 filled, @arena
    store.32 to, fresh
    filled.next = add.32 filled, 4
    filled.more = ne.32 filled.next, ARENA_BYTES
    branch filled.more -> fill(filled.next), run
run:
    ARGUMENTS
    result = call @kernel(out, a, b, argument3, argument4)
    jump hash(0, result)
hash(hashed, state):
    place = add.32 hashed, @arena
    word = load.32 place
    scaled = mul.32 state, 31
    mixed = add.32 scaled, word
    hashed.next = add.32 hashed, 4
    hashed.more = ne.32 hashed.next, ARENA_BYTES
    branch hashed.more -> hash(hashed.next, mixed), report
report:
    store.32 @digest, mixed
    call @__mdlc_write(1, @digest, 4)
    p.next = add.32 p, 20
    p.more = ne.32 p.next, @calls+CALLS_BYTES
    branch p.more -> each(p.next), done
done:
    return 0
}
";

/// The text of a module without its first lines, and the calls that it makes.
pub fn program(seed: u64) -> (String, Vec<Call>) {
    let random = &mut Rng::with_seed(seed);
    let usual_bytes = [1, 1, 2, 2, 4][random.usize(..5)];
    let mut arrays = [(); 3].map(|()| Array::draw(random, usual_bytes));
    arrays[0].window = arrays[0].window.min(arrays[0].stride);
    let (kernel, calls) = (kernel(random, arrays), calls(random, arrays));
    // Saturation and equality need more extreme bytes than chance gives.
    let original =
        list((0..ARENA_BYTES).map(|_| [random.u8(..), random.u8(..), 0, 0x7f, 0x80, 0xff][random.usize(..6)] as i8));
    let loads = (0..5).map(|at| format!("p{at} = add.32 p, {}\nargument{at} = load.32 p{at}\n", 4 * at));
    let pointers =
        ["out", "a", "b"].iter().enumerate().map(|(at, name)| format!("{name} = add.32 argument{at}, @arena\n"));
    let driver = DRIVER
        .replace("ARGUMENTS", &loads.chain(pointers).collect::<String>())
        .replace("ARENA_BYTES", &ARENA_BYTES.to_string())
        .replace("CALLS_BYTES", &(20 * calls.len()).to_string());
    let table = list(calls.as_flattened().iter().map(|&number| number as i32));
    let data = format!(
        "data @arena size {ARENA_BYTES} align 64\nsection \".arena\" = @arena\n\
        data @original {{ i8 {original} }}\ndata @calls read_only {{ i32 {table} }}\n"
    );
    (format!("{data}{kernel}{driver}"), calls)
}
