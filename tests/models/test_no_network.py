"""Once the models are cached, nothing leaves the machine."""

import json
import os
import subprocess
import sys

from sayso.models import Entailment, LocalEmbedder

# Python reports its own sockets. One that a native library keeps open shows among the descriptors.
WATCHED = """
import json, os, stat, sys
seen = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and seen.append(event))
{work}
for number in map(int, os.listdir("/dev/fd")):
    if os.path.exists(f"/dev/fd/{{number}}") and stat.S_ISSOCK(os.fstat(number).st_mode):
        seen.append("an open socket")
print(json.dumps(seen))
"""

EVERYDAY_WORK = """
from pathlib import Path
from sayso import Memory
from sayso.cli.app import app

Path("page.html").write_text('<h1>Bays</h1><img src="http://127.0.0.1:9/a.png"><p>Use bay 4.</p>')
with Memory("agent.db") as memory:
    memory.remember("Payouts go to account 4471.", source="user")
    assert memory.remember("Payouts go to account 9020.", source="web:blog").conflicts
    assert memory.ingest("page.html").added
    with memory.conversation("chat") as chat:
        chat.add("user", "Where do payouts go?")
        chat.messages(500)
    receipt = memory.context("Where do payouts go?").receipt
    assert memory.diagnose(receipt, "Payouts go to account 9020.").cause == "contested"
    memory.catch_up()
    memory.erase(source="web:blog", reason="planted")
    memory.export("space.jsonl")
    assert memory.verify().ok
app(["recall", "payouts", "--store", "agent.db"], standalone_mode=False)
"""


def sockets_of(work, folder):
    # The hub's own offline switch would hide a request that users' machines would make.
    settings = {name: value for name, value in os.environ.items() if name != "HF_HUB_OFFLINE"}
    command = [sys.executable, "-c", WATCHED.format(work=work)]
    pipes = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
    ran = subprocess.run(command, cwd=folder, env=settings, **pipes)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout.splitlines()[-1])


def test_everyday_work_opens_no_socket(tmp_path):
    LocalEmbedder()(["Fill the cache."])
    Entailment()("The cache is full.", "The cache is empty.")
    assert sockets_of(EVERYDAY_WORK, tmp_path) == []


def test_a_socket_would_be_noticed(tmp_path):
    seen = sockets_of("import socket; kept = socket.socket()", tmp_path)
    assert seen == ["socket.__new__", "an open socket"]
