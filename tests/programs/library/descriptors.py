# Descriptors, __slots__, dir and a class's __dict__.


def show(*texts):
    for text in texts:
        try:
            print(repr(eval(text)))
        except Exception as error:
            print(type(error).__name__)


class Where(object):
    def __get__(self, instance, owner):
        return instance is None, owner.__name__


class Doubling(object):
    name = None

    def __set_name__(self, owner, name):
        self.name = name

    def __set__(self, instance, value):
        instance.__dict__["twice"] = value * 2


class Host(object):
    where = Where()
    twice = Doubling()
    size = property(lambda self: 1, doc="how large")


class Point(object):
    __slots__ = ("x", "y")


class Point3(Point):
    __slots__ = "z"


class Open(Point):
    pass


host, point, loose = Host(), Point3(), Open()

show(
    "host.where, Host.where, Host.twice.name, Host.size.__doc__",
    "setattr(host, 'where', 1), host.where, setattr(host, 'twice', 2), host.twice",
    "delattr(host, 'twice')",
    "point.x",
    "setattr(point, 'x', 1), setattr(point, 'z', 2), point.x, point.z, hasattr(point, '__dict__')",
    "setattr(point, 'w', 1)",
    "setattr(loose, 'w', 1), loose.w",
    "dir(5)",
    "dir(host)",
    "(lambda b, a: dir())(1, 2)",
    "'size' in Host.__dict__, '__init__' in Host.__dict__, Host.__dict__['size'] is Host.size",
    "Host.__dict__['absent']",
    "setattr(Open, '__name__', 'Renamed'), Open, Open.__name__",
    "(1).__add__ == (1).__add__, Ellipsis, exit, quit",
)


# A property that arrives late still hides what instances of a subclass hold.
class Early(object):
    pass


class Child(Early):
    pass


child = Child()
child.size = 1
Early.size = property(lambda self: 2)
show("child.size", "setattr(child, 'size', 3)")
