"""Runs edited Python programs one after another, for hack --fix. HostedEditFilter describes the input and the output."""

import io
import os
import signal
import sys
import time

MOST_OUTPUT = 100_000
SECONDS = 4
# A run's limit is of CPU time. One that only waits is stopped after this many times as long.
CLOCK_FACTOR = 20


class Stop(BaseException):
    """Ends a run. A program's `except Exception` does not catch it."""


class Output(io.BytesIO):
    def write(self, data) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Stop
        return super().write(data)

    def close(self) -> None:
        pass


def stop(*_: object) -> None:
    raise Stop


def alarm(seconds: float) -> None:
    # Windows has no such timer, so there an endless run ends the host.
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGPROF, stop)
        signal.setitimer(signal.ITIMER_PROF, seconds, 0.05 if seconds else 0)
        signal.signal(signal.SIGALRM, stop)
        signal.setitimer(signal.ITIMER_REAL, seconds * CLOCK_FACTOR, 0.05 if seconds else 0)


def run(code: object, millis: int, given: bytes) -> "bytes | None":
    output = Output()
    sys.stdin = io.TextIOWrapper(io.BytesIO(given), "utf-8")
    sys.stdout = writer = io.TextIOWrapper(output, "utf-8")
    sys.stderr = io.StringIO()
    sys.setrecursionlimit(1000)
    try:
        try:
            alarm(millis / 1000)
            exec(code, {"__name__": "__main__"})
        except SystemExit as end:
            if end.code:
                return None
        finally:
            alarm(0)
        writer.flush()
        return output.getvalue()
    except BaseException:
        return None


def main() -> None:
    started = time.monotonic()
    request = [line.partition(" ") for line in sys.stdin.read().splitlines()]
    sources = [bytes.fromhex(text) for kind, _, text in request if kind == "source"]
    cases = [(int(kind), bytes.fromhex(text)) for kind, _, text in request if kind != "source"]
    for number, source in enumerate(sources):
        if time.monotonic() - started >= SECONDS:
            break
        words = [str(number)]
        try:
            code = compile(source.decode(), "edit", "exec")
        except (SyntaxError, ValueError):
            words.append("-")
        else:
            for millis, given in cases:
                output = run(code, millis, given)
                if output is None:
                    break
                words.append(output.hex())
        os.write(1, (" ".join(words) + "\n").encode())
    os._exit(0)


main()
