"""A socket's `changes`, applied as docs/http.md says."""


def changed(value, changes):
    if isinstance(changes, list):
        return changes[0]
    value = value.copy()
    for key, inner in changes.items():
        at = int(key) if isinstance(value, list) else key
        value[at] = changed(value[at], inner)
    return value
