//! Metadata, parsed one node at a time and only on demand. It holds hints, so a node that makes no sense is ignored.

use super::{Grammar, Pair, Rule, unquote};
use mdl_ir::{AccessTag, Location, Module, SourceId, TagTree};
use pest::Parser;
use rustc_hash::FxHashMap;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub u32);

impl NodeId {
    /// From `!12`.
    pub(super) fn from_reference(text: &str) -> Option<NodeId> {
        text.strip_prefix('!')?.parse().ok().map(NodeId)
    }
}

pub type NodeTexts<'a> = FxHashMap<NodeId, &'a str>;

/// How many parents a C type may have in the tree of types. Only a cycle has more.
const MAX_ANCESTORS: u32 = 64;

pub struct Metadata<'a> {
    texts: &'a NodeTexts<'a>,
    locations: FxHashMap<NodeId, Option<Location>>,
    sources: FxHashMap<NodeId, Option<SourceId>>,
    tags: FxHashMap<NodeId, Option<AccessTag>>,
}

fn tuple(text: &str) -> Option<Vec<Pair<'_>>> {
    let node = Grammar::parse(Rule::node, text).ok()?.next()?;
    (node.as_rule() == Rule::tuple).then(|| node.into_inner().collect())
}

fn reference(item: &Pair) -> Option<NodeId> {
    NodeId::from_reference(item.as_str())
}

fn string<'a>(item: &Pair<'a>) -> Option<Cow<'a, str>> {
    (item.as_rule() == Rule::text).then(|| unquote(item.as_str()))
}

fn field<'a>(record: &Pair<'a>, name: &str) -> Option<Pair<'a>> {
    record.clone().into_inner().skip_while(|pair| pair.as_rule() != Rule::key || pair.as_str() != name).nth(1)
}

impl<'a> Metadata<'a> {
    pub fn new(texts: &'a NodeTexts<'a>) -> Metadata<'a> {
        Metadata { texts, locations: FxHashMap::default(), sources: FxHashMap::default(), tags: FxHashMap::default() }
    }

    fn items(&self, id: NodeId) -> Option<Vec<Pair<'a>>> {
        tuple(self.texts.get(&id)?)
    }

    fn record(&self, id: NodeId) -> Option<Pair<'a>> {
        Grammar::parse(Rule::node, self.texts.get(&id)?).ok()?.next()
    }

    /// The string value of a flag in the tuple `flags`.
    pub fn module_flag(&self, flags: &str, name: &str) -> Option<Cow<'a, str>> {
        tuple(flags)?.iter().find_map(|flag| match &self.items(reference(flag)?)?[..] {
            [_, key, value] if string(key)? == name => string(value),
            _ => None,
        })
    }

    /// The C line of a `DILocation` or a `DISubprogram`.
    pub fn location(&mut self, id: NodeId, module: &mut Module) -> Option<Location> {
        if let Some(&known) = self.locations.get(&id) {
            return known;
        }
        let location = self.line_and_scope(id).filter(|&(line, _)| line != 0);
        let location = location.and_then(|(line, scope)| Some(Location { source: self.source(scope, module)?, line }));
        self.locations.insert(id, location);
        location
    }

    fn line_and_scope(&self, id: NodeId) -> Option<(u32, NodeId)> {
        let mut pairs = Grammar::parse(Rule::node, self.texts.get(&id)?).ok()?;
        let first = pairs.next()?;
        if first.as_rule() == Rule::count {
            return Some((first.as_str().parse().ok()?, NodeId(pairs.next()?.as_str().parse().ok()?)));
        }
        let scope = if field(&first, "file").is_some() { id } else { reference(&field(&first, "scope")?)? };
        Some((field(&first, "line")?.as_str().parse().ok()?, scope))
    }

    fn source(&mut self, scope: NodeId, module: &mut Module) -> Option<SourceId> {
        if let Some(&known) = self.sources.get(&scope) {
            return known;
        }
        let file = reference(&field(&self.record(scope)?, "file")?)?;
        let source = match self.sources.get(&file) {
            Some(&known) => known,
            None => Some(module.source(&string(&field(&self.record(file)?, "filename")?)?)),
        };
        self.sources.extend([(scope, source), (file, source)]);
        source
    }

    /// The type by which a `!tbaa` tag accesses memory.
    pub fn access_tag(&mut self, id: NodeId, tree: &mut TagTree) -> Option<AccessTag> {
        if let Some(&known) = self.tags.get(&id) {
            return known;
        }
        let access_type = self.items(id).and_then(|items| reference(items.first()?).and(reference(items.get(1)?)));
        let tag = access_type.and_then(|ty| self.scalar_type(ty, tree, 0));
        self.tags.insert(id, tag);
        tag
    }

    fn scalar_type(&self, id: NodeId, tree: &mut TagTree, depth: u32) -> Option<AccessTag> {
        let items = self.items(id).filter(|items| items.len() <= 3 && depth < MAX_ANCESTORS)?;
        let name = string(items.first()?)?;
        let parent = match items.get(1) {
            Some(parent) => Some(self.scalar_type(reference(parent)?, tree, depth + 1)?),
            None => None,
        };
        Some(tree.intern(&name, parent))
    }

    /// Each alias scope of a list, with its domain.
    pub fn scopes(&self, list: NodeId) -> Option<Vec<(NodeId, NodeId)>> {
        let with_domain = |item: &Pair| {
            let scope = reference(item)?;
            Some((scope, reference(self.items(scope)?.get(1)?)?))
        };
        self.items(list)?.iter().map(with_domain).collect()
    }

    pub fn branch_weights(&self, id: NodeId) -> Option<Vec<u32>> {
        let items = self.items(id)?;
        let weights = items.iter().filter(|item| item.as_rule() == Rule::number);
        // Weights are unsigned, but printed as signed.
        let weights = weights.map(|weight| weight.as_str().parse::<i64>().ok().map(|weight| weight as u32));
        if string(items.first()?)? == "branch_weights" { weights.collect() } else { None }
    }
}
