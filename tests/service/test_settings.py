import pytest

from neu_sdk import InvalidValue
from neu_service.settings import Settings


def test_settings_are_read_as_people_type_them():
    assert Settings.from_environment(
        {
            "NEU_MAX_WAITERS": " 20,000 ",
            "NEU_LOG_REQUESTS": "Off",
            "NEU_CORS_ORIGINS": "https://a.example/, https://b.example",
            "NEU_DATABASE_URL": "",
        }
    ) == Settings(
        max_waiters=20_000,
        log_requests=False,
        cors_origins=("https://a.example", "https://b.example"),
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("NEU_MAX_WAITERS", "many"),
        ("NEU_MAX_PAGE_SIZE", "0"),
        ("NEU_DATABASE_TIMEOUT_SECONDS", "1,5"),
        ("NEU_LOG_REQUESTS", "maybe"),
        ("NEU_CORS_ORIGINS", "https://*.a.example"),
    ],
)
def test_a_wrong_setting_is_named(name, value):
    with pytest.raises(InvalidValue, match=name):
        Settings.from_environment({name: value})
