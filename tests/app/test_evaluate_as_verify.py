import shutil

import iriscam


def test_evaluate_scores_as_verify_does_when_enrolment_leaves_a_stray_out(photos, tmp_path):
    paths = [shutil.copy(photos / "alice.png", tmp_path / f"{n}.png") for n in range(5)]
    paths.insert(1, shutil.copy(photos / "bob.png", tmp_path / "stray.png"))
    probes = [photos / "alice-later.png", photos / "bob-later.png"]
    rows = [
        "role,person,sample,path",
        *(f"enroll,alice,first,{path}" for path in paths),
        *(f"probe,{path.stem[:-6]},{path.stem},{path}" for path in probes),
    ]
    (tmp_path / "trials.csv").write_text("\n".join(rows), encoding="utf-8")

    assert any("Left out 1" in warning for warning in iriscam.enroll("alice", paths).warnings)
    verified = [iriscam.verify("alice", path).score for path in probes]
    assert iriscam.evaluate(tmp_path / "trials.csv").matrix.scores[:, 0].tolist() == verified
