"""Reads a hand record as people type and paste it. What programs wrote never comes here.

The text is made plain (`text`, `translated`), its fields are found (`fields`, `remarks`), their
values are read (`setup`, `seat_cards`, `notation`), and the hand is replayed (`whole`, or
`one_seat` for a hand from a real table). Whatever would take a guess is refused, with its line.
"""
