"""Drawing the table: where everything goes, and the players, cards and trump."""
