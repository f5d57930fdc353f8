"""What AEAC's desk says, in the Spanish of Spain."""
