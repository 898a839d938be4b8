//! Lets a pass say what it decides, for someone who is working on that pass.
//!
//! A pass calls [`narrate!`](crate::narrate) at each decision. The line goes to the `log` crate, with the pass's name
//! as its target, and costs one comparison while no logger listens. `mdlc --narrate PASS` installs one.
//!
//! ```
//! let factor = 4;
//! mdl_ir::narrate!(Unroll, "the loop at block 2 is unrolled {factor} times");
//! ```

#[doc(hidden)]
pub use log;

/// Declares [`Pass`], with each variant's name on the command line.
macro_rules! passes {
    ($($variant:ident = $name:literal,)*) => {
        /// A part of the compiler that can narrate, in the order of the pipeline.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Pass {
            $($variant,)*
        }

        impl Pass {
            pub const ALL: &[Pass] = &[$(Pass::$variant,)*];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Pass::$variant => $name,)*
                }
            }
        }
    };
}

passes! {
    Calls = "calls",
    Recipes = "recipes",
    Probabilities = "probabilities",
    Simplify = "simplify",
    Nests = "nests",
    Unswitch = "unswitch",
    Vectorise = "vectorise",
    Meaning = "meaning",
    Expand = "expand",
    Narrow = "narrow",
    IfConversion = "if-conversion",
    Inductions = "inductions",
    Unroll = "unroll",
    Strength = "strength",
    Merge = "merge",
    TailCalls = "tail-calls",
    Legalise = "legalise",
    HardwareLoops = "hardware-loops",
    ExitTests = "exit-tests",
    Branches = "branches",
    Sink = "sink",
    Regions = "regions",
    Bases = "bases",
    Layout = "layout",
    Select = "select",
    Clusters = "clusters",
    Modulo = "modulo",
    List = "list",
    Percolation = "percolation",
    Trace = "trace",
    Mutation = "mutation",
    Allocate = "allocate",
    Bundle = "bundle",
    Isomorphism = "iso",
    Constraints = "cp",
    Relax = "relax",
    Pack = "pack",
}

/// Writes one line about a decision of the [`Pass`] that the first argument names. The rest is as for `format!`.
#[macro_export]
macro_rules! narrate {
    ($pass:ident, $($line:tt)+) => {
        $crate::narration::log::debug!(target: $crate::narration::Pass::$pass.name(), $($line)+)
    };
}
