"""The campaign's jobs, region by region."""

from typing import Final

from spaceport.games.trucker.coach.campaign.regions import (
    deep_haul,
    doughnut,
    far_end,
    freight_lanes,
    home_belt,
    scrapyard,
)
from spaceport.games.trucker.coach.campaign.story import Story, brick, dash, gran, magpie, pell

REGIONS: Final = (
    home_belt.REGION,
    freight_lanes.REGION,
    scrapyard.REGION,
    deep_haul.REGION,
    doughnut.REGION,
    far_end.REGION,
)
JOBS: Final = {job.id: job for region in REGIONS for job in region.jobs}

ENDING: Final[Story] = (
    pell("The label says: To the winner of the Far End Run. You had better open it."),
    magpie("It's the cup! You've been sitting on solid gold since the Home Belt!"),
    gran("And that's my name on it, from forty years ago. Keep it, dear. It needs dusting."),
    brick("I'm not crying. Keith is."),
    dash("Same time next year? I'll be early."),
    pell("Delivered, and signed for. That clears our backlog. You may have the afternoon off."),
)
