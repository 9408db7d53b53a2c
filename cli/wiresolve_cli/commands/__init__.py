"""A module for each command or group of commands, each with a typer `app`."""
