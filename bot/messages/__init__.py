"""Every sentence that a person reads, in Spanish and English."""
