"""The shapes of Galaxy Trucker's catalogue, views, offers and event data.

A square is named "column,row" by the board's printed labels, such as "3,4a". A side or a facing
is 0 front, 1 right, 2 rear or 3 left. A block is "red", "yellow", "green" or "blue".
"""
