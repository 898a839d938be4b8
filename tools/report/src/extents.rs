//! Divides an image's code into functions.
//!
//! A compiled function's schedule gives its extent. The rest is *bare* code, from assembly or from an image's files,
//! which has only bundles and symbols. There a function starts wherever a call leads, and at each symbol that is not
//! just a label. A symbol is taken for a label if the code before it runs on into it, or a conditional jump leads there:
//!
//! ```text
//! sum:   mov r3, 0            a function
//! again: add r3, r3, r4       a label of `sum`
//!        br r5, again
//!        goto ra
//! max:   ...                  a function
//! ```

use crate::input::{CompiledFunction, CompiledProgram};
use mdl_core::{Action, Description, Expr, Form};
use mdl_ir::image::Image;
use mdl_ir::schedule::{Field, Operation};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

pub struct Extent<'a> {
    pub name: String,
    /// Positions in the image.
    pub bundles: Range<usize>,
    /// `None` for bare code.
    pub compiled: Option<&'a CompiledFunction<'a>>,
}

/// What the bits of a jump tell.
#[derive(Clone, Copy)]
pub struct BareJump {
    /// The position of its bundle, and of its last delay slot. They are the same if it has none.
    pub bundle: usize,
    pub exit: usize,
    /// `None` if it goes through a register.
    pub target: Option<u32>,
    pub is_conditional: bool,
    pub links: bool,
}

/// Whether it writes a return address.
pub fn links(form: &Form) -> bool {
    form.effects.iter().any(|effect| matches!(effect.action, Action::Write { value: Expr::Next, .. }))
}

/// Those of some bundles, in their order.
pub fn jumps(image: &Image, bundles: Range<usize>, machine: &Description) -> Vec<BareJump> {
    let read = |bundle: usize, operation: &Operation| {
        let form = &machine.forms[operation.form];
        let jump = form.jump()?;
        let target = match jump.action {
            Action::Jump { target: Expr::Operand(operand) } => match operation.fields[usize::from(operand)] {
                Field::Word(address) => Some(address),
                _ => None,
            },
            _ => None,
        };
        let exit = bundle + usize::from(jump.latency - 1);
        Some(BareJump { bundle, exit, target, is_conditional: jump.guard.is_some(), links: links(form) })
    };
    bundles
        .flat_map(|bundle| image.code[bundle].1.iter().filter_map(move |operation| read(bundle, operation)))
        .collect()
}

/// The compiled functions in their order, and then the bare ones. Only padding that cannot run is in none.
pub fn of_program<'a>(program: &'a CompiledProgram<'a>) -> Vec<Extent<'a>> {
    let image = program.image;
    let addresses: BTreeMap<&str, u32> = image.functions.iter().map(|(at, name)| (name.as_str(), *at)).collect();
    let mut is_compiled = vec![false; image.code.len()];
    let mut extents = Vec::new();
    for compiled in &program.functions {
        let start = image.code.partition_point(|(address, _)| *address < addresses[compiled.name]);
        let bundles = start..start + compiled.schedule.bundles().count();
        is_compiled[bundles.clone()].fill(true);
        extents.push(Extent { name: compiled.name.to_owned(), bundles, compiled: Some(compiled) });
    }
    let starts = Starts::of(image, program.model.description);
    let mut first = 0;
    for run in is_compiled.chunk_by(|a, b| a == b) {
        if !run[0] {
            extents.extend(starts.divide(first..first + run.len()));
        }
        first += run.len();
    }
    extents
}

/// The evidence for where bare functions start. It is all by positions in the image.
struct Starts<'a> {
    image: &'a Image,
    /// Of an address's names, the last.
    symbols: BTreeMap<usize, &'a str>,
    /// Calls lead here, or the machine starts here.
    entered: BTreeSet<usize>,
    /// Any jump leads here, and a conditional one does.
    jumped_to: BTreeSet<usize>,
    branched_to: BTreeSet<usize>,
    /// Control may never come back to the bundle after these.
    ends: BTreeSet<usize>,
}

impl<'a> Starts<'a> {
    fn of(image: &'a Image, machine: &Description) -> Starts<'a> {
        let jumps = jumps(image, 0..image.code.len(), machine);
        let targets = |test: fn(&BareJump) -> bool| {
            jumps.iter().filter(move |jump| test(jump)).filter_map(|jump| image.bundle_at(jump.target?))
        };
        let roots = [image.entry].into_iter().chain(image.at_exit).filter_map(|address| image.bundle_at(address));
        let symbols = image.functions.iter().filter_map(|(address, name)| Some((image.bundle_at(*address)?, &**name)));
        Starts {
            image,
            symbols: symbols.collect(),
            entered: targets(|jump| jump.links).chain(roots).collect(),
            jumped_to: targets(|_| true).collect(),
            branched_to: targets(|jump| jump.is_conditional).collect(),
            ends: jumps.iter().filter(|jump| !jump.is_conditional).map(|jump| jump.exit).collect(),
        }
    }

    /// `bundles` are all bare.
    fn divide<'f>(&self, bundles: Range<usize>) -> Vec<Extent<'f>> {
        let mut extents: Vec<Extent> = Vec::new();
        let mut runs_on = false;
        for position in bundles {
            let (address, bundle) = &self.image.code[position];
            let symbol = self.symbols.get(&position);
            let is_used = symbol.is_some() || !bundle.is_empty() || self.jumped_to.contains(&position);
            let is_start = self.entered.contains(&position)
                || symbol.is_some() && !runs_on && !self.branched_to.contains(&position)
                || is_used && extents.is_empty();
            if is_start {
                let name = symbol.map_or_else(|| format!("{address:#x}"), |&name| name.to_owned());
                extents.push(Extent { name, bundles: position..position, compiled: None });
            }
            if let Some(extent) = extents.last_mut() {
                extent.bundles.end = position + 1;
            }
            runs_on = (runs_on || is_used) && !self.ends.contains(&position);
        }
        extents
    }
}
