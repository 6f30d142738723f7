"""What the three commands share: how they end."""

import os
import sys

import click

from extract.errors import UserError, interruptible


def run(command: click.Command) -> None:
    """Run `command`, turning the errors that users cause into one line and an exit status."""
    try:
        try:
            with interruptible():
                command.main()
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Python flushes stdout again at exit, and would report the closed pipe there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (UserError, OSError) as error:
        sys.exit(f"Error: {error}")
    except Exception as error:
        duckdb = sys.modules.get("duckdb")  # only the commands that query have paid to import it
        # A short read is an IOException, and a wrong checksum a bare Error. The rest are our bugs.
        if not (duckdb and type(error) in (duckdb.IOException, duckdb.Error)):
            raise
        sys.exit(
            f"Error: {str(error).splitlines()[0]}. "
            "If the database is damaged, build it again with `extract --force`."
        )
