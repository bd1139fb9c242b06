"""Labelled rows made by rule. People's labels are on long answers; these teach short, plain falsehoods."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl
import yaml

from nightaudit.scoring.quality.claims import find_claims
from nightaudit.scoring.quality.units import NUMBER_WORDS

FRAME_ROUNDS, SHORT_PAIRS, PLANTED_ANSWERS = 3, 380, 260
SLOTS = {
    "n": [str(number) for number in range(2, 20)],
    "name": [
        "Ines Okafor",
        "Tomas Berg",
        "Priya Nair",
        "Luis Ferrer",
        "Hana Sato",
        "Owen Pryce",
        "Lena Vogt",
    ],
    "city": ["Lisbon", "Denver", "Osaka", "Leeds", "Nairobi", "Quito", "Tallinn", "Perth"],
    "firm": ["Brightwell", "Oakhaven", "Veltrix", "Marlow Works", "Tessaly", "Northgate"],
    "thing": ["blender", "scooter", "printer", "headset", "heater", "camera", "drill"],
    "day": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
    "month": ["January", "March", "April", "June", "August", "October"],
    "year": [str(year) for year in range(1985, 2026)],
    "word": ["acorn", "pebble", "lumen", "harbor"],
}
OPPOSITES = (
    "increase decrease,increased decreased,before after,more less,higher lower,high low,won lost,open closed,"
    "positive negative,first last,good bad,large small,best worst,praised criticized,friendly rude,hot cold,"
    "men women,early late,rise fall,above below,long short,accepted rejected,north south,always never"
)
OPPOSITE = {a: b for pair in OPPOSITES.split(",") for a, b in (pair.split(), pair.split()[::-1])}
NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})*")
RARE_KINDS = ("number", "opposite")
CONFLICT, BASELESS = "Conflict", "Baseless"


def made_rows(labelled: pl.DataFrame) -> pl.DataFrame:
    """Rows in the labelled file's form. One made from a real row keeps its document, and so its fold."""
    supported = labelled.filter("supported").sort("id").to_dicts()
    rows = [*_from_frames(random.Random(0)), *_from_real_answers(supported, random.Random(0))]
    return pl.DataFrame(rows, schema=labelled.schema).with_columns(id=pl.format("made:{}", pl.row_index()))


def _row(source: dict, before: str, claim: str, after: str, fault: str | None) -> dict:
    span = {"start": len(before), "end": len(before) + len(claim), "label_type": fault}
    return source | {
        "response": before + claim + after,
        "supported": not fault,
        "spans": [span] * bool(fault),
    }


def _from_frames(rng: random.Random) -> Iterator[dict]:
    frames = yaml.safe_load((Path(__file__).parent / "frames.yaml").read_bytes())
    prose = [frame[0] for frame in frames if frame[0][0].isalpha()]
    in_words = {str(number): word for word, number in NUMBER_WORDS.items()}
    for number, (context, query, supported, contradicted, unsupported) in enumerate(frames * FRAME_ROUNDS):
        answers = [(answer, None) for answer in supported]
        answers += [(answer, CONFLICT) for answer in rng.sample(contradicted, min(3, len(contradicted)))]
        for answer, fault in [*answers, (rng.choice(unsupported), BASELESS)]:
            slots = {}
            for slot, choices in SLOTS.items():
                slots[slot], slots["m" if slot == "n" else f"{slot}2"] = rng.sample(choices, 2)
            slots["N"] = in_words[slots["n"]]
            passages = [
                context,
                *rng.sample([other for other in prose if other != context], rng.choice([0, 0, 1, 4])),
            ]
            rng.shuffle(passages)
            source = {
                "set": "made",
                "document": f"frame {number % len(frames)}",
                "query": query.format(**slots),
                "context": [passage.format(**slots) for passage in passages],
            }
            yield _row(source, "", answer.format(**slots), "", fault)


def _from_real_answers(rows: list[dict], rng: random.Random) -> Iterator[dict]:
    claims = [(row, claim) for row in rows for claim in find_claims(row["response"]).claims]
    claims = [(row, claim) for row, claim in claims if 5 < len(claim.text.split()) < 24 and not claim.lead]
    names = [name for _, claim in claims for name in NAME.findall(claim.text)]
    for number, (row, claim) in enumerate(
        rng.sample(claims, min(len(claims), SHORT_PAIRS + PLANTED_ANSWERS))
    ):
        stranger = rng.choice(
            [other.text for source, other in rng.sample(claims, 20) if source["document"] != row["document"]]
        )
        changed = falsehoods(claim.text, rng.choice(names), rng)
        # Numbers and opposites are the rarer kinds, so they are drawn twice as often.
        edits = [(text, CONFLICT) for kind, text in changed.items() for _ in range(1 + (kind in RARE_KINDS))]
        wrong, fault = rng.choice(edits) if edits and rng.random() < 0.85 else (stranger, BASELESS)
        if number < SHORT_PAIRS:
            yield _row(row | {"set": "made"}, "", claim.text, "", None)
            yield _row(row | {"set": "made"}, "", wrong, "", fault)
        else:
            yield _row(
                row | {"set": "made"},
                row["response"][: claim.start],
                wrong,
                row["response"][claim.end :],
                fault,
            )


def falsehoods(text: str, name: str, rng: random.Random) -> dict[str, str]:
    """The sentence with one thing changed, by the kind of thing."""
    changes = {}
    if match := re.search(r"(?<![\w.:])(?<![Pp]assage )\d+\b", text):
        changes["number"] = match, str(int(match[0]) + rng.choice([1, 2, 3, 7, 20, 45]))
    if match := re.search(r" not\b|(?<=[sdeo])n't\b", text):
        changes["negation"] = match, ""
    elif match := re.search(r"\b(?:is|are|was|were|can|will|should)\b", text):
        changes["negation"] = match, f"{match[0]} {rng.choice(['not', 'not', 'never'])}"
    if (match := NAME.search(text)) and match[0] != name:
        changes["name"] = match, name
    if match := re.search(rf"\b(?:{'|'.join(OPPOSITE)})\b", text):
        changes["opposite"] = match, OPPOSITE[match[0]]
    return {kind: text[: match.start()] + new + text[match.end() :] for kind, (match, new) in changes.items()}
