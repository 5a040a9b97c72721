"""Calls a DMOJ checker module's check(), with a stand-in for the parts of DMOJ that checkers import.

Run as: dmoj_host.py MODULE POINTS [NAME=VALUE ...], in a folder with the files input, answer and output.
It writes the file verdict: "passed" or "failed", the points, and the message, each starting a line.
It runs once for each test, so it imports as little as it can.
"""
import os
import sys


class CheckerResult:
    def __init__(self, passed, points, feedback=None, extended_feedback=None):
        self.passed = passed
        self.points = points
        self.feedback = feedback
        self.extended_feedback = extended_feedback


class InternalError(Exception):
    pass


class Withheld:
    """An argument that only DMOJ can give. A checker may name it, but using it is the judge's error."""

    def __init__(self, name):
        self._name = name

    def _refuse(self, *anything):
        # Not an Exception, so that a checker's own handler does not turn it into a wrong answer.
        raise SystemExit("it uses %s, which only DMOJ gives to a checker" % self._name)

    __getattr__ = __len__ = __iter__ = __getitem__ = __contains__ = __str__ = __bool__ = _refuse
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = __index__ = __float__ = _refuse


def utf8bytes(text):
    return text.encode() if isinstance(text, str) else text


def utf8text(data, errors="strict"):
    return data.decode("utf-8", errors) if isinstance(data, bytes) else data


def rows(text):
    return [line.split() for line in utf8bytes(text).splitlines() if line.strip()]


def standard(process_output, judge_output, **ignored):
    return rows(process_output) == rows(judge_output)


def identical(process_output, judge_output, **ignored):
    return process_output == judge_output


def in_any_order(process_output, judge_output, split_on="lines", **ignored):
    items = rows if split_on == "lines" else lambda text: utf8bytes(text).split()
    return sorted(items(process_output)) == sorted(items(judge_output))


def floats(process_output, judge_output, precision=6, error_mode="default", **ignored):
    def is_close(printed, expected):
        try:
            number = float(expected)
        except ValueError:
            return printed == expected
        scale = {"absolute": 1, "relative": abs(number), "default": max(1, abs(number))}[error_mode]
        try:
            return abs(float(printed) - number) <= scale * 10 ** -int(precision)
        except ValueError:
            return False

    got, wanted = rows(process_output), rows(judge_output)
    same_shape = list(map(len, got)) == list(map(len, wanted))
    return same_shape and all(all(map(is_close, *pair)) for pair in zip(got, wanted))


def preset(check, **fixed):
    return lambda *outputs, **options: check(*outputs, **{**options, **fixed})


def add_module(name, **members):
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(members, __path__=[])
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)


def add_dmoj():
    add_module("dmoj")
    add_module("dmoj.error", InternalError=InternalError)
    add_module("dmoj.result", CheckerResult=CheckerResult, Result=Withheld)
    add_module("dmoj.utils")
    add_module("dmoj.utils.unicode", utf8bytes=utf8bytes, utf8text=utf8text)
    add_module("dmoj.checkers", CheckerOutput=object)
    add_module("dmoj.checkers._checker", standard=standard)
    add_module("dmoj.checkers.standard", check=standard)
    add_module("dmoj.checkers.identical", check=identical)
    add_module("dmoj.checkers.sorted", check=in_any_order)
    add_module("dmoj.checkers.unordered", check=preset(in_any_order, split_on="whitespace"))
    add_module("dmoj.checkers.floats", check=floats)
    add_module("dmoj.checkers.floatsabs", check=preset(floats, error_mode="absolute"))
    add_module("dmoj.checkers.floatsrel", check=preset(floats, error_mode="relative"))


def value_of(text):
    """An option arrives as text, and a checker expects the number, truth value or list that it spells."""
    if text.isdecimal():
        return int(text)
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    import json

    try:
        return json.loads(text)
    except ValueError:
        return text


def read(name):
    with open(name, "rb") as file:
        return file.read()


def main(path, points, *options):
    add_dmoj()
    sys.path.insert(0, os.path.dirname(path))
    add_module("setters_checker", __file__=path)
    module = sys.modules["setters_checker"]
    exec(compile(read(path), path, "exec"), vars(module))

    withheld = "submission_source submission_language execution_time case_position batch problem_id case result"
    arguments = {name: Withheld(name) for name in withheld.split()}
    arguments.update(judge_input=read("input"), point_value=value_of(points), binary_data=False)
    for option in options:
        name, _, text = option.partition("=")
        arguments[name] = value_of(text)
    try:
        result = module.check(read("output"), read("answer"), **arguments)
    except UnicodeDecodeError:
        # DMOJ blames the output for this.
        result = CheckerResult(False, 0, "invalid unicode")
    if not isinstance(result, CheckerResult):
        result = CheckerResult(bool(result), points if result else 0)
    message = " ".join(utf8text(part, "replace") for part in (result.feedback, result.extended_feedback) if part)
    with open("verdict", "w", encoding="utf-8", errors="replace", newline="") as file:
        file.write("%s\n%r\n%s" % ("passed" if result.passed else "failed", float(result.points), message[:1000]))


if __name__ == "__main__":
    main(*sys.argv[1:])
