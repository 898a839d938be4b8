//! Keeps clang from deleting a call that could only fault.
//!
//! A function whose behaviour is undefined from its start, as by a store through a null pointer, becomes just
//! `unreachable`. clang then finds that it has no effect, and drops its calls, so the program would go on as if nothing
//! were wrong. A call that might throw is kept. So a file with such a function is compiled again, with every call taken
//! for one that might. Other files are not, since that costs some optimisation.

/// clang 14 takes these, and ignores the first.
pub(crate) const KEEP_CALLS: [&str; 4] =
    ["-mllvm", "-force-remove-attribute=nounwind", "-mllvm", "-disable-nounwind-inference"];

/// Whether LLVM IR defines a function whose first instruction is `unreachable`.
pub(crate) fn may_be_lost(ir: &[u8]) -> bool {
    let mut lines = ir.split(|&byte| byte == b'\n');
    while lines.any(|line| line.starts_with(b"define ")) {
        // A label is not indented.
        if lines.find(|line| line.starts_with(b" ")).is_some_and(|first| first.starts_with(b"  unreachable")) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_instruction_counts() {
        let late = "define void @f() {\n  call void @abort()\n  unreachable\n}\n";
        assert!(!may_be_lost(late.as_bytes()));
        assert!(may_be_lost(format!("{late}define void @g() {{\nentry:\n  unreachable, !dbg !1\n}}\n").as_bytes()));
    }
}
