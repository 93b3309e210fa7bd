"""The error with which the server refuses a request, and the HTTP status of each code."""

from http import HTTPStatus

from tavla.rules.errors import CodedError

_STATUSES = {
    "unauthorised": HTTPStatus.UNAUTHORIZED,
    "wrong_password": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "banned": HTTPStatus.FORBIDDEN,
    "cannot_meet": HTTPStatus.FORBIDDEN,
    "new_guest": HTTPStatus.FORBIDDEN,
    "not_operator": HTTPStatus.FORBIDDEN,
    "bad_origin": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "too_fast": HTTPStatus.TOO_MANY_REQUESTS,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
    "busy": HTTPStatus.SERVICE_UNAVAILABLE,
    "server_full": HTTPStatus.INSUFFICIENT_STORAGE,
}
_BAD_INPUT_PREFIXES = ("bad_", "damaged")


class RefusalError(CodedError):
    """A request that is refused and changes nothing. `code` is part of the API."""


def status_of(code: str) -> HTTPStatus:
    """Return the HTTP status for an error's code. Most codes are conflicts with how things are."""
    if code in _STATUSES:
        return _STATUSES[code]
    if code.startswith(_BAD_INPUT_PREFIXES):
        return HTTPStatus.BAD_REQUEST
    return HTTPStatus.CONFLICT
