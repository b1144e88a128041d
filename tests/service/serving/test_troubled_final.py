from tests.support import troubled_final


def test_a_final_comes_out_right_with_slow_sleeping_killed_late_and_lost_bots_and_an_outage(
    database_url, tmp_path
):
    standings = troubled_final.hold(
        database_url, tmp_path, turn_seconds=3, outage_seconds=4, away_seconds=1
    )
    assert list(standings)[-1] == "gone"
