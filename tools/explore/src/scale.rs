//! An axis of the plot: where values fall, and which get a tick.

use std::ops::Range;

/// Values that span a greater ratio get a logarithmic scale.
const LINEAR_RATIO: f64 = 20.0;
const MAX_TICKS: usize = 8;
/// The share of the values' span that stays free at each end.
const PADDING: f64 = 0.06;

pub(crate) struct Scale {
    pub is_logarithmic: bool,
    /// The ends, as logarithms if the scale is logarithmic.
    span: Range<f64>,
    pixels: Range<f64>,
}

impl Scale {
    /// There must be a value.
    pub fn new(values: impl Iterator<Item = f64>, pixels: Range<f64>) -> Scale {
        let (least, most) =
            values.fold((f64::MAX, f64::MIN), |(least, most), value| (least.min(value), most.max(value)));
        let is_logarithmic = least > 0.0 && most / least > LINEAR_RATIO;
        let [least, most] = [least, most].map(|end| if is_logarithmic { end.log10() } else { end });
        let padding = if most > least { (most - least) * PADDING } else { (most.abs() * PADDING).max(1.0) };
        Scale { is_logarithmic, span: least - padding..most + padding, pixels }
    }

    pub fn pixel(&self, value: f64) -> f64 {
        let share = (self.measure(value) - self.span.start) / (self.span.end - self.span.start);
        self.pixels.start + share * (self.pixels.end - self.pixels.start)
    }

    fn measure(&self, value: f64) -> f64 {
        if self.is_logarithmic { value.log10() } else { value }
    }

    /// Round whole numbers.
    pub fn ticks(&self) -> Vec<f64> {
        let round = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
        let is_shown = |value: &f64| self.span.contains(&self.measure(*value));
        if self.is_logarithmic {
            let count = round.clone().filter(is_shown).count();
            return round.step_by(if count > MAX_TICKS { 3 } else { 1 }).filter(is_shown).collect();
        }
        let least_step = (self.span.end - self.span.start) / MAX_TICKS as f64;
        let step = round.into_iter().find(|&step| step >= least_step).unwrap_or(least_step);
        let first = (self.span.start / step).ceil();
        (0..=MAX_TICKS).map(|count| (first + count as f64) * step).filter(is_shown).collect()
    }
}

/// With commas between the thousands.
pub(crate) fn grouped(value: i128) -> String {
    match value.abs() {
        0..1000 => value.to_string(),
        size => format!("{},{:03}", grouped(value / 1000), size % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(values: &[f64]) -> Vec<f64> {
        Scale::new(values.iter().copied(), 0.0..100.0).ticks()
    }

    #[test]
    fn ticks_are_round_and_cover_the_values() {
        assert_eq!(ticks(&[130.0, 480.0]), [150.0, 200.0, 250.0, 300.0, 350.0, 400.0, 450.0, 500.0]);
        assert_eq!(ticks(&[-3.0, 1.0]), [-3.0, -2.0, -1.0, 0.0, 1.0]);
        assert_eq!(ticks(&[0.0]), [-1.0, 0.0]);
        assert_eq!(ticks(&[10.0, 400.0]), [10.0, 20.0, 50.0, 100.0, 200.0]);
        assert_eq!(ticks(&[10.0, 1e5]), [1e1, 1e2, 1e3, 1e4, 1e5]);
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([999, -1_002_030, 1000].map(grouped), ["999", "-1,002,030", "1,000"]);
    }
}
