import pytest

from tests.promises.versions import RELEASES, Code


@pytest.fixture(scope="session", params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    """The folder of what a release keeps."""
    return request.param


@pytest.fixture(scope="session")
def released(release, tmp_path_factory):
    """That release's code."""
    return Code.unpack(release, tmp_path_factory.mktemp("release"))
