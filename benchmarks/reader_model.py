"""google/flan-t5-base behind a pipe: a prompt in, a reply out, each a line of JSON.

It runs in an environment of its own, with torch and transformers, since Sayso needs neither and
transformers asks for another release of tokenizers. `benchmarks.reader` starts it.
"""

import json
import sys

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

MODEL = "google/flan-t5-base"


def main() -> None:
    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForSeq2SeqLM.from_pretrained(MODEL)
    for line in sys.stdin:
        prompt = tokenizer(json.loads(line), return_tensors="pt")
        [reply] = model.generate(**prompt, max_new_tokens=16, do_sample=False)
        print(json.dumps(tokenizer.decode(reply, skip_special_tokens=True)), flush=True)


if __name__ == "__main__":
    main()
