from tests.promises.http_breaks import http_breaks
from tests.promises.python_breaks import python_breaks
from tests.promises.surface import promised, surface
from tests.promises.versions import TODAY


def test_the_python_surface_keeps_what_a_release_promised(released):
    assert python_breaks(released, TODAY) == []


def test_the_contract_keeps_what_a_release_promised(released):
    assert http_breaks(released.contract(), TODAY.contract()) == []


def test_no_name_flag_or_setting_is_gone():
    assert promised() - surface() == set()


def test_nothing_is_public_by_accident():
    assert surface() - promised() == set(), "If they are meant: python -m tests.promises.surface"
