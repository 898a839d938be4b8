//! The SVG plot of cycles against cost. The points of the front carry numbers, which a table beside it explains.

use crate::results::{Design, Results};
use crate::scale::{Scale, grouped};
use std::collections::BTreeSet;

/// The edges of the area that holds the points, in pixels.
const LEFT: f64 = 110.0;
const RIGHT: f64 = 730.0;
const TOP: f64 = 60.0;
const BOTTOM: f64 = 520.0;
const HEIGHT: f64 = 580.0;
const ROW_HEIGHT: f64 = 17.0;
/// Enough for a capital letter.
const CHARACTER_WIDTH: f64 = 8.5;
/// The least distance from a label's centre to another label or to a point of the front.
const CLEARANCE: f64 = 15.0;
/// A longer front has labels on evenly spaced points.
const MAX_LABELS: usize = 40;
const FRONT_COLOUR: &str = "#c05621";

type Pixel = (f64, f64);

struct Plot<'a> {
    results: &'a Results,
    cost: Scale,
    cycles: Scale,
    elements: Vec<String>,
}

/// An SVG of each working point's mean cycles against its cost, with the Pareto front labelled. There is none without a
/// cost, or without a point that works.
pub fn plot(results: &Results) -> Option<String> {
    if results.designs.is_empty() {
        return None;
    }
    let mut plot = Plot {
        results,
        cost: Scale::new(results.designs.iter().map(|design| design.cost as f64), LEFT..RIGHT),
        cycles: Scale::new(results.designs.iter().map(|design| design.cycles), BOTTOM..TOP),
        elements: Vec::new(),
    };
    let mut front: Vec<Design> = results.front().collect();
    front.dedup_by(|a, b| a.ties(b));
    let labelled = evenly_spaced(&front);
    plot.axes();
    plot.points(&front);
    plot.labels(&labelled);
    let (width, height) = plot.table(&labelled);
    let size = format!(r#"width="{width:.0}" height="{height:.0}""#);
    let frame = format!(r#"xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width:.0} {height:.0}""#);
    let start = format!(r#"<svg {frame} font-family="sans-serif" font-size="12">"#);
    Some(format!("{start}\n<rect {size} fill=\"white\"/>\n{}\n</svg>\n", plot.elements.join("\n")))
}

/// As many points of the front as can have labels, with both its ends.
fn evenly_spaced(front: &[Design]) -> Vec<Design> {
    if front.len() <= MAX_LABELS {
        return front.to_vec();
    }
    (0..MAX_LABELS).map(|label| front[label * (front.len() - 1) / (MAX_LABELS - 1)]).collect()
}

impl Plot<'_> {
    fn pixel(&self, design: &Design) -> Pixel {
        (self.cost.pixel(design.cost as f64), self.cycles.pixel(design.cycles))
    }

    fn text(&mut self, (x, y): Pixel, attributes: &str, text: &str) {
        self.elements.push(format!(r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{}</text>"#, escaped(text)));
    }

    fn path(&mut self, steps: &str, colour: &str) {
        self.elements.push(format!(r#"<path d="{steps}" fill="none" stroke="{colour}"/>"#));
    }

    fn axes(&mut self) {
        let middle = r#"text-anchor="middle""#;
        let sweep = &self.results.sweep;
        for tick in self.cost.ticks() {
            let x = self.cost.pixel(tick);
            self.path(&format!("M{x:.1} {TOP}V{BOTTOM}"), "#e8e8e8");
            self.text((x, BOTTOM + 18.0), middle, &grouped(tick as i128));
        }
        for tick in self.cycles.ticks() {
            let y = self.cycles.pixel(tick);
            self.path(&format!("M{LEFT} {y:.1}H{RIGHT}"), "#e8e8e8");
            self.text((LEFT - 8.0, y + 4.0), r#"text-anchor="end""#, &grouped(tick as i128));
        }
        self.path(&format!("M{LEFT} {TOP}V{BOTTOM}H{RIGHT}"), "#444");
        let note = |scale: &Scale| if scale.is_logarithmic { " (logarithmic)" } else { "" };
        let cycles = match &sweep.programs[..] {
            [(name, _)] => format!("Cycles of {name}{}", note(&self.cycles)),
            programs => format!("Cycles, geometric mean of {} programs{}", programs.len(), note(&self.cycles)),
        };
        self.text(((LEFT + RIGHT) / 2.0, BOTTOM + 42.0), middle, &format!("Cost{}", note(&self.cost)));
        self.text((-(TOP + BOTTOM) / 2.0, 18.0), &format!(r#"{middle} transform="rotate(-90)""#), &cycles);
        self.text(
            (LEFT, 26.0),
            r#"font-size="16" font-weight="bold""#,
            &format!("{}: cycles against cost", sweep.machine),
        );
        self.text((LEFT, 45.0), r##"fill="#555""##, &self.results.to_string());
    }

    fn points(&mut self, front: &[Design]) {
        // A large sweep has many points on each pixel.
        let mut drawn = BTreeSet::new();
        for design in self.results.designs.iter().filter(|design| !design.is_on_front) {
            let (x, y) = self.pixel(design);
            if drawn.insert((x as u32, y as u32)) {
                self.circle(design, r##"r="3" fill="#9aa5b1""##);
            }
        }
        let (x, y) = self.pixel(&front[0]);
        let steps = front[1..].iter().map(|design| self.pixel(design)).map(|(x, y)| format!("H{x:.1}V{y:.1}"));
        self.path(&format!("M{x:.1} {y:.1}{}", steps.collect::<String>()), FRONT_COLOUR);
        for design in front {
            self.circle(design, &format!(r#"r="4" fill="{FRONT_COLOUR}""#));
        }
    }

    fn circle(&mut self, design: &Design, attributes: &str) {
        let (x, y) = self.pixel(design);
        let label = self.results.sweep.grid.label(design.id);
        let title = escaped(&format!("{label}: cost {}, {:.1} cycles", design.cost, design.cycles));
        self.elements.push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" {attributes}><title>{title}</title></circle>"#));
    }

    /// Each goes to the nearest free place, by preference below and left of its point, where no other point can be.
    fn labels(&mut self, labelled: &[Design]) {
        let mut taken: Vec<Pixel> = labelled.iter().map(|design| self.pixel(design)).collect();
        for (design, number) in labelled.iter().zip(1..) {
            let (x, y) = self.pixel(design);
            let around = |ring: u8| {
                let distance = CLEARANCE + 1.0 + 6.0 * f64::from(ring);
                let angles = [135, 110, 160, 90, 180, 65, -45, -70, -20].map(|degrees| f64::from(degrees).to_radians());
                angles.map(|angle| (x + distance * angle.cos(), y + distance * angle.sin()))
            };
            let is_free = |&(x, y): &Pixel| {
                let is_inside = (LEFT + 8.0..RIGHT).contains(&x) && (TOP..BOTTOM - 6.0).contains(&y);
                is_inside && taken.iter().all(|other| (other.0 - x).hypot(other.1 - y) >= CLEARANCE)
            };
            let place = (0..u8::MAX).flat_map(around).find(is_free).unwrap_or((x, y));
            taken.push(place);
            // The line stops short of the digits.
            let share = 1.0 - 7.0 / (place.0 - x).hypot(place.1 - y).max(7.0);
            self.path(&format!("M{x:.1} {y:.1}l{:.1} {:.1}", (place.0 - x) * share, (place.1 - y) * share), "#777");
            let style = format!(r#"text-anchor="middle" font-size="11" font-weight="bold" fill="{FRONT_COLOUR}""#);
            self.text((place.0, place.1 + 4.0), &style, &number.to_string());
        }
    }

    /// Gives the size of the whole picture.
    fn table(&mut self, labelled: &[Design]) -> Pixel {
        let grid = &self.results.sweep.grid;
        let heading = ["Point"].into_iter().chain(grid.names()).chain(["Cost", "Cycles"]);
        let mut rows: Vec<Vec<String>> = vec![heading.map(str::to_owned).collect()];
        for (design, number) in labelled.iter().zip(1..) {
            let values = [number].into_iter().chain(grid.values(design.id)).map(|value| value.to_string());
            rows.push(values.chain([design.cost.into(), design.cycles.round() as i128].map(grouped)).collect());
        }
        let y = |row: usize| TOP + 10.0 + ROW_HEIGHT * row as f64;
        let mut x = RIGHT + 16.0;
        for column in 0..rows[0].len() {
            x += 14.0 + CHARACTER_WIDTH * rows.iter().map(|row| row[column].len()).max().unwrap_or(0) as f64;
            for (row, cells) in rows.iter().enumerate() {
                let style = match (row, column) {
                    (0, _) => r#" font-weight="bold""#.to_owned(),
                    (_, 0) => format!(r#" font-weight="bold" fill="{FRONT_COLOUR}""#),
                    _ => String::new(),
                };
                self.text((x, y(row)), &format!(r#"text-anchor="end"{style}"#), &cells[column]);
            }
        }
        let unlabelled = self.results.front().count() - labelled.len();
        if unlabelled > 0 {
            let note = format!("The CSV has {unlabelled} more on the front.");
            self.text((x, y(rows.len()) + 6.0), r##"text-anchor="end" fill="#555""##, &note);
        }
        (x + 20.0, HEIGHT.max(y(rows.len() + 1)))
    }
}

/// For an element's content. XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(char::is_control, "\u{fffd}")
}
