"""Learning the evaluation by self-play."""
