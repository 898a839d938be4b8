//! Limits that count work, so that a verdict is the same on every computer.

#[derive(Clone, Copy)]
pub struct Steps(usize);

impl Steps {
    pub fn new(count: usize) -> Steps {
        Steps(count)
    }

    pub fn left(self) -> usize {
        self.0
    }

    /// `None` once they have run out.
    pub fn spend(&mut self, count: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(count);
        (self.0 > 0).then_some(())
    }

    /// Lets `work` spend at most `most` of these steps.
    pub fn lend<T>(&mut self, most: usize, work: impl FnOnce(&mut Steps) -> T) -> T {
        let lent = most.min(self.0);
        let mut loan = Steps(lent);
        let result = work(&mut loan);
        self.0 -= lent - loan.0;
        result
    }
}
