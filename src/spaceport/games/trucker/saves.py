"""How a position is stored. Players' saves hold these tags and fields, so none may change."""

from pathlib import Path
from typing import Final

from spaceport.core.snapshot import SaveFormat, stored
from spaceport.games.trucker.adventures.abandoned import Salvage
from spaceport.games.trucker.adventures.combat_zone import Compare, Line, Penalise
from spaceport.games.trucker.adventures.enemies import Fight, Loot, Onslaught, Verdict
from spaceport.games.trucker.adventures.meteors import Swarm
from spaceport.games.trucker.adventures.open_space import Sprint
from spaceport.games.trucker.adventures.penalties import Parley, Suffer
from spaceport.games.trucker.adventures.planets import Land, LoadAndLeave
from spaceport.games.trucker.adventures.rewards import PayDays
from spaceport.games.trucker.adventures.sabotage import Attempt
from spaceport.games.trucker.boards.boards import Board
from spaceport.games.trucker.boards.geometry import Aim
from spaceport.games.trucker.boards.plans import Drawing, Plan
from spaceport.games.trucker.box.decks import Decks, Pile
from spaceport.games.trucker.box.tiles import Part
from spaceport.games.trucker.box.warehouse import Warehouse
from spaceport.games.trucker.gear.furnace import Stoke
from spaceport.games.trucker.gear.jump import Jump
from spaceport.games.trucker.gear.stasis import Wake
from spaceport.games.trucker.gear.thrusters import Steer
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.intruders import Walk
from spaceport.games.trucker.ships.ships import Ship
from spaceport.games.trucker.ships.threats import Strike, Threat
from spaceport.games.trucker.state import (
    Ask,
    Attack,
    Beat,
    Builder,
    Player,
    Result,
    Settings,
    State,
    Turn,
    Yard,
)
from spaceport.games.trucker.voyage.attacks import Defend, Impact, RollThreat
from spaceport.games.trucker.voyage.boarding import Advance, Boarding, Confront
from spaceport.games.trucker.voyage.cargo import GainGoods, Load, LoseGoods
from spaceport.games.trucker.voyage.crew import ChooseAliens, ChooseTrade, LoseCrew
from spaceport.games.trucker.voyage.damage import KeepPiece
from spaceport.games.trucker.voyage.flight import (
    Abandon,
    BeginPause,
    BetweenCards,
    ForceOut,
    Pause,
    Resolve,
    TurnCard,
)
from spaceport.games.trucker.voyage.insurance import Insure
from spaceport.games.trucker.voyage.launch import Launch, Provision
from spaceport.games.trucker.voyage.power import Burnout, SpendCells
from spaceport.games.trucker.voyage.settlement import Ready, Settle
from spaceport.games.trucker.voyage.spot_check import Mend
from spaceport.games.trucker.voyage.track import LoseDays
from spaceport.games.trucker.yard.rounds import NextRound

_TABLE: Final = (
    stored(
        "State",
        State,
        "chance news settings players decks agenda stage round yard clock beat attack line "
        "results sealed fixed_dice warehouse",
    ),
    stored(
        "Settings",
        Settings,
        "flights assisted run_ms beat_ms pause_ms expansions in_turns foresight teams switching "
        "same_flight",
    ),
    stored(
        "Player",
        Player,
        "ship credits todo choices order position out lost loss_limit premium debt rewards "
        "launched handicap loans declared stalled planet strikes outcomes jumped delayed "
        "thrusters walks",
    ),
    stored("Yard", Yard, "face_down face_up builders run closed turn"),
    stored("Builder", Builder, "aside tile loose turn reading"),
    stored("Turn", Turn, "seat points rounds waiting opening spent taken"),
    stored("Warehouse", Warehouse, "size known unseen"),
    stored("Decks", Decks, "stock used skipped piles deck turned box stacked"),
    stored("Pile", Pile, "cards readers"),
    stored("Attack", Attack, "index kind aim turned roller hands steps"),
    stored(
        "Result",
        Result,
        "tiles place rewards premium bonus looks exposed goods sales lost losses waived fares "
        "fees subsidy interest",
    ),
    stored("Ship", Ship, "hull humans cells goods aliens sleepers trade_name powered"),
    stored("Hull", Hull, "board parts"),
    stored("Board", Board, "plan dice"),
    stored(
        "Plan",
        Plan,
        "name level drawing blurb geometry loss_limit premiums policies extra_time link_dice "
        "stand_in in_halves halves learning",
    ),
    stored("Drawing", Drawing, "columns rows grid"),
    stored("Part", Part, "name sides facing"),
    stored("Aim", Aim, "side dice starts lines"),
    stored("Strike", Strike, "line start path square outcome by shifts"),
    stored("Threat", Threat, "kind side hands steps"),
    stored("Walk", Walk, "hand route entered killed end"),
)
_STEPS: Final = (
    stored("Ask", Ask, "seat decision"),
    stored("Beat", Beat),
    stored("GainGoods", GainGoods, "seat goods"),
    stored("LoseDays", LoseDays, "seat days"),
    stored("PayDays", PayDays),
    stored("RollThreat", RollThreat, "seats index threat"),
    stored("Suffer", Suffer, "seat"),
    stored("Line", Line, "index"),
    stored("Penalise", Penalise),
    stored("Onslaught", Onslaught, "queue targets lives"),
    stored("Verdict", Verdict, "fight"),
    stored("Swarm", Swarm),
    stored("LoadAndLeave", LoadAndLeave),
    stored("Attempt", Attempt, "seat index"),
    stored("Settle", Settle),
    stored("ForceOut", ForceOut),
    stored("BetweenCards", BetweenCards),
    stored("BeginPause", BeginPause),
    stored("TurnCard", TurnCard),
    stored("Resolve", Resolve),
    stored("Provision", Provision),
    stored("Launch", Launch),
    stored("NextRound", NextRound),
    stored("KeepPiece", KeepPiece),
    stored("Mend", Mend),
    stored("Burnout", Burnout, "squares"),
    stored("SpendCells", SpendCells, "area cells"),
    stored("Compare", Compare, "measure"),
    stored("Fight", Fight, "measure"),
    stored("Sprint", Sprint, "measure"),
    stored("Load", Load, "dock before stowed"),
    stored("LoseGoods", LoseGoods, "goods"),
    stored("Salvage", Salvage, "behind places"),
    stored("Loot", Loot),
    stored("ChooseAliens", ChooseAliens),
    stored("ChooseTrade", ChooseTrade),
    stored("LoseCrew", LoseCrew, "crew"),
    stored("Stoke", Stoke),
    stored("Jump", Jump),
    stored("Wake", Wake),
    stored("Steer", Steer),
    stored("Boarding", Boarding),
    stored("Advance", Advance),
    stored("Confront", Confront),
    stored("Defend", Defend, "kind side"),
    stored("Impact", Impact),
    stored("Parley", Parley, "beaten spared"),
    stored("Land", Land),
    stored("Ready", Ready),
    stored("Abandon", Abandon, "areas"),
    stored("Pause", Pause),
    stored("Insure", Insure),
)

FORMAT: Final = SaveFormat(
    State, (*_TABLE, *_STEPS), schema=Path(__file__).with_name("saves.schema.json")
)
