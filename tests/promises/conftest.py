import pytest

from tests.promises.versions import KEPT, Code


@pytest.fixture(scope="session", params=KEPT, ids=lambda folder: folder.name)
def release(request):
    """The folder of what a release keeps."""
    return request.param


@pytest.fixture(scope="session")
def every_release(tmp_path_factory):
    """The code of each, by its folder."""
    return {folder: Code.unpack(folder, tmp_path_factory.mktemp("release")) for folder in KEPT}


@pytest.fixture(scope="session")
def released(release, every_release):
    """That release's code."""
    return every_release[release]
