import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iriscam.recognition.geometry import Circle, transform_points
from iriscam.recognition.warp import cut_patch, inverse, patch_coverage, patch_matrix

steps, angles = st.floats(0.3, 8), st.floats(-3, 3)


@given(steps, angles)
def test_a_patch_reads_the_places_that_its_matrix_names(step, angle):
    ramps_xy = np.dstack(np.mgrid[:300, :300][::-1]).astype(np.float32)
    matrix = patch_matrix((140.3, 151.7), step, (12, 8), angle)
    wanted = transform_points(np.dstack(np.mgrid[:8, :12][::-1]), matrix)
    assert cut_patch(ramps_xy, matrix, (12, 8)) == pytest.approx(wanted, abs=0.2)


@given(steps, angles)
def test_a_circle_comes_back_from_a_patch(step, angle):
    matrix, circle = patch_matrix((40, 50), step, (20, 20), angle), Circle(3, 4, 5)
    assert circle.transformed(matrix).transformed(inverse(matrix)) == pytest.approx(circle)


def test_fine_stripes_do_not_alias():
    stripes = np.tile(np.uint8([0, 200]), (100, 50))
    assert cut_patch(stripes, patch_matrix((50, 50), 4, (8, 8)), (8, 8)) == pytest.approx(100)


def test_coverage_ends_at_the_edge_of_the_image():
    covered = patch_coverage((10, 10), patch_matrix((9.5, 5), 1, (4, 1)), (4, 1))
    assert covered.tolist() == [[True, True, False, False]]
