from neu_sdk.round_robin.scores import Placing
from neu_sdk.round_robin.standings import standings_csv, standings_text

LINES = [
    Placing(1, 1, "=1+1", 1200, 0.75, 0.7, 0.8, False),
    Placing(2, 0, 'a,"b"\x1b', 3, None, None, None, True),
]


def test_the_text_is_safe_to_print():
    assert standings_text(LINES, {"timeouts": [0, 3]}).splitlines() == [
        "rank  name       score  95% interval    games  timeouts",
        "1     =1+1       75.0%  70.0% to 80.0%  1,200  0",
        '-     a,"b"\\x1b  -      withdrawn       3      3',
    ]


def test_names_stay_text_in_a_spreadsheet():
    assert standings_csv(LINES, {"withdrawn": [False, True]}).split("\r\n") == [
        "\ufeffrank,name,games,score,low,high,withdrawn",
        "1,'=1+1,1200,0.7500,0.7000,0.8000,0",
        ',"a,""b""\x1b",3,,,,1',
        "",
    ]
