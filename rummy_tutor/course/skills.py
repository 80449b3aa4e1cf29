"""What a learner can be good at. Stored attempts use these ids, so none may be renamed."""

SKILLS = {
    "cards": "Knowing the cards",
    "sets": "Sets",
    "runs": "Runs",
    "jokers": "Jokers",
    "turns": "Taking a turn",
    "contracts": "Reading the contract",
    "laying-down": "Laying down",
    "laying-off": "Laying off",
    "going-out": "Going out",
    "scoring": "Counting points",
    "drawing": "Drawing or taking",
    "discarding": "Choosing a discard",
    "claiming": "Buying and knocking",
    "answering-knocks": "Allowing or refusing",
    "planning": "Planning a hand",
    "whole-hand": "The whole-hand round",
}
