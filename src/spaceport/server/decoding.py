"""Reading a client's JSON, with the parser's complaints in a player's words."""

import re
from typing import Any, Final, get_args

import msgspec

from spaceport.server import limits
from spaceport.server.messages import ClientMessage, SeatAction, Speed
from spaceport.server.refusals import Refused

_SUBJECTS: Final = {"name": "A name", "names[]": "A name", "text": "The text"}
_KINDS: Final = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a JSON object",
}
_CHOICES: Final = {
    "speed": get_args(Speed),
    "action": get_args(SeatAction),
    "type": [kind.__struct_config__.tag for kind in get_args(ClientMessage)],
}
_SENTENCES: Final = {
    r"Expected `str` of length <= (\d+)": "may have at most {} characters",
    r"Expected `str` of length >= 1": "cannot be empty",
    r"Expected `str` of length >= (\d+)": "needs at least {} characters",
    r"Expected `str` matching .*": "may have only letters, digits, - and _",
    r"Expected `array` of length <= (\d+)": "may list at most {}",
    r"Expected `int` >= (\d+)": "must be at least {}",
    r"Expected `int` <= (\d+)": "may be at most {}",
    r"Object missing required field `(.*)`": 'needs "{}"',
    r"Object contains unknown field `(.*)`": 'has "{:.40}", which Spaceport does not know',
}


def decode(
    data: bytes | str, shape: Any, deepest: int = limits.MESSAGE_DEPTH, whole: str = "This request"
) -> Any:
    try:
        plain = msgspec.json.decode(data)
        if _nests_within(plain, deepest):
            return msgspec.convert(plain, shape)
    except RecursionError:
        pass
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused(400, mistake(error, whole)) from None
    raise Refused(400, f"{whole} is nested more than {deepest} deep.")


def _nests_within(value: object, depth: int) -> bool:
    if not isinstance(value, list | dict):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_nests_within(part, depth - 1) for part in parts)


def mistake(error: Exception, whole: str) -> str:
    """A sentence on what is wrong. `whole` names what was being read, such as "This request"."""
    if not isinstance(error, msgspec.ValidationError):
        if isinstance(error, UnicodeError) or re.search(
            "surrogate|utf-?8", str(error), re.IGNORECASE
        ):
            return f"{whole} has a broken character, such as half an emoji."
        return f"{whole} is not JSON, or is cut short."
    complaint, _, place = str(error).partition(" - at `$")
    place = place.strip(".`")[:80]
    named = f'"{place}"' if place else whole
    subject = _SUBJECTS.get(re.sub(r"\d", "", place), named)
    for pattern, sentence in _SENTENCES.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            return f"{subject} {sentence.format(*found.groups())}."
    if (found := re.match(r"Expected `(\w+)[^`]*`, got", complaint)) and found[1] in _KINDS:
        return f"{subject} must be {_KINDS[found[1]]}."
    if place in _CHOICES:
        return f"{subject} must be one of: {', '.join(_CHOICES[place])}."
    return f"{subject} has a value that is not allowed."
