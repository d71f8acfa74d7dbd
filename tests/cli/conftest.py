import subprocess
import sys

import pytest

from tests.loopback.process import ROOT, clean_environment


@pytest.fixture
def thirtyone(tmp_path):
    """Run a command that does not connect, in an empty folder."""

    def run(*arguments, **settings):
        environment = clean_environment(PYTHONPATH=str(ROOT), **settings)
        command = [sys.executable, "-m", "bot", *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
        assert "Traceback" not in done.stderr
        return done

    return run
