//! Assignments, branches and calls.

use super::Type;
use super::body::{Body, Join, Variable};
use crate::choices::Part;

const MAX_DEPTH: u32 = 4;
const MAX_STATEMENTS: u32 = 28;
/// No call or loop starts where it would take a function past about this many statements run.
pub(super) const MAX_COST: u32 = 20_000;

type Statement = fn(&mut Body);

impl Body<'_, '_> {
    /// Goes on with the probability `percent`.
    pub fn statements(&mut self, percent: u32) {
        self.depth += 1;
        for count in 0.. {
            let start = self.choices.begin_part();
            let percent = if count == 0 { 97 } else { percent };
            if !self.choices.percent(if self.statements < MAX_STATEMENTS { percent } else { 0 }) {
                break;
            }
            self.statements += 1;
            self.cost += self.repeats;
            self.statement();
            self.choices.end_part(Part::Item, start);
        }
        self.depth -= 1;
    }

    /// A list of about `mean` items.
    pub fn list(&mut self, mean: u32, mut item: impl FnMut(&mut Self)) {
        for count in 0.. {
            let start = self.choices.begin_part();
            if !self.choices.percent(if count < mean { 97 } else { 20 }) {
                break;
            }
            item(self);
            self.choices.end_part(Part::Item, start);
        }
    }

    fn statement(&mut self) {
        let features = self.module.features;
        let nests = u32::from(self.depth <= MAX_DEPTH);
        let branching = features.branching * nests;
        let frames = u32::from(features.frames);
        let looping = features.looping * nests * u32::from(self.has_room_for_a_loop());
        let kinds: [(u32, Statement); 14] = [
            (16, |body| body.assign()),
            (10, |body| body.store()),
            (2 * branching, |body| body.choose()),
            (4 * looping, |body| body.counted_loop()),
            (branching, |body| body.leave()),
            (branching.div_ceil(2), |body| body.switch()),
            (3 * u32::from(!self.module.functions.is_empty()), |body| body.assign_call()),
            (looping, |body| body.nest()),
            (looping.min(branching).div_ceil(3), |body| body.tangle()),
            (2 * frames, |body| body.change_block()),
            (frames * nests, |body| body.variable_array()),
            (frames, |body| body.variadic_call()),
            (frames, |body| body.long_jump()),
            (features.lanes * u32::from(self.counters.len() < 2 && self.cost < MAX_COST), |body| body.lane_loop()),
        ];
        self.choices.weighted(&kinds)(self);
    }

    /// Mostly it builds on the old value, so that little is dead and loops carry values.
    fn set(&mut self, make: impl FnOnce(&mut Self, Type) -> String) {
        let turn = self.choices.within(0..=59) as usize;
        let keeps = !self.choices.percent(25);
        let Some(&at) = self.writable.iter().cycle().nth(turn) else { return };
        let Variable { ty, value: old } = self.variables[at].clone();
        let new = make(self, ty);
        let operation = match ty {
            Type::Single | Type::Double => "fadd",
            Type::Word | Type::Wide => ["add", "xor", "sub"][turn % 3],
        };
        self.variables[at].value = if keeps { self.value(format!("{operation} {ty} {old}, {new}")) } else { new };
    }

    pub fn set_from(&mut self, Variable { ty: from, value }: Variable) {
        self.set(|body, to| body.convert(&value, from, to));
    }

    fn set_from_word(&mut self, value: String) {
        self.set_from(Variable { ty: Type::Word, value });
    }

    fn assign(&mut self) {
        let depth = self.choices.one_of(&[1, 2, 2, 3]);
        self.set(|body, ty| body.expression(ty, depth));
    }

    fn choose(&mut self) {
        let condition = self.condition(1);
        let [mut yes, mut no, mut end] = [(); 3].map(|()| self.join());
        let has_else = self.choices.percent(50);
        self.branch(&condition, &mut yes, if has_else { &mut no } else { &mut end });
        for arm in [Some(yes), has_else.then_some(no)].into_iter().flatten() {
            self.go_on_at(arm);
            self.statements(40);
            self.jump(&mut end);
        }
        self.go_on_at(end);
    }

    /// `break`, `continue` or `return`.
    fn leave(&mut self) {
        let skipped = self.choices.within(0..=3) as usize;
        let Some(at) = (0..self.exits.len()).rev().cycle().nth(skipped) else { return };
        let rare = self.masked(Type::Word, 7, 1);
        let mut stay = self.join();
        let condition = self.value(format!("icmp eq i32 {rare}, 5"));
        let mut exit = self.exits.remove(at);
        self.branch(&condition, &mut exit, &mut stay);
        self.exits.insert(at, exit);
        self.go_on_at(stay);
    }

    fn switch(&mut self) {
        let count = self.choices.one_of(&[2, 3, 5, 7]);
        let gap = self.choices.one_of(&[1, 1, 1000]);
        let selector = self.masked(Type::Word, 7, 1);
        let selector = self.value(format!("mul i32 {selector}, {gap}"));
        let mut cases = (0..count).map(|_| self.join()).collect::<Vec<Join>>();
        let mut end = self.join();
        for case in cases.iter_mut().chain([&mut end]) {
            self.arrive(case);
        }
        let list: String =
            (0..).zip(&cases).map(|(at, case)| format!("    i32 {}, label %{}\n", at * gap, case.label)).collect();
        self.line(format!("switch i32 {selector}, label %{} [\n{list}  ]", end.label));
        while let Some(case) = cases.pop() {
            self.go_on_at(case);
            self.statements(15);
            let falls_through = self.choices.percent(20);
            self.jump(cases.last_mut().filter(|_| falls_through).unwrap_or(&mut end));
        }
        self.go_on_at(end);
    }

    pub fn call(&mut self, callee: usize, depth: u32) -> Variable {
        let signature = &self.module.functions[callee];
        let parameters = signature.parameters.clone();
        let ty = signature.result;
        self.cost += self.repeats * signature.cost;
        let mut arguments = format!("ptr {}", self.pointer());
        for ty in parameters {
            arguments += &format!(", {ty} {}", self.expression(ty, depth));
        }
        let mut target = format!("@f{callee}");
        if self.choices.percent(15) {
            self.module.needs.insert(format!("@to_f{callee} = global ptr @f{callee}, align 4"));
            target = self.value(format!("load volatile ptr, ptr @to_f{callee}, align 4"));
        } else if self.choices.percent(10) {
            target = self.relay(callee);
        }
        Variable { ty, value: self.value(format!("call {ty} {target}({arguments})")) }
    }

    /// Names a function that keeps its arguments across a call, and then hands them to `callee` in a tail call.
    fn relay(&mut self, callee: usize) -> String {
        let signature = &self.module.functions[callee];
        let ty = signature.result;
        let list: String = signature.parameters.iter().enumerate().map(|(at, ty)| format!(", {ty} %x{at}")).collect();
        self.module.needs.insert("define ptr @same_ptr(ptr %x) noinline {\n  ret ptr %x\n}".to_owned());
        self.module.needs.insert(format!(
            "define {ty} @relay{callee}(ptr %p{list}) {{\n  %q = call ptr @same_ptr(ptr %p)\n  \
             %r = musttail call {ty} @f{callee}(ptr %q{list})\n  ret {ty} %r\n}}"
        ));
        format!("@relay{callee}")
    }

    fn assign_call(&mut self) {
        let callee = self.choices.within(0..=self.module.functions.len() as u32 - 1) as usize;
        if self.repeats.saturating_mul(self.module.functions[callee].cost) <= MAX_COST {
            let result = self.call(callee, 1);
            self.set_from(result);
        }
    }

    fn variadic_call(&mut self) {
        self.module.needs.insert(include_str!("variadic.ll").to_owned());
        let count = self.choices.one_of(&[1, 3, 9]);
        let list: String = (0..count).map(|_| format!(", i32 {}", self.expression(Type::Word, 0))).collect();
        let sum = self.value(format!("call i32 (i32, ...) @variadic(i32 {count}{list})"));
        self.set_from_word(sum);
    }

    fn variable_array(&mut self) {
        let last = self.masked(Type::Word, 15, 1);
        let word = self.expression(Type::Word, 1);
        let mark = self.call_external("ptr", "llvm.stacksave", &[]);
        let length = self.value(format!("add i32 {last}, 1"));
        let array = self.value(format!("alloca i32, i32 {length}, align 4"));
        let place = self.value(format!("getelementptr inbounds i32, ptr {array}, i32 {last}"));
        self.line(format!("store volatile i32 {word}, ptr {place}, align 4"));
        // A jump out would leave the array on the stack.
        let exits = std::mem::take(&mut self.exits);
        self.statements(40);
        self.exits = exits;
        let word = self.value(format!("load volatile i32, ptr {place}, align 4"));
        self.call_external("void", "llvm.stackrestore", &[("ptr", &mark)]);
        self.set_from_word(word);
    }

    /// The variables that are assigned before the `longjmp` get their old values back, as nothing is said of them.
    fn long_jump(&mut self) {
        let buffer = format!("@buffer{}_{}", self.module.functions.len(), self.statements);
        self.module.needs.insert(format!("{buffer} = global [256 x i32] zeroinitializer, align 8"));
        let returned = self.call_external("i32", "__mdlc_context", &[("ptr", &buffer), ("i32", "0")]);
        let is_first = self.value(format!("icmp eq i32 {returned}, 0"));
        let [mut first, mut second] = [(); 2].map(|()| self.join());
        self.branch(&is_first, &mut first, &mut second);
        self.go_on_at(first);
        self.statements(60);
        let sum = self.checksum_of_variables();
        let passed = self.value(format!("or i32 {sum}, 1"));
        self.call_external("i32", "__mdlc_context", &[("ptr", &buffer), ("i32", &passed)]);
        self.line("unreachable".to_owned());
        self.go_on_at(second);
        self.set_from_word(returned);
    }
}
