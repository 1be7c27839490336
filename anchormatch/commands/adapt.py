"""anchormatch adapt: trains an encoder for one standard."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from pydantic import ValidationError

from anchormatch.terminal import ProgressBar, console, plain
from augment.encoder.settings import AdaptSettings
from server.services import Services
from tabular.errors import InputError
from tabular.extras import require_extra
from tabular.invalid import describe_faults

_NOT_BETTER = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--standard", required=True, help="a standard's name or file")
    for name, field in AdaptSettings.model_fields.items():
        flag, summary = f"--{name.replace('_', '-')}", field.description
        if name == "corpus":
            parser.add_argument(flag, nargs="+", type=Path, default=(), metavar="FILE", help=summary)
        elif field.annotation is bool:
            parser.add_argument(flag, action="store_true", help=summary)
        else:
            summary = f"{summary} (default: {field.default})" if field.default != "" else summary
            choices = get_args(field.annotation) or None
            parser.add_argument(flag, default=field.default, choices=choices, help=summary)


def run(args: Namespace) -> int:
    require_extra("train", "Adapting an encoder")
    if args.base and Path(args.base).is_dir():
        args.base = str(Path(args.base).resolve())
    try:
        settings = AdaptSettings(**{name: getattr(args, name) for name in AdaptSettings.model_fields})
    except ValidationError as error:
        raise InputError(f"--{describe_faults(error).replace('_', '-')}.") from None
    file = Path(args.standard).resolve()
    standard, roots = (str(file), [file.parent]) if file.is_file() else (args.standard, [Path.cwd()])

    with ProgressBar() as bar:
        bar.show("Loading torch", 0, None)
        from augment.encoder.adapt import adapt

        result = adapt(Services(roots).engine, standard, settings, bar.show)
    console.print(f"MRR of {result.probes} held-out names: {result.before} before, {result.after} after.")
    if result.entry is None:
        console.print(plain("The new encoder is worse, so the old one stays.", "yellow"))
        return _NOT_BETTER
    console.print(f"The new encoder is in use. `anchormatch undo {result.entry}` brings back the old one.")
    return 0
