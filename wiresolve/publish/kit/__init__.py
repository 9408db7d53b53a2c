"""The table game to print and cut out, and a sheet of Parkour's rules."""
