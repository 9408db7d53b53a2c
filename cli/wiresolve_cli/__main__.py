from wiresolve_cli.main import app

app(prog_name="wiresolve")
