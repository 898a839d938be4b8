//! The line that names a file's stage, and what the functions of each stage may say.

use super::syntax::{Parsed, Rule, SyntaxNode};
use mdl_core::Description;
use std::ops::RangeInclusive;

/// A stage after import at which a program can be written and read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LateStage {
    Legal,
    Selected,
    Scheduled,
    Allocated,
}

impl LateStage {
    pub const ALL: [LateStage; 4] = [LateStage::Legal, LateStage::Selected, LateStage::Scheduled, LateStage::Allocated];

    pub fn name(self) -> &'static str {
        match self {
            LateStage::Legal => "legal",
            LateStage::Selected => "selected",
            LateStage::Scheduled => "scheduled",
            LateStage::Allocated => "allocated",
        }
    }

    /// Reads a line such as `stage legal for "vex4"`.
    pub(super) fn read(line: &SyntaxNode, machine: Option<&Description>) -> Parsed<LateStage> {
        if let Some(named) = line.find(Rule::string)
            && let Some(machine) = machine
        {
            let named = named.word()?;
            if named != machine.name {
                return line.fail(format!("the file is for the machine `{named}`, not `{}`", machine.name));
            }
        }
        let name = line.first().text();
        Ok(LateStage::ALL.into_iter().find(|stage| stage.name() == name).expect("the grammar lists the same stages"))
    }
}

/// Refuses whatever in a function its stage would ignore.
pub(super) fn refuse_misplaced(function: &SyntaxNode, stage: Option<LateStage>) -> Parsed<()> {
    for node in function.descendants() {
        let Some((word, stages)) = stages_of(node.rule()) else { continue };
        match stage {
            Some(stage) if stages.contains(&stage) => {}
            Some(stage) => return node.fail(format!("`{word}` has no meaning at the stage `{}`", stage.name())),
            None => return node.fail(format!("`{word}` needs a line such as `stage {}`", stages.start().name())),
        }
    }
    Ok(())
}

/// The word that starts an annotation, and the stages at which it may stand.
fn stages_of(rule: Rule) -> Option<(&'static str, RangeInclusive<LateStage>)> {
    use LateStage::*;
    Some(match rule {
        Rule::keeps => ("keeps", Legal..=Allocated),
        Rule::recipe => ("recipe", Legal..=Allocated),
        Rule::cluster => ("cluster", Selected..=Allocated),
        Rule::frequency => ("frequency", Selected..=Allocated),
        Rule::turn => ("turn", Scheduled..=Scheduled),
        Rule::cycle => ("cycle", Scheduled..=Allocated),
        Rule::kernel => ("kernel", Scheduled..=Allocated),
        Rule::run => ("run", Allocated..=Allocated),
        Rule::frame_bytes => ("frame_bytes", Allocated..=Allocated),
        _ => return None,
    })
}
