"""The database: rows to models and back, and opening, migrating and backing it up. It decides nothing."""
