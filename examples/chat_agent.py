"""A chat agent that holds a conversation of any length, and starts the next one briefed.

python examples/chat_agent.py MODEL BASE_URL [CONVERSATION]
"""

import os
import sys
from datetime import UTC, datetime

from sayso import Memory, SaysoError
from sayso.models import OpenAICompatible


def chat(model: str, base_url: str, name: str = "") -> None:
    llm = OpenAICompatible(model, base_url, os.environ.get("OPENAI_API_KEY"))
    name = name or datetime.now(UTC).isoformat()
    # With `llm=llm`, the model would also write the summaries and pick out facts.
    with Memory("chat.db") as memory, memory.conversation(name) as conversation:
        print("Start a line with /pin or /learn to teach it. End with Ctrl-D.")
        for line in filter(None, map(str.strip, sys.stdin)):
            command, _, rest = line.partition(" ")
            if command == "/pin" and rest:
                memory.pin(rest)
            elif command == "/learn" and rest:
                conversation.learn(rest, source="user")
            else:
                conversation.add("user", line)
                reply = llm(conversation.messages(2000, system="You are a helpful assistant."))
                conversation.extend([{"role": "assistant", "content": reply}])
                print(reply, flush=True)


if __name__ == "__main__":
    try:
        chat(*sys.argv[1:]) if len(sys.argv) in (3, 4) else sys.exit(__doc__)
    except SaysoError as error:
        sys.exit(str(error))
