"""Setting up, watching over and backing up a deployment."""
