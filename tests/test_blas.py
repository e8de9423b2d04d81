import cv2  # noqa: F401  (loads its BLAS and NumPy's, as the pipeline does)
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from iriscam import blas


def threads():
    return max(
        (each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"), default=0
    )


def test_the_callers_threads_come_back_only_when_overlapping_uses_have_all_ended():
    blas._libraries.cache_clear()  # earlier tests may have loaded SciPy's BLAS since
    with threadpool_limits(2, "blas"):
        if threads() != 2:
            pytest.skip("this BLAS has no threads to limit")
        first, second = blas.one_thread(), blas.one_thread()
        first.__enter__()
        with second:
            first.__exit__(None, None, None)
            assert threads() == 1
        assert threads() == 2
