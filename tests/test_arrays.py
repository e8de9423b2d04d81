import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iriscam.arrays import quantile


@given(st.lists(st.integers(0, 255), min_size=1), st.lists(st.floats(0, 1), min_size=1))
def test_quantiles_are_numpys(levels, shares):
    values = np.array(levels, np.uint8)
    assert quantile(values, shares) == pytest.approx(np.quantile(values.astype(float), shares))
