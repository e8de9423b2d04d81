import csv
import runpy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from iriscam.evaluation import rates
from iriscam.evaluation.rates import ScoreMatrix


def random_matrix(probes, people, seed=0):
    """Rounded scores with ties, failed probes, and two people who are not enrolled."""
    rng = np.random.default_rng(seed)
    owners, enrolled = rng.integers(0, people + 2, probes), np.arange(people)
    scores = (rng.normal(size=(probes, people)) + 3 * (owners[:, None] == enrolled)).round(1)
    scores[rng.random(probes) < 0.03] = np.nan
    return ScoreMatrix(scores, owners, enrolled)


def test_figures_of_a_matrix_small_enough_to_check_by_eye():
    scores = np.array([[5, 1], [2, 2], [np.nan, np.nan], [0, 4], [3, 0]])
    matrix = ScoreMatrix(scores, np.array([*"aabbx"]), np.array([*"ab"]))
    summary = rates.summarise(matrix, threshold=3)
    assert (summary.genuine, summary.impostor) == (4, 6)
    assert summary.eer.value == pytest.approx(1 / 3)
    assert (summary.failed.count, summary.false_reject.count) == (1, 2)
    assert (summary.false_accept.count, summary.fnmr_at_reference.count) == (1, 2)
    assert rates.ranks(matrix).tolist() == [1, 2, np.inf, 1]
    assert rates.cmc(matrix).tolist() == [0.5, 0.75]


def test_rates_without_trials_are_none():
    alone = rates.summarise(ScoreMatrix(np.ones((2, 1)), np.array([*"aa"]), np.array(["a"])), 0)
    assert (alone.eer, alone.false_accept, alone.false_reject.value) == (None, None, 0)
    strangers = rates.summarise(ScoreMatrix(np.ones((1, 1)), np.array(["b"]), np.array(["a"])), 0)
    assert (strangers.eer, strangers.rank1, strangers.false_accept.value) == (None, None, 1)


@pytest.mark.parametrize(("probes", "people"), [(12, 3), (100, 10), (150, 40)])
def test_figures_equal_the_independent_scorer(shared, tmp_path, probes, people):
    matrix = random_matrix(probes, people)
    trials = [("role", "person", "sample"), *(("enroll", n, f"e{n}") for n in range(people))]
    trials += [("probe", person, row) for row, person in enumerate(matrix.probe_people)]
    scores = [("sample", "claim", "score", "accepted")]
    for (row, claim), score in np.ndenumerate(matrix.scores):
        scores.append((row, claim, "" if np.isnan(score) else score, int(score >= 2)))
    for name, rows in (("trials", trials), ("scores", scores)):
        with (tmp_path / name).open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    scorer = runpy.run_path(str(shared / "datasets/score.py"))["rates"]
    genuine, impostor, *figures = vars(rates.summarise(matrix, 2)).values()
    expected = scorer(tmp_path / "trials", tmp_path / "scores")["all"]
    assert [genuine, impostor, *(rate.value for rate in figures)] == list(expected.values())


scores = arrays(float, st.integers(1, 20), elements=st.sampled_from([-np.inf, 0, 1, 2, 3]))


@given(scores, scores)
def test_rates_follow_their_definitions(genuine, impostor):
    points = [((impostor >= t).mean(), (genuine < t).mean()) for t in (-np.inf, 0, 1, 2, 3, 4)]
    assert rates.eer(genuine, impostor) == pytest.approx(min(map(max, points)))
    assert rates.fnmr_at(genuine, impostor, 0.25) == min(y for x, y in points if x <= 0.25)
    fmr, fnmr = rates.det(genuine, impostor)
    assert (np.diff(fmr) <= 0).all() and (np.diff(fnmr) >= 0).all()


def test_errors_that_cluster_in_one_person_widen_the_interval():
    errors = np.arange(1000) < 100
    clustered = rates.proportion(errors, np.arange(1000) // 100)
    spread = rates.proportion(errors, np.arange(1000) % 10)
    assert clustered.value == spread.value == 0.1
    assert clustered.low == 0 < 0.08 < spread.low < spread.high < 0.125 < 0.25 < clustered.high


def test_no_errors_is_not_certainty():
    assert rates.proportion([False] * 100, range(100)).high == pytest.approx(0.037, abs=0.001)


def test_intervals_repeat_by_seed():
    matrix = random_matrix(200, 20)
    assert rates.summarise(matrix, 2) == rates.summarise(matrix, 2) != rates.summarise(matrix, 2, 1)
