//! A compile that resumes from the text of a stage must change nothing.

use mdl_runtime::{Backend, Engine, Level, Options, Program, Stage};

pub const LATE_STAGES: [Stage; 4] = [Stage::Legal, Stage::Selected, Stage::Scheduled, Stage::Allocated];

/// Enough for the solver to change some blocks.
const BUDGET: u64 = 60;

/// Each engine at the usual level, and `auto` at the others.
pub fn methods() -> Vec<Options> {
    let at_levels = [Level::Quick, Level::Thorough, Level::Size].map(|level| (Engine::Auto, level));
    let all = Engine::ALL.iter().map(|&engine| (engine, Level::Normal)).chain(at_levels);
    let options = |(engine, level): (Engine, Level)| {
        let mut options = Options::with_engine(engine);
        options.level = level;
        if options.solves() {
            options.budget = Some(BUDGET);
        }
        options
    };
    all.map(options).collect()
}

/// Each of the four stages resumes to the assembly of a direct compile. Gives their texts.
pub fn assert_resumes(name: &str, program: &Program, backend: &Backend, options: &Options) -> [String; 4] {
    let direct = backend.compile(program, options).unwrap();
    LATE_STAGES.map(|stage| {
        let what = format!("{name} on {} with {} at {:?}, {stage:?}", backend.name(), options.engine, options.level);
        let (text, _) = backend.print(program, options, stage).unwrap();
        let resumed = Program::from_ir("staged.mir", &text, backend).and_then(|read| backend.compile(&read, options));
        let resumed = resumed.unwrap_or_else(|error| panic!("{what}: {error}"));
        assert!(resumed.assembly() == direct.assembly(), "{what} resumes to other code");
        text
    })
}
