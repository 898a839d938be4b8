//! The commands that run the program. All are one loop, which steps by bundles until a [`Goal`] or a breakpoint is met.
//!
//! Several lines may start in one bundle. `step` and `next` then visit each in turn, and no cycle passes between them.

use crate::program::{ProgramMap, SpotId};
use crate::{Debugger, Done, LOST, Phase, Refusal};
use mdl_runtime::{ErrorKind, StackFrame};
use std::sync::atomic::Ordering;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stride {
    /// `stepi`
    Bundle,
    /// `nexti`
    BundleOverCalls,
    /// `step`
    Line,
    /// `next`
    LineOverCalls,
}

#[derive(Clone, Copy)]
enum Goal {
    Breakpoint,
    /// Any bundle, within at most so many calls.
    Bundle {
        depth: usize,
    },
    /// The start of a line other than `from`, which lies within `depth` calls.
    Line {
        from: Option<SpotId>,
        depth: usize,
        enters_calls: bool,
    },
}

impl Goal {
    /// Which of `starts` it is, at the call depth `now`.
    fn line_among(self, starts: &[SpotId], now: usize, program: &ProgramMap) -> Option<SpotId> {
        let Goal::Line { from, depth, enters_calls } = self else { return None };
        starts.iter().copied().find(|&start| {
            let is_new = now != depth || program.outwards(from).all(|own| own != start);
            let parent = program.spots[start].parent;
            let is_outside = parent.is_none() || program.outwards(from).skip(1).any(|outer| Some(outer) == parent);
            is_new && (enters_calls || now < depth || now == depth && is_outside)
        })
    }
}

/// Why the program has stopped.
enum Stop {
    Arrived(Option<SpotId>),
    Breakpoint(String, Option<SpotId>),
    /// With the position of the bundle that made the change.
    Watchpoints(Vec<String>, usize),
    Interrupted,
    Ended(Result<mdl_runtime::Run, mdl_runtime::Error>),
}

impl Debugger<'_> {
    /// Loads the program again if it has run.
    pub(crate) fn start_stopped(&mut self, arguments: &str) -> Done {
        if !arguments.is_empty() {
            return Err("the program's arguments follow `--` on mdlc's command line".into());
        }
        if self.phase != Phase::NotStarted {
            self.phase = Phase::Exited;
            let mut simulation = self.simulation.take().ok_or(LOST)?.restart()?;
            self.points.reset(&mut simulation);
            self.simulation = Some(simulation);
        }
        self.phase = Phase::Stopped;
        self.focus = self.position().and_then(|position| self.program.usual_spot(position));
        Ok(())
    }

    pub(crate) fn run(&mut self, arguments: &str) -> Done {
        self.start_stopped(arguments)?;
        let position = self.position();
        let simulation = self.simulation.as_mut().ok_or(LOST)?;
        let stop = match position.and_then(|position| self.points.reach(position, simulation)) {
            Some((title, spot)) => Stop::Breakpoint(title, spot),
            None => self.advance(Goal::Breakpoint)?,
        };
        self.announce(stop)
    }

    pub(crate) fn resume(&mut self, arguments: &str) -> Done {
        self.require_stopped()?;
        if !arguments.is_empty() {
            return Err("`continue` takes no count; `ignore` passes over hits of a breakpoint".into());
        }
        let stop = self.advance(Goal::Breakpoint)?;
        self.announce(stop)
    }

    pub(crate) fn step(&mut self, arguments: &str, stride: Stride) -> Done {
        self.require_stopped()?;
        let count: u64 = if arguments.is_empty() {
            1
        } else {
            arguments.parse().map_err(|_| format!("`{arguments}` is not a count"))?
        };
        let is_by_line = matches!(stride, Stride::Line | Stride::LineOverCalls);
        if is_by_line && self.program.spots.is_empty() {
            return Err("the program has no source lines; `stepi` steps by bundles".into());
        }
        let before = self.frame_in_focus()?;
        for _ in 0..count {
            let depth = self.machine()?.1.depth();
            let goal = match stride {
                Stride::Bundle => Goal::Bundle { depth: usize::MAX },
                Stride::BundleOverCalls => Goal::Bundle { depth },
                _ => Goal::Line { from: self.focus, depth, enters_calls: stride == Stride::Line },
            };
            match self.advance(goal)? {
                Stop::Arrived(spot) => self.focus_on(spot),
                other => return self.announce(other),
            }
        }
        if !is_by_line {
            return self.show_next_bundle();
        }
        if self.frame_in_focus()? != before {
            return self.show_place("");
        }
        let frame = self.innermost_frame()?;
        if !self.show_line_of(&frame)? {
            writeln!(self.out, "{}", place_text(&frame))?;
        }
        Ok(())
    }

    pub(crate) fn finish(&mut self) -> Done {
        self.require_stopped()?;
        let depth = self.machine()?.1.depth();
        let inlined_at = self.focus.and_then(|spot| self.program.spots[spot].parent);
        let goal = match (inlined_at, depth.checked_sub(1)) {
            (Some(_), _) => Goal::Line { from: inlined_at, depth, enters_calls: false },
            (None, Some(outer)) => Goal::Bundle { depth: outer },
            (None, None) => return Err("this function has no caller to return to".into()),
        };
        let stop = self.advance(goal)?;
        let has_returned = inlined_at.is_none() && matches!(stop, Stop::Arrived(_));
        self.announce(stop)?;
        if let Some(register) = self.machine()?.1.register("result").filter(|_| has_returned) {
            writeln!(self.out, "The register for results, {}, has {}.", register.name, register.newest() as i32)?;
        }
        Ok(())
    }

    fn require_stopped(&self) -> Done {
        self.require_process()?;
        if self.phase == Phase::Faulted {
            Err("the program cannot go on after a fault; `run` starts it again".into())
        } else {
            Ok(())
        }
    }

    fn position(&self) -> Option<usize> {
        self.program.position_of(self.simulation.as_ref()?.address())
    }

    fn advance(&mut self, goal: Goal) -> Result<Stop, Refusal> {
        let mut position = self.position().ok_or("the program has no code")?;
        let (program, simulation) = (&self.program, self.simulation.as_mut().ok_or(LOST)?);
        let starts = &program.bundles[position].starts;
        let unvisited =
            starts.iter().position(|&start| Some(start) == self.focus).map_or(&[][..], |index| &starts[index + 1..]);
        if let Some(spot) = goal.line_among(unvisited, simulation.depth(), program) {
            return Ok(Stop::Arrived(Some(spot)));
        }
        self.interrupt.store(false, Ordering::Relaxed);
        loop {
            let issued = position;
            if let Some(ending) = simulation.step().transpose() {
                return Ok(Stop::Ended(ending));
            }
            position = program.position_of(simulation.address()).expect("a simulation stops only at bundles");
            let bundle = &program.bundles[position];
            let may_have_written =
                program.bundles[issued].listed.operations.iter().any(|it| it.stores) || simulation.has_called_host();
            let changes = if may_have_written { self.points.changes(simulation) } else { Vec::new() };
            let breakpoint = self.points.reach(position, simulation);
            if !changes.is_empty() {
                let also = breakpoint.map(|(title, _)| format!("{title} has been reached too."));
                return Ok(Stop::Watchpoints(changes.into_iter().chain(also).collect(), issued));
            }
            if let Some((title, spot)) = breakpoint {
                return Ok(Stop::Breakpoint(title, spot));
            }
            let now = simulation.depth();
            match (goal, goal.line_among(&bundle.starts, now, program)) {
                (_, Some(spot)) => return Ok(Stop::Arrived(Some(spot))),
                (Goal::Bundle { depth }, _) if now <= depth => return Ok(Stop::Arrived(None)),
                (Goal::Line { depth, .. }, _) if now < depth && program.usual_spot(position).is_some() => {
                    return Ok(Stop::Arrived(None));
                }
                _ if self.interrupt.swap(false, Ordering::Relaxed) => return Ok(Stop::Interrupted),
                _ => {}
            }
        }
    }

    fn focus_on(&mut self, spot: Option<SpotId>) {
        self.focus = spot.or_else(|| self.program.usual_spot(self.position()?));
        self.listed_to = None;
    }

    fn announce(&mut self, stop: Stop) -> Done {
        let (prefix, spot) = match stop {
            Stop::Arrived(spot) => (String::new(), spot),
            Stop::Breakpoint(title, spot) => (format!("{title}, "), spot),
            Stop::Interrupted => ("Interrupted in ".to_owned(), None),
            Stop::Watchpoints(reports, issued) => {
                writeln!(self.out, "{}", reports.join("\n"))?;
                return self.show_writers(issued);
            }
            Stop::Ended(Ok(run)) => {
                self.phase = Phase::Exited;
                self.focus = None;
                return Ok(writeln!(
                    self.out,
                    "The program exited with status {} after {} cycles.",
                    run.result as i32, run.cycles
                )?);
            }
            Stop::Ended(Err(fault)) if fault.kind() == ErrorKind::Fault => {
                self.phase = Phase::Faulted;
                writeln!(self.out, "Fault: {}", fault.to_string().lines().next().unwrap_or_default())?;
                let (program, simulation) = self.machine()?;
                self.focus = program.spot_of(&simulation.call_stack());
                self.listed_to = None;
                return self.show_place("");
            }
            Stop::Ended(Err(other)) => return Err(other.into()),
        };
        self.focus_on(spot);
        self.show_place(&prefix)
    }

    /// Names the stores of the bundle at `issued`. The program is said to be still at the first, if it has not jumped.
    fn show_writers(&mut self, issued: usize) -> Done {
        let bundle = &self.program.bundles[issued];
        let stores: Vec<_> =
            bundle.listed.operations.iter().zip(&bundle.spots).filter(|(operation, _)| operation.stores).collect();
        let lead = if stores.len() > 1 { "Perhaps written" } else { "Written" };
        for (store, _) in &stores {
            writeln!(self.out, "{lead} by `{}` in {}", store.text.trim(), place_text(&store.frames[0]))?;
        }
        let spot = stores.first().and_then(|&(_, &spot)| spot);
        let is_in_function =
            self.simulation.as_ref().is_some_and(|now| self.program.function_round(now.address()).contains(&issued));
        self.focus_on(spot.filter(|_| is_in_function));
        let frame = self.innermost_frame()?;
        if spot.is_some() && is_in_function { self.show_line_of(&frame).map(drop) } else { self.show_place("Now in ") }
    }

    /// What must change for a step to name its function again.
    fn frame_in_focus(&mut self) -> Result<(usize, Option<String>), Refusal> {
        Ok((self.machine()?.1.depth(), self.innermost_frame()?.function))
    }

    fn innermost_frame(&mut self) -> Result<StackFrame, Refusal> {
        match self.focus {
            Some(spot) => Ok(self.program.spots[spot].frame.clone()),
            None => self.frames()?.into_iter().next().ok_or_else(|| "the program has no code".into()),
        }
    }

    fn show_line_of(&mut self, frame: &StackFrame) -> Result<bool, Refusal> {
        frame.line.as_ref().map_or(Ok(false), |(file, line)| self.show_source_line(file, *line))
    }

    pub(crate) fn show_place(&mut self, prefix: &str) -> Done {
        self.require_process()?;
        let frame = self.innermost_frame()?;
        writeln!(self.out, "{prefix}{}", place_text(&frame))?;
        self.show_line_of(&frame).map(drop)
    }

    pub(crate) fn show_next_bundle(&mut self) -> Done {
        let cycle = self.machine()?.1.cycle();
        writeln!(self.out, "Cycle {cycle}")?;
        self.position().map_or(Ok(()), |position| self.show_bundles(position..position + 1, false))
    }
}

fn place_text(frame: &StackFrame) -> String {
    let function = frame.function.as_deref().unwrap_or("??");
    match &frame.line {
        Some((file, line)) => format!("{function} at {file}:{line}"),
        None => format!("{function} at {:#010x}", frame.address),
    }
}
