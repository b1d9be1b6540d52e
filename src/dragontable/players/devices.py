"""How a device is shown in its player's list."""

MOST = 20
"""For one player. A new one signs out the one that was used longest ago."""

# Each browser also names those that it descends from, so the order matters.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Line/": "LINE",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Macintosh": "Mac",
    "Windows": "Windows",
    "Linux": "Linux",
}


def label_of(user_agent: str) -> str:
    """Such as "iPhone · Safari". It is empty for a program."""
    found = (next((name for mark, name in each.items() if mark in user_agent), None) for each in (_SYSTEMS, _BROWSERS))
    return " · ".join(filter(None, found))
