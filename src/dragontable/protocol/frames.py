"""What travels on a table's socket. Each frame is a JSON object with a `type`."""

from msgspec import Struct

from dragontable.core.rules import Result
from dragontable.protocol import messages
from dragontable.protocol.errors import Dismissal
from dragontable.protocol.messages import AnyEvent, AnyView, ChatLine, Clock, CommandId, TableInfo, TableState


class HelloFrame(Struct, tag="hello"):
    """The client's first frame. Without a seat's token it is a spectator.

    A host who plays adds `host_token`, so that the table knows that its host is there. A device whose seats have
    sockets of their own marks its spectator's as `shared`, and that one isn't counted in `spectators`.
    """

    token: str | None = None
    host_token: str | None = None
    shared: bool = False


class MoveFrame(messages.PlayMove, tag="move"):
    """Answered by `ack` or `refused`. The `update` follows the `ack`."""


class SayFrame(messages.Say, tag="say"):
    """Answered by the `chat` that everyone gets, or by `refused`."""


class PingFrame(Struct, tag="ping"):
    """Asks for a `heartbeat` now."""


class SyncFrame(Struct, tag="sync"):
    """Asks for a `welcome` again."""


class SeenFrame(Struct, tag="seen"):
    """A person is looking at this page, so the seat's player gets no alert for what it shows. It has no answer."""


class WelcomeFrame(Struct, tag="welcome"):
    """Everything, to replace what the client has: after `hello` and `sync`, when seats move up, and at the start."""

    state: TableState
    events: list[AnyEvent]
    chat: list[ChatLine]


class UpdateFrame(Struct, tag="update"):
    """The game or its clock has changed. `events` are the new ones, and `events_from` is how many came before them."""

    version: int
    legal_moves: list[str]
    result: Result | None
    view: AnyView
    clock: Clock | None
    events_from: int
    events: list[AnyEvent]


class TableFrame(Struct, tag="table"):
    """Seats, presence or status have changed."""

    table: TableInfo


class ChatFrame(Struct, tag="chat"):
    line: ChatLine


class AckFrame(Struct, tag="ack"):
    """The move is stored."""

    id: CommandId
    version: int


class RefusedFrame(messages.Problem, tag="refused"):
    """`id` is that of the refused frame, if it had one."""

    id: CommandId | None


class HeartbeatFrame(Struct, tag="heartbeat"):
    """Every five seconds. `sent` counts this socket's earlier frames: if it or `version` is unexpected, send `sync`."""

    version: int
    sent: int


class GoodbyeFrame(messages.Problem, tag="goodbye"):
    """The socket closes next. After `bad_token` or `no_such_table`, trying again won't help.

    `reason` says what the host has just done, if that is the cause.
    """

    reason: Dismissal | None = None


ClientFrame = HelloFrame | MoveFrame | SayFrame | PingFrame | SyncFrame | SeenFrame
ServerFrame = (
    WelcomeFrame | UpdateFrame | TableFrame | ChatFrame | AckFrame | RefusedFrame | HeartbeatFrame | GoodbyeFrame
)
