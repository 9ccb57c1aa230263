"""Fuzzes one target in this process, which libFuzzer ends when the time is up."""

import os
import resource
import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["builder"], enable_loader_override=False):
    from builder.model.errors import SortieError
    from tests.fuzz.targets import TARGETS

PRODUCT = Path(__file__).parents[2] / "builder"
LONGEST_INPUT = 200_000
MOST_MEMORY = 2 * 2**30
MOST_SECONDS = 15
"""Of processor time for one input. Instrumented code is several times slower than the product."""


class TooSlow(BaseException):
    """Not an Exception, which a reader might turn into a message."""


def fuzz(name, seconds, scratch, findings):
    target, seen = TARGETS[name], set()
    os.environ["SORTIE_HOME"] = str(scratch / "home")
    corpus = scratch / "corpus"
    corpus.mkdir()
    for number, seed in enumerate(target.seeds()):
        (corpus / str(number)).write_bytes(seed)
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))

    def test_one(data):
        try:
            attempt(name, data)
        except (Exception, TooSlow) as error:
            if (fault := fault_name(error)) not in seen:
                seen.add(fault)
                (findings / f"{fault}.input").write_bytes(data)
                (findings / f"{fault}.txt").write_text(traceback.format_exc(), "utf-8", "replace")
                print(findings / f"{fault}.txt", flush=True)

    def mutate(data, longest, seed):
        chance = Random(seed)
        changed = target.mutate(data, chance) if chance.random() < 0.85 else None
        return changed if changed is not None and len(changed) <= longest else atheris.Mutate(data, longest)

    options = [f"-max_total_time={seconds}", f"-max_len={LONGEST_INPUT}", f"-artifact_prefix={findings}/"]
    atheris.Setup([name, str(corpus), "-timeout=120", "-mutate_depth=3", *options], test_one, custom_mutator=mutate)
    atheris.Fuzz()


def attempt(name, data):
    def give_up(*_):
        raise TooSlow

    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    try:
        with suppress(SortieError):
            TARGETS[name].read(data)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def fault_name(error):
    """The kind of error, and the last place in the product that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    last = next((each for each in reversed(frames) if Path(each.filename).is_relative_to(PRODUCT)), frames[-1])
    return f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"


if __name__ == "__main__":
    fuzz(sys.argv[1], sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4]))
