//! Random loop nests as IR text, with overlapping arrays, negative strides, triangular bounds and empty loops.

use fastrand::Rng;
use std::fmt::Write;

/// Each array has this many bytes on either side of its pointer, which no subscript can leave.
const REACH: usize = 1500;
const MEMORY: usize = 6 * REACH;
const MAX_DEPTH: usize = 3;
const CALLS: usize = 5;

struct Array {
    bytes: usize,
    /// The stride that most of its references have in the loop at each depth.
    strides: [&'static str; MAX_DEPTH],
}

struct Generator {
    random: Rng,
    code: String,
    names: usize,
    arrays: [Array; 3],
    is_restricted: bool,
    /// It has few scalars, and so more legal transformations.
    is_tame: bool,
    indices: Vec<String>,
    /// Two accumulators, then a pointer into the first array. Every loop and branch passes them on.
    scalars: [String; 3],
    /// Loaded values that are in scope.
    loaded: Vec<String>,
    steps_left: usize,
    loops_left: usize,
}

const STRIDES: [&str; 12] = ["0", "0", "1", "1", "1", "-1", "2", "9", "-9", "row", "row", "n"];

impl Generator {
    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.random.usize(..among.len())].clone()
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("x{}", self.names)
    }

    fn line(&mut self, line: impl std::fmt::Display) {
        writeln!(self.code, "{line}").unwrap();
    }

    fn op(&mut self, op: &str, a: impl std::fmt::Display, b: impl std::fmt::Display) -> String {
        let name = self.name();
        self.line(format_args!("{name} = {op}.32 {a}, {b}"));
        name
    }

    /// An array and an address in it.
    fn place(&mut self) -> (usize, String) {
        if self.random.u8(..12) == 0 {
            return (0, self.scalars[2].clone());
        }
        let array = self.random.usize(..3);
        let mut element = self.pick(&["0", "0", "0", "0", "1", "-1", "2", "row", "m"]).to_owned();
        for (depth, index) in self.indices.clone().into_iter().enumerate() {
            let stride =
                if self.random.u8(..10) == 0 { self.pick(&STRIDES) } else { self.arrays[array].strides[depth] };
            let moved = self.op("mul", index, stride);
            element = self.op("add", element, moved);
        }
        if self.random.u8(..30) == 0 {
            element = self.op("and", element, 5);
        }
        let offset = self.op("mul", element, self.arrays[array].bytes);
        (array, self.op("add", format!("p{array}"), offset))
    }

    fn facts(&self, array: usize) -> String {
        format!("[{} {array}]", if self.is_restricted { "restricted" } else { "parameter" })
    }

    fn load(&mut self, (array, address): &(usize, String)) -> String {
        let (name, sign) = (self.name(), self.pick(&["u", "s"]));
        let bits = if self.arrays[*array].bytes == 4 {
            String::new()
        } else {
            format!("{}{sign}", 8 * self.arrays[*array].bytes)
        };
        self.line(format_args!("{name} = load{bits}.32 {address} {}", self.facts(*array)));
        self.loaded.push(name.clone());
        name
    }

    fn store(&mut self, (array, address): &(usize, String), value: &str) {
        let bits = ["8", "16", ""][self.arrays[*array].bytes.ilog2() as usize];
        self.line(format_args!("store{bits}.32 {address}, {value} {}", self.facts(*array)));
    }

    fn value(&mut self, depth: usize) -> String {
        match self.random.u8(..16) {
            0..6 if depth > 0 => {
                let (op, a, b) =
                    (self.pick(&["add", "sub", "mul", "xor"]), self.value(depth - 1), self.value(depth - 1));
                self.op(op, a, b)
            }
            6 if !self.is_tame => self.scalars[self.random.usize(..2)].clone(),
            7 if !self.indices.is_empty() => self.pick(&self.indices.clone()),
            8..11 if !self.loaded.is_empty() => self.pick(&self.loaded.clone()),
            _ => {
                let place = self.place();
                self.load(&place)
            }
        }
    }

    /// Starts a block that takes the scalars.
    fn label(&mut self, label: &str, index: Option<&str>) {
        self.scalars = [(); 3].map(|()| self.name());
        self.line(format_args!(
            "{label}({}{}):",
            self.scalars.join(", "),
            index.map_or(String::new(), |own| format!(", {own}"))
        ));
    }

    fn edge(&self, label: &str) -> String {
        format!("{label}({})", self.scalars.join(", "))
    }

    fn guarded(&mut self, test: &str, body: impl FnOnce(&mut Self)) {
        let (yes, join, known) = (self.name(), self.name(), self.loaded.len());
        self.line(format_args!("branch {test} -> {yes}, {}\n{yes}:", self.edge(&join)));
        body(self);
        self.line(format_args!("jump {}", self.edge(&join)));
        self.label(&join, None);
        self.loaded.truncate(known);
    }

    fn statement(&mut self) {
        let which = self.random.usize(..2);
        match self.random.u8(..16) {
            0..3 if !self.is_tame || which == 0 => {
                let (op, term) = (self.pick(&["add", "add", "sub", "xor", "maxs", "mul"]), self.value(1));
                self.scalars[which] = self.op(op, self.scalars[which].clone(), term);
            }
            3 if !self.is_tame => self.scalars[which] = self.value(1),
            4 => {
                let value = if self.random.bool() { self.value(0) } else { self.pick(&["n", "m"]).to_owned() };
                let test = self.op("and", value, 1);
                self.guarded(&test, if which == 0 { Self::statement } else { Self::inner });
            }
            5 | 6 if self.steps_left > 0 && self.indices.len() < MAX_DEPTH => {
                self.steps_left -= 1;
                let step = self.arrays[0].bytes as i32 * self.pick(&[1, -1]);
                self.scalars[2] = self.op("add", self.scalars[2].clone(), step);
            }
            7..10 => {
                let place = self.place();
                let (old, term) = (self.load(&place), self.value(1));
                let new = self.op("add", old, term);
                self.store(&place, &new);
            }
            _ => {
                let (place, value) = (self.place(), self.value(2));
                self.store(&place, &value);
            }
        }
    }

    /// A loop, perhaps as one of clang's optimisations would leave it.
    fn inner(&mut self) {
        if self.indices.len() == MAX_DEPTH || self.loops_left == 0 {
            return self.statement();
        }
        self.loops_left -= 1;
        let bounds = self.bounds();
        match self.random.u8(..12) {
            0 | 1 => {
                let place = self.place();
                self.scalars[0] = if self.random.bool() { self.load(&place) } else { "0".to_owned() };
                self.counted_loop(bounds, Self::body);
                self.store(&place, &self.scalars[0].clone());
            }
            2 | 3 => {
                let place = self.place();
                self.load(&place);
                self.counted_loop(bounds, Self::body);
            }
            4 => self.recurrence(bounds),
            5 => self.unswitched(),
            _ => self.counted_loop(bounds, Self::body),
        }
    }

    /// Each iteration takes the element before its own from a register.
    fn recurrence(&mut self, bounds: [String; 2]) {
        let ((array, start), kept) = (self.place(), self.scalars[1].clone());
        let element = |own: &mut Self, index: &str| {
            let offset = own.op("mul", index, own.arrays[array].bytes);
            (array, own.op("add", &start, offset))
        };
        let before = self.op("add", &bounds[0], -1);
        let place = element(self, &before);
        self.scalars[1] = self.load(&place);
        self.counted_loop(bounds, |own| {
            let (place, term) = (element(own, &own.indices[own.indices.len() - 1].clone()), own.value(1));
            own.scalars[1] = own.op("mul", own.scalars[1].clone(), term);
            own.store(&place, &own.scalars[1].clone());
            if own.random.bool() {
                own.statement();
            }
        });
        self.scalars[1] = if self.random.bool() { kept } else { self.scalars[1].clone() };
    }

    /// A choice between two loops over one range.
    fn unswitched(&mut self) {
        let (value, [yes, no, join]) = (self.value(0), [(); 3].map(|()| self.name()));
        let (test, scalars, known) = (self.op("and", value, 1), self.scalars.clone(), self.loaded.len());
        self.line(format_args!("branch {test} -> {yes}, {no}"));
        for arm in [yes, no] {
            self.line(format_args!("{arm}:"));
            self.scalars = scalars.clone();
            self.counted_loop(["0", "5"].map(str::to_owned), Self::statement);
            self.line(format_args!("jump {}", self.edge(&join)));
            self.loaded.truncate(known);
        }
        self.label(&join, None);
    }

    fn bounds(&mut self) -> [String; 2] {
        let among = [&["0", "0", "0", "0", "1"][..], &["n", "n", "n", "m", "m", "8", "5", "5"]];
        let mut bounds = among.map(|among| self.pick(among).to_owned());
        if let Some(outer) = self.indices.last().filter(|_| self.random.u8(..8) == 0) {
            bounds[self.random.usize(..2)] = outer.clone();
        }
        bounds
    }

    fn counted_loop(&mut self, [low, high]: [String; 2], body: impl FnOnce(&mut Self)) {
        let is_entered = self.op("lts", &low, &high);
        self.guarded(&is_entered, |own| {
            let (head, index, done, form) = (own.name(), own.name(), own.name(), own.random.u8(..10));
            let last = own.op("add", &high, -1);
            let (first, step) =
                if form < 2 { (&last, -1) } else { (&low, if form == 2 { own.pick(&[2, 3]) } else { 1 }) };
            own.line(format_args!("jump {head}({}, {first})", own.scalars.join(", ")));
            own.label(&head, Some(&index));
            own.indices.push(index.clone());
            body(own);
            own.indices.pop();
            let next = own.op("add", &index, step);
            let more = match form {
                0 => own.op("lts", &low, &index),
                1 => own.op("les", &low, &next),
                2 | 3 => own.op("lts", &next, &high),
                4 => own.op("leu", &next, &last),
                _ => own.op("ne", &next, &high),
            };
            own.line(format_args!("branch {more} -> {head}({}, {next}), {done}\n{done}:", own.scalars.join(", ")));
        });
    }

    fn body(&mut self) {
        let nests = self.random.usize(..=MAX_DEPTH) >= self.indices.len();
        for position in 0..self.pick(&[1, 1, 2, 2, 3]) {
            if nests && (position == 0 || self.random.u8(..3) == 0) { self.inner() } else { self.statement() }
        }
    }

    fn call(&mut self, digest: &str) -> String {
        let is_apart = self.is_restricted || self.random.bool();
        let mut pointer = |array: usize| match is_apart {
            true => format!("@memory+{}", REACH + 2 * REACH * array),
            false => format!("@memory+{}", 2 * REACH + 4 * self.random.usize(..12)),
        };
        let pointers = [0, 1, 2].map(&mut pointer).join(", ");
        let [n, m] = [(); 2].map(|()| self.pick(&[0, 1, 2, 3, 4, 5, 7, 8, 9, 9]));
        let (row, result) = (self.pick(&[-10, -9, -2, 0, 1, 3, 8, 9, 10, 10]), self.name());
        self.line(format_args!("{result} = call @nest({pointers}, {n}, {m}, {row})"));
        let turned = self.op("mul", digest, 31);
        self.op("add", turned, result)
    }
}

/// A module whose `main` calls `nest` with several sizes and pointers, and gives a digest of its results and of memory.
pub fn program(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let mut array = || Array {
        bytes: [1, 2, 4, 4, 4][random.usize(..5)],
        strides: [(); MAX_DEPTH].map(|()| STRIDES[random.usize(..STRIDES.len())]),
    };
    let (arrays, is_restricted, is_tame) = ([array(), array(), array()], random.bool(), random.bool());
    let words: Vec<String> = (0..MEMORY / 4).map(|_| random.i32(..).to_string()).collect();
    let code = format!(
        "mdl-ir 1\ndata @memory {{ i32 {} }}\nfunction @nest(p0, p1, p2, n, m, row) -> i32 {{\n",
        words.join(", ")
    );
    let (indices, loaded, scalars) = (Vec::new(), Vec::new(), ["1", "2", "p0"].map(str::to_owned));
    let mut own = Generator {
        random,
        code,
        names: 0,
        arrays,
        is_restricted,
        is_tame,
        indices,
        scalars,
        loaded,
        steps_left: 1,
        loops_left: 3,
    };
    own.inner();
    if own.random.u8(..3) == 0 {
        own.inner();
    }
    let moved = own.op("sub", own.scalars[2].clone(), "p0");
    let result = own.scalars.clone()[..2].iter().fold(moved, |all, scalar| own.op("xor", all, scalar));
    own.line(format_args!("return {result}\n}}\nfunction @main() -> i32 {{"));
    let digest = (0..CALLS).fold("0".to_owned(), |digest, _| own.call(&digest));
    own.line(format_args!(
        "jump sum(@memory, {digest})
        sum(at, digest):
            word = load.32 at [volatile]
            turned = mul.32 digest, 33
            whole = add.32 turned, word
            next = add.32 at, 4
            more = ne.32 next, @memory+{MEMORY}
            branch more -> sum(next, whole), done
        done:
            return whole\n}}"
    ));
    own.code
}
