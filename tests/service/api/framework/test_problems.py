import re

from tests.installing.programs import ROOT
from tests.support.refusals import causes_in_contract, of_each_cause


def test_each_cause_comes_with_the_code_and_the_values_that_the_manual_gives(host, clock):
    problems = of_each_cause(host, clock)
    # That one takes a pooler, which `test_postgres.py` has.
    assert {*problems, "no_free_connection"} == set(causes_in_contract())

    manual = (ROOT / "docs/api.md").read_text("utf-8").partition("| `cause` | `code` |")[2]
    rows = [line.split("|")[1:4] for line in manual.partition("\n\n")[0].splitlines()[2:]]
    documented = {
        cause: (set(re.findall(r"`(\w+)`", codes)), set(re.findall(r"`(\w+)`", values)))
        for causes, codes, values in rows
        for cause in re.findall(r"`(\w+)`", causes)
    }
    assert set(documented) == set(causes_in_contract())
    for cause, problem in problems.items():
        codes, values = documented[cause]
        assert problem["code"] in codes, cause
        assert set(problem.get("values", {})) == values, cause

    assert problems["unknown_players"]["values"] == {"names": ["ゾーイ"]}
    assert problems["bad_number"]["values"] == {"least": 1, "most": 9}
    assert problems["tournaments_today"]["values"]["at"].endswith("T00:00:00Z")
