//! Loop fusion: legal when the limits match and no dependence would get the direction (>).

use super::dependence::Distance;
use super::editor::{Editor, Obstacle};
use super::tree::{self, Statement};

impl Editor<'_> {
    /// Fuses a loop with the next in its list.
    pub fn fuse(&mut self, list: &mut Vec<Statement>, at: usize) -> Result<(), Obstacle> {
        let next = at + 1 + list[at + 1..].iter().position(Statement::has_loop).ok_or(Obstacle::NotAdjacent)?;
        let (first, second) = list[at].as_loop().zip(list[next].as_loop()).ok_or(Obstacle::NotAdjacent)?;
        if !self.are_same_range(&first.range, &second.range) {
            return Err(Obstacle::Limits);
        }
        let results = tree::definitions(&list[at..=at]);
        if list[at + 1..=next].iter().any(|own| own.mentions(&results, &self.exprs)) {
            return Err(Obstacle::Scalar);
        }
        let (earlier, between) = (self.sites(&list[at..=at]), self.sites(&list[at + 1..next]));
        if !self.commute(&earlier, &between) {
            return Err(Obstacle::NotAdjacent);
        }
        let later = self.sites(&list[next..=next]);
        self.forbid(&earlier, &later, &[Distance::BACKWARD])?;

        let (mut fused, mut second) = (first.clone(), second.renamed([(second.index, first.index)], &mut self.exprs));
        self.note(first.location, format_args!("the loop is fused with that of line {}", second.location.line));
        fused.body.append(&mut second.body);
        fused.carried.append(&mut second.carried);
        list[next] = Statement::Loop(fused);
        list.remove(at);
        Ok(())
    }
}
