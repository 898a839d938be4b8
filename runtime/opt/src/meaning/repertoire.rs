//! The machine's operations, each seen as one formula that it computes in each of its lanes.
//!
//! This is the description of an instruction that VeGen uses (Chen and others, ASPLOS 2021): a formula, and for each lane
//! of the result the lanes of the operands that are its inputs. One operation can have several *views*. A narrowing one
//! picks every other byte, and also takes the low byte of each half word.

use super::computation::Computation;
use super::proof::Proofs;
use super::slices::{Bit, Field, Slicer, shifted};
use super::transfers::Transfers;
use crate::target::forms_in_bundle;
use crate::tuning::meaning::{MAX_FORMULA_NODES, MAX_INPUTS};
use mdl_core::{Description, Expr, FormId, Op, Range, Width};
use mdl_select::Abilities;

/// One lane of a port.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Source {
    pub port: usize,
    pub lane: usize,
}

/// What an input of a formula must be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Input {
    /// The formula reads no bit above these.
    pub bits: u32,
    pub immediate: Option<Range>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Formula {
    pub value: Expr,
    /// Only so many low bits of the value count.
    pub bits: u32,
    pub inputs: Vec<Input>,
}

pub(crate) struct View {
    pub computation: Computation,
    /// Which of its results this is.
    pub result: usize,
    pub formula: Formula,
    /// The inputs of each use of the formula. There is one for each lane from the lowest on, unless `is_sum`.
    pub uses: Vec<Vec<Source>>,
    /// Its lanes together hold the sum of all uses, and of the lanes of any `accumulator`.
    pub is_sum: bool,
    /// How many lanes of the result it gives.
    pub lanes: usize,
    pub accumulator: Option<usize>,
    /// It only picks bits of its one input, and perhaps extends them.
    pub is_move: bool,
    /// The position of the first view in its list that matches just what it does.
    pub first_alike: usize,
}

#[derive(Default)]
pub(crate) struct Repertoire {
    /// Views of whole registers, which give one value.
    pub scalars: Vec<View>,
    /// Views with several lanes, and sums.
    pub vectors: Vec<View>,
    /// Views of the new address that a load or a store gives, where that is more than a sum.
    pub steps: Vec<View>,
    pub transfers: Transfers,
    /// The bytes of the widest result with lanes that it computes in, or 0 if the machine has none.
    pub vector_bytes: u32,
    pub proofs: Proofs,
}

pub(crate) fn applies(expression: &Expr, test: impl Fn(Op) -> bool) -> bool {
    expression.any(|part| matches!(part, Expr::Apply(opcode, _) if test(opcode.op)))
}

pub(crate) fn primitives_in(expression: &Expr) -> usize {
    let mut count = 0;
    expression.visit(&mut |part| count += usize::from(matches!(part, Expr::Apply(..))));
    count
}

impl Formula {
    fn is_move(&self) -> bool {
        let computes = |part: &Expr| match part {
            Expr::Apply(opcode, inputs) => match opcode.op {
                Op::Sext8 | Op::Sext16 | Op::Sext | Op::Zext | Op::Low => false,
                Op::And | Op::ShrU => !matches!(inputs[1], Expr::Const(_)),
                _ => true,
            },
            _ => false,
        };
        self.inputs.len() == 1 && !self.value.any(computes)
    }
}

/// Derives the views of one result.
struct Viewer<'a> {
    computation: &'a Computation,
    result: usize,
    slicer: &'a Slicer,
    row: &'a [Bit],
}

impl Viewer<'_> {
    /// For each port, the narrowest lanes that no field of it straddles.
    fn narrowest_lanes(&self, lanes: &[Bit], bits: u32) -> Vec<u32> {
        let ports = &self.computation.ports;
        let mut widths: Vec<u32> = ports.iter().map(|port| if port.immediate.is_some() { 32 } else { 8 }).collect();
        for lane in lanes.chunks(bits as usize) {
            self.slicer.formula(lane, Width::holding(bits), &mut |Field { port, low, bits }| {
                while low / widths[port] != (low + bits - 1) / widths[port] {
                    widths[port] *= 2;
                }
                (Expr::Const(0), Width::W32)
            });
        }
        widths
    }

    /// The formula of one lane, if the ports have lanes of these `widths`.
    fn lane(&self, lane: &[Bit], widths: &[u32]) -> (Formula, Vec<Source>) {
        let mut sources = Vec::new();
        let bits = lane.len() as u32;
        let value = self.slicer.formula(lane, Width::holding(bits), &mut |Field { port, low, .. }| {
            let input = number_in(&mut sources, Source { port, lane: (low / widths[port]) as usize });
            let width = Width::holding(widths[port]);
            (shifted(Op::ShrU, Expr::Operand(input), width, low % widths[port]), width)
        });
        let input = |source: &Source| Input {
            bits: widths[source.port],
            immediate: self.computation.ports[source.port].immediate,
        };
        (Formula { value, bits, inputs: sources.iter().map(input).collect() }, sources)
    }

    fn view(&self, formula: Formula, uses: Vec<Vec<Source>>) -> View {
        let computation = self.computation.clone();
        let is_move = formula.is_move();
        View {
            computation,
            result: self.result,
            formula,
            lanes: uses.len(),
            uses,
            is_sum: false,
            accumulator: None,
            is_move,
            first_alike: 0,
        }
    }

    fn whole(&self) -> View {
        let widths: Vec<u32> = self.computation.ports.iter().map(|port| port.width.bits()).collect();
        let (formula, sources) = self.lane(self.row, &widths);
        self.view(formula, vec![sources])
    }

    /// The views in which the lowest `lanes` lanes of `bits` bits all have one formula.
    fn with_lanes(&self, bits: u32, lanes: usize) -> Vec<View> {
        let row = &self.row[..lanes * bits as usize];
        let narrowest = self.narrowest_lanes(row, bits);
        let mut views: Vec<View> = Vec::new();
        for scale in [1, 2, 4] {
            let ports = narrowest.iter().zip(&self.computation.ports);
            let widths: Vec<u32> = ports.map(|(bits, port)| (bits * scale).min(port.width.bits())).collect();
            if widths.iter().any(|&bits| bits > Width::W64.bits()) {
                break;
            }
            let (formulas, uses): (Vec<_>, Vec<_>) =
                row.chunks(bits as usize).map(|lane| self.lane(lane, &widths)).unzip();
            if formulas.iter().any(|formula| *formula != formulas[0]) {
                break;
            }
            let view = self.view(formulas[0].clone(), uses);
            views.extend(view.as_sum());
            views.extend((lanes > 1).then_some(view));
        }
        views
    }
}

/// The position of `item` in `list`, to which it is added if it is new.
fn number_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> u8 {
    let position = list.iter().position(|known| *known == item).unwrap_or(list.len());
    if position == list.len() {
        list.push(item);
    }
    position as u8
}

fn addends<'a>(sum: &'a Expr, into: &mut Vec<&'a Expr>) {
    match sum {
        Expr::Apply(opcode, parts) if opcode.op == Op::Add => parts.iter().for_each(|part| addends(part, into)),
        _ => into.push(sum),
    }
}

/// The same expression, with its operands numbered as they appear. `order` receives their old numbers.
fn renumbered(expression: &Expr, order: &mut Vec<u8>) -> Expr {
    match expression {
        Expr::Operand(old) => Expr::Operand(number_in(order, *old)),
        Expr::Apply(opcode, parts) => Expr::Apply(*opcode, parts.iter().map(|part| renumbered(part, order)).collect()),
        other => other.clone(),
    }
}

impl View {
    /// The same operation as a sum, if each lane adds up several like functions of narrow lanes.
    fn as_sum(&self) -> Option<View> {
        let Formula { value, bits: bits @ 32.., inputs } = &self.formula else { return None };
        let mut parts = Vec::new();
        addends(value, &mut parts);
        let accumulated = |part: &Expr| {
            let Expr::Operand(input) = *part else { return None };
            let port = self.uses[0][usize::from(input)].port;
            let is_lane_for_lane =
                (0..).zip(&self.uses).all(|(lane, own)| own[usize::from(input)] == Source { port, lane });
            let is_as_result = self.computation.ports[port] == self.computation.results[self.result];
            (is_lane_for_lane && is_as_result && inputs[usize::from(input)].bits == *bits).then_some(port)
        };
        let accumulator = parts.iter().enumerate().find_map(|(at, part)| Some((at, accumulated(part)?)));
        if let Some((at, _)) = accumulator {
            parts.remove(at);
        }
        let mut formulas = Vec::new();
        let mut uses: Vec<Vec<Source>> = Vec::new();
        for part in &parts {
            let mut order = Vec::new();
            let value = renumbered(part, &mut order);
            formulas.push(Formula {
                value,
                bits: *bits,
                inputs: order.iter().map(|&at| inputs[usize::from(at)]).collect(),
            });
            uses.extend(self.uses.iter().map(|lane| order.iter().map(|&at| lane[usize::from(at)]).collect()));
        }
        uses.sort();
        let accumulator = accumulator.map(|(_, port)| port);
        let is_narrow = |source: &Source| Some(source.port) != accumulator;
        let reads_lanes = formulas.first()?.inputs.iter().any(|input| input.bits < 32);
        let is_sum = formulas.iter().all(|formula| *formula == formulas[0]);
        // Selection finds a lone multiply-add, unless its sum lives in a file of its own.
        let is_wanted =
            parts.len() > 1 && reads_lanes || accumulator.is_some_and(|port| self.computation.ports[port].is_held);
        (is_sum && is_wanted && uses.iter().flatten().all(is_narrow)).then(|| View {
            computation: self.computation.clone(),
            is_move: formulas[0].is_move(),
            formula: formulas.swap_remove(0),
            uses,
            is_sum,
            accumulator,
            ..*self
        })
    }

    /// Whether it does in several lanes what a plain operation on words or pairs could not.
    pub fn is_packed(&self) -> bool {
        let is_bitwise = !applies(&self.formula.value, |op| !matches!(op, Op::And | Op::Or | Op::Xor));
        self.is_sum || !is_bitwise && !self.is_move
    }

    fn is_like(&self, other: &View) -> bool {
        let shape = |view: &View| (view.result, view.is_sum, view.lanes, view.accumulator);
        (&self.formula, &self.uses, shape(self)) == (&other.formula, &other.uses, shape(other))
            && (&self.computation.ports, &self.computation.results)
                == (&other.computation.ports, &other.computation.results)
            && self.computation.access == other.computation.access
    }
}

impl Repertoire {
    pub fn derive(machine: &Description, abilities: &Abilities) -> Repertoire {
        let mut computations: Vec<Computation> =
            machine.forms.indices().filter_map(|id| Computation::of(id, machine, abilities)).collect();
        // Of two that do the same, the first stays.
        computations.sort_by_key(|computation| std::cmp::Reverse(forms_in_bundle(machine, computation.form)));
        let mut repertoire = Repertoire::default();
        for computation in &computations {
            let mut slicer = Slicer::default();
            let rows = computation.rows(&machine.forms[computation.form], machine, &mut slicer);
            if let ([row], None) = (&rows[..], computation.access) {
                repertoire.transfers.add(computation, row, &slicer);
                repertoire.add_lanes(Viewer { computation, result: 0, slicer: &slicer, row });
            }
            if computation.ports.iter().chain(&computation.results).any(|port| port.is_held) {
                continue;
            }
            for (result, row) in rows.iter().enumerate() {
                let view = || Viewer { computation, result, slicer: &slicer, row }.whole();
                match computation.access {
                    None => add_view(&mut repertoire.scalars, view()),
                    Some(access) if access.opcode.op.is_load() && access.data == result => {}
                    Some(access) if rows.len() == 1 + usize::from(access.opcode.op.is_load()) => {
                        let is_step = |view: &View| {
                            primitives_in(&view.formula.value) > 1 && !applies(&view.formula.value, Op::is_load)
                        };
                        Some(view()).into_iter().filter(is_step).for_each(|view| add_view(&mut repertoire.steps, view));
                    }
                    Some(_) => {}
                }
            }
        }
        let widest_port = |view: &View| {
            view.computation
                .ports
                .iter()
                .chain(&view.computation.results)
                .map(|port| port.width.bytes())
                .max()
                .unwrap_or(0)
        };
        repertoire.vector_bytes =
            repertoire.vectors.iter().filter(|view| view.is_packed()).map(widest_port).max().unwrap_or(0);
        repertoire
    }

    fn add_lanes(&mut self, viewer: Viewer) {
        let all = viewer.row.len();
        for bits in [8, 16, 32, 64].into_iter().filter(|&bits| bits <= all && (bits < 64 || all == 64)) {
            // The upper lanes of a result may be of no use, as in a sum of which C keeps only 32 bits.
            let counts =
                std::iter::successors(Some(all / bits), |count| Some(count / 2)).take_while(|count| count * bits >= 32);
            let views = counts.map(|count| viewer.with_lanes(bits as u32, count)).find(|views| !views.is_empty());
            // No program spells out what two lanes of arithmetic do side by side.
            let is_arithmetic = views.iter().flatten().any(|view| view.is_packed() && view.lanes * bits == all);
            views.into_iter().flatten().for_each(|view| add_view(&mut self.vectors, view));
            if is_arithmetic {
                return;
            }
        }
    }

    /// The forms that are found by their meaning.
    pub fn forms(&self) -> impl Iterator<Item = FormId> {
        let views = [&self.scalars, &self.vectors, &self.steps].into_iter().flatten();
        views.map(|view| view.computation.form).chain(self.transfers.forms())
    }
}

fn add_view(views: &mut Vec<View>, view: View) {
    let Formula { value, inputs, .. } = &view.formula;
    let is_of_numbers =
        !value.any(|part| matches!(part, Expr::Apply(opcode, _) if !opcode.op.is_pure() || opcode.width.is_vector()));
    let is_tractable =
        (1..=MAX_INPUTS).contains(&inputs.len()) && primitives_in(value) <= MAX_FORMULA_NODES && is_of_numbers;
    if is_tractable && !views.iter().any(|known| known.is_like(&view)) {
        let is_alike = |known: &View| known.formula == view.formula && known.is_sum == view.is_sum;
        views.push(View { first_alike: views.iter().position(is_alike).unwrap_or(views.len()), ..view });
    }
}
