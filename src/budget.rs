//! Limits on work.

use core::fmt;

/// A limit on the work of one call, counted in steps and never in time, so that a call ends the
/// same way on every machine. Each call that takes a budget says what its step is. The one
/// exception is a search on several threads, whose steps vary a little from run to run.
///
/// # Examples
///
/// ```
/// use tumble::Budget;
///
/// assert!(Budget::steps(1_000_000) < Budget::UNLIMITED);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(u64);

impl Budget {
    /// More steps than any call can take in a lifetime.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// A budget of this many steps.
    #[must_use]
    pub const fn steps(steps: u64) -> Self {
        Self(steps)
    }

    /// The number of steps allowed.
    #[must_use]
    pub const fn get(self) -> u64 {
        self.0
    }
}

/// A call used up its [`Budget`] before it had an answer. A larger one may succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no answer within the budget of {} steps{remedy}", budget.0)]
#[non_exhaustive]
pub struct OutOfBudget {
    /// The budget that ran out.
    pub budget: Budget,
    remedy: Remedy,
}

impl OutOfBudget {
    /// Adds the advice for a spin of a grid with walls, which `enough` steps are sure to finish.
    pub(crate) fn in_spin(self, enough: Option<u64>) -> Self {
        let rounded_up = enough.and_then(u64::checked_next_power_of_two);
        let enough_log2 = rounded_up.map(|steps| steps.ilog2() as u8);
        Self { remedy: Remedy::Spin { enough_log2 }, ..self }
    }
}

/// What the message advises. It is kept small, since a solver returns this error from its inner loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Remedy {
    None,
    Spin { enough_log2: Option<u8> },
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Spin { enough_log2 } = self else { return Ok(()) };
        f.write_str("; give `spin_with_budget` more: the board may repeat soon")?;
        if let Some(power) = enough_log2 {
            write!(f, ", and 2^{power} are sure to serve")?;
        }
        Ok(())
    }
}

/// What is left of a budget while a call runs.
#[derive(Debug)]
pub(crate) struct Meter {
    budget: Budget,
    left: u64,
}

impl Meter {
    pub(crate) const fn new(budget: Budget) -> Self {
        Self { budget, left: budget.0 }
    }

    pub(crate) const fn spent(&self) -> u64 {
        self.budget.0 - self.left
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), OutOfBudget> {
        let Some(left) = self.left.checked_sub(steps) else {
            return Err(OutOfBudget { budget: self.budget, remedy: Remedy::None });
        };
        self.left = left;
        Ok(())
    }
}
