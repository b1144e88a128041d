import pytest

from neu_service.cli import main


@pytest.fixture
def neu_server(database_url, capsys):
    """Runs a command on the test's database, and returns what it printed."""

    def run(*arguments, status=0, database=database_url):
        capsys.readouterr()
        assert main([*arguments, "--database", database]) == status
        printed = capsys.readouterr()
        assert not status or printed.err.count("\n") <= 1
        return printed.out + printed.err if status else printed.out

    return run
