"""The data folder: its database, migrations, lock and backups."""
