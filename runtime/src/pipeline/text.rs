//! Writes drafts as a `.mir` file, and reads them back.
//!
//! `mdl_ir::text` does the module and the functions on values, `mdl_code::text` the machine code, and
//! [`decisions`](super::decisions) the recipe. This module chooses among them by the stage.

use super::decisions::Decisions;
use super::draft::Draft;
use super::notes::KeptDraft;
use crate::{Backend, Error};
use mdl_code::Keeping;
use mdl_code::text::{self as code_text, CodeLines, CodeVerifier};
use mdl_ir::text::{FunctionReader, LateStage, Parsed, Rule};
use mdl_ir::{Definition, Module, SymbolId};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A file from a late stage, apart from its module.
pub(crate) struct StagedFile {
    pub name: String,
    pub stage: LateStage,
    pub functions: BTreeMap<SymbolId, StagedFunction>,
}

pub(crate) struct StagedFunction {
    pub(super) file_name: String,
    pub(super) draft: Draft,
    pub(super) keeping: Keeping,
    pub(super) decisions: Option<Decisions>,
    pub(super) lines: CodeLines,
}

/// Reads a file of IR at any stage.
pub(crate) fn read_ir(file_name: &str, text: &str, backend: &Backend) -> Result<(Module, Option<StagedFile>), Error> {
    let mut functions = BTreeMap::new();
    let mut read_function = |id: SymbolId, reader: &mut FunctionReader| {
        match reader.stage() {
            Some(stage) => _ = functions.insert(id, read_staged(file_name, reader, stage, backend)?),
            None if reader.function.is_as_imported() => {}
            None => {
                let cause = "this function is from a later stage than `--emit ir` writes, so the line after \
                             `mdl-ir` must name that stage, as in `stage legal` or `stage selected`";
                return reader.item().fail(cause);
            }
        }
        Ok(())
    };
    let parsed = mdl_ir::text::parse_extended(file_name, text, Some(&backend.machine), &mut read_function);
    let (module, stage) = parsed.map_err(Error::program)?;
    Ok((module, stage.map(|stage| StagedFile { name: file_name.to_owned(), stage, functions })))
}

fn read_staged(
    file_name: &str,
    reader: &mut FunctionReader,
    stage: LateStage,
    backend: &Backend,
) -> Parsed<StagedFunction> {
    let verifier = CodeVerifier { model: backend.model(), is_usable: &|bank| backend.abilities().is_usable(bank) };
    let mut lines = CodeLines::of(reader);
    let (keeping, draft) = match stage {
        LateStage::Legal => (code_text::read_legal(reader, verifier)?, Draft::Legal(reader.function.clone())),
        LateStage::Selected => {
            let selected = code_text::read_selected(reader, verifier)?;
            (selected.keeping, Draft::Selected(Arc::new(selected)))
        }
        LateStage::Scheduled => {
            let scheduled = code_text::read_scheduled(reader, verifier)?;
            (scheduled.selected.keeping, Draft::Scheduled(scheduled))
        }
        LateStage::Allocated => {
            let (selected, code) = code_text::read_allocated(reader, verifier, &mut lines)?;
            (selected.keeping, Draft::Allocated(Arc::new(selected), code))
        }
    };
    let decisions = reader.item().at_most_one(Rule::recipe)?.map(|line| Decisions::read(&line, stage)).transpose()?;
    Ok(StagedFunction { file_name: file_name.to_owned(), draft, keeping, decisions, lines })
}

/// `module` defines only what the object has. Its functions get their bodies from `kept`.
pub(crate) fn write_staged(
    mut module: Module,
    kept: Vec<(SymbolId, KeptDraft)>,
    stage: LateStage,
    backend: &Backend,
) -> String {
    let mut all_annotations = BTreeMap::new();
    for (id, KeptDraft { draft, keeping, decisions }) in kept {
        let mut annotations = match &draft {
            Draft::Legal(function) => code_text::annotate_legal(function, keeping),
            Draft::Selected(selected) => code_text::annotate_selected(selected),
            Draft::Scheduled(scheduled) => code_text::annotate_scheduled(scheduled),
            Draft::Allocated(selected, code) => {
                code_text::annotate_allocated(selected, code, &module, &backend.machine)
            }
            _ => unreachable!("only the four stages with a text form are kept"),
        };
        annotations.declarations.extend(decisions.as_ref().map(Decisions::line));
        all_annotations.insert(id, annotations);
        module.symbols[id].definition = Definition::Function(Box::new(draft.function().clone()));
    }
    mdl_ir::text::print_staged(&module, &backend.machine, stage, &all_annotations)
}
