import pytest

from tests.association import Association


@pytest.fixture
def aeac(tmp_path, clock):
    association = Association(tmp_path / "data", clock)
    yield association
    association.desk.close()
