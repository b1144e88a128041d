from tests.promises.surface import promised, surface


def test_nothing_that_was_public_is_gone_or_renamed():
    assert promised() - surface() == set()


def test_nothing_is_public_by_accident():
    assert surface() - promised() == set(), "If they are meant: python -m tests.promises.surface"
