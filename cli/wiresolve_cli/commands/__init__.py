"""Each command as a function of its own name, and each group of commands as a typer `app`."""
