//! Estimates the budget that a query needed, from what its lengths have taken so far.

/// A length seldom takes more than this many times the steps of the one before.
const USUAL_GROWTH: u64 = 30;

#[derive(Default)]
pub(super) struct Spending {
    /// The steps that were spent when the present length began.
    before: u64,
    /// The steps of the last two lengths that took any, the later one last.
    lengths: [u64; 2],
}

impl Spending {
    pub(super) const fn begin_length(&mut self, spent: u64) {
        if spent > self.before {
            self.lengths = [self.lengths[1], spent - self.before];
        }
        self.before = spent;
    }

    /// An estimate of the total budget that would finish the current length, rounded up to one
    /// significant digit.
    pub(super) fn enough(&self, spent: u64, share_begun: f64) -> u64 {
        let [earlier, last] = self.lengths;
        let by_growth =
            last.saturating_mul(last.checked_div(earlier).unwrap_or(0).max(USUAL_GROWTH));
        let by_share =
            if share_begun > 0.0 { ((spent - self.before) as f64 / share_begun) as u64 } else { 0 };
        let steps = by_growth.max(by_share).saturating_add(spent).max(500).saturating_mul(2);
        let unit = 10u64.pow(steps.ilog10());
        steps.div_ceil(unit).saturating_mul(unit)
    }
}

#[test]
fn a_length_that_has_begun_no_root_is_estimated_from_the_last() {
    let mut spending = Spending::default();
    spending.begin_length(1000);
    assert_eq!(spending.enough(1017, 0.0), 70_000);
}
