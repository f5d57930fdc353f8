"""IMAP, SMTP and MIME. Knows nothing of chess."""
