//! Loops over arrays in the manner of signal processing, which a vectoriser can take.

use super::Type;
use super::body::{Body, Variable};

/// With the strides and offsets below, this keeps every element in its array.
const MAX_TRIPS: u32 = 100;

/// An array that a loop walks through.
#[derive(Clone)]
struct Walk {
    start: String,
    bits: u32,
    stride: i32,
    extension: &'static str,
}

/// What the expressions of one loop are made from.
struct LaneInputs {
    walks: Vec<Walk>,
    index: String,
    /// It does not change in the loop.
    scalar: String,
    /// What the iteration before loaded.
    earlier: String,
}

#[derive(Clone, Copy)]
enum LaneShape {
    Element,
    Invariant,
    Arithmetic,
    Extreme,
    Clamp,
    Difference,
    Scaled,
    Choice,
    Earlier,
}

impl Body<'_, '_> {
    pub fn lane_loop(&mut self) {
        self.cost += self.repeats * MAX_TRIPS;
        let trips = if self.choices.percent(75) {
            let varying = self.masked(Type::Word, 63, 1);
            let least = self.choices.one_of(&[MAX_TRIPS - 63, 1]);
            self.value(format!("add nuw nsw i32 {varying}, {least}"))
        } else {
            self.choices.one_of(&[64, 8, 16, 33, MAX_TRIPS]).to_string()
        };
        let bits = self.choices.one_of(&[16, 8, 16, 8, 32]);
        let walks: Vec<Walk> = (0..3).map(|_| self.walk(bits)).collect();
        let scalar_mask = self.choices.one_of(&[127, 255, 0x7fff]);
        let scalar = self.masked(Type::Word, scalar_mask, 1);
        let total_type = if self.choices.percent(20) { Type::Wide } else { Type::Word };

        let first = self.variables.len();
        self.variables.extend([Type::Word, Type::Word, total_type].map(|ty| Variable { ty, value: "0".to_owned() }));
        let [mut head, mut end] = [(); 2].map(|()| self.join());
        self.jump(&mut head);
        self.enter(&mut head, &[first, first + 1, first + 2]);
        let [index, earlier, total] = [0, 1, 2].map(|at| self.variables[first + at].value.clone());
        let inputs = LaneInputs { walks, index, scalar, earlier };

        let (stores, folds) =
            self.choices.weighted(&[(5, (1, false)), (4, (0, true)), (1, (2, false)), (1, (1, true))]);
        self.variables[first + 1].value = self.lane_element(&inputs);
        for offset in 0..stores {
            self.lane_store(&inputs, offset);
        }
        if folds {
            self.variables[first + 2].value = self.lane_fold(&inputs, total_type, &total);
        }
        let next = self.value(format!("add nuw nsw i32 {}, 1", inputs.index));
        let again = self.value(format!("icmp ne i32 {next}, {trips}"));
        self.variables[first].value = next;
        self.branch(&again, &mut head, &mut end);
        self.seal(head);
        self.go_on_at(end);
        let total = self.variables.split_off(first).pop().expect("the total comes last");
        self.set_from(total);
    }

    /// Most have elements of `usual_bits`.
    fn walk(&mut self, usual_bits: u32) -> Walk {
        let bits = self.choices.weighted(&[(10, usual_bits), (1, 8), (1, 16), (1, 32)]);
        let middle = self.middle();
        let skipped = if self.choices.percent(50) { self.masked(Type::Word, 15, 0) } else { "0".to_owned() };
        Walk {
            start: self.value(format!("getelementptr inbounds i{bits}, ptr {middle}, i32 {skipped}")),
            bits,
            stride: self.choices.weighted(&[(16, 1), (1, 2), (1, -1)]),
            extension: if bits == 8 {
                self.choices.one_of(&["zext", "zext", "sext"])
            } else {
                self.choices.one_of(&["sext", "sext", "zext"])
            },
        }
    }

    /// The last operands of an access.
    fn lane_place(&mut self, walk: &Walk, index: &str, offset: i32) -> String {
        let Walk { start, bits, stride, .. } = walk;
        let scaled = self.value(format!("mul nsw i32 {index}, {stride}"));
        let position = self.value(format!("add nsw i32 {scaled}, {offset}"));
        let address = self.value(format!("getelementptr inbounds i{bits}, ptr {start}, i32 {position}"));
        format!("ptr {address}, align {}", bits / 8)
    }

    fn lane_element(&mut self, inputs: &LaneInputs) -> String {
        let walk = &inputs.walks[self.choices.weighted(&[(4, 1), (4, 2), (1, 0)])];
        let offset = self.choices.weighted(&[(8, 0), (1, 1), (1, -1), (1, 2)]);
        let place = self.lane_place(walk, &inputs.index, offset);
        let loaded = self.value(format!("load i{}, {place}", walk.bits));
        if walk.bits == 32 { loaded } else { self.value(format!("{} i{} {loaded} to i32", walk.extension, walk.bits)) }
    }

    fn lane_store(&mut self, inputs: &LaneInputs, offset: i32) {
        let walk = &inputs.walks[0];
        let depth = self.choices.one_of(&[1, 1, 2, 3]);
        let mut value = self.lane_value(inputs, depth);
        if walk.bits < 32 {
            value = self.value(format!("trunc i32 {value} to i{}", walk.bits));
        }
        let place = self.lane_place(walk, &inputs.index, offset);
        self.line(format!("store i{} {value}, {place}", walk.bits));
    }

    fn lane_fold(&mut self, inputs: &LaneInputs, ty: Type, total: &str) -> String {
        if ty == Type::Wide {
            let [left, right] = [(); 2].map(|()| {
                let element = self.lane_element(inputs);
                self.value(format!("sext i32 {element} to i64"))
            });
            let product = self.value(format!("mul i64 {left}, {right}"));
            return self.value(format!("add i64 {total}, {product}"));
        }
        let depth = self.choices.one_of(&[1, 0, 1, 2]);
        let value = self.lane_value(inputs, depth);
        match self.choices.one_of(&["add", "add", "add", "sub", "xor", "smax", "smin", "umax"]) {
            plain @ ("add" | "sub" | "xor") => self.value(format!("{plain} i32 {total}, {value}")),
            extreme => self.extreme(extreme, total, &value),
        }
    }

    fn extreme(&mut self, name: &str, left: &str, right: &str) -> String {
        self.call_external("i32", &format!("llvm.{name}.i32"), &[("i32", left), ("i32", right)])
    }

    fn lane_value(&mut self, inputs: &LaneInputs, depth: u32) -> String {
        use LaneShape::*;
        let shape = match depth {
            0 => self.choices.weighted(&[(16, Element), (3, Invariant), (1, Earlier)]),
            _ => self.choices.weighted(&[
                (8, Arithmetic),
                (2, Extreme),
                (3, Clamp),
                (2, Difference),
                (3, Scaled),
                (2, Choice),
            ]),
        };
        let both = |body: &mut Self| [body.lane_value(inputs, depth - 1), body.lane_value(inputs, depth / 2)];
        let arithmetic = |body: &mut Self, operations: &[&str]| {
            let [left, right] = both(body);
            let operation = body.choices.one_of(operations);
            body.value(format!("{operation} i32 {left}, {right}"))
        };
        let bits = inputs.walks[0].bits.min(16);
        match shape {
            Element => self.lane_element(inputs),
            Invariant => self.choices.one_of(&[&*inputs.scalar, &inputs.scalar, "1", "3", "-2", "100"]).to_owned(),
            Earlier => inputs.earlier.clone(),
            Arithmetic => arithmetic(self, &["add", "add", "sub", "mul", "mul", "and", "or", "xor"]),
            Extreme => {
                let [left, right] = both(self);
                let name = self.choices.one_of(&["smin", "smax", "umin", "umax"]);
                self.extreme(name, &left, &right)
            }
            Clamp => {
                let value = arithmetic(self, &["add", "sub", "mul"]);
                let half = 1 << (bits - 1);
                // The last two are just wrong for a saturating operation.
                let (least, most) = self.choices.weighted(&[
                    (4, (-half, half - 1)),
                    (4, (0, 2 * half - 1)),
                    (1, (1 - half, half - 1)),
                    (1, (0, 2 * half)),
                ]);
                let raised = self.extreme("smax", &value, &least.to_string());
                self.extreme("smin", &raised, &most.to_string())
            }
            Difference => {
                let difference = arithmetic(self, &["sub"]);
                self.call_external("i32", "llvm.abs.i32", &[("i32", &difference), ("i1", "false")])
            }
            Scaled => {
                let value = arithmetic(self, &["add", "mul"]);
                let amount = self.choices.one_of(&[1, bits - 1, bits, 3]);
                let rounding = self.choices.one_of(&[0, 1 << (amount - 1)]);
                let rounded = self.value(format!("add i32 {value}, {rounding}"));
                let shift = self.choices.one_of(&["ashr", "ashr", "lshr", "shl"]);
                self.value(format!("{shift} i32 {rounded}, {amount}"))
            }
            Choice => {
                let [left, right] = both(self);
                let test = self.choices.one_of(&["sgt", "eq", "ult", "sle", "ne"]);
                let holds = self.value(format!("icmp {test} i32 {left}, {right}"));
                let [yes, no] = both(self);
                self.value(format!("select i1 {holds}, i32 {yes}, i32 {no}"))
            }
        }
    }
}
