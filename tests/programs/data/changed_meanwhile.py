# Containers that are emptied by the comparisons, indexes and reprs they are running.
class Wrecker(object):
    target = None

    def wreck(self):
        target, Wrecker.target = Wrecker.target, None
        if isinstance(target, list):
            del target[:]
        elif target is not None:
            target.clear()

    def __eq__(self, other):
        self.wreck()
        return False

    def __lt__(self, other):
        self.wreck()
        return False

    def __hash__(self):
        return 1

    def __index__(self):
        self.wreck()
        return 2

    def __repr__(self):
        self.wreck()
        return "W"


def attempt(kind, action):
    container = Wrecker.target = kind([Wrecker() for _ in range(4)])
    try:
        print("%r %d" % (action(container), len(container)))
    except (IndexError, KeyError, ValueError, RuntimeError) as error:
        print(type(error).__name__)


attempt(list, lambda items: items[Wrecker()])
attempt(list, lambda items: items.count(0))
attempt(list, lambda items: items.remove(0))
attempt(list, lambda items: items == [0, 0, 0, 0])
attempt(list, lambda items: items * Wrecker())
attempt(list, lambda items: items.sort())
attempt(list, lambda items: items.sort(key=lambda item: items.append(0) or 0))
attempt(list, lambda items: [items.pop() for _ in items])
attempt(list, lambda items: [items.pop(0) for _ in reversed(items)])
attempt(list, repr)
for kind in (set, dict.fromkeys):
    attempt(kind, lambda keys: Wrecker() in keys)
    attempt(kind, lambda keys: [keys.clear() for _ in keys])
attempt(dict.fromkeys, lambda table: table.setdefault(Wrecker(), 5))
attempt(dict.fromkeys, repr)
attempt(set, lambda keys: keys.add(Wrecker()))
