"""Applies a theme's order of blocks to a game's template."""

from functools import lru_cache
from itertools import takewhile

from builder.printing.templates import Block
from builder.printing.themes.theme import BlockKind, Theme

Blocks = tuple[Block, ...]


@lru_cache(maxsize=64)
def around_the_picture(blocks: Blocks, theme: Theme) -> tuple[Blocks, Blocks]:
    """The blocks that show, before the picture and after it. Kinds that the theme leaves out of its order come last."""

    def rank(kind: BlockKind) -> int:
        return theme.order.index(kind) if kind in theme.order else len(theme.order)

    shown = tuple(sorted((block for block in blocks if block.show not in theme.hide), key=lambda each: rank(each.show)))
    if "picture" in theme.order:
        above = tuple(block for block in shown if rank(block.show) < rank("picture"))
    else:
        above = tuple(takewhile(lambda block: block.show == "stats", shown))
    return above, shown[len(above) :]


def kinds_in_order(blocks: Blocks, theme: Theme) -> list[BlockKind]:
    """Every kind that can be moved, hidden or not, as it stands on this template's cards."""
    leading: list[BlockKind] = ["stats"] if blocks[0].show == "stats" else []
    kinds: list[BlockKind] = [*theme.order, *leading, "picture", *(block.show for block in blocks), "line"]
    return [kind for kind in dict.fromkeys(kinds) if kind != "track"]
