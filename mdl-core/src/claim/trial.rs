//! Tries a claim on values. A trial can refute a claim, but never proves one.

use super::exact::{Standing, float, standings};
use super::{Claim, Samples, Term, TermId};
use crate::{VariableKind, Width, eval};
use index_vec::IndexVec;
use serde::{Deserialize, Serialize};
use std::fmt;

/// After this many samples in a row fail the guard, the last constants that met it are used again.
const PATIENCE: usize = 8;

/// Values at which a claim fails. `Display` gives them with what each side comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counterexample {
    pub values: Vec<u64>,
    text: String,
}

impl fmt::Display for Counterexample {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text)
    }
}

pub(super) fn gather(inputs: &[TermId], results: &IndexVec<TermId, u64>) -> [u64; 3] {
    std::array::from_fn(|index| inputs.get(index).map_or(0, |&input| results[input]))
}

impl Claim {
    /// Looks for a counterexample in about `steps` evaluations of a term. Without one, gives how many samples held.
    pub fn trial(&self, steps: usize) -> Result<usize, Counterexample> {
        let (mut spent, mut held, mut misses) = (0, 0, 0);
        let (mut results, mut last_met) = (IndexVec::new(), None::<Vec<u64>>);
        for mut values in Samples::of(self) {
            if spent >= steps {
                break;
            }
            if let Some(met) = last_met.as_ref().filter(|_| misses >= PATIENCE) {
                let constants = self.variables.iter().enumerate().filter(|(_, it)| it.kind == VariableKind::Constant);
                constants.for_each(|(index, _)| values[index] = met[index]);
            }
            let applies = self.evaluate(&values, &mut results);
            spent += results.len() + 1;
            misses = if applies { 0 } else { misses + 1 };
            if applies {
                held += usize::from(self.compare(&values, &results)?);
                last_met = Some(values);
            }
        }
        Ok(held)
    }

    /// `values` as a counterexample, if the evaluator finds that they are one.
    pub fn counterexample(&self, values: &[u64]) -> Option<Counterexample> {
        let mut results = IndexVec::new();
        self.evaluate(values, &mut results).then(|| self.compare(values, &results).err())?
    }

    /// Computes each term. Stops with `false` if the guard fails.
    pub fn evaluate(&self, values: &[u64], results: &mut IndexVec<TermId, u64>) -> bool {
        results.clear();
        for (id, term) in self.terms.iter_enumerated() {
            let result = match term {
                Term::Variable(index) => values[usize::from(*index)],
                Term::Const(bits, _) => *bits,
                Term::Apply(opcode, inputs) => {
                    let result = eval::apply_to(*opcode, gather(inputs, results));
                    // A real zero has no sign.
                    let is_real = self.over_reals && id > self.guard;
                    let is_real_zero = is_real && opcode.op.gives_float() && float(result, self.width(id)) == 0.0;
                    if is_real_zero { 0 } else { result }
                }
            };
            results.push(result);
            if id == self.guard && result == 0 {
                return false;
            }
        }
        true
    }

    /// Whether the sample bears the claim out. One that rounds says nothing about real numbers.
    fn compare(&self, values: &[u64], results: &IndexVec<TermId, u64>) -> Result<bool, Counterexample> {
        let [left, right] = self.sides;
        let (shown, missing) = (|side| self.show(side, results[side]), || "not a real number".to_owned());
        match if self.over_reals { standings(self, results) } else { [Standing::Exact; 2] } {
            [Standing::Exact, Standing::Exact] => {}
            [Standing::Exact, Standing::Nonexistent] => return Err(self.sides_differ(values, [shown(left), missing()])),
            [Standing::Nonexistent, Standing::Exact] if self.both_ways => {
                return Err(self.sides_differ(values, [missing(), shown(right)]));
            }
            _ => return Ok(false),
        }
        let is_zero = |side| self.over_reals && self.is_float(side) && float(results[side], self.width(side)) == 0.0;
        if results[left] != results[right] && !(is_zero(left) && is_zero(right)) {
            return Err(self.sides_differ(values, self.sides.map(shown)));
        }
        match self.fits.iter().find(|fit| results[fit.result] != results[fit.encoded]) {
            Some(fit) => {
                let result = shown(fit.result);
                Err(self.fails(values, format!("`{}` gives {result}, which its type cannot hold", fit.relocation)))
            }
            None => Ok(true),
        }
    }

    pub fn sides_differ(&self, values: &[u64], [left, right]: [String; 2]) -> Counterexample {
        self.fails(values, format!("the left side is {left} and the right side is {right}"))
    }

    fn fails(&self, values: &[u64], how: String) -> Counterexample {
        let input = |(index, &value)| {
            let term = TermId::new(index);
            format!("{} = {}, ", self.variables[index].name, self.show(term, value))
        };
        let inputs: String = values.iter().enumerate().map(input).collect();
        Counterexample { values: values.to_vec(), text: format!("with {inputs}{how}") }
    }

    fn show(&self, term: TermId, bits: u64) -> String {
        match (self.is_float(term), self.width(term)) {
            (true, width) if self.over_reals => format!("{:?}", float(bits, width)),
            (true, Width::W32) => format!("{:?} ({bits:#010x})", f32::from_bits(bits as u32)),
            (true, _) => format!("{:?} ({bits:#018x})", f64::from_bits(bits)),
            (false, width) if width.signed(bits).unsigned_abs() <= 1024 => width.signed(bits).to_string(),
            (false, _) => format!("{bits:#x}"),
        }
    }
}
