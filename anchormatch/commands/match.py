"""anchormatch match"""

from argparse import ArgumentParser, Namespace

from anchormatch.arguments import add_table_arguments, table_argument
from anchormatch.match_display import draw_answer, whole_answer
from anchormatch.session import Session
from anchormatch.terminal import console, print_json


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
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


async def run(args: Namespace, session: Session) -> None:
    answers = []
    for file in args.files:
        table, notes = table_argument(file, args)
        if args.ask:
            from anchormatch.asking import asked_arguments

            advice, note = await asked_arguments(session, args, table)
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
            draw_answer(file.name, answer, args.explain)
            console.print()
    if args.json:
        print_json(answers if len(answers) > 1 else answers[0])
