"""What counts as the same request, for an Idempotency-Key."""

from neu_service.api.framework import forms
from neu_service.api.framework.routing import digest
from neu_service.api.lobby import NewGame


def digest_of(body, form=NewGame):
    return digest("create_game", {}, form(), form().read(body))


def test_a_request_is_known_by_its_values_and_not_by_their_spelling():
    plain = digest_of({"seats": 3, "rules": {"lives": 1}})
    assert plain == digest_of({"rules": {"lives": "1", "redeal": True}, "seats": "３"})
    assert plain != digest_of({"seats": 3, "rules": {"lives": 2}})


def test_a_new_field_counts_only_when_it_is_not_at_its_default():
    class Later(NewGame):
        teams = forms.Flag("", False)

    assert digest_of({}, Later) == digest_of({"teams": False}, Later) == digest_of({})
    assert digest_of({"teams": True}, Later) != digest_of({})
