"""The ways into the window's features. Each takes the Shell first.

A feature is imported when it is first used, so that the start page waits for no engine and no PDF library.
"""

from dataclasses import dataclass
from pkgutil import resolve_name

from builder.gui.shell import Shell


@dataclass(frozen=True)
class Feature:
    function: str
    """As `module:name`."""

    def __call__(self, shell: Shell, *arguments: object, **named: object) -> object:
        return resolve_name(self.function)(shell, *arguments, **named)


new_army = Feature("builder.gui.files.opening:new_army")
open_dialog = Feature("builder.gui.files.opening:open_dialog")
open_files = Feature("builder.gui.files.opening:open_files")
open_contents = Feature("builder.gui.files.opening:open_contents")
open_handed = Feature("builder.gui.files.opening:open_handed")
reopen_with_encoding = Feature("builder.gui.files.opening:reopen_with_encoding")
restore = Feature("builder.gui.files.opening:restore")
carry_open_armies_over = Feature("builder.gui.files.opening:carry_open_armies_over")
save = Feature("builder.gui.files.saving:save")
save_as = Feature("builder.gui.files.saving:save_as")
may_close = Feature("builder.gui.files.saving:may_close")

open_armies = Feature("builder.gui.my_armies.managing:open_armies")
lend_army = Feature("builder.gui.my_armies.managing:lend_army")
rename_army = Feature("builder.gui.my_armies.managing:rename_army")
duplicate_armies = Feature("builder.gui.my_armies.managing:duplicate_armies")
locate_army = Feature("builder.gui.my_armies.managing:locate_army")
remove_armies = Feature("builder.gui.my_armies.deleting:remove_armies")
compare_armies = Feature("builder.gui.my_armies.compare_dialog:compare_armies")

show_print_dialog = Feature("builder.gui.printing.dialog:show_print_dialog")
export_pdf = Feature("builder.gui.printing.dialog:export_pdf")
share = Feature("builder.gui.sharing.commands:share")
copy_as_text = Feature("builder.gui.sharing.commands:copy_as_text")
paste_army = Feature("builder.gui.sharing.commands:paste_army")
check_list = Feature("builder.gui.sharing.commands:check_list")

finish_army = Feature("builder.gui.choosing.finish_dialog:finish_army")
edit_collection = Feature("builder.gui.choosing.collection_dialog:edit_collection")
show_odds = Feature("builder.gui.odds.dialog:show_odds")
design_cards = Feature("builder.gui.designer.dialog:design_cards")
edit_unit_photos = Feature("builder.gui.photos.units_dialog:edit_unit_photos")
start_game = Feature("builder.gui.table.setup_dialog:start_game")
resume = Feature("builder.gui.table.table_window:resume")
show_games_played = Feature("builder.gui.table.record_dialog:show_games_played")

open_editor = Feature("builder.gui.house_rules.editor:open_editor")
add_battlescribe_game = Feature("builder.gui.games.commands:add_battlescribe_game")
new_game_from_spreadsheet = Feature("builder.gui.games.commands:new_game_from_spreadsheet")
start_from_sample = Feature("builder.gui.games.commands:start_from_sample")
install_file = Feature("builder.gui.games.commands:install_file")
export_game = Feature("builder.gui.games.commands:export_game")
reload_games = Feature("builder.gui.games.commands:reload_games")
open_own_folder = Feature("builder.gui.games.commands:open_own_folder")
remove_a_game = Feature("builder.gui.games.remove_dialog:remove_a_game")

show_manual = Feature("builder.gui.window.manual:show_manual")
about = Feature("builder.gui.window.manual:about")
