"""Accuracy by set, with 95% intervals from resampling documents."""

import numpy as np
import polars as pl
from scipy.stats import rankdata

from nightaudit.scoring.quality.settings import RISK_THRESHOLD

RESAMPLES, BINS = 500, 10


def print_figures(labelled: pl.DataFrame, scores: dict[str, dict[str, float]], calibrated: str = "") -> None:
    """`scores` gives, for each method, a row's suspicion by its id."""
    sets = sorted(set(labelled["set"]))
    print("| AUC |", " | ".join([*sets, "Mean"]), "|")
    for method, by_id in scores.items():
        rows = labelled.join(pl.DataFrame({"id": list(by_id), "risk": list(by_id.values())}), on="id").sort(
            "id"
        )
        rng = np.random.default_rng(0)
        aucs = np.array([_aucs(rows.filter(set=name), rng) for name in sets])
        print(f"| {method} |", " | ".join(map(_with_interval, [*aucs, aucs.mean(0)])), "|")
        if method == calibrated:
            of_calibrated = rows
    if calibrated:
        print(f"\n{calibrated}, flagged at {RISK_THRESHOLD}:")
        for name, rows in [
            *((name, of_calibrated.filter(set=name)) for name in sets),
            ("all", of_calibrated),
        ]:
            risk, at_fault = rows["risk"].to_numpy(), ~rows["supported"].to_numpy()
            flagged = risk >= RISK_THRESHOLD
            gaps = np.bincount(np.minimum((risk * BINS).astype(int), BINS - 1), risk - at_fault)
            at_limit = (risk[at_fault] > np.quantile(risk[~at_fault], 0.85)).mean()
            print(
                f"{name:18} caught {flagged[at_fault].mean():.1%}, "
                f"false alarms {flagged[~at_fault].mean():.1%}, "
                f"calibration error {np.abs(gaps).sum() / len(risk):.3f}, "
                f"caught at 15% false alarms {at_limit:.1%}"
            )


def _aucs(rows: pl.DataFrame, rng: np.random.Generator) -> list[float]:
    """The AUC, and then that of each resample."""
    risk, at_fault = rows["risk"].to_numpy(), ~rows["supported"].to_numpy()
    documents = [
        np.flatnonzero(rows["document"].to_numpy() == name) for name in sorted(set(rows["document"]))
    ]
    draws = rng.integers(len(documents), size=(RESAMPLES, len(documents)))
    samples = [np.arange(len(risk)), *(np.concatenate([documents[at] for at in draw]) for draw in draws)]
    return [auc(risk[sample], at_fault[sample]) for sample in samples]


def auc(risk: np.ndarray, at_fault: np.ndarray) -> float:
    faults = at_fault.sum()
    return (rankdata(risk)[at_fault].mean() - (faults + 1) / 2) / (len(risk) - faults)


def _with_interval(aucs: np.ndarray) -> str:
    low, high = np.quantile(aucs[1:], [0.025, 0.975])
    return f"{aucs[0]:.3f} ({low:.2f}–{high:.2f})"
