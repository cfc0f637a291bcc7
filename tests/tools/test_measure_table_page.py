import re

import pytest

from tests.needs import needs


@pytest.mark.slow
@needs("compiled", "chromium")
def test_it_prints_every_figure(capsys):
    from tools.measure_table_page import main

    main(["--seconds", "1", "--rounds", "1"])
    printed = capsys.readouterr().out
    assert len(re.findall(r": \d+% of a core in the renderers, \d+% in all", printed)) == 4
    assert len(re.findall(r"Resuming .*: [\d.]+ s", printed)) == 2
