"""What a force of one catalogue sees: that file, all that it links to, and the game system."""

from collections.abc import Callable, Iterator
from functools import cached_property

from builder.engines.battlescribe.data.elements import FORCE_LISTS, INFO_KINDS, Element, Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.data.index import FileInfo
from builder.engines.battlescribe.data.packing import DataFile
from builder.engines.battlescribe.data.pools import Need, Pool, find
from builder.engines.battlescribe.trees import Tree, flag, text

NO_CATEGORY = "(No Category)"

_ARMY_SCOPES = {"force", "roster", "primary-catalogue"}
_ROOT_LISTS = ("selectionEntries", "entryLinks")


class FactionData:
    def __init__(
        self, info: FileInfo, system_id: str, read: Callable[[str], DataFile | None], pools: list[Pool]
    ) -> None:
        """`read` gives an installed file by its id. None is read until something in it is asked for."""
        self.id, self.name, self.revision = info.id, info.name, info.revision
        self._system_id, self._read = system_id, read
        self._pools = pools
        self._by_id: dict[str, Element | None] = {}
        self.uncategorised = Entry(
            Element(Kind.CATEGORY, ({"id": NO_CATEGORY, "name": "Uncategorised"},), self.element)
        )

    @cached_property
    def files(self) -> list[DataFile]:
        """Its own file, those that it links to, and the game system."""
        ids = [self.id]
        for file_id in ids:
            targets = (text(link, "targetId") for link in self._links(file_id))
            ids += [target for target in dict.fromkeys(targets) if target not in ids]
        return [file for file in map(self._read, dict.fromkeys([*ids, self._system_id])) if file]

    @cached_property
    def _by_precedence(self) -> list[DataFile]:
        """The files in the order in which they answer for an id that several of them have."""
        return list(dict.fromkeys((self.files[0], self._system, *self.files)))

    @cached_property
    def pool(self) -> Pool:
        if pool := next((each for each in self._pools if each.admit(self._by_precedence)), None):
            return pool
        self._pools.append(Pool(self._by_precedence))
        return self._pools[-1]

    @cached_property
    def missing(self) -> list[str]:
        """The names of linked catalogues that are not installed."""
        links = (link for file in self.files for link in file.items("catalogueLinks"))
        absent = (link for link in links if self._read(text(link, "targetId")) is None)
        return [text(link, "name").strip() or text(link, "targetId") for link in absent]

    def _links(self, file_id: str) -> list[Tree]:
        file = self._read(file_id)
        return file.items("catalogueLinks") if file else []

    @cached_property
    def _system(self) -> DataFile:
        system = self._read(self._system_id)
        assert system is not None
        return system

    @cached_property
    def plain_force(self) -> Entry:
        """The force of a game whose data defines none."""
        return Entry(Element(Kind.FORCE, ({"id": "army", "name": "Army"},), self.element))

    @property
    def from_new_recruit(self) -> bool:
        """Whether New Recruit's editor saved it last. Only that one gives the root a type."""
        return "type" in self.files[0].root

    def by_id(self, item_id: str) -> Element | None:
        if item_id not in self._by_id:
            found = find(self._by_precedence, item_id)
            self._by_id[item_id] = self.element(*found) if found else None
        return self._by_id[item_id]

    def element(self, listed_in: str, tree: Tree) -> Element | None:
        return self.pool.element(listed_in, tree)

    @cached_property
    def roots(self) -> dict[str, Entry]:
        """What can be added to a force, by path. A root that is a group stands for its members."""
        own = self.files[0]
        importing = [own]
        for file in importing:
            links = (link for link in file.items("catalogueLinks") if flag(link, "importRootEntries"))
            targets = (self._read(text(link, "targetId")) for link in links)
            importing += [target for target in dict.fromkeys(targets) if target and target not in importing]
        roots: dict[str, Entry] = {}
        for file in dict.fromkeys((*importing, self._system)):
            for element in self._listed(file, _ROOT_LISTS):
                if file in (own, self._system) or flag(element.layers[-1], "import", default=True):
                    entry = self.pool.root(element)
                    members = entry.members() if element.kind is Kind.GROUP else [entry]
                    roots |= {each.path: each for each in members if each.kind is Kind.ENTRY and each.path not in roots}
        return roots

    @cached_property
    def required_roots(self) -> list[Entry]:
        """The root entries that a force may have to hold."""
        return [each for each in self.roots.values() if each.element.own_minimums]

    @cached_property
    def bearers(self) -> list[list[Entry]]:
        """Root entries that hold something which the army may require, such as a general, sorted by what that is."""
        by_need: dict[frozenset[Need], list[Entry]] = {}
        for entry in self.roots.values():
            if needs := frozenset(
                each for each in self.pool.wide_minimums(entry.element) if each.scope in _ARMY_SCOPES
            ):
                by_need.setdefault(needs, []).append(entry)
        return list(by_need.values())

    @cached_property
    def forces(self) -> list[Entry]:
        """The kinds of force. The catalogue's own come first, as they are the more particular."""
        found = [each for file in self.files for each in self._listed(file, FORCE_LISTS) if each.kind is Kind.FORCE]
        return [Entry(element) for element in found] or [self.plain_force]

    @cached_property
    def demanding_categories(self) -> list[Entry]:
        """The categories with constraints or messages, which hold whether or not a force has a slot for them."""
        files = reversed(self._by_precedence)
        trees = {text(tree, "id"): tree for file in files for tree in file.items("categoryEntries")}
        with_logic = [tree for tree in trees.values() if tree.keys() & {"constraints", "modifiers", "modifierGroups"}]
        return [Entry(element) for tree in with_logic if (element := self.element("categoryEntries", tree))]

    @cached_property
    def info(self) -> list[Entry]:
        """The rules that every force of it shows."""
        listed = (each for file in self.files for each in self._listed(file, ("rules", "profiles", "infoLinks")))
        return [Entry(element) for element in listed if element.kind in INFO_KINDS]

    @cached_property
    def cost_types(self) -> dict[str, Element]:
        trees = [tree for file in (self._system, *self.files) for tree in file.items("costTypes")]
        return {text(tree, "id"): Element(Kind.ROSTER, (tree,), self.element) for tree in trees}

    @cached_property
    def profile_types(self) -> dict[str, str]:
        trees = [tree for file in reversed(self._by_precedence) for tree in file.items("profileTypes")]
        return {text(tree, "id"): text(tree, "name") for tree in trees}

    def _listed(self, file: DataFile, lists: tuple[str, ...]) -> Iterator[Element]:
        for key in lists:
            for tree in file.items(key):
                if element := self.element(key, tree):
                    yield element
