"""The text alternatives of corridors and grids, and notes on what cannot be drawn."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # A corridor has squares, and a grid has cells.
    "board-wrong-columns": (
        "There can be 1 to {count} column, not {value}.",
        "There can be 1 to {count} columns, not {value}.",
    ),
    "board-wrong-rows": (
        "There can be 1 to {count} row, not {value}.",
        "There can be 1 to {count} rows, not {value}.",
    ),
    "board-no-such-square": "{subject} is at {place}, which is not one of the squares 0 to {last}.",
    "board-token-on-square": "{subject} is on square {place}.",
    "board-no-such-cell": "{subject} is at {place}, which is not one of the cells 0 to {last}.",
    "board-token-on-cell": "{subject} is on cell {place}.",
    # The {subject} of those four
    "board-subject-start": "A start",
    "board-subject-terminal": "A terminal",
    "board-subject-goal": "A goal",
    "board-subject-pit": "A pit",
    "board-subject-cliff": "A cliff",
    "board-subject-wall": "A wall",
    "board-subject-mark": "A mark",
    "board-subject-highlight": "The highlight",
    "board-subject-agent": "The agent",
    "board-subject-player": "The player",
    "board-subject-ball": "The ball",
    "board-subject-token": "The {name}",  # The teacher's own word, whose gender is not known
    "board-subject-path-step": "Step {step} of the path",
    "board-subject-values": "One of the values",
    "board-subject-actions": "One of the actions",
    "board-subject-origin": "The start of the arrows",
    "board-subject-outcome": "An outcome",
    # What is on the board. {places} is one number, or several.
    "board-start-at": "Start at {places}.",
    "board-coin-at": "Coin at {places}.",
    "board-wall-at": "Wall at {places}.",
    "board-terminal-at": "Terminal at {places}.",
    "board-goal-at": "Goal at {places}.",
    "board-pit-at": "Pit at {places}.",
    "board-cliff-at": "Cliff at {places}.",
    "board-hole-at": "Hole at {places}.",
    "board-puddle-at": "Puddle at {places}.",
    "board-samosa-at": "Samosa at {places}.",
    "board-label-at": '"{label}" at {places}.',
    "board-path": ("A path of {count} step: {places}.", "A path of {count} steps: {places}."),
    "board-wrong-marks": "The marks should be a dict or a list, but are {value}.",
    "board-wrong-path": "The path should be a list of cells, but is {value}.",
    "board-path-too-long": (
        "Only the first cell of the path is drawn.",
        "Only the first {count} cells of the path are drawn.",
    ),
    # Grids
    "grid-of": "A {rows} by {columns} grid, numbered row by row from 0.",
    "grid-wind": "Upward wind by column: {strengths}.",
    "grid-wrong-wind": (
        "The wind should be {count} small whole number, not {value}.",
        "The wind should be {count} small whole numbers, not {value}.",
    ),
    # Corridors
    "corridor-action-left": "The action is left.",
    "corridor-action-right": "The action is right.",
    # {left} and {right} are the words that a program writes, which stay in English.
    "corridor-wrong-action": "The action is {value}, which is not {left} or {right}.",
    "corridor-of": "A corridor of squares 0 to {last}.",
    "corridor-came-from": "It came from {place}.",
    "corridor-velocity": "Its velocity is {velocity}.",
    "corridor-wrong-velocity": "The velocity is {value}, which is not a number.",
    "corridor-reward": "Reward {reward}.",
    "corridor-wrong-reward": "The reward is {value}, which is not a number.",
    "corridor-episode-over": "The episode is over.",
    "corridor-wrong-done-argument": "done is {value}, which is not True or False.",
    # A value, or a policy's arrows, in each place. The {items} of a policy is a list of the first
    # five. {one} and {other} are arrows too.
    "board-arrow-up": "up",
    "board-arrow-right": "right",
    "board-arrow-down": "down",
    "board-arrow-left": "left",
    "board-either-arrow": "{one} or {other}",
    "board-policy-summary": ("Policy arrows in {count} cell.", "Policy arrows in {count} cells."),
    "board-values-by-row": "Values by row: {items}.",
    "board-values-from-left": "Values from the left: {items}.",
    "board-policy-by-row": "Policy by row: {items}.",
    "board-policy-from-left": "Policy from the left: {items}.",
    # The four names are those that a program writes, which stay in English.
    "board-wrong-action-names": (
        "The actions should be named {up}, {right}, {down} or {left}, not {value}."
    ),
    "board-values-not-a-list": (
        "Expected a list of {count} value, but got {value}.",
        "Expected a list of {count} values, but got {value}.",
    ),
    "board-values-for-each-square": (
        "Expected {count} value, one for each square, but got {number}.",
        "Expected {count} values, one for each square, but got {number}.",
    ),
    "board-wrong-value-in-square": (
        "The value for square {place} is {value}, which is not a finite number."
    ),
    "board-values-for-each-cell": (
        "Expected {count} value, one for each cell, but got {number}.",
        "Expected {count} values, one for each cell, but got {number}.",
    ),
    "board-wrong-value-in-cell": (
        "The value for cell {place} is {value}, which is not a finite number."
    ),
    "board-actions-not-a-list": (
        "Expected a list of {count} action, but got {value}.",
        "Expected a list of {count} actions, but got {value}.",
    ),
    "board-actions-for-each-square": (
        "Expected {count} action, one for each square, but got {number}.",
        "Expected {count} actions, one for each square, but got {number}.",
    ),
    "board-wrong-action-in-square": (
        "The action for square {place} is {value}, which is not an action (0 to {last}, or its "
        "name)."
    ),
    "board-actions-for-each-cell": (
        "Expected {count} action, one for each cell, but got {number}.",
        "Expected {count} actions, one for each cell, but got {number}.",
    ),
    "board-wrong-action-in-cell": (
        "The action for cell {place} is {value}, which is not an action (0 to {last}, or its name)."
    ),
    "board-more-than": "more than {limit}",  # Can be the {number} of "but got {number}", above
    "board-also-wrong": 'Also marked "?": {places}.',
    "board-value-range": "Values from {low} to {high}.",
    # Arrows to the outcomes of an action
    "outcome": "To {place}: probability {probability}",
    "outcome-with-reward": "To {place}: probability {probability}, reward {reward}",
    "outcome-that-ends": "To {place}: probability {probability}, reward {reward}, done",
    "outcomes-from": "Arrows from cell {place}.",
    "outcome-wrong-probability": "A probability is {value}, which is not between 0 and 1.",
    "outcomes-wrong-total": "The probabilities add up to {total:.7g}, not 1.",
    "outcome-wrong-form": (
        "An outcome should be (probability, next_state, reward, done), but one is {value}."
    ),
    "outcomes-not-a-list": "The outcomes should be a list or a dict, but are {value}.",
    "outcomes-too-many": (
        "Only the first outcome is drawn.",
        "Only the first {count} outcomes are drawn.",
    ),
}
