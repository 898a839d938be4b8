//! `region`, `cache` and `device`.

use super::{Built, Node, unescape};
use crate::ast::{Cache, Device, Region, Setting};
use crate::grammar::Rule;

pub(super) fn region(mut node: Node) -> Built<Region> {
    let name = node.name();
    let settings = node.each(Rule::region_setting, setting)?;
    let mut region = Region { name, settings, contents: Vec::new(), sections: Vec::new() };
    for mut holds in node.take(|rule| rule == Rule::holds) {
        region.contents.extend(holds.names());
        region.sections.extend(holds.each(Rule::string, unescape)?);
    }
    Ok(region)
}

pub(super) fn cache(mut node: Node) -> Built<Cache> {
    Ok(Cache { name: node.name(), settings: node.each(Rule::cache_setting, setting)? })
}

pub(super) fn device(mut node: Node) -> Built<Device> {
    let ready = node.optional(Rule::ready).map(|mut ready| Ok((ready.expression()?, ready.expression()?)));
    Ok(Device {
        name: node.name(),
        address: node.expression()?,
        size: node.optional(Rule::size).map(|mut size| size.expression()).transpose()?,
        ready: ready.transpose()?,
    })
}

fn setting(mut node: Node) -> Built<Setting> {
    let keyword = node.take(|_| true).next().expect("a setting starts with its keyword").word();
    Ok(Setting { keyword, number: node.optional_expression()?, name: node.names().pop() })
}
