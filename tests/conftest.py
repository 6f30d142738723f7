from importlib.resources import files

import pytest

import extract


@pytest.fixture(scope="session")
def sample_db(tmp_path_factory):
    """The sample wiki, untrained. Tests share it: copy it before training on it."""
    path = tmp_path_factory.mktemp("sample") / "sample.duckdb"
    extract.extract(files("disambig") / "sample" / "wiki.xml", path, workers=1)
    return path
