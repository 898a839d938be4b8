//! The state that the phases share: what has been declared, and the errors so far.

use super::constants::Parameters;
use super::expressions::Callee;
use super::guards::Guards;
use super::operands::OperandTypes;
use super::registers::Registers;
use super::units::Units;
use crate::{Nans, Relocation, RelocationId};
use index_vec::IndexVec;
use mdl_parser::ast::{Entry, EntryKind, Item, Name};
use mdl_parser::{Diagnostic, Diagnostics, MAX_ERRORS, Program, SourceId, Span};
use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};

/// How deeply expressions, functions, parameters, classes and aliases may nest, all counted together.
const MAX_DEPTH: usize = 128;
/// Bounds the time and memory that expanding one description takes. A step is about one node of an expression.
const MAX_STEPS: usize = 4_000_000;

/// Stands for an error that has been recorded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reported;

pub(super) type Checked<T> = Result<T, Reported>;

/// Like `collect`, but goes on after an error, so that later ones are reported too.
pub(super) fn check_all<T>(results: impl IntoIterator<Item = Checked<T>>) -> Checked<Vec<T>> {
    results.into_iter().collect::<Vec<_>>().into_iter().collect()
}

pub(super) struct Reader<'a> {
    pub program: &'a Program,
    prelude: SourceId,
    pub parameters: Parameters<'a>,
    pub nans: Nans,
    pub units: Units<'a>,
    pub registers: Registers,
    pub operand_types: OperandTypes<'a>,
    pub guards: Guards<'a>,
    /// By whether the prelude declares it, and by name.
    pub callees: HashMap<(bool, &'a str), Callee<'a>>,
    pub relocations: IndexVec<RelocationId, Relocation>,
    /// Names whose declarations were wrong. Using one is no further error.
    pub failed_names: HashSet<&'a str>,
    errors: RefCell<Vec<Diagnostic>>,
    depth: Cell<usize>,
    steps: Cell<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(program: &'a Program, prelude: SourceId) -> Self {
        Reader {
            program,
            prelude,
            parameters: Parameters::default(),
            nans: Nans::CANONICAL,
            units: Units::default(),
            registers: Registers::default(),
            operand_types: OperandTypes::default(),
            guards: Guards::default(),
            callees: HashMap::new(),
            relocations: IndexVec::new(),
            failed_names: program.broken_words.iter().map(String::as_str).collect(),
            errors: RefCell::new(program.errors.clone()),
            depth: Cell::new(0),
            steps: Cell::new(0),
        }
    }

    pub fn items(&self) -> &'a [Item] {
        &self.program.items
    }

    pub fn text(&self, span: Span) -> &'a str {
        self.program.sources.text(span)
    }

    pub fn in_prelude(&self, span: Span) -> bool {
        span.source == self.prelude
    }

    /// Whether some item's keyword is misspelt, so that what seems missing may not be.
    pub fn has_unknown_item(&self) -> bool {
        self.program.has_unknown_item
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.borrow().is_empty()
    }

    pub fn into_diagnostics(self) -> Diagnostics {
        Diagnostics::new(self.errors.into_inner(), &self.program.sources)
    }

    /// Keeps only the first error at each place, since families and functions are checked once for each use.
    fn report_at(&self, span: Option<Span>, error: impl FnOnce() -> Diagnostic) -> Reported {
        let mut errors = self.errors.borrow_mut();
        if errors.len() <= MAX_ERRORS && (span.is_none() || errors.iter().all(|earlier| earlier.span != span)) {
            errors.push(error());
        }
        Reported
    }

    pub fn report(&self, error: Diagnostic) -> Reported {
        self.report_at(error.span, || error)
    }

    pub fn error(&self, span: Span, message: impl Into<String>) -> Reported {
        self.report(Diagnostic::new(span, message))
    }

    pub fn error_with_help(&self, span: Span, message: impl Into<String>, help: impl Into<String>) -> Reported {
        self.report(Diagnostic::new(span, message).help(help))
    }

    /// Reports that `name` is not a known `kind`, unless an earlier error explains that.
    pub fn unknown<'n>(&self, kind: &str, name: &Name, known: impl IntoIterator<Item = &'n str>) -> Reported {
        let file_name = name.value.trim_end_matches(|character: char| character.is_ascii_digit());
        let of_failed_file = self.failed_names.contains(file_name) && self.registers.file_named(file_name).is_none();
        if self.failed_names.contains(name.value.as_str()) || of_failed_file {
            return Reported;
        }
        self.report_at(Some(name.span), || {
            Diagnostic::new(name.span, format!("unknown {kind} `{}`", name.value)).suggest(&name.value, known)
        })
    }

    /// Reports that `what`, at `span`, repeats what stands at `first`.
    pub fn repeated(&self, span: Span, what: &str, first: Span) -> Reported {
        self.report_at(Some(span), || {
            let help = format!("the other is at {}", self.program.sources.place(first));
            Diagnostic::new(span, format!("`{what}` is declared twice")).help(help)
        })
    }

    /// Reports each name that repeats an earlier one.
    pub fn check_distinct<'n>(&self, names: impl IntoIterator<Item = &'n Name>) -> Checked<()> {
        let mut seen = HashMap::new();
        let check = |name: &'n Name| match *seen.entry(&name.value).or_insert(name.span) {
            first if first == name.span => Ok(()),
            first => Err(self.repeated(name.span, &name.value, first)),
        };
        check_all(names.into_iter().map(check)).map(drop)
    }

    /// The item that `select` accepts, of which there may be only one.
    pub fn only_item<T>(&self, select: impl Fn(&'a Item) -> Option<T>) -> Option<(T, Span)> {
        let mut found = self.items().iter().filter_map(|item| Some((select(item)?, item.span)));
        let first = found.next()?;
        for (_, span) in found {
            self.repeated(span, self.text(span), first.1);
        }
        Some(first)
    }

    /// The entries of a block, less those that wrongly repeat an earlier one.
    pub fn distinct_entries(&self, entries: &'a [Entry]) -> Vec<&'a Entry> {
        use EntryKind::{Alias, Constant, Header, Routine, SlotNop, Supplies, Zero};
        let mut seen = HashMap::new();
        let is_allowed = |entry: &&Entry| {
            let first = *seen.entry(std::mem::discriminant(&entry.value)).or_insert(entry.span);
            let allowed = first == entry.span
                || matches!(entry.value, Alias(..) | Constant(..) | Header(_) | Supplies(_) | Zero(_))
                || matches!(entry.value, Routine { .. } | SlotNop { .. });
            if !allowed {
                self.repeated(entry.span, self.text(entry.span), first);
            }
            allowed
        };
        entries.iter().filter(is_allowed).collect()
    }

    /// Runs one level of a recursion whose depth the text decides.
    pub fn nested<T>(&self, span: Span, work: impl FnOnce() -> Checked<T>) -> Checked<T> {
        if self.depth.get() == MAX_DEPTH {
            return Err(self.error(span, format!("definitions and expressions nest more than {MAX_DEPTH} deep here")));
        }
        self.spend(span, 1)?;
        self.depth.update(|depth| depth + 1);
        let result = work();
        self.depth.update(|depth| depth - 1);
        result
    }

    /// Counts work. Once the limit is passed, or no further error would be shown, this and all later calls fail.
    pub fn spend(&self, span: Span, steps: usize) -> Checked<()> {
        let before = self.steps.replace(self.steps.get().saturating_add(steps));
        if before > MAX_STEPS || self.errors.borrow().len() > MAX_ERRORS {
            Err(Reported)
        } else if self.steps.get() > MAX_STEPS {
            Err(self.error(span, format!("expanding this description takes more than {MAX_STEPS} steps")))
        } else {
            Ok(())
        }
    }
}

/// A declaration that is worked out when first used, so that declarations may come in any order.
pub(super) struct Lazy<T>(RefCell<Progress<T>>);

enum Progress<T> {
    Waiting,
    Running,
    Done(Checked<T>),
}

impl<T: Clone> Lazy<T> {
    pub fn new() -> Self {
        Lazy(RefCell::new(Progress::Waiting))
    }

    /// The value for a use of `name`.
    pub fn get(&self, reader: &Reader, name: &Name, work: impl FnOnce() -> Checked<T>) -> Checked<T> {
        match &*self.0.borrow() {
            Progress::Done(result) => return result.clone(),
            Progress::Running => {
                return Err(reader.error(name.span, format!("`{}` is defined in terms of itself", name.value)));
            }
            Progress::Waiting => {}
        }
        self.0.replace(Progress::Running);
        let result = reader.nested(name.span, work);
        self.0.replace(Progress::Done(result.clone()));
        result
    }
}
