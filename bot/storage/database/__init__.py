"""The database itself: its address, connections, migrations and backups."""
