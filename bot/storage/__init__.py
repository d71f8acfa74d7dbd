"""The database: its schema, its queries, and opening and migrating it."""
