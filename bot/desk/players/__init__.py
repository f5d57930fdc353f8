"""What a player can ask, under any rulebook."""
