"""Prints scikit-learn's figures for the rows of a JSONL file: scikit-learn.py labels|fields|scores FILE."""

import json
import sys
from pathlib import Path
from typing import Callable

from scipy.stats import binomtest
from sklearn import metrics

rows = [json.loads(line) for line in Path(sys.argv[2]).read_text().splitlines()]


def labels() -> object:
    expected, given = ([row[key] for row in rows] for key in ("expected", "answer"))
    classes = sorted(set(expected))
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(expected, given, labels=classes)
    return {
        "accuracy": metrics.accuracy_score(expected, given),
        "macro_f1": metrics.f1_score(expected, given, labels=classes, average="macro"),
        "matrix": metrics.confusion_matrix(expected, given, labels=classes).tolist(),
        "precision": precision.tolist(),
        "recall": recall.tolist(),
        "f1": f1.tolist(),
    }


def fields() -> object:
    """Each field is one output of a classifier with several."""
    pairs = [(row["expected"], json.loads(row["answer"])) for row in rows]
    shares = [
        metrics.accuracy_score([wanted[key] for wanted, _ in pairs], [given[key] for _, given in pairs])
        for key in pairs[0][0]
    ]
    return sum(shares) / len(shares)


def scores() -> object:
    good, score = [row["good"] for row in rows], [float(row["answer"]) for row in rows]
    passed = [value >= 0.5 for value in score]
    (bad_failed, bad_passed), _ = metrics.confusion_matrix(good, passed)
    false_rates, true_rates, _ = metrics.roc_curve(good, score)
    return {
        "auroc": metrics.roc_auc_score(good, score),
        "kappa": metrics.cohen_kappa_score(good, passed),
        "interval": list(binomtest(int(bad_passed), int(bad_passed + bad_failed)).proportion_ci(method="wilson")),
        "youden": max(true_rates - false_rates),
    }


FIGURES: dict[str, Callable[[], object]] = {"labels": labels, "fields": fields, "scores": scores}
print(json.dumps(FIGURES[sys.argv[1]]()))
