//! What the descriptions of all functions and loops share.

use crate::code::FinalCode;
use crate::counts::{BundleCount, FunctionIndex};
use crate::pressure::RegisterBank;
use crate::units::Columns;
use index_vec::IndexSlice;
use mdl_ir::TagTree;
use mdl_ir::image::Image;

pub struct Survey<'a> {
    pub image: &'a Image,
    pub tags: &'a TagTree,
    pub codes: &'a IndexSlice<FunctionIndex, [FinalCode<'a>]>,
    /// One for each bundle of the image.
    pub counts: &'a [BundleCount],
    pub columns: Columns,
    pub banks: Vec<RegisterBank>,
}
