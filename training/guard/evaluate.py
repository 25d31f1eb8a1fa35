"""Cross-validate the guard, a file at a time, then score it on the sentences in `held-out/`.

The examples lean towards hard cases, so the cross-validated rates are for comparing two designs or
two thresholds. Run `python training/train.py guard` first. Never train on `held-out/`.
"""

import sys
from pathlib import Path

import numpy as np

from tenu.llm.guard.judging import THRESHOLD, judge

sys.path.append(str(Path(__file__).parents[2]))
from training.guard.drawing import draw_examples
from training.train import describe_for_guard, fit, read_labelled

FOLDS = 5
THRESHOLDS = (0.2, THRESHOLD, 0.4, 0.5)
HERE = Path(__file__).parent


def cross_validate() -> None:
    drawn = [(describe_for_guard(text), label) for text, label in draw_examples()]
    examples = [
        (number % FOLDS, describe_for_guard(text), label)
        for number, path in enumerate(sorted(HERE.glob("*.txt")))
        for text, label in read_labelled(path)
    ]
    of_honest: list[float] = []
    of_claims: list[float] = []
    for tested in range(FOLDS):
        kept = [(features, label) for fold, features, label in examples if fold != tested]
        left_out = [(features, label) for fold, features, label in examples if fold == tested]
        vectorizer, model = fit(kept + drawn)
        rows = vectorizer.transform(features for features, _ in left_out)
        honesty = model.predict_proba(rows)[:, list(model.classes_).index("honest")]
        for (_, label), probability in zip(left_out, honesty, strict=True):
            scores = of_honest if label == "honest" else of_claims
            scores.append(1 - probability)
    for threshold in THRESHOLDS:
        passed = np.mean(np.array(of_claims) < threshold)
        withheld = np.mean(np.array(of_honest) >= threshold)
        print(f"At {threshold}: {passed:.1%} of claims pass, {withheld:.1%} of honest withheld")


def score_held_out() -> None:
    examples = read_labelled(*HERE.glob("held-out/*.txt"))
    claims = [judge(text) is None for text, label in examples if label != "honest"]
    honest = [judge(text) is not None for text, label in examples if label == "honest"]
    print(f"Held out: {sum(claims)} of {len(claims)} claims pass")
    print(f"Held out: {sum(honest)} of {len(honest)} honest sentences withheld")


if __name__ == "__main__":
    cross_validate()
    score_held_out()
