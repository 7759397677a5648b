"""Reading a log in tests."""


def told(game, kind):
    return [(line["text"], line["rule"]) for line in game.log() if line["type"] == kind]
