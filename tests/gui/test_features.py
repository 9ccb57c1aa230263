from inspect import signature
from pkgutil import resolve_name

from builder.gui import features


def test_every_feature_leads_to_a_function_that_takes_the_shell_first():
    named = [each.function for each in vars(features).values() if isinstance(each, features.Feature)]
    assert {next(iter(signature(resolve_name(name)).parameters)) for name in named} == {"shell"}
