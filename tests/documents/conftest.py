from pathlib import Path

import pytest

from tenu.documents.extraction.extractor import Extractor
from tenu.documents.extraction.worker import extract


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files that were parsed, which is done in this process to save its start."""
    names = []

    def extract_here(self, file: Path):
        names.append(file.name)
        return extract(file)

    monkeypatch.setattr(Extractor, "extract", extract_here)
    return names
