"""A mean over many matches, and how far it can be trusted."""

from __future__ import annotations

from math import sqrt

_STANDARD_ERRORS_FOR_95_PERCENT = 1.96
_FEWEST_VALUES_FOR_A_MARGIN = 10


class Mean:
    """The mean of values that arrive a match at a time, in constant space."""

    def __init__(self) -> None:
        self.matches = 0
        self.count = 0
        self.total = 0.0
        self._squares = 0.0
        # Sums over the matches, from which the spread between matches follows.
        self._counts_squared = 0
        self._totals_squared = 0.0
        self._counts_times_totals = 0.0

    def add_match(self, count: int, total: float, squares: float) -> None:
        """Take one match's number of values, their sum and the sum of their squares."""
        if not count:
            return
        self.matches += 1
        self.count += count
        self.total += total
        self._squares += squares
        self._counts_squared += count * count
        self._totals_squared += total * total
        self._counts_times_totals += count * total

    @property
    def value(self) -> float | None:
        """The mean over all values, so that a long match weighs more than a short one."""
        return self.total / self.count if self.count else None

    @property
    def margin(self) -> float | None:
        """Half the width of the mean's 95% interval, or None with too few values to say.

        Errors come in runs, as when a double is missed turn after turn. So the spread between
        whole matches is used wherever it is wider than independent values would give.
        """
        # A run without a single loss has no spread, which does not make the true mean zero.
        if self.count < _FEWEST_VALUES_FOR_A_MARGIN or not self._squares:
            return None
        mean = self.total / self.count
        if_independent = (self._squares - self.count * mean**2) * self.count / (self.count - 1)
        between_matches = 0.0
        if self.matches > 1:
            residuals = (
                self._totals_squared
                - 2 * mean * self._counts_times_totals
                + mean**2 * self._counts_squared
            )
            between_matches = residuals * self.matches / (self.matches - 1)
        variance_of_total = max(if_independent, between_matches, 0)
        return _STANDARD_ERRORS_FOR_95_PERCENT * sqrt(variance_of_total) / self.count
