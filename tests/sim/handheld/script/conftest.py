import pytest


@pytest.fixture
def script(tmp_path):
    def write(content):
        path = tmp_path / "script.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
