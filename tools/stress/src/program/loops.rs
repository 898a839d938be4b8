//! Loops.

use super::Type;
use super::body::{Body, Variable};
use super::places::MAX_COUNT;
use super::statements::MAX_COST;

const MAX_NESTING: usize = 3;

impl Body<'_, '_> {
    pub fn has_room_for_a_loop(&self) -> bool {
        self.counters.len() < MAX_NESTING && self.cost < MAX_COST
    }

    /// Adds a counter, and lets the loop assign only some variables. Gives those that change.
    fn begin_loop(&mut self, first: String) -> Vec<usize> {
        let period = self.choices.one_of(&[1, 2, 3, 5]);
        let phase = self.choices.within(0..=1) as usize;
        self.writable = self.writable.iter().copied().skip(phase).step_by(period).collect();
        self.counters.push(self.variables.len());
        self.variables.push(Variable { ty: Type::Word, value: first });
        self.repeats *= MAX_COUNT + 1;
        self.writable.iter().chain(self.counters.last()).copied().collect()
    }

    fn end_loop(&mut self, writable: Vec<usize>) {
        self.writable = writable;
        self.repeats /= MAX_COUNT + 1;
        self.counters.pop();
        self.variables.pop();
    }

    fn step_counter(&mut self, step: i32) -> String {
        let at = self.variables.len() - 1;
        self.variables[at].value = self.value(format!("add nsw i32 {}, {step}", self.variables[at].value));
        self.variables[at].value.clone()
    }

    pub fn counted_loop(&mut self) {
        self.counted_loop_around(|body| body.statements(65));
    }

    /// Loops with nothing between them, which can be interchanged, and then one that they can be fused with.
    pub fn nest(&mut self) {
        let exits = std::mem::take(&mut self.exits);
        self.counted_loop_around(|body| {
            let inner = 1 + u32::from(body.choices.percent(30));
            for _ in 0..inner * u32::from(body.has_room_for_a_loop()) {
                body.counted_loop_around(|body| (0..body.choices.within(1..=2)).for_each(|_| body.store()));
            }
        });
        self.exits = exits;
    }

    /// Without its guard, a loop runs once even if its counter starts past the bound.
    fn counted_loop_around(&mut self, write: impl FnOnce(&mut Self)) {
        let bound = if self.choices.percent(65) {
            let varying = self.masked(Type::Word, 7, 1);
            let least = self.choices.one_of(&[0, 0, MAX_COUNT - 7]);
            self.value(format!("add nuw nsw i32 {varying}, {least}"))
        } else {
            self.choices.one_of(&[MAX_COUNT, 8, 1, 2, 3, 5]).to_string()
        };
        let step = self.choices.one_of(&[1, 1, 1, 1, -1, -1, 2, 3, -2]);
        let is_guarded = !self.choices.percent(25);
        let test = match self.choices.one_of(&["ne", "ne", "slt", "ult", "sle"]) {
            "ne" if is_guarded && matches!(step, 1 | -1) => "ne",
            "sle" if step < 0 => "sge",
            _ if step < 0 => "sgt",
            "ne" => "slt",
            other => other,
        };
        let (first, limit) = if step < 0 { (bound.clone(), "0") } else { ("0".to_owned(), &*bound) };
        let [mut head, latch, mut end] = [(); 3].map(|()| self.join());
        let writable = self.writable.clone();
        if is_guarded {
            let runs = self.value(format!("icmp sgt i32 {bound}, 0"));
            let mut before = self.join();
            self.branch(&runs, &mut before, &mut end);
            self.go_on_at(before);
        }
        let changing = self.begin_loop(first);
        self.jump(&mut head);
        self.enter(&mut head, &changing);
        let mut end = self.with_exit(end, |body| {
            let mut latch = body.with_exit(latch, write);
            body.jump(&mut latch);
            body.go_on_at(latch);
        });
        let next = self.step_counter(step);
        let again = self.value(format!("icmp {test} i32 {next}, {limit}"));
        self.branch(&again, &mut head, &mut end);
        self.seal(head);
        self.end_loop(writable);
        self.go_on_at(end);
    }

    /// A cycle with two entries, as `goto` can make.
    pub fn tangle(&mut self) {
        let condition = self.condition(1);
        let writable = self.writable.clone();
        let [mut one, mut other, mut end] = [(); 3].map(|()| self.join());
        let changing = self.begin_loop("0".to_owned());
        self.branch(&condition, &mut one, &mut other);
        for _ in 0..2 {
            self.enter(&mut one, &changing);
            self.statements(30);
            let next = self.step_counter(1);
            let again = self.value(format!("icmp ult i32 {next}, 6"));
            self.branch(&again, &mut other, &mut end);
            std::mem::swap(&mut one, &mut other);
        }
        self.seal(one);
        self.seal(other);
        self.end_loop(writable);
        self.go_on_at(end);
    }
}
