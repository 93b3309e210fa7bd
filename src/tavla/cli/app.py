"""The commands and their arguments. Each imports its work only when run, so `--help` is instant."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from tavla import __version__

from . import admin, hosting
from .external import command as external
from .options import (
    AsJson,
    AsJsonLines,
    Away,
    BoardText,
    Crawford,
    CubeText,
    DepthName,
    DiceText,
    DueName,
    Encoding,
    HouseRules,
    Length,
    Level,
    MatchFile,
    Money,
    PlainRolls,
    PositionText,
    Seed,
    Starter,
    Steps,
    VariantKey,
)

BAD_INPUT = 2  # the exit status
# A shell splits an unquoted ID at its spaces, so a command that reads one takes every word.
_ANY_NUMBER_OF_WORDS = {"allow_extra_args": True}

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(hosting.commands)
app.add_typer(admin.commands, name="admin")
app.add_typer(external.commands)


@app.callback(invoke_without_command=True)
def tavla(
    context: typer.Context,
    version: Annotated[bool, Option("--version", help="Show the version.")] = False,
) -> None:
    """Backgammon, tavla, tavli and nardi. With no command, opens the app in your browser."""
    if version:
        print(f"Tavla Royale {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        hosting.serve(open_browser=True)


@app.command()
def play(
    variant: VariantKey = "classic",
    length: Length = 1,
    level: Level = "regular",
    option: HouseRules = None,
    unlimited: Annotated[bool, Option("--unlimited", help="Play until you stop.")] = False,
    phrase: Annotated[
        bool, Option("--phrase", help="Mix a phrase of your own into the dice.")
    ] = False,
    out: Annotated[Path | None, Option(help="Save the match record here.")] = None,
) -> None:
    """Play the computer in the terminal."""
    from . import requests, terminal

    settings = requests.settings(variant, None if unlimited else length, option)
    terminal.play(settings, level, out, ask_phrase=phrase)


@app.command()
def moves(
    board: BoardText = None,
    dice: DiceText = None,
    variant: VariantKey = "classic",
    option: HouseRules = None,
    as_json: AsJson = False,
    jsonl: AsJsonLines = False,
) -> None:
    """List the legal plays of a roll."""
    from . import referee, requests

    request = None if jsonl else requests.from_arguments(variant, option, board, dice)
    requests.respond(request, referee.moves, None if as_json else referee.show_moves)


@app.command()
def outcome(
    board: BoardText = None,
    variant: VariantKey = "classic",
    option: HouseRules = None,
    starter: Starter = None,
    as_json: AsJson = False,
    jsonl: AsJsonLines = False,
) -> None:
    """Say whether the mover's play has ended the game, and for how many points."""
    from . import referee, requests

    request = None if jsonl else requests.from_arguments(variant, option, board, starter=starter)
    requests.respond(request, referee.outcome, None if as_json else referee.show_outcome)


@app.command(context_settings=_ANY_NUMBER_OF_WORDS)
def hint(
    context: typer.Context,
    board: PositionText = None,
    dice: DiceText = None,
    variant: VariantKey = "classic",
    option: HouseRules = None,
    level: Level = "master",
    depth: DepthName = "standard",
    plies: Annotated[int | None, Option(help="Rolls to look ahead; 0 is the net alone.")] = None,
    cube: CubeText = None,
    away: Away = None,
    crawford: Crawford = False,
    money: Money = False,
    starter: Starter = None,
    scores: Annotated[
        int | None,
        Option(metavar="N", help="Also give the cube action at every score up to N-away."),
    ] = None,
    due: DueName = None,
    steps: Steps = None,
    plain_rolls: PlainRolls = None,
    as_json: AsJson = False,
    jsonl: AsJsonLines = False,
) -> None:
    """Rank the plays of a roll or, without dice, judge the cube."""
    from . import hint_text, hints, position_input, requests

    stakes = hints.stakes_from_arguments(cube, away, crawford=crawford, money=money)
    given = stakes | {"starter": starter} | hints.owed_from_arguments(due, steps, plain_rolls)
    words = _words(context, board, dice)
    request = None if jsonl else position_input.request_for(words, variant, option, given)
    if request and scores is not None:
        request["scores"] = scores
    show = None if as_json else hint_text.show_hint
    requests.respond(request, hints.adviser(level, plies, depth), show)


@app.command(context_settings=_ANY_NUMBER_OF_WORDS)
def rollout(
    context: typer.Context,
    board: PositionText = None,
    dice: DiceText = None,
    variant: VariantKey = "classic",
    option: HouseRules = None,
    trials: Annotated[int, Option(help="Games for each position.")] = 1296,
    plays: Annotated[int, Option(min=1, help="With dice: how many of the best plays.")] = 3,
    play: Annotated[
        list[str] | None,
        Option(help="Roll out this play instead. Give several, or one to compare with the best."),
    ] = None,
    cube: CubeText = None,
    away: Away = None,
    crawford: Crawford = False,
    money: Money = False,
    cubeless: Annotated[bool, Option("--cubeless", help="Let nobody double.")] = False,
    starter: Starter = None,
    plain_rolls: PlainRolls = None,
    plies: Annotated[int, Option(help="Rolls to look ahead for each play in a game.")] = 0,
    cube_plies: Annotated[int, Option(help="The same for each cube decision.")] = 1,
    turns: Annotated[
        int | None, Option(help="Cut each game off after so many turns, and let the net judge it.")
    ] = None,
    until_settled: Annotated[
        bool, Option("--until-settled", help="Stop as soon as the decision is clear.")
    ] = False,
    file: Annotated[
        Path | None, Option(help="Keep the rollout here. If the file exists, go on from it.")
    ] = None,
    threads: Annotated[
        int | None, Option(min=1, max=256, help="[default: one for each core]")
    ] = None,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Play a position out many times. With a cube or a score, the games are cubeful."""
    from . import hints, position_input, requests, rollouts, stake_flags

    stakes = hints.stakes_from_arguments(cube, away, crawford=crawford, money=money)
    given = stakes | {"starter": starter} | hints.owed_from_arguments(None, None, plain_rolls)
    request = position_input.request_for(_words(context, board, dice), variant, option, given)
    stake_flags.check_stake_flags(request, given, requests.house_rules(option))
    flags = rollouts.Flags(
        trials, plays, seed, cubeless, plies, cube_plies, turns, until_settled, threads, file
    )
    rollouts.rollout(request, flags._replace(chosen_plays=tuple(play or ())), as_json=as_json)


@app.command()
def duel(
    first: Annotated[str, Argument(metavar="LEVEL")],
    second: Annotated[str, Argument(metavar="LEVEL")],
    variant: VariantKey = "classic",
    option: HouseRules = None,
    games: Annotated[int, Option(help="How many games.")] = 200,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Play two levels against each other: cubeless single games on mirrored dice."""
    from . import matches, requests

    game = requests.game(variant, option)
    matches.duel(first, second, game, games, seed, as_json=as_json)


@app.command()
def selfplay(
    out: Annotated[Path, Option(help="Save the match record here.")],
    variant: VariantKey = "classic",
    length: Length = 1,
    level: Level = "master",
    option: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Let the computer play one match against itself on sealed dice."""
    from . import matches, requests

    matches.selfplay(requests.settings(variant, length, option), level, out, as_json=as_json)


@app.command()
def verify(
    file: Annotated[Path, Argument(help="A match record.")], as_json: AsJson = False
) -> None:
    """Check a record's seal, dice and plays. Exits 1 with the first difference."""
    from . import verifying

    raise typer.Exit(0 if verifying.verify_file(file, as_json=as_json) else 1)


@app.command()
def inspect(file: MatchFile, as_json: AsJson = False, encoding: Encoding = None) -> None:
    """Say what a match file holds, and what is wrong in it."""
    from . import match_files

    match_files.inspect(file, as_json=as_json, encoding=encoding)


@app.command()
def convert(
    source: MatchFile,
    target: Annotated[Path, Argument(help="A .mat, .txt or .sgf file, or a folder to name it in.")],
    encoding: Encoding = None,
    to: Annotated[
        str | None, Option(metavar="FORMAT", help="For a folder: mat, txt or sgf. [default: mat]")
    ] = None,
) -> None:
    """Write a match in the format that the target's extension names."""
    from . import match_files

    match_files.convert(source, target, encoding, to)


# Board text may begin with a dash.
@app.command(context_settings=_ANY_NUMBER_OF_WORDS | {"ignore_unknown_options": True})
def position(
    context: typer.Context,
    text: Annotated[
        str,
        Argument(
            metavar="ID",
            help="An XGID, a GNUbg ID, an OGID, a FIBS board line or board text; "
            "a link to Analysis; a file that holds one; or - for standard input.",
        ),
    ],
    variant: VariantKey = "classic",
    option: HouseRules = None,
    as_json: AsJson = False,
    svg: Annotated[
        bool,
        Option("--svg", help="Print a picture of it as SVG, or write it to a named .svg file."),
    ] = False,
    arrows: Annotated[str, Option(metavar="PLAY", help="Draw this play in the picture.")] = "",
) -> None:
    """Show a position, and give its IDs if it is backgammon."""
    from . import positions

    words = _words(context, text)
    positions.position(
        words, as_json=as_json, as_svg=svg, arrows=arrows, key=variant, options=option
    )


@app.command()
def review(
    files: Annotated[list[Path], Argument(help="Match files, or folders of them.")],
    html: Annotated[Path | None, Option(help="Also write a self-contained report here.")] = None,
    depth: DepthName = "standard",
    as_json: AsJson = False,
    encoding: Encoding = None,
) -> None:
    """Judge every play and cube decision, and say why the errors are errors."""
    from . import reviews

    all_were_read = reviews.review(files, html, as_json=as_json, encoding=encoding, depth=depth)
    raise typer.Exit(0 if all_were_read else BAD_INPUT)


@app.command()
def stats(
    paths: Annotated[list[Path], Argument(help="Match files, folders, zips or profiles.")],
    player: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Whose matches. Repeat it for each name that he plays under."),
    ] = None,
    html: Annotated[Path | None, Option(help="Also write a report with charts here.")] = None,
    depth: DepthName = "standard",
    as_json: AsJson = False,
    encoding: Encoding = None,
) -> None:
    """Review all of a player's matches, and find his PR over time and his leaks."""
    from .stats import command

    all_were_read = command.stats(
        paths, player or [], html, as_json=as_json, encoding=encoding, depth=depth
    )
    raise typer.Exit(0 if all_were_read else BAD_INPUT)


@app.command()
def train(
    variant: VariantKey = "classic",
    minutes: Annotated[
        float, Option(min=0, max=1e6, help="CPU-minutes for the whole run, earlier parts included.")
    ] = 30,
    run: Annotated[
        Path | None, Option(help="The run's folder, to begin or resume. [default: runs/FAMILY]")
    ] = None,
    weights: Annotated[
        Path | None, Option(help="The file to replace. [default: the one now in use]")
    ] = None,
    games: Annotated[
        int,
        Option(min=2, help="Games in the duel against the old net. Under 100 never replace it."),
    ] = 20_000,
    width: Annotated[int, Option(help="A new run's first layer: 64, 128 and so on to 512.")] = 512,
    threads: Annotated[int, Option(min=1, max=256)] = 1,
    seed: Seed = 1,
    carry_on: Annotated[
        bool, Option("--carry-on", help="Begin from the old net, not from random weights.")
    ] = False,
    like: Annotated[
        str | None, Option(metavar="VARIANT", help="Begin from the net of this other variant.")
    ] = None,
    option: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Train a variant's net by self-play. It replaces the old one only by beating it."""
    from . import requests, training

    other_game = None if like is None else requests.game(like, None)
    plan = training.Plan(minutes, run, weights, games, width, threads, seed, carry_on, other_game)
    training.train(requests.game(variant, option), plan, as_json=as_json)


def _words(context: typer.Context, *named: str | None) -> list[str]:
    """Every argument of a command that is not an option."""
    return [word for word in named if word is not None] + context.args
