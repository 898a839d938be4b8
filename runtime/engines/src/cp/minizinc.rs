pub(super) fn model(_: &super::problem::Problem, _: crate::Objective, _: u64, _: crate::Context) -> String { String::new() }
