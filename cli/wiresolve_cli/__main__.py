"""Where the process starts."""

import gc


def main() -> None:
    # Start-up makes many objects and no garbage, so the collector waits for more than that.
    gc.set_threshold(200_000)
    from wiresolve_cli.main import app

    try:
        app(prog_name="wiresolve")
    finally:
        gc.freeze()  # nor need it go through them all as the process ends


if __name__ == "__main__":
    main()
