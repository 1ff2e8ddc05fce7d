"""Which screen leads to which. Only here are screens made and referees started."""
