//! The descriptions are valid, and between them they have every concept.

use mdl_core::label::Anchor;
use mdl_core::memory::{Content, Space};
use mdl_core::{ByteOrder, Description};
use mdl_runtime::Backend;
use mdl_runtime::internal::description;

/// A campaign of 20,000 combinations draws 1,000 machines.
const SEEDS: u64 = 300;

/// Concepts that a description's text shows.
const PHRASES: [&str; 43] = [
    "class pointer",
    " acc",
    "op to_ra",
    "regfile ptr",
    "regfile special",
    "op call_link",
    "space code",
    "holds code, data",
    "holds code, constants",
    "holds stack",
    "from code",
    "from rom",
    "read_only",
    " width 24",
    " reset ",
    " wait ",
    " banks ",
    "uncached",
    "device output",
    "device input",
    "device exit",
    "device cycles",
    " ready ",
    "size 2;",
    " x vector ",
    "lanes16(",
    "regfile sums",
    "cache instructions",
    "cache data",
    "write_through",
    " takes ",
    "\nstall ",
    "ltu(x, 32) ?",
    " at target",
    "pc words",
    "pc bundles",
    "!stop",
    "last,",
    "nop on ",
    "    order ",
    "    align ",
    "    within ",
    "    count ",
];

type Trait = (&'static str, fn(&Description) -> bool);

const TRAITS: [Trait; 19] = [
    ("hosted memory", |machine| machine.memory.is_hosted()),
    ("code at 0", |machine| machine.memory.home(Content::Code).base == 0),
    ("data at 0", |machine| {
        machine.memory.regions.iter().any(|region| region.space == Space::Data && region.base == 0)
    }),
    ("a region at the top", |machine| machine.memory.data_regions().any(|region| region.end() == 1 << 32)),
    ("regions without devices", |machine| !machine.memory.is_hosted() && machine.memory.devices.is_empty()),
    ("short addresses", |machine| machine.memory.home(Content::Data).size <= 1 << 15),
    ("big-endian data", |machine| machine.layout.byte_order == ByteOrder::Big),
    ("only words in memory", |machine| machine.forms.iter().all(|form| form.name != "stb")),
    ("no linking call", |machine| machine.forms.iter().all(|form| !form.name.starts_with("call"))),
    ("an exclusion after jumps", |machine| !machine.jump_exclusions.after.is_empty()),
    ("an absolute label", |machine| has_label(machine, Anchor::Zero)),
    ("a label from its operation", |machine| has_label(machine, Anchor::Operation)),
    ("a label from its bundle's end", |machine| has_label(machine, Anchor::End)),
    ("a wide word", |machine| machine.encoding.as_ref().is_some_and(|encoding| encoding.word_bits > 64)),
    ("an odd word", |machine| machine.encoding.as_ref().is_some_and(|encoding| encoding.word_bits % 8 != 0)),
    ("code in another byte order than data", |machine| {
        machine.encoding.as_ref().is_some_and(|encoding| encoding.byte_order != machine.layout.byte_order)
    }),
    ("an operation in the slots of two units", |machine| {
        let slots = machine.encoding.as_ref().map_or(&[][..], |encoding| &encoding.slots);
        machine.forms.iter().any(|form| form.slots_among(slots).min() != form.slots_among(slots).max())
    }),
    ("an image of regions", |machine| machine.encoding.is_some() && !machine.memory.is_hosted()),
    ("no encoding", |machine| machine.encoding.is_none()),
];

fn has_label(machine: &Description, anchor: Anchor) -> bool {
    let mut operands = machine.forms.iter().flat_map(|form| &form.operands);
    operands.any(|operand| operand.label.is_some_and(|label| label.anchor == anchor))
}

fn draw(seed: u64) -> (String, Backend) {
    let text = mdl_stress::random_description(seed);
    let backend = Backend::load_text("machine.mdl", &text, &[]).unwrap_or_else(|error| panic!("{text}{error}"));
    (text, backend)
}

#[test]
fn random_descriptions_are_valid_and_most_can_compile_c() {
    let mut complete = 0;
    for (text, backend) in (0..80).map(draw) {
        let gaps = backend.coverage().gaps;
        // A campaign would pass over such a machine.
        assert!(gaps.iter().all(|gap| !gap.contains("a bug in mdlc")), "{text}{gaps:?}");
        complete += usize::from(gaps.is_empty());
    }
    assert!(complete > 40, "{complete}");
}

#[test]
fn each_concept_is_in_some_machine_that_can_compile_c() {
    let mut phrases = PHRASES.to_vec();
    let mut traits = TRAITS.to_vec();
    for (text, backend) in (0..SEEDS).map(draw) {
        let has_phrase = |phrase: &&str| text.contains(phrase);
        let has_trait = |(_, holds): &Trait| holds(description(&backend));
        let has_news = phrases.iter().any(has_phrase) || traits.iter().any(has_trait);
        if has_news && backend.coverage().gaps.is_empty() {
            phrases.retain(|phrase| !has_phrase(phrase));
            traits.retain(|own| !has_trait(own));
        }
        if phrases.is_empty() && traits.is_empty() {
            return;
        }
    }
    panic!("none has {phrases:?} or {:?}", traits.iter().map(|(name, _)| name).collect::<Vec<_>>());
}
