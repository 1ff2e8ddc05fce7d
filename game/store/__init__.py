"""What a player keeps between visits: settings, saved games and statistics."""
