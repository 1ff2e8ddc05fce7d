"""A finished hand, replayed on the table with every card face up."""
