//! The partition of the integer file into clusters.

use super::reader::{Checked, Reader, check_all};
use crate::{FileId, RegisterSet};
use mdl_parser::ast::{ItemKind, RegisterRange};

impl Reader<'_> {
    /// `integers` is the integer file, if that is known.
    pub fn clusters(&self, integers: Option<FileId>) -> Vec<RegisterSet> {
        let (mut taken, mut last) = (RegisterSet::default(), None);
        let clusters = check_all(self.items().iter().filter_map(|item| {
            let ItemKind::Cluster(ranges) = &item.value else { return None };
            last = Some(item.span);
            Some(self.cluster(ranges, integers, &mut taken))
        }));
        let (Ok(clusters), Some(last), Some(integers)) = (clusters, last, integers) else { return Vec::new() };
        if self.failed_names.contains("cluster") || self.has_unknown_item() {
            return clusters;
        }
        if let Some(left) = (self.registers.files[integers].described.registers - taken).first() {
            let message = format!("`{}` is in no cluster", self.registers.all[left].name);
            self.error_with_help(last, message, "the clusters must cover the integer file");
        } else if clusters.len() == 1 {
            self.error(last, "a machine has no clusters, or at least two");
        }
        clusters
    }

    fn cluster(
        &self,
        ranges: &[RegisterRange],
        integers: Option<FileId>,
        taken: &mut RegisterSet,
    ) -> Checked<RegisterSet> {
        let list = self.register_list(ranges)?;
        for &(register, span) in &list {
            let info = &self.registers.all[register];
            self.check_integer_file(info.file, integers, span)?;
            if taken.contains(register) {
                return Err(self.error(span, format!("`{}` is in two clusters", info.name)));
            }
            taken.insert(register);
        }
        Ok(list.into_iter().map(|(register, _)| register).collect())
    }
}
