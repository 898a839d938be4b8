//! The declarations of memories, caches and devices.

use super::{Expr, Name};

#[derive(Debug)]
pub struct Region {
    pub name: Name,
    pub settings: Vec<Setting>,
    /// The kinds of content after `holds`.
    pub contents: Vec<Name>,
    /// The strings after `holds`.
    pub sections: Vec<Name>,
}

#[derive(Debug)]
pub struct Cache {
    pub name: Name,
    pub settings: Vec<Setting>,
}

/// A keyword, with the number or the name that follows it, if one does.
#[derive(Debug)]
pub struct Setting {
    pub keyword: Name,
    pub number: Option<Expr>,
    pub name: Option<Name>,
}

#[derive(Debug)]
pub struct Device {
    pub name: Name,
    pub address: Expr,
    pub size: Option<Expr>,
    /// The address of its status, and the bits there that say that it is ready.
    pub ready: Option<(Expr, Expr)>,
}
