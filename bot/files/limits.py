"""Every limit on what people send. A 2,000-player open has 11,000 games: 10 MB of PGN, or 40 with clocks."""

MB = 1024 * 1024

MAX_MAIL_BYTES = 50 * MB  # Gmail and Outlook stop at 25 MB of attachments, which is 35 once encoded
MAX_CHAT_FILE_BYTES = 20 * MB  # all that Telegram lets a bot download
MAX_FILE_BYTES = 100 * MB

# These three hold for one upload with every archive and forwarded mail inside it.
MAX_UNPACKED_BYTES = 100 * MB
MAX_ARCHIVE_FILES = 1_000
MAX_ARCHIVE_DEPTH = 5

MAX_IMAGE_PIXELS = 120_000_000  # phones with a 108-megapixel camera are common
MAX_PDF_PAGES = 1_000
MAX_SCANNED_PAGES = 2  # pages of a scan that go through OCR
MAX_SECONDS_PER_FILE = 180
