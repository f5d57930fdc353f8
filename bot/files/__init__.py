"""What people send: unpacked, told apart by content and read."""
