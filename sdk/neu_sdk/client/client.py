"""A typed method for every route."""

from neu_sdk.client.resources.careers import CareerRoutes
from neu_sdk.client.resources.events import EventRoutes
from neu_sdk.client.resources.friends import FriendRoutes
from neu_sdk.client.resources.games import GameRoutes
from neu_sdk.client.resources.health import HealthRoutes
from neu_sdk.client.resources.history import HistoryRoutes
from neu_sdk.client.resources.moves import MoveRoutes
from neu_sdk.client.resources.players import PlayerRoutes
from neu_sdk.client.resources.records import RecordRoutes
from neu_sdk.client.resources.studying import StudyRoutes
from neu_sdk.client.resources.tournaments import Tournament, TournamentRoutes
from neu_sdk.client.resources.turns import TurnRoutes
from neu_sdk.game import AnyBot


class Client(
    # Python needs each subclass before its bases.
    CareerRoutes,
    EventRoutes,
    FriendRoutes,
    HealthRoutes,
    RecordRoutes,
    StudyRoutes,
    PlayerRoutes,
    TournamentRoutes,
    TurnRoutes,
    MoveRoutes,
    GameRoutes,
    HistoryRoutes,
):
    """One player's, or a spectator's, connection to a server. Threads may share it.

    `url` and `token` default to NEU_URL and NEU_TOKEN. A request may take `timeout` seconds beyond
    its `wait`. One that is safe to repeat is tried again for `patience` seconds, unless the
    server has never been reached. A refusal is an `ApiError`, and no answer is `Unreachable`.
    """

    def play_tournament(self, id: str, bot: AnyBot) -> Tournament:
        """Enter a tournament, let `bot` play all your games, and return it when it is over.

        It also returns if you are withdrawn. Where the bot fails, that game is resigned and the
        others go on. Failures and timeouts are logged as warnings.
        """
        from neu_sdk.client.runner.unattended import play_tournament

        return play_tournament(self, id, bot)
