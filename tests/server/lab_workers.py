import psutil


def workers(pid):
    """The processes that play a server's playtests."""
    found = []
    for child in psutil.Process(pid).children():
        try:
            found += [child] * ("popen_loky" in " ".join(child.cmdline()))
        except psutil.NoSuchProcess:
            continue
    return found
