"""Where the process starts."""

import gc


def main() -> None:
    # Start-up makes many objects and no garbage, so the collector waits for more than that.
    gc.set_threshold(200_000)
    try:
        from wiresolve_cli.main import app
        from wiresolve_cli.output import guard_streams
        from wiresolve_cli.status import terminating_like_ctrl_c

        guard_streams()
        with terminating_like_ctrl_c():
            # Or else, on Windows, typer takes the * of a title for files, and $$ for $.
            app(prog_name="wiresolve", windows_expand_args=False)
    except KeyboardInterrupt:  # before a command had begun, or after it had ended
        raise SystemExit(130) from None
    finally:
        gc.freeze()  # nor need it go through them all as the process ends


if __name__ == "__main__":
    main()
