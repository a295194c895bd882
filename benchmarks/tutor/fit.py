"""Fits the weights of site/tutor/ranking.ts to tuning.tsv, and writes them.

It is a logistic regression over each question's passages, with "no answer" as one more choice.
"""

import json

import numpy as np
from numpy.typing import NDArray

from steplab.engine import toolchain

from .asking import HERE
from .questions import answered, fits

WEIGHTS = toolchain.SITE / "tutor" / "weights.json"
PENALTY = 0.15
"""On the squares of the weights, so that a rare sign gets no great one."""
STEPS = 40

Floats = NDArray[np.float64]
Choices = tuple[Floats, NDArray[np.bool_]]
"""For one question, a row of evidence for each choice, and which of the choices fit."""


def examples() -> tuple[list[str], list[Choices]]:
    """The signs' names, and the questions that are for the ranking to answer."""
    asked = [
        (row, answer["ranked"])
        for row, answer in answered(HERE / "tuning.tsv", with_evidence=True)
        if answer["ranked"] and answer["kind"] != "quiz" and not fits(row, "FAILURE")
    ]
    signs = list(asked[0][1][0]["evidence"])
    choices = [
        (
            np.array([[0.0] * len(signs), *([m["evidence"][s] for s in signs] for m in ranked)]),
            np.array([fits(row, "NOTHING"), *(fits(row, match["text"]) for match in ranked)]),
        )
        for row, ranked in asked
    ]
    return signs, [(evidence, fitting) for evidence, fitting in choices if fitting.any()]


def fitted(questions: list[Choices], size: int) -> Floats:
    """The weights that make a fitting choice likeliest, by half steps of Newton's method."""
    weights = np.zeros(size)
    for _ in range(STEPS):
        gradient, curvature = PENALTY * weights, PENALTY * np.eye(size)
        for evidence, fitting in questions:
            odds = np.exp(evidence @ weights)
            chances, wanted = odds / odds.sum(), odds * fitting / odds[fitting].sum()
            centred = evidence - chances @ evidence
            gradient += (chances - wanted) @ evidence
            curvature += (centred.T * chances) @ centred
        weights -= np.linalg.solve(curvature, gradient) / 2
    return weights


def main() -> None:
    signs, questions = examples()
    weights = dict(zip(signs, fitted(questions, len(signs)).round(1).tolist(), strict=True))
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    print(f"Fitted {len(signs)} weights to {len(questions)} questions.")


if __name__ == "__main__":
    main()
