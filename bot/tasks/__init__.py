"""The long-running tasks of the service, other than the Telegram channel."""
