"""anchormatch match"""

from argparse import ArgumentParser, Namespace

from anchormatch.arguments import (
    add_advice_arguments,
    add_table_arguments,
    advice_arguments,
    sample_of_file,
    table_argument,
)
from anchormatch.match_display import draw_answer, whole_answer
from anchormatch.session import Json, Session
from anchormatch.terminal import console, print_json
from tabular.errors import InputError, unknown_name
from tabular.names import find_name


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    add_advice_arguments(parser)
    parser.add_argument("-x", "--explain", action="store_true", help="show every candidate with its evidence")
    parser.add_argument("--top-k", type=int, metavar="N", help="candidates for each column (default: 3)")
    parser.add_argument("--matcher", help="such as cosine (default: the learned ranker)")
    parser.add_argument("--match-threshold", type=float, metavar="P", help="the least confidence of a match")
    parser.add_argument("--review-threshold", type=float, metavar="P", help="the least confidence to review")
    model = parser.add_argument_group("a language model's help", "Set OPENAI_API_KEY, or OPENAI_BASE_URL.")
    model.add_argument("--ask", action="store_true", help="send it the column names, and never their values")
    model.add_argument("--model", help="(default: ANCHORMATCH_LLM_MODEL, or gpt-4o)")
    model.add_argument(
        "--timeout", type=float, default=180, metavar="SECONDS", help="for each request (default: 180)"
    )


def _advice_by_file(args: Namespace) -> list[Json]:
    """For each file, what --describe and --propose say of its columns. A name need only be in one file."""
    if not (args.describe or args.propose):
        return [{} for _ in args.files]
    headers = [sample_of_file(file, args).columns for file in args.files]
    for name, _ in [*args.describe, *args.propose]:
        if not any(find_name(name, header) for header in headers):
            raise unknown_name("column", name, {column: None for header in headers for column in header})
    advice = advice_arguments(args)
    return [{argument: _about(header, given) for argument, given in advice.items()} for header in headers]


def _about(header: list[str], given: Json) -> Json:
    return {column: value for name, value in given.items() if (column := find_name(name, header))}


async def run(args: Namespace, session: Session) -> None:
    if args.ask and args.propose:
        raise InputError("Give --ask or --propose: with both, the log could not say whose a proposal was.")
    answers = []
    for file, own_advice in zip(args.files, _advice_by_file(args), strict=True):
        table, notes = table_argument(file, args)
        table |= own_advice
        if args.ask:
            from anchormatch.asking import asked_arguments

            advice, note = await asked_arguments(session, args, table)
            advice["descriptions"] |= own_advice.get("descriptions", {})
            table, notes = table | advice, [*notes, note]
        answer = await whole_answer(
            session,
            standard=args.standard,
            **table,
            top_k=args.top_k,
            matcher=args.matcher,
            match_threshold=args.match_threshold,
            review_threshold=args.review_threshold,
        )
        answer["notes"] = notes + answer["notes"]
        if args.json:
            answers.append(answer)
        else:
            draw_answer(file.name, args.standard, answer, args.explain)
            console.print()
    if args.json:
        print_json(answers if len(answers) > 1 else answers[0])
