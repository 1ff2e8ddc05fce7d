"""The screens away from the table. Each is handed what it needs, and knows no navigator."""
