from tests.engines.battlescribe.conftest import build, installed, reeds

__all__ = ["build", "installed", "reeds"]
