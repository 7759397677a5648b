"""The table as text, as a spectator sees it."""

from collections.abc import Iterable, Sequence

from spaceport.games.cruise import view_types as types


def picture(view: types.CruiseView, names: Sequence[str]) -> str:
    prompt = view["prompt"]
    lines = [
        f"Galactic Cruise, year {view['year']}, round {view['round']}",
        f"{names[prompt['seat']]} is {prompt['doing']}." if prompt else "The game is over.",
        "",
    ]
    for location, link in zip(view["locations"], view["links"], strict=True):
        worker = location["worker"]
        here = f"  [{_owners([worker['owner']], names)}]" if worker else ""
        lines.append(f"{location['id']}  {_listed(location['actions'])}{here}")
        lines.append(f" |  {link['id']}: {_owners(link['owners'], names)}")
    lines += [
        f"{area['id']}  {area['technology']}: {_owners(area['owners'], names)}"
        for area in view["technologies"]
    ]
    cubes = [f"{len(year['cubes'])}/{year['size']}" for year in view["progress"]]
    lines += [
        "",
        f"Progress: {_listed(cubes)}",
        f"Goals: {_listed([goal['id'] for goal in view['goals']])}",
        f"Blueprints: {_listed(view['offer'])}",
        f"Agendas: {_listed(view['agendas'])}",
        f"Cruises: {_listed([slot['cruise'] for slot in view['cruises']])}",
        f"Silo: {_listed([f'{amount} {name}' for name, amount in view['silo'].items()])}",
    ]
    for name, player in zip(names, view["players"], strict=True):
        lines += ["", *_player(name, player)]
    return "\n".join(lines)


def _player(name: str, me: types.PlayerView) -> list[str]:
    stock = _listed([f"{row['resource']} {row['amount']}/{row['limit']}" for row in me["storage"]])
    lines = [
        f"{name}: VP {me['vp']}, money {me['money']}, ads {me['ads']}, {stock}",
        f"  reputation {me['reputation']}, wings {me['wings']}, cards {me['hand_size']}",
        f"  idle workers {me['idle_workers']}, idle experts {me['idle_experts']}",
        f"  blueprints: {_listed(me['blueprints'])}",
    ]
    for ship in me["ships"]:
        flight = ship["flight"]
        where = f"on {flight['cruise']}" if flight else "on Earth"
        lines.append(f"  {ship['id']}, {where}: {_listed([ship['cockpit'], *ship['segments']])}")
    return lines


def _owners(owners: Sequence[int], names: Sequence[str]) -> str:
    return _listed([names[owner] if owner >= 0 else "neutral" for owner in owners])


def _listed(things: Iterable[str | None]) -> str:
    return ", ".join([thing for thing in things if thing]) or "-"
