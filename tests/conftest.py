import shutil
from importlib.resources import files
from pathlib import Path

import pytest

import extract
from disambig.training import train


@pytest.fixture(scope="session")
def sample_db(tmp_path_factory):
    """The sample wiki, untrained. Tests share it: copy it before training on it."""
    path = tmp_path_factory.mktemp("sample") / "sample.duckdb"
    extract.extract(files("disambig") / "sample" / "wiki.xml", path, workers=1)
    return path


@pytest.fixture(scope="session")
def trained_db(sample_db, tmp_path_factory):
    """The sample wiki, trained with no options. Tests share it: do not train it again."""
    path = Path(shutil.copy(sample_db, tmp_path_factory.mktemp("trained")))
    train(path, workers=1)
    return path
