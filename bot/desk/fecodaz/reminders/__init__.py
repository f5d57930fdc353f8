"""What the desk says before anyone is late."""
