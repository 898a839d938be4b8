//! Values to try a claim on: combinations of the extremes first, then a seeded mix of edges and noise.

use super::exact::float;
use super::{Claim, Term, TermId};
use crate::{VariableKind, Width};
use fastrand::Rng;

const MAX_COMBINATIONS: usize = 256;

/// What one variable ranges over.
struct Domain {
    width: Width,
    kind: Kind,
    extremes: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Boolean,
    Integer,
    Float,
    /// Floats so simple that arithmetic on them seldom rounds.
    Real,
}

fn float_bits(value: f64, width: Width) -> u64 {
    match width {
        Width::W32 => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    }
}

impl Domain {
    fn new(width: Width, kind: Kind) -> Domain {
        let (sign, float) = (1 << (width.bits() - 1), |value| float_bits(value, width));
        let infinity = float(f64::INFINITY);
        let least_normal = infinity & infinity.wrapping_neg();
        let extremes = match kind {
            Kind::Boolean => vec![0, 1],
            Kind::Integer => vec![0, 1, width.mask(), 2, sign, sign - 1],
            Kind::Float => {
                let (quiet_nan, signalling_nan) = (infinity | least_normal >> 1, infinity | 1);
                let positive = [0, float(1.0), infinity, quiet_nan, signalling_nan, 1, least_normal, infinity - 1];
                positive.into_iter().flat_map(|bits| [bits, bits | sign]).collect()
            }
            Kind::Real => [1.0, 2.0, -1.0, 0.0, 4.0].map(float).into(),
        };
        Domain { width, kind, extremes }
    }

    /// `related` is a constant of the rule or another variable's value, since rules often fail next to those.
    fn draw(&self, random: &mut Rng, related: u64) -> u64 {
        let (bits, choice) = (self.width.bits(), random.u8(..12));
        let [power, other_power] = [(); 2].map(|()| 1_u64 << random.u32(..bits));
        let near = |value: u64, random: &mut Rng| value.wrapping_add_signed(random.i64(-1..=1));
        let magnitude = match (self.kind, choice) {
            (Kind::Boolean, _) | (_, 0 | 1) => return self.extremes[random.u32(..self.extremes.len() as u32) as usize],
            (Kind::Real, 2..6) => return float_bits([-2.0, -0.5, 0.25, 8.0][usize::from(random.u8(..4))], self.width),
            (Kind::Real, 6) if float(related, self.width).is_normal() => related,
            (Kind::Real, _) | (Kind::Float, 2 | 3) => return float_bits(random.i8(-16..=16).into(), self.width),
            (Kind::Float, 4..7) => float_bits((random.f64() - 0.5) * power as f64, self.width),
            (Kind::Float, 7) => near(float_bits(power as f64, self.width), random),
            (_, 2 | 3) => random.u64(..=u64::from(bits) + 1),
            (_, 4 | 5) => near(power, random),
            (_, 6) => power.wrapping_add(other_power),
            (_, 7) => power.wrapping_sub(other_power),
            (_, 8 | 9) => near(related, random),
            (_, 10) => random.u64(..) & (power - 1),
            _ => random.u64(..),
        };
        let negated = self.kind == Kind::Integer && random.u8(..4) == 0;
        (if negated { magnitude.wrapping_neg() } else { magnitude }) & self.width.mask()
    }
}

/// An endless sequence of values for a claim's variables, the same on each run. It ignores the guard.
pub struct Samples {
    domains: Vec<Domain>,
    literals: Vec<u64>,
    combinations: std::ops::Range<usize>,
    random: Rng,
}

impl Samples {
    pub fn of(claim: &Claim) -> Samples {
        let domains = claim.variables.iter().enumerate().map(|(index, variable)| {
            // The variables are the first terms.
            let kind = match (variable.kind, claim.is_float(TermId::new(index))) {
                (VariableKind::Boolean, _) => Kind::Boolean,
                (_, true) if claim.over_reals => Kind::Real,
                (_, true) => Kind::Float,
                (_, false) => Kind::Integer,
            };
            Domain::new(variable.width, kind)
        });
        let domains: Vec<Domain> = domains.collect();
        let literal = |term: &Term| if let Term::Const(bits, _) = term { Some(*bits) } else { None };
        let combinations = domains.iter().map(|domain| domain.extremes.len()).fold(1, usize::saturating_mul);
        Samples {
            domains,
            literals: claim.terms.iter().filter_map(literal).chain([0]).collect(),
            combinations: 0..combinations.min(MAX_COMBINATIONS),
            random: Rng::with_seed(1),
        }
    }
}

impl Iterator for Samples {
    type Item = Vec<u64>;

    fn next(&mut self) -> Option<Vec<u64>> {
        let mut values = Vec::with_capacity(self.domains.len());
        let mut combination = self.combinations.next();
        for Domain { extremes, .. } in &self.domains {
            let Some(digits) = &mut combination else { break };
            values.push(extremes[*digits % extremes.len()]);
            *digits /= extremes.len();
        }
        for domain in &self.domains[values.len()..] {
            let pool = if values.is_empty() || self.random.bool() { &self.literals } else { &values };
            let related = pool[self.random.u32(..pool.len() as u32) as usize];
            values.push(domain.draw(&mut self.random, related));
        }
        Some(values)
    }
}
