from neu_service.usecases.failures import Failures


def test_a_failure_is_logged_once_for_as_long_as_it_lasts(caplog):
    failures = Failures()
    for cause in ("down", "down", "full", None, "full"):
        with failures.caught("No sweep"):
            if cause:
                raise OSError(cause)
    assert caplog.messages == ["No sweep: down", "No sweep: full", "No sweep: full"]
