//! Loop fusion: two loops become one, which runs both bodies in each iteration.
//!
//! It is legal when the limits match and no dependence would get the direction (>), which is to say that no iteration of
//! the second loop depends on a later one of the first (section 4 of the paper). The fused loop takes the second one's
//! place, so the first must be able to move past what lies between them.

use super::dependence::DistanceRange;
use super::editor::{Editor, NestObstacle};
use super::tree::{self, Stmt};

impl Editor<'_> {
    /// Fuses a loop with the next in its list.
    pub fn fuse(&mut self, list: &mut Vec<Stmt>, at: usize) -> Result<(), NestObstacle> {
        let next = at + 1 + list[at + 1..].iter().position(Stmt::has_loop).ok_or(NestObstacle::NotAdjacent)?;
        let first = list[at].expect_loop();
        let second = list[next].as_loop().ok_or(NestObstacle::NotAdjacent)?;
        if !self.are_same_range(&first.range, &second.range) {
            return Err(NestObstacle::Limits);
        }
        let results = tree::definitions(&list[at..=at]);
        if list[at + 1..=next].iter().any(|statement| statement.mentions(&results, &self.exprs)) {
            return Err(NestObstacle::Scalar);
        }
        let earlier = self.sites(&list[at..=at]);
        let between = self.sites(&list[at + 1..next]);
        if !self.commute(&earlier, &between) {
            return Err(NestObstacle::NotAdjacent);
        }
        let later = self.sites(&list[next..=next]);
        self.forbid(&earlier, &later, &[DistanceRange::BACKWARD])?;

        let mut fused = first.clone();
        let mut second = second.renamed([(second.index, first.index)], &mut self.exprs);
        self.note(first.location, format_args!("the loop is fused with that of line {}", second.location.line));
        fused.body.append(&mut second.body);
        fused.carried.append(&mut second.carried);
        list[next] = Stmt::Loop(fused);
        list.remove(at);
        Ok(())
    }
}
