"""One schema, with its migrations, queries and backups, on SQLite or PostgreSQL."""
