"""One check of one student's folder, for `arad grade`. Their code runs in a process of its own."""

import json
import re
from pathlib import Path
from typing import Any

from .. import _native
from .._checking.blame import NotUnderstood, short
from .._checking.check import check_searcher
from .._checking.surroundings import stand_in_for
from .._isolation import in_a_process, require_confinement
from . import finder
from .loader import Submission

Finding = dict[str, Any]

#: For right answers, where it is another algorithm or fails only when there is no path.
_PARTIAL_CREDIT = 0.5
#: So many functions are tried, where their names do not tell which is the searcher.
_MOST_CANDIDATES = 6
#: These errors come of how arad runs the code, and say nothing of its search.
_OF_ITS_SURROUNDINGS = re.compile(
    r"raises (EOF|ModuleNotFound|Import|FileNotFound|Permission)Error"
)


def prepare(searchers: list[str], is_trusted: bool) -> None:
    """Raises a ValueError if the class cannot be graded."""
    for searcher in searchers:
        _kind(searcher)
    if not is_trusted:
        require_confinement()


def _kind(searcher: str) -> str:
    """Its usual name, without any setting: `astar` for `a*`, and `dls` for `dls:4`."""
    return _native.read_reference(("dls:1" if searcher == "dls" else searcher, []))[0]


def examine(job_in_json: str) -> str:
    """The finding, in JSON. Its `credit` is a share of the points, or None for the lecturer's."""
    job = json.loads(job_in_json)

    def attempt(**options: object) -> Finding:
        outcome = in_a_process(
            check_folder,
            job["folder"],
            job["searcher"],
            options,
            seconds=job["seconds"],
            megabytes=job["megabytes"],
            confined_to=None if job["is_trusted"] else Path(job["folder"]),
        )
        if outcome.failure or not isinstance(outcome.value, dict):
            return {**_unchecked(f"The check {outcome.failure or 'gave nothing'}."), "cut": True}
        return outcome.value

    book = {"convention": job["convention"], "steps": False} if job["convention"] else {}
    finding = attempt(solvable=job["solvable"], **book)
    if finding.get("verdict") == "passed":
        finding["credit"] = 1
    elif finding.get("verdict") == "failed":
        # Berkeley's A* never reopens a state, so it is given only consistent heuristics.
        rules = {"convention": "cs188"} if _kind(job["searcher"]) == "astar" else {}
        lenient = attempt(solvable=True, any_algorithm=True, **rules)
        if lenient.get("verdict") == "passed":
            finding["credit"] = _PARTIAL_CREDIT
            where = "there is one" + (" and the heuristic is consistent" if rules else "")
            finding["notes"].append(f"Its answers are right wherever {where}, which earns half.")
        elif lenient.get("cut"):
            finding["fault"] += f"\nPartial credit could not be settled. {lenient['fault']}"
        else:
            finding["credit"] = 0
    return json.dumps(finding)


def _unchecked(why: str) -> Finding:
    return {"verdict": "unchecked", "fault": why}


def check_folder(folder: str, searcher: str, options: dict[str, Any]) -> Finding:
    """Loads the code in `folder`, and checks its `searcher`. This is what that process does."""
    submission, kind = Submission(Path(folder)), _kind(searcher)
    modules = list(submission.modules.values())

    def check(candidate: finder.Candidate) -> Finding:
        return {**_check(candidate, submission, searcher, options), "function": candidate.name}

    def fits(name: str) -> bool:
        return finder.searcher_called(name) == kind

    # What does not compile may be the student's last version of it.
    for piece in submission.broken:
        if any(map(fits, re.findall(r"\b(?:def|class) +(\w+)", piece.text))):
            return _unchecked(str(piece.flaw))
    if found := finder.candidates(modules, kind):
        findings = [check(one) for one in found[:_MOST_CANDIDATES]]
        if len(found) == 1 or [one["verdict"] for one in findings] == ["passed"] * len(found):
            return findings[0]
        names = [f"{one.name} in {Path(str(one.module.__file__)).name}" for one in found]
        return _unchecked(f"It is not clear which is the {kind}: {', or '.join(names)}.")

    reasons = [str(piece.flaw) for piece in submission.broken[:3]]
    reasons += [why for name, why in submission.lost.items() if fits(name)]
    # A function of another name that passes is the one. One that fails may be something else.
    for candidate in [] if reasons else finder.unnamed(modules)[:_MOST_CANDIDATES]:
        finding = check(candidate)
        if finding["verdict"] == "passed":
            return finding
        if finding["verdict"] == "failed" and finding["causes"]:
            return _unchecked(
                f"No function has a name like {kind}. If it is {candidate.name}: {finding['fault']}"
            )
    if others := finder.names(modules):
        reasons.append(f"None of these could be shown to be it: {', '.join(others[:12])}.")
    return _unchecked(" ".join([f"No function was found with a name like {kind}.", *reasons]))


def _check(
    candidate: finder.Candidate, submission: Submission, searcher: str, options: dict[str, Any]
) -> Finding:
    # A graph that is typed in, or read from a file, is replaced by arad's in any case.
    for name in submission.lost:
        if (stand_in := stand_in_for(name)) is not None:
            vars(candidate.module).setdefault(name, stand_in)
    try:
        function, is_guessed = finder.ready_to_call(candidate)
        check = check_searcher(function, searcher, **options)
    except NotUnderstood as error:
        return _unchecked(str(error))
    except Exception as error:
        return _unchecked(f"arad could not check it: {short(error)}.")
    if check.fault and (doubt := _doubt(check.fault, submission, is_guessed)):
        return _unchecked(f"{check.fault} {doubt}")
    return {
        "verdict": check.verdict,
        "fault": check.fault,
        "causes": check.causes,
        "counterexample": check.counterexample,
        "notes": check.notes,
    }


def _doubt(fault: str, submission: Submission, is_guessed: bool) -> str | None:
    """Why a fault may be of arad's making, if it may."""
    if re.search("raises (Name|Attribute)Error", fault):
        lost = submission.lost
        reasons = [why for name, why in lost.items() if f"'{name}'" in fault]
        reasons += [str(piece.flaw) for piece in submission.broken]
        reasons += [lost["*"]] if "*" in lost else []
        if reasons:
            return reasons[0]
    if _OF_ITS_SURROUNDINGS.search(fault):
        return "It is run with no input, and with no files but its code."
    if is_guessed and "raises " in fault:
        return "arad had to guess how to make its object."
    return None
