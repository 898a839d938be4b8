//! Clusters, and the shipped machines that have them.

use crate::support::{assert_refused, descriptions_in, load};
use mdl_core::{Form, OperandKind, RegisterSet, read};

#[test]
fn clusters_partition_the_integer_file() {
    let machine = load("cluster r0..r3, r8; cluster r4..r7, r9..r15;");
    assert_eq!(machine.clusters.iter().map(RegisterSet::len).collect::<Vec<_>>(), [5, 11]);
    assert!(load("").clusters.is_empty());
    assert_refused("cluster r;", "a machine has no clusters, or at least two");
    assert_refused("cluster r0..r7; cluster r9..r15;", "`r8` is in no cluster");
}

/// The compiler moves an operation to another cluster by taking a form that is like its own.
#[test]
fn shipped_operations_exist_in_every_cluster() {
    for path in descriptions_in("machines") {
        let machine = read::from_path(&path, &[]).unwrap().description;
        for &cluster in &machine.clusters {
            let fits = |form: &Form| {
                form.operands.iter().all(|operand| match operand.kind {
                    OperandKind::Register(class) => {
                        let registers = machine.classes[class].registers;
                        registers.len() == 1 || !(registers & cluster).is_empty()
                    }
                    _ => true,
                })
            };
            let local: Vec<&Form> = machine.forms.iter().filter(|form| fits(form)).collect();
            for form in &machine.forms {
                assert!(local.iter().any(|other| other.is_like(form, &machine)), "{}", form.name);
            }
        }
    }
}
