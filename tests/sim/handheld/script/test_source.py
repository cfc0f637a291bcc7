"""From bytes to lines."""

import io

import pytest

from tests.needs import needs
from tests.sim.command import call, replay
from yahtzee_plumbing.errors import UsageError
from yahtzee_sim.handheld.script.source import MAX_FILE_BYTES, MAX_LINE, lines_of

pytestmark = needs("compiled")

TURN = "roll 6 6 6 2 3  # três\nhold 1 2 3\n\nscore sixes\nexpect score 18\n"


@pytest.mark.parametrize(
    "content",
    [
        TURN.upper(),
        TURN.replace("\n", "\r\n"),
        TURN.replace("\n", "\r"),
        TURN.replace("\n", "\n\t  ").replace("6 6 6", "6,6,\t6"),
        TURN.encode("utf-8-sig"),
        TURN.encode("latin-1"),
        ("\ufeff" + TURN).encode("utf-16-le"),
        ("\ufeff" + TURN).encode("utf-16-be"),
        TURN.replace("\nhold", "\n\ufeffhold"),
    ],
    ids=range(9),
)
def test_spelling_makes_no_difference(capsys, script, content):
    assert replay(capsys, script(content)) == replay(capsys, script(TURN))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"# nothing\n", "empty"),
        (b"\xff\xd8\xff\xe0", "binary"),
        (b"\n" * (MAX_FILE_BYTES + 1), "16 MiB"),
    ],
    ids=["empty", "comment", "jpeg", "huge"],
)
def test_an_unreadable_file(capsys, script, content, cause):
    status, _, err = call(capsys, "run", script(content))
    assert status == 2
    assert cause in err


class Pipe:
    """Gives these chunks, and fails the test if it is asked for more."""

    def __init__(self, chunks):
        self.chunks = list(chunks)

    def read1(self, size):
        assert self.chunks, "it waits for more than the line"
        return self.chunks.pop(0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_line_comes_with_its_last_byte(encoding):
    pipe = Pipe(bytes([byte]) for byte in "\ufeffon # é\r\nleft\n".encode(encoding))
    lines = lines_of(pipe)
    assert [next(lines), next(lines)] == [(1, "on # é"), (2, "left")]


def test_a_first_line_that_is_shorter_than_a_byte_order_mark():
    assert next(lines_of(Pipe([b"r\n"]))) == (1, "r")


def test_the_longest_line():
    assert next(lines_of(io.BytesIO(b"#" * MAX_LINE + b"\r\n"))) == (1, "#" * MAX_LINE)
    with pytest.raises(UsageError, match="line 1: longer than 4,096"):
        next(lines_of(Pipe([b"#" * MAX_LINE, b"#"])))
